//! Joins the text of a result with its data, files and notices, so that nothing is said twice.

use serde_json::Value;

use super::compose::{cut_note, stacked};
use super::content::OutcomeContent;
use super::layout::lay_out;
use super::seen::{Seen, words};
use super::text::{has_text, lines, markdown_within};
use crate::document::{Block, Link, MarkupBudget, Span};
use crate::language::Language;
use crate::magisterium::File;
use crate::text::shorten;

/// `prose` is the content's text, parsed within `budget`.
pub fn merge(
    prose: Vec<Block>,
    content: &OutcomeContent,
    budget: &MarkupBudget,
    language: Language,
) -> Vec<Block> {
    let mut blocks = match content.reports_no_match() {
        true => prose,
        false => join(prose, &content.data, budget, language),
    };
    add_files(&mut blocks, &content.files, language);
    if has_text(&blocks) {
        add_notices(&mut blocks, &content.notices, budget);
    } else {
        blocks.clear();
    }
    blocks.extend(content.is_cut.then(|| cut_note(language)));
    blocks
}

/// Like [`merge`], for a text that has no citations.
pub fn merge_all(content: &OutcomeContent, language: Language) -> Vec<Block> {
    let budget = MarkupBudget::default();
    merge(markdown_within(&content.text, &budget), content, &budget, language)
}

pub fn add_notices(blocks: &mut Vec<Block>, notices: &[String], budget: &MarkupBudget) {
    if notices.is_empty() {
        return;
    }
    let mut seen = Seen::of(blocks);
    for notice in notices {
        if !seen.has(notice) {
            let note = [small_print(&markdown_within(notice, budget))];
            seen.add(&note);
            blocks.extend(note);
        }
    }
}

/// Neighbours in one style share a span, so that lines without markup cost only their text.
fn small_print(blocks: &[Block]) -> Block {
    let mut spans: Vec<Span> = Vec::new();
    for span in stacked(&lines(blocks)) {
        match spans.last_mut() {
            Some(last) if last.style == span.style && last.link == span.link => {
                last.text.push_str(&span.text)
            }
            _ => spans.push(span),
        }
    }
    Block::Note(spans)
}

fn add_files(blocks: &mut Vec<Block>, files: &[File], language: Language) {
    if files.is_empty() {
        return;
    }
    let seen = Seen::of(blocks);
    blocks.extend(files.iter().filter_map(|file| {
        let link = Link::parse(&file.uri).filter(|link| !seen.has(link.as_str()))?;
        let name = file.name.as_deref().map(|name| shorten(name, 80));
        let name = name.filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| language.text("result-file"));
        Some(Block::Paragraph(vec![Span::plain(name).linked(Some(link))]))
    }));
}

/// The prose, then what only the data has. Prose that just abridges the data gives way to it.
fn join(
    mut prose: Vec<Block>,
    data: &[Value],
    budget: &MarkupBudget,
    language: Language,
) -> Vec<Block> {
    if data.is_empty() {
        return prose;
    }
    let mut extra = lay_out(data, Seen::of(&prose), budget, language);
    if extra.is_empty() || prose.is_empty() {
        prose.append(&mut extra);
        return prose;
    }
    let in_data = Seen::of(&lay_out(data, Seen::default(), budget, language));
    let start = prose.iter().take_while(|block| !in_data.covers(block)).count();
    let length = prose[start..].iter().take_while(|block| in_data.covers(block));
    let abridged = start..start + length.count();
    if words(&prose[abridged.clone()]).len() * 2 < words(&prose).len() {
        prose.append(&mut extra);
        return prose;
    }
    prose.drain(abridged);
    let laid_out = lay_out(data, Seen::of(&prose), budget, language);
    prose.splice(start..start, laid_out);
    prose
}
