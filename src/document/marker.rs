//! Citation markers, written `[^N]`.

use std::sync::LazyLock;

use regex::Regex;

/// A noncharacter, which Unicode sets aside for a program's internal use.
const GUARD: char = '\u{fdd0}';

static MARKER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\[\^([0-9]+)\]").expect("the pattern is valid"));

pub enum Piece<'a> {
    Text(&'a str),
    /// The digits of a marker.
    Marker(&'a str),
}

pub fn pieces(text: &str) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    let mut from = 0;
    for found in MARKER.find_iter(text) {
        pieces.push(Piece::Text(&text[from..found.start()]));
        pieces.push(Piece::Marker(found.as_str().trim_matches(['[', '^', ']'])));
        from = found.end();
    }
    pieces.push(Piece::Text(&text[from..]));
    pieces
}

/// Keeps markdown from reading `[^1](aside)` as a link, or `[^1]: word` as a link's definition.
pub fn guard(markdown: &str) -> String {
    let mut guarded = String::with_capacity(markdown.len());
    let mut from = 0;
    for found in MARKER.find_iter(markdown) {
        if markdown[found.end()..].starts_with(['(', ':']) {
            guarded.push_str(&markdown[from..found.end()]);
            guarded.push(GUARD);
            from = found.end();
        }
    }
    guarded + &markdown[from..]
}

pub fn unguard(text: &str) -> String {
    text.replace(GUARD, "")
}
