//! The parts put together, and the loops that keep them running.

mod chores;
mod clock_watch;
mod http;
mod set_aside;
mod supervise;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context as _;
use futures_util::future::{join_all, try_join};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use crate::accounts::Accounts;
use crate::bot::Bot;
use crate::chat::Platform;
use crate::clock::Clock;
use crate::config::{Config, Source};
use crate::context::Context;
use crate::daily::Daily;
use crate::outbox::Outbox;
use crate::platform::{Core, Readiness, terminal};
use crate::queue::Queue;
use crate::store::Lock;

/// The lock that one `ambo run` holds on a SQLite store.
pub const RUN_LOCK: &str = "run";
/// Less than the ten seconds after which Docker kills.
const STOP_WITHIN: Duration = Duration::from_secs(8);

/// Each platform has met a fault that only the operator can mend, so a restart would not help.
#[derive(Debug, thiserror::Error)]
#[error("no platform is working")]
pub struct NoPlatformWorks;

pub struct Service {
    pub core: Core,
    pub accounts: Accounts,
    pub queue: Arc<Queue>,
    pub daily: Daily,
    /// Those that the config turns on.
    platforms: Vec<(Platform, Readiness)>,
    file_reloaded: watch::Sender<()>,
}

impl Service {
    pub async fn open(config: Config, clock: Clock) -> anyhow::Result<Arc<Self>> {
        let platforms =
            config.platforms().map(|platform| (platform, Readiness::default())).collect();
        let context = Context::open(config, clock).await?;
        let outbox = Outbox::new(context.clone());
        let accounts = Accounts::new(context.clone(), outbox.clone());
        let queue = Queue::new(context.clone(), accounts.clone(), outbox.clone());
        let bot = Bot::new(context.clone(), accounts.clone(), queue.clone(), outbox.clone());
        let daily = Daily::new(context.clone(), queue.clone(), outbox.clone());
        Ok(Arc::new(Self {
            core: Core { context, bot, outbox, lease: Default::default() },
            accounts,
            queue,
            daily,
            platforms,
            file_reloaded: watch::Sender::new(()),
        }))
    }

    /// Whether every platform can take commands, here or on another replica.
    pub fn is_ready(&self) -> bool {
        self.platforms.iter().all(|(_, readiness)| readiness.get())
    }

    /// Runs the bot until `stop`, or until no platform is left. `source` is watched for new
    /// schedules.
    pub async fn run(
        self: &Arc<Self>,
        source: &Source,
        stop: &CancellationToken,
    ) -> anyhow::Result<()> {
        let context = &self.core.context;
        let _alone = match context.store.is_shared() {
            true => None,
            false => Some(self.alone(RUN_LOCK, "another `ambo run` is using this data_dir").await?),
        };
        let listener = self.listen().await?;
        let mut tx = context.store.write().await?;
        // The token in the config may be a new one.
        tx.end_fault_waits().await?;
        tx.commit().await?;
        context.store.attempt(|| clock_watch::watch_clock(context, &self.daily)).await?;
        context.store.attempt(|| self.daily.follow_file(&context.config)).await?;
        context.store.attempt(|| self.daily.follow_default_zone()).await?;

        let stop = stop.child_token();
        let platforms = async {
            let _stop_the_rest = stop.drop_guard_ref();
            let ended = join_all(
                self.platforms
                    .iter()
                    .map(|(platform, ready)| self.supervise(*platform, ready, &stop)),
            )
            .await;
            if ended.iter().all(Result::is_err) {
                return Err(anyhow::Error::from(NoPlatformWorks));
            }
            Ok(())
        };
        let background = async {
            tokio::select! {
                () = stop.cancelled() => Ok(()),
                never = self.work(None) => never,
                never = self.daily.work() => never,
                never = self.queue.show_typing() => never,
                never = self.chores(source) => never,
                ended = self.serve_http(listener) => ended,
            }
        };
        let overdue = async {
            stop.cancelled().await;
            tokio::time::sleep(STOP_WITHIN).await;
        };
        let ended = tokio::select! {
            ended = try_join(platforms, background) => ended.map(drop),
            // What was being sent is stored, and the next start finishes it.
            () = overdue => Ok(()),
        };
        self.close().await;
        ended
    }

    /// The terminal chat, which shares the store and the quota with a bot that is running.
    pub async fn chat(&self) -> anyhow::Result<()> {
        let _alone = self.alone("terminal", "another `ambo chat` is open on this store").await?;
        let ended = tokio::select! {
            ended = terminal::run(&self.core) => ended,
            never = self.work(Some(Platform::Terminal)) => never,
        };
        self.close().await;
        ended
    }

    pub async fn close(&self) {
        let closing = async {
            self.queue.close().await;
            self.accounts.close().await;
            self.core.context.store.close().await;
        };
        if tokio::time::timeout(STOP_WITHIN, closing).await.is_err() {
            tracing::warn!("stopping with work unfinished; the next start resumes it");
        }
    }

    async fn alone(&self, lock: &str, otherwise: &'static str) -> anyhow::Result<Lock> {
        self.core.context.store.try_lock(lock).await?.context(otherwise)
    }

    /// Makes the queue's calls, as a new worker whenever the database has let go of the old one.
    async fn work(&self, only: Option<Platform>) -> ! {
        let context = &self.core.context;
        loop {
            let calls = CancellationToken::new();
            let _abandon_calls = calls.drop_guard_ref();
            let registered =
                context.store.retry(|| self.queue.register_worker(only, calls.clone()));
            let Some(worker) = context.health.register("queue").after(registered.await).await
            else {
                continue;
            };
            let working = async {
                tokio::select! {
                    never = self.queue.start_calls(&worker) => never,
                    never = self.queue.compose_replies(&worker) => never,
                    never = self.every(chores::RECOVER_EVERY, || self.queue.recover(&worker)) => never,
                }
            };
            worker.lock.lease.run::<()>(working).await;
            tracing::warn!("lost the connection to the database");
        }
    }
}
