//! From a call's outcome to a reply, or to the job's next call. The slow part runs outside any
//! transaction.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tracing::Instrument;

use super::Queue;
use super::job::{Job, Repeat};
use super::prepare::PostTexts;
use super::worker::Worker;
use crate::chat::Route;
use crate::compute::{LARGE, Workload};
use crate::magisterium::{Outcome, Step, Turn};
use crate::msg;
use crate::outbox::Purpose;
use crate::store::{
    ChannelAnswer, JobState, Result, Sealed, StoredReply, Table, Ticket, Topic, Transaction,
    Unopened, Vault,
};

/// Each holds an outcome in memory.
const MOST_AT_ONCE: usize = 16;
const PAUSE_AFTER_FAULT: Duration = Duration::from_secs(5);

enum Composed {
    NextCall {
        job: Box<Job>,
        body: Sealed,
    },
    Reply(Box<FinishedReply>),
    /// `None` if Magisterium had none.
    PostTexts(Option<PostTexts>),
}

struct FinishedReply {
    route: Route,
    body: Sealed,
    shared: Option<SharedReply>,
    turn: Option<Turn>,
    answer: Option<ChannelAnswer>,
    repeat: Option<Repeat>,
}

/// The part of a long reply that is made and stored once for all who asked the same.
struct SharedReply {
    id: String,
    /// An earlier reader has stored it.
    exists: bool,
    body: Option<Sealed>,
}

impl Queue {
    pub async fn compose_replies(self: &Arc<Self>, worker: &Worker) -> ! {
        let store = &self.context.store;
        let mut wakeup = self.context.wakeup(Topic::AnsweredJobs);
        let mut heartbeat = self.context.health.register("composer");
        let mut tasks = JoinSet::new();
        let mut busy = HashMap::new();
        loop {
            let answered = store.retry(|| async { store.read().await?.answered_tickets().await });
            let mut tickets = heartbeat.after(answered.await).await.unwrap_or_default();
            let under_way: HashSet<_> = busy.values().collect();
            tickets.retain(|ticket| worker.takes(ticket) && !under_way.contains(&ticket.call_key));
            // The jobs of one call go one after another, so that the later ones can share.
            while let Some(first) = tickets.first().filter(|_| busy.len() < MOST_AT_ONCE) {
                let call_key = first.call_key.clone();
                let group = tickets.extract_if(.., |ticket| ticket.call_key == call_key).collect();
                busy.insert(tasks.spawn(self.clone().compose_all(group)).id(), call_key);
            }
            tokio::select! {
                Some(ended) = tasks.join_next_with_id() => {
                    busy.remove(&ended.map_or_else(|error| error.id(), |(task, ())| task));
                }
                () = wakeup.wait(None) => {}
            }
        }
    }

    async fn compose_all(self: Arc<Self>, tickets: Vec<Ticket>) {
        let store = &self.context.store;
        for ticket in &tickets {
            let span = tracing::debug_span!("request", id = ticket.id);
            let Err(error) = store.retry(|| self.compose(ticket)).instrument(span).await else {
                continue;
            };
            tracing::error!(job = ticket.id, %error, "a reply cannot be stored");
            if store.set_aside(&Table::Jobs.row(&ticket.id)).await.is_err() {
                tokio::time::sleep(PAUSE_AFTER_FAULT).await;
            }
        }
    }

    async fn compose(&self, ticket: &Ticket) -> Result<()> {
        let store = self.context.store.clone();
        let mut db = store.read().await?;
        let Some(job) = db.unopened_job::<Job>(&ticket.id).await? else {
            return Ok(());
        };
        // With no outcome, as after `forget`, the job finds that it needs the same call again.
        let outcome = db.outcome(&ticket.call_key).await?;
        let bytes = job.size() + outcome.as_ref().map_or(0, Unopened::size);
        let job = job.open()?;
        let mut shared = None;
        if let Some(outcome) = outcome.as_ref().filter(|_| bytes > LARGE)
            && job.route.is_some()
            && job.reuse(&self.context.config.cache).is_some()
        {
            let id = store.vault().digest(&[&outcome.version(), &job.kind_of_reply()]);
            shared = Some(SharedReply { exists: db.has_shared_reply(&id).await?, id, body: None });
        }
        drop(db);

        let workload = Workload { id: &ticket.id, bytes, since: Some(ticket.created_at) };
        let own = ticket.clone();
        let work = move || next_step(store.vault(), &own, job, outcome, shared);
        let composed = self.context.compute.run(workload, work).await?.transpose()?;

        let mut tx = self.context.store.write().await?;
        // It may have been withdrawn meanwhile, or finished by another replica.
        let is_unchanged = |now: &Ticket| {
            now.state == JobState::Answered && !now.paused && now.call_key == ticket.call_key
        };
        let Some(current) = tx.ticket(&ticket.id).await?.filter(is_unchanged) else {
            return Ok(());
        };
        match composed {
            Some(composed) => self.store_step(&mut tx, current, composed).await?,
            None => {
                tx.set_aside(&Table::Cache.row(&ticket.call_key)).await?;
                self.fail(&mut tx, current, &msg!("fault-unreadable")).await?;
            }
        }
        tx.release_outcome(&ticket.call_key).await?;
        tx.commit().await
    }

