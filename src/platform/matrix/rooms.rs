//! What the bot knows of its rooms: who is in them, which are direct chats, and what replaced them.

use std::sync::PoisonError;

use matrix_sdk::deserialized_responses::RawAnySyncOrStrippedState;
use matrix_sdk::ruma::events::room::member::MembershipState;
use matrix_sdk::ruma::{OwnedRoomId, RoomAliasId, RoomId, UserId};
use matrix_sdk::{Room, RoomState};
use wildmatch::WildMatch;

use super::courier::Matrix;
use super::event::Event;
use super::refusal::{send_error, unless_refused};
use crate::outbox::SendError;

const LONGEST_UPGRADE_CHAIN: usize = 16;

impl Matrix {
    pub(super) fn is_allowed(&self, user: &UserId) -> bool {
        let user = user.as_str().to_lowercase();
        self.config.allow.iter().any(|pattern| WildMatch::new(&pattern.0).matches(&user))
    }

    /// Whether they are in one of the bot's rooms, other than a direct chat.
    pub(super) async fn is_member_anywhere(&self, user: &UserId) -> matrix_sdk::Result<bool> {
        for room in self.client.joined_rooms() {
            if !self.is_direct(room.room_id()).await && self.has_joined(&room, user).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Sync tells only of the members who have spoken, so this may have to ask.
    pub(super) async fn has_joined(&self, room: &Room, user: &UserId) -> matrix_sdk::Result<bool> {
        let member = unless_refused(room.get_member(user).await)?.flatten();
        Ok(member.is_some_and(|member| *member.membership() == MembershipState::Join))
    }

    /// A direct chat that nobody else has been added to.
    pub(super) async fn is_one_to_one(&self, room: &Room) -> bool {
        room.active_members_count() <= 2 && self.is_direct(room.room_id()).await
    }

    /// The bot's own record decides, since the account's `m.direct` comes only some time after a join.
    pub(super) async fn is_direct(&self, room: &RoomId) -> bool {
        if let Some(known) = self.direct.lock().unwrap_or_else(PoisonError::into_inner).get(room) {
            return *known;
        }
        let direct = self.recall(&format!("matrix-direct {room}")).await.unwrap_or(false);
        *self
            .direct
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(room.to_owned())
            .or_insert(direct)
    }

    pub(super) async fn set_direct(&self, room: &RoomId, direct: bool) {
        self.remember(&format!("matrix-direct {room}"), &direct).await;
        self.direct.lock().unwrap_or_else(PoisonError::into_inner).insert(room.to_owned(), direct);
    }

    pub(super) async fn direct_room(&self, user: &UserId) -> matrix_sdk::Result<Room> {
        for room in self.client.joined_rooms() {
            if self.is_one_to_one(&room).await
                && let Some(member) = room.get_member_no_sync(user).await?
                && matches!(member.membership(), MembershipState::Join | MembershipState::Invite)
            {
                return Ok(room);
            }
        }
        let room = self.client.create_dm(user).await?;
        self.set_direct(room.room_id(), true).await;
        // So that a second request finds this room, even before a sync has brought it.
        room.sync_members().await?;
        Ok(room)
    }

    pub(super) async fn set_successor(&self, old: &RoomId, new: &RoomId) {
        self.remember(&format!("matrix-successor {old}"), &new).await;
    }

    pub(super) fn joined(&self, id: &RoomId) -> Option<Room> {
        self.client.get_room(id).filter(|room| room.state() == RoomState::Joined)
    }

    /// The joined room that an id or alias stands for now.
    pub(super) async fn room(&self, name: &str) -> Result<Room, SendError> {
        let mut id: OwnedRoomId = match RoomAliasId::parse(name) {
            Ok(alias) => {
                self.client
                    .resolve_room_alias(&alias)
                    .await
                    .map_err(|error| send_error(error.into()))?
                    .room_id
            }
            Err(_) => RoomId::parse(name).map_err(|_| SendError::Gone)?,
        };
        for _ in 0..LONGEST_UPGRADE_CHAIN {
            if let Some(room) = self.joined(&id) {
                return Ok(room);
            }
            id = self.recall(&format!("matrix-successor {id}")).await.ok_or(SendError::NoAccess)?;
        }
        Err(SendError::NoAccess)
    }

    pub(super) async fn state(&self, room: &Room, kind: &str, key: &str) -> Option<Event> {
        match room.get_state_event(kind.into(), key).await.ok()?? {
            RawAnySyncOrStrippedState::Sync(raw) => Event::parse(raw.json().get()),
            RawAnySyncOrStrippedState::Stripped(_) => None,
        }
    }

    pub(super) async fn recall<T: serde::de::DeserializeOwned>(&self, name: &str) -> Option<T> {
        let store = &self.core.context.store;
        log(store.retry(|| async { store.read().await?.record(name).await }).await).flatten()
    }

    pub(super) async fn remember(&self, name: &str, value: &(impl serde::Serialize + Sync)) {
        let store = &self.core.context.store;
        let save = || async {
            let mut tx = store.write().await?;
            tx.put_record(name, value).await?;
            tx.commit().await
        };
        log(store.retry(save).await);
    }
}

/// For an error that cannot pass, which must not stop the other rooms.
pub(super) fn log<T>(result: crate::store::Result<T>) -> Option<T> {
    result.inspect_err(|error| tracing::error!(%error, "a Matrix event cannot be stored")).ok()
}
