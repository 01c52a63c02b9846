//! Whose delivery goes next. Communities take turns, and no destination holds more than one place.

use std::collections::{HashMap, HashSet};

use crate::chat::Community;
use crate::store::DueDelivery;

/// The deliveries of one class on one platform.
pub(super) struct Turns {
    capacity: usize,
    under_way: Vec<DueDelivery>,
    /// The number of each community's latest turn.
    served: HashMap<Option<Community>, u64>,
    taken: u64,
}

impl Turns {
    pub fn new(capacity: usize) -> Self {
        Self { capacity, under_way: Vec::new(), served: HashMap::new(), taken: 0 }
    }

    pub fn free(&self) -> usize {
        self.capacity - self.under_way.len()
    }

    /// Those that start now. `due` is oldest first, and has one delivery for each destination.
    pub fn take(&mut self, mut due: Vec<DueDelivery>) -> Vec<DueDelivery> {
        let waiting: HashSet<_> = due.iter().map(|next| &next.community).collect();
        self.served.retain(|community, _| waiting.contains(community));
        due.retain(|next| {
            self.under_way
                .iter()
                .all(|busy| busy.id != next.id && busy.destination != next.destination)
        });
        let mut held: HashMap<Option<Community>, usize> = HashMap::new();
        for busy in &self.under_way {
            *held.entry(busy.community.clone()).or_default() += 1;
        }

        let mut started = Vec::new();
        while self.free() > 0 {
            let has_room = |next: &DueDelivery| {
                held.get(&next.community).copied().unwrap_or(0) < self.share(&next.community)
            };
            let candidates = (0..due.len()).filter(|index| has_room(&due[*index]));
            let Some(index) =
                candidates.min_by_key(|index| self.served.get(&due[*index].community))
            else {
                break;
            };
            let next = due.remove(index);
            self.taken += 1;
            self.served.insert(next.community.clone(), self.taken);
            *held.entry(next.community.clone()).or_default() += 1;
            self.under_way.push(next.clone());
            started.push(next);
        }
        started
    }

    pub fn finish(&mut self, id: &str) {
        self.under_way.retain(|busy| busy.id != id);
    }

    /// How many places a community may hold now. One whose channels all hang leaves half to the
    /// others, and several such leave a reserve to those that hold none.
    fn share(&self, community: &Option<Community>) -> usize {
        let reserve = self.capacity / 4;
        match community {
            None if self.free() > reserve => self.capacity,
            _ if self.free() > reserve => self.capacity.div_ceil(2),
            // Direct chats are many people's, so one that hangs must not stop the rest.
            Some(Community::Direct) => reserve.div_ceil(2),
            _ => 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::chat::Platform;

    fn due(id: usize, community: u8, destination: u8) -> DueDelivery {
        DueDelivery {
            id: id.to_string(),
            destination: format!("{community}-{destination}"),
            community: Some(Community::new(Platform::Discord, community)),
        }
    }

    fn heads(waiting: &[DueDelivery]) -> Vec<DueDelivery> {
        let mut seen = HashSet::new();
        waiting.iter().filter(|next| seen.insert(&next.destination)).cloned().collect()
    }

    #[test]
    fn a_late_community_goes_before_a_busy_ones_backlog() {
        let mut turns = Turns::new(1);
        let mut waiting: Vec<_> = (0..5).map(|id| due(id, 1, id as u8)).collect();
        waiting.push(due(5, 2, 0));
        let mut order = Vec::new();
        while let [next] = turns.take(heads(&waiting)).as_slice() {
            turns.finish(&next.id);
            waiting.retain(|other| other != next);
            order.push(next.id.clone());
        }
        assert_eq!(order, ["0", "5", "1", "2", "3", "4"]);
    }

    #[test]
    fn several_communities_that_hang_leave_room_for_another_and_for_direct_chats() {
        let direct =
            |id| DueDelivery { community: Some(Community::Direct), ..due(id, 0, id as u8) };
        let mut turns = Turns::new(64);
        let hanging = (0..120).map(|id| due(id, 1 + id as u8 % 3, id as u8));
        assert_eq!(turns.take(hanging.collect()).len(), 48);
        assert_eq!(turns.take((120..200).map(direct).collect()).len(), 8);
        assert_eq!(turns.take(vec![due(200, 4, 0), due(201, 4, 1), due(202, 5, 0)]).len(), 2);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 64,
            rng_seed: RngSeed::Fixed(5),
            failure_persistence: None,
            ..Default::default()
        })]

        #[test]
        fn a_community_that_hangs_keeps_no_other_waiting(
            places in prop::collection::vec((0..4u8, 0..20u8), 0..80),
            capacity in 2..12usize,
        ) {
            let places = places.into_iter().enumerate();
            let mut waiting: Vec<_> = places.map(|(id, (of, to))| due(id, of, to)).collect();
            let hanging = due(0, 0, 0).community;
            let mut turns = Turns::new(capacity);
            for _ in 0..=waiting.len() {
                let started = turns.take(heads(&waiting));
                let busy: HashSet<_> = turns.under_way.iter().map(|busy| &busy.destination).collect();
                prop_assert_eq!(busy.len(), turns.under_way.len());
                for done in started.iter().filter(|next| next.community != hanging) {
                    turns.finish(&done.id);
                    waiting.retain(|other| other != done);
                }
            }
            prop_assert!(waiting.iter().all(|left| left.community == hanging));
        }
    }
}
