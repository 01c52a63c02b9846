//! Trying a step again, where that can help.

use std::time::Duration;

use super::connection::Store;
use super::error::{Error, Result, RowKey};
use crate::clock::back_off;

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(8);

impl Store {
    pub async fn set_aside(&self, row: &RowKey) -> Result<()> {
        let mut tx = self.write().await?;
        tx.set_aside(row).await?;
        tx.commit().await
    }

    /// Takes a step, and takes it again after setting aside each damaged row that it meets.
    pub async fn attempt<T, F>(&self, mut step: impl FnMut() -> F) -> Result<T>
    where
        F: Future<Output = Result<T>>,
    {
        let mut last_damaged = None;
        let mut has_mended = false;
        loop {
            match step().await {
                // The same row twice means that setting it aside did not help.
                Err(Error::Damaged(row)) if last_damaged.as_ref() != Some(&row) => {
                    self.set_aside(&row).await?;
                    last_damaged = Some(row);
                }
                Err(Error::Database(sqlx::Error::Decode(_) | sqlx::Error::ColumnDecode { .. }))
                    if !has_mended =>
                {
                    self.mend_texts().await?;
                    has_mended = true;
                }
                done => return done,
            }
        }
    }

    /// As [`Self::attempt`], and it also waits out a database or a disk that is down. It is for a
    /// result that would cost a call or a double post to lose. An error is one that cannot pass.
    pub async fn retry<T, F>(&self, mut step: impl FnMut() -> F) -> Result<T>
    where
        F: Future<Output = Result<T>>,
    {
        let mut failures = 0;
        loop {
            match self.attempt(&mut step).await {
                Err(error) if error.is_transient() => {
                    tracing::error!(%error, "cannot use the store; trying again");
                }
                done => return done,
            }
            failures += 1;
            tokio::time::sleep(back_off(FIRST_PAUSE, failures).min(LONGEST_PAUSE)).await;
        }
    }
}
