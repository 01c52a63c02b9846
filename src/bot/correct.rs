//! `report` and `retract`: telling the moderators of a wrong answer, and taking it back.

use super::access;
use super::answer::{Answer, Handled, Stop, refuse};
use super::command::AnswerRef;
use super::request::{Request, RequestTransaction};
use crate::chat::{Audience, Route};
use crate::document::{Block, Span};
use crate::msg;
use crate::outbox::{NewDelivery, Outbox, Purpose, pointing_to};
use crate::store::{ChannelAnswer, Exposure, Reader, Store, Verdict};
use crate::text::{defuse_links, shorten};

const QUESTION_LENGTH: usize = 200;

/// Refuses what is not one of this community's answers.
pub(super) async fn find(
    request: &Request<'_>,
    db: &mut Reader,
    which: &AnswerRef,
) -> Result<ChannelAnswer, Stop> {
    let origin = request.origin;
    let found = match (which, &origin.replies_to) {
        (AnswerRef::Id(id), _) => db.answer(id).await?,
        (AnswerRef::Message(message), _) => db.answer_in_message(message).await?,
        (AnswerRef::RepliedTo, Some(replied)) => db.answer_in_message(&replied.id).await?,
        (AnswerRef::RepliedTo, None) => {
            Some(only_one_in_thread(request, db).await?.ok_or(msg!("answer-reply-to-one"))?)
        }
    };
    match found.filter(|found| found.community == origin.community) {
        Some(found) if found.verdict == Verdict::Retracted => refuse(msg!("answer-retracted")),
        Some(found) => Ok(found),
        None => refuse(msg!("answer-unknown")),
    }
}

async fn only_one_in_thread(
    request: &Request<'_>,
    db: &mut Reader,
) -> Result<Option<ChannelAnswer>, Stop> {
    let place = &request.origin.place;
    let Some(thread) = &place.thread else {
        return Ok(None);
    };
    let Some(conversation) = db.conversation_at(&place.channel, thread).await? else {
        return Ok(None);
    };
    let mut answers = db.answers_in(&conversation).await?;
    Ok(answers.pop().filter(|_| answers.is_empty()))
}

/// Refuses an answer that this person cannot report, or need not.
pub(super) async fn reportable(
    request: &Request<'_>,
    db: &mut Reader,
    which: &AnswerRef,
) -> Result<ChannelAnswer, Stop> {
    if access::is_blocked(request) {
        access::refuse_quietly(request, msg!("access-blocked"))?;
    }
    let answer = find(request, db, which).await?;
    match answer.verdict {
        // Nothing from a private thread goes to the alerts channel.
        _ if answer.exposure == Exposure::Guarded
            && request.origin.seen_by == Audience::PrivateThread =>
        {
            refuse(msg!("answer-unknown"))
        }
        Verdict::Standing => Ok(answer),
        Verdict::Reported | Verdict::Retracted => refuse(msg!("report-known")),
    }
}

/// The moderators are not told who reported it.
pub(super) async fn report(
    request: &Request<'_>,
    tx: &mut RequestTransaction<'_>,
    store: &Store,
    outbox: &Outbox,
    which: &AnswerRef,
    reason: Option<&str>,
) -> Handled {
    let community = &request.origin.community;
    let mut db = store.read().await?;
    reportable(request, &mut db, which).await?;
    let alerts = outbox.alerts_route(&mut db, community).await?;
    drop(db);
    let is_fallback = alerts.is_none();
    let route = match alerts {
        Some(route) => Some(route),
        None => outbox.route_to_owner(community, request.settings.language(request.config)).await,
    };

    let tx = tx.begin().await?;
    let answer = reportable(request, tx, which).await?;
    tx.mark_reported(&answer).await?;
    let (Some(route), Some(opening)) = (route, tx.opening_of(&answer).await?) else {
        return request.say(msg!("report-kept"));
    };
    let language = route.language;
    let mut blocks = vec![pointing_to(community, &opening, &msg!("alert-report"), language)];
    blocks.extend(reason.map(|reason| Block::Quote(vec![Block::paragraph(defuse_links(reason))])));
    let platform = request.origin.place.platform.name();
    let menu = language.text("menu-retract");
    let mut notes =
        vec![language.say(&msg!("alert-how-to-retract", platform = platform, menu = menu))];
    if is_fallback {
        notes.push(language.say(&msg!("alert-no-channel", prefix = request.prefix())));
    }
    blocks.push(Block::note(notes.join(" ")));
    outbox.send(tx, NewDelivery::unasked(route, Purpose::Remark), &blocks.into()).await?;
    request.say(msg!("report-done"))
}

/// The note stands wherever a copy stood.
pub(super) async fn retract(
    request: &Request<'_>,
    tx: &mut RequestTransaction<'_>,
    outbox: &Outbox,
    which: &AnswerRef,
    note: Option<&str>,
) -> Handled {
    let tx = tx.begin().await?;
    let answer = find(request, tx, which).await?;
    let retracted = outbox.retract(tx, &answer).await?;

    let language = request.settings.language(request.config);
    let words = match &answer.question {
        Some(question) => {
            msg!("retract-note-on", question = defuse_links(&shorten(question, QUESTION_LENGTH)))
        }
        None => msg!("retract-note"),
    };
    let mut blocks = vec![Block::Paragraph(vec![Span::italic(language.say(&words))])];
    blocks.extend(note.map(|note| Block::Quote(vec![Block::paragraph(note)])));
    let reply = blocks.into();
    for place in retracted.places {
        // A note that cannot go into its private thread must not fall back to the channel.
        let audience = match answer.exposure {
            Exposure::Guarded if place.thread.is_some() => Audience::PrivateThread,
            _ => Audience::Channel,
        };
        let route =
            Route { audience, ..Route::to(place, Some(answer.community.clone()), language) };
        outbox.send(tx, NewDelivery::unasked(route, Purpose::Remark), &reply).await?;
    }
    match request.origin.token {
        Some(_) => request.say(msg!("retract-done")),
        None => Ok(Answer::Nothing),
    }
}
