//! Starting calls as the quota allows, and taking over those of a worker that died.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::plan::Start;
use super::settle::Flight;
use super::{Job, Line, Queue};
use crate::a2a::Error;
use crate::accounts::OPERATOR;
use crate::chat::Platform;
use crate::clock::{HOUR, between};
use crate::magisterium::overflow::ChatApi;
use crate::magisterium::{Outcome, Step, Turn};
use crate::msg;
use crate::store::{Db, JobClass, JobState, Lock, Result, SentCall, Tally, insist};

/// After this long, an answer would only surprise its asker.
const STALE: Duration = HOUR.saturating_mul(24);

/// A process that makes calls. It is alive for as long as it holds the lock of its number.
pub struct Worker {
    number: u32,
    pub lock: Lock,
    /// It takes only this platform's jobs.
    only: Option<Platform>,
    stop: CancellationToken,
}

impl Queue {
    /// Its calls are abandoned at `stop`, to be made again by the next worker.
    pub async fn enlist(&self, only: Option<Platform>, stop: CancellationToken) -> Result<Worker> {
        // A replica notices a lost lock late, and what it starts meanwhile must not pass for its
        // successor's. File locks are never lost, and reusing their numbers keeps the files few.
        let shared = self.context.store.is_shared();
        let mut number = if shared { Uuid::new_v4().as_fields().0 / 2 } else { 0 };
        loop {
            if let Some(lock) = self.succeed(number).await? {
                return Ok(Worker { number, lock, only, stop });
            }
            number += 1;
        }
    }

    /// Puts back the jobs of every worker that has died.
    pub async fn recover(&self, me: &Worker) -> Result<()> {
        let busy = self.context.store.read().await?.busy_workers().await?;
        for number in busy.into_iter().filter(|number| *number != me.number) {
            self.succeed(number).await?;
        }
        Ok(())
    }

    /// Takes a worker's lock if nobody holds it, and puts back the jobs that its last holder left.
    async fn succeed(&self, number: u32) -> Result<Option<Lock>> {
        let store = &self.context.store;
        let Some(lock) = store.try_lock(&format!("worker-{number}")).await? else {
            return Ok(None);
        };
        let mut db = store.write().await?;
        let jobs = db.release_jobs(number).await?;
        db.commit().await?;
        if jobs > 0 {
            tracing::info!(jobs, "resuming work that was interrupted");
            self.ring();
        }
        Ok(Some(lock))
    }

    pub async fn work(self: &Arc<Self>, worker: &Worker) -> ! {
        loop {
            let next = insist(|| self.dispatch(worker)).await;
            self.alarm.nap(next).await;
        }
    }

    /// Waits for the calls in flight, which end soon after their worker's `stop`.
    pub async fn close(&self) {
        self.calls.close();
        self.calls.wait().await;
    }

    /// Starts every call that may start now, and returns when the next one may.
    pub async fn dispatch(self: &Arc<Self>, worker: &Worker) -> Result<Option<Timestamp>> {
        let accounts = self.context.store.read().await?.accounts_with_waiting_jobs().await?;
        let mut next = Vec::new();
        for account in accounts {
            next.extend(self.dispatch_account(worker, &account).await?);
        }
        Ok(next.into_iter().min())
    }

