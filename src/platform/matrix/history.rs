//! Reading back through a room, and telling what is news from what is history.

use std::time::Duration;

use matrix_sdk::room::MessagesOptions;
use matrix_sdk::ruma::api::client::filter::{FilterDefinition, RoomEventFilter, RoomFilter};
use matrix_sdk::ruma::api::client::sync::sync_events;
use matrix_sdk::ruma::{EventId, uint};
use matrix_sdk::{Result, Room};

use super::courier::Matrix;
use super::event::Event;
use super::refusal::unless_refused;
use crate::clock::HOUR;

/// An older command has been given up on by whoever sent it.
const OLDEST_ANSWERED: Duration = HOUR.saturating_mul(6);
const LONGEST_GAP: usize = 5000;

impl Matrix {
    /// The rooms in which anything has happened since a sync token, if the homeserver still knows it.
    pub(super) async fn active_since(&self, token: &str) -> Result<Vec<Room>> {
        let mut filter = FilterDefinition::ignore_all();
        filter.room = RoomFilter::default();
        filter.room.state = RoomEventFilter::ignore_all();
        filter.room.ephemeral = RoomEventFilter::ignore_all();
        filter.room.timeline.limit = Some(uint!(1));
        let mut request = sync_events::v3::Request::new();
        (request.since, request.filter) = (Some(token.into()), Some(filter.into()));
        let response = unless_refused(self.client.send(request).await)?;
        let rooms = response.into_iter().flat_map(|response| response.rooms.join);
        let active = rooms.filter(|(_, room)| !room.timeline.events.is_empty());
        Ok(active.filter_map(|(id, _)| self.client.get_room(&id)).collect())
    }

    /// Of `latest`, and of the gap that runs back from `gap` to `handled`, the events that are recent
    /// and were sent since the bot was invited. Oldest first.
    pub(super) async fn news(
        &self,
        room: &Room,
        latest: Vec<Event>,
        mut gap: Option<String>,
        handled: Option<&str>,
    ) -> Result<Vec<Event>> {
        let Some(joined) = self.state(room, "m.room.member", self.me.as_str()).await else {
            return Ok(Vec::new());
        };
        let mut events: Vec<_> = latest.into_iter().rev().collect();
        let horizon = (self.core.context.clock.now() - OLDEST_ANSWERED).as_millisecond();
        let mut begins = horizon.max(joined.origin_server_ts);
        let mut handled = handled;
        let mut just_joined = false;
        loop {
            // A client sends a direct chat's first message right after the invitation, which the
            // bot had handled before it could see into the room.
            if !just_joined && events.iter().any(|event| event.event_id == joined.event_id) {
                (just_joined, handled) = (true, None);
                begins = horizon.max(self.invited_at(room, &joined).await?);
            }
            let reached_history = events.last().is_some_and(|it| it.origin_server_ts < begins);
            if gap.is_none() || reached_history || events.len() >= LONGEST_GAP {
                break;
            }
            let mut options = MessagesOptions::backward();
            (options.from, options.to) = (gap.take(), handled.map(String::from));
            options.limit = uint!(100);
            // A refusal means that the bot has been put out of the room meanwhile.
            if let Some(page) = unless_refused(room.messages(options).await)? {
                gap = page.end.filter(|end| *end != page.start);
                events.extend(page.chunk.iter().filter_map(Event::read));
            }
        }
        events.retain(|event| event.origin_server_ts >= begins);
        events.reverse();
        Ok(events)
    }

    pub(super) async fn event(&self, room: &Room, id: Option<&str>) -> Result<Option<Event>> {
        let Some(id) = id.and_then(|id| EventId::parse(id).ok()) else {
            return Ok(None);
        };
        Ok(unless_refused(room.event(&id, None).await)?.as_ref().and_then(Event::read))
    }

    /// A change of name is a join too, and follows the real one as that follows the invitation.
    async fn invited_at(&self, room: &Room, joined: &Event) -> Result<i64> {
        let earlier = self.event(room, joined.unsigned["replaces_state"].as_str()).await?;
        let welcomed = earlier.filter(|it| it.content["membership"] != "leave");
        Ok(welcomed.as_ref().unwrap_or(joined).origin_server_ts)
    }
}
