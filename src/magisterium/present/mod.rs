//! Turns what upstream sent into replies.
//!
//! Prose is shown as it came, and the data beside it goes into the reply's details. Where there is
//! no prose, the data is laid out by its shape.

mod answer;
mod card;
mod cite;
mod compose;
mod content;
mod day;
mod headings;
mod html;
mod json;
mod layout;
mod matches;
mod passage;
mod search;
mod series;
mod source;
mod stats;
#[cfg(test)]
pub(super) mod testing;
#[cfg(test)]
mod tests;
pub(super) mod text;

pub use answer::{answer, answer_text, has_sources, result};
pub use compose::powered_by;
pub use content::{finds_nothing, split_json};
pub use day::{answers_call, saint_names};
pub use search::hits;
pub(super) use {
    card::card,
    compose::cut_note,
    content::says_not_found,
    passage::{Passage, document},
    search::search,
    source::DocumentSource,
    stats::stats,
};
