//! Replies are stored before they are sent, and stay stored until the platform has taken them.

mod courier;
mod deliver;
mod pacer;
mod serve;
mod sheet;

use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

pub use courier::{Capacity, Courier, Page, SendError, Sending, Target};
pub use pacer::Pacer;
pub use sheet::{Button, Leaf, Sheet};

use crate::chat::{Alert, DIRECT, Handle, Platform, Reply, Route, Threading};
use crate::clock::{Alarm, DAY};
use crate::context::Context;
use crate::document::Block;
use crate::language::{Language, Message};
use crate::store::{Db, Delivery, DeliveryClass, Kept, Result, Vault};

/// How long a public reply can be paged through and picked from.
pub const PUBLIC_LIFE: Duration = DAY.saturating_mul(7);
/// How long a private reply is kept, and any reply is tried for.
const PRIVATE_LIFE: Duration = DAY;

pub struct Outbox {
    context: Arc<Context>,
    /// The platforms that this process is sending for.
    outlets: RwLock<HashMap<Platform, Outlet>>,
}

#[derive(Clone)]
struct Outlet {
    courier: Arc<dyn Courier>,
    alarm: Alarm,
}

/// A delivery's route, and how far along it is.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Parcel {
    route: Route,
    purpose: Purpose,
    /// The next to send.
    page: usize,
    sent: usize,
    first_message: Option<String>,
    /// Every page that goes unasked has gone, though a thread may be left to open.
    done: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    /// Dropped if it cannot be shown.
    Remark,
    /// It cost a call, so it is held for its asker if it cannot be shown.
    Result,
    Post {
        schedule: String,
        due: Timestamp,
        partial: bool,
    },
}

/// Where a stored reply is to go.
pub struct Envelope {
    /// A second envelope with the id of one that waits is ignored.
    pub id: String,
    /// The envelopes of one lane go out in order.
    pub lane: String,
    pub route: Route,
    pub purpose: Purpose,
    pub page: usize,
    pub expires_at: Option<Timestamp>,
}

impl Envelope {
    pub fn new(id: String, route: Route, purpose: Purpose) -> Self {
        let lane = route.conversation.clone().unwrap_or_else(|| id.clone());
        Self { id, lane, route, purpose, page: 0, expires_at: None }
    }
}

impl Outbox {
    pub fn new(context: Arc<Context>) -> Arc<Self> {
        Arc::new(Self { context, outlets: RwLock::default() })
    }

    pub fn courier(&self, platform: Platform) -> Option<Arc<dyn Courier>> {
        let outlets = self.outlets.read().unwrap_or_else(PoisonError::into_inner);
        outlets.get(&platform).map(|outlet| outlet.courier.clone())
    }

    /// To be called after committing what was added.
    pub fn ring(&self) {
        for outlet in self.outlets.read().unwrap_or_else(PoisonError::into_inner).values() {
            outlet.alarm.ring();
        }
    }

    /// Stores a reply and its delivery.
    pub async fn send(&self, db: &mut Db, envelope: Envelope, reply: Reply) -> Result<()> {
        db.put_reply(&self.kept(&envelope.id, &envelope.route, reply)).await?;
        let id = envelope.id.clone();
        self.send_kept(db, envelope, &id).await
    }

    pub async fn send_kept(&self, db: &mut Db, envelope: Envelope, reply: &str) -> Result<()> {
        let Envelope { id, lane, route, purpose, page, expires_at } = envelope;
        let now = self.context.clock.now();
        let is_post = matches!(purpose, Purpose::Post { .. });
        let delivery = Delivery {
            id,
            platform: route.place.platform,
            class: if is_post { DeliveryClass::Post } else { DeliveryClass::Answer },
            lane,
            reply: reply.into(),
            community: route.community.clone(),
            person: self.context.store.vault().asker(&route),
            failures: 0,
            not_before: Timestamp::UNIX_EPOCH,
            // An answer goes at once, so marking it now saves a commit on its way.
            begun_at: (!is_post).then_some(now),
            expires_at: expires_at.unwrap_or(now + PRIVATE_LIFE),
            body: Parcel { route, purpose, page, sent: 0, first_message: None, done: false },
        };
        db.add_delivery(&delivery).await
    }

    /// A reply as it is stored for the reader of this route.
    pub fn kept(&self, id: &str, route: &Route, reply: Reply) -> Kept {
        let private = route.private || route.community == DIRECT;
        Kept {
            id: id.into(),
            community: Some(route.community.clone()),
            person: self.context.store.vault().asker(route),
            private: route.private,
            expires_at: self.context.clock.now() + if private { PRIVATE_LIFE } else { PUBLIC_LIFE },
            reply,
        }
    }

    /// Sends the oldest reply that is held for a person through their new handle. False if there is
    /// none.
    pub async fn collect(&self, db: &mut Db, person: &str, handle: &Handle) -> Result<bool> {
        let held = db.held_for::<Parcel>(person, self.context.clock.now()).await?;
        let Some(mut delivery) = held.into_iter().next() else {
            return Ok(false);
        };
        let parcel = &mut delivery.body;
        parcel.route.handle = Some(handle.clone());
        parcel.route.private = true;
        parcel.route.threading = Threading::Paged;
        (parcel.sent, parcel.first_message) = (0, None);
        delivery.class = DeliveryClass::Answer;
        db.update_delivery(&delivery).await
    }

    /// Logs it, and sends it to the operator's channel if there is one.
    pub async fn notify_operator(&self, db: &mut Db, notice: &Message) -> Result<()> {
        tracing::warn!("{}", Language::En.say(notice));
        let config = &self.context.config;
        let Some(place) = &config.notify else {
            return Ok(());
        };
        let route = Route {
            alert: Alert::Room,
            ..Route::to(place.clone(), String::new(), config.language)
        };
        let envelope = Envelope::new(Uuid::new_v4().simple().to_string(), route, Purpose::Remark);
        self.send(db, envelope, vec![Block::paragraph(config.language.say(notice))].into()).await
    }
}

/// The name under which the date of the readings in a message is recorded, for replies to it.
pub fn readings_record(vault: &Vault, channel: &str, message: &str) -> String {
    vault.digest(&["readings", channel, message])
}

#[test]
fn a_released_delivery_is_read_whole() {
    crate::stored_formats::released::<Parcel>("delivery");
}
