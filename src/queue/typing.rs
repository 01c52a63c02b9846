//! The sign of typing, in every place where an answer is being made.

use std::collections::HashMap;
use std::time::Duration;

use tokio::time::{Instant, sleep};
use tokio_util::task::AbortOnDropHandle;

use super::Queue;
use super::job::Job;
use crate::chat::{Place, Platform, Threading};
use crate::store::Topic;

/// Matrix shows it for 4 s, and Discord for 10.
const RENEW_AFTER: Duration = Duration::from_millis(2500);
/// A quicker answer needs no sign. It would wait behind that request for the platform's rate limit,
/// or overtake it and leave the sign showing.
const SHOW_AFTER: Duration = Duration::from_millis(200);

impl Queue {
    /// It goes by the store, since another replica may be the one that makes the call.
    pub async fn show_typing(&self) -> ! {
        let store = &self.context.store;
        let mut wakeup = self.context.wakeup(Topic::RunningJobs);
        // Each place has a task of its own, so that a slow one keeps no other waiting.
        let mut shown: HashMap<Place, (Instant, AbortOnDropHandle<()>)> = HashMap::new();
        loop {
            wakeup.wait(None).await;
            sleep(SHOW_AFTER).await;
            shown.retain(|_, (at, task)| at.elapsed() < RENEW_AFTER || !task.is_finished());
            for &platform in Platform::ALL {
                let Some(courier) = self.outbox.courier(platform) else {
                    continue;
                };
                let running = || async { store.read().await?.running_questions(platform).await };
                // The queue's own loop reports trouble with the store.
                let jobs: Vec<Job> = store.attempt(running).await.unwrap_or_default();
                // A paged answer is in a place where the bot may not write.
                let routes = jobs.into_iter().filter_map(|job| job.route);
                for route in
                    routes.filter(|to| !to.is_ephemeral() && to.threading != Threading::Paged)
                {
                    shown.entry(route.place.clone()).or_insert_with(|| {
                        let courier = courier.clone();
                        let task = tokio::spawn(async move { courier.typing(&route.place).await });
                        (Instant::now(), AbortOnDropHandle::new(task))
                    });
                }
            }
        }
    }
}
