//! Magisterium's texts for the daily posts: fetched ahead, and composed once for all channels.

use std::time::Duration;

use jiff::civil::Date;

use super::Queue;
use super::job::{Job, PREPARED_LIFE, Work};
use crate::chat::{AccountId, Community, Reply};
use crate::clock::MINUTE;
use crate::language::Language;
use crate::magisterium::{Edition, present};
use crate::outbox::PUBLIC_LIFE;
use crate::store::{JobState, Reader, Result, Sealed, StoredReply, Ticket, Transaction, Vault};

/// Between a job that has failed for good and the next for the same texts.
const PREPARE_AGAIN: Duration = MINUTE.saturating_mul(4);

/// The readings or the saints of a post, ready to be stored.
pub(super) struct PostTexts {
    body: Sealed,
    saints: Option<(Date, Vec<String>)>,
}

impl PostTexts {
    /// `None` if Magisterium had nothing for the day. It parses the outcome, and so can be slow.
    pub fn of(job: &Job, reply: &Reply, vault: &Vault) -> Result<Option<Self>> {
        let (Work::PostTexts { edition, .. }, [outcome]) = (&job.work, &job.outcomes[..]) else {
            return Ok(None);
        };
        if outcome.is_empty() {
            return Ok(None);
        }
        let saints = edition.has_saints().then(|| (edition.date, present::saint_names(outcome)));
        Ok(Some(Self { body: vault.seal(reply)?, saints }))
    }
}

impl Queue {
    /// One fetch on the operator's account serves everyone, unless that account is not for them.
    /// `None` if there is no account to ask on. The operator's own schedules name no community.
    pub async fn account_for_posts(
        &self,
        db: &mut Reader,
        community: Option<&Community>,
    ) -> Result<Option<AccountId>> {
        let account = match community {
            Some(community) if !self.accounts.may_use_operators(db, community).await? => {
                AccountId::LinkedBy(community.clone())
            }
            _ => AccountId::Operator,
        };
        Ok(self.accounts.is_set_up(db, &account).await?.then_some(account))
    }

    /// The id of the stored reply that holds an edition's one half. If there is none yet, sees that
    /// it is being fetched.
    pub async fn prepare(
        &self,
        tx: &mut Transaction,
        account: &AccountId,
        edition: Edition,
        language: Language,
    ) -> Result<Option<String>> {
        let now = self.context.clock.now();
        // Calendars that make the same call on a date share its reply.
        let asked = format!("{account} {} {:?}", edition.date, Vec::from_iter(edition.calls()));
        let id = self.context.store.vault().digest(&["texts", &asked, language.code()]);
        if tx.reply(&id, now).await?.is_some() {
            tx.keep_reply_until(&id, now + PUBLIC_LIFE).await?;
            return Ok(Some(id));
        }
        let is_due = tx.ticket(&id).await?.is_none_or(|ticket| {
            ticket.state == JobState::Failed && ticket.not_before + PREPARE_AGAIN <= now
        });
        if is_due {
            let job = Job::new(Work::PostTexts { edition, language }, None);
            self.enqueue(tx, &id, account.clone(), job).await?;
        }
        Ok(None)
    }

    /// Empty until the saints of that date have come for some post.
    pub async fn saint_names(
        &self,
        db: &mut Reader,
        account: &AccountId,
        date: Date,
    ) -> Result<Vec<String>> {
        Ok(db.record(&self.names_record(account, date)).await?.unwrap_or_default())
    }

    pub(super) async fn store_post_texts(
        &self,
        tx: &mut Transaction,
        ticket: &Ticket,
        texts: PostTexts,
    ) -> Result<()> {
        let now = self.context.clock.now();
        tx.delete_job(&ticket.id).await?;
        let reply = StoredReply::for_posts(&ticket.id, now + PUBLIC_LIFE);
        tx.put_reply(&reply, &texts.body).await?;
        if let Some((date, names)) = &texts.saints {
            let record = self.names_record(&ticket.account, *date);
            tx.put_expiring_record(&record, names, None, Some(now + PREPARED_LIFE)).await?;
        }
        tx.wake_overdue_schedules(now).await
    }

    fn names_record(&self, account: &AccountId, date: Date) -> String {
        self.context.store.vault().digest(&["saints", &account.to_string(), &date.to_string()])
    }
}
