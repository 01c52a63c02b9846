//! Remembers what a reply has said, since text and data often say the same.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use super::text::{lines, markdown, pattern, phrase};
use crate::document::{Block, Span};

/// Text counts as said if each run of this many words was, which keeps the check linear.
const RUN: usize = 3;

static THOUSANDS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b[,.\u{a0}]([0-9]{3})\b"));
static ISO_DATE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^([0-9]{4})-[0-9]{2}-0?([0-9]{1,2})$"));

#[derive(Default)]
pub struct Seen {
    runs: HashSet<String>,
}

impl Seen {
    pub fn of(blocks: &[Block]) -> Self {
        let mut seen = Self::default();
        seen.add(blocks);
        seen
    }

    pub fn add(&mut self, blocks: &[Block]) {
        let words = words(blocks);
        for length in 1..=RUN {
            (self.runs).extend(words.windows(length).map(|run| run.join(" ")));
        }
        let spans = lines(blocks).into_iter().flatten();
        (self.runs).extend(spans.filter_map(|span| Some(span.link?.as_str().to_owned())));
    }

    /// Whether this markdown, date or address adds nothing.
    pub fn has(&self, text: &str) -> bool {
        if self.runs.is_empty() {
            return false;
        }
        // Prose writes a date its own way, with the month's name in any language.
        let has_date = ISO_DATE
            .captures(text)
            .is_some_and(|date| self.runs.contains(&date[1]) && self.runs.contains(&date[2]));
        let words = words(&markdown(text));
        let mut runs = words.windows(words.len().clamp(1, RUN));
        has_date || self.runs.contains(text) || runs.all(|run| self.runs.contains(&run.join(" ")))
    }

    /// Whether all the block's words and links have come, in whatever order.
    pub fn covers(&self, block: &Block) -> bool {
        let block = std::slice::from_ref(block);
        let mut links = lines(block).into_iter().flatten().filter_map(|span| span.link);
        words(block).iter().all(|word| self.runs.contains(word))
            && links.all(|link| self.runs.contains(link.as_str()))
    }
}

pub fn words(blocks: &[Block]) -> Vec<String> {
    let said = |line: Vec<Span>| -> String {
        let spans = line.into_iter().filter(|span| !span.style.marker);
        spans.map(|span| span.text).collect()
    };
    let text: Vec<_> = lines(blocks).into_iter().map(said).collect();
    let text = phrase(&THOUSANDS.replace_all(&text.join(" "), "$1"));
    text.split_whitespace().map(str::to_owned).collect()
}
