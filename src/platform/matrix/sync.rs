//! The sync loop. It waits for nothing but the homeserver, and hands all work to other tasks.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use matrix_sdk::Result;
use matrix_sdk::config::SyncSettings;
use matrix_sdk::ruma::api::client::filter::{Filter, FilterDefinition, RoomEventFilter};
use matrix_sdk::ruma::{OwnedRoomId, RoomId, uint};
use matrix_sdk::sync::SyncResponse;
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::backlog::{Backlog, Batch};
use super::connection::Matrix;
use super::event::Event;
use super::history::active_since;
use super::marker::{Marker, marker_record};
use super::records::{log, recall, remember};
use super::refusal::{cause, token_refusal};
use super::room_tasks::RoomTasks;
use super::session;
use super::worker::Workers;
use crate::chat::Platform;
use crate::clock::{MINUTE, back_off};
use crate::platform::{Fault, Readiness};

const LONG_POLL: Duration = Duration::from_secs(30);
/// While a key is awaited, so that the wait can end without a sync to end it.
const SHORT_POLL: Duration = Duration::from_secs(2);
/// A sync that is this much later than it should be means that the bot hears nothing.
const DEAF_AFTER: Duration = Duration::from_secs(10);
/// Each request has a deadline of its own, so only the SDK itself can take this long.
const STUCK_AFTER: Duration = MINUTE.saturating_mul(5);
const FIRST_PAUSE: Duration = Duration::from_millis(500);
const LONGEST_PAUSE: Duration = Duration::from_secs(15);

pub struct Syncer {
    matrix: Arc<Matrix>,
    workers: Arc<Workers>,
    /// The rooms that the last process left unfinished.
    unfinished: Vec<OwnedRoomId>,
    tasks: JoinSet<Option<()>>,
    room_tasks: RoomTasks,
    has_caught_up: bool,
}

impl Syncer {
    pub async fn start(matrix: Arc<Matrix>) -> std::result::Result<Self, Fault> {
        let record = marker_record(matrix.me.as_str());
        let marker: Marker = recall(matrix.store(), &record).await.unwrap_or_default();
        let now = match matrix.client.sync_once(settings(Duration::ZERO)).await {
            Ok(response) => response.next_batch,
            Err(error) => {
                return Err(session::fault(&matrix.core.context, &matrix.config, error).await);
            }
        };
        // A first start has no marker, and so answers no history.
        let is_first = marker.token.is_none();
        let (backlog, unfinished) = Backlog::resume(marker, &now);
        if is_first {
            remember(matrix.store(), &record, &backlog.marker()).await;
        }
        Ok(Self {
            workers: Arc::new(Workers::new(matrix.clone(), backlog)),
            matrix,
            unfinished,
            tasks: JoinSet::new(),
            room_tasks: RoomTasks::default(),
            has_caught_up: false,
        })
    }

    /// Ends only if the session does, or the SDK is stuck.
    pub async fn run(mut self, ready: &Readiness) -> Fault {
        self.spawn(save_progress(self.matrix.clone(), self.workers.clone()));
        let mut failures = 0;
        loop {
            while let Some(ended) = self.tasks.try_join_next() {
                if ended.is_err() {
                    return anyhow::anyhow!("a Matrix task has panicked").into();
                }
            }
            // After a failure the SDK may have moved on from events that the bot never saw.
            let is_behind = failures > 0 || !self.has_caught_up;
            let Some(step) = self.step(is_behind, ready).await else {
                return anyhow::anyhow!("syncing with the homeserver is stuck").into();
            };
            ready.set(step.is_ok());
            let Err(error) = step else {
                if failures > 0 {
                    tracing::info!("syncing with the homeserver again");
                }
                failures = 0;
                continue;
            };
            if token_refusal(&error).is_some() {
                return session::fault(&self.matrix.core.context, &self.matrix.config, error).await;
            }
            failures += 1;
            if failures == 1 {
                let error = cause(error);
                tracing::warn!(error, "cannot sync with the homeserver; trying again");
            }
            tokio::time::sleep(back_off(FIRST_PAUSE, failures).min(LONGEST_PAUSE)).await;
        }
    }

