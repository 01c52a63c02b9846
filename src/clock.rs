//! The time, passed in so that tests can run the production path on a clock of their own.

use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::Notify;

pub const MINUTE: Duration = Duration::from_secs(60);
pub const HOUR: Duration = Duration::from_secs(60 * 60);
pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// No worker sleeps longer, so that it notices a clock that jumped and work that another process
/// stored.
const LONGEST_NAP: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Clock {
    now: Arc<dyn Fn() -> Timestamp + Send + Sync>,
    alarms: Arc<Mutex<Vec<Weak<Notify>>>>,
}

/// What a worker sleeps on. It only wakes the worker: the work itself is in the store.
#[derive(Clone)]
pub struct Alarm {
    clock: Clock,
    bell: Arc<Notify>,
}

impl Clock {
    pub fn system() -> Self {
        Self::new(Arc::new(Timestamp::now))
    }

    pub fn new(now: Arc<dyn Fn() -> Timestamp + Send + Sync>) -> Self {
        let alarms = Arc::default();
        Self { now, alarms }
    }

    pub fn now(&self) -> Timestamp {
        (self.now)()
    }

    pub fn alarm(&self) -> Alarm {
        let bell = Arc::default();
        let mut alarms = self.alarms.lock().unwrap_or_else(PoisonError::into_inner);
        alarms.push(Arc::downgrade(&bell));
        let clock = self.clone();
        Alarm { clock, bell }
    }

    /// Wakes every worker, for whoever has just set this clock.
    pub fn ring_all(&self) {
        let alarms = self.alarms.lock().unwrap_or_else(PoisonError::into_inner);
        for bell in alarms.iter().filter_map(Weak::upgrade) {
            bell.notify_one();
        }
    }
}

impl Alarm {
    pub fn ring(&self) {
        self.bell.notify_one();
    }

    /// Sleeps until the alarm is rung, `until` comes or a second has passed.
    pub async fn nap(&self, until: Option<Timestamp>) {
        let wanted = until.map_or(LONGEST_NAP, |at| between(self.clock.now(), at));
        tokio::select! {
            () = self.bell.notified() => {}
            () = tokio::time::sleep(wanted.min(LONGEST_NAP)) => {}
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
