//! What moves from a room to a direct chat.

use serde_json::json;

use super::{DIRECT, ENCRYPTED, PLAIN, Parish};
use crate::support::matrix::Draft;

#[tokio::test]
#[ignore = "needs Synapse"]
async fn private_questions_are_answered_in_one_encrypted_direct_chat() {
    let parish = Parish::started().await;
    let room = parish.room(PLAIN).await;
    let member = parish.member(&room).await;
    member.say(&room, "!private").await;
    member.say(&room, "!private").await;
    for _ in 0..2 {
        parish.hears(&room, "in a direct message").await;
    }
    parish.rig.settle().await;
    let direct = member.accept_invite().await;
    for _ in 0..2 {
        assert!(parish.hears(&direct, "Write your question here").await.encrypted);
    }

    parish.exchange(&member, &direct, "What is scruple?", "You asked: What is scruple?").await;
    member.say(&room, "!ask Is it a sin? private=true").await;
    parish.hears(&direct, "You asked: Is it a sin?").await;
    parish.quiet(&room).await;
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_moderator_links_the_rooms_account_in_a_direct_chat() {
    let parish = Parish::started().await;
    let (room, other) = (parish.room(ENCRYPTED).await, parish.room(PLAIN).await);
    parish.command(&room, "!settings account", "in a direct message").await;
    let direct = parish.owner.accept_invite().await;
    let steps = parish.hears(&direct, "send it to me here").await;
    let link = steps.html.split('"').find(|it| it.starts_with("http://127.0.0.1")).unwrap();
    let redirect = parish.rig.magisterium.approve(&html_escape::decode_html_entities(link), "own");
    parish.command(&direct, &redirect, "The account is linked").await;

    parish.command(&room, "!ask Whose quota?", "You asked").await;
    parish.command(&other, "!ask And here?", "You asked").await;
    let accounts: Vec<_> =
        parish.rig.magisterium.calls().into_iter().map(|it| it.account).collect();
    assert_eq!(accounts, ["own", "operator"]);
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn only_a_chat_that_nobody_else_can_enter_or_read_is_used_again() {
    let parish = Parish::started().await;
    let room = parish.room(PLAIN).await;
    let ann = parish.member(&room).await;
    let cat = parish.member(&room).await;
    let cats = parish.direct_chat(&cat).await;
    cat.invite(&cats, &ann.id).await;
    ann.join(&cats).await;
    cat.kick(&cats, &cat.id).await;
    let open = parish.direct_chat(&ann).await;
    ann.set_state(&open, "m.room.join_rules", json!({ "join_rule": "public" })).await;
    let readable = parish.direct_chat(&ann).await;
    let history = json!({ "history_visibility": "world_readable" });
    ann.set_state(&readable, "m.room.history_visibility", history).await;

    // None of them is her private space, and no allowed user chose them as rooms.
    for shared in [&cats, &open, &readable] {
        ann.say(shared, "!ask Who reads this?").await;
    }
    ann.say(&room, "!private Is it a sin?").await;
    let made = ann.accept_invite().await;
    parish.hears(&made, "You asked: Is it a sin?").await;

    let own = parish.direct_chat(&parish.owner).await;
    parish.owner.say(&room, "!private And this?").await;
    parish.hears(&own, "You asked: And this?").await;
    assert_eq!(parish.questions(), ["Is it a sin?", "And this?"]);
    // The test reads that room through whoever made it.
    ann.invite(&cats, &cat.id).await;
    cat.join(&cats).await;
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn an_answer_goes_to_a_new_chat_if_someone_was_let_in_since_the_question() {
    let parish = Parish::started().await;
    let room = parish.room(PLAIN).await;
    let ann = parish.member(&room).await;
    let first = parish.direct_chat(&ann).await;
    parish.rig.magisterium.hold();
    ann.say(&room, "!private Is my marriage valid?").await;
    parish.rig.magisterium.called(1).await;
    ann.invite(&first, &parish.owner.id).await;
    parish.rig.magisterium.release();

    let second = ann.accept_invite().await;
    parish.hears(&second, "You asked: Is my marriage valid?").await;
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_direct_chat_stays_one_through_a_damaged_record_and_an_upgrade() {
    let mut parish = Parish::started().await;
    let owner = parish.owner.clone();
    let direct = owner.create_room(DIRECT).await;
    owner.sees(&direct, &parish.matrix.bot, "join").await;
    parish.rig.stop().await;
    parish.rig.damage("records", "body", "name LIKE 'matrix-direct %'").await;
    parish.rig.start().await;
    assert_eq!(parish.command(&direct, "Why?", "You asked: Why?").await.thread, None);
    assert_eq!(parish.rig.count_rows("set_aside").await, 1);

    let upgraded = owner.upgrade(&direct, "12").await;
    owner.add_bot(&upgraded).await;
    assert_eq!(parish.command(&upgraded, "How?", "You asked: How?").await.thread, None);
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn the_name_in_a_pill_stays_in_the_room_and_still_names_whom_to_block() {
    let parish = Parish::started().await;
    let room = parish.room(PLAIN).await;
    let member = parish.member(&room).await;
    let pill = |before, after| Draft::with_pill(before, &member.id, "Mary Smith", after);
    parish.owner.send(&room, pill("!ask Is ", " right about Mary?")).await;
    parish.hears(&room, "You asked").await;

    parish.owner.send(&room, pill("!settings block ", "")).await;
    parish.hears(&room, member.id.localpart()).await;
    member.say(&room, "!ask Am I blocked?").await;
    parish.quiet(&room).await;
    assert_eq!(parish.questions(), ["Is someone right about Mary?"]);
    parish.finish().await;
}
