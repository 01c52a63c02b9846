//! Catches a mistake in `liturgy/`, where the running bot would pass over the row.

use std::collections::BTreeSet;

use regex::Regex;

use super::every_calendar;
use crate::calendar::celebration::Celebration;
use crate::calendar::countries::Country;
use crate::calendar::ordo::Ordo;
use crate::calendar::tables::{FILES, cells, rows};
use crate::calendar::year::MonthDay;
use crate::calendar::{Calendar, Citation};
use crate::language::Language;

fn tables_of_days() -> BTreeSet<&'static str> {
    let files = FILES.get_dir("days").unwrap().files();
    files.map(|file| file.path().file_stem().unwrap().to_str().unwrap()).collect()
}

fn keys(table: &str) -> BTreeSet<&'static str> {
    let mut keys = BTreeSet::new();
    for key in rows(table).filter_map(|row| cells(row).next()) {
        assert!(keys.insert(key), "{table} has {key} twice");
    }
    keys
}

fn celebration_ids() -> BTreeSet<&'static str> {
    let lists = every_calendar().into_iter().map(Celebration::all_in);
    lists.flat_map(|list| list.to_vec()).map(|celebration| celebration.id).collect()
}

/// The lectionary's keys for the days of the seasons, from enough years to have them all.
fn seasonal_keys() -> BTreeSet<String> {
    let mut keys = BTreeSet::new();
    for calendar in [Calendar::default(), Calendar::parse("US").unwrap()] {
        for year in 2020..2040 {
            let ordo = Ordo::of(jiff::civil::date(year, 1, 1), calendar).unwrap();
            keys.extend((1..=365).map(|day| ordo.day(day).seasonal.key()));
        }
    }
    keys
}

#[test]
fn every_row_of_days_is_understood() {
    let known = celebration_ids();
    for table in tables_of_days() {
        let mut ids = BTreeSet::new();
        for row in rows(&format!("days/{table}")) {
            let id = match cells(row).collect::<Vec<_>>()[..] {
                ["none", id] if known.contains(id) => id,
                _ => Celebration::parse(row).unwrap_or_else(|| panic!("{table}: {row}")).id,
            };
            assert!(ids.insert(id), "{table} has {id} twice");
        }
    }
    for row in rows("tet") {
        assert!(cells(row).nth(1).and_then(MonthDay::parse).is_some(), "{row}");
    }
}

#[test]
fn countries_name_only_what_exists_and_every_table_is_used() {
    let mut used = BTreeSet::from(["general", "on-sunday"]);
    for country in Country::all() {
        assert_eq!(Country::named(&country.name), Some(country));
        let calendar = Calendar::of(country);
        assert_eq!(calendar.feasts_on_sunday().count(), country.on_sunday.len(), "{calendar:?}");
        let celebrations = Celebration::all_in(calendar);
        for id in country.holy_days.iter().flatten().chain(&country.lifted_beside_sunday) {
            assert!(celebrations.iter().any(|celebration| celebration.id == id), "{id}");
        }
        used.extend(calendar.tables());
    }
    assert_eq!(used, tables_of_days());
}

#[test]
fn every_language_names_every_celebration_and_country() {
    let english = keys("names/en");
    let seasonal = seasonal_keys();
    let mut named = english.clone();
    named
        .retain(|id| !seasonal.contains(*id) && !["ignored-words", "country-general"].contains(id));
    assert_eq!(named, celebration_ids());

    let countries: Vec<_> =
        Country::all().map(|country| format!("country-{}", country.id)).collect();
    let mut expected = english;
    expected.extend(countries.iter().map(String::as_str));
    for language in Language::ALL.iter().filter(|language| **language != Language::En) {
        let table = format!("names/{}", language.code());
        let keys = keys(&table);
        let odd: Vec<_> = keys.symmetric_difference(&expected).collect();
        assert!(odd.is_empty(), "{table} differs in {odd:?}");
        for row in rows(&table) {
            assert!(cells(row).count() > 1 && cells(row).all(|cell| !cell.is_empty()), "{row}");
        }
    }
}

#[test]
fn every_row_of_the_lectionary_belongs_to_a_day() {
    let celebrations = celebration_ids();
    let seasonal = seasonal_keys();
    let tables = tables_of_days();
    for key in keys("lectionary") {
        let (day, suffix) = key.split_once(' ').unwrap_or((key, ""));
        let (day, mass) = day.split_once('/').unwrap_or((day, ""));
        let known =
            celebrations.contains(day) || seasonal.contains(day) || day.starts_with("easter-vigil");
        assert!(known, "{key}");
        assert!(["", "vigil", "night", "dawn", "chrism", "evening"].contains(&mass), "{key}");
        assert!(
            ["", "A", "B", "C", "I", "II"].contains(&suffix) || tables.contains(suffix),
            "{key}"
        );
    }
}

#[test]
fn every_citation_is_well_formed_and_can_be_written_in_every_language() {
    let range = r"\d+[a-z]*(-(\d+:)?(\d+[a-z]*|[a-z]+))?";
    let verses = format!("{range}(, {range})*");
    let passage = Regex::new(&format!(r"^\w{{3}} (\w+:)?{verses}(; \d+:{verses})*$")).unwrap();
    let books = keys("books");
    for row in rows("books") {
        let names = cells(row).skip(1).filter(|name| !name.is_empty());
        assert_eq!(names.count(), Language::ALL.len(), "{row}");
    }
    for row in rows("lectionary") {
        assert_eq!(cells(row).count(), 5, "{row}");
        let citations = cells(row).skip(1).filter(|cell| !cell.is_empty());
        for choice in citations.flat_map(|cell| cell.split(" or ")) {
            assert!(passage.is_match(choice) && books.contains(&choice[..3]), "{choice}");
        }
    }
    for language in Language::ALL {
        assert!(!Citation("MAT 5:1").write(*language).starts_with("MAT"), "{language:?}");
    }
}
