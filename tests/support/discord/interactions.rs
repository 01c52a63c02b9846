//! The routes by which the bot responds to an interaction.

use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::refusal::{Error, Outcome, require};
use super::world::{Message, World};
use super::{BOT, Id, limits, wire};

const TOKEN_LIFETIME: SignedDuration = SignedDuration::from_mins(15);
const TOKEN_PREFIX: &str = "token-";

const REPLY: u64 = 4;
pub const DEFER_REPLY: u64 = 5;
const DEFER_UPDATE: u64 = 6;
const UPDATE: u64 = 7;
const SUGGEST: u64 = 8;
pub const OPEN_MODAL: u64 = 9;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Command = 2,
    Component = 3,
    Autocomplete = 4,
    ModalSubmit = 5,
}

pub struct Interaction {
    pub kind: Kind,
    pub user: Id,
    pub channel: Id,
    /// The message whose component was used.
    pub source: Option<Id>,
    pub created: Timestamp,
    pub sent: Instant,
    /// The callback's body, and the real time that it took to come.
    pub callback: Option<(Value, Duration)>,
    pub original: Option<Id>,
}

pub fn token(interaction: Id) -> String {
    format!("{TOKEN_PREFIX}{interaction}")
}

pub fn id_in(token: &str) -> Option<Id> {
    token.strip_prefix(TOKEN_PREFIX)?.parse().ok()
}

impl World {
    /// The three-second deadline is measured but not enforced, so a busy machine fails no test.
    pub fn acknowledge(&mut self, token: &str, callback: Value, with_response: bool) -> Outcome {
        let id = id_in(token).ok_or(Error::UnknownInteraction)?;
        let interaction = self.interactions.get(&id).ok_or(Error::UnknownInteraction)?;
        let delay = interaction.sent.elapsed();
        require(interaction.callback.is_none(), Error::AlreadyAcknowledged)?;

        let data = &callback["data"];
        let callback_type = callback["type"].as_u64().unwrap_or(0);
        let original = match (callback_type, interaction.kind, interaction.source) {
            (SUGGEST, Kind::Autocomplete, _) => limits::check_choices(data).map(|()| None)?,
            (OPEN_MODAL, Kind::Command | Kind::Component, _) => {
                limits::check_modal(data).map(|()| None)?
            }
            (REPLY | DEFER_REPLY, kind, _) if kind != Kind::Autocomplete => {
                Some(self.add_response(id, data.clone(), callback_type == DEFER_REPLY)?)
            }
            (DEFER_UPDATE, _, Some(source)) => Some(source),
            (UPDATE, _, Some(source)) => {
                self.edit_message(source, data.clone()).map(|_| Some(source))?
            }
            _ => {
                return Err(Error::InvalidBody(format!("callback {callback_type} does not fit")));
            }
        };
        self.interactions.entry(id).and_modify(|interaction| {
            interaction.original = original;
            interaction.callback = Some((callback, delay));
        });
        let message = original.map(|id| id.to_string());
        let response =
            json!({ "interaction": { "id": id.to_string(), "response_message_id": message } });
        Ok(if with_response { response } else { Value::Null })
    }

    /// The interaction of a webhook token that has been acknowledged and has not expired.
    pub fn live_interaction(&self, token: &str) -> Outcome<Id> {
        let id = id_in(token).ok_or(Error::ExpiredToken)?;
        let interaction = self.interactions.get(&id).ok_or(Error::ExpiredToken)?;
        require(interaction.callback.is_some(), Error::UnknownWebhook)?;
        let age = (self.now)().duration_since(interaction.created);
        require(age < TOKEN_LIFETIME, Error::ExpiredToken)?;
        Ok(id)
    }

    pub fn original_response(&self, interaction: Id) -> Outcome<Id> {
        let original = self.interactions[&interaction].original;
        original.filter(|id| self.messages.contains_key(id)).ok_or(Error::UnknownMessage)
    }

    /// The first follow-up to a deferral completes it, and so takes its visibility.
    pub fn follow_up(&mut self, interaction: Id, body: Value) -> Outcome {
        match self.original_response(interaction) {
            Ok(original) if self.messages[&original].loading => self.edit_message(original, body),
            _ => self.add_response(interaction, body, false).map(|id| self.message_json(id)),
        }
    }

    fn add_response(&mut self, interaction: Id, body: Value, loading: bool) -> Outcome<Id> {
        let channel = self.interactions[&interaction].channel;
        require(self.channels.contains_key(&channel), Error::UnknownChannel)?;
        let ephemeral = body["flags"].as_u64().unwrap_or(0) & wire::EPHEMERAL != 0;
        let body = if loading { json!({}) } else { limits::check_message(&body).map(|()| body)? };
        let message = Message {
            interaction: Some(interaction),
            ephemeral,
            loading,
            ..self.draft(channel, BOT, body)
        };
        let id = self.next_snowflake();
        self.add_message(id, message);
        Ok(id)
    }
}
