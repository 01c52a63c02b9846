//! A question, and the words in which it goes upstream.

use std::fmt::Write;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::document::Document;
use crate::text::{length, shorten};

/// This much context has been seen to cause no slowdown.
const RECAP_LENGTH: usize = 3600;
const RECALLED_QUESTION: usize = 500;
const RECALLED_ANSWER: usize = 900;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub text: String,
    /// What it is about, in English, if it was asked of something that the bot showed.
    pub topic: Option<String>,
    pub most_words: Option<u32>,
}

/// What is remembered of an exchange, for the follow-ups to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Turn {
    pub question: String,
    pub answer: String,
}

impl Question {
    pub const MAX_LENGTH: usize = 6000;

    /// Equal for two questions that differ only in case, spacing and end punctuation.
    pub fn identity(&self) -> String {
        let text = self.text.nfc().collect::<String>().to_lowercase();
        let text = text.trim_start_matches(['¿', '¡', ' ']);
        let text = text.trim_end_matches(|c: char| c.is_whitespace() || "?!.…？！。".contains(c));
        self.worded(&text.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    /// The question with the latest turns that fit, since a `contextId` may carry no memory.
    pub fn with_recap(&self, turns: &[Turn]) -> String {
        let mut room = RECAP_LENGTH;
        let fits = |turn: &&Turn| {
            let left = room.checked_sub(length(&turn.question) + length(&turn.answer));
            left.inspect(|left| room = *left).is_some()
        };
        let recalled = turns.iter().rev().take_while(fits).count();
        let mut text = String::new();
        if recalled > 0 {
            text.push_str("Earlier in this conversation:\n\n");
            for Turn { question, answer } in &turns[turns.len() - recalled..] {
                let _ = write!(text, "Question: {question}\nAnswer: {answer}\n\n");
            }
            text.push_str("Answer only this follow-up, in the language that it is written in:\n\n");
        }
        text + self.worded(&self.text).as_str()
    }

    pub fn turn(&self, answer: &Document) -> Turn {
        let topic = self.topic.iter().map(|topic| format!("(About {topic}.) "));
        Turn {
            question: topic.chain([shorten(&self.text, RECALLED_QUESTION)]).collect(),
            answer: shorten(&answer.plain_text(), RECALLED_ANSWER),
        }
    }

    fn worded(&self, text: &str) -> String {
        let topic = self.topic.as_ref().map(|topic| format!("The question is about {topic}. "));
        let limit = self.most_words.map(|words| format!("Use at most {words} words. "));
        let notes: String = topic.into_iter().chain(limit).collect();
        if notes.is_empty() {
            return text.to_owned();
        }
        format!("{text}\n\n({notes}Answer in the question's language.)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn question(text: &str) -> Question {
        Question { text: text.into(), topic: None, most_words: None }
    }

    #[test]
    fn only_spelling_apart_is_the_same_question() {
        let identity = |text| question(text).identity();
        assert_eq!(identity("Is it a sin?"), identity("  is it  a SIN ?! "));
        assert_eq!(identity("¿Qué es la fe?"), identity("que\u{301} es la fe"));
        assert_ne!(identity("Is it a sin?"), identity("Is it not a sin?"));
    }

    #[test]
    fn a_recap_keeps_the_latest_turns_and_stays_bounded() {
        let turn =
            |n| Turn { question: format!("question {n}"), answer: "a".repeat(RECALLED_ANSWER) };
        let text = question("And then?").with_recap(&(1..=8).map(turn).collect::<Vec<_>>());
        assert!(
            text.contains("question 8")
                && text.contains("question 6")
                && !text.contains("question 5")
        );
        assert!(text.ends_with("And then?") && text.len() < RECAP_LENGTH + 200);
    }
}
