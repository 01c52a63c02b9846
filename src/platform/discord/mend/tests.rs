use serenity::all::{
    ActionRowComponent, ComponentInteractionDataKind, Interaction, ResolvedTarget,
};

use super::*;

/// The fields that Discord always sends, or without which the request would be another one.
const ESSENTIAL: &str = "id type token application_id guild_id author user member roles bot data \
    name value options target_id resolved messages 5 custom_id component_type values components \
    content description embeds message message_id message_reference referenced_message mentions \
    permissions";

fn person() -> Value {
    json!({
        "id": "7", "username": "ann", "discriminator": "0", "global_name": "Ann", "bot": false,
        "avatar": "0123456789abcdef0123456789abcdef", "flags": 0, "public_flags": 0,
        "avatar_decoration_data": { "asset": "0123456789abcdef0123456789abcdef", "sku_id": "9" },
        "primary_guild": { "identity_guild_id": "2", "identity_enabled": true, "tag": "RC" },
    })
}

fn full_member() -> Value {
    json!({
        "user": person(), "roles": ["8"], "permissions": "32", "nick": "Ann", "flags": 0,
        "joined_at": ANY_TIME, "premium_since": ANY_TIME, "deaf": false, "mute": false,
    })
}

fn full_channel() -> Value {
    json!({
        "id": "3", "type": 11, "parent_id": "4", "position": 1, "member_count": 2,
        "name": "Lent", "guild_id": "2",
        "thread_metadata": { "archived": false, "locked": false, "auto_archive_duration": 60 },
    })
}

fn full_message() -> Value {
    json!({
        "id": "5", "channel_id": "3", "guild_id": "2", "type": 19, "flags": 0, "content": "Why?",
        "author": person(), "member": full_member(), "mentions": [person()], "mention_roles": [],
        "embeds": [{ "description": "So.", "color": 1, "footer": { "text": "Note" } }],
        "attachments": [{
            "id": "6", "filename": "a", "size": 1, "url": "", "proxy_url": "", "waveform": "AAAA",
        }],
        "message_reference": { "message_id": "4", "channel_id": "3" }, "thread": full_channel(),
        "timestamp": ANY_TIME, "edited_timestamp": ANY_TIME, "nonce": "1",
        "tts": false, "pinned": false, "mention_everyone": false,
    })
}

fn full_interaction(kind: u8, data: Value) -> Value {
    json!({
        "id": "1", "application_id": "9", "type": kind, "token": "secret", "data": data,
        "guild_id": "2", "channel_id": "3", "channel": full_channel(), "member": full_member(),
        "message": full_message(), "app_permissions": "16384", "context": 0, "version": 1,
        "locale": "pl", "guild_locale": "pl", "entitlements": [], "attachment_size_limit": 1,
        "authorizing_integration_owners": { "0": "2" },
    })
}

/// The payload with one field, at any depth, left out, made null or given a value of another kind.
fn variations(payload: &Value) -> Vec<Value> {
    let mut all = Vec::new();
    let names = payload.as_object().into_iter().flat_map(Map::keys);
    for name in names {
        let mut values = variations(&payload[name]);
        // An interaction has a second copy of its channel's id, and a message has none.
        let is_needed = ESSENTIAL.split(' ').any(|essential| essential == name)
            || name == "channel_id" && payload["author"].is_object();
        if !is_needed {
            let mut without = payload.clone();
            without.as_object_mut().unwrap().remove(name);
            all.push(without);
            values.push(Value::Null);
            // These are read, so only a value of the right kind makes sense.
            if !["channel_id", "parent_id", "context"].contains(&name.as_str()) {
                values.extend([json!(-1), json!("odd")]);
            }
        }
        all.extend(values.into_iter().map(|value| {
            let mut varied = payload.clone();
            varied[name] = value;
            varied
        }));
    }
    let first_item = payload.get(0).map(variations).unwrap_or_default();
    all.extend(first_item.into_iter().map(|item| json!([item])));
    all
}

/// What the adapter takes from an event, in a few words.
fn gist(event: Event) -> Option<String> {
    let interaction = match event {
        Event::MessageCreate(event) => {
            let Message { author, content, member, mentions, message_reference, .. } =
                event.message;
            let (roles, replied) = (member?.roles, message_reference?.message_id?);
            return Some(format!(
                "{} {} {} {replied} {content}",
                author.id, roles[0], mentions[0].id
            ));
        }
        Event::MessageUpdate(edit) => return Some(edit.mentions?[0].id.to_string()),
        Event::InteractionCreate(event) => event.interaction,
        _ => return None,
    };
    match interaction {
        Interaction::Command(command) => {
            let about = match command.data.target() {
                Some(ResolvedTarget::Message(message)) => message.embeds[0].description.clone()?,
                _ => command.data.options.first()?.value.as_str()?.into(),
            };
            let moderates = command.member?.permissions?.manage_guild();
            Some(format!("{} {} {moderates} {about}", command.user.id, command.channel_id))
        }
        Interaction::Component(press) => match press.data.kind {
            ComponentInteractionDataKind::StringSelect { values } => Some(values.concat()),
            _ => None,
        },
        Interaction::Modal(form) => match form.data.components.first()?.components.first()? {
            ActionRowComponent::InputText(field) => field.value.clone(),
            _ => None,
        },
        _ => None,
    }
}

#[test]
fn no_optional_or_nullable_field_loses_a_request() {
    let options = json!([{ "name": "question", "type": 3, "value": "Why?" }]);
    let slash = json!({ "id": "1", "name": "ask", "type": 1, "options": options });
    let resolved = json!({ "messages": { "5": full_message() } });
    let menu =
        json!({ "id": "1", "name": "Ask", "type": 3, "target_id": "5", "resolved": resolved });
    let pick = json!({ "custom_id": "pick", "component_type": 3, "values": ["2"] });
    let field = json!({ "type": 4, "custom_id": "text", "value": "Typed", "required": true });
    let form = json!({ "custom_id": "form", "components": [{ "type": 1, "components": [field] }] });
    let cases = [
        ("MESSAGE_CREATE", full_message(), "7 8 7 4 Why?"),
        ("MESSAGE_UPDATE", full_message(), "7"),
        ("INTERACTION_CREATE", full_interaction(2, slash), "7 3 true Why?"),
        ("INTERACTION_CREATE", full_interaction(2, menu), "7 3 true So."),
        ("INTERACTION_CREATE", full_interaction(3, pick), "2"),
        ("INTERACTION_CREATE", full_interaction(5, form), "Typed"),
    ];
    for (kind, payload, expected) in cases {
        let mut refused = 0;
        for varied in variations(&payload) {
            let read = match serde_json::from_value(json!({ "t": kind, "d": varied })).unwrap() {
                Event::Unknown(unknown) => {
                    refused += 1;
                    event(unknown)
                }
                read => read,
            };
            assert_eq!(gist(read).as_deref(), Some(expected), "{varied}");
        }
        assert!(refused > 20, "serenity refused only {refused} kinds of {kind}");
    }
}
