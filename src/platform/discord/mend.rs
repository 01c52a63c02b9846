//! A second reading of what serenity's models refuse.
//!
//! They are stricter than Discord, and refuse a whole message for one odd field that the bot never
//! reads. So the payload is written again with only what the bot reads, and with a blank for
//! whatever else they insist on. A field that the adapter begins to read must be added here.

use serde_json::{Map, Value, json};
use serenity::all::{Event, Message, UnknownEvent};

use super::wire;

const ANY_TIME: &str = "2015-01-01T00:00:00Z";
/// Discord's numbers for two kinds of component.
const ROW: u8 = 1;
const TEXT_INPUT: u8 = 4;

/// An event that cannot be mended, or that the bot reads as JSON anyway, is given back as it was.
pub fn event(refused: UnknownEvent) -> Event {
    let data = match refused.kind.as_str() {
        "MESSAGE_CREATE" | "MESSAGE_UPDATE" => message(&refused.value),
        "INTERACTION_CREATE" => interaction(&refused.value),
        _ => return Event::Unknown(refused),
    };
    serde_json::from_value(json!({ "t": refused.kind, "d": data }))
        .unwrap_or(Event::Unknown(refused))
}

/// A message as a channel's history lists it.
pub fn listed_message(sent: &Value) -> Option<Message> {
    serde_json::from_value(message(sent)).ok()
}

fn interaction(sent: &Value) -> Value {
    let channel_id = wire::number(&sent["channel_id"]).or_else(|| wire::id_of(&sent["channel"]));
    let person = if sent["member"].is_object() { &sent["member"]["user"] } else { &sent["user"] };
    json!({
        "id": sent["id"],
        "application_id": sent["application_id"],
        "type": sent["type"],
        "token": sent["token"],
        "data": interaction_data(&sent["data"]),
        "guild_id": sent["guild_id"],
        "channel_id": channel_id,
        "channel": optional(&sent["channel"], channel),
        "user": user(person),
        "member": optional(&sent["member"], |found| member(found, person)),
        "message": optional(&sent["message"], message),
        "app_permissions": permissions(&sent["app_permissions"]),
        "locale": text(&sent["locale"]),
        "context": sent["context"],
        "version": 1, "entitlements": [], "attachment_size_limit": 0,
    })
}

fn interaction_data(sent: &Value) -> Value {
    let targets = wire::items(&sent["resolved"]["messages"]);
    let targets: Map<_, _> =
        targets.map(|target| (text(&target["id"]).to_owned(), message(target))).collect();
    let rows = list(&sent["components"], |row| {
        let fields = wire::items(&row["components"]).filter(|field| field["type"] == TEXT_INPUT);
        let fields = fields.map(|field| {
            json!({ "type": TEXT_INPUT, "custom_id": field["custom_id"], "value": field["value"] })
        });
        json!({ "type": ROW, "components": fields.collect::<Value>() })
    });
    json!({
        "id": sent["id"],
        "name": sent["name"],
        "type": sent["type"],
        "options": list(&sent["options"], Value::clone),
        "target_id": sent["target_id"],
        "resolved": { "messages": targets },
        "custom_id": sent["custom_id"],
        "component_type": sent["component_type"],
        "values": list(&sent["values"], Value::clone),
        "components": rows,
    })
}

fn message(sent: &Value) -> Value {
    let reference = |reference: &Value| json!({ "message_id": reference["message_id"], "channel_id": sent["channel_id"] });
    let forwarded = |snapshot: &Value| json!({ "message": content(&snapshot["message"]) });
    let mut mended = content(sent);
    for (name, value) in [
        ("id", sent["id"].clone()),
        ("channel_id", sent["channel_id"].clone()),
        ("guild_id", sent["guild_id"].clone()),
        ("author", user(&sent["author"])),
        ("member", optional(&sent["member"], |found| member(found, &sent["author"]))),
        ("message_reference", optional(&sent["message_reference"], reference)),
        ("referenced_message", optional(&sent["referenced_message"], message)),
        ("message_snapshots", list(&sent["message_snapshots"], forwarded)),
    ] {
        mended[name] = value;
    }
    mended
}

/// What a message has in common with a forwarded copy of one.
fn content(sent: &Value) -> Value {
    let file = |file: &Value| json!({ "id": file["id"], "filename": "", "size": 0, "url": "", "proxy_url": "" });
    let sticker = |sticker: &Value| json!({ "id": sticker["id"], "name": "", "format_type": 1 });
    json!({
        "type": sent["type"].as_u64().unwrap_or(0),
        "flags": sent["flags"].as_u64(),
        "content": text(&sent["content"]),
        "embeds": list(&sent["embeds"], embed),
        "attachments": list(&sent["attachments"], file),
        "sticker_items": list(&sent["sticker_items"], sticker),
        "mentions": list(&sent["mentions"], user),
        "mention_roles": list(&sent["mention_roles"], Value::clone),
        "timestamp": ANY_TIME, "tts": false, "mention_everyone": false, "pinned": false,
    })
}

fn embed(sent: &Value) -> Value {
    let field =
        |field: &Value| json!({ "name": text(&field["name"]), "value": text(&field["value"]) });
    json!({
        "title": sent["title"].as_str(),
        "description": sent["description"].as_str(),
        "fields": list(&sent["fields"], field),
    })
}

fn user(sent: &Value) -> Value {
    json!({ "id": sent["id"], "bot": sent["bot"] == true, "username": "" })
}

fn member(sent: &Value, person: &Value) -> Value {
    json!({
        "user": user(person),
        "roles": list(&sent["roles"], Value::clone),
        "permissions": permissions(&sent["permissions"]),
        "deaf": false, "mute": false, "flags": 0,
    })
}

/// Without its kind it is left out, and the directory says what it is.
fn channel(sent: &Value) -> Value {
    let metadata =
        |_: &Value| json!({ "archived": false, "locked": false, "auto_archive_duration": 60 });
    let mended = sent["type"].as_u64().map(|kind| {
        json!({
            "id": sent["id"],
            "type": kind,
            "parent_id": sent["parent_id"],
            "thread_metadata": optional(&sent["thread_metadata"], metadata),
        })
    });
    mended.unwrap_or_default()
}

fn permissions(sent: &Value) -> Option<String> {
    (!sent.is_null()).then(|| wire::permissions(sent).bits().to_string())
}

fn text(sent: &Value) -> &str {
    sent.as_str().unwrap_or_default()
}

fn list(sent: &Value, mend: impl Fn(&Value) -> Value) -> Value {
    wire::items(sent).map(mend).collect()
}

fn optional(sent: &Value, mend: impl Fn(&Value) -> Value) -> Value {
    if sent.is_object() { mend(sent) } else { Value::Null }
}

#[cfg(test)]
mod tests;
