//! Slash commands, buttons, menus and forms, each answered within Discord's three seconds.

use std::pin::pin;
use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{
    ActionRowComponent, ChannelType, CommandData, CommandDataOption, CommandDataOptionValue,
    ComponentInteractionDataKind, CreateActionRow, CreateAutocompleteResponse, CreateInputText,
    CreateModal, InputTextStyle, Interaction, MessageFlags, Permissions, ResolvedTarget,
};

use super::body::{self, Body};
use super::inspect::is_thread;
use super::listener::Listener;
use super::rest::{Error, Request};
use crate::bot::{InitialResponse, Input, Intent, Response};
use crate::chat::{
    Audience, Community, InteractionToken, Invocation, Origin, PersonId, Place, Platform, Reply,
};
use crate::clock::MINUTE;
use crate::document::Block;
use crate::language::Language;
use crate::outbox::{Layout, OutgoingMessage, PagePosition};
use crate::store;
use crate::text::shorten;

/// What is left of the three seconds is for the way there and back.
const THINKING_TIME: Duration = Duration::from_millis(1500);
/// Discord's tokens last 15 minutes; stop using one a minute early.
const TOKEN_LIFE: Duration = MINUTE.saturating_mul(14);

/// Discord's numbers for the kinds of response.
const MESSAGE: u8 = 4;
const DEFERRED: u8 = 5;
const UPDATE: u8 = 7;
const SUGGESTIONS: u8 = 8;
const FORM: u8 = 9;

/// The three kinds of interaction have these fields in common, and no type.
macro_rules! origin {
    ($listener:expr, $it:expr, $source:expr) => {{
        let guild = $it.guild_id.filter(|guild| $listener.is_in(*guild));
        let kind = $it.channel.as_ref().map(|channel| channel.kind);
        let mut place = Place::new(Platform::Discord, $it.channel_id.to_string());
        if let Some(parent) =
            $it.channel.as_ref().filter(|it| is_thread(it.kind)).and_then(|it| it.parent_id)
        {
            place.thread = Some(std::mem::replace(&mut place.channel, parent.to_string()));
        }
        let community =
            guild.map_or(Community::Direct, |guild| Community::new(Platform::Discord, guild));
        let member = $it.member.as_ref().filter(|_| guild.is_some());
        let source: Option<&serenity::all::Message> = $source;
        let origin = Origin {
            moderator: member
                .and_then(|it| it.permissions)
                .is_some_and(|it| it.manage_guild() || it.administrator()),
            roles: member
                .iter()
                .flat_map(|member| &member.roles)
                .map(ToString::to_string)
                .collect(),
            locale: Some($it.locale.clone()),
            trusted: $listener.core.context.config.discord.user_installs,
            token: Some(InteractionToken {
                secret: format!("{}/{}", $it.application_id, $it.token),
                expires: $listener.core.context.clock.now() + TOKEN_LIFE,
            }),
            seen_by: match (source.and_then(|it| it.flags), guild) {
                (Some(flags), _) if flags.contains(MessageFlags::EPHEMERAL) => Audience::Ephemeral,
                (_, None) => Audience::Direct,
                _ if kind == Some(ChannelType::PrivateThread) => Audience::PrivateThread,
                _ => Audience::Channel,
            },
            plain: guild.is_some()
                && $it.app_permissions.is_some_and(|it| !it.contains(Permissions::EMBED_LINKS)),
            invited: guild.is_some()
                || $it.guild_id.is_none() && kind != Some(ChannelType::GroupDm),
            ..Origin::new($it.id.to_string(), place, community, PersonId::new($it.user.id))
        };
        origin
    }};
}

