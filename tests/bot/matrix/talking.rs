//! Threads, the ways to address the bot, and waiting in the queue.

use ambo::clock::MINUTE;
use jiff::Timestamp;
use serde_json::json;

use super::{ENCRYPTED, PLAIN, Parish};
use crate::support::magisterium::Fault;
use crate::support::matrix::Draft;
use crate::support::rig::Rig;

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_thread_keeps_its_context_and_its_order_across_a_restart() {
    let mut parish = Parish::started().await;
    let (owner, bot) = (parish.owner.clone(), parish.matrix.bot.clone());
    let room = parish.room(ENCRYPTED).await;
    let root = owner.say(&room, "!ask What is grace?").await;
    let first = parish.hears(&room, "You asked: What is grace?").await;
    assert_eq!((first.thread.as_ref(), first.replies_to.as_ref()), (Some(&root), Some(&root)));
    assert!(first.html.contains("<strong>an answer</strong>"), "{}", first.html);
    parish.rig.restart().await;

    parish.rig.magisterium.hold();
    owner.send(&room, Draft::text("!ask Can it be lost?").in_thread(&root)).await;
    owner.send(&room, Draft::mention(&bot, "And regained?").in_thread(&root)).await;
    parish.hears(&room, "in the queue").await;
    parish.rig.magisterium.release();
    for question in ["Can it be lost?", "And regained?"] {
        assert_eq!(parish.hears(&room, question).await.thread.as_ref(), Some(&root));
    }

    let reply = |text| Draft::text(text).replying_to(&first.id, &bot);
    let follow_ups = [
        (reply("How?").in_thread(&root), "How?"),
        // These two are from clients without threads.
        (reply("When?"), "When?"),
        (reply("> <@someone:localhost> An answer\n\nWhere?").dated(), "Where?"),
    ];
    for (draft, question) in follow_ups {
        let asked = owner.send(&room, draft).await;
        let answer = parish.hears(&room, &format!("You asked: {question}")).await;
        assert_eq!((answer.thread, answer.replies_to), (Some(root.clone()), Some(asked)));
    }

    let calls = parish.rig.magisterium.calls();
    assert_eq!(calls[0].context_sent, None);
    assert!(calls[1..].iter().all(|call| call.context_sent == calls[0].context_returned));
    assert!(calls[2].text.contains("Question: Can it be lost?"), "{}", calls[2].text);
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn it_answers_when_addressed_and_not_otherwise() {
    let parish = Parish::started().await;
    let (owner, bot) = (&parish.owner, &parish.matrix.bot);
    let (room, name) = (parish.room(PLAIN).await, bot.localpart());
    let addressed = [
        Draft::mention(bot, "One?"),
        Draft::mention(bot, "Two?").dated(),
        Draft::text(&format!("{}: Three?", name.to_uppercase())),
        Draft::text(&format!("[{name}](https://matrix.to/#/{bot}) Four?")),
        Draft::text(&format!("{bot} Five?")),
    ];
    let mut root = None;
    for draft in addressed {
        root = Some(owner.send(&room, draft).await);
        parish.hears(&room, "You asked").await;
    }

    let root = root.unwrap();
    let ignored = [
        Draft::text("Good morning, everyone"),
        Draft::text(&format!("{name} is a bot")),
        Draft::text(&format!("@{name}:example.org, are you there?")),
        Draft::text("!weather Rome"),
        Draft::text("I agree").in_thread(&root),
        Draft::notice("!ask From another bot?"),
        Draft::edit(&root, "!ask Edited?"),
    ];
    for draft in ignored {
        owner.send(&room, draft).await;
    }
    parish.quiet(&room).await;
    assert_eq!(parish.questions(), ["One?", "Two?", "Three?", "Four?", "Five?"]);
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_waiting_question_can_be_withdrawn_and_alerts_its_asker_when_late() {
    // The clock stands, so that the quota stays used up however slowly this runs.
    let mut parish = Parish::with(Rig::new().await).await;
    parish.rig.set_clock(Timestamp::now());
    parish.rig.quota(1, 6000);
    parish.rig.start().await;
    let room = parish.room(PLAIN).await;
    parish.command(&room, "!ask First?", "You asked: First?").await;

    let notice = parish.command(&room, "!ask Canceled?", "number 1 in the queue").await;
    assert!(notice.body.contains("!cancel"), "{}", notice.body);
    parish.command(&room, "!cancel", "withdrawn").await;
    let redacted = parish.owner.say(&room, "!ask Redacted?").await;
    parish.hears(&room, "number 1 in the queue").await;
    parish.owner.redact(&room, &redacted).await;
    parish.quiet(&room).await;

    parish.command(&room, "!ask Late?", "number 1 in the queue").await;
    parish.rig.advance(5 * MINUTE).await;
    let late = parish.hears(&room, "You asked: Late?").await;
    assert_eq!(late.msgtype, "m.text");
    assert_eq!(late.mentions, json!({ "user_ids": [parish.owner.id] }));

    parish.rig.advance(2 * MINUTE).await;
    parish.rig.magisterium.fail(Fault::FailedTask, 1);
    let failure = parish.command(&room, "!ask Again?", "!retry").await;
    parish.rig.advance(2 * MINUTE).await;
    assert_eq!(parish.command(&room, "!retry", "You asked: Again?").await.thread, failure.thread);
    assert_eq!(parish.questions(), ["First?", "Late?", "Again?", "Again?"]);
    parish.finish().await;
}
