//! The stored, fair queue in front of Magisterium's quota.
//!
//! A job is taken in by `admission`, started by `dispatch`, and given its outcome by `settle`. Then
//! `compose` makes its reply, or sends it round again for its next call.

mod account_queue;
mod admission;
mod call;
mod compose;
mod dispatch;
mod estimate;
mod job;
mod outage;
mod plan;
mod prepare;
mod repeat;
mod settle;
mod transitions;
mod typing;
mod worker;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use tokio_util::task::TaskTracker;

pub use account_queue::{AccountQueue, Forecast, LONGEST_PAUSE};
pub use admission::{Refusal, Submitted};
pub use job::{Job, Repeat, Work};
pub use repeat::Earlier;
pub use transitions::explain_fault;
pub use worker::Worker;

use crate::accounts::Accounts;
use crate::context::Context;
use crate::outbox::Outbox;

/// The median that has been seen of the live service, until this one has been timed.
const USUAL_ANSWER_MS: u64 = 36_000;

pub struct Queue {
    context: Arc<Context>,
    accounts: Accounts,
    outbox: Arc<Outbox>,
    calls: TaskTracker,
    /// A moving average.
    answer_ms: AtomicU64,
}

impl Queue {
    pub fn new(context: Arc<Context>, accounts: Accounts, outbox: Arc<Outbox>) -> Arc<Self> {
        let answer_ms = USUAL_ANSWER_MS.into();
        Arc::new(Self { context, accounts, outbox, calls: TaskTracker::new(), answer_ms })
    }

    pub fn answer_time(&self) -> Duration {
        Duration::from_millis(self.answer_ms.load(Ordering::Relaxed))
    }

    /// Waits for the calls in flight, which end soon after their worker's `stop`.
    pub async fn close(&self) {
        self.calls.close();
        self.calls.wait().await;
    }

    fn note_answer_time(&self, took: Duration) {
        let average = (self.answer_time() * 3 + took) / 4;
        self.answer_ms
            .store(average.as_millis().try_into().unwrap_or(USUAL_ANSWER_MS), Ordering::Relaxed);
    }
}
