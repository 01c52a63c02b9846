//! Reads JSON whose keys can only be guessed.

use serde_json::{Map, Value};

use super::text::phrase;
use crate::text::shorten;

pub type Record = Map<String, Value>;

const NAME_KEYS: &[&str] =
    &["name", "display name", "full name", "papal name", "diocese name", "title", "label", "type"];

/// A key is read again for each value under it, and its label shows less than this.
const MAX_KEY_LENGTH: usize = 100;

/// Keys that mean something only to a program.
const BOOKKEEPING: &str =
    "id|ids|uuid|slug|found|matched|ambiguous|success|ok|score|created at|updated at";

/// `feastDay`, `feast_day` and `Feast day` all give `feast day`.
pub fn key_words(key: &str) -> String {
    let mut spaced = String::new();
    for c in key.chars().take(MAX_KEY_LENGTH) {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    phrase(&spaced)
}

pub fn key_has(key: &str, words: &[&str]) -> bool {
    key_words(key).split(' ').any(|word| words.contains(&word))
}

pub fn is_bookkeeping(key: &str) -> bool {
    let words = key_words(key);
    words.ends_with(" id") || words.ends_with(" ids") || is_among(&words, BOOKKEEPING)
}

/// `list` has a `|` between its entries.
pub fn is_among(words: &str, list: &str) -> bool {
    list.split('|').any(|entry| entry == words)
}

/// A key as a person would write it.
pub fn label(key: &str) -> String {
    let is_written_out = key.contains([' ', '%']) || !key.is_ascii();
    let text = match is_written_out {
        true => key.replace(['{', '}', '"'], ""),
        false => key_words(key),
    };
    let text = shorten(&text, 80);
    let mut letters = text.chars();
    let initial = letters.next().into_iter().flat_map(char::to_uppercase);
    initial.chain(letters).collect()
}

/// The fields that go by one of `names`, in the order of `names`.
pub fn fields<'a>(record: &'a Record, names: &[&str]) -> Vec<(&'a String, &'a Value)> {
    let rank = |key: &str| {
        let words = key_words(key);
        names.iter().position(|name| *name == words)
    };
    let mut found: Vec<_> = record.iter().filter(|(key, _)| rank(key).is_some()).collect();
    found.sort_by_cached_key(|(key, _)| rank(key));
    found
}

pub fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.trim().to_owned()).filter(|text| !text.is_empty()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

pub fn text_field(record: &Record, names: &[&str]) -> Option<String> {
    (fields(record, names).into_iter()).find_map(|(_, value)| scalar(value))
}

/// The field that is the record's heading.
pub fn name_field(record: &Record) -> Option<(&String, &Value)> {
    fields(record, NAME_KEYS).into_iter().find(|(_, value)| value.is_string() && !is_empty(value))
}

/// A record's type heads it well enough, but names nobody.
pub fn name(record: &Record) -> Option<String> {
    scalar(name_field(record).filter(|(key, _)| *key != "type")?.1)
}

/// Whether it holds nothing but nulls and blanks.
pub fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.iter().all(is_empty),
        Value::Object(record) => record.values().all(is_empty),
        Value::Bool(_) | Value::Number(_) => false,
    }
}

pub fn is_short(text: &str) -> bool {
    text.chars().nth(120).is_none() && !text.contains('\n')
}

/// Every value with the key that it came under, the shallowest first.
pub fn walk(parts: &[Value], into_lists: bool) -> Vec<(&str, &Value)> {
    let mut found: Vec<_> = parts.iter().map(|part| ("", part)).collect();
    let mut next = 0;
    while let Some(&(key, value)) = found.get(next) {
        match value {
            Value::Object(record) => found.extend(record.iter().map(|(k, v)| (k.as_str(), v))),
            // A list of one is only a wrapper.
            Value::Array(items) if into_lists || items.len() == 1 => {
                found.extend(items.iter().map(|item| (key, item)));
            }
            _ => {}
        }
        next += 1;
    }
    found
}

/// The records that are not one of several, the shallowest first.
pub fn lone_records(parts: &[Value]) -> impl Iterator<Item = &Record> {
    (walk(parts, false).into_iter()).filter_map(|(_, value)| value.as_object())
}

/// The lists that are not within one of several records, the shallowest first.
pub fn lists(parts: &[Value]) -> impl Iterator<Item = (&str, &Vec<Value>)> {
    (walk(parts, false).into_iter()).filter_map(|(key, value)| Some((key, value.as_array()?)))
}

/// Takes out the fields that `wanted` picks, at any depth.
pub fn take(parts: &mut [Value], wanted: &impl Fn(&str, &Value) -> bool) -> Vec<Value> {
    let mut taken = Vec::new();
    for part in parts {
        match part {
            Value::Array(items) => taken.extend(take(items, wanted)),
            Value::Object(record) => record.retain(|key, value| {
                let is_wanted = wanted(key, value);
                match is_wanted {
                    true => taken.push(value.take()),
                    false => taken.extend(take(std::slice::from_mut(value), wanted)),
                }
                !is_wanted
            }),
            _ => {}
        }
    }
    taken
}
