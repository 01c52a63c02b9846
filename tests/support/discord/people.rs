//! What people do. Each interaction returns once the bot has acknowledged it.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::interactions::{self, Interaction, Kind, OPEN_MODAL};
use super::said::components;
use super::world::{Channel, Member, World};
use super::{BOT, ChannelKind, Discord, Id, Said, commands, permission, wire};
use crate::support::stand_in::{Lenient, Shared};

const CHANNEL_SELECT: u8 = 8;

#[derive(Clone)]
pub struct Person {
    pub id: Id,
    /// Their DM channel with the bot.
    pub dm: Id,
    guild: Id,
    locale: String,
    user_install: bool,
    world: Shared<World>,
}

/// The bot's first response to an interaction.
pub struct Acknowledgement {
    /// Real time, from the event being sent to the callback arriving.
    pub delay: Duration,
    callback: Value,
    channel: Id,
    source: Option<Id>,
}

impl Acknowledgement {
    /// The label of its form's field.
    pub fn label(&self) -> &str {
        components(&self.callback["data"]).find_map(|field| field["label"].as_str()).unwrap()
    }

    /// Whether the reply is still to come: it is a deferral, or a receipt with a way to cancel.
    pub fn promises_more(&self) -> bool {
        self.callback["type"] == interactions::DEFER_REPLY
            || components(&self.callback["data"]).any(|button| button["label"] == "Cancel")
    }
}

impl Discord {
    pub fn member(&self, guild: Id) -> Person {
        self.add_person(guild, false)
    }

    /// A member with Manage Server.
    pub fn moderator(&self, guild: Id) -> Person {
        self.add_person(guild, true)
    }

    fn add_person(&self, guild: Id, moderator: bool) -> Person {
        self.world.change(|world| {
            let (id, dm) = (world.next_id(), world.next_id());
            world.guild_mut(guild).members.insert(id, Member { moderator, roles: Vec::new() });
            let channel =
                Channel { recipient: Some(id), ..Channel::new(ChannelKind::Direct, None) };
            world.add_channel(dm, channel);
            Person {
                id,
                dm,
                guild,
                locale: "en-US".into(),
                user_install: !world.has_bot(Some(guild)),
                world: self.world.clone(),
            }
        })
    }
}

impl Person {
    pub fn with_locale(self, locale: &str) -> Self {
        Self { locale: locale.into(), ..self }
    }

    /// A direct chat with another person, which the bot reaches only through this one's install.
    pub fn chat_with_a_friend(&self) -> Id {
        self.world.change(|world| {
            let id = world.next_id();
            let friend = world.next_id();
            let chat =
                Channel { recipient: Some(friend), ..Channel::new(ChannelKind::Direct, None) };
            world.add_channel(id, chat);
            id
        })
    }

    pub fn with_role(self, role: Id) -> Self {
        self.world.change(|world| {
            world.guild_mut(self.guild).members.entry(self.id).or_default().roles.push(role);
        });
        self
    }

    /// Runs a slash command: `run(channel, "daily add", json!({ "when": "7am", "role": role }))`.
    pub async fn run(&self, channel: Id, command: &str, options: Value) -> Acknowledgement {
        let data = |world: &World| world.slash_data(channel, command, &options, None);
        self.interact(Kind::Command, channel, None, data).await
    }

    /// The name and value of each suggestion for an option that has been partly typed.
    pub async fn autocomplete(
        &self,
        channel: Id,
        command: &str,
        option: &str,
        typed: &str,
    ) -> Vec<(String, String)> {
        let options = json!({ option: typed });
        let data = |world: &World| world.slash_data(channel, command, &options, Some(option));
        let callback = self.interact(Kind::Autocomplete, channel, None, data).await.callback;
        let choices = callback["data"]["choices"].items().iter();
        choices
            .map(|choice| (choice["name"].text().into(), choice["value"].text().into()))
            .collect()
    }

