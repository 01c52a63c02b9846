//! The questions of `setup`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// In the order in which they are asked. Its text form is part of a button's id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SetupStep {
    Language,
    Calendar,
    Zone,
    PostChannel,
    PostTime { channel: String },
    Alerts,
    Preview,
}

impl SetupStep {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Language => "language",
            Self::Calendar => "calendar",
            Self::Zone => "zone",
            Self::PostChannel => "channel",
            Self::PostTime { .. } => "time",
            Self::Alerts => "alerts",
            Self::Preview => "preview",
        }
    }
}

impl fmt::Display for SetupStep {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::PostTime { channel } => write!(f, "time-{channel}"),
            _ => f.write_str(self.name()),
        }
    }
}

impl FromStr for SetupStep {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        use SetupStep::{Alerts, Calendar, Language, PostChannel, Preview, Zone};
        match text.strip_prefix("time-") {
            Some(channel) => Ok(Self::PostTime { channel: channel.into() }),
            None => [Language, Calendar, Zone, PostChannel, Alerts, Preview]
                .into_iter()
                .find(|step| step.name() == text)
                .ok_or(()),
        }
    }
}
