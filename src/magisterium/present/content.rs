//! An outcome made safe to work on: prose apart from data, and data of a bounded size.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Deserializer, Value};

use super::json::{self, key_has, key_words};
use super::text::{pattern, phrase};
use crate::magisterium::{File, Outcome};

const MAX_DEPTH: usize = 12;
/// Several times what a century of twenty yearly figures needs.
const MAX_VALUES: usize = 30_000;
const MAX_FILES: usize = 25;
/// Each costs a parse, and nested brackets would be parsed over and over.
const MAX_FALSE_STARTS: usize = 200;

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

/// A record anywhere, or any list or empty record at the start of a line.
static JSON_START: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"(?m)(?:```\w*\s*)?(?:((?:\[\s*){0,3}\{\s*"(?:[^"\\\n]|\\.)*"\s*:)|^([\[{]|null$))"#)
});

#[derive(Default)]
pub struct OutcomeContent {
    /// Markdown, with any JSON that it held moved to `data`.
    pub text: String,
    /// No field in it is null, blank or empty. Lists keep their nulls, as position may matter.
    pub data: Vec<Value>,
    /// Copyright notices and the like, moved out of `data`.
    pub notices: Vec<String>,
    pub files: Vec<File>,
}

impl OutcomeContent {
    pub fn read(outcome: &Outcome) -> Self {
        let (text, lifted) = lift_json(&outcome.text);
        let mut budget = MAX_VALUES;
        let parts = outcome.data.iter().chain(&lifted);
        let mut data: Vec<_> = parts.filter_map(|part| tidy(part, 0, &mut budget)).collect();
        data.dedup();

        let notices = json::take(&mut data, &|key, _| key_has(key, NOTICE_WORDS));
        let notices = json::walk(&notices, true).into_iter();
        Self {
            text,
            data,
            notices: notices.filter_map(|(_, notice)| json::scalar(notice)).collect(),
            files: outcome.files.iter().take(MAX_FILES).cloned().collect(),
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

/// Splits text into its prose and the JSON that it holds.
pub fn lift_json(text: &str) -> (String, Vec<Value>) {
    let mut prose = String::new();
    let mut values = Vec::new();
    let mut kept_to = 0;
    let mut next = 0;
    let mut starts = 0;
    while starts - values.len() < MAX_FALSE_STARTS
        && let Some(found) = JSON_START.captures_at(text, next)
    {
        starts += 1;
        let (Some(whole), Some(start)) = (found.get(0), found.get(1).or(found.get(2))) else {
            break;
        };
        let is_record = found.get(1).is_some();
        // A line such as `[1] See…` or `["Title"](…)` only starts like JSON.
        let rest = &text[start.start()..];
        let mut stream = Deserializer::from_str(rest).into_iter::<Value>();
        let value = stream.next().and_then(Result::ok);
        let after = &rest[stream.byte_offset()..];
        let ends_a_line = after.is_empty() || after.starts_with(['\n', '\r']);

        let mut after = match value {
            Some(value) if is_record || ends_a_line => {
                values.push(value);
                after
            }
            // JSON that was cut short can be neither read nor shown.
            None if is_record => rest.find("\n\n").map_or("", |end| &rest[end..]),
            _ => {
                next = start.end();
                continue;
            }
        };
        if whole.start() < start.start() {
            after = after.trim_start().strip_prefix("```").unwrap_or(after);
        }
        prose.push_str(&text[kept_to..whole.start()]);
        next = text.len() - after.len();
        kept_to = next;
    }
    prose.push_str(&text[kept_to..]);
    (prose.trim().to_owned(), values)
}

fn tidy(value: &Value, depth: usize, budget: &mut usize) -> Option<Value> {
    if depth > MAX_DEPTH {
        return None;
    }
    *budget = budget.checked_sub(1)?;
    match value {
        Value::Null => None,
        Value::String(text) => {
            let (prose, mut lifted) = lift_json(text);
            let prose = (!prose.is_empty()).then_some(Value::String(prose));
            if lifted.is_empty() {
                return prose;
            }
            lifted.splice(..0, prose);
            match &lifted[..] {
                [only] => tidy(only, depth + 1, budget),
                _ => tidy(&lifted.into(), depth + 1, budget),
            }
        }
        Value::Array(items) => {
            let items = items.iter().take(*budget);
            let items: Vec<_> = items.map(|item| tidy(item, depth + 1, budget)).collect();
            items.iter().any(Option::is_some).then(|| items.into())
        }
        Value::Object(record) => {
            let record: json::Record = (record.iter())
                .filter_map(|(key, field)| Some((key.clone(), tidy(field, depth + 1, budget)?)))
                .collect();
            (!record.is_empty()).then(|| record.into())
        }
        Value::Bool(_) | Value::Number(_) => Some(value.clone()),
    }
}
