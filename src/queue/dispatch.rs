//! Starting calls as the quota allows.

use std::sync::Arc;

use jiff::Timestamp;
use tracing::Instrument;

use super::Queue;
use super::account_queue::{AccountLimits, AccountQueue};
use super::call::RunningCall;
use super::job::Job;
use super::plan::Start;
use super::transitions::explain_fault;
use super::worker::Worker;
use crate::chat::AccountId;
use crate::clock::{DAY, between};
use crate::msg;
use crate::store::{JobClass, JobState, Result, SentCall, Tally, Topic, Transaction};

impl Queue {
    pub async fn start_calls(self: &Arc<Self>, worker: &Worker) -> ! {
        self.context.keep_working("queue", Topic::WaitingJobs, || self.dispatch(worker)).await
    }

    /// Takes a slot for a call that does not queue, or says when there will be one.
    pub async fn take_slot(
        &self,
        account: &AccountId,
        question: bool,
    ) -> Result<std::result::Result<i64, Timestamp>> {
        let mut tx = self.context.store.write().await?;
        let limits = AccountLimits::load(&self.context, &mut tx, account).await?;
        let free_at = limits.quota.free_at(question);
        if free_at > limits.now {
            return Ok(Err(free_at));
        }
        let slot = tx.add_call(account, SentCall { at: limits.now, question }, None, None).await?;
        tx.commit().await?;
        Ok(Ok(slot))
    }

    /// Starts every call that may start now, and returns when the next one may.
    async fn dispatch(self: &Arc<Self>, worker: &Worker) -> Result<Option<Timestamp>> {
        let store = &self.context.store;
        let accounts = store.read().await?.accounts_with_waiting_jobs().await?;
        if !accounts.is_empty() {
            self.fail_stale_jobs().await?;
        }
        let mut next = Vec::new();
        let mut errors = Vec::new();
        for account in &accounts {
            match store.attempt(|| self.dispatch_account(worker, account)).await {
                Ok(at) => next.extend(at),
                Err(error) => {
                    tracing::error!(%account, %error, "an account's queue cannot go on");
                    errors.push(error);
                }
            }
        }
        // The loop slows down only if no account can go on.
        let all_failed = errors.len() == accounts.len();
        errors.pop().filter(|_| all_failed).map_or(Ok(next.into_iter().min()), Err)
    }

    /// After a day, an answer would only surprise its asker.
    async fn fail_stale_jobs(&self) -> Result<()> {
        let store = &self.context.store;
        let oldest = self.context.expiry_time() - self.context.config.limits.longest_wait.max(DAY);
        if store.read().await?.tickets_waiting_since(oldest).await?.is_empty() {
            return Ok(());
        }
        let mut tx = store.write().await?;
        for ticket in tx.tickets_waiting_since(oldest).await? {
            tx.refund_ask(&ticket.id).await?;
            self.fail(&mut tx, ticket, &msg!("fault-stale")).await?;
        }
        tx.commit().await
    }

    async fn dispatch_account(
        self: &Arc<Self>,
        worker: &Worker,
        account: &AccountId,
    ) -> Result<Option<Timestamp>> {
        // A long queue mostly waits for the quota, and is then not read at all.
        let mut db = self.context.store.read().await?;
        let limits = AccountLimits::load(&self.context, &mut db, account).await?;
        let soonest = limits.soonest_start(&mut db, account).await?;
        if soonest.is_none_or(|at| at > limits.now) {
            return Ok(soonest);
        }
        drop(db);

        let mut tx = self.context.store.write().await?;
        let mut queue = AccountQueue::load(&self.context, &mut tx, account).await?;
        let now = queue.limits.now;
        tx.pull_back_calls(account, now).await?;
        queue.tickets.retain(|ticket| worker.takes(ticket));
        if let Some(fault) = queue.limits.account.fault_at(now) {
            for ticket in queue.tickets.extract_if(.., |ticket| ticket.state == JobState::Waiting) {
                tx.refund_ask(&ticket.id).await?;
                self.fail(&mut tx, ticket, &explain_fault(fault, account)).await?;
            }
        }
        let (due, later): (Vec<_>, Vec<_>) =
            queue.ready().into_iter().partition(|start| start.at <= now);
        let mut calls = Vec::new();
        for start in due {
            calls.extend(self.begin(&mut tx, worker, start).await?);
        }
        tx.commit().await?;
        calls.into_iter().for_each(|call| self.spawn(worker, call));
        let retries = queue.tickets.iter().map(|ticket| ticket.not_before).filter(|at| *at > now);
        Ok(later.iter().map(|start| start.at).chain(retries).min())
    }

    /// Takes the slot, and marks every job that waits for this call as running.
    async fn begin(
        &self,
        tx: &mut Transaction,
        worker: &Worker,
        start: Start<'_>,
    ) -> Result<Option<RunningCall>> {
        let mut leader = start.ticket.clone();
        let job: Job = tx.job_body(&leader.id).await?;
        let Some(call) = job.next_call.clone() else {
            // The first release did not store the call, and composing finds it again.
            leader.state = JobState::Answered;
            return tx.update_ticket(&leader).await.map(|()| None);
        };
        let mut turns = Vec::new();
        let mut context_id = None;
        // A first question that is tried again may have later turns by now, which others must not
        // get.
        if let (Some(conversation), None) =
            (&leader.conversation, job.reuse(&self.context.config.cache))
        {
            turns = tx.turns(conversation).await?;
            context_id = tx.context(conversation, &leader.account).await?;
        }
        let began = self.context.clock.now();
        let mut slot = None;
        if start.overflows {
            tx.tally(Tally::Overflow, began).await?;
        } else {
            let sent = SentCall { at: began, question: leader.class == JobClass::Question };
            let community = leader.community.as_ref();
            slot =
                Some(tx.add_call(&leader.account, sent, community, leader.person.as_ref()).await?);
        }
        tx.start_call(&leader.call_key, worker.number).await?;
        let labels = [("class", leader.class.into())];
        let waited = self.context.metrics.queue_wait.get_or_create_owned(&labels);
        waited.observe(between(leader.created_at, began).as_secs_f64());

        let context_id = context_id.filter(|_| job.is_remembered());
        let _claim = worker.claim(&leader.call_key);
        let worker = worker.number;
        Ok(Some(RunningCall { leader, job, worker, _claim, call, turns, context_id, slot, began }))
    }

    fn spawn(self: &Arc<Self>, worker: &Worker, call: RunningCall) {
        let queue = self.clone();
        let stop = worker.stop.clone();
        let lease = worker.lock.lease.clone();
        let span = tracing::debug_span!("call", id = call.leader.call_key, job = call.leader.id);
        let task = async move {
            let making = stop.run_until_cancelled(call.make(&queue.context, &queue.accounts));
            if let Some(result) = lease.run(making).await.flatten() {
                queue.settle(&call, result).await;
            }
        };
        self.calls.spawn(task.instrument(span));
    }
}
