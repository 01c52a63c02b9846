//! Registering the table of commands with Discord.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::{
    ApplicationId, CommandOptionType, CommandType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions,
};

use super::adapter::Adapter;
use super::rest::{Error, Request};
use super::wire;
use crate::bot::{Access, COMMANDS, Kind, MenuEntry, OptionSpec, Spec, describe};
use crate::chat::Platform;
use crate::clock::{MINUTE, back_off};
use crate::config;
use crate::language::Language;

const FIRST_RETRY: Duration = Duration::from_secs(1);
/// The operator may mend the cause in the Developer Portal, which needs no restart.
const RETRY_REFUSED: Duration = MINUTE.saturating_mul(5);

/// Does so once the first session has begun. Nothing waits for it: the old commands work meanwhile.
pub async fn register(adapter: &Adapter) {
    let mut application = adapter.application.subscribe();
    let Ok(Some(application)) = application.wait_for(Option::is_some).await.map(|id| *id) else {
        return;
    };
    for failures in 1.. {
        let request = registration(application, &adapter.core.context.config.discord);
        let error = match adapter.discord.rest.send(request).await {
            Ok(registered) => {
                let ids = wire::items(&registered).filter_map(name_and_id).collect();
                let _ = adapter.discord.command_ids.set(ids);
                adapter.commands_refused.send_replace(false);
                return tracing::info!("Discord is ready");
            }
            Err(error) => error,
        };
        let wait = match error {
            Error::Limited(wait) => wait,
            // With no code, it came from something in between.
            Error::Unknown(_) | Error::Refused { code: 0, .. } => back_off(FIRST_RETRY, failures),
            Error::Refused { .. } => {
                tracing::error!(%error, "Discord refused the slash commands; run `ambo doctor`");
                adapter.commands_refused.send_replace(true);
                tokio::time::sleep(RETRY_REFUSED).await;
                continue;
            }
        };
        tracing::warn!(%error, "the slash commands are not registered yet");
        tokio::time::sleep(wait).await;
    }
}

/// It replaces all of the application's commands, and changes nothing if they are the same.
pub fn registration(application: ApplicationId, config: &config::Discord) -> Request {
    let path = format!("/applications/{application}/commands");
    Request::new(Method::PUT, path, Some(json!(commands(config.user_installs))))
}

fn name_and_id(command: &Value) -> Option<(String, String)> {
    Some((command["name"].as_str()?.into(), wire::id_of(command)?.to_string()))
}

/// Discord has no bare `es` or `pt`, and falls back from `es-419` to `es-ES`.
fn locale(language: Language) -> &'static str {
    match language {
        Language::En => "en-US",
        Language::Es => "es-ES",
        Language::Pt => "pt-BR",
        other => other.code(),
    }
}

fn translations(text: impl Fn(Language) -> String) -> impl Iterator<Item = (&'static str, String)> {
    let others = Language::ALL.iter().filter(|language| **language != Language::En);
    others.map(move |language| (locale(*language), text(*language)))
}

fn commands(user_installs: bool) -> Vec<CreateCommand> {
    let offered: Vec<_> =
        COMMANDS.iter().filter(|spec| spec.is_offered_on(Platform::Discord)).collect();
    let mut commands = Vec::new();
    for group in offered.chunk_by(|one, next| one.group() == next.group()) {
        let first = group[0];
        let description = |language| describe(first.group(), language);
        let command = CreateCommand::new(first.group()).description(description(Language::En));
        let command = translations(description)
            .fold(command, |command, (locale, text)| command.description_localized(locale, text));
        let options = match first.subcommand() {
            Some(_) => group.iter().copied().map(subcommand).collect(),
            None => first.options_on(Platform::Discord).map(option).collect(),
        };
        commands.push(available(command.set_options(options), first.access, user_installs));
    }
    for entry in MenuEntry::ALL {
        let command = CreateCommand::new(entry.name(Language::En)).kind(CommandType::Message);
        let command = translations(|language| entry.name(language))
            .fold(command, |command, (locale, text)| command.name_localized(locale, text));
        commands.push(available(command, entry.access(), user_installs));
    }
    commands
}

fn available(command: CreateCommand, access: Access, user_installs: bool) -> CreateCommand {
    let command = command
        .add_integration_type(InstallationContext::Guild)
        .add_context(InteractionContext::Guild);
    match access {
        Access::Moderators => command.default_member_permissions(Permissions::MANAGE_GUILD),
        _ if user_installs => (command.add_integration_type(InstallationContext::User))
            .add_context(InteractionContext::BotDm)
            .add_context(InteractionContext::PrivateChannel),
        _ => command.add_context(InteractionContext::BotDm),
    }
}

fn subcommand(spec: &Spec) -> CreateCommandOption {
    let name = spec.subcommand().unwrap_or_default();
    described(CommandOptionType::SubCommand, name, |language| spec.description(language))
        .set_sub_options(spec.options.iter().map(option))
}

fn option(spec: &OptionSpec) -> CreateCommandOption {
    let of = |kind| {
        described(kind, spec.name, |language| spec.description(language)).required(spec.required)
    };
    match spec.kind {
        Kind::Text | Kind::TypedOnly => of(CommandOptionType::String),
        Kind::Flag => of(CommandOptionType::Boolean),
        Kind::Number => of(CommandOptionType::Integer).min_int_value(1),
        Kind::Channel => of(CommandOptionType::Channel),
        Kind::Role => of(CommandOptionType::Role),
        Kind::Person => of(CommandOptionType::User),
        Kind::OneOf(choices) => {
            choices.iter().fold(of(CommandOptionType::String), |option, choice| {
                option.add_string_choice(*choice, *choice)
            })
        }
        Kind::Suggested(_) | Kind::Question => of(CommandOptionType::String).set_autocomplete(true),
    }
}

fn described(
    kind: CommandOptionType,
    name: &str,
    text: impl Fn(Language) -> String,
) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, text(Language::En));
    translations(text)
        .fold(option, |option, (locale, text)| option.description_localized(locale, text))
}
