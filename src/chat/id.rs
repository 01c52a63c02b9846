//! The ids of people, communities and accounts. Their text forms are stored, and must not change.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::platform::Platform;

/// A person's id on their platform. It is stored only encrypted; rows are found by a pseudonym.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PersonId(String);

/// The people who share settings and take turns in the queue as one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Community {
    /// All direct messages together.
    Direct,
    /// A server or a room.
    Group { platform: Platform, id: String },
}

/// A Magisterium account, with a quota and a queue of its own.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AccountId {
    /// The one in `bot.toml`, or from `ambo login`.
    Operator,
    LinkedBy(Community),
}

#[derive(Debug, thiserror::Error)]
#[error("not a community's id")]
pub struct BadCommunity;

impl PersonId {
    pub fn new(id: impl fmt::Display) -> Self {
        Self(id.to_string())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Community {
    pub fn new(platform: Platform, id: impl fmt::Display) -> Self {
        Self::Group { platform, id: id.to_string() }
    }

    /// The platform's own id for the server or room.
    pub fn id(&self) -> Option<&str> {
        match self {
            Self::Direct => None,
            Self::Group { id, .. } => Some(id),
        }
    }
}

impl fmt::Display for PersonId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Display for Community {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Direct => f.write_str("direct"),
            Self::Group { platform, id } => write!(f, "{platform}:{id}"),
        }
    }
}

impl FromStr for Community {
    type Err = BadCommunity;

    fn from_str(text: &str) -> Result<Self, BadCommunity> {
        match text.split_once(':') {
            Some((platform, id)) => Ok(Self::new(platform.parse().or(Err(BadCommunity))?, id)),
            None if text == "direct" => Ok(Self::Direct),
            None => Err(BadCommunity),
        }
    }
}

impl From<Community> for String {
    fn from(community: Community) -> Self {
        community.to_string()
    }
}

impl TryFrom<String> for Community {
    type Error = BadCommunity;

    fn try_from(text: String) -> Result<Self, BadCommunity> {
        text.parse()
    }
}

impl fmt::Display for AccountId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Operator => f.write_str("operator"),
            Self::LinkedBy(community) => community.fmt(f),
        }
    }
}

impl FromStr for AccountId {
    type Err = BadCommunity;

    fn from_str(text: &str) -> Result<Self, BadCommunity> {
        match text {
            "operator" => Ok(Self::Operator),
            community => community.parse().map(Self::LinkedBy),
        }
    }
}
