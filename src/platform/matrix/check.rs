//! Signing in and out, and what `ambo init` and `ambo doctor` ask a homeserver.
//!
//! It is plain HTTP, since an SDK client would open the device that a running bot is using.

use std::net::SocketAddr;
use std::time::Duration;

use matrix_sdk::ruma::events::room::power_levels::{RoomPowerLevels, RoomPowerLevelsEventContent};
use matrix_sdk::ruma::room_version_rules::RoomVersionRules;
use matrix_sdk::ruma::{RoomVersionId, UserId};
use reqwest::{Method, RequestBuilder, StatusCode};
use serde::Deserialize;
use serde_json::{Value, json};
use url::Url;

use super::posting::RoomRules;
use super::records::{LONGEST_UPGRADE_CHAIN, successor_record};
use super::saved_session::Session;
use crate::clock::MINUTE;
use crate::config::parse_address;
use crate::outbox::{SendError, Target};
use crate::store::Store;
use crate::web;

const LONGEST_BODY: usize = 16 << 20;
const DISCOVERY_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Homeserver {
    http: reqwest::Client,
    pub address: Url,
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

impl CheckError {
    /// The homeserver's admin can lift a lock, and the session then works as before.
    pub fn is_account_locked(&self) -> bool {
        matches!(self, Self::Refused { code, .. } if code == "M_USER_LOCKED")
    }

    /// The password or token is no good, and trying it again would not help.
    pub fn rejects_credentials(&self) -> bool {
        matches!(self, Self::Refused { status, .. } if matches!(status.as_u16(), 400 | 401 | 403))
            && !self.is_account_locked()
    }
}

impl Homeserver {
    pub fn new(http: &reqwest::Client, address: &Url) -> Self {
        Self { http: http.clone(), address: address.clone() }
    }

    /// The homeserver at `address`, or else the one that its `.well-known` file names.
    pub async fn locate(http: &reqwest::Client, address: &Url) -> Self {
        let given = Self::new(http, address);
        if !matches!(given.ping().await, Err(CheckError::Unanswered(_))) {
            return given;
        }
        delegate(address).await.map_or(given, |named| Self::new(http, &named))
    }

    /// Where the server in a user id says that its clients should go, or else that server itself.
    pub async fn discover(user: &str) -> Option<Url> {
        let (_, server) = user.split_once(':')?;
        // A server on this machine has no certificate.
        let local = server.parse::<SocketAddr>().is_ok_and(|address| address.ip().is_loopback());
        let own = parse_address(&format!("{}{server}", if local { "http://" } else { "" })).ok()?;
        Some(delegate(&own).await.unwrap_or(own))
    }

    pub async fn ping(&self) -> Result<(), CheckError> {
        match send(self.request(Method::GET, &["versions"])).await? {
            reply if reply["versions"].is_array() => Ok(()),
            _ => Err(CheckError::Unanswered("the reply lists no versions".into())),
        }
    }

    /// Makes a device, or gives `device` a new token. Homeservers allow only a few logins in a row.
    pub async fn sign_in(
        &self,
        user: &str,
        password: &str,
        device: Option<&str>,
    ) -> Result<Session, CheckError> {
        let mut login = json!({
            "type": "m.login.password",
            "identifier": { "type": "m.id.user", "user": user },
            "password": password,
            "initial_device_display_name": "Ambo",
        });
        if let Some(device) = device {
            login["device_id"] = json!(device);
        }
        let reply = send(self.request(Method::POST, &["v3", "login"]).json(&login)).await?;
        let token = reply["access_token"].as_str().unwrap_or_default();
        Ok(Session { user: user.into(), ..session(&reply, token) })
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

    /// The public keys of the account and of its devices.
    pub async fn keys(&self, session: &Session) -> Result<Value, CheckError> {
        let query = json!({ "device_keys": { &session.user: [] } });
        let request = self.request(Method::POST, &["v3", "keys", "query"]).json(&query);
        send(request.bearer_auth(&session.access_token)).await
    }

    /// Null if the account has none of this kind.
    pub async fn account_data(&self, session: &Session, kind: &str) -> Result<Value, CheckError> {
        let path = ["v3", "user", &session.user, "account_data", kind];
        match self.get(&session.access_token, &path).await {
            Err(CheckError::Refused { status: StatusCode::NOT_FOUND, .. }) => Ok(Value::Null),
            found => found,
        }
    }

    /// `store` knows which upgrades the bot has followed.
    pub async fn inspect(
        &self,
        session: &Session,
        store: Option<&Store>,
        room: &str,
        role: Option<&str>,
    ) -> Result<Target, SendError> {
        let bot = UserId::parse(&session.user).map_err(|_| SendError::NoAccess)?;
        let room = self.joined_room(session, store, room).await?;
        let creation = self.state(session, &room, "m.room.create", "").await?;
        let levels = self.state(session, &room, "m.room.power_levels", "").await?;
        let encryption = self.state(session, &room, "m.room.encryption", "").await?;
        let levels = power_levels(&creation, &levels);
        RoomRules { room, levels, is_encrypted: !encryption.is_null() }.judge(&bot, role)
    }

    /// The id of the joined room that an id or alias stands for now.
    async fn joined_room(
        &self,
        session: &Session,
        store: Option<&Store>,
        name: &str,
    ) -> Result<String, SendError> {
        let token = &session.access_token;
        let mut room = name.to_owned();
        if name.starts_with('#') {
            let found = self.get(token, &["v3", "directory", "room", name]).await?;
            room = found["room_id"].as_str().ok_or(SendError::Gone)?.to_owned();
        }
        for _ in 0..LONGEST_UPGRADE_CHAIN {
            match self.state(session, &room, "m.room.member", &session.user).await {
                Ok(member) if member["content"]["membership"] == "join" => return Ok(room),
                Ok(_) | Err(CheckError::Refused { .. }) => {}
                Err(error) => return Err(error.into()),
            }
            let store = store.ok_or(SendError::NoAccess)?;
            let successor = async { store.read().await?.record(&successor_record(&room)).await };
            room = successor.await.ok().flatten().ok_or(SendError::NoAccess)?;
        }
        Err(SendError::NoAccess)
    }

    /// A state event, or null. A homeserver from before room version 12 gives only its content.
    async fn state(
        &self,
        session: &Session,
        room: &str,
        kind: &str,
        key: &str,
    ) -> Result<Value, CheckError> {
        let mut address = self.endpoint(&["v3", "rooms", room, "state", kind, key]);
        address.set_query(Some("format=event"));
        match send(self.http.get(address).bearer_auth(&session.access_token)).await {
            Ok(event) if event["type"] == kind && event["content"].is_object() => Ok(event),
            Ok(content) => Ok(json!({ "content": content })),
            Err(CheckError::Refused { status: StatusCode::NOT_FOUND, .. }) => Ok(Value::Null),
            Err(error) => Err(error),
        }
    }

    async fn get(&self, token: &str, path: &[&str]) -> Result<Value, CheckError> {
        send(self.request(Method::GET, path).bearer_auth(token)).await
    }

    fn request(&self, method: Method, path: &[&str]) -> RequestBuilder {
        self.http.request(method, self.endpoint(path))
    }

    fn endpoint(&self, path: &[&str]) -> Url {
        let mut address = self.address.clone();
        if let Ok(mut segments) = address.path_segments_mut() {
            segments.pop_if_empty().extend(["_matrix", "client"]).extend(path);
        }
        address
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

/// The homeserver that a site's `.well-known` file names. It never leads from https to http.
async fn delegate(site: &Url) -> Option<Url> {
    let is_secure = site.scheme() == "https";
    // Unlike the shared client this one follows redirects, which are common here.
    let http = reqwest::Client::builder().timeout(DISCOVERY_TIMEOUT).https_only(is_secure);
    let known = send(http.build().ok()?.get(site.join("/.well-known/matrix/client").ok()?)).await;
    let named = parse_address(known.ok()?["m.homeserver"]["base_url"].as_str()?).ok()?;
    (!is_secure || named.scheme() == "https").then_some(named)
}

async fn send(request: RequestBuilder) -> Result<Value, CheckError> {
    let response =
        request.send().await.map_err(|error| CheckError::Unanswered(web::describe(error)))?;
    let status = response.status();
    let retry_after = web::retry_after(&response);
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

/// What the SDK makes of the same two events.
fn power_levels(creation: &Value, levels: &Value) -> RoomPowerLevels {
    let version =
        RoomVersionId::try_from(creation["content"]["room_version"].as_str().unwrap_or("1"));
    let rules = version.ok().and_then(|version| version.rules()).unwrap_or(RoomVersionRules::V11);
    let additional = creation["content"]["additional_creators"].as_array().into_iter().flatten();
    let additional = additional.filter(|_| rules.authorization.additional_room_creators);
    let creators = additional.chain([&creation["sender"]]);
    let creators: Vec<_> = creators.filter_map(|id| UserId::parse(id.as_str()?).ok()).collect();
    let content = RoomPowerLevelsEventContent::deserialize(&levels["content"]).ok();
    RoomPowerLevels::new(content.into(), &rules.authorization, creators)
}

fn session(reply: &Value, token: &str) -> Session {
    let text = |key| reply[key].as_str().unwrap_or_default().to_owned();
    Session { user: text("user_id"), device: text("device_id"), access_token: token.into() }
}
