//! The kinds of card that can be looked up by name.

use serde::{Deserialize, Serialize};

use super::Skill;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Profile {
    Saint,
    Pope,
    Clergy,
    Diocese,
}

impl Profile {
    pub(super) fn skill(self) -> Skill {
        match self {
            Self::Saint => Skill::SaintLookup,
            Self::Pope => Skill::PopeLookup,
            Self::Clergy => Skill::PersonLookup,
            Self::Diocese => Skill::DioceseLookup,
        }
    }

    pub(super) fn command(self) -> &'static str {
        match self {
            Self::Saint => "saint",
            Self::Pope => "pope",
            Self::Clergy => "clergy",
            Self::Diocese => "diocese",
        }
    }
}
