//! The days that have a name of their own: solemnities, feasts of the Lord and the great fasts.

use strum::IntoStaticStr;

use super::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "liturgy-")]
pub enum Celebration {
    MotherOfGod,
    SecondSundayAfterChristmas,
    Epiphany,
    Baptism,
    Presentation,
    AshWednesday,
    Joseph,
    Annunciation,
    PalmSunday,
    HolyThursday,
    GoodFriday,
    HolySaturday,
    Easter,
    Ascension,
    Pentecost,
    Trinity,
    CorpusChristi,
    SacredHeart,
    JohnTheBaptist,
    PeterAndPaul,
    Transfiguration,
    Assumption,
    HolyCross,
    AllSaints,
    AllSouls,
    Lateran,
    ChristTheKing,
    ImmaculateConception,
    Christmas,
    HolyFamily,
}

impl Celebration {
    pub fn colour(self) -> Option<Colour> {
        use Celebration::*;
        match self {
            // There is no Mass before the Vigil, which belongs to Easter.
            HolySaturday => None,
            AshWednesday | AllSouls => Some(Colour::Violet),
            PalmSunday | GoodFriday | Pentecost | PeterAndPaul | HolyCross => Some(Colour::Red),
            _ => Some(Colour::White),
        }
    }

    pub fn follows_cycle(self) -> bool {
        use Celebration::*;
        matches!(
            self,
            Baptism
                | PalmSunday
                | Ascension
                | Pentecost
                | Trinity
                | CorpusChristi
                | SacredHeart
                | Transfiguration
                | ChristTheKing
                | HolyFamily
        )
    }
}
