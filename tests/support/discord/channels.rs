//! The routes that read and write channels.

use jiff::SignedDuration;
use serde_json::{Value, json};

use super::permission::{ATTACH, CREATE_THREADS, EMBED, HISTORY, SEND, SEND_IN_THREADS, VIEW};
use super::refusal::{Error, Outcome, require};
use super::rest::Request;
use super::world::{Channel, World};
use super::{BOT, ChannelKind, Id, limits, wire};
use crate::support::stand_in::Lenient;

const NONCE_LIFETIME: SignedDuration = SignedDuration::from_mins(2);

/// Of a forum's two tags, the one that is not for moderators only.
pub const OPEN_TAG: &str = "2";

impl World {
    pub fn visible_channel(&self, id: Id) -> Outcome<Id> {
        require(self.channels.contains_key(&id), Error::UnknownChannel)?;
        require(self.may(id, VIEW), Error::MissingAccess)?;
        Ok(id)
    }

    pub fn listed_message(&self, channel: Id, id: Id) -> Outcome<Id> {
        require(self.channels[&channel].history.contains(&id), Error::UnknownMessage)?;
        Ok(id)
    }

    pub fn show_typing(&mut self, channel: Id) -> Outcome {
        self.check_may_send(channel, &Value::Null)?;
        self.channel_mut(channel).typed_in = true;
        Ok(Value::Null)
    }

    /// Newest first. Without the permission it is empty, which is not an error.
    pub fn list_messages(&self, channel: Id, request: &Request) -> Outcome {
        let limit = request.number("limit").unwrap_or(50) as usize;
        limits::within("messages in a page", limit, 1..=100)?;
        if !self.may(channel, HISTORY) {
            return Ok(json!([]));
        }
        let history = &self.channels[&channel].history;
        let mut page: Vec<_> = match (request.number("after"), request.number("before")) {
            (Some(after), _) => history.range(after.saturating_add(1)..).take(limit).collect(),
            (_, before) => history.range(..before.unwrap_or(Id::MAX)).rev().take(limit).collect(),
        };
        page.sort_by(|a, b| b.cmp(a));
        Ok(page.into_iter().map(|id| self.listed_message_json(*id)).collect())
    }

    pub fn create_message(&mut self, channel: Id, body: Value) -> Outcome {
        require(!self.channels[&channel].kind.holds_only_posts(), Error::NotATextChannel)?;
        self.check_may_send(channel, &body)?;
        limits::check_message(&body)?;

        let enforced = body["enforce_nonce"] == true && !body["nonce"].is_null();
        let nonce = enforced.then(|| body["nonce"].to_string());
        let now = (self.now)();
        if let Some((earlier, sent)) = nonce.as_ref().and_then(|nonce| self.nonces.get(nonce))
            && now.duration_since(*sent) < NONCE_LIFETIME
        {
            require(self.messages.contains_key(earlier), Error::UnknownMessage)?;
            return Ok(self.message_json(*earlier));
        }

        let mut message = self.draft(channel, BOT, body);
        if let Some(original) = message.replies_to {
            require(self.may(channel, HISTORY), Error::ReplyNeedsHistory)?;
            if self.listed_message(channel, original).is_err() {
                let optional = message.body["message_reference"]["fail_if_not_exists"] == false;
                limits::valid(optional, "the message replied to is not in this channel")?;
                message.replies_to = None;
            }
        }
        let id = self.next_snowflake();
        self.nonces.extend(nonce.map(|nonce| (nonce, (id, now))));
        self.add_message(id, message);
        Ok(self.message_json(id))
    }

