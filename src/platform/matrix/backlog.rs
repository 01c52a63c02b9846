//! The events that sync has brought and that each room's worker has yet to handle.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use matrix_sdk::ruma::{OwnedRoomId, RoomId};
use tokio::sync::Notify;

use super::event::Event;
use super::marker::Marker;
use super::undecrypted::{AwaitingKeys, Undecrypted};

/// A room that falls further behind drops its events, and reads them from its history later.
const MOST_BYTES_WAITING: usize = 128 << 10;

/// A stretch of one room's timeline, which begins where the last one ended.
#[derive(Clone)]
pub struct Batch {
    /// The token from which to read back, if there are events before `latest`.
    pub gap: Option<String>,
    pub latest: Vec<Event>,
    /// The sync token at its end.
    pub until: String,
    /// An earlier process may have died of one of its events.
    pub is_replayed: bool,
}

/// What a room's worker does next.
pub struct Round {
    pub undecrypted: Vec<Undecrypted>,
    pub batch: Option<Batch>,
    /// The sync token up to which the room has been handled.
    pub handled: String,
}

pub struct Backlog {
    state: Mutex<State>,
    progress: Notify,
}

struct State {
    /// Everything before this sync token has been handled, or is in `rooms`.
    token: String,
    /// A room is here for exactly as long as it has a worker.
    rooms: HashMap<OwnedRoomId, RoomBacklog>,
    undecrypted: AwaitingKeys,
}

struct RoomBacklog {
    /// The sync token up to which it has been handled. `None` while it has no events to handle.
    handled: Option<String>,
    waiting: Option<Batch>,
    has_new_keys: bool,
}

impl Batch {
    /// All that came before this token, to be read from the room's history.
    pub fn unread(until: &str) -> Self {
        Self {
            gap: Some(until.into()),
            latest: Vec::new(),
            until: until.into(),
            is_replayed: false,
        }
    }

    fn followed_by(mut self, mut next: Self) -> Self {
        next.is_replayed |= self.is_replayed;
        // A gap reaches back to the last event that was handled, and so covers this batch too.
        if next.gap.is_none() {
            self.latest.append(&mut next.latest);
            next.latest = self.latest;
            next.gap = self.gap;
        }
        if next.latest.iter().map(Event::size).sum::<usize>() > MOST_BYTES_WAITING {
            return Self { is_replayed: next.is_replayed, ..Self::unread(&next.until) };
        }
        next
    }
}

impl Backlog {
    /// Also returns the rooms that need a worker. `now` stands in for a marker with no token.
    pub fn resume(marker: Marker, now: &str) -> (Self, Vec<OwnedRoomId>) {
        let token = marker.token.unwrap_or_else(|| now.into());
        let resumed = |(room, handled)| {
            let waiting = Some(Batch { is_replayed: true, ..Batch::unread(&token) });
            (room, RoomBacklog { handled: Some(handled), waiting, has_new_keys: true })
        };
        let rooms: HashMap<_, _> = marker.behind.into_iter().map(resumed).collect();
        let behind = rooms.keys().cloned().collect();
        let state = State { token, rooms, undecrypted: marker.undecrypted };
        (Self { state: Mutex::new(state), progress: Notify::new() }, behind)
    }

    pub fn token(&self) -> String {
        self.state().token.clone()
    }

    /// Takes what a sync has brought, and returns the rooms that need a worker.
    pub fn add(&self, batches: Vec<(OwnedRoomId, Batch)>, token: String) -> Vec<OwnedRoomId> {
        let State { token: last_token, rooms, undecrypted } = &mut *self.state();
        let mut idle = Vec::new();
        let mut wake = |rooms: &mut HashMap<_, _>, id: &OwnedRoomId| {
            rooms.remove(id).unwrap_or_else(|| {
                idle.push(id.clone());
                RoomBacklog { handled: None, waiting: None, has_new_keys: false }
            })
        };
        for (id, batch) in batches {
            let mut room = wake(rooms, &id);
            room.handled.get_or_insert_with(|| last_token.clone());
            room.waiting = Some(match room.waiting {
                Some(earlier) => earlier.followed_by(batch),
                None => batch,
            });
            rooms.insert(id, room);
        }
        for waiting in undecrypted.iter() {
            let room = wake(rooms, &waiting.room);
            rooms.insert(waiting.room.clone(), RoomBacklog { has_new_keys: true, ..room });
        }
        *last_token = token;
        idle
    }

