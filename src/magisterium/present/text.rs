//! Small tools for reading and writing text.

use regex::Regex;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::document::{Block, Link, Span, parse_markdown};
use crate::language::Language;

/// For patterns that are written in the source.
pub fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("a fixed pattern is valid")
}

/// Text for comparing: its words in lower case, without accents or punctuation.
pub fn phrase(text: &str) -> String {
    let bare: String =
        (text.nfd().filter(|&c| !is_combining_mark(c))).flat_map(char::to_lowercase).collect();
    let words = bare.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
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

pub fn plain(spans: &[Span]) -> String {
    spans.iter().map(|span| span.text.as_str()).collect()
}

/// Every line of text in the blocks, in reading order. A heading's line is bold.
pub fn lines(blocks: &[Block]) -> Vec<Vec<Span>> {
    let mut found = Vec::new();
    for block in blocks {
        match block {
            Block::Heading { spans, .. } => {
                let mut spans = spans.clone();
                spans.iter_mut().for_each(|span| span.style.bold = true);
                found.push(spans);
            }
            Block::Paragraph(spans) | Block::Note(spans) => found.extend(split_at_breaks(spans)),
            Block::Quote(inner) => found.extend(lines(inner)),
            Block::List { items, .. } => found.extend(items.iter().flat_map(|item| lines(item))),
            Block::Code(code) => found.push(vec![Span::code(code)]),
            Block::Table { head, rows } => {
                let rows = [head].into_iter().chain(rows);
                found.extend(rows.map(|cells| cells.join(&Span::plain(" "))));
            }
            Block::Rule => {}
        }
    }
    found.retain(|line| line.iter().any(|span| !span.text.trim().is_empty()));
    found
}

fn split_at_breaks(spans: &[Span]) -> Vec<Vec<Span>> {
    let mut done = Vec::new();
    let mut line = Vec::new();
    for span in spans {
        for (index, text) in span.text.split('\n').enumerate() {
            if index > 0 {
                done.push(std::mem::take(&mut line));
            }
            if !text.is_empty() {
                let piece = Span { style: span.style, ..Span::plain(text) };
                line.push(piece.linked(span.link.clone()));
            }
        }
    }
    done.push(line);
    done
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
