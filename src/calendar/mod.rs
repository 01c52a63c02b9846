//! Days and times: the liturgical year, dates as people type them, zones and recurrences.
//!
//! Nothing here reads a clock.

mod books;
mod celebration;
mod choices;
mod citation;
mod clock_time;
mod colour;
mod countries;
mod date_parts;
mod date_rule;
mod dates;
mod day_words;
mod duty;
mod lectionary;
mod lexicon;
mod liturgy;
mod mass;
mod names;
mod ordo;
mod rank;
mod recurrence;
mod search;
mod season;
mod tables;
#[cfg(test)]
mod tests;
mod typed_day;
mod typed_sunday;
mod when;
mod when_words;
mod writing;
mod year;
mod zone_names;
mod zones;

pub use books::Book;
pub use celebration::Celebration;
pub use choices::Calendar;
pub use citation::Citation;
pub use colour::Colour;
pub use dates::{Typed, next_sunday, parse_date, parse_english_date};
pub use day_words::depends_on_the_day;
pub use duty::{Duty, DutyKind, Law};
pub use liturgy::LiturgicalDay;
pub use mass::{Mass, MassKind, Reading, ReadingPart};
pub use rank::Rank;
pub use recurrence::Recurrence;
pub use search::{Found, NamedDate, find_celebration};
pub use typed_day::{Day, names_a_day, read_day};
pub use writing::{
    write_date, write_day, write_plain_date, write_recurrence, write_time, write_zone,
};
pub use zones::{find_zone, parse_configured_zone, parse_zone, suggest_zones};

pub use crate::text::fold;
