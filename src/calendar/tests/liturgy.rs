use std::collections::HashSet;

use jiff::ToSpan;
use jiff::civil::{Date, Weekday, date};
use proptest::prelude::*;

use super::{day, every_calendar, seeded};
use crate::calendar::Colour::*;
use crate::calendar::Rank::*;
use crate::calendar::celebration::Celebration;
use crate::calendar::ordo::Ordo;
use crate::calendar::{Calendar, LiturgicalDay, Rank};
use crate::language::Language;

fn optional(date: &str, calendar: &str) -> Vec<&'static str> {
    day(date, calendar).optional().iter().map(|celebration| celebration.id).collect()
}

#[test]
fn hard_days_of_the_general_calendar() {
    #[rustfmt::skip]
    let days = [
        ("2022-06-23", "The Nativity of Saint John the Baptist", Some(Solemnity), White),
        ("2022-06-24", "The Most Sacred Heart of Jesus, Year C", Some(Solemnity), White),
        ("2022-12-30", "The Holy Family of Jesus, Mary and Joseph, Year A", Some(Feast), White),
        ("2024-12-08", "Second Sunday of Advent, Year C", None, Violet),
        ("2024-12-09", "The Immaculate Conception of the Blessed Virgin Mary", Some(Solemnity), White),
        ("2025-09-14", "The Exaltation of the Holy Cross", Some(Feast), Red),
        ("2025-11-02", "All Souls", None, Violet),
        ("2026-01-28", "Saint Thomas Aquinas, Priest and Doctor of the Church", Some(Memorial), White),
        ("2026-10-18", "Twenty-ninth Sunday in Ordinary Time, Year A", None, Green),
        ("2026-12-26", "Saint Stephen, the First Martyr", Some(Feast), Red),
        ("2027-01-03", "Second Sunday after Christmas", None, White),
        ("2027-02-10", "Ash Wednesday", None, Violet),
        ("2027-02-22", "The Chair of Saint Peter the Apostle", Some(Feast), White),
        ("2027-03-07", "Fourth Sunday of Lent, Year B", None, Rose),
        ("2027-03-25", "Holy Thursday", Some(Triduum), White),
        ("2027-04-05", "The Annunciation of the Lord", Some(Solemnity), White),
        ("2027-05-16", "Pentecost Sunday, Year B", Some(Solemnity), Red),
        ("2027-11-28", "First Sunday of Advent, Year C", None, Violet),
        ("2027-12-12", "Third Sunday of Advent, Year C", None, Rose),
        ("2028-03-20", "Saint Joseph, Spouse of the Blessed Virgin Mary", Some(Solemnity), White),
        ("2035-03-17", "Saint Joseph, Spouse of the Blessed Virgin Mary", Some(Solemnity), White),
        ("2020-06-01", "The Blessed Virgin Mary, Mother of the Church", Some(Memorial), White),
    ];
    for (date, title, rank, colour) in days {
        let day = day(date, "");
        assert_eq!(day.title(Language::En).unwrap(), title);
        assert_eq!((day.rank(), day.colour()), (rank, Some(colour)), "{date}");
    }
}

#[test]
fn hard_days_of_the_countries() {
    #[rustfmt::skip]
    let days = [
        ("US", "2029-01-07", Some("epiphany")),
        ("US", "2029-01-08", Some("baptism")),
        ("US", "2026-05-14", Some("matthias-apostle")),
        ("US-Thursday", "2026-05-14", Some("ascension")),
        ("US", "2023-01-23", Some("prayer-for-the-unborn")),
        ("Brazil", "2026-06-28", Some("peter-and-paul")),
        ("Brazil", "2026-06-29", None),
        ("Brazil", "2025-08-17", Some("assumption")),
        ("Brazil", "2025-10-12", Some("our-lady-of-aparecida")),
        ("Brazil", "2025-11-01", Some("all-saints")),
        ("Brazil", "2027-11-07", Some("all-saints")),
        ("England", "2027-10-31", Some("all-saints")),
        ("England", "2027-11-01", None),
        ("England", "2025-11-03", Some("all-souls")),
        ("England", "2024-01-08", Some("baptism")),
        ("England", "2019-04-30", Some("george-martyr")),
        ("Wales", "2027-04-23", None),
        ("Germany", "2027-02-24", Some("matthias-apostle")),
        ("Germany", "2027-05-14", None),
        ("Ireland", "2024-03-18", Some("patrick-bishop")),
        ("Philippines", "2027-01-17", Some("santo-nino")),
        ("Philippines", "2027-02-06", Some("peter-baptist-blasquez")),
        ("Poland", "2026-05-02", Some("queen-of-poland")),
        ("Spain", "2027-07-25", Some("james-apostle")),
        ("Vietnam", "2030-02-04", Some("tet-3")),
    ];
    for (calendar, date, id) in days {
        let kept = day(date, calendar).celebration().map(|celebration| celebration.id);
        assert_eq!(kept, id, "{calendar} {date}");
    }
}

