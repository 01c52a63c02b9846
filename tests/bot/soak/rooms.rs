//! People in encrypted Matrix rooms. The bot reads back what it missed, so every request is owed.

use std::cell::RefCell;
use std::collections::BTreeMap;

use matrix_sdk::ruma::OwnedRoomId;
use regex::Regex;
use serde_json::json;

use crate::support::matrix::{Matrix, NewRoom, PASSWORD, Person, Proxy};
use crate::support::rig::Rig;

pub struct Rooms {
    pub proxy: Proxy,
    matrix: Matrix,
    person: Person,
    groups: Vec<OwnedRoomId>,
    direct: OwnedRoomId,
    /// For each question's mark, the room that its answer belongs in, and whether it has come.
    asked: RefCell<BTreeMap<String, (OwnedRoomId, bool)>>,
    /// The rooms in which the bot has said that a question failed, once for each time.
    failures: RefCell<Vec<OwnedRoomId>>,
}

impl Rooms {
    /// The bot finds its invitations when it starts.
    pub async fn new(rig: &mut Rig) -> Self {
        let matrix = Matrix::start().await;
        let proxy = matrix.proxy().await;
        let person = matrix.person("asker").await;
        let section = json!({
            "homeserver": proxy.url, "user": matrix.bot, "password": PASSWORD, "allow": [person.id],
        });
        rig.set("matrix", section);
        let encrypted = NewRoom { encrypted: true, ..NewRoom::default() };
        let groups = vec![person.create_room(encrypted).await, person.create_room(encrypted).await];
        for room in &groups {
            person.invite(room, &matrix.bot).await;
        }
        let direct = person.create_room(NewRoom { direct: true, ..encrypted }).await;
        Self {
            proxy,
            matrix,
            person,
            groups,
            direct,
            asked: RefCell::default(),
            failures: RefCell::default(),
        }
    }

    /// Waits until the bot has joined each room and has spoken in it.
    pub async fn greet_bot(&self) {
        for room in self.all() {
            self.person.sees(room, &self.matrix.bot, "join").await;
            self.person.say(room, "!help").await;
            assert!(self.matrix.next(room).await.encrypted);
        }
    }

    /// Asks in a room, privately from a room, or in the direct chat, by turns.
    pub async fn ask(&self) {
        let number = self.asked.borrow().len();
        let mark = format!("sign{number}x");
        let group = &self.groups[number % self.groups.len()];
        let (command, room, answered_in) = match number % 5 {
            0 => ("!private", group, &self.direct),
            1 => ("!ask", &self.direct, &self.direct),
            _ => ("!ask", group, group),
        };
        self.asked.borrow_mut().insert(mark.clone(), (answered_in.clone(), false));
        self.person.say(room, &format!("{command} What is {mark}?")).await;
    }

    /// Fails on a second copy of an answer or one in the wrong room. An error names what is owed.
    pub async fn settled(&self) -> Result<(), String> {
        let marks = Regex::new("You asked: What is (sign[0-9]+x)").unwrap();
        for room in self.all() {
            for said in self.matrix.take_unread(room).await {
                assert!(said.encrypted, "{}", said.body);
                for trouble in ["could not decrypt", "could not open a direct message"] {
                    assert!(!said.body.contains(trouble), "{}", said.body);
                }
                if said.body.contains("!retry") {
                    self.failures.borrow_mut().push(room.clone());
                } else if let Some(found) = marks.captures(&said.body) {
                    let mut asked = self.asked.borrow_mut();
                    let (belongs_in, is_answered) = asked.get_mut(&found[1]).unwrap();
                    assert_eq!(belongs_in, room, "{} is in the wrong room", &found[1]);
                    assert!(!*is_answered, "{} is doubled", &found[1]);
                    *is_answered = true;
                }
            }
        }
        self.all().try_for_each(|room| self.settled_in(room))
    }

    pub fn answered(&self) -> usize {
        self.asked.borrow().values().filter(|(_, is_answered)| *is_answered).count()
    }

    /// A failure does not quote its question, so they are counted.
    fn settled_in(&self, room: &OwnedRoomId) -> Result<(), String> {
        let failed = self.failures.borrow().iter().filter(|failed_in| *failed_in == room).count();
        let asked = self.asked.borrow();
        let unanswered =
            asked.iter().filter(|(_, (owed_in, is_answered))| owed_in == room && !is_answered);
        let marks: Vec<_> = unanswered.map(|(mark, _)| mark).collect();
        if marks.len() == failed {
            return Ok(());
        }
        Err(format!("{room} has {failed} failures, and no answer to {marks:?}"))
    }

    fn all(&self) -> impl Iterator<Item = &OwnedRoomId> {
        self.groups.iter().chain([&self.direct])
    }
}
