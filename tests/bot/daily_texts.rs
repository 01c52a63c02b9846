//! A post's lead needs nothing from Magisterium, and its texts follow when they come.

use ambo::clock::{DAY, HOUR, MINUTE};
use ambo::magisterium::Content;
use serde_json::{Value, json};
use sqlx::Executor;

use crate::daily_commands::id_in;
use crate::daily_posts::{at, before_seven, list, start_with};
use crate::discord_access::{public_rig, strangers_server};
use crate::support::discord::permission;
use crate::support::magisterium::{Fault, Reply};
use crate::support::rig::Rig;

const SEVEN: &str = "2027-03-16T07:00";

async fn with_a_post_at_seven(rig: &mut Rig) {
    let channel = rig.channel;
    start_with(rig, &[(channel, "0 7 * * *", "UTC")]).await;
}

#[tokio::test]
async fn the_lead_is_on_time_in_an_outage_and_each_half_follows_when_it_comes() {
    let mut rig = Rig::new().await;
    rig.magisterium.fail(Fault::FailedTask, 1000);
    with_a_post_at_seven(&mut rig).await;
    rig.go_to(at(SEVEN)).await;
    let (lead, texts) = rig.post_in(rig.channel).await;
    assert_eq!((lead.has("Jn 8:21-30").lacks("Exempla").at, texts.as_str()), (at(SEVEN), ""));
    list(&rig).await.has(", posted").has("Next: Wednesday").has("still waiting");

    rig.magisterium.recover();
    rig.magisterium.fail_skill("liturgical_readings", Fault::FailedTask, 1000);
    rig.pass(20 * MINUTE, 300).await;
    rig.said_in(lead.id).await.has("An abbess");
    assert!(rig.magisterium.calls().len() < 12, "a lasting fault is tried only now and then");

    rig.restart().await;
    rig.magisterium.recover();
    rig.pass(10 * MINUTE, 300).await;
    rig.said_in(lead.id).await.has("Isaiah").has("Powered by Magisterium AI");
    list(&rig).await.has("Next: Wednesday").lacks("waiting");
    rig.finish().await;
}

#[tokio::test]
async fn a_lead_still_gets_its_texts_after_its_time_is_edited() {
    let rig = Rig::started().await;
    rig.magisterium.fail(Fault::FailedTask, 1000);
    let moderator = rig.moderator();
    let added = rig.reply(&moderator, "daily add", json!({ "when": "7:00" })).await;
    rig.go_to(at(SEVEN)).await;
    let lead = rig.said().await;
    moderator.mention(rig.channel, &format!("!daily edit {} 6:30 am", id_in(&added)));
    rig.said().await.has("06:30");
    rig.magisterium.recover();
    rig.pass(20 * MINUTE, 300).await;
    assert_eq!(rig.discord.take_unread(lead.id).len(), 2);
    rig.finish().await;
}

#[tokio::test]
async fn texts_that_have_not_come_by_midnight_are_given_up() {
    let mut rig = Rig::new().await;
    rig.magisterium.fail(Fault::FailedTask, 1000);
    with_a_post_at_seven(&mut rig).await;
    rig.go_to(at(SEVEN)).await;
    rig.said().await;
    rig.magisterium.recover();
    rig.advance(17 * HOUR).await;
    list(&rig).await.has("did not give all of its texts").lacks("waiting");
    rig.finish().await;
}

#[tokio::test]
async fn with_no_account_the_lead_goes_out_alone() {
    let mut rig = Rig::new().await;
    rig.set("magisterium.token", Value::Null);
    with_a_post_at_seven(&mut rig).await;
    // A question finds that there is no account, which is not the same as one that has lapsed.
    rig.member().ask(rig.channel, "What is hope?").await;
    rig.said().await.lacks("You asked");
    rig.go_to(at(SEVEN)).await;
    assert!(rig.said().await.has("Jn 8:21-30").lacks("Magisterium").buttons.is_empty());
    rig.reply(&rig.member(), "today", json!({})).await.is_public().has("Jn 8:21-30");
    list(&rig).await.has(", posted").lacks("waiting");
    rig.finish().await;
}

#[tokio::test]
async fn a_guest_gets_the_lead_and_costs_the_operator_no_call() {
    let mut rig = public_rig().await;
    let guest = strangers_server(&rig);
    rig.start().await;
    rig.discord.add_bot(guest.id);
    let (channel, moderator) = (guest.channel, rig.discord.moderator(guest.id));
    moderator.run(channel, "daily add", json!({ "when": "7:00" })).await;
    rig.said_in(channel).await.has("Added");
    rig.go_to(at(SEVEN)).await;
    rig.said_in(channel).await.has("Jn 8:21-30");
    moderator.run(channel, "today", json!({})).await;
    rig.said_in(channel).await.has("Jn 8:21-30");
    assert!(rig.magisterium.calls().is_empty());
    rig.finish().await;
}

