//! Keeping one platform running, on one replica at a time, whatever happens to the other.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Context as _;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::Service;
use crate::chat::Platform;
use crate::clock::{MINUTE, back_off};
use crate::msg;
use crate::platform::{Core, Fault, Readiness, discord, matrix};

const STANDBY_POLL: Duration = Duration::from_secs(2);
const FIRST_RETRY: Duration = Duration::from_secs(1);

impl Service {
    /// An error is a fault that only the operator can mend, and they have been told.
    pub(super) async fn supervise(
        &self,
        platform: Platform,
        ready: &Readiness,
        stop: &CancellationToken,
    ) -> Result<(), Fault> {
        let mut failures = 0;
        let mut told = HashSet::new();
        loop {
            let began = Instant::now();
            let wait = match self.lead(platform, ready, stop).await {
                Ok(()) => return Ok(()),
                Err(Fault::Elsewhere(why)) => {
                    if told.insert(why) {
                        tracing::info!(%platform, "standing by: {why}");
                    }
                    ready.set(true);
                    STANDBY_POLL
                }
                Err(Fault::Transient(error)) => {
                    ready.set(false);
                    failures = if began.elapsed() > 5 * MINUTE { 1 } else { failures + 1 };
                    tracing::warn!(%platform, "starting again after a fault: {error:#}");
                    back_off(FIRST_RETRY, failures).min(MINUTE)
                }
                Err(fault @ Fault::Fatal(_)) => {
                    ready.set(false);
                    self.report(platform, &fault).await;
                    return Err(fault);
                }
            };
            if stop.run_until_cancelled(sleep(wait)).await.is_none() {
                return Ok(());
            }
        }
    }

    /// Runs the adapter for as long as this replica holds the platform's lock.
    async fn lead(
        &self,
        platform: Platform,
        ready: &Readiness,
        stop: &CancellationToken,
    ) -> Result<(), Fault> {
        let config = &self.core.context.config;
        let lock = self.core.context.store.try_lock(platform.name()).await?;
        let lock = lock.ok_or(Fault::Elsewhere("another replica has the connection"))?;
        let core = &Core { lease: lock.lease.clone(), ..self.core.clone() };
        let adapter = async {
            match platform {
                Platform::Discord => {
                    let token = config.discord.token.as_ref().context("Discord has no token")?;
                    discord::run(core, &token.0, ready, stop).await
                }
                Platform::Matrix => {
                    let section = config.matrix.as_ref().context("Matrix has no section")?;
                    Box::pin(matrix::run(core, section, ready, stop)).await
                }
                // `ambo chat` runs it, and `ambo run` never does.
                Platform::Terminal => Ok(()),
            }
        };
        // Dropping the adapter stops it at once, before another replica can start.
        lock.lease.run(adapter).await.context("lost the connection to the database")?
    }

    async fn report(&self, platform: Platform, fault: &Fault) {
        let store = &self.core.context.store;
        let notice = msg!("notice-platform", platform = platform.name(), cause = fault.to_string());
        let tell = || async {
            let mut tx = store.write().await?;
            self.core.outbox.notify_operator(&mut tx, &notice).await?;
            tx.commit().await
        };
        if let Err(error) = store.retry(tell).await {
            tracing::error!(%error, "a notice for the operator cannot be stored");
        }
    }
}
