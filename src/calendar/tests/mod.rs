mod choices;
mod dates;
mod duties;
mod liturgy;
mod readings;
mod recurrence;
mod romcal;
mod search;
mod tables;
mod typed;
mod zones;

use proptest::test_runner::{Config, RngSeed};

use crate::calendar::{Calendar, LiturgicalDay};
use crate::language::Message;

/// An empty name stands for a community that has chosen no calendar.
fn calendar(name: &str) -> Option<Calendar> {
    (!name.is_empty()).then(|| Calendar::parse(name).unwrap())
}

fn day(date: &str, calendar_name: &str) -> LiturgicalDay {
    LiturgicalDay::of(date.parse().unwrap(), calendar(calendar_name))
}

/// Every preset, and every list of feasts.
fn every_calendar() -> Vec<Calendar> {
    let lists = [
        "epiphany",
        "ascension",
        "corpus",
        "epiphany, ascension",
        "epiphany, corpus",
        "ascension, corpus",
        "epiphany, ascension, corpus",
    ];
    Calendar::presets().chain(lists).filter_map(calendar).collect()
}

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1324), failure_persistence: None, ..Config::default() }
}

/// The id of an error, once it is known that every language can say it in full.
fn refusal<T: std::fmt::Debug>(result: Result<T, Message>) -> String {
    let message = result.expect_err("this should be refused");
    for language in crate::language::Language::ALL {
        let text = language.find(&message).expect("a translation");
        assert!(!text.contains('{'), "{text}");
    }
    message.id
}
