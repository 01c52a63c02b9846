//! Private chats: the one rule for what makes a room private, and finding or making such a room.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use matrix_sdk::ruma::api::client::room::create_room::v3::{Request as CreateRoom, RoomPreset};
use matrix_sdk::ruma::api::client::state::get_state_events;
use matrix_sdk::ruma::events::room::member::MembershipState;
use matrix_sdk::ruma::serde::Raw;
use matrix_sdk::ruma::{OwnedUserId, UserId};
use matrix_sdk::{Result, Room};
use serde_json::{Value, json};

use super::connection::Matrix;
use super::event::Event;
use super::posting::RoomRules;
use super::refusal::unless_refused;

/// A direct chat that has grown past this is an ordinary room, whose state is not fetched each time.
const MOST_LET_IN: u64 = 20;

/// The one person with whom the bot is alone in a room.
#[derive(Debug, PartialEq)]
pub struct Partner {
    pub user: String,
    /// They have joined, or are invited.
    pub is_present: bool,
}

/// Lets each person have one chat made at a time, so that two requests do not make two rooms.
#[derive(Default)]
pub struct ChatOpener(Mutex<HashMap<OwnedUserId, Weak<tokio::sync::Mutex<()>>>>);

/// `None` unless the room is a direct chat that nobody else can enter or read.
///
/// It asks the homeserver each time, since sync lags and leaves out members who have not spoken.
pub async fn partner(matrix: &Matrix, room: &Room) -> Result<Option<Partner>> {
    if room.active_members_count() > 2 {
        return Ok(None);
    }
    Ok(direct_state(matrix, room).await?.and_then(|state| sole_partner(&state, &matrix.me)))
}

/// Whether the sender was alone with the bot when they sent this, whoever has been let in since.
pub async fn was_private(matrix: &Matrix, room: &Room, sent: &Event) -> Result<bool> {
    if room.active_members_count() > MOST_LET_IN {
        return Ok(false);
    }
    let Some(mut state) = direct_state(matrix, room).await? else {
        return Ok(false);
    };
    state.retain_mut(|event| {
        if event.origin_server_ts <= sent.origin_server_ts {
            return true;
        }
        // What it replaced is not known, so the more private reading counts.
        if event.kind == "m.room.join_rules" {
            event.content = json!({ "join_rule": "invite" });
            return true;
        }
        event.state_key.as_deref() == Some(sent.sender.as_str())
    });
    Ok(sole_partner(&state, &matrix.me).is_some_and(|partner| partner.user == sent.sender.as_str()))
}

/// False for a chat that has been replaced, or in which the bot may not speak.
pub async fn is_usable(matrix: &Matrix, room: &Room) -> Result<bool> {
    if room.successor_room().is_some() {
        return Ok(false);
    }
    let target = RoomRules::of(room).await?.judge(&matrix.me, None);
    Ok(target.is_ok_and(|target| target.missing.is_empty()))
}

async fn direct_state(matrix: &Matrix, room: &Room) -> Result<Option<Vec<Event>>> {
    if !matrix.is_direct(room).await {
        return Ok(None);
    }
    let request = get_state_events::v3::Request::new(room.room_id().into());
    let Some(response) = unless_refused(matrix.client.send(request).await)? else {
        return Ok(None);
    };
    Ok(response.room_state.iter().map(|raw| Event::parse(raw.json().get())).collect())
}

/// Whoever made the room or invited the bot has a member event. So with only two of those, the bot
/// made the room for this person, or this person invited it.
///
/// Guest access is no way in: a guest needs an invitation too, and most clients turn it on.
fn sole_partner(state: &[Event], me: &UserId) -> Option<Partner> {
    let of_kind = |kind: &'static str| state.iter().filter(move |event| event.kind == kind);
    let needs_invitation = of_kind("m.room.join_rules").any(|rules| {
        rules.state_key.as_deref() == Some("") && rules.content["join_rule"] == "invite"
    });
    let anyone_reads = of_kind("m.room.history_visibility")
        .any(|history| history.content["history_visibility"] == "world_readable");
    let is_invited_by_email = of_kind("m.room.third_party_invite").next().is_some();
    if !needs_invitation || anyone_reads || is_invited_by_email {
        return None;
    }
    let is_other = |member: &&Event| member.state_key.as_deref() != Some(me.as_str());
    let others: Vec<_> = of_kind("m.room.member").filter(is_other).collect();
    let [member] = others[..] else { return None };
    let is_present = matches!(member.content["membership"].as_str(), Some("join" | "invite"));
    Some(Partner { user: member.state_key.clone()?, is_present })
}

