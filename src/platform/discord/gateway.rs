//! Keeping every shard connected. Each is watched and replaced by itself.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use futures_util::future::join_all;
use secrecy::{ExposeSecret, SecretString};
use serenity::all::{Http, ShardId, ShardInfo};
use tokio::sync::watch;
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::adapter::Adapter;
use super::connection::Connection;
use super::identifies::Identifies;
use super::listener;
use super::watchdog::{Verdict, Watchdog};
use crate::clock::{MINUTE, back_off};
use crate::platform::{Fault, Readiness};

const FIRST_RETRY: Duration = Duration::from_secs(1);
const LONGEST_RETRY: Duration = Duration::from_secs(30);
/// A connection that has lasted this long is replaced without the pause that earlier ones earned.
const STEADY_AFTER: Duration = MINUTE;

/// The shards, for as long as their number stays the same.
struct Shards<'a> {
    adapter: &'a Arc<Adapter>,
    identifies: &'a Identifies<'a>,
    http: &'a Arc<Http>,
    total: u32,
    hearing: watch::Sender<HashSet<ShardId>>,
    over: CancellationToken,
}

/// An error is one that only the operator can mend.
pub async fn run(
    adapter: &Arc<Adapter>,
    token: &SecretString,
    ready: &Readiness,
    stop: &CancellationToken,
) -> Result<(), Fault> {
    // A replica that stood by was ready until now.
    ready.set(false);
    let identifies = &Identifies::new(&adapter.discord.rest);
    let http = &Arc::new(Http::new(token.expose_secret()));
    while let Some(total) = stop.run_until_cancelled(identifies.shards()).await.transpose()? {
        adapter.discord.directory.expect_shards(total);
        adapter.missed.expect_shards(total);
        let hearing = watch::Sender::default();
        let shards = Shards { adapter, identifies, http, total, hearing, over: stop.child_token() };
        let all = (0..total).map(|id| shards.keep(ShardInfo { id: ShardId(id), total }));
        let reporting = shards.over.run_until_cancelled(shards.report_readiness(ready));
        let (endings, _) = tokio::join!(join_all(all), reporting);
        ready.set(false);
        endings.into_iter().collect::<Result<(), _>>()?;
    }
    Ok(())
}

impl Shards<'_> {
    async fn report_readiness(&self, ready: &Readiness) {
        self.adapter.admission.begun().await;
        let mut hearing = self.hearing.subscribe();
        let mut refused = self.adapter.commands_refused.subscribe();
        loop {
            let hears_all = hearing.borrow_and_update().len() == self.total as usize;
            ready.set(hears_all && !*refused.borrow_and_update());
            tokio::select! {
                Ok(()) = hearing.changed() => {}
                Ok(()) = refused.changed() => {}
                else => break,
            }
        }
    }

    /// When it ends, the other shards end too.
    async fn keep(&self, shard: ShardInfo) -> Result<(), Fault> {
        let _end_the_others = self.over.drop_guard_ref();
        let mut failures = 0;
        while let Some(gateway) = self.over.run_until_cancelled(self.identifies.take()).await {
            let gateway = gateway?;
            if gateway.shards > self.total {
                tracing::warn!(gateway.shards, "Discord asks for more shards, so all start again");
                break;
            }
            let began = Instant::now();
            let ended = self.connect(gateway.url, shard, failures > 0).await;
            self.set_hearing(shard, false);
            let Err(Fault::Transient(why)) = ended else { return ended };
            tracing::warn!(shard = shard.id.0, "Discord's gateway is down: {why:#}");
            failures = if began.elapsed() > STEADY_AFTER { 1 } else { failures + 1 };
            let pause = back_off(FIRST_RETRY, failures).min(LONGEST_RETRY);
            self.over.run_until_cancelled(sleep(pause)).await;
        }
        Ok(())
    }

    /// Runs one connection until it fails, or until the shards are to end.
    async fn connect(
        &self,
        address: String,
        shard: ShardInfo,
        mut was_down: bool,
    ) -> Result<(), Fault> {
        // A thread that is slow to end must not keep the store open.
        let adapter = Arc::downgrade(self.adapter);
        let on_event = move |event| {
            if let Some(adapter) = adapter.upgrade() {
                listener::take(&adapter, shard, event);
            }
        };
        let mut connection = Connection::open(address, shard, self.http.clone(), on_event)?;
        let mut watchdog = Watchdog::default();
        while self.over.run_until_cancelled(connection.wait()).await.transpose()?.is_some() {
            let is_hearing = match watchdog.check(connection.pulse()) {
                Verdict::Replace(why) => return Err(anyhow!(why).into()),
                verdict => verdict == Verdict::Hearing,
            };
            self.set_hearing(shard, is_hearing);
            if is_hearing && std::mem::take(&mut was_down) {
                tracing::info!(shard = shard.id.0, "Discord's gateway is back");
            }
            if is_hearing && watchdog.has_just_heard() {
                self.adapter.missed.note_sign_of_life(shard, self.adapter.core.context.clock.now());
            }
        }
        connection.close().await;
        Ok(())
    }

    fn set_hearing(&self, shard: ShardInfo, is_hearing: bool) {
        self.hearing.send_if_modified(|hearing| {
            if is_hearing { hearing.insert(shard.id) } else { hearing.remove(&shard.id) }
        });
    }
}
