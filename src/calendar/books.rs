//! The books of the Bible, and what each language calls them.

use std::sync::LazyLock;

use super::citation::write_places;
use super::tables::{Index, cells, rows};
use crate::language::Language;

static NAMES: LazyLock<Index> = LazyLock::new(|| Index::load("book_names"));
static SHORT_NAMES: LazyLock<Index> = LazyLock::new(|| Index::load("books"));

/// It holds the book's USFM code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Book(&'static str);

impl Book {
    pub const PSALMS: Self = Self("PSA");

    pub fn all() -> impl Iterator<Item = Self> {
        rows("books").skip(1).filter_map(|row| cells(row).next()).map(Self)
    }

    pub fn name(self, language: Language) -> String {
        self.spellings(language).next().unwrap_or_else(|| self.0.to_owned())
    }

    /// Its full name comes first.
    pub fn spellings(self, language: Language) -> impl Iterator<Item = String> {
        let (number, row) = self.number_and_row();
        let names = cell(&NAMES, row, language.code()).split(", ");
        let numbered = move |name| {
            number.map_or_else(|| String::from(name), |number| format!("{number} {name}"))
        };
        names.map(numbered).chain([cell(&SHORT_NAMES, self.0, language.code()).to_owned()])
    }

    pub fn chapters(self) -> u32 {
        let (number, row) = self.number_and_row();
        let count =
            cell(&NAMES, row, "chapters").split(", ").nth(number.map_or(0, |number| number - 1));
        count.and_then(|count| count.parse().ok()).unwrap_or_default()
    }

    /// `places` are in the English style, such as `6:51; 7:1-4`.
    pub fn cite(self, places: &str, language: Language) -> String {
        let written = write_places(self.0, places, language);
        format!("{} {}", self.name(language), written.as_deref().unwrap_or(places))
    }

    /// `1SA` is the first book of the row `SA`.
    fn number_and_row(self) -> (Option<usize>, &'static str) {
        let row = self.0.trim_start_matches(char::is_numeric);
        (self.0[..self.0.len() - row.len()].parse().ok(), row)
    }
}

fn cell(table: &Index, row: &str, heading: &str) -> &'static str {
    let column = table.get("book").and_then(|mut headings| headings.position(|own| own == heading));
    column.and_then(|column| table.get(row)?.nth(column)).unwrap_or_default()
}
