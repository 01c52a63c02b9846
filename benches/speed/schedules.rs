//! Daily posts: their pace under Discord's limit, and how many servers one process carries.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use ambo::clock::between;
use ambo::store::{DeliveryClass, Store};
use jiff::Timestamp;
use serde_json::Value;
use tokio::time::sleep;

use crate::bot::{Bot, open_rig, spawn};
use crate::report::{SKIPPED, Table, mib, time};
use crate::support::process::Process;
use crate::support::rig::{Rig, new_database};
use crate::support::time::PATIENCE;

const PACED_POSTS: usize = 750;
const SERVERS: [usize; 5] = [10, 35, 350, 3_500, 35_000];

/// A process that started with a post due in each of its servers.
struct Morning {
    process: Process,
    began: Timestamp,
    /// When every post was in the outbox, or already out.
    stored: Timestamp,
    /// In order.
    posted: Vec<Timestamp>,
    /// When every shard was connected.
    connected: Timestamp,
}

pub async fn under_the_global_limit() -> Table {
    let mut rig = open_rig().await;
    rig.set("discord.requests_per_second", Value::Null);
    rig.discord.configure(|it| (it.global_limit, it.latency) = (true, Duration::from_millis(50)));
    let posted = Morning::of(&rig, PACED_POSTS).await.posted;
    let took = between(posted[0], posted[posted.len() - 1]);

    let note = "Discord allows 50 requests a second, and takes 50 ms over each.";
    let mut table = Table::new("Daily posts", note, &["Posts", "A second", "Requests refused"]);
    let rate = (posted.len() - 1) as f64 / took.as_secs_f64();
    table.row(posted.len(), [format!("{rate:.1}"), rig.discord.take_refusals().len().to_string()]);
    table
}

pub async fn by_number() -> Table {
    let note = "One process, with a schedule in each server. It starts with every post due and the \
                pacing lifted, and times run from then; a restart has none due. Shards connect 5 s \
                apart, as Discord requires. The aim for 35,000 is under 150 MiB.";
    let header =
        ["Store", "Servers", "Stored", "Delivered", "All shards", "Peak", "Restart, first shard"];
    let mut table = Table::new("Many schedules", note, &header);
    for servers in SERVERS {
        table.row("SQLite", carry(&open_rig().await, servers).await);
    }
    if std::env::var_os("AMBO_TEST_POSTGRES").is_none() {
        table.row("PostgreSQL", header[1..].iter().map(|_| SKIPPED.into()));
        return table;
    }
    for servers in SERVERS {
        let mut rig = open_rig().await;
        rig.set("database_url", new_database().await);
        table.row("PostgreSQL", carry(&rig, servers).await);
    }
    table
}

async fn carry(rig: &Rig, servers: usize) -> Vec<String> {
    let Morning { process, began, stored, posted, connected } = Morning::of(rig, servers).await;
    let times = [stored, posted[servers - 1], connected].map(|at| time(between(began, at)));
    // The last shard's servers are still coming in.
    sleep(Duration::from_secs(1)).await;
    let peak = mib(process.memory("VmHWM"));
    process.end_with("TERM").await;
    let restart = time(Bot::start(rig).await.ready_in);
    [servers.to_string()].into_iter().chain(times).chain([peak, restart]).collect()
}

impl Morning {
    async fn of(rig: &Rig, servers: usize) -> Self {
        rig.add_schedules(std::iter::repeat_n((rig.now)(), servers)).await;
        let store = Store::open(&rig.config()).await.unwrap();
        let (began, process) = ((rig.now)(), spawn(rig, &["run"]));
        let connecting = async {
            rig.discord.connected().await;
            (rig.now)()
        };
        let posting = async {
            let (mut channels, mut posted, mut stored) = (HashSet::new(), Vec::new(), None);
            let mut progress = Instant::now();
            while posted.len() < servers {
                sleep(between(began, (rig.now)()) / 50).await;
                let unread = rig.discord.take_all_unread();
                for said in unread.into_iter().filter(|said| said.colour.is_some()) {
                    assert!(channels.insert(said.channel), "a second post:\n{said}");
                    posted.push(said.at);
                    progress = Instant::now();
                }
                if stored.is_none() {
                    let mut db = store.read().await.unwrap();
                    let waiting = db.count_deliveries(DeliveryClass::Post).await.unwrap();
                    stored = (waiting as usize + posted.len() >= servers).then(&*rig.now);
                }
                assert!(progress.elapsed() < PATIENCE, "the posts stopped\n{}", process.output());
            }
            posted.sort();
            (stored.unwrap().min(posted[servers - 1]), posted)
        };
        let (connected, (stored, posted)) = tokio::join!(connecting, posting);
        store.close().await;
        Self { process, began, stored, posted, connected }
    }
}
