//! A bot with its own store, config, clock and stand-ins.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use ambo::chat::{AccountId, Platform};
use ambo::clock::Clock;
use ambo::config::{Config, Source};
use ambo::queue::AccountQueue;
use ambo::service::Service;
use ambo::store::{self, DeliveryClass, JobState};
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, Executor};
use tempfile::TempDir;
use tokio::runtime::Runtime;
use tokio::task::JoinHandle;
use tokio_util::sync::CancellationToken;

use super::discord::{self, ChannelKind, Discord, Id, Person};
use super::magisterium::{self, Magisterium};
use super::process;
use super::time::{Now, eventually};

/// A Monday in Lent.
pub const START: &str = "2027-03-15T12:00:00Z";
pub const SECOND: Duration = Duration::from_secs(1);

pub struct Rig {
    pub discord: Discord,
    pub magisterium: Magisterium,
    /// A server that has the bot, and a text channel in it.
    pub guild: Id,
    pub channel: Id,
    pub folder: TempDir,
    pub now: Now,
    time: Arc<Mutex<Time>>,
    clock: Clock,
    config: Value,
    running: Option<Running>,
}

#[derive(Clone, Copy)]
enum Time {
    Stopped(Timestamp),
    /// Real time, and this much more.
    Ticking(SignedDuration),
}

/// The bot has a runtime of its own, so that it can be ended at any instant with no goodbye.
struct Running {
    service: Arc<Service>,
    stop: CancellationToken,
    ended: JoinHandle<anyhow::Result<()>>,
    runtime: Option<Runtime>,
}

impl Rig {
    /// Its clock stands at [`START`] and moves only when the test moves it.
    pub async fn new() -> Self {
        Self::with_time(Time::Stopped(START.parse().unwrap())).await
    }

    /// For a real homeserver or a real process, which have clocks of their own.
    pub async fn on_real_time() -> Self {
        Self::with_time(Time::Ticking(SignedDuration::ZERO)).await
    }

    /// [`Rig::new`], with the bot running.
    pub async fn started() -> Self {
        let mut rig = Self::new().await;
        rig.start().await;
        rig
    }

    async fn with_time(time: Time) -> Self {
        let _ = rustls::crypto::aws_lc_rs::default_provider().install_default();
        if let Ok(filter) = std::env::var("RUST_LOG") {
            let _ = tracing_subscriber::fmt().with_env_filter(filter).try_init();
        }
        let time = Arc::new(Mutex::new(time));
        let read = time.clone();
        let now: Now = Arc::new(move || match *read.lock().unwrap() {
            Time::Stopped(at) => at,
            Time::Ticking(ahead) => Timestamp::now() + ahead,
        });
        let (discord, magisterium) =
            (Discord::start(now.clone()).await, Magisterium::start(now.clone()).await);
        let guild = discord.add_guild();
        let config = json!({
            "magisterium": { "endpoint": magisterium.endpoint, "token": magisterium::TOKEN },
            "discord": { "token": discord::TOKEN, "api_base": discord.url, "requests_per_second": 10_000 },
        });
        let mut rig = Self {
            channel: discord.add_channel(guild, ChannelKind::Text),
            folder: tempfile::tempdir().unwrap(),
            clock: Clock::new(now.clone()),
            running: None,
            discord,
            magisterium,
            guild,
            now,
            time,
            config,
        };
        rig.quota(600, 6000);
        if std::env::var("AMBO_TEST_STORE").is_ok_and(|store| store == "postgres") {
            rig.set("database_url", new_database().await);
        }
        rig
    }

