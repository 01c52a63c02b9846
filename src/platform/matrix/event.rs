//! The few fields of a room event that the bot reads.
//!
//! Anyone in a room can send any JSON. All that is unknown, nested deeply or of the wrong type is
//! dropped here, so whatever is left can be stored and read back.

use std::collections::BTreeMap;

use matrix_sdk::Room;
use matrix_sdk::deserialized_responses::TimelineEvent;
use matrix_sdk::ruma::serde::Raw;
use matrix_sdk::ruma::{OwnedEventId, OwnedUserId};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

/// In a sent event's content: the outbox's key, by which it can be found in history.
pub const KEY_FIELD: &str = "ambo.key";
/// The names that are kept, at any depth of `content` and `unsigned`.
const KNOWN_FIELDS: [&str; 25] = [
    KEY_FIELD,
    "algorithm",
    "body",
    "ciphertext",
    "device_id",
    "event_id",
    "filename",
    "formatted_body",
    "history_visibility",
    "is_falling_back",
    "join_rule",
    "m.in_reply_to",
    "m.mentions",
    "m.relates_to",
    "membership",
    "msgtype",
    "predecessor",
    "redacts",
    "rel_type",
    "replaces_state",
    "room_id",
    "sender_key",
    "session_id",
    "transaction_id",
    "user_ids",
];
/// The id of the event that is replied to lies in an object in an object in the content.
const DEEPEST_OBJECT: usize = 3;
const LONGEST_ID: usize = 255;
/// What an event takes beside its content, roughly.
const ENVELOPE_BYTES: usize = 500;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Event {
    #[serde(rename = "type")]
    pub kind: String,
    pub event_id: OwnedEventId,
    pub sender: OwnedUserId,
    pub origin_server_ts: i64,
    #[serde(default, skip_serializing)]
    pub state_key: Option<String>,
    #[serde(default, deserialize_with = "deserialize_known")]
    redacts: Value,
    #[serde(default, deserialize_with = "deserialize_known")]
    pub content: Value,
    #[serde(default, deserialize_with = "deserialize_known", skip_serializing)]
    pub unsigned: Value,
}

impl Event {
    pub fn read(event: &TimelineEvent) -> Option<Self> {
        let mut read = Self::parse(event.raw().json().get())?;
        // The homeserver checks who may redact, but cannot see a redaction that is encrypted.
        if event.encryption_info().is_some() && read.kind == "m.room.redaction" {
            read.kind.clear();
        }
        Some(read)
    }

    pub fn parse(json: &str) -> Option<Self> {
        let event: Self = serde_json::from_str(json).ok()?;
        is_event_id(event.event_id.as_str()).then_some(event)
    }

    /// In bytes, roughly.
    pub fn size(&self) -> usize {
        ENVELOPE_BYTES + size(&self.content) + size(&self.unsigned) + size(&self.redacts)
    }

    /// A redacted one has lost its content, and will never be read.
    pub fn is_undecrypted(&self) -> bool {
        self.kind == "m.room.encrypted" && self.content.get("ciphertext").is_some()
    }

    /// `None` while its key is missing.
    pub async fn decrypt(&self, room: &Room) -> Option<Self> {
        let raw = Raw::new(self).ok()?.cast_unchecked();
        let decrypted = Self::read(&room.decrypt_event(&raw, None).await.ok()?)?;
        (!decrypted.is_undecrypted()).then_some(decrypted)
    }

    pub fn redacted_id(&self) -> Option<&str> {
        event_id(&self.redacts)
            .or(event_id(&self.content["redacts"]))
            .filter(|_| self.kind == "m.room.redaction")
    }

    /// What a person wrote: not a bot's notice, and not an edit. Of a file, it is the caption.
    pub fn text(&self) -> Option<&str> {
        let is_written = self.content["msgtype"] == "m.text" || self.is_file();
        self.shown_text().filter(|_| is_written && self.relation()["rel_type"] != "m.replace")
    }

    /// The words of any message, without the quotation that a reply may open with.
    pub fn shown_text(&self) -> Option<&str> {
        let body = self.content["body"].as_str().filter(|_| self.kind == "m.room.message")?;
        // A file's body is its name, unless the name is given apart.
        if self.is_file() && self.content["filename"].as_str().is_none_or(|name| name == body) {
            return Some("");
        }
        let quotes = self.relation()["m.in_reply_to"].is_object()
            && (body.starts_with("> <") || body.starts_with("> * <"));
        Some(body.split_once("\n\n").filter(|_| quotes).map_or(body, |(_, own)| own))
    }

