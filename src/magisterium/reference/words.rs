//! Cuts a reference into tokens, and reads its small words by the lists in the catalogues.
//!
//! The lists of all languages are read together, since no such word means two things in one place.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;
use strum::{IntoStaticStr, VariantArray};

use crate::calendar::fold;
use crate::language::Language;
use crate::magisterium::present::text::pattern;

/// In tokens, as in `s/d` or `sed contra`.
const LONGEST_PHRASE: usize = 4;

static TOKEN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(\s*)(?:([0-9]+)|([\p{L}\p{M}&&[^º]]+)|\S)"));
static STEP: LazyLock<Regex> = LazyLock::new(|| pattern(r"([^0-9]*)([0-9]+)( ?[°+*]|[a-z])?"));
static SPELLINGS: LazyLock<Vec<HashSet<String>>> = LazyLock::new(|| {
    let spellings = |word: &Word| {
        let id = format!("reference-{}", <&str>::from(word));
        let lists: Vec<_> = Language::ALL.iter().map(|language| language.text(&id)).collect();
        lists.iter().flat_map(|list| list.split(',')).map(key_of).collect()
    };
    Word::VARIANTS.iter().map(spellings).collect()
});

/// Each has a list in the catalogues, such as `reference-and`.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Word {
    /// It may stand before any title, as `cf.` does.
    See,
    /// It may stand before a title that Ambo knows, as `Gospel of` does.
    Filler,
    First,
    Second,
    Third,
    And,
    To,
    Next,
    Following,
    Number,
    Section,
    Canon,
    Chapter,
    Verse,
    Part,
    Question,
    Article,
    Objection,
    Contrary,
    Body,
    Reply,
}

#[derive(Clone, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub typed: &'a str,
    pub folded: String,
    pub follows_space: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TokenKind {
    Letters,
    Digits,
    Mark,
}

/// A number, with the symbols before it and the one that clings to it.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub before: &'a str,
    pub digits: &'a str,
    pub suffix: Option<char>,
}

impl Word {
    pub fn is_spelled(self, key: &str) -> bool {
        SPELLINGS[self as usize].contains(key)
    }
}

impl Step<'_> {
    /// A number too long to hold is out of every range.
    pub fn number(&self) -> u32 {
        self.digits.parse().unwrap_or(u32::MAX)
    }

    /// How many more places `f.` or `ff.` asks for.
    pub fn following(&self) -> u32 {
        match self.suffix {
            Some('+') => 1,
            Some('*') => 2,
            _ => 0,
        }
    }
}

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let tokens = TOKEN.captures_iter(text).filter_map(|found| {
        let typed = found.get(0)?.as_str().trim_start();
        let (kind, folded) = match typed {
            _ if found.get(2).is_some() => (TokenKind::Digits, typed.to_owned()),
            _ if found.get(3).is_some() => (TokenKind::Letters, fold(typed).replace('æ', "ae")),
            "º" | "˚" => (TokenKind::Mark, "°".to_owned()),
            "№" => (TokenKind::Mark, "#".to_owned()),
            _ => (TokenKind::Mark, fold(typed)),
        };
        Some(Token { kind, typed, folded, follows_space: !found[1].is_empty() })
    });
    tokens.collect()
}

/// Letters and digits alone, so that `S. Th.` is `STh` and `Mát-thêu` is `Mattheu`.
pub fn key(tokens: &[Token]) -> String {
    let words = tokens.iter().filter(|token| token.kind != TokenKind::Mark);
    words.map(|token| token.folded.as_str()).collect()
}

pub fn key_of(text: &str) -> String {
    key(&tokens(text))
}

/// The longest phrase at the start that is in one of the lists, and how many tokens it takes.
pub fn phrase_at<T: Copy>(tokens: &[Token], lists: &[(Word, T)]) -> Option<(T, usize)> {
    let run = tokens.iter().take(LONGEST_PHRASE);
    let run = run
        .take_while(|token| token.kind == TokenKind::Letters || [".", "/"].contains(&token.typed));
    let mut lengths =
        (1..=run.count()).rev().filter(|length| tokens[length - 1].kind == TokenKind::Letters);
    lengths.find_map(|length| {
        let key = key(&tokens[..length]);
        lists.iter().find(|(word, _)| word.is_spelled(&key)).map(|(_, meaning)| (*meaning, length))
    })
}

/// Places written in digits and one symbol for each word of `lists`. `None` if any other word is
/// there, apart from fillers before the first number and letters that cling to one, as in `51a`.
pub fn symbols(tokens: &[Token], lists: &[(Word, &str)]) -> Option<String> {
    let mut written = String::new();
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        let rest = &tokens[at..];
        let follows_number = written.ends_with(|last: char| last.is_ascii_digit());
        let clings = follows_number
            && !token.follows_space
            && rest.get(1).is_none_or(|next| next.kind != TokenKind::Digits)
            && token.folded.len() <= 5
            && token.folded.chars().all(|letter| letter.is_ascii_lowercase())
            && ![Word::Next, Word::Following].iter().any(|word| word.is_spelled(&token.folded));
        let is_opening = !written.contains(|symbol: char| symbol.is_ascii_digit());
        let filler =
            || phrase_at(rest, &[(Word::See, ""), (Word::Filler, "")]).filter(|_| is_opening);
        let (symbol, length) = match (token.kind, token.folded.as_str()) {
            (TokenKind::Letters, letters) if clings => (letters.get(..1)?, 1),
            (TokenKind::Letters, _) => phrase_at(rest, lists).or_else(filler)?,
            (TokenKind::Digits, digits) => (digits, 1),
            (_, "°") if !follows_number => ("", 1),
            (_, "+") => ("&", 1),
            (_, "¶") => ("§", 1),
            (_, "[") => ("(", 1),
            (_, "]") => (")", 1),
            (_, "" | "\"" | "“" | "”" | "„" | "«" | "»" | "*" | "_" | "!" | "?" | "¿") => {
                (" ", 1)
            }
            (_, mark) if ",.:;-()/&#§°".contains(mark) => (mark, 1),
            _ => return None,
        };
        written.extend(token.follows_space.then_some(' '));
        written.push_str(symbol);
        at += length;
    }
    Some(written)
}

/// `None` if there is no number, or something with a meaning follows the last.
pub fn steps(symbols: &str) -> Option<Vec<Step<'_>>> {
    let mut end = 0;
    let mut steps = Vec::new();
    for found in STEP.captures_iter(symbols) {
        end = found.get(0)?.end();
        let suffix = found.get(3).and_then(|suffix| suffix.as_str().chars().last());
        steps.push(Step { before: found.get(1)?.as_str(), digits: found.get(2)?.as_str(), suffix });
    }
    let is_closed = symbols[end..].chars().all(|symbol| " .,;:)".contains(symbol));
    let is_joined = |step: &Step| !step.before.contains(['+', '*', '°']);
    (is_closed && !steps.is_empty() && steps.iter().all(is_joined)).then_some(steps)
}
