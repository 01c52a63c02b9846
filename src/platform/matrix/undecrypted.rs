//! Messages that came ahead of their keys.

use std::collections::HashMap;
use std::hash::Hash;

use jiff::Timestamp;
use matrix_sdk::ruma::{OwnedRoomId, RoomId};
use serde::{Deserialize, Serialize};

use super::event::Event;

/// They are stored with the marker, which is written often. This holds about 200 usual messages.
const MOST_BYTES: usize = 256 << 10;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct AwaitingKeys(Vec<Undecrypted>);

#[derive(Clone, Serialize, Deserialize)]
pub struct Undecrypted {
    pub room: OwnedRoomId,
    pub event: Event,
    pub since: Timestamp,
}

impl AwaitingKeys {
    /// When it is full, the sender who takes most space, in the room that takes most, gives way.
    pub fn add(&mut self, new: Undecrypted) {
        if self.0.iter().all(|old| old.event.event_id != new.event.event_id) {
            self.0.push(new);
        }
        while self.0.iter().map(|waiting| waiting.event.size()).sum::<usize>() > MOST_BYTES {
            let room = largest(self.0.iter(), |waiting| &waiting.room);
            let in_room = self.0.iter().filter(|waiting| Some(&waiting.room) == room);
            let sender = largest(in_room, |waiting| &waiting.event.sender);
            let is_theirs = |waiting: &Undecrypted| {
                Some(&waiting.room) == room && Some(&waiting.event.sender) == sender
            };
            let Some(newest) = self.0.iter().rposition(is_theirs) else { return };
            self.0.remove(newest);
        }
    }

    pub fn remove(&mut self, room: &RoomId, event: &str) {
        self.0.retain(|waiting| waiting.room != room || waiting.event.event_id != event);
    }

    pub fn iter(&self) -> impl Iterator<Item = &Undecrypted> {
        self.0.iter()
    }
}

/// The group whose events take most space.
fn largest<'a, Group: Eq + Hash>(
    all: impl Iterator<Item = &'a Undecrypted>,
    group: impl Fn(&'a Undecrypted) -> &'a Group,
) -> Option<&'a Group> {
    let mut sizes: HashMap<&Group, usize> = HashMap::new();
    for waiting in all {
        *sizes.entry(group(waiting)).or_default() += waiting.event.size();
    }
    sizes.into_iter().max_by_key(|(_, size)| *size).map(|(group, _)| group)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn message(room: &str, sender: &str, id: &str, bytes: usize) -> Undecrypted {
        let event = json!({
            "type": "m.room.encrypted", "event_id": id, "sender": sender, "origin_server_ts": 1,
            "content": { "ciphertext": "A".repeat(bytes) },
        });
        let event = Event::parse(&event.to_string()).unwrap();
        Undecrypted { room: room.try_into().unwrap(), event, since: Timestamp::UNIX_EPOCH }
    }

    #[test]
    fn neither_one_sender_nor_one_room_crowds_out_another() {
        let mut awaiting = AwaitingKeys::default();
        awaiting.add(message("!one:a.org", "@ann:a.org", "$before", 900));
        for number in 0..300 {
            awaiting.add(message("!one:a.org", "@loud:a.org", &format!("$loud{number}"), 5000));
            let puppet = format!("@puppet{number}:a.org");
            awaiting.add(message("!two:a.org", &puppet, &format!("$puppet{number}"), 10));
        }
        awaiting.add(message("!one:a.org", "@ben:a.org", "$after", 900));
        awaiting.add(message("!three:a.org", "@cat:a.org", "$elsewhere", 900));

        for id in ["$before", "$after", "$elsewhere"] {
            assert!(awaiting.iter().any(|waiting| waiting.event.event_id == id), "{id} is lost");
        }
        assert!(serde_json::to_string(&awaiting).unwrap().len() <= MOST_BYTES);
    }
}
