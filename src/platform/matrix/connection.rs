//! What every part of the adapter shares: the signed-in client, and what it knows of its rooms.

use matrix_sdk::deserialized_responses::RawAnySyncOrStrippedState;
use matrix_sdk::ruma::{OwnedRoomId, OwnedUserId, RoomAliasId, RoomId, UserId};
use matrix_sdk::{Client, Room, RoomState};
use wildmatch::WildMatch;

use super::event::Event;
use super::records::{self, DirectFlags, LONGEST_UPGRADE_CHAIN};
use super::refusal::send_error;
use crate::config;
use crate::outbox::SendError;
use crate::platform::Core;
use crate::store::Store;

pub struct Matrix {
    pub core: Core,
    pub config: config::Matrix,
    pub client: Client,
    pub me: OwnedUserId,
    pub direct_flags: DirectFlags,
}

impl Matrix {
    pub fn new(core: Core, config: config::Matrix, client: Client, me: OwnedUserId) -> Self {
        let direct_flags = DirectFlags::new(core.context.store.clone());
        Self { core, config, client, me, direct_flags }
    }

    pub fn store(&self) -> &Store {
        &self.core.context.store
    }

    pub fn is_allowed(&self, user: &UserId) -> bool {
        let user = user.as_str().to_lowercase();
        self.config.allow.iter().any(|pattern| WildMatch::new(&pattern.0).matches(&user))
    }

    /// Whether the bot entered it as a direct chat. That alone does not make it private.
    pub async fn is_direct(&self, room: &Room) -> bool {
        // The account's own list comes only some time after a join, but it outlives the store.
        let recorded = self.direct_flags.get(room.room_id()).await;
        recorded.unwrap_or_else(|| room.direct_targets_length() > 0)
    }

    /// The joined rooms that are not direct chats.
    pub async fn group_rooms(&self) -> Vec<Room> {
        let mut rooms = Vec::new();
        for room in self.client.joined_rooms() {
            if !self.is_direct(&room).await {
                rooms.push(room);
            }
        }
        rooms
    }

    pub fn joined(&self, id: &RoomId) -> Option<Room> {
        self.client.get_room(id).filter(|room| room.state() == RoomState::Joined)
    }

    /// The joined room that an id or alias stands for now.
    pub async fn room(&self, name: &str) -> Result<Room, SendError> {
        let mut id: OwnedRoomId = match RoomAliasId::parse(name) {
            Ok(alias) => {
                let resolved = self.client.resolve_room_alias(&alias).await;
                resolved.map_err(|error| send_error(error.into()))?.room_id
            }
            Err(_) => RoomId::parse(name).map_err(|_| SendError::Gone)?,
        };
        for _ in 0..LONGEST_UPGRADE_CHAIN {
            if let Some(room) = self.joined(&id) {
                return Ok(room);
            }
            let name = records::successor_record(id.as_str());
            id = records::recall(self.store(), &name).await.ok_or(SendError::NoAccess)?;
        }
        Err(SendError::NoAccess)
    }
}

/// A state event as the last sync left it.
pub async fn synced_state(room: &Room, kind: &str, key: &str) -> Option<Event> {
    match room.get_state_event(kind.into(), key).await.ok()?? {
        RawAnySyncOrStrippedState::Sync(raw) => Event::parse(raw.json().get()),
        RawAnySyncOrStrippedState::Stripped(_) => None,
    }
}
