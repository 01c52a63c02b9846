//! From a room event to a request.

use std::time::Duration;

use matrix_sdk::Room;
use matrix_sdk::ruma::EventId;
use matrix_sdk::ruma::events::room::power_levels::UserPowerLevel;

use super::courier::Matrix;
use super::event::Event;
use crate::bot::{Heard, Input};
use crate::chat::{DIRECT, Origin, Place, Platform};
use crate::clock::HOUR;
use crate::store::insist;

const MODERATOR_LEVEL: i64 = 50;
/// An older command has been given up on by whoever sent it.
const OLDEST_ANSWERED: Duration = HOUR.saturating_mul(6);

impl Matrix {
    pub(super) async fn hear(&self, room: &Room, event: &Event) {
        let bot = &self.core.bot;
        if let Some(redacted) = event.redacted_id() {
            return insist(|| bot.message_deleted(Platform::Matrix, redacted)).await;
        }
        let Some(body) = event.text().filter(|_| event.sender != self.me) else {
            return;
        };
        let direct = self.is_direct(room.room_id()).await;
        let called = self.after_own_name(room, body).await;
        let mentioned =
            event.mentions().any(|user| user == self.me) || body.contains(self.me.as_str());
        let mut others = event.mentions().filter(|user| *user != self.me);
        let heard = Heard {
            text: called.unwrap_or(body),
            addressed: direct && room.active_members_count() <= 2
                || mentioned
                || self.replies_to_me(room, event).await,
            mentions: others.next().filter(|_| others.next().is_none()).map(String::from),
        };
        if let Some(input) = heard.input() {
            self.request(room, event, event.event_id.to_string(), &input).await;
        }
    }

    /// Says once a day in a room that a message could not be read.
    pub(super) async fn give_up_on(&self, room: &Room, event: &Event) {
        let day = self.core.context.clock.now().strftime("%F");
        self.request(
            room,
            event,
            format!("undecrypted {} {day}", room.room_id()),
            &Input::Trouble("trouble-undecrypted"),
        )
        .await;
    }

    async fn request(&self, room: &Room, event: &Event, id: String, input: &Input) {
        if !self.is_news(room, event).await {
            return;
        }
        let invited_directly = self.is_direct(room.room_id()).await;
        let direct = invited_directly && room.active_members_count() <= 2;
        // A direct chat that others were added to is a room that no allowed user chose.
        let welcome = !invited_directly
            || self.is_allowed(&event.sender)
            || direct && self.is_member_anywhere(&event.sender).await;
        if !welcome {
            return;
        }
        let level = match room.power_levels_or_default().await.for_user(&event.sender) {
            UserPowerLevel::Int(level) => level.into(),
            _ => i64::MAX,
        };
        let place = Place {
            thread: event.thread().map(String::from),
            ..Place::new(Platform::Matrix, room.room_id())
        };
        let community =
            if direct { DIRECT.into() } else { Platform::Matrix.community(room.room_id()) };
        let origin = Origin {
            moderator: level >= MODERATOR_LEVEL
                || room.creators().is_some_and(|creators| creators.contains(&event.sender)),
            level: Some(level),
            replies_to: event.replies_to().map(String::from),
            ..Origin::new(id, place, community, event.sender.to_string())
        };
        insist(|| self.core.bot.handle(&origin, input)).await;
    }

    /// Whether it is recent, and was sent since the bot was invited.
    pub(super) async fn is_news(&self, room: &Room, event: &Event) -> bool {
        if event.origin_server_ts
            < (self.core.context.clock.now() - OLDEST_ANSWERED).as_millisecond()
        {
            return false;
        }
        let Some(joined) = self.state(room, "m.room.member", self.me.as_str()).await else {
            return false;
        };
        if event.origin_server_ts >= joined.origin_server_ts {
            return true;
        }
        // A client sends a direct chat's first message right after the invitation.
        let earlier = self.event(room, joined.unsigned["replaces_state"].as_str()).await;
        earlier.is_some_and(|it| {
            it.content["membership"] != "leave" && event.origin_server_ts > it.origin_server_ts
        })
    }

    /// The rest of a message that opens with the bot's name, as a mention is written in its plain body.
    async fn after_own_name<'a>(&self, room: &Room, body: &'a str) -> Option<&'a str> {
        let member = room.get_member_no_sync(&self.me).await.ok().flatten();
        let names = [
            Some(self.me.as_str()),
            member.as_ref().and_then(|it| it.display_name()),
            Some(self.me.localpart()),
        ];
        names.into_iter().flatten().find_map(|name| {
            let rest =
                body.strip_prefix(name).or_else(|| body.strip_prefix('@')?.strip_prefix(name))?;
            (rest.is_empty() || rest.starts_with([':', ',', ' ']))
                .then(|| rest.trim_start_matches([':', ',', ' ']))
        })
    }

    /// For clients that do not list the replied-to sender among their mentions.
    async fn replies_to_me(&self, room: &Room, event: &Event) -> bool {
        let unlisted = event.replies_to().filter(|_| event.mentions().next().is_none());
        self.event(room, unlisted).await.is_some_and(|replied| replied.sender == self.me)
    }

    pub(super) async fn event(&self, room: &Room, id: Option<&str>) -> Option<Event> {
        Event::read(&room.event(&EventId::parse(id?).ok()?, None).await.ok()?)
    }
}
