//! One attempt at one delivery: its pages, its thread, and the fallbacks when a platform refuses.

use std::sync::Arc;
use std::time::Duration;

use super::courier::{Courier, SendError, SendRequest};
use super::delivery::{DeliveryState, Purpose, readings_record};
use super::layout::Viewer;
use super::lead::SentLead;
use super::message::{Layout, OutgoingMessage, PagePosition};
use super::run_result::{Ending, record_run_result};
use super::send::Outbox;
use crate::chat::{Action, Alert, Audience, ChannelKind, Threading};
use crate::clock::{DAY, MINUTE, back_off, between};
use crate::context::Context;
use crate::store::{AnswerPage, Bookmark, Delivery, DeliveryClass, Result, StoredReply};

/// The most pages that are sent unasked, where they flood no channel.
const PAGES_AT_ONCE: usize = 4;
/// Discord remembers a nonce for "a few minutes".
const KEY_TRUSTED_FOR: Duration = MINUTE;
const LONGEST_TOKEN_LIFE: Duration = MINUTE.saturating_mul(15);
const FIRST_RETRY: Duration = Duration::from_secs(1);
/// A thread is not worth keeping the rest of a reply waiting for long.
const THREAD_TRIES: u32 = 3;
const THREAD_WAIT: Duration = Duration::from_secs(30);

pub(super) struct Attempt {
    context: Arc<Context>,
    outbox: Arc<Outbox>,
    courier: Arc<dyn Courier>,
    delivery: Delivery<DeliveryState>,
    /// The reply has no other reader, page or menu to be kept for.
    spent: bool,
    /// An earlier attempt may have reached the platform.
    resumed: bool,
}

impl Attempt {
    pub fn new(
        outbox: Arc<Outbox>,
        courier: Arc<dyn Courier>,
        delivery: Delivery<DeliveryState>,
        resumed: bool,
    ) -> Self {
        let context = outbox.context.clone();
        Self { context, outbox, courier, delivery, spent: false, resumed }
    }

    pub async fn run(mut self) -> Result<()> {
        let store = self.context.store.clone();
        // A post belongs to its day, whatever doubt there is of the clock.
        let now = match self.delivery.class.is_scheduled() {
            true => self.context.clock.now(),
            false => self.context.expiry_time(),
        };
        let find = || async { store.read().await?.reply(&self.delivery.reply, now).await };
        let ending = match store.retry(find).await? {
            Some(reply) if now < self.delivery.expires_at => self.send_pages(&reply).await?,
            _ => Ending::Failed(SendError::Unknown("it could not be sent in time".into())),
        };
        self.report(&ending);
        store.retry(|| self.record(&ending)).await
    }

    fn report(&self, ending: &Ending) {
        let Delivery { platform, class, body, .. } = &self.delivery;
        let outcome = match ending {
            Ending::Delivered => "delivered",
            Ending::Withdrawn | Ending::NoThread => "withdrawn",
            Ending::Retry(error) => {
                tracing::info!(%platform, ?class, %error, "a delivery will be tried again");
                "retried"
            }
            Ending::Failed(SendError::Expired) => "held",
            Ending::Failed(error) => {
                let channel = &body.route.place.channel;
                tracing::warn!(%platform, ?class, channel, %error, "a delivery failed");
                "failed"
            }
        };
        tracing::debug!(outcome, pages = body.sent, "an attempt at a delivery ended");
        let labels = [("platform", platform.name()), ("outcome", outcome)];
        self.context.metrics.deliveries.get_or_create(&labels).inc();
    }

    fn viewer(&self) -> Viewer {
        let route = &self.delivery.body.route;
        Viewer {
            platform: self.delivery.platform,
            courier: self.courier.clone(),
            plain: route.plain,
            language: route.language,
            since: self.delivery.begun_at,
        }
    }

    async fn send_pages(&mut self, reply: &StoredReply) -> Result<Ending> {
        let store = self.context.store.clone();
        if let Some(ending) = self.outbox.run_errand(&*self.courier, &self.delivery).await? {
            self.spent = true;
            return Ok(ending);
        }
        if let Some(lead) = self.lead_to_join() {
            let find = || async { SentLead::find(&mut store.read().await?, lead).await };
            match store.retry(find).await? {
                Some(lead) => lead.direct(&mut self.delivery.body),
                None => return Ok(Ending::NoThread),
            }
        }
        loop {
            if let Err(error) = self.open_thread().await {
                return Ok(Ending::Retry(error));
            }
            if self.lead_to_join().is_some() {
                return Ok(Ending::NoThread);
            }
            let viewer = self.viewer();
            let layout = store.retry(|| self.outbox.layouts.of(reply, &viewer)).await?;
            self.spent = !self.delivery.class.is_scheduled() && !layout.has_more();
            let state = &self.delivery.body;
            // With no thread, the rest of a lead stays behind its button.
            let stays_behind = layout.has_lead() && state.route.threading == Threading::Paged;
            if state.done || stays_behind && state.sent > 0 {
                return Ok(Ending::Delivered);
            }
            match self.send_page(&layout).await {
                Ok(message) => {
                    self.turn_page(message.clone(), layout.main_pages);
                    if !store.retry(|| self.save_progress(&layout, message.as_deref())).await? {
                        return Ok(Ending::Withdrawn);
                    }
                }
                Err(error) if error.can_pass() => return Ok(Ending::Retry(error)),
                Err(error) if !self.fall_back(&error) => return Ok(Ending::Failed(error)),
                Err(error) => tracing::debug!(%error, "trying the next best route"),
            }
        }
    }

