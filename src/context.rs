//! What every part of the core needs.

use std::sync::Arc;

use crate::clock::{Alarm, Clock};
use crate::config::Config;
use crate::metrics::Metrics;
use crate::store::Store;

pub struct Context {
    pub config: Config,
    pub store: Store,
    pub clock: Clock,
    pub http: reqwest::Client,
    pub metrics: Metrics,
    /// Rung by whoever has changed a schedule, or fetched what one was waiting for.
    pub schedules_changed: Alarm,
}

impl Context {
    pub async fn open(config: Config, clock: Clock) -> anyhow::Result<Arc<Self>> {
        // Reading the system's certificates takes about as long as opening the store.
        let http = tokio::task::spawn_blocking(crate::web::client);
        let store = Store::open(&config).await?;
        Ok(Arc::new(Self {
            store,
            http: http.await??,
            metrics: Metrics::default(),
            schedules_changed: clock.alarm(),
            config,
            clock,
        }))
    }
}
