//! Finds the exact text of a reference.
//!
//! Search is by meaning, and a fetch sometimes returns another paragraph than the hit's. So text is
//! shown only when it proves to be the right work and the right number.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use regex::Regex;

use super::present::text::pattern;
use super::present::{DocumentSource, Passage, cut_note, hits};
use super::reference::{CitableWork, Location, MAX_PLACES, ReferenceProblem};
use super::replay::Replay;
use super::{Call, Reference, Skill};
use crate::chat::{Choice, Invocation, Menu, Reply};
use crate::document::{Block, Link, MarkupBudget, Span};
use crate::language::Language;
use crate::msg;

const MAX_FETCHES_PER_PLACE: usize = 3;
/// One minute of the quota.
const MAX_CALLS: usize = 15;
/// Shared among the places, since each section of a canon may turn out to be the whole of it.
const MAX_QUOTED_BYTES: usize = 1 << 20;

static OPENING_NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?i)\A(?:\s*#+ +[^0-9\n]*\n)*[\s*_#>]*(?:(?:canon|can|ccc)\.? *)?([0-9]+)\b")
});
/// Only at the start of a line: elsewhere `§2` is a cross-reference.
static SECTION_START: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?im)^[ *_>]*(?:can(?:on|\.)? *[0-9]+[ *_.,—-]*)?§ ?([0-9]+)\b"));

/// The search for one reference. What one place turns up is kept for the next.
struct Hunt {
    work: &'static CitableWork,
    hits: Vec<DocumentSource>,
    /// Each hit that was opened, with what came of it.
    fetched: Vec<(DocumentSource, Option<Passage>)>,
}

pub fn run(reference: &Reference, replay: &mut Replay, language: Language) -> Result<Reply, Call> {
    let mut hunt = Hunt { work: reference.work(), hits: Vec::new(), fetched: Vec::new() };
    for &place in reference.places() {
        hunt.pursue(place, replay)?;
    }
    let room = MAX_QUOTED_BYTES / reference.places().len().max(1);
    let budget = MarkupBudget::default();
    let mut blocks = Vec::new();
    for &place in reference.places() {
        blocks.extend(hunt.show(place, room, &budget, language));
    }
    let is_missing = |&place: &Location| hunt.confirmed(place).is_none();
    if replay.is_full() && reference.places().iter().any(is_missing) {
        blocks.push(cut_note(language));
    }
    Ok(blocks.into())
}

/// Tells the asker why their reference cannot be quoted.
pub fn refuse_reference(problem: ReferenceProblem, language: Language) -> Reply {
    let mut menu = None;
    let message = match problem {
        ReferenceProblem::Scripture => msg!("quote-scripture"),
        ReferenceProblem::NotUnderstood => msg!("quote-not-understood"),
        ReferenceProblem::TooMany => msg!("quote-too-many", most = MAX_PLACES),
        ReferenceProblem::OutOfRange { work, last } => {
            msg!("quote-out-of-range", work = work.name(language), last = last)
        }
        ReferenceProblem::Ambiguous(readings) => {
            let choices = readings.iter().map(|reading| Choice {
                label: format!("{}, {}", reading.work().name(language), reading.locator()),
                runs: Invocation::new("quote").with("reference", reading.to_string()),
            });
            menu = Some(Menu {
                prompt: language.text("quote-pick"),
                choices: choices.collect(),
                listed: false,
            });
            msg!("quote-ambiguous")
        }
    };
    Reply { menu, ..vec![Block::paragraph(language.say(&message))].into() }
}

impl Hunt {
    fn pursue(&mut self, place: Location, replay: &mut Replay) -> Result<(), Call> {
        let mut searched = false;
        let mut fetches = 0;
        while self.confirmed(place).is_none()
            && fetches < MAX_FETCHES_PER_PLACE
            && replay.calls() < MAX_CALLS
            && !replay.is_full()
        {
            if let Some((id, hit)) = self.next_to_fetch(place, searched) {
                let passage = Passage::read(replay.call(Skill::DocumentFetch, &id)?);
                self.fetched.push((hit, passage));
                fetches += 1;
            } else if searched {
                break;
            } else {
                let query = format!("{} {}", self.work.title, place.whole());
                (self.hits).extend(hits(replay.call(Skill::DocumentSearch, &query)?));
                searched = true;
            }
        }
        Ok(())
    }

    /// A hit for this very place or, once a search has given none, one that does not say where it
    /// is.
    fn next_to_fetch(&self, place: Location, searched: bool) -> Option<(String, DocumentSource)> {
        let is_new = |hit: &&DocumentSource| self.fetched.iter().all(|(old, _)| old.id != hit.id);
        let mut unopened = (self.hits.iter().filter(|hit| hit.id.is_some())).filter(is_new);
        let may_be_right = |hit: &&DocumentSource| {
            let unplaced = hit.labels().all(|label| self.work.place(label).is_none());
            searched && unplaced && self.is_the_work(hit, place) != Some(false)
        };
        let exact = unopened.clone().find(|hit| self.points_at(hit, place));
        let hit = exact.or_else(|| unopened.find(may_be_right))?;
        Some((hit.id.clone()?, hit.clone()))
    }

