//! References to Church documents, such as `CCC 1324` or `can. 844 §4`.

mod parse;
#[cfg(test)]
mod tests;
mod works;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use parse::{MAX_PLACES, ReferenceProblem};
pub use works::{CitableWork, Numbering};

/// A few places in one work, all in range. It is stored in its short form, such as `CCC 3, 2105`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Reference {
    work: &'static CitableWork,
    places: Vec<Location>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    Paragraph(u32),
    Canon { number: u32, section: Option<u32> },
    Article { part: &'static str, question: u32, article: u32 },
}

impl Reference {
    pub(super) fn work(&self) -> &'static CitableWork {
        self.work
    }

    pub(super) fn places(&self) -> &[Location] {
        &self.places
    }

    /// The places without the work: `3, 2105`.
    pub(super) fn locator(&self) -> String {
        let places: Vec<_> = self.places.iter().map(Location::to_string).collect();
        places.join(", ")
    }
}

impl Location {
    /// The unit that upstream stores: a canon with all its sections.
    pub fn whole(self) -> Self {
        match self {
            Self::Canon { number, .. } => Self::Canon { number, section: None },
            other => other,
        }
    }

    /// The number that the text of a paragraph or canon may open with.
    pub fn number(self) -> Option<u32> {
        match self {
            Self::Paragraph(number) | Self::Canon { number, .. } => Some(number),
            Self::Article { .. } => None,
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Paragraph(number) => write!(f, "{number}"),
            Self::Canon { number, section } => {
                write!(f, "can. {number}")?;
                section.map_or(Ok(()), |section| write!(f, " §{section}"))
            }
            Self::Article { part, question, article } => {
                write!(f, "{part}, q.{question}, a.{article}")
            }
        }
    }
}

/// A form that reads back as the same reference.
impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.work.short {
            "" => f.write_str(&self.locator()),
            short => write!(f, "{short} {}", self.locator()),
        }
    }
}

impl From<Reference> for String {
    fn from(reference: Reference) -> Self {
        reference.to_string()
    }
}
