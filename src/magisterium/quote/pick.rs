//! Picks a paragraph, a section or some verses out of a longer text, by the numbers in it.

use std::sync::LazyLock;

use regex::Regex;

use crate::magisterium::present::text::pattern;
use crate::magisterium::reference::{ArticlePiece, Location};

/// After any headings.
static OPENING_NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)\A(?:\s*(?:#+ +[^0-9\n]*|\*\*[^0-9\n]*\*\* *)\n)*[\s*_#>]*(?:(?:canon|can|ccc)\.? *)?([0-9]+)\b",
    )
});
// These match only at the start of a line: elsewhere a number is a cross-reference.
static PARAGRAPH_START: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?im)^[ *_>#]*(?:(?:canon|can|ccc)\.? *)?([0-9]+)(?:\\?\.|\*| |$)"));
static SECTION_START: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?im)^[ *_>]*(?:can(?:on|\.)? *[0-9]+[ *_.,—-]*)?§ ?([0-9]+)\b"));
static ARTICLE_PIECE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?im)^[ *_>#]*(?:(reply to )?obj(?:ection|\.)? ?([0-9]+)|(on the contrary)|i answer that)",
    )
});
static VERSE_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:^|\s)[\[*\\]*([0-9]{1,3})(?:[^0-9,:]|$)"));

#[derive(Clone, Copy)]
pub struct Picked<'a> {
    pub text: &'a str,
    /// The start of what follows was seen.
    pub is_closed: bool,
}

pub fn opening_number(text: &str) -> Option<u32> {
    OPENING_NUMBER.captures(text)?[1].parse().ok()
}

/// The numbers must count up by one from the text's own, or they are those of a list in it.
pub fn paragraph(text: &str, wanted: u32) -> Option<Picked<'_>> {
    let opening = opening_number(text)?;
    let starts = starts(&PARAGRAPH_START, text);
    let index = usize::try_from(wanted.checked_sub(opening)?).ok()?;
    let counts_up = starts
        .iter()
        .take(index + 2)
        .zip(u64::from(opening)..)
        .all(|((number, _), next)| u64::from(*number) == next);
    let start = if index == 0 { 0 } else { starts.get(index)?.1 };
    counts_up.then(|| between(text, start, starts.get(index + 1).map(|(_, end)| *end)))
}

/// `wanted` out of the text of `found`, which holds it. An item is shown within its section, whose
/// opening words it completes.
pub fn subdivision(all: Picked<'_>, found: Location, wanted: Location) -> Option<Picked<'_>> {
    let picked = match wanted {
        _ if found == wanted => return None,
        Location::Canon { number, section, .. }
            if found == (Location::Canon { number, section, item: None }) =>
        {
            all
        }
        Location::Canon { section, .. } => canon_section(all.text, section?)?,
        Location::Article { piece, .. } => article_piece(all.text, piece?)?,
        Location::Paragraph { .. } | Location::Verses { .. } => return None,
    };
    Some(Picked { is_closed: picked.is_closed || all.is_closed, ..picked })
}

/// Each verse's number must be there in its order, with a neighbour's to show that they are verses'.
pub fn verses(text: &str, first: u32, last: u32) -> Option<Picked<'_>> {
    let starts = starts(&VERSE_NUMBER, text);
    let index = starts.iter().position(|(number, _)| *number == first)?;
    let run = starts[index..].iter().zip(first..).take_while(|((number, _), next)| number == next);
    let run: Vec<_> = run.map(|((_, start), _)| *start).collect();
    let count = usize::try_from(last.checked_sub(first)?).ok()? + 1;
    let has_neighbour =
        run.len() > 1 || starts[..index].last().is_some_and(|(number, _)| number + 1 == first);
    (has_neighbour && run.len() >= count).then(|| between(text, run[0], run.get(count).copied()))
}

fn canon_section(canon: &str, section: u32) -> Option<Picked<'_>> {
    let starts = starts(&SECTION_START, canon);
    let index = starts.iter().position(|(number, _)| *number == section)?;
    let picked = between(canon, starts[index].1, starts.get(index + 1).map(|(_, end)| *end));
    // With all its sections on one line, the first would take in the rest.
    (!picked.text.contains(&format!(". §{}.", section + 1))).then_some(picked)
}

fn article_piece(article: &str, wanted: ArticlePiece) -> Option<Picked<'_>> {
    let mut starts = ARTICLE_PIECE.captures_iter(article).filter_map(|found| {
        let number = found.get(2).and_then(|digits| digits.as_str().parse().ok());
        let piece = match number {
            Some(number) if found.get(1).is_some() => ArticlePiece::Reply(number),
            Some(number) => ArticlePiece::Objection(number),
            None if found.get(3).is_some() => ArticlePiece::Contrary,
            None => ArticlePiece::Body,
        };
        Some((piece, found.get(0)?.start()))
    });
    let (_, start) = starts.find(|(piece, _)| *piece == wanted)?;
    Some(between(article, start, starts.next().map(|(_, end)| end)))
}

/// Each number that the pattern captures, and where its match begins.
fn starts(pattern: &Regex, text: &str) -> Vec<(u32, usize)> {
    let found = pattern.captures_iter(text);
    found.filter_map(|found| Some((found[1].parse().ok()?, found.get(0)?.start()))).collect()
}

fn between(text: &str, start: usize, end: Option<usize>) -> Picked<'_> {
    Picked { text: text[start..end.unwrap_or(text.len())].trim(), is_closed: end.is_some() }
}
