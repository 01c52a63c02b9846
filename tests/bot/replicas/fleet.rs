//! The replicas' processes, each with its own data folder, and the crowd that uses them.

use ambo::chat::Platform;
use ambo::store::Store;
use futures_util::future::join_all;
use jiff::tz::TimeZone;
use tokio::process::Command;

use crate::support::process::{self, Process};
use crate::support::rig::{Rig, new_database};
use crate::support::time::eventually;
use crate::support::traffic::{Request, Traffic};

pub const REPLICAS: usize = 3;

pub struct Fleet {
    replicas: [Option<Process>; REPLICAS],
    pub rig: Rig,
    pub traffic: Traffic,
    pub database: String,
}

impl Fleet {
    pub async fn new() -> Self {
        let (mut rig, database) = (Rig::on_real_time().await, new_database().await);
        rig.set("database_url", database.as_str());
        rig.set("encryption_key", "the key that all of the replicas share");
        Self { replicas: Default::default(), traffic: Traffic::new(&mut rig), rig, database }
    }

    pub fn command(&self, index: usize, arguments: &[&str]) -> Command {
        let folder = self.rig.folder.path();
        let mut command = process::command(folder, arguments);
        command.env("AMBO_DATA_DIR", folder.join(format!("replica-{index}")));
        command
    }

    pub fn launch(&mut self, index: usize) -> &Process {
        let process = Process::spawn(&mut self.command(index, &["run"]));
        self.replicas[index].insert(process)
    }

    /// Starts all at the same moment, and waits until each holds the gateway or stands by.
    pub async fn start(&mut self) {
        for index in 0..REPLICAS {
            self.launch(index);
        }
        for index in 0..REPLICAS {
            eventually("a replica to start", async || {
                let log = self.replica(index).output();
                let started = log.contains("Discord is ready") || log.contains("standing by");
                started.then_some(()).ok_or(log)
            })
            .await;
        }
        self.rig.discord.connected().await;
    }

    pub fn replica(&self, index: usize) -> &Process {
        self.replicas[index].as_ref().expect("that replica is not running")
    }

    /// The first running replica that has held the gateway.
    pub fn holder(&self) -> usize {
        let has_held = |it: &Process| it.output().contains("Discord is ready");
        let holder = self.replicas.iter().position(|it| it.as_ref().is_some_and(has_held));
        holder.expect("no replica holds the gateway")
    }

    /// Waits until there is just one gateway connection, and it is being listened to.
    pub async fn one_holder(&self) {
        eventually("one gateway connection", async || match self.rig.discord.connections() {
            1 => Ok(()),
            count => Err(format!("there are {count}")),
        })
        .await;
        self.traffic.reach_bot().await;
    }

    pub async fn kill(&mut self, index: usize) {
        self.replicas[index].take().unwrap().end_with("KILL").await;
    }

    pub async fn send(&self, requests: &[Request]) {
        join_all(requests.iter().map(|request| self.traffic.send(*request))).await;
    }

    /// Adds servers whose posts fall due over the next moments.
    pub async fn post_now(&self, servers: i64) {
        let now = (self.rig.now)();
        let runs: Vec<_> =
            (0..servers).map(|index| now + jiff::SignedDuration::from_millis(60 * index)).collect();
        for (channel, run) in self.rig.add_schedules(runs.clone()).await.into_iter().zip(runs) {
            self.traffic.ledger().expect_post(channel, TimeZone::UTC.to_datetime(run).date());
        }
    }

    pub async fn shown(&self, least: usize) {
        eventually(&format!("{least} replies"), async || match self.traffic.read() {
            shown if shown < least => Err(format!("there are {shown}")),
            _ => Ok(()),
        })
        .await;
    }

    /// Waits until nothing is owed, and nothing is left in the store that could still be sent.
    pub async fn drain(&self) {
        let store = Store::open(&self.rig.config()).await.unwrap();
        eventually("every reply and post", async || {
            let busy = store.read().await.unwrap().has_work_for(Platform::Discord).await.unwrap();
            self.traffic.settled()?;
            if busy { Err("the store still has work".into()) } else { Ok(()) }
        })
        .await;
        store.close().await;
    }

    /// Stops every replica, and checks whatever they said last.
    pub async fn finish(mut self) {
        self.drain().await;
        for replica in self.replicas.iter_mut().filter_map(Option::take) {
            let ended = replica.end_with("TERM").await;
            assert_eq!(ended.code, Some(0), "{}", ended.stderr);
        }
        println!("{} replies and posts were each shown once", self.traffic.read());
    }
}

impl Drop for Fleet {
    fn drop(&mut self) {
        if std::thread::panicking() {
            for replica in self.replicas.iter().flatten() {
                eprintln!("--- a replica's log\n{}", replica.output());
            }
        }
    }
}
