//! Turning the pages of a stored reply, and picking from its menu.

use super::answer::{Answer, Handled, Stop, refuse};
use super::request::{Request, RequestTransaction};
use crate::chat::{Invocation, Route, Threading};
use crate::context::Context;
use crate::msg;
use crate::outbox::{Layout, NewDelivery, Outbox, OutgoingMessage, PagePosition, Purpose};
use crate::store::Bookmark;

pub(super) async fn page(
    request: &Request<'_>,
    context: &Context,
    outbox: &Outbox,
    reply: &str,
    number: usize,
    plain: bool,
) -> Handled {
    let layout = layout_of(request, context, outbox, reply, plain).await?;
    let position = PagePosition::turned_to(number.min(layout.pages.len().saturating_sub(1)), plain);
    Ok(Answer::Page(Box::new(OutgoingMessage::new(reply, &layout, position, request.language))))
}

/// The command behind a choice in a reply's menu, or in the latest menu here.
pub(super) async fn choice(
    request: &Request<'_>,
    context: &Context,
    outbox: &Outbox,
    reply: Option<&str>,
    index: usize,
) -> Result<Invocation, Stop> {
    let reply = match reply {
        Some(reply) => reply.to_owned(),
        None => {
            let latest = bookmark(request, context, |bookmark| bookmark.has_menu).await?;
            latest.ok_or(msg!("pick-nothing"))?.reply
        }
    };
    let layout = layout_of(request, context, outbox, &reply, request.origin.plain).await?;
    let choices = layout.frame.menu.map(|menu| menu.choices).unwrap_or_default();
    Ok(choices.get(index).ok_or(msg!("pick-range", most = choices.len()))?.runs.clone())
}

pub(super) async fn more(
    request: &Request<'_>,
    tx: &mut RequestTransaction<'_>,
    context: &Context,
    outbox: &Outbox,
) -> Handled {
    let latest = bookmark(request, context, |bookmark| bookmark.next_page.is_some()).await?;
    let mut bookmark = latest.ok_or(msg!("more-nothing"))?;
    let layout = layout_of(request, context, outbox, &bookmark.reply, false).await?;
    let page = bookmark.next_page.unwrap_or_default();
    let mut route = Route { threading: Threading::Paged, ..request.route.clone() };
    route.place.thread = bookmark.thread.clone().or(route.place.thread);
    let new = NewDelivery::of_request(request.vault, &request.id, "more", route, Purpose::Remark);
    let new = NewDelivery { page, lane: bookmark.reply.clone(), ..new };

    // Moved on now, so that a second `!more` does not repeat a page that is still on its way.
    bookmark.next_page = Some(page + 1).filter(|next| *next < layout.pages.len());
    let tx = tx.begin().await?;
    tx.reply(&bookmark.reply, context.expiry_time()).await?.ok_or(msg!("reply-expired"))?;
    tx.put_bookmark(&bookmark).await?;
    outbox.send_stored(tx, new, &bookmark.reply).await?;
    Ok(Answer::Nothing)
}

/// Refuses a reply that is not for this person to see.
async fn layout_of(
    request: &Request<'_>,
    context: &Context,
    outbox: &Outbox,
    id: &str,
    plain: bool,
) -> Result<Layout, Stop> {
    let found = context.store.read().await?.reply(id, context.expiry_time()).await?;
    let reply = found.ok_or(msg!("reply-expired"))?;
    let is_own = reply.person.as_ref() == Some(&request.person);
    let is_here = reply.community.as_ref().is_none_or(|of| *of == request.origin.community);
    if !is_own && (reply.private || !is_here) {
        return refuse(msg!("not-yours"));
    }
    Ok(outbox.layouts.of(&reply, &request.viewer(outbox, plain)?).await?)
}

/// The latest in this channel, preferring this thread's, and then the person's own.
async fn bookmark(
    request: &Request<'_>,
    context: &Context,
    wanted: fn(&Bookmark) -> bool,
) -> Result<Option<Bookmark>, Stop> {
    let place = &request.origin.place;
    let bookmarks = context.store.read().await?.bookmarks(&place.channel).await?;
    let distance = |bookmark: &Bookmark| {
        let is_in_other_thread = place.thread.is_some() && bookmark.thread != place.thread;
        (is_in_other_thread, bookmark.person.as_ref() != Some(&request.person))
    };
    Ok(bookmarks.into_iter().filter(wanted).min_by_key(distance))
}
