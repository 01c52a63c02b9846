//! Invitations, removals, moderators and upgrades.

use ambo::clock::MINUTE;
use serde_json::json;

use super::{DIRECT, ENCRYPTED, PLAIN, Parish};
use crate::support::matrix::{Line, NewRoom};

#[tokio::test]
#[ignore = "needs Synapse"]
async fn only_the_allowed_invite_and_only_members_write_directly() {
    let parish = Parish::started().await;
    let bot = &parish.matrix.bot;
    let room = parish.owner.create_room(ENCRYPTED).await;
    let member = parish.member(&room).await;
    parish.owner.add_bot(&room).await;
    member.decrypts(&room, &parish.command(&room, "!help", "not a priest").await).await;
    let newcomer = parish.member(&room).await;
    newcomer.decrypts(&room, &parish.command(&room, "!help", "not a priest").await).await;

    let stranger = parish.matrix.person("stranger").await;
    let impostor = NewRoom { predecessor: Some(&room), ..PLAIN };
    for (person, options) in [(&stranger, impostor), (&member, PLAIN)] {
        let theirs = person.create_room(options).await;
        person.invite(&theirs, bot).await;
        person.sees(&theirs, bot, "leave").await;
    }
    let theirs = stranger.create_room(DIRECT).await;
    stranger.sees(&theirs, bot, "leave").await;

    let direct = member.create_room(DIRECT).await;
    member.sees(&direct, bot, "join").await;
    let answer =
        parish.exchange(&member, &direct, "What is hope?", "You asked: What is hope?").await;
    assert_eq!((answer.encrypted, answer.thread), (true, None));

    parish.owner.kick(&room, &member.id).await;
    parish.quiet(&room).await;
    // Someone who was found in a room is believed to be there for five minutes.
    parish.rig.advance(6 * MINUTE).await;
    member.say(&direct, "And charity?").await;
    parish.exchange(&member, &direct, "!status", "Questions waiting: 0.").await;
    assert_eq!(parish.questions(), ["What is hope?"]);
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn history_is_never_answered_even_after_a_kick_or_a_ban() {
    let mut parish = Parish::started().await;
    let (owner, bot) = (parish.owner.clone(), parish.matrix.bot.clone());
    let room = owner.create_room(PLAIN).await;
    for number in 0..5 {
        owner.say(&room, &format!("!ask Old question {number}?")).await;
    }
    owner.add_bot(&room).await;
    parish.command(&room, "!ask New?", "You asked: New?").await;
    parish.rig.restart().await;

    owner.kick(&room, &bot).await;
    owner.say(&room, "!ask Behind its back?").await;
    owner.add_bot(&room).await;
    parish.quiet(&room).await;

    parish.rig.stop().await;
    owner.kick(&room, &bot).await;
    owner.say(&room, "!ask While it slept?").await;
    owner.invite(&room, &bot).await;
    parish.rig.start().await;
    owner.sees(&room, &bot, "join").await;
    parish.quiet(&room).await;

    let other = parish.room(PLAIN).await;
    parish.rig.magisterium.hold();
    owner.say(&room, "!ask Last?").await;
    parish.rig.magisterium.called(2).await;
    owner.ban(&room, &bot).await;
    parish.rig.magisterium.release();
    parish.rig.settle().await;
    parish.quiet(&other).await;
    assert_eq!(parish.questions(), ["New?", "Last?"]);
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn moderators_have_level_50_or_made_the_room_and_nobody_pings_it_through_the_bot() {
    let parish = Parish::started().await;
    let room = parish.room(NewRoom { version: Some("12"), ..PLAIN }).await;
    let member = parish.member(&room).await;
    parish.owner.set_power(&room, &parish.matrix.bot, 50).await;
    parish.command(&room, "!settings timezone Europe/Rome", "Europe/Rome").await;

    let answer = parish.exchange(&member, &room, "!ask Is @room a word?", "You asked").await;
    assert_eq!((answer.msgtype.as_str(), &answer.mentions), ("m.notice", &json!({})));
    assert!(!answer.content.to_string().contains("@room"), "{}", answer.content);

    parish.owner.set_power(&room, &member.id, 49).await;
    parish.exchange(&member, &room, "!daily add 07:00 role=@room", "power level 50").await;
    parish.exchange(&member, &room, "!settings pause", "power level 50").await;
    parish.owner.set_power(&room, &member.id, 50).await;
    parish.exchange(&member, &room, "!settings pause", "paused").await;
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn upgrades_carry_settings_and_schedules() {
    let mut parish = Parish::started().await;
    let (owner, bot) = (parish.owner.clone(), parish.matrix.bot.clone());
    let public = parish.room(NewRoom { public: true, ..PLAIN }).await;
    let closed = parish.room(ENCRYPTED).await;
    let (due, time) = parish.later();
    let cron = due.strftime("0 %-H * * *").to_string();
    let schedule = json!({ "target": format!("matrix:{closed}"), "post": "saints", "cron": cron });
    parish.rig.set("schedule", json!([schedule]));
    parish.rig.restart().await;
    parish.command(&public, &format!("!daily add {time}"), "Added").await;
    for old in [&public, &closed] {
        parish.command(old, "!settings caps hourly=7", "7 an hour").await;
    }

    parish.proxy.set(Line::Failing("/join"));
    let new_public = owner.upgrade(&public, "12").await;
    parish.proxy.hindered("/join").await;
    parish.proxy.set(Line::Open);
    let new_closed = owner.upgrade(&closed, "12").await;
    owner.sees(&public, &bot, "leave").await;
    owner.add_bot(&new_closed).await;
    owner.sees(&closed, &bot, "leave").await;

    parish.rig.restart().await;
    for new in [&new_public, &new_closed] {
        parish.command(new, "!settings", "7 an hour").await;
    }
    parish.rig.go_to(due).await;
    parish.hears_post(&new_public).await;
    parish.hears(&new_closed, "Saint Exempla").await;
    parish.hears(&new_closed, "An abbess").await;
    parish.command(&new_closed, "!daily list", "bot.toml").await;
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_creator_who_has_stepped_down_is_no_moderator_before_version_12() {
    let parish = Parish::started().await;
    let room = parish.room(NewRoom { version: Some("11"), ..PLAIN }).await;
    parish.owner.set_power(&room, &parish.owner.id, 0).await;
    parish.command(&room, "!settings pause", "power level 50").await;
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn doctor_accepts_the_role_the_creators_power_and_the_upgrade_that_the_bot_does() {
    let mut parish = Parish::started().await;
    let owner = parish.owner.clone();
    let bot = parish.matrix.bot.clone();
    let old = parish.room(NewRoom { public: true, ..PLAIN }).await;
    let new = owner.upgrade(&old, "12").await;
    owner.sees(&old, &bot, "leave").await;
    owner.set_power(&new, &bot, 50).await;
    let (_, time) = parish.later();
    parish.command(&new, &format!("!daily add {time} role=room"), "Added").await;

    // The bot makes this room, and so may be missing from its list of levels.
    owner.say(&new, "!private").await;
    parish.hears(&new, "in a direct message").await;
    let made = owner.accept_invite().await;
    parish.hears(&made, "Write your question here").await;
    let schedule =
        |room| json!({ "target": format!("matrix:{room}"), "cron": "0 7 * * *", "role": "@room" });
    parish.rig.settle().await;
    parish.rig.stop().await;
    parish.rig.set("schedule", json!([schedule(&old), schedule(&made)]));
    let fine = [&old, &new, &made].map(|room| format!("ok    matrix:{room}"));
    parish.rig.ambo(&["doctor"]).await.assert(0, &fine.each_ref().map(String::as_str));
    parish.finish().await;
}
