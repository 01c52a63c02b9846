//! An outcome's prose and data, and which of them the reader gets first.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::html;
use super::json::{self, is_among, key_has, key_words};
use super::layout::DataLayout;
use super::text::{has_text, markdown, markdown_within, pattern, phrase};
use crate::a2a::count_json_values;
use crate::chat::Reply;
use crate::document::{Block, Document, Link, MarkupBudget, Span};
use crate::language::Language;
use crate::magisterium::{File, Outcome};
use crate::text::shorten;

const MAX_FILES: usize = 25;
const MAX_NOTICES: usize = 5;
const MAX_NOTICE_LENGTH: usize = 2000;
/// JSON with more values stays text, since parsed it would be a hundred times as large.
const MAX_VALUES_IN_TEXT: usize = 30_000;
/// Each costs a parse of the rest of the text.
const MAX_JSON_STARTS: usize = 8;

const NOTICE_WORDS: &[&str] = &["copyright", "copyrights", "license", "licence", "attribution"];
/// Keys that may only repeat the request, and so do not show that anything was found.
const ECHO_KEYS: &str = "query|count|total|limit|offset|page|date|day|month|year|language|locale|calendar|status|message";

static JSON_START: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)^(?:```(?:json)?\s*)?(\{|\[\s*[{\]])"));
static NOT_FOUND: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"\b(?:not (?:be )?found|(?:not|n t|unable to) find|no such|no match(?:es|ing)?|no results?",
        r"|no document|no (?:\w+ ){1,3}found|does not exist|no information",
        r"|no(?:thing| \w+) matched|nothing (?:was )?found)\b",
    ))
});

pub struct OutcomeContent {
    /// Markdown.
    pub text: String,
    pub data: Vec<Value>,
    pub files: Vec<File>,
}

impl OutcomeContent {
    pub fn read(outcome: &Outcome) -> Self {
        let mut content = Self {
            text: String::new(),
            data: outcome.data.clone(),
            files: outcome.files.iter().take(MAX_FILES).cloned().collect(),
        };
        content.set_text(&outcome.text);
        content
    }

    pub fn set_text(&mut self, text: &str) {
        let (prose, json) = split_json(text);
        self.text = html::to_markdown(prose).into_owned();
        self.data.extend(json);
        self.data.dedup();
    }

    /// Whether the data says outright that there is no such thing.
    pub fn reports_no_match(&self) -> bool {
        let records = self.data.iter().filter_map(Value::as_object);
        let mut fields = records.flat_map(|record| record.iter().map(move |field| (record, field)));
        // The status of someone who is described is a fact about them.
        let describes = |record: &json::Record| {
            let mut facts = record.iter().filter(|(key, value)| is_fact(key, value));
            json::name(record).is_some() && facts.nth(1).is_some()
        };
        fields.any(|(record, (key, value))| match key_words(key).as_str() {
            "found" | "matched" => *value == false,
            "status" | "result" | "error" => {
                value.as_str().is_some_and(says_not_found) && !describes(record)
            }
            _ => false,
        })
    }

    /// Whether the data, if any came, does no more than repeat the request.
    fn has_no_facts(&self) -> bool {
        let fields = json::walk(&self.data, true);
        self.reports_no_match() || !fields.into_iter().any(|(key, value)| is_fact(key, value))
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty() && self.files.is_empty() && self.has_no_facts()
    }

    /// The prose with the data as its details, or else the data. It has no blocks if neither came.
    pub fn show(&self, language: Language) -> Reply {
        let budget = MarkupBudget::default();
        let prose = markdown_within(&self.text, &budget);
        self.show_with(prose, &mut DataLayout::new(&[], &budget, language))
    }

    /// Like [`Self::show`], for a caller that has made the prose into blocks.
    pub fn show_with(&self, prose: Vec<Block>, layout: &mut DataLayout) -> Reply {
        let mut reply = Reply::default();
        if has_text(&prose) {
            reply.document.blocks = prose;
            reply.document.blocks.extend(self.notices().into_iter().map(Block::note));
            reply.details = self.details(layout);
        } else if self.has_no_facts() {
            reply.details = self.details(layout);
        } else {
            reply.document.blocks = layout.for_reading(&self.data);
        }
        let files = self.files.iter().filter_map(|file| link_to(file, layout.language));
        reply.document.blocks.extend(files);
        reply
    }

    /// All of the data, unless it is only ids and the like.
    pub fn details(&self, layout: &mut DataLayout) -> Document {
        let tells = |(key, value): (&str, &Value)| {
            (value.is_boolean() || json::scalar(value).is_some()) && !json::is_bookkeeping(key)
        };
        match json::walk(&self.data, true).into_iter().any(tells) {
            true => layout.whole(&self.data).into(),
            false => Document::default(),
        }
    }

    /// Like [`Self::show`], but `None` if there is no prose.
    pub fn show_prose(&self, language: Language) -> Option<Reply> {
        has_text(&markdown(&self.text)).then(|| self.show(language))
    }

    /// The copyright notices that only the data has. They must stay beside the text.
    pub fn notices(&self) -> Vec<String> {
        let fields = json::walk(&self.data, true).into_iter();
        let notices = fields.filter(|(key, value)| value.is_string() && key_has(key, NOTICE_WORDS));
        let notices = notices.filter_map(|(_, notice)| json::scalar(notice)).take(MAX_NOTICES);
        let mut notices: Vec<_> =
            notices.map(|notice| shorten(&html::to_plain(&notice), MAX_NOTICE_LENGTH)).collect();
        notices.retain(|notice| !self.text.contains(notice));
        notices.dedup();
        notices
    }
}

fn is_fact(key: &str, value: &Value) -> bool {
    json::scalar(value).is_some()
        && !json::is_bookkeeping(key)
        && !is_among(&key_words(key), ECHO_KEYS)
}

/// Whether a look-up's reply is empty, or says that there is no such thing.
pub fn finds_nothing(outcome: &Outcome) -> bool {
    let content = OutcomeContent::read(outcome);
    let is_empty_handed = content.text.is_empty() || says_not_found(&content.text);
    content.reports_no_match() || is_empty_handed && content.has_no_facts()
}

/// Only a short sentence counts, since a passage may hold any words.
pub fn says_not_found(text: &str) -> bool {
    json::is_short(text) && NOT_FOUND.is_match(&phrase(text))
}

/// Parts a text from the JSON that it is, or that it ends in.
pub fn split_json(text: &str) -> (&str, Option<Value>) {
    let parse = |start: regex::Captures| {
        let json = text[start.get(1)?.start()..].trim_end().trim_end_matches("```");
        let is_small = count_json_values(json.as_bytes()) <= MAX_VALUES_IN_TEXT;
        let value = is_small.then(|| serde_json::from_str(json).ok())??;
        Some((text[..start.get(0)?.start()].trim(), Some(value)))
    };
    let mut starts = JSON_START.captures_iter(text).take(MAX_JSON_STARTS);
    starts.find_map(parse).unwrap_or((text.trim(), None))
}

fn link_to(file: &File, language: Language) -> Option<Block> {
    let link = Link::parse(&file.uri)?;
    let name = file.name.as_deref().map(|name| shorten(name, 80)).filter(|name| !name.is_empty());
    let name = name.unwrap_or_else(|| language.text("result-file"));
    Some(Block::Paragraph(vec![Span::plain(name).linked(Some(link))]))
}
