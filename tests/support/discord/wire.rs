//! The world as Discord's JSON, in its usual shape.

use serde_json::{Value, json};

use super::said::{Ping, pings};
use super::world::World;
use super::{BOT, ChannelKind, Id, OPERATOR, permission};
use crate::support::stand_in::Lenient;

pub const EPHEMERAL: u64 = 1 << 6;
const CROSSPOSTED: u64 = 1;
const LOADING: u64 = 1 << 7;
const LONG_AGO: &str = "2020-01-01T00:00:00Z";
/// Gives Manage Server to moderators, in every guild.
const MODERATOR_ROLE: Id = BOT + 2;

/// Reads an id, which Discord takes as a string or a number.
pub fn id(value: &Value) -> Option<Id> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

/// `base` with the fields of `more` laid over it.
pub fn merged(mut base: Value, more: Value) -> Value {
    if let (Some(base), Value::Object(more)) = (base.as_object_mut(), more) {
        base.extend(more);
    }
    base
}

pub fn user(id: Id) -> Value {
    let name = if id == BOT { "Ambo".into() } else { format!("person{id}") };
    json!({ "id": id.to_string(), "username": name, "discriminator": "0", "bot": id == BOT })
}

pub fn role(id: Id, permissions: u64) -> Value {
    json!({
        "id": id.to_string(), "name": format!("role{id}"), "permissions": permissions.to_string(),
        "color": 0, "colors": { "primary_color": 0 }, "position": 0,
        "hoist": false, "managed": false, "mentionable": true,
    })
}

pub fn guild_summary(id: Id) -> Value {
    json!({
        "id": id.to_string(), "name": format!("Parish {id}"), "features": [],
        "owner": false, "permissions": permission::USUAL.to_string(),
    })
}

impl World {
    pub fn application_json(&self) -> Value {
        let team = self.settings.team.iter().map(|(id, accepted)| {
            json!({ "user": user(*id), "membership_state": if *accepted { 2 } else { 1 } })
        });
        let team: Vec<_> = team.collect();
        json!({
            "id": BOT.to_string(), "name": "Ambo", "description": "", "verify_key": "", "flags": 0,
            "bot_public": self.settings.bot_public, "bot_require_code_grant": false,
            "owner": user(OPERATOR), "team": (!team.is_empty()).then(|| json!({ "members": team })),
        })
    }

    pub fn guild_json(&self, id: Id) -> Value {
        let everyone = role(id, permission::USUAL);
        let mut roles = vec![everyone, role(MODERATOR_ROLE, permission::MANAGE_GUILD)];
        roles.extend(self.guilds[&id].roles.iter().map(|(id, held)| role(*id, *held)));
        let details = json!({
            "owner_id": self.guilds[&id].owner.unwrap_or(OPERATOR).to_string(),
            "system_channel_id": self.guilds[&id].system_channel.map(|id| id.to_string()),
            "roles": roles, "emojis": [], "stickers": [],
            "preferred_locale": "en-US", "verification_level": 0, "mfa_level": 0, "nsfw_level": 0,
            "default_message_notifications": 0, "explicit_content_filter": 0,
            "system_channel_flags": 0, "premium_tier": 0, "premium_progress_bar_enabled": false,
        });
        merged(guild_summary(id), details)
    }

    pub fn guild_create_json(&self, id: Id) -> Value {
        let guild = &self.guilds[&id];
        let channels = guild.channels.iter().filter(|id| self.channels[id].parent.is_none());
        let channels: Vec<_> = channels.map(|id| self.channel_json(*id)).collect();
        let live = json!({
            "channels": channels, "threads": self.active_threads_json(id),
            "members": [self.member_json(id, BOT)], "member_count": guild.members.len() + 1,
            "joined_at": guild.joined_at, "large": false, "unavailable": false, "voice_states": [],
            "presences": [], "stage_instances": [], "guild_scheduled_events": [],
        });
        merged(self.guild_json(id), live)
    }

    pub fn active_threads_json(&self, guild: Id) -> Value {
        let active = self.guilds[&guild].channels.iter().filter(|id| {
            let channel = &self.channels[id];
            channel.parent.is_some() && !channel.archived
        });
        active.map(|id| self.channel_json(*id)).collect()
    }

    pub fn member_json(&self, guild: Id, id: Id) -> Value {
        let member = self.guilds[&guild].members.get(&id);
        let moderator = member.is_some_and(|member| member.moderator);
        let roles = member.into_iter().flat_map(|member| &member.roles).copied();
        let roles = roles.chain(moderator.then_some(MODERATOR_ROLE));
        json!({
            "user": user(id), "roles": roles.map(|id| id.to_string()).collect::<Value>(),
            "joined_at": LONG_AGO, "deaf": false, "mute": false, "flags": 0,
        })
    }

