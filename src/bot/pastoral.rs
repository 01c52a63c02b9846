//! Notices a message that calls for a person as well as an answer.
//!
//! This is best effort: it knows a list of first-person phrases and nothing else. A false alarm
//! only adds a short note beside the answer, so the list leans towards noticing.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::calendar::fold;
use crate::language::Language;

/// The most urgent comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Concern {
    SelfHarm,
    Abuse,
    Confession,
}

const MOST_SKIPPED: usize = 4;

static PHRASEBOOKS: LazyLock<Vec<Phrasebook>> = LazyLock::new(|| {
    let lists = Language::ALL.iter().copied().map(list);
    lists.map(|(list, accents)| Phrasebook::new(list, accents)).collect()
});

/// The format of a list is explained at the head of the English one.
fn list(language: Language) -> (&'static str, Accents) {
    match language {
        Language::En => (include_str!("pastoral/en.txt"), Accents::Ignored),
        Language::Es => (include_str!("pastoral/es.txt"), Accents::Ignored),
        Language::Pt => (include_str!("pastoral/pt.txt"), Accents::Ignored),
        Language::Fr => (include_str!("pastoral/fr.txt"), Accents::Ignored),
        Language::It => (include_str!("pastoral/it.txt"), Accents::Ignored),
        Language::De => (include_str!("pastoral/de.txt"), Accents::Ignored),
        Language::Pl => (include_str!("pastoral/pl.txt"), Accents::Ignored),
        Language::Id => (include_str!("pastoral/id.txt"), Accents::Ignored),
        Language::Vi => (include_str!("pastoral/vi.txt"), Accents::HeededIfTyped),
    }
}

/// The most urgent concern that the text raises, in any of Ambo's languages.
pub fn concern(text: &str) -> Option<Concern> {
    let in_sentence = |sentence| {
        let words = words(sentence);
        let found = PHRASEBOOKS.iter().filter_map(|book| book.search(&words));
        found.min()
    };
    text.split(['.', '!', '?', '\n']).filter_map(in_sentence).min()
}

#[derive(Clone, Copy, PartialEq)]
enum Accents {
    Ignored,
    /// Only its accents tell "tự tử" (suicide) from "từ từ" (slowly).
    HeededIfTyped,
}

struct Word {
    plain: String,
    /// `None` for a word that has no accents.
    accented: Option<String>,
}

/// Wordings of which any one will do.
type Wordings = Vec<Vec<Word>>;

struct Phrase {
    concern: Concern,
    parts: Vec<Wordings>,
    unless_followed_by: Wordings,
}

struct Phrasebook {
    accents: Accents,
    skipped: Wordings,
    phrases: Vec<Phrase>,
    by_first_word: HashMap<String, Vec<usize>>,
}

impl Phrasebook {
    fn new(list: &str, accents: Accents) -> Self {
        let mut book = Self {
            accents,
            skipped: Vec::new(),
            phrases: Vec::new(),
            by_first_word: HashMap::new(),
        };
        for (label, line) in list.lines().filter_map(|line| line.split_once(':')) {
            match label {
                "self-harm" => book.add(Concern::SelfHarm, line),
                "abuse" => book.add(Concern::Abuse, line),
                "confession" => book.add(Concern::Confession, line),
                "skip" => book.skipped.extend(wordings(line)),
                _ => {}
            }
        }
        book
    }

    fn add(&mut self, concern: Concern, line: &str) {
        let (parts, exceptions) = line.split_once('!').unwrap_or((line, ""));
        let parts: Vec<_> = parts.split('+').map(wordings).collect();
        for wording in &parts[0] {
            let same_start = self.by_first_word.entry(wording[0].plain.clone()).or_default();
            same_start.push(self.phrases.len());
            same_start.dedup();
        }
        self.phrases.push(Phrase { concern, parts, unless_followed_by: wordings(exceptions) });
    }

    fn search(&self, words: &[Word]) -> Option<Concern> {
        let from = |start: usize| {
            let candidates = self.by_first_word.get(&words[start].plain).into_iter().flatten();
            (candidates.map(|index| &self.phrases[*index]))
                .filter(move |phrase| self.matches(phrase, 0, &words[start..], 0))
        };
        (0..words.len()).flat_map(from).map(|phrase| phrase.concern).min()
    }

    /// Whether the words begin with the phrase from `part` on, with up to `skips` adverbs first.
    fn matches(&self, phrase: &Phrase, part: usize, words: &[Word], skips: usize) -> bool {
        let Some(choice) = phrase.parts.get(part) else {
            return self.after(&phrase.unless_followed_by, words).next().is_none();
        };
        let goes_on = |rest| self.matches(phrase, part + 1, rest, MOST_SKIPPED);
        let comes_later = |rest| self.matches(phrase, part, rest, skips - 1);
        self.after(choice, words).any(goes_on)
            || skips > 0 && self.after(&self.skipped, words).any(comes_later)
    }

    /// What is left after each wording that the words begin with.
    fn after<'a>(&self, choice: &Wordings, words: &'a [Word]) -> impl Iterator<Item = &'a [Word]> {
        choice.iter().filter_map(move |wording| {
            let (start, rest) = words.split_at_checked(wording.len())?;
            let mut pairs = wording.iter().zip(start);
            (pairs.all(|(listed, typed)| self.same(listed, typed))).then_some(rest)
        })
    }

    fn same(&self, listed: &Word, typed: &Word) -> bool {
        let heed_accents = self.accents == Accents::HeededIfTyped && typed.accented.is_some();
        listed.plain == typed.plain && (!heed_accents || listed.accented == typed.accented)
    }
}

fn wordings(wordings: &str) -> Wordings {
    let wordings = wordings.split(',').map(words);
    wordings.filter(|wording| !wording.is_empty()).collect()
}

fn words(text: &str) -> Vec<Word> {
    // Folding drops apostrophes, so they do not end a word.
    let ends_word = |letter: char| {
        let is_dropped =
            || is_combining_mark(letter) || fold(letter.encode_utf8(&mut [0; 4])).is_empty();
        letter == ' ' || !letter.is_alphanumeric() && !is_dropped()
    };
    let word = |typed: &str| Word {
        plain: fold(typed),
        accented: (!typed.is_ascii()).then(|| typed.to_lowercase().nfc().collect()),
    };
    let words = text.split(ends_word).map(word);
    words.filter(|word| !word.plain.is_empty()).collect()
}

#[cfg(test)]
mod tests;