    /// Runs a command from a message's context menu.
    pub async fn run_on(&self, message: Id, command: &str) -> Acknowledgement {
        let data = |world: &World| {
            let target = json!({
                "target_id": message.to_string(),
                "resolved": { "messages": { message.to_string(): world.message_json(message) } },
            });
            wire::merged(commands::identity(commands::named(&world.commands, command)), target)
        };
        self.interact(Kind::Command, self.channel_of(message), None, data).await
    }

    /// Presses a button as `message` showed it, even if it has been edited away since.
    pub async fn press(&self, message: &Said, label: &str) -> Acknowledgement {
        let button = components(&message.body)
            .find(|button| {
                button["label"] == label && button["disabled"] != true && button["url"].is_null()
            })
            .unwrap_or_else(|| panic!("there is no {label:?} to press on:\n{message}"));
        let data = json!({ "component_type": button["type"], "custom_id": button["custom_id"] });
        self.interact(Kind::Component, message.channel, Some(message.id), |_| data).await
    }

    /// Picks the option with that label from a select menu.
    pub async fn pick(&self, message: &Said, label: &str) -> Acknowledgement {
        let data = components(&message.body).find_map(|menu| {
            let option = menu["options"].items().iter().find(|option| option["label"] == label)?;
            Some(json!({
                "component_type": menu["type"], "custom_id": menu["custom_id"],
                "values": [option["value"]],
            }))
        });
        let data = data.unwrap_or_else(|| panic!("there is no {label:?} to pick on:\n{message}"));
        self.interact(Kind::Component, message.channel, Some(message.id), |_| data).await
    }

    pub async fn pick_channel(&self, message: &Said, channel: Id) -> Acknowledgement {
        let menu = components(&message.body).find(|menu| menu["type"] == CHANNEL_SELECT);
        let menu = menu.unwrap_or_else(|| panic!("there is no list of channels on:\n{message}"));
        let data = json!({
            "component_type": CHANNEL_SELECT, "custom_id": menu["custom_id"],
            "values": [channel.to_string()],
        });
        self.interact(Kind::Component, message.channel, Some(message.id), |_| data).await
    }

    /// Fills in, from the top, the modal that the bot responded with.
    pub async fn submit(&self, opened: &Acknowledgement, values: &[&str]) -> Acknowledgement {
        assert!(opened.callback["type"] == OPEN_MODAL, "not a modal: {}", opened.callback);
        let modal = &opened.callback["data"];
        let rows = components(modal).enumerate().map(|(index, input)| {
            let value = values.get(index).unwrap_or(&"");
            assert!(!value.is_empty() || input["required"] == false, "it cannot be sent empty");
            let input = json!({ "type": 4, "custom_id": input["custom_id"], "value": value });
            json!({ "type": 1, "components": [input] })
        });
        let data =
            json!({ "custom_id": modal["custom_id"], "components": rows.collect::<Value>() });
        self.interact(Kind::ModalSubmit, opened.channel, opened.source, |_| data).await
    }

    /// Writes an ordinary message, whose text the bot can read only in a DM.
    pub fn say(&self, channel: Id, text: &str) -> Id {
        self.post(channel, json!({ "content": text }))
    }

    /// Writes a message that has these of Discord's fields, such as a forward's or a file's.
    pub fn say_with(&self, channel: Id, text: &str, fields: Value) -> Id {
        self.post(channel, json!({ "content": text, "as_sent": fields }))
    }

    pub fn mention(&self, channel: Id, text: &str) -> Id {
        self.say(channel, &format!("<@{BOT}> {text}"))
    }

    /// Replies with the ping on.
    pub fn reply(&self, message: Id, text: &str) -> Id {
        let body = json!({
            "content": text,
            "message_reference": { "message_id": message },
            "allowed_mentions": { "parse": ["users"], "replied_user": true },
        });
        self.post(self.channel_of(message), body)
    }

    pub fn edit_to_mention(&self, message: Id, text: &str) {
        self.world.change(|world| {
            let edited = world.messages.get_mut(&message).unwrap();
            edited.body["content"] = json!(format!("<@{BOT}> {text}"));
            let guild = world.channels[&world.messages[&message].channel].guild;
            world.dispatch(guild, "MESSAGE_UPDATE", |world| world.message_event_json(message));
        });
    }

