//! People on a real Synapse, which `tests/servers/with` starts.
//!
//! Tests share the server, so each [`Matrix`] has a bot account and people of its own.

mod draft;
mod people;
mod proxy;
mod reading;

use std::collections::BTreeMap;
use std::sync::Arc;

use matrix_sdk::ruma::{OwnedRoomId, OwnedUserId, RoomId};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::sync::Mutex;

pub use self::draft::Draft;
pub use self::people::{NewRoom, Person};
pub use self::proxy::{Line, Proxy};
use self::reading::Reader;
pub use self::reading::Said;
use super::stand_in::Lenient;
use super::time::eventually;

/// The password of every account.
pub const PASSWORD: &str = "matrix-password";

#[derive(Clone)]
pub struct Matrix {
    pub url: String,
    /// Registered, but with no device yet.
    pub bot: OwnedUserId,
    http: reqwest::Client,
    readers: Arc<Mutex<BTreeMap<OwnedRoomId, Reader>>>,
}

impl Matrix {
    pub async fn start() -> Self {
        let url = std::env::var("AMBO_TEST_SYNAPSE")
            .expect("AMBO_TEST_SYNAPSE is not set: run this test through tests/servers/with");
        let matrix = Self {
            url,
            bot: unique_user("ambo"),
            http: reqwest::Client::builder().no_proxy().build().unwrap(),
            readers: Arc::default(),
        };
        matrix.register(&matrix.bot).await;
        matrix
    }

    /// A new access token and device id for the bot, as an operator would get them.
    pub async fn bot_session(&self) -> (String, String) {
        let login = json!({
            "type": "m.login.password", "password": PASSWORD,
            "identifier": { "type": "m.id.user", "user": self.bot },
        });
        let session = self.call(Method::POST, "login", None, Some(login)).await;
        (session["access_token"].text().into(), session["device_id"].text().into())
    }

    /// Ends all of the bot's sessions, as its owner might from another client.
    pub async fn sign_bot_out(&self) {
        let (token, _) = self.bot_session().await;
        self.call(Method::POST, "logout/all", Some(token), Some(json!({}))).await;
    }

    /// The ids of all the bot's devices, with or without keys.
    pub async fn bot_devices(&self) -> Vec<String> {
        let (token, own) = self.bot_session().await;
        let list = self.call(Method::GET, "devices", Some(token.clone()), None).await;
        self.call(Method::POST, "logout", Some(token), Some(json!({}))).await;
        let ids = list["devices"].items().iter().map(|device| device["device_id"].text());
        ids.filter(|id| *id != own).map(Into::into).collect()
    }

    /// Asks as the bot, since nobody is left in the room to see it go.
    pub async fn bot_leaves(&self, room: &RoomId) {
        let (token, _) = self.bot_session().await;
        eventually("the bot to leave", async || {
            let joined = self.call(Method::GET, "joined_rooms", Some(token.clone()), None).await;
            let is_in = joined["joined_rooms"].items().iter().any(|id| id == room.as_str());
            (!is_in).then_some(()).ok_or_else(String::new)
        })
        .await;
    }

    /// The `[matrix]` section of a bot that anyone on the server may invite.
    pub fn section(&self) -> Value {
        json!({ "homeserver": self.url, "user": self.bot, "password": PASSWORD, "allow": ["@*:localhost"] })
    }

    /// The bot's next message in a room, as read by the first person to be in it.
    pub async fn next(&self, room: &RoomId) -> Said {
        eventually(&format!("a message in {room}"), async || {
            let mut readers = self.readers.lock().await;
            let reader = readers.get_mut(room).expect("nobody is in that room");
            if reader.unread.is_empty() {
                reader.catch_up(self).await?;
            }
            reader.unread.pop_front().ok_or_else(|| "the bot has said nothing more".into())
        })
        .await
    }

    pub async fn greetings(&self, room: &RoomId) -> usize {
        self.readers.lock().await[room].greetings
    }

    /// All that the bot has said in a room since the last look, as far as its keys have come.
    pub async fn take_unread(&self, room: &RoomId) -> Vec<Said> {
        let mut readers = self.readers.lock().await;
        let reader = readers.get_mut(room).expect("nobody is in that room");
        if let Err(why) = reader.catch_up(self).await {
            println!("{room} cannot be read to its end yet: {why}");
        }
        reader.unread.drain(..).collect()
    }

    /// Fails on any message of the bot's that the server has and the test has not read.
    pub async fn assert_all_read(&self) {
        for (room, reader) in self.readers.lock().await.iter_mut() {
            eventually("the bot's room keys", async || reader.catch_up(self).await).await;
            let unread: Vec<_> = reader.unread.iter().map(|said| said.body.as_str()).collect();
            assert!(unread.is_empty(), "unread in {room}:\n{}", unread.join("\n---\n"));
        }
    }

    async fn register(&self, user: &OwnedUserId) {
        let account = json!({
            "username": user.localpart(), "password": PASSWORD, "inhibit_login": true,
            "auth": { "type": "m.login.dummy" },
        });
        self.call(Method::POST, "register", None, Some(account)).await;
    }

    /// Calls the client API directly, for what the SDK hides or makes long-winded.
    async fn call(
        &self,
        method: Method,
        path: &str,
        token: Option<String>,
        body: Option<Value>,
    ) -> Value {
        let mut request =
            self.http.request(method, format!("{}/_matrix/client/v3/{path}", self.url));
        if let Some(token) = token {
            request = request.bearer_auth(token);
        }
        if let Some(body) = body {
            request = request.json(&body);
        }
        let response = request.send().await.expect("Synapse is not answering");
        let status = response.status();
        let reply = response.json().await.unwrap();
        assert!(status.is_success(), "Synapse refused {path}: {reply}");
        reply
    }
}

fn unique_user(name: &str) -> OwnedUserId {
    format!("@{name}-{:08x}:localhost", fastrand::u32(..)).try_into().unwrap()
}
