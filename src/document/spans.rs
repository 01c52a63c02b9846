//! What every renderer asks of a row of spans.

use super::{Link, Span};

/// Groups neighbours that share a link, or have none. A marker is a group of its own.
pub fn link_runs(spans: &[Span]) -> impl Iterator<Item = &[Span]> {
    spans.chunk_by(|a, b| a.link == b.link && !a.style.marker && !b.style.marker)
}

pub fn text_of(spans: &[Span]) -> String {
    spans.iter().map(|span| span.text.as_str()).collect()
}

pub fn is_blank(text: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || c.is_control())
}

impl Span {
    pub fn embolden(spans: &[Self]) -> Vec<Self> {
        let mut spans = spans.to_vec();
        spans.iter_mut().for_each(|span| span.style.bold = true);
        spans
    }
}

impl Link {
    /// Whether a label is just this address, so that showing both would say it twice.
    pub fn is_spelled_by(&self, label: &[Span]) -> bool {
        text_of(label).trim().trim_end_matches('/') == self.as_str().trim_end_matches('/')
    }
}
