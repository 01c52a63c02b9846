//! Backing off while Magisterium is down or asks for a pause, and telling the operator.

use std::time::Duration;

use super::Queue;
use super::account_queue::LONGEST_PAUSE;
use super::call::RunningCall;
use crate::a2a::Error;
use crate::chat::AccountId;
use crate::clock::{DAY, HOUR, MINUTE, back_off, between};
use crate::language::{Language, Message};
use crate::magisterium::explain;
use crate::msg;
use crate::store::{JobClass, JobState, Outage, Result, Ticket, Transaction};

/// A job that fails this often while other calls succeed is itself the trouble.
const ATTEMPTS: u32 = 4;
const FIRST_RETRY: Duration = Duration::from_secs(4);
/// A refusal that names no wait must not be retried in a tight loop.
const SHORTEST_PAUSE: Duration = Duration::from_secs(1);
/// Failures that nobody has followed up for this long say nothing about the next one.
const FORGOTTEN_AFTER: Duration = HOUR.saturating_mul(12);
const WORTH_TELLING_AFTER: Duration = MINUTE.saturating_mul(10);
const WORTH_TELLING_ROUNDS: u32 = 3;

impl Queue {
    /// After a failure that can pass. `tickets` are the call's jobs, which are waiting again.
    pub(super) async fn retry_later(
        &self,
        tx: &mut Transaction,
        call: &RunningCall,
        tickets: Vec<Ticket>,
        error: &Error,
    ) -> Result<()> {
        let id = &call.leader.account;
        let now = self.context.clock.now();
        let mut account = tx.account(id).await?;
        account.outage.take_if(|old| !old.told && between(old.probe_at, now) > FORGOTTEN_AFTER);
        for mut ticket in tickets {
            // During an outage, a failure says nothing about the job. But the operator, or their
            // script, is not kept waiting at the terminal for it to end.
            let is_at_terminal = ticket.platform.is_some_and(|on| on.features().operator_only);
            let counts = account.outage.is_none() || ticket.failures == 0 || is_at_terminal;
            ticket.failures += u32::from(counts);
            tx.update_ticket(&ticket).await?;
        }
        let began = Outage { since: now, rounds: 0, probe_at: call.began, told: false };
        let outage = account.outage.get_or_insert(began);
        // Calls that were under way together count once.
        if call.began >= outage.probe_at {
            outage.rounds += 1;
        }
        if outage.probe_at <= now {
            outage.probe_at = now + back_off(FIRST_RETRY, outage.rounds);
        }
        tx.retry_jobs_at(id, outage.probe_at).await?;
        let lasted = between(outage.since, now);
        if !outage.told && lasted >= WORTH_TELLING_AFTER && outage.rounds >= WORTH_TELLING_ROUNDS {
            outage.told = true;
            let minutes = lasted.as_secs() / 60;
            let notice = msg!("notice-outage", minutes = minutes, cause = error.to_string());
            self.tell_operator(tx, id, &notice).await?;
        }
        tx.put_account(id, &account).await?;
        self.give_up_on_hopeless(tx, id, error).await
    }

    /// After a 429. The pause grows with each one in a row, and a huge one is cut short.
    pub(super) async fn slow_down(
        &self,
        tx: &mut Transaction,
        refused: &Ticket,
        retry_after: Duration,
    ) -> Result<()> {
        let now = self.context.clock.now();
        let mut account = tx.account(&refused.account).await?;
        let pause = account.pause_mut(refused.class);
        let is_paused = now < pause.until && pause.until <= now + LONGEST_PAUSE;
        // Calls that were under way together count once.
        pause.refusals += u32::from(!is_paused);
        let wait = retry_after.max(back_off(SHORTEST_PAUSE, pause.refusals));
        let until = now + wait.min(LONGEST_PAUSE);
        pause.until = if is_paused { until.max(pause.until) } else { until };
        tx.put_account(&refused.account, &account).await
    }

    /// After a success, which lets the jobs that have failed go again at once.
    pub(super) async fn end_trouble(&self, tx: &mut Transaction, answered: &Ticket) -> Result<()> {
        let id = &answered.account;
        let now = self.context.clock.now();
        let before = tx.account(id).await?;
        let mut account = before.clone();
        account.pause_mut(answered.class).refusals = 0;
        if let Some(outage) = before.outage {
            // Look-ups can work while questions do not.
            let is_question = |ticket: &Ticket| ticket.class == JobClass::Question;
            if is_question(answered) || !tx.retried_tickets(id).await?.iter().any(is_question) {
                account.outage = None;
                tx.retry_jobs_at(id, now).await?;
            }
            if outage.told && account.outage.is_none() {
                let minutes = between(outage.since, now).as_secs() / 60;
                self.tell_operator(tx, id, &msg!("notice-outage-over", minutes = minutes)).await?;
            }
        }
        if account != before {
            tx.put_account(id, &account).await?;
        }
        Ok(())
    }

    async fn give_up_on_hopeless(
        &self,
        tx: &mut Transaction,
        account: &AccountId,
        error: &Error,
    ) -> Result<()> {
        let longest = Some(self.context.config.limits.longest_wait).filter(|wait| !wait.is_zero());
        let oldest = self.context.expiry_time() - longest.unwrap_or(DAY);
        for ticket in tx.retried_tickets(account).await? {
            let is_hopeless = ticket.failures >= ATTEMPTS || ticket.created_at <= oldest;
            if ticket.state == JobState::Waiting && is_hopeless {
                tx.refund_ask(&ticket.id).await?;
                self.fail(tx, ticket, &explain(error)).await?;
            }
        }
        Ok(())
    }

    /// With many linked accounts, one outage would otherwise be told once for each.
    async fn tell_operator(
        &self,
        tx: &mut Transaction,
        account: &AccountId,
        notice: &Message,
    ) -> Result<()> {
        match account {
            AccountId::Operator => self.outbox.notify_operator(tx, notice).await,
            AccountId::LinkedBy(community) => {
                tracing::warn!(%community, "{}", Language::En.say(notice));
                Ok(())
            }
        }
    }
}
