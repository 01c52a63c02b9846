//! One session of one shard, which serenity drives on a thread of its own.
//!
//! serenity can spin without yielding, and can hang while it resumes. On its own thread it starves
//! nothing else, and it can be dropped whole. It resumes by itself, but never starts a new session.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Context as _, anyhow};
use async_trait::async_trait;
use serenity::all::{
    ConnectionStage, Context, Event, GatewayError, GatewayIntents, Http, RawEventHandler, Shard,
    ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerInfo,
    ShardRunnerMessage, ShardRunnerOptions,
};
use tokio::sync::{Notify, oneshot};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::identifies::BAD_TOKEN;
use super::watchdog::{CHECK_EVERY, Pulse};
use crate::platform::Fault;

/// None of these is privileged.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS
    .union(GatewayIntents::GUILD_MESSAGES)
    .union(GatewayIntents::DIRECT_MESSAGES);
const CONNECT_WITHIN: Duration = Duration::from_secs(15);
const CLOSE_WITHIN: Duration = Duration::from_secs(1);
const NORMAL_CLOSURE: u16 = 1000;

/// The gateway's URL. serenity locks it each time that it connects.
type Address = Arc<tokio::sync::Mutex<String>>;

/// Dropping it ends its thread.
pub struct Connection {
    shared: Arc<Shared>,
    ended: oneshot::Receiver<Fault>,
}

struct Shared {
    on_event: Box<dyn Fn(Event) + Send + Sync>,
    pulse: Mutex<Pulse>,
    session_began: Notify,
    messenger: std::sync::OnceLock<ShardMessenger>,
    dropped: CancellationToken,
}

impl Connection {
    /// `on_event` is called on the connection's thread, in the order of the events. `http` makes no
    /// request: serenity only takes the token from it.
    pub fn open(
        address: String,
        shard: ShardInfo,
        http: Arc<Http>,
        on_event: impl Fn(Event) + Send + Sync + 'static,
    ) -> anyhow::Result<Self> {
        let shared = Arc::new(Shared {
            on_event: Box::new(on_event),
            pulse: Mutex::default(),
            session_began: Notify::new(),
            messenger: std::sync::OnceLock::new(),
            dropped: CancellationToken::new(),
        });
        let (report, ended) = oneshot::channel();
        let on_thread = shared.clone();
        let work = move || {
            let fault = match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => {
                    let session = Box::pin(drive(&on_thread, address, shard, http));
                    let fault = runtime.block_on(on_thread.dropped.run_until_cancelled(session));
                    // A look-up of the gateway's name may still hang.
                    runtime.shutdown_background();
                    fault
                }
                Err(error) => Some(anyhow!(error).into()),
            };
            if let Some(fault) = fault {
                let _ = report.send(fault);
            }
        };
        std::thread::Builder::new().name(format!("shard-{}", shard.id)).spawn(work)?;
        Ok(Self { shared, ended })
    }

    pub fn pulse(&self) -> Pulse {
        *self.shared.pulse()
    }

    /// Waits for the next check to be due, or for the session to begin. An error says why it ended.
    pub async fn wait(&mut self) -> Result<(), Fault> {
        tokio::select! {
            ended = &mut self.ended => Err(ended.unwrap_or_else(|_| anyhow!("it panicked").into())),
            () = self.shared.session_began.notified() => Ok(()),
            () = sleep(CHECK_EVERY) => Ok(()),
        }
    }

    /// Tells Discord that the session is over, so that the bot is shown as offline at once.
    pub async fn close(mut self) {
        if self.shared.end_runner() {
            let _ = timeout(CLOSE_WITHIN, &mut self.ended).await;
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.shared.dropped.cancel();
        self.shared.end_runner();
    }
}

impl Shared {
    /// A runner ends when it fails to send, even if it spins, and a second close always fails.
    /// serenity's own shutdown would spin for ever on a closed socket. False if there is no runner.
    fn end_runner(&self) -> bool {
        let Some(messenger) = self.messenger.get() else { return false };
        for _ in 0..2 {
            messenger.send_to_shard(ShardRunnerMessage::Close(NORMAL_CLOSURE, None));
        }
        true
    }

