//! Cuts a document into pages that fit.
//!
//! A page is a stretch of the tree, rendered on its own, so its formatting is always closed. The
//! platform measures the very page that it will send; estimates only choose which stretch to try.

mod format;
mod lead;
mod outline;
mod tape;
#[cfg(test)]
mod tests;

use unicode_segmentation::UnicodeSegmentation;

use super::table::cell_bytes;
use super::{Block, Document, is_blank, limit_repeated_heads};
pub use format::PageFormat;
pub use lead::split_lead;
use outline::Outline;
use tape::{Cut, Position, Rank};

/// In bytes. So little is rendered whole before anything else is tried.
const SHORT_PROSE: usize = 16 << 10;

/// At least one page. None is blank unless the whole document is.
pub fn split<F: PageFormat>(document: &Document, format: &F) -> Vec<F::Page> {
    let blocks = limit_repeated_heads(&document.blocks);
    let as_one_page =
        || Some(format.render(&blocks)).filter(|whole| format.size(whole) <= format.limit());
    // Most replies are a few paragraphs, and need no outline.
    let is_short = prose_bytes(&blocks).is_some_and(|bytes| bytes <= SHORT_PROSE);
    if is_short && let Some(whole) = as_one_page() {
        return vec![whole];
    }
    let outline = Outline::new(&blocks, format);
    // Blank text has weight and takes no room, so a somewhat heavier document may still fit.
    if !is_short
        && outline.tape.weight() / 2 <= format.limit()
        && let Some(whole) = as_one_page()
    {
        return vec![whole];
    }

    let text = &outline.tape.text;
    let mut pages = Vec::new();
    let mut from = Position::default();
    while from.offset < text.len() {
        let (page, to) = fill_page(&outline, from, format);
        if !is_blank(&text[from.offset..to.offset]) {
            pages.push(page);
        }
        from = to;
    }
    if pages.is_empty() {
        pages.push(format.render(&[]));
    }
    pages
}

/// With the addresses of its links. `None` if there is anything but paragraphs and notes.
fn prose_bytes(blocks: &[Block]) -> Option<usize> {
    let of_block = |block: &Block| match block {
        Block::Paragraph(spans) | Block::Note(spans) => Some(1 + cell_bytes(spans)),
        _ => None,
    };
    blocks.iter().map(of_block).sum()
}

/// Tries shorter and shorter stretches, each scaled by how far the last one overflowed.
fn fill_page<F: PageFormat>(outline: &Outline, from: Position, format: &F) -> (F::Page, Position) {
    let text = &outline.tape.text;
    let cuts = &outline.tape.cuts;
    let limit = format.limit().max(1);
    let mut search = Search {
        text,
        ahead: &cuts[cuts.partition_point(|cut| cut.at.offset <= from.offset)..],
        from,
        limit,
        budget: limit,
        overflows_at: usize::MAX,
    };
    loop {
        let to = search.next_stop();
        let range = from.offset..to.offset;
        let page = format.render(&outline.slice(&range));
        let size = format.size(&page);
        if size <= limit {
            return (page, to);
        }
        let taken = to.weight - from.weight;
        if taken <= 1 {
            // Not one character fits in its link and its nesting, so it goes without them.
            return (format.render(&[Block::paragraph(&text[range])]), to);
        }
        // Aiming a little low saves a third try, and bounds the number of tries.
        let scaled = taken.saturating_mul(limit - limit / 32) / size;
        search.budget = scaled.max(taken / 2).min(search.budget);
        search.overflows_at = to.offset;
    }
}

struct Search<'a> {
    text: &'a str,
    /// The cuts after `from`. The last is the end of the text.
    ahead: &'a [Cut],
    from: Position,
    limit: usize,
    /// The weight to aim for.
    budget: usize,
    overflows_at: usize,
}

impl Search<'_> {
    fn next_stop(&self) -> Position {
        let taken = |cut: &Cut| cut.at.weight - self.from.weight;
        let reach = self.ahead.partition_point(|cut| taken(cut) <= self.budget);
        let (affordable, beyond) = self.ahead.split_at(reach);
        let last = affordable.last().map_or(self.from, |cut| cut.at);
        let Some(next) = beyond.first().map(|cut| cut.at) else {
            return last;
        };

        let willing = |cut: &Cut| cut.rank > Rank::Reluctant;
        let fills_page = |cut: &Cut| willing(cut) && taken(cut) >= self.budget / 3;
        let best =
            affordable.iter().max_by_key(|cut| (willing(cut), fills_page(cut).then_some(cut.rank)));
        let next_fits_a_page = next.weight - last.weight <= self.limit;
        match best {
            Some(cut) if fills_page(cut) || next_fits_a_page => cut.at,
            None if next_fits_a_page && next.offset < self.overflows_at => next,
            _ => self.break_into(last, next),
        }
    }

    /// Stops inside a word or a link that no page can hold.
    fn break_into(&self, start: Position, end: Position) -> Position {
        let text = &self.text[start.offset..end.offset];
        let spent = start.weight - self.from.weight;
        let mut characters = text.char_indices();
        let Some((room, overhang)) = characters.nth(self.budget - spent) else {
            return advance(start, text);
        };
        let after_space = text[..room].rfind(' ').map(|space| space + 1);
        let length = after_space.filter(|&length| length > room / 2).unwrap_or_else(|| {
            let mut graphemes = text[..room + overhang.len_utf8()].grapheme_indices(true);
            match graphemes.next_back() {
                Some((length, _)) if length > 0 || spent > 0 => length,
                _ => room,
            }
        });
        advance(start, &text[..length])
    }
}

fn advance(from: Position, text: &str) -> Position {
    Position { offset: from.offset + text.len(), weight: from.weight + text.chars().count() }
}
