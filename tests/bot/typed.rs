//! Schedules, zones and dates as people type them, through the whole bot.

use ambo::clock::{DAY, HOUR};
use serde_json::json;

use crate::daily_commands::id_in;
use crate::support::rig::Rig;

#[tokio::test]
async fn what_follows_a_time_is_its_zone_content_and_language() {
    let rig = Rig::started().await;
    let moderator = rig.moderator();
    for (when, shown) in [
        ("Wed 18:30 sunday", "readings** · Wednesday 18:30 · UTC"),
        ("7:45 readings", "Readings** · 07:45"),
        ("saints every day at 8 Warszawa polski", "Saints** · 08:00 · Europe/Warsaw · Polski"),
        ("pukul 07.00 WIB", "07:00 · Asia/Jakarta"),
        ("6am PT", "· 06:00 · America/Los"),
        ("`0 5 * * *` tz=Roma post: week", "week** · 05:00 · Europe/Rome"),
        ("9am Sunday GMT+7", "Sunday 09:00 · UTC+7"),
        ("8am Central time on weekends", "Saturday 08:00 · America/Chicago"),
        ("7am Brazil", "America/Manaus"),
        ("7h Salvador", "America/Bahia, America/El_Salvador"),
        ("5am Cambridge, MA", "05:00 · America/New"),
        ("giorni feriali alle 7", "could mean"),
        ("setiap minggu jam 7 WIB", "once a week on another day"),
        ("7am pt", "language=pt"),
        ("So 8:00", "Saturday 08:00"),
        ("7am readings saints week", "could not read"),
        ("7am or so", "could not read"),
    ] {
        rig.reply(&moderator, "daily add", json!({ "when": when })).await.has(shown);
    }
    rig.reply(&moderator, "settings language", json!({ "language": "Polish" })).await;
    let added = rig.reply(&moderator, "daily add", json!({ "when": "So 8:00" })).await;
    let edit = json!({ "id": format!("{} Lisboa", id_in(added.has("· Saturday 08:00 ·"))) });
    rig.reply(&moderator, "daily edit", edit).await.has("Saturday 08:00 · Europe/Lisbon");
    rig.finish().await;
}

#[tokio::test]
async fn a_schedule_without_a_zone_follows_the_communitys_and_posts_no_day_twice() {
    let mut rig = Rig::started().await;
    let moderator = rig.moderator();
    rig.reply(&moderator, "daily add", json!({ "when": "1pm", "post": "week" })).await;
    rig.reply(&moderator, "daily add", json!({ "when": "Sun 9am UTC" })).await;
    rig.advance(HOUR).await;
    rig.said().await.has("15 March");

    rig.reply(&moderator, "settings timezone", json!({ "timezone": "Dallas" })).await;
    let list = rig.reply(&moderator, "daily list", json!({})).await;
    list.has("13:00 · America/Chicago").has("Next: Tuesday, 16 March").has("09:00 · UTC");
    rig.advance(DAY).await;
    assert!(rig.all_said(rig.channel).await.is_empty());
    rig.advance(5 * HOUR).await;
    rig.said().await.has("16 March");

    rig.reply(&moderator, "settings timezone", json!({ "timezone": "default" })).await;
    rig.set("timezone", "Europe/Rome");
    rig.restart().await;
    let list = rig.reply(&moderator, "daily list", json!({})).await;
    list.has("13:00 · Europe/Rome").has("09:00 · UTC");
    rig.finish().await;
}

#[tokio::test]
async fn a_date_is_read_or_asked_about_and_never_goes_upstream_as_an_occasion() {
    let rig = Rig::started().await;
    let member = rig.member();
    for (typed, shown) in
        [("19 Smarchy", "read that as a date"), ("Monday 19 March", "either of two dates")]
    {
        rig.reply(&member, "readings", json!({ "date": typed })).await.has(shown);
    }
    for (typed, shown) in [
        ("next week", "22 March 2027"),
        ("Easter 2028", "16 April 2028"),
        ("first Friday", "2 April 2027"),
        ("II domenica di Avvento", "5 December 2027"),
    ] {
        rig.reply(&member, "week", json!({ "date": typed })).await.has(shown);
    }
    assert!(rig.magisterium.calls().is_empty());
    member.run(rig.channel, "saint", json!({ "name": "today" })).await;
    rig.post_in(rig.channel).await.0.has("15 March 2027");
    assert_eq!(rig.sent_to("saints_of_the_day").len(), rig.magisterium.calls().len());
    rig.finish().await;
}
