//! What every part of the core needs.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use jiff::Timestamp;

use crate::clock::{Clock, Wakeup};
use crate::compute::Compute;
use crate::config::Config;
use crate::health::Health;
use crate::metrics::Metrics;
use crate::store::{self, Store, Topic};

pub struct Context {
    pub config: Config,
    pub store: Store,
    pub clock: Clock,
    pub http: reqwest::Client,
    pub metrics: Metrics,
    pub health: Health,
    pub compute: Compute,
    /// How far the clock has jumped ahead, for as long as that jump is in doubt.
    doubted_seconds: AtomicU64,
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
            doubted_seconds: AtomicU64::new(0),
            config,
            clock,
        }))
    }

    /// The time by which stored things expire. It leaves out a jump of the clock that is in doubt.
    pub fn expiry_time(&self) -> Timestamp {
        self.clock.now() - Duration::from_secs(self.doubted_seconds.load(Ordering::Relaxed))
    }

    pub fn doubt_clock(&self, ahead: Duration) {
        self.doubted_seconds.store(ahead.as_secs(), Ordering::Relaxed);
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
