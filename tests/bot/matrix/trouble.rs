//! One odd event, slow room or damaged marker costs the other rooms nothing.

use ambo::chat::Platform;
use ambo::compute::deaths_record;
use ambo::store::Store;
use serde_json::{Value, json};

use super::{ENCRYPTED, PLAIN, Parish};
use crate::support::matrix::{Draft, Line};

/// The content of an encrypted event whose key nobody has.
fn undecryptable(extra: Value) -> Value {
    json!({
        "algorithm": "m.megolm.v1.aes-sha2", "ciphertext": "AAAA", "session_id": "none",
        "sender_key": "A".repeat(43), "device_id": "X", "extra": extra,
    })
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn odd_events_are_answered_or_ignored_and_leave_a_marker_that_opens() {
    let mut parish = Parish::started().await;
    let owner = parish.owner.clone();
    let room = parish.room(PLAIN).await;
    // Synapse takes no more, and inside a marker this would be too deep to read back.
    let nested = (0..124).fold(json!(0), |inner, _| json!([inner]));
    owner.send_event(&room, "m.room.encrypted", undecryptable(nested.clone())).await;
    let odd = json!({
        "msgtype": "m.text", "body": "!ask Why\0not?", "extra": nested, "formatted_body": 7,
        "m.relates_to": { "m.in_reply_to": { "event_id": "$a\0b" } },
    });
    owner.send_event(&room, "m.room.message", odd).await;
    parish.hears(&room, "You asked: Why not?").await;

    parish.rig.restart().await;
    parish.quiet(&room).await;
    assert_eq!(parish.rig.count_rows("set_aside").await, 0);
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_stuck_room_holds_up_no_other_and_keeps_its_order_across_a_kill() {
    let mut parish = Parish::started().await;
    let owner = parish.owner.clone();
    let stuck = parish.room(PLAIN).await;
    let other = parish.room(PLAIN).await;
    let greeting = owner.say(&stuck, "Good morning").await;
    parish.quiet(&stuck).await;
    parish.quiet(&other).await;

    // The bot has to fetch what an older client replies to, to see whether it is meant.
    parish.proxy.set(Line::Holding("/event/"));
    owner.send(&stuck, Draft::text("To you too").replying_to(&greeting, &owner.id).dated()).await;
    parish.proxy.hindered("/event/").await;
    owner.say(&stuck, "!settings caps hourly=7").await;
    owner.say(&stuck, "!settings caps hourly=8").await;
    // More than the bot keeps in memory for one room.
    for _ in 0..4 {
        owner.say(&stuck, &"Amen. ".repeat(8000)).await;
    }
    parish.quiet(&other).await;
    parish.quiet(&other).await;
    parish.matrix.assert_all_read().await;
    assert!(parish.rig.service().is_ready());

    parish.rig.kill().await;
    parish.proxy.set(Line::Open);
    parish.rig.start().await;
    parish.hears(&stuck, "7 an hour").await;
    parish.hears(&stuck, "8 an hour").await;
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_message_that_keeps_killing_the_process_is_skipped() {
    let mut parish = Parish::started().await;
    let room = parish.room(PLAIN).await;
    parish.quiet(&room).await;
    parish.rig.settle().await;
    parish.rig.stop().await;
    let deadly = parish.owner.say(&room, "!ask Deadly?").await;
    let unlucky = parish.owner.say(&room, "!ask Unlucky?").await;

    let store = Store::open(&parish.rig.config()).await.unwrap();
    let mut tx = store.write().await.unwrap();
    // This is what so many deaths in the middle of handling each would leave behind.
    for (event, deaths) in [(deadly, 3), (unlucky, 1)] {
        let id = store.vault().message_id(Platform::Matrix, event.as_str());
        tx.put_record(&deaths_record(&id), &deaths).await.unwrap();
    }
    tx.commit().await.unwrap();
    store.close().await;

    parish.rig.start().await;
    parish.hears(&room, "You asked: Unlucky?").await;
    assert_eq!(parish.questions(), ["Unlucky?"]);
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_damaged_marker_and_session_are_set_aside() {
    let mut parish = Parish::started().await;
    let room = parish.room(ENCRYPTED).await;
    parish.rig.stop().await;
    let records = "(name LIKE 'matrix-marker %' OR name = 'matrix-session')";
    parish.rig.damage("records", "body", records).await;
    parish.rig.start().await;
    parish.command(&room, "!ask Still there?", "You asked: Still there?").await;
    assert_eq!(parish.rig.count_rows("set_aside").await, 2);
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_homeserver_that_falls_silent_makes_the_bot_unready() {
    let parish = Parish::started().await;
    let room = parish.room(PLAIN).await;
    // While it awaits a key the bot polls often, and so notices sooner.
    parish.owner.send_event(&room, "m.room.encrypted", undecryptable(Value::Null)).await;
    parish.quiet(&room).await;
    parish.proxy.set(Line::Holding("/sync"));
    parish.owner.say(&room, "This ends the sync that is under way.").await;
    parish.until_unready().await;
    parish.proxy.set(Line::Open);
    parish.quiet(&room).await;
    parish.finish().await;
}
