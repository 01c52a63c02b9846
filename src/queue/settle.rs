//! What the end of a call means for the jobs that waited on it.

use super::Queue;
use super::call::{CallResult, RunningCall};
use super::transitions::explain_fault;
use crate::a2a::{Error, State};
use crate::clock::between;
use crate::magisterium::explain;
use crate::store::{self, AccountFault, JobClass, JobState, Sealed, Ticket, Transaction};

impl Queue {
    pub(super) async fn settle(&self, call: &RunningCall, result: Result<CallResult, Error>) {
        self.measure(call, result.as_ref().err());
        let store = &self.context.store;
        let error = match result {
            Err(error) => error,
            Ok(answer) => {
                let keep = || async {
                    self.succeeded(call, &answer, &store.vault().seal(&answer.outcome)?).await
                };
                let Err(error) = store.retry(keep).await else { return };
                tracing::error!(%error, "an outcome cannot be stored");
                Error::Unfinished(State::Failed)
            }
        };
        if let Err(error) = store.retry(|| self.failed(call, &error)).await {
            tracing::error!(%error, "a failed call cannot be noted; the next start makes it again");
        }
    }

    fn measure(&self, call: &RunningCall, error: Option<&Error>) {
        let took = between(call.began, self.context.clock.now());
        let skill = if call.slot.is_some() { call.call.skill.id() } else { "chat_api" };
        let outcome = match error {
            None => "ok",
            Some(Error::RateLimited { .. }) => "rate_limited",
            Some(_) => "error",
        };
        let metrics = &self.context.metrics;
        metrics.upstream_calls.get_or_create(&[("skill", skill), ("outcome", outcome)]).inc();
        metrics.upstream_time.get_or_create(&[("skill", skill)]).observe(took.as_secs_f64());
        match error {
            Some(error) => tracing::warn!(skill, %error, "a call failed"),
            None => tracing::debug!(skill, ?took, "a call succeeded"),
        }
        if error.is_none() && call.leader.class == JobClass::Question {
            self.note_answer_time(took);
        }
    }

    async fn succeeded(
        &self,
        call: &RunningCall,
        answer: &CallResult,
        outcome: &Sealed,
    ) -> store::Result<()> {
        let leader = &call.leader;
        let now = self.context.clock.now();
        let mut tx = self.context.store.write().await?;
        // Those who share an answer do not share its context.
        // One that was sent is stored already, unless a retraction has ended it meanwhile.
        if let (Some(conversation), Some(context)) = (&leader.conversation, &answer.context_id)
            && call.context_id.is_none()
        {
            tx.set_context(conversation, &leader.account, context).await?;
        }
        // If everyone who asked has been forgotten meanwhile, nothing of it is kept.
        if let Some(first) = tx.first_ticket_for_call(&leader.call_key).await? {
            let life = call.job.reuse(&self.context.config.cache);
            let life = life.filter(|life| !life.is_zero() && !answer.outcome.is_empty());
            let reuse = life.map(|life| now..now + life);
            tx.put_outcome(&leader.call_key, outcome, first.person.as_ref(), reuse).await?;
            tx.answer_call(&leader.call_key).await?;
        }
        if call.slot.is_some() {
            self.accounts.note_success(&mut tx, &leader.account).await?;
            self.end_trouble(&mut tx, leader).await?;
        }
        tx.commit().await
    }

    async fn failed(&self, call: &RunningCall, error: &Error) -> store::Result<()> {
        let account = &call.leader.account;
        let mut tx = self.context.store.write().await?;
        let mut tickets = tx.tickets_for_call(&call.leader.call_key).await?;
        tickets.retain(|ticket| ticket.worker == Some(call.worker));
        for ticket in &mut tickets {
            ticket.state = JobState::Waiting;
            ticket.worker = None;
            // What the Chat API could not answer goes back to its place in the queue.
            ticket.may_overflow &= call.slot.is_some();
            tx.update_ticket(ticket).await?;
        }
        match (call.slot, error) {
            (None, _) => {}
            (Some(slot), Error::RateLimited { retry_after }) => {
                // With the slot goes the record of its turn, so the job keeps its place.
                tx.refund_call(slot).await?;
                self.slow_down(&mut tx, &call.leader, *retry_after).await?;
            }
            (Some(slot), Error::Unauthorized | Error::PlanRequired) => {
                let signed_out = *error == Error::Unauthorized;
                let fault = if signed_out { AccountFault::SignedOut } else { AccountFault::NoPlan };
                tx.refund_call(slot).await?;
                self.accounts.report(&mut tx, account, fault).await?;
                for ticket in tickets {
                    tx.refund_ask(&ticket.id).await?;
                    self.fail(&mut tx, ticket, &explain_fault(fault, account)).await?;
                }
            }
            _ if error.is_transient() => self.retry_later(&mut tx, call, tickets, error).await?,
            _ => self.fail_all(&mut tx, tickets, error).await?,
        }
        tx.commit().await
    }

    async fn fail_all(
        &self,
        tx: &mut Transaction,
        tickets: Vec<Ticket>,
        error: &Error,
    ) -> store::Result<()> {
        for ticket in tickets {
            self.fail(tx, ticket, &explain(error)).await?;
        }
        Ok(())
    }
}
