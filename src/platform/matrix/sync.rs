//! The sync loop, which gives every new event to the bot at least once.
//!
//! The SDK saves its sync token before anything has handled the events, so the bot keeps a marker of
//! its own, moves it only afterwards, and reads the rooms' history back to it after a restart or a gap.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use matrix_sdk::config::SyncSettings;
use matrix_sdk::ruma::OwnedRoomId;
use matrix_sdk::ruma::api::client::filter::{Filter, FilterDefinition, RoomEventFilter};
use matrix_sdk::ruma::uint;
use matrix_sdk::sync::SyncResponse;
use matrix_sdk::{Result, Room};
use serde::{Deserialize, Serialize};

use super::courier::Matrix;
use super::event::Event;
use super::refusal::{cause, status};
use super::room_tasks::RoomTasks;
use super::rooms::log;
use super::session;
use crate::chat::{Community, Platform};
use crate::clock::{MINUTE, back_off, between};
use crate::platform::{Fault, Readiness};

const LONG_POLL: Duration = Duration::from_secs(30);
/// While a key is awaited, so that the wait can end without a sync to end it.
const SHORT_POLL: Duration = Duration::from_secs(2);
const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(15);
const KEY_WAIT: Duration = MINUTE.saturating_mul(2);
const MOST_UNDECRYPTED: usize = 200;
/// After this many failures to read a room while syncing works, the other rooms wait for it no longer.
const ROOM_TRIES: u32 = 5;

#[derive(Default, Serialize, Deserialize)]
struct Marker {
    /// Everything before this sync token has been handled.
    token: Option<String>,
    undecrypted: Vec<Undecrypted>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Undecrypted {
    room: OwnedRoomId,
    event: Event,
    since: Timestamp,
}

pub struct Syncer {
    matrix: Arc<Matrix>,
    marker: Marker,
    room_tasks: RoomTasks,
    room_failures: u32,
}

impl Syncer {
    pub async fn start(matrix: Arc<Matrix>) -> std::result::Result<Self, Fault> {
        let mut marker: Marker = matrix.recall(&record(&matrix)).await.unwrap_or_default();
        match matrix.client.sync_once(settings(Duration::ZERO)).await {
            // A first start has no marker, and so answers no history.
            Ok(response) => marker.token.get_or_insert(response.next_batch),
            Err(error) => return Err(session::fault(&matrix.core.context, error).await),
        };
        Ok(Self { matrix, marker, room_tasks: RoomTasks::default(), room_failures: 0 })
    }

    /// Ends only if the session does.
    pub async fn run(mut self, ready: &Readiness) -> Fault {
        let (mut failures, mut behind) = (0, true);
        loop {
            let step = if behind { self.catch_up().await } else { self.sync().await };
            ready.set(step.is_ok());
            let Err(error) = step else {
                if failures > 0 {
                    tracing::info!("syncing with the homeserver again");
                }
                (failures, behind, self.room_failures) = (0, false, 0);
                continue;
            };
            if status(&error) == Some(401) {
                return session::fault(&self.matrix.core.context, error).await;
            }
            // The SDK may have moved on from events that were not handled.
            (failures, behind) = (failures + 1, true);
            if failures == 1 {
                tracing::warn!(
                    error = cause(error),
                    "cannot sync with the homeserver; trying again"
                );
            }
            tokio::time::sleep(back_off(FIRST_PAUSE, failures).min(LONGEST_PAUSE)).await;
        }
    }

    /// Handles what lies between the marker and now.
    async fn catch_up(&mut self) -> Result<()> {
        let matrix = self.matrix.clone();
        let now = matrix.client.sync_once(settings(Duration::ZERO)).await?.next_batch;
        let rooms = matrix.client.joined_rooms();
        let joined: HashSet<_> = rooms.iter().map(|room| room.room_id().as_str()).collect();
        log(matrix.core.bot.reconcile(Platform::Matrix, |room| Some(joined.contains(room))).await);
        self.retry_undecrypted().await;
        if let Some(token) = self.marker.token.as_deref().filter(|token| *token != now) {
            for room in matrix.active_since(token).await? {
                self.attend(&room, Vec::new(), Some(now.clone())).await?;
            }
        }
        self.marker.token = Some(now);
        self.save_marker().await;
        self.room_tasks.run(&matrix, matrix.client.rooms());
        Ok(())
    }