    async fn dispatch_account(
        self: &Arc<Self>,
        worker: &Worker,
        account: &str,
    ) -> Result<Option<Timestamp>> {
        let mut db = self.context.store.write().await?;
        let mut line = Line::load(&self.context, &mut db, account).await?;
        let now = line.now;
        db.pull_back_calls(account, now).await?;
        line.tickets.retain(|ticket| worker.only.is_none() || ticket.platform == worker.only);

        let fault = line.account.fault.filter(|_| line.account.fault_until > now);
        let hopeless = |it: &mut crate::store::Ticket| {
            it.state == JobState::Waiting && (fault.is_some() || it.created_at + STALE < now)
        };
        let hopeless: Vec<_> = line.tickets.extract_if(.., hopeless).collect();
        let told = !hopeless.is_empty();
        for ticket in hopeless {
            let why = fault
                .map_or(msg!("fault-stale"), |fault| super::settle::explain_fault(fault, account));
            db.refund_ask(&ticket.id).await?;
            self.fail(&mut db, ticket, &why).await?;
        }

        let (due, later): (Vec<_>, Vec<_>) =
            line.ready().into_iter().partition(|start| start.at <= now);
        let mut flights = Vec::new();
        for start in due {
            flights.extend(self.begin(&mut db, worker, start).await?);
        }
        db.commit().await?;
        for (flight, job, turns) in flights {
            let (queue, stop) = (self.clone(), worker.stop.clone());
            self.calls.spawn(async move {
                if let Some(result) =
                    stop.run_until_cancelled(queue.call(&flight, &job, &turns)).await
                {
                    queue.settle(&flight, &result).await;
                }
            });
            self.typing.ring();
        }
        if told {
            self.outbox.ring();
            self.context.schedules_changed.ring();
        }
        let retries = line.tickets.iter().map(|ticket| ticket.not_before).filter(|at| *at > now);
        Ok(later.iter().map(|start| start.at).chain(retries).min())
    }

    /// Takes the slot, and marks every job that waits for this call as running.
    async fn begin(
        &self,
        db: &mut Db,
        worker: &Worker,
        start: Start<'_>,
    ) -> Result<Option<(Flight, Job, Vec<Turn>)>> {
        let Start { ticket, overflows, .. } = start;
        let job: Job = db.job_body(&ticket.id).await?;
        let Step::Need(call) = job.step() else {
            // A newer version may need fewer calls than the one that stored the job.
            return self.advance(db, ticket.clone(), job).await.map(|_| None);
        };
        let (mut turns, mut context) = (Vec::new(), None);
        let reuse = job.reuse(call.skill, &self.context.config.cache);
        // A first question that is tried again may have later turns by now, which others must not
        // get.
        if let (Some(conversation), None) = (&ticket.conversation, reuse) {
            turns = db.turns(conversation).await?;
            context = db.context(conversation, &ticket.account).await?;
        }
        let at = self.context.clock.now();
        let slot = if overflows {
            db.tally(OPERATOR, Tally::Overflow, at).await?;
            None
        } else {
            let sent = SentCall { at, question: ticket.class == JobClass::Question };
            Some(db.add_call(&ticket.account, sent, &ticket.community, &ticket.person).await?)
        };
        db.start_call(&ticket.call_key, worker.number).await?;
        let waited =
            self.context.metrics.queue_wait.get_or_create_owned(&[("class", ticket.class.into())]);
        waited.observe(between(ticket.created_at, at).as_secs_f64());

        let flight = Flight {
            leader: ticket.clone(),
            worker: worker.number,
            call,
            context,
            slot,
            reuse,
            began: at,
        };
        Ok(Some((flight, job, turns)))
    }

    /// The outcome, and the context that it came in.
    async fn call(
        &self,
        flight: &Flight,
        job: &Job,
        turns: &[Turn],
    ) -> std::result::Result<(Outcome, Option<String>), Error> {
        let config = &self.context.config.magisterium;
        let mut call = flight.call.clone();
        if let Some(question) = job.question() {
            if let (None, Some(overflow)) = (flight.slot, &config.overflow) {
                let key = overflow.api_key.as_ref().ok_or(Error::Unauthorized)?;
                let api = ChatApi {
                    http: &self.context.http,
                    endpoint: &overflow.endpoint,
                    key,
                    timeout: config.timeout,
                };
                return Ok((api.ask(question, turns).await?, None));
            }
            call.text = question.with_recap(turns);
        }
        let message = &call.message(flight.context.clone());
        let send =
            |client: crate::a2a::Client, token| async move { client.send(&token, message).await };
        let mut task = self.accounts.call(&flight.leader.account, flight.slot, send).await?.task;
        let context = task.context.take();
        let outcome = Outcome::of(task)?;
        if outcome.is_empty() && job.class() != JobClass::Lookup {
            return Err(Error::Unreadable("an answer: it has no parts"));
        }
        Ok((outcome, context))
    }
}
