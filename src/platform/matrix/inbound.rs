//! From a room event to a request.

use matrix_sdk::ruma::UserId;
use matrix_sdk::ruma::events::room::power_levels::UserPowerLevel;
use matrix_sdk::{Result, Room};

use super::connection::Matrix;
use super::direct::partner;
use super::event::Event;
use super::history::fetch_event;
use super::pills;
use crate::bot::{IncomingMessage, Input};
use crate::chat::{Community, Origin, PersonId, Place, Platform};

const MODERATOR_LEVEL: i64 = 50;
const AFTER_A_NAME: [char; 3] = [':', ',', ' '];

pub struct Request {
    pub origin: Origin,
    pub input: Input,
}

/// `None` for an event that is not meant for the bot.
pub async fn request(matrix: &Matrix, room: &Room, event: &Event) -> Result<Option<Request>> {
    let me = &*matrix.me;
    let Some(body) = event.text().filter(|_| event.sender != me) else {
        return Ok(None);
    };
    let Some(community) = community(matrix, room, &event.sender).await? else {
        return Ok(None);
    };
    let body = pills::with_ids(body, event.html(), me);
    let rest = after_own_name(room, &body).await;
    let addressed = community == Community::Direct
        || rest.is_some_and(|rest| rest.starts_with(':'))
        || event.names(me)
        || replies_to_me(room, event).await?;
    let text = match rest {
        Some(rest) if addressed => rest.trim_start_matches(AFTER_A_NAME),
        _ => &body,
    };
    let mut others = event.mentions().filter(|user| *user != me);
    let mentions = others.next().filter(|_| others.next().is_none()).map(String::from);
    let Some(input) = (IncomingMessage { text, addressed, mentions }).input() else {
        return Ok(None);
    };
    Ok(Some(Request { origin: origin(matrix, room, event, community).await, input }))
}

/// Says once a day in a room that a message could not be read.
pub async fn undecrypted(matrix: &Matrix, room: &Room, event: &Event) -> Result<Option<Request>> {
    let Some(community) = community(matrix, room, &event.sender).await? else {
        return Ok(None);
    };
    let day = matrix.core.context.clock.now().strftime("%F");
    let id = format!("undecrypted {} {day}", room.room_id());
    let origin = Origin { id, ..origin(matrix, room, event, community).await };
    Ok(Some(Request { origin, input: Input::Trouble("trouble-undecrypted") }))
}

/// `None` where this sender is not served.
async fn community(matrix: &Matrix, room: &Room, sender: &UserId) -> Result<Option<Community>> {
    if partner(matrix, room).await?.is_some_and(|partner| partner.user == sender.as_str()) {
        return Ok(Some(Community::Direct));
    }
    // A direct chat that others can enter is a room that no allowed user chose.
    let is_served = matrix.is_allowed(sender) || !matrix.is_direct(room).await;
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
        replies_to: event.replies_to().map(String::from),
        ..Origin::new(event.event_id.to_string(), place, community, PersonId::new(&event.sender))
    }
}

/// The rest of a message that opens with the bot's name, as a mention is written in its plain body.
async fn after_own_name<'a>(room: &Room, body: &'a str) -> Option<&'a str> {
    let me = room.own_user_id();
    // Some clients leave a mention as the markdown link that it was typed as.
    let link = body.strip_prefix('[').and_then(|link| link.split_once("](https://matrix.to/#/"));
    if let Some((user, rest)) = link.and_then(|(_label, target)| target.split_once(')')) {
        return (user.replace("%40", "@").replace("%3A", ":") == me.as_str()).then_some(rest);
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

/// For clients that do not list the replied-to sender among their mentions.
async fn replies_to_me(room: &Room, event: &Event) -> Result<bool> {
    let unlisted = event.replies_to().filter(|_| event.mentions().next().is_none());
    let replied = fetch_event(room, unlisted).await?;
    Ok(replied.is_some_and(|replied| replied.sender == room.own_user_id()))
}
