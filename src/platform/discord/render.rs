//! Documents as Discord's markdown.

mod escape;
mod inline;
mod link;
mod size;
#[cfg(test)]
mod tests;

use crate::document::{Block, Document, Link, Notation, PageFormat, Span, prefix_lines, split};

pub use escape::escape;

/// At least one page, each of at most `limit` UTF-16 units, and within Discord's other limits.
///
/// A link stays whole if a page can hold it. With a limit of 1,700 the longest address fits.
pub fn pages(document: &Document, limit: usize) -> Vec<String> {
    split(document, &MessageFormat { limit })
}

struct MessageFormat {
    limit: usize,
}

impl PageFormat for MessageFormat {
    type Page = String;

    fn render(&self, blocks: &[Block]) -> String {
        Markdown { quoted: false }.write(blocks)
    }

    fn size(&self, page: &String) -> usize {
        size::size(page, self.limit)
    }

    fn limit(&self) -> usize {
        self.limit
    }

    fn least_size(&self, link: &Link) -> usize {
        link.as_str().len()
    }
}

struct Markdown {
    quoted: bool,
}

impl Notation for Markdown {
    const BULLET: &str = "- ";

    fn paragraph(&self, spans: &[Span]) -> String {
        inline::write(spans)
    }

    fn heading(&self, level: u8, spans: &[Span]) -> String {
        match level {
            0 | 1 => on_each_line("# ", spans),
            2 => on_each_line("## ", spans),
            3 => on_each_line("### ", spans),
            _ => inline::write(&Span::embolden(spans)),
        }
    }

    fn note(&self, spans: &[Span]) -> String {
        on_each_line("-# ", spans)
    }

    fn quote(&self, blocks: &[Block]) -> String {
        let text = Self { quoted: true }.write(blocks);
        // Discord has one level of quotation, and would show a second `>` as it is.
        let prefix = if self.quoted { "" } else { "> " };
        prefix_lines(&text, prefix, prefix)
    }

    fn code(&self, code: &str) -> String {
        format!("```\n{}\n```", escape::code(code))
    }

    fn rule(&self) -> String {
        String::new()
    }
}

/// Headings and small print end with their line.
fn on_each_line(prefix: &str, spans: &[Span]) -> String {
    let text = inline::write(spans);
    let lines = text.lines().filter(|line| !line.is_empty());
    let lines: Vec<_> = lines.map(|line| format!("{prefix}{line}")).collect();
    lines.join("\n")
}
