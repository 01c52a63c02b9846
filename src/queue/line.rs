//! One account's queue as it stands, and what can be foreseen of it.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use jiff::Timestamp;

use super::plan::{Pool, Quota, Start, WINDOW, plan};
use crate::accounts::OPERATOR;
use crate::clock::between;
use crate::context::Context;
use crate::store::{Account, Db, JobClass, JobState, LastTurn, Result, Tally, Ticket};

/// About as long as a search takes.
const LOOKUP_TIME: Duration = Duration::from_secs(5);

pub struct Line {
    pub now: Timestamp,
    pub account: Account,
    /// Waiting and running, in order of arrival.
    pub tickets: Vec<Ticket>,
    pub quota: Quota,
    turns: Vec<LastTurn>,
    /// The wait past which questions overflow, and how many more may today.
    overflow: Option<(Duration, u32)>,
}

#[derive(Clone, Copy, Debug)]
pub struct Forecast {
    /// 1 for the next to go, and 0 for one that is under way.
    pub place: usize,
    pub starts_at: Timestamp,
    pub ready_at: Timestamp,
}

impl Line {
    pub async fn load(context: &Context, db: &mut Db, id: &str) -> Result<Self> {
        let (config, now) = (&context.config.magisterium, context.clock.now());
        let account = db.account(id).await?;
        let mut sent = db.calls_since(id, now - WINDOW).await?;
        // The clock may have gone back.
        sent.iter_mut().for_each(|call| call.at = call.at.min(now));
        let questions =
            Pool::new(config.questions_per_minute.get(), account.questions_paused_until);
        let requests = Pool::new(config.requests_per_minute.get(), account.requests_paused_until);
        let tickets = db.open_tickets(id).await?;
        let contested = tickets.iter().filter(|it| it.state == JobState::Waiting).nth(1).is_some();
        let mut overflow = None;
        if let (OPERATOR, Some(it)) = (id, &config.overflow) {
            let spent = db.tallied(OPERATOR, Tally::Overflow, now).await?;
            overflow = Some((it.after_wait, it.questions_per_day.saturating_sub(spent)));
        }
        Ok(Self {
            now,
            account,
            tickets,
            quota: Quota::new(questions, requests, &sent),
            turns: if contested { db.last_turns(id).await? } else { Vec::new() },
            overflow,
        })
    }

    /// The plan for the jobs that only the quota holds back.
    pub fn ready(&self) -> Vec<Start<'_>> {
        let behind = self.turns_ahead();
        self.plan(|ticket| {
            ticket.not_before <= self.now && !behind.contains_key(ticket.id.as_str())
        })
    }

    /// The forecast for each job, by its id, if nobody else arrives.
    pub fn forecasts(&self, answer_time: Duration) -> HashMap<&str, Forecast> {
        let (mut places, mut calls) = (HashMap::new(), HashMap::new());
        for Start { ticket, at, .. } in self.plan(|_| true) {
            let place = places.entry(ticket.class).or_insert(0);
            *place += usize::from(at > self.now);
            calls.insert(ticket.call_key.as_str(), (at, (*place).max(1)));
        }
        let behind = self.turns_ahead();
        let mut forecasts: HashMap<&str, Forecast> = HashMap::new();
        for ticket in &self.tickets {
            let (planned, place) =
                calls.get(ticket.call_key.as_str()).copied().unwrap_or((self.now, 0));
            let earlier = behind.get(ticket.id.as_str()).and_then(|id| forecasts.get(id));
            let starts_at =
                planned.max(ticket.not_before).max(earlier.map_or(self.now, |it| it.ready_at));
            let takes = if ticket.class == JobClass::Question { answer_time } else { LOOKUP_TIME };
            forecasts
                .insert(&ticket.id, Forecast { place, starts_at, ready_at: starts_at + takes });
        }
        forecasts
    }

    fn plan(&self, wanted: impl Fn(&Ticket) -> bool) -> Vec<Start<'_>> {
        let running = self.tickets.iter().filter(|ticket| ticket.state == JobState::Running);
        let running: HashSet<_> = running.map(|ticket| &ticket.call_key).collect();
        let waiting = self
            .tickets
            .iter()
            .filter(|ticket| !running.contains(&ticket.call_key) && wanted(ticket));
        let (after_wait, mut budget) = self.overflow.unwrap_or_default();
        plan(
            self.now,
            self.quota.clone(),
            &waiting.collect::<Vec<_>>(),
            &self.turns,
            |ticket, at| {
                let overflows = budget > 0
                    && ticket.may_overflow
                    && at > self.now
                    && between(ticket.created_at, at) > after_wait;
                budget -= u32::from(overflows);
                overflows
            },
        )
    }

    /// For each job that must wait for an earlier turn of its conversation, that turn's id.
    fn turns_ahead(&self) -> HashMap<&str, &str> {
        let mut latest = HashMap::new();
        let pairs = self.tickets.iter().filter_map(|ticket| {
            let earlier = latest.insert(ticket.conversation.as_ref()?, ticket.id.as_str())?;
            Some((ticket.id.as_str(), earlier))
        });
        pairs.collect()
    }
}
