//! The queue, at the real quota and on a simulated clock.

use ambo::clock::{HOUR, MINUTE, between};
use insta::assert_snapshot;
use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use crate::support::discord::{ChannelKind, Said};
use crate::support::magisterium::{Fault, Outcome};
use crate::support::rig::{Rig, SECOND};

/// Two answers a minute, each taking 36 s.
async fn at_the_real_quota(change: impl FnOnce(&mut Rig)) -> Rig {
    let mut rig = Rig::new().await;
    rig.quota(2, 15);
    rig.magisterium.configure(|it| it.answer_time = SignedDuration::from_secs(36));
    change(&mut rig);
    rig.start().await;
    rig
}

/// Fills this minute's quota with questions in another channel, and reads their answers.
async fn spend_the_minute(rig: &Rig) {
    let elsewhere = rig.new_channel();
    rig.member().ask(elsewhere, "The first").await;
    rig.member().ask(elsewhere, "The second").await;
    rig.advance(36 * SECOND).await;
    assert_eq!(rig.all_said(elsewhere).await.len(), 2);
}

fn answers(said: Vec<Said>) -> Vec<Said> {
    said.into_iter().filter(|it| it.text.contains("You asked")).collect()
}

#[track_caller]
fn assert_never_refused(rig: &Rig) {
    let refused =
        |call: &&crate::support::magisterium::Call| matches!(call.outcome, Outcome::Refused(_));
    assert_eq!(rig.magisterium.calls().iter().filter(refused).count(), 0);
}

#[tokio::test]
async fn sixty_people_with_twelve_questions_cost_twelve_calls() {
    let rig = at_the_real_quota(|_| ()).await;
    let mut random = fastrand::Rng::with_seed(60);
    for person in 0..60 {
        let number = if person < 12 { person } else { random.u32(..12) };
        let question =
            format!("What does psalm {number} teach{}", ["?", "", " ?!"][person as usize % 3]);
        rig.member()
            .ask(rig.channel, &if person % 2 == 0 { question } else { question.to_uppercase() })
            .await;
        rig.advance(5 * SECOND).await;
    }
    rig.pass(2 * MINUTE, 5).await;
    let said = rig.all_said(rig.channel).await;
    let count = |words: &str| said.iter().filter(|said| said.text.contains(words)).count();
    assert_eq!((count("You asked"), count("just answered") + count("will tell you")), (12, 48));
    for _ in 0..count("will tell you") {
        rig.discord.next_alert(rig.channel).await;
    }
    assert_eq!(rig.magisterium.calls().len(), 12);
    assert_never_refused(&rig);
    rig.finish().await;
}

#[tokio::test]
async fn the_announced_wait_is_the_real_one() {
    let rig = at_the_real_quota(|_| ()).await;
    let (began, channels): (_, Vec<_>) =
        ((rig.now)(), (0..10).map(|_| rig.new_channel()).collect());
    for (number, channel) in channels.iter().enumerate() {
        rig.member().ask(*channel, &format!("Question {number}")).await;
    }
    rig.pass(290 * SECOND, 2).await;

    let countdown = regex::Regex::new(r"<t:(\d+):R>").unwrap();
    for (number, channel) in channels.iter().enumerate() {
        let said = rig.all_said(*channel).await;
        let real = between(began, said.last().unwrap().has("You asked").at).as_secs_f64();
        assert_eq!(said.len(), if number < 2 { 1 } else { 2 }, "a wait costs one message");
        if number >= 2 {
            said[0].has(&format!("number {} in the queue", number - 1));
            let announced = Timestamp::from_second(
                countdown.captures(&said[0].text).unwrap()[1].parse().unwrap(),
            );
            let announced = between(began, announced.unwrap()).as_secs_f64();
            assert!(
                (announced / real - 1.0).abs() < 0.05,
                "announced {announced} s, took {real} s"
            );
        }
    }
    assert_never_refused(&rig);
    rig.finish().await;
}

#[tokio::test]
async fn a_small_communitys_first_question_goes_ahead_of_a_large_ones_backlog() {
    let rig = at_the_real_quota(|_| ()).await;
    for number in 0..8 {
        rig.member().ask(rig.channel, &format!("Large {number}")).await;
    }
    let parish = rig.discord.add_guild();
    let channel = rig.discord.add_channel(parish, ChannelKind::Text);
    rig.settle().await;
    rig.discord.member(parish).ask(channel, "Small").await;
    rig.said_in(channel).await.has("number 1 in the queue");
    rig.advance(61 * SECOND).await;
    rig.advance(36 * SECOND).await;
    rig.said_in(channel).await.has("You asked: Small");
    assert_eq!(answers(rig.all_said(rig.channel).await).len(), 3);
    rig.finish().await;
}

