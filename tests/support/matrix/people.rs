//! What people do, each with a cross-signed device of their own.

use matrix_sdk::config::SyncSettings;
use matrix_sdk::ruma::events::room::message::ImageMessageEventContent;
use matrix_sdk::ruma::{EventId, OwnedEventId, OwnedRoomId, OwnedUserId, RoomId, UserId};
use matrix_sdk::{Client, Room, RoomState};
use reqwest::Method;
use serde_json::{Value, json};

use super::reading::Reader;
use super::{Draft, Matrix, PASSWORD, Said, unique_user};
use crate::support::stand_in::Lenient;
use crate::support::time::{PATIENCE, eventually};

#[derive(Clone, Copy, Default)]
pub struct NewRoom<'a> {
    pub encrypted: bool,
    /// Makes it a DM with the bot, who is invited at once.
    pub direct: bool,
    pub public: bool,
    /// A room that it claims to replace, though that room says no such thing.
    pub predecessor: Option<&'a RoomId>,
    pub version: Option<&'a str>,
    /// The local part of an alias, which has to be unique on the server.
    pub alias: Option<&'a str>,
}

#[derive(Clone)]
pub struct Person {
    pub id: OwnedUserId,
    client: Client,
    matrix: Matrix,
}

impl Matrix {
    /// Someone whose user id begins with `@name-`.
    pub async fn person(&self, name: &str) -> Person {
        let id = unique_user(name);
        self.register(&id).await;
        let builder = Client::builder().homeserver_url(&self.url).http_client(self.http.clone());
        let client = builder.build().await.unwrap();
        client.matrix_auth().login_username(&id, PASSWORD).await.unwrap();
        client.encryption().bootstrap_cross_signing(None).await.unwrap();
        // This uploads the one-time keys, without which nobody could share a room key with them.
        client.sync_once(SyncSettings::new().timeout(Default::default())).await.unwrap();

        let syncing = client.clone();
        // `Client::sync` would pause for a second between quick rounds.
        tokio::spawn(async move {
            loop {
                syncing.sync_once(SyncSettings::new().timeout(PATIENCE)).await.unwrap();
            }
        });
        Person { id, client, matrix: self.clone() }
    }
}

impl Person {
    pub async fn create_room(&self, options: NewRoom<'_>) -> OwnedRoomId {
        let mut request = json!({ "preset": "private_chat" });
        if options.encrypted {
            let content = json!({ "algorithm": "m.megolm.v1.aes-sha2" });
            request["initial_state"] = json!([{ "type": "m.room.encryption", "content": content }]);
        }
        if options.public {
            request["preset"] = json!("public_chat");
        }
        if let Some(room) = options.predecessor {
            request["creation_content"]["predecessor"] =
                json!({ "room_id": room, "event_id": "$last" });
        }
        if options.direct {
            request["preset"] = json!("trusted_private_chat");
            request["is_direct"] = json!(true);
            request["invite"] = json!([self.matrix.bot]);
        }
        for (key, value) in [("room_version", options.version), ("room_alias_name", options.alias)]
        {
            if let Some(value) = value {
                request[key] = json!(value);
            }
        }
        self.enter(&self.post("createRoom", request).await["room_id"]).await
    }

    /// Returns the successor, to which nobody else has been invited yet.
    pub async fn upgrade(&self, room: &RoomId, version: &str) -> OwnedRoomId {
        let request = json!({ "new_version": version });
        let reply = self.post(&format!("rooms/{room}/upgrade"), request).await;
        self.enter(&reply["replacement_room"]).await
    }

    pub async fn invite(&self, room: &RoomId, user: &UserId) {
        self.room(room).invite_user_by_id(user).await.unwrap();
    }

    /// Invites the bot, and waits for it to join.
    pub async fn add_bot(&self, room: &RoomId) {
        self.invite(room, &self.matrix.bot).await;
        self.sees(room, &self.matrix.bot, "join").await;
    }

    pub async fn sees_redacted(&self, room: &RoomId, event: &EventId) {
        eventually(&format!("{event} to be redacted"), async || {
            let event = self.room(room).event(event, None).await.unwrap();
            let is_redacted = event.raw().json().get().contains("redacted_because");
            is_redacted.then_some(()).ok_or_else(String::new)
        })
        .await;
    }

    /// Waits until a user's membership is `invite`, `join`, `leave` or `ban`.
    pub async fn sees(&self, room: &RoomId, user: &UserId, membership: &str) {
        eventually(&format!("{user} to be `{membership}` in {room}"), async || {
            let member = self.room(room).get_member_no_sync(user).await.unwrap();
            match member.as_ref().map(|member| member.membership().as_str()) {
                Some(current) if current == membership => Ok(()),
                current => Err(format!("they are {current:?}")),
            }
        })
        .await;
    }

    pub async fn join(&self, room: &RoomId) {
        self.enter(&self.post(&format!("join/{room}"), json!({})).await["room_id"]).await;
    }

    /// Waits to be invited somewhere, as when the bot opens a DM, and joins.
    pub async fn accept_invite(&self) -> OwnedRoomId {
        let invited = async || self.client.invited_rooms().pop().ok_or_else(String::new);
        let room = eventually("an invitation", invited).await.room_id().to_owned();
        self.join(&room).await;
        room
    }

