//! The sync loop, which gives every new event to the bot at least once.
//!
//! The SDK saves its sync token before anything has handled the events, so the bot keeps a marker of
//! its own, moves it only afterwards, and reads the rooms' history back to it after a restart or a gap.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use matrix_sdk::Room;
use matrix_sdk::config::SyncSettings;
use matrix_sdk::room::MessagesOptions;
use matrix_sdk::ruma::api::client::filter::{Filter, FilterDefinition, RoomEventFilter};
use matrix_sdk::ruma::api::client::sync::sync_events;
use matrix_sdk::ruma::{OwnedRoomId, RoomId, uint};
use matrix_sdk::sync::SyncResponse;
use serde::{Deserialize, Serialize};
use tokio::task::JoinHandle;
use tokio_util::task::AbortOnDropHandle;

use super::courier::Matrix;
use super::event::Event;
use super::session;
use crate::chat::Platform;
use crate::clock::{MINUTE, back_off, between};
use crate::platform::{Fault, Readiness};
use crate::store::insist;

const LONG_POLL: Duration = Duration::from_secs(30);
/// While a key is awaited, which may come without ending the poll.
const SHORT_POLL: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(15);
const KEY_WAIT: Duration = MINUTE.saturating_mul(2);
const MOST_UNDECRYPTED: usize = 200;
const LONGEST_GAP: usize = 5000;

#[derive(Default, Serialize, Deserialize)]
struct Marker {
    /// Everything before this sync token has been handled.
    token: Option<String>,
    undecrypted: Vec<Undecrypted>,
}

#[derive(Serialize, Deserialize)]
struct Undecrypted {
    room: OwnedRoomId,
    json: String,
    since: Timestamp,
}

pub struct Syncer {
    matrix: Arc<Matrix>,
    marker: Marker,
    /// The first sync's token, which the marker has yet to catch up with.
    reached: String,
    /// Joins and upgrades, which are too slow for the loop itself.
    errands: HashMap<OwnedRoomId, AbortOnDropHandle<()>>,
}

impl Syncer {
    pub async fn start(matrix: Arc<Matrix>) -> Result<Self, Fault> {
        let marker = matrix.recall(&record(&matrix)).await.unwrap_or_default();
        let reached = match matrix.client.sync_once(settings(Duration::ZERO)).await {
            Ok(response) => response.next_batch,
            Err(error) => return Err(session::fault(&matrix.core.context, error).await),
        };
        Ok(Self { matrix, marker, reached, errands: HashMap::new() })
    }

    /// Ends only if the session does.
    pub async fn run(mut self, ready: &Readiness) -> Fault {
        let matrix = self.matrix.clone();
        let joined: HashSet<_> =
            matrix.client.joined_rooms().iter().map(|room| room.room_id().to_string()).collect();
        insist(|| matrix.core.bot.reconcile(Platform::Matrix, |room| Some(joined.contains(room))))
            .await;
        self.run_errands(matrix.client.joined_rooms());

        let (mut failures, mut behind) = (0, true);
        loop {
            let step = if behind { self.catch_up().await } else { self.sync().await };
            ready.set(step.is_ok());
            let Err(error) = step else {
                (failures, behind) = (0, false);
                continue;
            };
            if error.as_client_api_error().is_some_and(|error| error.status_code == 401) {
                return session::fault(&matrix.core.context, error).await;
            }
            // The SDK may have moved on from events that were not handled.
            (failures, behind) = (failures + 1, true);
            if failures == 1 {
                tracing::warn!(%error, "cannot sync with the homeserver; trying again");
            }
            tokio::time::sleep(back_off(Duration::from_millis(500), failures).min(LONGEST_PAUSE))
                .await;
        }
    }

    /// Handles what lies between the marker and now. A first start has no marker, and so answers no history.
    async fn catch_up(&mut self) -> matrix_sdk::Result<()> {
        if let Some(token) = self.marker.token.clone().filter(|token| *token != self.reached) {
            let mut request = sync_events::v3::Request::new();
            let mut filter = FilterDefinition::ignore_all();
            (filter.room.rooms, filter.room.not_rooms) = (None, Vec::new());
            filter.room.timeline = RoomEventFilter::default();
            filter.room.timeline.limit = Some(uint!(1));
            (request.since, request.filter) = (Some(token.clone()), Some(filter.into()));
            let active = match self.matrix.client.send(request).await {
                Ok(response) => response.rooms.join,
                // The homeserver no longer knows the token.
                Err(error)
                    if error.as_client_api_error().is_some_and(|it| it.status_code == 400) =>
                {
                    Default::default()
                }
                Err(error) => return Err(error.into()),
            };
            let active = active.iter().filter(|(_, room)| !room.timeline.events.is_empty());
            for room in
                active.filter_map(|(id, _)| self.matrix.client.get_room(id)).collect::<Vec<_>>()
            {
                let missed =
                    self.history(&room, Some(self.reached.clone()), Some(token.clone())).await?;
                self.handle(&room, missed).await;
            }
        }
        self.marker.token = Some(self.reached.clone());
        self.matrix.remember(&record(&self.matrix), &self.marker).await;
        Ok(())
    }

