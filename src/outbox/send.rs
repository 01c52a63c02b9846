//! Putting replies into the outbox.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use jiff::Timestamp;

use super::courier::Courier;
use super::delivery::{DeliveryState, NewDelivery, Purpose};
use super::layout::Layouts;
use crate::chat::{Alert, Audience, InteractionToken, Platform, Reply, Route, Sequence, Threading};
use crate::clock::DAY;
use crate::context::Context;
use crate::document::Block;
use crate::language::{Language, Message};
use crate::store::{Delivery, DeliveryClass, Pseudonym, Result, StoredReply, Transaction};

/// How long a reply that others see can be paged through and picked from.
pub const PUBLIC_LIFE: Duration = DAY.saturating_mul(7);
/// How long a reply for one person is kept, and any reply is tried for.
const PRIVATE_LIFE: Duration = DAY;

pub struct Outbox {
    pub(super) context: Arc<Context>,
    /// For the platforms that this process is sending for.
    pub(super) couriers: RwLock<HashMap<Platform, Arc<dyn Courier>>>,
    pub layouts: Arc<Layouts>,
}

impl Outbox {
    pub fn new(context: Arc<Context>) -> Arc<Self> {
        let layouts = Arc::new(Layouts::new(context.clone()));
        Arc::new(Self { context, couriers: RwLock::default(), layouts })
    }

    pub fn courier(&self, platform: Platform) -> Option<Arc<dyn Courier>> {
        self.couriers.read().unwrap_or_else(PoisonError::into_inner).get(&platform).cloned()
    }

    /// Stores a short reply and its delivery.
    pub async fn send(&self, tx: &mut Transaction, new: NewDelivery, reply: &Reply) -> Result<()> {
        let stored = self.stored_reply(&new.id, &new.route);
        tx.put_reply(&stored, &self.context.store.vault().seal(reply)?).await?;
        self.send_stored(tx, new, &stored.id).await
    }

    pub async fn send_stored(
        &self,
        tx: &mut Transaction,
        new: NewDelivery,
        reply: &str,
    ) -> Result<()> {
        let NewDelivery { id, lane, route, purpose, page, expires_at } = new;
        let now = self.context.clock.now();
        let class = match purpose {
            Purpose::Remark | Purpose::Alert | Purpose::Result => DeliveryClass::Answer,
            Purpose::Repeat { .. } | Purpose::Removal { .. } => DeliveryClass::Answer,
            Purpose::Post { .. } => DeliveryClass::Post,
            Purpose::Sequel | Purpose::LostPing { .. } => DeliveryClass::Sequel,
        };
        let state =
            DeliveryState { route, purpose, page, sent: 0, first_message: None, done: false };
        let delivery = Delivery {
            destination: state.destination(&id),
            id,
            platform: state.route.place.platform,
            class,
            lane,
            reply: reply.into(),
            community: state.route.community.clone(),
            person: self.context.store.vault().asker(&state.route),
            failures: 0,
            not_before: Timestamp::UNIX_EPOCH,
            // An answer goes at once, so marking it now saves a commit on its way.
            begun_at: (!class.is_scheduled()).then_some(now),
            expires_at: expires_at.unwrap_or(now + PRIVATE_LIFE),
            body: state,
        };
        tx.add_delivery(&delivery).await
    }

    /// Whose a reply is and how long it is kept, both of which follow its audience.
    pub fn stored_reply(&self, id: &str, route: &Route) -> StoredReply {
        let life = if route.audience.is_one_person() { PRIVATE_LIFE } else { PUBLIC_LIFE };
        StoredReply {
            id: id.into(),
            community: route.community.clone(),
            person: self.context.store.vault().asker(route),
            private: route.is_ephemeral(),
            expires_at: self.context.clock.now() + life,
            shared: None,
        }
    }

    /// Sends the oldest reply that is held for a person through their new token. False if there is
    /// none.
    pub async fn collect(
        &self,
        tx: &mut Transaction,
        person: &Pseudonym,
        token: &InteractionToken,
    ) -> Result<bool> {
        let held = tx.held_for::<DeliveryState>(person, self.context.expiry_time()).await?;
        let Some(mut delivery) = held else {
            return Ok(false);
        };
        let state = &mut delivery.body;
        state.route.token = Some(token.clone());
        state.route.audience = Audience::Ephemeral;
        state.route.threading = Threading::Paged;
        state.route.sequence = Sequence::Alone;
        state.route.alert = Alert::Nobody;
        state.sent = 0;
        state.first_message = None;
        delivery.destination = state.destination(&delivery.id);
        tx.update_delivery(&delivery).await?;
        tx.release_delivery(&delivery.id).await.map(|()| true)
    }

    /// An edit notifies nobody, so an answer that should alert its asker and went through a token
    /// is followed by a new message. `route` is the answer's, with the thread that it opened.
    pub(super) async fn alert_if_edited(
        &self,
        tx: &mut Transaction,
        answer: &str,
        route: &Route,
    ) -> Result<()> {
        if route.alert != Alert::Asker || route.token.is_none() {
            return Ok(());
        }
        // Where others must not hear of it, or the bot is no member, only the token gets through.
        let has_no_channel =
            route.audience == Audience::Direct && route.threading == Threading::Paged;
        let needs_token = route.is_ephemeral() || has_no_channel;
        let route = Route {
            token: route.token.clone().filter(|_| needs_token),
            audience: if needs_token { Audience::Ephemeral } else { route.audience },
            threading: Threading::Paged,
            ..route.clone()
        };
        let reply = vec![Block::paragraph(route.language.text("answer-ready"))].into();
        let vault = self.context.store.vault();
        let new = NewDelivery::of_request(vault, answer, "alert", route, Purpose::Alert);
        self.send(tx, new, &reply).await
    }

    /// Logs it, and sends it to the operator's channel if there is one.
    pub async fn notify_operator(&self, tx: &mut Transaction, notice: &Message) -> Result<()> {
        tracing::warn!("{}", Language::En.say(notice));
        let config = &self.context.config;
        let Some(place) = &config.notify else {
            return Ok(());
        };
        let route = Route { alert: Alert::Room, ..Route::to(place.clone(), None, config.language) };
        self.announce(tx, route, notice).await
    }

    /// Sends one sentence that no request asked for.
    pub async fn announce(&self, tx: &mut Transaction, route: Route, what: &Message) -> Result<()> {
        let reply = vec![Block::paragraph(route.language.say(what))].into();
        self.send(tx, NewDelivery::unasked(route, Purpose::Remark), &reply).await
    }
}
