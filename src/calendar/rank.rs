//! How great a day is.

use strum::{EnumString, IntoStaticStr};

use crate::language::Language;

/// The Table of Liturgical Days (Universal Norms, 59), from the lowest place to the highest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Precedence {
    Weekday,
    Optional,
    /// A national day with the weekday's readings.
    DayOfPrayer,
    Memorial,
    /// Is kept when it meets another memorial, as Rome ruled for Mary, Mother of the Church.
    PrevailingMemorial,
    /// A national day that has a Mass of its own but no rank, such as Tết.
    OwnMass,
    /// The weekdays of Lent, of 17 to 24 December and of the Christmas octave.
    PrivilegedWeekday,
    Feast,
    Sunday,
    FeastOfTheLord,
    AllSouls,
    Solemnity,
    /// Ash Wednesday, Holy Week and the Easter octave.
    PrincipalWeekday,
    /// The Sundays of Advent, Lent and Easter.
    PrincipalSunday,
    PrincipalSolemnity,
    Triduum,
}

/// The rank that a printed calendar gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "liturgy-rank-")]
pub enum Rank {
    Triduum,
    Solemnity,
    Feast,
    Memorial,
    OptionalMemorial,
}

impl Precedence {
    /// `None` for a Sunday, a weekday, and a day whose name says all that there is to say.
    pub fn rank(self) -> Option<Rank> {
        match self {
            Self::Triduum => Some(Rank::Triduum),
            Self::PrincipalSolemnity | Self::Solemnity => Some(Rank::Solemnity),
            Self::FeastOfTheLord | Self::Feast => Some(Rank::Feast),
            Self::PrevailingMemorial | Self::Memorial => Some(Rank::Memorial),
            Self::Optional => Some(Rank::OptionalMemorial),
            _ => None,
        }
    }

    /// Whether a celebration of this rank leaves the weekday's readings in place.
    pub fn keeps_weekday_readings(self) -> bool {
        self < Self::OwnMass
    }
}

impl Rank {
    pub fn name(self, language: Language) -> String {
        language.text(self.into())
    }
}
