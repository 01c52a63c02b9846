//! Notices a message that calls for a person as well as an answer.
//!
//! This is best effort: it knows a list of first-person phrases and nothing else. A false alarm
//! adds a note and makes a command's answer private, so a phrase that ordinary questions of
//! doctrine hold is left out.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::calendar::fold;
use crate::language::Language;

#[derive(Clone, Copy, Debug)]
pub struct Concern {
    pub kind: ConcernKind,
    /// For each language, whether the words are one of its phrases.
    fits: [bool; Language::ALL.len()],
    /// Of those languages, the one whose list knows the most words of the message.
    likeliest: Language,
}

impl Concern {
    /// The language of the words that raised it. Where they fit several, the asker's comes first.
    pub fn language(self, askers: Language) -> Language {
        if self.fits[askers as usize] { askers } else { self.likeliest }
    }
}

/// The most urgent comes first.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum ConcernKind {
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
    let sentences: Vec<_> = text.split(['.', '!', '?', '\n']).map(words).collect();
    let in_book = |book: &Phrasebook| sentences.iter().filter_map(|words| book.search(words)).min();
    let found: Vec<_> = PHRASEBOOKS.iter().map(in_book).collect();
    let kind = *found.iter().flatten().min()?;
    let fits = std::array::from_fn(|index| found[index] == Some(kind));
    let unknown_words = |language: &Language| {
        let known = &PHRASEBOOKS[*language as usize].known_words;
        sentences.iter().flatten().filter(|word| !known.contains(&word.plain)).count()
    };
    let languages = Language::ALL.iter().copied().filter(|language| fits[*language as usize]);
    Some(Concern { kind, fits, likeliest: languages.min_by_key(unknown_words)? })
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
    begins_clause: bool,
}

/// Wordings of which any one will do.
type Wordings = Vec<Box<[Word]>>;

struct Part {
    wordings: Wordings,
    /// Any words may be skipped before it, and not only the listed ones.
    is_loose: bool,
}

struct Phrase {
    kind: ConcernKind,
    parts: Vec<Part>,
    unless_followed_by: Wordings,
    /// It has no "I", which only the start of a clause implies.
    begins_clause: bool,
    /// Any more words would make it an ordinary remark.
    ends_clause: bool,
}

struct Phrasebook {
    accents: Accents,
    skipped: Wordings,
    /// Words such as "and", before which a clause ends.
    joining: Wordings,
    /// No phrase begins inside one of these, as "quiero morir" would in "no quiero morir".
    harmless: Wordings,
    /// A sentence with one of these asks about confession, and does not make one.
    how_to: Wordings,
    known_words: HashSet<String>,
    phrases: Vec<Phrase>,
    by_first_word: HashMap<String, Vec<usize>>,
}

impl Phrasebook {
    fn new(list: &str, accents: Accents) -> Self {
        let mut book = Self {
            accents,
            skipped: Vec::new(),
            joining: Vec::new(),
            harmless: Vec::new(),
            how_to: Vec::new(),
            known_words: HashSet::new(),
            phrases: Vec::new(),
            by_first_word: HashMap::new(),
        };
        for (label, line) in list.lines().filter_map(|line| line.split_once(':')) {
            match label {
                "self-harm" => book.add(ConcernKind::SelfHarm, line),
                "abuse" => book.add(ConcernKind::Abuse, line),
                "confession" => book.add(ConcernKind::Confession, line),
                "skip" => book.skipped.extend(wordings(line)),
                "join" => book.joining.extend(wordings(line)),
                "harmless" => book.harmless.extend(wordings(line)),
                "how-to" => book.how_to.extend(wordings(line)),
                _ => continue,
            }
            book.known_words.extend(words(line).into_iter().map(|word| word.plain));
        }
        book
    }

    fn add(&mut self, kind: ConcernKind, line: &str) {
        let (parts, exceptions) = line.split_once('!').unwrap_or((line, ""));
        let part = |part: &str| Part { wordings: wordings(part), is_loose: part.contains("...") };
        let parts: Vec<_> = parts.split('+').map(part).collect();
        for wording in &parts[0].wordings {
            let same_start = self.by_first_word.entry(wording[0].plain.clone()).or_default();
            same_start.push(self.phrases.len());
            same_start.dedup();
        }
        self.phrases.push(Phrase {
            kind,
            parts,
            unless_followed_by: wordings(exceptions),
            begins_clause: line.contains('^'),
            ends_clause: line.contains('$'),
        });
    }

