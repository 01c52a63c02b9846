//! Spending no call twice, and sharing nothing that is private.

use ambo::clock::{HOUR, MINUTE};
use serde_json::json;

use crate::support::magisterium::Fault;
use crate::support::rig::Rig;

#[tokio::test]
async fn a_public_first_answer_is_shared_for_an_hour_without_its_context() {
    let rig = Rig::started().await;
    rig.open_thread(&rig.member(), "Is it a sin?").await;
    rig.advance(59 * MINUTE).await;
    let (_, thread) = rig.ask_elsewhere("is it a sin").await;
    assert_eq!(rig.magisterium.calls().len(), 1);

    rig.member().ask(thread, "Is it a sin?").await;
    rig.said_in(thread).await;
    let follow_up = rig.magisterium.calls().pop().unwrap();
    assert!(follow_up.context_sent.is_none() && follow_up.text.contains("Here is an answer."));

    rig.open_thread(&rig.member(), "Is it not a sin?").await;
    rig.advance(2 * MINUTE).await;
    rig.open_thread(&rig.member(), "Is it a sin?").await;
    assert_eq!(rig.magisterium.calls().len(), 4);
    rig.finish().await;
}

#[tokio::test]
async fn private_questions_direct_messages_and_errors_are_never_shared() {
    let rig = Rig::started().await;
    let (one, other) = (rig.member(), rig.member());
    rig.magisterium.hold();
    one.ask_privately(rig.channel, "The same").await;
    other.ask_privately(rig.channel, "The same").await;
    one.ask(one.dm, "The same").await;
    rig.magisterium.called(3).await;
    rig.magisterium.release();
    assert_eq!((rig.all_said(rig.channel).await.len(), rig.all_said(one.dm).await.len()), (2, 1));

    rig.magisterium.fail(Fault::FailedTask, 1);
    rig.reply(&one, "ask", json!({ "question": "The same" })).await.has("could not answer");
    rig.open_thread(&other, "The same").await;
    other.ask_privately(rig.channel, "The same").await;
    rig.said().await.is_private();
    assert_eq!(rig.magisterium.calls().len(), 6);
    rig.finish().await;
}

#[tokio::test]
async fn a_shared_call_outlives_the_asker_who_began_it() {
    let rig = Rig::started().await;
    let (first, second) = (rig.member(), rig.member());
    rig.magisterium.hold();
    first.ask(rig.channel, "The same").await;
    rig.settle().await;
    second.ask(rig.channel, "The same").await;
    first.run(rig.channel, "cancel", json!({})).await;
    assert_eq!(rig.all_said(rig.channel).await.len(), 3);
    rig.magisterium.release();
    rig.said().await.has(&format!("<@{}>", second.id)).has("You asked");
    assert_eq!(rig.magisterium.calls().len(), 1);
    rig.finish().await;
}

#[tokio::test]
async fn lookups_are_kept_for_a_day_and_the_operator_can_switch_each_cache_off() {
    let mut rig = Rig::started().await;
    let member = rig.member();
    let look = async |rig: &Rig| {
        rig.reply(&member, "pope", json!({ "name": "Pius" })).await.has("Pius");
        assert!(rig.day(&member, "saints", "2027-10-04").await.1.contains("Exempla"));
        (rig.sent_to("pope_lookup").len(), rig.sent_to("saints_of_the_day").len())
    };
    assert_eq!(look(&rig).await, (1, 1));
    rig.advance(23 * HOUR).await;
    assert_eq!(look(&rig).await, (1, 1));
    rig.advance(2 * HOUR).await;
    assert_eq!(look(&rig).await, (2, 1));

    rig.set("cache", json!({ "lookups": "off", "readings": 0, "answers": "off" }));
    rig.restart().await;
    assert_eq!(look(&rig).await, (3, 2));
    rig.open_thread(&member, "The same").await;
    rig.open_thread(&member, "The same").await;
    assert_eq!(rig.sent_to("catholic_qa").len(), 2);
    rig.finish().await;
}

#[tokio::test]
async fn a_first_question_that_is_tried_again_takes_no_later_turn_into_the_cache() {
    let rig = Rig::started().await;
    let member = rig.member();
    rig.magisterium.fail(Fault::FailedTask, 1);
    member.mention(rig.channel, "What is grace?");
    let error = rig.said().await;
    member.reply(error.id, "Something of our own");
    rig.said().await.has("You asked");
    member.press(&error, "Try again").await;
    rig.said().await.has("You asked: What is grace?");
    assert_eq!(rig.sent_to("catholic_qa")[2], "What is grace?");
    rig.finish().await;
}

#[tokio::test]
async fn a_failed_private_question_cannot_be_tried_again_in_public() {
    let rig = Rig::started().await;
    let member = rig.member();
    rig.magisterium.fail(Fault::FailedTask, 2);
    member.say(member.dm, "In a direct message");
    rig.said_in(member.dm).await.has("could not answer");
    member.ask_privately(rig.channel, "In private").await;
    rig.said().await.has("could not answer");
    member.mention(rig.channel, "!retry");
    rig.said().await.has("no failed request");
    member.say(member.dm, "!retry");
    rig.said_in(member.dm).await.has("You asked: In a direct message");
    rig.finish().await;
}
