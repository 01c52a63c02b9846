//! A stored job. It waits for one call at a time, and is replayed from its outcomes so far.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::chat::{Action, InteractionToken, Reply, Route};
use crate::clock::DAY;
use crate::config::Cache;
use crate::document::{Block, Live, Span, parse_markdown};
use crate::language::Language;
use crate::magisterium::{
    Call, Content, Edition, Lookup, Outcome, Question, Skill, Step, Turn, occasion_reply, present,
};
use crate::store::{ChannelAnswer, Exposure, JobClass, Ticket, Verdict};
use crate::text::{defuse_links, shorten};

/// From twelve hours before a post to the end of its day, wherever that is. It holds with the cache
/// off.
pub(super) const PREPARED_LIFE: Duration = DAY.saturating_mul(2);
const ECHO_LENGTH: usize = 300;
/// In bytes. A recap has room for far less of each end of an answer than this.
const RECALLED_FROM: usize = 32 << 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    pub work: Work,
    /// `None` for a daily post's texts, which many channels share.
    pub route: Option<Route>,
    pub outcomes: Vec<Outcome>,
    /// The call that it waits for, so that starting it replays nothing.
    #[serde(default)]
    pub next_call: Option<Call>,
    #[serde(default)]
    pub repeat: Option<Repeat>,
}

/// Marks a question that was waiting in its channel already, and so needs no answer of its own.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Repeat {
    /// It is for the link to the other's answer, and not for a whole one.
    pub token: Option<InteractionToken>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Work {
    Question {
        question: Question,
        /// A first question, whose answer others who ask the same may have if it is public.
        shared: bool,
        /// Readers cannot see the question, so the answer repeats it.
        echo: bool,
        /// It got a pastoral reply in a conversation that others share, which must not remember it.
        #[serde(default)]
        off_record: bool,
        /// What it is about, in words for the readers of its answer.
        #[serde(default)]
        subject: Option<String>,
    },
    Lookup(Lookup),
    Edition(Edition),
    Occasion(String),
    /// Composes the readings or the saints of a daily post, ahead of time if it can.
    PostTexts {
        edition: Edition,
        language: Language,
    },
    /// Only fills the cache. Version 0.1 stored these.
    Prepare(Call),
}

impl Work {
    /// The typed words of a look-up, which its reply repeats.
    pub fn typed_words(&mut self) -> Vec<&mut String> {
        match self {
            Self::Lookup(Lookup::Search(words) | Lookup::Profile { name: words, .. })
            | Self::Occasion(words) => vec![words],
            Self::Lookup(Lookup::Stats { diocese, metric }) => {
                [diocese].into_iter().chain(metric).collect()
            }
            _ => Vec::new(),
        }
    }
}

impl Job {
    pub fn new(work: Work, route: Option<Route>) -> Self {
        Self { work, route, outcomes: Vec::new(), next_call: None, repeat: None }
    }

    pub fn class(&self) -> JobClass {
        match self.work {
            Work::Question { .. } => JobClass::Question,
            Work::PostTexts { .. } | Work::Prepare(_) => JobClass::Daily,
            _ => JobClass::Lookup,
        }
    }

    pub fn question(&self) -> Option<&Question> {
        match &self.work {
            Work::Question { question, .. } => Some(question),
            _ => None,
        }
    }

    pub fn language(&self) -> Language {
        match &self.work {
            Work::PostTexts { language, .. } => *language,
            _ => self.route.as_ref().map_or(Language::En, |route| route.language),
        }
    }

    /// Whether its conversation keeps it: as a turn here, and in its context upstream.
    pub fn is_remembered(&self) -> bool {
        matches!(self.work, Work::Question { off_record: false, .. })
    }

    /// Its next call, or all of its reply but [`Job::own_part`]. With outcomes it can be slow.
    ///
    /// A question's call holds what identifies it; its words are put together when it is sent.
    pub fn step(&self) -> Step {
        let language = self.language();
        match (&self.work, self.outcomes.first()) {
            (Work::Lookup(lookup), _) => lookup.step(&self.outcomes, language),
            (Work::Edition(edition) | Work::PostTexts { edition, .. }, _) => {
                match edition.calls().nth(self.outcomes.len()) {
                    Some(call) => Step::Need(call),
                    None => Step::Done(edition.texts(&self.outcomes, language)),
                }
            }
            (Work::Question { question, .. }, None) => {
                Step::Need(Call::new(Skill::CatholicQa, question.identity()))
            }
            (Work::Question { question, .. }, Some(outcome)) => {
                Step::Done(present::answer(outcome, Some(&question.text), language))
            }
            (Work::Occasion(name), None) => Step::Need(Call::new(Skill::LiturgicalReadings, name)),
            (Work::Occasion(name), Some(outcome)) => {
                Step::Done(occasion_reply(name, outcome, language))
            }
            (Work::Prepare(call), None) => Step::Need(call.clone()),
            (Work::Prepare(_), Some(_)) => Step::Done(Reply::default()),
        }
    }

