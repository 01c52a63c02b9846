//! Tables for places too narrow for columns.

use super::{Block, Span, is_blank};

/// A head cell longer than this, with its addresses, is too long to repeat in every row.
const MAX_LABEL_BYTES: usize = 120;

/// An item for each row, and in it a line for each cell, labelled with the head of its column.
pub fn table_as_list(head: &[Vec<Span>], rows: &[Vec<Vec<Span>>]) -> Vec<Block> {
    let short = head.iter().all(|cell| length(cell) <= MAX_LABEL_BYTES);
    let labels = if short { head } else { &[] };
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

fn length(cell: &[Span]) -> usize {
    let address = |span: &Span| span.link.as_ref().map_or(0, |link| link.as_str().len());
    cell.iter().map(|span| span.text.len() + address(span)).sum()
}
