//! Notices a message that asks nothing: thanks, greetings, acclamations, laughter, assent and emoji.
//!
//! To swallow a question is much worse than to answer an "Amen". So every word must be accounted
//! for, and a question mark anywhere settles it.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use regex::Regex;

use crate::calendar::fold;
use crate::language::Language;

/// In bytes. One of Discord's own emoji takes about forty.
const LONGEST: usize = 2000;
const MOST_WORDS: usize = 60;
const MOST_WORDS_IN_NAME: usize = 5;
const QUESTION_MARKS: &[char] = &['?', '¿', '？', '﹖', '؟', '‽', '⁇', '⁈', '⁉', '❓', '❔', '🤔'];
const QUESTION_EMOJI: &[&str] = &["question:", ":interrobang:", ":thinking"];
/// These accept an offer, where the bot has made one.
const ASSENT: &str = "yes yeah yep sure ok okay si vale sim oui ja tak ya iya vang";
const PLEASE: &str = "please por favor s il te vous plait per favore bitte prosze tolong";
const LATIN: &str = include_str!("small_talk/la.txt");

static VOCABULARY: LazyLock<Vocabulary> =
    LazyLock::new(|| Vocabulary::new(Language::ALL.iter().copied().map(list).chain([LATIN])));

/// Animations, mentions, emoji that are written as names, and faces that are drawn with a letter or a digit.
static NOT_WORDS: LazyLock<Regex> = LazyLock::new(|| {
    let kinds = [
        r"https://(?:[a-z0-9]+\.)?(?:tenor|giphy)\.com/[!-~]+",
        r"<@[!&]?[0-9]+>",
        r"\[[^\]]*\]\(<?https://matrix\.to/#/(?:@|%40)[^\s)]+\)",
        r"@[a-z0-9._=/+-]+:[a-z0-9-]+(?:\.[a-z0-9-]+)+",
        r"@[a-z0-9_]+",
        r"<a?:[a-z0-9_~]+:[0-9]+>",
        r":[a-z0-9_+-]+:",
        r"(?:[:;=]-?[dp]+|<3+|\+1)(?-u:\b)",
    ];
    Regex::new(&kinds.join("|")).expect("the pattern is valid")
});

/// Three k's are the Catechism in German and Polish, so Brazilian laughter needs four.
static LAUGHTER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("^(?:a?(?:h+[aei]+){2,}h*|(?:j+[aei]+){2,}j*|k{4,}|(?:rs){2,}|(?:wk){2,}w?)$")
        .expect("the pattern is valid")
});

/// The format of a list is explained at the head of the English one.
fn list(language: Language) -> &'static str {
    match language {
        Language::En => include_str!("small_talk/en.txt"),
        Language::Es => include_str!("small_talk/es.txt"),
        Language::Pt => include_str!("small_talk/pt.txt"),
        Language::Fr => include_str!("small_talk/fr.txt"),
        Language::It => include_str!("small_talk/it.txt"),
        Language::De => include_str!("small_talk/de.txt"),
        Language::Pl => include_str!("small_talk/pl.txt"),
        Language::Id => include_str!("small_talk/id.txt"),
        Language::Vi => include_str!("small_talk/vi.txt"),
    }
}

/// Whether the whole message is small talk, in any mix of languages. A blank one is not.
pub fn is_small_talk(text: &str) -> bool {
    if text.len() > LONGEST || text.trim().is_empty() || text.contains(QUESTION_MARKS) {
        return false;
    }
    let text = fold(text);
    if QUESTION_EMOJI.iter().any(|name| text.contains(name)) {
        return false;
    }
    let words = words(&NOT_WORDS.replace_all(&text, " "));
    words.is_empty() || words.len() <= MOST_WORDS && VOCABULARY.covers(&words)
}

