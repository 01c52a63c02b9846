//! Sending to Matrix, each event once.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use async_trait::async_trait;
use jiff::Timestamp;
use matrix_sdk::room::MessagesOptions;
use matrix_sdk::ruma::events::MessageLikeEventType;
use matrix_sdk::ruma::{OwnedRoomId, OwnedUserId, UserId, uint};
use matrix_sdk::{Client, Room};
use serde_json::{Value, json};
use tokio::sync::watch;
use wildmatch::WildMatch;

use super::event::{Event, KEY_FIELD};
use super::refusal::send_error;
use super::render;
use crate::chat::{Alert, ChannelKind, Community, PersonId, Picture, Place, Platform, Reply};
use crate::clock::MINUTE;
use crate::document::{Block, Link, Span};
use crate::outbox::{Capacity, Courier, Pacer, Page, SendError, SendRequest, Target};
use crate::platform::Core;
use crate::{config, msg, web};

const LARGEST_PICTURE: usize = 8 << 20;
const HISTORY_PAGES: usize = 5;

pub struct Matrix {
    pub core: Core,
    pub config: config::Matrix,
    pub client: Client,
    pub me: OwnedUserId,
    /// Whether each room is a direct chat, as far as has been looked up.
    pub direct: Mutex<HashMap<OwnedRoomId, bool>>,
    /// A homeserver's limit is learnt only from its refusals, and holds for the whole account.
    pacer: Pacer,
    /// Has a receiver for each answer that is being sent.
    answers: watch::Sender<()>,
}

impl Matrix {
    pub fn new(core: Core, config: config::Matrix, client: Client, me: OwnedUserId) -> Self {
        Self {
            core,
            config,
            client,
            me,
            direct: Mutex::default(),
            pacer: Pacer::new(Duration::ZERO),
            answers: watch::Sender::new(()),
        }
    }

    /// It waits out the homeserver's limit here, where answers go ahead of posts.
    async fn send_event(
        &self,
        room: &Room,
        key: &str,
        mut content: Value,
        background: bool,
    ) -> Result<String, SendError> {
        content[KEY_FIELD] = json!(key);
        let _answering = (!background).then(|| self.answers.subscribe());
        self.pacer.turn(background).await;
        // A pause may end with room for one event only, which a post must not race an answer for.
        while background && !self.answers.is_closed() {
            self.answers.closed().await;
            self.pacer.turn(background).await;
        }
        match room
            .send_raw("m.room.message", content)
            .with_transaction_id(key.into())
            .await
            .map_err(send_error)
        {
            Ok(sent) => Ok(sent.response.event_id.into()),
            Err(SendError::Later(wait)) => {
                self.pacer.pause(wait);
                Err(SendError::Later(Duration::ZERO))
            }
            Err(error) => Err(error),
        }
    }

    /// A transaction id is forgotten after a day, and means nothing to a new device.
    async fn find(
        &self,
        room: &Room,
        key: &str,
        since: Timestamp,
    ) -> Result<Option<String>, SendError> {
        let mut from = None;
        for _ in 0..HISTORY_PAGES {
            let mut options = MessagesOptions::backward();
            (options.from, options.limit, options.filter.senders) =
                (from, uint!(20), Some(vec![self.me.clone()]));
            let page = room.messages(options).await.map_err(send_error)?;
            let events: Vec<_> = page.chunk.iter().filter_map(Event::read).collect();
            let keyed =
                |it: &&Event| it.content[KEY_FIELD] == key || it.unsigned["transaction_id"] == key;
            if let Some(found) = events.iter().find(keyed) {
                return Ok(Some(found.event_id.to_string()));
            }
            from = page.end.filter(|_| {
                events
                    .last()
                    .is_some_and(|it| it.origin_server_ts > (since - MINUTE).as_millisecond())
            });
            if from.is_none() {
                break;
            }
        }
        Ok(None)
    }

    async fn send_picture(
        &self,
        room: &Room,
        sending: &SendRequest<'_>,
        image: Image<'_>,
    ) -> Result<(), SendError> {
        let Image { bytes, kind, alt } = image;
        let mut content = json!({
            "msgtype": "m.image",
            "body": alt.replace('@', ""),
            "filename": format!("picture.{}", kind.subtype()),
            "info": { "mimetype": kind.essence_str(), "size": bytes.len() },
            "m.mentions": {},
        });
        // Without them a client cannot make room for the picture before it has loaded.
        if let Ok(header) = png::Decoder::new(bytes.as_slice()).read_header_info() {
            (content["info"]["w"], content["info"]["h"]) =
                (json!(header.width), json!(header.height));
        }
        relate(&mut content, &sending.route.place, None);
        if room.latest_encryption_state().await.map_err(send_error)?.is_encrypted() {
            content["file"] = json!(
                self.client
                    .upload_encrypted_file(&mut bytes.as_slice())
                    .await
                    .map_err(send_error)?
            );
        } else {
            content["url"] = json!(
                self.client
                    .media()
                    .upload(&kind, bytes, None)
                    .await
                    .map_err(send_error)?
                    .content_uri
            );
        }
        self.send_event(room, &format!("{}-picture", sending.key), content, sending.background)
            .await
            .map(drop)
    }

