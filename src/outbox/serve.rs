//! The loop that takes a platform's deliveries from the store.

use std::panic::AssertUnwindSafe;
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use futures_util::FutureExt;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;
use tracing::Instrument;

use super::attempt::Attempt;
use super::courier::Courier;
use super::delivery::DeliveryState;
use super::send::Outbox;
use super::turns::Turns;
use crate::chat::Platform;
use crate::context::Context;
use crate::store::{Delivery, DeliveryClass, DueDelivery, Lease, Result, Table, Topic};

/// Every answer is looked at, so that no flood in one channel hides another's.
const ANSWERS_SEEN: usize = 100_000;
/// A community has at most 25 schedules, so the oldest few hundred posts belong to many.
const POSTS_SEEN: usize = 400;
const PAUSE_AFTER_FAULT: Duration = Duration::from_secs(5);

/// Takes the courier away when the loop ends, however it does.
struct Attached<'a>(&'a Outbox, Platform);

/// One platform's deliveries that are under way.
struct Sender<'a> {
    outbox: &'a Arc<Outbox>,
    platform: Platform,
    courier: Arc<dyn Courier>,
    lease: &'a Lease,
    answers: Turns,
    posts: Turns,
    /// Each task gives its delivery's id.
    tasks: JoinSet<String>,
}

impl Outbox {
    /// Sends until `stop`, then finishes the deliveries under way. Only the process that holds the
    /// platform's lock may, and nothing is sent once its `lease` is in doubt.
    pub async fn serve(
        self: &Arc<Self>,
        platform: Platform,
        courier: Arc<dyn Courier>,
        lease: &Lease,
        stop: &CancellationToken,
    ) {
        let mut wakeup = self.context.wakeup(Topic::Deliveries);
        let mut heartbeat = self.context.health.register("outbox");
        let attach = courier.clone();
        self.couriers.write().unwrap_or_else(PoisonError::into_inner).insert(platform, attach);
        let _attached = Attached(self, platform);

        let capacity = courier.capacity();
        let mut sender = Sender {
            outbox: self,
            platform,
            courier,
            lease,
            answers: Turns::new(capacity.answers),
            posts: Turns::new(capacity.posts),
            tasks: JoinSet::new(),
        };
        while !stop.is_cancelled() {
            let mut started = sender.start(DeliveryClass::Answer).await;
            // Posts are taken several at a time, to share a commit.
            if started.is_ok() && sender.posts.free() * 4 >= capacity.posts {
                started = sender.start(DeliveryClass::Post).await;
            }
            heartbeat.after(started).await;
            let mut ended = tokio::select! {
                Some(ended) = sender.tasks.join_next() => Some(ended),
                () = wakeup.wait(None) => None,
                () = stop.cancelled() => None,
            };
            while let Some(Ok(id)) = ended.take().or_else(|| sender.tasks.try_join_next()) {
                sender.answers.finish(&id);
                sender.posts.finish(&id);
            }
        }
        while sender.tasks.join_next().await.is_some() {}
    }
}

impl Sender<'_> {
    async fn start(&mut self, class: DeliveryClass) -> Result<()> {
        let context = &self.outbox.context;
        let (turns, seen) = match class {
            DeliveryClass::Post => (&mut self.posts, POSTS_SEEN),
            _ => (&mut self.answers, ANSWERS_SEEN),
        };
        if turns.free() == 0 {
            return Ok(());
        }
        let platform = self.platform;
        let find_due = || async {
            let now = context.clock.now();
            let mut db = context.store.read().await?;
            let due = db.due_deliveries(platform, class, now, seen).await?;
            // Every channel gets its lead before any gets its thread.
            if class == DeliveryClass::Post && due.is_empty() {
                return db.due_deliveries(platform, DeliveryClass::Sequel, now, seen).await;
            }
            Ok(due)
        };
        let chosen = turns.take(context.store.retry(find_due).await?);
        let begun = context.store.retry(|| begin(context, &chosen)).await;
        let is_begun = |id: &str| begun.iter().flatten().any(|(delivery, _)| delivery.id == id);
        chosen.iter().filter(|next| !is_begun(&next.id)).for_each(|gone| turns.finish(&gone.id));

        for (delivery, resumed) in begun? {
            let span = tracing::debug_span!("delivery", id = delivery.id, lane = delivery.lane);
            let id = delivery.id.clone();
            let attempt =
                Attempt::new(self.outbox.clone(), self.courier.clone(), delivery, resumed);
            let task = deliver(context.clone(), self.lease.clone(), id, attempt);
            self.tasks.spawn(task.instrument(span));
        }
        Ok(())
    }
}

/// Marks each delivery as begun before any of it can reach the platform, and gives it with whether
/// it had been begun before.
async fn begin(
    context: &Context,
    chosen: &[DueDelivery],
) -> Result<Vec<(Delivery<DeliveryState>, bool)>> {
    let mut taken = Vec::new();
    for next in chosen {
        if let Some(delivery) = context.store.read().await?.delivery(&next.id).await? {
            let resumed = delivery.begun_at.is_some();
            taken.push((delivery, resumed));
        }
    }
    if taken.iter().any(|(_, resumed)| !resumed) {
        let mut tx = context.store.write().await?;
        for (delivery, _) in taken.iter_mut().filter(|(_, resumed)| !resumed) {
            delivery.begun_at = Some(context.clock.now());
            tx.update_delivery(delivery).await?;
        }
        tx.commit().await?;
    }
    Ok(taken)
}

/// A delivery that panics, or whose progress the store will never take, is set aside. Left in
/// place, it would be sent again and again.
async fn deliver(context: Arc<Context>, lease: Lease, id: String, attempt: Attempt) -> String {
    let why = match lease.run(AssertUnwindSafe(attempt.run()).catch_unwind()).await {
        None | Some(Ok(Ok(()))) => return id,
        Some(Ok(Err(error))) => error.to_string(),
        Some(Err(_)) => "it panicked".into(),
    };
    tracing::error!(why, "a delivery cannot go on");
    let row = Table::Deliveries.row(&id);
    // It counts as under way until this has worked, so that it is not sent again meanwhile.
    while context.store.retry(|| context.store.set_aside(&row)).await.is_err() {
        tokio::time::sleep(PAUSE_AFTER_FAULT).await;
    }
    id
}

impl Drop for Attached<'_> {
    fn drop(&mut self) {
        self.0.couriers.write().unwrap_or_else(PoisonError::into_inner).remove(&self.1);
    }
}
