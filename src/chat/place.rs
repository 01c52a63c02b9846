//! Channels, rooms and threads.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::id::Community;
use super::platform::Platform;
use crate::document::Link;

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

impl Place {
    pub fn new(platform: Platform, channel: impl Into<String>) -> Self {
        Self { platform, channel: channel.into(), thread: None }
    }

    /// The address of a message that is here.
    pub fn link_to(&self, community: &Community, message: &str) -> Option<Link> {
        let features = self.platform.features();
        let server = community.id().filter(|_| features.several_channels);
        let thread = self.thread.as_deref().filter(|_| features.threads_are_channels);
        let path = server.into_iter().chain([thread.unwrap_or(&self.channel), message]);
        Link::parse(&format!("{}{}", features.links_from?, Vec::from_iter(path).join("/")))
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
        let platform: Platform = platform.trim().parse().map_err(|_| EXPECTED)?;
        let channel = channel.trim();
        let is_channel = platform.features().is_channel;
        is_channel(channel).then(|| Self::new(platform, channel)).ok_or(EXPECTED)
    }
}
