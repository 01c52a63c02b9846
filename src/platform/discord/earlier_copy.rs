//! Finding the message that an earlier attempt made, and never another delivery's.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use hashlink::LruCache;
use jiff::Timestamp;
use serde_json::Value;

use super::rest::{Error, Request, Rest};
use super::wire::{self, Id};
use crate::chat::{ChannelKind, Community, Place};
use crate::clock::MINUTE;
use crate::outbox::SendRequest;

/// How far this machine's clock may be ahead of Discord's.
const CLOCK_SKEW: Duration = MINUTE;
const HISTORY_PAGE: usize = 100;
const HISTORY_PAGES: usize = 5;
const CLAIMS_KEPT: usize = 512;

/// The latest messages that the bot sent or found, each with the key that it was sent for.
pub struct Claims(Mutex<LruCache<Id, String>>);

impl Default for Claims {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(CLAIMS_KEPT)))
    }
}

impl Claims {
    pub fn add(&self, message: Id, key: &str) {
        self.lock().insert(message, key.into());
    }

    fn is_anothers(&self, message: Id, key: &str) -> bool {
        self.lock().peek(&message).is_some_and(|claimed| claimed != key)
    }

    fn lock(&self) -> MutexGuard<'_, LruCache<Id, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The message or forum post, if it can be seen. `body` is what would be posted now.
pub async fn find(
    rest: &Rest,
    claims: &Claims,
    sending: &SendRequest<'_>,
    body: &Value,
    since: Timestamp,
) -> Result<Option<Value>, Error> {
    let route = sending.route;
    let me = rest.own_id().await?.to_string();
    let get = |path: String| rest.send(Request::get(path).background(sending.background));
    // A reply comes after its request, and a later page after the first.
    let earlier = [route.request.as_deref(), sending.first_message];
    let earlier = earlier.into_iter().flatten().filter_map(|id| id.parse().ok());
    let start = earlier.fold(wire::id_at(since - CLOCK_SKEW), Id::max);
    let is_free = |found: &&Value| {
        wire::id_of(found).is_some_and(|id| id > start && !claims.is_anothers(id, &sending.key))
    };

    if let Some(name) = forum_title(sending) {
        let guild = route.community.as_ref().and_then(Community::id).unwrap_or_default();
        let active = get(format!("/guilds/{guild}/threads/active")).await?;
        let is_copy = |post: &&Value| {
            post["parent_id"] == route.place.channel
                && post["owner_id"] == me
                && post["name"] == name
        };
        return Ok(wire::items(&active["threads"]).filter(is_copy).find(is_free).cloned());
    }

    let is_copy = |message: &&Value| {
        message["author"]["id"] == me
            && shows(message, &sending.message.page.text)
            && control_ids(message).eq(control_ids(body))
            && has_same_addressee(message, body, sending)
    };
    let channel = channel_of(&route.place);
    let mut after = start;
    for _ in 0..HISTORY_PAGES {
        let page =
            get(format!("/channels/{channel}/messages?after={after}&limit={HISTORY_PAGE}")).await?;
        if let Some(found) = wire::items(&page).filter(is_copy).find(is_free) {
            return Ok(Some(found.clone()));
        }
        if wire::items(&page).count() < HISTORY_PAGE {
            break;
        }
        after = wire::items(&page).filter_map(wire::id_of).fold(after, Id::max);
    }
    Ok(None)
}

/// Whether it shows this page, and no more than a mention and a footer beside it.
fn shows(message: &Value, page: &str) -> bool {
    let page = page.trim();
    if let Some(description) = message["embeds"][0]["description"].as_str() {
        return description.trim() == page;
    }
    let after_page = split_mention(message).1.trim().strip_prefix(page);
    after_page.is_some_and(|rest| rest.is_empty() || rest.trim_start().starts_with("-# "))
}

/// The ids of buttons and menus name the job, reply or conversation that they belong to.
fn control_ids(message: &Value) -> impl Iterator<Item = &Value> {
    let rows = wire::items(&message["components"]);
    rows.flat_map(|row| wire::items(&row["components"])).map(|control| &control["custom_id"])
}

/// Two people who asked the same get the same text, each addressed to them alone.
fn has_same_addressee(message: &Value, body: &Value, sending: &SendRequest<'_>) -> bool {
    let route = sending.route;
    // An attempt may have filled in the response to a command before its token expired.
    if let Some(asker) = message["interaction_metadata"]["user"]["id"].as_str() {
        let may_have_had_token = sending.opening && route.request.is_none();
        return may_have_had_token
            && route.person.as_ref().is_some_and(|person| person.as_str() == asker);
    }
    let replied_to = |message: &Value| wire::number(&message["message_reference"]["message_id"]);
    replied_to(message) == replied_to(body) && split_mention(message).0 == split_mention(body).0
}

/// The line that pings someone, if there is one, and the rest of the content.
fn split_mention(message: &Value) -> (Option<&str>, &str) {
    let content = message["content"].as_str().unwrap_or_default();
    let (first, rest) = content.split_once('\n').unwrap_or((content, ""));
    let id = first.strip_prefix("<@").and_then(|line| line.strip_suffix('>'));
    let is_mention = id.is_some_and(|id| id.trim_start_matches('&').parse::<Id>().is_ok());
    if is_mention { (Some(first), rest) } else { (None, content) }
}

/// To Discord, a thread is a channel.
pub fn channel_of(place: &Place) -> &str {
    place.thread.as_ref().unwrap_or(&place.channel)
}

/// The name of the post, if this message opens one in a forum.
pub fn forum_title<'a>(sending: &SendRequest<'a>) -> Option<&'a str> {
    sending.route.threading.name().filter(|_| sending.route.kind == ChannelKind::Forum)
}
