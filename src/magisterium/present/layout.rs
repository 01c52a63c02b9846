//! Lays out data by its shape.

use std::collections::HashSet;

use serde_json::Value;

use super::compose::{labelled, stacked};
use super::json::{self, Record, is_among, is_plumbing, is_short, key_words, label};
use super::seen::Seen;
use super::source::LINK_KEYS;
use super::text::{address, figure, markdown_within};
use crate::document::{Block, MarkupBudget, Span};
use crate::language::Language;
use crate::msg;

const MAX_ITEMS: usize = 200;
const MAX_COLUMNS: usize = 24;
/// Records that share few keys would make a table of empty cells.
const MAX_CELLS_PER_FIELD: usize = 4;

/// Keys that say nothing about what they hold, so that a label would be noise.
const WRAPPERS: &str = "|data|result|results|items|entries|records|matches|metadata|details|\
    profile|text|content|body|answer|message|description|summary|biography|bio|saints|readings";

/// Leaves out what is in `seen`.
pub fn lay_out(
    data: &[Value],
    seen: Seen,
    budget: &MarkupBudget,
    language: Language,
) -> Vec<Block> {
    let mut layout = DataLayout { seen, passages: HashSet::new(), budget, language };
    let mut blocks = Vec::new();
    for part in data {
        let laid_out = layout.value(part, 2);
        layout.seen.add(&laid_out);
        blocks.extend(laid_out);
    }
    blocks
}

struct DataLayout<'a> {
    /// What the text and the earlier data parts said. Within one part, short values may well recur.
    seen: Seen,
    passages: HashSet<&'a str>,
    budget: &'a MarkupBudget,
    language: Language,
}

impl<'a> DataLayout<'a> {
    /// `level` is that of any heading that the value needs.
    fn value(&mut self, value: &'a Value, level: u8) -> Vec<Block> {
        match value {
            Value::Object(record) => self.record(record, level, false),
            Value::Array(items) => self.list(items, level),
            _ if self.was_said(value) => Vec::new(),
            Value::String(text) if self.passages.insert(text) => markdown_within(text, self.budget),
            Value::String(_) => Vec::new(),
            _ => Vec::from_iter(self.inline(value).map(Block::Paragraph)),
        }
    }

    /// One of several records repeats its name if it has more to say: nothing else tells them
    /// apart.
    fn record(&mut self, record: &'a Record, level: u8, one_of_several: bool) -> Vec<Block> {
        let name = json::name(record).filter(|name| is_short(name));
        let new_name = name.as_ref().filter(|name| !self.seen.has(name));
        let has_heading = new_name.is_some() || (name.is_some() && one_of_several);
        let own_address = json::text_field(record, LINK_KEYS).filter(|_| new_name.is_some());
        let link = own_address.as_deref().and_then(address);
        let own_address = own_address.filter(|_| link.is_some());
        let inner_level = level + u8::from(has_heading);
        let is_new = new_name.is_some();

        let mut facts = Vec::new();
        let mut sections = Vec::new();
        for (key, value) in record.iter().take(MAX_ITEMS) {
            let in_heading = json::scalar(value).is_some_and(|text| {
                Some(&text) == name.as_ref() || Some(&text) == own_address.as_ref()
            });
            if in_heading || is_plumbing(key) {
                continue;
            }
            let is_wrapper = is_among(&key_words(key), WRAPPERS);
            match self.inline(value) {
                Some(_) if is_wrapper && !value.is_boolean() => {
                    sections.extend(self.value(value, inner_level));
                }
                // Under a name that is new, a value that came before was about something else.
                Some(_) if self.was_said(value) && !(is_new && one_of_several) => {}
                Some(_) if value.is_boolean() && self.seen.has(&label(key)) => {}
                Some(spans) => facts.push(labelled(&label(key), spans)),
                None if is_wrapper || record.len() == 1 && value.is_object() => {
                    sections.extend(self.value(value, inner_level));
                }
                None => sections.extend(self.section(key, value, inner_level)),
            }
        }

        let mut blocks = Vec::new();
        let says_more = !facts.is_empty() || !sections.is_empty();
        if let Some(name) = name.filter(|_| is_new || (has_heading && says_more)) {
            let spans = vec![Span::plain(name).linked(link)];
            let level = level.min(6);
            blocks.push(Block::Heading { level, spans });
        }
        if !facts.is_empty() {
            blocks.push(Block::Paragraph(stacked(&facts)));
        }
        blocks.extend(sections);
        blocks.extend(self.left_out(record.len()));
        blocks
    }

    fn section(&mut self, key: &str, value: &'a Value, level: u8) -> Vec<Block> {
        let level = level.clamp(3, 6);
        let mut blocks = self.value(value, level + 1);
        if !blocks.is_empty() {
            blocks.insert(0, Block::heading(level, label(key)));
        }
        blocks
    }

