//! One attempt at one delivery: its pages, its thread, and the fallbacks when a platform refuses.

use std::sync::Arc;
use std::time::Duration;

use super::{Courier, Leaf, Page, Parcel, Purpose, SendError, Sending, Sheet, readings_record};
use crate::chat::{Action, Alert, ChannelKind, Threading};
use crate::clock::{DAY, MINUTE, back_off, between};
use crate::context::Context;
use crate::store::{Bookmark, Db, Delivery, DeliveryClass, Kept, Result, RunResult, Tally, insist};

/// The most pages that are sent unasked, where they flood no channel.
const PAGES_AT_ONCE: usize = 4;
/// Discord remembers a nonce for "a few minutes".
const KEY_TRUSTED_FOR: Duration = MINUTE;
const LONGEST_HANDLE_LIFE: Duration = MINUTE.saturating_mul(15);
const FIRST_RETRY: Duration = Duration::from_secs(1);
/// A thread is not worth keeping the rest of a reply waiting for long.
const THREAD_TRIES: u32 = 3;
const THREAD_WAIT: Duration = Duration::from_secs(30);

pub(super) struct Attempt {
    context: Arc<Context>,
    courier: Arc<dyn Courier>,
    delivery: Delivery<Parcel>,
    /// The reply has no other reader, page or menu to be kept for.
    spent: bool,
    /// An earlier attempt may have reached the platform.
    resumed: bool,
}

enum Ending {
    Delivered,
    Retry(SendError),
    Failed(SendError),
    /// It was deleted while it was being sent.
    Withdrawn,
}

impl Attempt {
    pub(super) fn new(
        context: Arc<Context>,
        courier: Arc<dyn Courier>,
        delivery: Delivery<Parcel>,
        resumed: bool,
    ) -> Self {
        Self { context, courier, delivery, spent: false, resumed }
    }

    pub(super) async fn run(mut self) {
        let (store, now) = (self.context.store.clone(), self.context.clock.now());
        let kept =
            insist(|| async { store.read().await?.reply(&self.delivery.reply, now).await }).await;
        let ending = match &kept {
            Some(kept) if now < self.delivery.expires_at => self.send_pages(kept).await,
            _ => Ending::Failed(SendError::Unknown("it could not be sent in time".into())),
        };
        let (platform, class) = (self.delivery.platform, self.delivery.class);
        let outcome = match &ending {
            Ending::Delivered => "delivered",
            Ending::Withdrawn => "withdrawn",
            Ending::Retry(error) => {
                tracing::info!(%platform, ?class, %error, "a delivery will be tried again");
                "retried"
            }
            Ending::Failed(SendError::Expired) => "held",
            Ending::Failed(error) => {
                let channel = &self.delivery.body.route.place.channel;
                tracing::warn!(%platform, ?class, channel, %error, "a delivery failed");
                "failed"
            }
        };
        self.context
            .metrics
            .deliveries
            .get_or_create(&[("platform", platform.into()), ("outcome", outcome)])
            .inc();
        insist(|| self.record(&ending)).await;
    }

    async fn send_pages(&mut self, kept: &Kept) -> Ending {
        let mut pages = self.courier.pages(&kept.reply, self.delivery.body.route.plain);
        loop {
            self.spent = kept.community.is_some() && pages.len() == 1 && kept.reply.menu.is_none();
            if let Err(error) = self.open_thread().await {
                return Ending::Retry(error);
            }
            if self.delivery.body.done {
                return Ending::Delivered;
            }
            match self.send_page(kept, &pages).await {
                Ok(message) => {
                    self.turn_page(message.clone(), pages.len());
                    if !insist(|| self.save_progress(kept, message.as_deref(), pages.len())).await {
                        return Ending::Withdrawn;
                    }
                }
                Err(error @ (SendError::Later(_) | SendError::Unknown(_))) => {
                    return Ending::Retry(error);
                }
                Err(error) if !self.fall_back(&error) => return Ending::Failed(error),
                Err(_) => pages = self.courier.pages(&kept.reply, self.delivery.body.route.plain),
            }
        }
    }

