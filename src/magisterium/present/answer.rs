//! An answer, with its sources.

use std::collections::BTreeSet;

use serde_json::Value;

use super::compose::{CREDIT, reply_or, stacked};
use super::content::OutcomeContent;
use super::headings;
use super::json::{self, key_words};
use super::merge::merge;
use super::source::DocumentSource;
use crate::chat::Reply;
use crate::document::{Block, MarkupBudget, Span, parse_markdown_within};
use crate::language::Language;
use crate::magisterium::Outcome;
use crate::msg;

const MAX_SOURCES: usize = 100;
const BODY_KEYS: &[&str] = &["answer", "text", "content", "response", "markdown"];

struct Sourced {
    body: Vec<Block>,
    /// Empty if the body is.
    sources: Vec<Block>,
}

/// The question's case and punctuation make no difference, so those who share an outcome can share
/// this.
pub fn answer(outcome: &Outcome, question: Option<&str>, language: Language) -> Reply {
    let Sourced { mut body, sources } = with_sources(OutcomeContent::read(outcome), language);
    if let Some(question) = question {
        headings::drop_repeated_question(&mut body, question);
    }
    headings::make_small(&mut body);
    if !body.is_empty() && sources.is_empty() {
        body.push(Block::note(language.text("answer-no-sources")));
    }
    body.extend(sources);
    Reply {
        footer: Some(language.say(&msg!("footer-generated", credit = CREDIT))),
        ..reply_or(body, &msg!("answer-empty"), language)
    }
}

/// Any outcome, laid out. Never empty.
pub fn blocks(outcome: &Outcome, language: Language) -> Vec<Block> {
    let Sourced { mut body, sources } = with_sources(OutcomeContent::read(outcome), language);
    if body.is_empty() {
        return vec![Block::paragraph(language.text("result-nothing"))];
    }
    body.extend(sources);
    body
}

/// The content laid out, then its citations if it has any. Citations alone give nothing.
fn with_sources(mut content: OutcomeContent, language: Language) -> Sourced {
    let is_citations = |key: &str, value: &Value| value.is_array() && key_words(key) == "citations";
    let citations = json::take(&mut content.data, &is_citations);
    let entries = citations.iter().filter_map(Value::as_array).next();
    content.is_cut |= entries.is_some_and(|entries| entries.len() > MAX_SOURCES);
    let entries = entries.into_iter().flatten().take(MAX_SOURCES);
    let sources: Vec<_> = entries.map(DocumentSource::from_entry).collect();

    if content.text.is_empty() && !sources.is_empty() {
        let body = json::lone_records(&content.data)
            .find_map(|record| json::text_field(record, BODY_KEYS));
        content.text = body.unwrap_or_default();
    }
    let links: Vec<_> = sources.iter().map(|source| source.link.clone()).collect();
    let budget = MarkupBudget::default();
    let parsed = parse_markdown_within(&content.text, &links, &budget);
    let body = merge(parsed.blocks, &content, &budget, language);
    let sources = if body.is_empty() { vec![] } else { list(&sources, &parsed.cited, language) };
    Sourced { body, sources }
}

/// Lines and not a numbered list, whose numbers could not skip.
fn list(sources: &[DocumentSource], cited: &BTreeSet<usize>, language: Language) -> Vec<Block> {
    let entry = |(number, source): (usize, &DocumentSource)| {
        [vec![Span::plain(format!("[{number}] "))], source.describe(language)].concat()
    };
    let (first, mut rest): (Vec<_>, Vec<_>) =
        ((1..).zip(sources)).partition(|(number, _)| cited.contains(number));
    rest.retain(|&(number, source)| {
        let is_repeat = sources[..number - 1].contains(source);
        *source != DocumentSource::default()
            && !is_repeat
            && first.iter().all(|(_, listed)| *listed != source)
    });

    let groups = [first, rest].into_iter().filter(|group| !group.is_empty());
    let kinds =
        [("answer-sources", Block::Paragraph as fn(_) -> _), ("answer-uncited", Block::Note)];
    let blocks = groups.zip(kinds).map(|(group, (heading, block))| {
        let mut lines = vec![vec![Span::bold(language.text(heading))]];
        lines.extend(group.into_iter().map(entry));
        block(stacked(&lines))
    });
    blocks.collect()
}