impl ChatOpener {
    /// A private chat with this person, which is made if there is none.
    pub async fn open(&self, matrix: &Matrix, user: &UserId) -> Result<Room> {
        let lock = self.lock_for(user);
        let _only_one = lock.lock().await;
        let wanted = Partner { user: user.into(), is_present: true };
        for room in matrix.client.joined_rooms() {
            if matrix.is_direct(&room).await
                && let Some(member) = room.get_member_no_sync(user).await?
                && matches!(member.membership(), MembershipState::Join | MembershipState::Invite)
                && is_usable(matrix, &room).await?
                && partner(matrix, &room).await?.as_ref() == Some(&wanted)
            {
                return Ok(room);
            }
        }
        let room = matrix.client.create_room(new_chat(user)?).await?;
        matrix.direct_flags.set(room.room_id(), true).await;
        // So that a second request finds this room, even before a sync has brought it.
        room.sync_members().await?;
        Ok(room)
    }

    fn lock_for(&self, user: &UserId) -> Arc<tokio::sync::Mutex<()>> {
        let mut locks = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        locks.retain(|_, lock| lock.strong_count() > 0);
        let lock = locks.get(user).and_then(Weak::upgrade).unwrap_or_default();
        locks.insert(user.to_owned(), Arc::downgrade(&lock));
        lock
    }
}

/// Someone who is invited later cannot read what was said before.
fn new_chat(user: &UserId) -> serde_json::Result<CreateRoom> {
    let state = |kind: &str, content: Value| {
        Raw::new(&json!({ "type": kind, "state_key": "", "content": content }))
            .map(Raw::cast_unchecked)
    };
    let mut request = CreateRoom::new();
    request.invite = vec![user.to_owned()];
    request.is_direct = true;
    request.preset = Some(RoomPreset::TrustedPrivateChat);
    request.initial_state = vec![
        state("m.room.encryption", json!({ "algorithm": "m.megolm.v1.aes-sha2" }))?,
        state("m.room.history_visibility", json!({ "history_visibility": "invited" }))?,
        state("m.room.guest_access", json!({ "guest_access": "forbidden" }))?,
    ];
    Ok(request)
}

#[cfg(test)]
mod tests {
    use matrix_sdk::ruma::user_id;

    use super::*;

    /// The partner in a chat of Ann's, after one piece of its state has been set.
    fn partner_after(kind: &str, key: &str, content: Value) -> Option<Partner> {
        let mut state = vec![
            ("m.room.join_rules", "", json!({ "join_rule": "invite" })),
            ("m.room.member", "@ambo:a.org", json!({ "membership": "join" })),
            ("m.room.member", "@ann:a.org", json!({ "membership": "join" })),
        ];
        state.retain(|(old_kind, old_key, _)| (*old_kind, *old_key) != (kind, key));
        state.push((kind, key, content));
        let event = |(kind, key, content): (&str, &str, Value)| {
            let event = json!({
                "type": kind, "state_key": key, "content": content,
                "event_id": "$e", "sender": "@ann:a.org", "origin_server_ts": 1,
            });
            Event::parse(&event.to_string()).unwrap()
        };
        let state: Vec<_> = state.into_iter().map(event).collect();
        sole_partner(&state, user_id!("@ambo:a.org"))
    }

    #[test]
    fn a_room_is_private_only_if_nobody_else_has_had_or_has_a_way_in() {
        let ann = |is_present| Some(Partner { user: "@ann:a.org".into(), is_present });
        let guests = json!({ "guest_access": "can_join" });
        assert_eq!(partner_after("m.room.guest_access", "", guests), ann(true));
        let left = json!({ "membership": "leave" });
        assert_eq!(partner_after("m.room.member", "@ann:a.org", left), ann(false));

        for membership in ["join", "invite", "leave", "ban", "knock"] {
            let member = json!({ "membership": membership });
            assert_eq!(partner_after("m.room.member", "@cat:a.org", member), None, "{membership}");
        }
        for rule in [json!("public"), json!("restricted"), json!("knock"), json!(7)] {
            let rules = json!({ "join_rule": rule });
            assert_eq!(partner_after("m.room.join_rules", "", rules), None, "{rule}");
        }
        let history = json!({ "history_visibility": "world_readable" });
        assert_eq!(partner_after("m.room.history_visibility", "", history), None);
        assert_eq!(partner_after("m.room.third_party_invite", "token", json!({})), None);
    }
}
