//! The other shapes that Discord's schema allows its objects to have.

use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Usual,
    /// Optional fields are left out.
    Sparse,
    /// Nullable fields are null.
    Null,
    /// Fields have rare values, which the live service has been seen to send or its schema allows.
    Odd,
}

impl Shape {
    /// Changes every object in a payload, each by its kind.
    pub fn apply(self, payload: &mut Value) {
        match payload {
            _ if self == Self::Usual => {}
            Value::Array(items) => items.iter_mut().for_each(|item| self.apply(item)),
            Value::Object(fields) => {
                fields.values_mut().for_each(|field| self.apply(field));
                let Some((optional, nullable, odd)) = latitude(|name| fields.contains_key(name))
                else {
                    return;
                };
                match self {
                    Self::Sparse => fields.retain(|name, _| !optional.contains(&name.as_str())),
                    Self::Null => {
                        fields.extend(nullable.iter().map(|name| (name.to_string(), Value::Null)));
                    }
                    Self::Odd | Self::Usual => fields.extend(odd.as_object().cloned().unwrap()),
                }
            }
            _ => {}
        }
    }
}

type Names = &'static [&'static str];

/// An object's optional fields, its nullable ones and its odd values. A field tells its kind.
fn latitude(has: impl Fn(&str) -> bool) -> Option<(Names, Names, Value)> {
    let decoration = json!({ "asset": "a_0123456789abcdef0123456789abcdef", "sku_id": null });
    Some(if has("username") {
        let nullable = &["avatar", "global_name", "banner", "primary_guild", "collectibles"];
        (&[], nullable, json!({ "avatar_decoration_data": decoration }))
    } else if has("deaf") {
        let odd = json!({ "avatar_decoration_data": decoration });
        (&["deaf", "mute", "flags"], &["joined_at", "nick", "premium_since", "avatar"], odd)
    } else if has("last_message_id") {
        let odd = json!({ "position": 70_000, "member_count": -1, "rate_limit_per_user": 100_000 });
        (&["name", "available_tags"], &["name", "topic", "last_pin_timestamp"], odd)
    } else if has("hoist") {
        (&["colors"], &["icon", "unicode_emoji"], json!({ "position": 70_000 }))
    } else if has("tts") {
        let odd = json!({ "thread": { "id": "1", "type": 11, "member_count": -1 } });
        (&["components"], &["edited_timestamp", "nonce"], odd)
    } else if has("entitlements") {
        (&["channel_id", "guild_locale"], &[], json!({ "attachment_size_limit": 1u64 << 33 }))
    } else if has("verify_key") {
        let odd = json!({ "guild": { "id": "1", "name": "Help", "icon": null, "features": [] } });
        (&["owner", "bot_require_code_grant"], &["icon", "interactions_endpoint_url"], odd)
    } else if has("features") {
        (&["owner", "permissions"], &["icon", "banner"], json!({ "icon": "clyde" }))
    } else {
        return None;
    })
}
