//! References to Church documents and to Scripture, such as `CCC 1324`, `can. 844 §4` or `Jn 6:51`.

mod article;
mod location;
mod names;
mod numbered;
mod parse;
#[cfg(test)]
mod tests;
mod titles;
mod verses;
mod words;
mod works;

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::language::Language;
use location::Misfit;
pub use location::{ArticlePiece, Location, MAX_PLACES, Verse};
pub use works::CitedWork;

/// A few places in one work, all in range. It is stored in its short form, such as `CCC 3, 2105`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Reference {
    work: CitedWork,
    places: Vec<Location>,
}

/// Why typed text is not one reference that can be quoted.
#[derive(Clone, Debug, PartialEq)]
pub enum ReferenceProblem {
    Unreadable,
    OutOfRange { work: CitedWork, last: u32 },
    TooMany,
    Ambiguous(Vec<Reference>),
}

impl Reference {
    /// Reads a reference as a person typed it. `languages` are theirs, the likeliest first.
    pub fn read(typed: &str, languages: &[Language]) -> Result<Self, ReferenceProblem> {
        let mut readings: Vec<_> = parse::readings(typed, languages)
            .map_err(problem)?
            .into_iter()
            .map(|(work, places)| Self { work, places })
            .collect();
        match readings.len() {
            1 => Ok(readings.remove(0)),
            _ => Err(ReferenceProblem::Ambiguous(readings)),
        }
    }

    /// Reads only a reference to a document that Ambo knows, which cannot be ordinary talk.
    pub fn parse(typed: &str) -> Result<Self, ReferenceProblem> {
        let reference = Self::read(typed, &[])?;
        let is_known = matches!(reference.work, CitedWork::Known(_));
        is_known.then_some(reference).ok_or(ReferenceProblem::Unreadable)
    }

    /// With the work's full title. It reads back as the same reference.
    pub fn describe(&self, language: Language) -> String {
        self.work.cite(&self.places, language)
    }

    pub(super) fn work(&self) -> &CitedWork {
        &self.work
    }

    pub(super) fn places(&self) -> &[Location] {
        &self.places
    }
}

fn problem(failure: parse::Failure) -> ReferenceProblem {
    match failure {
        Some((work, Misfit::OutOfRange { last })) => ReferenceProblem::OutOfRange { work, last },
        Some((_, Misfit::TooMany)) => ReferenceProblem::TooMany,
        _ => ReferenceProblem::Unreadable,
    }
}

/// A form that reads back as the same reference in every language.
impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(format!("{} {}", self.work.short(), Location::list(&self.places)).trim_start())
    }
}

impl From<Reference> for String {
    fn from(reference: Reference) -> Self {
        reference.to_string()
    }
}

impl TryFrom<String> for Reference {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match Self::read(&text, &[]) {
            Ok(reference) => Some(reference),
            // Version 0.1 stored two paragraphs as `LG 11, 2`.
            Err(ReferenceProblem::Ambiguous(readings)) => {
                readings.into_iter().max_by_key(|reading| reading.places.len())
            }
            Err(_) => None,
        }
        .ok_or("not a reference")
    }
}
