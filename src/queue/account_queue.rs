//! One account's queue as it stands, and what can be foreseen of it.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use jiff::Timestamp;
use strum::VariantArray;

use super::plan::{Pool, Quota, Start, WINDOW, plan};
use crate::chat::AccountId;
use crate::clock::{MINUTE, between};
use crate::context::Context;
use crate::store::{Account, JobClass, JobState, LastServed, Reader, Result, Tally, Ticket};

/// Whatever wait Magisterium names, it is asked again after this long.
pub const LONGEST_PAUSE: Duration = MINUTE.saturating_mul(14);
/// One 429 may only mean that the account's owner used the quota elsewhere.
const REFUSED_OFTEN: u32 = 2;
/// About as long as a search takes.
const LOOKUP_TIME: Duration = Duration::from_secs(5);

/// What holds an account's calls back. Loading it takes the same time however long the queue is.
pub struct AccountLimits {
    pub now: Timestamp,
    pub account: Account,
    pub quota: Quota,
    /// Present while questions may still go to the Chat API today.
    pub overflow: Option<OverflowBudget>,
    /// Calls lie in the future, because the clock has gone back.
    clock_went_back: bool,
}

#[derive(Clone, Copy)]
pub struct OverflowBudget {
    after_wait: Duration,
    left_today: u32,
}

pub struct AccountQueue {
    pub limits: AccountLimits,
    /// All that have not failed, in order of arrival.
    pub tickets: Vec<Ticket>,
    last_served: Vec<LastServed>,
}

#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    /// 1 for the next to go, and 0 for one that is under way.
    pub place: usize,
    pub starts_at: Timestamp,
    pub ready_at: Timestamp,
}

#[derive(PartialEq, Eq, Hash)]
enum Probe {
    Pool { of_questions: bool },
    Outage,
}

impl Forecast {
    pub(super) fn new(
        class: JobClass,
        place: usize,
        starts_at: Timestamp,
        answer: Duration,
    ) -> Self {
        let takes = if class == JobClass::Question { answer } else { LOOKUP_TIME };
        Self { place, starts_at, ready_at: starts_at + takes }
    }
}

impl AccountLimits {
    pub async fn load(context: &Context, db: &mut Reader, id: &AccountId) -> Result<Self> {
        let config = &context.config.magisterium;
        let now = context.clock.now();
        let account = db.account(id).await?;
        let mut sent = db.calls_since(id, now - WINDOW).await?;
        let clock_went_back = sent.iter().any(|call| call.at > now);
        sent.iter_mut().for_each(|call| call.at = call.at.min(now));
        // A longer pause was stored by the first release, or before the clock went back.
        let pause = |until: Timestamp| if until > now + LONGEST_PAUSE { now } else { until };
        let questions =
            Pool::new(config.questions_per_minute.get(), pause(account.questions.until));
        let requests = Pool::new(config.requests_per_minute.get(), pause(account.requests.until));
        let mut overflow = None;
        if let (AccountId::Operator, Some(allowed)) = (id, &config.overflow) {
            let spent = db.tallied(Tally::Overflow, now).await?;
            let left_today = allowed.questions_per_day.saturating_sub(spent);
            overflow = (left_today > 0)
                .then_some(OverflowBudget { after_wait: allowed.after_wait, left_today });
        }
        let quota = Quota::new(questions, requests, &sent);
        Ok(Self { now, account, quota, overflow, clock_went_back })
    }

    /// The earliest time at which anything can become of a waiting job. `None` if there is none.
    pub(super) async fn soonest_start(
        &self,
        db: &mut Reader,
        id: &AccountId,
    ) -> Result<Option<Timestamp>> {
        if self.clock_went_back || self.account.fault_at(self.now).is_some() {
            return Ok(Some(self.now));
        }
        let mut classes = JobClass::VARIANTS.to_vec();
        let free_at = |class: &JobClass| match class {
            JobClass::Question if self.overflow.is_some() => self.now,
            _ => self.quota.free_at(*class == JobClass::Question),
        };
        classes.sort_by_key(free_at);
        for class in classes {
            if db.has_waiting_jobs(id, class).await? {
                return Ok(Some(free_at(&class)));
            }
        }
        Ok(None)
    }
}

impl AccountQueue {
    pub async fn load(context: &Context, db: &mut Reader, id: &AccountId) -> Result<Self> {
        Self::within(AccountLimits::load(context, db, id).await?, db, id).await
    }

