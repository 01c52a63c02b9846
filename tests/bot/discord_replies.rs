//! A reply on Discord reaches its own asker, and nobody who may not see it.

use ambo::clock::MINUTE;

use crate::support::discord::{Fault, permission};
use crate::support::magisterium;
use crate::support::rig::Rig;
use crate::support::time::eventually;

/// Makes a request that will be refused in private, and holds the store until it is deferred.
async fn refused_after_a_public_deferral(faults: &[Fault]) -> Rig {
    let mut rig = Rig::new().await;
    rig.set("limits.hourly_per_person", 1);
    rig.start().await;
    let member = rig.member();
    rig.open_thread(&member, "What is grace?").await;
    faults.iter().for_each(|fault| rig.discord.fail(rig.channel, *fault));
    let tx = rig.service().core.context.store.write().await.unwrap();
    member.ask(rig.channel, "What is hope?").await;
    assert_eq!(rig.discord.public_messages(rig.channel), 2, "an answer and a deferral");
    drop(tx);
    let is_gone = async || {
        (rig.discord.public_messages(rig.channel) == 1).then_some(()).ok_or("it stays".into())
    };
    eventually("the deferral to be deleted", is_gone).await;
    rig
}

#[tokio::test]
async fn a_refusal_after_a_public_deferral_is_a_private_follow_up() {
    let rig = refused_after_a_public_deferral(&[Fault::BadGateway]).await;
    assert_eq!(rig.said().await.is_public().text, "Working on it…");
    rig.said().await.is_private().has("hour");
    rig.finish().await;
}

#[tokio::test]
async fn a_public_deferral_that_cannot_be_filled_in_gets_no_follow_up() {
    let rig = refused_after_a_public_deferral(&[Fault::BadGateway; 3]).await;
    assert!(rig.all_said(rig.channel).await.is_empty());
    rig.finish().await;
}

#[tokio::test]
async fn a_private_thread_stays_private_even_when_its_kind_cannot_be_read() {
    let rig = Rig::started().await;
    let member = rig.member();
    let [known, unknown] = [(); 2].map(|()| rig.discord.add_private_thread(rig.channel));
    rig.discord.archive(unknown);
    rig.discord.fail_reads(&format!("/channels/{unknown}"), Fault::Blocked, 1);
    for thread in [known, unknown] {
        member.mention(thread, "Is my marriage valid?");
        rig.said_in(thread).await.has("You asked");
    }
    rig.open_thread(&rig.member(), "Is my marriage valid?").await;
    assert_eq!(rig.sent_to("catholic_qa").len(), 3, "no answer is shared");
    rig.finish().await;
}

#[tokio::test]
async fn a_chat_between_two_people_is_not_taken_for_one_with_the_bot() {
    let mut rig = Rig::new().await;
    rig.set("discord.user_installs", true);
    rig.start().await;
    let installer = rig.discord.member(rig.discord.add_guild_without_bot());
    let chat = installer.chat_with_a_friend();
    installer.ask(chat, "What is grace?").await;
    let answer = rig.said_in(chat).await;
    installer.ask(chat, "I want to kill myself").await;
    let form = installer.press(&answer, "Follow up").await;
    installer.submit(&form, &["I want to kill myself tonight"]).await;
    // Each gets a word that it is taken, a pastoral reply and an answer.
    for _ in 0..6 {
        rig.said_in(chat).await.is_private();
    }
    rig.finish().await;
}

#[tokio::test]
async fn late_failures_that_read_alike_each_reach_their_own_asker() {
    let mut rig = Rig::started().await;
    let [ann, ben] = [rig.member(), rig.member()];
    rig.magisterium.hold();
    for (number, asker) in [&ann, &ben, &ann].into_iter().enumerate() {
        asker.ask(rig.channel, &format!("Question {number}?")).await;
    }
    rig.magisterium.called(3).await;
    rig.kill().await;
    rig.magisterium.release();

    rig.advance(20 * MINUTE).await;
    rig.magisterium.fail(magisterium::Fault::FailedTask, 3);
    (0..3).for_each(|_| rig.discord.fail(rig.channel, Fault::BadGateway));
    rig.start().await;
    rig.settle().await;
    for _ in 0..4 {
        rig.advance(2 * MINUTE).await;
    }
    let said = rig.all_said(rig.channel).await;
    let mut pinged: Vec<_> = said.into_iter().flat_map(|failure| failure.pings).collect();
    pinged.sort();
    assert_eq!(pinged, [ann.id, ann.id, ben.id].map(|id| format!("<@{id}>")));
    rig.finish().await;
}

#[tokio::test]
async fn one_persons_two_requests_are_told_apart_where_no_reply_can_name_its_request() {
    let rig = Rig::started().await;
    rig.discord.deny(rig.channel, permission::EMBED);
    let member = rig.member();
    member.mention(rig.channel, "!saint Monica");
    let first = rig.said().await;
    rig.discord.fail(rig.channel, Fault::BadGateway);
    member.mention(rig.channel, "!saint Monica");
    let is_stored = async || {
        let failed = rig.count_rows("deliveries WHERE failures > 0").await;
        (failed == 1).then_some(()).ok_or("none has".into())
    };
    eventually("a delivery to fail", is_stored).await;
    rig.advance(2 * MINUTE).await;
    assert_eq!(rig.said().await.text, first.text);
    assert_eq!(rig.refusal_codes(), [50013, 50013]);
    rig.finish().await;
}
