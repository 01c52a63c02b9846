//! Whether a fetched passage is the right work and the right place.

use super::pick::{self, Picked};
use crate::magisterium::present::{DocumentSource, Passage};
use crate::magisterium::reference::{CitedWork, Location, Verse};

/// In bytes. Upstream is not known to cut anything shorter into pieces.
const SHORTEST_PIECE: usize = 700;

pub struct Proof<'a> {
    pub passage: &'a Passage,
    /// What `text` is. It is more or less than was asked for if that could not be picked out.
    pub place: Location,
    pub text: &'a str,
    /// What follows it in the work came too, so its end is not missing.
    pub is_closed: bool,
}

impl Proof<'_> {
    pub fn may_be_excerpt(&self) -> bool {
        let text = self.text.trim().trim_end_matches(['"', '”', '’', '»', ')', '*', '_']);
        let is_ragged = text.starts_with(char::is_lowercase) || !text.ends_with(['.', '!', '?']);
        let is_long = self.place.number().is_none() || self.passage.text.len() >= SHORTEST_PIECE;
        !self.is_closed && (is_ragged || is_long)
    }
}

/// `None` if the source has no title.
pub fn is_the_work(work: &CitedWork, source: &DocumentSource) -> Option<bool> {
    let number = source.labels().find_map(|label| work.place(label)?.number());
    Some(work.is_titled(source.title.as_ref()?, number))
}

pub fn points_at(work: &CitedWork, hit: &DocumentSource, place: Location) -> bool {
    let is_there = matches!(label(work, hit), Label::At(found) if found.meets(place));
    is_there && is_the_work(work, hit) == Some(true)
}

/// There must be some evidence for the work and for the place, and none against either.
pub fn prove<'a>(
    work: &CitedWork,
    place: Location,
    hit: &DocumentSource,
    passage: &'a Passage,
) -> Option<Proof<'a>> {
    let source = &passage.source;
    let titles = [hit, source].map(|source| is_the_work(work, source));
    let borrows_a_title = source.title.is_none() && source.is_apart_from(hit);
    if titles.contains(&Some(false)) || titles == [None, None] || borrows_a_title {
        return None;
    }
    let labelled = match label(work, source) {
        Label::At(found) => Some(found),
        Label::Absent => None,
        Label::Other => return None,
    };
    let all = Picked { text: &passage.text, is_closed: false };
    let (found, picked) = match place {
        Location::Verses { first, last } => verses(first, last, labelled?, all)?,
        Location::Article { .. } => (labelled.filter(|found| found.contains(place))?, all),
        _ => numbered(place, labelled, all)?,
    };
    let narrowed = pick::subdivision(picked, found, place).map(|narrow| (place, narrow));
    let (place, Picked { text, is_closed }) = narrowed.unwrap_or((found, picked));
    Some(Proof { passage, place, text, is_closed })
}

enum Label {
    Absent,
    At(Location),
    /// It is of some other numbering, such as `page10`, or disagrees with the link.
    Other,
}

fn label(work: &CitedWork, source: &DocumentSource) -> Label {
    // A link may end in anything.
    let in_link = source.link_section.as_ref().and_then(|label| work.place(label));
    match (source.section.as_ref().map(|label| work.place(label)), in_link) {
        (None, None) => Label::Absent,
        (Some(None), _) => Label::Other,
        (Some(Some(found)), Some(linked)) if !linked.meets(found) => Label::Other,
        (Some(Some(found)), _) | (None, Some(found)) => Label::At(found),
    }
}

/// The passage may go on through later paragraphs, if each opens with its number.
fn numbered(
    place: Location,
    labelled: Option<Location>,
    all: Picked,
) -> Option<(Location, Picked)> {
    let wanted = place.number()?;
    let text = pick::before_notes(all.text);
    let opening = pick::opening_number(text);
    let in_label = labelled.and_then(Location::number);
    if opening.zip(in_label).is_some_and(|(opening, label)| opening != label) {
        return None;
    }
    let found = match labelled {
        Some(found) if found.contains(place) => found,
        Some(found) if found == found.whole() => {
            return Some((place.whole(), pick::later_paragraph(text, wanted)?));
        }
        // With no label, a text that has notes may be nothing but notes.
        None if opening == Some(wanted) && text == all.text => place.whole(),
        _ => return None,
    };
    Some((found, pick::opening_paragraph(text, wanted)?))
}

/// A label with verses vouches for the passage, unless the text's numbers say otherwise. Under a
/// chapter's label, which all its pieces share, single verses must show their numbers.
fn verses(
    first: Verse,
    last: Verse,
    labelled: Location,
    all: Picked,
) -> Option<(Location, Picked)> {
    let wanted = Location::Verses { first, last };
    let Location::Verses { first: from, last: to } = labelled else { return None };
    if !labelled.meets(wanted) {
        return None;
    }
    if wanted.contains(labelled) {
        return Some((labelled, all));
    }
    let first = first.max(from);
    let last = last.min(to);
    let picked = (from.chapter == to.chapter)
        .then(|| pick::verses(all.text, first.verse, last.verse))
        .flatten();
    match picked {
        Some(picked) => Some((Location::Verses { first, last }, picked)),
        None if labelled.is_chapter() || pick::lacks_verse(all.text, first.verse) => None,
        None => Some((labelled, all)),
    }
}
