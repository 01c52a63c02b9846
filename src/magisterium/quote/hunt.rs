//! Which searches and fetches are tried for a reference, and in what order.
//!
//! A search for one exact paragraph may give an id that fetch cannot find, and no wording is known
//! to avoid that. An id may also name a whole part of a work, whose first paragraph comes back.

use super::proof::{Proof, is_the_work, points_at, prove};
use crate::document::Link;
use crate::magisterium::present::{DocumentSource, Passage, hits};
use crate::magisterium::reference::{CitedWork, Location};
use crate::magisterium::replay::Replay;
use crate::magisterium::{Call, Skill};

/// One minute of the quota.
pub const MAX_CALLS: usize = 15;
const MAX_CALLS_PER_PLACE: usize = 8;
/// Of hits that do not say that they are the place.
const MAX_GUESSES: usize = 2;

/// What one place turns up is kept for the next.
pub struct Hunt<'a> {
    pub work: &'a CitedWork,
    hits: Vec<DocumentSource>,
    fetched: Vec<Fetched>,
}

struct Fetched {
    sent: String,
    hit: DocumentSource,
    passage: Option<Passage>,
}

#[derive(Clone, Copy)]
enum Attempt {
    /// In the wording of this number.
    Search(usize),
    ExactHit,
    /// An exact hit whose id is only its rank in the list.
    RankedHit,
    /// A hit in the work that does not say where it is.
    UnplacedHit,
    /// The nearest hit after the place, whose part may open with it.
    LaterHit,
    /// An exact hit, by its address.
    Address,
}

/// After each call, the first of these that is still possible is made.
const ATTEMPTS: [Attempt; 8] = [
    Attempt::ExactHit,
    Attempt::Search(0),
    Attempt::UnplacedHit,
    Attempt::Search(1),
    Attempt::RankedHit,
    Attempt::Search(2),
    Attempt::Address,
    Attempt::LaterHit,
];

impl<'a> Hunt<'a> {
    pub fn run(
        work: &'a CitedWork,
        places: &[Location],
        replay: &mut Replay,
    ) -> Result<Self, Call> {
        let mut hunt = Self { work, hits: Vec::new(), fetched: Vec::new() };
        let mut searched = Vec::new();
        for (index, &place) in places.iter().enumerate() {
            let share = MAX_CALLS.saturating_sub(replay.calls()) / (places.len() - index);
            let until = (replay.calls() + share.clamp(2, MAX_CALLS_PER_PLACE)).min(MAX_CALLS);
            hunt.pursue(place, until, &mut searched, replay)?;
        }
        Ok(hunt)
    }

    /// The text of all of the place if there is one, and else of some of its verses.
    pub fn proof(&self, place: Location) -> Option<Proof<'_>> {
        let proofs = self
            .fetched
            .iter()
            .filter_map(|fetched| prove(self.work, place, &fetched.hit, fetched.passage.as_ref()?));
        proofs.min_by_key(|proof| (!proof.place.contains(place), proof.place != place))
    }

    pub fn link_to(&self, place: Location) -> Option<Link> {
        self.exact_hits(place).find_map(|hit| hit.link.clone())
    }

    /// A long paragraph is stored in pieces, each of which is a hit of its own.
    pub fn has_several_pieces(&self, place: Location) -> bool {
        let mut ids =
            self.exact_hits(place).filter_map(|hit| hit.id.as_ref()).filter(|id| !is_rank(id));
        ids.next().is_some_and(|first| ids.any(|id| id != first))
    }

    /// Stops when the replay has made `until` calls.
    fn pursue(
        &mut self,
        place: Location,
        until: usize,
        searched: &mut Vec<String>,
        replay: &mut Replay,
    ) -> Result<(), Call> {
        let mut guesses = 0;
        while replay.calls() < until && !replay.is_full() && !self.is_settled(place) {
            let next = ATTEMPTS.into_iter().find_map(|attempt| {
                let is_guess = matches!(attempt, Attempt::UnplacedHit | Attempt::LaterHit);
                let (text, hit) = self.request(attempt, place, searched)?;
                (!is_guess || guesses < MAX_GUESSES).then_some((text, hit, is_guess))
            });
            match next {
                Some((sent, Some(hit), is_guess)) => {
                    let passage = Passage::read(replay.call(Skill::DocumentFetch, &sent)?);
                    self.fetched.push(Fetched { sent, hit, passage });
                    guesses += usize::from(is_guess);
                }
                Some((query, None, _)) => {
                    self.hits.extend(hits(replay.call(Skill::DocumentSearch, &query)?));
                    searched.push(query);
                }
                None => break,
            }
        }
        Ok(())
    }

    /// A chapter comes in pieces, and its first is as much as can be hoped for.
    fn is_settled(&self, place: Location) -> bool {
        self.proof(place).is_some_and(|proof| proof.place.contains(place) || place.is_chapter())
    }

    /// The text to send, with the hit if it is a fetch. `None` if there is nothing new to try.
    fn request(
        &self,
        attempt: Attempt,
        place: Location,
        searched: &[String],
    ) -> Option<(String, Option<DocumentSource>)> {
        let is_new = |text: &String| self.fetched.iter().all(|fetched| fetched.sent != *text);
        let by_id =
            |hit: &DocumentSource| Some((hit.id.clone().filter(is_new)?, Some(hit.clone())));
        let is_ranked = |hit: &&DocumentSource| hit.id.as_deref().is_some_and(is_rank);
        let number =
            |hit: &DocumentSource| hit.labels().find_map(|label| self.work.place(label))?.number();
        let in_work = self.hits.iter().filter(|hit| is_the_work(self.work, hit) != Some(false));
        match attempt {
            Attempt::Search(wording) => Some((self.query(wording, place), None))
                .filter(|(query, _)| !searched.contains(query)),
            Attempt::ExactHit => {
                self.exact_hits(place).filter(|hit| !is_ranked(hit)).find_map(by_id)
            }
            Attempt::RankedHit => self.exact_hits(place).filter(is_ranked).find_map(by_id),
            Attempt::UnplacedHit => {
                in_work.filter(|hit| hit.labels().next().is_none()).find_map(by_id)
            }
            Attempt::LaterHit => {
                let later =
                    in_work.filter(|hit| place.number().is_some() && number(hit) > place.number());
                by_id(later.min_by_key(|hit| number(hit))?)
            }
            Attempt::Address => {
                let hit = self.exact_hits(place).find(|hit| hit.link.is_some())?;
                Some((hit.link.as_ref()?.as_str().to_owned(), Some(hit.clone())))
                    .filter(|(address, _)| is_new(address))
            }
        }
    }

    fn query(&self, wording: usize, place: Location) -> String {
        let title = self.work.title();
        let place = place.whole();
        match (wording, self.work) {
            (0, _) => format!("{title} {place}"),
            (1, CitedWork::Book(_)) => format!("The Holy Bible, {title} {place}"),
            (1, _) => format!("What is taught in {title} at {place}"),
            _ => format!("Passages of {title} before and after {place}"),
        }
    }

    fn exact_hits(&self, place: Location) -> impl Iterator<Item = &DocumentSource> {
        self.hits.iter().filter(move |hit| points_at(self.work, hit, place))
    }
}

/// Real ids are UUIDs.
fn is_rank(id: &str) -> bool {
    id.parse::<u8>().is_ok()
}
