//! Questions, however they are asked.

use std::time::Duration;

use jiff::civil::Date;

use super::answer::{Answer, Handled, Stop, refuse};
use super::command::Subject;
use super::conversation;
use super::request::{Request, route_back};
use super::waiting::submit;
use crate::calendar::depends_on_the_day;
use crate::chat::{Action, Alert, Reply, Threading, without_ids};
use crate::clock::HOUR;
use crate::magisterium::{Content, Edition, Question};
use crate::msg;
use crate::outbox::{Outbox, readings_record};
use crate::queue::{Job, Queue, Work};
use crate::store::Transaction;
use crate::text::shorten;

/// Discord allows 100.
const THREAD_NAME_LENGTH: usize = 90;
const QUOTED_LENGTH: usize = 2000;
/// Longer than anyone keeps a form open.
const FORM_LIFE: Duration = HOUR;

pub(super) async fn ask(
    request: &Request<'_>,
    tx: &mut Transaction,
    queue: &Queue,
    text: &str,
    subject: &Subject,
) -> Handled {
    let origin = request.origin;
    let text = without_ids(text, request.language);
    let mut topic = topic_of(request, tx, subject).await?;
    let mut earlier = match subject {
        Subject::Conversation(id) => conversation::by_id(request, tx, id).await?,
        _ => None,
    };
    // A question with a topic of its own starts afresh in a channel.
    if earlier.is_none() && (topic.is_none() || origin.place.thread.is_some() || origin.is_direct())
    {
        earlier = conversation::here(request, tx).await?;
    }
    if earlier.is_none() && topic.is_none() && !request.is_moved() {
        topic = readings_replied_to(request, tx).await?;
    }
    let is_concerning = request.concern.is_some();
    let shared = earlier.is_none() && !is_concerning;
    let mut route = conversation::enter(request, tx, earlier).await?;

    let is_for_one = request.audience().is_one_person();
    if route.place.thread.is_some() && !route.is_ephemeral() {
        route.threading = Threading::Here;
    } else if !is_for_one && origin.invited {
        let unnamed = || request.language.text("thread-unnamed");
        let name = if is_concerning { unnamed() } else { shorten(&text, THREAD_NAME_LENGTH) };
        route.threading = Threading::Always(name);
    }
    // A token, and a reply to a message, reach only the place that the request came from.
    if route.place != origin.place && !origin.features().threads_from_question {
        route.token = None;
        route.request = None;
        route.alert = Alert::Asker;
    }
    let today =
        depends_on_the_day(&text).then(|| edition_of(request, request.today()).describe_day());
    let work = Work::Question {
        question: Question { text, topic, today, most_words: request.settings.length.words() },
        shared,
        echo: !is_concerning && (origin.token.is_some() || request.is_moved()),
        off_record: is_concerning && !is_for_one,
    };
    submit(request, tx, queue, Job::new(work, Some(route))).await
}

pub(super) async fn greet_in_private(
    request: &Request<'_>,
    tx: &mut Transaction,
    outbox: &Outbox,
) -> Handled {
    point_to_direct_chat(request, tx, outbox).await?;
    request.say(msg!("private-greeting"))
}

/// Tells the room that the reply has gone elsewhere, if it has.
pub(super) async fn point_to_direct_chat(
    request: &Request<'_>,
    tx: &mut Transaction,
    outbox: &Outbox,
) -> Result<(), Stop> {
    if !request.is_moved() {
        return Ok(());
    }
    let route = route_back(request.origin, request.origin.seen_by, request.language);
    let reply = vec![request.paragraph(msg!("private-opened"))].into();
    request.remark(tx, outbox, "pointer", route, &reply).await
}

/// Keeps the message's text while its reader types a question about it.
pub(super) async fn open_form_about(
    request: &Request<'_>,
    tx: &mut Transaction,
    message: &str,
) -> Handled {
    if message.trim().is_empty() {
        return refuse(msg!("about-nothing"));
    }
    let quoted = shorten(&without_ids(message, request.language), QUOTED_LENGTH);
    let expires_at = request.now + FORM_LIFE;
    tx.put_expiring_record(&request.id, &quoted, Some(&request.person), Some(expires_at)).await?;
    Ok(Answer::Form(Action::AskAbout { record: request.id.clone() }, "form-question"))
}

/// Says why a message could not be read, with a button to follow up by where there is a
/// conversation.
pub(super) async fn explain_unreadable(
    request: &Request<'_>,
    tx: &mut Transaction,
    why: &str,
) -> Handled {
    let conversation = conversation::here(request, tx).await?;
    let follow_up = conversation.map(|found| Action::FollowUp { conversation: found.id });
    let actions = Vec::from_iter(follow_up);
    Ok(Answer::Say(Reply { actions, ..vec![request.paragraph(msg!(why))].into() }))
}

async fn topic_of(
    request: &Request<'_>,
    tx: &mut Transaction,
    subject: &Subject,
) -> Result<Option<String>, Stop> {
    Ok(match subject {
        Subject::Surroundings | Subject::Conversation(_) => None,
        Subject::Readings(date) => Some(edition_of(request, *date).topic()),
        Subject::Message { record } => {
            let quoted: String = tx.record(record).await?.ok_or(msg!("reply-expired"))?;
            tx.delete_record(record).await?;
            Some(format!("this message: “{quoted}”"))
        }
    })
}

/// The readings, if the question replies to a message that showed some, or is in its thread.
async fn readings_replied_to(
    request: &Request<'_>,
    tx: &mut Transaction,
) -> Result<Option<String>, Stop> {
    let origin = request.origin;
    let Some(message) = origin.replies_to.as_ref().or(origin.place.thread.as_ref()) else {
        return Ok(None);
    };
    let name = readings_record(request.vault, &origin.place.channel, message);
    Ok(tx.record(&name).await?.map(|date| edition_of(request, date).topic()))
}

fn edition_of(request: &Request, date: Date) -> Edition {
    Edition::new(Content::Readings, date, request.settings.calendar(request.config))
}
