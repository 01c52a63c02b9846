//! The requests that spend no question: which calls each one needs, and the reply it ends in.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::replay::Replay;
use super::{
    Call, Outcome, Profile, Reference, Skill, is_not_found, present, quote, refuse_reference,
};
use crate::a2a::{Error, State};
use crate::chat::Reply;
use crate::language::Language;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lookup {
    Search(String),
    Document(String),
    Quote(Reference),
    Profile { kind: Profile, name: String },
    Stats { diocese: String, metric: Option<String> },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Need(Call),
    Done(Reply),
}

impl Lookup {
    /// Reads what was typed after `quote`. An error is a reply that needs no call.
    pub fn quote(text: &str, language: Language) -> Result<Self, Box<Reply>> {
        Reference::read(text, &[language])
            .map(Self::Quote)
            .map_err(|problem| Box::new(refuse_reference(problem, language)))
    }

    /// What to do next, given the results of the calls that this has asked for, in order.
    ///
    /// It depends on nothing else, so the queue can replay it after a restart.
    pub fn step(&self, outcomes: &[Outcome], language: Language) -> Step {
        match self.run(&mut Replay::new(outcomes), language) {
            Ok(reply) => Step::Done(Reply { footer: Some(present::powered_by(language)), ..reply }),
            Err(call) => Step::Need(call),
        }
    }

    /// Whether a call that failed so has only found nothing. A quotation has other hits to try.
    pub fn takes_as_miss(&self, call: &Call, error: &Error) -> bool {
        let is_fetch = call.skill == Skill::DocumentFetch;
        match error {
            Error::TaskNotFound => true,
            Error::InvalidParams => is_fetch,
            Error::Failed(_) | Error::Unfinished(State::Failed) => {
                matches!(self, Self::Quote(_)) && (is_fetch || is_not_found(error))
            }
            _ => false,
        }
    }

    fn run(&self, replay: &mut Replay, language: Language) -> Result<Reply, Call> {
        Ok(match self {
            Self::Search(query) => {
                present::search(replay.call(Skill::DocumentSearch, query)?, query, language)
            }
            Self::Document(id) => {
                present::document(replay.call(Skill::DocumentFetch, id)?, language)
            }
            Self::Quote(reference) => quote::run(reference, replay, language)?,
            Self::Profile { kind, name } => {
                present::card(replay.call(kind.skill(), name)?, *kind, name, language)
            }
            Self::Stats { diocese, metric } => {
                let outcome = replay.call(Skill::DioceseStatisticsLookup, diocese)?;
                present::stats(outcome, diocese, metric.as_deref(), language)
            }
        })
    }
}
