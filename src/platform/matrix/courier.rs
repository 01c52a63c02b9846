//! Sending to Matrix, each event once.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use matrix_sdk::ruma::{EventId, OwnedUserId, UserId};
use matrix_sdk::{Room, RoomMemberships};
use serde_json::{Value, json};
use tokio::time::timeout;

use super::connection::Matrix;
use super::direct::{ChatOpener, is_usable, partner};
use super::event::KEY_FIELD;
use super::history::find_sent;
use super::limit::RateLimit;
use super::members::has_joined;
use super::picture::{Image, Pictures};
use super::posting::RoomRules;
use super::refusal::send_error;
use super::render;
use crate::chat::{Alert, Audience, Community, PersonId, Place, Platform, Route};
use crate::clock::MINUTE;
use crate::config;
use crate::document::Document;
use crate::document::{Block, Link, Span};
use crate::outbox::{Capacity, Courier, Page, SendError, SendRequest, Target};

/// The SDK repeats some requests by itself, and sleeps out whatever wait a refusal asks for.
const DEADLINE: Duration = MINUTE.saturating_mul(2);
const TYPING_DEADLINE: Duration = Duration::from_secs(1);

pub struct MatrixCourier {
    matrix: Arc<Matrix>,
    limit: RateLimit,
    pictures: Pictures,
    chats: ChatOpener,
}

impl MatrixCourier {
    pub fn new(matrix: Arc<Matrix>) -> Self {
        let chats = ChatOpener::default();
        Self { matrix, limit: RateLimit::new(), pictures: Pictures::new(), chats }
    }

    async fn send_message(&self, request: &SendRequest<'_>) -> Result<String, SendError> {
        let route = request.route;
        let room = self.matrix.room(&route.place.channel).await?;
        if let Some(id) = self.send_in(&room, request).await? {
            return Ok(id);
        }
        // Others have been let in since the question, so its answer needs another chat.
        let room = self.open_chat(route.person.as_ref().ok_or(SendError::NoAccess)?).await?;
        let place = Place::new(Platform::Matrix, room.room_id());
        let route = &Route { place, request: None, alert: Alert::Asker, ..route.clone() };
        let moved = SendRequest {
            key: request.key.clone(),
            route,
            message: request.message.clone(),
            ..*request
        };
        self.send_in(&room, &moved).await?.ok_or(SendError::NoAccess)
    }

    /// `None` if it is for one person, and the room is not theirs alone.
    async fn send_in(
        &self,
        room: &Room,
        request: &SendRequest<'_>,
    ) -> Result<Option<String>, SendError> {
        if let Some(since) = request.maybe_sent_since
            && let Some(earlier) = find_sent(room, &request.key, since).await.map_err(send_error)?
        {
            return Ok(Some(earlier));
        }
        let image = match &request.message.picture {
            Some(picture) => self.pictures.load(&self.matrix, picture).await,
            None => None,
        };
        let content = text_content(request, image.is_some(), &self.matrix.config);
        let Some(id) = self.send_event(room, request, &request.key, content).await? else {
            return Ok(None);
        };
        show_typing(room, false).await;
        if let Some(image) = image {
            match self.send_picture(room, request, image).await {
                Err(error @ SendError::Later(_)) => return Err(error),
                Err(error) => tracing::warn!(%error, "a picture was left out"),
                Ok(()) => {}
            }
        }
        Ok(Some(id))
    }

    async fn send_picture(
        &self,
        room: &Room,
        request: &SendRequest<'_>,
        image: Image<'_>,
    ) -> Result<(), SendError> {
        let mut content = image.upload(room).await.map_err(send_error)?;
        relate(&mut content, &request.route.place, None);
        let key = format!("{}-picture", request.key);
        self.send_event(room, request, &key, content).await.map(drop)
    }

    /// The audience is checked after every wait, as the last step before the event leaves.
    async fn send_event(
        &self,
        room: &Room,
        request: &SendRequest<'_>,
        key: &str,
        mut content: Value,
    ) -> Result<Option<String>, SendError> {
        content[KEY_FIELD] = json!(key);
        let _turn = self.limit.turn(request.background).await?;
        if !self.suits_audience(room, request.route).await? {
            return Ok(None);
        }
        let sent = room.send_raw("m.room.message", content).with_transaction_id(key.into()).await;
        match sent.map_err(send_error) {
            Ok(sent) => Ok(Some(sent.response.event_id.into())),
            Err(SendError::Later(wait)) => {
                self.limit.pause(wait);
                Err(SendError::Later(Duration::ZERO))
            }
            Err(error) => Err(error),
        }
    }

    async fn redact(&self, place: &Place, message: &str) -> Result<(), SendError> {
        let room = self.matrix.room(&place.channel).await?;
        let event = EventId::parse(message).map_err(|_| SendError::Gone)?;
        let key = self.matrix.store().vault().digest(&["redact", message]);
        let _turn = self.limit.turn(false).await?;
        let redacted = room.redact(&event, None, Some(key.into())).await;
        redacted.map(drop).map_err(|error| send_error(error.into()))
    }

    async fn suits_audience(&self, room: &Room, route: &Route) -> Result<bool, SendError> {
        if route.audience != Audience::Direct {
            return Ok(true);
        }
        if route.person.is_some() && !is_usable(&self.matrix, room).await.map_err(send_error)? {
            return Ok(false);
        }
        let partner = partner(&self.matrix, room).await.map_err(send_error)?;
        let asker = route.person.as_ref().map(PersonId::as_str);
        Ok(partner.is_some_and(|partner| asker.is_none_or(|asker| asker == partner.user)))
    }

