//! The hits of a search.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::json;

use super::compose::{numbered, or_say};
use super::content::OutcomeContent;
use super::json;
use super::source::DocumentSource;
use super::text::pattern;
use crate::chat::{Choice, Invocation, Menu, Reply};
use crate::document::{Block, Span, text_of};
use crate::language::Language;
use crate::magisterium::Outcome;
use crate::msg;
use crate::text::shorten;

/// `[Title](address) (id: 7)`
static HIT_IN_TEXT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)\[([^
]{1,300}?)\]\(([^\s)]+)\)\W{0,9}id\W{1,5}([\w-]+)",
    )
});

pub fn search(outcome: &Outcome, query: &str, language: Language) -> Reply {
    let query = shorten(query, 100);
    let mut hits = hits(outcome);
    let mut content = OutcomeContent::read(outcome);
    if hits.is_empty() {
        return or_say(content.show(language), &msg!("search-none", query = query), language);
    }

    // Those that can be opened come first, so that a number means the same in the list and the
    // menu.
    hits.sort_by_key(|hit| hit.id.is_none());
    let choices: Vec<_> = hits.iter().filter_map(|hit| choice(hit, language)).collect();
    // The list below stands for each line that is no more than a hit.
    let is_hit = |line: &str| {
        HIT_IN_TEXT.is_match(line) && !HIT_IN_TEXT.replace(line, "").contains(char::is_alphabetic)
    };
    content.text = content.text.split_inclusive('\n').filter(|line| !is_hit(line)).collect();
    let mut reply = content.show_prose(language).unwrap_or_default();
    reply
        .document
        .blocks
        .insert(0, Block::heading(3, language.say(&msg!("search-title", query = query))));
    reply.document.blocks.push(numbered(hits.iter().map(|hit| line(hit, language))));
    reply.menu = (!choices.is_empty()).then(|| Menu {
        prompt: language.text("search-pick"),
        choices,
        listed: true,
    });
    reply
}

/// From the data, or failing that from the text.
pub fn hits(outcome: &Outcome) -> Vec<DocumentSource> {
    let content = OutcomeContent::read(outcome);
    let in_data = json::lists(&content.data)
        .map(|(_, entries)| leading_somewhere(entries.iter().map(DocumentSource::from_entry)))
        .find(|hits| !hits.is_empty());
    let in_text = HIT_IN_TEXT.captures_iter(&content.text).map(|hit| {
        DocumentSource::from_entry(&json!({ "title": &hit[1], "url": &hit[2], "id": &hit[3] }))
    });
    in_data.unwrap_or_else(|| leading_somewhere(in_text))
}

fn leading_somewhere(sources: impl Iterator<Item = DocumentSource>) -> Vec<DocumentSource> {
    let mut hits = Vec::new();
    for source in sources.filter(|source| source.id.is_some() || source.link.is_some()) {
        if hits.len() < Menu::MAX_CHOICES && !hits.contains(&source) {
            hits.push(source);
        }
    }
    hits
}

/// With its id, which is what `document` asks for.
fn line(hit: &DocumentSource, language: Language) -> Vec<Span> {
    let id = hit.id.iter().flat_map(|id| [Span::plain(" · "), Span::code(id)]);
    hit.describe(language).into_iter().chain(id).collect()
}

fn choice(hit: &DocumentSource, language: Language) -> Option<Choice> {
    Some(Choice {
        label: shorten(&text_of(&hit.describe(language)), 100),
        runs: Invocation::new("document").with("id", hit.id.as_ref()?),
    })
}
