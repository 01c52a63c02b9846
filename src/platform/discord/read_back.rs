//! Reading back the mentions and direct messages that came while the bot had no session.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use serde::Deserialize;
use serenity::all::{GuildId, Message};
use tokio::time::{sleep, timeout};

use super::adapter::Adapter;
use super::messages::Addressed;
use super::missed::{Gap, GapPlace, recent_direct_chats, save_marker};
use super::rest::{Error, Request};
use super::wire::{self, Id};
use crate::chat::Platform;
use crate::clock::{HOUR, MINUTE};

/// It must stay well below the two days for which the bot knows a message that it has handled.
const OLDEST_ANSWERED: Duration = HOUR.saturating_mul(6);
const PAGE: usize = 100;
const MOST_PAGES: usize = 5;
/// It leaves most of Discord's global limit to the posts.
const PAUSE_BETWEEN_CHANNELS: Duration = Duration::from_millis(100);
/// An older marker only means that more is read.
const SAVE_EVERY: Duration = MINUTE.saturating_mul(5);
const SAVE_AGAIN_AFTER: Duration = Duration::from_secs(1);
const LAST_SAVE_WITHIN: Duration = Duration::from_secs(2);

pub async fn keep_reading(adapter: &Arc<Adapter>) {
    let reading = async {
        while let Some(gap) = adapter.missed.next_gap().await {
            read_gap(adapter, gap).await;
            adapter.missed.close_gap();
        }
    };
    let saving = async {
        let _ = adapter.application.subscribe().wait_for(Option::is_some).await;
        loop {
            sleep(if save(adapter).await { SAVE_EVERY } else { SAVE_AGAIN_AFTER }).await;
        }
    };
    tokio::join!(reading, saving);
}

pub async fn save_before_stopping(adapter: &Adapter) {
    let _ = timeout(LAST_SAVE_WITHIN, save(adapter)).await;
}

/// False if it is too early, since some message that was heard has not been handled yet.
async fn save(adapter: &Adapter) -> bool {
    let Some(heard_until) = adapter.missed.heard_until().filter(|_| adapter.tasks.is_idle()) else {
        return false;
    };
    if let Err(error) = save_marker(&adapter.core.context.store, heard_until).await {
        tracing::warn!(%error, "cannot store how far Discord has been heard");
    }
    true
}

async fn read_gap(adapter: &Arc<Adapter>, gap: Gap) {
    let context = &adapter.core.context;
    let (guild, channels) = match gap.place {
        GapPlace::Channel { guild, id } => (Some(guild), vec![id]),
        GapPlace::DirectChats => match recent_direct_chats(&context.store).await {
            Ok(chats) => (None, chats),
            Err(error) => return tracing::error!(%error, "cannot list the recent direct chats"),
        },
    };
    for channel in channels {
        let since = gap.since.max(context.clock.now() - OLDEST_ANSWERED);
        if let Err(error) = read_channel(adapter, guild, channel, since).await {
            tracing::warn!(guild, "cannot read back a Discord channel: {error:#}");
        }
        sleep(PAUSE_BETWEEN_CHANNELS).await;
    }
}

async fn read_channel(
    adapter: &Arc<Adapter>,
    guild: Option<Id>,
    channel: Id,
    since: Timestamp,
) -> anyhow::Result<()> {
    let rest = &adapter.discord.rest;
    let store = &adapter.core.context.store;
    for mut message in addressed_since(adapter, guild, channel, since).await? {
        let id = store.vault().message_id(Platform::Discord, &message.source.id.to_string());
        if store.retry(|| async { store.read().await?.has_seen(&id).await }).await? {
            continue;
        }
        // History does not say which roles an author has.
        if let Some(guild) = guild {
            let path = format!("/guilds/{guild}/members/{}", message.source.person);
            let member = match rest.send_with_retries(Request::get(path).background(true)).await {
                Err(error) if error.is_no_member() => continue,
                found => found?,
            };
            message.source.roles = wire::items(&member["roles"]).filter_map(wire::number).collect();
        }
        tracing::debug!(id, "a missed message has been read back");
        message.enqueue(adapter);
    }
    Ok(())
}

/// Oldest first. In a very busy channel it reaches only the newest.
async fn addressed_since(
    adapter: &Adapter,
    guild: Option<Id>,
    channel: Id,
    since: Timestamp,
) -> Result<Vec<Addressed>, Error> {
    let rest = &adapter.discord.rest;
    let me = rest.own_id().await?;
    let is_in_gap = |id: Id| id > wire::id_at(since);
    let mut addressed = Vec::new();
    let mut before = String::new();
    for _ in 0..MOST_PAGES {
        let path = format!("/channels/{channel}/messages?limit={PAGE}{before}");
        let page = rest.send_with_retries(Request::get(path).background(true)).await?;
        // One odd message must not hide the others.
        for mut message in wire::items(&page).filter_map(|item| Message::deserialize(item).ok()) {
            message.guild_id = guild.filter(|id| *id != 0).map(GuildId::new);
            addressed.extend(Addressed::read(&message, me).filter(|_| is_in_gap(message.id.get())));
        }
        match wire::items(&page).filter_map(wire::id_of).min() {
            Some(oldest) if is_in_gap(oldest) && wire::items(&page).count() == PAGE => {
                before = format!("&before={oldest}");
            }
            _ => break,
        }
    }
    addressed.sort_by_key(|message| message.source.id);
    Ok(addressed)
}
