//! The work that events start. It runs off the shards' threads, and no channel waits for another.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use tokio::runtime::Handle;
use tokio::sync::{Semaphore, mpsc};
use tokio_util::sync::{CancellationToken, DropGuardRef};
use tokio_util::task::TaskTracker;

use super::wire::Id;
use crate::store::{self, Lease};

/// Work piles up only while the store is down, or in a flood.
const MOST_WAITING: usize = 10_000;
const MOST_IN_A_LANE: usize = 500;
const FINISH_WITHIN: Duration = Duration::from_secs(4);

type Job = BoxFuture<'static, ()>;
type Lanes = Mutex<HashMap<Id, mpsc::Sender<Job>>>;

pub struct Tasks {
    runtime: Handle,
    lease: Lease,
    tracker: TaskTracker,
    aborted: CancellationToken,
    room: Arc<Semaphore>,
    dropped: AtomicU64,
    /// A lane exists only while it has work.
    lanes: Arc<Lanes>,
}

impl Tasks {
    /// They run on the runtime that calls this.
    pub fn new(lease: Lease) -> Self {
        Self {
            runtime: Handle::current(),
            lease,
            tracker: TaskTracker::new(),
            aborted: CancellationToken::new(),
            room: Arc::new(Semaphore::new(MOST_WAITING)),
            dropped: AtomicU64::new(0),
            lanes: Arc::default(),
        }
    }

    pub fn spawn(&self, work: impl Future<Output = store::Result<()>> + Send + 'static) {
        if let Some(job) = self.job(work) {
            self.start(job);
        }
    }

    /// Runs `work` after all that was given earlier for the same channel or server.
    pub fn in_order(
        &self,
        lane: Id,
        work: impl Future<Output = store::Result<()>> + Send + 'static,
    ) {
        let Some(job) = self.job(work) else { return };
        let mut lanes = lock(&self.lanes);
        if let Some(busy) = lanes.get(&lane) {
            if busy.try_send(job).is_err() {
                self.note_dropped();
            }
            return;
        }
        let (sender, waiting) = mpsc::channel(MOST_IN_A_LANE);
        lanes.insert(lane, sender);
        drop(lanes);
        self.start(Box::pin(work_through(self.lanes.clone(), lane, job, waiting)));
    }

    /// Whether all that was given to [`Self::in_order`] has been done.
    pub fn is_idle(&self) -> bool {
        lock(&self.lanes).is_empty()
    }

    /// Gives the work that is under way a moment to end.
    pub async fn finish(&self) {
        self.tracker.close();
        let _ = tokio::time::timeout(FINISH_WITHIN, self.tracker.wait()).await;
    }

    pub fn abort_on_drop(&self) -> DropGuardRef<'_> {
        self.aborted.drop_guard_ref()
    }

    fn job(&self, work: impl Future<Output = store::Result<()>> + Send + 'static) -> Option<Job> {
        let place =
            self.room.clone().try_acquire_owned().inspect_err(|_| self.note_dropped()).ok()?;
        Some(Box::pin(async move {
            match AssertUnwindSafe(work).catch_unwind().await {
                Ok(Ok(())) => {}
                Ok(Err(error)) => tracing::error!(%error, "a Discord event could not be stored"),
                Err(_) => tracing::error!("a Discord event caused a panic"),
            }
            drop(place);
        }))
    }

    fn start(&self, job: Job) {
        let lease = self.lease.clone();
        let aborted = self.aborted.clone();
        let guarded = async move { aborted.run_until_cancelled(lease.run(job)).await };
        self.tracker.spawn_on(guarded, &self.runtime);
    }

    fn note_dropped(&self) {
        let dropped = self.dropped.fetch_add(1, Ordering::Relaxed) + 1;
        // A flood must not fill the log as well.
        if dropped.is_power_of_two() {
            tracing::warn!(dropped, "too many Discord events are waiting, so some are dropped");
        }
    }
}

async fn work_through(lanes: Arc<Lanes>, lane: Id, first: Job, mut waiting: mpsc::Receiver<Job>) {
    let mut next = Some(first);
    while let Some(job) = next {
        job.await;
        let mut lanes = lock(&lanes);
        next = waiting.try_recv().ok();
        if next.is_none() {
            lanes.remove(&lane);
        }
    }
}

fn lock(lanes: &Lanes) -> MutexGuard<'_, HashMap<Id, mpsc::Sender<Job>>> {
    lanes.lock().unwrap_or_else(PoisonError::into_inner)
}
