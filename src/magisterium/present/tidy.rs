//! Copies data without its blanks, and no more of it than can be laid out.

use serde_json::Value;

use super::json::Record;
use super::lift::JsonLifter;

const MAX_DEPTH: usize = 12;
/// Several times what a century of twenty yearly figures needs.
const MAX_VALUES: usize = 30_000;
/// Of all keys and strings: as much as the text of a reply may have.
const MAX_BYTES: usize = 1 << 20;
/// Strings up to this length may go [`RESERVE_BYTES`] past the limit, so that a huge text does not
/// push out the title and the address that follow it.
const SHORT_STRING_BYTES: usize = 1000;
const RESERVE_BYTES: usize = 64 << 10;
/// A key is read again for each value under it, and its label shows less than this.
const MAX_KEY_BYTES: usize = 320;

#[derive(Default)]
pub struct Tidier {
    pub lifter: JsonLifter,
    values: usize,
    bytes: usize,
    has_cut: bool,
}

impl Tidier {
    /// `None` if nothing of the value is left.
    pub fn tidy(&mut self, value: &Value, depth: usize) -> Option<Value> {
        if depth > MAX_DEPTH || self.is_full() {
            self.has_cut = true;
            return None;
        }
        self.values += 1;
        match value {
            Value::Null => None,
            Value::String(text) => self.string(text, depth),
            Value::Array(items) => self.list(items, depth),
            Value::Object(record) => self.record(record, depth),
            Value::Bool(_) | Value::Number(_) => Some(value.clone()),
        }
    }

    pub fn has_cut(&self) -> bool {
        self.has_cut || self.lifter.has_cut
    }

    fn is_full(&self) -> bool {
        self.values >= MAX_VALUES || self.bytes >= MAX_BYTES + RESERVE_BYTES
    }

    fn string(&mut self, text: &str, depth: usize) -> Option<Value> {
        let (prose, mut lifted) = self.lifter.lift(text);
        let prose = (!prose.is_empty()).then_some(prose);
        if lifted.is_empty() {
            let room = MAX_BYTES.saturating_sub(self.bytes).max(SHORT_STRING_BYTES);
            return prose.map(|prose| self.keep(&prose, room).into());
        }
        lifted.splice(..0, prose.map(Value::String));
        match &lifted[..] {
            [only] => self.tidy(only, depth + 1),
            _ => self.tidy(&lifted.into(), depth + 1),
        }
    }

    fn list(&mut self, items: &[Value], depth: usize) -> Option<Value> {
        let room = MAX_VALUES.saturating_sub(self.values);
        self.has_cut |= items.len() > room;
        let items = items.iter().take(room);
        let items: Vec<_> = items.map(|item| self.tidy(item, depth + 1)).collect();
        items.iter().any(Option::is_some).then(|| items.into())
    }

    fn record(&mut self, record: &Record, depth: usize) -> Option<Value> {
        let mut tidied = Record::with_capacity(record.len());
        for (key, field) in record {
            if let Some(field) = self.tidy(field, depth + 1) {
                tidied.insert(self.keep(key, MAX_KEY_BYTES), field);
            }
        }
        (!tidied.is_empty()).then(|| tidied.into())
    }

    fn keep(&mut self, text: &str, room: usize) -> String {
        let kept = &text[..text.floor_char_boundary(room)];
        self.has_cut |= kept.len() < text.len();
        self.bytes += kept.len();
        kept.to_owned()
    }
}
