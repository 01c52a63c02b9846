//! A question, and the words in which it goes upstream.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::recap::{Turn, recall};
use crate::document::Document;
use crate::text::shorten;

const RECALLED_QUESTION: usize = 500;
const BEFORE_RECAP: &str = "Answer only the follow-up above, in the language that it is written in. \
                            Earlier in this conversation:";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Question {
    pub text: String,
    /// What it is about, in English, if it was asked of something that the bot showed.
    pub topic: Option<String>,
    /// The community's date and celebration, in English, if the answer depends on them.
    #[serde(default)]
    pub today: Option<String>,
    pub most_words: Option<u32>,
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

    /// The question comes first, so that it is not lost if only the start of the text is searched.
    pub fn with_recap(&self, turns: &[Turn]) -> String {
        let question = self.worded(&self.text);
        if turns.is_empty() {
            return question;
        }
        let recap: String = recall(turns).iter().map(Turn::written).collect();
        format!("{question}\n\n{BEFORE_RECAP}{recap}")
    }

    pub fn turn(&self, answer: &Document) -> Turn {
        let topic = self.topic.iter().map(|topic| format!("(About {topic}.) "));
        let question = topic.chain([shorten(&self.text, RECALLED_QUESTION)]).collect();
        Turn::new(question, answer.plain_text())
    }

    fn worded(&self, text: &str) -> String {
        let topic = self.topic.as_ref().map(|topic| format!("The question is about {topic}. "));
        let limit = self.most_words.map(|words| format!("Use at most {words} words. "));
        let today = self.today.as_ref().map(|today| format!("For the asker, today is {today}. "));
        let notes: String = topic.into_iter().chain(today).chain(limit).collect();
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
        Question { text: text.into(), topic: None, today: None, most_words: None }
    }

    #[test]
    fn only_spelling_apart_is_the_same_question() {
        let identity = |text| question(text).identity();
        assert_eq!(identity("Is it a sin?"), identity("  is it  a SIN ?! "));
        assert_eq!(identity("¿Qué es la fe?"), identity("que\u{301} es la fe"));
        assert_ne!(identity("Is it a sin?"), identity("Is it not a sin?"));
    }
}
