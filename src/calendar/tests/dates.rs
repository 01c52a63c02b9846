use jiff::ToSpan;
use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use proptest::prelude::*;
use proptest::sample::select;

use super::{refusal, seeded};
use crate::calendar::{Typed, next_sunday, parse_date, write_date, write_time};
use crate::language::Language::{self, *};

/// A Sunday.
const TODAY: Date = date(2027, 3, 14);

fn read(text: &str, language: Language) -> Typed {
    parse_date(text, TODAY, &[language], None).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

fn march(day: i8) -> Typed {
    Typed::Date(date(2027, 3, day))
}

#[test]
fn english_and_figures_work_in_every_language() {
    #[rustfmt::skip]
    let texts = [
        "March 19th", "19 MARCH 2027", "the 19th of March", "Mar. 19, 2027", "Friday", "next fri",
        "2027-03-19", "2027/3/19", "19.3.", "19.03.27", "19/3", "3/19/2027", "19-Mar-27",
    ];
    for language in Language::ALL {
        for text in texts {
            assert_eq!(read(text, *language), march(19), "{text} in {language:?}");
        }
    }
}

#[test]
fn each_language_has_its_own_words() {
    #[rustfmt::skip]
    let texts = [
        (Es, ["19 de marzo", "manana", "el próximo domingo"]),
        (Pt, ["dia 19 de marco", "amanhã", "domingo que vem"]),
        (Fr, ["le 19 mars", "demain", "dimanche prochain"]),
        (It, ["il 19 marzo", "domani", "domenica prossima"]),
        (De, ["am 19. März", "morgen", "nächsten Sonntag"]),
        (Pl, ["19 marca 2027 r.", "jutro", "w przyszłą niedzielę"]),
        (Id, ["tanggal 19 Maret", "besok", "hari Minggu depan"]),
        (Vi, ["ngày 19 tháng 03", "ngay mai", "Chúa Nhật tới"]),
    ];
    for (language, texts) in texts {
        assert_eq!(texts.map(|text| read(text, language)), [19, 15, 21].map(march));
    }
}

#[test]
fn a_weekday_may_be_today_but_the_next_one_is_not() {
    let texts = ["yesterday", "today", "Sunday", "next Sunday", "last Sunday"];
    assert_eq!(texts.map(|text| read(text, En)), [13, 14, 14, 21, 7].map(march));
    assert_eq!(next_sunday(TODAY), date(2027, 3, 21));
    assert_eq!(next_sunday(date(2027, 3, 13)), TODAY);
}

#[test]
fn a_missing_year_is_this_one_unless_the_date_is_about_to_come_round() {
    let in_december = |text| parse_date(text, date(2026, 12, 20), &[En], None).unwrap();
    assert_eq!(in_december("6 January"), Typed::Date(date(2027, 1, 6)));
    assert_eq!(in_december("8 December"), Typed::Date(date(2026, 12, 8)));
    assert_eq!(in_december("29 February"), Typed::Date(date(2028, 2, 29)));
}

#[test]
fn the_order_of_figures_goes_by_locale_then_language() {
    let (april, in_march) = (date(2027, 4, 3), date(2027, 3, 4));
    let read_as = |language, locale| parse_date("3/4", TODAY, &[language], locale).unwrap();
    assert_eq!(read_as(En, Some("en-US")), Typed::Date(in_march));
    assert_eq!(read_as(En, Some("en-GB")), Typed::Date(april));
    assert_eq!(read_as(Vi, None), Typed::Date(april));
    for locale in [None, Some("en"), Some("en_CA.UTF-8"), Some("ja")] {
        assert_eq!(read_as(En, locale), Typed::Ambiguous(april, in_march));
    }
    assert_eq!(read("3/3", En), march(3));
}

#[test]
fn occasions_are_left_as_words() {
    #[rustfmt::skip]
    let texts = [
        "Easter Vigil", "3rd Sunday of Advent", "Good Friday", "March 2027",
        "John 3:16", "3:16", "",
    ];
    for text in texts {
        assert_eq!(read(text, En), Typed::Words, "{text}");
    }
}

#[test]
fn impossible_dates_are_refused() {
    let refused = |text| refusal(parse_date(text, TODAY, &[En], None));
    for text in ["31 February", "29 Feb 2027", "2027-13-01", "13/13", "0.3."] {
        assert_eq!(refused(text), "date-impossible");
    }
    for text in ["1969-12-31", "1 Jan 2200", "1/1/99999999999"] {
        assert_eq!(refused(text), "date-out-of-range");
    }
}

#[test]
fn dates_and_times_are_written_out() {
    let day = date(2027, 3, 19);
    assert_eq!(write_date(day, En), "Friday, 19 March 2027");
    assert_eq!(write_date(day, Vi), "Thứ Sáu, ngày 19 tháng 3 năm 2027");
    assert_eq!(write_date(date(2027, 3, 1), Fr), "lundi 1er mars 2027");
    let at = "2027-03-19T06:00Z".parse().unwrap();
    let rome = TimeZone::get("Europe/Rome").unwrap();
    assert_eq!(write_time(at, &rome, En), "Friday, 19 March 2027 at 07:00");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn what_is_written_reads_back(days in 0..84_000_i32) {
        let day = date(1970, 1, 1) + days.days();
        for language in Language::ALL {
            let written = write_date(day, *language);
            prop_assert_eq!(read(&written, *language), Typed::Date(day), "{}", written);
            prop_assert_eq!(read(&written.to_uppercase(), *language), Typed::Date(day));
        }
    }

    #[test]
    fn any_text_gives_a_date_in_range_or_none(
        text in r"([0-9]{1,5}|[-./, ]|march |next |sunday |tomorrow|tháng |\PC){0,7}",
        today in select(vec![TODAY, Date::MIN, Date::MAX]),
        language in select(Language::ALL),
    ) {
        if let Ok(Typed::Date(day)) = parse_date(&text, today, &[language], None) {
            prop_assert!((1970..=2199).contains(&day.year()));
        }
    }
}
