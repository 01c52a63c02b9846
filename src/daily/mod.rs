//! The daily posts: schedules in the store, and the loop that turns their runs into deliveries.

mod file;
mod run;
mod timetable;

use std::sync::Arc;

use jiff::Timestamp;

pub use timetable::Timetable;

use self::run::Pass;
use crate::context::Context;
use crate::outbox::Outbox;
use crate::queue::Queue;
use crate::store::{Result, insist};

/// Few enough that a transaction never keeps a command waiting long.
const BATCH: usize = 100;

pub struct Daily {
    context: Arc<Context>,
    queue: Arc<Queue>,
    outbox: Arc<Outbox>,
}

impl Daily {
    pub fn new(context: Arc<Context>, queue: Arc<Queue>, outbox: Arc<Outbox>) -> Self {
        Self { context, queue, outbox }
    }

    pub async fn work(&self) -> ! {
        loop {
            let next = insist(|| self.tick()).await;
            self.context.schedules_changed.nap(next).await;
        }
    }

    /// Attends to every schedule whose time has come, and returns when the next one's will.
    ///
    /// A run's delivery is stored in the transaction that moves its schedule on, so that neither
    /// can happen without the other, however many replicas do this at once.
    pub async fn tick(&self) -> Result<Option<Timestamp>> {
        let store = &self.context.store;
        loop {
            let (next, now) = (store.read().await?.next_wake().await?, self.context.clock.now());
            if next.is_none_or(|next| next > now) {
                return Ok(next);
            }
            let mut db = store.write().await?;
            let mut pass = Pass::new(self, now);
            for schedule in db.woken_schedules(now, BATCH).await? {
                pass.attend(&mut db, schedule).await?;
            }
            db.commit().await?;
            self.queue.ring();
            self.outbox.ring();
        }
    }
}
