//! Answering invitations and following upgrades, which are too slow for the sync loop itself.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context as _;
use matrix_sdk::ruma::api::client::membership::leave_room;
use matrix_sdk::ruma::api::client::state::get_state_event_for_key;
use matrix_sdk::ruma::events::StateEventType;
use matrix_sdk::ruma::{OwnedRoomId, RoomId};
use matrix_sdk::{Room, RoomState};
use tokio_util::task::AbortOnDropHandle;

use super::courier::Matrix;
use super::refusal::unless_refused;
use crate::chat::{Community, Platform};
use crate::clock::back_off;

/// At most one for each room.
#[derive(Default)]
pub struct RoomTasks(HashMap<OwnedRoomId, AbortOnDropHandle<()>>);

impl RoomTasks {
    /// Answers the invitations to these rooms, and follows their upgrades.
    pub fn run(&mut self, matrix: &Arc<Matrix>, changed: Vec<Room>) {
        self.0.retain(|_, task| !task.is_finished());
        for room in changed {
            let due = match room.state() {
                // A new invitation does not wait behind the failures of an old one.
                RoomState::Invited => true,
                RoomState::Joined => {
                    room.successor_room().is_some() && !self.0.contains_key(room.room_id())
                }
                _ => false,
            };
            if due {
                let task = tokio::spawn(retry_until_done(matrix.clone(), room.clone()));
                self.0.insert(room.room_id().into(), AbortOnDropHandle::new(task));
            }
        }
    }
}

/// Even a refusal may pass: an invitation can arrive before the inviter's server will let the bot in.
async fn retry_until_done(matrix: Arc<Matrix>, room: Room) {
    for failures in 1.. {
        let done = match room.state() {
            RoomState::Invited => matrix.answer_invitation(&room).await,
            RoomState::Joined => matrix.settle_in(&room).await,
            _ => Ok(()),
        };
        let Err(error) = done else { return };
        if failures == 1 {
            tracing::warn!(room = %room.room_id(), "cannot change rooms; trying again: {error:#}");
        }
        tokio::time::sleep(back_off(Duration::from_secs(1), failures)).await;
    }
}

impl Matrix {
    async fn answer_invitation(&self, room: &Room) -> anyhow::Result<()> {
        let inviter = room.invite_details().await?.invitee.event().sender().to_owned();
        let direct = room.is_direct().await?;
        if self.is_allowed(&inviter) || direct && self.is_member_anywhere(&inviter).await? {
            self.set_direct(room.room_id(), direct).await;
            room.join().await?;
            return self.settle_in(room).await;
        }
        if let Some(old) = self.replaced_by(room) {
            return self.follow_upgrade(&old).await;
        }
        tracing::info!(room = %room.room_id(), "declining an invitation from someone who is not in matrix.allow");
        self.leave(room.room_id()).await
    }

    /// Takes up a joined room, with whatever it replaces or is replaced by.
    async fn settle_in(&self, room: &Room) -> anyhow::Result<()> {
        self.core
            .bot
            .membership_changed(&Community::new(Platform::Matrix, room.room_id()), true)
            .await?;
        if let Some(old) = self.replaced_by(room) {
            self.follow_upgrade(&old).await?;
        }
        if room.successor_room().is_some() {
            self.follow_upgrade(room).await?;
        }
        Ok(())
    }

    fn replaced_by(&self, new: &Room) -> Option<Room> {
        let replaced =
            |old: &Room| old.successor_room().is_some_and(|it| it.room_id == new.room_id());
        self.client.joined_rooms().into_iter().find(replaced)
    }

    /// Moves to the room that replaces this one, if that agrees that it does.
    async fn follow_upgrade(&self, old: &Room) -> anyhow::Result<()> {
        let old_id = old.room_id();
        let new_id = old.successor_room().context("it has no successor")?.room_id;
        let was_member = self.joined(&new_id).is_some();
        if !was_member {
            let tombstone = self.state(old, "m.room.tombstone", "").await;
            let via: Vec<_> = tombstone.iter().map(|it| it.sender.server_name().into()).collect();
            let joined = self.client.join_room_by_id_or_alias((&*new_id).into(), &via).await;
            if unless_refused(joined)?.is_none() {
                tracing::warn!(old = %old_id, new = %new_id, "a room was upgraded; invite the bot to the new one");
                return Ok(());
            }
        }
        let creation = get_state_event_for_key::v3::Request::new(
            new_id.clone(),
            StateEventType::RoomCreate,
            String::new(),
        );
        let creation: serde_json::Value =
            serde_json::from_str(self.client.send(creation).await?.event_or_content.get())?;
        if creation["predecessor"]["room_id"] != old_id.as_str() {
            tracing::warn!(old = %old_id, new = %new_id, "a room's successor does not name it; staying");
            return if was_member { Ok(()) } else { self.leave(&new_id).await };
        }
        self.set_direct(&new_id, self.is_direct(old_id).await).await;
        self.core
            .bot
            .community_moved(
                &Community::new(Platform::Matrix, old_id),
                &Community::new(Platform::Matrix, &new_id),
            )
            .await?;
        self.core.bot.membership_changed(&Community::new(Platform::Matrix, &new_id), true).await?;
        self.set_successor(old_id, &new_id).await;
        tracing::info!(old = %old_id, new = %new_id, "followed a room upgrade");
        self.leave(old_id).await
    }

    /// `Room::leave` would also leave any room that this one claims to replace, and anyone can claim that.
    async fn leave(&self, room: &RoomId) -> anyhow::Result<()> {
        unless_refused(self.client.send(leave_room::v3::Request::new(room.into())).await)?;
        Ok(())
    }
}
