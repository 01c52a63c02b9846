//! Telling the bot which servers are its operator's.

use std::collections::HashMap;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::application::ApplicationInfo;
use super::courier::Discord;
use super::wire::{self, Id};
use crate::chat::{Community, Platform};
use crate::clock::{MINUTE, back_off};
use crate::platform::Core;
use crate::standing::{Standing, first_start_record};
use crate::store;

/// How long a request waits for the verdict on its server.
const VERDICT_WAIT: Duration = Duration::from_secs(15);
const FIRST_RETRY: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Admission {
    /// The servers that wait for a verdict, each with its owner.
    undecided: watch::Sender<HashMap<Id, Id>>,
    first_admitted: watch::Sender<bool>,
}

impl Admission {
    pub fn ask_about(&self, guild: Id, owner: Id) {
        self.undecided.send_modify(|undecided| {
            undecided.insert(guild, owner);
        });
    }

    /// Waits until the servers of the bot's first start have been admitted, now or long ago.
    pub async fn begun(&self) {
        let _ = self.first_admitted.subscribe().wait_for(|admitted| *admitted).await;
    }

    /// Keeps a request from a new server from being refused just before the server is admitted.
    pub async fn wait_for_verdict(&self, core: &Core, community: &Community) {
        let Some(guild) = community.id().and_then(|id| id.parse::<Id>().ok()) else { return };
        let is_decided = |undecided: &HashMap<Id, Id>| !undecided.contains_key(&guild);
        if is_decided(&self.undecided.borrow()) {
            return;
        }
        if lacks_verdict(core, guild).await.unwrap_or(false) {
            let _ = timeout(VERDICT_WAIT, self.undecided.subscribe().wait_for(is_decided)).await;
        }
    }

    pub async fn keep_deciding(&self, core: &Core, discord: &Discord) {
        let mut failures = 0;
        loop {
            match self.decide_waiting(core, discord).await {
                Ok(()) => failures = 0,
                Err(error) => {
                    tracing::warn!("cannot tell yet which Discord servers to admit: {error:#}");
                    failures += 1;
                    sleep(back_off(FIRST_RETRY, failures).min(MINUTE)).await;
                }
            }
        }
    }

    async fn decide_waiting(&self, core: &Core, discord: &Discord) -> anyhow::Result<()> {
        if !*self.first_admitted.borrow() {
            admit_first(core, discord).await?;
            self.first_admitted.send_replace(true);
        }
        let mut undecided = self.undecided.subscribe();
        let waiting = undecided.wait_for(|waiting| !waiting.is_empty()).await?.clone();
        // It is fetched after these servers were added, so a change in the portal before that counts.
        let mut application = None;
        for (guild, owner) in waiting {
            if is_guest(core, guild).await? {
                let application = match &application {
                    Some(fetched) => fetched,
                    None => &*application.insert(ApplicationInfo::fetch(&discord.rest).await?),
                };
                let is_operators = application.is_operators(owner);
                if let Err(error) = core.bot.consider(&wire::community(guild), is_operators).await {
                    tracing::error!(guild, %error, "the verdict on a server cannot be stored");
                }
            }
            self.undecided.send_modify(|undecided| {
                if undecided.get(&guild) == Some(&owner) {
                    undecided.remove(&guild);
                }
                if undecided.is_empty() {
                    undecided.shrink_to_fit();
                }
            });
        }
        Ok(())
    }
}

async fn admit_first(core: &Core, discord: &Discord) -> store::Result<()> {
    let store = &core.context.store;
    let record = first_start_record(Platform::Discord);
    if store.retry(|| async { store.read().await?.has_record(&record).await }).await? {
        return Ok(());
    }
    // With a shard missing, its servers would never be among the first.
    while !discord.directory.is_complete().await {}
    let present: Vec<_> = discord.directory.guild_ids().into_iter().map(wire::community).collect();
    core.bot.admit_first(Platform::Discord, &present).await
}

/// A guest with a stored verdict is judged again at each start, and stays a guest meanwhile.
async fn lacks_verdict(core: &Core, guild: Id) -> store::Result<bool> {
    let store = &core.context.store;
    let community = wire::community(guild);
    let read = || async { store.read().await?.admission(&community).await };
    Ok(is_guest(core, guild).await? && store.attempt(read).await?.is_none())
}

/// Only a guest's standing can still change.
async fn is_guest(core: &Core, guild: Id) -> store::Result<bool> {
    let context = &core.context;
    let community = wire::community(guild);
    let read = || async {
        Standing::of(&context.config, &mut context.store.read().await?, &community).await
    };
    Ok(context.store.attempt(read).await? == Standing::Guest)
}
