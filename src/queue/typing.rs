//! The sign of typing, in every place where an answer is being made.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::Instant;

use super::{Job, Queue};
use crate::chat::{Place, Platform, Threading};
use crate::store::insist;

/// Matrix shows it for 4 s, and Discord for 10.
const RENEW_AFTER: Duration = Duration::from_millis(2500);

impl Queue {
    /// It goes by the store, since another replica may be the one that makes the call.
    pub async fn show_typing(&self) -> ! {
        let mut shown: HashMap<Place, Instant> = HashMap::new();
        loop {
            self.typing.nap(None).await;
            shown.retain(|_, at| at.elapsed() < RENEW_AFTER);
            for platform in [Platform::Discord, Platform::Matrix] {
                let Some(courier) = self.outbox.courier(platform) else {
                    continue;
                };
                let jobs: Vec<Job> = insist(|| async {
                    self.context.store.read().await?.running_questions(platform).await
                })
                .await;
                // A paged answer is a private one, of which the channel must not learn, or one
                // in a place where the bot may not write.
                let routes = jobs.into_iter().filter_map(|job| job.route);
                let routes = routes.filter(|it| !it.private && it.threading != Threading::Paged);
                let places: HashSet<_> = routes
                    .map(|route| route.place)
                    .filter(|place| !shown.contains_key(place))
                    .collect();
                join_all(places.iter().map(|place| courier.typing(place))).await;
                shown.extend(places.into_iter().map(|place| (place, Instant::now())));
            }
        }
    }
}
