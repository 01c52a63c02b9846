//! Tables for places too narrow for columns.

use std::borrow::Cow;

use super::{Block, Span, is_blank};

/// A head cell longer than this, with its addresses, is too long to repeat in every row.
const MAX_LABEL_BYTES: usize = 128;

/// About what the markup around one span adds.
const SPAN_BYTES: usize = 8;
/// What repeated heads may add to one document.
const MAX_REPEATED_BYTES: usize = 256 << 10;

/// Sets the head of a table apart from its rows where repeating it would cost too much, so that it
/// is shown only once.
pub fn limit_repeated_heads(blocks: &[Block]) -> Cow<'_, [Block]> {
    if repeated_bytes(blocks) <= MAX_REPEATED_BYTES {
        return Cow::Borrowed(blocks);
    }
    let mut budget = MAX_REPEATED_BYTES;
    Cow::Owned(detach_heads(blocks, &mut budget))
}

fn detach_heads(blocks: &[Block], budget: &mut usize) -> Vec<Block> {
    let mut limited = Vec::with_capacity(blocks.len());
    for block in blocks {
        match block {
            Block::Quote(inner) => limited.push(Block::Quote(detach_heads(inner, budget))),
            Block::List { start, items } => {
                let items = items.iter().map(|item| detach_heads(item, budget)).collect();
                limited.push(Block::List { start: *start, items });
            }
            Block::Table { head, rows } => match budget.checked_sub(label_bytes(head, rows)) {
                Some(left) => {
                    *budget = left;
                    limited.push(block.clone());
                }
                None => {
                    limited.push(Block::Table { head: head.clone(), rows: Vec::new() });
                    limited.push(Block::Table { head: Vec::new(), rows: rows.clone() });
                }
            },
            _ => limited.push(block.clone()),
        }
    }
    limited
}

fn repeated_bytes(blocks: &[Block]) -> usize {
    let in_block = |block: &Block| match block {
        Block::Quote(inner) => repeated_bytes(inner),
        Block::List { items, .. } => items.iter().map(|item| repeated_bytes(item)).sum(),
        Block::Table { head, rows } => label_bytes(head, rows),
        _ => 0,
    };
    blocks.iter().map(in_block).sum()
}

/// What [`table_as_list`] spends on labels.
fn label_bytes(head: &[Vec<Span>], rows: &[Vec<Vec<Span>>]) -> usize {
    let lengths: Vec<_> = labels(head).iter().map(|label| cell_bytes(label)).collect();
    let cells = rows.iter().flat_map(|row| row.iter().zip(&lengths));
    cells.filter(|(cell, _)| has_text(cell)).map(|(_, length)| length).sum()
}

/// The head, unless it is too long to repeat.
fn labels(head: &[Vec<Span>]) -> &[Vec<Span>] {
    let is_short = head.iter().all(|cell| cell_bytes(cell) <= MAX_LABEL_BYTES);
    if is_short { head } else { &[] }
}

/// An item for each row, and in it a line for each cell, labelled with the head of its column.
pub fn table_as_list(head: &[Vec<Span>], rows: &[Vec<Vec<Span>>]) -> Vec<Block> {
    let labels = labels(head);
    let mut shown = vec![false; head.len()];

    let mut items = Vec::new();
    for row in rows {
        let cells = row.iter().enumerate().filter(|(_, cell)| has_text(cell));
        let lines = cells.map(|(column, cell)| match labels.get(column) {
            Some(label) if has_text(label) => {
                shown[column] = true;
                let label = Span::embolden(label).into_iter();
                let colon = [Span::bold(":"), Span::plain(" ")];
                label.chain(colon).chain(cell.iter().cloned()).collect()
            }
            _ => cell.clone(),
        });
        items.push(lines.collect::<Vec<_>>().join(&Span::plain("\n")));
    }

    let mut blocks = Vec::new();
    let mut columns = head.iter().zip(shown);
    if columns.any(|(cell, shown)| has_text(cell) && !shown) {
        let cells = head.iter().filter(|cell| has_text(cell));
        let cells: Vec<_> = cells.map(|cell| Span::embolden(cell)).collect();
        blocks.push(Block::Paragraph(cells.join(&Span::plain(" · "))));
    }
    blocks.push(Block::bullets(items));
    blocks
}

fn has_text(cell: &[Span]) -> bool {
    cell.iter().any(|span| !is_blank(&span.text))
}

/// About the room that a cell takes, with its addresses and its markup.
pub(super) fn cell_bytes(cell: &[Span]) -> usize {
    let address = |span: &Span| span.link.as_ref().map_or(0, |link| link.as_str().len());
    cell.iter().map(|span| SPAN_BYTES + span.text.len() + address(span)).sum()
}