    pub fn edit_message(&mut self, id: Id, changes: Value) -> Outcome {
        let message = self.messages.get_mut(&id).ok_or(Error::UnknownMessage)?;
        let channel = self.channels.get(&message.channel).ok_or(Error::UnknownChannel)?;
        require(message.author == BOT, Error::NotTheAuthor)?;
        require(!channel.archived, Error::ThreadArchived)?;

        // An edit inherits everything but the policy on mentions.
        let inherited = wire::merged(message.body.clone(), json!({ "allowed_mentions": null }));
        let mut body = wire::merged(inherited, changes);
        // Files that are to stay are named by id alone.
        for file in body["attachments"].as_array_mut().into_iter().flatten() {
            if file["size"].is_null() {
                let mut earlier = message.body["attachments"].items().iter();
                let kept = earlier.find(|old| wire::id(&old["id"]) == wire::id(&file["id"]));
                *file = kept.cloned().unwrap_or_default();
            }
        }
        limits::check_message(&body)?;
        message.body = body;
        let was_loading = std::mem::take(&mut message.loading);
        self.note_said(id, !was_loading);
        Ok(self.message_json(id))
    }

    pub fn crosspost(&mut self, channel: Id, id: Id) -> Outcome {
        let kind = self.channels[&channel].kind;
        require(kind == ChannelKind::Announcement, Error::WrongChannelKind)?;
        self.check_may_send(channel, &Value::Null)?;
        let message = self.messages.get_mut(&id).ok_or(Error::UnknownMessage)?;
        require(!message.crossposted, Error::AlreadyCrossposted)?;
        message.crossposted = true;
        Ok(self.message_json(id))
    }

    pub fn start_thread(&mut self, channel: Id, message: Id, body: &Value) -> Outcome {
        let kind = self.channels[&channel].kind;
        let takes_threads = matches!(kind, ChannelKind::Text | ChannelKind::Announcement);
        require(takes_threads, Error::WrongChannelKind)?;
        require(self.may(channel, CREATE_THREADS), Error::MissingPermissions)?;
        require(!self.channels.contains_key(&message), Error::ThreadExists)?;
        self.add_thread(channel, message, body)?;
        Ok(self.channel_json(message))
    }

    /// A forum post is a thread that shares its id with its first message.
    pub fn create_post(&mut self, forum: Id, body: &Value) -> Outcome {
        require(self.channels[&forum].kind.holds_only_posts(), Error::WrongChannelKind)?;
        self.check_may_send(forum, &body["message"])?;
        let tagged = body["applied_tags"] == json!([OPEN_TAG]);
        require(tagged || !self.channels[&forum].requires_tag, Error::TagRequired)?;
        limits::check_message(&body["message"])?;
        let id = self.next_snowflake();
        self.add_thread(forum, id, body)?;
        self.add_message(id, self.draft(id, BOT, body["message"].clone()));
        Ok(wire::merged(self.channel_json(id), json!({ "message": self.message_json(id) })))
    }

    fn add_thread(&mut self, parent: Id, id: Id, body: &Value) -> Outcome<()> {
        let minutes = body["auto_archive_duration"].as_u64().unwrap_or(60);
        limits::valid([60, 1440, 4320, 10080].contains(&minutes), "no such archive duration")?;
        let thread = Channel {
            name: limits::length(body, "name", 1..=100)?.into(),
            parent: Some(parent),
            ..Channel::new(ChannelKind::Thread, self.channels[&parent].guild)
        };
        self.add_channel(id, thread);
        Ok(())
    }

    fn check_may_send(&self, id: Id, body: &Value) -> Outcome<()> {
        let channel = &self.channels[&id];
        require(!channel.locked, Error::ThreadLocked)?;
        let mut needed = if channel.parent.is_some() { SEND_IN_THREADS } else { SEND };
        for (list, permission) in [("embeds", EMBED), ("attachments", ATTACH)] {
            if !body[list].items().is_empty() {
                needed |= permission;
            }
        }
        require(self.may(id, needed), Error::MissingPermissions)
    }

    fn may(&self, channel: Id, permissions: u64) -> bool {
        self.bot_permissions(channel) & permissions == permissions
    }
}
