//! Moving a job on: through the cache to its next call, or to its reply.

use std::time::Duration;

use jiff::Timestamp;

use super::{Job, Queue, Work};
use crate::chat::{Action, Alert, Reply, Threading};
use crate::clock::{DAY, MINUTE, between};
use crate::document::Block;
use crate::language::Message;
use crate::magisterium::{Call, Outcome, Step};
use crate::outbox::{Envelope, Purpose};
use crate::store::{Db, JobState, Result, Ticket, Vault};

/// Someone who has waited this long has looked away.
const LATE: Duration = MINUTE;
/// From twelve hours before a post to the end of its day, wherever that is. It holds with the cache
/// off.
const PREPARED_LIFE: Duration = DAY.saturating_mul(2);
/// Between rounds of attempts at a daily post's content.
const PREPARE_AGAIN: Duration = MINUTE.saturating_mul(4);

/// How half of a daily post stands.
#[derive(Clone, Debug)]
pub enum Prepared {
    Ready(Outcome),
    Coming,
    /// At least one attempt has failed, and more will be made.
    Failing,
}

fn prepared_key(vault: &Vault, account: &str, call: &Call) -> String {
    vault.digest(&["prepared", account, call.skill.id(), &call.text])
}

impl Queue {
    /// The outcome of a call for a daily post. If it is not there yet, sees that it is being
    /// fetched.
    pub async fn prepare(&self, db: &mut Db, account: &str, call: &Call) -> Result<Prepared> {
        let (key, now) =
            (prepared_key(self.context.store.vault(), account, call), self.context.clock.now());
        if let Some(outcome) = db.cached(&key, now - PREPARED_LIFE).await? {
            return Ok(Prepared::Ready(outcome));
        }
        let known = db.ticket(&key).await?;
        let standing = match &known {
            Some(ticket) if ticket.failures > 0 => Prepared::Failing,
            _ => Prepared::Coming,
        };
        if known
            .is_some_and(|it| it.state != JobState::Failed || now < it.not_before + PREPARE_AGAIN)
        {
            return Ok(standing);
        }
        let job = Job::new(Work::Prepare(call.clone()), None);
        self.advance(db, self.ticket(&key, account, &job), job).await?;
        Ok(db.cached(&key, now - PREPARED_LIFE).await?.map_or(standing, Prepared::Ready))
    }

    /// Stores the job waiting for its next call and returns true, or else finishes it.
    pub(super) async fn advance(
        &self,
        db: &mut Db,
        mut ticket: Ticket,
        mut job: Job,
    ) -> Result<bool> {
        let (vault, now) = (self.context.store.vault(), self.context.clock.now());
        loop {
            let call = match job.step() {
                Step::Need(call) => call,
                Step::Done(reply) => {
                    return self.finish(db, &ticket, job, reply).await.map(|()| false);
                }
            };
            let reuse = job.reuse(call.skill, &self.context.config.cache);
            let scope = if reuse.is_some() { &ticket.account } else { &ticket.id };
            ticket.call_key = vault.digest(&[scope, call.skill.id(), &call.text]);
            if let Some(life) = reuse.filter(|life| !life.is_zero()) {
                let cached = db.cached(&ticket.call_key, now - life).await?;
                let result = if cached.is_some() { "hit" } else { "miss" };
                self.context.metrics.cache.get_or_create(&[("result", result)]).inc();
                if let Some(outcome) = cached {
                    job.outcomes.push(outcome);
                    continue;
                }
            }
            ticket.worker = db
                .tickets_for_call(&ticket.call_key)
                .await?
                .iter()
                .find_map(|sibling| sibling.worker);
            ticket.state =
                if ticket.worker.is_some() { JobState::Running } else { JobState::Waiting };
            (ticket.failures, ticket.not_before) = (0, Timestamp::UNIX_EPOCH);
            return db.put_job(&ticket, &job).await.map(|()| true);
        }
    }

    async fn finish(&self, db: &mut Db, ticket: &Ticket, job: Job, reply: Reply) -> Result<()> {
        let now = self.context.clock.now();
        db.delete_job(&ticket.id).await?;
        if let Some((conversation, turn)) = ticket.conversation.as_ref().zip(job.turn()) {
            db.add_turn(conversation, &ticket.person, &turn).await?;
        }
        if job.route.is_some() {
            return self.send(db, ticket, job, reply).await;
        }
        db.put_cached(&ticket.id, &job.outcomes.first(), None, now..now + PREPARED_LIFE).await?;
        db.wake_overdue_schedules(now).await
    }

    /// Tells the asker why, and keeps the job so that they can try it again in one step.
    pub(super) async fn fail(&self, db: &mut Db, mut ticket: Ticket, why: &Message) -> Result<()> {
        (ticket.state, ticket.worker) = (JobState::Failed, None);
        (ticket.failures, ticket.not_before) = (ticket.failures.max(1), self.context.clock.now());
        db.update_ticket(&ticket).await?;

        let mut job: Job = db.job_body(&ticket.id).await?;
        let Some(route) = &mut job.route else {
            return db.wake_overdue_schedules(ticket.not_before).await;
        };
        route.threading = Threading::Paged;
        let actions = vec![Action::Retry { job: ticket.id.clone() }];
        let reply = Reply { actions, ..vec![Block::paragraph(route.language.say(why))].into() };
        self.send(db, &ticket, job, reply).await
    }

    async fn send(&self, db: &mut Db, ticket: &Ticket, job: Job, reply: Reply) -> Result<()> {
        let Some(mut route) = job.route else {
            return Ok(());
        };
        if between(ticket.created_at, self.context.clock.now()) > LATE {
            route.alert = Alert::Asker;
        }
        let id = self.context.store.vault().digest(&[&ticket.id, "result"]);
        let lane = ticket.conversation.as_ref().unwrap_or(&ticket.id).clone();
        self.outbox
            .send(db, Envelope { lane, ..Envelope::new(id, route, Purpose::Result) }, reply)
            .await
    }
}
