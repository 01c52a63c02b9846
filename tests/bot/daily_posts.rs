//! The daily post: the right day, on time, and exactly once.

use std::collections::BTreeSet;

use ambo::calendar::write_date;
use ambo::clock::{DAY, HOUR, MINUTE};
use ambo::language::Language;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde_json::json;

use crate::support::discord::{ChannelKind, Fault, Id, permission};
use crate::support::magisterium::{self, Reply};
use crate::support::rig::{Rig, SECOND};
use crate::support::time::eventually;

pub fn at(time: &str) -> Timestamp {
    format!("{time}:00Z").parse().unwrap()
}

/// Starts the bot with these channels, times and zones in its file, and waits until it knows the channels.
pub async fn start_with(rig: &mut Rig, schedules: &[(Id, &str, &str)]) {
    let entry = |(channel, cron, zone): &(Id, &str, &str)| json!({ "target": format!("discord:{channel}"), "cron": cron, "timezone": zone });
    rig.set("schedule", schedules.iter().map(entry).collect::<Vec<_>>());
    rig.start().await;
    eventually("the targets to be placed", async || {
        let mut db = rig.service().core.context.store.read().await.unwrap();
        let unplaced = db.unplaced_schedules(ambo::chat::Platform::Discord).await.unwrap();
        if unplaced.is_empty() { Ok(()) } else { Err(format!("{unplaced:?}")) }
    })
    .await;
}

/// A post at 07:00 UTC in the rig's channel, five minutes before it is first due.
pub async fn before_seven() -> Rig {
    let mut rig = Rig::new().await;
    let channel = rig.channel;
    start_with(&mut rig, &[(channel, "0 7 * * *", "UTC")]).await;
    rig.go_to(at("2027-03-16T06:55")).await;
    rig
}

pub async fn list(rig: &Rig) -> crate::support::discord::Said {
    rig.settle().await;
    let channel = rig.new_channel();
    rig.moderator().run(channel, "daily list", json!({})).await;
    rig.said_in(channel).await
}

#[tokio::test]
async fn a_clock_change_neither_moves_skips_nor_doubles_a_post() {
    let cases = [
        (
            "0 7 * * *",
            "Europe/Berlin",
            ["2027-03-27T06:00", "2027-03-28T05:00", "2027-03-29T05:00"],
        ),
        (
            "30 2 * * *",
            "America/New_York",
            ["2027-03-13T07:30", "2027-03-14T07:00", "2027-03-15T06:30"],
        ),
        (
            "30 1 * * *",
            "America/New_York",
            ["2027-11-06T05:30", "2027-11-07T05:30", "2027-11-08T06:30"],
        ),
    ];
    for (cron, zone, runs) in cases {
        let mut rig = Rig::new().await;
        let channel = rig.channel;
        rig.set_clock(at(runs[0]) - HOUR);
        start_with(&mut rig, &[(channel, cron, zone)]).await;
        for run in runs.map(at) {
            for moment in [run - SECOND, run, run + HOUR, run + 2 * HOUR] {
                rig.go_to(moment).await;
            }
        }
        let posted: Vec<_> = rig.all_leads(channel).await.iter().map(|post| post.at).collect();
        assert_eq!(posted, runs.map(at), "{cron} in {zone}");
        rig.finish().await;
    }
}

#[tokio::test]
async fn a_year_with_outages_gives_one_post_for_each_day_on_which_the_bot_was_up_after_post_time() {
    let mut rig = Rig::new().await;
    let timings = [
        ("Australia/Lord_Howe", 2, 15),
        ("America/Santiago", 0, 0),
        ("Pacific/Kiritimati", 7, 0),
        ("America/Santiago", 23, 30),
    ];
    let crons = timings.map(|(_, hour, minute)| format!("{minute} {hour} * * *"));
    let channels = timings.map(|_| rig.new_channel());
    let schedules: Vec<_> =
        (0..timings.len()).map(|it| (channels[it], crons[it].as_str(), timings[it].0)).collect();
    start_with(&mut rig, &schedules).await;

    // The bot is up at these moments and at no others.
    let (began, mut random, mut moments) =
        ((rig.now)(), fastrand::Rng::with_seed(2027), Vec::new());
    while (rig.now)() < began + 366 * DAY {
        let outage = random.u8(..25) == 0;
        if outage {
            rig.kill().await;
        }
        rig.set_clock(
            (rig.now)()
                + MINUTE * if outage { random.u32(1440..5760) } else { random.u32(120..1800) },
        );
        if outage {
            rig.start().await;
        }
        rig.settle().await;
        moments.push((rig.now)());
    }

    for ((zone, hour, minute), channel) in timings.into_iter().zip(channels) {
        let zone = TimeZone::get(zone).unwrap();
        let up_after_post_time = moments.iter().filter_map(|moment| {
            let date = zone.to_datetime(*moment).date();
            let due = zone.to_timestamp(date.at(hour, minute, 0, 0)).unwrap();
            (began < due && due <= *moment).then_some(date)
        });
        let days: BTreeSet<_> = up_after_post_time.collect();
        let expected: Vec<_> =
            days.iter().map(|date| format!("## {}", write_date(*date, Language::En))).collect();
        let posts = rig.all_leads(channel).await;
        let titles: Vec<_> = posts.iter().map(|post| post.text.lines().next().unwrap()).collect();
        assert_eq!(titles, expected);
        assert!(!days.is_empty());
    }
    rig.finish().await;
}

