//! The gateway's events, and which servers and people the bot serves.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::Duration;

use async_trait::async_trait;
use reqwest::Method;
use serde_json::json;
use serenity::all::{
    ApplicationId, ChannelId, Context, EventHandler, Guild, GuildId, Interaction, Message,
    MessageId, Ready, UnavailableGuild,
};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::courier::Discord;
use super::register;
use super::rest::{Error, Request};
use crate::chat::{Community, Platform};
use crate::clock::back_off;
use crate::outbox::Courier;
use crate::platform::{Core, Readiness};
use crate::store;

/// Messages in one channel are handled in order; channels that share a stripe merely wait a moment.
const STRIPES: usize = 32;

pub struct Listener {
    pub core: Core,
    pub discord: Arc<Discord>,
    pub ready: Readiness,
    pub identified: AtomicU32,
    pub stripes: [tokio::sync::Mutex<()>; STRIPES],
    registered: AtomicBool,
    over: CancellationToken,
    handling: TaskTracker,
}

impl Listener {
    pub fn new(
        core: Core,
        discord: Arc<Discord>,
        ready: Readiness,
        over: CancellationToken,
    ) -> Self {
        Self {
            core,
            discord,
            ready,
            over,
            identified: AtomicU32::new(0),
            stripes: Default::default(),
            registered: AtomicBool::new(false),
            handling: TaskTracker::new(),
        }
    }

    /// Stops taking events, and waits for the requests that are being handled.
    pub async fn close(&self) {
        self.over.cancel();
        self.handling.close();
        self.handling.wait().await;
    }

    pub fn is_in(&self, guild: GuildId) -> bool {
        self.discord.guilds().contains(&guild)
    }

    async fn handle(&self, work: impl Future<Output = store::Result<()>>) {
        if !self.over.is_cancelled()
            && let Err(error) = self.handling.track_future(work).await
        {
            tracing::error!(%error, "a Discord event could not be stored");
        }
    }

    async fn register(&self, application: ApplicationId) {
        let commands = json!(register::commands(self.core.context.config.discord.user_installs));
        for failures in 1.. {
            let request = Request::new(
                Method::PUT,
                format!("/applications/{application}/commands"),
                Some(commands.clone()),
            );
            let wait = match self.discord.rest.send(request).await {
                Ok(_) => return tracing::info!("Discord is ready"),
                Err(error @ Error::Refused { .. }) => {
                    return tracing::error!(%error, "Discord refused the slash commands");
                }
                Err(Error::Limited(wait)) => wait,
                Err(Error::Unknown(_)) => back_off(Duration::from_secs(1), failures),
            };
            tokio::time::sleep(wait).await;
        }
    }
}

#[async_trait]
impl EventHandler for Listener {
    async fn ready(&self, _: Context, ready: Ready) {
        let present: HashSet<_> = ready.guilds.iter().map(|guild| guild.id).collect();
        self.discord.guilds().extend(&present);
        let _ = self.discord.rest.me.set(ready.user.id);
        let (shard, total) = ready.shard.map_or((0, 1), |shard| (shard.id.0, shard.total.max(1)));
        if self.identified.fetch_add(1, Ordering::Relaxed) + 1 >= total {
            let present = self.discord.communities().await;
            self.handle(self.core.bot.admit_first(Platform::Discord, &present)).await;
            self.ready.set(true);
        }
        let registering = async {
            if !self.registered.swap(true, Ordering::Relaxed) {
                self.over.run_until_cancelled(self.register(ready.application.id)).await;
            }
        };
        let is_member = |id: &str| {
            let guild = id
                .parse::<GuildId>()
                .ok()
                .filter(|it| (it.get() >> 22) % u64::from(total) == u64::from(shard))?;
            Some(present.contains(&guild))
        };
        tokio::join!(
            registering,
            self.handle(self.core.bot.reconcile(Platform::Discord, is_member))
        );
    }

    async fn guild_create(&self, _: Context, guild: Guild, _: Option<bool>) {
        let added = self.discord.guilds().insert(guild.id);
        if added {
            self.handle(
                self.core
                    .bot
                    .membership_changed(&Community::new(Platform::Discord, guild.id), true),
            )
            .await;
        }
    }

    async fn guild_delete(&self, _: Context, guild: UnavailableGuild, _: Option<Guild>) {
        // An unavailable server is having an outage.
        if !guild.unavailable {
            self.discord.guilds().remove(&guild.id);
            self.handle(
                self.core
                    .bot
                    .membership_changed(&Community::new(Platform::Discord, guild.id), false),
            )
            .await;
        }
    }

    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        self.handle(self.interact(&interaction)).await;
    }

    async fn message(&self, _: Context, message: Message) {
        self.handle(self.hear(&message)).await;
    }

    async fn message_delete(
        &self,
        _: Context,
        _: ChannelId,
        message: MessageId,
        _: Option<GuildId>,
    ) {
        self.handle(self.core.bot.message_deleted(Platform::Discord, &message.to_string())).await;
    }

    async fn message_delete_bulk(
        &self,
        _: Context,
        _: ChannelId,
        messages: Vec<MessageId>,
        _: Option<GuildId>,
    ) {
        for message in messages {
            self.handle(self.core.bot.message_deleted(Platform::Discord, &message.to_string()))
                .await;
        }
    }
}