    /// Sets a dotted key of `bot.toml`, or with null removes it.
    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        let (sections, name) = key.rsplit_once('.').unwrap_or(("", key));
        let table = sections
            .split('.')
            .filter(|it| !it.is_empty())
            .fold(&mut self.config, |table, it| &mut table[it]);
        match value.into() {
            Value::Null => drop(table.as_object_mut().unwrap().remove(name)),
            value => table[name] = value,
        }
        let draft = self.folder.path().join("draft.toml");
        std::fs::write(&draft, toml::to_string(&self.config).unwrap()).unwrap();
        std::fs::rename(draft, self.config_path()).unwrap();
    }

    /// The limits a minute, upstream and in the config alike.
    pub fn quota(&mut self, questions: usize, requests: usize) {
        self.magisterium.configure(|it| {
            (it.questions_per_minute, it.requests_per_minute) = (questions, requests)
        });
        self.set("magisterium.questions_per_minute", questions);
        self.set("magisterium.requests_per_minute", requests);
    }

    pub fn config_path(&self) -> PathBuf {
        self.folder.path().join("bot.toml")
    }

    pub fn config(&self) -> Config {
        Source::new(self.config_path(), []).load().unwrap()
    }

    /// Runs the binary to its end, with this rig's config.
    pub async fn ambo(&self, arguments: &[&str]) -> process::Ended {
        process::ambo(self.folder.path(), arguments, "").await
    }

    pub fn member(&self) -> Person {
        self.discord.member(self.guild)
    }

    pub fn moderator(&self) -> Person {
        self.discord.moderator(self.guild)
    }

    pub fn service(&self) -> &Service {
        &self.running.as_ref().expect("the bot is not running").service
    }

    /// Returns when every platform can take commands.
    pub async fn start(&mut self) {
        self.launch().await;
        if self.config["discord"]["token"].is_string() {
            self.discord.connected().await;
        }
        let ready = async || self.service().is_ready().then_some(()).ok_or("it is not".into());
        eventually("the bot to be ready", ready).await;
    }

    /// Starts the bot, and waits for nothing.
    pub async fn launch(&mut self) {
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(2)
            .enable_all()
            .build()
            .unwrap();
        let service =
            runtime.spawn(Service::open(self.config(), self.clock.clone())).await.unwrap().unwrap();
        let (source, stop) = (Source::new(self.config_path(), []), CancellationToken::new());
        let (running, stopping) = (service.clone(), stop.clone());
        let ended = runtime.spawn(async move { running.run(&source, &stopping).await });
        self.running = Some(Running { service, stop, ended, runtime: Some(runtime) });
    }

    /// As SIGTERM does.
    pub async fn stop(&mut self) {
        self.running.as_ref().unwrap().stop.cancel();
        self.ended().await.unwrap();
    }

    /// Waits for the bot to end by itself.
    pub async fn ended(&mut self) -> anyhow::Result<()> {
        let mut running = self.running.take().unwrap();
        let ended = (&mut running.ended).await.unwrap();
        running.release().await;
        ended
    }

    /// As SIGKILL does: every task ends where it is.
    pub async fn kill(&mut self) {
        self.running.take().unwrap().release().await;
    }

    pub async fn restart(&mut self) {
        self.stop().await;
        self.start().await;
    }

    /// Lets the bot finish what it can, moves the clock on, and lets it finish again.
    pub async fn advance(&self, by: Duration) {
        self.go_to((self.now)() + by).await;
    }

    /// [`Rig::advance`] to a time, which may lie in the past.
    pub async fn go_to(&self, at: Timestamp) {
        self.settle().await;
        self.set_clock(at);
        self.settle().await;
    }

    /// Moves the clock without waiting for anything.
    pub fn set_clock(&self, at: Timestamp) {
        let by = (self.now)().duration_until(at);
        match &mut *self.time.lock().unwrap() {
            Time::Stopped(now) => *now = at,
            Time::Ticking(ahead) => *ahead += by,
        }
        self.clock.notify_all();
    }

    /// Waits until the bot has done all that it can with the work that it has stored, at this time.
    pub async fn settle(&self) {
        if self.running.is_some() {
            eventually("the bot to settle", async || {
                self.unfinished().await.unwrap().map_or(Ok(()), Err)
            })
            .await;
        }
    }

    /// Stops the bot, and fails on anything that it said which the test did not read.
    pub async fn finish(mut self) {
        if self.running.is_some() {
            self.settle().await;
            self.stop().await;
        }
        self.discord.assert_all_read();
    }

    async fn unfinished(&self) -> store::Result<Option<String>> {
        let core = &self.service().core;
        // A write transaction keeps the bot from moving between two of these questions.
        let (mut db, now) = (core.context.store.write().await?, (self.now)());
        if db.next_wake().await?.is_some_and(|wake| wake <= now) {
            return Ok(Some("a schedule is due".into()));
        }
        for platform in [Platform::Discord, Platform::Matrix]
            .into_iter()
            .filter(|it| core.outbox.courier(*it).is_some())
        {
            for class in [DeliveryClass::Answer, DeliveryClass::Post, DeliveryClass::Sequel] {
                if !db.due_deliveries(platform, class, now, 1).await?.is_empty() {
                    return Ok(Some(format!("a delivery to {platform} is due")));
                }
            }
        }
        if !db.answered_tickets().await?.is_empty() {
            return Ok(Some("a reply is being composed".into()));
        }
        if !db.untold_set_aside().await?.is_empty() {
            return Ok(Some("a row has been set aside".into()));
        }
        let mut accounts: HashSet<_> = db.signed_in_accounts().await?.into_iter().collect();
        accounts.extend(db.accounts_with_waiting_jobs().await?);
        accounts.insert(AccountId::Operator);
        let mut calls = HashSet::new();
        for account in accounts {
            let queue = AccountQueue::load(&core.context, &mut db, &account).await?;
            if queue.ready().iter().any(|start| start.at <= now) {
                return Ok(Some("a call may start".into()));
            }
            calls.extend(
                queue
                    .tickets
                    .into_iter()
                    .filter(|it| it.state == JobState::Running)
                    .map(|it| it.call_key),
            );
        }
        let parked = self.magisterium.parked();
        Ok((calls.len() > parked)
            .then(|| format!("{} calls are running, and {parked} are parked", calls.len())))
    }
}

impl Running {
    /// Returns once every task has been dropped, and every lock with it.
    async fn release(mut self) {
        self.ended.abort();
        let runtime = self.runtime.take();
        tokio::task::spawn_blocking(|| drop(runtime)).await.unwrap();
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}

/// An empty database on the test server.
pub async fn new_database() -> String {
    let server = std::env::var("AMBO_TEST_POSTGRES").expect("run this through tests/servers/with");
    let name = format!("ambo_{}", uuid::Uuid::new_v4().simple());
    let mut connection = sqlx::PgConnection::connect(&server).await.unwrap();
    connection.execute(AssertSqlSafe(format!("CREATE DATABASE {name}"))).await.unwrap();
    let mut url = url::Url::parse(&server).unwrap();
    url.set_path(&name);
    url.into()
}
