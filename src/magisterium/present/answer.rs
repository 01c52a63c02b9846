//! An answer, with its sources.

use std::collections::BTreeSet;

use serde_json::Value;

use super::compose::{CREDIT, cut_note, or_say, stacked};
use super::content::OutcomeContent;
use super::headings;
use super::json::{self, is_among, key_words};
use super::layout::DataLayout;
use super::source::DocumentSource;
use crate::chat::Reply;
use crate::document::{Block, MarkupBudget, Span, parse_markdown_within};
use crate::language::Language;
use crate::magisterium::Outcome;
use crate::magisterium::skill::LONGEST_TEXT;
use crate::msg;

const MAX_SOURCES: usize = 100;
const SOURCE_KEYS: &str = "citations|references";
const BODY_KEYS: &[&str] = &["answer", "text", "content", "response", "markdown"];

/// The question's case and punctuation make no difference, so those who share an outcome can share
/// this.
pub fn answer(outcome: &Outcome, question: Option<&str>, language: Language) -> Reply {
    let (content, entries) = read_answer(outcome);
    let sources: Vec<_> =
        entries.iter().take(MAX_SOURCES).map(DocumentSource::from_entry).collect();
    let links: Vec<_> = sources.iter().map(|source| source.link.clone()).collect();
    let budget = MarkupBudget::default();
    let prose = parse_markdown_within(&content.text, &links, &budget);
    let mut layout = DataLayout::new(&links, &budget, language);
    layout.cited = prose.cited;
    let mut reply = content.show_with(prose.blocks, &mut layout);

    let body = &mut reply.document.blocks;
    if let Some(question) = question {
        headings::drop_repeated_question(body, question);
    }
    headings::make_small(body);
    if !body.is_empty() {
        let sources = list(&sources, &layout.cited, language);
        body.extend(sources.is_empty().then(|| Block::note(language.text("answer-no-sources"))));
        body.extend(sources);
        body.extend((entries.len() > MAX_SOURCES).then(|| cut_note(language)));
    }
    Reply {
        footer: Some(language.say(&msg!("footer-generated", credit = CREDIT))),
        ..or_say(reply, &msg!("answer-empty"), language)
    }
}

/// An answer's words as markdown, without its sources, whether they came as prose or as data.
pub fn answer_text(outcome: &Outcome, language: Language) -> String {
    let (content, _) = read_answer(outcome);
    match content.text.is_empty() {
        true => content.show(language).document.plain_text(),
        false => content.text,
    }
}

pub fn has_sources(outcome: &Outcome) -> bool {
    !read_answer(outcome).1.is_empty()
}

/// Any other outcome. It is never empty.
pub fn result(outcome: &Outcome, language: Language) -> Reply {
    or_say(OutcomeContent::read(outcome).show(language), &msg!("result-nothing"), language)
}

/// The content with the answer as its text, and the entries of its list of citations.
fn read_answer(outcome: &Outcome) -> (OutcomeContent, Vec<Value>) {
    let mut content = OutcomeContent::read(outcome);
    let is_list =
        |key: &str, value: &Value| value.is_array() && is_among(&key_words(key), SOURCE_KEYS);
    // The markers point into the list that has links. Any other stays in the data.
    let rank = |(key, list): &(&str, &Value)| {
        let mut entries = list.as_array().into_iter().flatten().take(MAX_SOURCES);
        let has_links = entries.any(|entry| DocumentSource::from_entry(entry).link.is_some());
        (!has_links, json::is_empty(list), key_words(key) != "citations")
    };
    let lists =
        json::walk(&content.data, true).into_iter().filter(|(key, list)| is_list(key, list));
    let best = lists.min_by_key(rank).map(|(_, list)| list.clone()).unwrap_or_default();
    json::take(&mut content.data, &|key, list| is_list(key, list) && *list == best);

    let body =
        json::lone_records(&content.data).find_map(|record| json::text_field(record, BODY_KEYS));
    let body = body.filter(|body| content.text.is_empty() || content.text == *body);
    if let Some(body) = body.filter(|body| body.len() <= LONGEST_TEXT) {
        json::take(&mut content.data, &|_, value| value.as_str().map(str::trim) == Some(&body));
        content.set_text(&body);
    }
    (content, serde_json::from_value(best).unwrap_or_default())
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
