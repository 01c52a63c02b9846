//! Turns what upstream sent into replies.
//!
//! Few of its shapes are documented. So a result may be text, data or both, keys are recognised by
//! their likely names, and whatever is not recognised is laid out by its shape.

mod answer;
mod card;
mod cite;
mod compose;
mod content;
mod day;
mod headings;
mod json;
mod layout;
mod lift;
mod matches;
mod merge;
mod passage;
mod picture;
mod search;
mod seen;
mod series;
mod shape;
mod source;
mod stats;
#[cfg(test)]
pub(super) mod testing;
#[cfg(test)]
mod tests;
pub(super) mod text;
mod tidy;

pub use answer::{answer, blocks};
pub use compose::powered_by;
pub use day::{answers_for_day, saint_names};
pub use search::hits;
pub use shape::shape;
pub(super) use {
    card::card,
    compose::cut_note,
    passage::{Passage, document},
    search::search,
    source::DocumentSource,
    stats::stats,
};
