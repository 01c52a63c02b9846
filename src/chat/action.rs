//! What a button does.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::setup_step::SetupStep;

/// Its text form is the button's id, so old messages keep working only while that form is read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    FollowUp {
        conversation: String,
    },
    AskReadings(Date),
    /// Shows Magisterium's texts for a day. `post` says which, as the option of that name does.
    ShowTexts {
        date: Date,
        post: String,
    },
    /// Asks about a message, whose text is in the record of this name.
    AskAbout {
        record: String,
    },
    Cancel {
        job: String,
    },
    Retry {
        job: String,
    },
    Collect,
    /// Shows a stored reply's page, counted from 0.
    Page {
        reply: String,
        number: usize,
        plain: bool,
    },
    /// Runs one of the choices in a stored reply's menu.
    Pick {
        reply: String,
    },
    LinkAccount,
    Report {
        answer: String,
    },
    /// The form that saves the answer in a message.
    Save {
        message: String,
    },
    Retract {
        message: String,
    },
    /// Asks this question of `setup`.
    Setup(SetupStep),
    /// Takes its answer in a form.
    SetupForm(SetupStep),
    /// Takes its answer from the platform's own list of channels.
    SetupChannel(SetupStep),
}

impl Action {
    /// Whether its form cannot be sent empty.
    pub fn needs_text(&self) -> bool {
        !matches!(self, Self::Report { .. } | Self::Save { .. } | Self::Retract { .. })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::FollowUp { conversation } => write!(f, "follow-up:{conversation}"),
            Self::AskReadings(date) => write!(f, "ask-readings:{date}"),
            Self::ShowTexts { date, post } => write!(f, "texts:{date}:{post}"),
            Self::AskAbout { record } => write!(f, "ask-about:{record}"),
            Self::Cancel { job } => write!(f, "cancel:{job}"),
            Self::Retry { job } => write!(f, "retry:{job}"),
            Self::Collect => write!(f, "collect"),
            Self::Page { reply, number, plain } => {
                write!(f, "page:{reply}:{number}:{}", u8::from(*plain))
            }
            Self::Pick { reply } => write!(f, "pick:{reply}"),
            Self::LinkAccount => write!(f, "link-account"),
            Self::Report { answer } => write!(f, "report:{answer}"),
            Self::Save { message } => write!(f, "save:{message}"),
            Self::Retract { message } => write!(f, "retract:{message}"),
            Self::Setup(step) => write!(f, "setup:{step}"),
            Self::SetupForm(step) => write!(f, "setup-form:{step}"),
            Self::SetupChannel(step) => write!(f, "setup-channel:{step}"),
        }
    }
}

impl FromStr for Action {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        Ok(match *text.split(':').collect::<Vec<_>>() {
            ["follow-up", conversation] => Self::FollowUp { conversation: conversation.into() },
            ["ask-readings", date] => Self::AskReadings(date.parse().map_err(drop)?),
            ["texts", date, post] => {
                Self::ShowTexts { date: date.parse().map_err(drop)?, post: post.into() }
            }
            ["ask-about", record] => Self::AskAbout { record: record.into() },
            ["cancel", job] => Self::Cancel { job: job.into() },
            ["retry", job] => Self::Retry { job: job.into() },
            ["collect"] => Self::Collect,
            ["page", reply, number, plain] => Self::Page {
                reply: reply.into(),
                number: number.parse().map_err(drop)?,
                plain: plain == "1",
            },
            ["pick", reply] => Self::Pick { reply: reply.into() },
            ["link-account"] => Self::LinkAccount,
            ["report", answer] => Self::Report { answer: answer.into() },
            ["save", message] => Self::Save { message: message.into() },
            ["retract", message] => Self::Retract { message: message.into() },
            ["setup", step] => Self::Setup(step.parse()?),
            ["setup-form", step] => Self::SetupForm(step.parse()?),
            ["setup-channel", step] => Self::SetupChannel(step.parse()?),
            _ => return Err(()),
        })
    }
}
