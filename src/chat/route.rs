//! How a reply gets to its reader.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{ChannelKind, Place};
use crate::language::Language;

/// It is stored with the work, so it holds all that a delivery needs after a restart.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Route {
    pub place: Place,
    pub community: String,
    pub language: Language,
    pub kind: ChannelKind,
    /// Who asked.
    pub person: Option<String>,
    /// The message to reply to.
    pub request: Option<String>,
    pub handle: Option<Handle>,
    /// Only the asker may see it, so it goes through the handle or waits to be collected.
    pub private: bool,
    /// See [`super::Origin::secluded`].
    pub secluded: bool,
    pub plain: bool,
    pub alert: Alert,
    pub threading: Threading,
    pub conversation: Option<String>,
}

/// The right to fill in the response to one interaction.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Handle {
    pub token: String,
    pub expires: Timestamp,
}

/// Who is notified. Nobody else ever is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Alert {
    Nobody,
    Asker,
    /// No one by name, but a platform should treat it as news and not as a bot's aside.
    Room,
    Role(String),
}

/// Where the pages after the first go.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Threading {
    /// They wait to be asked for.
    Paged,
    /// They follow in the same place, which is a thread or a direct message.
    Here,
    /// They follow in a new thread of this name, if there are any.
    IfLong(String),
    /// A thread of this name is opened even for one page.
    Always(String),
}

impl Route {
    pub fn to(place: Place, community: String, language: Language) -> Self {
        Self {
            place,
            community,
            language,
            kind: ChannelKind::Plain,
            person: None,
            request: None,
            handle: None,
            private: false,
            secluded: false,
            plain: false,
            alert: Alert::Nobody,
            threading: Threading::Paged,
            conversation: None,
        }
    }
}

impl Threading {
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::IfLong(name) | Self::Always(name) => Some(name),
            Self::Paged | Self::Here => None,
        }
    }
}
