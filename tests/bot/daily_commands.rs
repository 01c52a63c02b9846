//! `daily`, as a moderator uses it.

use ambo::clock::DAY;
use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::support::discord::{ChannelKind, Person, Said, permission};
use crate::support::rig::Rig;
use crate::support::time::eventually;

pub fn id_in(said: &Said) -> String {
    said.text.split('`').nth(1).unwrap().to_owned()
}

/// Waits until the list does or does not show a schedule from the file.
async fn listed(rig: &Rig, moderator: &Person, cron: &str, wanted: bool) -> Said {
    eventually("the list to follow the file", async || {
        let list = rig.reply(moderator, "daily list", json!({})).await;
        if list.text.contains(cron) == wanted { Ok(list) } else { Err(list.text) }
    })
    .await
}

#[tokio::test]
async fn a_schedule_is_added_listed_paused_resumed_and_removed() {
    let rig = Rig::started().await;
    let (moderator, role) = (rig.moderator(), rig.discord.add_role(rig.guild));
    assert_eq!(
        moderator.autocomplete(rig.channel, "daily add", "timezone", "chica").await[0].1,
        "America/Chicago"
    );
    // It is 07:00 in Chicago at this very moment.
    let options = json!({ "when": "7am", "timezone": "america/chicago", "role": role });
    let added = rig.reply(&moderator, "daily add", options.clone()).await;
    let id = id_in(&added);
    assert_snapshot!(added.snapshot().replace(&id, "id"));
    rig.reply(&moderator, "daily add", options).await.has("exists already");
    rig.reply(&moderator, "daily preview", json!({})).await.is_private().has("15 March 2027");

    rig.advance(DAY).await;
    let (post, _) = rig.post_in(rig.channel).await;
    assert_eq!(post.has("16 March 2027").pings, [format!("<@&{role}>")]);
    assert_snapshot!(
        rig.reply(&moderator, "daily list", json!({})).await.snapshot().replace(&id, "id")
    );
    let member = rig.member();
    let form = member.press(&post, "Ask about these readings").await;
    member.submit(&form, &["Why Isaiah?"]).await;
    rig.said().await.has("Why Isaiah?");
    assert!(rig.sent_to("catholic_qa")[0].contains("the Mass readings for Tuesday, 16 March 2027"));

    assert_eq!(moderator.autocomplete(rig.channel, "daily pause", "id", "").await[0].1, id);
    rig.reply(&moderator, "daily pause", json!({ "id": id.to_uppercase() })).await.has("Paused");
    rig.advance(DAY).await;
    rig.reply(&moderator, "daily resume", json!({ "id": id }))
        .await
        .has("Next: Thursday, 18 March");
    rig.reply(&moderator, "daily remove", json!({ "id": id })).await.has("is removed");
    rig.advance(DAY).await;
    rig.finish().await;
}

#[tokio::test]
async fn next_sundays_readings_go_out_on_wednesday_in_the_communitys_language() {
    let rig = Rig::started().await;
    let moderator = rig.moderator();
    rig.reply(&moderator, "settings language", json!({ "language": "vi" })).await;
    rig.reply(&moderator, "daily add", json!({ "when": "Wed 18:30", "post": "sunday" }))
        .await
        .has("· Wednesday 18:30 ·");
    rig.go_to("2027-03-17T18:30:00Z".parse().unwrap()).await;
    let (lead, texts) = rig.post_in(rig.channel).await;
    assert!(lead.has("21 tháng 3").has("Tin Mừng").lacks("Exempla").colour.is_some());
    assert!(texts.contains("Readings for 2027-03-21") && !texts.contains("Exempla"), "{texts}");
    rig.finish().await;
}

#[tokio::test]
async fn a_schedule_that_cannot_work_is_refused_with_the_reason() {
    let rig = Rig::started().await;
    let moderator = rig.moderator();
    let add = async |options: Value| rig.reply(&moderator, "daily add", options).await;
    add(json!({ "when": "0 0 30 2 *" })).await.has("never");
    add(json!({ "when": "*/5 * * * *" })).await.has("hour");
    add(json!({ "when": "7:00", "timezone": "Mars/Olympus" })).await.has("know that time zone");
    add(json!({ "when": "7:00", "role": rig.guild })).await.has("not a role");

    let closed = rig.new_channel();
    rig.discord.deny(closed, permission::SEND);
    add(json!({ "when": "7:00", "channel": closed })).await.has("I need: Send Messages");
    rig.reply(&moderator, "daily list", json!({})).await.has("no schedules");

    rig.discord.deny(closed, permission::EMBED | permission::CREATE_THREADS);
    add(json!({ "when": "7:00", "channel": closed }))
        .await
        .has("Added")
        .has("Embed Links, Create Public Threads");
    rig.advance(DAY).await;
    assert_eq!(rig.said_in(closed).await.has("Gospel").body["embeds"], json!([]));
    assert_eq!(rig.refusal_codes(), [50013, 50013]);
    rig.finish().await;
}

