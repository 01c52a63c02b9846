//! Markdown in, blocks out.

mod builder;

use pulldown_cmark::{Options, Parser, TextMergeStream};

use super::{Block, Link, MarkupBudget, marker};
use builder::Builder;
pub use builder::ParsedMarkdown;

/// Reads markdown in which `[^N]` points at `citations[N - 1]`. A marker with no entry is left out.
pub fn parse_markdown(markdown: &str, citations: &[Option<Link>]) -> ParsedMarkdown {
    parse_markdown_within(markdown, citations, &MarkupBudget::default())
}

/// Like [`parse_markdown`], for one of several texts in a reply.
pub fn parse_markdown_within(
    markdown: &str,
    citations: &[Option<Link>],
    budget: &MarkupBudget,
) -> ParsedMarkdown {
    let markdown = markdown.trim_start_matches('\u{feff}');
    let markdown = markdown.replace("\r\n", "\n").replace('\r', "\n");
    let (formatted, as_typed) = budget.divide(&markdown);
    let formatted = marker::guard(formatted);
    let mut options = Options::ENABLE_STRIKETHROUGH;
    options.set(Options::ENABLE_TABLES, budget.pay_for_tables(&formatted));

    let mut builder = Builder::new(citations, budget);
    for event in TextMergeStream::new(Parser::new_ext(&formatted, options)) {
        builder.read(event);
    }
    let mut parsed = builder.finish();
    if !as_typed.trim().is_empty() {
        parsed.blocks.push(Block::paragraph(as_typed.trim()));
    }
    parsed.blocks.shrink_to_fit();
    parsed
}

#[cfg(test)]
mod tests;
