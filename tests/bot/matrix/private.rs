//! What moves from a room to a direct chat.

use super::{ENCRYPTED, PLAIN, Parish};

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
