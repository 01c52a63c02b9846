//! What a community's moderators have chosen, and the operator's defaults behind it.

use std::collections::{BTreeMap, BTreeSet};

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::calendar::Calendar;
use crate::chat::PersonId;
use crate::config::Config;
use crate::language::Language;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub language: Option<Language>,
    pub timezone: Option<String>,
    pub calendar: Option<Calendar>,
    /// Empty for every channel.
    pub channels: BTreeSet<String>,
    /// Empty for everyone.
    pub roles: BTreeSet<String>,
    pub waiting: Option<u32>,
    pub hourly: Option<u32>,
    pub length: Length,
    pub blocked: BTreeSet<PersonId>,
    pub paused: bool,
    /// These stand in for settings that could not be read, until a moderator resumes the bot.
    pub lost: bool,
    /// A role, or the lowest power level, that moderates the bot besides the platform's own.
    pub moderators: Option<String>,
    /// The channel for the moderators' notices.
    pub alerts: Option<String>,
    /// The community's own contacts, by the name of a kind of concern.
    pub care: BTreeMap<String, String>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Length {
    Short,
    Medium,
    #[default]
    Full,
}

/// How many questions one person may have waiting, and may ask in an hour.
#[derive(Clone, Copy, Debug)]
pub struct Caps {
    pub waiting: u32,
    pub hourly: u32,
}

impl Settings {
    pub fn language(&self, config: &Config) -> Language {
        self.language.unwrap_or(config.language)
    }

    pub fn zone(&self, config: &Config) -> TimeZone {
        let chosen = self.timezone.as_deref().and_then(|name| TimeZone::get(name).ok());
        chosen.unwrap_or_else(|| config.timezone.clone())
    }

    pub fn calendar(&self, config: &Config) -> Option<Calendar> {
        self.calendar.or(config.calendar)
    }

    /// Never above the operator's, even if those have been lowered since.
    pub fn caps(&self, config: &Config) -> Caps {
        let most = Caps::of(config);
        Caps {
            waiting: self.waiting.unwrap_or(u32::MAX).min(most.waiting),
            hourly: self.hourly.unwrap_or(u32::MAX).min(most.hourly),
        }
    }
}

impl Caps {
    pub fn of(config: &Config) -> Self {
        Self {
            waiting: config.limits.waiting_per_person.get(),
            hourly: config.limits.hourly_per_person.get(),
        }
    }
}

impl Length {
    pub fn words(self) -> Option<u32> {
        match self {
            Self::Short => Some(120),
            Self::Medium => Some(300),
            Self::Full => None,
        }
    }
}

pub fn zone_name(zone: &TimeZone) -> &str {
    zone.iana_name().unwrap_or("UTC")
}
