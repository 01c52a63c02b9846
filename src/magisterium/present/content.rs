//! An outcome made safe to work on: prose apart from data, and data of a bounded size.

use serde_json::Value;

use super::json::{self, key_has, key_words};
use super::text::phrase;
use super::tidy::Tidier;
use crate::magisterium::{File, Outcome};

const MAX_FILES: usize = 25;

const NOTICE_WORDS: &[&str] = &[
    "copyright",
    "copyrights",
    "license",
    "licence",
    "attribution",
    "credit",
    "notice",
    "disclaimer",
];

#[derive(Default)]
pub struct OutcomeContent {
    /// Markdown, with any JSON that it held moved to `data`.
    pub text: String,
    /// No field in it is null, blank or empty. Lists keep their nulls, as position may matter.
    pub data: Vec<Value>,
    /// Copyright notices and the like, moved out of `data`.
    pub notices: Vec<String>,
    pub files: Vec<File>,
    /// Something was left out for its size, which the reader must be told.
    pub is_cut: bool,
}

impl OutcomeContent {
    pub fn read(outcome: &Outcome) -> Self {
        let mut tidier = Tidier::default();
        let (text, lifted) = tidier.lifter.lift(&outcome.text);
        let parts = outcome.data.iter().chain(&lifted);
        let mut data: Vec<_> = parts.filter_map(|part| tidier.tidy(part, 0)).collect();
        data.dedup();

        let notices = json::take(&mut data, &|key, _| key_has(key, NOTICE_WORDS));
        let notices = json::walk(&notices, true).into_iter();
        Self {
            text,
            data,
            notices: notices.filter_map(|(_, notice)| json::scalar(notice)).collect(),
            files: outcome.files.iter().take(MAX_FILES).cloned().collect(),
            is_cut: tidier.has_cut() || outcome.files.len() > MAX_FILES,
        }
    }

    /// Whether the data says outright that there is no such thing.
    pub fn reports_no_match(&self) -> bool {
        let records = self.data.iter().filter_map(Value::as_object);
        records.flatten().any(|(key, value)| {
            let words = || phrase(value.as_str().unwrap_or_default());
            match key_words(key).as_str() {
                "found" | "matched" => *value == false,
                "not found" => *value == true,
                "status" | "result" | "error" => matches!(&*words(), "not found" | "no match"),
                _ => false,
            }
        })
    }
}