    async fn sync(&mut self) -> matrix_sdk::Result<()> {
        let awaited = !self.marker.undecrypted.is_empty();
        let poll = if awaited { SHORT_POLL } else { LONG_POLL };
        let SyncResponse { next_batch, rooms, .. } =
            self.matrix.client.sync_once(settings(poll)).await?;
        self.reached = next_batch;
        self.retry_undecrypted().await;

        let mut changed = Vec::new();
        for (id, update) in
            rooms.joined.into_iter().filter(|(_, update)| !update.timeline.events.is_empty())
        {
            let Some(room) = self.matrix.client.get_room(&id) else { continue };
            let mut events: Vec<_> = update.timeline.events.iter().map(json).collect();
            if update.timeline.limited {
                let own_join = |json: &String| {
                    Event::parse(json)
                        .is_some_and(|it| it.state_key.as_deref() == Some(self.matrix.me.as_str()))
                };
                // After a join, what was said since the invitation lies before the marker.
                let to = self.marker.token.clone().filter(|_| !events.iter().any(own_join));
                events.splice(..0, self.history(&room, update.timeline.prev_batch, to).await?);
            }
            self.handle(&room, events).await;
            changed.push(room);
        }
        for id in rooms.left.keys() {
            insist(|| async {
                self.matrix
                    .core
                    .bot
                    .membership_changed(&Platform::Matrix.community(id), false)
                    .await
            })
            .await;
        }
        self.marker.token = Some(self.reached.clone());
        if awaited || !changed.is_empty() {
            self.matrix.remember(&record(&self.matrix), &self.marker).await;
        }
        self.run_errands(changed);
        Ok(())
    }

    /// The events between two tokens that are still news, oldest first.
    async fn history(
        &self,
        room: &Room,
        mut from: Option<String>,
        to: Option<String>,
    ) -> matrix_sdk::Result<Vec<String>> {
        let mut events = Vec::new();
        while from.is_some() && events.len() < LONGEST_GAP {
            let mut options = MessagesOptions::backward();
            (options.from, options.to, options.limit) = (from, to.clone(), uint!(100));
            let page = match room.messages(options).await {
                Ok(page) => page,
                // The bot has been put out of the room meanwhile.
                Err(error)
                    if error.as_client_api_error().is_some_and(|it| it.status_code == 403) =>
                {
                    break;
                }
                Err(error) => return Err(error),
            };
            events.extend(page.chunk.iter().map(json));
            let more = match page.chunk.last().and_then(Event::read) {
                Some(oldest) => self.matrix.is_news(room, &oldest).await,
                None => false,
            };
            from = page.end.filter(|_| more);
        }
        events.reverse();
        Ok(events)
    }

    async fn handle(&mut self, room: &Room, events: Vec<String>) {
        for json in events {
            let Some(event) = Event::parse(&json) else { continue };
            if !event.is_undecrypted() {
                self.matrix.hear(room, &event).await;
            } else if event.sender != self.matrix.me
                && self.marker.undecrypted.len() < MOST_UNDECRYPTED
            {
                let since = self.matrix.core.context.clock.now();
                self.marker.undecrypted.push(Undecrypted {
                    room: room.room_id().into(),
                    json,
                    since,
                });
            }
        }
    }

    async fn retry_undecrypted(&mut self) {
        let now = self.matrix.core.context.clock.now();
        for waiting in std::mem::take(&mut self.marker.undecrypted) {
            let (Some(room), Ok(raw)) =
                (self.matrix.client.get_room(&waiting.room), serde_json::from_str(&waiting.json))
            else {
                continue;
            };
            match room.decrypt_event(&raw, None).await.ok().as_ref().and_then(Event::read) {
                Some(event) if !event.is_undecrypted() => self.matrix.hear(&room, &event).await,
                _ if between(waiting.since, now) < KEY_WAIT => {
                    self.marker.undecrypted.push(waiting)
                }
                Some(event) => self.matrix.give_up_on(&room, &event).await,
                None => {}
            }
        }
    }

    /// Answers every open invitation, and follows the upgrades of these rooms.
    fn run_errands(&mut self, changed: Vec<Room>) {
        self.errands.retain(|_, errand| !errand.is_finished());
        let upgraded = changed
            .into_iter()
            .filter(|room| room.successor_room().is_some())
            .map(|room| (room, true));
        for (room, upgraded) in
            upgraded.chain(self.matrix.client.invited_rooms().into_iter().map(|room| (room, false)))
        {
            let matrix = self.matrix.clone();
            self.errands
                .entry(room.room_id().into())
                .or_insert_with(|| AbortOnDropHandle::new(errand(matrix, room, upgraded)));
        }
    }
}

fn errand(matrix: Arc<Matrix>, room: Room, upgraded: bool) -> JoinHandle<()> {
    tokio::spawn(async move {
        let id: &RoomId = &room.room_id().to_owned();
        let done = if upgraded {
            matrix.follow_upgrade(room).await
        } else {
            matrix.answer_invitation(room).await
        };
        if let Err(error) = done {
            tracing::warn!(room = %id, "cannot join a room: {error:#}");
            // The errand stays taken meanwhile, so that each sync does not start it again.
            tokio::time::sleep(if upgraded { Duration::ZERO } else { 10 * MINUTE }).await;
        }
    })
}

fn settings(poll: Duration) -> SyncSettings {
    let mut filter = FilterDefinition::with_lazy_loading();
    filter.presence = Filter::ignore_all();
    filter.room.ephemeral = RoomEventFilter::ignore_all();
    filter.room.timeline.limit = Some(uint!(50));
    SyncSettings::new().timeout(poll).filter(filter.into())
}

fn json(event: &matrix_sdk::deserialized_responses::TimelineEvent) -> String {
    event.raw().json().get().to_owned()
}

fn record(matrix: &Matrix) -> String {
    format!("matrix-marker {}", matrix.me)
}
