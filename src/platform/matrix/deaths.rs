//! Skipping a request that keeps killing the process.

use tokio::sync::Mutex;

use super::records::{log, recall};
use crate::chat::Platform;
use crate::clock::DAY;
use crate::compute::deaths_record;
use crate::context::Context;

const MOST_DEATHS: u32 = 3;

/// Requests that were under way at a death take turns, so that the next counts against one alone.
#[derive(Default)]
pub struct Suspects(Mutex<()>);

impl Suspects {
    /// Handles an event that an earlier process may have died of, unless too many have.
    pub async fn handle(&self, context: &Context, event: &str, work: impl Future<Output = ()>) {
        let store = &context.store;
        let id = store.vault().message_id(Platform::Matrix, event);
        let record = deaths_record(&id);
        let deaths: u32 = recall(store, &record).await.unwrap_or(0);
        if deaths >= MOST_DEATHS {
            tracing::warn!(id, "skipping a Matrix message at which the bot has stopped too often");
            return;
        }
        let _alone = if deaths > 0 { Some(self.0.lock().await) } else { None };
        let count = || async {
            let expires_at = context.clock.now() + DAY;
            let mut tx = store.write().await?;
            tx.put_expiring_record(&record, &(deaths + 1), None, Some(expires_at)).await?;
            tx.commit().await
        };
        log(store.retry(count).await);
        work.await;
        let clear = || async {
            let mut tx = store.write().await?;
            tx.delete_record(&record).await?;
            tx.commit().await
        };
        log(store.retry(clear).await);
    }
}
