//! Reading back the mentions and direct messages that came while the bot had no session.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use futures_util::stream::{FuturesUnordered, StreamExt};
use jiff::Timestamp;
use serenity::all::GuildId;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::adapter::Adapter;
use super::mend;
use super::messages::Addressed;
use super::missed::{Gap, GapPlace, OLDEST_ANSWERED, recent_direct_chats, save_marker};
use super::rest::{Error, Request};
use super::wire::{self, Id};
use crate::chat::Platform;
use crate::clock::{MINUTE, back_off};

const PAGE: usize = 100;
const MOST_PAGES: usize = 5;
/// It leaves most of Discord's global limit to the posts.
const PAUSE_BETWEEN_CHANNELS: Duration = Duration::from_millis(100);
const FIRST_RETRY: Duration = Duration::from_secs(1);
/// An older marker only means that more is read.
const SAVE_EVERY: Duration = MINUTE.saturating_mul(5);
const SAVE_AGAIN_AFTER: Duration = Duration::from_secs(1);
const LAST_SAVE_WITHIN: Duration = Duration::from_secs(2);

/// When the next channel may be read. Channels queue at its lock, and wait for nothing else.
type NextTurn = Mutex<Instant>;

pub async fn keep_reading(adapter: &Arc<Adapter>) {
    let next_turn = Mutex::new(Instant::now());
    let reading = async {
        let mut under_way = FuturesUnordered::new();
        loop {
            tokio::select! {
                Some(gap) = adapter.missed.next_gap() => {
                    under_way.push(read_gap(adapter, &next_turn, gap));
                }
                Some(()) = under_way.next() => adapter.missed.close_gap(),
                else => break,
            }
        }
    };
    let saving = async {
        let _ = adapter.application.subscribe().wait_for(Option::is_some).await;
        loop {
            sleep(if save(adapter).await { SAVE_EVERY } else { SAVE_AGAIN_AFTER }).await;
        }
    };
    tokio::join!(reading, saving, adapter.ignored.keep_saving());
}

pub async fn save_before_stopping(adapter: &Adapter) {
    let saving = async {
        adapter.ignored.save().await;
        save(adapter).await
    };
    let _ = timeout(LAST_SAVE_WITHIN, saving).await;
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

async fn read_gap(adapter: &Arc<Adapter>, next_turn: &NextTurn, gap: Gap) {
    let context = &adapter.core.context;
    let (guild, channels) = match gap.place {
        GapPlace::Channel { guild, id } => (Some(guild), vec![id]),
        GapPlace::DirectChats => match recent_direct_chats(&context.store).await {
            Ok(chats) => (None, chats),
            Err(error) => return tracing::error!(%error, "cannot list the recent direct chats"),
        },
    };
    let mut reads = Vec::new();
    for channel in channels {
        reads.push(keep_trying(adapter, next_turn, guild, channel, gap.since));
    }
    join_all(reads).await;
}

/// Ends when the channel has been read, is refused for good, or has only messages that are too old.
async fn keep_trying(
    adapter: &Arc<Adapter>,
    next_turn: &NextTurn,
    guild: Option<Id>,
    channel: Id,
    since: Timestamp,
) {
    let clock = &adapter.core.context.clock;
    let too_late = clock.now() + OLDEST_ANSWERED;
    for failures in 1.. {
        take_turn(next_turn).await;
        let since = since.max(clock.now() - OLDEST_ANSWERED);
        // Thousands of channels may be waiting, so the large future is made only in its turn.
        let Err(error) = Box::pin(read_channel(adapter, guild, channel, since)).await else {
            return;
        };
        let asked_wait = match error.downcast_ref::<Error>().filter(|_| clock.now() < too_late) {
            Some(Error::Limited(wait)) => (*wait).min(OLDEST_ANSWERED),
            Some(error) if error.can_pass() => Duration::ZERO,
            _ => return tracing::warn!(guild, "cannot read back a Discord channel: {error:#}"),
        };
        if failures == 1 {
            tracing::warn!(guild, "cannot read back a Discord channel yet: {error:#}");
        }
        sleep(back_off(FIRST_RETRY, failures).max(asked_wait)).await;
    }
}

async fn take_turn(next_turn: &NextTurn) {
    let mut next_turn = next_turn.lock().await;
    sleep_until(*next_turn).await;
    *next_turn = Instant::now() + PAUSE_BETWEEN_CHANNELS;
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
        if adapter.ignored.is_settled(message.source.id).await? {
            continue;
        }
        // History does not say which roles an author has.
        if let Some(guild) = guild {
            let path = format!("/guilds/{guild}/members/{}", message.source.person);
            let member = match rest.send(Request::get(path).background(true)).await {
                Err(error) if error.is_no_member() => continue,
                found => found?,
            };
            message.source.roles = wire::items(&member["roles"]).filter_map(wire::number).collect();
        }
        let id = store.vault().message_id(Platform::Discord, &message.source.id.to_string());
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
        let page = rest.send(Request::get(path).background(true)).await?;
        for listed in wire::items(&page) {
            let Some(mut message) = mend::listed_message(listed) else {
                adapter.note_unreadable("a message in a channel's history");
                continue;
            };
            message.guild_id = guild.filter(|id| *id != 0).map(GuildId::new);
            let read = Addressed::read(&message, me, &adapter.discord.directory);
            addressed.extend(read.filter(|_| is_in_gap(message.id.get())));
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
