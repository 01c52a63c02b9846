//! A fetched passage.

use std::sync::LazyLock;

use regex::Regex;

use super::compose::{cut_note, or_say};
use super::content::{OutcomeContent, finds_nothing};
use super::source::DocumentSource;
use super::text::{has_text, markdown, markdown_within, pattern};
use super::{html, json};
use crate::chat::Reply;
use crate::document::{Block, MarkupBudget};
use crate::language::Language;
use crate::magisterium::Outcome;
use crate::magisterium::skill::LONGEST_TEXT;
use crate::msg;

const TEXT_KEYS: &[&str] = &["text", "content", "body", "passage", "full text", "markdown"];

/// A footnote's definition with its indented lines, a rule, or a marker.
static DEBRIS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"(?m)^ {0,3}\[\^[^\]\s]+\]:.*(?:\n+(?:  |\t).*)*|^ {0,3}(?:[-*_] *){3,}$",
        r"| *\[\^[^\]\s]+\]|\[\\?\[[0-9]+\\?\]\]\(#[^)\s]*\)",
    ))
});
/// A number that clings to the word before it. One that stands before a word is a verse's.
static CLINGING_MARKER: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"([^\s>*])(?:\\?\[[0-9]{1,3}\\?\]|<sup>\[?[0-9]{1,3}\]?</sup>)"));

#[derive(Clone, Debug, PartialEq)]
pub struct Passage {
    pub source: DocumentSource,
    /// Markdown, without footnotes.
    pub text: String,
    notices: Vec<String>,
    is_cut: bool,
}

pub fn document(outcome: &Outcome, language: Language) -> Reply {
    let reply = match Passage::read(outcome) {
        Some(passage) => {
            let mut blocks = passage.quoted(&MarkupBudget::default(), language);
            if passage.source.title.is_some() || passage.source.link.is_some() {
                let mut spans = passage.source.describe(language);
                spans.iter_mut().for_each(|span| span.style.bold = true);
                blocks.insert(0, Block::Paragraph(spans));
            }
            blocks.into()
        }
        None => OutcomeContent::read(outcome).show(language),
    };
    or_say(reply, &msg!("document-none"), language)
}

impl Passage {
    /// `None` if no text came, or only a remark that must not be shown as the Church's words.
    pub fn read(outcome: &Outcome) -> Option<Self> {
        if finds_nothing(outcome) {
            return None;
        }
        let content = OutcomeContent::read(outcome);
        let in_data = json::lone_records(&content.data)
            .find_map(|record| json::text_field(record, TEXT_KEYS));
        let text = in_data.as_ref().unwrap_or(&content.text).replace("\r\n", "\n");
        let text = DEBRIS.replace_all(&text, "");
        let text = CLINGING_MARKER.replace_all(&text, "$1");
        let mut passage = Self {
            source: DocumentSource::from_parts(&content.data),
            text: html::to_markdown(text.trim()).into_owned(),
            notices: content.notices(),
            is_cut: false,
        };
        passage.cut_to(LONGEST_TEXT);
        has_text(&markdown(&passage.text)).then_some(passage)
    }

    /// Keeps at most `room` bytes of the text.
    pub fn cut_to(&mut self, room: usize) {
        self.is_cut |= self.text.len() > room;
        self.text.truncate(self.text.floor_char_boundary(room));
    }

    /// The text as a quotation, then any copyright notice.
    pub fn quoted(&self, budget: &MarkupBudget, language: Language) -> Vec<Block> {
        let mut blocks = markdown_within(&self.text, budget);
        if !matches!(blocks[..], [Block::Quote(_)]) {
            blocks = vec![Block::Quote(blocks)];
        }
        blocks.extend(self.notices.iter().map(Block::note));
        blocks.extend(self.is_cut.then(|| cut_note(language)));
        blocks
    }
}
