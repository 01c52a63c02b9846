//! What the parts of the adapter share.

use std::sync::Arc;

use secrecy::SecretString;
use serenity::all::ApplicationId;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::admission::Admission;
use super::courier::Discord;
use super::ignored::Ignored;
use super::missed::Missed;
use super::tasks::Tasks;
use crate::platform::Core;
use crate::store;

const UNREADABLE_LOGGED: u64 = 20;

pub struct Adapter {
    pub core: Core,
    pub discord: Arc<Discord>,
    pub admission: Admission,
    pub missed: Missed,
    pub ignored: Ignored,
    pub tasks: Tasks,
    /// The first session tells it.
    pub application: watch::Sender<Option<ApplicationId>>,
    pub commands_refused: watch::Sender<bool>,
}

impl Adapter {
    pub async fn open(
        core: &Core,
        token: &SecretString,
        stop: &CancellationToken,
    ) -> store::Result<Self> {
        let context = &core.context;
        Ok(Self {
            core: core.clone(),
            discord: Arc::new(Discord::new(context.http.clone(), &context.config.discord, token)),
            admission: Admission::default(),
            missed: Missed::load(context).await?,
            ignored: Ignored::load(context.clone(), stop.clone()).await?,
            tasks: Tasks::new(core.lease.clone()),
            application: watch::Sender::default(),
            commands_refused: watch::Sender::default(),
        })
    }

    /// The payload itself stays out of the log, since it may hold someone's words.
    pub fn note_unreadable(&self, kind: &str) {
        let count = self.core.context.metrics.discord_unreadable.inc() + 1;
        // A flood must not fill the log as well.
        if count <= UNREADABLE_LOGGED || count.is_power_of_two() {
            tracing::warn!(kind, count, "something from Discord cannot be read");
        }
    }
}
