//! Everything that a person can ask of the bot, with its options parsed.

use std::num::NonZeroU32;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::calendar::{Calendar, Recurrence};
use crate::chat::{Action, PersonId};
use crate::language::{Language, Message};
use crate::magisterium::{Content, Lookup, ReferenceProblem};
use crate::settings::Length;

#[derive(Clone, Debug)]
pub enum Command {
    Ask {
        question: String,
        subject: Subject,
        private: bool,
    },
    /// `private` with no question.
    OpenDirectChat,
    /// The button that leads to a form.
    OpenForm(Action),
    /// "Ask about this", on a message with this text.
    OpenFormAbout {
        message: String,
    },
    /// The date is read once the community's own day is known.
    Day {
        content: Content,
        date: Option<String>,
    },
    /// Magisterium's texts for a day whose lead has been shown.
    DayTexts {
        content: Content,
        date: Date,
    },
    LookUp(Lookup),
    /// Counted from 0. With no reply named, the latest menu here is meant.
    Pick {
        reply: Option<String>,
        index: usize,
    },
    Page {
        reply: String,
        number: usize,
        plain: bool,
    },
    More,
    /// With no job named, the person's latest is meant.
    Cancel {
        job: Option<String>,
    },
    Retry {
        job: Option<String>,
    },
    Status,
    New,
    Forget,
    Help,
    Daily(DailyCommand),
    ShowSettings,
    ChangeSettings(SettingsChange),
    LinkAccount,
    FinishLink {
        address: String,
    },
    UnlinkAccount,
    /// The platform could not read a message, and these words say why.
    Unreadable {
        why: &'static str,
    },
}

/// What a question is about.
#[derive(Clone, Debug)]
pub enum Subject {
    /// Whatever its thread, its direct chat or the message that it replies to leads to.
    Surroundings,
    Conversation(String),
    Readings(Date),
    /// A message, whose text is in the record of this name.
    Message {
        record: String,
    },
}

#[derive(Clone, Debug)]
pub enum DailyCommand {
    List,
    Add(Box<NewSchedule>),
    Edit(Box<ScheduleChange>),
    Preview(Content),
    Pause { id: String },
    Resume { id: String },
    Remove { id: String },
}

#[derive(Clone, Debug)]
pub struct NewSchedule {
    pub when: Recurrence,
    pub zone: Option<TimeZone>,
    pub content: Content,
    pub language: Option<Language>,
    pub channel: Option<String>,
    pub role: Option<String>,
}

/// What is `None` stays as it is.
#[derive(Clone, Debug)]
pub struct ScheduleChange {
    pub id: String,
    pub when: Option<Recurrence>,
    pub zone: Option<TimeZone>,
    pub content: Option<Content>,
    /// `Some(None)` goes back to the community's language.
    pub language: Option<Option<Language>>,
    pub channel: Option<String>,
    pub role: Option<String>,
}

/// `None` resets a setting to the value in `bot.toml`.
#[derive(Clone, Debug)]
pub enum SettingsChange {
    Language(Option<Language>),
    Timezone(Option<TimeZone>),
    Calendar(Option<Calendar>),
    Allow {
        allow: bool,
        role: Option<String>,
        channel: Option<String>,
    },
    /// A cap that is not given stays as it is.
    Caps {
        hourly: Option<NonZeroU32>,
        waiting: Option<NonZeroU32>,
    },
    Length(Length),
    Block {
        block: bool,
        person: PersonId,
    },
    Pause(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    /// It spends no quota, so even a blocked person may.
    Anyone,
    /// Whoever the community's settings let ask.
    Askers,
    Moderators,
}

/// Why what was typed is no command.
#[derive(Clone, Debug)]
pub enum Mistake {
    Said(Message),
    Reference(ReferenceProblem),
    /// A group, with a subcommand that it does not have.
    NoSuchSubcommand {
        group: &'static str,
    },
}

impl From<Message> for Mistake {
    fn from(why: Message) -> Self {
        Self::Said(why)
    }
}
