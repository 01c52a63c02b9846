//! The ten skills: what is sent, and what comes back.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::{EnumString, IntoStaticStr, VariantArray};

/// In bytes: some 250 pages, and as much as can be laid out without keeping others waiting.
pub(super) const LONGEST_TEXT: usize = 1 << 20;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Skill {
    CatholicQa,
    DocumentSearch,
    DocumentFetch,
    LiturgicalReadings,
    SaintsOfTheDay,
    SaintLookup,
    PersonLookup,
    PopeLookup,
    DioceseLookup,
    DioceseStatisticsLookup,
}

/// One `message/send`, which costs one slot of the quota.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Call {
    pub skill: Skill,
    pub text: String,
}

/// Everything that a completed task holds, whatever its artifacts are called.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Outcome {
    /// The text parts, a blank line between each two.
    pub text: String,
    pub data: Vec<Value>,
    pub files: Vec<File>,
}

/// A file part that came as an address.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct File {
    pub uri: String,
    pub name: Option<String>,
    pub mime_type: Option<String>,
}

impl Skill {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn is_for_a_day(self) -> bool {
        matches!(self, Self::LiturgicalReadings | Self::SaintsOfTheDay)
    }
}

impl Call {
    pub fn new(skill: Skill, text: impl Into<String>) -> Self {
        Self { skill, text: text.into() }
    }
}

impl Outcome {
    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty() && self.data.is_empty() && self.files.is_empty()
    }
}