    pub(super) async fn within(
        limits: AccountLimits,
        db: &mut Reader,
        id: &AccountId,
    ) -> Result<Self> {
        let tickets = db.open_tickets(id).await?;
        let mut waiting = tickets.iter().filter(|ticket| ticket.state == JobState::Waiting);
        let is_contested = waiting.nth(1).is_some();
        let last_served = if is_contested { db.last_served(id).await? } else { Vec::new() };
        Ok(Self { limits, tickets, last_served })
    }

    /// The plan for the jobs that only the quota holds back.
    pub fn ready(&self) -> Vec<Start<'_>> {
        let behind = self.earlier_in_conversation();
        let is_free = |ticket: &Ticket| {
            ticket.not_before <= self.limits.now && !behind.contains_key(ticket.id.as_str())
        };
        let account = &self.limits.account;
        let starts = self.plan(is_free);
        // One call at a time finds out whether the trouble is over: after repeated 429s in each of
        // the two pools, and in an outage among the jobs that have failed.
        let probe_group = |ticket: &Ticket| {
            if account.pause(ticket.class).refusals >= REFUSED_OFTEN {
                return Some(Probe::Pool { of_questions: ticket.class == JobClass::Question });
            }
            (account.outage.is_some() && ticket.failures > 0).then_some(Probe::Outage)
        };
        if starts.iter().all(|start| probe_group(start.ticket).is_none()) {
            return starts;
        }
        let running = self.tickets.iter().filter(|ticket| ticket.state == JobState::Running);
        let mut probing: HashSet<_> = running.filter_map(probe_group).collect();
        let mut may_go = HashSet::new();
        for Start { ticket, .. } in starts {
            if probe_group(ticket).is_none_or(|group| probing.insert(group)) {
                may_go.insert(&ticket.id);
            }
        }
        self.plan(|ticket| may_go.contains(&ticket.id))
    }

    /// The forecast for each job, by its id, if nobody else arrives.
    pub fn forecasts(&self, answer_time: Duration) -> HashMap<&str, Forecast> {
        let now = self.limits.now;
        let mut places = HashMap::new();
        let mut calls = HashMap::new();
        for Start { ticket, at, .. } in self.plan(|_| true) {
            let place = places.entry(ticket.class).or_insert(0);
            *place += usize::from(at > now);
            calls.insert(ticket.call_key.as_str(), (at, (*place).max(1)));
        }
        let behind = self.earlier_in_conversation();
        let mut forecasts: HashMap<&str, Forecast> = HashMap::new();
        for ticket in &self.tickets {
            let (planned, place) = calls.get(ticket.call_key.as_str()).copied().unwrap_or((now, 0));
            let earlier = behind.get(ticket.id.as_str()).and_then(|id| forecasts.get(id));
            let conversation_free_at = earlier.map_or(now, |earlier| earlier.ready_at);
            let starts_at = planned.max(ticket.not_before).max(conversation_free_at);
            forecasts
                .insert(&ticket.id, Forecast::new(ticket.class, place, starts_at, answer_time));
        }
        forecasts
    }

    fn plan(&self, wanted: impl Fn(&Ticket) -> bool) -> Vec<Start<'_>> {
        let AccountLimits { now, quota, overflow, .. } = &self.limits;
        let in_state = |state| self.tickets.iter().filter(move |ticket| ticket.state == state);
        let running: HashSet<_> = in_state(JobState::Running).map(|job| &job.call_key).collect();
        let waiting: Vec<_> = in_state(JobState::Waiting)
            .filter(|ticket| {
                !ticket.paused && !running.contains(&ticket.call_key) && wanted(ticket)
            })
            .collect();
        let mut overflow = *overflow;
        let overflows = |ticket: &Ticket, at: Timestamp| match &mut overflow {
            Some(OverflowBudget { after_wait, left_today: left_today @ 1.. })
                if ticket.may_overflow
                    && at > *now
                    && between(ticket.created_at, at) > *after_wait =>
            {
                *left_today -= 1;
                true
            }
            _ => false,
        };
        plan(*now, quota.clone(), &waiting, &self.last_served, overflows)
    }

    /// For each job that must wait for an earlier one of its conversation, that one's id.
    fn earlier_in_conversation(&self) -> HashMap<&str, &str> {
        let mut latest = HashMap::new();
        let pairs = self.tickets.iter().filter_map(|ticket| {
            let earlier = latest.insert(ticket.conversation.as_ref()?, ticket.id.as_str())?;
            Some((ticket.id.as_str(), earlier))
        });
        pairs.collect()
    }
}
