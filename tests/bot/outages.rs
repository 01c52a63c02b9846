//! Magisterium is down, or asks for a pause.

use ambo::clock::{HOUR, MINUTE};
use serde_json::json;

use crate::support::magisterium::Fault;
use crate::support::rig::{Rig, SECOND};

#[tokio::test]
async fn questions_outlive_an_outage_and_the_operator_hears_of_its_start_and_end() {
    let mut rig = Rig::new().await;
    let notices = rig.notices();
    rig.start().await;
    rig.magisterium.fail(Fault::HtmlPage, usize::MAX);
    for number in 0..5 {
        rig.member().mention(rig.channel, &format!("Question {number}"));
    }
    rig.magisterium.called(5).await;
    rig.pass(20 * MINUTE, 20).await;
    rig.restart().await;
    rig.pass(20 * MINUTE, 20).await;
    let probes = rig.magisterium.calls().len() - 5;
    assert!((8..=16).contains(&probes), "{probes} probes in 40 minutes");
    rig.said_in(notices).await.has("have been failing").has("502");
    rig.reply(&rig.member(), "status", json!({})).await.has("has been down for 40 min");

    rig.magisterium.recover();
    rig.pass(5 * MINUTE, 20).await;
    let said = rig.all_said(rig.channel).await;
    assert_eq!(said.iter().filter(|said| said.text.contains("You asked")).count(), 5);
    rig.said_in(notices).await.has("works again");
    for _ in 0..5 {
        rig.discord.next_thread(rig.channel).await;
    }
    rig.finish().await;
}

#[tokio::test]
async fn questions_wait_while_only_look_ups_work_and_for_no_longer_than_the_longest_wait() {
    let rig = Rig::started().await;
    rig.magisterium.fail_skill("catholic_qa", Fault::Error(-32603), usize::MAX);
    rig.member().ask(rig.channel, "What is hope?").await;
    let elsewhere = rig.new_channel();
    for number in 0..10 {
        rig.advance(5 * MINUTE).await;
        rig.member().run(elsewhere, "saint", json!({ "name": format!("Saint {number}") })).await;
        rig.said_in(elsewhere).await.has("Feast day");
    }
    assert!(rig.all_said(rig.channel).await.is_empty());
    rig.pass(15 * MINUTE, 60).await;
    assert_eq!(rig.said().await.has("having trouble").buttons, ["Try again"]);
    rig.finish().await;
}

#[tokio::test]
async fn a_request_that_alone_fails_holds_nobody_up_and_is_given_up() {
    let rig = Rig::started().await;
    rig.magisterium.fail_skill("pope_lookup", Fault::Error(-32603), usize::MAX);
    rig.member().run(rig.channel, "pope", json!({ "name": "Leo" })).await;
    let elsewhere = rig.new_channel();
    for number in 0..3 {
        rig.settle().await;
        rig.member().run(elsewhere, "saint", json!({ "name": format!("Saint {number}") })).await;
        rig.said_in(elsewhere).await.has("Feast day");
    }
    rig.said().await.has("having trouble");
    assert_eq!(rig.sent_to("pope_lookup").len(), 4);
    rig.finish().await;
}

#[tokio::test]
async fn each_429_in_a_row_pauses_longer() {
    let rig = Rig::started().await;
    rig.magisterium.fail(Fault::RateLimited { seconds: 1 }, usize::MAX);
    rig.member().run(rig.channel, "saint", json!({ "name": "Monica" })).await;
    rig.pass(MINUTE, 1).await;
    // At 0, 1, 3, 7, 15 and 31 seconds.
    assert_eq!(rig.magisterium.calls().len(), 6);
    rig.magisterium.recover();
    rig.advance(3 * SECOND).await;
    rig.said().await.has("Monica");
    rig.finish().await;
}

#[tokio::test]
async fn after_repeated_429s_one_request_asks_for_all() {
    let rig = Rig::started().await;
    rig.magisterium.fail(Fault::RateLimited { seconds: 1 }, usize::MAX);
    for number in 0..5 {
        rig.member().run(rig.channel, "saint", json!({ "name": format!("Saint {number}") })).await;
    }
    rig.pass(2 * SECOND, 1).await;
    let before = rig.magisterium.calls().len();
    rig.advance(SECOND).await;
    assert_eq!(rig.magisterium.calls().len(), before + 1);
    rig.magisterium.recover();
    rig.advance(4 * SECOND).await;
    assert_eq!(rig.all_said(rig.channel).await.len(), 5);
    rig.finish().await;
}

#[tokio::test]
async fn a_huge_pause_is_probed_within_a_quarter_of_an_hour() {
    let rig = Rig::started().await;
    rig.magisterium.fail(Fault::RateLimited { seconds: 60_000 }, 1);
    rig.member().run(rig.channel, "saint", json!({ "name": "Monica" })).await;
    rig.advance(10 * MINUTE).await;
    assert_eq!(rig.magisterium.calls().len(), 1);
    rig.advance(HOUR / 12).await;
    rig.said().await.has("Monica");
    rig.finish().await;
}

#[tokio::test]
async fn a_long_queue_is_estimated_as_it_is_planned() {
    let mut rig = Rig::new().await;
    rig.quota(2, 15);
    rig.set("limits.longest_wait", "2d");
    let parish = rig.discord.add_guild();
    let channel = rig.discord.add_channel(parish, crate::support::discord::ChannelKind::Text);
    rig.start().await;
    rig.magisterium.hold();
    for number in 0..112 {
        rig.member().ask(rig.channel, &format!("Question {number}")).await;
    }
    rig.all_said(rig.channel).await;
    let last = rig.member();
    let notice = rig.reply(&last, "ask", json!({ "question": "The last" })).await;
    let status = rig.reply(&last, "status", json!({})).await;
    let forecast = notice.has("number 111 in the queue").text.lines().last().unwrap();
    status.has(forecast);
    let same = json!({ "question": "Question 4" });
    rig.reply(&rig.member(), "ask", same).await.has("number 3 in the queue");
    rig.discord.member(parish).ask(channel, "Small").await;
    rig.said_in(channel).await.has("number 2 in the queue");
    rig.finish().await;
}

#[tokio::test]
async fn look_ups_that_work_do_not_end_the_back_off_for_questions() {
    let rig = Rig::started().await;
    rig.magisterium.fail_skill("catholic_qa", Fault::RateLimited { seconds: 1 }, usize::MAX);
    rig.member().ask(rig.new_channel(), "What is hope?").await;
    for number in 0..30 {
        rig.reply(&rig.member(), "saint", json!({ "name": format!("Saint {number}") })).await;
        rig.advance(SECOND).await;
    }
    assert_eq!(rig.sent_to("catholic_qa").len(), 5);
    rig.discord.take_all_unread();
}