    /// The lead in whose thread this delivery belongs, until it has found that thread.
    fn lead_to_join(&self) -> Option<&str> {
        let route = &self.delivery.body.route;
        route.lead().filter(|_| route.threading != Threading::Here)
    }

    async fn send_page(&self, layout: &Layout) -> std::result::Result<Option<String>, SendError> {
        let DeliveryState { route, page, sent, .. } = &self.delivery.body;
        let now = self.context.clock.now();
        let token = route.token.as_ref().filter(|_| *sent == 0);
        if token.map_or(route.is_ephemeral(), |token| token.expires <= now) {
            return Err(SendError::Expired);
        }
        let position = PagePosition {
            number: *page,
            last: self.is_last(layout.main_pages),
            turning: route.is_ephemeral(),
            plain: route.plain,
        };
        let format = if route.plain { "plain" } else { "rich" };
        // The post that opens a forum's thread takes no key.
        let unkeyed = self.resumed && *sent == 0 && route.kind == ChannelKind::Forum;
        let key_is_stale = |begun_at: &_| unkeyed || between(*begun_at, now) > KEY_TRUSTED_FOR;
        let request = SendRequest {
            key: self.context.store.vault().digest(&[&self.delivery.id, &page.to_string(), format]),
            route,
            message: OutgoingMessage::new(&self.delivery.reply, layout, position, route.language),
            token,
            follow_up: self.delivery.body.purpose == Purpose::Alert,
            opening: *sent == 0,
            first_message: self.delivery.body.first_message.as_deref(),
            maybe_sent_since: self.delivery.begun_at.filter(key_is_stale),
            background: self.delivery.class.is_scheduled(),
        };
        self.courier.send(request).await
    }

    fn is_last(&self, pages: usize) -> bool {
        let state = &self.delivery.body;
        let at_once = if state.route.threading == Threading::Paged { 1 } else { PAGES_AT_ONCE };
        state.page + 1 >= pages || state.sent + 1 >= at_once
    }

    fn turn_page(&mut self, message: Option<String>, pages: usize) {
        // With no message, someone has deleted the page, and would not want the rest.
        let done = self.is_last(pages) || message.is_none();
        self.delivery.begun_at = Some(self.context.clock.now());
        self.delivery.failures = 0;
        let state = &mut self.delivery.body;
        if state.sent == 0 {
            state.first_message = message;
        }
        state.page += 1;
        state.sent += 1;
        state.done = done;
    }

    /// Does so once the first page is out, if the route wants a thread. Without one, the rest is
    /// paged.
    async fn open_thread(&mut self) -> std::result::Result<(), SendError> {
        let DeliveryState { route, first_message: Some(message), done, .. } =
            &mut self.delivery.body
        else {
            return Ok(());
        };
        let name = match &route.threading {
            Threading::Always(name) => name,
            Threading::IfLong(name) if !*done => name,
            _ => return Ok(()),
        };
        let background = self.delivery.class.is_scheduled();
        match self.courier.open_thread(route, message, name, background).await {
            Ok(()) => {
                route.place.thread = Some(message.clone());
                route.threading = Threading::Here;
            }
            Err(error) => {
                let is_transient = match error {
                    // Its lead is out, so nobody is kept waiting for a first page.
                    SendError::Later(_) | SendError::Unknown(_) if route.lead().is_some() => true,
                    SendError::Later(wait) => wait <= THREAD_WAIT,
                    SendError::Unknown(_) => self.delivery.failures < THREAD_TRIES,
                    _ => false,
                };
                if is_transient {
                    return Err(error);
                }
                tracing::debug!(%error, "no thread could be opened");
                route.threading = Threading::Paged;
            }
        }
        Ok(())
    }

