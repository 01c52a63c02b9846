//! The stored, fair queue in front of Magisterium's quota.

mod admission;
mod advance;
mod dispatch;
mod job;
mod line;
mod plan;
mod settle;
mod typing;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use jiff::Timestamp;
use tokio_util::task::TaskTracker;

pub use admission::{Refusal, Submitted};
pub use advance::Prepared;
pub use dispatch::Worker;
pub use job::{Job, Work};
pub use line::{Forecast, Line};
pub use settle::explain_fault;

use crate::accounts::Accounts;
use crate::clock::Alarm;
use crate::context::Context;
use crate::outbox::Outbox;
use crate::store::{Result, SentCall};

/// The median that has been seen of the live service, until this one has been timed.
const USUAL_ANSWER_MS: u64 = 36_000;

pub struct Queue {
    context: Arc<Context>,
    accounts: Accounts,
    outbox: Arc<Outbox>,
    alarm: Alarm,
    /// Rung when a question's call begins.
    typing: Alarm,
    calls: TaskTracker,
    /// A moving average.
    answer_ms: AtomicU64,
}

impl Queue {
    pub fn new(context: Arc<Context>, accounts: Accounts, outbox: Arc<Outbox>) -> Arc<Self> {
        Arc::new(Self {
            alarm: context.clock.alarm(),
            typing: context.clock.alarm(),
            calls: TaskTracker::new(),
            answer_ms: USUAL_ANSWER_MS.into(),
            context,
            accounts,
            outbox,
        })
    }

    /// To be called after committing what was submitted.
    pub fn ring(&self) {
        self.alarm.ring();
    }

    pub fn answer_time(&self) -> Duration {
        Duration::from_millis(self.answer_ms.load(Ordering::Relaxed))
    }

    /// Takes a slot for a call that does not queue, or says when there will be one.
    pub async fn take_slot(
        &self,
        account: &str,
        question: bool,
    ) -> Result<std::result::Result<i64, Timestamp>> {
        let mut db = self.context.store.write().await?;
        let line = Line::load(&self.context, &mut db, account).await?;
        let free_at = line.quota.free_at(question);
        if free_at > line.now {
            return Ok(Err(free_at));
        }
        let slot = db.add_call(account, SentCall { at: line.now, question }, "", "").await?;
        db.commit().await?;
        Ok(Ok(slot))
    }

    fn note_answer_time(&self, took: Duration) {
        let average = (self.answer_time() * 3 + took) / 4;
        self.answer_ms
            .store(average.as_millis().try_into().unwrap_or(USUAL_ANSWER_MS), Ordering::Relaxed);
    }
}
