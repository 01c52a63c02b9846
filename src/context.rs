//! What every part of the core needs.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use jiff::Timestamp;

use crate::clock::{Clock, DAY, Wakeup, between};
use crate::compute::Compute;
use crate::config::Config;
use crate::health::Health;
use crate::metrics::Metrics;
use crate::store::{self, Store, Topic};

/// A shorter jump looks just like a bot that was switched off, whose data must expire on time.
pub const FAR_AHEAD: Duration = DAY.saturating_mul(45);

pub struct Context {
    pub config: Config,
    pub store: Store,
    pub clock: Clock,
    pub http: reqwest::Client,
    pub metrics: Metrics,
    pub health: Health,
    pub compute: Compute,
    /// When the clock was last checked, and how far it had jumped ahead if that is in doubt.
    clock_check: Mutex<(Timestamp, Duration)>,
}

impl Context {
    pub async fn open(config: Config, clock: Clock) -> anyhow::Result<Arc<Self>> {
        // Reading the system's certificates takes about as long as opening the store.
        let http = tokio::task::spawn_blocking(crate::web::client);
        let store = Store::open(&config).await?;
        Ok(Arc::new(Self {
            compute: Compute::new(store.clone(), clock.clone()),
            store,
            http: http.await??,
            metrics: Metrics::default(),
            health: Health::default(),
            clock_check: Mutex::new((clock.now(), Duration::ZERO)),
            config,
            clock,
        }))
    }

    /// The time by which stored things expire. It leaves out a jump of the clock that is in doubt.
    pub fn expiry_time(&self) -> Timestamp {
        let now = self.clock.now();
        let (checked_at, doubted) =
            *self.clock_check.lock().unwrap_or_else(PoisonError::into_inner);
        // A jump since the last check is in doubt as well.
        let has_jumped = between(checked_at, now) > FAR_AHEAD;
        (if has_jumped { checked_at } else { now }) - doubted
    }

    /// `doubted` is how much of the time up to `now` was a jump.
    pub fn note_clock(&self, now: Timestamp, doubted: Duration) {
        *self.clock_check.lock().unwrap_or_else(PoisonError::into_inner) = (now, doubted);
    }

    /// Wakes its holder when a commit has stored something of this topic.
    pub fn wakeup(&self, topic: Topic) -> Wakeup {
        self.clock.wakeup_on(self.store.watch(topic))
    }

    /// Takes a worker's step whenever there is new work, or at the time that the last step gave.
    pub async fn keep_working<F>(&self, name: &'static str, topic: Topic, step: impl Fn() -> F) -> !
    where
        F: Future<Output = store::Result<Option<Timestamp>>>,
    {
        let mut wakeup = self.wakeup(topic);
        let mut heartbeat = self.health.register(name);
        loop {
            let stepped = self.store.retry(&step).await;
            let next = heartbeat.after(stepped).await;
            wakeup.wait(next.flatten()).await;
        }
    }
}
