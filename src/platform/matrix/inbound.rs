//! From a room event to a request.

use matrix_sdk::ruma::UserId;
use matrix_sdk::ruma::events::room::power_levels::UserPowerLevel;
use matrix_sdk::{Result, Room};

use super::connection::Matrix;
use super::direct::was_private;
use super::event::Event;
use super::history::fetch_event;
use super::pills;
use crate::bot::{Hint, IncomingMessage, Input};
use crate::chat::{Community, Origin, PersonId, Place, Platform, RepliedMessage};

const MODERATOR_LEVEL: i64 = 50;
const AFTER_A_NAME: [char; 3] = [':', ',', ' '];

pub struct Request {
    pub origin: Origin,
    pub input: Input,
}

/// The message that an event replies to.
struct Replied {
    id: String,
    /// `None` if the bot may not see it.
    event: Option<Event>,
}

/// `None` for an event that is not meant for the bot.
pub async fn request(matrix: &Matrix, room: &Room, event: &Event) -> Result<Option<Request>> {
    let me = &*matrix.me;
    let Some(body) = event.text().filter(|_| event.sender != me) else {
        return Ok(None);
    };
    let Some(community) = community(matrix, room, event).await? else {
        return Ok(None);
    };
    let body = pills::with_ids(body, event.html(), me);
    let rest = after_own_name(room, &body).await;
    let is_listed = event.mentions().any(|mentioned| mentioned == me);
    let is_named = community == Community::Direct
        || rest.is_some_and(|rest| {
            rest.starts_with(':')
                || is_listed
                || body.starts_with(me.as_str())
                || body.starts_with('[')
        })
        || pills::has_pill(event.html(), me) && (is_listed || !event.lists_mentions());
    // Among people who reply to each other, most messages are settled without a request.
    let may_reply_to_me = is_listed || event.mentions().next().is_none();
    let replied = if may_reply_to_me { replied_message(room, event).await? } else { None };
    let addressed = is_named
        || match &replied {
            // Some clients repeat the mentions of the message that is replied to.
            Some(replied) => replied.is_by(me) || is_listed && !replied.mentions(me),
            None => is_listed,
        };
    let text = match rest {
        Some(rest) if addressed => rest.trim_start_matches(AFTER_A_NAME),
        _ => &body,
    };
    // A reply also mentions people whom its sender did not name.
    let mut others = event.mentions().filter(|user| *user != me && event.replies_to().is_none());
    let mentions = others.next().filter(|_| others.next().is_none()).map(String::from);
    let message = IncomingMessage { text, addressed, has_attachment: event.is_file(), mentions };
    let Some(input) = message.input() else {
        return Ok(None);
    };
    let replied = match replied {
        None => replied_message(room, event).await?,
        fetched => fetched,
    };
    let replies_to = replied.map(|replied| replied.describe(me));
    let origin = Origin { replies_to, ..origin(matrix, room, event, community).await };
    Ok(Some(Request { origin, input }))
}

/// Says once a day in a room that a message could not be read.
pub async fn undecrypted(matrix: &Matrix, room: &Room, event: &Event) -> Result<Option<Request>> {
    let Some(community) = community(matrix, room, event).await? else {
        return Ok(None);
    };
    let day = matrix.core.context.clock.now().strftime("%F");
    let id = format!("undecrypted {} {day}", room.room_id());
    let origin = Origin { id, ..origin(matrix, room, event, community).await };
    Ok(Some(Request { origin, input: Input::Hint(Hint::Undecrypted) }))
}

/// `None` where this sender is not served.
async fn community(matrix: &Matrix, room: &Room, event: &Event) -> Result<Option<Community>> {
    if was_private(matrix, room, event).await? {
        return Ok(Some(Community::Direct));
    }
    // A direct chat that others can enter is a room that no allowed user chose.
    let is_served = matrix.is_allowed(&event.sender) || !matrix.is_direct(room).await;
    Ok(is_served.then(|| Community::new(Platform::Matrix, room.room_id())))
}

async fn origin(matrix: &Matrix, room: &Room, event: &Event, community: Community) -> Origin {
    // From room version 12 on, a creator is above every level. Before, they have only their own.
    let level = match room.power_levels_or_default().await.for_user(&event.sender) {
        UserPowerLevel::Int(level) => level.into(),
        _ => i64::MAX,
    };
    let place = Place {
        thread: event.thread().map(String::from),
        ..Place::new(Platform::Matrix, room.room_id())
    };
    Origin {
        moderator: level >= MODERATOR_LEVEL,
        trusted: matrix.is_allowed(&event.sender),
        level: Some(level),
        ..Origin::new(event.event_id.to_string(), place, community, PersonId::new(&event.sender))
    }
}

/// The rest of a message that opens with the bot's name, as a mention is written in its plain body.
async fn after_own_name<'a>(room: &Room, body: &'a str) -> Option<&'a str> {
    let me = room.own_user_id();
    // Some clients leave a mention as the markdown link that it was typed as.
    let link = body.strip_prefix('[').and_then(|link| link.split_once("]("));
    if let Some((address, rest)) = link.and_then(|(_label, target)| target.split_once(')')) {
        return pills::is_link_to(address.trim_matches(['<', '>']), me).then_some(rest);
    }
    let member = room.get_member_no_sync(me).await.ok().flatten();
    let display_name = member.as_ref().and_then(|member| member.display_name());
    [Some(me.as_str()), display_name, Some(me.localpart())].into_iter().flatten().find_map(|name| {
        let name = name.trim_start_matches('@');
        let (opening, rest) = body.trim_start_matches('@').split_at_checked(name.len())?;
        let is_whole = rest.is_empty() || rest.starts_with(AFTER_A_NAME);
        // `@ambo:elsewhere.org` is someone else.
        let is_other =
            rest.strip_prefix(':').is_some_and(|server| server.starts_with(char::is_alphanumeric));
        (is_whole && !is_other && opening.eq_ignore_ascii_case(name)).then_some(rest)
    })
}

async fn replied_message(room: &Room, event: &Event) -> Result<Option<Replied>> {
    let Some(id) = event.replies_to() else {
        return Ok(None);
    };
    Ok(Some(Replied { id: id.into(), event: fetch_event(room, Some(id)).await? }))
}

impl Replied {
    fn is_by(&self, user: &UserId) -> bool {
        self.event.as_ref().is_some_and(|event| event.sender == user)
    }

    fn mentions(&self, user: &UserId) -> bool {
        self.event.iter().flat_map(Event::mentions).any(|mentioned| mentioned == user)
    }

    fn describe(self, me: &UserId) -> RepliedMessage {
        let text = |event: &Event| Some(pills::with_ids(event.shown_text()?, event.html(), me));
        RepliedMessage {
            by_bot: self.is_by(me),
            text: self.event.as_ref().and_then(text),
            id: self.id,
        }
    }
}