    async fn store_step(&self, tx: &mut Transaction, ticket: Ticket, step: Composed) -> Result<()> {
        match step {
            Composed::NextCall { job, body } => {
                self.await_call(tx, ticket, &job, &body).await.map(drop)
            }
            Composed::Reply(finished) => self.finish(tx, &ticket, *finished).await,
            Composed::PostTexts(Some(texts)) => self.store_post_texts(tx, &ticket, texts).await,
            Composed::PostTexts(None) => self.fail(tx, ticket, &msg!("result-nothing")).await,
        }
    }

    async fn finish(
        &self,
        tx: &mut Transaction,
        ticket: &Ticket,
        done: FinishedReply,
    ) -> Result<()> {
        // It has been retracted meanwhile, so the job stays, and will make its call again.
        if done.answer.is_some() && !tx.has_outcome(&ticket.call_key).await? {
            return Ok(());
        }
        match &done.shared {
            Some(SharedReply { id, body: Some(body), .. }) => tx.put_shared_reply(id, body).await?,
            // Its last reader has gone meanwhile, so the job stays to be composed again.
            Some(SharedReply { id, .. }) if !tx.has_shared_reply(id).await? => return Ok(()),
            _ => {}
        }
        tx.delete_job(&ticket.id).await?;
        if let (Some(conversation), Some(person), Some(turn)) =
            (&ticket.conversation, &ticket.person, &done.turn)
        {
            tx.add_turn(conversation, person, &ticket.id, turn).await?;
        }
        let mut new = self.result_delivery(ticket, done.route);
        if let Some(answer) = done.answer {
            if let Some(Repeat { token }) = done.repeat {
                // It goes after the copy that it may point to.
                let mut copies = tx.copies_of(&answer).await?.into_iter();
                let first = copies.find(|copy| copy.channel == answer.channel);
                new.lane = first.and_then(|first| first.conversation).unwrap_or(new.lane);
                new.purpose = Purpose::Repeat { token };
            }
            let at = self.context.clock.now();
            tx.put_answer(&ChannelAnswer { reply: Some(new.id.clone()), at, ..answer }).await?;
        }
        let shared = done.shared.map(|shared| shared.id);
        let reply = StoredReply { shared, ..self.outbox.stored_reply(&new.id, &new.route) };
        tx.put_reply(&reply, &done.body).await?;
        self.outbox.send_stored(tx, new, &reply.id).await
    }
}

fn next_step(
    vault: &Vault,
    ticket: &Ticket,
    mut job: Job,
    outcome: Option<Unopened<Outcome>>,
    mut shared: Option<SharedReply>,
) -> Result<Composed> {
    let origin = outcome.as_ref().map(Unopened::version);
    let is_made = shared.as_ref().is_some_and(|shared| shared.exists);
    if let Some(outcome) = outcome.filter(|_| !is_made || job.is_remembered()) {
        job.outcomes.push(outcome.open()?);
    }
    let mut reply = job.own_part(&ticket.id);
    if !is_made {
        match (job.step(), &mut shared) {
            (Step::Need(call), _) => {
                job.next_call = Some(call);
                return Ok(Composed::NextCall { body: vault.seal(&job)?, job: Box::new(job) });
            }
            (Step::Done(common), Some(shared)) => shared.body = Some(vault.seal(&common)?),
            (Step::Done(common), None) => reply = common.with_own_part(reply),
        }
    }
    let turn = job.turn();
    let answer = job.channel_answer(ticket).map(|answer| ChannelAnswer { origin, ..answer });
    Ok(match job.route {
        Some(route) => Composed::Reply(Box::new(FinishedReply {
            route,
            body: vault.seal(&reply)?,
            shared,
            turn,
            answer,
            repeat: job.repeat,
        })),
        None => Composed::PostTexts(PostTexts::of(&job, &reply, vault)?),
    })
}
