//! Who goes when. It is pure, so the same plan that starts calls also tells people their wait.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use jiff::Timestamp;

use crate::chat::Community;
use crate::store::{JobClass, LastServed, Pseudonym, SentCall, Ticket};

/// The service's minute and a margin, since it counts a call on arrival and we on departure.
pub const WINDOW: Duration = Duration::from_millis(60_750);

/// Sliding windows over the times of calls. A question takes a slot in both.
#[derive(Clone, Debug)]
pub struct Quota {
    questions: Pool,
    requests: Pool,
    /// The requests that are not questions.
    others: Vec<Timestamp>,
}

#[derive(Clone, Debug)]
pub struct Pool {
    pub limit: usize,
    pub paused_until: Timestamp,
    sent: Vec<Timestamp>,
}

#[derive(Clone, Copy, Debug)]
pub struct Start<'a> {
    pub ticket: &'a Ticket,
    pub at: Timestamp,
    /// It goes to the Chat API at once, and takes no slot.
    pub overflows: bool,
}

impl Pool {
    pub fn new(limit: u32, paused_until: Timestamp) -> Self {
        Self { limit: limit as usize, paused_until, sent: Vec::new() }
    }

    fn free_at(&self, limit: usize) -> Timestamp {
        free_at(&self.sent, limit).max(self.paused_until)
    }
}

impl Quota {
    /// `sent` is oldest first.
    pub fn new(questions: Pool, requests: Pool, sent: &[SentCall]) -> Self {
        let mut quota = Self { questions, requests, others: Vec::new() };
        sent.iter().for_each(|call| quota.take(*call));
        quota
    }

    /// When one call could go, with nothing else waiting.
    pub fn free_at(&self, question: bool) -> Timestamp {
        self.free_beside(if question { JobClass::Question } else { JobClass::Daily }, false)
    }

    /// When the last of this many calls could go, with nothing else waiting.
    pub fn free_for_last_of(mut self, calls: u32, question: bool, now: Timestamp) -> Timestamp {
        (0..calls).fold(now, |earliest, _| {
            let at = self.free_at(question).max(earliest);
            self.take(SentCall { at, question });
            at
        })
    }

    /// With `contended`, questions and look-ups are both waiting, and each leaves the other room.
    fn free_beside(&self, class: JobClass, contended: bool) -> Timestamp {
        let all = self.requests.limit;
        let for_questions = self.questions.limit.min(all - 1).max(1);
        let own_share = match class {
            JobClass::Question if contended => self.questions.free_at(for_questions),
            JobClass::Question => self.questions.free_at(self.questions.limit),
            JobClass::Lookup if contended => free_at(&self.others, (all - for_questions).max(1)),
            JobClass::Lookup | JobClass::Daily => Timestamp::MIN,
        };
        own_share.max(self.requests.free_at(all))
    }

    fn take(&mut self, call: SentCall) {
        self.requests.sent.push(call.at);
        if call.question { &mut self.questions.sent } else { &mut self.others }.push(call.at);
    }
}

fn free_at(sent: &[Timestamp], limit: usize) -> Timestamp {
    let oldest_counted = sent.len().checked_sub(limit).and_then(|index| sent.get(index));
    oldest_counted.map_or(Timestamp::MIN, |at| *at + WINDOW)
}

/// One start for each distinct call that the tickets wait for, in order of time.
/// `overflows` says whether a question that would start then should go elsewhere.
pub fn plan<'a>(
    now: Timestamp,
    mut quota: Quota,
    tickets: &[&'a Ticket],
    last_served: &[LastServed],
    mut overflows: impl FnMut(&Ticket, Timestamp) -> bool,
) -> Vec<Start<'a>> {
    let classes = [JobClass::Daily, JobClass::Question, JobClass::Lookup];
    let mut planned = std::collections::HashSet::new();
    let mut queues = classes.map(|class| {
        let mut queue = in_turn(class, tickets, last_served);
        queue.retain(|ticket| planned.insert(&ticket.call_key));
        queue
    });
    let mut starts = Vec::new();
    let mut at = now;
    loop {
        let contended = !queues[1].is_empty() && !queues[2].is_empty();
        let heads = classes.iter().zip(&mut queues).filter(|(_, queue)| !queue.is_empty());
        let soonest = heads
            .map(|(class, queue)| (quota.free_beside(*class, contended).max(at), queue))
            .min_by_key(|(at, _)| *at);
        let Some((free, ticket)) =
            soonest.and_then(|(free, queue)| Some((free, queue.pop_front()?)))
        else {
            return starts;
        };
        let question = ticket.class == JobClass::Question;
        if question && overflows(ticket, free) {
            starts.push(Start { ticket, at: now, overflows: true });
        } else {
            at = free;
            quota.take(SentCall { at, question });
            starts.push(Start { ticket, at, overflows: false });
        }
    }
}

