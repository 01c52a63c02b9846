//! The requests that spend no question: which calls each one needs, and the reply it ends in.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::{Call, Outcome, Reference, Skill, present, quote};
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Profile {
    Saint,
    Pope,
    Clergy,
    Diocese,
}

#[derive(Clone, Debug, PartialEq)]
#[expect(clippy::large_enum_variant, reason = "a step is matched at once, and never kept")]
pub enum Step {
    Need(Call),
    Done(Reply),
}

/// Hands out the outcomes of the calls made so far, so that a lookup reads as straight-line code.
pub(super) struct Replay<'a> {
    outcomes: &'a [Outcome],
    calls: usize,
}

impl Lookup {
    /// Reads what was typed after `quote`. An error is a reply that needs no call.
    pub fn quote(text: &str, language: Language) -> Result<Self, Box<Reply>> {
        Reference::parse(text)
            .map(Self::Quote)
            .map_err(|problem| Box::new(quote::refusal(problem, language)))
    }

    /// What to do next, given the results of the calls that this has asked for, in order.
    ///
    /// It depends on nothing else, so the queue can replay it after a restart.
    pub fn step(&self, outcomes: &[Outcome], language: Language) -> Step {
        match self.run(&mut Replay { outcomes, calls: 0 }, language) {
            Ok(reply) => Step::Done(Reply { footer: Some(present::powered_by(language)), ..reply }),
            Err(call) => Step::Need(call),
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

impl Profile {
    fn skill(self) -> Skill {
        match self {
            Self::Saint => Skill::SaintLookup,
            Self::Pope => Skill::PopeLookup,
            Self::Clergy => Skill::PersonLookup,
            Self::Diocese => Skill::DioceseLookup,
        }
    }

    pub(super) fn command(self) -> &'static str {
        match self {
            Self::Saint => "saint",
            Self::Pope => "pope",
            Self::Clergy => "clergy",
            Self::Diocese => "diocese",
        }
    }
}

impl<'a> Replay<'a> {
    /// The outcome of the next call, or that call if it is still to be made.
    pub fn call(&mut self, skill: Skill, text: &str) -> Result<&'a Outcome, Call> {
        let outcome = self.outcomes.get(self.calls);
        self.calls += 1;
        outcome.ok_or_else(|| Call::new(skill, text))
    }

    pub fn calls(&self) -> usize {
        self.calls
    }
}
