//! Answering invitations, following upgrades and leaving empty rooms, beside the sync loop.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context as _;
use matrix_sdk::ruma::api::client::membership::leave_room;
use matrix_sdk::ruma::api::client::state::get_state_event_for_key;
use matrix_sdk::ruma::events::StateEventType;
use matrix_sdk::ruma::events::room::join_rules::JoinRule;
use matrix_sdk::ruma::{OwnedRoomId, RoomId};
use matrix_sdk::{Room, RoomState};
use tokio::time::{sleep, timeout};
use tokio_util::task::AbortOnDropHandle;

use super::connection::{Matrix, synced_state};
use super::event::known_fields;
use super::members::{is_deserted, is_member_anywhere};
use super::records::{remember, successor_record};
use super::refusal::unless_refused;
use crate::bot::Arrival;
use crate::chat::{Community, Platform};
use crate::clock::{MINUTE, back_off};

/// Joining a large room on another server takes long.
const DEADLINE: Duration = MINUTE.saturating_mul(3);
/// This takes about an hour. The next start, or the next invitation, tries again.
const TRIES: u32 = 20;

/// At most one for each room.
#[derive(Default)]
pub struct RoomTasks(HashMap<OwnedRoomId, AbortOnDropHandle<Option<()>>>);

impl RoomTasks {
    /// Answers the invitations to these rooms, and follows their upgrades.
    pub fn run(&mut self, matrix: &Arc<Matrix>, changed: Vec<Room>) {
        self.0.retain(|_, task| !task.is_finished());
        for room in changed {
            let due = match room.state() {
                // A new invitation does not wait behind the failures of an old one.
                RoomState::Invited | RoomState::Left | RoomState::Banned => true,
                RoomState::Joined => {
                    let has_work = room.successor_room().is_some() || seems_deserted(&room);
                    has_work && !self.0.contains_key(room.room_id())
                }
                RoomState::Knocked => false,
            };
            if due {
                let lease = matrix.core.lease.clone();
                let work = Box::pin(retry_until_done(matrix.clone(), room.clone()));
                let task = tokio::spawn(async move { lease.run(work).await });
                self.0.insert(room.room_id().into(), AbortOnDropHandle::new(task));
            }
        }
    }
}

/// Even a refusal may pass: an invitation can arrive before the inviter's server lets the bot in.
async fn retry_until_done(matrix: Arc<Matrix>, room: Room) {
    for failures in 1..=TRIES {
        let done = timeout(DEADLINE, attend(&matrix, &room)).await;
        let Err(error) = done.unwrap_or_else(|late| Err(late.into())) else { return };
        if failures == 1 {
            tracing::warn!(room = %room.room_id(), "cannot change rooms; trying again: {error:#}");
        }
        sleep(back_off(Duration::from_secs(1), failures)).await;
    }
    tracing::warn!(room = %room.room_id(), "cannot change rooms; giving up");
}

async fn attend(matrix: &Matrix, room: &Room) -> anyhow::Result<()> {
    match room.state() {
        RoomState::Invited => answer_invitation(matrix, room).await,
        RoomState::Joined => settle_in(matrix, room).await,
        _ => Ok(matrix.core.bot.membership_changed(&community(room.room_id()), false).await?),
    }
}

async fn answer_invitation(matrix: &Matrix, room: &Room) -> anyhow::Result<()> {
    let inviter = room.invite_details().await?.invitee.event().sender().to_owned();
    let replaced = replaced_by(matrix, room);
    let is_direct = match &replaced {
        Some(old) if matrix.is_direct(old).await => true,
        _ => room.is_direct().await?,
    };
    let may_be_private = is_direct && room.join_rule().is_none_or(|rule| rule == JoinRule::Invite);
    if matrix.is_allowed(&inviter) || may_be_private && is_member_anywhere(matrix, &inviter).await?
    {
        matrix.direct_flags.set(room.room_id(), is_direct).await;
        room.join().await?;
        if !is_direct && replaced.is_none() {
            greet(matrix, room).await?;
        }
        return settle_in(matrix, room).await;
    }
    if let Some(old) = replaced {
        return follow_upgrade(matrix, &old).await;
    }
    tracing::info!(room = %room.room_id(), "declining an invitation from someone who is not in matrix.allow");
    leave(matrix, room.room_id()).await
}

