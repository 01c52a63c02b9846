//! Which rooms the bot is in: invitations, direct chats and upgrades.

use std::sync::PoisonError;
use std::time::Duration;

use anyhow::Context as _;
use matrix_sdk::deserialized_responses::RawAnySyncOrStrippedState;
use matrix_sdk::ruma::api::client::state::get_state_event_for_key;
use matrix_sdk::ruma::events::StateEventType;
use matrix_sdk::ruma::events::room::member::MembershipState;
use matrix_sdk::ruma::{OwnedRoomId, RoomAliasId, RoomId, UserId};
use matrix_sdk::{Room, RoomState};
use wildmatch::WildMatch;

use super::courier::{Matrix, send_error};
use super::event::Event;
use crate::chat::Platform;
use crate::clock::back_off;
use crate::outbox::SendError;
use crate::store::insist;

/// An invitation can arrive before the inviter's server will let the bot in.
const JOIN_TRIES: u32 = 8;
const LONGEST_UPGRADE_CHAIN: usize = 16;

impl Matrix {
    pub(super) fn is_allowed(&self, user: &UserId) -> bool {
        let user = user.as_str().to_lowercase();
        self.config.allow.iter().any(|pattern| WildMatch::new(&pattern.0).matches(&user))
    }

    /// Whether they are in one of the bot's rooms, other than a direct chat.
    pub(super) async fn is_member_anywhere(&self, user: &UserId) -> bool {
        for room in self.client.joined_rooms() {
            if !self.is_direct(room.room_id()).await
                && membership(&room, user).await == Some(MembershipState::Join)
            {
                return true;
            }
        }
        false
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

    async fn set_direct(&self, room: &RoomId, direct: bool) {
        self.remember(&format!("matrix-direct {room}"), &direct).await;
        self.direct.lock().unwrap_or_else(PoisonError::into_inner).insert(room.to_owned(), direct);
    }

    pub(super) async fn direct_room(&self, user: &UserId) -> Result<Room, SendError> {
        for room in self.client.get_dm_rooms(user).collect::<Vec<_>>() {
            let present = matches!(
                membership(&room, user).await,
                Some(MembershipState::Join | MembershipState::Invite)
            );
            if present && room.active_members_count() <= 2 && self.is_direct(room.room_id()).await {
                return Ok(room);
            }
        }
        let room = self.client.create_dm(user).await.map_err(send_error)?;
        self.set_direct(room.room_id(), true).await;
        Ok(room)
    }

    pub(super) async fn answer_invitation(&self, room: Room) -> anyhow::Result<()> {
        let replaced =
            |old: &Room| old.successor_room().is_some_and(|new| new.room_id == room.room_id());
        if let Some(old) = self.client.joined_rooms().into_iter().find(replaced) {
            return self.follow_upgrade(old).await;
        }
        let inviter = room.invite_details().await?.invitee.event().sender().to_owned();
        let direct = room.is_direct().await?;
        if !(self.is_allowed(&inviter) || direct && self.is_member_anywhere(&inviter).await) {
            tracing::info!(room = %room.room_id(), "declining an invitation from someone who is not in matrix.allow");
            return Ok(room.leave().await?);
        }
        self.set_direct(room.room_id(), direct).await;
        let mut failures = 0;
        while let Err(error) = room.join().await {
            failures += 1;
            if failures == JOIN_TRIES || room.state() != RoomState::Invited {
                return Err(error.into());
            }
            tokio::time::sleep(back_off(Duration::from_secs(1), failures)).await;
        }
        Ok(self
            .core
            .bot
            .membership_changed(&Platform::Matrix.community(room.room_id()), true)
            .await?)
    }

    /// Moves to the room that replaces this one, if that agrees that it does.
    pub(super) async fn follow_upgrade(&self, old: Room) -> anyhow::Result<()> {
        let (old_id, new_id) =
            (old.room_id(), old.successor_room().context("it has no successor")?.room_id);
        let member = self.client.get_room(&new_id).filter(|room| room.state() == RoomState::Joined);
        let new = match member.clone() {
            Some(room) => room,
            None => {
                let tombstone = self.state(&old, "m.room.tombstone", "").await;
                let via: Vec<_> =
                    tombstone.iter().map(|event| event.sender.server_name().to_owned()).collect();
                let joined = self.client.join_room_by_id_or_alias((&*new_id).into(), &via).await;
                joined.context("the room was upgraded; invite the bot to the new one")?
            }
        };
        let creation = get_state_event_for_key::v3::Request::new(
            new_id.clone(),
            StateEventType::RoomCreate,
            String::new(),
        );
        let creation: serde_json::Value =
            serde_json::from_str(self.client.send(creation).await?.event_or_content.get())?;
        if creation["predecessor"]["room_id"] != old_id.as_str() {
            if member.is_none() {
                new.leave().await?;
            }
            anyhow::bail!("{new_id} does not name this room as the one that it replaces");
        }
        self.set_direct(&new_id, self.is_direct(old_id).await).await;
        self.core.bot.community_moved(Platform::Matrix, old_id.as_str(), new_id.as_str()).await?;
        self.remember(&format!("matrix-successor {old_id}"), &new_id).await;
        tracing::info!(old = %old_id, new = %new_id, "followed a room upgrade");
        Ok(old.leave().await?)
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
            if let Some(room) =
                self.client.get_room(&id).filter(|room| room.state() == RoomState::Joined)
            {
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
        insist(|| async { self.core.context.store.read().await?.record(name).await }).await
    }

    pub(super) async fn remember(&self, name: &str, value: &(impl serde::Serialize + Sync)) {
        insist(|| async {
            let mut db = self.core.context.store.write().await?;
            db.put_record(name, value).await?;
            db.commit().await
        })
        .await;
    }
}

async fn membership(room: &Room, user: &UserId) -> Option<MembershipState> {
    Some(room.get_member(user).await.ok()??.membership().clone())
}
