//! Reads short typed phrases by the word lists in the catalogues.
//!
//! A word list is a message of comma-separated spellings. Ambo reads them all and writes the first.

use std::cmp::Reverse;
use std::sync::OnceLock;

use jiff::civil::Weekday;

use super::fold;
use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<Word> {
    Word(Word),
    Number(Number),
    Mark(char),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Number {
    /// Stops at `i16::MAX`, which is neither a year nor an hour.
    pub value: i16,
    pub digits: usize,
}

/// The id of each word list and what its words mean. Those that mean `None` are passed over.
/// A spelling in two lists belongs to the earlier one.
pub type Meanings<Word> = Vec<(String, Option<Word>)>;

pub struct Lexicon<Word> {
    meanings: fn() -> Meanings<Word>,
    spellings: [OnceLock<Vec<Spelling<Word>>>; Language::ALL.len()],
}

struct Spelling<Word> {
    pieces: Vec<String>,
    meaning: Option<Word>,
}

impl<Word: Copy> Lexicon<Word> {
    pub const fn new(meanings: fn() -> Meanings<Word>) -> Self {
        Self { meanings, spellings: [const { OnceLock::new() }; Language::ALL.len()] }
    }

    /// `None` if the text has a word that is not in this language's lists. Commas are dropped.
    pub fn read(&self, text: &str, language: Language) -> Option<Vec<Token<Word>>> {
        let spellings = self.spellings(language);
        let folded = fold(text);
        let pieces = pieces(&folded);
        let mut rest = pieces.as_slice();
        let mut tokens = Vec::new();
        while let Some(piece) = rest.first() {
            let known = spellings.iter().find(|spelling| spelling.begins(rest));
            match known {
                Some(spelling) => tokens.extend(spelling.meaning.map(Token::Word)),
                None if *piece == "," => {}
                None => tokens.push(number_or_mark(piece)?),
            }
            rest = &rest[known.map_or(1, |spelling| spelling.pieces.len())..];
        }
        Some(tokens)
    }

    fn spellings(&self, language: Language) -> &[Spelling<Word>] {
        self.spellings[language as usize].get_or_init(|| {
            let mut spellings = Vec::new();
            for (id, meaning) in (self.meanings)() {
                for spelling in fold(&language.text(&id)).split(',') {
                    let pieces = pieces(spelling).into_iter().map(String::from).collect();
                    spellings.push(Spelling { pieces, meaning });
                }
            }
            spellings.retain(|spelling| !spelling.pieces.is_empty());
            spellings.sort_by_key(|spelling| Reverse(spelling.pieces.len()));
            spellings
        })
    }
}

impl<Word> Spelling<Word> {
    fn begins(&self, typed: &[&str]) -> bool {
        // Vietnamese numbers its months, and "tháng 03" is "tháng 3".
        let same = |(ours, typed): (&String, &&str)| ours == typed.trim_start_matches('0');
        typed.len() >= self.pieces.len() && self.pieces.iter().zip(typed).all(same)
    }
}

/// The spelling that Ambo writes.
pub fn first_spelling(id: &str, language: Language) -> String {
    let mut list = language.text(id);
    list.truncate(list.find(',').unwrap_or(list.len()));
    list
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

fn number_or_mark<Word>(piece: &str) -> Option<Token<Word>> {
    match piece.chars().next()? {
        '0'..='9' => Some(Token::Number(Number {
            value: piece.parse().unwrap_or(i16::MAX),
            digits: piece.len(),
        })),
        letter if letter.is_alphabetic() => None,
        mark => Some(Token::Mark(mark)),
    }
}