async fn greet(matrix: &Matrix, room: &Room) -> anyhow::Result<()> {
    let arrival = Arrival {
        community: community(room.room_id()),
        joined_at: matrix.core.context.clock.now(),
        channel: Some(room.room_id().into()),
        locale: None,
    };
    Ok(matrix.core.bot.greet(&arrival).await?)
}

/// Takes up a joined room, with whatever it replaces or is replaced by.
async fn settle_in(matrix: &Matrix, room: &Room) -> anyhow::Result<()> {
    matrix.core.bot.membership_changed(&community(room.room_id()), true).await?;
    if let Some(old) = replaced_by(matrix, room) {
        follow_upgrade(matrix, &old).await?;
    }
    if room.successor_room().is_some() {
        follow_upgrade(matrix, room).await?;
    } else if seems_deserted(room) && is_deserted(matrix, room).await? {
        tracing::info!(room = %room.room_id(), "leaving a room that everyone else has left");
        leave(matrix, room.room_id()).await?;
    }
    Ok(())
}

/// Sync's count lags, and is zero until it has been told.
fn seems_deserted(room: &Room) -> bool {
    room.active_members_count() == 1
}

fn replaced_by(matrix: &Matrix, new: &Room) -> Option<Room> {
    let is_replaced = |old: &Room| {
        old.successor_room().is_some_and(|successor| successor.room_id == new.room_id())
    };
    matrix.client.joined_rooms().into_iter().find(is_replaced)
}

/// Moves to the room that replaces this one, if that agrees that it does.
async fn follow_upgrade(matrix: &Matrix, old: &Room) -> anyhow::Result<()> {
    let old_id = old.room_id();
    let new_id = old.successor_room().context("it has no successor")?.room_id;
    let is_direct = matrix.is_direct(old).await;
    let was_member = matrix.joined(&new_id).is_some();
    if !was_member {
        // The new room's first messages may come before this task has gone any further.
        if is_direct {
            matrix.direct_flags.set(&new_id, true).await;
        }
        let tombstone = synced_state(old, "m.room.tombstone", "").await;
        let via: Vec<_> = tombstone.iter().map(|event| event.sender.server_name().into()).collect();
        let joined = matrix.client.join_room_by_id_or_alias((&*new_id).into(), &via).await;
        if unless_refused(joined)?.is_none() {
            tracing::warn!(old = %old_id, new = %new_id, "a room was upgraded; invite the bot to the new one");
            return Ok(());
        }
    }
    let request = get_state_event_for_key::v3::Request::new(
        new_id.clone(),
        StateEventType::RoomCreate,
        String::new(),
    );
    let creation = known_fields(&matrix.client.send(request).await?.event_or_content);
    if creation["predecessor"]["room_id"] != old_id.as_str() {
        tracing::warn!(old = %old_id, new = %new_id, "a room's successor does not name it; staying");
        return if was_member { Ok(()) } else { leave(matrix, &new_id).await };
    }
    matrix.direct_flags.set(&new_id, is_direct).await;
    matrix.core.bot.community_moved(&community(old_id), &community(&new_id)).await?;
    matrix.core.bot.membership_changed(&community(&new_id), true).await?;
    remember(matrix.store(), &successor_record(old_id.as_str()), &new_id).await;
    tracing::info!(old = %old_id, new = %new_id, "followed a room upgrade");
    leave(matrix, old_id).await
}

/// `Room::leave` would also leave any room that this one claims to replace, as anyone can claim.
async fn leave(matrix: &Matrix, room: &RoomId) -> anyhow::Result<()> {
    unless_refused(matrix.client.send(leave_room::v3::Request::new(room.into())).await)?;
    Ok(())
}

fn community(room: &RoomId) -> Community {
    Community::new(Platform::Matrix, room)
}
