//! Commands that reach the bot late: after a stop, a gap, an outage, or ahead of their keys.

use ambo::clock::MINUTE;

use super::{DIRECT, ENCRYPTED, PLAIN, Parish};
use crate::support::matrix::Line;

#[tokio::test]
#[ignore = "needs Synapse"]
async fn what_was_sent_while_the_bot_was_down_is_answered_once() {
    let mut parish = Parish::started().await;
    let room = parish.room(ENCRYPTED).await;
    parish.quiet(&room).await;
    parish.rig.settle().await;
    parish.rig.kill().await;

    parish.owner.say(&room, "!ask In the room?").await;
    let direct = parish.owner.create_room(DIRECT).await;
    parish.owner.say(&direct, "Before you joined?").await;
    parish.rig.start().await;
    parish.hears(&room, "You asked: In the room?").await;
    parish.hears(&direct, "You asked: Before you joined?").await;

    parish.rig.restart().await;
    parish.quiet(&room).await;
    assert_eq!(parish.questions().len(), 2);
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn neither_a_gap_in_sync_nor_an_outage_loses_a_command() {
    let parish = Parish::started().await;
    let (room, owner) = (parish.room(PLAIN).await, &parish.owner);
    parish.quiet(&room).await;
    parish.rig.settle().await;

    parish.proxy.set(Line::Stalled);
    owner.say(&room, "This ends the sync that is under way.").await;
    parish.proxy.hindered("/_matrix/").await;
    owner.say(&room, "!ask In the gap?").await;
    for number in 0..55 {
        owner.say(&room, &format!("Chatter {number}")).await;
    }
    parish.proxy.set(Line::Open);
    parish.hears(&room, "You asked: In the gap?").await;
    parish.rig.settle().await;

    parish.proxy.set(Line::Cut);
    owner.say(&room, "!ask In the outage?").await;
    parish.until_unready().await;
    parish.proxy.set(Line::Open);
    parish.hears(&room, "You asked: In the outage?").await;
    parish.quiet(&room).await;
    assert_eq!(parish.questions(), ["In the gap?", "In the outage?"]);
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_late_key_gets_its_answer_and_a_withheld_one_a_single_notice() {
    let mut parish = Parish::started().await;
    let owner = parish.owner.clone();
    let (plain, room) = (parish.room(PLAIN).await, owner.create_room(ENCRYPTED).await);
    owner.say(&room, "This was never meant for the bot, and is worth no notice.").await;
    owner.add_bot(&room).await;

    parish.proxy.hold_keys();
    owner.rotate_key(&room).await;
    owner.say(&room, "!ask Late?").await;
    let redacted = owner.say(&room, "!ask Taken back?").await;
    parish.quiet(&plain).await;
    owner.redact(&room, &redacted).await;
    parish.quiet(&plain).await;
    parish.proxy.release_keys().await;
    parish.hears(&room, "You asked: Late?").await;

    parish.proxy.hold_keys();
    owner.rotate_key(&room).await;
    owner.say(&room, "!ask Withheld?").await;
    owner.say(&room, "!ask Withheld too?").await;
    parish.quiet(&plain).await;
    parish.proxy.discard_keys().await;
    parish.quiet(&plain).await;
    parish.rig.restart().await;
    parish.rig.advance(3 * MINUTE).await;
    parish.hears(&room, "could not decrypt").await;

    owner.rotate_key(&room).await;
    parish.quiet(&room).await;
    assert_eq!(parish.questions(), ["Late?"]);
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_history_that_cannot_be_read_does_not_hold_the_bot_up_for_ever() {
    let mut parish = Parish::started().await;
    let room = parish.room(PLAIN).await;
    parish.rig.stop().await;
    parish.owner.say(&room, "Good night").await;
    parish.proxy.set(Line::Failing("/messages"));
    parish.rig.start().await;
    parish.proxy.hindered("/messages").await;
    parish.command(&room, "!ask Still there?", "You asked: Still there?").await;
    parish.finish().await;
}
