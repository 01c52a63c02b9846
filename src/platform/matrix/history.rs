//! Reading back through a room, and telling what is news from what is history.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use matrix_sdk::room::{Messages, MessagesOptions};
use matrix_sdk::ruma::api::client::filter::{FilterDefinition, RoomEventFilter, RoomFilter};
use matrix_sdk::ruma::api::client::sync::sync_events;
use matrix_sdk::ruma::{EventId, OwnedRoomId, uint};
use matrix_sdk::{Result, Room};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::connection::{Matrix, synced_state};
use super::event::{Event, KEY_FIELD};
use super::refusal::unless_refused;
use crate::clock::{HOUR, MINUTE};

/// An older command has been given up on by whoever sent it.
const OLDEST_ANSWERED: Duration = HOUR.saturating_mul(6);
/// About 5,000 usual messages.
const MOST_GAP_BYTES: usize = 6 << 20;
const MOST_GAP_PAGES: usize = 60;
/// After a restart, every room may have something to read.
const READS_AT_ONCE: usize = 8;
/// A slow read gives up its place after this long, and goes on beside the others.
const LONGEST_TURN: Duration = Duration::from_secs(1);
const OWN_PAGES_SEARCHED: usize = 5;
const MOST_PROFILE_CHANGES: usize = 20;

pub struct History {
    matrix: Arc<Matrix>,
    reads: Semaphore,
}

impl History {
    pub fn new(matrix: Arc<Matrix>) -> Self {
        Self { matrix, reads: Semaphore::new(READS_AT_ONCE) }
    }

    /// Of `latest`, and of the gap that runs back from `gap` to `handled`, the events that are
    /// recent and were sent since the bot was invited. Oldest first.
    pub async fn news(
        &self,
        room: &Room,
        latest: &[Event],
        mut gap: Option<String>,
        handled: &str,
    ) -> Result<Vec<Event>> {
        let Some(mut joined) = self.own_join(room).await else {
            return Ok(Vec::new());
        };
        let reaches_back = gap.is_some()
            || latest
                .first()
                .is_some_and(|first| first.origin_server_ts <= joined.origin_server_ts);
        if reaches_back && joined.origin_server_ts >= self.horizon() {
            joined = before_profile_changes(room, joined).await?;
        }
        let mut events: Vec<_> = latest.iter().rev().cloned().collect();
        let mut begins = self.horizon().max(joined.origin_server_ts);
        let mut stop_at = Some(handled);
        for _ in 0..MOST_GAP_PAGES {
            // A client sends a direct chat's first message right after the invitation, which the
            // bot had handled before it could see into the room.
            if stop_at.is_some() && events.iter().any(|event| event.event_id == joined.event_id) {
                stop_at = None;
                begins = self.horizon().max(invited_at(room, &joined).await?);
            }
            let reached_history = events.last().is_some_and(|last| last.origin_server_ts < begins);
            let is_full = events.iter().map(Event::size).sum::<usize>() >= MOST_GAP_BYTES;
            if gap.is_none() || reached_history || is_full {
                break;
            }
            let mut options = MessagesOptions::backward();
            options.from = gap.take();
            options.to = stop_at.map(String::from);
            options.limit = uint!(100);
            // A refusal means that the bot has been put out of the room meanwhile.
            if let Some(page) = unless_refused(self.page(room, options).await)? {
                gap = page.end.filter(|end| *end != page.start);
                events.extend(page.chunk.iter().filter_map(Event::read));
            }
        }
        events.retain(|event| event.origin_server_ts >= begins);
        events.reverse();
        Ok(events)
    }

    /// What is surely news, for a room whose history cannot be read.
    pub async fn since_joining(&self, room: &Room, latest: &[Event]) -> Vec<Event> {
        let joined_at = self.own_join(room).await.map_or(i64::MAX, |join| join.origin_server_ts);
        let begins = self.horizon().max(joined_at);
        latest.iter().filter(|event| event.origin_server_ts >= begins).cloned().collect()
    }

