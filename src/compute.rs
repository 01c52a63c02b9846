//! Parsing and laying out what Magisterium sent, where it can hold up or take down nothing else.

use jiff::Timestamp;
use tokio::sync::Semaphore;

use crate::clock::{Clock, DAY};
use crate::store::{Result, Store};

/// In bytes. Most answers are a tenth of this, and take under a millisecond.
pub const LARGE: usize = 32 << 10;
/// Work that has been under way at this many deaths of the process is not tried again.
const MOST_DEATHS: usize = 2;

pub struct Compute {
    store: Store,
    clock: Clock,
    started_at: Timestamp,
    /// Large inputs take turns, so that their memory does not add up.
    alone: Semaphore,
}

/// What a computation works on.
pub struct Workload<'a> {
    /// A job's or a reply's id.
    pub id: &'a str,
    pub bytes: usize,
    /// When the work was taken on, if it is of a kind that each start takes up again.
    pub since: Option<Timestamp>,
}

impl Compute {
    pub fn new(store: Store, clock: Clock) -> Self {
        Self { store, started_at: clock.now(), clock, alone: Semaphore::new(1) }
    }

    /// Runs `work` on a thread of its own. `None` if it panics, or keeps killing the process.
    pub async fn run<T: Send + 'static>(
        &self,
        workload: Workload<'_>,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<Option<T>> {
        // Only work from before this start can have ended the last process. It runs alone, so
        // that a death is counted against nothing else.
        let is_suspect = workload.since.is_some_and(|since| since < self.started_at);
        let takes_turns = is_suspect || workload.bytes > LARGE;
        let _turn = if takes_turns { Some(self.alone.acquire().await) } else { None };
        if !is_suspect {
            return Ok(tokio::task::spawn_blocking(work).await.ok());
        }

        let record = deaths_record(workload.id);
        let mut tx = self.store.write().await?;
        let mut begun: Vec<Timestamp> = tx.record(&record).await?.unwrap_or_default();
        // A later mark is this process's own, or that of a replica which is still at it.
        begun.retain(|at| *at < self.started_at);
        if begun.len() >= MOST_DEATHS {
            return Ok(None);
        }
        let now = self.clock.now();
        begun.push(now);
        tx.put_expiring_record(&record, &begun, None, Some(now + DAY)).await?;
        tx.commit().await?;
        let done = tokio::task::spawn_blocking(work).await.ok();
        let mut tx = self.store.write().await?;
        tx.delete_record(&record).await?;
        tx.commit().await?;
        Ok(done)
    }
}

/// The record of each time that a process began to work on this, and never finished.
pub fn deaths_record(id: &str) -> String {
    format!("deaths {id}")
}
