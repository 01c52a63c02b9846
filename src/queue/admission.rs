//! Taking work in, or saying at once why not.

use std::time::Duration;

use jiff::Timestamp;

use super::{Forecast, Job, Line, Queue};
use crate::chat::Platform;
use crate::clock::{HOUR, between};
use crate::settings::Caps;
use crate::store::{AccountFault, Db, JobClass, JobState, Result, Tally, Ticket};

const LOOKUPS_PER_PERSON: usize = 5;
/// Far more than an hour's work at any quota that has been granted, and still quick to plan.
const MOST_JOBS: usize = 2000;

pub enum Submitted {
    /// The cache had it, and the reply is in the outbox.
    Answered,
    Queued(Forecast),
    /// The transaction must be dropped.
    Refused(Refusal),
}

#[derive(Clone, Debug)]
pub enum Refusal {
    NoAccount,
    Fault { fault: AccountFault, account: String },
    TooManyWaiting { most: u32 },
    TooManyLookups,
    TooManyThisHour { most: u32, until: Timestamp },
    TooLongAWait,
}

impl Queue {
    /// `id` is unique to the request, and `caps` are its community's.
    pub async fn submit(&self, db: &mut Db, id: &str, job: Job, caps: Caps) -> Result<Submitted> {
        let community = job.route.as_ref().map_or("", |route| &route.community);
        let Some(account) = self.accounts.of_community(db, community).await? else {
            return Ok(Submitted::Refused(Refusal::NoAccount));
        };
        let ticket = self.ticket(id, &account, &job);
        let tally =
            if ticket.class == JobClass::Question { Tally::Questions } else { Tally::Lookups };
        db.tally(&ticket.community, tally, ticket.created_at).await?;
        if !self.advance(db, ticket.clone(), job).await? {
            return Ok(Submitted::Answered);
        }

        let line = Line::load(&self.context, db, &account).await?;
        if let Some(fault) = line.account.fault.filter(|_| line.account.fault_until > line.now) {
            return Ok(Submitted::Refused(Refusal::Fault { fault, account }));
        }
        // Whoever is at the terminal is the operator.
        if ticket.platform != Some(Platform::Terminal)
            && let Some(refusal) = self.over_cap(db, &ticket, caps).await?
        {
            return Ok(Submitted::Refused(refusal));
        }
        let longest = Some(self.context.config.limits.longest_wait).filter(|it| !it.is_zero());
        let longest = longest.unwrap_or(Duration::MAX);
        let forecast = line.forecasts(self.answer_time()).remove(id);
        Ok(match forecast {
            Some(it)
                if line.tickets.len() <= MOST_JOBS
                    && between(line.now, it.starts_at) <= longest =>
            {
                Submitted::Queued(it)
            }
            _ => Submitted::Refused(Refusal::TooLongAWait),
        })
    }

    /// A community's caps count what is asked in it; the operator's count all that a person asks.
    async fn over_cap(&self, db: &mut Db, new: &Ticket, local: Caps) -> Result<Option<Refusal>> {
        let mut open = db.tickets_of(&new.person).await?;
        open.retain(|ticket| ticket.class == new.class && ticket.state != JobState::Failed);
        if new.class != JobClass::Question {
            return Ok((open.len() > LOOKUPS_PER_PERSON).then_some(Refusal::TooManyLookups));
        }
        let asked = db.asks_since(&new.person, new.created_at - HOUR).await?;
        for (caps, everywhere) in [(local, false), (Caps::of(&self.context.config), true)] {
            let counts = |community: &String| everywhere || *community == new.community;
            if open.iter().filter(|ticket| counts(&ticket.community)).count()
                > caps.waiting as usize
            {
                return Ok(Some(Refusal::TooManyWaiting { most: caps.waiting }));
            }
            let mut latest = asked.iter().rev().filter(|(community, _)| counts(community));
            if let Some((_, at)) = latest.nth(caps.hourly.saturating_sub(1) as usize) {
                return Ok(Some(Refusal::TooManyThisHour { most: caps.hourly, until: *at + HOUR }));
            }
        }
        db.add_ask(&new.id, &new.community, &new.person, new.created_at).await?;
        Ok(None)
    }

    pub(super) fn ticket(&self, id: &str, account: &str, job: &Job) -> Ticket {
        let (route, vault) = (job.route.as_ref(), self.context.store.vault());
        let person = route.and_then(|route| vault.asker(route));
        Ticket {
            id: id.into(),
            class: job.class(),
            state: JobState::Waiting,
            account: account.into(),
            platform: route.map(|route| route.place.platform),
            community: route.map(|route| route.community.clone()).unwrap_or_default(),
            person: person.unwrap_or_default(),
            conversation: route.and_then(|route| route.conversation.clone()),
            call_key: String::new(),
            worker: None,
            failures: 0,
            may_overflow: true,
            not_before: Timestamp::UNIX_EPOCH,
            created_at: self.context.clock.now(),
        }
    }
}
