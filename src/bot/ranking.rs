//! Which titles and questions are most like what someone has typed.
//!
//! It only puts them in order for a person to choose from, so a near miss does no harm.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::calendar::fold;

/// A longer word says no more about its subject than one of this length.
const FULL_WEIGHT: usize = 6;
/// Two words that begin with this many letters in common are forms of one word.
const STEM: usize = 5;
/// The least likeness at which two words are taken for the same.
const SURE: f64 = 0.8;
/// No question needs more to be told from others, and a pasted page must not be slow to rank.
const MOST_WORDS: usize = 40;

/// The words, in all nine languages, that say nothing of a question's subject.
static COMMON: LazyLock<HashSet<&str>> =
    LazyLock::new(|| include_str!("ranking/common_words.txt").split_whitespace().collect());

/// A text's words, without case or accents.
#[derive(Clone, Debug)]
pub(super) struct Words(Vec<Word>);

#[derive(Clone, Debug)]
struct Word {
    text: String,
    letters: Vec<char>,
    /// One bit for each letter that it has. Some letters share a bit.
    alphabet: u64,
    is_common: bool,
}

pub(super) struct Match<T> {
    pub item: T,
    /// Every word that was typed is in it, and not only one of the same stem.
    pub is_full: bool,
    score: f64,
}

impl Words {
    pub fn of(text: &str) -> Self {
        let folded = fold(text);
        let words = folded.split(|letter: char| !letter.is_alphanumeric());
        Self(words.filter(|word| !word.is_empty()).take(MOST_WORDS).map(Word::new).collect())
    }

    /// Best first, and equals in their own order. What shares only common words is left out, unless
    /// nothing else was typed.
    pub fn rank<'a, T>(&self, items: impl IntoIterator<Item = (&'a Words, T)>) -> Vec<Match<T>> {
        let has_subject = self.0.iter().any(|word| !word.is_common);
        let typed: Vec<_> = self.0.iter().filter(|word| !has_subject || !word.is_common).collect();
        let compare = |(words, item): (&Words, T)| {
            let mut found = Match { item, is_full: true, score: 0.0 };
            for word in &typed {
                let best = words.0.iter().map(|other| word.likeness(other)).fold(0.0, f64::max);
                found.is_full &= best >= SURE;
                found.score += best * word.letters.len().min(FULL_WEIGHT) as f64;
            }
            // Of two that match as well, the one that says less besides comes first.
            found.score /= 1.0 + words.0.len() as f64 / MOST_WORDS as f64;
            (found.score > 0.0).then_some(found)
        };
        let mut matches: Vec<_> = items.into_iter().filter_map(compare).collect();
        matches.sort_by(|one, other| other.score.total_cmp(&one.score));
        matches
    }
}

impl Word {
    fn new(text: &str) -> Self {
        Self {
            text: text.into(),
            letters: text.chars().collect(),
            alphabet: text.chars().fold(0, |bits, letter| bits | 1 << (u32::from(letter) % 64)),
            is_common: COMMON.contains(text),
        }
    }

    /// From 0 to 1. This word was typed, and so may be unfinished or misspelt.
    fn likeness(&self, other: &Self) -> f64 {
        let typed = &self.letters;
        let whole = &other.letters;
        let same_start = typed.iter().zip(whole).take_while(|(one, other)| one == other).count();
        if typed == whole {
            1.0
        } else if same_start == typed.len() {
            SURE
        } else if !other.is_common && self.is_typo_of(other) {
            // One letter makes another word of a short one, as with "mass" and "miss".
            if whole.len() >= STEM { SURE } else { 0.5 }
        } else if same_start >= STEM || !other.is_common && self.is_part_of(other) {
            0.6
        } else {
            0.0
        }
    }

    fn is_typo_of(&self, other: &Self) -> bool {
        let typed = &self.letters;
        let whole = &other.letters;
        let allowed = typed.len().max(whole.len()).min(8) / 4;
        // These tests spare most words the costly one.
        typed.len().abs_diff(whole.len()) <= allowed
            && (typed.first() == whole.first() || typed.last() == whole.last())
            && (self.alphabet ^ other.alphabet).count_ones() as usize <= 2 * allowed
            && strsim::osa_distance(&self.text, &other.text) <= allowed
    }

    /// For compounds, and for scripts that put no space between words.
    fn is_part_of(&self, other: &Self) -> bool {
        let typed = &self.letters;
        let says_enough = typed.len() >= STEM || typed.iter().all(|letter| letter.len_utf8() > 2);
        says_enough && self.alphabet & !other.alphabet == 0 && other.text.contains(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn ranked<'a>(typed: &str, titles: &[&'a str]) -> Vec<&'a str> {
        let words: Vec<_> = titles.iter().map(|title| Words::of(title)).collect();
        let found = Words::of(typed).rank(words.iter().zip(titles));
        found.into_iter().map(|found| *found.item).collect()
    }

    #[test]
    fn any_word_finds_its_title_and_a_common_one_finds_no_other() {
        let titles = [
            "Why do Catholics pray to saints?",
            "What is purgatory?",
            "¿Qué es la Asunción?",
            "Has the pope resigned?",
            "Was ist das Fegefeuer?",
            "什么是炼狱",
        ];
        let cases = [
            ("SAINT", 0),
            ("why", 0),
            ("catolics", 0),
            ("what is purgatroy", 1),
            ("urgatory", 1),
            ("asuncion", 2),
            ("is the pope stepping down", 3),
            ("resignation", 3),
            ("feuer", 4),
            ("炼狱", 5),
        ];
        for (typed, title) in cases {
            assert_eq!(ranked(typed, &titles), [titles[title]], "{typed}");
        }
        assert!(ranked("What is grace?", &titles).is_empty());
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 128,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Default::default()
        })]

        #[test]
        fn a_title_is_found_by_itself(title in "[a-zé]{1,9}( \\PC{1,9}){0,5}", other in "\\PC{0,40}") {
            prop_assert!(ranked(&title.to_uppercase(), &[&other, &title]).contains(&title.as_str()));
        }
    }
}
