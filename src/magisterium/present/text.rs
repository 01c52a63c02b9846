//! Small tools for reading and writing text.

use regex::Regex;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::document::{Block, Link, MarkupBudget, Span, parse_markdown, parse_markdown_within};
use crate::language::Language;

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

pub fn has_text(blocks: &[Block]) -> bool {
    let has_words = |spans: &Vec<Span>| spans.iter().any(|span| !span.text.trim().is_empty());
    blocks.iter().any(|block| match block {
        Block::Heading { spans, .. } | Block::Paragraph(spans) | Block::Note(spans) => {
            has_words(spans)
        }
        Block::Quote(inner) => has_text(inner),
        Block::List { items, .. } => items.iter().any(|item| has_text(item)),
        Block::Code(code) => !code.trim().is_empty(),
        Block::Table { head, rows } => head.iter().chain(rows.iter().flatten()).any(has_words),
        Block::Rule => false,
    })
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
