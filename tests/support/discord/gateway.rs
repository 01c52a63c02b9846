//! The gateway websocket: sessions, shards, and the replay of missed events.

use std::collections::VecDeque;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedSender};

use super::world::{SNOWFLAKE_SHIFT, World};
use super::{BOT, Id, Resumes, TOKEN, wire};
use crate::support::stand_in::{Lenient, Shared};

const GUILDS_PER_SHARD: usize = 2500;
/// The one close code after which this gateway keeps a session.
pub const RESUMABLE: u16 = 4000;

mod op {
    pub const DISPATCH: u64 = 0;
    pub const HEARTBEAT: u64 = 1;
    pub const IDENTIFY: u64 = 2;
    pub const RESUME: u64 = 6;
    pub const INVALID_SESSION: u64 = 9;
    pub const HELLO: u64 = 10;
    pub const HEARTBEAT_ACK: u64 = 11;
}

mod intent {
    pub const GUILDS: u64 = 1;
    pub const GUILD_MESSAGES: u64 = 1 << 9;
    pub const DIRECT_MESSAGES: u64 = 1 << 12;
    /// Members, presences and message content, none of which this application is granted.
    pub const PRIVILEGED: u64 = 1 << 1 | 1 << 8 | 1 << 15;
}

type Socket = UnboundedSender<Frame>;

pub struct Session {
    shard: u64,
    shards: u64,
    intents: u64,
    socket: Socket,
    sequence: u64,
    /// The latest events, back to the last one that a heartbeat confirmed.
    replay: VecDeque<(u64, Frame)>,
    /// Whether the test has yet to be told of this connection.
    new: bool,
}

impl Session {
    pub fn is_connected(&self) -> bool {
        !self.socket.is_closed()
    }

    fn carries(&self, guild: Option<Id>) -> bool {
        (guild.unwrap_or(0) >> SNOWFLAKE_SHIFT) % self.shards == self.shard
    }

    fn wants(&self, guild: Option<Id>, event: &str) -> bool {
        let needed = match (event, guild) {
            ("INTERACTION_CREATE", _) => 0,
            (_, None) => intent::DIRECT_MESSAGES,
            _ if event.starts_with("MESSAGE") => intent::GUILD_MESSAGES,
            _ => intent::GUILDS,
        };
        self.carries(guild) && self.intents & needed == needed
    }

