use std::collections::HashSet;

use jiff::ToSpan;
use jiff::civil::{Date, date};

use super::refusal;
use crate::calendar::Colour::*;
use crate::calendar::{Calendar, LiturgicalDay};
use crate::language::Language;

fn day(date: &str, calendar: &str) -> LiturgicalDay {
    let calendar = (!calendar.is_empty()).then(|| Calendar::parse(calendar).unwrap());
    LiturgicalDay::of(date.parse().unwrap(), calendar)
}

fn title(date: &str, calendar: &str) -> String {
    day(date, calendar).title(Language::En).unwrap_or_default()
}

#[test]
fn days_that_every_calendar_shares() {
    #[rustfmt::skip]
    let days = [
        ("2022-06-23", "The Nativity of Saint John the Baptist", Some(White)),
        ("2022-06-24", "The Most Sacred Heart of Jesus, Year C", Some(White)),
        ("2022-06-25", "Saturday of the 12th week in Ordinary Time", None),
        ("2022-12-30", "The Holy Family of Jesus, Mary and Joseph, Year A", Some(White)),
        ("2024-12-08", "Second Sunday of Advent, Year C", Some(Violet)),
        ("2024-12-09", "The Immaculate Conception of the Blessed Virgin Mary", Some(White)),
        ("2027-01-04", "Monday of Christmas Time", Some(White)),
        ("2027-02-10", "Ash Wednesday", Some(Violet)),
        ("2027-02-21", "Second Sunday of Lent, Year B", Some(Violet)),
        ("2027-02-22", "Monday of the 2nd week of Lent", None),
        ("2027-03-07", "Fourth Sunday of Lent, Year B", Some(Rose)),
        ("2027-03-25", "Holy Thursday", Some(White)),
        ("2027-03-28", "Easter Sunday", Some(White)),
        ("2027-04-05", "The Annunciation of the Lord", Some(White)),
        ("2027-04-13", "Tuesday of the 3rd week of Easter", Some(White)),
        ("2027-05-16", "Pentecost Sunday, Year B", Some(Red)),
        ("2027-11-14", "Thirty-third Sunday in Ordinary Time, Year B", Some(Green)),
        ("2027-11-28", "First Sunday of Advent, Year C", Some(Violet)),
        ("2027-12-12", "Third Sunday of Advent, Year C", Some(Rose)),
        ("2028-03-20", "Saint Joseph, Spouse of the Blessed Virgin Mary", Some(White)),
        ("2035-03-17", "Saint Joseph, Spouse of the Blessed Virgin Mary", Some(White)),
    ];
    for (date, expected, colour) in days {
        assert_eq!(title(date, ""), expected);
        assert_eq!(day(date, "").colour(), colour, "{date}");
    }
}

#[test]
fn where_calendars_differ_each_asks_for_its_own_day_and_no_calendar_says_nothing() {
    let corpus_christi = "The Most Holy Body and Blood of Christ (Corpus Christi), Year B";
    #[rustfmt::skip]
    let days = [
        ("2027-01-03", "Second Sunday after Christmas", "The Epiphany of the Lord"),
        ("2027-01-06", "The Epiphany of the Lord", "Wednesday after Epiphany"),
        ("2027-05-06", "The Ascension of the Lord, Year B", "Thursday of the 6th week of Easter"),
        ("2027-05-09", "Seventh Sunday of Easter, Year B", "The Ascension of the Lord, Year B"),
        ("2027-05-27", corpus_christi, "Thursday of the 8th week in Ordinary Time, Year I"),
        ("2027-05-30", "Ninth Sunday in Ordinary Time, Year B", corpus_christi),
        ("2026-05-14", "The Ascension of the Lord, Year A", "Feast of Saint Matthias, Apostle"),
        ("2029-01-07", "The Baptism of the Lord, Year A", "The Epiphany of the Lord"),
        ("2029-01-08", "Monday of the 1st week in Ordinary Time, Year I", "The Baptism of the Lord, Year A"),
    ];
    for (date, general, on_sunday) in days {
        assert_eq!(day(date, "general").occasion().unwrap(), general);
        assert_eq!(day(date, "US").occasion().unwrap(), on_sunday);
        assert_eq!(day(date, "").occasion(), None);
        assert_eq!(day(date, "").title(Language::En), None);
    }
    assert_eq!(title("2027-05-09", "US"), "The Ascension of the Lord, Year B");
    assert_eq!(day("2027-05-30", "").colour(), None);
}

#[test]
fn the_weekday_readings_of_january_follow_epiphany() {
    let occasion = |date, calendar| day(date, calendar).occasion();
    let before = "Christmas weekday before Epiphany, Lectionary number 207";
    assert_eq!(occasion("2027-01-04", "general").unwrap(), before);
    assert_eq!(occasion("2027-01-04", "US").unwrap(), "Monday after Epiphany");
    assert_eq!(occasion("2027-01-07", "general").unwrap(), "Monday after Epiphany");
    assert_eq!(occasion("2027-01-07", "US").unwrap(), "Thursday after Epiphany");
    assert_eq!(occasion("2027-01-02", "US"), None);
    assert_eq!(occasion("2027-01-10", "US"), None);
}

#[test]
fn every_language_names_every_day_and_colour() {
    let calendar = Calendar::parse("general").ok();
    let year = || date(2027, 1, 1).series(1.day()).take(365);
    let titles = |language| -> HashSet<_> {
        let title = |date| LiturgicalDay::of(date, calendar).title(language).unwrap();
        let colours = [Green, Violet, Rose, White, Red].map(|colour| colour.name(language));
        year().map(title).chain(colours).collect()
    };
    let english = titles(Language::En);
    for language in Language::ALL {
        let titles = titles(*language);
        assert_eq!(titles.len(), english.len(), "{language:?}");
        for title in titles {
            assert!(!title.contains("liturgy-") && !title.contains('{'), "{title}");
            assert!(!title.starts_with(char::is_lowercase), "{title}");
        }
    }
}

#[test]
fn the_ends_of_time_are_safe() {
    assert_eq!(LiturgicalDay::of(Date::MIN, None).title(Language::En), None);
    assert_eq!(title("9999-12-31", ""), "Friday in the Octave of Christmas");
}

#[test]
fn a_calendar_is_a_country_or_a_list_of_feasts() {
    let describe = |text| Calendar::parse(text).unwrap().describe(Language::En);
    for text in ["Poland", " pl ", "POLSKA", "ascension", "Wniebowstąpienie"] {
        assert_eq!(describe(text), "Kept on Sunday: Ascension");
    }
    for text in ["epiphany, corpus christi", "Corpus-Christi and Epiphany", "us-thursday"] {
        assert_eq!(describe(text), "Kept on Sunday: Epiphany, Corpus Christi");
    }
    assert!(describe("general").ends_with("on their own days"));
    assert!(Calendar::presets().all(|name| Calendar::parse(name).is_ok()));
    for text in ["", "and", "Narnia", "epiphany, pentecost"] {
        assert_eq!(refusal(Calendar::parse(text)), "calendar-unknown");
    }
}

#[test]
fn a_description_reads_back_as_its_calendar() {
    let calendar = Calendar::parse("US").unwrap();
    for language in Language::ALL {
        let description = calendar.describe(*language);
        let (_, feasts) = description.split_once(':').unwrap();
        assert_eq!(Calendar::parse(feasts), Ok(calendar));
    }
}
