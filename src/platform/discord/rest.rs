//! Requests to Discord, within its global and per-route limits.
//!
//! serenity's own client is not used for these. It does not pace to the global limit, retries a 429
//! without bound, hides `retry_after`, and has to switch its limiter off to be pointed at a test.

use std::borrow::Borrow;
use std::sync::LazyLock;
use std::time::Duration;

use reqwest::header::AUTHORIZATION;
use reqwest::multipart::{Form, Part};
use reqwest::{Method, RequestBuilder, StatusCode};
use secrecy::{ExposeSecret, SecretString};
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::all::UserId;
use tokio::sync::OnceCell;

use super::explanation::explain;
use super::limits::{Limits, Permit, SHORT_WAIT};
use super::wire;
use crate::clock::{MINUTE, asked_wait, back_off};
use crate::config;
use crate::outbox::SendError;
use crate::web;

const TIMEOUT: Duration = Duration::from_secs(15);
const LONGEST_BODY: usize = 16 << 20;
const RETRIES: u32 = 2;
const FIRST_RETRY: Duration = Duration::from_millis(500);
pub const CHART_FILE: &str = "chart.png";

/// Discord wants a library's address and version first, and lets the application follow.
static USER_AGENT: LazyLock<String> = LazyLock::new(|| {
    format!("{} ambo/{}", serenity::constants::USER_AGENT, env!("CARGO_PKG_VERSION"))
});

pub struct Rest {
    /// The bot's own user.
    pub me: OnceCell<UserId>,
    http: reqwest::Client,
    base: String,
    authorization: SecretString,
    limits: Limits,
}

pub struct Request {
    method: Method,
    path: String,
    body: Option<Value>,
    png: Option<Vec<u8>>,
    background: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("rate limited for {0:?}")]
    Limited(Duration),
    #[error("Discord answered {status} with code {code}: {explanation}")]
    Refused { status: StatusCode, code: u64, explanation: String },
    #[error("{0}")]
    Unknown(String),
}

impl Request {
    pub fn new(method: Method, path: String, body: Option<Value>) -> Self {
        Self { method, path, body, png: None, background: false }
    }

    pub fn get(path: impl Into<String>) -> Self {
        Self::new(Method::GET, path.into(), None)
    }

    pub fn post(path: String, body: Value) -> Self {
        Self::new(Method::POST, path, Some(body))
    }

    pub fn with_png(self, png: Option<Vec<u8>>) -> Self {
        Self { png, ..self }
    }

    pub fn background(self, background: bool) -> Self {
        Self { background, ..self }
    }

    /// Limits are for each channel, guild or webhook, whatever message is meant.
    fn route(&self) -> String {
        let segments = self.path.split('?').next().unwrap_or_default().split('/').enumerate();
        let kept =
            segments.filter(|(index, segment)| *index <= 2 || segment.parse::<u64>().is_err());
        kept.fold(self.method.to_string(), |route, (_, segment)| route + "/" + segment)
    }
}

impl Rest {
    pub fn new(http: reqwest::Client, config: &config::Discord, token: &SecretString) -> Self {
        let base = config.api_base.as_str().trim_end_matches('/').trim_end_matches("/api/v10");
        Self {
            me: OnceCell::new(),
            http,
            base: format!("{base}/api/v10"),
            authorization: format!("Bot {}", token.expose_secret()).into(),
            limits: Limits::new(config.requests_per_second.get()),
        }
    }

    pub async fn own_id(&self) -> Result<UserId, Error> {
        let fetch = || async {
            let user = self.send(Request::get("/users/@me")).await?;
            let id = wire::id_of(&user).filter(|id| *id != 0);
            id.map(UserId::new).ok_or_else(|| Error::Unknown("the reply names no user".into()))
        };
        self.me.get_or_try_init(fetch).await.copied()
    }

    pub async fn get<T: DeserializeOwned>(&self, request: Request) -> Result<T, Error> {
        let what = std::any::type_name::<T>();
        serde_json::from_value(self.send(request).await?)
            .map_err(|_| Error::Unknown(format!("the reply is not a {what}")))
    }

    /// The reply's JSON, or null if it has none.
    pub async fn send(&self, request: impl Borrow<Request>) -> Result<Value, Error> {
        let sent = self.send_within_limits(request.borrow()).await;
        // A caller may get round a refusal, or keep only its kind, so its words are logged here.
        if let Some(error) = sent.as_ref().err().filter(|error| error.is_notable()) {
            tracing::info!(%error, "Discord refused a request");
        }
        sent
    }

    async fn send_within_limits(&self, request: &Request) -> Result<Value, Error> {
        // These carry a token of their own, and are outside the global limit.
        if request.path.starts_with("/interactions/") || request.path.starts_with("/webhooks/") {
            return self.exchange(self.build(request), None).await;
        }
        let permit = self.limits.permit(request.route(), request.background).await;
        let permit = permit.map_err(Error::Limited)?;
        let builder = self.build(request).header(AUTHORIZATION, self.authorization.expose_secret());
        self.exchange(builder, Some(&permit)).await
    }