    /// Only interactions say what a member's roles add up to.
    pub fn interaction_member_json(&self, guild: Id, id: Id) -> Value {
        let member = self.guilds[&guild].members.get(&id);
        let mut permissions = permission::USUAL;
        if member.is_some_and(|member| member.moderator) {
            permissions |= permission::MANAGE_GUILD;
        }
        merged(self.member_json(guild, id), json!({ "permissions": permissions.to_string() }))
    }

    pub fn channel_json(&self, id: Id) -> Value {
        let channel = &self.channels[&id];
        let details = match channel.kind {
            ChannelKind::Direct => json!({ "recipients": [channel.recipient.map(user)] }),
            ChannelKind::Thread | ChannelKind::PrivateThread => json!({
                "name": channel.name, "owner_id": BOT.to_string(),
                "parent_id": channel.parent.map(|id| id.to_string()),
                "thread_metadata": {
                    "archived": channel.archived, "locked": channel.locked,
                    "auto_archive_duration": 1440, "archive_timestamp": LONG_AGO,
                },
            }),
            _ => json!({
                "name": channel.name,
                "available_tags": [
                    { "id": "1", "name": "Pinned", "moderated": true },
                    { "id": super::channels::OPEN_TAG, "name": "Prayer", "moderated": false },
                ],
                "permission_overwrites": [{
                    "id": BOT.to_string(), "type": 1, "allow": "0",
                    "deny": channel.denied.to_string(),
                }],
            }),
        };
        let last = channel.history.last().map(ToString::to_string);
        let common =
            json!({ "id": id.to_string(), "type": channel.kind as u8, "last_message_id": last });
        self.with_guild_id(id, merged(common, details))
    }

    /// A message in full, as interactions carry it.
    pub fn message_json(&self, id: Id) -> Value {
        let message = &self.messages[&id];
        let body = &message.body;
        let mentions = pings(self, message).into_iter().filter_map(|ping| match ping {
            Ping::User(id) => Some(user(id)),
            _ => None,
        });
        let flags = body["flags"].as_u64().unwrap_or(0)
            | (u64::from(message.ephemeral) * EPHEMERAL)
            | (u64::from(message.loading) * LOADING)
            | (u64::from(message.crossposted) * CROSSPOSTED);
        let mut json = json!({
            "id": id.to_string(), "channel_id": message.channel.to_string(), "type": 0,
            "author": user(message.author), "timestamp": message.created.to_string(),
            "content": body["content"].text(), "embeds": body["embeds"].items(),
            "components": body["components"].items(), "attachments": body["attachments"].items(),
            "mentions": mentions.collect::<Value>(), "mention_roles": [], "mention_everyone": false,
            "flags": flags, "tts": false, "pinned": false,
        });
        if let Some(fields) = body["as_sent"].as_object() {
            json = merged(json, json!(fields));
        }
        if let Some(interaction) = message.interaction {
            let response = json!({
                "type": 20, "webhook_id": BOT.to_string(), "application_id": BOT.to_string(),
                "interaction_metadata": {
                    "id": interaction.to_string(), "type": 2,
                    "user": user(self.interactions[&interaction].user),
                    "authorizing_integration_owners": {},
                },
            });
            json = merged(json, response);
        }
        if let Some(original) = message.replies_to {
            json["type"] = json!(19);
            json["message_reference"] =
                json!({ "message_id": original.to_string(), "channel_id": json["channel_id"] });
        }
        json
    }

    /// A message as a bot without the privileged content intent reads it.
    pub fn readable_message_json(&self, id: Id) -> Value {
        let message = &self.messages[&id];
        let original = message.replies_to.and_then(|id| self.messages.get(&id));
        let readable = message.author == BOT
            || self.channels[&message.channel].kind == ChannelKind::Direct
            || message.body["content"].text().contains(&format!("<@{BOT}>"))
            || original
                .is_some_and(|replied| replied.author == BOT && replied.interaction.is_none());
        let mut json = self.message_json(id);
        if !readable {
            json["content"] = json!("");
            json["components"] = json!([]);
        }
        json
    }

    /// A message as history gives it, which is without its server and its author's roles.
    pub fn listed_message_json(&self, id: Id) -> Value {
        let mut json = self.readable_message_json(id);
        let original = self.messages[&id].replies_to;
        if let Some(original) = original.filter(|id| self.messages.contains_key(id)) {
            json["referenced_message"] = self.readable_message_json(original);
        }
        json
    }

    pub fn message_event_json(&self, id: Id) -> Value {
        let message = &self.messages[&id];
        let mut json = self.with_guild_id(message.channel, self.listed_message_json(id));
        if let Some(guild) = self.channels[&message.channel].guild {
            json["member"] = self.member_json(guild, message.author);
        }
        json
    }

    pub fn with_guild_id(&self, channel: Id, mut json: Value) -> Value {
        if let Some(guild) = self.channels[&channel].guild {
            json["guild_id"] = json!(guild.to_string());
        }
        json
    }
}
