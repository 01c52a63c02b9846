//! The adapters. Each translates requests in and renders replies out, and nothing else.

pub mod discord;
pub mod matrix;
pub mod terminal;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio_util::sync::CancellationToken;

use crate::bot::Bot;
use crate::chat::Platform;
use crate::context::Context;
use crate::outbox::{Courier, Outbox};
use crate::store::{self, Lease};

/// The core, as an adapter sees it.
#[derive(Clone)]
pub struct Core {
    pub context: Arc<Context>,
    pub bot: Arc<Bot>,
    pub outbox: Arc<Outbox>,
    /// Of the platform's lock. Any task that an adapter spawns to send something runs under it.
    pub lease: Lease,
}

impl Core {
    /// Sends the platform's deliveries until `stop`.
    pub async fn deliver(
        &self,
        platform: Platform,
        courier: Arc<dyn Courier>,
        stop: &CancellationToken,
    ) {
        self.outbox.serve(platform, courier, &self.lease, stop).await;
    }
}

/// Why an adapter stopped before it was told to.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// Only the operator can put it right, and this says how.
    #[error("{0}")]
    Fatal(String),
    #[error("{0:#}")]
    Transient(#[from] anyhow::Error),
    #[error("{0}")]
    Elsewhere(&'static str),
}

/// Whether a platform can take commands, for `/readyz`.
#[derive(Clone, Default)]
pub struct Readiness(Arc<AtomicBool>);

impl Readiness {
    pub fn set(&self, ready: bool) {
        self.0.store(ready, Ordering::Relaxed);
    }

    pub fn get(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

impl From<store::Error> for Fault {
    fn from(error: store::Error) -> Self {
        Self::Transient(error.into())
    }
}
