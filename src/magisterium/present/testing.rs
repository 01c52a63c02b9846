//! What the tests of the skills share.

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;

use crate::chat::Reply;
use crate::document::{Block, Span, text_of};
use crate::magisterium::Outcome;

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1324), failure_persistence: None, ..Config::default() }
}

pub fn text(text: &str) -> Outcome {
    Outcome { text: text.into(), ..Outcome::default() }
}

pub fn data(data: Value) -> Outcome {
    Outcome { data: vec![data], ..Outcome::default() }
}

pub fn both(prose: &str, value: Value) -> Outcome {
    Outcome { text: prose.into(), ..data(value) }
}

/// One result as text, as data, as both, and as JSON in a text part.
pub fn every_form(prose: &str, value: Value) -> [Outcome; 6] {
    [
        text(prose),
        text(&value.to_string()),
        text(&format!("{prose}\n\n```json\n{value:#}\n```")),
        both(&value.to_string(), value.clone()),
        both(prose, value.clone()),
        data(value),
    ]
}

/// Each heading, paragraph and row.
fn lines(blocks: &[Block]) -> Vec<Vec<Span>> {
    let of_block = |block: &Block| match block {
        Block::Heading { spans, .. } | Block::Paragraph(spans) | Block::Note(spans) => {
            vec![spans.clone()]
        }
        Block::Quote(inner) => lines(inner),
        Block::List { items, .. } => lines(&items.concat()),
        Block::Code(code) => vec![vec![Span::code(code)]],
        Block::Table { head, rows } => {
            [head].into_iter().chain(rows).map(|cells| cells.join(&Span::plain(" "))).collect()
        }
        Block::Rule => Vec::new(),
    };
    blocks.iter().flat_map(of_block).collect()
}

pub fn shown(blocks: &[Block]) -> String {
    let lines: Vec<_> = lines(blocks).iter().map(|line| text_of(line)).collect();
    lines.join("\n")
}

pub fn said(reply: &Reply) -> String {
    shown(&reply.document.blocks)
}

/// Only what is set as a quotation.
pub fn quoted(reply: &Reply) -> String {
    let mut blocks = reply.document.blocks.clone();
    blocks.retain(|block| matches!(block, Block::Quote(_)));
    shown(&blocks)
}

pub fn links(reply: &Reply) -> Vec<String> {
    let spans = lines(&reply.document.blocks).into_iter().flatten();
    spans.filter_map(|span| Some(span.link?.as_str().to_owned())).collect()
}

/// What each choice runs, as `command option=value`.
pub fn offered(reply: &Reply) -> Vec<String> {
    let choices = reply.menu.iter().flat_map(|menu| &menu.choices);
    let commands = choices.map(|choice| {
        let options = choice.runs.options.iter();
        options
            .fold(choice.runs.name.clone(), |line, (name, value)| format!("{line} {name}={value}"))
    });
    commands.collect()
}

#[track_caller]
pub fn assert_once(text: &str, parts: &[&str]) {
    for part in parts {
        assert_eq!(text.matches(part).count(), 1, "{part:?} in:\n{text}");
    }
}
