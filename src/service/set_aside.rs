//! Telling people of the rows that were set aside.

use std::collections::HashSet;

use jiff::Timestamp;

use crate::chat::{Audience, Community, Place, Route};
use crate::context::Context;
use crate::msg;
use crate::outbox::Outbox;
use crate::store::{Result, Transaction};

/// The operator hears once of each row, and so does a conversation that was waiting for it.
pub(super) async fn tell_of_set_aside(
    context: &Context,
    outbox: &Outbox,
) -> Result<Option<Timestamp>> {
    if context.store.read().await?.untold_set_aside().await?.is_empty() {
        return Ok(None);
    }
    let mut tx = context.store.write().await?;
    let rows = tx.untold_set_aside().await?;
    let mut tables = Vec::new();
    let mut told = HashSet::new();
    for aside in &rows {
        tracing::warn!(table = aside.table, id = aside.key, "a row was set aside");
        tables.push(aside.table.as_str());
        if let Some(conversation) = aside.conversation.as_ref().filter(|id| told.insert(*id))
            && let Some(route) = route_to(context, &mut tx, conversation).await?
        {
            outbox.announce(&mut tx, route, &msg!("conversation-lost")).await?;
        }
    }
    tables.sort();
    tables.dedup();
    if !rows.is_empty() {
        let notice = msg!("notice-set-aside", rows = rows.len(), tables = tables.join(", "));
        outbox.notify_operator(&mut tx, &notice).await?;
    }
    tx.mark_set_aside_told(context.clock.now()).await?;
    tx.commit().await.map(|()| None)
}

/// `None` where a word would give away that a private question was asked. `status` has it then.
async fn route_to(context: &Context, tx: &mut Transaction, id: &str) -> Result<Option<Route>> {
    let Some(conversation) = tx.conversation(id).await? else {
        return Ok(None);
    };
    let audience = match conversation.community {
        Community::Direct => Audience::Direct,
        _ if conversation.owner.is_some() => return Ok(None),
        // The thread may be a private one, so the word never falls back to the channel.
        _ if conversation.thread.is_some() => Audience::PrivateThread,
        _ => Audience::Channel,
    };
    let language = tx.settings(&conversation.community).await?.language(&context.config);
    Ok(conversation.platform.map(|platform| {
        let place = Place { platform, channel: conversation.channel, thread: conversation.thread };
        Route { audience, ..Route::to(place, Some(conversation.community), language) }
    }))
}