    /// `None` if it never ends.
    async fn step(&mut self, is_behind: bool, ready: &Readiness) -> Option<Result<()>> {
        let poll = if self.workers.backlog.awaits_keys() { SHORT_POLL } else { LONG_POLL };
        let mut step =
            pin!(async { if is_behind { self.catch_up().await } else { self.sync(poll).await } });
        if let Ok(done) = timeout(poll + DEAF_AFTER, &mut step).await {
            return Some(done);
        }
        ready.set(false);
        tracing::warn!("the homeserver is late in answering a sync");
        timeout(STUCK_AFTER, step).await.ok()
    }

    /// Hands out what lies between the marker and now.
    async fn catch_up(&mut self) -> Result<()> {
        let matrix = self.matrix.clone();
        let now = matrix.client.sync_once(settings(Duration::ZERO)).await?.next_batch;
        let token = self.workers.backlog.token();
        let active =
            if token == now { Vec::new() } else { active_since(&matrix, &token, &now).await? };
        let unread = Batch { is_replayed: !self.has_caught_up, ..Batch::unread(&now) };
        self.hand_out(active.into_iter().map(|room| (room, unread.clone())).collect(), now);
        self.has_caught_up = true;
        self.room_tasks.run(&matrix, matrix.client.joined_rooms());
        self.room_tasks.run(&matrix, matrix.client.invited_rooms());
        self.spawn(async move {
            let is_member = |room: &str| Some(matrix.joined(&RoomId::parse(room).ok()?).is_some());
            log(matrix.core.bot.reconcile(Platform::Matrix, is_member).await);
        });
        Ok(())
    }

    async fn sync(&mut self, poll: Duration) -> Result<()> {
        let client = self.matrix.client.clone();
        let SyncResponse { next_batch, rooms, .. } = client.sync_once(settings(poll)).await?;
        let changed = rooms.joined.keys().chain(rooms.left.keys()).chain(rooms.invited.keys());
        self.room_tasks.run(&self.matrix, changed.filter_map(|id| client.get_room(id)).collect());

        let mut batches = Vec::new();
        for (id, update) in rooms.joined {
            let timeline = update.timeline;
            let gap = timeline.prev_batch.filter(|_| timeline.limited);
            if !timeline.events.is_empty() {
                let latest = timeline.events.iter().filter_map(Event::read).collect();
                batches.push((id, Batch { gap, latest, ..Batch::unread(&next_batch) }));
            }
        }
        self.hand_out(batches, next_batch);
        Ok(())
    }

    fn hand_out(&mut self, batches: Vec<(OwnedRoomId, Batch)>, token: String) {
        let mut idle = self.workers.backlog.add(batches, token);
        idle.append(&mut self.unfinished);
        for room in idle {
            let workers = self.workers.clone();
            self.spawn(async move { workers.work_through(room).await });
        }
    }

    fn spawn(&mut self, work: impl Future<Output = ()> + Send + 'static) {
        let lease = self.matrix.core.lease.clone();
        self.tasks.spawn(async move { lease.run(work).await });
    }
}

/// A marker that is saved late costs only a second look at requests that the core knows already.
async fn save_progress(matrix: Arc<Matrix>, workers: Arc<Workers>) {
    let record = marker_record(matrix.me.as_str());
    loop {
        workers.backlog.progress().await;
        remember(matrix.store(), &record, &workers.backlog.marker()).await;
    }
}

fn settings(poll: Duration) -> SyncSettings {
    let mut filter = FilterDefinition::with_lazy_loading();
    filter.presence = Filter::ignore_all();
    filter.room.ephemeral = RoomEventFilter::ignore_all();
    filter.room.timeline.limit = Some(uint!(50));
    SyncSettings::new().timeout(poll).filter(filter.into())
}
