//! Sending to Discord, each message once.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use async_trait::async_trait;
use jiff::Timestamp;
use reqwest::Method;
use secrecy::SecretString;
use serde_json::{Value, json};
use serenity::all::{GuildId, MessageFlags};
use tokio_util::sync::CancellationToken;

use super::body::{self, Body};
use super::rest::{Error, Request, Rest};
use crate::chat::{
    Alert, ChannelKind, Community, InteractionToken, PersonId, Place, Platform, Reply, Route,
};
use crate::clock::MINUTE;
use crate::config;
use crate::outbox::{Capacity, Courier, Page, SendError, SendRequest, Target};

/// How far this machine's clock may be ahead of Discord's.
const CLOCK_SKEW: Duration = MINUTE;
const DISCORD_EPOCH_MS: i64 = 1_420_070_400_000;
const HISTORY_PAGE: usize = 100;
const HISTORY_PAGES: usize = 5;

pub struct Discord {
    pub rest: Rest,
    guilds: Mutex<HashSet<GuildId>>,
    /// The interactions that have no response to fill in yet, by their handles' tokens.
    unacknowledged: Mutex<HashMap<String, CancellationToken>>,
    /// The channel and id of each message whose embed was dropped.
    stripped: Mutex<Vec<(String, String)>>,
}

/// Keeps deliveries to an interaction waiting until it is dropped.
pub struct Acknowledging<'a>(&'a Discord, &'a InteractionToken);

impl Discord {
    pub fn new(http: reqwest::Client, config: &config::Discord, token: &SecretString) -> Self {
        Self {
            rest: Rest::new(http, config, token),
            guilds: Mutex::default(),
            unacknowledged: Mutex::default(),
            stripped: Mutex::default(),
        }
    }

