//! Moving a job from one state to the next, inside somebody's transaction.

use std::time::Duration;

use jiff::Timestamp;

use super::Queue;
use super::job::Job;
use crate::a2a::Error;
use crate::chat::{AccountId, Action, Alert, Audience, Reply, Route, Threading};
use crate::clock::{MINUTE, between};
use crate::document::Block;
use crate::language::Message;
use crate::magisterium::{Call, Step, explain};
use crate::msg;
use crate::outbox::{NewDelivery, Purpose};
use crate::store::{AccountFault, JobState, Result, Sealed, Ticket, Transaction};

/// Someone who has waited this long has looked away.
const LATE: Duration = MINUTE;

pub fn explain_fault(fault: AccountFault, account: &AccountId) -> Message {
    match (account, fault) {
        (AccountId::LinkedBy(_), _) => msg!("fault-own-account"),
        (AccountId::Operator, AccountFault::SignedOut) => explain(&Error::Unauthorized),
        (AccountId::Operator, AccountFault::NoPlan) => explain(&Error::PlanRequired),
    }
}

impl Queue {
    /// Stores a job that has no outcome yet, and returns its ticket.
    pub(super) async fn enqueue(
        &self,
        tx: &mut Transaction,
        id: &str,
        account: AccountId,
        mut job: Job,
    ) -> Result<Ticket> {
        let vault = self.context.store.vault();
        // A job that is tried again finds its earlier outcomes in the cache.
        job.outcomes.clear();
        job.next_call = match job.step() {
            Step::Need(call) => Some(call),
            Step::Done(_) => None,
        };
        let route = job.route.as_ref();
        let ticket = Ticket {
            id: id.into(),
            class: job.class(),
            state: JobState::Answered,
            account,
            platform: route.map(|route| route.place.platform),
            community: route.and_then(|route| route.community.clone()),
            person: route.and_then(|route| vault.asker(route)),
            conversation: route.and_then(|route| route.conversation.clone()),
            call_key: vault.digest(&[id]),
            follows: false,
            paused: false,
            worker: None,
            failures: 0,
            may_overflow: true,
            not_before: Timestamp::UNIX_EPOCH,
            created_at: self.context.clock.now(),
        };
        let ticket = self.await_call(tx, ticket, &job, &vault.seal(&job)?).await?;
        let is_shared = job.reuse(&self.context.config.cache).is_some();
        if let Some(waiting) = job.channel_answer(&ticket).filter(|_| is_shared) {
            tx.put_answer(&waiting).await?;
        }
        Ok(ticket)
    }

    /// Jobs with the same key share a call. `scope` is their account, or the one job that may have it.
    pub(super) fn call_key(&self, scope: &str, call: &Call) -> String {
        self.context.store.vault().digest(&[scope, call.skill.id(), &call.text])
    }

    /// Stores a job as waiting for its next call, unless that call is under way or in the cache.
    pub(super) async fn await_call(
        &self,
        tx: &mut Transaction,
        mut ticket: Ticket,
        job: &Job,
        body: &Sealed,
    ) -> Result<Ticket> {
        ticket.failures = 0;
        ticket.not_before = Timestamp::UNIX_EPOCH;
        if let Some(call) = &job.next_call {
            let reuse = job.reuse(&self.context.config.cache);
            let scope =
                if reuse.is_some() { ticket.account.to_string() } else { ticket.id.clone() };
            ticket.call_key = self.call_key(&scope, call);
            if !self.is_cached(tx, &ticket.call_key, reuse).await? {
                let first = tx.first_ticket_for_call(&ticket.call_key).await?;
                ticket.follows = first.is_some();
                ticket.worker = first.and_then(|first| first.worker);
                ticket.state = ticket.worker.map_or(JobState::Waiting, |_| JobState::Running);
            }
        }
        tracing::debug!(job = ticket.id, call = ticket.call_key, state = ?ticket.state, "a job is stored");
        tx.put_job(&ticket, body).await?;
        Ok(ticket)
    }

