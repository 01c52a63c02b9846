//! The colours of the vestments.

use strum::{EnumString, IntoStaticStr};

use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Colour {
    Green,
    Violet,
    Rose,
    White,
    Red,
}

impl Colour {
    pub fn rgb(self) -> u32 {
        match self {
            Self::Green => 0x2E7D32,
            Self::Violet => 0x6A3D9A,
            Self::Rose => 0xE891B0,
            // Ivory, because pure white vanishes on a light theme.
            Self::White => 0xF0E6C8,
            Self::Red => 0xC62828,
        }
    }

    /// For where a message can have no colour of its own.
    pub fn symbol(self) -> char {
        match self {
            Self::Green => '🟢',
            Self::Violet => '🟣',
            Self::Rose => '🌸',
            Self::White => '⚪',
            Self::Red => '🔴',
        }
    }

    pub fn name(self, language: Language) -> String {
        language.text(&format!("liturgy-colour-{}", <&str>::from(self)))
    }
}
