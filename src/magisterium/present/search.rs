//! The hits of a search.

use super::compose::{numbered, reply_or};
use super::content::OutcomeContent;
use super::json;
use super::merge::merge_all;
use super::source::DocumentSource;
use super::text::{lines, markdown, plain};
use crate::chat::{Choice, Invocation, Menu, Reply};
use crate::document::{Block, Span};
use crate::language::Language;
use crate::magisterium::Outcome;
use crate::msg;
use crate::text::shorten;

pub fn search(outcome: &Outcome, query: &str, language: Language) -> Reply {
    let query = shorten(query, 100);
    let mut hits = hits(outcome);
    if hits.is_empty() {
        let content = OutcomeContent::read(outcome);
        let blocks = merge_all(&content, language);
        return reply_or(blocks, &msg!("search-none", query = query), language);
    }

    // Those that can be opened come first, so that a number means the same in the list and the
    // menu.
    hits.sort_by_key(|hit| hit.id.is_none());
    let choices: Vec<_> = hits.iter().filter_map(|hit| choice(hit, language)).collect();
    let blocks = vec![
        Block::heading(3, language.say(&msg!("search-title", query = query))),
        numbered(hits.iter().map(|hit| hit.describe(language))),
    ];
    Reply {
        menu: (!choices.is_empty()).then(|| Menu {
            prompt: language.text("search-pick"),
            choices,
            listed: true,
        }),
        ..blocks.into()
    }
}

/// From the data, or failing that from the text.
pub fn hits(outcome: &Outcome) -> Vec<DocumentSource> {
    let content = OutcomeContent::read(outcome);
    let in_data = json::lists(&content.data)
        .map(|(_, entries)| leading_somewhere(entries.iter().map(DocumentSource::from_entry)))
        .find(|hits| !hits.is_empty());
    in_data.unwrap_or_else(|| leading_somewhere(in_text(&lines(&markdown(&content.text)))))
}

fn leading_somewhere(sources: impl IntoIterator<Item = DocumentSource>) -> Vec<DocumentSource> {
    let mut hits = Vec::new();
    for source in sources.into_iter().filter(is_reachable) {
        if hits.len() < Menu::MAX_CHOICES && !hits.contains(&source) {
            hits.push(source);
        }
    }
    hits
}

fn is_reachable(source: &DocumentSource) -> bool {
    source.id.is_some() || source.link.is_some()
}

/// A hit is a line with its title, and any lines of details after it.
fn in_text(lines: &[Vec<Span>]) -> Vec<DocumentSource> {
    let mut hits: Vec<DocumentSource> = Vec::new();
    let mut awaits_details = false;
    for line in lines {
        let detail = DocumentSource::from_labelled_line(line);
        let hit = detail.clone().unwrap_or_else(|| DocumentSource::from_line(line));
        let stands_out = line.first().is_some_and(|span| span.style.bold);
        let is_snippet = awaits_details && detail.is_none() && !stands_out && !is_reachable(&hit);
        match hits.last_mut() {
            Some(last) if hit.title.is_none() => *last = std::mem::take(last).or(hit),
            Some(last) if is_snippet && !is_reachable(last) && is_prose(line) => {}
            _ => {
                hits.push(hit);
                awaits_details = stands_out;
            }
        }
    }
    hits
}

fn is_prose(line: &[Span]) -> bool {
    plain(line).trim_end().ends_with(['.', '…', '"', '”'])
}

fn choice(hit: &DocumentSource, language: Language) -> Option<Choice> {
    Some(Choice {
        label: shorten(&plain(&hit.describe(language)), 100),
        runs: Invocation::new("document").with("id", hit.id.as_ref()?),
    })
}
