//! The table of REST routes, with those about the application and its guilds.

use serde_json::{Value, json};

use super::refusal::{Error, Outcome, require};
use super::rest::Request;
use super::world::World;
use super::{BOT, Id, limits, wire};
use crate::support::stand_in::Lenient;

impl World {
    pub fn route(&mut self, request: &Request) -> Outcome {
        let body = request.body.clone();
        match (request.method.as_str(), &request.segments()[..]) {
            ("GET", ["gateway"]) => Ok(json!({ "url": self.gateway_url })),
            ("GET", ["gateway", "bot"]) => Ok(self.gateway_json()),
            ("GET", ["users", "@me"]) => Ok(wire::user(BOT)),
            ("POST", ["users", "@me", "channels"]) => self.open_direct(&body),
            ("GET", ["users", "@me", "guilds"]) => self.list_guilds(request),
            ("GET", ["applications", "@me"] | ["oauth2", "applications", "@me"]) => {
                Ok(self.application_json())
            }
            ("PUT", ["applications", application, "commands"]) => {
                require(id(application)? == BOT, Error::MissingAccess)?;
                self.register_commands(body.items())
            }
            ("POST", ["interactions", _, token, "callback"]) => {
                self.acknowledge(token, body, request.query.contains_key("with_response"))
            }
            (method, ["webhooks", application, token, rest @ ..]) => {
                require(id(application)? == BOT, Error::UnknownWebhook)?;
                let interaction = self.live_interaction(token)?;
                match (method, rest) {
                    ("POST", []) => self.follow_up(interaction, body),
                    ("GET", ["messages", "@original"]) => {
                        Ok(self.message_json(self.original_response(interaction)?))
                    }
                    ("DELETE", ["messages", "@original"]) => {
                        self.delete_message(self.original_response(interaction)?);
                        Ok(Value::Null)
                    }
                    ("PATCH", ["messages", "@original"]) => {
                        self.edit_message(self.original_response(interaction)?, body)
                    }
                    _ => Err(Error::NoRoute),
                }
            }
            (method, ["channels", channel, rest @ ..]) => {
                let channel = self.visible_channel(id(channel)?)?;
                match (method, rest) {
                    ("GET", []) => Ok(self.channel_json(channel)),
                    ("POST", ["typing"]) => self.show_typing(channel),
                    ("POST", ["threads"]) => self.create_post(channel, &body),
                    ("GET", ["messages"]) => self.list_messages(channel, request),
                    ("POST", ["messages"]) => self.create_message(channel, body),
                    (_, ["messages", message, rest @ ..]) => {
                        let message = self.listed_message(channel, id(message)?)?;
                        match (method, rest) {
                            ("GET", []) => Ok(self.listed_message_json(message)),
                            ("PATCH", []) => self.edit_message(message, body),
                            ("DELETE", []) => {
                                require(
                                    self.messages[&message].author == BOT,
                                    Error::MissingAccess,
                                )?;
                                self.delete_message(message);
                                Ok(Value::Null)
                            }
                            ("POST", ["threads"]) => self.start_thread(channel, message, &body),
                            ("POST", ["crosspost"]) => self.crosspost(channel, message),
                            _ => Err(Error::NoRoute),
                        }
                    }
                    _ => Err(Error::NoRoute),
                }
            }
            ("GET", ["guilds", guild, rest @ ..]) => self.describe_guild(id(guild)?, rest),
            _ => Err(Error::NoRoute),
        }
    }

    fn open_direct(&self, body: &Value) -> Outcome {
        let person = Some(id(body["recipient_id"].as_str().unwrap_or_default())?);
        let found = self.channels.iter().find(|(_, channel)| channel.recipient == person);
        Ok(self.channel_json(*found.ok_or(Error::MissingAccess)?.0))
    }

    fn list_guilds(&self, request: &Request) -> Outcome {
        let limit = request.number("limit").unwrap_or(200) as usize;
        limits::within("guilds in a page", limit, 1..=200)?;
        let guilds = self.joined_guilds(request.number("after").unwrap_or(0));
        Ok(guilds.take(limit).map(wire::guild_summary).collect())
    }

    fn describe_guild(&self, guild: Id, part: &[&str]) -> Outcome {
        let known = self.guilds.get(&guild).filter(|guild| guild.has_bot);
        let members = &known.ok_or(Error::UnknownGuild)?.members;
        match part {
            [] => Ok(self.guild_json(guild)),
            ["members", member] => {
                let member = id(member)?;
                require(member == BOT || members.contains_key(&member), Error::UnknownMember)?;
                Ok(self.member_json(guild, member))
            }
            ["threads", "active"] => {
                Ok(json!({ "threads": self.active_threads_json(guild), "members": [] }))
            }
            _ => Err(Error::NoRoute),
        }
    }

    fn register_commands(&mut self, commands: &[Value]) -> Outcome {
        commands.iter().try_for_each(limits::check_command)?;
        let is_for_users =
            |command: &Value| command["integration_types"].items().contains(&json!(1));
        let is_offered = self.settings.user_install_offered || !commands.iter().any(is_for_users);
        require(is_offered, Error::UserInstallOff)?;
        let registered = commands.iter().zip(1..).map(|(command, id): (_, Id)| {
            let assigned = json!({
                "id": id.to_string(), "application_id": BOT.to_string(), "version": "1",
                "type": command["type"].as_u64().unwrap_or(1),
                "description": command["description"].text(),
            });
            wire::merged(command.clone(), assigned)
        });
        self.commands = registered.collect();
        Ok(json!(self.commands))
    }
}

fn id(segment: &str) -> Outcome<Id> {
    segment.parse().map_err(|_| Error::InvalidBody(format!("{segment:?} is not an id")))
}