    /// Goes on without the readings or the saints, whose call has failed. False unless it wants
    /// both, and has or may still get the other.
    pub fn skip_half(&mut self) -> bool {
        let Work::Edition(edition @ Edition { content: Content::Both, .. }) = self.work else {
            return false;
        };
        if self.outcomes.len() > 1 || self.outcomes.iter().any(Outcome::is_empty) {
            return false;
        }
        self.outcomes.push(Outcome::default());
        self.next_call = edition.calls().nth(self.outcomes.len());
        true
    }

    /// What differs between two askers' replies to the same call. `id` is the job's.
    pub fn own_part(&self, id: &str) -> Reply {
        let conversation = self.route.as_ref().and_then(|route| route.conversation.clone());
        let follow_up = conversation.map(|conversation| Action::FollowUp { conversation });
        let is_public = self.route.as_ref().is_some_and(|route| route.audience.is_public());
        let report =
            self.question().filter(|_| is_public).map(|_| Action::Report { answer: id.into() });
        Reply {
            actions: follow_up.into_iter().chain(report).collect(),
            lead_pointer: self.lead_pointer(),
            ..self.own_blocks().into()
        }
    }

    /// What is kept of a question that others than its asker can read, while it waits.
    pub fn channel_answer(&self, ticket: &Ticket) -> Option<ChannelAnswer> {
        let Work::Question { question, shared, off_record, .. } = &self.work else {
            return None;
        };
        let route = self.route.as_ref().filter(|route| !route.audience.is_one_person())?;
        let exposure = if *off_record || !route.audience.is_public() {
            Exposure::Guarded
        } else if *shared && question.topic.is_none() {
            Exposure::Listed
        } else {
            Exposure::Public
        };
        Some(ChannelAnswer {
            id: ticket.id.clone(),
            community: route.community.clone()?,
            channel: route.place.channel.clone(),
            person: ticket.person.clone(),
            conversation: ticket.conversation.clone(),
            call_key: Some(ticket.call_key.clone()),
            origin: None,
            reply: None,
            own_blocks: self.own_blocks().len(),
            exposure,
            verdict: Verdict::Standing,
            at: ticket.created_at,
            question: (exposure != Exposure::Guarded).then(|| question.text.clone()),
        })
    }

    fn own_blocks(&self) -> Vec<Block> {
        let mut blocks = Vec::from_iter(self.echo());
        if let Work::Question { subject: Some(subject), .. } = &self.work {
            blocks.push(Block::note(defuse_links(subject)));
        }
        blocks
    }

    /// A quotation is shown whole, as is a list to choose from.
    fn lead_pointer(&self) -> Option<String> {
        let route = self.route.as_ref()?;
        let words = match self.work {
            _ if !route.audience.is_public() || route.place.thread.is_some() => return None,
            Work::Question { .. } => "lead-thread",
            Work::Lookup(Lookup::Document(_) | Lookup::Profile { .. } | Lookup::Stats { .. }) => {
                "lead-more"
            }
            _ => return None,
        };
        Some(route.language.text(words))
    }

    /// Equal for two jobs that make the same reply of the same outcome, apart from their own parts.
    pub fn kind_of_reply(&self) -> String {
        match &self.work {
            Work::Question { question, .. } => {
                format!("{} {}", self.language().code(), question.identity())
            }
            _ => format!("{} {:?}", self.language().code(), self.work),
        }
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
        let question = self.question().filter(|_| self.is_remembered())?;
        let answer = present::answer_text(self.outcomes.first()?, self.language());
        let mut ends = vec![answer.as_str()];
        if answer.len() > 2 * RECALLED_FROM {
            let opening = &answer[..answer.floor_char_boundary(RECALLED_FROM)];
            let conclusion = &answer[answer.ceil_char_boundary(answer.len() - RECALLED_FROM)..];
            ends = vec![opening, conclusion];
        }
        let blocks = ends.into_iter().flat_map(|end| parse_markdown(end, &[]).blocks);
        Some(question.turn(&Vec::from_iter(blocks).into()))
    }

    /// How long others may have the outcome of its next call, or `None` if they may not even while
    /// it is in flight.
    pub fn reuse(&self, cache: &Cache) -> Option<Duration> {
        let public = self.route.as_ref().is_none_or(|route| route.audience.is_public());
        match &self.work {
            Work::Question { shared, .. } => (*shared && public).then_some(cache.answers),
            Work::Edition(_) => Some(cache.readings),
            Work::PostTexts { .. } | Work::Prepare(_) => Some(PREPARED_LIFE),
            // What someone searches for says as much as what they ask.
            _ if !public && self.next_call.as_ref()?.skill == Skill::DocumentSearch => None,
            _ => Some(cache.lookups),
        }
    }
}

fn echoed(question: &Question, route: &Route) -> Block {
    let is_unnamed = !route.is_ephemeral() && route.place.platform.features().slash_commands;
    let mut spans = Vec::new();
    if let Some(asker) = route.person.as_ref().filter(|_| is_unnamed) {
        spans.push(Span::plain(asker.as_str()).live(Live::Person(asker.to_string())));
        spans.push(Span::plain(" "));
    }
    spans.push(Span::bold(defuse_links(&shorten(&question.text, ECHO_LENGTH))));
    Block::Quote(vec![Block::Paragraph(spans)])
}
