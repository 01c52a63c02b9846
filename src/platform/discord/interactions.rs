//! Slash commands, buttons, menus and forms, each answered within Discord's three seconds.

use std::pin::pin;
use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::{
    ActionRowComponent, ChannelType, CommandData, CommandDataOption, CommandDataOptionValue,
    ComponentInteractionDataKind, CreateActionRow, CreateAutocompleteResponse, CreateInputText,
    CreateModal, GuildId, InputTextStyle, Interaction, MessageFlags, Permissions, ResolvedTarget,
    UserId,
};

use super::inspect::is_thread;
use super::listener::Listener;
use super::message::{self, Body};
use super::rest::{Error, Request};
use crate::bot::{Access, First, Input, Response, Spec};
use crate::chat::{DIRECT, Handle, Invocation, Origin, Place, Platform, Reply};
use crate::clock::MINUTE;
use crate::document::Block;
use crate::language::Language;
use crate::outbox::{Leaf, Sheet};
use crate::store;
use crate::text::shorten;

/// What is left of the three seconds is for the way there and back.
const THINKING_TIME: Duration = Duration::from_millis(1500);
/// Of a token's fifteen.
const HANDLE_LIFE: Duration = MINUTE.saturating_mul(14);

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
        let community = guild.map_or(DIRECT.into(), |guild| Platform::Discord.community(guild));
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
            handle: Some(Handle {
                token: format!("{}/{}", $it.application_id, $it.token),
                expires: $listener.core.context.clock.now() + HANDLE_LIFE,
            }),
            from_private: source
                .and_then(|it| it.flags)
                .is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)),
            secluded: kind == Some(ChannelType::PrivateThread),
            plain: guild.is_some()
                && $it.app_permissions.is_some_and(|it| !it.contains(Permissions::EMBED_LINKS)),
            invited: guild.is_some()
                || $it.guild_id.is_none() && kind != Some(ChannelType::GroupDm),
            ..Origin::new($it.id.to_string(), place, community, $it.user.id.to_string())
        };
        (origin, guild, $it.user.id)
    }};
}

impl Listener {
    pub(super) async fn interact(&self, interaction: &Interaction) -> store::Result<()> {
        let callback =
            format!("/interactions/{}/{}/callback", interaction.id(), interaction.token());
        let ((origin, guild, user), input) = match interaction {
            Interaction::Autocomplete(it) => {
                return self.suggest(&callback, origin!(self, it, None).0, &it.data).await;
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
        let Some((handle, _acknowledging)) =
            origin.handle.as_ref().and_then(|it| Some((it, self.discord.acknowledging(it)?)))
        else {
            return Ok(());
        };

        let mut handling = pin!(self.think(&origin, &input, guild, user));
        let (response, deferred) = match input.defers_privately(&origin) {
            None => (handling.await, false),
            Some(private) => match tokio::time::timeout(THINKING_TIME, &mut handling).await {
                Ok(response) => (response, false),
                Err(_) => {
                    let deferring = self.call_back(&callback, DEFERRED, deferral(private), false);
                    (tokio::join!(handling, deferring).0, true)
                }
            },
        };
        self.respond(&callback, &origin, handle, response, deferred).await
    }

    async fn think(
        &self,
        origin: &Origin,
        input: &Input,
        guild: Option<GuildId>,
        user: UserId,
    ) -> Response {
        let spec = if let Input::Command(it) = input { Spec::named(&it.name) } else { None };
        let free = spec.is_some_and(|spec| spec.access == Access::Anyone);
        let installed = origin.invited || self.core.context.config.discord.user_installs;
        if !(free || installed && self.serves(guild, user).await) {
            return notice(origin, "access-stranger");
        }
        self.core.bot.handle(origin, input).await.unwrap_or_else(|error| {
            tracing::error!(%error, "a request could not be stored");
            notice(origin, "trouble-store")
        })
    }

    async fn respond(
        &self,
        callback: &str,
        origin: &Origin,
        handle: &Handle,
        response: Response,
        deferred: bool,
    ) -> store::Result<()> {
        let body = |sheet: &Sheet| Body::new(sheet, origin.plain);
        let receipt = match response.first {
            First::Show { sheet, .. } | First::Replace(sheet) if deferred => {
                log(self.discord.edit_response(handle, body(&sheet)).await);
                None
            }
            _ if deferred => None,
            First::Show { sheet, private, queued } => {
                self.call_back(
                    callback,
                    MESSAGE,
                    body(&sheet).ephemeral(private),
                    queued && !private,
                )
                .await
            }
            First::Defer { private, queued } => {
                self.call_back(callback, DEFERRED, deferral(private), queued && !private).await
            }
            First::Replace(sheet) => self.call_back(callback, UPDATE, body(&sheet), false).await,
            First::Form { action, title, label } => {
                let field =
                    CreateInputText::new(InputTextStyle::Paragraph, shorten(&label, 45), "text")
                        .max_length(4000);
                let form = CreateModal::new(action.to_string(), shorten(&title, 45))
                    .components(vec![CreateActionRow::InputText(field)]);
                self.call_back(callback, FORM, Body { json: json!(form), png: None }, false).await
            }
            First::Nothing => None,
        };
        if let Some(aside) = response.aside {
            log(self
                .discord
                .rest
                .send(Request::post(
                    format!("/webhooks/{}", handle.token),
                    body(&aside).ephemeral(true).json,
                ))
                .await);
        }
        match receipt {
            Some(message) => {
                self.core.bot.note_receipt(Platform::Discord, &origin.id, &message).await
            }
            None => Ok(()),
        }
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
        let suggestions = self.core.bot.suggest(&origin, invocation(data), option).await?;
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

fn deferral(private: bool) -> Body {
    Body { json: json!({}), png: None }.ephemeral(private)
}

/// A private sentence that needs nothing from the store.
fn notice(origin: &Origin, id: &str) -> Response {
    let language = origin.locale.as_deref().and_then(Language::parse).unwrap_or_default();
    let reply = Reply::from(vec![Block::paragraph(language.text(id))]);
    let leaf = Leaf { number: 0, last: true, turning: false, plain: origin.plain };
    let sheet = Sheet::new("", &reply, &message::pages(&reply, origin.plain), leaf, language);
    Response {
        first: First::Show { sheet: Box::new(sheet), private: true, queued: false },
        aside: None,
    }
}

fn log(result: Result<Value, Error>) -> Option<Value> {
    let worth_telling = |error: &Error| !error.is(Error::ALREADY_ACKNOWLEDGED);
    if let Some(error) = result.as_ref().err().filter(|error| worth_telling(error)) {
        tracing::warn!(%error, "an interaction was not answered");
    }
    result.ok()
}
