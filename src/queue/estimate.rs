//! A newcomer's wait in a queue that is too long to plan for each of them.

use std::time::Duration;

use super::account_queue::{AccountLimits, Forecast};
use crate::store::{JobClass, JobState, Reader, Result, Ticket};

/// It counts the turns that come first, in the store's index. So it is off by at most one turn for
/// each community and person, whose order within a round only the plan knows.
///
/// `own` are all the jobs of the ticket's person.
pub(super) async fn estimate(
    db: &mut Reader,
    limits: AccountLimits,
    ticket: &Ticket,
    own: &[Ticket],
    answer_time: Duration,
) -> Result<Forecast> {
    let first = db.first_ticket_for_call(&ticket.call_key).await?.filter(|_| ticket.follows);
    let place = match first {
        Some(first) if first.state == JobState::Running => 0,
        Some(first) => db.calls_up_to(&first).await?.max(1),
        None => {
            let is_alike = |other: &&Ticket| {
                other.state == JobState::Waiting
                    && other.class == ticket.class
                    && other.community == ticket.community
            };
            let rounds = db.calls_in_turns(ticket, own.iter().filter(is_alike).count()).await?;
            db.calls_by_community(ticket).await?.into_iter().map(|calls| calls.min(rounds)).sum()
        }
    };
    let question = ticket.class == JobClass::Question;
    let starts_at = limits.quota.free_for_last_of(place, question, limits.now);
    Ok(Forecast::new(ticket.class, place as usize, starts_at, answer_time))
}
