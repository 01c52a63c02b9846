//! The readings of one Mass.

use strum::IntoStaticStr;

use super::citation::Citation;
use crate::language::Language;
use crate::msg;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mass {
    pub kind: MassKind,
    /// In the order in which they are read.
    pub readings: Vec<Reading>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum MassKind {
    Day,
    /// On the evening before.
    Vigil,
    Night,
    Dawn,
    Evening,
    Chrism,
    LordsSupper,
    EasterVigil,
    /// One of the many sets of readings that may be chosen on All Souls.
    ForTheDead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub part: ReadingPart,
    pub citation: Citation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadingPart {
    First,
    Psalm,
    Second,
    /// One of the Easter Vigil's seven readings from the Old Testament.
    Numbered(u8),
    Epistle,
    Gospel,
}

impl Mass {
    pub fn gospel(&self) -> Option<Citation> {
        let gospel = self.readings.iter().find(|reading| reading.part == ReadingPart::Gospel);
        gospel.map(|reading| reading.citation)
    }
}

impl MassKind {
    pub fn name(self, language: Language) -> String {
        language.text(&format!("liturgy-mass-{}", <&str>::from(self)))
    }
}

impl ReadingPart {
    pub fn name(self, language: Language) -> String {
        language.say(&match self {
            Self::First => msg!("liturgy-reading-first"),
            Self::Psalm => msg!("liturgy-reading-psalm"),
            Self::Second => msg!("liturgy-reading-second"),
            Self::Numbered(number) => msg!("liturgy-reading-numbered", number = number),
            Self::Epistle => msg!("liturgy-reading-epistle"),
            Self::Gospel => msg!("liturgy-reading-gospel"),
        })
    }
}
