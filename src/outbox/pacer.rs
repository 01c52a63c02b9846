//! Spaces a platform's requests, with answers going ahead of posts.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

/// It runs on real time, as the platform's own limiter does.
pub struct Pacer {
    gap: Duration,
    next: Mutex<Instant>,
    /// Each is first come, first served, and only the head of each waits for a turn.
    urgent: tokio::sync::Mutex<()>,
    background: tokio::sync::Mutex<()>,
}

impl Pacer {
    pub fn new(gap: Duration) -> Self {
        Self {
            gap,
            next: Mutex::new(Instant::now()),
            urgent: Default::default(),
            background: Default::default(),
        }
    }

    /// Waits until one request may go.
    pub async fn turn(&self, background: bool) {
        let _head =
            if background { self.background.lock().await } else { self.urgent.lock().await };
        loop {
            if background {
                drop(self.urgent.lock().await);
            }
            let due = {
                let mut next = self.next();
                let now = Instant::now();
                if *next <= now {
                    // A timer wakes a little late, which must not slow the pace.
                    let on_time = now - *next < self.gap / 2;
                    *next = if on_time { *next } else { now } + self.gap;
                    return;
                }
                *next
            };
            sleep_until(due).await;
        }
    }

    /// Lets nothing through for this long.
    pub fn pause(&self, wait: Duration) {
        let mut next = self.next();
        *next = (*next).max(Instant::now() + wait);
    }

    fn next(&self) -> MutexGuard<'_, Instant> {
        self.next.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
