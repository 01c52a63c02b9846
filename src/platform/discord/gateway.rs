//! Keeping the gateway connected, without ever using up the day's identifies.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use anyhow::anyhow;
use futures_util::StreamExt;
use secrecy::{ExposeSecret, SecretString};
use serenity::all::{
    BotGateway, ConnectionStage, GatewayIntents, Http, ShardManager, ShardManagerOptions,
};
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::courier::Discord;
use super::listener::Listener;
use super::rest::Request;
use crate::clock::{MINUTE, back_off};
use crate::platform::{Core, Fault, Readiness};

/// None of these is privileged.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS
    .union(GatewayIntents::GUILD_MESSAGES)
    .union(GatewayIntents::DIRECT_MESSAGES);
/// Discord resets the token of a bot that runs out. This is more than serenity can spend between
/// two checks.
const SPARE_IDENTIFIES: u64 = 40;
const CHECK_EVERY: Duration = Duration::from_secs(2);
/// serenity starts shards this far apart.
const SHARD_START: Duration = Duration::from_secs(6);
const PATIENCE: Duration = MINUTE.saturating_mul(2);
pub const BAD_TOKEN: &str = "Discord refused discord.token. Reset it in the Developer Portal, \
    under Bot, and put the new one in";

/// Closes the shards however the session ends, even if it is dropped.
struct Shards {
    manager: Arc<ShardManager>,
    address: Arc<tokio::sync::Mutex<String>>,
}

pub async fn run(
    core: &Core,
    discord: &Arc<Discord>,
    token: &SecretString,
    ready: &Readiness,
    stop: &CancellationToken,
) -> Result<(), Fault> {
    let mut failures = 0;
    loop {
        let began = Instant::now();
        let error = match session(core, discord, token, ready, stop).await {
            Err(Fault::Transient(error)) => error,
            ended => return ended,
        };
        ready.set(false);
        failures = if began.elapsed() > 2 * PATIENCE { 1 } else { failures + 1 };
        tracing::warn!("Discord's gateway is down: {error:#}");
        if stop
            .run_until_cancelled(sleep(back_off(Duration::from_secs(1), failures).min(MINUTE)))
            .await
            .is_none()
        {
            return Ok(());
        }
    }
}

async fn session(
    core: &Core,
    discord: &Arc<Discord>,
    token: &SecretString,
    ready: &Readiness,
    stop: &CancellationToken,
) -> Result<(), Fault> {
    let Some(gateway) = stop.run_until_cancelled(admission(discord)).await.transpose()? else {
        return Ok(());
    };
    let over = stop.child_token();
    let _deaf_once_over = over.drop_guard_ref();
    let listener =
        Arc::new(Listener::new(core.clone(), discord.clone(), ready.clone(), over.clone()));
    let total = gateway.shards.max(1);
    let address = Arc::new(tokio::sync::Mutex::new(gateway.url));
    // Built by hand, since serenity's `Client` would fall back to the real gateway if `api_base`
    // failed.
    let (manager, mut ended) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: vec![listener.clone()],
        raw_event_handlers: Vec::new(),
        shard_index: 0,
        shard_init: total,
        shard_total: total,
        ws_url: address.clone(),
        http: Arc::new(Http::new(token.expose_secret())),
        intents: INTENTS,
        presence: None,
    });
    let shards = Shards { manager, address };
    shards.manager.initialize().map_err(anyhow::Error::from)?;
    let result = tokio::select! {
        () = stop.cancelled() => Ok(()),
        fault = watch(&shards.manager, total, &listener) => Err(fault),
        // serenity gives up only on a bad token or bad intents, and ours are fixed.
        _ = ended.next() => Err(Fault::Fatal(BAD_TOKEN.into())),
    };
    listener.close().await;
    if result.is_ok() {
        shards.manager.shutdown_all().await;
    }
    result
}

/// The gateway's address, once there are identifies to spare.
async fn admission(discord: &Discord) -> Result<BotGateway, Fault> {
    loop {
        let gateway = describe(discord).await?;
        if !is_low(&gateway) {
            return Ok(gateway);
        }
        let limit = gateway.session_start_limit;
        let wait = Duration::from_millis(limit.reset_after).max(Duration::from_secs(1));
        tracing::warn!(
            limit.remaining,
            ?wait,
            "few of today's Discord identifies are left; waiting for more"
        );
        sleep(wait).await;
    }
}

async fn describe(discord: &Discord) -> Result<BotGateway, Fault> {
    discord.rest.get(Request::get("/gateway/bot")).await.map_err(|error| {
        match error.is_bad_token() {
            true => Fault::Fatal(BAD_TOKEN.into()),
            false => Fault::Transient(error.into()),
        }
    })
}

fn is_low(gateway: &BotGateway) -> bool {
    gateway.session_start_limit.remaining < u64::from(gateway.shards) + SPARE_IDENTIFIES
}

/// Ends the session if a shard stays down, as when more shards are needed, or if identifies run
/// low.
async fn watch(manager: &ShardManager, total: u32, listener: &Listener) -> Fault {
    let (mut healthy_at, mut counted) = (Instant::now(), total);
    loop {
        sleep(CHECK_EVERY).await;
        let stages: Vec<_> = manager.runners.lock().await.values().map(|it| it.stage).collect();
        let connected = stages.iter().filter(|it| **it == ConnectionStage::Connected).count();
        listener.ready.set(connected == total as usize);
        // With no shard at all, the gateway is unreachable, and serenity keeps trying by itself.
        if listener.ready.get() || stages.is_empty() {
            healthy_at = Instant::now();
        } else if healthy_at.elapsed() > PATIENCE + SHARD_START * total {
            return anyhow!("only {connected} of {total} shards are connected").into();
        }
        let identified = listener.identified.load(Ordering::Relaxed);
        if identified > counted {
            counted = identified;
            if describe(&listener.discord).await.is_ok_and(|gateway| is_low(&gateway)) {
                return anyhow!("it keeps starting new sessions").into();
            }
        }
    }
}

impl Drop for Shards {
    fn drop(&mut self) {
        let (manager, address) = (self.manager.clone(), self.address.clone());
        tokio::spawn(async move {
            // serenity cannot stop a shard that has yet to connect, but one with no address never
            // will.
            address.lock().await.clear();
            manager.shutdown_all().await;
        });
    }
}
