//! How far the bot has got, as the store keeps it.
//!
//! The SDK saves its sync token before anything has handled the events. So the bot keeps a marker
//! of its own, and reads the rooms' history back to it after a restart or a gap.

use std::collections::BTreeMap;

use matrix_sdk::ruma::OwnedRoomId;
use serde::{Deserialize, Serialize};

use super::undecrypted::AwaitingKeys;

#[derive(Default, Serialize, Deserialize)]
pub struct Marker {
    /// Everything before this sync token has been handled, except in the rooms that are behind.
    pub token: Option<String>,
    /// For each room that still has events to handle, the token up to which it has none.
    #[serde(default)]
    pub behind: BTreeMap<OwnedRoomId, String>,
    pub undecrypted: AwaitingKeys,
}

pub fn marker_record(user: &str) -> String {
    format!("matrix-marker {user}")
}

#[test]
fn a_released_marker_is_read_whole() {
    crate::stored_formats::released::<Marker>("matrix_marker");
}
