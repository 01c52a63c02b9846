//! One place in a work, and how it is written.

use std::fmt;

/// Each place costs about two calls of the fifteen that a minute has.
pub const MAX_PLACES: usize = 5;
/// A bare number up to this may be a section. No paragraph or canon has more.
pub const LAST_SECTION: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Location {
    Paragraph { number: u32, section: Option<u32> },
    Canon { number: u32, section: Option<u32>, item: Option<u32> },
    Article { part: &'static str, question: u32, article: u32, piece: Option<ArticlePiece> },
    Verses { first: Verse, last: Verse },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArticlePiece {
    Objection(u32),
    Contrary,
    Body,
    Reply(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Verse {
    pub chapter: u32,
    pub verse: u32,
}

/// Why a work's grammar does not take some places.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Misfit {
    Unreadable,
    OutOfRange { last: u32 },
    TooMany,
}

impl Verse {
    /// Stands for a chapter's last verse, whichever that is.
    pub const END: u32 = 999;
}

impl Location {
    pub fn chapter(chapter: u32) -> Self {
        Self::Verses {
            first: Verse { chapter, verse: 1 },
            last: Verse { chapter, verse: Verse::END },
        }
    }

    pub fn is_chapter(self) -> bool {
        matches!(self, Self::Verses { last, .. } if self == Self::chapter(last.chapter))
    }

    /// The unit that upstream stores, such as a canon with all its sections.
    pub fn whole(self) -> Self {
        match self {
            Self::Paragraph { number, .. } => Self::Paragraph { number, section: None },
            Self::Canon { number, .. } => Self::Canon { number, section: None, item: None },
            Self::Article { part, question, article, .. } => {
                Self::Article { part, question, article, piece: None }
            }
            Self::Verses { .. } => self,
        }
    }

    pub fn contains(self, other: Self) -> bool {
        match (self, other) {
            (Self::Verses { first, last }, Self::Verses { first: from, last: to }) => {
                first <= from && to <= last
            }
            (Self::Canon { item: None, .. }, Self::Canon { number, section, .. })
                if self == Self::Canon { number, section, item: None } =>
            {
                true
            }
            _ => self == other || self == other.whole(),
        }
    }

    /// Whether they have a verse in common, or this is or holds the other.
    pub fn meets(self, other: Self) -> bool {
        match (self, other) {
            (Self::Verses { first, last }, Self::Verses { first: from, last: to }) => {
                first <= to && from <= last
            }
            _ => self.contains(other),
        }
    }

    /// The number that the text of a paragraph or canon may open with.
    pub fn number(self) -> Option<u32> {
        match self {
            Self::Paragraph { number, .. } | Self::Canon { number, .. } => Some(number),
            Self::Article { .. } | Self::Verses { .. } => None,
        }
    }

    /// A comma stands only where the next number cannot be taken for a section or a verse.
    pub fn list(places: &[Self]) -> String {
        let mut written = String::new();
        for place in places {
            let is_clear = match place {
                Self::Paragraph { number, .. } => *number > LAST_SECTION,
                Self::Verses { .. } => false,
                _ => true,
            };
            if !written.is_empty() {
                written.push_str(if is_clear { ", " } else { "; " });
            }
            written.push_str(&place.to_string());
        }
        written
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let written = |section: Option<u32>| {
            section.map(|section| format!(" §{section}")).unwrap_or_default()
        };
        match *self {
            Self::Paragraph { number, section } => write!(f, "{number}{}", written(section)),
            Self::Canon { number, section, item } => {
                write!(f, "can. {number}{}", written(section))?;
                item.map_or(Ok(()), |item| write!(f, ", {item}°"))
            }
            Self::Article { part, question, article, piece } => {
                write!(f, "{part}, q.{question}, a.{article}")?;
                match piece {
                    Some(ArticlePiece::Objection(number)) => write!(f, ", arg. {number}"),
                    Some(ArticlePiece::Contrary) => write!(f, ", s.c."),
                    Some(ArticlePiece::Body) => write!(f, ", co."),
                    Some(ArticlePiece::Reply(number)) => write!(f, ", ad {number}"),
                    None => Ok(()),
                }
            }
            Self::Verses { first, .. } if self.is_chapter() => write!(f, "{}", first.chapter),
            Self::Verses { first, last } => {
                write!(f, "{}:{}", first.chapter, first.verse)?;
                match last {
                    _ if last == first => Ok(()),
                    Verse { chapter, verse } if chapter == first.chapter => write!(f, "-{verse}"),
                    Verse { chapter, verse } => write!(f, "-{chapter}:{verse}"),
                }
            }
        }
    }
}
