//! Answering an interaction within Discord's three seconds, and never to more people than may see.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::time::Duration;

use futures_util::FutureExt;
use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{
    CreateActionRow, CreateAutocompleteResponse, CreateInputText, CreateModal, InputTextStyle,
};

use super::adapter::Adapter;
use super::body::{self, Body};
use super::courier::original_response;
use super::rest::{Error, Request};
use crate::bot::{InitialResponse, Input, Intent, Response};
use crate::chat::{Audience, InteractionToken, Origin, Platform, Reply};
use crate::document::Block;
use crate::language::Language;
use crate::outbox::{Layout, OutgoingMessage, PagePosition};
use crate::store;
use crate::text::shorten;

/// What is left of the three seconds is for the way there and back.
const THINKING_TIME: Duration = Duration::from_millis(1500);

/// Discord's numbers for the kinds of response.
const MESSAGE: u8 = 4;
const DEFERRED: u8 = 5;
const UPDATE: u8 = 7;
const SUGGESTIONS: u8 = 8;
const FORM: u8 = 9;

pub struct Responder<'a> {
    adapter: &'a Adapter,
    origin: &'a Origin,
    callback: String,
}

/// A response that Discord has taken.
struct Acknowledged {
    /// The message that it became, where that was asked for.
    message: Option<String>,
}

impl<'a> Responder<'a> {
    pub fn new(adapter: &'a Adapter, origin: &'a Origin, callback: String) -> Self {
        Self { adapter, origin, callback }
    }

    pub async fn suggest(&self, suggestions: Vec<(String, String)>) {
        let mut choices = CreateAutocompleteResponse::new();
        for (label, value) in suggestions {
            choices = choices.add_string_choice(shorten(&label, 100), value);
        }
        self.call_back(SUGGESTIONS, Body { json: json!(choices), png: None }, false).await;
    }

    pub async fn answer(&self, input: Input) -> store::Result<()> {
        let Some(token) = &self.origin.token else { return Ok(()) };
        let Some(acknowledging) = self.adapter.discord.acknowledging(token) else { return Ok(()) };

        let intent = Intent::new(self.origin, input);
        let (response, deferral) = self.think_or_defer(&intent).await;
        let Response { initial, aside } = response;
        let wants_receipt = wants_receipt(&initial);
        let is_left_deferred = matches!(initial, InitialResponse::Defer { .. });
        let shown = match deferral {
            None => self.respond_at_once(initial).await,
            Some((audience, Some(deferred))) => {
                self.complete_deferral(token, audience, deferred, initial).await
            }
            // The interaction has expired, or an earlier copy of it has been answered.
            Some((_, None)) => None,
        };
        // A follow-up to a deferral that is still open would fill it in, for all its audience.
        if let Some(aside) = aside.filter(|_| shown.is_some() && !is_left_deferred) {
            self.follow_up_privately(token, &aside).await;
        }
        drop(acknowledging);
        let Some(message) = shown.and_then(|shown| shown.message).filter(|_| wants_receipt) else {
            return Ok(());
        };
        self.adapter.core.bot.note_receipt(Platform::Discord, &self.origin.id, &message).await
    }

    /// Also gives the deferral's audience and its fate, if the bot took too long to do without one.
    async fn think_or_defer(
        &self,
        intent: &Intent,
    ) -> (Response, Option<(Audience, Option<Acknowledged>)>) {
        let mut thinking = pin!(self.think(intent));
        let Some(audience) = intent.deferral() else {
            return (thinking.await, None);
        };
        if let Ok(response) = tokio::time::timeout(THINKING_TIME, &mut thinking).await {
            return (response, None);
        }
        let is_public = audience != Audience::Ephemeral;
        let deferring = self.call_back(DEFERRED, deferral(audience), is_public);
        let (response, deferred) = tokio::join!(thinking, deferring);
        (response, Some((audience, deferred)))
    }

    async fn think(&self, intent: &Intent) -> Response {
        let core = &self.adapter.core;
        // A form cannot wait, and costs nothing.
        if intent.deferral().is_some() {
            self.adapter.admission.wait_for_verdict(core, &self.origin.community).await;
        }
        match AssertUnwindSafe(core.bot.handle(self.origin, intent)).catch_unwind().await {
            Ok(Ok(response)) => return response,
            Ok(Err(error)) => tracing::error!(%error, "a request could not be stored"),
            Err(_) => tracing::error!("a request caused a panic"),
        }
        let message = Box::new(self.sentence("trouble-store"));
        let initial =
            InitialResponse::Show { message, audience: Audience::Ephemeral, queued: false };
        Response { initial, aside: None }
    }

