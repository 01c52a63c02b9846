//! The pieces that replies are put together from.

use crate::chat::Reply;
use crate::document::{Block, Span};
use crate::language::{Language, Message};
use crate::msg;

pub const CREDIT: &str = "Powered by Magisterium AI";

/// The footer of a reply from upstream that is not generated text.
pub fn powered_by(language: Language) -> String {
    language.say(&msg!("footer-credit", credit = CREDIT))
}

/// Tells the reader that a limit was reached.
pub fn cut_note(language: Language) -> Block {
    Block::note(language.text("result-cut"))
}

pub fn or_say(mut reply: Reply, if_empty: &Message, language: Language) -> Reply {
    if reply.document.blocks.is_empty() {
        reply.document.blocks.push(Block::paragraph(language.say(if_empty)));
    }
    reply
}

pub fn numbered(lines: impl IntoIterator<Item = Vec<Span>>) -> Block {
    let items = lines.into_iter().map(|line| vec![Block::Paragraph(line)]);
    Block::List { start: Some(1), items: items.collect() }
}

/// Lines as the spans of one block.
pub fn stacked(lines: &[Vec<Span>]) -> Vec<Span> {
    lines.join(&Span::plain("\n"))
}

pub fn labelled(label: &str, value: Vec<Span>) -> Vec<Span> {
    [vec![Span::bold(format!("{label}:")), Span::plain(" ")], value].concat()
}
