//! Small tools for reading and writing text.

use regex::Regex;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::document::{Block, Link, MarkupBudget, Span, parse_markdown, parse_markdown_within};
use crate::language::Language;

/// A line of one letter would cost a hundred times its text.
const MAX_LINES: usize = 20_000;

/// For patterns that are written in the source.
pub fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a fixed pattern is valid")
}

/// Text for comparing: its words in lower case, without accents or punctuation.
pub fn phrase(text: &str) -> String {
    let bare: String =
        (text.nfd().filter(|&c| !is_combining_mark(c))).flat_map(char::to_lowercase).collect();
    let mut phrase = String::with_capacity(bare.len());
    for word in bare.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
        if !phrase.is_empty() {
            phrase.push(' ');
        }
        phrase.push_str(word);
    }
    phrase
}

/// A number with thousands separators and at most two decimals.
pub fn figure(value: f64, language: Language) -> String {
    let (thousands, point) = match language {
        Language::En => (",", "."),
        Language::Fr | Language::Pl => ("\u{a0}", ","),
        _ => (".", ","),
    };
    let digits = format!("{:.2}", value.abs());
    let (whole, decimals) = digits.split_once('.').unwrap_or((&digits, ""));
    let mut text = String::from(if value <= -0.005 { "-" } else { "" });
    for (index, digit) in whole.char_indices() {
        if index > 0 && (whole.len() - index).is_multiple_of(3) {
            text.push_str(thousands);
        }
        text.push(digit);
    }
    match decimals.trim_end_matches('0') {
        "" => text,
        decimals => text + point + decimals,
    }
}

/// Text that is a web address and nothing else.
pub fn address(text: &str) -> Option<Link> {
    Link::parse(text).filter(|_| !text.trim().contains(char::is_whitespace))
}

pub fn markdown(text: &str) -> Vec<Block> {
    parse_markdown(text, &[]).blocks
}

/// For one of several texts that go into the same reply.
pub fn markdown_within(text: &str, budget: &MarkupBudget) -> Vec<Block> {
    parse_markdown_within(text, &[], budget).blocks
}

pub fn plain(spans: &[Span]) -> String {
    spans.iter().map(|span| span.text.as_str()).collect()
}

/// Every line of text in the blocks, in reading order. A heading's line is bold.
///
/// After [`MAX_LINES`], a paragraph counts as one line and keeps its breaks.
pub fn lines(blocks: &[Block]) -> Vec<Vec<Span>> {
    let mut found = Vec::new();
    collect_lines(blocks, &mut found);
    found.retain(|line| line.iter().any(|span| !span.text.trim().is_empty()));
    found
}

fn collect_lines(blocks: &[Block], found: &mut Vec<Vec<Span>>) {
    for block in blocks {
        match block {
            Block::Heading { spans, .. } => found.push(Span::embolden(spans)),
            Block::Paragraph(spans) | Block::Note(spans) => split_at_breaks(spans, found),
            Block::Quote(inner) => collect_lines(inner, found),
            Block::List { items, .. } => items.iter().for_each(|item| collect_lines(item, found)),
            Block::Code(code) => found.push(vec![Span::code(code)]),
            Block::Table { head, rows } => {
                let rows = [head].into_iter().chain(rows);
                found.extend(rows.map(|cells| cells.join(&Span::plain(" "))));
            }
            Block::Rule => {}
        }
    }
}

fn split_at_breaks(spans: &[Span], found: &mut Vec<Vec<Span>>) {
    let mut line = Vec::with_capacity(1);
    for span in spans {
        let most = 1 + MAX_LINES.saturating_sub(found.len());
        for (index, text) in span.text.splitn(most, '\n').enumerate() {
            if index > 0 {
                found.push(std::mem::take(&mut line));
            }
            if !text.is_empty() {
                let piece = Span { style: span.style, ..Span::plain(text) };
                line.push(piece.linked(span.link.clone()));
            }
        }
    }
    found.push(line);
}

/// Calls `visit` on each heading, paragraph, table cell and block of code, and copies no spans.
pub fn visit_spans(blocks: &[Block], visit: &mut impl FnMut(&[Span])) {
    for block in blocks {
        match block {
            Block::Heading { spans, .. } | Block::Paragraph(spans) | Block::Note(spans) => {
                visit(spans)
            }
            Block::Quote(inner) => visit_spans(inner, visit),
            Block::List { items, .. } => items.iter().for_each(|item| visit_spans(item, visit)),
            Block::Code(code) => visit(&[Span::code(code)]),
            Block::Table { head, rows } => {
                head.iter().chain(rows.iter().flatten()).for_each(|cell| visit(cell));
            }
            Block::Rule => {}
        }
    }
}

pub fn has_text(blocks: &[Block]) -> bool {
    let mut found = false;
    visit_spans(blocks, &mut |spans| {
        found |= spans.iter().any(|span| !span.text.trim().is_empty())
    });
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_follow_the_language() {
        assert_eq!(figure(1_234_567.0, Language::En), "1,234,567");
        assert_eq!(figure(-1234.5, Language::De), "-1.234,5");
        assert_eq!(figure(90_000.0, Language::Fr), "90\u{a0}000");
        assert_eq!(figure(-0.0001, Language::En), "0");
    }
}
