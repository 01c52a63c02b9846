mod dates;
mod liturgy;
mod recurrence;
mod romcal;
mod zones;

use proptest::test_runner::{Config, RngSeed};

use crate::language::Message;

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
