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
static PARAGRAPH_START: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?im)^[ *_>#]*(?:(?:canon|can|ccc)\.? *)?([0-9]+)(?:\\?\.|\*| *$| +(?-i:[^\p{Ll} ]))")
});
/// Their heading, or a line that only a note would be.
static NOTES: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?im)^[ *_>#]*(?:(?:foot|end)?notes[ *_:]*$|[\\\[(]*[0-9]+[\\\]).* ]+(?:cfr?|ibid)\b)",
    )
});
static SECTION_START: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?im)^[ *_>]*(?:can(?:on|\.)? *[0-9]+[ *_.,—-]*)?§ ?([0-9]+)\b"));
static ARTICLE_PIECE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?im)^[ *_>#]*(?:(reply to )?obj(?:ection|\.)? ?([0-9]+)|(on the contrary)|i answer that)",
    )
});
/// A heading, or a line's opening such as `1 John 2` or `Chapter 2`.
static CHAPTER_HEADING: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?m)^[ *_>]*(?:#.*|(?:[1-3] )?\p{Lu}(?:[\p{L} ]+ [0-9]+[0-9:–*_ -]*$|\p{L}+ [0-9]+))")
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

/// Notes are numbered as paragraphs are.
pub fn before_notes(text: &str) -> &str {
    NOTES.find(text).map_or(text, |notes| &text[..notes.start()])
}

/// The paragraph with which the text opens, with or without its number. `None` if that number
/// comes again, since the next may then be of a list.
pub fn opening_paragraph(text: &str, wanted: u32) -> Option<Picked<'_>> {
    let starts = starts(&PARAGRAPH_START, text);
    let own = starts.iter().filter(|(number, _)| *number == wanted).count();
    let end = starts.iter().find(|(number, _)| *number == wanted + 1).map(|(_, end)| *end);
    let picked = between(text, 0, end);
    (own <= usize::from(opening_number(text).is_some()) && !picked.text.is_empty())
        .then_some(picked)
}

/// The numbers must count up by one from the text's own, or they are those of a list in it.
pub fn later_paragraph(text: &str, wanted: u32) -> Option<Picked<'_>> {
    let opening = opening_number(text)?;
    let starts = starts(&PARAGRAPH_START, text);
    let index = usize::try_from(wanted.checked_sub(opening)?).ok()?;
    let counts_up = starts
        .iter()
        .take(index + 2)
        .zip(u64::from(opening)..)
        .all(|((number, _), next)| u64::from(*number) == next);
    let start = starts.get(index)?.1;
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
/// Some versions leave a verse out, so the next number may be one higher.
pub fn verses(text: &str, first: u32, last: u32) -> Option<Picked<'_>> {
    let (numbers, starts): (Vec<_>, Vec<_>) = verse_starts(text).into_iter().unzip();
    let index = numbers.iter().position(|number| *number == first)?;
    let end = index + usize::try_from(last.checked_sub(first)?).ok()? + 1;
    let is_whole = numbers.get(index..end)?.iter().copied().eq(first..=last);
    let is_in_order = numbers[..end].is_sorted()
        && numbers.get(end).is_none_or(|next| (last + 1..=last + 2).contains(next));
    let has_neighbour = first < last
        || end < numbers.len()
        || numbers[..index].last().is_some_and(|before| before + 1 == first);
    (is_whole && is_in_order && has_neighbour)
        .then(|| between(text, starts[index], starts.get(end).copied()))
}

/// Whether the text numbers its verses, and this one is not among them.
pub fn lacks_verse(text: &str, verse: u32) -> bool {
    let starts = verse_starts(text);
    !starts.is_empty() && starts.iter().all(|(number, _)| *number != verse)
}

fn verse_starts(text: &str) -> Vec<(u32, usize)> {
    // Blanks of the same length keep every place in the text.
    let blank = |heading: &regex::Captures| " ".repeat(heading[0].len());
    starts(&VERSE_NUMBER, &CHAPTER_HEADING.replace_all(text, blank))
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
