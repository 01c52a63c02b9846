//! The process that is measured.

use std::time::{Duration, Instant};

use ambo::chat::Platform;
use ambo::store::Store;
use serde_json::Value;
use tokio::time::sleep;

use crate::support::discord::{Id, Person, Said};
use crate::support::process::{AMBO, Process, command_of};
use crate::support::rig::Rig;
use crate::support::time::eventually;

/// More than any section reaches.
const UNLIMITED: usize = 1_000_000;

pub struct Bot<'a> {
    pub process: Process,
    /// From being spawned until its commands were registered with Discord.
    pub ready_in: Duration,
    rig: &'a Rig,
    store: Store,
}

/// One command on Discord, timed from its being sent.
pub struct Exchange {
    pub acknowledged: Duration,
    pub shown: Duration,
    pub reply: Said,
}

/// No quota, cap or cache, so that each request takes the whole path and never waits.
pub async fn open_rig() -> Rig {
    let mut rig = Rig::on_real_time().await;
    rig.quota(UNLIMITED, UNLIMITED);
    rig.set("limits.hourly_per_person", UNLIMITED);
    for kind in ["answers", "lookups", "readings"] {
        rig.set(&format!("cache.{kind}"), "0s");
    }
    rig
}

pub fn spawn(rig: &Rig, arguments: &[&str]) -> Process {
    let program = std::env::var("AMBO_BENCH_BIN").unwrap_or_else(|_| AMBO.into());
    let program = std::path::absolute(program).unwrap();
    Process::spawn(&mut command_of(program.to_str().unwrap(), rig.folder.path(), arguments))
}

/// A whole run of the command line, start-up included.
pub async fn time_run(rig: &Rig, arguments: &[&str], input: &str) -> Duration {
    let began = Instant::now();
    let mut process = spawn(rig, arguments);
    process.write(input).await;
    let ended = process.wait().await;
    assert!(ended.code == Some(0) && !ended.stdout.is_empty(), "{ended:?}");
    began.elapsed()
}

impl<'a> Bot<'a> {
    pub async fn start(rig: &'a Rig) -> Self {
        let began = (rig.now)();
        let process = spawn(rig, &["run"]);
        // The log's own time is exact, where polling for the line is not.
        let line = process.line_with("Discord is ready").await;
        let ready_at = line.split(' ').next().unwrap().parse().unwrap();
        let store = Store::open(&rig.config()).await.unwrap();
        Self { process, ready_in: ambo::clock::between(began, ready_at), rig, store }
    }

    pub async fn stop(self) {
        self.store.close().await;
        self.process.end_with("TERM").await;
    }

    pub async fn run(&self, who: &Person, channel: Id, command: &str, options: Value) -> Exchange {
        let sent = (self.rig.now)();
        let acknowledged = who.run(channel, command, options).await.delay;
        let reply = self.rig.discord.next(channel).await;
        self.idle(Platform::Discord).await;
        self.rig.discord.take_all_unread();
        Exchange { acknowledged, shown: ambo::clock::between(sent, reply.at), reply }
    }

    /// Waits for what is left of one request, so that it cannot slow the next.
    pub async fn idle(&self, platform: Platform) {
        eventually("the bot to finish", async || {
            let busy = self.store.read().await.unwrap().has_work_for(platform).await.unwrap();
            if busy { Err(self.process.output()) } else { Ok(()) }
        })
        .await;
        sleep(Duration::from_millis(2)).await;
    }

    /// Resident memory in MiB, once it has been left alone for a while.
    pub async fn idle_memory(&self) -> f64 {
        sleep(Duration::from_secs(3)).await;
        self.process.memory("VmRSS")
    }
}