    async fn send_page(
        &self,
        kept: &Kept,
        pages: &[Page],
    ) -> std::result::Result<Option<String>, SendError> {
        let (Parcel { route, page, sent, .. }, now) =
            (&self.delivery.body, self.context.clock.now());
        let handle = route.handle.as_ref().filter(|_| *sent == 0);
        if handle.map_or(route.private, |handle| handle.expires <= now) {
            return Err(SendError::Expired);
        }
        let leaf = Leaf {
            number: *page,
            last: self.is_last(pages.len()),
            turning: route.private,
            plain: route.plain,
        };
        let format = if route.plain { "plain" } else { "rich" };
        // The post that opens a forum's thread takes no key.
        let unkeyed = self.resumed && *sent == 0 && route.kind == ChannelKind::Forum;
        let sending = Sending {
            key: self.context.store.vault().digest(&[&self.delivery.id, &page.to_string(), format]),
            route,
            sheet: Sheet::new(&kept.id, &kept.reply, pages, leaf, route.language),
            handle,
            opening: *sent == 0,
            maybe_sent_since: self
                .delivery
                .begun_at
                .filter(|at| unkeyed || between(*at, now) > KEY_TRUSTED_FOR),
            background: self.delivery.class == DeliveryClass::Post,
        };
        self.courier.send(sending).await
    }

    fn is_last(&self, pages: usize) -> bool {
        let parcel = &self.delivery.body;
        let at_once = if parcel.route.threading == Threading::Paged { 1 } else { PAGES_AT_ONCE };
        parcel.page + 1 >= pages || parcel.sent + 1 >= at_once
    }

    fn turn_page(&mut self, message: Option<String>, pages: usize) {
        // Someone has deleted the page, and would not want the rest.
        let done = self.is_last(pages) || message.is_none();
        (self.delivery.begun_at, self.delivery.failures) = (Some(self.context.clock.now()), 0);
        let parcel = &mut self.delivery.body;
        if parcel.sent == 0 {
            parcel.first_message = message;
        }
        (parcel.page, parcel.sent, parcel.done) = (parcel.page + 1, parcel.sent + 1, done);
    }

    /// Does so once the first page is out, if the route wants a thread. Without one, the rest is
    /// paged.
    async fn open_thread(&mut self) -> std::result::Result<(), SendError> {
        let Parcel { route, first_message: Some(message), done, .. } = &mut self.delivery.body
        else {
            return Ok(());
        };
        let name = match &route.threading {
            Threading::Always(name) => name,
            Threading::IfLong(name) if !*done => name,
            _ => return Ok(()),
        };
        let background = self.delivery.class == DeliveryClass::Post;
        match self.courier.open_thread(route, message, name, background).await {
            Ok(()) => {
                (route.place.thread, route.threading) = (Some(message.clone()), Threading::Here)
            }
            Err(error) => {
                let passing = match error {
                    SendError::Later(wait) => wait <= THREAD_WAIT,
                    SendError::Unknown(_) => self.delivery.failures < THREAD_TRIES,
                    _ => false,
                };
                if passing {
                    return Err(error);
                }
                tracing::debug!(%error, "no thread could be opened");
                route.threading = Threading::Paged;
            }
        }
        Ok(())
    }

    /// Changes the route to the next best, if there is one. Private never becomes public.
    fn fall_back(&mut self, error: &SendError) -> bool {
        let Parcel { route, sent, .. } = &mut self.delivery.body;
        if route.private {
            return false;
        }
        if let Some(handle) = route.handle.take_if(|_| *sent == 0) {
            // If an earlier attempt filled in the response, that message is as old as its request.
            let begun_at = &mut self.delivery.begun_at;
            if *error == SendError::Expired && begun_at.is_some_and(|at| at < handle.expires) {
                *begun_at = Some(handle.expires - LONGEST_HANDLE_LIFE);
            }
            route.alert = Alert::Asker;
        } else if *sent == 0 && !route.plain && *error == SendError::NotPermitted {
            route.plain = true;
        } else if !route.secluded && route.place.thread.take().is_some() {
            (route.threading, route.request) = (Threading::Paged, None);
            route.alert = if route.person.is_some() { Alert::Asker } else { Alert::Nobody };
        } else {
            return false;
        }
        true
    }

