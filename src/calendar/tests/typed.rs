//! Times and days as people type them in each language, and as Ambo writes them.

use jiff::ToSpan;
use jiff::civil::{Date, date};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::{refusal, seeded};
use crate::calendar::{Day, Recurrence, read_day, write_day, write_recurrence};
use crate::language::Language;

const TODAY: Date = date(2027, 3, 14);

/// Fails with every row that `read` gets wrong.
fn check(table: &str, read: impl Fn(&str, Language) -> String) {
    let mut wrong = Vec::new();
    for row in table.lines().filter(|row| !row.starts_with('#')) {
        let [language, text, expected] = row.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let found = read(text, language.parse().unwrap());
        if found != expected {
            wrong.push(format!("{row}, but {found}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn times() {
    check(include_str!("times.txt"), |text, language| match Recurrence::read(text, &[language]) {
        Ok(when) => when.cron().replacen(" * *", "", 1),
        refused => match &*refusal(refused) {
            "when-ambiguous" | "when-which-day" => "?".into(),
            _ => "-".into(),
        },
    });
}

#[test]
fn days() {
    check(include_str!("days.txt"), |text, language| {
        match read_day(text, TODAY, &[language], None, None) {
            Ok(Day::Date(date)) => date.to_string(),
            Ok(Day::Either(..) | Day::OneOf(_)) => "?".into(),
            Ok(Day::Occasion) => "occasion".into(),
            Err(_) => "-".into(),
        }
    });
}

#[test]
fn the_askers_language_goes_before_the_communitys() {
    let read = |languages: &[Language]| Recurrence::read("So 8:00", languages);
    assert_eq!(read(&[Language::Pl, Language::De]).unwrap().cron(), "0 8 * * 6");
    assert_eq!(read(&[Language::Es, Language::De]).unwrap().cron(), "0 8 * * 0");
    let question = Language::En.say(&read(&[]).unwrap_err());
    assert!(question.contains("Sunday 08:00") && question.contains("Saturday 08:00"), "{question}");
}

#[test]
fn a_language_is_known_by_its_name_in_each_of_the_others() {
    for (text, code) in [
        ("Spanish", "es"),
        ("espanol", "es"),
        ("tieng viet", "vi"),
        ("tiếng Anh", "en"),
        ("po polsku", "pl"),
        ("auf Deutsch bitte", "de"),
        ("bahasa Inggris", "en"),
        ("Português (Brasil)", "pt"),
        ("pt_BR.UTF-8", "pt"),
    ] {
        assert_eq!(Language::parse(text).map(Language::code), Some(code), "{text}");
    }
    for language in Language::ALL {
        assert_eq!(Language::parse(language.name()), Some(*language));
    }
    assert_eq!(["klingon", "ja", "", "de-luxe room"].map(Language::parse), [None; 4]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn a_schedule_that_is_written_reads_back(
        hour in 0..24,
        minute in 0..60,
        days in subsequence(vec!["0", "1", "2", "3", "4", "5", "6"], 0..=6),
    ) {
        let days = if days.is_empty() { "*".into() } else { days.join(",") };
        let cron = format!("{minute} {hour} * * {days}");
        for language in Language::ALL {
            let written = write_recurrence(&cron, *language);
            let read = Recurrence::read(&written, &[*language]).map(|when| when.cron().to_owned());
            prop_assert_eq!(read, Ok(cron.clone()), "{}", written);
        }
    }

    #[test]
    fn a_day_of_the_week_that_is_written_reads_back(ahead in 0..14_i32) {
        let day = TODAY + ahead.days();
        for language in Language::ALL {
            let written = write_day(day, *language);
            let read = read_day(&written, TODAY, &[*language], None, None);
            prop_assert_eq!(read, Ok(Day::Date(day)), "{}", written);
        }
    }

    #[test]
    fn a_word_that_is_not_understood_is_never_passed_over(
        row in select(Vec::from_iter(include_str!("times.txt").lines().skip(1))),
        place in any::<prop::sample::Index>(),
    ) {
        let mut words: Vec<_> = row.split(" | ").nth(1).unwrap().split(' ').collect();
        words.insert(place.index(words.len() + 1), "fortnightly");
        prop_assert!(Recurrence::parse(&words.join(" ")).is_err());
    }
}