#[tokio::test]
async fn only_a_communitys_own_moderators_see_or_change_its_schedules() {
    let mut rig = Rig::new().await;
    let other = rig.discord.add_guild();
    let elsewhere = rig.discord.add_channel(other, ChannelKind::Text);
    rig.start().await;
    let id = id_in(&rig.reply(&rig.moderator(), "daily add", json!({ "when": "7:00" })).await);
    let member = rig.member();
    rig.reply(&member, "daily remove", json!({ "id": id })).await.has("Only moderators");
    assert!(member.autocomplete(rig.channel, "daily remove", "id", "").await.is_empty());

    let stranger = rig.discord.moderator(other);
    stranger.run(elsewhere, "daily remove", json!({ "id": id })).await;
    rig.said_in(elsewhere).await.has("There is no schedule");
    stranger.run(elsewhere, "daily add", json!({ "when": "8:00", "channel": rig.channel })).await;
    rig.said_in(elsewhere).await.has("not a channel of this community");
    rig.reply(&rig.moderator(), "daily list", json!({})).await.has(&id).lacks("08:00");
    rig.finish().await;
}

#[tokio::test]
async fn schedules_from_the_file_are_listed_and_follow_it() {
    let mut rig = Rig::new().await;
    let schedule =
        |rig: &Rig, cron| json!([{ "target": format!("discord:{}", rig.channel), "cron": cron }]);
    rig.set("schedule", schedule(&rig, "0 7 * * *"));
    rig.start().await;
    let moderator = rig.moderator();
    let id = id_in(listed(&rig, &moderator, "· 07:00", true).await.has("bot.toml"));
    rig.reply(&moderator, "daily remove", json!({ "id": id })).await.has("only they can");
    rig.reply(&moderator, "daily edit", json!({ "id": id, "when": "9:00" }))
        .await
        .has("only they can");
    rig.reply(&moderator, "daily pause", json!({ "id": id })).await;
    rig.restart().await;
    listed(&rig, &moderator, "· 07:00", true).await.has("Paused");

    rig.set("schedule", schedule(&rig, "30 8 * * *"));
    listed(&rig, &moderator, "· 08:30", true).await.lacks("07:00");
    rig.set("schedule", Value::Null);
    listed(&rig, &moderator, "· 08:30", false).await;
    rig.finish().await;
}

#[tokio::test]
async fn a_schedule_can_have_a_language_of_its_own() {
    let mut rig = Rig::new().await;
    let target = format!("discord:{}", rig.channel);
    rig.set("schedule", json!([{ "target": target, "cron": "0 7 * * *", "language": "pl" }]));
    rig.start().await;
    let moderator = rig.moderator();
    rig.reply(&moderator, "daily add", json!({ "when": "7:00" })).await.has("Added");
    rig.reply(&moderator, "daily add", json!({ "when": "7:00", "language": "vi" }))
        .await
        .has("Tiếng Việt");
    rig.advance(DAY).await;
    let leads = rig.all_leads(rig.channel).await;
    assert_eq!(leads.len(), 3);
    for gospel in ["Ewangelia", "Gospel", "Tin Mừng"] {
        assert!(leads.iter().any(|lead| lead.text.contains(gospel)), "{gospel}: {leads:?}");
    }
    assert_eq!(rig.magisterium.calls().len(), 2);
    rig.finish().await;
}

#[tokio::test]
async fn a_schedule_is_edited_in_place() {
    let rig = Rig::started().await;
    let (moderator, role) = (rig.moderator(), rig.discord.add_role(rig.guild));
    let add = async || rig.reply(&moderator, "daily add", json!({ "when": "7:00" })).await;
    let id = id_in(&add().await);
    let edit = async |mut options: Value| {
        options["id"] = json!(id);
        rig.reply(&moderator, "daily edit", options).await
    };
    let moved = rig.new_channel();
    let everything = json!({
        "when": "Tue 8:00", "timezone": "Rome", "post": "week", "language": "it",
        "channel": moved, "role": role,
    });
    edit(everything).await.has(&id).has("Tuesday, 16 March 2027 at 08:00");
    rig.advance(DAY).await;
    let week = rig.said_in(moved).await;
    assert_eq!(week.has("La settimana").pings, [format!("<@&{role}>")]);

    let closed = rig.new_channel();
    rig.discord.deny(closed, permission::SEND);
    edit(json!({ "channel": closed })).await.has("I need: Send Messages");
    edit(json!({ "language": "default", "role": rig.guild })).await.lacks("Italiano").lacks("<@&");

    // What it used to be can be added again, and it cannot then be turned back into that.
    let second = id_in(add().await.has("Added"));
    add().await.has("exists already").has(&second);
    let back = json!({ "when": "7:00", "timezone": "UTC", "post": "both", "channel": rig.channel });
    edit(back).await.has("exists already").has(&second);
    rig.reply(&moderator, "daily list", json!({})).await.has(&id).has(&second).has(", posted");
    rig.finish().await;
}

#[tokio::test]
async fn an_edited_schedule_does_not_hide_the_files_entry_that_it_once_matched() {
    let mut rig = Rig::started().await;
    let moderator = rig.moderator();
    let id = id_in(&rig.reply(&moderator, "daily add", json!({ "when": "7:00" })).await);
    rig.reply(&moderator, "daily edit", json!({ "id": id, "when": "8:00" })).await;
    let target = format!("discord:{}", rig.channel);
    rig.set("schedule", json!([{ "target": target, "cron": "0 7 * * *" }]));
    listed(&rig, &moderator, "· 07:00", true).await.has("bot.toml").has("· 08:00");
    rig.finish().await;
}
