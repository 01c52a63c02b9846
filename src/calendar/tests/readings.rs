use jiff::civil::date;
use proptest::prelude::*;

use super::{day, every_calendar, seeded};
use crate::calendar::celebration::Celebration;
use crate::calendar::ordo::Ordo;
use crate::calendar::{Calendar, Citation, MassKind, ReadingPart, lectionary};
use crate::language::Language;

/// The usual choice of each reading at the chief Mass.
fn citations(date: &str, calendar: &str) -> String {
    let masses = day(date, calendar).masses();
    let readings = masses.iter().take(1).flat_map(|mass| &mass.readings);
    let passages = readings.filter(|reading| reading.part != ReadingPart::Psalm);
    let usual = passages.filter_map(|reading| reading.citation.choices(Language::En).next());
    usual.collect::<Vec<_>>().join(" / ")
}

#[test]
fn hard_days_have_their_readings() {
    #[rustfmt::skip]
    let days = [
        ("US", "2026-01-05", "1 Jn 3:22–4:6 / Mt 4:12-17, 23-25"),
        ("", "2026-01-05", "1 Jn 3:11-21 / Jn 1:43-51"),
        ("", "2026-01-07", "1 Jn 3:22–4:6 / Mt 4:12-17, 23-25"),
        ("", "2026-11-22", "Ez 34:11-12, 15-17 / 1 Cor 15:20-26, 28 / Mt 25:31-46"),
        ("", "2026-12-17", "Gn 49:2, 8-10 / Mt 1:1-17"),
        // A weekday does not repeat what the Sunday before it has read.
        ("", "2025-12-01", "Is 4:2-6 / Mt 8:5-11"),
        ("", "2026-08-03", "Jer 28:1-17 / Mt 14:22-36"),
        ("", "2027-08-02", "Nm 11:4b-15 / Mt 14:13-21"),
        // A memorial replaces only the readings that are proper to it.
        ("", "2026-06-11", "Acts 11:21b-26; 13:1-3 / Mt 5:20-26"),
        ("Brazil", "2026-06-11", "Acts 11:21b-26; 13:1-3 / Mt 10:7-13"),
        ("Vietnam", "2027-02-06", "Gn 1:14-18 / Phil 4:4-8 / Mt 6:25-34"),
        ("US", "2026-12-12", "Zec 2:14-17 / Lk 1:26-38"),
        ("Brazil", "2026-12-12", "Gal 4:4-7 / Lk 1:39-47"),
        ("", "2026-12-12", "Sir 48:1-4, 9-11 / Mt 17:9a, 10-13"),
        ("", "2027-11-02", "Wis 3:1-9 / Rom 5:5-11 / Jn 6:37-40"),
    ];
    for (calendar, date, expected) in days {
        assert_eq!(citations(date, calendar), expected, "{calendar} {date}");
    }
}

#[test]
fn a_national_feast_without_a_row_has_no_readings() {
    for (calendar, date) in
        [("Wales", "2027-03-01"), ("Spain", "2028-07-25"), ("Vietnam", "2027-11-24")]
    {
        assert_eq!(day(date, calendar).masses(), [], "{calendar}");
    }
}

#[test]
fn great_days_have_several_masses() {
    use MassKind::*;
    let kinds = |date| day(date, "").masses().iter().map(|mass| mass.kind).collect::<Vec<_>>();
    assert_eq!(kinds("2027-12-25"), [Day, Vigil, Night, Dawn]);
    assert_eq!(kinds("2027-03-25"), [LordsSupper, Chrism]);
    assert_eq!(kinds("2027-05-16"), [Day, Vigil]);

    let (tomorrow, vigil) = day("2026-06-27", "Brazil").vigil_tonight().unwrap();
    assert_eq!(tomorrow.id, "peter-and-paul");
    assert_eq!(vigil.gospel().unwrap().write(Language::Pt), "Jo 21,15-19");
    assert_eq!(day("2026-06-27", "").vigil_tonight(), None);
}

#[test]
fn the_easter_vigil_has_nine_readings_and_the_gospel_of_its_year() {
    for (date, gospel) in [("2026-04-04", "Mt 28:1-10"), ("2027-03-27", "Mk 16:1-7")] {
        let citations = citations(date, "");
        assert!(citations.starts_with("Gn 1:1–2:2 / Gn 22:1-18 / "), "{citations}");
        assert!(citations.ends_with(&format!(" / Rom 6:3-11 / {gospel}")), "{citations}");
        assert_eq!(citations.split(" / ").count(), 9);
    }
}