    /// False if the delivery has been deleted.
    async fn save_progress(
        &self,
        kept: &Kept,
        message: Option<&str>,
        pages: usize,
    ) -> Result<bool> {
        let Parcel { route, page, sent, done, .. } = &self.delivery.body;
        let channel = &route.place.channel;
        let mut db = self.context.store.write().await?;
        let exists = db.update_delivery(&self.delivery).await?;
        if let Some(message) = message {
            if let Some(conversation) = &route.conversation {
                db.add_anchor(conversation, channel, message).await?;
            }
            if let Some(Action::AskReadings(date)) = kept.reply.actions.first() {
                let name = readings_record(self.context.store.vault(), channel, message);
                db.put_passing_record(&name, date, None, Some(self.context.clock.now() + 2 * DAY))
                    .await?;
            }
        }
        let (next_page, has_menu) = ((*page < pages).then_some(*page), kept.reply.menu.is_some());
        // `!more` has moved its own bookmark.
        let from_the_start = page == sent;
        if *done && from_the_start && !route.place.platform.has_buttons() && (pages > 1 || has_menu)
        {
            let bookmark = Bookmark {
                reply: kept.id.clone(),
                channel: channel.clone(),
                thread: route.place.thread.clone(),
                person: self.delivery.person.clone(),
                next_page,
                has_menu,
            };
            db.put_bookmark(&bookmark).await?;
        }
        db.commit().await?;
        Ok(exists)
    }

    async fn record(&self, ending: &Ending) -> Result<()> {
        let mut delivery = self.delivery.clone();
        let now = self.context.clock.now();
        let mut db = self.context.store.write().await?;
        let may_hold = delivery.body.purpose == Purpose::Result && delivery.platform.has_buttons();
        match ending {
            Ending::Retry(error) => {
                delivery.not_before = now
                    + match error {
                        SendError::Later(wait) => *wait,
                        _ => {
                            delivery.failures += 1;
                            back_off(FIRST_RETRY, delivery.failures)
                        }
                    };
                db.update_delivery(&delivery).await?;
            }
            Ending::Failed(_) if may_hold && now < delivery.expires_at => {
                (delivery.class, delivery.lane) = (DeliveryClass::Held, delivery.id.clone());
                db.update_delivery(&delivery).await?;
            }
            Ending::Delivered | Ending::Failed(_) | Ending::Withdrawn => {
                db.delete_delivery(&delivery.id).await?;
                if self.spent {
                    db.delete_reply(&delivery.reply).await?;
                }
            }
        }
        let route = &delivery.body.route;
        // Follow-ups go where the latest answer went, which is no thread if that was locked or
        // deleted.
        if let (Some(conversation), Ending::Delivered, Purpose::Result, false) =
            (&route.conversation, ending, &delivery.body.purpose, route.private)
        {
            db.set_thread(conversation, route.place.thread.as_deref()).await?;
        }
        self.record_post(&mut db, ending).await?;
        db.commit().await
    }

    async fn record_post(&self, db: &mut Db, ending: &Ending) -> Result<()> {
        let Purpose::Post { schedule, due, partial } = &self.delivery.body.purpose else {
            return Ok(());
        };
        let now = self.context.clock.now();
        let result = match ending {
            Ending::Withdrawn | Ending::Retry(SendError::Later(_)) => return Ok(()),
            Ending::Delivered => {
                let lateness = self
                    .context
                    .metrics
                    .post_lateness
                    .get_or_create_owned(&[("platform", self.delivery.platform.into())]);
                lateness.observe(between(*due, now).as_secs_f64());
                db.tally(&self.delivery.community, Tally::Posts, now).await?;
                if *partial { RunResult::Partial } else { RunResult::Posted }
            }
            // The post itself is out, whatever has become of its thread.
            _ if self.delivery.body.sent > 0 => RunResult::Posted,
            Ending::Retry(error) | Ending::Failed(error) => match error {
                SendError::Gone => RunResult::Gone,
                SendError::NotPermitted | SendError::NoAccess => RunResult::Forbidden,
                SendError::Rejected(_) => RunResult::Rejected,
                SendError::Later(_) | SendError::Unknown(_) | SendError::Expired => {
                    RunResult::Unreachable
                }
            },
        };
        db.set_run_result(schedule, result, now).await
    }
}