    /// `None` ends the room's worker.
    pub fn next_round(&self, id: &RoomId) -> Option<Round> {
        let State { token, rooms, undecrypted } = &mut *self.state();
        let room = rooms.get_mut(id)?;
        let has_new_keys = std::mem::take(&mut room.has_new_keys);
        if room.waiting.is_none() && !has_new_keys {
            rooms.remove(id);
            return None;
        }
        Some(Round {
            undecrypted: undecrypted.iter().filter(|waiting| waiting.room == id).cloned().collect(),
            batch: room.waiting.take(),
            handled: room.handled.as_ref().unwrap_or(token).clone(),
        })
    }

    /// Notes that a batch has been handled.
    pub fn finish(&self, id: &RoomId, until: String) {
        if let Some(room) = self.state().rooms.get_mut(id) {
            room.handled = room.waiting.is_some().then_some(until);
        }
        self.progress.notify_one();
    }

    pub fn await_key(&self, undecrypted: Undecrypted) {
        let mut state = self.state();
        // The key may have come while the event waited its turn.
        if let Some(room) = state.rooms.get_mut(&undecrypted.room) {
            room.has_new_keys = true;
        }
        state.undecrypted.add(undecrypted);
    }

    pub fn stop_awaiting_key(&self, room: &RoomId, event: &str) {
        let mut state = self.state();
        if state.undecrypted.iter().any(|waiting| waiting.event.event_id == event) {
            state.undecrypted.remove(room, event);
            self.progress.notify_one();
        }
    }

    pub fn awaits_keys(&self) -> bool {
        self.state().undecrypted.iter().next().is_some()
    }

    /// Waits until something has been handled.
    pub async fn progress(&self) {
        self.progress.notified().await;
    }

    pub fn marker(&self) -> Marker {
        let state = self.state();
        let behind =
            state.rooms.iter().filter_map(|(id, room)| Some((id.clone(), room.handled.clone()?)));
        Marker {
            token: Some(state.token.clone()),
            behind: behind.collect(),
            undecrypted: state.undecrypted.clone(),
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use matrix_sdk::ruma::room_id;
    use serde_json::json;

    use super::*;

    fn sync(backlog: &Backlog, room: &RoomId, token: &str, body: &str) -> Vec<OwnedRoomId> {
        let event = json!({
            "type": "m.room.message", "event_id": "$e", "sender": "@ann:a.org",
            "origin_server_ts": 1, "content": { "body": body },
        });
        let latest = vec![Event::parse(&event.to_string()).unwrap()];
        let batch = Batch { gap: None, latest, ..Batch::unread(token) };
        backlog.add(vec![(room.to_owned(), batch)], token.into())
    }

    #[test]
    fn a_room_that_is_stuck_keeps_its_place_in_bounded_memory_while_the_others_go_on() {
        let stuck = room_id!("!stuck:a.org");
        let quick = room_id!("!quick:a.org");
        let (backlog, _) = Backlog::resume(Marker::default(), "s0");
        assert_eq!(sync(&backlog, stuck, "s1", "first"), [stuck]);
        assert_eq!(backlog.next_round(stuck).unwrap().handled, "s0");
        for token in ["s2", "s3", "s4"] {
            assert!(sync(&backlog, stuck, token, &"x".repeat(60_000)).is_empty());
        }
        sync(&backlog, quick, "s5", "hello");
        backlog.finish(quick, backlog.next_round(quick).unwrap().batch.unwrap().until);
        assert!(backlog.next_round(quick).is_none());

        let (restarted, behind) = Backlog::resume(backlog.marker(), "s9");
        assert_eq!(behind, [stuck]);
        let round = restarted.next_round(stuck).unwrap();
        assert_eq!(round.handled, "s0");
        assert_eq!(round.batch.unwrap().gap.as_deref(), Some("s5"));

        backlog.finish(stuck, "s1".into());
        let round = backlog.next_round(stuck).unwrap();
        let batch = round.batch.unwrap();
        assert_eq!(round.handled, "s1");
        assert_eq!(batch.gap.as_deref(), Some("s4"));
        assert!(batch.latest.is_empty());
    }
}
