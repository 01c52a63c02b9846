//! Documents as text for a terminal.

#[cfg(test)]
mod tests;

use std::iter::once;
use std::sync::LazyLock;

use regex::Regex;
use unicode_segmentation::UnicodeSegmentation;

use crate::document::{
    Block, Document, Link, Notation, Span, Style, limit_repeated_heads, prefix_lines, table_as_list,
};

/// A wider table would wrap, and reads better as a list.
const MAX_TABLE_WIDTH: usize = 100;
const COLUMN_GAP: &str = "  ";

const BOLD: &str = "1";
const DIM: &str = "2";
const ITALIC: &str = "3";
const STRIKE: &str = "9";

/// Whole escape sequences, other control characters, and overrides of the writing direction.
static CONTROL: LazyLock<Regex> = LazyLock::new(|| {
    let sequences = r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)";
    let characters = r"[\p{Cc}\u{202a}-\u{202e}\u{2066}-\u{2069}--\n\t]";
    Regex::new(&format!("{sequences}|{characters}")).expect("the pattern is valid")
});

/// What a terminal draws two columns wide.
static WIDE: LazyLock<Regex> = LazyLock::new(|| {
    let scripts = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Emoji_Presentation}";
    Regex::new(&format!(r"[{scripts}\u{{3000}}-\u{{303f}}\u{{ff01}}-\u{{ff60}}]"))
        .expect("the pattern is valid")
});

/// The only escape sequences in the result are for bold, dim, italic and strike, when `styled`.
pub fn render(document: &Document, styled: bool) -> String {
    TerminalNotation { styled }.write(&limit_repeated_heads(&document.blocks))
}

struct TerminalNotation {
    styled: bool,
}

impl TerminalNotation {
    /// Paints each line apart, so that a quotation's bar does not take on its style.
    fn paint(&self, text: &str, codes: &[&str]) -> String {
        if !self.styled || codes.is_empty() {
            return text.to_owned();
        }
        let codes = codes.join(";");
        let lines = text.split('\n').map(|line| match line {
            "" => String::new(),
            line => format!("\x1b[{codes}m{line}\x1b[0m"),
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    fn cell(&self, spans: &[Span]) -> String {
        self.paragraph(spans).replace(['\n', '\t'], " ")
    }
}

impl Notation for TerminalNotation {
    fn text(&self, text: &str, style: Style) -> String {
        let codes = [
            (style.bold, BOLD),
            (style.marker, DIM),
            (style.italic, ITALIC),
            (style.strike, STRIKE),
        ];
        let wanted = codes.iter().filter(|(wanted, _)| *wanted);
        let codes: Vec<_> = wanted.map(|(_, code)| *code).collect();
        self.paint(&CONTROL.replace_all(text, ""), &codes)
    }

    fn address(&self, link: &Link) -> String {
        self.paint(&format!(" ({})", link.as_str()), &[DIM])
    }

    fn heading(&self, level: u8, spans: &[Span]) -> String {
        let text = self.paragraph(&Span::embolden(spans));
        let length = text.lines().map(width).max().unwrap_or_default();
        let stroke = match level {
            _ if length == 0 => return String::new(),
            0 | 1 => "═",
            2 => "─",
            _ => return text,
        };
        let underline = stroke.repeat(length.min(MAX_TABLE_WIDTH));
        format!("{text}\n{}", self.paint(&underline, &[DIM]))
    }

    fn note(&self, spans: &[Span]) -> String {
        self.paint(&Self { styled: false }.paragraph(spans), &[DIM])
    }

    fn quote(&self, blocks: &[Block]) -> String {
        let bar = self.paint("│ ", &[DIM]);
        prefix_lines(&self.write(blocks), &bar, &bar)
    }

    fn table(&self, head: &[Vec<Span>], rows: &[Vec<Vec<Span>>]) -> String {
        let titles = head.iter().map(|cell| self.cell(&Span::embolden(cell)));
        let body = rows.iter().map(|row| row.iter().map(|cell| self.cell(cell)).collect());
        let mut grid: Vec<Vec<String>> = once(titles.collect()).chain(body).collect();

        let mut widths = vec![0; grid.iter().map(Vec::len).max().unwrap_or_default()];
        for (column, cell) in grid.iter().flat_map(|row| row.iter().enumerate()) {
            widths[column] = width(cell).max(widths[column]);
        }
        if widths.iter().map(|width| width + COLUMN_GAP.len()).sum::<usize>() > MAX_TABLE_WIDTH {
            return self.write(&table_as_list(head, rows));
        }

        let strokes = widths.iter().map(|&width| self.paint(&"─".repeat(width), &[DIM]));
        grid.insert(1, strokes.collect());
        let skipped = if head.is_empty() { 2 } else { 0 };
        let lines: Vec<_> = grid[skipped..].iter().map(|row| align(row, &widths)).collect();
        lines.join("\n")
    }
}

fn align(cells: &[String], widths: &[usize]) -> String {
    let padded = cells.iter().zip(widths).map(|(cell, column)| {
        let padding = " ".repeat(column.saturating_sub(width(cell)));
        format!("{cell}{padding}{COLUMN_GAP}")
    });
    padded.collect::<String>().trim_end().to_owned()
}

fn width(painted: &str) -> usize {
    let text = CONTROL.replace_all(painted, "");
    let columns = |grapheme| if WIDE.is_match(grapheme) { 2 } else { 1 };
    text.graphemes(true).map(columns).sum()
}