#[tokio::test]
async fn a_crash_loses_no_question_and_draws_no_429() {
    let mut rig = at_the_real_quota(|_| ()).await;
    for number in 0..4 {
        rig.member().ask(rig.channel, &format!("Question {number}")).await;
    }
    rig.advance(10 * SECOND).await;
    rig.kill().await;
    rig.start().await;
    rig.pass(3 * MINUTE, 10).await;
    assert_eq!(answers(rig.all_said(rig.channel).await).len(), 4);
    assert_never_refused(&rig);
    rig.finish().await;
}

#[tokio::test]
async fn a_429_pauses_its_pool_and_the_question_keeps_its_place() {
    let rig = Rig::started().await;
    rig.magisterium.fail(Fault::RateLimited { seconds: 40 }, 1);
    rig.member().ask(rig.channel, "First").await;
    rig.settle().await;
    rig.reply(&rig.member(), "ask", json!({ "question": "Second" }))
        .await
        .has("number 2 in the queue");
    rig.reply(&rig.member(), "status", json!({}))
        .await
        .has("slow down")
        .has("Questions waiting: 2");
    rig.reply(&rig.member(), "saint", json!({ "name": "Monica" })).await.has("Monica");
    rig.advance(39 * SECOND).await;
    assert_eq!(rig.sent_to("catholic_qa").len(), 1);
    rig.advance(SECOND).await;
    assert_eq!(answers(rig.all_said(rig.channel).await).len(), 2);
    rig.finish().await;
}

#[tokio::test]
async fn temporary_faults_are_retried_for_the_longest_wait_and_then_the_asker_can_retry() {
    let rig = Rig::started().await;
    let member = rig.member();
    for fault in [Fault::HtmlPage, Fault::CutOff, Fault::Disconnect] {
        rig.magisterium.fail(fault, 1);
    }
    member.ask(rig.channel, "Will it pass?").await;
    rig.pass(MINUTE, 4).await;
    rig.said().await.has("You asked: Will it pass?");

    rig.magisterium.fail(Fault::Error(-32603), usize::MAX);
    member.ask(rig.channel, "Will it last?").await;
    rig.pass(HOUR + 5 * MINUTE, 60).await;
    let error = rig.said().await;
    rig.magisterium.recover();
    rig.member().press(error.has("having trouble"), "Try again").await;
    rig.said().await.is_private().has("belongs to someone else");
    member.press(&error, "Try again").await;
    rig.said().await.has("You asked: Will it last?");
    assert_eq!(rig.discord.next_thread(rig.channel).await.1, "Will it pass?");
    assert_eq!(rig.discord.next_thread(rig.channel).await.1, "Will it last?");
    member.press(&error, "Try again").await;
    rig.said().await.has("no failed request");
    rig.finish().await;
}

#[tokio::test]
async fn a_waiting_question_can_be_seen_cancelled_or_deleted() {
    let rig = at_the_real_quota(|_| ()).await;
    spend_the_minute(&rig).await;
    let member = rig.member();
    let notice = rig.reply(&member, "ask", json!({ "question": "By button" })).await;
    assert_snapshot!(rig.reply(&member, "status", json!({})).await.snapshot());
    rig.member().press(&notice, "Cancel").await;
    rig.said().await.is_private().has("belongs to someone else");
    member.press(&notice, "Cancel").await;
    let said = rig.all_said(rig.channel).await;
    assert!(said.len() == 2 && said.iter().any(|it| it.id == notice.id && it.buttons.is_empty()));

    let mention = member.mention(rig.channel, "By deleting the mention");
    rig.said().await.has("in the queue");
    let receipt =
        rig.reply(&member, "ask", json!({ "question": "By deleting the response" })).await;
    let waiting = async || rig.reply(&member, "status", json!({})).await.text;
    waiting().await;
    member.delete(mention);
    member.delete(receipt.id);
    let gone = async || {
        Some(waiting().await).filter(|it| it.contains("nothing waiting")).ok_or("they wait".into())
    };
    crate::support::time::eventually("both to be withdrawn", gone).await;
    rig.advance(2 * MINUTE).await;
    assert_eq!(rig.magisterium.calls().len(), 2);
    rig.finish().await;
}

