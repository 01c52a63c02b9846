//! One call to Magisterium, on behalf of every job that waits for it.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use jiff::Timestamp;

use super::job::{Job, Work};
use crate::a2a::{Client, Error, State};
use crate::accounts::Accounts;
use crate::chat::without_ids;
use crate::compute::Workload;
use crate::context::Context;
use crate::magisterium::overflow::ChatApi;
use crate::magisterium::{Call, Outcome, Question, Skill, Turn, outcome_bytes, present};
use crate::store::{JobClass, Ticket};

pub(super) struct RunningCall {
    /// The job whose turn it took.
    pub leader: Ticket,
    pub job: Job,
    pub worker: u32,
    /// While it is held, the worker knows that this call is under way.
    pub _claim: Arc<str>,
    pub call: Call,
    pub turns: Vec<Turn>,
    pub context_id: Option<String>,
    /// Its place in the quota's window, or `None` for a call to the Chat API.
    pub slot: Option<i64>,
    pub began: Timestamp,
}

pub(super) struct CallResult {
    pub outcome: Outcome,
    pub context_id: Option<String>,
}

impl RunningCall {
    pub async fn make(&self, context: &Context, accounts: &Accounts) -> Result<CallResult, Error> {
        tracing::debug!(skill = self.call.skill.id(), "a call begins");
        // After a panic its jobs would otherwise stay running for as long as the process does.
        let sent = AssertUnwindSafe(self.send(context, accounts)).catch_unwind().await;
        sent.unwrap_or(Err(Error::Unfinished(State::Failed)))
    }

    /// Every word that goes upstream passes through here, and leaves its ids behind.
    async fn send(&self, context: &Context, accounts: &Accounts) -> Result<CallResult, Error> {
        let config = &context.config.magisterium;
        let clean = |text: &String| without_ids(text, self.job.language());
        let clean_turn =
            |turn: &Turn| Turn { question: clean(&turn.question), answer: clean(&turn.answer) };
        let turns: Vec<_> = self.turns.iter().map(clean_turn).collect();
        let question = self.job.question().map(|asked| Question {
            text: clean(&asked.text),
            topic: asked.topic.as_ref().map(clean),
            ..asked.clone()
        });
        if let (Some(question), None, Some(overflow)) = (&question, self.slot, &config.overflow) {
            let api = ChatApi {
                http: &context.http,
                endpoint: &overflow.endpoint,
                key: overflow.api_key.as_ref().ok_or(Error::Unauthorized)?,
                timeout: config.timeout,
            };
            return Ok(CallResult { outcome: api.ask(question, &turns).await?, context_id: None });
        }

        let message_text =
            question.map_or_else(|| clean(&self.call.text), |asked| asked.with_recap(&turns));
        let message = &Call::new(self.call.skill, &message_text).message(self.context_id.clone());
        let send = |client: Client, token| async move { client.send(&token, message).await };
        let sent = accounts.call(&self.leader.account, self.slot, send).await;
        let context_id = sent.as_ref().ok().and_then(|finished| finished.task.context.clone());
        let context_id = context_id.filter(|_| self.job.is_remembered());
        let outcome = match sent.and_then(|finished| Outcome::of(finished.task)) {
            Ok(outcome) => outcome,
            Err(error) => {
                self.log_reason(&error, &message_text);
                match &self.job.work {
                    Work::Lookup(lookup) if lookup.takes_as_miss(&self.call, &error) => {
                        Outcome::default()
                    }
                    _ => return Err(error),
                }
            }
        };
        if outcome.is_empty() && self.leader.class != JobClass::Lookup {
            return Err(Error::Unreadable("an answer: it has no parts"));
        }
        Ok(CallResult { outcome: self.without_misses(context, outcome).await?, context_id })
    }

    /// The reason of a question or a search may quote it. Any other loses the words that were sent.
    fn log_reason(&self, error: &Error, sent: &str) {
        let skill = self.call.skill;
        if let Error::Failed(reason) = error
            && !matches!(skill, Skill::CatholicQa | Skill::DocumentSearch)
        {
            tracing::warn!(skill = skill.id(), reason = reason.without(sent), "a task failed");
        }
    }

    /// Empties a reply that is not the day's readings or saints, so it is neither shown nor cached.
    async fn without_misses(&self, context: &Context, outcome: Outcome) -> Result<Outcome, Error> {
        if !self.call.skill.is_for_a_day() {
            return Ok(outcome);
        }
        let workload =
            Workload { id: &self.leader.id, bytes: outcome_bytes(&outcome), since: None };
        let call = self.call.clone();
        let check = move || present::answers_call(&call, &outcome).then_some(outcome);
        let checked = context.compute.run(workload, check).await.ok().flatten();
        Ok(checked.ok_or(Error::Unfinished(State::Failed))?.unwrap_or_else(|| {
            tracing::warn!(skill = self.call.skill.id(), "a reply was not about the day asked for");
            Outcome::default()
        }))
    }
}
