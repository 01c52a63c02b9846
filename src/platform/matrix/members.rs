//! Who is in the bot's rooms.

use std::time::Duration;

use futures_util::{StreamExt, stream};
use matrix_sdk::config::RequestConfig;
use matrix_sdk::ruma::UserId;
use matrix_sdk::ruma::api::client::membership::get_member_events;
use matrix_sdk::ruma::api::client::state::get_state_event_for_key;
use matrix_sdk::ruma::events::StateEventType;
use matrix_sdk::ruma::events::room::member::MembershipState;
use matrix_sdk::{Result, Room};

use super::connection::Matrix;
use super::event::{Event, known_fields};
use super::refusal::unless_refused;

/// Someone's direct message waits for it, and other rooms may be able to answer.
const DEADLINE: Duration = Duration::from_secs(5);
const AT_ONCE: usize = 8;

/// Sync tells only of the members who have spoken, so this may have to ask.
pub async fn has_joined(room: &Room, user: &UserId) -> Result<bool> {
    let synced = room.get_member_no_sync(user).await?;
    let has_joined = synced.is_some_and(|member| *member.membership() == MembershipState::Join);
    if has_joined || room.are_members_synced() {
        return Ok(has_joined);
    }
    let request = get_state_event_for_key::v3::Request::new(
        room.room_id().into(),
        StateEventType::RoomMember,
        user.into(),
    );
    let config = RequestConfig::new().disable_retry().timeout(DEADLINE);
    let member = unless_refused(room.client().send(request).with_request_config(config).await)?;
    Ok(member.is_some_and(|member| known_fields(&member.event_or_content)["membership"] == "join"))
}

/// Whether everyone but the bot has left, as the homeserver says now.
pub async fn is_deserted(matrix: &Matrix, room: &Room) -> Result<bool> {
    let request = get_member_events::v3::Request::new(room.room_id().into());
    let Some(members) = unless_refused(matrix.client.send(request).await)? else {
        return Ok(false);
    };
    let is_gone = |member: Event| {
        member.state_key.as_deref() == Some(matrix.me.as_str())
            || !matches!(member.content["membership"].as_str(), Some("join" | "invite"))
    };
    // A chat that the bot is still making has no other member yet, not even one who has left.
    let mut members = members.chunk.iter().map(|member| Event::parse(member.json().get()));
    Ok(members.len() > 1 && members.all(|member| member.is_some_and(is_gone)))
}

/// Whether they are in a room other than a direct chat. A room that fails hides no other.
pub async fn is_member_anywhere(matrix: &Matrix, user: &UserId) -> Result<bool> {
    let rooms = stream::iter(matrix.group_rooms().await);
    let mut answers =
        rooms.map(|room| async move { has_joined(&room, user).await }).buffer_unordered(AT_ONCE);
    let mut found = Ok(false);
    while let Some(answer) = answers.next().await {
        match answer {
            Ok(true) => return Ok(true),
            Ok(false) => {}
            Err(error) => found = Err(error),
        }
    }
    found
}
