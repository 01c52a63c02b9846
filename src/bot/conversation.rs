//! Finding the conversation that a question belongs to, or beginning one.

use super::answer::{Handled, Stop, refuse};
use super::request::Request;
use crate::chat::{Audience, Community, Route};
use crate::magisterium::Turn;
use crate::msg;
use crate::store::{Conversation, Transaction};

/// The conversation of a Follow up button.
pub(super) async fn by_id(
    request: &Request<'_>,
    tx: &mut Transaction,
    id: &str,
) -> Result<Option<Conversation>, Stop> {
    let Some(found) = tx.conversation(id).await? else {
        return Ok(None);
    };
    let is_theirs = match &found.owner {
        Some(owner) => *owner == request.person,
        None => found.community == request.origin.community,
    };
    if !is_theirs {
        return refuse(msg!("not-yours"));
    }
    Ok(Some(found).filter(|found| may_continue(request, found)))
}

/// The conversation of the thread, else of the direct chat or the message replied to.
pub(super) async fn here(
    request: &Request<'_>,
    tx: &mut Transaction,
) -> Result<Option<Conversation>, Stop> {
    let place = &request.route.place;
    let replied_to = request.origin.replies_to.as_ref().filter(|_| !is_direct(request));
    let replied_to = replied_to.map(|replied| replied.id.as_str());
    let Some(anchor) = place.thread.as_deref().or(direct_anchor(request)).or(replied_to) else {
        return Ok(None);
    };
    let found = tx.conversation_at(&place.channel, anchor).await?;
    Ok(found.filter(|found| may_continue(request, found)))
}

/// Whether its latest answer ends with a question, such as "Shall I go on?".
pub(super) async fn ends_with_offer(
    tx: &mut Transaction,
    conversation: Option<&Conversation>,
) -> Result<bool, Stop> {
    let Some(conversation) = conversation else {
        return Ok(false);
    };
    let turns: Vec<Turn> = tx.turns(&conversation.id).await?;
    Ok(turns.last().is_some_and(|turn| turn.answer.trim_end().ends_with('?')))
}

/// Continues a conversation or begins one, and gives the request's route into it.
pub(super) async fn enter(
    request: &Request<'_>,
    tx: &mut Transaction,
    earlier: Option<Conversation>,
) -> Result<Route, Stop> {
    let conversation = match earlier {
        Some(earlier) if earlier.owner.is_some() || !request.audience().is_one_person() => {
            let earlier = Conversation { platform: Some(request.route.place.platform), ..earlier };
            tx.use_conversation(&earlier, request.now).await?;
            earlier
        }
        public => {
            let new = begin(request, tx).await?;
            // A private follow-up knows what was said in public, and adds nothing to it.
            if let Some(public) = public {
                tx.copy_turns(&public.id, &new.id).await?;
            }
            new
        }
    };
    let mut route = request.route.clone();
    if conversation.owner.is_none() && conversation.channel == route.place.channel {
        route.place.thread = route.place.thread.or(conversation.thread);
    }
    route.conversation = Some(conversation.id);
    Ok(route)
}

pub(super) async fn start_afresh(request: &Request<'_>, tx: &mut Transaction) -> Handled {
    let origin = request.origin;
    if !origin.is_direct() {
        return refuse(msg!("new-not-here"));
    }
    let anchor = origin.place.thread.as_deref().unwrap_or(request.person.as_str());
    let found = tx.conversation_at(&origin.place.channel, anchor).await?;
    if let Some(own) = found.filter(|found| found.owner.as_ref() == Some(&request.person)) {
        tx.delete_conversation(&own.id).await?;
    }
    request.say(msg!("new-done"))
}

async fn begin(request: &Request<'_>, tx: &mut Transaction) -> Result<Conversation, Stop> {
    let Request { origin, route, .. } = request;
    let owner = request.audience().is_one_person().then(|| request.person.clone());
    let opens_thread = owner.is_none() && origin.features().threads_from_question;
    let thread = route.place.thread.clone().or_else(|| opens_thread.then(|| origin.id.clone()));
    let new = Conversation {
        id: request.id.clone(),
        community: if is_direct(request) { Community::Direct } else { origin.community.clone() },
        platform: Some(route.place.platform),
        channel: route.place.channel.clone(),
        thread: thread.filter(|_| !route.is_ephemeral()),
        owner,
    };
    tx.use_conversation(&new, request.now).await?;
    if let Some(anchor) = new.thread.as_deref().or(direct_anchor(request)) {
        tx.add_anchor(&new.id, &new.channel, anchor).await?;
    }
    Ok(new)
}

/// One person's conversation never goes on before a wider audience.
fn may_continue(request: &Request, conversation: &Conversation) -> bool {
    let is_theirs_alone = |owner| owner == &request.person && request.audience().is_one_person();
    conversation.owner.as_ref().is_none_or(is_theirs_alone)
}

/// Others may see a channel that the bot takes for direct, through a person's own install. So an
/// ephemeral question stays out of the conversation there.
fn direct_anchor<'a>(request: &'a Request) -> Option<&'a str> {
    (request.audience() == Audience::Direct).then(|| request.person.as_str())
}

fn is_direct(request: &Request) -> bool {
    request.origin.is_direct() || request.is_moved()
}
