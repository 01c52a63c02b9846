//! Keeping one platform running, on one replica at a time, whatever happens to the other.

use std::collections::HashSet;
use std::time::Duration;

use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::Service;
use crate::chat::Platform;
use crate::clock::{MINUTE, back_off};
use crate::msg;
use crate::platform::{Fault, Readiness, discord, matrix};
use crate::store::insist;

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
        let (mut failures, mut told) = (0, HashSet::new());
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
                Err(Fault::Passing(error)) => {
                    ready.set(false);
                    failures = if began.elapsed() > 5 * MINUTE { 1 } else { failures + 1 };
                    tracing::warn!(%platform, "starting again after a fault: {error:#}");
                    back_off(FIRST_RETRY, failures).min(MINUTE)
                }
                Err(fault @ Fault::Lasting(_)) => {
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
        let (core, config) = (&self.core, &self.core.context.config);
        let lock = core.context.store.try_lock(platform.into()).await?;
        let lock = lock.ok_or(Fault::Elsewhere("another replica has the connection"))?;
        let adapter = async {
            match (platform, &config.discord.token, &config.matrix) {
                (Platform::Discord, Some(token), _) => {
                    discord::run(core, &token.0, ready, stop).await
                }
                (Platform::Matrix, _, Some(config)) => {
                    Box::pin(matrix::run(core, config, ready, stop)).await
                }
                _ => Ok(()),
            }
        };
        tokio::select! {
            ended = adapter => ended,
            // Dropping the adapter stops it at once, before another replica can start.
            () = lock.lost() => Err(anyhow::anyhow!("lost the connection to the database").into()),
        }
    }

    async fn report(&self, platform: Platform, fault: &Fault) {
        let notice =
            msg!("notice-platform", platform = <&str>::from(platform), cause = fault.to_string());
        insist(|| async {
            let mut db = self.core.context.store.write().await?;
            self.core.outbox.notify_operator(&mut db, &notice).await?;
            db.commit().await
        })
        .await;
        self.core.outbox.ring();
    }
}