    pub fn is_file(&self) -> bool {
        let kind = self.content["msgtype"].as_str();
        matches!(kind, Some("m.image" | "m.file" | "m.audio" | "m.video"))
    }

    /// The formatted body, without the quotation that a reply may open with.
    pub fn html(&self) -> &str {
        let html = self.content["formatted_body"].as_str().unwrap_or_default();
        html.rsplit("</mx-reply>").next().unwrap_or_default()
    }

    pub fn thread(&self) -> Option<&str> {
        event_id(&self.relation()["event_id"]).filter(|_| self.relation()["rel_type"] == "m.thread")
    }

    /// In a thread, clients add a reply of their own for those that cannot show threads.
    pub fn replies_to(&self) -> Option<&str> {
        event_id(&self.relation()["m.in_reply_to"]["event_id"])
            .filter(|_| self.relation()["is_falling_back"] != true)
    }

    pub fn mentions(&self) -> impl Iterator<Item = &str> {
        self.content["m.mentions"]["user_ids"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(Value::as_str)
    }

    /// Older clients list no mentions, and only write a link.
    pub fn lists_mentions(&self) -> bool {
        self.content["m.mentions"].is_object()
    }

    fn relation(&self) -> &Value {
        &self.content["m.relates_to"]
    }
}

pub fn known_fields(json: &RawValue) -> Value {
    prune(json, DEEPEST_OBJECT)
}

fn deserialize_known<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
    Ok(known_fields(&Box::<RawValue>::deserialize(deserializer)?))
}

/// A raw value is skipped over without recursion, however deep it is.
fn prune(json: &RawValue, depth: usize) -> Value {
    let text = json.get();
    let clean = |text: String| Value::from(text.replace('\0', " "));
    let pruned = match text.as_bytes().first() {
        Some(b'{') if depth > 0 => {
            serde_json::from_str(text).map(|fields: BTreeMap<String, &RawValue>| {
                let known =
                    fields.into_iter().filter(|(name, _)| KNOWN_FIELDS.contains(&name.as_str()));
                known.map(|(name, value)| (name, prune(value, depth - 1))).collect()
            })
        }
        Some(b'[') => serde_json::from_str(text)
            .map(|texts: Vec<String>| texts.into_iter().map(clean).collect()),
        Some(b'"') => serde_json::from_str(text).map(clean),
        _ => serde_json::from_str(text).map(Value::Bool),
    };
    pruned.unwrap_or_default()
}

fn size(value: &Value) -> usize {
    let inside = match value {
        Value::String(text) => text.len(),
        Value::Array(items) => items.iter().map(size).sum(),
        Value::Object(fields) => fields.values().map(size).sum(),
        _ => 0,
    };
    size_of::<Value>() + inside
}

fn event_id(value: &Value) -> Option<&str> {
    value.as_str().filter(|id| is_event_id(id))
}

fn is_event_id(id: &str) -> bool {
    id.starts_with('$') && id.len() <= LONGEST_ID && id.bytes().all(|byte| byte.is_ascii_graphic())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn message(fields: &str) -> Event {
        let envelope =
            r#""type":"m.room.message","event_id":"$e","sender":"@a:a.org","origin_server_ts":1"#;
        let content = format!(r#""msgtype":"m.text","body":"Why\u0000not?",{fields}"#);
        Event::parse(&format!(r#"{{{envelope},"redacts":7,"content":{{{content}}}}}"#)).unwrap()
    }

    #[test]
    fn nesting_and_nul_are_dropped_and_the_message_is_kept() {
        let lists = "[".repeat(20_000) + "]".repeat(20_000).as_str();
        let objects = r#"{"body":"#.repeat(5000) + "1" + "}".repeat(5000).as_str();
        let event =
            message(&format!(r#""extra":{lists},"user_ids":{lists},"m.mentions":{objects}"#));
        let kept = json!({
            "msgtype": "m.text", "body": "Why not?", "user_ids": null,
            "m.mentions": { "body": { "body": null } },
        });
        assert_eq!(event.content, kept);
    }

    #[test]
    fn only_an_event_id_names_a_thread() {
        let thread = |id: Value| {
            let relation = json!({ "rel_type": "m.thread", "event_id": id });
            message(&format!(r#""m.relates_to":{relation}"#)).thread().map(String::from)
        };
        assert_eq!(thread(json!("$root")).as_deref(), Some("$root"));
        for id in [json!("root"), json!("$a\0b"), json!("$".repeat(9000)), json!(["$root"])] {
            assert_eq!(thread(id), None);
        }
    }
}
