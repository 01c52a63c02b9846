//! A stored job. It waits for one call at a time, and is replayed from its outcomes so far.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::chat::{Action, DIRECT, Route};
use crate::config::Cache;
use crate::document::{Block, Live, Span, parse_markdown};
use crate::language::Language;
use crate::magisterium::{
    Call, Edition, Lookup, Outcome, Question, Skill, Step, Turn, occasion_reply, present,
};
use crate::store::JobClass;
use crate::text::shorten;

const ECHO_LENGTH: usize = 400;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub work: Work,
    /// `None` for [`Work::Prepare`].
    pub route: Option<Route>,
    pub outcomes: Vec<Outcome>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Work {
    Question {
        question: Question,
        /// A public first question, whose answer others who ask the same may have.
        shared: bool,
        /// Readers cannot see the question, so the answer repeats it.
        echo: bool,
    },
    Lookup(Lookup),
    Edition(Edition),
    Occasion(String),
    /// Fetches half of a daily post ahead of time.
    Prepare(Call),
}

impl Job {
    pub fn new(work: Work, route: Option<Route>) -> Self {
        Self { work, route, outcomes: Vec::new() }
    }

    pub fn class(&self) -> JobClass {
        match self.work {
            Work::Question { .. } => JobClass::Question,
            Work::Prepare(_) => JobClass::Daily,
            _ => JobClass::Lookup,
        }
    }

    pub fn question(&self) -> Option<&Question> {
        match &self.work {
            Work::Question { question, .. } => Some(question),
            _ => None,
        }
    }

    /// A question's call holds what identifies it; its words are put together when it is sent.
    pub fn step(&self) -> Step {
        let language = self.route.as_ref().map_or(Language::En, |route| route.language);
        // A stored job is replayed at every start, so a library's panic on its data would stop it
        // for good.
        std::panic::catch_unwind(|| self.replay(language)).unwrap_or_else(|_| {
            Step::Done(vec![Block::paragraph(language.text("fault-unreadable"))].into())
        })
    }

    /// The question, for the top of its answer, where readers cannot see it otherwise.
    pub fn echo(&self) -> Option<Block> {
        match (&self.work, &self.route) {
            (Work::Question { question, echo: true, .. }, Some(route)) => {
                Some(echoed(question, route))
            }
            _ => None,
        }
    }

    /// What to remember of a question that has been answered.
    pub fn turn(&self) -> Option<Turn> {
        let (question, outcome) = (self.question()?, self.outcomes.first()?);
        std::panic::catch_unwind(|| {
            question.turn(&parse_markdown(&outcome.text, &[]).blocks.into())
        })
        .ok()
    }

    fn replay(&self, language: Language) -> Step {
        match (&self.work, self.outcomes.first()) {
            (Work::Lookup(lookup), _) => lookup.step(&self.outcomes, language),
            (Work::Edition(edition), _) => {
                let (halves, mut calls): (Vec<_>, Vec<_>) = edition.halves().into_iter().unzip();
                if self.outcomes.len() < calls.len() {
                    return Step::Need(calls.swap_remove(self.outcomes.len()));
                }
                Step::Done(
                    edition.compose(
                        &halves.into_iter().zip(&self.outcomes).collect::<Vec<_>>(),
                        language,
                    ),
                )
            }
            (Work::Question { question, .. }, None) => {
                Step::Need(Call::new(Skill::CatholicQa, question.identity()))
            }
            (Work::Question { .. }, Some(outcome)) => {
                let mut reply = present::answer(outcome, language);
                let conversation = self.route.as_ref().and_then(|route| route.conversation.clone());
                reply
                    .actions
                    .extend(conversation.map(|conversation| Action::FollowUp { conversation }));
                reply.document.blocks.splice(..0, self.echo());
                Step::Done(reply)
            }
            (Work::Occasion(name), None) => Step::Need(Call::new(Skill::LiturgicalReadings, name)),
            (Work::Occasion(name), Some(outcome)) => {
                Step::Done(occasion_reply(name, outcome, language))
            }
            (Work::Prepare(call), None) => Step::Need(call.clone()),
            (Work::Prepare(_), Some(_)) => Step::Done(Default::default()),
        }
    }

    /// How long others may have this call's outcome, or `None` if they may not even while it is in
    /// flight.
    pub fn reuse(&self, skill: Skill, cache: &Cache) -> Option<Duration> {
        let public = self
            .route
            .as_ref()
            .is_none_or(|route| !route.private && !route.secluded && route.community != DIRECT);
        match &self.work {
            Work::Question { shared, .. } => (*shared && public).then_some(cache.answers),
            Work::Edition(_) | Work::Prepare(_) => Some(cache.readings),
            // What someone searches for says as much as what they ask.
            _ if skill == Skill::DocumentSearch && !public => None,
            _ => Some(cache.lookups),
        }
    }
}

fn echoed(question: &Question, route: &Route) -> Block {
    let asker =
        route.person.iter().filter(|_| !route.private && route.place.platform.has_buttons());
    let asker =
        asker.flat_map(|id| [Span::plain(id).live(Live::Person(id.clone())), Span::plain(" ")]);
    Block::Quote(vec![Block::Paragraph(
        asker.chain([Span::bold(shorten(&question.text, ECHO_LENGTH))]).collect(),
    )])
}
