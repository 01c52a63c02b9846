//! When the bot is addressed in a room, and about what.

use serde_json::json;

use super::{ENCRYPTED, PLAIN, Parish};
use crate::support::matrix::Draft;

#[tokio::test]
#[ignore = "needs Synapse"]
async fn only_a_true_mention_asks_and_a_reply_takes_its_message_along() {
    let parish = Parish::started().await;
    let Parish { owner, matrix, .. } = &parish;
    let room = parish.room(ENCRYPTED).await;
    owner.say(&room, &format!("To have it in your own room, invite {} there.", matrix.bot)).await;
    let thanks = owner.send(&room, Draft::mention(&matrix.bot, "Amen, thank you!")).await;
    let repeated = Draft::text("Is it always this quiet?").replying_to(&thanks, &matrix.bot);
    owner.send(&room, repeated).await;
    parish.quiet(&room).await;
    assert_eq!(parish.questions(), [""; 0]);

    let claim = owner.say(&room, "Catholics worship Mary.").await;
    let reply = Draft::mention(&matrix.bot, "is this true?").replying_to(&claim, &matrix.bot);
    owner.send(&room, reply).await;
    parish.hears(&room, "is this true?").await;
    assert!(parish.rig.sent_to("catholic_qa")[0].contains("Catholics worship Mary."));
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_command_follows_any_form_of_mention_and_a_caption_gets_a_hint() {
    let parish = Parish::started().await;
    let Parish { owner, matrix, .. } = &parish;
    let bot = &matrix.bot;
    let room = parish.room(PLAIN).await;
    let mentions = json!({ "user_ids": [bot] });
    let link = format!("https://matrix.to/#/{bot}");
    for name in [format!("[ambo](<{link}>)"), format!("[ambo]({link}):"), bot.to_string()] {
        let draft = Draft::text(&format!("{name} !status")).with("m.mentions", &mentions);
        owner.send(&room, draft).await;
        parish.hears(&room, "Questions waiting").await;
    }
    let picture = Draft::mention(bot, "who is this?")
        .with("msgtype", &json!("m.image"))
        .with("filename", &json!("icon.png"));
    owner.send(&room, picture).await;
    parish.hears(&room, "only typed text").await;
    assert_eq!(parish.questions(), [""; 0]);
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn the_bot_leaves_a_room_that_everyone_else_has_left() {
    let parish = Parish::started().await;
    let room = parish.room(PLAIN).await;
    let member = parish.member(&room).await;
    member.leave(&room).await;
    parish.quiet(&room).await;
    parish.owner.leave(&room).await;
    parish.matrix.bot_leaves(&room).await;
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_block_sent_as_a_reply_hits_the_person_named() {
    let parish = Parish::started().await;
    let room = parish.room(PLAIN).await;
    let [reporter, troll] = [parish.member(&room).await, parish.member(&room).await];
    let report = reporter.say(&room, "Someone is spamming.").await;
    let block = Draft::text(&format!("!settings block {}", troll.id));
    parish.owner.send(&room, block.replying_to(&report, &reporter.id)).await;
    assert!(!parish.hears(&room, troll.id.as_str()).await.body.contains(reporter.id.as_str()));
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_private_question_gets_a_new_chat_if_the_old_one_was_opened_or_replaced() {
    let mut parish = Parish::started().await;
    let room = parish.room(PLAIN).await;
    let opened = parish.direct_chat(&parish.owner).await;
    parish.quiet(&opened).await;
    parish.rig.stop().await;
    parish.owner.say(&opened, "Is my marriage valid?").await;
    parish.member(&opened).await;
    parish.rig.start().await;
    let fresh = parish.owner.accept_invite().await;
    parish.hears(&fresh, "Is my marriage valid?").await;

    parish
        .owner
        .set_state(
            &fresh,
            "m.room.tombstone",
            json!({ "body": "", "replacement_room": "!a:localhost" }),
        )
        .await;
    parish.quiet(&room).await;
    parish.owner.say(&room, "!private What is hope?").await;
    parish.hears(&parish.owner.accept_invite().await, "What is hope?").await;
    parish.finish().await;
}
