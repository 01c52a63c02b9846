//! The everyday ways to ask for a command, in each language: "what can you do?", "lecturas de hoy".

use std::sync::LazyLock;

use crate::calendar::fold;
use crate::chat::Invocation;

/// The format is explained at the head of the list.
static LANGUAGES: LazyLock<Vec<Wordings>> =
    LazyLock::new(|| include_str!("wordings.txt").split("\n\n").map(Wordings::new).collect());

/// One language's wordings, each with its label.
struct Wordings(Vec<(&'static str, String)>);

/// `None` unless every word is accounted for, in one language.
pub fn command_in(text: &str) -> Option<Invocation> {
    let text = spaced(text);
    LANGUAGES.iter().find_map(|language| language.read(&text))
}

impl Wordings {
    fn new(list: &'static str) -> Self {
        let lines = list.lines().filter(|line| !line.starts_with('#'));
        let mut wordings = Vec::new();
        for (label, line) in lines.filter_map(|line| line.split_once(':')) {
            wordings.extend(line.split(',').map(|wording| (label, spaced(wording))));
        }
        // The longest wording that fits is the one that is meant.
        wordings.sort_by_key(|(_, wording)| std::cmp::Reverse(wording.len()));
        Self(wordings)
    }

    fn read(&self, mut text: &str) -> Option<Invocation> {
        let mut subject = None;
        let mut day = None;
        let mut is_asked = false;
        while !text.is_empty() {
            let (label, wording) = self.0.iter().find(|(_, wording)| text.starts_with(wording))?;
            text = &text[wording.len()..];
            let is_second = match *label {
                "beside" => false,
                "asks" => {
                    is_asked = true;
                    false
                }
                "today" | "tomorrow" | "Sunday" => day.replace(*label).is_some(),
                _ => subject.replace(*label).is_some(),
            };
            if is_second {
                return None;
            }
        }
        let name = match (subject, day) {
            (Some("help"), None) => "help",
            (Some("readings"), None) if !is_asked => "readings",
            (Some("readings" | "gospel"), Some(_)) => "readings",
            (Some("saint"), Some(_)) => "saints",
            (Some("feast"), Some(_)) | (None, Some("today")) => "today",
            _ => return None,
        };
        let command = Invocation::new(name);
        Some(match day.filter(|day| *day != "today") {
            Some(day) => command.with("date", day),
            None => command,
        })
    }
}

/// The words alone, folded, each with one space after it.
fn spaced(text: &str) -> String {
    let folded = fold(text);
    let words = folded.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).flat_map(|word| [word, " "]).collect()
}

#[test]
fn every_language_has_every_kind_of_wording() {
    let labels = "help readings gospel saint feast today tomorrow Sunday asks beside";
    let listed: Vec<_> = LANGUAGES.iter().filter(|language| !language.0.is_empty()).collect();
    assert_eq!(listed.len(), crate::language::Language::ALL.len());
    for Wordings(wordings) in listed {
        let mut used: Vec<_> = wordings.iter().map(|(label, _)| *label).collect();
        used.sort_unstable();
        used.dedup();
        assert!(labels.split(' ').all(|label| used.contains(&label)) && used.len() == 10);
        assert!(wordings.iter().all(|(_, wording)| !wording.is_empty()), "{wordings:?}");
    }
}
