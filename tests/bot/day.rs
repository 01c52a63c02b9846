//! `today`, `readings`, `saints` and `week`, and questions that depend on the day.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::support::discord::ChannelKind;
use crate::support::magisterium::Fault;
use crate::support::rig::Rig;

async fn in_calendar(calendar: &str) -> Rig {
    let mut rig = Rig::new().await;
    rig.set("calendar", calendar);
    rig.start().await;
    rig
}

#[tokio::test]
async fn the_lead_of_each_kind_of_day() {
    let rig = in_calendar("US").await;
    let days = [
        ("weekday", "en-US", "2027-01-20"),
        ("sunday", "en-US", "2027-03-07"),
        ("good_friday", "en-US", "2027-03-26"),
        ("holy_saturday", "en-US", "2027-03-27"),
        ("christmas_eve", "en-US", "2027-12-24"),
        ("christmas", "en-US", "2027-12-25"),
        ("vietnamese", "vi", "2027-09-21"),
    ];
    for (name, locale, date) in days {
        let (lead, _) = rig.day(&rig.member().with_locale(locale), "today", date).await;
        assert_snapshot!(name, lead.snapshot());
    }
    rig.finish().await;
}

#[tokio::test]
async fn the_day_comes_before_any_call_ends_and_the_texts_follow_across_a_restart() {
    let mut rig = Rig::started().await;
    rig.magisterium.hold();
    let lead = rig.reply(&rig.member(), "today", json!({})).await;
    lead.is_public().has("Monday of the 5th week of Lent").has("Jn 8:1-11");
    rig.kill().await;
    rig.magisterium.release();
    rig.start().await;
    let texts = rig.texts_under(&lead).await;
    assert!(texts.contains("Isaiah") && texts.contains("An abbess"), "{texts}");
    assert_eq!(rig.discord.next_thread(rig.channel).await.1, "Monday, 15 March 2027");
    rig.finish().await;
}

#[tokio::test]
async fn in_a_direct_message_the_texts_follow_in_place() {
    let rig = Rig::started().await;
    let member = rig.member();
    member.say(member.dm, "!saints tomorrow");
    rig.said_in(member.dm).await.has("16 March").lacks("Gospel");
    rig.said_in(member.dm).await.has("An abbess");
    rig.finish().await;
}

#[tokio::test]
async fn a_failure_of_the_readings_never_costs_the_saints() {
    let rig = Rig::started().await;
    let member = rig.member();
    rig.magisterium.fail_skill("liturgical_readings", Fault::FailedTask, 2);
    let lead = rig.reply(&member, "today", json!({})).await;
    let mut thread = rig.all_said(lead.id).await;
    thread.sort_by_key(|said| said.buttons.len());
    thread[0].has("An abbess");
    member.press(&lead, "More").await;
    rig.said().await.is_private().has("nothing to show").has("An abbess");

    member.press(&thread[1], "Try again").await;
    let again = rig.texts_under(&lead).await;
    assert!(again.contains("Isaiah"), "{again}");

    rig.magisterium.fail_skill("saints_of_the_day", Fault::FailedTask, 2);
    let (lead, _) = rig.day(&member, "today", "tomorrow").await;
    member.press(&lead, "More").await;
    rig.said().await.has("Isaiah").has("nothing to show");
    rig.magisterium.fail(Fault::FailedTask, 4);
    let (lead, _) = rig.day(&member, "today", "Sunday").await;
    member.press(&lead, "More").await;
    rig.said().await.has("could not answer");
    rig.finish().await;
}

#[tokio::test]
async fn more_spends_no_call_for_someone_who_may_not_ask() {
    let mut rig = Rig::new().await;
    rig.set("cache.readings", "off");
    rig.start().await;
    let member = rig.member();
    let (lead, _) = rig.day(&member, "readings", "").await;
    rig.reply(&rig.moderator(), "settings block", json!({ "person": member.id })).await;
    member.press(&lead, "More").await;
    rig.said().await.is_private().lacks("Isaiah");
    assert_eq!(rig.magisterium.calls().len(), 1);
    rig.finish().await;
}

#[tokio::test]
async fn a_week_needs_no_call() {
    let rig = in_calendar("US").await;
    let week = rig.reply(&rig.member(), "week", json!({ "date": "Palm Sunday" })).await;
    assert_snapshot!(week.snapshot());
    rig.reply(&rig.member(), "week", json!({})).await.has("Monday 15").has("Sunday 21");
    assert!(rig.magisterium.calls().is_empty());
    rig.finish().await;
}

#[tokio::test]
async fn readings_takes_the_name_of_a_celebration_in_any_language() {
    let rig = in_calendar("US").await;
    let member = rig.member();
    let names = [("Ascension", "9 May"), ("Karfreitag", "26 March"), ("Easter Vigil", "27 March")];
    for (name, date) in names {
        rig.day(&member, "readings", name).await.0.has(date);
    }
    let which = rig.reply(&member, "readings", json!({ "date": "Gregory" })).await;
    let great =
        which.options.iter().find(|option| option.contains("Great") && !option.contains("Basil"));
    member.pick(&which, great.unwrap()).await;
    rig.post_in(rig.channel).await.0.has("3 September");
    let suggested = member.autocomplete(rig.channel, "readings", "date", "pentecost").await;
    assert_eq!(suggested[0].1, "2027-05-16");

    rig.reply(&member, "readings", json!({ "date": "a wedding" }))
        .await
        .has("Readings for a wedding");
    rig.finish().await;
}

#[tokio::test]
async fn a_question_about_today_is_shared_only_within_the_same_day() {
    let mut rig = Rig::new().await;
    rig.set_clock("2027-02-19T01:00:00Z".parse().unwrap());
    let zones = ["Asia/Manila", "America/Chicago", "America/Denver"];
    let guilds = zones.map(|_| rig.discord.add_guild());
    let channels = guilds.map(|guild| rig.discord.add_channel(guild, ChannelKind::Text));
    rig.start().await;
    for ((guild, channel), zone) in guilds.into_iter().zip(channels).zip(zones) {
        let moderator = rig.discord.moderator(guild);
        moderator.run(channel, "settings timezone", json!({ "timezone": zone })).await;
        rig.said_in(channel).await;
        for question in ["Can I eat meat today?", "What is grace?"] {
            moderator.ask(channel, question).await;
            rig.said_in(channel).await.has("an answer");
        }
    }
    let [friday, grace, thursday] = &rig.sent_to("catholic_qa")[..] else {
        panic!("{:?}", rig.sent_to("catholic_qa"));
    };
    assert!(friday.contains("19 February 2027 (Friday of the 1st week of Lent)"), "{friday}");
    assert!(thursday.contains("Thursday, 18 February 2027"), "{thursday}");
    assert_eq!(grace, "What is grace?");
    rig.finish().await;
}

#[tokio::test]
async fn moderators_whose_calendar_has_no_country_are_invited_to_choose_one() {
    let rig = Rig::started().await;
    let moderator = rig.moderator();
    let run = async |command, options: Value| rig.reply(&moderator, command, options).await;
    run("settings calendar", json!({ "calendar": "Epiphany" })).await.has("choose a country");
    run("daily add", json!({ "when": "7:00" })).await.has("choose a country");
    run("daily list", json!({})).await.has("choose a country");
    run("settings calendar", json!({ "calendar": "Poland" })).await.lacks("choose a country");
    rig.finish().await;
}
