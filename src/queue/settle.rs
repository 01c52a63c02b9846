//! What the end of a call means for the jobs that waited on it.

use std::time::Duration;

use jiff::Timestamp;

use super::{Job, Queue};
use crate::a2a::Error;
use crate::accounts::OPERATOR;
use crate::clock::{back_off, between};
use crate::language::Message;
use crate::magisterium::{Call, Outcome, explain};
use crate::msg;
use crate::store::{AccountFault, Db, JobClass, JobState, Result, Ticket, insist};

const ATTEMPTS: u32 = 4;
const FIRST_RETRY: Duration = Duration::from_secs(4);
/// A refusal that names no wait must not be retried in a tight loop.
const SHORTEST_PAUSE: Duration = Duration::from_secs(1);

/// A call that is under way.
pub(super) struct Flight {
    /// The job whose turn it took.
    pub leader: Ticket,
    pub worker: u32,
    pub call: Call,
    pub context: Option<String>,
    /// Its place in the quota's window, or `None` for a call to the Chat API.
    pub slot: Option<i64>,
    pub reuse: Option<Duration>,
    pub began: Timestamp,
}

pub fn explain_fault(fault: AccountFault, account: &str) -> Message {
    match fault {
        _ if account != OPERATOR => msg!("fault-own-account"),
        AccountFault::SignedOut => explain(&Error::Unauthorized),
        AccountFault::NoPlan => explain(&Error::PlanRequired),
    }
}

impl Queue {
    pub(super) async fn settle(
        &self,
        flight: &Flight,
        result: &std::result::Result<(Outcome, Option<String>), Error>,
    ) {
        let took = between(flight.began, self.context.clock.now());
        let skill = if flight.slot.is_some() { flight.call.skill.id() } else { "chat_api" };
        let outcome = match result {
            Ok(_) => "ok",
            Err(Error::RateLimited { .. }) => "rate_limited",
            Err(_) => "error",
        };
        let metrics = &self.context.metrics;
        metrics.upstream_calls.get_or_create(&[("skill", skill), ("outcome", outcome)]).inc();
        metrics.upstream_time.get_or_create(&[("skill", skill)]).observe(took.as_secs_f64());
        match result {
            Ok(_) if flight.leader.class == JobClass::Question => self.note_answer_time(took),
            Ok(_) => {}
            Err(error) => {
                tracing::warn!(skill, attempt = flight.leader.failures + 1, %error, "a call failed")
            }
        }
        insist(|| async {
            let mut db = self.context.store.write().await?;
            let tickets = db.tickets_for_call(&flight.leader.call_key).await?;
            match result {
                Ok((outcome, context)) => {
                    self.succeeded(&mut db, flight, tickets, outcome, context.as_deref()).await?
                }
                Err(error) => self.failed(&mut db, flight, tickets, error).await?,
            }
            db.commit().await
        })
        .await;
        self.outbox.ring();
        self.ring();
        if flight.leader.class != JobClass::Question {
            self.context.schedules_changed.ring();
        }
    }

    async fn succeeded(
        &self,
        db: &mut Db,
        flight: &Flight,
        tickets: Vec<Ticket>,
        outcome: &Outcome,
        context: Option<&str>,
    ) -> Result<()> {
        let (leader, now) = (&flight.leader, self.context.clock.now());
        if flight.slot.is_some() {
            self.accounts.note_success(db, &leader.account).await?;
        }
        // Those who share an answer do not share its context.
        if let (Some(conversation), Some(context)) = (&leader.conversation, context) {
            db.set_context(conversation, &leader.account, context).await?;
        }
        // If everyone who asked has been forgotten meanwhile, nothing of it is kept.
        if let (Some(first), Some(life)) = (tickets.first(), flight.reuse)
            && !life.is_zero()
            && !outcome.is_empty()
        {
            db.put_cached(&leader.call_key, outcome, Some(&first.person), now..now + life).await?;
        }
        for ticket in tickets {
            let mut job: Job = db.job_body(&ticket.id).await?;
            job.outcomes.push(outcome.clone());
            self.advance(db, ticket, job).await?;
        }
        Ok(())
    }

    async fn failed(
        &self,
        db: &mut Db,
        flight: &Flight,
        tickets: Vec<Ticket>,
        error: &Error,
    ) -> Result<()> {
        let (account, now) = (&flight.leader.account, self.context.clock.now());
        let fault = match error {
            Error::Unauthorized => Some(AccountFault::SignedOut),
            Error::PlanRequired => Some(AccountFault::NoPlan),
            _ => None,
        };
        if let Some(slot) = flight.slot {
            if let Some(fault) = fault {
                db.refund_call(slot).await?;
                self.accounts.report(db, account, fault).await?;
            } else if let Error::RateLimited { retry_after } = error {
                // With the slot goes the record of its turn, so the job keeps its place.
                db.refund_call(slot).await?;
                self.pause(db, &flight.leader, now + SHORTEST_PAUSE.max(*retry_after)).await?;
            }
        }
        for mut ticket in tickets.into_iter().filter(|ticket| ticket.worker == Some(flight.worker))
        {
            (ticket.state, ticket.worker) = (JobState::Waiting, None);
            if flight.slot.is_none() {
                ticket.may_overflow = false;
            } else if !matches!(error, Error::RateLimited { .. }) {
                ticket.failures += 1;
                if !error.is_passing() || ticket.failures >= ATTEMPTS {
                    let why =
                        fault.map_or_else(|| explain(error), |fault| explain_fault(fault, account));
                    if fault.is_some() {
                        db.refund_ask(&ticket.id).await?;
                    }
                    self.fail(db, ticket, &why).await?;
                    continue;
                }
                ticket.not_before = now + back_off(FIRST_RETRY, ticket.failures);
                if ticket.class == JobClass::Daily {
                    db.wake_overdue_schedules(now).await?;
                }
            }
            db.update_ticket(&ticket).await?;
        }
        Ok(())
    }

    async fn pause(&self, db: &mut Db, refused: &Ticket, until: Timestamp) -> Result<()> {
        let mut account = db.account(&refused.account).await?;
        let paused = match refused.class {
            JobClass::Question => &mut account.questions_paused_until,
            JobClass::Daily | JobClass::Lookup => &mut account.requests_paused_until,
        };
        *paused = until.max(*paused);
        db.put_account(&refused.account, &account).await
    }
}
