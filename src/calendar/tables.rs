//! Reads the text files in `liturgy/`.
//!
//! A table is parsed when it is first used, and its cells point into the program's own image, so
//! an idle bot holds none of this in memory.

use std::collections::HashMap;

use include_dir::{Dir, include_dir};

pub static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/liturgy");

/// A table whose rows are found by their first cell.
pub struct Index(HashMap<&'static str, &'static str>);

impl Index {
    pub fn load(table: &str) -> Self {
        let rows = rows(table).filter_map(|row| row.split_once('|'));
        Self(rows.map(|(key, rest)| (key.trim(), rest)).collect())
    }

    /// The cells that follow the key.
    pub fn get(&self, key: &str) -> Option<impl Iterator<Item = &'static str> + use<>> {
        self.0.get(key).copied().map(cells)
    }
}

pub fn file(path: &str) -> &'static str {
    FILES.get_file(path).and_then(|file| file.contents_utf8()).unwrap_or_else(|| {
        tracing::error!(path, "the calendar has no such file");
        ""
    })
}

/// The lines of a table, without its comments.
pub fn rows(table: &str) -> impl Iterator<Item = &'static str> + use<> {
    let lines = file(&format!("{table}.txt")).lines().map(str::trim);
    lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
}

pub fn cells(row: &str) -> impl Iterator<Item = &str> {
    row.split('|').map(str::trim)
}
