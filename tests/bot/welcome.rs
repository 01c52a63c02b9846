//! From the invitation to the first post, and what moderators are told afterwards.

use ambo::clock::DAY;
use serde_json::json;

use crate::support::discord::{ChannelKind, permission};
use crate::support::rig::Rig;

#[tokio::test]
async fn a_new_server_gets_from_its_greeting_to_a_right_morning_post() {
    let mut rig = Rig::started().await;
    let guild = rig.discord.add_guild_without_bot();
    let [lobby, posts, alerts] =
        [(); 3].map(|()| rig.discord.add_channel(guild, ChannelKind::Text));
    rig.discord.invite_bot(guild, Some(lobby));
    let greeting = rig.said_in(lobby).await;
    greeting.has("AI-generated").has("/setup");
    rig.restart().await;
    rig.discord.member(guild).press(&greeting, "Set up").await;
    rig.said_in(lobby).await.has("Only moderators");

    let moderator = rig.discord.moderator(guild);
    let next = async || rig.said_in(lobby).await.is_private().clone();
    moderator.press(&greeting, "Set up").await;
    moderator.pick(&next().await, "Español").await;
    moderator.pick(&next().await, "United States").await;
    let zones = next().await;
    assert!(zones.options.iter().any(|zone| zone.starts_with("America/Chicago")), "{zones}");
    let form = moderator.press(&zones, "Type another").await;
    moderator.submit(&form, &["Atlantis"]).await;
    next().await.has("time zone");
    moderator.submit(&form, &["Chicago"]).await;
    moderator.pick_channel(&next().await, posts).await;
    moderator.pick(&next().await, "07:00").await;
    moderator.pick_channel(next().await.has("America/Chicago"), alerts).await;
    next().await.has("today’s post").has("Cuaresma");

    rig.go_to("2027-03-16T11:59:00Z".parse().unwrap()).await;
    rig.all_leads(posts).await;
    rig.go_to("2027-03-16T12:00:00Z".parse().unwrap()).await;
    rig.post_in(posts).await.0.has("16 de marzo");
    rig.discord.take_all_unread();
    rig.stop().await;
}

#[tokio::test]
async fn a_server_that_invited_a_stopped_bot_and_has_no_lobby_greets_its_owner() {
    let mut rig = Rig::new().await;
    let guild = rig.discord.add_guild_without_bot();
    let owner = rig.discord.moderator(guild);
    rig.discord.set_owner(guild, owner.id);
    rig.discord.invite_bot(guild, None);
    rig.start().await;
    assert!(rig.said_in(owner.dm).await.has("/setup").buttons.is_empty());
    rig.restart().await;
    rig.finish().await;
}

#[tokio::test]
async fn a_role_can_moderate_but_cannot_appoint_another() {
    let rig = Rig::started().await;
    let role = rig.discord.add_role(rig.guild);
    let helper = rig.member().with_role(role);
    rig.reply(&helper, "settings length", json!({ "length": "short" })).await.has("Only mod");
    let appoint = json!({ "role": role });
    rig.reply(&rig.moderator(), "settings moderators", appoint.clone()).await.has("Integrations");
    let changed = rig.reply(&helper, "settings length", json!({ "length": "short" })).await;
    assert_eq!(changed.text, "**Answer length:** short");
    rig.reply(&helper, "settings moderators", appoint).await.has("Manage Server");
    rig.reply(&rig.moderator(), "settings moderators", json!({})).await.has("nobody");
    rig.reply(&helper, "settings show", json!({})).await.has("Only mod");
    rig.finish().await;
}

#[tokio::test]
async fn the_alerts_channel_hears_of_public_distress_and_of_nothing_private() {
    let rig = Rig::started().await;
    let alerts = rig.new_channel();
    rig.reply(&rig.moderator(), "settings alerts", json!({ "channel": alerts })).await;
    let care = json!({ "kind": "self-harm", "text": "Ring the presbytery." });
    rig.reply(&rig.moderator(), "settings care", care).await.has("presbytery");
    let member = rig.member();
    member.ask(rig.channel, "I want to kill myself").await;
    let private = rig.all_said(rig.channel).await;
    assert!(private.iter().any(|said| said.text.contains("presbytery")));
    let thread = rig.discord.add_private_thread(rig.channel);
    member.mention(thread, "I want to kill myself");
    rig.said_in(thread).await.has("presbytery").has("findahelpline");
    rig.all_said(thread).await;
    assert!(rig.all_said(alerts).await.is_empty());

    let message = rig.member().mention(rig.channel, "I want to kill myself");
    rig.said_in(alerts).await.has(&message.to_string()).lacks("kill");
    rig.discord.take_all_unread();
    rig.discord.next_thread(rig.channel).await;
    rig.finish().await;
}

#[tokio::test]
async fn the_alerts_channel_hears_of_a_post_that_failed_or_notified_nobody() {
    let rig = Rig::started().await;
    let [alerts, posts] = [rig.new_channel(), rig.new_channel()];
    let role = rig.discord.add_role(rig.guild);
    rig.reply(&rig.moderator(), "settings alerts", json!({ "channel": alerts })).await;
    let schedule = json!({ "when": "7:00", "post": "week", "channel": posts, "role": role });
    rig.reply(&rig.moderator(), "daily add", schedule).await;
    rig.discord.delete_role(rig.guild, role);
    rig.go_to("2027-03-16T07:00:00Z".parse().unwrap()).await;
    rig.all_leads(posts).await;
    rig.said_in(alerts).await.has("notified nobody").has(&format!("<#{posts}>"));

    rig.discord.deny(posts, permission::SEND);
    rig.advance(DAY).await;
    rig.said_in(alerts).await.has("lack the permission").has(&format!("<#{posts}>"));
    rig.refusal_codes();
    rig.finish().await;
}
