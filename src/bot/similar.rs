//! The saved answers and recent questions that someone may take in place of a question of their own.

use std::collections::HashSet;

use super::chosen::{RECENT_MARK, SAVED_MARK};
use super::ranking::Words;
use super::request::Request;
use super::titles::Titles;
use crate::chat::Menu;
use crate::queue::Queue;
use crate::store::{ListedQuestion, Reader, Result};
use crate::text::{defuse_links, shorten};

/// What to offer someone, as labels.
pub(super) struct Offer {
    /// What is most like their words, best first.
    pub similar: Vec<String>,
    /// The channel's other waiting questions. After big news, many of those ask the same in words
    /// that have nothing in common.
    pub waiting: Vec<String>,
}

/// With at most `most` labels in all.
pub(super) async fn offer(
    request: &Request<'_>,
    db: &mut Reader,
    queue: &Queue,
    titles: &Titles,
    typed: &str,
    most: usize,
) -> Result<Offer> {
    let recent = recent(request, db, queue).await?;
    let words: Vec<_> = recent.iter().map(|question| Words::of(&question.text)).collect();
    let saved = titles.with_words().map(|(words, saved)| (words, (SAVED_MARK, &saved.title)));
    let asked = words.iter().zip(&recent).map(|(words, asked)| (words, (RECENT_MARK, &asked.text)));
    let ranked = Words::of(typed).rank(saved.chain(asked));

    let mut seen = HashSet::new();
    let mut new_label = |(mark, text): (&str, &String)| {
        let is_new = seen.insert(
            label("", text).to_lowercase().trim_end_matches(['?', '!', '.', ' ']).to_owned(),
        );
        is_new.then(|| label(mark, text))
    };
    let similar = ranked.into_iter().filter_map(|found| new_label(found.item));
    let similar: Vec<_> = similar.take(most).collect();
    let waiting = recent.iter().filter(|question| question.is_waiting);
    let waiting = waiting.filter_map(|question| new_label((RECENT_MARK, &question.text)));
    let waiting = waiting.take(most - similar.len());
    Ok(Offer { waiting: waiting.collect(), similar })
}

/// The whole question behind a label, unless it may no longer be suggested.
pub(super) async fn question_behind(
    request: &Request<'_>,
    db: &mut Reader,
    queue: &Queue,
    chosen: &str,
) -> Result<Option<String>> {
    let recent = recent(request, db, queue).await?;
    Ok(recent.into_iter().map(|asked| asked.text).find(|text| label(RECENT_MARK, text) == chosen))
}

async fn recent(
    request: &Request<'_>,
    db: &mut Reader,
    queue: &Queue,
) -> Result<Vec<ListedQuestion>> {
    match queue.recent_since() {
        Some(since) => db.listed_questions(&request.origin.place.channel, since, &request.id).await,
        None => Ok(Vec::new()),
    }
}

fn label(mark: &str, text: &str) -> String {
    shorten(&format!("{mark}{}", defuse_links(text)), Menu::LABEL_LENGTH)
}