#[test]
fn each_language_writes_a_citation_in_its_own_way() {
    use Language::*;
    #[rustfmt::skip]
    let citations = [
        ("JHN 1:6-8, 19-28", En, "Jn 1:6-8, 19-28"),
        ("JHN 1:6-8, 19-28", Vi, "Ga 1,6-8.19-28"),
        ("JHN 1:6-8, 19-28", Pl, "J 1, 6-8. 19-28"),
        ("JHN 1:6-8, 19-28", Id, "Yoh 1:6-8,19-28"),
        ("BAR 3:9-15, 32-4:4", It, "Bar 3,9-15.32–4,4"),
        ("1CO 5:6b-8 or COL 3:1-4", De, "1 Kor 5, 6b-8 oder Kol 3, 1-4"),
        ("PHM 9-10, 12-17", Es, "Flm 9-10. 12-17"),
        ("PSA 45:10, 11", En, "Ps 45:10, 11"),
        ("PSA 45:10, 11", Pt, "Sl 44(45),10.11"),
        ("PSA 45:10, 11", De, "Ps 45 (44), 10.11"),
        ("PSA 8:4-5", Fr, "Ps 8, 4-5"),
        ("PSA 10:1-2", Fr, "Ps 9B (10), 1-2"),
        ("PSA 115:1-2", Fr, "Ps 113B (115), 1-2"),
        ("PSA 116:1-2", It, "Sal 114 (116),1-2"),
        ("PSA 116:12-13", It, "Sal 115 (116),12-13"),
        ("PSA 147:1-2", It, "Sal 146 (147),1-2"),
        ("PSA 147:12-13", It, "Sal 147,12-13"),
        ("PSA 42:3, 5; 43:3, 4", Vi, "Tv 41 (42),3.5; 42 (43),3.4"),
    ];
    for (cell, language, written) in citations {
        assert_eq!(Citation(cell).write(language), written);
    }
}

#[test]
fn every_language_names_every_mass_and_reading() {
    let dates = ["2027-03-25", "2027-03-27", "2027-03-28", "2027-11-02", "2027-12-25"];
    for mass in dates.into_iter().flat_map(|date| day(date, "").masses()) {
        for language in Language::ALL.iter().copied() {
            let parts = mass.readings.iter().map(|reading| reading.part.name(language));
            for name in parts.chain([mass.kind.name(language)]) {
                assert!(!name.contains("liturgy-") && !name.contains('{'), "{name}");
            }
        }
    }
}

#[test]
fn the_bishops_page_is_given_where_it_is_known() {
    let page = |calendar, language| day("2027-03-09", calendar).bishops_page(language);
    let readings = "https://bible.usccb.org/bible/readings/030927.cfm";
    assert_eq!(page("US", Language::Vi).unwrap(), readings);
    assert!(page("US", Language::Es).unwrap().ends_with("/es/bible/lecturas/030927.cfm"));
    assert!(page("France", Language::Fr).unwrap().contains("/2027-03-09/"));
    assert!(page("Italy", Language::It).unwrap().ends_with("=20270309"));
    assert_eq!(page("Poland", Language::En), None);
    assert_eq!(page("", Language::En), None);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, ..seeded() })]

    #[test]
    fn every_day_but_a_national_feast_has_all_its_readings(
        year in 1970..2200_i16,
        calendar in prop::sample::select(every_calendar()),
    ) {
        let new_year = date(year, 1, 1);
        let ordo = Ordo::of(new_year, calendar).unwrap();
        let general = Celebration::all_in(Calendar::default());
        for day in (1..=new_year.days_in_year()).map(|day| ordo.day(day)) {
            let masses = lectionary::masses(&day);
            let Some(mass) = masses.first() else {
                let kept = day.celebration.unwrap();
                let same = |other: &Celebration| {
                    other.id == kept.id && other.precedence == kept.precedence
                };
                prop_assert!(!general.iter().any(same), "{day:?}");
                continue;
            };
            let fewest = if day.seasonal.is_sunday() && day.celebration.is_none() { 4 } else { 3 };
            prop_assert!(mass.readings.len() >= fewest && mass.gospel().is_some(), "{day:?}");
        }
    }
}