/// Whether it is a bare yes, which asks for something only after an offer.
pub fn is_assent(text: &str) -> bool {
    if text.len() > LONGEST || text.contains(QUESTION_MARKS) {
        return false;
    }
    let is_in = |list: &str, word: &String| list.split(' ').any(|listed| listed == word);
    words(&fold(text)).split_first().is_some_and(|(first, rest)| {
        is_in(ASSENT, first) && rest.iter().all(|word| is_in(PLEASE, word))
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// It is small talk by itself.
    Alone,
    /// It is small talk only beside something that is.
    Beside,
    /// It comes before a saint's name.
    Title,
    /// It comes after a saint's name.
    Plea,
}

struct Phrase {
    role: Role,
    words: Vec<String>,
}

#[derive(Default)]
struct Vocabulary {
    /// By first word, with no letter doubled.
    phrases: HashMap<String, Vec<Phrase>>,
    never_in_name: HashSet<String>,
}

impl Vocabulary {
    fn new(lists: impl Iterator<Item = &'static str>) -> Self {
        let mut vocabulary = Self::default();
        for (label, line) in lists.flat_map(str::lines).filter_map(|line| line.split_once(':')) {
            match label {
                "alone" => vocabulary.add(Role::Alone, line),
                "beside" => vocabulary.add(Role::Beside, line),
                "title" => vocabulary.add(Role::Title, line),
                "plea" => vocabulary.add(Role::Plea, line),
                "no-name" => vocabulary.never_in_name.extend(words(&fold(line))),
                _ => {}
            }
        }
        vocabulary
    }

    fn add(&mut self, role: Role, line: &str) {
        for words in fold(line).split(',').map(words) {
            if let Some(first) = words.first() {
                self.phrases.entry(undoubled(first)).or_default().push(Phrase { role, words });
            }
        }
    }

    /// Whether the words are a row of phrases, of which one or more can stand alone.
    fn covers(&self, words: &[String]) -> bool {
        // For each place that a row of phrases reaches: whether one such row can stand alone.
        let mut reached = vec![None; words.len() + 1];
        reached[0] = Some(false);
        for start in 0..words.len() {
            let Some(stands_alone) = reached[start] else { continue };
            let mut reach = |length: usize, stands_alone: bool| {
                reached[start + length] = reached[start + length].max(Some(stands_alone));
            };
            if LAUGHTER.is_match(&words[start]) {
                reach(1, true);
            }
            for phrase in self.opening(&words[start..]) {
                let length = phrase.words.len();
                match phrase.role {
                    Role::Alone | Role::Plea => reach(length, true),
                    Role::Beside => reach(length, stands_alone),
                    Role::Title => {
                        if let Some(rest) = self.name_and_plea(&words[start + length..]) {
                            reach(length + rest, true);
                        }
                    }
                }
            }
        }
        reached[words.len()] == Some(true)
    }

    /// The phrases that the words begin with.
    fn opening<'a>(&'a self, words: &'a [String]) -> impl Iterator<Item = &'a Phrase> {
        let candidates = words.first().and_then(|first| self.phrases.get(&undoubled(first)));
        candidates.into_iter().flatten().filter(move |phrase| {
            let mut pairs = phrase.words.iter().zip(words);
            phrase.words.len() <= words.len()
                && pairs.all(|(listed, typed)| is_drawn_out(listed, typed))
        })
    }

    /// How many words "Joseph, pray for us" takes, if the words begin like that.
    fn name_and_plea(&self, words: &[String]) -> Option<usize> {
        let name = words.iter().take_while(|word| !self.never_in_name.contains(*word));
        (0..=name.take(MOST_WORDS_IN_NAME).count()).find_map(|length| {
            let pleas = self.opening(&words[length..]).filter(|phrase| phrase.role == Role::Plea);
            pleas.map(|plea| length + plea.words.len()).max()
        })
    }
}

fn words(folded: &str) -> Vec<String> {
    let words = folded.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

fn undoubled(word: &str) -> String {
    let mut letters: Vec<_> = word.chars().collect();
    letters.dedup();
    letters.into_iter().collect()
}

/// Letters may be repeated, as in "amennn", but not left out: "God" is not "good".
fn is_drawn_out(listed: &str, typed: &str) -> bool {
    let mut wanted = listed.chars().peekable();
    let mut previous = None;
    let fits = |letter| {
        let is_repeat = previous.replace(letter) == Some(letter);
        wanted.next_if_eq(&letter).is_some() || is_repeat
    };
    typed.chars().all(fits) && wanted.next().is_none()
}

#[cfg(test)]
mod tests;