/// Communities take turns, and so do the people in each, starting with whoever was served longest
/// ago.
fn in_turn<'a>(
    class: JobClass,
    tickets: &[&'a Ticket],
    last_served: &[LastServed],
) -> VecDeque<&'a Ticket> {
    let mut served: HashMap<Group, i64> = HashMap::new();
    for call in last_served.iter().filter(|call| call.question == (class == JobClass::Question)) {
        for person in [None, call.person.as_ref()] {
            let last = served.entry((call.community.as_ref(), person)).or_default();
            *last = call.seq.max(*last);
        }
    }
    let arrived = tickets.iter().copied().filter(|ticket| ticket.class == class);
    let communities = grouped(arrived, |ticket| (ticket.community.as_ref(), None), &served);
    let by_person = |ticket: &'a Ticket| (ticket.community.as_ref(), ticket.person.as_ref());
    let people_in_turn = |community| alternate(grouped(community, by_person, &served));
    alternate(communities.into_iter().map(people_in_turn).collect())
}

/// A community, or one person in it.
type Group<'a> = (Option<&'a Community>, Option<&'a Pseudonym>);

/// Groups in order of their last turn, then of arrival.
fn grouped<'a: 'k, 'k>(
    tickets: impl IntoIterator<Item = &'a Ticket>,
    key: impl Fn(&'a Ticket) -> Group<'a>,
    served: &HashMap<Group<'k>, i64>,
) -> VecDeque<VecDeque<&'a Ticket>> {
    let mut groups = HashMap::new();
    for (arrival, ticket) in tickets.into_iter().enumerate() {
        groups.entry(key(ticket)).or_insert((arrival, VecDeque::new())).1.push_back(ticket);
    }
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|(key, (arrival, _))| (served.get(key).copied(), *arrival));
    groups.into_iter().map(|(_, (_, group))| group).collect()
}

/// One from each queue, round and round.
fn alternate<T>(mut queues: VecDeque<VecDeque<T>>) -> VecDeque<T> {
    let mut merged = VecDeque::new();
    while let Some(mut queue) = queues.pop_front() {
        if let Some(next) = queue.pop_front() {
            merged.push_back(next);
            queues.push_back(queue);
        }
    }
    merged
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::chat::Community;
    use crate::chat::{AccountId, PersonId, Platform};
    use crate::store::{JobState, Vault};

    const NOW: Timestamp = Timestamp::constant(1_800_000_000, 0);

    fn ticket(id: usize, class: JobClass, community: &str, person: &str) -> Ticket {
        let vault = Vault::new(&"k".repeat(32)).unwrap();
        Ticket {
            id: id.to_string(),
            class,
            state: JobState::Waiting,
            account: AccountId::Operator,
            platform: None,
            community: Some(Community::new(Platform::Discord, community)),
            person: Some(vault.pseudonym(Platform::Discord, &PersonId::new(person))),
            follows: false,
            paused: false,
            conversation: None,
            call_key: id.to_string(),
            worker: None,
            failures: 0,
            may_overflow: false,
            not_before: NOW,
            created_at: NOW,
        }
    }

    fn planned(tickets: &[Ticket], questions: u32, requests: u32) -> Vec<Start<'_>> {
        let quota = Quota::new(Pool::new(questions, NOW), Pool::new(requests, NOW), &[]);
        plan(NOW, quota, &tickets.iter().collect::<Vec<_>>(), &[], |_, _| false)
    }

    #[test]
    fn turns_go_by_community_then_by_person() {
        let askers = [("big", "a"), ("big", "a"), ("big", "b"), ("small", "c")];
        let tickets = askers
            .iter()
            .enumerate()
            .map(|(id, (place, who))| ticket(id, JobClass::Question, place, who));
        let tickets: Vec<_> = tickets.collect();
        let order: Vec<_> =
            planned(&tickets, 2, 15).iter().map(|start| start.ticket.id.as_str()).collect();
        assert_eq!(order, ["0", "3", "2", "1"]);
    }

    #[test]
    fn lookups_leave_room_for_questions_and_both_for_the_daily_post() {
        let mut tickets: Vec<_> =
            (0..100).map(|id| ticket(id, JobClass::Lookup, "c", "a")).collect();
        tickets.extend((100..106).map(|id| ticket(id, JobClass::Question, "c", "b")));
        tickets.push(ticket(106, JobClass::Daily, "", ""));
        let starts = planned(&tickets, 2, 15);
        assert_eq!(starts[0].ticket.class, JobClass::Daily);
        let last_question = starts.iter().rfind(|start| start.ticket.class == JobClass::Question);
        assert_eq!(last_question.map(|start| start.at), Some(NOW + 2 * WINDOW));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 64,
            rng_seed: RngSeed::Fixed(3),
            failure_persistence: None,
            ..Default::default()
        })]

        #[test]
        fn everything_is_planned_and_no_window_is_exceeded(
            jobs in prop::collection::vec((0..3usize, "[a-c]", "[p-s]"), 0..80),
            questions in 1..6u32,
            requests in 1..20u32,
        ) {
            let classes = [JobClass::Daily, JobClass::Question, JobClass::Lookup];
            let tickets = (jobs.iter().enumerate())
                .map(|(id, (class, place, who))| ticket(id, classes[*class], place, who));
            let tickets: Vec<_> = tickets.collect();
            let starts = planned(&tickets, questions, requests);
            prop_assert_eq!(starts.len(), tickets.len());
            for first in &starts {
                let minute = first.at..first.at + WINDOW;
                let window: Vec<_> = starts.iter().filter(|start| minute.contains(&start.at)).collect();
                let asked = window.iter().filter(|start| start.ticket.class == JobClass::Question).count();
                prop_assert!(window.len() <= requests as usize && asked <= questions as usize);
            }
        }
    }
}