    fn list(&mut self, items: &'a [Value], level: u8) -> Vec<Block> {
        let shown: Vec<_> = items.iter().take(MAX_ITEMS).collect();
        let mut blocks = self.table(&shown).unwrap_or_else(|| {
            let mut bullets = Vec::new();
            let mut blocks = Vec::new();
            for &item in &shown {
                match (item, self.inline(item)) {
                    (_, Some(_)) if self.was_said(item) => {}
                    (_, Some(line)) => bullets.push(line),
                    (Value::Object(record), _) if items.len() > 1 => {
                        blocks.extend(self.record(record, level.max(3), true));
                    }
                    _ => blocks.extend(self.value(item, level)),
                }
            }
            let bullets = (!bullets.is_empty()).then(|| Block::bullets(bullets));
            bullets.into_iter().chain(blocks).collect()
        });
        if !blocks.is_empty() {
            blocks.extend(self.left_out(items.len()));
        }
        blocks
    }

    /// For flat records without names that are mostly numbers, such as a yearly series.
    fn table(&self, items: &[&Value]) -> Option<Vec<Block>> {
        let records: Vec<_> = items.iter().map(|item| item.as_object()).collect::<Option<_>>()?;
        let mut columns = Vec::new();
        let mut balance = 0;
        for (key, value) in records.iter().copied().flatten() {
            self.inline(value).filter(|_| columns.len() <= MAX_COLUMNS)?;
            if !is_plumbing(key) {
                balance += if value.is_number() { 1 } else { -1 };
                if !columns.contains(&key) {
                    columns.push(key);
                }
            }
        }
        let fields: usize = records.iter().map(|record| record.len()).sum();
        let is_sparse = records.len() * columns.len() > fields * MAX_CELLS_PER_FIELD;
        if records.len() < 3 || balance <= 0 || is_sparse {
            return None;
        }

        let is_new = |record: &&Record| {
            let mut cells = columns.iter().filter_map(|&key| record.get(key));
            !cells.all(|cell| self.was_said(cell))
        };
        let cells = |record: &Record| {
            let cell = |&key: &&String| self.inline(record.get(key)?);
            columns.iter().map(|key| cell(key).unwrap_or_default()).collect()
        };
        let rows: Vec<_> = records.into_iter().filter(is_new).map(cells).collect();
        let head = columns.iter().map(|key| vec![Span::plain(label(key))]);
        let head = head.collect();
        Some(Vec::from_iter((!rows.is_empty()).then_some(Block::Table { head, rows })))
    }

    /// A value that fits after a label.
    fn inline(&self, value: &Value) -> Option<Vec<Span>> {
        let text = match value {
            Value::Bool(true) => self.language.text("result-yes"),
            Value::Bool(false) => self.language.text("result-no"),
            // Four digits may be a year.
            Value::Number(number) => match number.as_f64() {
                Some(large) if (1e4..1e15).contains(&large.abs()) => figure(large, self.language),
                _ => number.to_string(),
            },
            Value::String(text) => return inline_text(text, self.budget),
            Value::Array(items) if items.len() <= 12 => {
                let items = items.iter().filter(|item| !item.is_null());
                let brief = |item: &Value| match item {
                    Value::String(text) if text.len() > 40 => None,
                    Value::Array(_) => None,
                    _ => self.inline(item),
                };
                let items: Vec<_> = items.map(brief).collect::<Option<_>>()?;
                return Some(items.join(&Span::plain(", ")));
            }
            _ => return None,
        };
        Some(vec![Span::plain(text)])
    }

    fn was_said(&self, value: &Value) -> bool {
        match value {
            Value::Null => true,
            Value::Array(items) => items.iter().all(|item| self.was_said(item)),
            _ => json::scalar(value).is_some_and(|text| self.seen.has(&text)),
        }
    }

    fn left_out(&self, length: usize) -> Option<Block> {
        let count = length.checked_sub(MAX_ITEMS).filter(|&count| count > 0)?;
        let message = msg!("result-left-out", count = count);
        Some(Block::note(self.language.say(&message)))
    }
}

fn inline_text(text: &str, budget: &MarkupBudget) -> Option<Vec<Span>> {
    if let Some(link) = address(text) {
        let site = link.as_str().split('/').nth(2).unwrap_or_default();
        return Some(vec![Span::plain(site).linked(Some(link.clone()))]);
    }
    is_short(text).then(|| match &markdown_within(text, budget)[..] {
        [Block::Paragraph(spans)] => spans.clone(),
        // Such as `19. März`, which is no list.
        _ => vec![Span::plain(text)],
    })
}
