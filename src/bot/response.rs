//! From a handler's answer to what the adapter shows, or what the outbox sends.

use super::answer::{Answer, Notice, Stop};
use super::pastoral::ConcernKind;
use super::request::{Request, RequestTransaction};
use crate::chat::{Action, Alert, Audience, Reply, Route, Threading};
use crate::document::{Block, Span};
use crate::msg;
use crate::outbox::{NewDelivery, Outbox, OutgoingMessage, PagePosition, Purpose, pointing_to};
use crate::store::{AnswerPage, Transaction};

/// How to answer an interaction. For a plain message, it is all in the outbox already.
#[derive(Debug, Default)]
pub struct Response {
    pub initial: InitialResponse,
    /// To be shown afterwards, and only to the person.
    pub aside: Option<OutgoingMessage>,
}

/// With `queued`, deleting the message that it becomes withdraws the request.
#[derive(Debug, Default)]
pub enum InitialResponse {
    /// Its audience is the request's, or narrower. After a deferral for more people than that, it
    /// must go as a follow-up of its own.
    Show {
        message: Box<OutgoingMessage>,
        audience: Audience,
        queued: bool,
    },
    /// In place of the ephemeral message whose button was pressed.
    Replace(Box<OutgoingMessage>),
    /// The outbox will fill in the response.
    Defer {
        audience: Audience,
        queued: bool,
    },
    Form {
        action: Action,
        title: String,
        label: String,
    },
    #[default]
    Nothing,
}

pub(super) async fn respond(
    request: &Request<'_>,
    tx: &mut RequestTransaction<'_>,
    outbox: &Outbox,
    answer: Answer,
) -> Result<Response, Stop> {
    let care = pastoral_reply(request);
    if request.origin.token.is_none() {
        return send_all(request, tx, outbox, care, answer).await.map(|()| Response::default());
    }
    let aside = match care {
        Some(care) => Some(*first_page(request, tx, outbox, "care", care).await?),
        None => None,
    };
    let mut show = async |reply, audience, queued| {
        let message = first_page(request, tx, outbox, "said", reply).await?;
        Ok::<_, Stop>(InitialResponse::Show { message, audience, queued })
    };
    let audience = request.audience();
    let initial = match answer {
        Answer::Step(reply) if request.origin.seen_by == Audience::Ephemeral => {
            InitialResponse::Replace(first_page(request, tx, outbox, "said", reply).await?)
        }
        Answer::Say(reply) | Answer::Step(reply) => show(reply, Audience::Ephemeral, false).await?,
        Answer::Show(reply) => show(reply, audience, false).await?,
        Answer::Later { queued, notice: Some(Notice { route, reply }) } => {
            let stands_for_answer = route.token.is_some();
            show(reply, if stands_for_answer { audience } else { Audience::Ephemeral }, queued)
                .await?
        }
        // An aside would take the place of a deferred response.
        Answer::Later { queued, notice: None } if aside.is_some() => {
            show(vec![request.paragraph(msg!("working"))].into(), audience, queued).await?
        }
        Answer::Later { queued, notice: None } => InitialResponse::Defer { audience, queued },
        Answer::Page(message) if request.origin.seen_by == Audience::Ephemeral => {
            InitialResponse::Replace(message)
        }
        Answer::Page(message) => InitialResponse::Show { message, audience, queued: false },
        Answer::Form(action, label) => InitialResponse::Form {
            action,
            title: request.language.text(&format!("{label}-title")),
            label: request.language.text(label),
        },
        Answer::Nothing => InitialResponse::Nothing,
    };
    Ok(Response { initial, aside })
}

async fn send_all(
    request: &Request<'_>,
    tx: &mut RequestTransaction<'_>,
    outbox: &Outbox,
    care: Option<Reply>,
    answer: Answer,
) -> Result<(), Stop> {
    if care.is_some() {
        alert_to_concern(request, tx.begin().await?, outbox).await?;
    }
    let mut remarks = Vec::from_iter(care.map(|care| ("care", request.route.clone(), care)));
    match answer {
        Answer::Say(reply) | Answer::Step(reply) | Answer::Show(reply) => {
            remarks.push(("said", request.route.clone(), reply))
        }
        Answer::Later { notice: Some(Notice { route, reply }), .. } => {
            let route = Route { threading: Threading::Paged, alert: Alert::Nobody, ..*route };
            remarks.push(("notice", route, reply));
        }
        _ => {}
    }
    for (part, route, reply) in remarks {
        request.remark(tx.begin().await?, outbox, part, route, &reply).await?;
    }
    Ok(())
}

/// An immediate reply is stored only if there is more to it than this page.
async fn first_page(
    request: &Request<'_>,
    tx: &mut RequestTransaction<'_>,
    outbox: &Outbox,
    part: &str,
    reply: Reply,
) -> Result<Box<OutgoingMessage>, Stop> {
    let id = request.vault.digest(&[&request.id, part]);
    let plain = request.origin.plain;
    let layout = request.viewer(outbox, plain)?.lay_out(reply.clone());
    if layout.has_more() {
        let route = Route { audience: Audience::Ephemeral, ..request.route.clone() };
        let body = request.vault.seal(&reply)?;
        tx.begin().await?.put_reply(&outbox.stored_reply(&id, &route), &body).await?;
    }
    Ok(Box::new(OutgoingMessage::new(
        &id,
        &layout,
        PagePosition::turned_to(0, plain),
        request.language,
    )))
}

/// Gives the moderators a link, and no words, where the message is public and their channel is
/// another one.
async fn alert_to_concern(
    request: &Request<'_>,
    tx: &mut Transaction,
    outbox: &Outbox,
) -> Result<(), Stop> {
    let origin = request.origin;
    if !request.audience().is_public() {
        return Ok(());
    }
    let route = outbox.alerts_route(tx, &origin.community).await?;
    let Some(route) = route.filter(|route| route.place.channel != origin.place.channel) else {
        return Ok(());
    };
    let page = AnswerPage { place: origin.place.clone(), message: origin.id.clone() };
    let words = pointing_to(&origin.community, &page, &msg!("alert-care"), route.language);
    Ok(outbox.send(tx, NewDelivery::unasked(route, Purpose::Remark), &vec![words].into()).await?)
}

fn pastoral_reply(request: &Request) -> Option<Reply> {
    let concern = request.concern?;
    let language = concern.language(request.language);
    let care = &request.config.care;
    let (words, contacts) = match concern.kind {
        ConcernKind::SelfHarm => ("care-self-harm", &care.self_harm),
        ConcernKind::Abuse => ("care-abuse", &care.abuse),
        ConcernKind::Confession => ("care-confession", &care.confession),
    };
    // The operator wrote theirs in one language, which this person may not read.
    let needs_usual = contacts.is_none() || language != request.config.language;
    let usual = needs_usual.then(|| language.text(&format!("{words}-contacts")));
    // A community's own contacts come first, and never take a helpline's place.
    let own = request.settings.care.get(<&str>::from(concern.kind)).cloned();
    let contacts = own.into_iter().chain(usual).chain(contacts.clone());
    let mut blocks = vec![Block::paragraph(language.text(words))];
    blocks.extend(contacts.map(|contacts| Block::Paragraph(vec![Span::bold(contacts)])));
    Some(blocks.into())
}
