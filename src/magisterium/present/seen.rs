//! Remembers what a reply has said, since text and data often say the same.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use regex::Regex;

use super::text::{markdown, pattern, phrase, visit_spans};
use crate::document::{Block, Link};

/// Text counts as said if each run of this many words was, which keeps the check linear.
const RUN: usize = 3;
/// Enough for a long book. Nothing more is remembered, so the rest may be said twice.
const MAX_RUNS: usize = 400_000;

static THOUSANDS: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b[,.\u{a0}]([0-9]{3})\b"));
static ISO_DATE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^([0-9]{4})-[0-9]{2}-0?([0-9]{1,2})$"));

#[derive(Default)]
pub struct Seen {
    /// The hashes of addresses, and of runs of up to [`RUN`] words.
    runs: HashSet<u64>,
}

impl Seen {
    pub fn of(blocks: &[Block]) -> Self {
        let mut seen = Self::default();
        seen.add(blocks);
        seen
    }

    pub fn add(&mut self, blocks: &[Block]) {
        let words = words(blocks);
        let runs = (1..=RUN).flat_map(|length| words.windows(length)).map(hash);
        for run in links(blocks).iter().map(|link| hash_alone(link.as_str())).chain(runs) {
            if self.runs.len() == MAX_RUNS {
                break;
            }
            self.runs.insert(run);
        }
    }

    /// Whether this markdown, date or address adds nothing.
    pub fn has(&self, text: &str) -> bool {
        if self.runs.is_empty() {
            return false;
        }
        // Prose writes a date its own way, with the month's name in any language.
        let has_date = ISO_DATE
            .captures(text)
            .is_some_and(|date| self.has_alone(&date[1]) && self.has_alone(&date[2]));
        let words = words(&markdown(text));
        let mut runs = words.windows(words.len().clamp(1, RUN));
        has_date || self.has_alone(text) || runs.all(|run| self.runs.contains(&hash(run)))
    }

    /// Whether all the block's words and links have come, in whatever order.
    pub fn covers(&self, block: &Block) -> bool {
        let block = std::slice::from_ref(block);
        words(block).chunks(1).all(|word| self.runs.contains(&hash(word)))
            && links(block).iter().all(|link| self.has_alone(link.as_str()))
    }

    fn has_alone(&self, word_or_address: &str) -> bool {
        self.runs.contains(&hash_alone(word_or_address))
    }
}

/// A hash for each word, in reading order.
pub fn words(blocks: &[Block]) -> Vec<u64> {
    let mut text = String::new();
    visit_spans(blocks, &mut |spans| {
        let said = spans.iter().filter(|span| !span.style.marker);
        text.extend(said.map(|span| span.text.as_str()));
        text.push(' ');
    });
    phrase(&THOUSANDS.replace_all(&text, "$1")).split_whitespace().map(hash).collect()
}

fn links(blocks: &[Block]) -> Vec<Link> {
    let mut links = Vec::new();
    visit_spans(blocks, &mut |spans| {
        links.extend(spans.iter().filter_map(|span| span.link.clone()))
    });
    links
}

/// The hash of a run of one.
fn hash_alone(word_or_address: &str) -> u64 {
    hash([hash(word_or_address)].as_slice())
}

fn hash(value: &(impl Hash + ?Sized)) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