    /// `None` if the source has no title.
    fn is_the_work(&self, source: &DocumentSource, place: Location) -> Option<bool> {
        let title = source.title.as_ref()?;
        Some(self.work.is_titled(title, place.number()))
    }

    /// What each of the source's labels says on whether it is this place.
    fn votes(&self, source: &DocumentSource, place: Location) -> impl Iterator<Item = bool> {
        let is_it = move |found| found == place || found == place.whole();
        let read = |label: &Option<String>| label.as_ref().map(|label| self.work.place(label));
        // A link may end in anything, but a section such as `page10` means other numbering.
        let section = read(&source.section).map(|found| found.is_some_and(is_it));
        let link = read(&source.link_section).flatten().map(is_it);
        section.into_iter().chain(link)
    }

    fn points_at(&self, hit: &DocumentSource, place: Location) -> bool {
        unanimous(self.is_the_work(hit, place)) && unanimous(self.votes(hit, place))
    }

    fn confirmed(&self, place: Location) -> Option<&Passage> {
        self.fetched.iter().find_map(|(hit, passage)| {
            let passage = passage.as_ref()?;
            let source = &passage.source;
            let titles = [hit, source].map(|source| self.is_the_work(source, place));
            let opening = opening_number(&passage.text).zip(place.number());
            let numbers =
                (self.votes(source, place)).chain(opening.map(|(is, wanted)| is == wanted));
            let borrows_a_title = source.title.is_none() && source.is_apart_from(hit);
            let is_right = unanimous(titles.into_iter().flatten()) && unanimous(numbers);
            (is_right && !borrows_a_title).then_some(passage)
        })
    }

    fn link_to(&self, place: Location) -> Option<Link> {
        let mut right = self.hits.iter().filter(|hit| self.points_at(hit, place));
        right.find_map(|hit| hit.link.clone())
    }

    fn citation(&self, place: Location, language: Language) -> String {
        format!("{}, {place}", self.work.name(language))
    }

    /// `room` is how many bytes the passage may take.
    fn show(
        &self,
        place: Location,
        room: usize,
        budget: &MarkupBudget,
        language: Language,
    ) -> Vec<Block> {
        let Some(passage) = self.confirmed(place) else {
            return vec![self.apology(place, language)];
        };
        let mut passage = passage.clone();
        let mut shown = place;
        let mut notes = Vec::new();
        if let Location::Canon { number, section } = place {
            let label = passage.source.labels().find_map(|label| self.work.place(label));
            if let Some(section) = section.filter(|_| label != Some(place)) {
                if let Some(text) = section_of(&passage.text, section) {
                    passage.text = text.to_owned();
                } else {
                    shown = place.whole();
                    notes.push(msg!("quote-whole-canon", section = section));
                }
            }
            if self.work.was_revised_at(number) {
                notes.push(msg!("quote-revised"));
            }
        }

        let link = passage.source.link.clone().or_else(|| self.link_to(place));
        let citation = Span::bold(self.citation(shown, language)).linked(link);
        let mut blocks = vec![Block::Paragraph(vec![citation])];
        passage.cut_to(room);
        blocks.extend(passage.quoted(budget, language));
        blocks.extend(notes.iter().map(|note| Block::note(language.say(note))));
        blocks
    }

    fn apology(&self, place: Location, language: Language) -> Block {
        let citation = self.citation(place, language);
        let Some(link) = self.link_to(place) else {
            return Block::paragraph(language.say(&msg!("quote-not-found", citation = citation)));
        };
        Block::Paragraph(vec![
            Span::plain(language.say(&msg!("quote-unconfirmed", citation = citation)) + " "),
            Span::plain(language.text("quote-read-online")).linked(Some(link)),
        ])
    }
}

/// There is some evidence, and none of it is against.
fn unanimous(votes: impl IntoIterator<Item = bool>) -> bool {
    votes.into_iter().reduce(|all, vote| all && vote) == Some(true)
}

fn opening_number(text: &str) -> Option<u32> {
    OPENING_NUMBER.captures(text)?[1].parse().ok()
}

fn section_of(canon: &str, section: u32) -> Option<&str> {
    let mut starts = SECTION_START.captures_iter(canon);
    let wanted = starts.find(|start| start[1].parse() == Ok(section))?;
    let end = starts.next().and_then(|next| next.get(0));
    let text = &canon[wanted.get(0)?.start()..end.map_or(canon.len(), |next| next.start())];
    // With all its sections on one line, the first would take in the rest.
    (!text.contains(&format!(". §{}.", section + 1))).then_some(text)
}
