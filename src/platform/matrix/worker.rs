//! One task for each room that has events, which handles them in order and holds up no other room.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use jiff::Timestamp;
use matrix_sdk::ruma::{OwnedRoomId, RoomId};
use matrix_sdk::{Result, Room};

use super::backlog::{Backlog, Batch};
use super::connection::Matrix;
use super::deaths::Suspects;
use super::event::Event;
use super::history::History;
use super::inbound::{self, Request};
use super::records::log;
use super::refusal::send_error;
use super::undecrypted::Undecrypted;
use crate::bot::Intent;
use crate::chat::Platform;
use crate::clock::{MINUTE, back_off, between};
use crate::outbox::SendError;

const KEY_WAIT: Duration = MINUTE.saturating_mul(2);
const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(15);
/// After this many failures while the homeserver answers other requests, a step is left out.
const TRIES: u32 = 5;

/// What the rooms' tasks share.
pub struct Workers {
    matrix: Arc<Matrix>,
    pub backlog: Backlog,
    history: History,
    suspects: Suspects,
    started_at: Timestamp,
}

impl Workers {
    pub fn new(matrix: Arc<Matrix>, backlog: Backlog) -> Self {
        Self {
            history: History::new(matrix.clone()),
            suspects: Suspects::default(),
            started_at: matrix.core.context.clock.now(),
            matrix,
            backlog,
        }
    }

    /// Ends when the room has nothing left to handle.
    pub async fn work_through(&self, id: OwnedRoomId) {
        while let Some(round) = self.backlog.next_round(&id) {
            for waiting in &round.undecrypted {
                self.retry(&id, || self.decrypt(waiting)).await;
            }
            let Some(batch) = round.batch else { continue };
            if let Some(room) = self.matrix.joined(&id) {
                self.handle_batch(&room, &batch, &round.handled).await;
            }
            self.backlog.finish(&id, batch.until);
        }
    }

    async fn handle_batch(&self, room: &Room, batch: &Batch, handled: &str) {
        let id = room.room_id();
        let read = || self.history.news(room, &batch.latest, batch.gap.clone(), handled);
        let events = match self.retry(id, read).await {
            Some(events) => events,
            None => self.history.since_joining(room, &batch.latest).await,
        };
        for event in &events {
            self.retry(id, || self.handle(room, event, batch.is_replayed)).await;
        }
    }

    async fn handle(&self, room: &Room, event: &Event, is_replayed: bool) -> Result<()> {
        let Matrix { core, me, .. } = &*self.matrix;
        let id = room.room_id();
        if let Some(redacted) = event.redacted_id() {
            self.backlog.stop_awaiting_key(id, redacted);
            log(core.bot.message_deleted(Platform::Matrix, redacted).await);
        } else if !event.is_undecrypted() {
            self.submit(inbound::request(&self.matrix, room, event).await?, is_replayed).await;
            self.backlog.stop_awaiting_key(id, event.event_id.as_str());
        } else if event.sender != *me {
            // Its key may have come since the sync, and later messages should not overtake it.
            if let Some(event) = event.decrypt(room).await {
                return Box::pin(self.handle(room, &event, is_replayed)).await;
            }
            let since = core.context.clock.now();
            self.backlog.await_key(Undecrypted { room: id.into(), event: event.clone(), since });
        }
        Ok(())
    }

    async fn decrypt(&self, waiting: &Undecrypted) -> Result<()> {
        let Undecrypted { room: id, event, since } = waiting;
        let is_overdue = between(*since, self.matrix.core.context.clock.now()) >= KEY_WAIT;
        if let Some(room) = self.matrix.joined(id) {
            let request = match event.decrypt(&room).await {
                Some(event) => inbound::request(&self.matrix, &room, &event).await,
                None if is_overdue => inbound::undecrypted(&self.matrix, &room, event).await,
                None => return Ok(()),
            };
            // Once it is overdue, a failure ends the wait too.
            let request = if is_overdue { request.unwrap_or_default() } else { request? };
            self.submit(request, *since < self.started_at).await;
        }
        self.backlog.stop_awaiting_key(id, event.event_id.as_str());
        Ok(())
    }

    async fn submit(&self, request: Option<Request>, is_replayed: bool) {
        let Some(Request { origin, input }) = request else { return };
        let core = &self.matrix.core;
        let work = async { core.bot.handle_message(&origin, &Intent::new(&origin, input)).await };
        if is_replayed {
            self.suspects.handle(&core.context, &origin.id, work).await;
        } else {
            work.await;
        }
    }

    /// Waits out a homeserver that is down. `None` if the step panics, or fails by itself.
    async fn retry<T, F>(&self, room: &RoomId, step: impl Fn() -> F) -> Option<T>
    where
        F: Future<Output = Result<T>>,
    {
        let mut own_failures = 0;
        for failures in 1.. {
            let error = match AssertUnwindSafe(Box::pin(step())).catch_unwind().await {
                Ok(Ok(done)) => return Some(done),
                Ok(Err(error)) => send_error(error),
                Err(_) => break,
            };
            let mut pause = back_off(FIRST_PAUSE, failures).min(LONGEST_PAUSE);
            if let SendError::Later(wait) = error {
                pause = wait.clamp(pause, MINUTE);
            } else if self.matrix.client.whoami().await.is_ok() {
                own_failures += 1;
            }
            tracing::debug!(%room, %error, "cannot read a room");
            if own_failures == TRIES {
                break;
            }
            tokio::time::sleep(pause).await;
        }
        tracing::warn!(%room, "skipping messages that cannot be read");
        None
    }
}
