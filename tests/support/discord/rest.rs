//! What surrounds every REST route: decoding, the token, rate limits and scripted faults.

use std::collections::HashMap;
use std::sync::LazyLock;

use axum::Json;
use axum::body::to_bytes;
use axum::extract::{FromRequest, Multipart, Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use jiff::SignedDuration;
use regex::Regex;
use serde_json::{Value, json};

use super::limits::Allowance;
use super::refusal::{Error, Outcome};
use super::world::World;
use super::{Fault, Id, TOKEN, interactions};
use crate::support::stand_in::{Lenient, Shared, credentials, dropped_connection};

const GLOBAL_LIMIT: (u32, SignedDuration) = (50, SignedDuration::from_secs(1));
static USER_AGENT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^DiscordBot \(https?://\S+, \S+\)").unwrap());

pub struct Request {
    pub method: String,
    path: String,
    pub query: HashMap<String, String>,
    authorized: bool,
    names_its_client: bool,
    /// Uploads are listed under `attachments`, as they will be in the message.
    pub body: Value,
}

impl Request {
    pub fn segments(&self) -> Vec<&str> {
        self.path.strip_prefix("/api/v10/").unwrap_or_default().split('/').collect()
    }

    pub fn number(&self, parameter: &str) -> Option<u64> {
        self.query.get(parameter)?.parse().ok()
    }

    async fn decode(request: axum::extract::Request) -> Option<Self> {
        let headers = request.headers();
        let content_type = headers.get(header::CONTENT_TYPE);
        let multipart =
            content_type.is_some_and(|value| value.as_bytes().starts_with(b"multipart/"));
        Some(Self {
            method: request.method().to_string(),
            path: request.uri().path().replace("%40", "@"),
            query: Query::try_from_uri(request.uri()).ok()?.0,
            authorized: credentials(headers, "Bot") == Some(TOKEN),
            names_its_client: headers
                .get(header::USER_AGENT)
                .is_some_and(|agent| USER_AGENT.is_match(agent.to_str().unwrap_or_default())),
            body: if multipart {
                decode_form(Multipart::from_request(request, &()).await.ok()?).await?
            } else {
                let bytes = to_bytes(request.into_body(), usize::MAX).await.ok()?;
                serde_json::from_slice(&bytes).unwrap_or_default()
            },
        })
    }
}

async fn decode_form(mut form: Multipart) -> Option<Value> {
    let mut body = json!({});
    let mut uploads = Vec::new();
    while let Some(field) = form.next_field().await.ok()? {
        match field.file_name().map(str::to_owned) {
            Some(name) => uploads.push((name, field.bytes().await.ok()?.len())),
            None => body = serde_json::from_slice(&field.bytes().await.ok()?).ok()?,
        }
    }
    // Callbacks and forum posts wrap their message.
    let message = match ["data", "message"].into_iter().find(|key| body[key].is_object()) {
        Some(key) => &mut body[key],
        None => &mut body,
    };
    let attachments = uploads.iter().enumerate().map(|(index, (name, size))| {
        let declared = message["attachments"].items().get(index);
        let url = format!("http://cdn.invalid/{name}");
        json!({
            "id": (index + 1).to_string(), "filename": name, "size": size,
            "description": declared.map(|file| &file["description"]), "url": url, "proxy_url": url,
        })
    });
    message["attachments"] = attachments.collect();
    Some(body)
}

pub async fn handle(
    State(world): State<Shared<World>>,
    request: axum::extract::Request,
) -> Response {
    let Some(request) = Request::decode(request).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let (response, latency) =
        world.change(|world| (world.respond(&request), world.settings.latency));
    if !latency.is_zero() {
        tokio::time::sleep(latency).await;
    }
    match response {
        Some(response) => response,
        None => std::future::pending().await,
    }
}

impl World {
    /// `None` leaves the caller waiting.
    fn respond(&mut self, request: &Request) -> Option<Response> {
        if !request.names_its_client {
            return Some(self.reply(request, Err(Error::BadUserAgent)));
        }
        let mut headers = HeaderMap::new();
        // serenity turns to the real gateway if `/gateway` fails, so nothing may refuse that.
        if !matches!(request.segments()[0], "interactions" | "webhooks")
            && request.segments() != ["gateway"]
        {
            if !request.authorized {
                return Some(self.reply(request, Err(Error::Unauthorized)));
            }
            if let Some(refused) = self.limit_rate(request, &mut headers) {
                self.refusals.push_back(Error::RateLimited.refusing(describe(request)));
                return Some((headers, refused).into_response());
            }
        }
        let response = match self.take_fault(request) {
            Some(Fault::BadGateway) => {
                (StatusCode::BAD_GATEWAY, Html("<h1>502 Bad Gateway</h1>")).into_response()
            }
            Some(Fault::RateLimited { seconds }) => too_many_requests(seconds, "shared"),
            Some(Fault::Blocked) => {
                (StatusCode::FORBIDDEN, Html("<h1>Blocked</h1>")).into_response()
            }
            Some(Fault::Disconnect) => dropped_connection(),
            fault => {
                let outcome = self.route(request);
                let response = self.reply(request, outcome);
                match fault {
                    Some(Fault::AcceptThenHang) => return None,
                    Some(Fault::AcceptThenDisconnect) => dropped_connection(),
                    _ => response,
                }
            }
        };
        Some((headers, response).into_response())
    }

    fn reply(&mut self, request: &Request, outcome: Outcome) -> Response {
        match outcome {
            Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
            Ok(mut json) => {
                self.settings.shape.apply(&mut json);
                Json(json).into_response()
            }
            Err(error) => {
                let refusal = error.refusing(describe(request));
                let status = StatusCode::from_u16(refusal.status).unwrap();
                let body = json!({ "code": refusal.code, "message": refusal.reason, "errors": error.fields() });
                self.refusals.push_back(refusal);
                (status, Json(body)).into_response()
            }
        }
    }

    fn take_fault(&mut self, request: &Request) -> Option<Fault> {
        if request.method == "GET" {
            self.reads.push(request.path.clone());
            let index =
                self.read_faults.iter().position(|(part, _)| request.path.contains(part))?;
            return Some(self.read_faults.remove(index).1);
        }
        let channel: Id = match (request.method.as_str(), &request.segments()[..]) {
            ("POST", ["channels", id, "messages" | "threads"])
            | ("PATCH", ["channels", id, "messages", _]) => id.parse().ok()?,
            ("POST" | "PATCH", ["webhooks", _, token, ..]) => {
                self.interactions.get(&interactions::id_in(token)?)?.channel
            }
            _ => return None,
        };
        self.channels.get_mut(&channel)?.faults.pop_front()
    }

    /// Counts a request against the limits that are on. Returns the 429 if it is over one.
    fn limit_rate(&mut self, request: &Request, headers: &mut HeaderMap) -> Option<Response> {
        let now = (self.now)();
        let seconds_left =
            |allowance: &Allowance| allowance.resets.duration_since(now).as_secs_f64();
        if self.settings.global_limit {
            let allowance =
                self.buckets.entry("global".into()).or_default().take(now, GLOBAL_LIMIT);
            if !allowance.granted {
                headers.insert("x-ratelimit-global", "true".parse().unwrap());
                return Some(too_many_requests(seconds_left(&allowance), "global"));
            }
        }

        let limit = self.settings.route_limit?;
        let segments = request.segments();
        let names = segments.iter().filter(|segment| segment.parse::<Id>().is_err());
        let route = names.fold(request.method.clone(), |route, name| format!("{route}-{name}"));
        let resource = segments.get(1).unwrap_or(&"");
        let bucket = self.buckets.entry(format!("{route} {resource}")).or_default();
        let allowance = bucket.take(now, limit);
        for (name, value) in [
            ("x-ratelimit-bucket", route),
            ("x-ratelimit-limit", allowance.limit.to_string()),
            ("x-ratelimit-remaining", allowance.remaining.to_string()),
            ("x-ratelimit-reset", format!("{:.3}", allowance.resets.as_duration().as_secs_f64())),
            ("x-ratelimit-reset-after", format!("{:.3}", seconds_left(&allowance))),
        ] {
            headers.insert(name, value.parse().unwrap());
        }
        (!allowance.granted).then(|| too_many_requests(seconds_left(&allowance), "user"))
    }
}

fn describe(request: &Request) -> String {
    format!("{} {}", request.method, request.path)
}

/// Like Discord's, the body has no `code`.
fn too_many_requests(seconds: f64, scope: &str) -> Response {
    let headers =
        [("retry-after", seconds.ceil().to_string()), ("x-ratelimit-scope", scope.into())];
    let body =
        json!({ "message": "Rate limited", "retry_after": seconds, "global": scope == "global" });
    (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
}
