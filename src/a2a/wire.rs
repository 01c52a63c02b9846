//! The wire types: exact in what they send, tolerant in what they read.

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};
use uuid::Uuid;

/// An id is usually a UUID. This leaves room for a signed token.
const MAX_CONTEXT_BYTES: usize = 1024;

/// A user's message.
#[derive(Clone, Debug)]
pub struct UserMessage {
    pub parts: Vec<Part>,
    pub skill: Option<String>,
    pub context: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Part {
    Text {
        text: String,
    },
    Data {
        data: Value,
    },
    File {
        file: FileRef,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct FileRef {
    pub uri: Option<String>,
    pub name: Option<String>,
    pub mime_type: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum State {
    Submitted,
    Working,
    InputRequired,
    AuthRequired,
    Completed,
    Canceled,
    Failed,
    Rejected,
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Task {
    /// Absent when the agent answered with a bare message.
    pub id: Option<String>,
    /// Absent also when the agent gave one that cannot be stored.
    pub context: Option<String>,
    pub state: State,
    /// The parts of every artifact. If there are none, or the task failed, what the agent last said.
    pub parts: Vec<Part>,
}

#[derive(Debug, Deserialize)]
pub struct AgentCard {
    pub skills: Vec<CardSkill>,
}

#[derive(Debug, Deserialize)]
pub struct CardSkill {
    pub id: String,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Sent {
    #[serde(rename_all = "camelCase")]
    Task {
        id: String,
        context_id: Option<String>,
        status: Status,
        artifacts: Option<Vec<Parts>>,
        history: Option<Vec<Parts>>,
    },
    #[serde(rename_all = "camelCase")]
    Message { context_id: Option<String>, parts: Vec<Part> },
}

#[derive(Deserialize)]
struct Status {
    state: State,
    message: Option<Parts>,
}

/// An artifact or a message.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Parts {
    artifact_id: Option<String>,
    role: Option<String>,
    #[serde(default)]
    parts: Vec<Part>,
}

impl UserMessage {
    pub fn text(text: impl Into<String>) -> Self {
        Self { parts: vec![Part::Text { text: text.into() }], skill: None, context: None }
    }

    pub(super) fn params(&self) -> Value {
        let mut message = json!({
            "kind": "message",
            "role": "user",
            "messageId": Uuid::new_v4().to_string(),
            "parts": self.parts,
        });
        if let Some(context) = &self.context {
            message["contextId"] = json!(context);
        }
        if let Some(skill) = &self.skill {
            message["metadata"] = json!({ "skillId": skill });
        }
        json!({ "message": message })
    }
}

impl State {
    pub fn is_running(self) -> bool {
        matches!(self, Self::Submitted | Self::Working)
    }

    /// An agent that needs more input says so in words, which a person can answer in the same
    /// context.
    pub fn has_answer(self) -> bool {
        matches!(self, Self::Completed | Self::InputRequired)
    }
}

impl<'de> Deserialize<'de> for Task {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match Sent::deserialize(deserializer)? {
            Sent::Message { context_id, parts } => Self {
                id: None,
                context: context_id.filter(|id| is_storable(id)),
                state: State::Completed,
                parts,
            },
            Sent::Task { id, context_id, status, artifacts, history } => {
                let mut parts = join_chunks(artifacts.unwrap_or_default());
                let gives_reason = status.message.is_some()
                    && matches!(status.state, State::Failed | State::Rejected);
                if parts.is_empty() || gives_reason {
                    let by_agent = |said: &Parts| said.role.as_deref() == Some("agent");
                    let said = status.message.or_else(|| history?.into_iter().rfind(by_agent));
                    parts = said.map(|said| said.parts).unwrap_or_default();
                }
                Self {
                    id: Some(id),
                    context: context_id.filter(|id| is_storable(id)),
                    state: status.state,
                    parts,
                }
            }
        })
    }
}

/// An artifact that was streamed is stored as many text parts, cut anywhere.
fn join_chunks(artifacts: Vec<Parts>) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut last_id = None;
    for artifact in artifacts {
        let mut goes_on = artifact.artifact_id.is_some() && artifact.artifact_id == last_id;
        last_id = artifact.artifact_id;
        for part in artifact.parts {
            match (parts.last_mut(), part) {
                (Some(Part::Text { text }), Part::Text { text: chunk })
                    if goes_on && !starts_anew(text, &chunk) =>
                {
                    text.push_str(&chunk);
                }
                (_, part) => parts.push(part),
            }
            goes_on = true;
        }
    }
    parts
}

/// A heading, or a sentence with no space before it, was not cut from the text that it follows.
fn starts_anew(before: &str, chunk: &str) -> bool {
    // Such as `U.` or `St.`. Only the end is read, since the text grows with each chunk.
    let last_word =
        before.chars().rev().skip(1).take(3).take_while(|letter| letter.is_alphabetic());
    let last_word: Vec<_> = last_word.collect();
    let is_abbreviation = matches!(last_word[..], [first] | [_, first] if first.is_uppercase());
    let follows_sentence =
        before.ends_with(['!', '?']) || before.ends_with('.') && !is_abbreviation;
    let is_heading = chunk.starts_with("# ") || chunk.starts_with("## ");
    is_heading && !before.ends_with(['\n', '#'])
        || follows_sentence && chunk.starts_with(|first: char| first.is_uppercase() || first == '{')
}

/// PostgreSQL refuses a NUL in text. A conversation can go on without a context, by its recap.
fn is_storable(context: &str) -> bool {
    (1..=MAX_CONTEXT_BYTES).contains(&context.len()) && !context.contains(char::is_control)
}

#[test]
fn an_abbreviation_ends_no_sentence() {
    assert!(!starts_anew("Read the U.", "S. bishops") && !starts_anew("Ask St.", "Paul"));
    assert!(starts_anew("So it is.", "Next") && starts_anew("It is of God.", "Next"));
}
