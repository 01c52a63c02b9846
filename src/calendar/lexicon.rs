//! Reads short typed phrases by the word lists in `locales/words`.
//!
//! A spelling may be in several lists, so a phrase can have several readings. The grammar that is
//! given them keeps those that make sense.

use std::sync::OnceLock;

use jiff::civil::Weekday;
use unicode_normalization::UnicodeNormalization;

use super::fold;
use crate::language::Language;

/// No date or time has more pieces or more readings, so a pasted text costs nothing.
const MOST_PIECES: usize = 40;
const MOST_READINGS: usize = 128;
/// In letters. Shorter words are too often a part of another, or one letter off another.
const SHORTEST_GUESS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<Word> {
    Word(Word),
    Number(Number),
    /// "First" or "19th".
    Ordinal(i32),
    Mark(char),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    /// Stops at `i32::MAX`, which is neither a date nor a time.
    pub value: i32,
    /// 0 for a number in words.
    pub digits: usize,
}

/// The id of each word list and what its words mean. Those that mean `None` are passed over.
pub type Meanings<Word> = Vec<(String, Option<Word>)>;

pub struct Lexicon<Word> {
    meanings: fn() -> Meanings<Word>,
    spellings: [OnceLock<Vec<Spelling<Word>>>; Language::ALL.len()],
}

struct Spelling<Word> {
    /// Folded, with a space between its pieces.
    text: Box<str>,
    /// With its accents, in a language where they tell words apart.
    accented: Option<Box<str>>,
    meaning: Option<Token<Word>>,
}

/// One way to read the next few pieces: how many they are, and what they mean.
type Step<Word> = (usize, Vec<Token<Word>>);

#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Preferred,
    AnyLanguage,
}

/// The different readings in the first language that has any: one of `preferred`, else English.
/// Beyond those no language goes before another, so all of their readings count.
pub fn readings<T: PartialEq>(
    preferred: &[Language],
    reach: Reach,
    read: impl Fn(Language) -> Vec<T>,
) -> Vec<T> {
    let mut in_order = preferred.iter().chain([&Language::En]).map(|language| read(*language));
    let found = match in_order.find(|found| !found.is_empty()) {
        None if reach == Reach::AnyLanguage => {
            Language::ALL.iter().copied().flat_map(read).collect()
        }
        found => found.unwrap_or_default(),
    };
    let mut distinct = Vec::new();
    for reading in found {
        if !distinct.contains(&reading) {
            distinct.push(reading);
        }
    }
    distinct
}

impl<Word: Copy + PartialEq> Lexicon<Word> {
    pub const fn new(meanings: fn() -> Meanings<Word>) -> Self {
        Self { meanings, spellings: [const { OnceLock::new() }; Language::ALL.len()] }
    }

    /// Every reading. There is none if a word is not in this language's lists. Commas are dropped.
    pub fn read(&self, text: &str, language: Language) -> Vec<Vec<Token<Word>>> {
        let folded = fold(text);
        let accented = accented(text, language).unwrap_or_default();
        let mut typed = pieces(&accented);
        let pieces = pieces(&folded);
        if typed.len() != pieces.len() {
            typed.clear();
        }
        if pieces.len() > MOST_PIECES {
            return Vec::new();
        }
        // The readings of the pieces up to each place.
        let mut reached = vec![Vec::new(); pieces.len() + 1];
        reached[0].push(Vec::new());
        for start in 0..pieces.len() {
            let so_far = std::mem::take(&mut reached[start]);
            if so_far.len() > MOST_READINGS {
                return Vec::new();
            } else if so_far.is_empty() {
                continue;
            }
            let typed = typed.get(start..).unwrap_or_default();
            for (length, tokens) in self.steps(&pieces[start..], typed, language) {
                let longer = so_far.iter().map(|before| [&before[..], &tokens].concat());
                reached[start + length].extend(longer);
            }
        }
        reached.pop().unwrap_or_default()
    }

    /// What is known in a text that cannot be read whole, and how many of its words are not.
    pub fn survey(&self, text: &str, language: Language) -> (Vec<Token<Word>>, usize) {
        let folded = fold(text);
        let pieces = pieces(&folded);
        let mut known = Vec::new();
        let mut unknown = 0;
        let mut start = 0;
        while start < pieces.len() {
            let steps = self.steps(&pieces[start..], &[], language);
            let longest = steps.iter().map(|(length, _)| *length).max();
            unknown += usize::from(longest.is_none());
            let taken = steps.into_iter().filter(|(length, _)| Some(*length) == longest);
            known.extend(taken.flat_map(|(_, tokens)| tokens));
            start += longest.unwrap_or(1);
        }
        (known, unknown)
    }

    /// The text with its first unknown word replaced by each spelling that is one letter off it.
    pub fn corrections(&self, text: &str, language: Language) -> Vec<String> {
        let folded = fold(text);
        let is_unknown = |piece: &&str| {
            piece.len() >= SHORTEST_GUESS && self.steps(&[piece], &[], language).is_empty()
        };
        let Some(wrong) = pieces(&folded).into_iter().find(is_unknown) else {
            return Vec::new();
        };
        let spellings = self.spellings(language).iter().map(|spelling| &*spelling.text);
        let words = spellings.flat_map(|spelling| spelling.split(' '));
        let near = words.filter(|word| word.len() > SHORTEST_GUESS);
        let near = near.filter(|word| strsim::osa_distance(word, wrong) == 1);
        // With another first letter, a short word is a word of its own: "malam" is not "dalam".
        let near = near.filter(|word| word.len() > 5 || word.get(..1) == wrong.get(..1));
        near.map(|word| folded.replacen(wrong, word, 1)).collect()
    }