    fn pulse(&self) -> MutexGuard<'_, Pulse> {
        self.pulse.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[async_trait]
impl RawEventHandler for Shared {
    async fn raw_event(&self, _: Context, event: Event) {
        let begins_session = matches!(event, Event::Ready(_));
        (self.on_event)(event);
        let mut pulse = self.pulse();
        pulse.signs_of_life += 1;
        if begins_session {
            pulse.is_connected = true;
            self.session_began.notify_one();
        }
    }
}

/// Opens the WebSocket. That alone spends no identify.
pub async fn connect(address: String, shard: ShardInfo, token: &str) -> anyhow::Result<Shard> {
    connect_to(Arc::new(address.into()), shard, token).await
}

async fn connect_to(address: Address, shard: ShardInfo, token: &str) -> anyhow::Result<Shard> {
    let opening = Shard::new(address, token, shard, INTENTS, None);
    let opened = timeout(CONNECT_WITHIN, opening).await;
    opened.context("no answer in time")?.map_err(|error| anyhow!("cannot connect: {error}"))
}

async fn drive(shared: &Arc<Shared>, address: String, shard: ShardInfo, http: Arc<Http>) -> Fault {
    let manager = idle_manager(shard, http.clone());
    let address: Address = Arc::new(address.into());
    let session = async {
        let mut runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: vec![shared.clone()],
            manager: manager.clone(),
            shard: connect_to(address.clone(), shard, http.token()).await?,
            http,
        });
        let runner_tx = shared.messenger.get_or_init(|| ShardMessenger::new(&runner)).clone();
        let info = ShardRunnerInfo { latency: None, runner_tx, stage: ConnectionStage::Handshake };
        manager.runners.lock().await.insert(shard.id, info);
        tokio::select! {
            biased;
            never = pace_resumes(shared, &address, &manager) => never,
            ended = runner.run() => Ok(ended),
        }
    };
    let ended: anyhow::Result<_> = tokio::select! {
        ended = session => ended,
        never = count_ticks(shared, &manager) => never,
    };
    // Events that have just come are still waiting for their turn.
    tokio::task::yield_now().await;
    match ended {
        Ok(Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication))) => {
            Fault::Fatal(BAD_TOKEN.into())
        }
        Ok(Err(error)) => Fault::Fatal(format!("Discord's gateway refused the bot: {error}")),
        Ok(Ok(())) => anyhow!("its session has ended, and cannot be resumed").into(),
        Err(error) => error.into(),
    }
}

/// A runner reports to a manager, and asks it for a new session. This one has no address, so it
/// starts none.
fn idle_manager(shard: ShardInfo, http: Arc<Http>) -> Arc<ShardManager> {
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: shard.id.0,
        shard_init: 0,
        shard_total: shard.total,
        ws_url: Arc::default(),
        http,
        intents: INTENTS,
        presence: None,
    });
    // Without this, a runner that gives up waits five seconds for itself to stop.
    manager.shutdown_finished(shard.id);
    manager
}

/// serenity resumes with no pause, and reports no new stage when it does. But it must lock the
/// address first, so holding that lock both slows its resumes and shows each of them.
async fn pace_resumes(shared: &Shared, address: &Address, manager: &ShardManager) -> ! {
    let mut held = address.lock().await;
    loop {
        sleep(CHECK_EVERY).await;
        drop(held);
        // The lock is fair, so it has gone to serenity if serenity was waiting.
        held = match address.try_lock() {
            Ok(held) => held,
            Err(_) => {
                shared.pulse().resumes += 1;
                for runner in manager.runners.lock().await.values_mut() {
                    runner.stage = ConnectionStage::Resuming;
                }
                address.lock().await
            }
        };
    }
}

async fn count_ticks(shared: &Shared, manager: &ShardManager) -> ! {
    let mut last_latency = None;
    loop {
        sleep(CHECK_EVERY).await;
        let runners = manager.runners.lock().await;
        // serenity shows an answer to a heartbeat only as a new latency, in nanoseconds.
        let latency = runners.values().find_map(|runner| runner.latency);
        let mut pulse = shared.pulse();
        pulse.is_connected =
            runners.values().any(|runner| runner.stage == ConnectionStage::Connected);
        pulse.ticks += 1;
        if latency.is_some() && latency != last_latency {
            last_latency = latency;
            pulse.signs_of_life += 1;
        }
    }
}
