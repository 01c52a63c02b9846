//! How far the bot has heard, and the channels in which it may have missed something.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use jiff::Timestamp;
use serde_json::Value;
use serenity::all::{Permissions, ShardInfo};
use tokio::sync::watch;

use super::permissions::held_in;
use super::wire::{self, Id};
use crate::chat::{PersonId, Platform};
use crate::clock::{DAY, HOUR, MINUTE};
use crate::context::Context;
use crate::store::{self, Store};

/// It must stay well below the two days for which the bot knows a message that it has handled.
pub const OLDEST_ANSWERED: Duration = HOUR.saturating_mul(6);
/// The time before which every message has been handled.
const MARKER_RECORD: &str = "discord-heard-until";
const DIRECT_CHAT_RECORDS: &str = "discord-direct-chat ";
/// Discord does not list a bot's direct chats, so it remembers the recent ones.
const DIRECT_CHAT_LIFE: Duration = DAY.saturating_mul(7);
const MOST_DIRECT_CHATS: usize = 200;
const MOST_CHANNELS: usize = 2000;
/// For events that are on their way, and for a clock that differs from Discord's.
const MARGIN: Duration = MINUTE;

#[derive(Clone, Copy)]
pub struct Gap {
    pub place: GapPlace,
    pub since: Timestamp,
}

#[derive(Clone, Copy)]
pub enum GapPlace {
    Channel { guild: Id, id: Id },
    DirectChats,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    /// `None` before the first session ever, which has missed nothing.
    heard_until: Option<Timestamp>,
    /// What `heard_until` was when the session began.
    gap_began: Option<Timestamp>,
    session_began: Option<Timestamp>,
}

pub struct Missed {
    shards: Mutex<Vec<Progress>>,
    /// Those that nobody has begun to read.
    gaps: watch::Sender<VecDeque<Gap>>,
    /// It counts those that are being read too.
    open_gaps: AtomicUsize,
}

impl Missed {
    pub async fn load(context: &Context) -> store::Result<Self> {
        let store = &context.store;
        let read = || async { store.read().await?.record(MARKER_RECORD).await };
        let stored: Option<Timestamp> = store.attempt(read).await?;
        // A clock that was ahead must not hide every gap until its time has come.
        let heard_until = stored.map(|stored| stored.min(context.clock.now()));
        let shards = Mutex::new(vec![Progress { heard_until, ..Progress::default() }]);
        Ok(Self { shards, gaps: watch::Sender::default(), open_gaps: AtomicUsize::new(0) })
    }

    pub fn expect_shards(&self, total: u32) {
        let mut shards = self.shards();
        let heard_until = shards.iter().filter_map(|shard| shard.heard_until).min();
        *shards = vec![Progress { heard_until, ..Progress::default() }; total as usize];
    }

    pub fn begin_session(&self, shard: ShardInfo, now: Timestamp) {
        let mut shards = self.shards();
        let Some(progress) = shards.get_mut(shard.id.0 as usize) else { return };
        progress.gap_began = progress.heard_until;
        progress.heard_until.get_or_insert(now);
        progress.session_began = Some(now);
        // Direct messages come to the first shard.
        if let (0, Some(since)) = (shard.id.0, progress.gap_began) {
            self.add(Gap { place: GapPlace::DirectChats, since });
        }
    }

    pub fn note_sign_of_life(&self, shard: ShardInfo, now: Timestamp) {
        let until = now - MARGIN;
        // A young session may not have told of all its servers yet, so its gap stays open.
        if let Some(progress) = self.shards().get_mut(shard.id.0 as usize)
            && progress.session_began.is_some_and(|began| began < until)
        {
            progress.heard_until = Some(until);
        }
    }

    /// Notes each channel of a server whose last message is in the gap. An idle one costs nothing.
    pub fn look_through(&self, shard: ShardInfo, guild: Id, described: &Value, me: Id) {
        let gap_began = self.shards().get(shard.id.0 as usize).and_then(|shard| shard.gap_began);
        let joined_at = described["joined_at"].as_str().and_then(|time| time.parse().ok());
        let (Some(gap_began), Some(joined_at)) = (gap_began, joined_at) else { return };
        let since = gap_began.max(joined_at);
        let channels = wire::items(&described["channels"]);
        for channel in channels.chain(wire::items(&described["threads"])) {
            let has_news = wire::number(&channel["last_message_id"]) > Some(wire::id_at(since))
                && wire::FORUMS.iter().all(|kind| channel["type"] != *kind);
            if let Some(id) = wire::id_of(channel)
                && has_news
                && may_read(described, channel, me)
            {
                self.add(Gap { place: GapPlace::Channel { guild, id }, since });
            }
        }
    }

