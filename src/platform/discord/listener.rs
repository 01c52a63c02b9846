//! Sorting the gateway's events. This runs on a shard's thread, in order, and waits for nothing.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::Value;
use serenity::all::{ChannelId, Event, MessageId, MessageUpdateEvent, Ready, ShardInfo};

use super::adapter::Adapter;
use super::earlier_copy::channel_of;
use super::messages::Addressed;
use super::rest::{Error, Request};
use super::wire::{self, Id};
use super::{interactions, mend};
use crate::bot::Arrival;
use crate::chat::Platform;
use crate::standing::Standing;
use crate::store;

pub fn take(adapter: &Arc<Adapter>, shard: ShardInfo, event: Event) {
    let event = match event {
        Event::Unknown(refused) => mend::event(refused),
        read => read,
    };
    match event {
        Event::Ready(event) => begin_session(adapter, shard, &event.ready),
        Event::Resumed(_) => tracing::info!(shard = shard.id.0, "Discord's gateway has resumed"),
        Event::InteractionCreate(event) => {
            let shared = adapter.clone();
            adapter.tasks.spawn(async move {
                Box::pin(interactions::handle(&shared, &event.interaction)).await
            });
        }
        Event::MessageCreate(event) => {
            let me = adapter.discord.rest.me.get();
            let directory = &adapter.discord.directory;
            if let Some(message) = me.and_then(|me| Addressed::read(&event.message, *me, directory))
            {
                message.enqueue(adapter);
            }
        }
        Event::MessageDelete(event) => deleted(adapter, event.channel_id, vec![event.message_id]),
        Event::MessageDeleteBulk(event) => deleted(adapter, event.channel_id, event.ids),
        Event::MessageUpdate(event) => edited(adapter, shard, &event),
        // An event that serenity's models refuse comes as JSON, so the others are read as JSON too.
        other => {
            let event = serde_json::to_value(other).unwrap_or_default();
            let name = event["t"].as_str().unwrap_or_default();
            if note_change(adapter, shard, name, &event["d"]).is_none() {
                adapter.note_unreadable(name);
            }
        }
    }
}

fn begin_session(adapter: &Arc<Adapter>, shard: ShardInfo, ready: &Ready) {
    let present: HashSet<Id> = ready.guilds.iter().map(|guild| guild.id.get()).collect();
    tracing::debug!(shard = shard.id.0, servers = present.len(), "a Discord session has begun");
    let _ = adapter.discord.rest.me.set(ready.user.id);
    adapter.discord.directory.set_own_user(ready.user.id.get());
    adapter.discord.directory.list(shard, &present);
    adapter.missed.begin_session(shard, adapter.core.context.clock.now());
    adapter.application.send_replace(Some(ready.application.id));

    let shared = adapter.clone();
    adapter.tasks.spawn(async move {
        let is_member = |id: &str| {
            let guild = id.parse().ok()?;
            let is_on_this_shard = wire::shard_of(guild, shard.total) == shard.id.0;
            is_on_this_shard.then(|| shared.discord.directory.has_guild(guild))
        };
        shared.core.bot.reconcile(Platform::Discord, is_member).await
    });
    let shared = adapter.clone();
    adapter.tasks.spawn(async move { Box::pin(notice_deletions(&shared, &present)).await });
}

/// Discord tells nobody of the deletions that were made between two sessions.
async fn notice_deletions(adapter: &Adapter, guilds: &HashSet<Id>) -> store::Result<()> {
    let bot = &adapter.core.bot;
    for (community, page) in bot.recent_answers(Platform::Discord).await? {
        if !community.id().and_then(|id| id.parse().ok()).is_some_and(|id| guilds.contains(&id)) {
            continue;
        }
        let path = format!("/channels/{}/messages/{}", channel_of(&page.place), page.message);
        let found = adapter.discord.rest.send(Request::get(path).background(true)).await;
        if found.is_err_and(|error| error.is(Error::UNKNOWN_MESSAGE)) {
            bot.message_deleted(Platform::Discord, &page.message).await?;
        }
    }
    Ok(())
}

/// An edit asks nothing, but in a channel's history its mention looks like any other.
fn edited(adapter: &Arc<Adapter>, shard: ShardInfo, edit: &MessageUpdateEvent) {
    let me = adapter.discord.rest.me.get();
    let mentions_me = edit.mentions.iter().flatten().any(|user| Some(&user.id) == me);
    let id = edit.id.get();
    // An older message may be a missed question whose typo has been fixed.
    if mentions_me && adapter.missed.is_from_this_session(shard, id) {
        let shared = adapter.clone();
        adapter.tasks.in_order(edit.channel_id.get(), async move { shared.ignored.note(id).await });
    }
}

