//! Everything that a person can ask of the bot, with its options parsed.

use std::num::NonZeroU32;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use strum::IntoStaticStr;

use super::chosen::Chosen;
use super::pastoral::ConcernKind;
use crate::calendar::{Calendar, Recurrence};
use crate::chat::{Action, PersonId, SetupStep};
use crate::language::{Language, Message};
use crate::magisterium::{Content, Lookup};
use crate::settings::Length;

#[derive(Clone, Debug)]
pub enum Command {
    Ask {
        question: String,
        subject: Subject,
        private: bool,
    },
    /// A suggestion, perhaps in place of a job that is waiting.
    Choose {
        chosen: Chosen,
        private: bool,
        instead_of: Option<String>,
    },
    Faq {
        title: Option<String>,
    },
    /// With what its asker wrote beside it: a reason, a title or a note.
    Judge {
        judgement: Judgement,
        answer: AnswerRef,
        text: Option<String>,
    },
    /// The form for that, if the answer allows it.
    OpenJudgeForm {
        judgement: Judgement,
        answer: AnswerRef,
        form: Action,
    },
    Unsave {
        title: String,
    },
    /// With no step named, an answer is for the question that was last asked.
    Setup {
        step: Option<SetupStep>,
        answer: Option<String>,
    },
    /// `private` with no question.
    OpenDirectChat,
    /// The button that leads to a form.
    OpenForm(Action),
    /// "Ask about this", on a message with this text.
    OpenFormAbout {
        message: Option<String>,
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
    /// The reference is read later, when the asker's languages are known.
    Quote(String),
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
    Help {
        command: Option<String>,
    },
    Daily(DailyCommand),
    ShowSettings,
    ChangeSettings(SettingsChange),
    LinkAccount,
    FinishLink {
        address: String,
    },
    UnlinkAccount,
    Hint(Hint),
    /// Thanks, a greeting or an acclamation, which asks nothing.
    SmallTalk,
}

/// What can be done with an answer that is out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Judgement {
    Report,
    Save,
    Retract,
}

#[derive(Clone, Debug)]
pub enum AnswerRef {
    Id(String),
    /// The one of which this message is a page.
    Message(String),
    RepliedTo,
}

/// Why the bot cannot use something that was meant for it. Each has its message `hint-NAME`.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Hint {
    /// The platform keeps the text of a reply from the bot.
    Withheld,
    /// It keeps back the message that a question replies to, or that has no text.
    SubjectWithheld,
    /// The bot's role was mentioned, which does not let it read the message.
    RoleMention,
    /// A forward, a file, a picture or a voice note.
    NotText,
    /// A reply that only mentions the bot.
    NoQuestion,
    Undecrypted,
    UnknownButton,
}

/// What a question is about.
#[derive(Clone, Debug)]
pub enum Subject {
    /// Whatever its thread, its direct chat or the message that it replies to leads to.
    Surroundings,
    /// It stands on its own, wherever it is asked.
    None,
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
    Add(Box<ScheduleOptions>),
    Edit { id: String, options: Box<ScheduleOptions> },
    Preview(Content),
    Pause { id: String },
    Resume { id: String },
    Remove { id: String },
}

#[derive(Clone, Debug)]
pub struct NewSchedule {
    pub when: Recurrence,
    /// `None` follows the community's.
    pub zone: Option<TimeZone>,
    pub content: Content,
    pub language: Option<Language>,
    pub channel: Option<String>,
    pub role: Option<String>,
}

/// What was typed for a schedule. In an edit, what is `None` stays as it is.
#[derive(Clone, Debug, Default)]
pub struct ScheduleOptions {
    /// The time, and any options that follow it without their names.
    pub words: String,
    /// `Some(None)` follows the community's zone.
    pub zone: Option<Option<TimeZone>>,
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
    Moderators(Option<String>),
    Alerts(Option<String>),
    Care {
        kind: ConcernKind,
        contacts: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Access {
    /// It spends no quota, so even a blocked person may.
    Anyone,
    /// Whoever is not blocked, while the bot is not paused. Questions can be limited further.
    Askers,
    Moderators,
}

/// Why what was typed is no command.
#[derive(Clone, Debug)]
pub enum Mistake {
    Said(Message),
    /// A group with a subcommand that it does not have, or each that a slip may be for.
    Misused {
        groups: Vec<&'static str>,
    },
}

impl Command {
    /// Whether it spends one of the account's questions, or leads to that.
    pub fn is_question(&self) -> bool {
        match self {
            Self::OpenForm(action) => !matches!(action, Action::LinkAccount | Action::SetupForm(_)),
            Self::Ask { .. } | Self::OpenDirectChat | Self::OpenFormAbout { .. } => true,
            Self::Hint(hint) => *hint != Hint::UnknownButton,
            _ => false,
        }
    }
}

impl From<Message> for Mistake {
    fn from(why: Message) -> Self {
        Self::Said(why)
    }
}
