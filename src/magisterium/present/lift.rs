//! Finds the JSON that a text holds.

use std::sync::LazyLock;

use regex::Regex;
use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};

use super::text::pattern;
use crate::a2a::count_json_values;

/// In all the texts of one outcome.
const MAX_VALUES: usize = 30_000;
/// Each costs a parse, and nested brackets would be parsed over and over.
const MAX_FALSE_STARTS: usize = 200;

/// A record anywhere, or any list or empty record at the start of a line.
static JSON_START: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"(?m)(?:```\w*\s*)?(?:((?:\[\s*){0,3}\{\s*"(?:[^"\\\n]|\\.)*"\s*:)|^([\[{]|null$))"#)
});

#[derive(Default)]
pub struct JsonLifter {
    values_lifted: usize,
    /// Some JSON was too large to parse, and is in neither the prose nor the values.
    pub has_cut: bool,
}

impl JsonLifter {
    /// Splits text into its prose and the JSON that it holds.
    pub fn lift(&mut self, text: &str) -> (String, Vec<Value>) {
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
            let mut stream = Deserializer::from_str(rest).into_iter::<IgnoredAny>();
            let is_json = matches!(stream.next(), Some(Ok(_)));
            let (json, after) = rest.split_at(stream.byte_offset());
            let ends_a_line = after.is_empty() || after.starts_with(['\n', '\r']);

            let mut after = match is_json {
                true if is_record || ends_a_line => {
                    values.extend(self.parse(json));
                    after
                }
                // JSON that was cut short can be neither read nor shown.
                false if is_record => rest.find("\n\n").map_or("", |end| &rest[end..]),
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

    fn parse(&mut self, json: &str) -> Option<Value> {
        let total = self.values_lifted + count_json_values(json.as_bytes());
        let parsed = (total <= MAX_VALUES).then(|| serde_json::from_str(json).ok()).flatten();
        match parsed {
            Some(_) => self.values_lifted = total,
            None => self.has_cut = true,
        }
        parsed
    }
}
