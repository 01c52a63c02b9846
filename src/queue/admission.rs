//! Taking work in, or saying at once why not.

use jiff::Timestamp;

use super::Queue;
use super::account_queue::{AccountLimits, AccountQueue, Forecast};
use super::estimate::estimate;
use super::job::Job;
use crate::chat::{AccountId, Community};
use crate::clock::{HOUR, between};
use crate::settings::Caps;
use crate::store::{AccountFault, JobClass, JobState, Reader, Result, Tally, Ticket, Transaction};

const LOOKUPS_PER_PERSON: usize = 5;
/// Far more than an hour's work at any quota that has been granted.
const MOST_JOBS: usize = 2000;
/// A newcomer to a longer queue is given an estimate, which does not read the queue.
const PLANNED_UP_TO: usize = 100;

pub enum Submitted {
    /// The cache has it, so the reply comes at once.
    Answered,
    Queued(Forecast),
    /// The transaction must be dropped.
    Refused(Refusal),
}

#[derive(Clone, Debug)]
pub enum Refusal {
    NoAccount,
    Fault { fault: AccountFault, account: AccountId },
    TooManyWaiting { most: u32 },
    TooManyLookups,
    TooManyThisHour { most: u32, until: Timestamp },
    TooLongAWait,
}

impl Queue {
    /// Whose queue a community's requests join. `None` if it must link an account first.
    pub async fn account_of(
        &self,
        db: &mut Reader,
        community: &Community,
    ) -> Result<Option<AccountId>> {
        self.accounts.of_community(db, community).await
    }

    /// Whether there is any account on which a community's requests could be made.
    pub async fn has_account(&self, db: &mut Reader, community: &Community) -> Result<bool> {
        match self.account_of(db, community).await? {
            Some(account) => self.accounts.is_set_up(db, &account).await,
            None => Ok(false),
        }
    }

    /// `id` is unique to the request, and `caps` are its community's, or `None` for the operator.
    pub async fn submit(
        &self,
        tx: &mut Transaction,
        id: &str,
        job: Job,
        community: &Community,
        caps: Option<Caps>,
    ) -> Result<Submitted> {
        let Some(account) = self.account_of(tx, community).await? else {
            return Ok(Submitted::Refused(Refusal::NoAccount));
        };
        let ticket = self.enqueue(tx, id, account.clone(), job).await?;
        let is_question = ticket.class == JobClass::Question;
        let tally =
            if is_question { Tally::Questions(community) } else { Tally::Lookups(community) };
        tx.tally(tally, ticket.created_at).await?;
        if ticket.state == JobState::Answered {
            return Ok(Submitted::Answered);
        }

        let limits = AccountLimits::load(&self.context, tx, &account).await?;
        let now = limits.now;
        if let Some(fault) = limits.account.fault_at(now) {
            return Ok(Submitted::Refused(Refusal::Fault { fault, account }));
        }
        let own = match &ticket.person {
            Some(person) => tx.tickets_of(person).await?,
            None => Vec::new(),
        };
        if let Some(caps) = caps
            && let Some(refusal) = self.count_against_caps(tx, &ticket, &own, caps).await?
        {
            return Ok(Submitted::Refused(refusal));
        }
        let waiting = tx.count_waiting(&account, MOST_JOBS + 1).await? as usize;
        let forecast = if waiting > MOST_JOBS {
            None
        } else if waiting > PLANNED_UP_TO && limits.overflow.is_none() {
            Some(estimate(tx, limits, &ticket, &own, self.answer_time()).await?)
        } else {
            let queue = AccountQueue::within(limits, tx, &account).await?;
            queue.forecasts(self.answer_time()).remove(id)
        };
        let longest = self.context.config.limits.longest_wait;
        let is_bearable =
            |forecast: &Forecast| longest.is_zero() || between(now, forecast.starts_at) <= longest;
        let too_long = Submitted::Refused(Refusal::TooLongAWait);
        Ok(forecast.filter(is_bearable).map_or(too_long, Submitted::Queued))
    }

    /// As [`Self::submit`], for a job that its request can do without. A refusal only drops it.
    pub async fn submit_if_room(
        &self,
        tx: &mut Transaction,
        id: &str,
        job: Job,
        community: &Community,
        caps: Option<Caps>,
    ) -> Result<()> {
        match self.submit(tx, id, job, community, caps).await? {
            Submitted::Refused(_) => tx.delete_job(id).await,
            Submitted::Answered | Submitted::Queued(_) => Ok(()),
        }
    }

    /// A community's caps count what is asked in it; the operator's count all that a person asks.
    /// `own` are the person's jobs, with the new one.
    async fn count_against_caps(
        &self,
        tx: &mut Transaction,
        new: &Ticket,
        own: &[Ticket],
        local: Caps,
    ) -> Result<Option<Refusal>> {
        let (Some(person), Some(community)) = (&new.person, &new.community) else {
            return Ok(None);
        };
        let is_open = |ticket: &&Ticket| {
            ticket.class == new.class
                && matches!(ticket.state, JobState::Waiting | JobState::Running)
        };
        let open = || own.iter().filter(is_open);
        if new.class != JobClass::Question {
            return Ok((open().count() > LOOKUPS_PER_PERSON).then_some(Refusal::TooManyLookups));
        }
        let asked = tx.asks_since(person, new.created_at - HOUR).await?;
        for (caps, everywhere) in [(local, false), (Caps::of(&self.context.config), true)] {
            let counts = |asked_in: Option<&Community>| everywhere || asked_in == Some(community);
            let waiting = open().filter(|ticket| counts(ticket.community.as_ref())).count();
            if waiting > caps.waiting as usize {
                return Ok(Some(Refusal::TooManyWaiting { most: caps.waiting }));
            }
            let mut latest = asked.iter().rev().filter(|(asked_in, _)| counts(Some(asked_in)));
            if let Some((_, at)) = latest.nth(caps.hourly.saturating_sub(1) as usize) {
                return Ok(Some(Refusal::TooManyThisHour { most: caps.hourly, until: *at + HOUR }));
            }
        }
        tx.add_ask(&new.id, community, person, new.created_at).await?;
        Ok(None)
    }
}
