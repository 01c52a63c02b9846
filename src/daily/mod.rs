//! The daily posts: schedules in the store, and the loop that turns their runs into deliveries.

mod file;
mod lead;
mod run;
mod timetable;
mod week;
mod zone;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use jiff::Timestamp;

pub use lead::Lead;
pub use timetable::{Timetable, unused_id};
pub use zone::follow_zone;

use self::run::Pass;
use crate::clock::{DAY, HOUR};
use crate::context::Context;
use crate::outbox::Outbox;
use crate::queue::Queue;
use crate::store::{Error, Result, Topic, Transaction};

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
        self.context.keep_working("scheduler", Topic::Schedules, || self.tick()).await
    }

    /// Moves the schedules that follow the zone of `bot.toml`, if that has changed.
    pub async fn follow_default_zone(&self) -> Result<()> {
        let mut tx = self.context.store.write().await?;
        zone::follow_default_zone(&mut tx, &self.context.config, self.context.clock.now()).await?;
        tx.commit().await
    }

    /// Brings back the schedules that moved on while the clock was far ahead.
    ///
    /// After a smaller step back they wait for their next run, so that no day is posted twice.
    pub async fn pull_back(&self, tx: &mut Transaction) -> Result<()> {
        let now = self.context.clock.now();
        let horizon = now + 2 * DAY;
        for mut schedule in tx.schedules_beyond(horizon).await? {
            if let Some(timetable) = Timetable::of(&schedule)
                && timetable.runs_after(horizon).next().is_some_and(|run| run < schedule.next_run)
            {
                timetable.move_on(&mut schedule, now);
                tx.put_schedule(&schedule).await?;
            }
        }
        Ok(())
    }

    /// Attends to a batch of the schedules whose time has come, and returns when to look again.
    ///
    /// A run's delivery is stored in the transaction that moves its schedule on, so that neither
    /// can happen without the other, however many replicas do this at once.
    async fn tick(&self) -> Result<Option<Timestamp>> {
        let store = &self.context.store;
        let next = store.read().await?.next_wake().await?;
        let now = self.context.clock.now();
        if next.is_some_and(|next| next <= now) {
            let mut tx = store.write().await?;
            let mut pass = Pass::new(&self.context, &self.queue, &self.outbox, now);
            for schedule in tx.woken_schedules(now, BATCH).await? {
                let id = schedule.id.clone();
                let attending = AssertUnwindSafe(pass.attend(&mut tx, schedule)).catch_unwind();
                let why = match attending.await {
                    Ok(Ok(())) => continue,
                    Ok(Err(error @ Error::Damaged(_))) => return Err(error),
                    Ok(Err(error)) if error.is_transient() => return Err(error),
                    Ok(Err(error)) => error.to_string(),
                    Err(_) => "it panicked".into(),
                };
                // The batch is rolled back, and is taken again without this schedule.
                drop(tx);
                tracing::error!(schedule = id, why, "a schedule cannot run, and waits an hour");
                tx = store.write().await?;
                tx.postpone_schedule(&id, now + HOUR).await?;
                break;
            }
            tx.commit().await?;
        }
        Ok(next)
    }
}