impl Listener {
    pub(super) async fn interact(&self, interaction: &Interaction) -> store::Result<()> {
        let callback =
            format!("/interactions/{}/{}/callback", interaction.id(), interaction.token());
        let (origin, input) = match interaction {
            Interaction::Autocomplete(it) => {
                return self.suggest(&callback, origin!(self, it, None), &it.data).await;
            }
            Interaction::Command(it) => {
                let input = match it.data.target() {
                    Some(ResolvedTarget::Message(message)) => {
                        let embedded =
                            message.embeds.iter().filter_map(|embed| embed.description.as_deref());
                        Input::About(
                            [message.content.as_str()]
                                .into_iter()
                                .chain(embedded)
                                .collect::<Vec<_>>()
                                .join("\n"),
                        )
                    }
                    _ => Input::Command(invocation(&it.data)),
                };
                (origin!(self, it, None), input)
            }
            Interaction::Component(it) => {
                let picked = match &it.data.kind {
                    ComponentInteractionDataKind::StringSelect { values } => {
                        values.first().cloned()
                    }
                    _ => None,
                };
                (origin!(self, it, Some(&it.message)), action(&it.data.custom_id, picked))
            }
            Interaction::Modal(it) => {
                let typed =
                    it.data.components.iter().flat_map(|row| &row.components).find_map(|field| {
                        match field {
                            ActionRowComponent::InputText(field) => field.value.clone(),
                            _ => None,
                        }
                    });
                (
                    origin!(self, it, it.message.as_deref()),
                    action(&it.data.custom_id, typed.or(Some(String::new()))),
                )
            }
            _ => return Ok(()),
        };
        let Some((token, _acknowledging)) =
            origin.token.as_ref().and_then(|it| Some((it, self.discord.acknowledging(it)?)))
        else {
            return Ok(());
        };

        let intent = Intent::new(&origin, input);
        let mut handling = pin!(self.think(&origin, &intent));
        let (response, deferred) = match intent.deferral() {
            None => (handling.await, None),
            Some(audience) => match tokio::time::timeout(THINKING_TIME, &mut handling).await {
                Ok(response) => (response, None),
                Err(_) => {
                    let deferring = self.call_back(&callback, DEFERRED, deferral(audience), false);
                    (tokio::join!(handling, deferring).0, Some(audience))
                }
            },
        };
        self.respond(&callback, &origin, token, response, deferred).await
    }

    async fn think(&self, origin: &Origin, intent: &Intent) -> Response {
        self.core.bot.handle(origin, intent).await.unwrap_or_else(|error| {
            tracing::error!(%error, "a request could not be stored");
            let message = Box::new(sentence(origin, "trouble-store"));
            let initial =
                InitialResponse::Show { message, audience: Audience::Ephemeral, queued: false };
            Response { initial, aside: None }
        })
    }

    async fn respond(
        &self,
        callback: &str,
        origin: &Origin,
        token: &InteractionToken,
        response: Response,
        deferred: Option<Audience>,
    ) -> store::Result<()> {
        let body = |message: &OutgoingMessage| Body::new(message, origin.plain);
        let receipt = match response.initial {
            InitialResponse::Show { message, audience: Audience::Ephemeral, .. }
                if deferred.is_some_and(|audience| audience != Audience::Ephemeral) =>
            {
                log(self.take_back_deferral(origin, token, body(&message)).await);
                None
            }
            InitialResponse::Show { message, .. } | InitialResponse::Replace(message)
                if deferred.is_some() =>
            {
                log(self.discord.edit_response(token, body(&message)).await);
                None
            }
            _ if deferred.is_some() => None,
            InitialResponse::Show { message, audience, queued } => {
                let private = audience == Audience::Ephemeral;
                self.call_back(
                    callback,
                    MESSAGE,
                    body(&message).ephemeral(private),
                    queued && !private,
                )
                .await
            }
            InitialResponse::Defer { audience, queued } => {
                let receipt = queued && audience != Audience::Ephemeral;
                self.call_back(callback, DEFERRED, deferral(audience), receipt).await
            }
            InitialResponse::Replace(message) => {
                self.call_back(callback, UPDATE, body(&message), false).await
            }
            InitialResponse::Form { action, title, label } => {
                let field =
                    CreateInputText::new(InputTextStyle::Paragraph, shorten(&label, 45), "text")
                        .max_length(4000);
                let form = CreateModal::new(action.to_string(), shorten(&title, 45))
                    .components(vec![CreateActionRow::InputText(field)]);
                self.call_back(callback, FORM, Body { json: json!(form), png: None }, false).await
            }
            InitialResponse::Nothing => None,
        };
        if let Some(aside) = response.aside {
            log(self.follow_up_privately(token, body(&aside)).await);
        }
        match receipt {
            Some(message) => {
                self.core.bot.note_receipt(Platform::Discord, &origin.id, &message).await
            }
            None => Ok(()),
        }
    }