#[tokio::test]
async fn forty_ask_at_once_and_those_whose_tokens_die_are_still_answered() {
    let rig = at_the_real_quota(|_| ()).await;
    let people: Vec<_> = (0..40).map(|_| (rig.member(), rig.new_channel())).collect();
    let private = |number: usize| number % 4 == 3;
    for (number, (person, channel)) in people.iter().enumerate() {
        let options =
            json!({ "question": format!("Question {number}"), "private": private(number) });
        person.run(*channel, "ask", options).await;
    }
    let repeater = &people[39].0;
    rig.reply(repeater, "ask", json!({ "question": "Again" })).await.has("in the queue");
    for _ in 0..8 {
        rig.reply(repeater, "ask", json!({ "question": "And again" }))
            .await
            .is_private()
            .has("already have 2");
    }
    rig.pass(24 * MINUTE, 31).await;
    rig.said().await.has("You asked: Again");

    let (mut late, mut collected) = (0, 0);
    for (number, (person, channel)) in people.iter().enumerate() {
        let mut said = rig.all_said(*channel).await;
        if private(number) && !said.last().unwrap().text.contains("You asked") {
            collected += 1;
            if collected % 2 == 0 {
                person.press(&said[0], "Collect my answer").await;
            } else {
                person.run(*channel, "status", json!({})).await;
            }
            said.extend(rig.all_said(*channel).await);
        }
        assert!(said.iter().all(|it| it.ephemeral == private(number)));
        let [answer] = answers(said).try_into().unwrap();
        if !answer.has(&format!("You asked: Question {number}")).pings.is_empty() {
            assert_eq!(answer.pings, [format!("<@{}>", person.id)]);
            late += 1;
        }
    }
    assert!(late > 4 && collected > 1, "{late} came late, and {collected} were collected");
    assert_never_refused(&rig);
    rig.finish().await;
}

#[tokio::test]
async fn an_uncollected_private_answer_is_gone_after_a_day() {
    let rig = Rig::started().await;
    let member = rig.member();
    rig.magisterium.hold();
    member.ask_privately(rig.channel, "Slow").await;
    rig.advance(16 * MINUTE).await;
    rig.magisterium.release();
    rig.advance(24 * HOUR + MINUTE).await;
    rig.reply(&member, "status", json!({})).await.has("nothing waiting");
    rig.finish().await;
}

#[tokio::test]
async fn too_long_a_wait_is_refused_at_once_with_a_search_on_offer() {
    let rig = at_the_real_quota(|rig| rig.set("limits.longest_wait", "20s")).await;
    spend_the_minute(&rig).await;
    let member = rig.member();
    let refusal = rig.reply(&member, "ask", json!({ "question": "What is usury?" })).await;
    member.pick(refusal.is_private().has("queue is full"), "What is usury?").await;
    rig.said().await.is_private().has("Results for");
    rig.advance(2 * MINUTE).await;
    assert_eq!(rig.sent_to("catholic_qa").len(), 2);
    rig.finish().await;
}

#[tokio::test]
async fn a_person_gets_ten_questions_an_hour_even_if_they_ask_to_be_forgotten() {
    let rig = Rig::started().await;
    let member = rig.member();
    for number in 0..10 {
        rig.open_thread(&member, &format!("Question {number}")).await;
        rig.advance(MINUTE).await;
    }
    rig.reply(&member, "forget", json!({})).await;
    member.say(member.dm, "One more");
    rig.said_in(member.dm).await.has("hourly limit");
    rig.advance(HOUR + SECOND).await;
    rig.open_thread(&member, "One more").await.0.has("You asked");
    rig.finish().await;
}

#[tokio::test]
async fn a_flood_of_lookups_holds_up_neither_questions_nor_the_daily_post() {
    let rig = at_the_real_quota(|rig| {
        rig.set(
            "schedule",
            json!([{ "target": format!("discord:{}", rig.channel), "cron": "5 0 * * *" }]),
        );
    })
    .await;
    // Tomorrow's post will be fetched at 12:05.
    rig.advance(4 * MINUTE).await;
    let flooded = rig.new_channel();
    for number in 0..45 {
        rig.member().run(flooded, "saint", json!({ "name": format!("Saint {number}") })).await;
    }
    rig.member().ask(flooded, "Is there room?").await;
    rig.advance(MINUTE).await;
    rig.advance(SECOND).await;
    assert_eq!((rig.sent_to("catholic_qa").len(), rig.sent_to("saints_of_the_day").len()), (1, 1));
    rig.pass(4 * MINUTE, 61).await;
    assert_eq!(rig.sent_to("saint_lookup").len(), 45);
    rig.all_said(flooded).await;
    assert_never_refused(&rig);
    rig.finish().await;
}