    /// For a request that is harmless to repeat, and that the outbox will not try again.
    pub async fn send_with_retries(&self, request: Request) -> Result<Value, Error> {
        for failures in 1..=RETRIES {
            let wait = match self.send(&request).await {
                Err(Error::Unknown(_)) => back_off(FIRST_RETRY, failures),
                Err(Error::Limited(wait)) if wait <= SHORT_WAIT => wait,
                ended => return ended,
            };
            tokio::time::sleep(wait).await;
        }
        self.send(request).await
    }

    fn build(&self, request: &Request) -> RequestBuilder {
        let address = format!("{}{}", self.base, request.path);
        let builder = self.http.request(request.method.clone(), address).timeout(TIMEOUT);
        let builder = builder.header(reqwest::header::USER_AGENT, USER_AGENT.as_str());
        match (&request.body, &request.png) {
            (Some(body), Some(png)) => {
                let file = Part::bytes(png.clone()).file_name(CHART_FILE);
                builder.multipart(
                    Form::new().text("payload_json", body.to_string()).part("files[0]", file),
                )
            }
            (Some(body), None) => builder.json(body),
            (None, _) => builder.header(reqwest::header::CONTENT_LENGTH, 0),
        }
    }

    async fn exchange(
        &self,
        builder: RequestBuilder,
        permit: Option<&Permit>,
    ) -> Result<Value, Error> {
        let response =
            builder.send().await.map_err(|error| Error::Unknown(web::describe(error)))?;
        let number = |name| response.headers().get(name)?.to_str().ok()?.parse::<f64>().ok();
        if let Some(permit) = permit.filter(|_| number("x-ratelimit-remaining") == Some(0.0)) {
            let reset = number("x-ratelimit-reset-after").and_then(asked_wait);
            permit.close_route_for(reset.unwrap_or_default());
        }
        let status = response.status();
        let retry_after = web::retry_after(&response);
        let body = web::body(response, LONGEST_BODY)
            .await
            .map_err(|_| Error::Unknown("the reply was cut off".into()))?;
        let body: Value = serde_json::from_slice(&body).unwrap_or_default();
        if matches!(status.as_u16(), 401 | 403 | 429) {
            self.limits.count_refusals(1);
        }
        match status {
            _ if status.is_success() => Ok(body),
            StatusCode::TOO_MANY_REQUESTS => {
                let said = body["retry_after"].as_f64().and_then(asked_wait);
                let wait = said.or(retry_after).unwrap_or(MINUTE);
                // A 429 that is not JSON comes from the proxy in front, and is for the whole
                // address.
                if body["global"] == true || said.is_none() {
                    self.limits.pause(wait);
                }
                if let Some(permit) = permit {
                    permit.close_route_for(wait);
                }
                Err(Error::Limited(wait))
            }
            _ if status.is_client_error() => {
                let code = body["code"].as_u64().unwrap_or(0);
                Err(Error::Refused { status, code, explanation: explain(&body) })
            }
            _ => Err(Error::Unknown(format!("Discord answered {status}"))),
        }
    }
}

impl Error {
    pub const UNKNOWN_MESSAGE: u64 = 10008;
    pub const ALREADY_ACKNOWLEDGED: u64 = 40060;
    pub const TAG_REQUIRED: u64 = 40067;
    pub const THREAD_EXISTS: u64 = 160004;

    pub fn is(&self, wanted: u64) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == wanted)
    }

    /// Discord knows no such member or user, or the bot is not in that server.
    pub fn is_no_member(&self) -> bool {
        matches!(self, Self::Refused { code: 10007 | 10013 | 10004, .. })
    }

    /// Whether the same request may work later. A refusal with no code is not Discord's own.
    pub fn can_pass(&self) -> bool {
        matches!(self, Self::Limited(_) | Self::Unknown(_) | Self::Refused { code: 0, .. })
    }

    /// A refusal that is not merely the answer to what the bot wanted to know.
    fn is_notable(&self) -> bool {
        let expected = [Self::ALREADY_ACKNOWLEDGED, Self::TAG_REQUIRED, Self::THREAD_EXISTS];
        matches!(self, Self::Refused { code, .. } if !expected.contains(code))
            && !self.is_no_member()
    }

    pub fn is_bad_token(&self) -> bool {
        matches!(self, Self::Refused { status: StatusCode::UNAUTHORIZED, .. })
    }
}

impl From<Error> for SendError {
    fn from(error: Error) -> Self {
        match error {
            Error::Limited(wait) => Self::Later(wait),
            // Unknown channel or guild.
            Error::Refused { code: 10003 | 10004, .. } => Self::Gone,
            // Unknown webhook or interaction, or an invalid token for one.
            Error::Refused { code: 10015 | 10062 | 50027, .. } => Self::Expired,
            // Missing permissions, or no history to reply to.
            Error::Refused { code: 50013 | 160002, .. } => Self::NotPermitted,
            // Missing access, closed direct messages, or an archived or locked thread.
            Error::Refused { code: 50001 | 50007 | 50278 | 50083 | 160005, .. } => Self::NoAccess,
            // With no code, it came from something in between.
            Error::Refused { code: 0, .. } | Error::Unknown(_) => Self::Unknown(error.to_string()),
            Error::Refused { .. } => Self::Rejected(error.to_string()),
        }
    }
}
