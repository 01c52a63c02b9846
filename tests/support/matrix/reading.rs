//! Reads the bot's messages from a room's history, which has no gaps as sync has.

use std::collections::{HashSet, VecDeque};
use std::fmt;

use jiff::Timestamp;
use matrix_sdk::Room;
use matrix_sdk::ruma::OwnedEventId;
use matrix_sdk::ruma::serde::Raw;
use reqwest::Method;
use serde_json::Value;

use super::Matrix;
use crate::support::stand_in::Lenient;

/// `Display` gives a form for snapshots, without the ids and times that vary between runs.
#[derive(Clone, Debug)]
pub struct Said {
    pub id: OwnedEventId,
    /// By the server's clock.
    pub at: Timestamp,
    /// For an edit, this and the next two are those of the new content.
    pub body: String,
    pub html: Option<String>,
    pub msgtype: String,
    pub thread: Option<OwnedEventId>,
    pub replaces: Option<OwnedEventId>,
    /// `m.mentions`, or null if it was left out.
    pub mentions: Value,
    pub encrypted: bool,
    /// The bytes of the event as the server holds it, before decryption.
    pub size: usize,
    /// The decrypted content, for whatever is not above.
    pub content: Value,
}

impl Said {
    fn new(event: &Value, content: &Value) -> Self {
        let relation = &content["m.relates_to"];
        let related = |kind: &str| {
            let target = relation["event_id"].text().try_into().ok();
            target.filter(|_| relation["rel_type"] == kind)
        };
        let shown = content.get("m.new_content").unwrap_or(content);
        Self {
            id: event["event_id"].text().try_into().unwrap(),
            at: Timestamp::from_millisecond(event["origin_server_ts"].as_i64().unwrap()).unwrap(),
            body: shown["body"].text().into(),
            html: shown["formatted_body"].as_str().map(Into::into),
            msgtype: shown["msgtype"].text().into(),
            thread: related("m.thread"),
            replaces: related("m.replace"),
            mentions: content["m.mentions"].clone(),
            encrypted: event["type"] == ENCRYPTED,
            size: event.to_string().len(),
            content: content.clone(),
        }
    }
}

impl fmt::Display for Said {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let notes = [
            (self.encrypted, "encrypted"),
            (self.thread.is_some(), "in a thread"),
            (self.replaces.is_some(), "edited"),
            (self.mentions.is_null(), "without m.mentions"),
            (!self.mentions["user_ids"].items().is_empty(), "mentions someone"),
            (self.mentions["room"] == true, "mentions the room"),
        ];
        write!(f, "({}", self.msgtype)?;
        for (_, note) in notes.iter().filter(|(applies, _)| *applies) {
            write!(f, ", {note}")?;
        }
        write!(f, ")\n{}", self.body)
    }
}

const ENCRYPTED: &str = "m.room.encrypted";

pub struct Reader {
    room: Room,
    /// The pagination token after the last page that was read in full.
    position: Option<String>,
    seen: HashSet<String>,
    pub unread: VecDeque<Said>,
}

impl Reader {
    pub fn new(room: Room) -> Self {
        Self { room, position: None, seen: HashSet::new(), unread: VecDeque::new() }
    }

    /// Reads to the end of the room. Fails at a message whose key has not come yet.
    pub async fn catch_up(&mut self, matrix: &Matrix) -> Result<(), String> {
        loop {
            let from = self.position.as_ref().map(|token| format!("&from={token}"));
            let room = self.room.room_id();
            let path = format!("rooms/{room}/messages?dir=f&limit=100{}", from.unwrap_or_default());
            let token = self.room.client().access_token();
            let mut page = matrix.call(Method::GET, &path, token, None).await;
            for event in page["chunk"].as_array_mut().into_iter().flatten() {
                if event["sender"] == matrix.bot.as_str() {
                    self.read(event.take()).await?;
                }
            }
            match page["end"].as_str() {
                Some(end) => self.position = Some(end.into()),
                None => return Ok(()),
            }
        }
    }

    async fn read(&mut self, mut event: Value) -> Result<(), String> {
        let id = event["event_id"].text().to_owned();
        let redacted = event["unsigned"]["redacted_because"].is_object();
        if redacted || self.seen.contains(&id) {
            return Ok(());
        }
        // The server bundles whole related events there, which would count towards the size.
        event.as_object_mut().unwrap().remove("unsigned");
        let plain =
            if event["type"] == ENCRYPTED { self.decrypt(&event).await? } else { event.clone() };
        if plain["type"] == "m.room.message" {
            self.unread.push_back(Said::new(&event, &plain["content"]));
        }
        self.seen.insert(id);
        Ok(())
    }

    async fn decrypt(&self, event: &Value) -> Result<Value, String> {
        let raw = Raw::from_json_string(event.to_string()).unwrap();
        let decrypted = self.room.decrypt_event(&raw, None).await.unwrap();
        if decrypted.encryption_info().is_none() {
            return Err(format!("cannot decrypt {:?}", decrypted.kind));
        }
        Ok(serde_json::from_str(decrypted.raw().json().get()).unwrap())
    }
}
