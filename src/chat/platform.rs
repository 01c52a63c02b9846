//! The platforms, and the one table of how they differ.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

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
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Platform {
    Discord,
    Matrix,
    Terminal,
}

/// The core asks this table what a platform can do, and never which platform it is.
#[derive(Clone, Copy, Debug)]
pub struct Features {
    /// What commands start with.
    pub prefix: &'static str,
    /// Messages can have buttons and menus. Without them, people type `!more` and `!pick`.
    pub buttons: bool,
    /// Commands are picked from a list that describes them, and others do not see what was typed.
    pub slash_commands: bool,
    /// A reply can be shown in place to one person alone.
    pub ephemeral_replies: bool,
    /// A community has several channels. Otherwise it is one room.
    pub several_channels: bool,
    /// A thread starts at the question, and not at the answer.
    pub threads_from_question: bool,
    /// A thread has rate limits of its own, apart from its channel's.
    pub threads_are_channels: bool,
    /// People have levels and not roles, so a role names the lowest level that has it.
    pub power_levels: bool,
    /// Only someone who shares a community with the bot can write to it, and it costs a request to
    /// ask whether they are in a given one.
    pub vets_direct_messages: bool,
    /// Its one user is the operator, so it has no caps and no moderators.
    pub operator_only: bool,
    /// How often to ask again about a channel that could not be found. Asking may cost requests.
    pub inspect_every: Duration,
    /// Whether a text could be a person's id, and not the name that they go by.
    pub is_person: fn(&str) -> bool,
    /// Whether a text could name a channel in `bot.toml`.
    pub is_channel: fn(&str) -> bool,
    /// What the address of a message begins with, if messages have addresses.
    pub links_from: Option<&'static str>,
}

impl Platform {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn features(self) -> Features {
        match self {
            Self::Discord => Features {
                prefix: "/",
                buttons: true,
                slash_commands: true,
                ephemeral_replies: true,
                several_channels: true,
                threads_from_question: false,
                threads_are_channels: true,
                power_levels: false,
                vets_direct_messages: true,
                operator_only: false,
                inspect_every: Duration::from_secs(600),
                is_person: is_snowflake,
                is_channel: is_snowflake,
                links_from: Some("https://discord.com/channels/"),
            },
            Self::Matrix => Features {
                prefix: "!",
                buttons: false,
                slash_commands: false,
                ephemeral_replies: false,
                several_channels: false,
                threads_from_question: true,
                threads_are_channels: false,
                power_levels: true,
                vets_direct_messages: false,
                operator_only: false,
                inspect_every: Duration::from_secs(10),
                is_person: |id| id.starts_with('@') && id.contains(':') && !id.contains(' '),
                is_channel: is_matrix_room,
                links_from: Some("https://matrix.to/#/"),
            },
            Self::Terminal => Features {
                prefix: "!",
                buttons: false,
                slash_commands: false,
                ephemeral_replies: false,
                several_channels: false,
                threads_from_question: false,
                threads_are_channels: false,
                power_levels: false,
                vets_direct_messages: false,
                operator_only: true,
                inspect_every: Duration::MAX,
                is_person: |_| false,
                is_channel: |_| false,
                links_from: None,
            },
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

fn is_snowflake(id: &str) -> bool {
    id.parse::<std::num::NonZeroU64>().is_ok()
}

fn is_matrix_room(room: &str) -> bool {
    let is_alias = room.starts_with('#') && room.contains(':');
    let is_id = room.starts_with('!') && room.len() > 1;
    (is_alias || is_id) && !room.contains(' ')
}
