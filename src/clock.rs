//! The time, passed in so that tests can run the production path on a clock of their own.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::watch;

pub const MINUTE: Duration = Duration::from_secs(60);
pub const HOUR: Duration = Duration::from_secs(60 * 60);
pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// No worker sleeps longer, so that it notices a clock that jumped and work that another process
/// stored.
const LONGEST_SLEEP: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Clock {
    now: Arc<dyn Fn() -> Timestamp + Send + Sync>,
    was_set: watch::Sender<()>,
}

/// What a worker sleeps on. It only wakes the worker: the work itself is in the store.
pub struct Wakeup {
    clock: Clock,
    clock_set: watch::Receiver<()>,
    work_stored: watch::Receiver<()>,
}

impl Clock {
    pub fn system() -> Self {
        Self::new(Arc::new(Timestamp::now))
    }

    pub fn new(now: Arc<dyn Fn() -> Timestamp + Send + Sync>) -> Self {
        Self { now, was_set: watch::Sender::new(()) }
    }

    pub fn now(&self) -> Timestamp {
        (self.now)()
    }

    /// For a worker that only time wakes.
    pub fn wakeup(&self) -> Wakeup {
        self.wakeup_on(self.was_set.subscribe())
    }

    pub fn wakeup_on(&self, work_stored: watch::Receiver<()>) -> Wakeup {
        Wakeup { clock: self.clone(), clock_set: self.was_set.subscribe(), work_stored }
    }

    /// Wakes every worker, for whoever has just set this clock.
    pub fn notify_all(&self) {
        self.was_set.send_replace(());
    }
}

impl Wakeup {
    /// Sleeps until there is new work, `until` comes or a second has passed.
    pub async fn wait(&mut self, until: Option<Timestamp>) {
        let wanted = until.map_or(LONGEST_SLEEP, |at| between(self.clock.now(), at));
        tokio::select! {
            Ok(()) = self.work_stored.changed() => {}
            Ok(()) = self.clock_set.changed() => {}
            () = tokio::time::sleep(wanted.min(LONGEST_SLEEP)) => {}
        }
    }
}

/// Zero if `later` is not later.
pub fn between(earlier: Timestamp, later: Timestamp) -> Duration {
    earlier.duration_until(later).try_into().unwrap_or_default()
}

/// `first` after one failure, doubling with each further one up to five minutes.
pub fn back_off(first: Duration, failures: u32) -> Duration {
    let doublings = failures.saturating_sub(1).min(16);
    (first * (1 << doublings)).min(5 * MINUTE)
}

/// A wait that another service asked for, in seconds. Nonsense gives `None`.
pub fn asked_wait(seconds: f64) -> Option<Duration> {
    let wait = Duration::try_from_secs_f64(seconds).ok()?;
    Some(wait.min(DAY))
}
