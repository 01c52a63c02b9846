//! What the stand-ins have in common: a loopback server, and state that a test can wait on.

use std::fmt::Display;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::Router;
use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, header};
use axum::response::Response;
use axum::serve::ListenerExt;
use futures_util::stream;
use serde_json::Value;
use tokio::net::TcpListener;
use tokio::sync::Notify;

use super::time::PATIENCE;

/// A free port and its `http://` address.
pub async fn listen() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    (listener, url)
}

/// Serves until the runtime ends.
pub fn serve(listener: TcpListener, router: Router) {
    let listener = listener.tap_io(|socket| {
        let _ = socket.set_nodelay(true);
    });
    tokio::spawn(axum::serve(listener, router).into_future());
}

/// Closes the connection with nothing sent: hyper gives up on a failing body before it flushes.
pub fn dropped_connection() -> Response {
    let failure = Err::<Bytes, _>(io::Error::other("dropped on purpose"));
    Response::new(Body::from_stream(stream::iter([failure])))
}

/// The credentials sent under a scheme such as `Bearer`.
pub fn credentials<'a>(headers: &'a HeaderMap, scheme: &str) -> Option<&'a str> {
    let value = headers.get(header::AUTHORIZATION)?.to_str().ok()?;
    value.strip_prefix(scheme)?.strip_prefix(' ')
}

/// Reads JSON in which an absent field means an empty one.
pub trait Lenient {
    fn text(&self) -> &str;
    fn items(&self) -> &[Value];
}

impl Lenient for Value {
    fn text(&self) -> &str {
        self.as_str().unwrap_or_default()
    }

    fn items(&self) -> &[Value] {
        self.as_array().map_or(&[], Vec::as_slice)
    }
}

/// State that a server changes while a test waits on it.
pub struct Shared<S> {
    state: Arc<Mutex<S>>,
    changed: Arc<Notify>,
}

impl<S> Shared<S> {
    pub fn new(state: S) -> Self {
        Self { state: Arc::new(Mutex::new(state)), changed: Arc::default() }
    }

    pub fn read<T>(&self, read: impl FnOnce(&S) -> T) -> T {
        read(&self.lock())
    }

    pub fn change<T>(&self, change: impl FnOnce(&mut S) -> T) -> T {
        let result = change(&mut self.lock());
        self.changed.notify_waiters();
        result
    }

    /// Tries `probe` after every change. If it never succeeds, the panic shows the state.
    pub async fn wait<T>(&self, what: &str, mut probe: impl FnMut(&mut S) -> Option<T>) -> T
    where
        S: Display,
    {
        let found = tokio::time::timeout(PATIENCE, async {
            loop {
                let changed = self.changed.notified();
                if let Some(found) = probe(&mut self.lock()) {
                    return found;
                }
                changed.await;
            }
        });
        found.await.unwrap_or_else(|_| panic!("gave up waiting for {what}\n{}", self.lock()))
    }

    /// Ignores poisoning, so that a failed assertion is the only panic to read.
    fn lock(&self) -> MutexGuard<'_, S> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<S> Clone for Shared<S> {
    fn clone(&self) -> Self {
        Self { state: self.state.clone(), changed: self.changed.clone() }
    }
}