    async fn image<'a>(&self, picture: &'a Picture) -> Option<Image<'a>> {
        match picture {
            Picture::Png { bytes, alt } => {
                Some(Image { bytes: bytes.clone(), kind: mime::IMAGE_PNG, alt })
            }
            Picture::Remote { link, alt } => {
                self.download(link).await.map(|(bytes, kind)| Image { bytes, kind, alt })
            }
        }
    }

    /// An address from upstream could name anything on the operator's network, so only listed hosts are asked.
    async fn download(&self, link: &Link) -> Option<(Vec<u8>, mime::Mime)> {
        let address = url::Url::parse(link.as_str()).ok()?;
        let host = address.host_str()?;
        self.config.picture_hosts.iter().find(|pattern| WildMatch::new(pattern).matches(host))?;
        let request = self.core.context.http.get(address).timeout(Duration::from_secs(10));
        let response =
            request.send().await.ok().filter(|response| response.status().is_success())?;
        let kind: mime::Mime =
            response.headers().get(reqwest::header::CONTENT_TYPE)?.to_str().ok()?.parse().ok()?;
        let shown = kind.type_() == mime::IMAGE && kind.subtype() != mime::SVG;
        Some((web::body(response, LARGEST_PICTURE).await.ok().filter(|_| shown)?, kind))
    }
}

struct Image<'a> {
    bytes: Vec<u8>,
    kind: mime::Mime,
    alt: &'a str,
}

#[async_trait]
impl Courier for Matrix {
    fn capacity(&self) -> Capacity {
        Capacity { answers: 8, posts: 2 }
    }

    fn pages(&self, reply: &Reply, _: bool) -> Vec<Page> {
        render::pages(&reply.document)
            .into_iter()
            .map(|page| Page { text: page.plain, html: Some(page.html) })
            .collect()
    }

    async fn send(&self, sending: SendRequest<'_>) -> Result<Option<String>, SendError> {
        let SendRequest { route, message, opening, .. } = &sending;
        let room = self.room(&route.place.channel).await?;
        if let Some(since) = sending.maybe_sent_since
            && let Some(earlier) = self.find(&room, &sending.key, since).await?
        {
            return Ok(Some(earlier));
        }
        let image = match &message.picture {
            Some(picture) => self.image(picture).await,
            None => None,
        };
        let alert = if *opening { &route.alert } else { &Alert::Nobody };
        let mut tail = message.tail(image.is_some());
        let mentions = match (alert, &route.person) {
            (Alert::Asker, Some(person)) => {
                tail.push(Block::Note(vec![
                    Span::plain(person.as_str())
                        .linked(Link::parse(&format!("https://matrix.to/#/{person}"))),
                ]));
                json!({ "user_ids": [person] })
            }
            (Alert::Role(_), _) => json!({ "room": true }),
            _ => json!({}),
        };
        let tail = render::render(&tail);
        let mut content = json!({
            // A notice notifies nobody, and no other bot answers one.
            "msgtype": if *alert == Alert::Nobody { "m.notice" } else { "m.text" },
            "body": format!("{}\n\n{}", message.page.text, tail.plain).trim_end(),
            "format": "org.matrix.custom.html",
            "formatted_body": format!("{}{}", message.page.html.as_deref().unwrap_or_default(), tail.html),
            "m.mentions": mentions,
        });
        relate(&mut content, &route.place, route.request.as_deref());
        let id = self.send_event(&room, &sending.key, content, sending.background).await?;
        show_typing(&room, false).await;
        if let Some(image) = image {
            match self.send_picture(&room, &sending, image).await {
                Err(error @ SendError::Later(_)) => return Err(error),
                Err(error) => tracing::warn!(%error, "a picture was left out"),
                Ok(()) => {}
            }
        }
        Ok(Some(id))
    }

    async fn typing(&self, place: &Place) {
        if let Ok(room) = self.room(&place.channel).await {
            show_typing(&room, true).await;
        }
    }

    async fn inspect(&self, channel: &str, role: Option<&str>) -> Result<Target, SendError> {
        if role.is_some_and(|role| !role.trim_start_matches('@').eq_ignore_ascii_case("room")) {
            return Err(SendError::Rejected("no such role".into()));
        }
        let room = self.room(channel).await?;
        let levels = room.power_levels_or_default().await;
        let encrypted = room.latest_encryption_state().await.map_err(send_error)?.is_encrypted();
        let kind = if encrypted {
            MessageLikeEventType::RoomEncrypted
        } else {
            MessageLikeEventType::RoomMessage
        };
        let mute = !levels.user_can_send_message(&self.me, kind);
        let cannot_notify = role.is_some() && !levels.user_can_trigger_room_notification(&self.me);
        Ok(Target {
            channel: room.room_id().into(),
            community: Community::new(Platform::Matrix, room.room_id()),
            kind: ChannelKind::Plain,
            missing: mute.then(|| msg!("permission-speak")).into_iter().collect(),
            wanted: cannot_notify.then(|| msg!("permission-notify-room")).into_iter().collect(),
        })
    }

    async fn communities(&self) -> Vec<Community> {
        let mut communities = Vec::new();
        for room in self.client.joined_rooms() {
            if !self.is_direct(room.room_id()).await {
                communities.push(Community::new(Platform::Matrix, room.room_id()));
            }
        }
        communities
    }

    async fn is_member(&self, of: &Community, person: &PersonId) -> Result<bool, SendError> {
        let user = UserId::parse(person.as_str()).map_err(|_| SendError::Gone)?;
        let room = self.room(of.id().unwrap_or_default()).await?;
        self.has_joined(&room, &user).await.map_err(send_error)
    }

    async fn open_direct(&self, person: &PersonId) -> Result<String, SendError> {
        let user = UserId::parse(person.as_str()).map_err(|_| SendError::Gone)?;
        Ok(self.direct_room(&user).await.map_err(send_error)?.room_id().into())
    }
}

/// The SDK makes a request only if this changes or renews something.
async fn show_typing(room: &Room, typing: bool) {
    if let Err(error) = room.typing_notice(typing).await {
        tracing::debug!(%error, "cannot show typing");
    }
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
