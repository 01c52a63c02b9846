//! Reading a few fields of Discord's JSON, where serenity's models refuse what Discord sends.

use jiff::Timestamp;
use serde_json::Value;
use serenity::all::Permissions;

use crate::chat::{Community, Platform};

/// A snowflake: the id of a server, channel, role, user or message.
pub type Id = u64;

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

pub fn permissions(value: &Value) -> Permissions {
    Permissions::from_bits_truncate(number(value).unwrap_or(0))
}

/// serenity writes some of Discord's lists back as maps.
pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    let in_map = list.as_object().into_iter().flat_map(|map| map.values());
    list.as_array().into_iter().flatten().chain(in_map)
}

/// serenity refuses a whole message for an odd count in its thread, which the bot never reads.
pub fn drop_threads(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.remove("thread");
            fields.values_mut().for_each(drop_threads);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_threads),
        _ => {}
    }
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
