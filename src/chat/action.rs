//! What a button does.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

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
            _ => return Err(()),
        })
    }
}