    fn send(&mut self, event: &str, data: &Value) {
        self.sequence += 1;
        let (op, sequence) = (op::DISPATCH, self.sequence);
        let frame =
            Frame::text(format!(r#"{{"op":{op},"s":{sequence},"t":"{event}","d":{data}}}"#));
        self.replay.push_back((sequence, frame.clone()));
        let _ = self.socket.send(frame);
    }

    fn confirm(&mut self, sequence: &Value) {
        let confirmed = sequence.as_u64().unwrap_or(0);
        self.replay.retain(|(sequence, _)| *sequence > confirmed);
    }
}

pub async fn connect(State(world): State<Shared<World>>, upgrade: WebSocketUpgrade) -> Response {
    if !world.read(|world| world.settings.gateway_open) {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    upgrade.on_upgrade(|stream| converse(world, stream))
}

async fn converse(world: Shared<World>, mut stream: WebSocket) {
    let (socket, mut outgoing) = mpsc::unbounded_channel();
    send(&socket, op::HELLO, json!({ "heartbeat_interval": 41_250 }));
    loop {
        tokio::select! {
            Some(frame) = outgoing.recv() => {
                let closing = matches!(frame, Frame::Close(_));
                if stream.send(frame).await.is_err() || closing {
                    break;
                }
            }
            incoming = stream.recv() => match incoming {
                Some(Ok(frame)) => world.change(|world| world.receive(&socket, frame)),
                _ => return,
            },
        }
    }
    outgoing.close();
    // Dropping a socket with unread data resets it, which could lose the close code.
    while let Some(Ok(_)) = stream.recv().await {}
}

fn send(socket: &Socket, op: u64, data: Value) {
    let _ = socket.send(Frame::text(json!({ "op": op, "d": data }).to_string()));
}

fn close(socket: &Socket, code: u16, reason: &str) {
    let _ = socket.send(Frame::Close(Some(CloseFrame { code, reason: reason.into() })));
}

fn has_token(data: &Value) -> bool {
    data["token"].text().trim_start_matches("Bot ") == TOKEN
}

impl World {
    pub fn gateway_json(&self) -> Value {
        // The margin allows for guilds not falling evenly.
        let needed = self.joined_guilds(0).count().div_ceil(GUILDS_PER_SHARD * 9 / 10);
        json!({
            "url": self.gateway_url,
            "shards": self.settings.shards.max(needed as u64),
            "session_start_limit": {
                "total": 1000, "max_concurrency": 1,
                "remaining": self.settings.identifies_remaining,
                "reset_after": self.settings.identifies_reset_after.as_millis(),
            },
        })
    }

    /// Sends an event to the sessions that want it. With none, it is lost.
    pub fn dispatch(&mut self, guild: Option<Id>, event: &str, data: impl FnOnce(&Self) -> Value) {
        let reaches_bot = event == "INTERACTION_CREATE" || self.has_bot(guild);
        if !reaches_bot || !self.sessions.values().any(|session| session.wants(guild, event)) {
            return;
        }
        let mut data = data(self);
        self.settings.shape.apply(&mut data);
        for session in self.sessions.values_mut().filter(|session| session.wants(guild, event)) {
            session.send(event, &data);
        }
    }

    /// The shard count of a connection that was not reported before.
    pub fn take_new_connection(&mut self) -> Option<u64> {
        let session =
            self.sessions.values_mut().find(|session| session.new && session.is_connected())?;
        session.new = false;
        Some(session.shards)
    }

    pub fn close_connections(&mut self, code: u16) {
        for session in self.sessions.values_mut() {
            close(&session.socket, code, "Dropped by the test");
            session.new = false;
        }
        if code != RESUMABLE {
            self.sessions.clear();
        }
    }

    fn receive(&mut self, socket: &Socket, frame: Frame) {
        let payload: Value = match frame {
            Frame::Text(text) => serde_json::from_str(&text).unwrap_or_default(),
            Frame::Close(Some(CloseFrame { code: 1000 | 1001, .. })) => {
                return self.sessions.retain(|_, session| !session.socket.same_channel(socket));
            }
            _ => return,
        };
        let data = &payload["d"];
        match payload["op"].as_u64() {
            Some(op::HEARTBEAT) => {
                let own =
                    self.sessions.values_mut().find(|session| session.socket.same_channel(socket));
                if let Some(session) = own {
                    session.confirm(data);
                }
                send(socket, op::HEARTBEAT_ACK, Value::Null);
            }
            Some(op::IDENTIFY) => self.identify(socket, data),
            Some(op::RESUME) => match self.settings.resumes {
                Resumes::Confirmed => self.resume(socket, data),
                Resumes::Unanswered => {}
                Resumes::RateLimited => close(socket, 4008, "Rate limited"),
            },
            _ => {}
        }
    }

    fn identify(&mut self, socket: &Socket, data: &Value) {
        let mut session = Session {
            shard: data["shard"][0].as_u64().unwrap_or(0),
            shards: data["shard"][1].as_u64().unwrap_or(1),
            intents: wire::id(&data["intents"]).unwrap_or(0),
            socket: socket.clone(),
            sequence: 0,
            replay: VecDeque::new(),
            new: true,
        };
        self.identifies.push(session.intents);
        // Running out of identifies makes Discord reset the token.
        if !has_token(data) || self.settings.identifies_remaining == 0 {
            return close(socket, 4004, "Authentication failed");
        }
        self.settings.identifies_remaining -= 1;
        if session.intents & intent::PRIVILEGED != 0 {
            return close(socket, 4014, "Disallowed intents");
        }
        if session.shard >= session.shards {
            return close(socket, 4010, "Invalid shard");
        }
        let guilds: Vec<_> =
            self.joined_guilds(0).filter(|id| session.carries(Some(*id))).collect();
        if guilds.len() > GUILDS_PER_SHARD {
            return close(socket, 4011, "Sharding required");
        }

        let id = self.identifies.len() as Id;
        let pending = guilds.iter().map(|id| json!({ "id": id.to_string(), "unavailable": true }));
        let ready = json!({
            "v": 10, "user": wire::user(BOT), "guilds": pending.collect::<Value>(),
            "session_id": id.to_string(), "resume_gateway_url": self.gateway_url,
            "shard": [session.shard, session.shards], "application": self.application_json(),
        });
        session.send("READY", &ready);
        for guild in guilds {
            if session.wants(Some(guild), "GUILD_CREATE") {
                let mut described = self.guild_create_json(guild);
                self.settings.shape.apply(&mut described);
                session.send("GUILD_CREATE", &described);
            }
        }
        self.sessions.retain(|_, old| old.is_connected() || old.shard != session.shard);
        self.sessions.insert(id, session);
    }

    fn resume(&mut self, socket: &Socket, data: &Value) {
        let session = wire::id(&data["session_id"]).and_then(|id| self.sessions.get_mut(&id));
        let Some(session) = session.filter(|_| has_token(data)) else {
            return send(socket, op::INVALID_SESSION, json!(false));
        };
        session.socket = socket.clone();
        session.new = true;
        session.confirm(&data["seq"]);
        for (_, frame) in &session.replay {
            let _ = socket.send(frame.clone());
        }
        session.send("RESUMED", &json!({}));
    }
}