fn deleted(adapter: &Adapter, channel: ChannelId, messages: Vec<MessageId>) {
    let bot = adapter.core.bot.clone();
    // A deletion must not overtake its own message.
    adapter.tasks.in_order(channel.get(), async move {
        for message in messages {
            Box::pin(bot.message_deleted(Platform::Discord, &message.to_string())).await?;
        }
        Ok(())
    });
}

/// `None` if it cannot be read, as when it lacks an id that it needs.
fn note_change(adapter: &Adapter, shard: ShardInfo, event: &str, data: &Value) -> Option<()> {
    let directory = &adapter.discord.directory;
    // serenity moves the server's id into a role.
    let guild = wire::number(&data["guild_id"]).or_else(|| wire::number(&data["role"]["guild_id"]));
    match event {
        // An unavailable server is having an outage.
        "GUILD_CREATE" | "GUILD_DELETE" if data["unavailable"] == true => {}
        "GUILD_CREATE" => guild_arrived(adapter, shard, wire::id_of(data)?, data),
        "GUILD_UPDATE" => {
            let guild = wire::id_of(data)?;
            if directory.update_guild(guild, data) {
                adapter.admission.ask_about(guild, wire::number(&data["owner_id"])?);
            }
        }
        "GUILD_DELETE" => {
            let guild = wire::id_of(data)?;
            directory.remove_guild(guild);
            note_membership(adapter, guild, false);
        }
        "GUILD_ROLE_CREATE" | "GUILD_ROLE_UPDATE" => directory.put_role(guild?, &data["role"]),
        "GUILD_ROLE_DELETE" => directory.remove_role(guild?, wire::number(&data["role_id"])?),
        "CHANNEL_CREATE" | "CHANNEL_UPDATE" | "THREAD_CREATE" | "THREAD_UPDATE" => {
            directory.put_channel(guild?, data);
        }
        "CHANNEL_DELETE" | "THREAD_DELETE" => {
            let channel = wire::id_of(data)?;
            directory.remove_channel(guild?, channel);
            let bot = adapter.core.bot.clone();
            adapter.tasks.spawn(async move { bot.thread_deleted(&channel.to_string()).await });
        }
        "THREAD_LIST_SYNC" => {
            for thread in wire::items(&data["threads"]) {
                directory.put_channel(guild?, thread);
            }
        }
        // These come here only if serenity has refused them, and they could not be mended.
        "READY"
        | "RESUMED"
        | "INTERACTION_CREATE"
        | "MESSAGE_CREATE"
        | "MESSAGE_UPDATE"
        | "MESSAGE_DELETE"
        | "MESSAGE_DELETE_BULK" => return None,
        _ => {}
    }
    Some(())
}

fn guild_arrived(adapter: &Adapter, shard: ShardInfo, guild: Id, described: &Value) {
    let context = &adapter.core.context;
    if let Some(owner) = wire::number(&described["owner_id"]) {
        adapter.admission.ask_about(guild, owner);
    }
    if adapter.discord.directory.put_guild(guild, described) {
        note_membership(adapter, guild, true);
    } else if let Some(me) = adapter.discord.rest.me.get()
        && !Standing::is_excluded(&context.config, &wire::community(guild))
    {
        adapter.missed.look_through(shard, guild, described, me.get());
    }
    if let Some(joined_at) = described["joined_at"].as_str().and_then(|time| time.parse().ok()) {
        let arrival = Arrival {
            community: wire::community(guild),
            joined_at,
            channel: wire::number(&described["system_channel_id"]).map(|id| id.to_string()),
            locale: described["preferred_locale"].as_str().map(String::from),
        };
        if arrival.is_recent(context.clock.now()) {
            let bot = adapter.core.bot.clone();
            adapter.tasks.spawn(async move { Box::pin(bot.greet(&arrival)).await });
        }
    }
}

fn note_membership(adapter: &Adapter, guild: Id, is_member: bool) {
    let bot = adapter.core.bot.clone();
    adapter.tasks.in_order(guild, async move {
        bot.membership_changed(&wire::community(guild), is_member).await
    });
}