#[tokio::test]
async fn after_downtime_only_todays_post_goes_out() {
    let mut rig = before_seven().await;
    for (back, day) in [
        ("2027-03-16T07:20", Some("16 March")),
        ("2027-03-19T09:00", Some("19 March")),
        ("2027-03-22T06:00", None),
    ] {
        rig.stop().await;
        rig.set_clock(at(back));
        rig.start().await;
        let posts = rig.all_leads(rig.channel).await;
        assert_eq!(posts.len(), day.iter().len());
        posts.iter().zip(day).for_each(|(post, day)| _ = post.has(day));
    }
    list(&rig).await.has("I was not running that day").has("Next: Monday, 22 March");
    rig.finish().await;
}

#[tokio::test]
async fn a_crash_after_discord_took_the_post_does_not_double_it() {
    let mut rig = before_seven().await;
    // Soon after, the nonce stops a second copy; much later, the channel's history does.
    for (day, downtime) in [(16, 5 * SECOND), (17, HOUR)] {
        rig.discord.fail(rig.channel, Fault::AcceptThenHang);
        rig.set_clock(at(&format!("2027-03-{day}T07:00")));
        let lead = rig.discord.next(rig.channel).await;
        lead.has(&format!("{day} March"));
        rig.kill().await;
        rig.set_clock((rig.now)() + downtime);
        rig.start().await;
        list(&rig).await.has(", posted");
        assert_eq!(rig.all_said(lead.id).await.len(), 2);
    }
    rig.go_to(at("2027-03-17T06:00")).await;
    rig.go_to(at("2027-03-17T07:00")).await;
    rig.finish().await;
}

#[tokio::test]
async fn where_history_cannot_be_read_a_double_is_preferred_to_a_miss() {
    let mut rig = before_seven().await;
    rig.discord.deny(rig.channel, permission::HISTORY);
    rig.discord.fail(rig.channel, Fault::Disconnect);
    rig.advance(5 * MINUTE).await;
    rig.kill().await;
    rig.set_clock((rig.now)() + HOUR);
    rig.start().await;
    rig.post_in(rig.channel).await.0.has("16 March");
    rig.finish().await;
}

#[tokio::test]
async fn content_is_fetched_ahead_once_for_every_channel_even_with_the_cache_off() {
    let mut rig = Rig::new().await;
    rig.set("cache.readings", "off");
    let channels: Vec<_> = (0..5).map(|_| (rig.new_channel(), "0 7 * * *", "UTC")).collect();
    start_with(&mut rig, &channels).await;
    rig.go_to(at("2027-03-15T18:59")).await;
    assert!(rig.magisterium.calls().is_empty());
    rig.advance(MINUTE).await;
    rig.magisterium.fail(magisterium::Fault::HtmlPage, 100);
    rig.advance(12 * HOUR).await;
    for (channel, ..) in channels {
        let (lead, texts) = rig.post_in(channel).await;
        lead.has("Saint Exempla");
        assert!(texts.contains("Isaiah") && texts.contains("An abbess"), "{texts}");
    }
    assert_eq!(rig.magisterium.calls().len(), 2);
    rig.finish().await;
}

#[tokio::test]
async fn one_failing_channel_holds_up_no_other_and_its_cause_is_shown() {
    let mut rig = Rig::new().await;
    let [flaky, closed, deleted, well] = [(); 4].map(|()| rig.new_channel());
    start_with(
        &mut rig,
        &[flaky, closed, deleted, well].map(|channel| (channel, "0 7 * * *", "UTC")),
    )
    .await;
    for fault in
        [Fault::BadGateway, Fault::RateLimited { seconds: 0.01 }, Fault::AcceptThenDisconnect]
    {
        rig.discord.fail(flaky, fault);
    }
    rig.discord.deny(closed, permission::SEND);
    rig.discord.delete_channel(deleted);
    rig.go_to(at("2027-03-16T07:00")).await;
    assert!(rig.post_in(well).await.1.contains("Isaiah"));
    list(&rig)
        .await
        .has("lack the permission")
        .has("no longer exists")
        .has("did not take the message");
    rig.pass(20 * SECOND, 2).await;
    assert!(rig.post_in(flaky).await.1.contains("Isaiah"));
    assert_eq!(rig.refusal_codes().into_iter().collect::<BTreeSet<_>>(), [10003, 50013].into());

    rig.discord.deny(closed, 0);
    rig.advance(DAY).await;
    for channel in [flaky, closed, well] {
        rig.post_in(channel).await.0.has("17 March");
    }
    list(&rig).await.has("Ended").lacks("permission");
    rig.finish().await;
}

