//! A fetched passage.

use serde_json::Value;

use super::compose::{cut_note, reply_or};
use super::content::OutcomeContent;
use super::json;
use super::merge::{add_notices, merge};
use super::source::DocumentSource;
use super::text::{address, has_text, lines, markdown, markdown_within, phrase, plain};
use crate::chat::Reply;
use crate::document::{Block, MarkupBudget};
use crate::language::Language;
use crate::magisterium::Outcome;
use crate::msg;

const TEXT_KEYS: &[&str] = &["text", "content", "body", "passage", "full text", "markdown"];
/// How many lines at each end of the text may be about the passage rather than part of it.
const MAX_FRAME_LINES: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    pub source: DocumentSource,
    /// Markdown.
    pub text: String,
    notices: Vec<String>,
    is_cut: bool,
}

pub fn document(outcome: &Outcome, language: Language) -> Reply {
    let budget = MarkupBudget::default();
    let mut blocks = Vec::new();
    if let Some(passage) = Passage::read(outcome) {
        if passage.source.title.is_some() || passage.source.link.is_some() {
            let mut spans = passage.source.describe(language);
            spans.iter_mut().for_each(|span| span.style.bold = true);
            blocks.push(Block::Paragraph(spans));
        }
        blocks.extend(passage.quoted(&budget, language));
    } else {
        let content = OutcomeContent::read(outcome);
        if !reports_no_match(&content) {
            blocks = merge(Vec::new(), &content, &budget, language);
        }
    }
    reply_or(blocks, &msg!("document-none"), language)
}

impl Passage {
    /// `None` if no text came.
    pub fn read(outcome: &Outcome) -> Option<Self> {
        let content = OutcomeContent::read(outcome);
        if reports_no_match(&content) {
            return None;
        }
        let parts = content.data.iter().filter(|part| !part.is_string());
        let source = parts
            .map(DocumentSource::from_value)
            .fold(DocumentSource::default(), DocumentSource::or);
        let (framing, framed) = unframe(&content.text);
        let named = json::lone_records(&content.data)
            .find_map(|record| json::text_field(record, TEXT_KEYS));
        let longest = longest_prose(&content.data).filter(|prose| prose.len() > framed.len());
        let text = named.or(longest).unwrap_or(framed);
        has_text(&markdown(&text)).then(|| Self {
            source: source.or(framing),
            text,
            notices: content.notices,
            is_cut: content.is_cut,
        })
    }

    /// Keeps at most `room` bytes, of the text first and then of the notices.
    pub fn cut_to(&mut self, mut room: usize) {
        for text in std::iter::once(&mut self.text).chain(&mut self.notices) {
            self.is_cut |= text.len() > room;
            text.truncate(text.floor_char_boundary(room));
            room -= text.len();
        }
        self.notices.retain(|notice| !notice.is_empty());
    }

    /// The text as a quotation, then any copyright notice.
    pub fn quoted(&self, budget: &MarkupBudget, language: Language) -> Vec<Block> {
        let mut blocks = markdown_within(&self.text, budget);
        if !matches!(blocks[..], [Block::Quote(_)]) {
            blocks = vec![Block::Quote(blocks)];
        }
        add_notices(&mut blocks, &self.notices, budget);
        blocks.extend(self.is_cut.then(|| cut_note(language)));
        blocks
    }
}

/// In the data, or in a sentence that must not be shown as if the Church had written it.
fn reports_no_match(content: &OutcomeContent) -> bool {
    let says_so = json::is_short(&content.text) && {
        let words = phrase(&content.text);
        let phrases = ["not found", "not be found", "not find", "no document", "no such"];
        phrases.iter().any(|denial| words.contains(denial))
    };
    content.reports_no_match() || (says_so && content.data.is_empty())
}

fn longest_prose(data: &[Value]) -> Option<String> {
    let texts = json::walk(data, false).into_iter().filter_map(|(_, value)| value.as_str());
    let prose = texts.filter(|text| !json::is_short(text) && address(text).is_none());
    prose.max_by_key(|text| text.len()).map(str::to_owned)
}

/// Parts a passage from the title above it and from lines such as `Author: …` around it.
fn unframe(text: &str) -> (DocumentSource, String) {
    let mut source = DocumentSource::default();
    let mut body: Vec<_> = text.lines().collect();
    for from_the_top in [true, false] {
        for index in 0..MAX_FRAME_LINES {
            let at = if from_the_top { 0 } else { body.len().saturating_sub(1) };
            let may_be_title = from_the_top && index == 0;
            let line = body.get(at).filter(|_| body.len() > 1);
            let Some(found) = line.and_then(|line| frame_line(line, may_be_title)) else {
                break;
            };
            source = source.or(found);
            body.remove(at);
        }
    }
    (source, body.join("\n"))
}

fn frame_line(markup: &str, may_be_title: bool) -> Option<DocumentSource> {
    let Some(line) = lines(&markdown(markup)).pop() else {
        return Some(DocumentSource::default());
    };
    let stands_out = line.iter().all(|span| span.style.bold || span.link.is_some());
    // A bold `1324` or `Can. 915` is the passage's own number.
    let has_words = plain(&line).chars().filter(|c| c.is_alphabetic()).count() > "canon".len();
    let title =
        || (may_be_title && stands_out && has_words).then(|| DocumentSource::from_line(&line));
    DocumentSource::from_labelled_line(&line).or_else(title)
}
