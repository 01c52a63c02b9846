//! The record of a call, and the wait for its reply.

use std::fmt;
use std::time::Duration;

use axum::response::Response;
use jiff::Timestamp;
use serde_json::Value;

use super::{CHAT, Fault, QUESTION, Service};
use crate::support::stand_in::Shared;

/// A simulated clock cannot wake anyone, so parked calls look at it this often.
const POLL: Duration = Duration::from_millis(2);

#[derive(Clone, Debug, Default)]
pub struct Call {
    pub at: Timestamp,
    /// Empty if the token was not accepted.
    pub account: String,
    /// The skill of a `message/send`, and otherwise the method.
    pub skill: String,
    pub text: String,
    pub context_sent: Option<String>,
    pub context_returned: Option<String>,
    pub outcome: Outcome,
    /// The whole JSON body.
    pub request: Value,
    /// `None` if it is never to be answered.
    pub(super) due: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Outcome {
    #[default]
    Pending,
    Answered,
    /// The caller hung up first.
    Abandoned,
    /// By the service's own rules, with this JSON-RPC code.
    Refused(i64),
    Scripted(Fault),
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { at, account, skill, text, context_sent, context_returned, outcome, .. } = self;
        write!(f, "{at} {account} {skill} {text:?} ")?;
        write!(f, "{context_sent:?} -> {context_returned:?} {outcome:?}")
    }
}

impl Service {
    pub fn parked(&self) -> impl Iterator<Item = &Call> {
        let pending = self.calls.iter().filter(|call| call.outcome == Outcome::Pending);
        pending.filter(|call| !self.is_due(call))
    }

    fn is_due(&self, call: &Call) -> bool {
        !self.held && call.due.is_some_and(|due| due <= (self.now)())
    }
}

/// Records a call as `decide` leaves it, and sends the response when its time has come.
pub async fn answer(
    service: &Shared<Service>,
    decide: impl FnOnce(&mut Service, &mut Call) -> Response,
) -> Response {
    let (index, outcome, response) = service.change(|service| {
        let at = (service.now)();
        let mut call = Call { at, due: Some(at), ..Call::default() };
        let response = decide(service, &mut call);
        if call.outcome == Outcome::Scripted(Fault::Hang) {
            (call.outcome, call.due) = (Outcome::Pending, None);
        } else if [QUESTION, CHAT].contains(&call.skill.as_str()) {
            call.due = Some(at + service.settings.answer_time);
        }
        let outcome = call.outcome;
        service.calls.push(call);
        (service.calls.len() - 1, outcome, response)
    });
    if outcome == Outcome::Pending {
        let mut ending = Ending { service, index, outcome: Outcome::Abandoned };
        while !service.read(|service| service.is_due(&service.calls[index])) {
            tokio::time::sleep(POLL).await;
        }
        ending.outcome = Outcome::Answered;
    }
    response
}

/// Records how a wait ended, even if the caller hung up and the handler was dropped.
struct Ending<'a> {
    service: &'a Shared<Service>,
    index: usize,
    outcome: Outcome,
}

impl Drop for Ending<'_> {
    fn drop(&mut self) {
        self.service.change(|service| service.calls[self.index].outcome = self.outcome);
    }
}
