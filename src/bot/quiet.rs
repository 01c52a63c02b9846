//! Saying something once, and then keeping quiet about it for a while.

use std::time::Duration;

use super::request::Request;
use crate::clock::MINUTE;
use crate::store::{Reader, Result, Transaction};

/// How long a channel goes without hearing the same hint or refusal again.
pub(super) const IN_A_CHANNEL: Duration = MINUTE.saturating_mul(10);

pub(super) struct Quiet<'a> {
    request: &'a Request<'a>,
    record: String,
}

impl<'a> Quiet<'a> {
    /// `topic` says what is said, and where or to whom.
    pub fn about(request: &'a Request<'a>, topic: &[&str]) -> Self {
        Self { request, record: request.vault.digest(topic) }
    }

    pub async fn holds(&self, db: &mut Reader) -> Result<bool> {
        Ok(db.record(&self.record).await?.is_some_and(|until| self.request.now < until))
    }

    /// False if it holds already, and so nothing is to be said.
    pub async fn begin(&self, tx: &mut Transaction, period: Duration) -> Result<bool> {
        if self.holds(tx).await? {
            return Ok(false);
        }
        let Request { now, person, .. } = self.request;
        let until = *now + period;
        tx.put_expiring_record(&self.record, &until, Some(person), Some(until)).await?;
        Ok(true)
    }
}
