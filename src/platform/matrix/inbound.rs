//! From a room event to a request.

use matrix_sdk::ruma::events::room::power_levels::UserPowerLevel;
use matrix_sdk::{Result, Room};

use super::courier::Matrix;
use super::event::Event;
use super::rooms::log;
use crate::bot::{IncomingMessage, Input, Intent};
use crate::chat::{Community, Origin, PersonId, Place, Platform};

const MODERATOR_LEVEL: i64 = 50;
const AFTER_A_NAME: [char; 3] = [':', ',', ' '];

impl Matrix {
    pub(super) async fn hear(&self, room: &Room, event: &Event) -> Result<()> {
        if let Some(redacted) = event.redacted_id() {
            log(self.core.bot.message_deleted(Platform::Matrix, redacted).await);
            return Ok(());
        }
        let Some(body) = event.text().filter(|_| event.sender != self.me) else {
            return Ok(());
        };
        let rest = self.after_own_name(room, body).await;
        let addressed = self.is_one_to_one(room).await
            || rest.is_some_and(|rest| rest.starts_with(':'))
            || event.names(&self.me)
            || self.replies_to_me(room, event).await?;
        let mut others = event.mentions().filter(|user| *user != self.me);
        let heard = IncomingMessage {
            text: rest.filter(|_| addressed).map_or(body, |it| it.trim_start_matches(AFTER_A_NAME)),
            addressed,
            mentions: others.next().filter(|_| others.next().is_none()).map(String::from),
        };
        match heard.input() {
            Some(input) => self.request(room, event, event.event_id.to_string(), input).await,
            None => Ok(()),
        }
    }

    /// Says once a day in a room that a message could not be read.
    pub(super) async fn give_up_on(&self, room: &Room, event: &Event) -> Result<()> {
        let day = self.core.context.clock.now().strftime("%F");
        let id = format!("undecrypted {} {day}", room.room_id());
        self.request(room, event, id, Input::Trouble("trouble-undecrypted")).await
    }

    async fn request(&self, room: &Room, event: &Event, id: String, input: Input) -> Result<()> {
        let direct = self.is_one_to_one(room).await;
        // A direct chat that others were added to is a room that no allowed user chose.
        let welcome =
            direct || !self.is_direct(room.room_id()).await || self.is_allowed(&event.sender);
        if !welcome {
            return Ok(());
        }
        let level = match room.power_levels_or_default().await.for_user(&event.sender) {
            UserPowerLevel::Int(level) => level.into(),
            _ => i64::MAX,
        };
        let place = Place {
            thread: event.thread().map(String::from),
            ..Place::new(Platform::Matrix, room.room_id())
        };
        let community = if direct {
            Community::Direct
        } else {
            Community::new(Platform::Matrix, room.room_id())
        };
        let origin = Origin {
            moderator: level >= MODERATOR_LEVEL
                || room.creators().is_some_and(|creators| creators.contains(&event.sender)),
            trusted: self.is_allowed(&event.sender),
            level: Some(level),
            replies_to: event.replies_to().map(String::from),
            ..Origin::new(id, place, community, PersonId::new(&event.sender))
        };
        self.core.bot.handle_message(&origin, &Intent::new(&origin, input)).await;
        Ok(())
    }

    /// The rest of a message that opens with the bot's name, as a mention is written in its plain body.
    async fn after_own_name<'a>(&self, room: &Room, body: &'a str) -> Option<&'a str> {
        // Some clients leave a mention as the markdown link that it was typed as.
        let link = body.strip_prefix('[').and_then(|it| it.split_once("](https://matrix.to/#/"));
        if let Some((user, rest)) = link.and_then(|(_, it)| it.split_once(')')) {
            return (user.replace("%40", "@").replace("%3A", ":") == self.me).then_some(rest);
        }
        let member = room.get_member_no_sync(&self.me).await.ok().flatten();
        let names = [
            Some(self.me.as_str()),
            member.as_ref().and_then(|it| it.display_name()),
            Some(self.me.localpart()),
        ];
        names.into_iter().flatten().find_map(|name| {
            let (opening, rest) = body
                .trim_start_matches('@')
                .split_at_checked(name.trim_start_matches('@').len())?;
            let whole = rest.is_empty() || rest.starts_with(AFTER_A_NAME);
            // `@ambo:elsewhere.org` is someone else.
            let other =
                rest.strip_prefix(':').is_some_and(|it| it.starts_with(char::is_alphanumeric));
            (whole && !other && opening.eq_ignore_ascii_case(name.trim_start_matches('@')))
                .then_some(rest)
        })
    }

    /// For clients that do not list the replied-to sender among their mentions.
    async fn replies_to_me(&self, room: &Room, event: &Event) -> Result<bool> {
        let unlisted = event.replies_to().filter(|_| event.mentions().next().is_none());
        Ok(self.event(room, unlisted).await?.is_some_and(|replied| replied.sender == self.me))
    }
}