#[tokio::test]
async fn the_texts_follow_in_a_thread_in_every_kind_of_channel() {
    let mut rig = Rig::new().await;
    rig.magisterium
        .reply_with("liturgical_readings", |_| Reply::text("A verse of the reading. ".repeat(250)));
    let channels =
        [ChannelKind::Text, ChannelKind::Announcement, ChannelKind::Forum, ChannelKind::Media]
            .map(|kind| rig.discord.add_channel(rig.guild, kind));
    let [text, news, forum, media] = channels;
    start_with(&mut rig, &channels.map(|channel| (channel, "0 7 * * *", "UTC"))).await;
    // Texts that are fetched only at the post's time go out in the order in which they come.
    rig.go_to(at("2027-03-16T06:00")).await;
    // A forum's post takes no nonce, so only looking can stop a second one.
    rig.discord.fail(forum, Fault::AcceptThenDisconnect);
    rig.go_to(at("2027-03-16T07:00")).await;
    rig.advance(2 * SECOND).await;

    rig.said_in(text).await.has("Gospel").lacks("A verse");
    rig.discord.crossposted(rig.said_in(news).await.id).await;
    for (channel, pages) in [(text, 3), (news, 3), (forum, 4), (media, 4)] {
        let (thread, name) = rig.discord.next_thread(channel).await;
        let said = rig.all_said(thread).await;
        assert_eq!((name.as_str(), said.len()), ("Tuesday, 16 March 2027", pages));
        said.last().unwrap().has("An abbess");
    }

    for channel in [text, news, media] {
        rig.discord.delete_channel(channel);
    }
    rig.discord.require_tag(forum);
    rig.advance(DAY).await;
    assert_eq!(rig.all_said(rig.discord.next_thread(forum).await.0).await.len(), 4);
    assert!(rig.refusal_codes().contains(&40067));
    rig.finish().await;
}

#[tokio::test]
async fn each_community_gets_the_day_of_its_own_calendar() {
    let mut rig = Rig::new().await;
    rig.set_clock(at("2027-05-06T00:00"));
    let guilds =
        [Some("general"), Some("US"), None].map(|calendar| (rig.discord.add_guild(), calendar));
    let channels = guilds.map(|(guild, _)| rig.discord.add_channel(guild, ChannelKind::Text));
    rig.start().await;
    for ((guild, calendar), channel) in guilds.into_iter().zip(channels) {
        let moderator = rig.discord.moderator(guild);
        moderator
            .run(channel, "settings calendar", json!({ "calendar": calendar.unwrap_or("default") }))
            .await;
        moderator
            .run(channel, "daily add", json!({ "when": "Thu, Sun 7:00", "post": "readings" }))
            .await;
        assert_eq!(rig.all_said(channel).await.len(), 2);
    }
    let [on_thursday, on_sunday, unchosen] = channels;
    rig.go_to(at("2027-05-06T07:00")).await;
    let expect = async |channel, is_ascension, asked: &str| {
        let (lead, texts) = rig.post_in(channel).await;
        assert_eq!(lead.text.contains("The Ascension"), is_ascension, "{lead}");
        assert_eq!(lead.text.contains("Some countries"), channel == unchosen, "{lead}");
        assert!(texts.contains(&format!("Readings for {asked}")), "{texts}");
    };
    expect(on_thursday, true, "2027-05-06").await;
    expect(on_sunday, false, "Thursday of the 6th week").await;
    expect(unchosen, true, "2027-05-06").await;
    rig.go_to(at("2027-05-09T07:00")).await;
    expect(on_thursday, false, "2027-05-09").await;
    expect(on_sunday, true, "The Ascension").await;
    expect(unchosen, false, "2027-05-09").await;
    rig.finish().await;
}

#[tokio::test]
async fn a_missed_weekly_post_goes_out_while_it_is_of_use() {
    let mut rig = Rig::started().await;
    let [sunday, week, nightly] = [(); 3].map(|()| rig.new_channel());
    let schedules = [
        (sunday, "Wed 18:30", "sunday"),
        (week, "Wed 18:30", "week"),
        (nightly, "18:30", "sunday"),
    ];
    for (channel, when, post) in schedules {
        let options = json!({ "when": when, "post": post, "channel": channel });
        rig.reply(&rig.moderator(), "daily add", options).await.has("Added");
    }
    let days = [
        ("2027-03-18T08:30", [Some("21 March"), Some("17 March"), None]),
        ("2027-03-29T08:30", [None, Some("24 March"), None]),
        ("2027-04-06T08:30", [None, None, None]),
    ];
    for (back, expected) in days {
        rig.stop().await;
        rig.set_clock(at(back));
        rig.start().await;
        for (channel, day) in [sunday, week, nightly].into_iter().zip(expected) {
            let leads = rig.all_leads(channel).await;
            assert_eq!(leads.len(), day.iter().len(), "{back}: {leads:?}");
            leads.iter().zip(day).for_each(|(lead, day)| _ = lead.has(day));
        }
    }
    rig.finish().await;
}
