//! Reads the bot's messages from a room's history, which has no gaps as sync has.

use std::collections::{HashSet, VecDeque};

use jiff::Timestamp;
use matrix_sdk::Room;
use matrix_sdk::ruma::OwnedEventId;
use matrix_sdk::ruma::serde::Raw;
use reqwest::Method;
use serde_json::{Value, json};
use url::form_urlencoded::byte_serialize;

use super::Matrix;
use crate::support::stand_in::Lenient;

#[derive(Clone, Debug)]
pub struct Said {
    pub id: OwnedEventId,
    /// By the server's clock.
    pub at: Timestamp,
    pub body: String,
    pub html: String,
    pub msgtype: String,
    pub thread: Option<OwnedEventId>,
    /// What a client without threads shows it as a reply to.
    pub replies_to: Option<OwnedEventId>,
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
        let id = |id: &Value| id.text().try_into().ok();
        Self {
            id: event["event_id"].text().try_into().unwrap(),
            at: Timestamp::from_millisecond(event["origin_server_ts"].as_i64().unwrap()).unwrap(),
            body: content["body"].text().into(),
            html: content["formatted_body"].text().into(),
            msgtype: content["msgtype"].text().into(),
            thread: id(&relation["event_id"]).filter(|_| relation["rel_type"] == "m.thread"),
            replies_to: id(&relation["m.in_reply_to"]["event_id"]),
            mentions: content["m.mentions"].clone(),
            encrypted: event["type"] == ENCRYPTED,
            size: event.to_string().len(),
            content: content.clone(),
        }
    }
}

const ENCRYPTED: &str = "m.room.encrypted";

pub struct Reader {
    room: Room,
    /// The pagination token after the last page that was read in full.
    position: Option<String>,
    seen: HashSet<String>,
    pub unread: VecDeque<Said>,
    /// A greeting comes at no fixed point among the first replies, so it is only counted.
    pub greetings: usize,
}

impl Reader {
    pub fn new(room: Room) -> Self {
        Self { room, position: None, seen: HashSet::new(), unread: VecDeque::new(), greetings: 0 }
    }

    /// Reads to the end of the room. Fails at a message whose key has not come yet.
    pub async fn catch_up(&mut self, matrix: &Matrix) -> Result<(), String> {
        loop {
            let from = self.position.as_ref().map(|token| format!("&from={token}"));
            let room = self.room.room_id();
            // Other people's events may be nested too deeply to be read here.
            let filter = json!({ "senders": [matrix.bot] }).to_string();
            let filter: String = byte_serialize(filter.as_bytes()).collect();
            let from = from.unwrap_or_default();
            let path = format!("rooms/{room}/messages?dir=f&limit=100&filter={filter}{from}");
            let token = self.room.client().access_token();
            let mut page = matrix.call(Method::GET, &path, token, None).await;
            for event in page["chunk"].as_array_mut().into_iter().flatten() {
                self.read(event.take()).await?;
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
        if plain["content"]["body"].text().contains("A moderator can use !setup") {
            self.greetings += 1;
        } else if plain["type"] == "m.room.message" {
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
