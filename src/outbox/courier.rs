//! What the core needs of a platform.

use std::time::Duration;

use async_trait::async_trait;
use jiff::Timestamp;

use super::message::{OutgoingMessage, Page};
use crate::chat::{ChannelKind, Community, InteractionToken, PersonId, Place, Route};
use crate::document::Document;
use crate::language::Message;

/// One message to send.
pub struct SendRequest<'a> {
    /// The same on every attempt, and at most 25 characters: a nonce or transaction id.
    pub key: String,
    pub route: &'a Route,
    pub message: OutgoingMessage,
    /// Fill in this response, and post nothing.
    pub token: Option<&'a InteractionToken>,
    /// Add an ephemeral message after the token's response, and leave that as it is.
    pub follow_up: bool,
    /// The first message of its delivery, which alone replies to and alerts anyone.
    pub opening: bool,
    /// The id of the delivery's first message, once that is out.
    pub first_message: Option<&'a str>,
    /// An attempt since then may have got through, longer ago than the key can be trusted: look
    /// first.
    pub maybe_sent_since: Option<Timestamp>,
    /// A daily post, which yields to answers.
    pub background: bool,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SendError {
    #[error("rate limited for {0:?}")]
    Later(Duration),
    #[error("no clear answer: {0}")]
    Unknown(String),
    #[error("the interaction has expired")]
    Expired,
    #[error("the channel is gone")]
    Gone,
    #[error("a permission is missing")]
    NotPermitted,
    #[error("the bot cannot see or write to the channel")]
    NoAccess,
    #[error("the content was refused: {0}")]
    Rejected(String),
}

impl SendError {
    /// Whether the same request may work later.
    pub fn can_pass(&self) -> bool {
        matches!(self, Self::Later(_) | Self::Unknown(_))
    }
}

/// What a platform knows of a channel that posts may go to.
#[derive(Clone, Debug)]
pub struct Target {
    /// An alias resolved, or an upgrade followed.
    pub channel: String,
    pub community: Community,
    pub kind: ChannelKind,
    /// Permissions without which nothing can be posted.
    pub missing: Vec<Message>,
    /// Permissions without which the post is poorer.
    pub wanted: Vec<Message>,
    /// False if the role that was asked about would not be notified.
    pub can_notify: bool,
}

/// How many deliveries of each class may be under way at once.
#[derive(Clone, Copy, Debug)]
pub struct Capacity {
    pub answers: usize,
    pub posts: usize,
}

/// Every method ends within a bounded time, and none retries a message: the outbox does.
#[async_trait]
pub trait Courier: Send + Sync {
    fn capacity(&self) -> Capacity;

    /// At least one page, and the same ones every time.
    fn pages(&self, document: &Document, plain: bool) -> Vec<Page>;

    /// Returns the message's id, unless it was delivered and has been deleted since.
    async fn send(&self, request: SendRequest<'_>) -> Result<Option<String>, SendError>;

    /// Opens a thread on a message, whose id it takes. One that is open already is no error.
    async fn open_thread(
        &self,
        _route: &Route,
        _message: &str,
        _name: &str,
        _background: bool,
    ) -> Result<(), SendError> {
        Ok(())
    }

    /// Deletes one of the bot's own messages. One that is gone already is no error.
    async fn delete(&self, _place: &Place, _message: &str) -> Result<(), SendError> {
        Ok(())
    }

    /// Whom to write to, where a community has no channel for it.
    async fn owner(&self, _of: &Community) -> Option<PersonId> {
        None
    }

    /// Called every few seconds while an answer is being made.
    async fn typing(&self, _place: &Place) {}

    /// `role` is one that the post should notify.
    async fn inspect(&self, _channel: &str, _role: Option<&str>) -> Result<Target, SendError> {
        Err(SendError::NoAccess)
    }

    /// A channel that only this person and the bot can enter or read.
    async fn open_direct(&self, _person: &PersonId) -> Result<String, SendError> {
        Err(SendError::NoAccess)
    }

    /// The platform's id for a command, where it can show one to be tapped.
    fn command_id(&self, _name: &str) -> Option<String> {
        None
    }

    /// The servers or rooms that the bot is in.
    async fn communities(&self) -> Vec<Community> {
        Vec::new()
    }

    /// An error means that the platform could not say.
    async fn is_member(&self, _of: &Community, _person: &PersonId) -> Result<bool, SendError> {
        Ok(false)
    }
}
