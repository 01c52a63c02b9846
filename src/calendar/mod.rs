//! Days and times: the liturgical year, dates as people type them, zones and recurrences.
//!
//! Nothing here reads a clock.

mod celebration;
mod choices;
mod colour;
mod dates;
mod fold;
mod lexicon;
mod liturgy;
mod recurrence;
#[cfg(test)]
mod tests;
mod when;
mod writing;
mod year;
mod zones;

pub use choices::Calendar;
pub use colour::Colour;
pub use dates::{Typed, next_sunday, parse_date};
pub use fold::fold;
pub use liturgy::LiturgicalDay;
pub use recurrence::Recurrence;
pub use writing::{write_date, write_recurrence, write_time};
pub use zones::{parse_zone, suggest_zones};
