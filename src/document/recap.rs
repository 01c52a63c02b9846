//! A document's words alone.

use super::{Block, Document, Span};

impl Document {
    /// The text with no markers, addresses or formatting: a line to each paragraph, item and row.
    pub fn plain_text(&self) -> String {
        let mut lines = Vec::new();
        collect_lines(&self.blocks, &mut lines);
        lines.retain(|line| !line.trim().is_empty());
        lines.join("\n")
    }
}

fn collect_lines(blocks: &[Block], lines: &mut Vec<String>) {
    for block in blocks {
        match block {
            Block::Heading { spans, .. } | Block::Paragraph(spans) | Block::Note(spans) => {
                lines.push(words(spans));
            }
            Block::Quote(blocks) => collect_lines(blocks, lines),
            Block::List { items, .. } => items.iter().for_each(|item| collect_lines(item, lines)),
            Block::Code(code) => lines.push(code.clone()),
            Block::Table { head, rows } => {
                for row in std::iter::once(head).chain(rows) {
                    let cells: Vec<_> = row.iter().map(|cell| words(cell)).collect();
                    lines.push(cells.join(" | "));
                }
            }
            Block::Rule => {}
        }
    }
}

fn words(spans: &[Span]) -> String {
    let prose = spans.iter().filter(|span| !span.style.marker);
    prose.map(|span| span.text.as_str()).collect()
}
