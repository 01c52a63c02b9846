//! The grammar of Scripture, in the style with a colon and in that with a comma.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::location::{Location, MAX_PLACES, Misfit, Verse};
use super::words::{Step, Token, Word, steps, symbols};
use crate::calendar::Book;
use crate::magisterium::present::text::pattern;

/// Runs of verses are mostly in one passage, so they cost fewer calls than other places.
const MAX_RUNS: usize = 2 * MAX_PLACES;
/// That of Psalm 119.
const LAST_VERSE: u32 = 176;
const WORDS: &[(Word, &str)] = &[
    (Word::Chapter, ""),
    (Word::Verse, ":"),
    (Word::To, "-"),
    (Word::And, "&"),
    (Word::Next, "+"),
    (Word::Following, "*"),
];

static TWO_NUMBERS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b([0-9]{1,3})[ab]? ?(?:\(([0-9]{1,3})[ab]?\)|/([0-9]{1,3}))"));

pub fn verses(book: Book, tokens: &[Token]) -> Result<Vec<Location>, Misfit> {
    let mut symbols = symbols(tokens, WORDS).ok_or(Misfit::Unreadable)?;
    if book == Book::PSALMS {
        symbols = TWO_NUMBERS.replace_all(&symbols, hebrew_number).into_owned();
    }
    let steps = steps(&symbols).ok_or(Misfit::Unreadable)?;
    let is_stray = |step: &Step| step.before.contains(['§', '#', '/']) || step.suffix == Some('°');
    if steps.iter().any(is_stray) || steps[1..].iter().any(|step| step.before.contains('(')) {
        return Err(Misfit::Unreadable);
    }
    let mut numbers: Vec<_> = steps.iter().map(|step| (mark(step), step.number())).collect();
    numbers[0].0 = ';';
    numbers.extend(
        steps
            .last()
            .filter(|last| last.following() > 0)
            .map(|last| ('-', last.number().saturating_add(last.following()))),
    );
    // A book of one chapter is mostly cited by its verses alone.
    if book.chapters() == 1 && !matches!(numbers[..], [(_, 1)] | [(_, 1), (':' | ',', _), ..]) {
        numbers[0].0 = ':';
        numbers.insert(0, (';', 1));
    }
    let places = places(&numbers, book.chapters())?;
    let most = if places.iter().any(|place| place.is_chapter()) { MAX_PLACES } else { MAX_RUNS };
    if places.len() > most { Err(Misfit::TooMany) } else { Ok(places) }
}

/// `numbers` come each with the mark before it.
fn places(mut numbers: &[(char, u32)], chapters: u32) -> Result<Vec<Location>, Misfit> {
    let mut runs: Vec<(Verse, Verse)> = Vec::new();
    let mut after_chapter = ':';
    while let [(mark, number), rest @ ..] = numbers {
        let latest = runs.last().map(|(_, last)| *last);
        let next = rest.first().filter(|(mark, _)| ":,. ".contains(*mark));
        let is_chapter = latest.is_none_or(|latest| {
            // `1,1-2,4` runs into the next chapter, and `5,3-8,11` has a list of verses.
            let runs_on = *mark == '-' && (latest.chapter..=latest.chapter + 1).contains(number);
            *mark == ';'
                || latest.verse == Verse::END
                || next.is_some_and(|(next, _)| *next == ':' || runs_on && *next == after_chapter)
        });
        let (chapter, verse) = match (is_chapter, next) {
            (true, Some(&(mark, verse))) => {
                after_chapter = mark;
                (*number, Some(verse))
            }
            (true, None) => (*number, None),
            (false, _) => (latest.map_or(0, |latest| latest.chapter), Some(*number)),
        };
        numbers = &rest[usize::from(is_chapter && next.is_some())..];
        if !(1..=chapters).contains(&chapter) {
            return Err(Misfit::OutOfRange { last: chapters });
        }
        if verse.is_some_and(|verse| !(1..=LAST_VERSE).contains(&verse)) {
            return Err(Misfit::Unreadable);
        }
        let first = Verse { chapter, verse: verse.unwrap_or(1) };
        let last = Verse { chapter, verse: verse.unwrap_or(Verse::END) };
        add(&mut runs, (first, last), *mark == '-')?;
    }
    Ok(runs.into_iter().map(|(first, last)| Location::Verses { first, last }).collect())
}

fn add(
    runs: &mut Vec<(Verse, Verse)>,
    (first, last): (Verse, Verse),
    ends_range: bool,
) -> Result<(), Misfit> {
    match runs.last_mut() {
        Some((start, _)) if ends_range && last < *start => return Err(Misfit::Unreadable),
        Some((start, _)) if ends_range && last.verse == Verse::END => {
            let chapters = start.chapter + 1..=last.chapter;
            runs.extend(
                chapters.map(|chapter| (Verse { chapter, ..first }, Verse { chapter, ..last })),
            );
        }
        Some((start, _)) if ends_range && last.chapter > start.chapter + 1 => {
            return Err(Misfit::TooMany);
        }
        Some((_, end)) if ends_range => *end = last,
        // `1-3a, 3b-4, 5` is one run.
        Some((_, end))
            if first == last
                && first.chapter == end.chapter
                && (end.verse..=end.verse + 1).contains(&first.verse) =>
        {
            *end = last
        }
        _ => runs.push((first, last)),
    }
    Ok(())
}

/// The strongest of the marks before a number.
fn mark(step: &Step) -> char {
    "-;:&,.".chars().find(|mark| step.before.contains(*mark)).unwrap_or(' ')
}

/// The library numbers the psalms as the Hebrew does, which gives the higher of the two.
fn hebrew_number(both: &Captures) -> String {
    let numbers: Vec<u32> =
        both.iter().skip(1).flatten().filter_map(|digits| digits.as_str().parse().ok()).collect();
    match numbers[..] {
        [one, other] if one.abs_diff(other) <= 2 => one.max(other).to_string(),
        _ => both[0].to_owned(),
    }
}
