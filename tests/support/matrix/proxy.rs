//! Stands between the bot and Synapse, to stage an outage or a late room key.

use axum::Router;
use axum::body::{Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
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
    is_cut: watch::Sender<bool>,
    keys: Shared<Keys>,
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
            is_cut: watch::Sender::new(false),
            keys: Shared::new(Keys::default()),
        };
        serve(listener, Router::new().fallback(handle).with_state(proxy.clone()));
        proxy
    }
}

impl Proxy {
    /// Drops the requests under way, and all others until [`Self::restore`].
    pub fn cut(&self) {
        self.is_cut.send_replace(true);
    }

    pub fn restore(&self) {
        self.is_cut.send_replace(false);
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
        if status.is_success() && head.uri.path().ends_with("/sync") {
            let sync = serde_json::from_slice(&body).ok()?;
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

async fn handle(State(proxy): State<Proxy>, request: Request) -> Response {
    let mut is_cut = proxy.is_cut.subscribe();
    tokio::select! {
        biased;
        _ = is_cut.wait_for(|is_cut| *is_cut) => dropped_connection(),
        response = proxy.forward(request) => response.unwrap_or_else(dropped_connection),
    }
}