    pub fn delete(&self, message: Id) {
        self.world.change(|world| world.delete_message(message));
    }

    fn channel_of(&self, message: Id) -> Id {
        self.world.read(|world| world.messages[&message].channel)
    }

    fn post(&self, channel: Id, body: Value) -> Id {
        self.world.change(|world| {
            let id = world.next_snowflake();
            world.add_message(id, world.draft(channel, self.id, body));
            id
        })
    }

    async fn interact(
        &self,
        kind: Kind,
        channel: Id,
        source: Option<Id>,
        data: impl FnOnce(&World) -> Value,
    ) -> Acknowledgement {
        let registered = |world: &mut World| (!world.commands.is_empty()).then_some(());
        self.world.wait("the bot's commands", registered).await;

        let id = self.world.change(|world| {
            let id = world.next_snowflake();
            // Discord's client reopens a thread before it acts in one.
            let place = world.channel_mut(channel);
            place.archived &= place.locked;
            let guild = place.guild;

            let mut event = self.describe_setting(world, channel);
            event["id"] = json!(id.to_string());
            event["token"] = json!(interactions::token(id));
            event["type"] = json!(kind as u8);
            event["data"] = data(world);
            if let Some(source) = source {
                event["message"] = world.message_json(source);
            }
            if kind == Kind::Command {
                assert_offered(world, &event);
            }
            world.dispatch(guild, "INTERACTION_CREATE", |_| event);
            let interaction = Interaction {
                kind,
                user: self.id,
                channel,
                source,
                created: (world.now)(),
                sent: Instant::now(),
                callback: None,
                original: None,
            };
            world.interactions.insert(id, interaction);
            id
        });

        let acknowledged = |world: &mut World| world.interactions[&id].callback.clone();
        let (callback, delay) = self.world.wait("an acknowledgement", acknowledged).await;
        Acknowledgement { delay, callback, channel, source }
    }

    /// The fields of an interaction that say who is acting, where, and through which install.
    fn describe_setting(&self, world: &World, channel: Id) -> Value {
        let guild = world.channels[&channel].guild;
        let (owners, permissions) =
            if let Some(guild) = guild.filter(|id| world.guilds[id].has_commands_alone) {
                (json!({ "0": guild.to_string() }), permission::EMBED | permission::ATTACH)
            } else if !world.has_bot(guild) || (guild.is_none() && self.user_install) {
                (json!({ "1": self.id.to_string() }), permission::EMBED | permission::ATTACH)
            } else {
                (json!({ "0": guild.unwrap_or(0).to_string() }), world.bot_permissions(channel))
            };
        let actor = match guild {
            Some(guild) => json!({
                "context": 0, "guild_locale": "en-US",
                "member": world.interaction_member_json(guild, self.id),
            }),
            None if channel != self.dm => json!({ "context": 2, "user": wire::user(self.id) }),
            None => json!({ "context": 1, "user": wire::user(self.id) }),
        };
        let common = json!({
            "application_id": BOT.to_string(), "version": 1, "locale": self.locale,
            "channel_id": channel.to_string(), "channel": world.channel_json(channel),
            "app_permissions": permissions.to_string(), "authorizing_integration_owners": owners,
            "entitlements": [], "attachment_size_limit": 10 << 20,
        });
        world.with_guild_id(channel, wire::merged(common, actor))
    }
}

/// `default_member_permissions` is not checked, since a server can override it.
fn assert_offered(world: &World, event: &Value) {
    let name = event["data"]["name"].text();
    let command = commands::named(&world.commands, name);
    let contexts = command["contexts"].items();
    let in_context = contexts.is_empty() || contexts.contains(&event["context"]);
    let installed = event["authorizing_integration_owners"]["1"].is_null()
        || command["integration_types"].items().contains(&json!(1));
    assert!(in_context && installed, "Discord would not offer {name:?} here");
}
