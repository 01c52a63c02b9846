//! The entries in a message's own menu, on a platform that has one.

use strum::VariantArray;

use super::command::Access;
use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum MenuEntry {
    AskAbout,
    Save,
    Retract,
}

impl MenuEntry {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// By its English name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|entry| entry.name(Language::En) == name)
    }

    pub fn name(self, language: Language) -> String {
        language.text(match self {
            Self::AskAbout => "menu-ask-about",
            Self::Save => "menu-save",
            Self::Retract => "menu-retract",
        })
    }

    pub fn access(self) -> Access {
        match self {
            Self::AskAbout => Access::Askers,
            Self::Save | Self::Retract => Access::Moderators,
        }
    }
}