    async fn page(&self, room: &Room, options: MessagesOptions) -> Result<Messages> {
        let turn = self.reads.acquire().await;
        let mut reading = Box::pin(room.messages(options));
        if let Ok(page) = timeout(LONGEST_TURN, &mut reading).await {
            return page;
        }
        drop(turn);
        reading.await
    }

    async fn own_join(&self, room: &Room) -> Option<Event> {
        synced_state(room, "m.room.member", self.matrix.me.as_str()).await
    }

    fn horizon(&self) -> i64 {
        (self.matrix.core.context.clock.now() - OLDEST_ANSWERED).as_millisecond()
    }
}

/// The rooms in which anything has happened since a sync token, if the homeserver still knows it.
pub async fn active_since(matrix: &Matrix, token: &str, now: &str) -> Result<Vec<OwnedRoomId>> {
    let mut filter = FilterDefinition::ignore_all();
    filter.room = RoomFilter::default();
    filter.room.state = RoomEventFilter::ignore_all();
    filter.room.ephemeral = RoomEventFilter::ignore_all();
    filter.room.timeline.limit = Some(uint!(1));
    // Synapse repeats its answer to the same request for two minutes, whatever was said since.
    filter.room.timeline.not_types = vec![format!("ambo.until.{now}")];
    let mut request = sync_events::v3::Request::new();
    request.since = Some(token.into());
    request.filter = Some(filter.into());
    let response = unless_refused(matrix.client.send(request).await)?;
    let rooms = response.into_iter().flat_map(|response| response.rooms.join);
    Ok(rooms.filter(|(_, room)| !room.timeline.events.is_empty()).map(|(id, _)| id).collect())
}

pub async fn fetch_event(room: &Room, id: Option<&str>) -> Result<Option<Event>> {
    let Some(id) = id.and_then(|id| EventId::parse(id).ok()) else {
        return Ok(None);
    };
    Ok(unless_refused(room.event(&id, None).await)?.as_ref().and_then(Event::read))
}

/// The id of the bot's own event with this key. A transaction id is forgotten after a day, and
/// means nothing to a new device.
pub async fn find_sent(room: &Room, key: &str, since: Timestamp) -> Result<Option<String>> {
    let me = room.own_user_id();
    let earliest = (since - MINUTE).as_millisecond();
    let is_wanted = |event: &&Event| {
        let has_key = event.content[KEY_FIELD] == key || event.unsigned["transaction_id"] == key;
        has_key && event.sender == me
    };
    let mut from = None;
    for _ in 0..OWN_PAGES_SEARCHED {
        let mut options = MessagesOptions::backward();
        options.from = from;
        options.limit = uint!(20);
        options.filter.senders = Some(vec![me.to_owned()]);
        let page = room.messages(options).await?;
        let events: Vec<_> = page.chunk.iter().filter_map(Event::read).collect();
        if let Some(found) = events.iter().find(is_wanted) {
            return Ok(Some(found.event_id.to_string()));
        }
        let may_be_older = events.last().is_some_and(|last| last.origin_server_ts > earliest);
        from = page.end.filter(|_| may_be_older);
        if from.is_none() {
            break;
        }
    }
    Ok(None)
}

/// A change of name or picture is a join too, and follows the real one.
async fn before_profile_changes(room: &Room, mut joined: Event) -> Result<Event> {
    for _ in 0..MOST_PROFILE_CHANGES {
        match fetch_event(room, joined.unsigned["replaces_state"].as_str()).await? {
            Some(earlier) if earlier.content["membership"] == "join" => joined = earlier,
            _ => break,
        }
    }
    Ok(joined)
}

async fn invited_at(room: &Room, joined: &Event) -> Result<i64> {
    let earlier = fetch_event(room, joined.unsigned["replaces_state"].as_str()).await?;
    let welcomed = earlier.filter(|earlier| earlier.content["membership"] != "leave");
    Ok(welcomed.as_ref().unwrap_or(joined).origin_server_ts)
}
