//! Fetching the content of the daily posts ahead of time.

use std::time::Duration;

use super::Queue;
use super::job::{Job, Work};
use crate::chat::{AccountId, Community};
use crate::clock::{DAY, MINUTE};
use crate::magisterium::{Call, Outcome};
use crate::store::{JobState, Reader, Result, Transaction};

/// From twelve hours before a post to the end of its day, wherever that is. It holds with the cache
/// off.
pub(super) const PREPARED_LIFE: Duration = DAY.saturating_mul(2);
/// Between a job that has failed for good and the next for the same content.
const PREPARE_AGAIN: Duration = MINUTE.saturating_mul(4);

/// How half of a daily post stands.
#[derive(Clone, Debug)]
pub enum Prepared {
    Ready(Outcome),
    Coming,
    /// At least one attempt has failed, and more will be made.
    Failing,
}

impl Queue {
    /// One fetch on the operator's account serves everyone, unless that account is not for them.
    pub async fn account_for_posts(
        &self,
        db: &mut Reader,
        community: &Community,
    ) -> Result<AccountId> {
        let is_shared = self.accounts.may_use_operators(db, community).await?;
        Ok(if is_shared { AccountId::Operator } else { AccountId::LinkedBy(community.clone()) })
    }

    /// The outcome of a call for a daily post. If it is not there yet, sees that it is being
    /// fetched.
    pub async fn prepare(
        &self,
        tx: &mut Transaction,
        account: &AccountId,
        call: &Call,
    ) -> Result<Prepared> {
        let now = self.context.clock.now();
        let parts = ["prepared", &account.to_string(), call.skill.id(), &call.text];
        let key = self.context.store.vault().digest(&parts);
        if tx.is_cached(&key, now - PREPARED_LIFE).await?
            && let Some(outcome) = tx.outcome(&key).await?
        {
            return outcome.open().map(Prepared::Ready);
        }
        let known = tx.ticket(&key).await?;
        let has_failed = known.as_ref().is_some_and(|ticket| ticket.failures > 0);
        let is_due = known.is_none_or(|ticket| {
            ticket.state == JobState::Failed && ticket.not_before + PREPARE_AGAIN <= now
        });
        if is_due {
            let job = Job::new(Work::Prepare(call.clone()), None);
            self.enqueue(tx, &key, account.clone(), job).await?;
        }
        Ok(if has_failed { Prepared::Failing } else { Prepared::Coming })
    }
}
