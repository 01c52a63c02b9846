//! The processes that make calls, and taking over the calls of one that died.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::Queue;
use crate::chat::Platform;
use crate::store::{JobState, Lock, Result, Ticket};

/// It is alive for as long as it holds the lock of its number.
pub struct Worker {
    pub(super) number: u32,
    pub lock: Lock,
    /// It takes only this platform's jobs.
    only: Option<Platform>,
    pub(super) stop: CancellationToken,
    /// The key of each call under way, for as long as its claim is held.
    calls: Mutex<Vec<Weak<str>>>,
}

impl Worker {
    /// The call counts as under way until this is dropped.
    pub(super) fn claim(&self, call_key: &str) -> Arc<str> {
        let claim = Arc::from(call_key);
        let mut calls = self.calls.lock().unwrap_or_else(PoisonError::into_inner);
        calls.retain(|call| call.strong_count() > 0);
        calls.push(Arc::downgrade(&claim));
        claim
    }

    fn is_making(&self, call_key: &str) -> bool {
        let calls = self.calls.lock().unwrap_or_else(PoisonError::into_inner);
        calls.iter().filter_map(Weak::upgrade).any(|call| *call == *call_key)
    }

    pub(super) fn takes(&self, ticket: &Ticket) -> bool {
        self.only.is_none() || ticket.platform == self.only
    }
}

impl Queue {
    /// Its calls are abandoned at `stop`, to be made again by the next worker.
    pub async fn register_worker(
        &self,
        only: Option<Platform>,
        stop: CancellationToken,
    ) -> Result<Worker> {
        // A replica notices a lost lock late, and what it starts meanwhile must not pass for its
        // successor's. File locks are never lost, and reusing their numbers keeps the files few.
        let shared = self.context.store.is_shared();
        let mut number = if shared { Uuid::new_v4().as_fields().0 / 2 } else { 0 };
        loop {
            if let Some(lock) = self.take_over(number).await? {
                return Ok(Worker { number, lock, only, stop, calls: Mutex::default() });
            }
            number += 1;
        }
    }

    /// Puts back the jobs of every worker that has died, and this one's that have no call.
    pub async fn recover(&self, me: &Worker) -> Result<()> {
        let busy = self.context.store.read().await?.busy_workers().await?;
        for number in busy {
            if number == me.number {
                self.release_stranded(me).await?;
            } else {
                self.take_over(number).await?;
            }
        }
        Ok(())
    }

    /// A commit can take effect although its answer is lost, and then its call was never begun.
    async fn release_stranded(&self, me: &Worker) -> Result<()> {
        let mut tx = self.context.store.write().await?;
        let mut stranded = tx.running_tickets(me.number).await?;
        stranded.retain(|ticket| !me.is_making(&ticket.call_key));
        for ticket in stranded {
            tracing::warn!(job = ticket.id, "a job had no call behind it, and waits again");
            tx.update_ticket(&Ticket { state: JobState::Waiting, worker: None, ..ticket }).await?;
        }
        tx.commit().await
    }

    /// Takes a worker's lock if nobody holds it, and puts back the jobs that its last holder left.
    async fn take_over(&self, number: u32) -> Result<Option<Lock>> {
        let store = &self.context.store;
        let Some(lock) = store.try_lock(&format!("worker-{number}")).await? else {
            return Ok(None);
        };
        let mut tx = store.write().await?;
        let jobs = tx.release_jobs(number).await?;
        tx.commit().await?;
        if jobs > 0 {
            tracing::info!(jobs, "resuming work that was interrupted");
        }
        Ok(Some(lock))
    }
}