    async fn open_chat(&self, person: &PersonId) -> Result<Room, SendError> {
        self.chats.open(&self.matrix, &user_id(person)?).await.map_err(send_error)
    }

    async fn rules(&self, channel: &str) -> Result<RoomRules, SendError> {
        RoomRules::of(&self.matrix.room(channel).await?).await.map_err(send_error)
    }
}

#[async_trait]
impl Courier for MatrixCourier {
    /// A room that hangs holds one place until its deadline.
    fn capacity(&self) -> Capacity {
        Capacity { answers: 16, posts: 4 }
    }

    fn pages(&self, document: &Document, _: bool) -> Vec<Page> {
        render::pages(document)
            .into_iter()
            .map(|page| Page { text: page.plain, html: Some(page.html) })
            .collect()
    }

    async fn send(&self, request: SendRequest<'_>) -> Result<Option<String>, SendError> {
        in_time(self.send_message(&request)).await.map(Some)
    }

    async fn delete(&self, place: &Place, message: &str) -> Result<(), SendError> {
        in_time(self.redact(place, message)).await
    }

    async fn owner(&self, of: &Community) -> Option<PersonId> {
        let room = self.matrix.room(of.id()?).await.ok()?;
        let members = timeout(DEADLINE, room.members(RoomMemberships::JOIN)).await.ok()?.ok()?;
        let others = members.iter().filter(|member| member.user_id() != self.matrix.me);
        let highest = others.max_by_key(|member| member.power_level())?;
        highest.can_redact_other().then(|| PersonId::new(highest.user_id()))
    }

    async fn typing(&self, place: &Place) {
        if let Ok(room) = self.matrix.room(&place.channel).await {
            self.matrix.core.lease.run(show_typing(&room, true)).await;
        }
    }

    async fn inspect(&self, channel: &str, role: Option<&str>) -> Result<Target, SendError> {
        in_time(self.rules(channel)).await?.judge(&self.matrix.me, role)
    }

    async fn communities(&self) -> Vec<Community> {
        let rooms = self.matrix.group_rooms().await;
        rooms.iter().map(|room| Community::new(Platform::Matrix, room.room_id())).collect()
    }

    async fn is_member(&self, of: &Community, person: &PersonId) -> Result<bool, SendError> {
        let room = self.matrix.room(of.id().unwrap_or_default()).await?;
        has_joined(&room, &user_id(person)?).await.map_err(send_error)
    }

    async fn open_direct(&self, person: &PersonId) -> Result<String, SendError> {
        Ok(in_time(self.open_chat(person)).await?.room_id().into())
    }
}

async fn in_time<T>(work: impl Future<Output = Result<T, SendError>>) -> Result<T, SendError> {
    let late = |_| SendError::Unknown("the homeserver did not answer in time".into());
    timeout(DEADLINE, work).await.map_err(late)?
}

fn user_id(person: &PersonId) -> Result<OwnedUserId, SendError> {
    UserId::parse(person.as_str()).map_err(|_| SendError::Gone)
}

/// The SDK makes a request only if this changes or renews something.
async fn show_typing(room: &Room, typing: bool) {
    if let Ok(Err(error)) = timeout(TYPING_DEADLINE, room.typing_notice(typing)).await {
        tracing::debug!(%error, "cannot show typing");
    }
}

fn text_content(request: &SendRequest, has_picture: bool, config: &config::Matrix) -> Value {
    let SendRequest { route, message, opening, .. } = request;
    let alert = if *opening { &route.alert } else { &Alert::Nobody };
    let mut tail = message.tail(has_picture);
    let mentions = match (alert, &route.person) {
        (Alert::Asker, Some(person)) => {
            let link = Link::parse(&format!("https://matrix.to/#/{person}"));
            tail.push(Block::Note(vec![Span::plain(person.as_str()).linked(link)]));
            json!({ "user_ids": [person] })
        }
        (Alert::Role(_), _) => json!({ "room": true }),
        _ => json!({}),
    };
    let tail = render::render(&tail);
    let html = message.page.html.as_deref().unwrap_or_default();
    let mut content = json!({
        // A notice notifies nobody, and no other bot answers one.
        "msgtype": if config.notices && *alert == Alert::Nobody { "m.notice" } else { "m.text" },
        "body": format!("{}\n\n{}", message.page.text, tail.plain).trim_end(),
        "format": "org.matrix.custom.html",
        "formatted_body": format!("{html}{}", tail.html),
        "m.mentions": mentions,
    });
    relate(&mut content, &route.place, route.request.as_deref());
    content
}

/// In a thread it adds the reply that clients without threads show instead.
fn relate(content: &mut Value, place: &Place, request: Option<&str>) {
    // A request that stands for no one event has an id of another form.
    let request = request.filter(|id| id.starts_with('$'));
    content["m.relates_to"] = match (&place.thread, request) {
        (Some(root), _) => json!({
            "rel_type": "m.thread",
            "event_id": root,
            "is_falling_back": true,
            "m.in_reply_to": { "event_id": request.unwrap_or(root) },
        }),
        (None, Some(request)) => json!({ "m.in_reply_to": { "event_id": request } }),
        (None, None) => return,
    };
}
