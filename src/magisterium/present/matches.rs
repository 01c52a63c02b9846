//! The several people or dioceses that a name may fit.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::compose::numbered;
use super::content::OutcomeContent;
use super::json::{self, Record, is_plumbing, key_has};
use super::source::{DocumentSource, short_texts};
use super::text::{lines, markdown, pattern, plain};
use crate::chat::{Choice, Invocation, Menu, Reply};
use crate::document::{Block, Span};
use crate::language::Language;
use crate::magisterium::Profile;
use crate::msg;
use crate::text::shorten;

const LIST_WORDS: &[&str] =
    &["matches", "candidates", "suggestions", "alternatives", "options", "results"];

static ASKS_WHICH: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?i)\b(?:match(?:es|ing|ed)?|ambiguous|candidates|you mean|which one|more than one|",
        r"found (?:[0-9]+|several|multiple)|(?:several|multiple) \w+ (?:were )?found)\b"
    ))
});

pub struct Match {
    name: String,
    /// What tells it from its namesakes.
    details: Vec<String>,
    id: Option<String>,
    source_code: Option<String>,
}

/// The record that the result is about, if it is about one.
pub fn subject(content: &OutcomeContent) -> Option<&Record> {
    let is_described = |record: &Record| {
        let about = |key: &&String| !is_plumbing(key) && !key_has(key, LIST_WORDS);
        record.keys().filter(about).count() > 1
    };
    json::lone_records(&content.data)
        .find(|record| json::name(record).is_some() && is_described(record))
}

/// Empty unless upstream offers a choice.
pub fn find(content: &OutcomeContent) -> Vec<Match> {
    // A profile has lists of its own, such as a bishop's lineage, so the key matters unless the
    // list is all that there is.
    let has_subject = subject(content).is_some();
    let fields = json::lone_records(&content.data).flatten();
    let is_bare = fields.filter(|(key, _)| !is_plumbing(key)).count() <= 2;
    let is_choice = |(key, entries): &(&str, &Vec<Value>)| {
        let of_records = entries.iter().all(Value::is_object);
        let is_single_result = entries.len() == 1 && of_records && !content.reports_no_match();
        !is_single_result && (key_has(key, LIST_WORDS) || (of_records && is_bare && !has_subject))
    };
    let mut found: Vec<_> = match json::lists(&content.data).find(is_choice) {
        Some((_, entries)) => entries.iter().filter_map(Match::from_value).collect(),
        None if has_subject => Vec::new(),
        None => in_text(&content.text),
    };
    found.truncate(Menu::MAX_CHOICES);
    found
}

/// Takes the other matches out of a result that has settled on one.
pub fn remove(content: &mut OutcomeContent) {
    json::take(&mut content.data, &|key, value| {
        let is_wrapper =
            value.as_array().is_none_or(|entries| entries.len() == 1 && entries[0].is_object());
        !is_wrapper && key_has(key, LIST_WORDS)
    });
}

fn in_text(text: &str) -> Vec<Match> {
    let blocks = markdown(text);
    let list = blocks.iter().enumerate().take(3).find_map(|(at, block)| match block {
        Block::List { items, .. } => Some((at, items)),
        _ => None,
    });
    let Some((at, items)) = list else {
        return Vec::new();
    };
    let mut lead = lines(&blocks[..at]).into_iter().map(|line| plain(&line));
    if !lead.any(|line| json::is_short(&line) && ASKS_WHICH.is_match(&line)) {
        return Vec::new();
    }
    let entries = items.iter().filter_map(|item| lines(item).into_iter().next());
    entries.filter_map(|line| Match::from_line(&line)).collect()
}

pub fn offer(
    matches: &[Match],
    asked: &str,
    runs: impl Fn(&Match) -> Invocation,
    language: Language,
) -> Reply {
    let title = language.say(&msg!("card-several", name = shorten(asked, 100)));
    let list = numbered(matches.iter().map(Match::describe));
    Reply {
        menu: Some(Menu {
            prompt: language.text("card-pick"),
            choices: choices(matches, runs),
            listed: true,
        }),
        ..vec![Block::heading(3, title), list].into()
    }
}

pub fn choices(matches: &[Match], runs: impl Fn(&Match) -> Invocation) -> Vec<Choice> {
    let choice = |candidate: &Match| Choice {
        label: shorten(&plain(&candidate.describe()), 100),
        runs: runs(candidate),
    };
    matches.iter().map(choice).collect()
}

impl Match {
    /// What to ask for to get just this one. Its name may be as ambiguous as the first.
    pub fn key(&self, kind: Profile) -> &str {
        let key = match kind {
            Profile::Diocese => &self.source_code,
            _ => &self.id,
        };
        key.as_ref().unwrap_or(&self.name)
    }

    fn from_value(value: &Value) -> Option<Self> {
        let Value::Object(record) = value else {
            return Self::from_line(&[Span::plain(value.as_str()?)]);
        };
        let name = json::name(record).or_else(|| short_texts(record).next())?;
        let name = shorten(&name, 100);
        let source_code = json::text_field(record, &["source code", "code"]);
        let details =
            short_texts(record).filter(|text| *text != name && Some(text) != source_code.as_ref());
        Some(Self {
            details: details.take(2).collect(),
            id: DocumentSource::from_value(value).id,
            name,
            source_code,
        })
    }

    fn from_line(line: &[Span]) -> Option<Self> {
        let DocumentSource { id, title, .. } = DocumentSource::from_line(line);
        let title = title?;
        let ends = [" (", " — ", " – ", " - ", ": "].map(|mark| title.find(mark));
        let (name, rest) = title.split_at(ends.into_iter().flatten().min().unwrap_or(title.len()));
        let rest = rest.replace(['(', ')'], "");
        let rest = rest.trim_matches([' ', '—', '–', '-', ':']);
        Some(Self {
            name: name.to_owned(),
            details: Vec::from_iter((!rest.is_empty()).then(|| rest.to_owned())),
            id,
            source_code: None,
        })
    }

    fn describe(&self) -> Vec<Span> {
        let details = self.details.iter().map(|detail| Span::plain(format!(" · {detail}")));
        [Span::bold(&self.name)].into_iter().chain(details).collect()
    }
}
