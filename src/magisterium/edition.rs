//! One day's readings and saints: the daily post, and the same on demand.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Call, Outcome, Skill, present};
use crate::calendar::{Calendar, LiturgicalDay, next_sunday, write_date};
use crate::chat::{Action, Reply};
use crate::document::{Block, Span};
use crate::language::{Language, Message};
use crate::msg;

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
            _ => Err(msg!("daily-unknown-content")),
        }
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

    /// The readings, the saints or both, in that order, each with the call that gets it.
    pub fn halves(&self) -> Vec<(Content, Call)> {
        let mut halves = Vec::new();
        if self.content != Content::Saints {
            let day = self.day().occasion().unwrap_or_else(|| self.date.to_string());
            halves.push((Content::Readings, Call::new(Skill::LiturgicalReadings, day)));
        }
        if self.content != Content::Readings {
            halves.push((Content::Saints, Call::new(Skill::SaintsOfTheDay, self.date.to_string())));
        }
        halves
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

    pub fn compose(&self, halves: &[(Content, &Outcome)], language: Language) -> Reply {
        let day = self.day();
        let mut blocks = vec![Block::heading(2, self.title(language))];
        let named: Vec<_> = day
            .title(language)
            .into_iter()
            .chain(day.colour().map(|it| it.name(language)))
            .collect();
        if !named.is_empty() {
            blocks.push(Block::Paragraph(vec![Span::italic(named.join(" · "))]));
        }
        let mut actions = Vec::new();
        for (half, outcome) in halves {
            blocks.push(Block::heading(3, half.name(language)));
            blocks.extend(present::blocks(outcome, language).into_iter().map(
                |block| match block {
                    Block::Heading { spans, .. } => Block::Heading { level: 4, spans },
                    other => other,
                },
            ));
            if *half == Content::Readings {
                actions.push(Action::AskReadings(self.date));
            }
        }
        Reply {
            footer: Some(present::powered_by(language)),
            colour: day.colour().map(|colour| colour.rgb()),
            actions,
            ..blocks.into()
        }
    }

    fn day(&self) -> LiturgicalDay {
        LiturgicalDay::of(self.date, self.calendar)
    }
}

/// The readings of an occasion that was asked for by name.
pub fn occasion_reply(occasion: &str, outcome: &Outcome, language: Language) -> Reply {
    let mut blocks =
        vec![Block::heading(2, language.say(&msg!("readings-for", occasion = occasion)))];
    blocks.extend(present::blocks(outcome, language));
    Reply { footer: Some(present::powered_by(language)), ..blocks.into() }
}
