//! The few fields of a room event that the bot reads.

use matrix_sdk::Room;
use matrix_sdk::deserialized_responses::TimelineEvent;
use matrix_sdk::ruma::serde::Raw;
use matrix_sdk::ruma::{OwnedEventId, OwnedUserId, UserId};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// In a sent event's content: the outbox's key, by which it can be found in history.
pub const KEY_FIELD: &str = "ambo.key";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Event {
    #[serde(rename = "type")]
    pub kind: String,
    pub event_id: OwnedEventId,
    pub sender: OwnedUserId,
    pub origin_server_ts: i64,
    pub redacts: Option<String>,
    #[serde(default)]
    pub content: Value,
    #[serde(default, skip_serializing)]
    pub unsigned: Value,
}

impl Event {
    pub fn read(event: &TimelineEvent) -> Option<Self> {
        Self::parse(event.raw().json().get())
    }

    pub fn parse(json: &str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    /// A redacted one has lost its content, and will never be read.
    pub fn is_undecrypted(&self) -> bool {
        self.kind == "m.room.encrypted" && self.content.get("ciphertext").is_some()
    }

    /// `None` while its key is missing.
    pub async fn decrypt(&self, room: &Room) -> Option<Self> {
        let raw = Raw::new(self).ok()?.cast_unchecked();
        Self::read(&room.decrypt_event(&raw, None).await.ok()?).filter(|it| !it.is_undecrypted())
    }

    pub fn redacted_id(&self) -> Option<&str> {
        self.redacts
            .as_deref()
            .or(self.content["redacts"].as_str())
            .filter(|_| self.kind == "m.room.redaction")
    }

    /// What a person wrote: not a bot's notice, not an edit, and without the quotation that a reply may open with.
    pub fn text(&self) -> Option<&str> {
        let written = self.kind == "m.room.message" && self.content["msgtype"] == "m.text";
        let body = self.content["body"]
            .as_str()
            .filter(|_| written && self.relation()["rel_type"] != "m.replace")?;
        let quotes = self.relation()["m.in_reply_to"].is_object() && body.starts_with("> <");
        Some(body.split_once("\n\n").filter(|_| quotes).map_or(body, |(_, own)| own))
    }

    pub fn thread(&self) -> Option<&str> {
        self.relation()["event_id"].as_str().filter(|_| self.relation()["rel_type"] == "m.thread")
    }

    /// In a thread, clients add a reply of their own for those that cannot show threads.
    pub fn replies_to(&self) -> Option<&str> {
        self.relation()["m.in_reply_to"]["event_id"]
            .as_str()
            .filter(|_| self.relation()["is_falling_back"] != true)
    }

    pub fn mentions(&self) -> impl Iterator<Item = &str> {
        self.content["m.mentions"]["user_ids"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(Value::as_str)
    }

    /// Older clients list no mentions, and only write a link or the id.
    pub fn names(&self, user: &UserId) -> bool {
        let html = self.content["formatted_body"].as_str().unwrap_or_default();
        let own_html = html.rsplit("</mx-reply>").next().unwrap_or_default();
        let written = [own_html, self.text().unwrap_or_default()];
        self.mentions().any(|it| it == user) || written.iter().any(|it| it.contains(user.as_str()))
    }

    fn relation(&self) -> &Value {
        &self.content["m.relates_to"]
    }
}
