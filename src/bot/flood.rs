//! How often one person can make the bot speak in public.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use hashlink::LruCache;
use jiff::Timestamp;

use crate::clock::{HOUR, MINUTE};
use crate::store::Pseudonym;

/// Nobody reads more than this, so only a flood comes near it.
const LIMITS: [(usize, Duration); 2] = [(8, MINUTE), (60, HOUR)];
const PEOPLE_KEPT: usize = 10_000;

/// It is kept in memory, so that a flood writes nothing to the store.
pub(super) struct PublicReplies(Mutex<LruCache<Pseudonym, Recent>>);

#[derive(Default)]
struct Recent {
    times: VecDeque<Timestamp>,
    /// When they were last told of the limit.
    told_at: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Allowance {
    Taken,
    /// They have reached the limit, and have not been told so within the hour.
    JustSpent,
    Spent,
}

impl Default for PublicReplies {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(PEOPLE_KEPT)))
    }
}

impl PublicReplies {
    /// Counts a reply before it is made, since many requests may come at once.
    pub fn take(&self, person: &Pseudonym, now: Timestamp) -> Allowance {
        let is_within = |at: &Timestamp, period| at.duration_until(now).unsigned_abs() < period;
        let mut people = self.people();
        let mut recent = people.remove(person).unwrap_or_default();
        recent.times.retain(|at| is_within(at, HOUR));
        let is_reached = |&(most, period): &(usize, Duration)| {
            recent.times.iter().filter(|at| is_within(at, period)).count() >= most
        };
        let allowance = if !LIMITS.iter().any(is_reached) {
            recent.times.push_back(now);
            Allowance::Taken
        } else if recent.told_at.is_some_and(|at| is_within(&at, HOUR)) {
            Allowance::Spent
        } else {
            recent.told_at = Some(now);
            Allowance::JustSpent
        };
        people.insert(person.clone(), recent);
        allowance
    }

    /// For a request that turned out to show nothing in public.
    pub fn give_back(&self, person: &Pseudonym) {
        if let Some(recent) = self.people().get_mut(person) {
            recent.times.pop_back();
        }
    }

    fn people(&self) -> MutexGuard<'_, LruCache<Pseudonym, Recent>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