    /// Tells the asker why, and keeps the job so that they can try it again in one step.
    pub(super) async fn fail(
        &self,
        tx: &mut Transaction,
        mut ticket: Ticket,
        why: &Message,
    ) -> Result<()> {
        tracing::debug!(job = ticket.id, why = why.id, "a job has failed");
        let mut job: Job = tx.job_body(&ticket.id).await?;
        ticket.worker = None;
        if job.skip_half() {
            ticket.state = JobState::Answered;
            ticket.call_key = self.context.store.vault().digest(&[&ticket.id]);
            let body = self.context.store.vault().seal(&job)?;
            return self.await_call(tx, ticket, &job, &body).await.map(drop);
        }
        ticket.state = JobState::Failed;
        ticket.failures = ticket.failures.max(1);
        ticket.not_before = self.context.clock.now();
        tx.update_ticket(&ticket).await?;

        let Some(mut route) = job.route else {
            return Ok(());
        };
        let actions = vec![Action::Retry { job: ticket.id.clone() }];
        let reply = Reply { actions, ..vec![Block::paragraph(route.language.say(why))].into() };
        if route.lead().is_none() {
            route.threading = Threading::Paged;
        }
        self.outbox.send(tx, self.result_delivery(&ticket, route), &reply).await
    }

    /// Deletes a job for its asker. One that has cost no call yet does not count against them.
    pub async fn withdraw(&self, tx: &mut Transaction, ticket: &Ticket) -> Result<()> {
        tracing::debug!(job = ticket.id, "a job is withdrawn");
        if ticket.state == JobState::Waiting {
            tx.refund_ask(&ticket.id).await?;
        }
        tx.forget_question(&ticket.id).await?;
        tx.delete_job(&ticket.id).await
    }

    /// Withdraws a job, and corrects the response that still says it is waiting.
    pub async fn cancel(&self, tx: &mut Transaction, ticket: &Ticket) -> Result<()> {
        // A damaged job can be cancelled like any other.
        let job = tx.unopened_job::<Job>(&ticket.id).await?.and_then(|body| body.open().ok());
        self.withdraw(tx, ticket).await?;
        let route = job.and_then(|job| job.route).filter(|route| route.token.is_some());
        let Some(route) = route.filter(|_| ticket.state != JobState::Failed) else {
            return Ok(());
        };
        let reply = vec![Block::paragraph(route.language.text("cancel-withdrawn"))].into();
        // So it goes through the token or not at all, and `forget` leaves it.
        let route = Route {
            audience: Audience::Ephemeral,
            person: None,
            conversation: None,
            threading: Threading::Paged,
            ..route
        };
        let vault = self.context.store.vault();
        let new = NewDelivery::of_request(vault, &ticket.id, "withdrawn", route, Purpose::Remark);
        self.outbox.send(tx, new, &reply).await
    }

    pub(super) fn result_delivery(&self, ticket: &Ticket, mut route: Route) -> NewDelivery {
        if between(ticket.created_at, self.context.clock.now()) > LATE {
            route.alert = Alert::Asker;
        }
        let vault = self.context.store.vault();
        let new = NewDelivery::of_request(vault, &ticket.id, "result", route, Purpose::Result);
        tracing::debug!(job = ticket.id, delivery = new.id, "a job's reply is ready");
        new
    }

    async fn is_cached(
        &self,
        tx: &mut Transaction,
        call_key: &str,
        reuse: Option<Duration>,
    ) -> Result<bool> {
        let Some(life) = reuse.filter(|life| !life.is_zero()) else {
            return Ok(false);
        };
        let cached = tx.is_cached(call_key, self.context.clock.now() - life).await?;
        let result = if cached { "hit" } else { "miss" };
        self.context.metrics.cache.get_or_create(&[("result", result)]).inc();
        Ok(cached)
    }
}
