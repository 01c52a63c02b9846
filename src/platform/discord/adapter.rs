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

pub struct Adapter {
    pub core: Core,
    pub discord: Arc<Discord>,
    pub admission: Admission,
    pub missed: Missed,
    pub ignored: Ignored,
    pub tasks: Tasks,
    /// The first session tells it.
    pub application: watch::Sender<Option<ApplicationId>>,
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
        })
    }
}