    fn search(&self, words: &[Word]) -> Option<ConcernKind> {
        let openings = self.openings(words);
        let from = |start: usize| {
            let is_opening = openings[start];
            let candidates = self.by_first_word.get(&words[start].plain).into_iter().flatten();
            (candidates.map(|index| &self.phrases[*index]))
                .filter(move |phrase| is_opening || !phrase.begins_clause)
                .filter(move |phrase| self.matches(phrase, 0, &words[start..], 0))
        };
        let mut harmless_until = 0;
        let may_begin = |start: &usize| {
            // "No, quiero morir" denies nothing.
            if words.get(start + 1).is_some_and(|next| !next.begins_clause) {
                for rest in self.after(&self.harmless, &words[*start..]) {
                    harmless_until = harmless_until.max(words.len() - rest.len());
                }
            }
            *start >= harmless_until
        };
        let kind =
            (0..words.len()).filter(may_begin).flat_map(from).map(|phrase| phrase.kind).min()?;
        let asks_how = |start: usize| self.after(&self.how_to, &words[start..]).next().is_some();
        (kind != ConcernKind::Confession || !(0..words.len()).any(asks_how)).then_some(kind)
    }

    /// Whether the words begin with the phrase from `part` on, with up to `skips` words first.
    fn matches(&self, phrase: &Phrase, part: usize, words: &[Word], skips: usize) -> bool {
        let Some(choice) = phrase.parts.get(part) else {
            return self.after(&phrase.unless_followed_by, words).next().is_none()
                && (!phrase.ends_clause || self.is_clause_over(words, MOST_SKIPPED));
        };
        let goes_on = |rest| self.matches(phrase, part + 1, rest, MOST_SKIPPED);
        let comes_later = |rest| self.matches(phrase, part, rest, skips - 1);
        if self.after(&choice.wordings, words).any(goes_on) {
            return true;
        }
        if choice.is_loose {
            return skips > 0 && words.get(1..).is_some_and(comes_later);
        }
        skips > 0 && self.after(&self.skipped, words).any(comes_later)
    }

    /// For each word, whether only skipped words stand before it in its clause.
    fn openings(&self, words: &[Word]) -> Vec<bool> {
        let mut openings: Vec<_> = words.iter().map(|word| word.begins_clause).collect();
        openings.push(false);
        for start in 0..words.len() {
            if openings[start] {
                for rest in self.after(&self.skipped, &words[start..]) {
                    openings[words.len() - rest.len()] = true;
                }
            }
        }
        openings
    }

    fn is_clause_over(&self, rest: &[Word], skips: usize) -> bool {
        let is_over_later = |rest| self.is_clause_over(rest, skips - 1);
        rest.first().is_none_or(|next| next.begins_clause)
            || self.after(&self.joining, rest).next().is_some()
            || skips > 0 && self.after(&self.skipped, rest).any(is_over_later)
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
    let wordings = wordings.split(',').map(|wording| words(wording).into_boxed_slice());
    wordings.filter(|wording| !wording.is_empty()).collect()
}

fn words(text: &str) -> Vec<Word> {
    text.split([',', ';', ':']).flat_map(words_of_clause).collect()
}

fn words_of_clause(text: &str) -> Vec<Word> {
    // Folding drops apostrophes, so they do not end a word.
    let ends_word = |letter: char| {
        let is_dropped =
            || is_combining_mark(letter) || fold(letter.encode_utf8(&mut [0; 4])).is_empty();
        letter == ' ' || !letter.is_alphanumeric() && !is_dropped()
    };
    let word = |typed: &str| Word {
        plain: fold(typed),
        accented: (!typed.is_ascii()).then(|| typed.to_lowercase().nfc().collect()),
        begins_clause: false,
    };
    let words = text.split(ends_word).map(word);
    let mut words: Vec<_> = words.filter(|word| !word.plain.is_empty()).collect();
    if let Some(first) = words.first_mut() {
        first.begins_clause = true;
    }
    words
}

#[cfg(test)]
mod tests;
