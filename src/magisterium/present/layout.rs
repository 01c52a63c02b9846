//! Lays out data by its shape, with dates and numbers written for people.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use regex::Regex;
use serde_json::Value;

use super::compose::{cut_note, labelled, stacked};
use super::html;
use super::json::{self, Record, is_among, is_bookkeeping, is_short, key_words, label};
use super::text::{address, figure, pattern};
use crate::calendar::write_plain_date;
use crate::document::{Block, Document, Link, MarkupBudget, Span, parse_markdown_within};
use crate::language::Language;
use crate::magisterium::skill::LONGEST_TEXT;

const MAX_DEPTH: u8 = 12;
/// Short strings are always whole, so that a huge text does not push out the facts after it.
const SHORT_STRING_BYTES: usize = 500;
const MAX_COLUMNS: usize = 24;

/// Keys that say nothing about what they hold, so that a label would be noise.
const WRAPPERS: &str = "|data|result|results|items|text|content|body|biography|saints|readings";

/// A number under such a key is no amount, so its digits are not grouped.
const CODE_WORDS: &[&str] =
    &["code", "zip", "zipcode", "postal", "postcode", "phone", "telephone", "fax", "timestamp"];

static MACHINE_WORDS: LazyLock<Regex> = LazyLock::new(|| pattern("^[a-z]+(?:_[a-z]+)+$"));

pub struct DataLayout<'a> {
    pub language: Language,
    /// The numbers of the citations that its strings have pointed at.
    pub cited: BTreeSet<usize>,
    citations: &'a [Option<Link>],
    budget: &'a MarkupBudget,
    shows_bookkeeping: bool,
    bytes_left: usize,
    has_cut: bool,
}

impl<'a> DataLayout<'a> {
    pub fn new(
        citations: &'a [Option<Link>],
        budget: &'a MarkupBudget,
        language: Language,
    ) -> Self {
        Self {
            language,
            cited: BTreeSet::new(),
            citations,
            budget,
            shows_bookkeeping: false,
            bytes_left: LONGEST_TEXT,
            has_cut: false,
        }
    }

    /// Every field, under a heading.
    pub fn whole(&mut self, data: &[Value]) -> Vec<Block> {
        self.shows_bookkeeping = true;
        let mut blocks = self.for_reading(data);
        blocks.insert(0, Block::heading(3, self.language.text("button-details")));
        blocks
    }

    /// Without ids and the like.
    pub fn for_reading(&mut self, data: &[Value]) -> Vec<Block> {
        let mut blocks: Vec<_> = data.iter().flat_map(|part| self.value(part, 0)).collect();
        blocks.extend(self.has_cut.then(|| cut_note(self.language)));
        blocks
    }

    fn value(&mut self, value: &Value, depth: u8) -> Vec<Block> {
        match value {
            _ if depth > MAX_DEPTH => {
                self.has_cut = true;
                Vec::new()
            }
            _ if json::is_empty(value) => Vec::new(),
            _ if is_inline(value) => vec![Block::Paragraph(self.inline(value))],
            Value::Object(record) => self.record(record, depth),
            Value::Array(items) => self.list(items, depth),
            _ => self.markdown(value.as_str().unwrap_or_default()),
        }
    }

    /// Its name as a heading, then its short facts, then whatever is longer.
    fn record(&mut self, record: &Record, depth: u8) -> Vec<Block> {
        let heading = |spans| Block::Heading { level: (2 + depth).min(6), spans };
        let name = json::name_field(record).filter(|(_, name)| is_inline(name));
        let mut blocks = Vec::from_iter(name.map(|(_, name)| heading(self.inline(name))));
        let mut facts = Vec::new();
        let mut sections = Vec::new();
        for (key, value) in record {
            if name.is_some_and(|(name, _)| name == key) || !self.shows(key, value) {
                continue;
            }
            let is_wrapper =
                is_among(&key_words(key), WRAPPERS) || record.len() == 1 && value.is_object();
            if is_inline(value) && !(is_wrapper && value.is_string()) {
                facts.push(labelled(&label(key), self.field(key, value)));
                continue;
            }
            let inner = self.value(value, depth + 1);
            if !is_wrapper && !inner.is_empty() {
                sections.push(Block::heading((3 + depth).min(6), label(key)));
            }
            sections.extend(inner);
        }
        blocks.extend((!facts.is_empty()).then(|| Block::Paragraph(stacked(&facts))));
        blocks.extend(sections);
        blocks
    }

    fn list(&mut self, items: &[Value], depth: u8) -> Vec<Block> {
        let items: Vec<_> = items.iter().filter(|item| !json::is_empty(item)).collect();
        if items.iter().all(|item| is_inline(item)) {
            return vec![Block::bullets(items.into_iter().map(|item| self.inline(item)))];
        }
        match self.table(&items) {
            Some(table) => vec![table],
            None => items.into_iter().flat_map(|item| self.value(item, depth + 1)).collect(),
        }
    }

