//! From a call to an A2A message, and from the finished task to an outcome.

use serde_json::Value;

use super::skill::LONGEST_TEXT;
use super::{Call, File, Outcome};
use crate::a2a::{Error, Part, Reason, State, Task, UserMessage};

/// More than is laid out, and far less than the 128 levels past which a stored row cannot be read.
const DEEPEST_DATA: usize = 32;

impl Call {
    pub fn message(&self, context: Option<String>) -> UserMessage {
        UserMessage {
            skill: Some(self.skill.id().into()),
            context,
            ..UserMessage::text(&self.text)
        }
    }
}

impl Outcome {
    /// An error unless the task ended with an answer.
    pub fn of(task: Task) -> Result<Self, Error> {
        if !task.state.has_answer() {
            let reason = Reason::new(&Self::of_parts(task.parts).text);
            let is_refused = matches!(task.state, State::Failed | State::Rejected);
            return Err(reason
                .filter(|_| is_refused)
                .map_or(Error::Unfinished(task.state), Error::Failed));
        }
        Self::within_limits(task.parts)
    }

    pub(super) fn within_limits(parts: Vec<Part>) -> Result<Self, Error> {
        let outcome = Self::of_parts(parts);
        if outcome.text.len() > LONGEST_TEXT {
            return Err(Error::TooLarge(LONGEST_TEXT));
        }
        Ok(outcome)
    }

    pub fn of_parts(parts: Vec<Part>) -> Self {
        let mut outcome = Self::default();
        let mut texts = Vec::new();
        for part in parts {
            match part {
                Part::Text { text } if texts.last() != Some(&text) => texts.push(text),
                Part::Data { mut data } => {
                    prune(&mut data, DEEPEST_DATA);
                    outcome.data.push(data);
                }
                Part::File { file } => {
                    let addressed = |uri| File { uri, name: file.name, mime_type: file.mime_type };
                    outcome.files.extend(file.uri.map(addressed));
                }
                Part::Text { .. } | Part::Unknown => {}
            }
        }
        outcome.text = texts.join("\n\n");
        outcome
    }
}

/// Empties whatever lies more than `levels` down.
fn prune(value: &mut Value, levels: usize) {
    match value {
        _ if levels == 0 => *value = Value::Null,
        Value::Array(items) => items.iter_mut().for_each(|item| prune(item, levels - 1)),
        Value::Object(record) => record.values_mut().for_each(|field| prune(field, levels - 1)),
        _ => {}
    }
}