    /// Of the spellings that fit, only the longest count, and of those the ones with the accents
    /// that were `typed`, if there are any: "tới" is "until" and "tối" is "evening".
    fn steps(&self, rest: &[&str], typed: &[&str], language: Language) -> Vec<Step<Word>> {
        let spellings = self.spellings(language);
        let fitting = spellings.iter().filter_map(|spelling| {
            let (length, tokens) = spelling.fit(rest)?;
            let typed = typed.get(..length).map(|typed| typed.join(" "));
            let is_exact = typed.is_some_and(|typed| spelling.accented.as_deref() == Some(&typed));
            Some(((length, is_exact), tokens))
        });
        let fitting: Vec<_> = fitting.collect();
        let best = fitting.iter().map(|(fit, _)| *fit).max();
        let kept = fitting.into_iter().filter(|(fit, _)| Some(*fit) == best);
        let mut steps: Vec<_> = kept.map(|((length, _), tokens)| (length, tokens)).collect();
        steps.dedup();
        let Some(piece) = rest.first() else { return steps };
        match piece.chars().next() {
            _ if !steps.is_empty() => {}
            Some('0'..='9') => steps.extend(figure(rest, language)),
            Some(',') => steps.push((1, Vec::new())),
            Some(mark) if !mark.is_alphabetic() => steps.push((1, vec![Token::Mark(mark)])),
            _ => steps.extend(compound(piece, spellings)),
        }
        steps
    }

    fn spellings(&self, language: Language) -> &[Spelling<Word>] {
        self.spellings[language as usize].get_or_init(|| {
            let mut spellings = Vec::new();
            let mut add = |word: &str, meaning| {
                let text = pieces(&fold(word)).join(" ").into();
                let accented = accented(word, language).map(|word| pieces(&word).join(" ").into());
                spellings.push(Spelling { text, accented, meaning });
            };
            for (id, meaning) in (self.meanings)().into_iter().chain([("polite".into(), None)]) {
                language.words(&id).for_each(|word| add(word, meaning.map(Token::Word)));
            }
            for (id, first, step) in [("numbers", 1, 1), ("thirty-and-on", 30, 5)] {
                for (index, word) in language.series(id) {
                    let value = first + step * index as i32;
                    add(word, Some(Token::Number(Number { value, digits: 0 })));
                }
            }
            for (index, word) in language.series("ordinals") {
                add(word, Some(Token::Ordinal(index as i32 + 1)));
            }
            spellings
        })
    }
}

impl<Word: Copy> Spelling<Word> {
    fn fit(&self, typed: &[&str]) -> Option<Step<Word>> {
        let mut length = 0;
        for ours in self.text.split(' ') {
            // Vietnamese numbers its months, and "tháng 03" is "tháng 3".
            if ours != typed.get(length)?.trim_start_matches('0') {
                return None;
            }
            length += 1;
        }
        Some((length, self.meaning.into_iter().collect()))
    }
}

fn accented(text: &str, language: Language) -> Option<String> {
    (language == Language::Vi && !text.is_ascii()).then(|| text.to_lowercase().nfc().collect())
}

/// A number, which is also an ordinal if an ending follows it.
fn figure<Word>(rest: &[&str], language: Language) -> Vec<Step<Word>> {
    let [figure, after @ ..] = rest else { return Vec::new() };
    let value = figure.parse().unwrap_or(i32::MAX);
    let mut steps = vec![(1, vec![Token::Number(Number { value, digits: figure.len() })])];
    // The dot in "1.15" is no ending.
    if !matches!(after, [".", next, ..] if next.parse::<u32>().is_ok()) {
        for ending in language.words("ordinal-endings").map(fold) {
            let ending = pieces(&ending);
            if after.starts_with(&ending) {
                steps.push((1 + ending.len(), vec![Token::Ordinal(value)]));
            }
        }
    }
    steps
}

/// Two words that are written as one, such as "Sonntagabend".
fn compound<Word: Copy>(piece: &str, spellings: &[Spelling<Word>]) -> Vec<Step<Word>> {
    let long = || spellings.iter().filter(|spelling| spelling.text.len() >= SHORTEST_GUESS);
    let mut steps = Vec::new();
    for first in long() {
        let Some(rest) = piece.strip_prefix(&*first.text) else { continue };
        for second in long().filter(|second| *second.text == *rest) {
            steps.push((1, first.meaning.into_iter().chain(second.meaning).collect()));
        }
    }
    steps
}

/// The spelling that Ambo writes.
pub fn first_spelling(id: &str, language: Language) -> String {
    language.words(id).next().unwrap_or(id).into()
}

pub fn month_id(month: i8) -> String {
    format!("date-month-{month}")
}

pub fn weekday_id(weekday: Weekday) -> String {
    format!("date-weekday-{}", weekday.to_monday_one_offset())
}

pub fn weekdays<Word>(meaning: fn(Weekday) -> Word) -> Meanings<Word> {
    let week = Weekday::Monday.cycle_forward().take(7);
    week.map(|day| (weekday_id(day), Some(meaning(day)))).collect()
}

/// Runs of letters, runs of digits and single marks, without the spaces between them.
fn pieces(text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        let end = match first {
            '0'..='9' => rest.find(|next: char| !next.is_ascii_digit()),
            _ if first.is_alphabetic() => rest.find(|next: char| !next.is_alphabetic()),
            _ => Some(first.len_utf8()),
        };
        let (piece, after) = rest.split_at(end.unwrap_or(rest.len()));
        pieces.push(piece);
        rest = after.trim_start();
    }
    pieces
}