    /// A deferral's visibility is fixed, and the first follow-up would only fill it in. So it is
    /// filled in with neutral words, followed up privately, and deleted.
    async fn take_back_deferral(
        &self,
        origin: &Origin,
        token: &InteractionToken,
        body: Body,
    ) -> Result<Value, Error> {
        self.discord
            .edit_response(token, Body::new(&sentence(origin, "working"), origin.plain))
            .await?;
        self.follow_up_privately(token, body).await?;
        let path = format!("/webhooks/{}/messages/@original", token.secret);
        self.discord.rest.send(Request::new(reqwest::Method::DELETE, path, None)).await
    }

    async fn follow_up_privately(
        &self,
        token: &InteractionToken,
        body: Body,
    ) -> Result<Value, Error> {
        let path = format!("/webhooks/{}", token.secret);
        self.discord.rest.send(Request::post(path, body.ephemeral(true).json)).await
    }

    /// With `receipt`, returns the id of the message that the response became.
    async fn call_back(
        &self,
        callback: &str,
        kind: u8,
        body: Body,
        receipt: bool,
    ) -> Option<String> {
        let path = format!("{callback}{}", if receipt { "?with_response=true" } else { "" });
        let json = json!({ "type": kind, "data": body.json });
        let send = || {
            self.discord
                .rest
                .send(Request::post(path.clone(), json.clone()).with_png(body.png.clone()))
        };
        let result = match send().await {
            // There is time for one more, and Discord takes only the first that arrives.
            Err(Error::Unknown(_)) => send().await,
            result => result,
        };
        log(result)?["interaction"]["response_message_id"].as_str().map(String::from)
    }

    async fn suggest(
        &self,
        callback: &str,
        origin: Origin,
        data: &CommandData,
    ) -> store::Result<()> {
        let option = data.autocomplete().map_or("", |option| option.name);
        let suggestions = self.core.bot.suggest(&origin, &invocation(data), option).await?;
        let add = |all: CreateAutocompleteResponse, (label, value): (String, String)| {
            all.add_string_choice(shorten(&label, 100), value)
        };
        let json = json!(suggestions.into_iter().fold(CreateAutocompleteResponse::new(), add));
        self.call_back(callback, SUGGESTIONS, Body { json, png: None }, false).await;
        Ok(())
    }
}

fn invocation(data: &CommandData) -> Invocation {
    let (name, options) = match data.options.as_slice() {
        [CommandDataOption { name, value: CommandDataOptionValue::SubCommand(options), .. }] => {
            (format!("{} {name}", data.name), options)
        }
        _ => (data.name.clone(), &data.options),
    };
    let text = |option: &CommandDataOption| {
        let value = match &option.value {
            CommandDataOptionValue::String(value)
            | CommandDataOptionValue::Autocomplete { value, .. } => value.clone(),
            CommandDataOptionValue::Boolean(flag) => flag.to_string(),
            CommandDataOptionValue::Integer(number) => number.to_string(),
            CommandDataOptionValue::Channel(id) => id.to_string(),
            CommandDataOptionValue::Role(id) => id.to_string(),
            CommandDataOptionValue::User(id) => id.to_string(),
            _ => return None,
        };
        Some((option.name.clone(), value))
    };
    Invocation { name, options: options.iter().filter_map(text).collect() }
}

fn action(id: &str, text: Option<String>) -> Input {
    id.parse().map_or(Input::Trouble("reply-expired"), |action| Input::Action(action, text))
}

fn deferral(audience: Audience) -> Body {
    Body { json: json!({}), png: None }.ephemeral(audience == Audience::Ephemeral)
}

/// It needs nothing from the store.
fn sentence(origin: &Origin, id: &str) -> OutgoingMessage {
    let language = origin.locale.as_deref().and_then(Language::parse).unwrap_or_default();
    let reply = Reply::from(vec![Block::paragraph(language.text(id))]);
    let layout = Layout::new(body::pages(&reply, origin.plain), reply);
    OutgoingMessage::new("", &layout, PagePosition::turned_to(0, origin.plain), language)
}

fn log(result: Result<Value, Error>) -> Option<Value> {
    let worth_telling = |error: &Error| !error.is(Error::ALREADY_ACKNOWLEDGED);
    if let Some(error) = result.as_ref().err().filter(|error| worth_telling(error)) {
        tracing::warn!(%error, "an interaction was not answered");
    }
    result.ok()
}