    /// Whether the shard's session had begun when this message was written.
    pub fn is_from_this_session(&self, shard: ShardInfo, message: Id) -> bool {
        let began = self.shards().get(shard.id.0 as usize).and_then(|shard| shard.session_began);
        began.is_some_and(|began| message >= wire::id_at(began))
    }

    /// It stays open until [`Self::close_gap`].
    pub async fn next_gap(&self) -> Option<Gap> {
        self.gaps.subscribe().wait_for(|gaps| !gaps.is_empty()).await.ok()?;
        let mut next = None;
        self.gaps.send_modify(|gaps| next = gaps.pop_front());
        next
    }

    pub fn close_gap(&self) {
        self.open_gaps.fetch_sub(1, Ordering::SeqCst);
    }

    /// `None` while a gap is open.
    pub fn heard_until(&self) -> Option<Timestamp> {
        let until = self.shards().iter().filter_map(|shard| shard.heard_until).min();
        until.filter(|_| self.open_gaps.load(Ordering::SeqCst) == 0)
    }

    fn add(&self, gap: Gap) {
        self.gaps.send_modify(|gaps| {
            let open = self.open_gaps.load(Ordering::SeqCst);
            if open + 1 == MOST_CHANNELS {
                tracing::warn!("too many Discord channels have news to read them all back");
            }
            if open < MOST_CHANNELS {
                self.open_gaps.fetch_add(1, Ordering::SeqCst);
                gaps.push_back(gap);
            }
        });
    }

    fn shards(&self) -> MutexGuard<'_, Vec<Progress>> {
        self.shards.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Discord lists hidden channels too, and bans an address that is refused too often.
fn may_read(guild: &Value, channel: &Value, me: Id) -> bool {
    let member =
        wire::items(&guild["members"]).find(|member| wire::id_of(&member["user"]) == Some(me));
    let Some(member) = member else { return true };
    // A thread has its parent's permissions.
    let is_thread = channel["thread_metadata"].is_object();
    let parent = wire::number(&channel["parent_id"]).filter(|_| is_thread);
    let parent = wire::items(&guild["channels"]).find(|other| wire::id_of(other) == parent);
    held_in(guild, parent.unwrap_or(channel), member)
        .contains(Permissions::VIEW_CHANNEL | Permissions::READ_MESSAGE_HISTORY)
}

pub async fn save_marker(store: &Store, heard_until: Timestamp) -> store::Result<()> {
    let mut tx = store.write().await?;
    tx.put_record(MARKER_RECORD, &heard_until).await?;
    tx.commit().await
}

/// Makes the next start answer nothing that was said before it.
pub async fn skip_history(store: &Store) -> store::Result<()> {
    let mut tx = store.write().await?;
    tx.delete_record(MARKER_RECORD).await?;
    tx.commit().await
}

/// A failure costs only the reading back of this chat.
pub async fn remember_direct_chat(context: &Context, person: Id, channel: Id) {
    let store = &context.store;
    let person = store.vault().pseudonym(Platform::Discord, &PersonId::new(person));
    let name = format!("{DIRECT_CHAT_RECORDS}{}", store.vault().digest(&[&channel.to_string()]));
    let expires_at = context.clock.now() + DIRECT_CHAT_LIFE;
    let remember = async {
        let mut tx = store.write().await?;
        tx.put_expiring_record(&name, &channel, Some(&person), Some(expires_at)).await?;
        tx.commit().await
    };
    if let Err(error) = remember.await {
        tracing::warn!(%error, "a direct chat cannot be remembered");
    }
}

pub async fn recent_direct_chats(store: &Store) -> store::Result<Vec<Id>> {
    let read = || async {
        store.read().await?.newest_records(DIRECT_CHAT_RECORDS, MOST_DIRECT_CHATS).await
    };
    store.retry(read).await
}
