//! Reading a few fields of Discord's JSON, where serenity's models refuse what Discord sends.

use jiff::Timestamp;
use serde_json::Value;
use serenity::all::Permissions;

use crate::chat::{Community, Platform};

/// A snowflake: the id of a server, channel, role, user or message.
pub type Id = u64;

/// Discord's numbers for a forum and a media channel, which hold only threads.
pub const FORUMS: [u64; 2] = [15, 16];

const EPOCH_MILLISECONDS: i64 = 1_420_070_400_000;
/// The bits of an id below its time.
const TIME_SHIFT: u32 = 22;

/// Discord writes ids and sets of permissions as text.
pub fn number(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}

pub fn id_of(object: &Value) -> Option<Id> {
    number(&object["id"])
}

/// Discord does not promise that a set fits in 64 bits, but all that the bot knows are among those.
pub fn permissions(value: &Value) -> Permissions {
    let wide = || value.as_str()?.parse::<u128>().ok().map(|bits| bits as u64);
    Permissions::from_bits_truncate(number(value).or_else(wide).unwrap_or(0))
}

/// serenity writes some of Discord's lists back as maps.
pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    let in_map = list.as_object().into_iter().flat_map(|map| map.values());
    list.as_array().into_iter().flatten().chain(in_map)
}

/// Whatever is made from this time on has a greater id.
pub fn id_at(time: Timestamp) -> Id {
    let milliseconds = u64::try_from(time.as_millisecond() - EPOCH_MILLISECONDS).unwrap_or(0);
    milliseconds.saturating_mul(1 << TIME_SHIFT)
}

pub fn shard_of(guild: Id, shards: u32) -> u32 {
    ((guild >> TIME_SHIFT) % u64::from(shards.max(1))) as u32
}

pub fn community(guild: Id) -> Community {
    Community::new(Platform::Discord, guild)
}
