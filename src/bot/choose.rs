//! Someone has chosen a saved answer or a recent question, in place of words of their own.

use super::answer::{Handled, refuse};
use super::chosen::Chosen;
use super::command::Subject;
use super::request::Request;
use super::titles::TitleCache;
use super::{ask, saved, similar};
use crate::msg;
use crate::outbox::Outbox;
use crate::queue::Queue;
use crate::store::{JobState, Transaction};

/// `instead_of` is the waiting job whose notice offered the choice.
pub(super) async fn choose(
    request: &Request<'_>,
    tx: &mut Transaction,
    queue: &Queue,
    outbox: &Outbox,
    cache: &TitleCache,
    chosen: &Chosen,
    instead_of: Option<&str>,
) -> Handled {
    if let Some(job) = instead_of
        && let Some(ticket) = tx.ticket(job).await?
        && ticket.person.as_ref() == Some(&request.person)
        && ticket.state == JobState::Waiting
    {
        queue.cancel(tx, &ticket).await?;
        // On Matrix its thread goes on, with the chosen question as its first.
        if let Some(conversation) = &ticket.conversation {
            tx.delete_conversation(conversation).await?;
        }
    }
    let titles = cache.of(tx, &request.origin.community).await?;
    match chosen {
        Chosen::Saved { title } => {
            if let Some(found) = titles.named(title) {
                return saved::show(request, tx, outbox, found).await;
            }
        }
        Chosen::Recent { label } => {
            if let Some(question) = similar::question_behind(request, tx, queue, label).await? {
                return ask::ask(request, tx, queue, cache, &question, &Subject::None).await;
            }
        }
    }
    if instead_of.is_some() || chosen.words().ends_with('…') {
        return refuse(msg!("similar-gone"));
    }
    // The mark may have been typed by hand.
    ask::ask(request, tx, queue, cache, chosen.words(), &Subject::Surroundings).await
}
