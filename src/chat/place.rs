//! Platforms, places in them, and who spoke where.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr};

use super::Handle;

/// The one community that all direct messages form.
pub const DIRECT: &str = "direct";

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Platform {
    Discord,
    Matrix,
    Terminal,
}

/// A channel or room, or a thread in one. Its ids mean nothing to the core.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Place {
    pub platform: Platform,
    pub channel: String,
    pub thread: Option<String>,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ChannelKind {
    #[default]
    Plain,
    /// Takes only new threads.
    Forum,
    /// Reaches its followers only when a post is published.
    Announcement,
}

/// Where a request came from, as its adapter saw it.
#[derive(Clone, Debug)]
pub struct Origin {
    /// The message or interaction. A platform may deliver one twice.
    pub id: String,
    pub place: Place,
    /// From [`Platform::community`], or [`DIRECT`].
    pub community: String,
    pub person: String,
    pub moderator: bool,
    pub roles: Vec<String>,
    /// Where a platform has levels and not roles, a role names the lowest level that has it.
    pub level: Option<i64>,
    pub locale: Option<String>,
    /// Present for a slash command, button or form, which can be answered privately.
    pub handle: Option<Handle>,
    /// The button was on a message that only this person can see.
    pub from_private: bool,
    /// The message that this one replies to.
    pub replies_to: Option<String>,
    /// A private thread, from which nothing may move to the channel around it.
    pub secluded: bool,
    /// Rich messages are not allowed here.
    pub plain: bool,
    /// The bot was invited here, as it need not be where a person has installed it for themselves.
    pub invited: bool,
}

impl Platform {
    /// What commands start with.
    pub fn prefix(self) -> &'static str {
        match self {
            Self::Discord => "/",
            Self::Matrix | Self::Terminal => "!",
        }
    }

    pub fn has_buttons(self) -> bool {
        self == Self::Discord
    }

    /// Whether a thread starts at the question, and not at the answer.
    pub fn threads_from_question(self) -> bool {
        self == Self::Matrix
    }

    /// Whether this could be a person's id, and not the name that they go by.
    pub fn is_person(self, id: &str) -> bool {
        match self {
            Self::Discord => id.parse::<u64>().is_ok(),
            Self::Matrix => id.starts_with('@') && id.contains(':') && !id.contains(' '),
            Self::Terminal => false,
        }
    }

    /// The core's name for a server or a room.
    pub fn community(self, id: impl fmt::Display) -> String {
        format!("{self}:{id}")
    }
}

impl Place {
    pub fn new(platform: Platform, channel: impl Into<String>) -> Self {
        Self { platform, channel: channel.into(), thread: None }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.platform, self.channel)
    }
}

/// Reads a target in `bot.toml`.
impl FromStr for Place {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str =
            "expected discord:CHANNEL_ID, matrix:!room:server or matrix:#alias:server";
        let (platform, channel) = text.split_once(':').ok_or(EXPECTED)?;
        let (platform, channel) = (platform.trim().parse().map_err(|_| EXPECTED)?, channel.trim());
        let valid = match platform {
            Platform::Discord => channel.parse::<std::num::NonZeroU64>().is_ok(),
            Platform::Matrix => {
                let alias = channel.starts_with('#') && channel.contains(':');
                (alias || channel.starts_with('!') && channel.len() > 1) && !channel.contains(' ')
            }
            Platform::Terminal => false,
        };
        valid.then(|| Self::new(platform, channel)).ok_or(EXPECTED)
    }
}

impl Origin {
    /// An ordinary member's message; an adapter fills in what else it knows.
    pub fn new(id: String, place: Place, community: String, person: String) -> Self {
        Self {
            id,
            place,
            community,
            person,
            moderator: false,
            roles: Vec::new(),
            level: None,
            locale: None,
            from_private: false,
            handle: None,
            replies_to: None,
            secluded: false,
            plain: false,
            invited: true,
        }
    }

    pub fn is_direct(&self) -> bool {
        self.community == DIRECT
    }
}
