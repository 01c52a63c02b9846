//! What the bot says, before any platform has shaped it.

use serde::{Deserialize, Serialize};

use super::action::Action;
use crate::document::{Block, Document, Link};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Reply {
    pub document: Document,
    /// Pages after the document's, which are shown only to someone who asks for them.
    pub details: Document,
    /// Small print for the foot of every page.
    pub footer: Option<String>,
    /// `0xRRGGBB`.
    pub colour: Option<u32>,
    pub picture: Option<Picture>,
    pub menu: Option<Menu>,
    pub actions: Vec<Action>,
    /// Set where it goes to a channel, whose page is then only one phone screen. These words stand
    /// under that lead, and say where the rest is.
    pub lead_pointer: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Picture {
    Remote { link: Link, alt: String },
    Png { bytes: Vec<u8>, alt: String },
}

/// Things to pick from: a select menu on Discord, a numbered list elsewhere.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Menu {
    pub prompt: String,
    /// At most [`Menu::MAX_CHOICES`].
    pub choices: Vec<Choice>,
    /// The document already shows the choices, numbered from 1 in this order.
    pub listed: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub label: String,
    pub runs: Invocation,
}

/// A command by name, such as `daily add`, with its options as they were typed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Invocation {
    pub name: String,
    pub options: Vec<(String, String)>,
}

impl Reply {
    /// This reply, with the blocks of one reader's own part above it and their buttons after its own.
    pub fn with_own_part(mut self, own: Self) -> Self {
        self.document.blocks.splice(..0, own.document.blocks);
        self.actions.extend(own.actions);
        self.lead_pointer = self.lead_pointer.or(own.lead_pointer);
        self
    }
}

impl Menu {
    pub const MAX_CHOICES: usize = 25;
    /// Discord's limit for a choice or a suggestion, and enough for a line elsewhere.
    pub const LABEL_LENGTH: usize = 100;
}

impl Invocation {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), options: Vec::new() }
    }

    pub fn with(mut self, option: &str, value: impl Into<String>) -> Self {
        self.options.push((option.to_owned(), value.into()));
        self
    }

    /// An option's value without the space around it. A blank one counts as absent.
    pub fn get(&self, option: &str) -> Option<&str> {
        let (_, value) = self.options.iter().find(|(name, _)| name == option)?;
        Some(value.trim()).filter(|value| !value.is_empty())
    }
}

impl From<Vec<Block>> for Reply {
    fn from(blocks: Vec<Block>) -> Self {
        Self { document: blocks.into(), ..Self::default() }
    }
}
