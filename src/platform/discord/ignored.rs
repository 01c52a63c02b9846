//! The messages that the bot heard and let pass, so that reading back does not answer them.
//!
//! They share one record of bounded size, since whoever is ignored must not make the store grow.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::missed::OLDEST_ANSWERED;
use super::wire::{self, Id};
use crate::chat::Platform;
use crate::context::Context;
use crate::store;

const RECORD: &str = "discord-ignored";
const MOST_KEPT: usize = 1000;
const PAUSE_BETWEEN_SAVES: Duration = Duration::from_secs(5);

pub struct Ignored {
    context: Arc<Context>,
    stop: CancellationToken,
    ids: Mutex<BTreeSet<Id>>,
    changed: Notify,
}

impl Ignored {
    pub async fn load(context: Arc<Context>, stop: CancellationToken) -> store::Result<Self> {
        let store = &context.store;
        let read = || async { store.read().await?.record(RECORD).await };
        let ids: Option<BTreeSet<Id>> = store.attempt(read).await?;
        Ok(Self { context, stop, ids: Mutex::new(ids.unwrap_or_default()), changed: Notify::new() })
    }

    /// Whether the bot has acted on this message, or has let it pass.
    pub async fn is_settled(&self, message: Id) -> store::Result<bool> {
        if self.ids().contains(&message) {
            return Ok(true);
        }
        let store = &self.context.store;
        let id = store.vault().message_id(Platform::Discord, &message.to_string());
        store.retry(|| async { store.read().await?.has_seen(&id).await }).await
    }

    /// For a message whose turn is over. It is noted only if the bot did not act on it.
    pub async fn note(&self, message: Id) -> store::Result<()> {
        // A bot that is stopping also lets pass what it would have answered.
        if self.stop.is_cancelled() || self.is_settled(message).await? {
            return Ok(());
        }
        let mut ids = self.ids();
        ids.insert(message);
        if ids.len() > MOST_KEPT {
            ids.pop_first();
        }
        self.changed.notify_one();
        Ok(())
    }

    pub async fn keep_saving(&self) {
        loop {
            self.changed.notified().await;
            self.save().await;
            sleep(PAUSE_BETWEEN_SAVES).await;
        }
    }

    pub async fn save(&self) {
        let oldest = wire::id_at(self.context.clock.now() - OLDEST_ANSWERED);
        let ids: Vec<Id> = self.ids().range(oldest..).copied().collect();
        if ids.is_empty() {
            return;
        }
        let store = &self.context.store;
        let expires_at = self.context.clock.now() + OLDEST_ANSWERED;
        let write = || async {
            let mut tx = store.write().await?;
            tx.put_expiring_record(RECORD, &ids, None, Some(expires_at)).await?;
            tx.commit().await
        };
        if let Err(error) = store.retry(write).await {
            tracing::warn!(%error, "cannot store which Discord messages were ignored");
        }
    }

    fn ids(&self) -> MutexGuard<'_, BTreeSet<Id>> {
        self.ids.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
