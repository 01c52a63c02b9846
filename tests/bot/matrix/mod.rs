//! The bot on a real Synapse. Run these through `tests/servers/with`.

mod addressing;
mod catching_up;
mod daily;
mod keeping;
mod library;
mod private;
mod rooms;
mod signing_in;
mod talking;
mod trouble;

use jiff::{Timestamp, Unit};
use matrix_sdk::ruma::{OwnedRoomId, RoomId};
use serde_json::{Value, json};

use crate::support::matrix::{Matrix, NewRoom, PASSWORD, Person, Proxy, Said};
use crate::support::rig::Rig;
use crate::support::time::eventually;

const PLAIN: NewRoom = NewRoom {
    encrypted: false,
    direct: false,
    public: false,
    predecessor: None,
    version: None,
    alias: None,
};
const ENCRYPTED: NewRoom = NewRoom { encrypted: true, ..PLAIN };
const DIRECT: NewRoom = NewRoom { direct: true, ..ENCRYPTED };

/// A bot that is on Matrix alone, and the one person who may invite it.
struct Parish {
    rig: Rig,
    matrix: Matrix,
    proxy: Proxy,
    owner: Person,
}

impl Parish {
    async fn new() -> Self {
        Self::with(Rig::on_real_time().await).await
    }

    async fn with(mut rig: Rig) -> Self {
        let matrix = Matrix::start().await;
        let (proxy, owner) = (matrix.proxy().await, matrix.person("owner").await);
        let section = json!({
            "homeserver": proxy.url, "user": matrix.bot, "password": PASSWORD,
            "allow": ["@owner-*:localhost"],
        });
        rig.set("matrix", section);
        rig.set("discord.token", Value::Null);
        Self { rig, matrix, proxy, owner }
    }

    async fn started() -> Self {
        let mut parish = Self::new().await;
        parish.rig.start().await;
        parish
    }

    /// A new room of the owner's, with the bot in it.
    async fn room(&self, options: NewRoom<'_>) -> OwnedRoomId {
        let room = self.owner.create_room(options).await;
        self.owner.add_bot(&room).await;
        room
    }

    /// A new person, at power level 0 in this room.
    async fn member(&self, room: &RoomId) -> Person {
        let member = self.matrix.person("member").await;
        self.owner.invite(room, &member.id).await;
        member.join(room).await;
        self.owner.sees(room, &member.id, "join").await;
        member
    }

    /// A direct chat that this person has begun, with the bot in it.
    async fn direct_chat(&self, person: &Person) -> OwnedRoomId {
        let direct = person.create_room(DIRECT).await;
        person.sees(&direct, &self.matrix.bot, "join").await;
        direct
    }

    /// The bot's next message, which has to hold these words.
    async fn hears(&self, room: &RoomId, words: &str) -> Said {
        let said = self.matrix.next(room).await;
        assert!(said.body.contains(words), "expected {words:?} in:\n{}", said.body);
        said
    }

    async fn exchange(&self, person: &Person, room: &RoomId, text: &str, words: &str) -> Said {
        person.say(room, text).await;
        self.hears(room, words).await
    }

    /// [`Self::exchange`], by the owner.
    async fn command(&self, room: &RoomId, text: &str, words: &str) -> Said {
        self.exchange(&self.owner, room, text, words).await
    }

    /// Shows that the bot has dealt with all that was sent here before, and has nothing to say.
    async fn quiet(&self, room: &RoomId) {
        self.command(room, "!status", "Questions waiting: 0. Being answered: 0.").await;
    }

    async fn until_unready(&self) {
        let unready =
            async || (!self.rig.service().is_ready()).then_some(()).ok_or_else(String::new);
        eventually("the bot to say that it is not ready", unready).await;
    }

    /// A time of day that is far enough off for a test to prepare for, as a moderator would type it.
    fn later(&self) -> (Timestamp, String) {
        let at = (self.rig.now)().round(Unit::Hour).unwrap() + ambo::clock::HOUR;
        (at, at.strftime("%H:%M").to_string())
    }

    /// What was sent upstream as questions, without any recap.
    fn questions(&self) -> Vec<String> {
        let calls = self.rig.magisterium.calls().into_iter();
        let questions = calls.filter(|call| call.skill == "catholic_qa");
        questions.filter_map(|call| call.text.lines().next().map(String::from)).collect()
    }

    async fn finish(self) {
        self.rig.finish().await;
        self.matrix.assert_all_read().await;
    }
}
