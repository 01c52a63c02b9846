//! Whether each worker's loop is still going round, for `/readyz`.

use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Duration;

use tokio::time::Instant;

use crate::clock::{MINUTE, back_off};
use crate::store;

/// A loop goes round every second, and none of its steps waits on the network.
const STUCK_AFTER: Duration = MINUTE;
const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(15);

type LastSuccess = Mutex<Instant>;

#[derive(Default)]
pub struct Health {
    workers: Mutex<Vec<(&'static str, Weak<LastSuccess>)>>,
}

/// A worker counts for as long as it holds this.
pub struct Heartbeat {
    name: &'static str,
    last_success: Arc<LastSuccess>,
    failures: u32,
}

impl Health {
    pub fn register(&self, name: &'static str) -> Heartbeat {
        let last_success = Arc::new(Mutex::new(Instant::now()));
        let mut workers = self.workers.lock().unwrap_or_else(PoisonError::into_inner);
        workers.retain(|(_, beat)| beat.strong_count() > 0);
        workers.push((name, Arc::downgrade(&last_success)));
        Heartbeat { name, last_success, failures: 0 }
    }

    /// The names of the workers that have not finished a step for too long.
    pub fn stuck_at(&self, now: Instant) -> Vec<&'static str> {
        let is_stuck = |beat: Arc<LastSuccess>| {
            now - *beat.lock().unwrap_or_else(PoisonError::into_inner) > STUCK_AFTER
        };
        let workers = self.workers.lock().unwrap_or_else(PoisonError::into_inner);
        let stuck = workers.iter().filter(|(_, beat)| beat.upgrade().is_some_and(is_stuck));
        stuck.map(|(name, _)| *name).collect()
    }
}

impl Heartbeat {
    /// Notes how a step ended. After a failure it pauses, so that the loop cannot spin.
    pub async fn after<T>(&mut self, step: store::Result<T>) -> Option<T> {
        match step {
            Ok(done) => {
                *self.last_success.lock().unwrap_or_else(PoisonError::into_inner) = Instant::now();
                self.failures = 0;
                Some(done)
            }
            Err(error) => {
                tracing::error!(worker = self.name, %error, "a worker cannot go on");
                self.failures += 1;
                tokio::time::sleep(back_off(FIRST_PAUSE, self.failures).min(LONGEST_PAUSE)).await;
                None
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_silent_worker_is_stuck_until_it_has_ended() {
        let health = Health::default();
        let registered = Instant::now();
        let heartbeat = health.register("queue");
        let later = Instant::now() + 2 * STUCK_AFTER;
        assert_eq!(health.stuck_at(registered), [""; 0]);
        assert_eq!(health.stuck_at(later), ["queue"]);
        drop(heartbeat);
        assert_eq!(health.stuck_at(later), [""; 0]);
    }
}