    pub async fn say(&self, room: &RoomId, text: &str) -> OwnedEventId {
        self.send(room, Draft::text(text)).await
    }

    pub async fn send(&self, room: &RoomId, draft: Draft) -> OwnedEventId {
        let room = self.room(room);
        if room.latest_encryption_state().await.unwrap().is_encrypted() {
            // Sync would bring news of a new device too, but perhaps only after this message.
            self.client.encryption().request_user_identity(&self.matrix.bot).await.unwrap();
        }
        room.send_raw("m.room.message", draft.0).await.unwrap().response.event_id
    }

    /// Sends any content, and never encrypts it.
    pub async fn send_event(&self, room: &RoomId, kind: &str, content: Value) {
        self.put(&format!("rooms/{room}/send/{kind}/{}", fastrand::u64(..)), content).await;
    }

    pub async fn set_state(&self, room: &RoomId, kind: &str, content: Value) {
        self.put(&format!("rooms/{room}/state/{kind}"), content).await;
    }

    /// When an event was sent, by the server's clock.
    pub async fn time_of(&self, room: &RoomId, event: &EventId) -> jiff::Timestamp {
        let path = format!("rooms/{room}/event/{event}");
        let event = self.matrix.call(Method::GET, &path, self.client.access_token(), None).await;
        jiff::Timestamp::from_millisecond(event["origin_server_ts"].as_i64().unwrap()).unwrap()
    }

    /// Makes the next message use a new room key, which has to be shared afresh.
    pub async fn rotate_key(&self, room: &RoomId) {
        self.room(room).discard_room_key().await.unwrap();
    }

    pub async fn redact(&self, room: &RoomId, event: &EventId) {
        self.room(room).redact(event, None, None).await.unwrap();
    }

    pub async fn kick(&self, room: &RoomId, user: &UserId) {
        self.room(room).kick_user(user, None).await.unwrap();
        self.sees(room, user, "leave").await;
    }

    pub async fn leave(&self, room: &RoomId) {
        self.room(room).leave().await.unwrap();
    }

    pub async fn ban(&self, room: &RoomId, user: &UserId) {
        self.room(room).ban_user(user, None).await.unwrap();
        self.sees(room, user, "ban").await;
    }

    pub async fn set_power(&self, room: &RoomId, user: &UserId, level: i32) {
        // The server's copy, since ours may not have caught up with an earlier change.
        let path = format!("rooms/{room}/state/m.room.power_levels");
        let token = self.client.access_token();
        let mut levels = self.matrix.call(Method::GET, &path, token.clone(), None).await;
        levels["users"][user.as_str()] = json!(level);
        self.matrix.call(Method::PUT, &path, token, Some(levels)).await;
    }

    /// Waits until this person has the key to a message.
    pub async fn decrypts(&self, room: &RoomId, said: &Said) {
        eventually(&format!("{} to get a room key", self.id), async || {
            let event = self.room(room).event(&said.id, None).await.unwrap();
            event.encryption_info().map(drop).ok_or_else(|| format!("{:?}", event.kind))
        })
        .await;
    }

    pub async fn make_recovery_key(&self) -> String {
        self.client.encryption().recovery().enable().await.unwrap()
    }

    /// The bytes of a picture, decrypted if need be.
    pub async fn download(&self, picture: &Said) -> Vec<u8> {
        let content: ImageMessageEventContent =
            serde_json::from_value(picture.content.clone()).unwrap();
        self.client.media().get_file(&content, false).await.unwrap().unwrap()
    }

    /// The ids of a user's devices that the user has cross-signed.
    pub async fn cross_signed_devices(&self, user: &UserId) -> Vec<String> {
        let encryption = self.client.encryption();
        encryption.request_user_identity(user).await.unwrap();
        let devices = encryption.get_user_devices(user).await.unwrap();
        let signed = devices.devices().filter(|device| device.is_cross_signed_by_owner());
        signed.map(|device| device.device_id().to_string()).collect()
    }

    fn room(&self, id: &RoomId) -> Room {
        self.client.get_room(id).unwrap_or_else(|| panic!("{} is not in {id}", self.id))
    }

    async fn put(&self, path: &str, body: Value) {
        self.matrix.call(Method::PUT, path, self.client.access_token(), Some(body)).await;
    }

    async fn post(&self, path: &str, body: Value) -> Value {
        self.matrix.call(Method::POST, path, self.client.access_token(), Some(body)).await
    }

    /// Waits for sync to bring a room that was just joined, and reads it if nobody else does.
    async fn enter(&self, id: &Value) -> OwnedRoomId {
        let id = OwnedRoomId::try_from(id.text()).unwrap();
        let room = eventually("the room to appear", async || {
            let joined = self.client.get_room(&id).filter(|room| room.state() == RoomState::Joined);
            joined.ok_or_else(String::new)
        })
        .await;
        self.matrix.readers.lock().await.entry(id.clone()).or_insert_with(|| Reader::new(room));
        id
    }
}
