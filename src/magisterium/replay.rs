//! The calls that a lookup has made so far.

use serde_json::Value;

use super::{Call, File, Outcome, Skill};

/// A job holds all its outcomes, in memory and in the store, and reads them again at each step.
const MAX_COLLECTED_BYTES: usize = 2 << 20;
/// About what a parsed JSON value or a file takes beside its text.
const ITEM_BYTES: usize = 200;

/// Hands out the outcomes of the calls made so far, so that a lookup reads as straight-line code.
pub struct Replay<'a> {
    outcomes: &'a [Outcome],
    calls: usize,
    collected_bytes: usize,
}

impl<'a> Replay<'a> {
    pub fn new(outcomes: &'a [Outcome]) -> Self {
        Self { outcomes, calls: 0, collected_bytes: 0 }
    }

    /// The outcome of the next call, or that call if it is still to be made.
    pub fn call(&mut self, skill: Skill, text: &str) -> Result<&'a Outcome, Call> {
        let outcome = self.outcomes.get(self.calls);
        self.calls += 1;
        self.collected_bytes += outcome.map_or(0, outcome_bytes);
        outcome.ok_or_else(|| Call::new(skill, text))
    }

    pub fn calls(&self) -> usize {
        self.calls
    }

    /// Whether the outcomes handed out so far are so large that no more should be asked for.
    pub fn is_full(&self) -> bool {
        self.collected_bytes > MAX_COLLECTED_BYTES
    }
}

/// About how much memory it takes.
pub fn outcome_bytes(outcome: &Outcome) -> usize {
    let file_bytes = |file: &File| {
        let details = file.name.iter().chain(&file.mime_type).map(String::len);
        ITEM_BYTES + file.uri.len() + details.sum::<usize>()
    };
    let data: usize = outcome.data.iter().map(value_bytes).sum();
    let files: usize = outcome.files.iter().map(file_bytes).sum();
    outcome.text.len() + data + files
}

fn value_bytes(value: &Value) -> usize {
    let inside = match value {
        Value::String(text) => text.len(),
        Value::Array(items) => items.iter().map(value_bytes).sum(),
        Value::Object(record) => {
            record.iter().map(|(key, field)| key.len() + value_bytes(field)).sum()
        }
        _ => 0,
    };
    ITEM_BYTES + inside
}
