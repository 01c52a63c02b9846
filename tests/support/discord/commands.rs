//! Fills in a registered command as Discord's client would, and panics where it would not let one.

use serde_json::{Value, json};

use super::world::World;
use super::{Id, permission, wire};
use crate::support::stand_in::Lenient;

const STRING: u64 = 3;
const INTEGER: u64 = 4;
const BOOLEAN: u64 = 5;
const USER: u64 = 6;
const CHANNEL: u64 = 7;
const ROLE: u64 = 8;

/// The registered definition of that name.
pub fn named<'a>(definitions: &'a [Value], name: &str) -> &'a Value {
    definitions.iter().find(|definition| definition["name"] == name).unwrap_or_else(|| {
        let names: Vec<_> =
            definitions.iter().map(|definition| definition["name"].text()).collect();
        panic!("the bot registered no {name:?}, only {names:?}")
    })
}

pub fn identity(command: &Value) -> Value {
    json!({ "id": command["id"], "name": command["name"], "type": command["type"] })
}

impl World {
    /// The `data` of an interaction. `focused` is the option being typed, for autocomplete.
    pub fn slash_data(
        &self,
        channel: Id,
        path: &str,
        values: &Value,
        focused: Option<&str>,
    ) -> Value {
        let mut words = path.split(' ');
        let command = named(&self.commands, words.next().unwrap_or_default());
        let mut leaf = command;
        let subcommands: Vec<_> = words
            .map(|word| {
                leaf = named(leaf["options"].items(), word);
                leaf
            })
            .collect();

        let definitions = leaf["options"].items();
        for definition in definitions {
            let name = definition["name"].text();
            assert!(definition["type"].as_u64() >= Some(STRING), "/{path} needs a subcommand");
            let missing = definition["required"] == true && values[name].is_null();
            assert!(!missing || focused.is_some(), "/{path} requires {name:?}");
        }
        let mut resolved = json!({});
        let given = values.as_object().into_iter().flatten().map(|(name, value)| {
            let definition = named(definitions, name);
            let value = self.resolve(channel, definition, value, &mut resolved);
            let mut option = json!({ "name": name, "type": definition["type"], "value": value });
            if focused == Some(name) {
                assert!(definition["autocomplete"] == true, "{name:?} has no autocomplete");
                option["focused"] = json!(true);
            }
            option
        });
        let options = subcommands.iter().rfold(given.collect::<Value>(), |options, subcommand| {
            json!([{ "name": subcommand["name"], "type": subcommand["type"], "options": options }])
        });
        wire::merged(identity(command), json!({ "options": options, "resolved": resolved }))
    }

    /// The value to send for an option. What an id stands for is added to `resolved`.
    fn resolve(
        &self,
        channel: Id,
        definition: &Value,
        value: &Value,
        resolved: &mut Value,
    ) -> Value {
        let choices = definition["choices"].items();
        let offered = choices.is_empty() || choices.iter().any(|choice| choice["value"] == *value);
        assert!(offered, "{value} is not among {choices:?}");
        let longest = definition["max_length"].as_u64().unwrap_or(6000) as usize;

        match (definition["type"].as_u64().unwrap_or(0), value.as_u64()) {
            (STRING, _) if value.as_str().is_some_and(|text| text.chars().count() <= longest) => {
                value.clone()
            }
            (INTEGER, _) if value.is_i64() => value.clone(),
            (BOOLEAN, _) if value.is_boolean() => value.clone(),
            (USER, Some(id)) => {
                resolved["users"][id.to_string()] = wire::user(id);
                if let Some(guild) = self.channels[&channel].guild {
                    resolved["members"][id.to_string()] = self.interaction_member_json(guild, id);
                }
                json!(id.to_string())
            }
            (CHANNEL, Some(id)) => {
                let target = self.channel_json(id);
                let kinds = definition["channel_types"].items();
                assert!(
                    kinds.is_empty() || kinds.contains(&target["type"]),
                    "{target} is not offered"
                );
                let permissions = json!({
                    "permissions": permission::USUAL.to_string(),
                    "app_permissions": self.bot_permissions(id).to_string(),
                });
                resolved["channels"][id.to_string()] = wire::merged(target, permissions);
                json!(id.to_string())
            }
            (ROLE, Some(id)) => {
                resolved["roles"][id.to_string()] = wire::role(id, 0);
                json!(id.to_string())
            }
            _ => panic!("{value} does not fit {definition}"),
        }
    }
}