    /// Changes the route to the next best, if there is one. Its audience never grows.
    fn fall_back(&mut self, error: &SendError) -> bool {
        let DeliveryState { route, sent, .. } = &mut self.delivery.body;
        if route.is_ephemeral() {
            return false;
        }
        if let Some(token) = route.token.take_if(|_| *sent == 0) {
            // If an earlier attempt filled in the response, that message is as old as its request.
            let begun_at = &mut self.delivery.begun_at;
            if *error == SendError::Expired && begun_at.is_some_and(|at| at < token.expires) {
                *begun_at = Some(token.expires - LONGEST_TOKEN_LIFE);
            }
            route.alert = Alert::Asker;
        } else if *sent == 0 && !route.plain && *error == SendError::NotPermitted {
            route.plain = true;
        } else if route.audience != Audience::PrivateThread
            && route.lead().is_none()
            && route.place.thread.take().is_some()
        {
            route.threading = Threading::Paged;
            route.request = None;
            route.alert = if route.person.is_some() { Alert::Asker } else { Alert::Nobody };
        } else {
            return false;
        }
        true
    }

    /// False if the delivery has been deleted.
    async fn save_progress(&self, layout: &Layout, message: Option<&str>) -> Result<bool> {
        let DeliveryState { route, page, sent, done, .. } = &self.delivery.body;
        let channel = &route.place.channel;
        let mut tx = self.context.store.write().await?;
        let exists = tx.update_delivery(&self.delivery).await?;
        SentLead::note(&mut tx, &self.delivery).await?;
        if let Some(message) = message {
            if let Some(conversation) = &route.conversation {
                tx.add_anchor(conversation, channel, message).await?;
            }
            if !self.delivery.class.is_scheduled() && !route.audience.is_one_person() {
                let shown = AnswerPage { place: route.place.clone(), message: message.into() };
                let number = page.saturating_sub(1);
                self.outbox.note_page(&mut tx, &self.delivery.reply, number, shown).await?;
            }
            if let Some(Action::AskReadings(date)) = layout.frame.actions.first() {
                let name = readings_record(self.context.store.vault(), channel, message);
                let expires_at = self.context.clock.now() + 2 * DAY;
                tx.put_expiring_record(&name, date, None, Some(expires_at)).await?;
            }
        }
        // `!more` has moved its own bookmark.
        let from_the_start = page == sent;
        let has_buttons = route.place.platform.features().buttons;
        if *done && from_the_start && !has_buttons && layout.has_more() {
            let bookmark = Bookmark {
                reply: self.delivery.reply.clone(),
                channel: channel.clone(),
                thread: route.place.thread.clone(),
                person: self.delivery.person.clone(),
                next_page: (*page < layout.pages.len()).then_some(*page),
                has_menu: layout.frame.menu.is_some(),
            };
            tx.put_bookmark(&bookmark).await?;
        }
        tx.commit().await?;
        Ok(exists)
    }

    async fn record(&self, ending: &Ending) -> Result<()> {
        let mut delivery = self.delivery.clone();
        delivery.destination = delivery.body.destination(&delivery.id);
        let now = self.context.clock.now();
        let is_result = matches!(delivery.body.purpose, Purpose::Result | Purpose::Repeat { .. });
        let may_hold = is_result && delivery.platform.features().ephemeral_replies;
        let mut tx = self.context.store.write().await?;
        match ending {
            Ending::Retry(SendError::Later(wait)) => {
                delivery.not_before = now + *wait;
                tx.update_delivery(&delivery).await?;
            }
            Ending::Retry(_) => {
                delivery.failures += 1;
                delivery.not_before = now + back_off(FIRST_RETRY, delivery.failures);
                tx.update_delivery(&delivery).await?;
            }
            Ending::Failed(_) if may_hold && self.context.expiry_time() < delivery.expires_at => {
                delivery.class = DeliveryClass::Held;
                delivery.lane = delivery.id.clone();
                tx.update_delivery(&delivery).await?;
            }
            Ending::Delivered | Ending::Failed(_) | Ending::Withdrawn | Ending::NoThread => {
                tx.delete_delivery(&delivery.id).await?;
                if self.spent {
                    tx.release_reply(&delivery.reply).await?;
                    self.outbox.layouts.remove(&delivery.reply, &self.viewer());
                }
            }
        }
        let route = &delivery.body.route;
        if let (Some(lead), Ending::NoThread) = (route.lead(), ending) {
            SentLead::forget(&mut tx, lead).await?;
        }
        // Follow-ups go where the latest answer went, which is no thread if that was locked or
        // deleted.
        if let (Some(conversation), Ending::Delivered) = (&route.conversation, ending)
            && is_result
            && !route.is_ephemeral()
        {
            tx.set_thread(conversation, route.place.thread.as_deref()).await?;
        }
        if matches!(ending, Ending::Delivered) && is_result {
            self.outbox.alert_if_edited(&mut tx, &delivery.id, route).await?;
        }
        record_run_result(&self.outbox, &mut tx, &delivery, ending).await?;
        tx.commit().await
    }
}
