//! Writes a citation with a language's own book names, punctuation and psalm numbers.

use std::sync::LazyLock;

use super::tables::Index;
use crate::language::Language;

static BOOKS: LazyLock<Index> = LazyLock::new(|| Index::load("books"));
static PUNCTUATION: LazyLock<Index> = LazyLock::new(|| Index::load("punctuation"));

/// One cell of the lectionary, such as `LUK 2:22-40 or LUK 2:22-32`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Citation(pub(super) &'static str);

struct Punctuation {
    after_chapter: &'static str,
    between_verses: &'static str,
    psalm_number: &'static str,
}

impl Citation {
    /// Every choice, such as a long and a short form, joined by "or".
    pub fn write(self, language: Language) -> String {
        let choices: Vec<_> = self.choices(language).collect();
        choices.join(&format!(" {} ", language.text("liturgy-or")))
    }

    /// Each choice by itself, with the usual one first.
    pub fn choices(self, language: Language) -> impl Iterator<Item = String> {
        let write = move |passage| write_passage(passage, language);
        self.0.split(" or ").map(move |passage| write(passage).unwrap_or_else(|| passage.into()))
    }
}

impl Punctuation {
    fn of(language: Language) -> Option<Self> {
        let mut cells = PUNCTUATION.get(language.code())?.map(|cell| cell.trim_matches('"'));
        Some(Self {
            after_chapter: cells.next()?,
            between_verses: cells.next()?,
            psalm_number: cells.next()?,
        })
    }

    fn verses(&self, verses: &str) -> String {
        let write_range = |range: &str| match range.split_once(':') {
            // A longer dash shows that the range runs into another chapter.
            Some((start, end)) => format!("{}{}{end}", start.replace('-', "–"), self.after_chapter),
            None => range.into(),
        };
        verses.split(", ").map(write_range).collect::<Vec<_>>().join(self.between_verses)
    }

    fn psalm(&self, hebrew: &str, verses: &str) -> String {
        match greek_number(hebrew, verses) {
            Some(greek) => self.psalm_number.replace("{hebrew}", hebrew).replace("{greek}", &greek),
            None => hebrew.into(),
        }
    }
}

fn write_passage(passage: &str, language: Language) -> Option<String> {
    let (code, chapters) = passage.split_once(' ')?;
    let column = BOOKS.get("book")?.position(|heading| heading == language.code())?;
    let book = BOOKS.get(code)?.nth(column)?;
    Some(format!("{book} {}", write_places(code, chapters, language)?))
}

/// The chapters and verses of a passage in the book with that code.
pub(super) fn write_places(code: &str, chapters: &str, language: Language) -> Option<String> {
    let punctuation = Punctuation::of(language)?;
    let write_chapter = |text: &str| {
        // A book of one chapter is cited by its verses alone.
        let Some((chapter, verses)) = text.split_once(':') else {
            return punctuation.verses(text);
        };
        let chapter =
            if code == "PSA" { punctuation.psalm(chapter, verses) } else { chapter.into() };
        format!("{chapter}{}{}", punctuation.after_chapter, punctuation.verses(verses))
    };
    let chapters: Vec<_> = chapters.split("; ").map(write_chapter).collect();
    Some(chapters.join("; "))
}

/// A psalm's number in the Septuagint and the Vulgate, where it differs from the Hebrew one.
///
/// They join two pairs of psalms, whose halves are told apart by a letter, and split two others.
fn greek_number(hebrew: &str, verses: &str) -> Option<String> {
    let first_verse: u16 =
        verses.split(|mark: char| !mark.is_ascii_digit()).next()?.parse().ok()?;
    let number = match hebrew.parse::<u16>().ok()? {
        10 => return Some("9B".into()),
        114 => return Some("113A".into()),
        115 => return Some("113B".into()),
        116 if first_verse < 10 => 114,
        147 if first_verse >= 12 => return None,
        number @ 11..=147 => number - 1,
        _ => return None,
    };
    Some(number.to_string())
}
