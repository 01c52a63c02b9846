//! Stands between the bot and Synapse, to stage an outage, a rate limit or a late room key.

use std::future::pending;

use axum::body::{Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router};
use reqwest::Method;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::Matrix;
use crate::support::stand_in::{Shared, credentials, dropped_connection, listen, serve};
use crate::support::time::eventually;

#[derive(Clone)]
pub struct Proxy {
    /// The bot's `homeserver`.
    pub url: String,
    matrix: Matrix,
    line: watch::Sender<Line>,
    /// The paths of the requests that were held up, refused or left unanswered.
    hindered: Shared<Vec<String>>,
    keys: Shared<Keys>,
    expired_tokens: Shared<Vec<String>>,
}

/// What becomes of the bot's requests.
#[derive(Clone, Copy, PartialEq)]
pub enum Line {
    Open,
    /// All are dropped, those under way too.
    Cut,
    /// New ones wait, and none fails.
    Stalled,
    /// Those with this in their path get a 502.
    Failing(&'static str),
    /// Those with this in their path wait, and none fails.
    Holding(&'static str),
    /// All are refused, as for an account that an admin has locked.
    Locked,
    /// Messages are refused with a 429.
    Limited,
    /// Messages get through, and the bot never hears that they did.
    Unacknowledged,
}

/// The to-device events on their way to the bot.
#[derive(Default)]
struct Keys {
    holding: bool,
    held: Vec<Value>,
    bot_token: Option<String>,
}

impl Matrix {
    pub async fn proxy(&self) -> Proxy {
        let (listener, url) = listen().await;
        let proxy = Proxy {
            url,
            matrix: self.clone(),
            line: watch::Sender::new(Line::Open),
            hindered: Shared::new(Vec::new()),
            keys: Shared::new(Keys::default()),
            expired_tokens: Shared::new(Vec::new()),
        };
        serve(listener, Router::new().fallback(handle).with_state(proxy.clone()));
        proxy
    }
}

impl Proxy {
    pub fn set(&self, line: Line) {
        self.hindered.change(Vec::clear);
        self.line.send_replace(line);
    }

    /// Waits until the line has got in the way of a request with this in its path.
    pub async fn hindered(&self, part: &str) {
        eventually(&format!("a request for {part}"), async || {
            self.hindered.read(|paths| match paths.iter().any(|path| path.contains(part)) {
                true => Ok(()),
                false => Err(paths.join("\n")),
            })
        })
        .await;
    }

    /// Answers the bot's present token with a soft logout from now on.
    pub fn expire_token(&self) {
        let token = self.keys.read(|keys| keys.bot_token.clone()).unwrap();
        self.expired_tokens.change(|expired| expired.push(token));
    }

    /// Keeps to-device events from the bot. Only a new room key travels in one.
    pub fn hold_keys(&self) {
        self.keys.change(|keys| keys.holding = true);
    }

    /// Waits until something is held, then delivers it and stops holding.
    pub async fn release_keys(&self) {
        self.held_something().await;
        let token = self.keys.change(|keys| {
            keys.holding = false;
            keys.bot_token.clone()
        });
        // The keys need a sync to ride on, and the SDK ignores one whose token has not moved.
        let path = format!("sendToDevice/org.example.nudge/{}", fastrand::u64(..));
        let nudge = json!({ "messages": { self.matrix.bot.as_str(): { "*": {} } } });
        self.matrix.call(Method::PUT, &path, token, Some(nudge)).await;
    }

    /// Waits until something is held, then loses it for good and stops holding.
    pub async fn discard_keys(&self) {
        self.held_something().await;
        self.keys.change(|keys| *keys = Keys::default());
    }

    async fn held_something(&self) {
        let held =
            async || self.keys.read(|keys| keys.held.first().map(drop).ok_or_else(String::new));
        eventually("a room key to hold back", held).await;
    }

    async fn forward(&self, request: Request) -> Option<Response> {
        let (mut head, body) = request.into_parts();
        let token = credentials(&head.headers, "Bearer").map(str::to_owned);
        head.headers.remove(header::HOST);
        head.headers.remove(header::ACCEPT_ENCODING);
        let upstream =
            self.matrix.http.request(head.method, format!("{}{}", self.matrix.url, head.uri));
        let body = to_bytes(body, usize::MAX).await.ok()?;
        let response = upstream.headers(head.headers).body(body).send().await.ok()?;

        let (status, mut headers) = (response.status(), response.headers().clone());
        headers.remove(header::CONTENT_LENGTH);
        headers.remove(header::TRANSFER_ENCODING);
        let mut body = response.bytes().await.ok()?;
        // A sync that is nested too deeply to be read here goes through as it is.
        if status.is_success()
            && head.uri.path().ends_with("/sync")
            && let Ok(sync) = serde_json::from_slice(&body)
        {
            body = self.keys.change(|keys| keys.filter(sync, token));
        }
        Some((status, headers, body).into_response())
    }
}

impl Keys {
    fn filter(&mut self, mut sync: Value, token: Option<String>) -> Bytes {
        self.bot_token = token;
        let events = &mut sync["to_device"]["events"];
        self.held.append(events.as_array_mut().unwrap_or(&mut Vec::new()));
        *events = if self.holding { json!([]) } else { self.held.drain(..).collect() };
        sync.to_string().into()
    }
}

fn soft_logout(code: &str) -> Response {
    let refusal = json!({ "errcode": code, "error": "Not now", "soft_logout": true });
    (StatusCode::UNAUTHORIZED, Json(refusal)).into_response()
}

async fn handle(State(proxy): State<Proxy>, request: Request) -> Response {
    let (mut line, path) = (proxy.line.subscribe(), request.uri().path().to_owned());
    let (now, is_message) = (*line.borrow(), path.contains("/send/"));
    let note = || proxy.hindered.change(|paths| paths.push(path.clone()));
    let token = credentials(request.headers(), "Bearer");
    if proxy.expired_tokens.read(|expired| expired.iter().any(|old| token == Some(old))) {
        note();
        return soft_logout("M_UNKNOWN_TOKEN");
    }
    match now {
        Line::Locked => {
            note();
            return soft_logout("M_USER_LOCKED");
        }
        Line::Holding(part) if path.contains(part) => {
            note();
            drop(line.wait_for(|line| *line != now).await);
        }
        Line::Cut => note(),
        Line::Stalled => {
            note();
            drop(line.wait_for(|line| *line != Line::Stalled).await);
        }
        Line::Failing(part) if path.contains(part) => {
            note();
            return StatusCode::BAD_GATEWAY.into_response();
        }
        Line::Limited if is_message => {
            note();
            let refusal = json!({ "errcode": "M_LIMIT_EXCEEDED", "error": "Too Many Requests" });
            let wait = [(header::RETRY_AFTER, "2")];
            return (StatusCode::TOO_MANY_REQUESTS, wait, Json(refusal)).into_response();
        }
        Line::Unacknowledged if is_message => {
            proxy.forward(request).await;
            note();
            return pending().await;
        }
        _ => {}
    }
    tokio::select! {
        biased;
        _ = line.wait_for(|line| *line == Line::Cut) => dropped_connection(),
        response = proxy.forward(request) => response.unwrap_or_else(dropped_connection),
    }
}