    /// The servers that the bot is in.
    pub fn guilds(&self) -> MutexGuard<'_, HashSet<GuildId>> {
        self.guilds.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` if the same interaction is being handled already.
    pub fn acknowledging<'a>(&'a self, token: &'a InteractionToken) -> Option<Acknowledging<'a>> {
        let mut waiting = self.unacknowledged.lock().unwrap_or_else(PoisonError::into_inner);
        if waiting.contains_key(&token.secret) {
            return None;
        }
        waiting.insert(token.secret.clone(), CancellationToken::new());
        Some(Acknowledging(self, token))
    }

    pub async fn edit_response(
        &self,
        token: &InteractionToken,
        body: Body,
    ) -> Result<Value, Error> {
        let path = format!("/webhooks/{}/messages/@original", token.secret);
        self.rest.send(Request::new(Method::PATCH, path, Some(body.json)).with_png(body.png)).await
    }

    async fn fill_in(&self, token: &InteractionToken, body: Body) -> Result<Value, Error> {
        let pending = self
            .unacknowledged
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .get(&token.secret)
            .cloned();
        if let Some(acknowledged) = pending {
            acknowledged.cancelled().await;
        }
        self.edit_response(token, body).await
    }

    async fn post(&self, sending: &SendRequest<'_>, mut body: Body) -> Result<Value, Error> {
        let SendRequest { route, opening, background, .. } = *sending;
        let channel = channel_of(&route.place);
        // Replying needs a permission too, so the plain form does without.
        match (&route.alert, &route.request, &route.person) {
            _ if !opening => {}
            (_, Some(message), _) if !route.plain => {
                body.json["message_reference"] =
                    json!({ "message_id": message, "fail_if_not_exists": false });
                body.json["allowed_mentions"]["replied_user"] = json!(true);
            }
            (Alert::Asker, _, Some(person)) | (_, Some(_), Some(person)) => {
                body.ping("users", person.as_str())
            }
            (Alert::Role(role), ..) if role.parse::<u64>().is_ok() => body.ping("roles", role),
            _ => {}
        }
        if route.plain {
            body.json["flags"] = json!(MessageFlags::SUPPRESS_EMBEDS);
        }
        if let Some(name) = forum_title(sending) {
            return self
                .post_in_forum(channel, json!({ "name": name, "message": body.json }))
                .await;
        }
        (body.json["nonce"], body.json["enforce_nonce"]) = (json!(sending.key), json!(true));
        let request = Request::post(format!("/channels/{channel}/messages"), body.json);
        let sent = self.rest.send(request.background(background).with_png(body.png)).await?;
        self.replace_stripped(channel, route.plain, sent).await
    }

    async fn post_in_forum(&self, forum: &str, mut post: Value) -> Result<Value, Error> {
        let send = |post: &Value| {
            let request = Request::post(format!("/channels/{forum}/threads"), post.clone());
            self.rest.send(request.background(true))
        };
        match send(&post).await {
            Err(error) if error.is(Error::TAG_REQUIRED) => {
                let channel = self.rest.send(Request::get(format!("/channels/{forum}"))).await?;
                let tag =
                    items(&channel["available_tags"]).iter().find(|tag| tag["moderated"] != true);
                post["applied_tags"] = json!([tag.ok_or(error)?["id"]]);
                send(&post).await
            }
            sent => sent,
        }
    }

    /// Without Embed Links, Discord may take a message and drop its embed. That counts as a
    /// refusal, and the empty message goes once the plain one is out: any sooner, and a crash could
    /// lose both.
    async fn replace_stripped(
        &self,
        channel: &str,
        plain: bool,
        sent: Value,
    ) -> Result<Value, Error> {
        let stripped = || self.stripped.lock().unwrap_or_else(PoisonError::into_inner);
        if !plain && sent["embeds"] == json!([]) {
            stripped().extend(sent["id"].as_str().map(|id| (channel.to_owned(), id.to_owned())));
            return Err(Error::Refused { status: reqwest::StatusCode::FORBIDDEN, code: 50013 });
        }
        let empty: Vec<_> =
            stripped().extract_if(.., |(place, _)| plain && place == channel).collect();
        for (_, id) in empty {
            let request =
                Request::new(Method::DELETE, format!("/channels/{channel}/messages/{id}"), None);
            if let Err(error) = self.rest.send(request).await {
                tracing::debug!(%error, "an empty message stays");
            }
        }
        Ok(sent)
    }

    /// The message or forum post that an earlier attempt made, if it can be seen.
    async fn find(
        &self,
        sending: &SendRequest<'_>,
        since: Timestamp,
    ) -> Result<Option<Value>, Error> {
        let (route, me) = (sending.route, self.rest.own_id().await?.to_string());
        let get = |path: String| self.rest.send(Request::get(path).background(sending.background));
        let id = |object: &Value| {
            object["id"].as_str().and_then(|id| id.parse::<i64>().ok()).unwrap_or_default()
        };
        let mut after = ((since - CLOCK_SKEW).as_millisecond() - DISCORD_EPOCH_MS).max(0) << 22;
        if let Some(name) = forum_title(sending) {
            let guild = route.community.as_ref().and_then(Community::id).unwrap_or_default();
            let active = get(format!("/guilds/{guild}/threads/active")).await?;
            let ours = |it: &&Value| {
                it["parent_id"] == route.place.channel && it["owner_id"] == me && it["name"] == name
            };
            return Ok(items(&active["threads"])
                .iter()
                .filter(ours)
                .find(|it| id(it) > after)
                .cloned());
        }
        let text = sending.message.page.text.trim();
        let shows = |field: &Value| field.as_str().is_some_and(|shown| shown.contains(text));
        // Two people who asked the same get the same text, each as a reply to their own message.
        let addressed = |it: &Value| match (&route.request, &route.person) {
            (Some(request), Some(person)) if sending.opening => {
                it["message_reference"]["message_id"] == *request
                    || it["content"]
                        .as_str()
                        .is_some_and(|it| it.starts_with(&format!("<@{person}>")))
            }
            _ => true,
        };
        for _ in 0..HISTORY_PAGES {
            let page = get(format!(
                "/channels/{}/messages?after={after}&limit={HISTORY_PAGE}",
                channel_of(&route.place)
            ))
            .await?;
            let ours = |it: &&Value| {
                it["author"]["id"] == me
                    && addressed(it)
                    && (shows(&it["content"]) || shows(&it["embeds"][0]["description"]))
            };
            if let Some(found) = items(&page).iter().find(ours) {
                return Ok(Some(found.clone()));
            }
            if items(&page).len() < HISTORY_PAGE {
                break;
            }
            after = items(&page).iter().map(id).max().unwrap_or(after);
        }
        Ok(None)
    }

    async fn post_once(&self, sending: &SendRequest<'_>, body: Body) -> Result<Value, Error> {
        let earlier = match sending.maybe_sent_since {
            None => None,
            Some(since) => match self.find(sending, since).await {
                // Where history cannot be read, a second copy is the lesser harm.
                Err(Error::Refused { .. }) => None,
                found => found?,
            },
        };
        let sent = match earlier {
            Some(earlier) => earlier,
            None => self.post(sending, body).await?,
        };
        if let (ChannelKind::Announcement, true, Some(id)) =
            (sending.route.kind, sending.opening, sent["id"].as_str())
        {
            let path = format!("/channels/{}/messages/{id}/crosspost", sending.route.place.channel);
            if let Err(error) =
                self.rest.send(Request::new(Method::POST, path, None).background(true)).await
            {
                tracing::info!(%error, "a post was not published to the channel's followers");
            }
        }
        Ok(sent)
    }
}

#[async_trait]
impl Courier for Discord {
    /// Enough to keep to the global limit with replies that take 600 ms.
    fn capacity(&self) -> Capacity {
        Capacity { answers: 64, posts: 40 }
    }

    fn pages(&self, reply: &Reply, plain: bool) -> Vec<Page> {
        body::pages(reply, plain)
    }

    async fn send(&self, sending: SendRequest<'_>) -> Result<Option<String>, SendError> {
        let body = Body::new(&sending.message, sending.route.plain);
        let sent = match sending.token {
            Some(token) => self.fill_in(token, body).await,
            None => self.post_once(&sending, body).await,
        };
        match sent {
            Ok(message) => match message["id"].as_str() {
                Some(id) => Ok(Some(id.into())),
                None => Err(SendError::Unknown("the reply names no message".into())),
            },
            Err(error) if error.is(Error::UNKNOWN_MESSAGE) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    async fn open_thread(
        &self,
        route: &Route,
        message: &str,
        name: &str,
        background: bool,
    ) -> Result<(), SendError> {
        if route.kind == ChannelKind::Forum {
            return Ok(());
        }
        let path = format!("/channels/{}/messages/{message}/threads", route.place.channel);
        let request = Request::post(path, json!({ "name": name, "auto_archive_duration": 1440 }));
        match self.rest.send(request.background(background)).await {
            Err(error) if !error.is(Error::THREAD_EXISTS) => Err(error.into()),
            _ => Ok(()),
        }
    }

    async fn typing(&self, place: &Place) {
        let request =
            Request::new(Method::POST, format!("/channels/{}/typing", channel_of(place)), None);
        if let Err(error) = self.rest.send(request.background(true)).await {
            tracing::debug!(%error, "cannot show typing");
        }
    }

    async fn inspect(&self, channel: &str, role: Option<&str>) -> Result<Target, SendError> {
        super::inspect::inspect(&self.rest, channel, role).await
    }

    async fn communities(&self) -> Vec<Community> {
        self.guilds().iter().map(|guild| Community::new(Platform::Discord, guild)).collect()
    }

    async fn is_member(&self, of: &Community, person: &PersonId) -> Result<bool, SendError> {
        let guild = of.id().unwrap_or_default();
        match self.rest.send(Request::get(format!("/guilds/{guild}/members/{person}"))).await {
            Ok(_) => Ok(true),
            Err(Error::Refused { .. }) => Ok(false),
            Err(error) => Err(error.into()),
        }
    }

    async fn open_direct(&self, person: &PersonId) -> Result<String, SendError> {
        let opened = self
            .rest
            .send(Request::post("/users/@me/channels".into(), json!({ "recipient_id": person })))
            .await?;
        opened["id"].as_str().map(String::from).ok_or(SendError::NoAccess)
    }
}

impl Drop for Acknowledging<'_> {
    fn drop(&mut self) {
        let mut waiting = self.0.unacknowledged.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(acknowledged) = waiting.remove(&self.1.secret) {
            acknowledged.cancel();
        }
    }
}

/// To Discord, a thread is a channel.
fn channel_of(place: &Place) -> &str {
    place.thread.as_ref().unwrap_or(&place.channel)
}

fn forum_title<'a>(sending: &SendRequest<'a>) -> Option<&'a str> {
    sending.route.threading.name().filter(|_| sending.route.kind == ChannelKind::Forum)
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}
