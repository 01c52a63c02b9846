//! What is done now and then: deleting, refreshing, and following `bot.toml`.

use std::collections::HashSet;
use std::time::Duration;

use jiff::Timestamp;

use super::Service;
use crate::chat::Platform;
use crate::clock::MINUTE;
use crate::config::Source;
use crate::store::Result;

pub(super) const RECOVER_EVERY: Duration = Duration::from_secs(3);

impl Service {
    pub(super) async fn chores(&self, source: &Source) -> ! {
        tokio::select! {
            never = self.every(MINUTE, || self.sweep()) => never,
            never = self.every(2 * MINUTE, || self.accounts.renew_expiring()) => never,
            never = self.follow(source) => never,
        }
    }

    /// Runs a chore now, and again each time the clock has moved this far in either direction.
    pub(super) async fn every<F: Future<Output = Result<()>>>(
        &self,
        period: Duration,
        chore: impl Fn() -> F,
    ) -> ! {
        let (clock, mut last) = (&self.core.context.clock, None);
        let alarm = clock.alarm();
        loop {
            if is_due(last, clock.now(), period) {
                last = Some(clock.now());
                log(chore().await);
            }
            alarm.nap(None).await;
        }
    }

    async fn sweep(&self) -> Result<()> {
        let mut db = self.core.context.store.write().await?;
        db.sweep(self.core.context.clock.now()).await?;
        db.commit().await
    }

    /// Takes up the file's schedules when it changes, and finds out where they post.
    async fn follow(&self, source: &Source) -> ! {
        let clock = &self.core.context.clock;
        let alarm = clock.alarm();
        let stamp =
            || std::fs::metadata(&source.path).ok().map(|file| (file.modified().ok(), file.len()));
        let (mut read, mut seen, mut warned) = (stamp(), stamp(), HashSet::new());
        // Asking Discord costs requests, and asking Matrix does not.
        let mut placed =
            [(Platform::Discord, 10 * MINUTE, None), (Platform::Matrix, MINUTE / 6, None)];
        loop {
            // Only once it has stayed the same for a moment: an editor may empty it before it
            // writes.
            let settled = std::mem::replace(&mut seen, stamp()) == seen;
            if settled && seen != read && seen.is_some_and(|(_, length)| length > 0) {
                read = seen;
                match source.load() {
                    Ok(config) => log(self.daily.follow_file(&config).await),
                    Err(error) => tracing::warn!("keeping the old schedules: {error}"),
                }
                placed.iter_mut().for_each(|(.., last)| *last = None);
            }
            for (platform, period, last) in &mut placed {
                if is_due(*last, clock.now(), *period) {
                    let finished = self.daily.place_targets(*platform, &mut warned).await;
                    *last = (!matches!(finished, Ok(false))).then(|| clock.now());
                    log(finished.map(drop));
                }
            }
            alarm.nap(None).await;
        }
    }
}

fn is_due(last: Option<Timestamp>, now: Timestamp, period: Duration) -> bool {
    last.is_none_or(|last| last.duration_until(now).unsigned_abs() >= period)
}

fn log(result: Result<()>) {
    if let Err(error) = result {
        tracing::error!(%error, "a chore failed, and will be done again");
    }
}
