//! Reading slash commands, buttons, menus and forms.

use serde_json::json;
use serenity::all::{
    ActionRowComponent, ChannelType, CommandData, CommandDataOption, CommandDataOptionValue,
    ComponentInteractionData, ComponentInteractionDataKind, Interaction, InteractionContext,
    Message, MessageFlags, ModalInteractionData, ResolvedTarget,
};

use super::adapter::Adapter;
use super::directory::Channel;
use super::message_text::fetch_text_of;
use super::origin::{InteractionSource, Source, origin};
use super::respond::Responder;
use super::wire::Id;
use crate::bot::{Hint, Input, MenuEntry};
use crate::chat::{Action, Invocation};
use crate::store;

/// The kinds of interaction have these fields in common, and no type.
macro_rules! source {
    ($event:expr, $pressed_on:expr, $context:expr) => {{
        let roles = $event.member.iter().flat_map(|member| &member.roles);
        let kind = $event.channel.as_ref().map(|channel| channel.kind);
        Source {
            id: $event.id.get(),
            guild: $event.guild_id.map(Id::from),
            channel_id: $event.channel_id.get(),
            channel: Channel::read(&json!($event.channel)),
            person: $event.user.id.get(),
            roles: roles.map(|role| role.get()).collect(),
            replies_to: None,
            interaction: Some(InteractionSource {
                secret: format!("{}/{}", $event.application_id, $event.token),
                locale: $event.locale.clone(),
                member_permissions: $event.member.as_ref().and_then(|member| member.permissions),
                app_permissions: $event.app_permissions,
                on_ephemeral: is_ephemeral($pressed_on),
                in_others_chat: $event.guild_id.is_none()
                    && ($context == Some(InteractionContext::PrivateChannel)
                        || kind == Some(ChannelType::GroupDm)),
            }),
        }
    }};
}

pub async fn handle(adapter: &Adapter, interaction: &Interaction) -> store::Result<()> {
    let callback = format!("/interactions/{}/{}/callback", interaction.id(), interaction.token());
    let (source, input) = match interaction {
        Interaction::Autocomplete(typing) => {
            let origin = origin(adapter, source!(typing, None, typing.context));
            let option = typing.data.autocomplete().map_or("", |option| option.name);
            let found =
                adapter.core.bot.suggest(&origin, &invocation(&typing.data), option).await?;
            Responder::new(adapter, &origin, callback).suggest(found).await;
            return Ok(());
        }
        Interaction::Command(command) => {
            (source!(command, None, command.context), read_command(adapter, &command.data).await)
        }
        Interaction::Component(press) => {
            (source!(press, Some(&press.message), press.context), read_press(&press.data))
        }
        Interaction::Modal(form) => {
            let context = form_context(adapter, form.channel_id.get());
            (source!(form, form.message.as_deref(), context), read_form(&form.data))
        }
        _ => return Ok(()),
    };
    let in_others_chat = source.interaction.as_ref().is_some_and(|said| said.in_others_chat);
    if source.guild.is_none() && !in_others_chat {
        adapter.discord.directory.put_own_chat(source.channel_id);
    }
    Responder::new(adapter, &origin(adapter, source), callback).answer(input).await
}

/// serenity drops a form's context, so the interaction that opened the form has to tell it.
fn form_context(adapter: &Adapter, channel: Id) -> Option<InteractionContext> {
    let may_be_others = adapter.core.context.config.discord.user_installs
        && !adapter.discord.directory.is_own_chat(channel);
    may_be_others.then_some(InteractionContext::PrivateChannel)
}

fn is_ephemeral(message: Option<&Message>) -> bool {
    let flags = message.and_then(|message| message.flags);
    flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL))
}

async fn read_command(adapter: &Adapter, data: &CommandData) -> Input {
    match data.target() {
        Some(ResolvedTarget::Message(target)) => {
            let message = target.id.to_string();
            match MenuEntry::named(&data.name) {
                Some(MenuEntry::AskAbout) => {
                    Input::About(fetch_text_of(&adapter.discord.rest, target).await)
                }
                Some(MenuEntry::Save) => Input::Action(Action::Save { message }, None),
                Some(MenuEntry::Retract) => Input::Action(Action::Retract { message }, None),
                None => Input::Hint(Hint::UnknownButton),
            }
        }
        _ => Input::Command(invocation(data)),
    }
}

fn read_press(data: &ComponentInteractionData) -> Input {
    let picked = match &data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.first().cloned(),
        ComponentInteractionDataKind::ChannelSelect { values } => {
            values.first().map(ToString::to_string)
        }
        _ => None,
    };
    action(&data.custom_id, picked)
}

fn read_form(data: &ModalInteractionData) -> Input {
    let mut fields = data.components.iter().flat_map(|row| &row.components);
    let typed = fields.find_map(|field| match field {
        ActionRowComponent::InputText(field) => field.value.clone(),
        _ => None,
    });
    action(&data.custom_id, Some(typed.unwrap_or_default()))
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
    id.parse().map_or(Input::Hint(Hint::UnknownButton), |action| Input::Action(action, text))
}