    async fn sync(&mut self) -> Result<()> {
        let matrix = self.matrix.clone();
        let poll = if self.marker.undecrypted.is_empty() { LONG_POLL } else { SHORT_POLL };
        let SyncResponse { next_batch, rooms, .. } =
            matrix.client.sync_once(settings(poll)).await?;
        let decrypted = self.retry_undecrypted().await;

        let mut changed = Vec::new();
        for (id, update) in rooms.joined {
            let timeline = update.timeline;
            let Some(room) = matrix.joined(&id).filter(|_| !timeline.events.is_empty()) else {
                continue;
            };
            let latest = timeline.events.iter().filter_map(Event::read).collect();
            self.attend(&room, latest, timeline.prev_batch.filter(|_| timeline.limited)).await?;
            changed.push(room);
        }
        for id in rooms.left.keys() {
            let community = Community::new(Platform::Matrix, id);
            log(matrix.core.bot.membership_changed(&community, false).await);
        }
        self.marker.token = Some(next_batch);
        if decrypted || !changed.is_empty() {
            self.save_marker().await;
        }
        changed.extend(rooms.invited.keys().filter_map(|id| matrix.client.get_room(id)));
        self.room_tasks.run(&matrix, changed);
        Ok(())
    }

    /// Handles a room's latest events, after those in the gap before them.
    async fn attend(&mut self, room: &Room, latest: Vec<Event>, gap: Option<String>) -> Result<()> {
        let handling = async {
            for event in self.matrix.news(room, latest, gap, self.marker.token.as_deref()).await? {
                self.handle(room, event).await?;
            }
            Ok(())
        };
        let Err(error) = handling.await else { return Ok(()) };
        self.room_failures += 1;
        if self.room_failures < ROOM_TRIES {
            return Err(error);
        }
        tracing::warn!(room = %room.room_id(), error = cause(error), "skipping messages that cannot be read");
        Ok(())
    }

    async fn handle(&mut self, room: &Room, event: Event) -> Result<()> {
        let waiting = &mut self.marker.undecrypted;
        let same = event.redacted_id().unwrap_or(event.event_id.as_str());
        waiting.retain(|it| it.event.event_id != same);
        if !event.is_undecrypted() {
            return self.matrix.hear(room, &event).await;
        }
        if event.sender != self.matrix.me && waiting.len() < MOST_UNDECRYPTED {
            let since = self.matrix.core.context.clock.now();
            waiting.push(Undecrypted { room: room.room_id().into(), event, since });
        }
        Ok(())
    }

    /// Returns whether any wait has ended.
    async fn retry_undecrypted(&mut self) -> bool {
        let now = self.matrix.core.context.clock.now();
        let waited = std::mem::take(&mut self.marker.undecrypted);
        for waiting in &waited {
            let Some(room) = self.matrix.joined(&waiting.room) else { continue };
            let overdue = between(waiting.since, now) >= KEY_WAIT;
            let ended = match waiting.event.decrypt(&room).await {
                Some(event) => self.matrix.hear(&room, &event).await.is_ok(),
                None => overdue && self.matrix.give_up_on(&room, &waiting.event).await.is_ok(),
            };
            if !ended && !overdue {
                self.marker.undecrypted.push(waiting.clone());
            }
        }
        self.marker.undecrypted.len() < waited.len()
    }

    async fn save_marker(&self) {
        self.matrix.remember(&record(&self.matrix), &self.marker).await;
    }
}

fn settings(poll: Duration) -> SyncSettings {
    let mut filter = FilterDefinition::with_lazy_loading();
    filter.presence = Filter::ignore_all();
    filter.room.ephemeral = RoomEventFilter::ignore_all();
    filter.room.timeline.limit = Some(uint!(50));
    SyncSettings::new().timeout(poll).filter(filter.into())
}

fn record(matrix: &Matrix) -> String {
    marker_record(matrix.me.as_str())
}

pub fn marker_record(user: &str) -> String {
    format!("matrix-marker {user}")
}

#[test]
fn a_released_marker_is_read_whole() {
    crate::stored_formats::released::<Marker>("matrix_marker");
}
