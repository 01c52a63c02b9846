//! Which permissions a member has in a channel.

use serde_json::Value;
use serenity::all::Permissions;

use super::wire::{self, Id};

/// A thread has no overwrites of its own, so `channel` must then be its parent.
pub fn held_in(guild: &Value, channel: &Value, member: &Value) -> Permissions {
    let everyone = wire::id_of(guild);
    let person = wire::id_of(&member["user"]);
    let roles: Vec<_> = wire::items(&member["roles"]).map(wire::number).collect();
    let sum = |list: &Value, ids: &[Option<Id>], field: &str| -> Permissions {
        let matching = wire::items(list).filter(|entry| ids.contains(&wire::id_of(entry)));
        matching.map(|entry| wire::permissions(&entry[field])).collect()
    };
    let mut held = sum(&guild["roles"], &[everyone], "permissions")
        | sum(&guild["roles"], &roles, "permissions");
    if held.administrator() {
        return Permissions::all();
    }
    let overwrites = &channel["permission_overwrites"];
    for ids in [&[everyone][..], &roles, &[person]] {
        held = (held - sum(overwrites, ids, "deny")) | sum(overwrites, ids, "allow");
    }
    held
}
