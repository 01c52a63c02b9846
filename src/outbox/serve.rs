//! The loop that takes a platform's deliveries from the store.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError};

use tokio::task::{self, JoinSet};
use tokio_util::sync::CancellationToken;

use super::deliver::Attempt;
use super::{Courier, Outbox, Outlet, Parcel};
use crate::chat::Platform;
use crate::store::{Delivery, DeliveryClass, Result, insist};

/// The id and class of each delivery under way, by its task.
type UnderWay = HashMap<task::Id, (String, DeliveryClass)>;

/// Takes the outlet away when the loop ends, however it does.
struct Attached<'a>(&'a Outbox, Platform);

impl Outbox {
    /// Sends until `stop`, then finishes the deliveries under way.
    /// Only one process may do so for a platform at a time.
    pub async fn serve(
        &self,
        platform: Platform,
        courier: Arc<dyn Courier>,
        stop: &CancellationToken,
    ) {
        let alarm = self.context.clock.alarm();
        let outlet = Outlet { courier: courier.clone(), alarm: alarm.clone() };
        self.outlets.write().unwrap_or_else(PoisonError::into_inner).insert(platform, outlet);
        let _attached = Attached(self, platform);

        let (mut tasks, mut under_way) = (JoinSet::new(), UnderWay::new());
        let capacity = courier.capacity();
        while !stop.is_cancelled() {
            for (class, most) in
                [(DeliveryClass::Answer, capacity.answers), (DeliveryClass::Post, capacity.posts)]
            {
                for (delivery, resumed) in
                    insist(|| self.take(platform, class, most, &under_way)).await
                {
                    let id = delivery.id.clone();
                    let attempt =
                        Attempt::new(self.context.clone(), courier.clone(), delivery, resumed);
                    under_way.insert(tasks.spawn(attempt.run()).id(), (id, class));
                }
            }
            let mut ended = tokio::select! {
                Some(ended) = tasks.join_next_with_id() => Some(ended),
                () = alarm.nap(None) => None,
                () = stop.cancelled() => None,
            };
            while let Some(result) = ended.take().or_else(|| tasks.try_join_next_with_id()) {
                match result {
                    Ok((task, ())) => drop(under_way.remove(&task)),
                    // It stays marked as under way, so that it cannot fail in a loop.
                    Err(error) => tracing::error!(%error, "a delivery stopped"),
                }
            }
        }
        while tasks.join_next().await.is_some() {}
    }

    /// The next deliveries, each marked as begun before any of it can reach the platform,
    /// and with whether it had been begun before.
    async fn take(
        &self,
        platform: Platform,
        class: DeliveryClass,
        most: usize,
        under_way: &UnderWay,
    ) -> Result<Vec<(Delivery<Parcel>, bool)>> {
        let free = most.saturating_sub(under_way.values().filter(|(_, it)| *it == class).count());
        // Posts are taken several at a time, to share a commit.
        if free == 0 || class == DeliveryClass::Post && free * 4 < most {
            return Ok(Vec::new());
        }
        let (store, now) = (&self.context.store, self.context.clock.now());
        let mut db = store.read().await?;
        let mut due = db.due_deliveries(platform, class, now, most).await?;
        due.retain(|id| under_way.values().all(|(busy, _)| busy != id));
        let mut taken = Vec::new();
        for id in due.iter().take(free) {
            if let Some(delivery) = db.delivery::<Parcel>(id).await? {
                let resumed = delivery.begun_at.is_some();
                taken.push((delivery, resumed));
            }
        }
        drop(db);
        if taken.iter().any(|(_, resumed)| !resumed) {
            let mut db = store.write().await?;
            for (delivery, _) in taken.iter_mut().filter(|(_, resumed)| !resumed) {
                delivery.begun_at = Some(now);
                db.update_delivery(delivery).await?;
            }
            db.commit().await?;
        }
        Ok(taken)
    }
}

impl Drop for Attached<'_> {
    fn drop(&mut self) {
        self.0.outlets.write().unwrap_or_else(PoisonError::into_inner).remove(&self.1);
    }
}