#[tokio::test]
async fn a_miss_an_error_or_another_day_is_neither_posted_nor_cached() {
    let misses = [
        json!({ "found": false }),
        json!({ "error": "The lectionary is down" }),
        json!({ "date": "2027-01-07", "gospel": "Mt 4:12-17" }),
    ];
    for miss in misses {
        let mut rig = Rig::new().await;
        rig.magisterium.reply_with("liturgical_readings", move |_| Reply::data(miss.clone()));
        with_a_post_at_seven(&mut rig).await;
        rig.go_to(at(SEVEN)).await;
        let lead = rig.said().await;
        rig.said_in(lead.id).await.has("An abbess");
        let (_, texts) = rig.day(&rig.member(), "readings", "").await;
        assert!(texts.contains("nothing to show") && !texts.contains("Mt 4"), "{texts}");

        rig.magisterium.reply_with("liturgical_readings", |_| Reply::text("The right ones."));
        assert!(rig.day(&rig.member(), "readings", "").await.1.contains("The right ones."));
        rig.advance(5 * MINUTE).await;
        rig.said_in(lead.id).await.has("The right ones.");
        rig.finish().await;
    }
}

#[tokio::test]
async fn where_there_can_be_no_thread_the_texts_are_behind_more() {
    let rig = before_seven().await;
    rig.discord.deny(rig.channel, permission::CREATE_THREADS);
    // Reading what has come is not asking, so it works outside the channels for questions.
    let elsewhere = json!({ "channel": rig.new_channel() });
    rig.reply(&rig.moderator(), "settings allow", elsewhere).await;
    rig.go_to(at(SEVEN)).await;
    let lead = rig.said().await;
    assert_eq!(rig.refusal_codes(), [50013]);
    rig.member().press(&lead, "More").await;
    rig.said().await.is_private().has("Isaiah").has("An abbess");
    assert_eq!(rig.magisterium.calls().len(), 2);

    rig.go_to(at("2027-03-17T06:00")).await;
    rig.reply(&rig.moderator(), "daily list", json!({})).await.has(", posted");
    rig.finish().await;
}

#[tokio::test]
async fn texts_never_spill_from_a_thread_into_the_channel() {
    let rig = before_seven().await;
    rig.discord.deny(rig.channel, permission::SEND_IN_THREADS);
    rig.go_to(at(SEVEN)).await;
    rig.said().await.has("16 March");
    assert!(rig.refusal_codes().contains(&50013));
    rig.finish().await;
}

#[tokio::test]
async fn every_lead_goes_before_any_thread() {
    let mut rig = Rig::new().await;
    let channels: Vec<_> = (0..60).map(|_| (rig.new_channel(), "0 7 * * *", "UTC")).collect();
    start_with(&mut rig, &channels).await;
    rig.advance(12 * HOUR).await;
    rig.go_to(at(SEVEN)).await;
    let (leads, texts): (Vec<_>, Vec<_>) =
        rig.discord.take_all_unread().into_iter().partition(|said| said.colour.is_some());
    assert_eq!((leads.len(), texts.len()), (60, 120));
    assert!(leads.iter().map(|said| said.id).max() < texts.iter().map(|said| said.id).min());
    rig.finish().await;
}

#[tokio::test]
async fn a_half_that_the_first_release_posted_is_not_posted_again() {
    let mut rig = Rig::started().await;
    let options = json!({ "when": "7:00", "role": rig.discord.add_role(rig.guild) });
    rig.reply(&rig.moderator(), "daily add", options).await;
    let mut tx = rig.service().core.context.store.write().await.unwrap();
    let mut schedule = tx.schedules_after("", 1).await.unwrap().remove(0);
    schedule.posted = Some(Content::Readings);
    tx.put_schedule(&schedule).await.unwrap();
    tx.commit().await.unwrap();
    rig.stop().await;
    rig.set_clock(at("2027-03-16T09:00"));
    rig.start().await;

    let (lead, texts) = rig.post_in(rig.channel).await;
    assert!(lead.lacks("Gospel").pings.is_empty());
    assert!(texts.contains("An abbess") && !texts.contains("Isaiah"), "{texts}");
    rig.advance(DAY).await;
    assert!(rig.post_in(rig.channel).await.1.contains("Isaiah"));
    rig.finish().await;
}

#[tokio::test]
async fn a_schedule_that_cannot_be_stored_stops_no_other() {
    let mut rig = Rig::new().await;
    rig.set("database_url", Value::Null);
    let channels = [(); 3].map(|()| rig.new_channel());
    start_with(&mut rig, &channels.map(|channel| (channel, "0 7 * * *", "UTC"))).await;
    let refuse = format!(
        "CREATE TRIGGER refuse BEFORE INSERT ON deliveries WHEN NEW.destination = '{}'
         BEGIN SELECT RAISE(ABORT, 'refused'); END",
        channels[1]
    );
    let mut connection = rig.connect_to_store().await;
    connection.execute(sqlx::AssertSqlSafe(refuse)).await.unwrap();
    rig.go_to(at(SEVEN)).await;
    for channel in [channels[0], channels[2]] {
        assert!(rig.post_in(channel).await.1.contains("Isaiah"));
    }
    assert!(rig.all_said(channels[1]).await.is_empty());

    connection.execute("DROP TRIGGER refuse").await.unwrap();
    rig.advance(HOUR).await;
    rig.post_in(channels[1]).await.0.has("16 March");
    rig.finish().await;
}
