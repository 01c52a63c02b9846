//! Sending to Discord, each message once.

use std::collections::HashMap;
use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use async_trait::async_trait;
use hashlink::LruCache;
use reqwest::Method;
use secrecy::SecretString;
use serde_json::{Value, json};
use serenity::all::MessageFlags;
use tokio_util::sync::CancellationToken;

use super::body::{self, Body};
use super::directory::Directory;
use super::earlier_copy::{self, Claims, channel_of, forum_title};
use super::rest::{Error, Request, Rest};
use super::wire;
use crate::chat::{Alert, ChannelKind, Community, InteractionToken, PersonId, Place, Route};
use crate::config;
use crate::document::Document;
use crate::outbox::{Capacity, Courier, Page, SendError, SendRequest, Target};

/// After this, a delivery that waits for its interaction's first response gives up its turn.
const ACKNOWLEDGED_WITHIN: Duration = Duration::from_secs(2);
const RESPONSES_KEPT: usize = 256;
const STRIPPED_KEPT: usize = 256;

pub struct Discord {
    pub rest: Rest,
    pub directory: Directory,
    /// By the names of the slash commands, once they are registered.
    pub command_ids: OnceLock<HashMap<String, String>>,
    claims: Claims,
    /// The interactions that have no response to fill in yet, by their tokens.
    unacknowledged: Mutex<HashMap<String, CancellationToken>>,
    /// The latest responses that a delivery may still fill in: by token, a hash and a message's id.
    responses: Mutex<LruCache<String, (blake3::Hash, String)>>,
    /// The channel and id of each message whose embed was dropped.
    stripped: Mutex<Vec<(String, String)>>,
}

/// Keeps deliveries to an interaction waiting until it is dropped.
pub struct Acknowledging<'a>(&'a Discord, &'a InteractionToken);

impl Discord {
    pub fn new(http: reqwest::Client, config: &config::Discord, token: &SecretString) -> Self {
        Self {
            rest: Rest::new(http, config, token),
            directory: Directory::default(),
            command_ids: OnceLock::new(),
            claims: Claims::default(),
            unacknowledged: Mutex::default(),
            responses: Mutex::new(LruCache::new(RESPONSES_KEPT)),
            stripped: Mutex::default(),
        }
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

    /// Spares a delivery an edit that would change nothing, and mark the message as edited.
    pub fn note_response(&self, token: &InteractionToken, hash: blake3::Hash, message: String) {
        let mut responses = self.responses.lock().unwrap_or_else(PoisonError::into_inner);
        responses.insert(token.secret.clone(), (hash, message));
    }

    async fn fill_in(&self, token: &InteractionToken, body: Body) -> Result<Value, Error> {
        let pending = self
            .unacknowledged
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .get(&token.secret)
            .cloned();
        if let Some(acknowledged) = pending {
            let waiting = tokio::time::timeout(ACKNOWLEDGED_WITHIN, acknowledged.cancelled());
            waiting.await.map_err(|_| Error::Limited(Duration::ZERO))?;
        }
        let shown =
            self.responses.lock().unwrap_or_else(PoisonError::into_inner).remove(&token.secret);
        match shown {
            Some((hash, message)) if hash == body.hash() => Ok(json!({ "id": message })),
            _ => self.rest.send(body.request(Method::PATCH, original_response(token))).await,
        }
    }

    async fn follow_up(
        &self,
        token: &InteractionToken,
        route: &Route,
        mut body: Body,
    ) -> Result<Value, Error> {
        if let Some(person) = &route.person {
            body.ping("users", person.as_str());
        }
        self.rest.send(body.private_follow_up(token)).await
    }

    async fn post(&self, sending: &SendRequest<'_>, mut body: Body) -> Result<Value, Error> {
        let SendRequest { route, background, .. } = *sending;
        let channel = channel_of(&route.place);
        if let Some(name) = forum_title(sending) {
            return self
                .post_in_forum(channel, json!({ "name": name, "message": body.json }))
                .await;
        }
        body.json["nonce"] = json!(sending.key);
        body.json["enforce_nonce"] = json!(true);
        let request = body.request(Method::POST, format!("/channels/{channel}/messages"));
        let sent = self.rest.send(request.background(background)).await?;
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
                    wire::items(&channel["available_tags"]).find(|tag| tag["moderated"] != true);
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
            let mut stripped = stripped();
            stripped.extend(sent["id"].as_str().map(|id| (channel.to_owned(), id.to_owned())));
            if stripped.len() > STRIPPED_KEPT {
                stripped.remove(0);
            }
            return Err(Error::Refused {
                status: reqwest::StatusCode::FORBIDDEN,
                code: 50013,
                explanation: "it dropped the embed".into(),
            });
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

    async fn post_once(&self, sending: &SendRequest<'_>, mut body: Body) -> Result<Value, Error> {
        address(&mut body, sending);
        let earlier = match sending.maybe_sent_since {
            None => None,
            Some(since) => {
                match earlier_copy::find(&self.rest, &self.claims, sending, &body.json, since).await
                {
                    // Where history cannot be read, a second copy is the lesser harm.
                    Err(Error::Refused { .. }) => None,
                    found => found?,
                }
            }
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

    fn pages(&self, document: &Document, plain: bool) -> Vec<Page> {
        body::pages(document, plain)
    }

    async fn send(&self, sending: SendRequest<'_>) -> Result<Option<String>, SendError> {
        let body = Body::new(&sending.message, sending.route.plain);
        let sent = match sending.token {
            Some(token) if sending.follow_up => self.follow_up(token, sending.route, body).await,
            Some(token) => self.fill_in(token, body).await,
            None => self.post_once(&sending, body).await,
        };
        match sent {
            Ok(message) => match wire::id_of(&message) {
                Some(id) => {
                    self.claims.add(id, &sending.key);
                    Ok(Some(id.to_string()))
                }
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

    async fn delete(&self, place: &Place, message: &str) -> Result<(), SendError> {
        let path = format!("/channels/{}/messages/{message}", channel_of(place));
        match self.rest.send(Request::new(Method::DELETE, path, None)).await {
            Err(error) if !error.is(Error::UNKNOWN_MESSAGE) => Err(error.into()),
            _ => Ok(()),
        }
    }

    async fn owner(&self, of: &Community) -> Option<PersonId> {
        self.directory.owner(of.id()?.parse().ok()?).map(PersonId::new)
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

    fn command_id(&self, name: &str) -> Option<String> {
        self.command_ids.get()?.get(name).cloned()
    }

    async fn communities(&self) -> Vec<Community> {
        if !self.directory.is_complete().await {
            tracing::warn!("a shard is missing, so some Discord servers are not known");
        }
        self.directory.guild_ids().into_iter().map(wire::community).collect()
    }

    async fn is_member(&self, of: &Community, person: &PersonId) -> Result<bool, SendError> {
        let guild = of.id().unwrap_or_default();
        match self
            .rest
            .send_with_retries(Request::get(format!("/guilds/{guild}/members/{person}")))
            .await
        {
            Ok(_) => Ok(true),
            Err(error) if error.is_no_member() => Ok(false),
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

pub fn original_response(token: &InteractionToken) -> String {
    format!("/webhooks/{}/messages/@original", token.secret)
}

/// Makes a delivery's first message reply to its request, or ping whoever is to be alerted.
fn address(body: &mut Body, sending: &SendRequest) {
    let route = sending.route;
    // Replying needs a permission too, so the plain form does without.
    match (&route.alert, &route.request, &route.person) {
        _ if !sending.opening => {}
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
}
