//! What is done now and then: deleting, refreshing, and following `bot.toml`.

use std::collections::HashSet;
use std::time::Duration;

use jiff::Timestamp;

use super::Service;
use super::clock_watch::watch_clock;
use super::set_aside::tell_of_set_aside;
use crate::chat::Platform;
use crate::clock::MINUTE;
use crate::config::Source;
use crate::store::{Result, Topic};

pub(super) const RECOVER_EVERY: Duration = Duration::from_secs(3);

impl Service {
    pub(super) async fn chores(&self, source: &Source) -> ! {
        let context = &self.core.context;
        let tell = || tell_of_set_aside(context, &self.core.outbox);
        tokio::select! {
            never = self.every(MINUTE, || self.sweep()) => never,
            never = self.every(Duration::ZERO, || context.store.scrub_if_due()) => never,
            never = self.every(2 * MINUTE, || self.accounts.renew_expiring()) => never,
            never = context.keep_working("notices", Topic::SetAside, tell) => never,
            never = self.follow_file(source) => never,
            never = self.place_targets() => never,
        }
    }

    /// Runs a chore now, and again each time the clock has moved this far in either direction.
    pub(super) async fn every<F: Future<Output = Result<()>>>(
        &self,
        period: Duration,
        chore: impl Fn() -> F,
    ) -> ! {
        let context = &self.core.context;
        let mut wakeup = context.clock.wakeup();
        let mut last = None;
        loop {
            if is_due(last, context.clock.now(), period) {
                last = Some(context.clock.now());
                log(context.store.attempt(&chore).await);
            }
            wakeup.wait(None).await;
        }
    }

    async fn sweep(&self) -> Result<()> {
        let context = &self.core.context;
        let now = watch_clock(context, &self.daily).await?;
        let mut tx = context.store.write().await?;
        tx.sweep(now).await?;
        tx.commit().await?;
        self.core.outbox.layouts.remove_idle();
        context.store.read().await?.check_states().await
    }

    /// Reloads the file's schedules when it changes.
    async fn follow_file(&self, source: &Source) -> ! {
        let context = &self.core.context;
        let mut wakeup = context.clock.wakeup();
        let stamp =
            || std::fs::metadata(&source.path).ok().map(|file| (file.modified().ok(), file.len()));
        let mut seen = stamp();
        let mut read = seen;
        loop {
            // Only once it has stayed the same for a moment: an editor may empty it before it
            // writes.
            let is_settled = std::mem::replace(&mut seen, stamp()) == seen;
            if is_settled && seen != read && seen.is_some_and(|(_, length)| length > 0) {
                read = seen;
                match source.load() {
                    Ok(config) => {
                        log(context.store.retry(|| self.daily.follow_file(&config)).await)
                    }
                    Err(error) => tracing::warn!("keeping the old schedules: {error}"),
                }
                self.file_reloaded.send_replace(());
            }
            wakeup.wait(None).await;
        }
    }

    /// Finds out where the file's schedules post. A slow platform keeps no other waiting.
    async fn place_targets(&self) -> ! {
        let context = &self.core.context;
        let on_platform = |platform: Platform| async move {
            let reloaded = &mut self.file_reloaded.subscribe();
            let mut wakeup = context.clock.wakeup_on(reloaded.clone());
            let mut warned = HashSet::new();
            let mut last = None;
            loop {
                let is_new = reloaded.borrow_and_update().has_changed();
                if is_new || is_due(last, context.clock.now(), platform.features().inspect_every) {
                    let finished = self.daily.place_targets(platform, &mut warned).await;
                    last = (!matches!(finished, Ok(false))).then(|| context.clock.now());
                    log(finished.map(drop));
                }
                wakeup.wait(None).await;
            }
        };
        futures_util::future::join_all(context.config.platforms().map(on_platform)).await;
        std::future::pending().await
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
