//! What a post is about, which calls get Magisterium's texts for it, and how those are shown.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Call, Outcome, Skill, present};
use crate::calendar::{Calendar, LiturgicalDay, next_sunday, write_date};
use crate::chat::{Action, Reply};
use crate::document::Block;
use crate::language::{Language, Message};
use crate::msg;
use crate::text::{key, without_fillers};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Content {
    #[default]
    Both,
    Readings,
    Saints,
    /// Next Sunday's readings.
    Sunday,
    /// Seven days, from the calendar alone.
    Week,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Edition {
    pub date: Date,
    pub calendar: Option<Calendar>,
    /// Never [`Content::Sunday`], which is the readings of another date.
    pub content: Content,
}

impl Content {
    /// Reads one kind, or `readings` and `saints` together.
    pub fn parse(text: &str) -> Result<Self, Message> {
        let lower = text.to_lowercase();
        let words = lower.split(|c: char| !c.is_alphabetic());
        let mut kinds = words.filter(|word| !matches!(*word, "" | "and" | "next")).map(str::parse);
        match (kinds.next(), kinds.next(), kinds.next()) {
            (Some(Ok(kind)), None, _) => Ok(kind),
            (Some(Ok(Self::Readings)), Some(Ok(Self::Saints)), None)
            | (Some(Ok(Self::Saints)), Some(Ok(Self::Readings)), None) => Ok(Self::Both),
            _ => Self::named(text, Language::ALL).ok_or_else(|| msg!("daily-unknown-content")),
        }
    }

    /// By its name in one of these languages.
    pub fn named(text: &str, languages: &[Language]) -> Option<Self> {
        let lists = |id: String| languages.iter().flat_map(move |language| language.words(&id));
        let fillers = lists("post-ignored".into()).chain(lists("polite".into()));
        without_fillers(text, fillers).iter().find_map(|words| {
            let typed = key(words);
            let has_name =
                |kind: &&&str| lists(format!("post-{kind}")).any(|name| key(name) == typed);
            Self::VARIANTS.iter().find(has_name)?.parse().ok()
        })
    }

    pub fn name(self, language: Language) -> String {
        language.text(&format!("content-{}", <&str>::from(self)))
    }
}

impl Edition {
    pub fn new(content: Content, date: Date, calendar: Option<Calendar>) -> Self {
        let (content, date) = match content {
            Content::Sunday => (Content::Readings, next_sunday(date)),
            other => (other, date),
        };
        Self { date, calendar, content }
    }

    pub fn has_readings(&self) -> bool {
        matches!(self.content, Content::Both | Content::Readings)
    }

    pub fn has_saints(&self) -> bool {
        matches!(self.content, Content::Both | Content::Saints)
    }

    /// The readings, the saints or both, in that order, each as an edition of its own.
    pub fn each_half(self) -> impl Iterator<Item = Self> {
        let readings = self.has_readings().then_some(Content::Readings);
        let halves = readings.into_iter().chain(self.has_saints().then_some(Content::Saints));
        halves.map(move |content| Self { content, ..self })
    }

    /// The call for each half. Readings are asked for by name where the date would give others.
    pub fn calls(self) -> impl Iterator<Item = Call> {
        self.each_half().map(|half| match half.has_readings() {
            true => {
                let day = half.day().occasion().unwrap_or_else(|| half.date.to_string());
                Call::new(Skill::LiturgicalReadings, day)
            }
            false => Call::new(Skill::SaintsOfTheDay, half.date.to_string()),
        })
    }

    pub fn title(&self, language: Language) -> String {
        write_date(self.date, language)
    }

    /// What a question about these readings is about, in words for Magisterium.
    pub fn topic(&self) -> String {
        let occasion = self.day().occasion().map(|name| format!(" ({name})"));
        format!(
            "the Mass readings for {}{}",
            self.title(Language::En),
            occasion.unwrap_or_default()
        )
    }

    /// The date and its celebration, in words for Magisterium.
    pub fn describe_day(&self) -> String {
        let title = self.day().title(Language::En).unwrap_or_default();
        let calendar =
            self.calendar.map(|known| format!("; calendar: {}", known.describe(Language::En)));
        format!("{} ({title}{})", self.title(Language::En), calendar.unwrap_or_default())
    }

    /// Magisterium's texts, from one outcome for each of [`Self::calls`].
    pub fn texts(&self, outcomes: &[Outcome], language: Language) -> Reply {
        let below_heading = |block| match block {
            Block::Heading { spans, .. } => Block::Heading { level: 4, spans },
            other => other,
        };
        let mut blocks = Vec::new();
        let mut details = Vec::new();
        for (half, outcome) in self.each_half().zip(outcomes) {
            blocks.push(Block::heading(2, half.content.name(language)));
            let texts = present::result(&without_date(outcome), language);
            blocks.extend(texts.document.blocks.into_iter().map(below_heading));
            details.extend(texts.details.blocks);
        }
        Reply {
            footer: Some(present::powered_by(language)),
            actions: Vec::from_iter(self.has_readings().then_some(Action::AskReadings(self.date))),
            details: details.into(),
            ..blocks.into()
        }
    }

    pub fn day(&self) -> LiturgicalDay {
        LiturgicalDay::of(self.date, self.calendar)
    }
}

/// The lead has given the date. For readings that were asked for by name, this may be another.
fn without_date(outcome: &Outcome) -> Outcome {
    let mut outcome = outcome.clone();
    for record in outcome.data.iter_mut().filter_map(Value::as_object_mut) {
        record.retain(|key, _| key != "date");
    }
    outcome
}

/// The readings of an occasion that was asked for by name.
pub fn occasion_reply(occasion: &str, outcome: &Outcome, language: Language) -> Reply {
    let mut reply = present::result(outcome, language);
    let title = language.say(&msg!("readings-for", occasion = occasion));
    reply.document.blocks.insert(0, Block::heading(2, title));
    Reply { footer: Some(present::powered_by(language)), ..reply }
}
