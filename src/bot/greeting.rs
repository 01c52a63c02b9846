//! The one message that a community gets for adding the bot.

use std::time::Duration;

use jiff::Timestamp;

use super::dispatch::Bot;
use crate::chat::{Action, Audience, Community, Place, Reply, Route, SetupStep};
use crate::clock::DAY;
use crate::document::Block;
use crate::language::Language;
use crate::msg;
use crate::outbox::{NewDelivery, Purpose};
use crate::standing::Standing;
use crate::store::Result;

/// The bot may be invited before it is first started. After this long, a greeting would be odd.
const GREETED_WITHIN: Duration = DAY;

pub struct Arrival {
    pub community: Community,
    pub joined_at: Timestamp,
    /// Where it greets newcomers, if anywhere.
    pub channel: Option<String>,
    pub locale: Option<String>,
}

impl Arrival {
    pub fn is_recent(&self, now: Timestamp) -> bool {
        // A clock that is far behind must not make every community look new.
        self.joined_at.duration_until(now).unsigned_abs() <= GREETED_WITHIN
    }
}

impl Bot {
    /// Greets once for each time that the bot was added, however often it is told of that.
    pub async fn greet(&self, arrival: &Arrival) -> Result<()> {
        let Arrival { community, joined_at, .. } = arrival;
        let config = &self.context.config;
        let store = &self.context.store;
        let now = self.context.clock.now();
        if Standing::is_excluded(config, community) {
            return Ok(());
        }
        let record =
            store.vault().digest(&["greeted", &community.to_string(), &joined_at.to_string()]);
        let look = || async {
            let mut db = store.read().await?;
            Ok((db.has_record(&record).await?, db.settings(community).await?))
        };
        let (false, settings) = store.retry(look).await? else {
            return Ok(());
        };
        // Discord gives English for every server that has not chosen a language.
        let local = arrival.locale.as_deref().and_then(Language::parse);
        let language = settings.language.or(local.filter(|local| *local != Language::En));
        let Some(route) = self.greeting_route(arrival, language.unwrap_or(config.language)).await
        else {
            return Ok(());
        };
        let send = || async {
            let mut tx = store.write().await?;
            if !tx.has_record(&record).await? {
                tx.put_expiring_record(&record, &true, None, Some(now + 2 * GREETED_WITHIN))
                    .await?;
                let new = NewDelivery::unasked(route.clone(), Purpose::Remark);
                self.outbox.send(&mut tx, new, &greeting(&route)).await?;
            }
            tx.commit().await
        };
        store.retry(send).await
    }

    async fn greeting_route(&self, arrival: &Arrival, language: Language) -> Option<Route> {
        let community = &arrival.community;
        let Community::Group { platform, .. } = *community else { return None };
        if let Some(channel) = &arrival.channel {
            let is_open = !platform.features().several_channels || {
                let target = self.outbox.courier(platform)?.inspect(channel, None).await;
                target.is_ok_and(|target| target.missing.is_empty())
            };
            if is_open {
                let place = Place::new(platform, channel);
                return Some(Route::to(place, Some(community.clone()), language));
            }
        }
        self.outbox.route_to_owner(community, language).await
    }
}

fn greeting(route: &Route) -> Reply {
    let prefix = route.place.platform.features().prefix;
    let sentences = [
        msg!("help-intro"),
        msg!("greeting", prefix = prefix),
        msg!("help-privacy", prefix = prefix),
    ];
    let blocks = sentences.map(|words| Block::paragraph(route.language.say(&words)));
    // In a direct chat, the button would not know which server it is for.
    let button =
        (route.audience == Audience::Channel).then_some(Action::Setup(SetupStep::Language));
    Reply { actions: Vec::from_iter(button), ..Vec::from(blocks).into() }
}