    async fn respond_at_once(&self, initial: InitialResponse) -> Option<Acknowledged> {
        let receipt = wants_receipt(&initial);
        let (kind, body) = match initial {
            InitialResponse::Show { message, audience, .. } => {
                (MESSAGE, self.body(&message).ephemeral(audience == Audience::Ephemeral))
            }
            InitialResponse::Defer { audience, .. } => (DEFERRED, deferral(audience)),
            InitialResponse::Replace(message) => (UPDATE, self.body(&message)),
            InitialResponse::Form { action, title, label } => {
                let field =
                    CreateInputText::new(InputTextStyle::Paragraph, shorten(&label, 45), "text")
                        .required(action.needs_text())
                        .max_length(4000);
                let form = CreateModal::new(action.to_string(), shorten(&title, 45))
                    .components(vec![CreateActionRow::InputText(field)]);
                (FORM, Body { json: json!(form), png: None })
            }
            InitialResponse::Nothing => return None,
        };
        let hash = (receipt && kind == MESSAGE).then(|| body.hash());
        let acknowledged = self.call_back(kind, body, receipt).await?;
        if let (Some(hash), Some(token), Some(message)) =
            (hash, &self.origin.token, &acknowledged.message)
        {
            self.adapter.discord.note_response(token, hash, message.clone());
        }
        Some(acknowledged)
    }

    /// The one place that fills in a deferral that was made before the reply was known. A deferral
    /// for which nothing will come is deleted.
    async fn complete_deferral(
        &self,
        token: &InteractionToken,
        deferred_for: Audience,
        deferred: Acknowledged,
        initial: InitialResponse,
    ) -> Option<Acknowledged> {
        let fits =
            |audience| deferred_for == Audience::Ephemeral || audience != Audience::Ephemeral;
        let reply = match initial {
            InitialResponse::Defer { audience, .. } if fits(audience) => return Some(deferred),
            InitialResponse::Show { message, audience, .. } => Some((message, audience)),
            InitialResponse::Replace(message) => Some((message, Audience::Ephemeral)),
            _ => None,
        };
        match reply {
            // If this fails the deferral must stay, since the outbox may have an answer for it.
            Some((message, audience)) if fits(audience) => {
                self.fill_in(token, &message).await.then_some(deferred)
            }
            Some((message, _)) => self.take_back_deferral(token, &message).await,
            None => {
                self.delete_response(token).await;
                None
            }
        }
    }

    /// A deferral's visibility is fixed, and the first follow-up would only fill it in. So it is
    /// filled in with neutral words, followed up privately, and deleted.
    async fn take_back_deferral(
        &self,
        token: &InteractionToken,
        message: &OutgoingMessage,
    ) -> Option<Acknowledged> {
        let is_filled = self.fill_in(token, &self.sentence("working")).await;
        if is_filled {
            self.follow_up_privately(token, message).await;
        }
        self.delete_response(token).await;
        is_filled.then_some(Acknowledged { message: None })
    }

    async fn fill_in(&self, token: &InteractionToken, message: &OutgoingMessage) -> bool {
        self.send(self.body(message).request(Method::PATCH, original_response(token))).await
    }

    async fn follow_up_privately(&self, token: &InteractionToken, message: &OutgoingMessage) {
        self.send(self.body(message).private_follow_up(token)).await;
    }

    async fn delete_response(&self, token: &InteractionToken) {
        self.send(Request::new(Method::DELETE, original_response(token), None)).await;
    }

    async fn send(&self, request: Request) -> bool {
        let sent = self.adapter.discord.rest.send_with_retries(request).await;
        sent.inspect_err(warn).is_ok()
    }

    /// With `receipt`, it asks for the id of the message that the response becomes.
    async fn call_back(&self, kind: u8, body: Body, receipt: bool) -> Option<Acknowledged> {
        let rest = &self.adapter.discord.rest;
        let query = if receipt { "?with_response=true" } else { "" };
        let mut json = json!({ "type": kind });
        json["data"] = body.json;
        let request = Request::post(format!("{}{query}", self.callback), json).with_png(body.png);
        let result = match rest.send(&request).await {
            // There is time for one more, and Discord takes only the first that arrives.
            Err(Error::Unknown(_)) => match rest.send(request).await {
                Err(error) if error.is(Error::ALREADY_ACKNOWLEDGED) => Ok(Value::Null),
                second => second,
            },
            first => first,
        };
        let reply = result.inspect_err(warn).ok()?;
        let message = reply["interaction"]["response_message_id"].as_str().map(String::from);
        Some(Acknowledged { message })
    }

    fn body(&self, message: &OutgoingMessage) -> Body {
        Body::new(message, self.origin.plain)
    }

    /// It needs nothing from the store.
    fn sentence(&self, id: &str) -> OutgoingMessage {
        let Origin { locale, plain, .. } = self.origin;
        let language = locale.as_deref().and_then(Language::parse).unwrap_or_default();
        let reply = Reply::from(vec![Block::paragraph(language.text(id))]);
        let layout = Layout::new(body::pages(&reply.document, *plain), reply);
        OutgoingMessage::new("", &layout, PagePosition::turned_to(0, *plain), language)
    }
}

/// Deleting the response to a waiting request withdraws it. An ephemeral one cannot be deleted.
fn wants_receipt(initial: &InitialResponse) -> bool {
    match initial {
        InitialResponse::Show { audience, queued, .. }
        | InitialResponse::Defer { audience, queued } => {
            *queued && *audience != Audience::Ephemeral
        }
        _ => false,
    }
}

fn deferral(audience: Audience) -> Body {
    Body { json: json!({}), png: None }.ephemeral(audience == Audience::Ephemeral)
}

fn warn(error: &Error) {
    // Discord may deliver an interaction twice.
    if !error.is(Error::ALREADY_ACKNOWLEDGED) {
        tracing::warn!(%error, "an interaction was not answered");
    }
}
