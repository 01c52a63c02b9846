//! What `ambo init` and `ambo doctor` ask a homeserver.
//!
//! It is plain HTTP, since an SDK client would open the device that a running bot is using.

use std::net::SocketAddr;
use std::time::Duration;

use reqwest::{Method, RequestBuilder, StatusCode};
use serde_json::{Value, json};
use url::Url;

use super::Session;
use crate::chat::{ChannelKind, Community, Platform};
use crate::clock::MINUTE;
use crate::config::parse_address;
use crate::outbox::{SendError, Target};
use crate::{msg, web};

const LONGEST_BODY: usize = 16 << 20;
const DISCOVERY_TIMEOUT: Duration = Duration::from_secs(10);
/// What `@room` takes where a room does not say.
const USUAL_NOTIFY_LEVEL: i64 = 50;

pub struct Homeserver {
    http: reqwest::Client,
    address: Url,
}

#[derive(Debug, thiserror::Error)]
pub enum CheckError {
    #[error("the homeserver refused it ({code})")]
    Refused { status: StatusCode, code: String },
    #[error("the homeserver wants a pause of {} s", .0.as_secs().max(1))]
    Limited(Duration),
    #[error("no Matrix homeserver answered: {0}")]
    Unanswered(String),
}

impl Homeserver {
    pub fn new(http: &reqwest::Client, address: &Url) -> Self {
        Self { http: http.clone(), address: address.clone() }
    }

    /// Where the server in a user id says that its clients should go, or else that server itself.
    pub async fn discover(user: &str) -> Option<Url> {
        let (_, server) = user.split_once(':')?;
        // A server on this machine has no certificate.
        let local = server.parse::<SocketAddr>().is_ok_and(|it| it.ip().is_loopback());
        let own = parse_address(&format!("{}{server}", if local { "http://" } else { "" })).ok()?;
        // Unlike the shared client this one follows redirects, which are common here.
        let http = reqwest::Client::builder().timeout(DISCOVERY_TIMEOUT).build().ok()?;
        let known = send(http.get(own.join("/.well-known/matrix/client").ok()?)).await;
        let named =
            known.ok().and_then(|it| it["m.homeserver"]["base_url"].as_str().map(parse_address));
        Some(named.and_then(Result::ok).unwrap_or(own))
    }

    pub async fn ping(&self) -> Result<(), CheckError> {
        match send(self.request(Method::GET, &["versions"])).await? {
            reply if reply["versions"].is_array() => Ok(()),
            _ => Err(CheckError::Unanswered("the reply lists no versions".into())),
        }
    }

    /// Makes a device, which the caller must sign out. Homeservers allow only a few logins in a row.
    pub async fn sign_in(&self, user: &str, password: &str) -> Result<Session, CheckError> {
        let login = json!({
            "type": "m.login.password",
            "identifier": { "type": "m.id.user", "user": user },
            "password": password,
            "initial_device_display_name": "Ambo (password check)",
        });
        let reply = send(self.request(Method::POST, &["v3", "login"]).json(&login)).await?;
        Ok(session(&reply, reply["access_token"].as_str().unwrap_or_default()))
    }

    /// Ends the session and deletes its device.
    pub async fn sign_out(&self, session: &Session) -> Result<(), CheckError> {
        let request = self.request(Method::POST, &["v3", "logout"]).json(&json!({}));
        send(request.bearer_auth(&session.access_token)).await.map(drop)
    }

    /// Whose token this is, and for which device.
    pub async fn identify(&self, token: &str) -> Result<Session, CheckError> {
        Ok(session(&self.get(token, &["v3", "account", "whoami"]).await?, token))
    }

    pub async fn inspect(
        &self,
        session: &Session,
        room: &str,
        role: Option<&str>,
    ) -> Result<Target, SendError> {
        if role.is_some_and(|role| role != "@room") {
            return Err(SendError::Rejected("no such role".into()));
        }
        let token = &session.access_token;
        let room = if room.starts_with('#') {
            let found = self.get(token, &["v3", "directory", "room", room]).await?;
            found["room_id"].as_str().ok_or(SendError::Gone)?.to_owned()
        } else {
            room.to_owned()
        };
        let state = async |kind, key| match self
            .get(token, &["v3", "rooms", &room, "state", kind, key])
            .await
        {
            Err(CheckError::Refused { status: StatusCode::NOT_FOUND, .. }) => Ok(Value::Null),
            found => found,
        };
        if state("m.room.member", &session.user).await?["membership"] != "join" {
            return Err(SendError::NoAccess);
        }
        let encrypted = !state("m.room.encryption", "").await?.is_null();
        let kind = if encrypted { "m.room.encrypted" } else { "m.room.message" };
        let levels = state("m.room.power_levels", "").await?;
        let level =
            |own: &Value, default: &str| own.as_i64().or(levels[default].as_i64()).unwrap_or(0);
        let held = level(&levels["users"][&session.user], "users_default");
        let mute = held < level(&levels["events"][kind], "events_default");
        let notifies =
            held >= levels["notifications"]["room"].as_i64().unwrap_or(USUAL_NOTIFY_LEVEL);
        Ok(Target {
            community: Community::new(Platform::Matrix, &room),
            channel: room,
            kind: ChannelKind::Plain,
            missing: Vec::from_iter(mute.then(|| msg!("permission-speak"))),
            wanted: Vec::from_iter(
                (role.is_some() && !notifies).then(|| msg!("permission-notify-room")),
            ),
        })
    }

    async fn get(&self, token: &str, path: &[&str]) -> Result<Value, CheckError> {
        send(self.request(Method::GET, path).bearer_auth(token)).await
    }

    fn request(&self, method: Method, path: &[&str]) -> RequestBuilder {
        let mut address = self.address.clone();
        if let Ok(mut segments) = address.path_segments_mut() {
            segments.pop_if_empty().extend(["_matrix", "client"]).extend(path);
        }
        self.http.request(method, address)
    }
}

impl From<CheckError> for SendError {
    fn from(error: CheckError) -> Self {
        match error {
            CheckError::Refused { status: StatusCode::NOT_FOUND, .. } => Self::Gone,
            CheckError::Refused { .. } => Self::NoAccess,
            CheckError::Limited(wait) => Self::Later(wait),
            CheckError::Unanswered(why) => Self::Unknown(why),
        }
    }
}

async fn send(request: RequestBuilder) -> Result<Value, CheckError> {
    let response = request.send().await.map_err(|it| CheckError::Unanswered(web::describe(it)))?;
    let (status, retry_after) = (response.status(), web::retry_after(&response));
    let body = web::body(response, LONGEST_BODY).await.unwrap_or_default();
    let reply: Value = serde_json::from_slice(&body).unwrap_or_default();
    match reply["errcode"].as_str() {
        _ if status == StatusCode::TOO_MANY_REQUESTS => {
            let said = reply["retry_after_ms"].as_u64().map(Duration::from_millis);
            Err(CheckError::Limited(retry_after.or(said).unwrap_or(MINUTE)))
        }
        Some(code) if status.is_client_error() => {
            Err(CheckError::Refused { status, code: code.escape_debug().take(60).collect() })
        }
        None if status.is_success() && reply.is_object() => Ok(reply),
        _ => Err(CheckError::Unanswered(format!("HTTP {status}, and not in the Matrix API"))),
    }
}

fn session(reply: &Value, token: &str) -> Session {
    let text = |key| reply[key].as_str().unwrap_or_default().to_owned();
    Session { user: text("user_id"), device: text("device_id"), access_token: token.into() }
}