    /// For flat records that are mostly numbers, such as a yearly series.
    fn table(&mut self, items: &[&Value]) -> Option<Block> {
        let records: Vec<_> = items.iter().map(|item| item.as_object()).collect::<Option<_>>()?;
        let fields = records.iter().copied().flatten();
        let fields: Vec<_> = fields.filter(|(key, value)| self.shows(key, value)).collect();
        let mut columns = Vec::new();
        for &(key, value) in &fields {
            if !is_inline(value) || columns.len() > MAX_COLUMNS {
                return None;
            }
            if !columns.contains(&key) {
                columns.push(key);
            }
        }
        let numbers = fields.iter().filter(|(_, value)| value.is_number()).count();
        let is_sparse = records.len() * columns.len() > 4 * fields.len();
        if records.len() < 3 || 2 * numbers <= fields.len() || is_sparse {
            return None;
        }
        let cells = |record: &Record| {
            let cell = |&key: &&String| record.get(key).map(|value| self.field(key, value));
            columns.iter().map(cell).map(Option::unwrap_or_default).collect()
        };
        let rows = records.into_iter().map(cells).collect();
        let head = columns.iter().map(|key| vec![Span::plain(label(key))]).collect();
        Some(Block::Table { head, rows })
    }

    fn shows(&self, key: &str, value: &Value) -> bool {
        !json::is_empty(value) && (self.shows_bookkeeping || !is_bookkeeping(key))
    }

    fn field(&mut self, key: &str, value: &Value) -> Vec<Span> {
        match value.is_number() && (is_bookkeeping(key) || json::key_has(key, CODE_WORDS)) {
            true => vec![Span::plain(value.to_string())],
            false => self.inline(value),
        }
    }

    fn inline(&mut self, value: &Value) -> Vec<Span> {
        let text = match value {
            Value::Bool(true) => self.language.text("result-yes"),
            Value::Bool(false) => self.language.text("result-no"),
            // Four digits may be a year.
            Value::Number(number) => match number.as_f64() {
                Some(large) if (1e4..1e15).contains(&large.abs()) => figure(large, self.language),
                _ => number.to_string(),
            },
            Value::String(text) => return self.line(text.trim()),
            Value::Array(items) => {
                let items = items.iter().filter(|item| !json::is_empty(item));
                let items: Vec<_> = items.map(|item| self.inline(item)).collect();
                return items.join(&Span::plain(", "));
            }
            Value::Null | Value::Object(_) => return Vec::new(),
        };
        vec![Span::plain(text)]
    }

    fn line(&mut self, text: &str) -> Vec<Span> {
        if let Some(link) = address(text) {
            return vec![Span::plain(link.host()).linked(Some(link.clone()))];
        }
        let words = MACHINE_WORDS.is_match(text).then(|| label(text));
        if let Some(written) = words.or_else(|| written_date(text, self.language)) {
            return vec![Span::plain(written)];
        }
        match &self.markdown(text)[..] {
            [Block::Paragraph(spans)] => spans.clone(),
            blocks @ [_, _, ..] => vec![Span::plain(Document::from(blocks.to_vec()).plain_text())],
            // Such as `19. März`, which is no list.
            _ => vec![Span::plain(html::to_plain(text))],
        }
    }

    fn markdown(&mut self, text: &str) -> Vec<Block> {
        let kept = &text[..text.floor_char_boundary(self.bytes_left.max(SHORT_STRING_BYTES))];
        self.has_cut |= kept.len() < text.len();
        self.bytes_left = self.bytes_left.saturating_sub(kept.len());
        let parsed = parse_markdown_within(&html::to_markdown(kept), self.citations, self.budget);
        self.cited.extend(parsed.cited);
        parsed.blocks
    }
}

/// Whether it fits after a label.
fn is_inline(value: &Value) -> bool {
    let is_brief = |item: &Value| match item {
        Value::String(text) => text.len() <= 40,
        other => !other.is_array() && !other.is_object(),
    };
    match value {
        Value::String(text) => is_short(text) || address(text).is_some(),
        Value::Array(items) => items.len() <= 12 && items.iter().all(is_brief),
        other => !other.is_object(),
    }
}

/// For a date or a timestamp in ISO's form. Midnight is how a database writes a bare date.
fn written_date(text: &str, language: Language) -> Option<String> {
    let (date, time) = text.split_at_checked("2027-03-19".len())?;
    let day = write_plain_date(date.parse::<Date>().ok().filter(|_| date.contains('-'))?, language);
    if time.is_empty() || time.starts_with("T00:00:00") {
        return Some(day);
    }
    let at = Offset::UTC.to_datetime(text.parse::<Timestamp>().ok()?);
    let day = write_plain_date(at.date(), language);
    Some(format!("{day}, {} UTC", at.strftime("%H:%M")))
}