#[test]
fn memorials_are_optional_in_lent_or_when_two_meet_and_are_dropped_on_greater_days() {
    for (date, saints) in [
        ("2027-01-20", &["fabian-pope", "sebastian-martyr"][..]),
        ("2027-02-23", &["polycarp-bishop"]),
        ("2026-06-13", &["immaculate-heart", "anthony-of-padua"]),
        ("2027-03-23", &[]),
        ("2027-01-17", &[]),
    ] {
        assert_eq!(day(date, "").celebration(), None, "{date}");
        assert_eq!(optional(date, ""), saints, "{date}");
    }
    assert_eq!(day("2027-02-23", "").optional()[0].rank(), Some(OptionalMemorial));
    assert_eq!(optional("2027-01-22", "US"), [""; 0]);
}

#[test]
fn tet_is_named_beside_a_greater_day() {
    assert_eq!(day("2026-02-18", "Vietnam").celebration().unwrap().id, "ash-wednesday");
    assert_eq!(optional("2026-02-18", "Vietnam"), ["tet-2"]);
}

#[test]
fn a_day_is_asked_for_by_name_only_where_its_readings_are_not_the_general_ones() {
    #[rustfmt::skip]
    let days = [
        ("US", "2027-01-03", Some("The Epiphany of the Lord")),
        ("US", "2027-01-04", Some("Monday after Epiphany")),
        ("US", "2029-01-06", Some("Christmas weekday before Epiphany, January 6")),
        ("US", "2027-05-06", Some("Thursday of the 6th week of Easter")),
        ("US", "2027-05-09", Some("The Ascension of the Lord, Year B")),
        ("US", "2027-05-27", Some("Thursday of the 8th week in Ordinary Time, Year I")),
        ("US", "2026-12-12", Some("Our Lady of Guadalupe")),
        ("US", "2027-07-14", None),
        ("US", "2027-01-10", None),
        ("Spain", "2028-07-25", Some("Saint James, Apostle")),
        ("General", "2027-05-06", None),
        ("", "2027-05-06", None),
    ];
    for (calendar, date, occasion) in days {
        assert_eq!(day(date, calendar).occasion().as_deref(), occasion, "{calendar} {date}");
    }
}

#[test]
fn countries_differ_where_one_has_other_readings() {
    for date in ["2027-01-06", "2027-03-17", "2027-05-06", "2027-05-09", "2027-11-01"] {
        assert!(day(date, "").countries_differ(), "{date}");
    }
    for date in ["2027-02-10", "2027-03-28", "2027-07-14", "2027-12-25"] {
        assert!(!day(date, "").countries_differ(), "{date}");
    }
}

#[test]
fn every_language_tells_the_days_of_a_year_apart() {
    let dates = date(2027, 1, 1).series(1.day()).take(365);
    let year: Vec<_> = dates.map(|date| LiturgicalDay::of(date, None)).collect();
    let titles = |language| -> HashSet<_> {
        let colours = [Green, Violet, Rose, White, Red].map(|colour| colour.name(language));
        let ranks = [Triduum, Solemnity, Feast, Memorial, OptionalMemorial];
        let days = year.iter().map(|day| day.title(language).unwrap());
        days.chain(colours).chain(ranks.map(|rank| rank.name(language))).collect()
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
    let first = LiturgicalDay::of(Date::MIN, None);
    assert_eq!(first.title(Language::En), None);
    assert!(first.masses().is_empty() && !first.countries_differ());
    let last = LiturgicalDay::of(Date::MAX, Calendar::parse("Vietnam").ok());
    assert_eq!(last.title(Language::En).unwrap(), "Friday in the Octave of Christmas");
    assert_eq!(last.vigil_tonight(), None);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, ..seeded() })]

    #[test]
    fn every_solemnity_is_kept_once_and_no_sunday_has_a_memorial(
        year in 1970..2200_i16,
        calendar in prop::sample::select(every_calendar()),
    ) {
        let new_year = date(year, 1, 1);
        let ordo = Ordo::of(new_year, calendar).unwrap();
        let days: Vec<_> = (1..=new_year.days_in_year()).map(|day| ordo.day(day)).collect();
        let rank = |celebration: Option<Celebration>| -> Option<Rank> { celebration?.rank() };

        let kept = days.iter().filter_map(|day| day.celebration);
        let mut kept: Vec<_> = kept.filter(|kept| kept.rank() == Some(Solemnity)).collect();
        let mut listed = Celebration::all_in(calendar).to_vec();
        listed.retain(|listed| listed.rank() == Some(Solemnity));
        kept.sort_by_key(|celebration| celebration.id);
        listed.sort_by_key(|celebration| celebration.id);
        prop_assert_eq!(kept, listed);

        for (date, day) in new_year.series(1.day()).zip(&days) {
            prop_assert_eq!(day.seasonal.weekday, date.weekday());
            if date.weekday() == Weekday::Sunday {
                prop_assert_ne!(rank(day.celebration), Some(Memorial));
                prop_assert!(day.optional.iter().all(|other| other.rank().is_none()));
            }
        }
    }
}
