//! Turns what upstream sent into replies.
//!
//! Few of its shapes are documented. So a result may be text, data or both, keys are recognised by
//! their likely names, and whatever is not recognised is laid out by its shape.

mod answer;
mod card;
mod content;
mod json;
mod layout;
mod matches;
mod passage;
mod picture;
mod search;
mod seen;
mod series;
mod shape;
mod source;
mod stats;
#[cfg(test)]
pub(super) mod testing;
#[cfg(test)]
mod tests;
pub(super) mod text;

pub use answer::answer;
pub use search::hits;
pub use shape::shape;
pub(super) use {
    card::card,
    passage::{Passage, document},
    search::search,
    source::Source,
    stats::stats,
};

use super::Outcome;
use crate::chat::Reply;
use crate::document::{Block, Span};
use crate::language::{Language, Message};
use crate::msg;
use content::Content;

const CREDIT: &str = "Powered by Magisterium AI";

/// Any outcome, laid out. Never empty.
pub fn blocks(outcome: &Outcome, language: Language) -> Vec<Block> {
    let blocks = answer::with_sources(Content::read(outcome), language).blocks;
    if blocks.is_empty() {
        return vec![Block::paragraph(language.text("result-nothing"))];
    }
    blocks
}

/// The footer of a reply from upstream that is not generated text.
pub fn powered_by(language: Language) -> String {
    language.say(&msg!("footer-credit", credit = CREDIT))
}

fn reply_or(blocks: Vec<Block>, if_empty: &Message, language: Language) -> Reply {
    if blocks.is_empty() {
        return vec![Block::paragraph(language.say(if_empty))].into();
    }
    blocks.into()
}

fn numbered(lines: impl IntoIterator<Item = Vec<Span>>) -> Block {
    let items = lines.into_iter().map(|line| vec![Block::Paragraph(line)]);
    Block::List { start: Some(1), items: items.collect() }
}

/// Lines as the spans of one block.
fn stacked(lines: &[Vec<Span>]) -> Vec<Span> {
    lines.join(&Span::plain("\n"))
}

fn labelled(label: &str, value: Vec<Span>) -> Vec<Span> {
    [vec![Span::bold(format!("{label}:")), Span::plain(" ")], value].concat()
}
