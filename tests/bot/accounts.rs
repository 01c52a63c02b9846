//! Logins that last, a community's own account, and overflow.

use ambo::chat::AccountId;
use ambo::clock::{DAY, HOUR, MINUTE};
use jiff::SignedDuration;
use serde_json::{Value, json};

use crate::support::discord::{ChannelKind, Id, Person};
use crate::support::magisterium::{self, CHAT, Fault};
use crate::support::rig::{Rig, SECOND};

/// A bot whose operator has signed in, and the channel for its notices.
async fn signed_in() -> (Rig, Id) {
    let mut rig = Rig::new().await;
    let notices = rig.new_channel();
    rig.set("magisterium.token", Value::Null);
    rig.set("notify", format!("discord:{notices}"));
    rig.start().await;
    sign_in(&rig).await;
    (rig, notices)
}

async fn sign_in(rig: &Rig) {
    let accounts = &rig.service().accounts;
    let pending =
        accounts.authority.begin("http://127.0.0.1:1/callback".parse().unwrap()).await.unwrap();
    let returned = rig.magisterium.approve(pending.address.as_str(), magisterium::OPERATOR);
    let login = accounts.authority.finish(&pending, &returned, (rig.now)()).await.unwrap();
    let mut db = rig.service().core.context.store.write().await.unwrap();
    accounts.replace_login(&mut db, &AccountId::Operator, Some(&login)).await.unwrap();
    db.commit().await.unwrap();
}

async fn link(rig: &Rig, moderator: &Person) {
    let steps = rig.reply(moderator, "settings account", json!({})).await;
    let address =
        regex::Regex::new(r"http://[^\s>)]+").unwrap().find(&steps.is_private().text).unwrap();
    let returned = rig.magisterium.approve(address.as_str(), "parish");
    let form = moderator.press(&steps, "Paste the address").await;
    moderator.submit(&form, &["http://127.0.0.1:53682/callback?code=x&state=y"]).await;
    rig.said().await.is_private().has("not the address from this sign-in");
    moderator.submit(&form, &[&format!(" {returned}\n")]).await;
    rig.said().await.is_private().has("The account is linked");
}

fn accounts_used(rig: &Rig) -> Vec<String> {
    rig.magisterium.calls().into_iter().map(|call| call.account).collect()
}

#[tokio::test]
async fn five_calls_on_an_expired_token_make_one_refresh_which_survives_a_crash() {
    let (mut rig, _) = signed_in().await;
    for round in 1..=2 {
        rig.magisterium.expire_tokens();
        let people: Vec<_> = (0..5).map(|_| rig.member()).collect();
        let look_up = |(number, person): (usize, &'_ Person)| {
            let (person, channel) = (person.clone(), rig.channel);
            async move {
                person
                    .run(channel, "saint", json!({ "name": format!("Saint {round}{number}") }))
                    .await
            }
        };
        futures_util::future::join_all(people.iter().enumerate().map(look_up)).await;
        let said = rig.all_said(rig.channel).await;
        assert_eq!(said.iter().filter(|it| it.text.contains("founded a school")).count(), 5);
        assert_eq!(rig.magisterium.refreshes(), round);
        rig.kill().await;
        rig.start().await;
    }
    rig.finish().await;
}

#[tokio::test]
async fn a_login_is_refreshed_before_it_expires() {
    let (rig, _) = signed_in().await;
    rig.advance(DAY - MINUTE).await;
    rig.open_thread(&rig.member(), "Still there?").await.0.has("You asked");
    assert_eq!((rig.magisterium.refreshes(), rig.magisterium.calls().len()), (1, 1));
    rig.finish().await;
}

#[tokio::test]
async fn a_revoked_login_gives_one_notice_and_no_storm_until_the_next_login() {
    let (rig, notices) = signed_in().await;
    rig.magisterium.revoke(magisterium::OPERATOR);
    let member = rig.member();
    let error = rig.reply(&member, "ask", json!({ "question": "Anyone?" })).await;
    rig.said_in(notices).await.has("ambo login");
    for number in 0..3 {
        let again = json!({ "question": format!("Try {number}") });
        rig.reply(&rig.member(), "ask", again).await.has("not signed in");
        rig.advance(HOUR).await;
    }
    assert_eq!((rig.magisterium.refreshes(), rig.magisterium.calls().len()), (1, 1));

    sign_in(&rig).await;
    member.press(error.has("not signed in"), "Try again").await;
    rig.said().await.has("You asked: Anyone?");
    rig.finish().await;
}

#[tokio::test]
async fn a_lapsed_plan_tells_those_who_wait_and_is_tried_again_later() {
    let (mut rig, notices) = signed_in().await;
    rig.quota(1, 15);
    rig.restart().await;
    rig.open_thread(&rig.member(), "The last good one").await;
    rig.magisterium.fail(Fault::Error(-32005), 1);
    for number in 0..3 {
        rig.reply(&rig.member(), "ask", json!({ "question": format!("Waiting {number}") }))
            .await
            .has("in the queue");
    }
    rig.advance(61 * SECOND).await;
    for _ in 0..3 {
        rig.said().await.has("needs a paid plan");
    }
    rig.said_in(notices).await.has("needs a paid plan");
    assert_eq!(rig.magisterium.calls().len(), 2);

    rig.advance(6 * MINUTE).await;
    rig.open_thread(&rig.member(), "Paid again").await.0.has("You asked");
    rig.reply(&rig.member(), "status", json!({})).await.has("no trouble");
    rig.finish().await;
}

#[tokio::test]
async fn a_linked_account_is_spent_by_its_community_alone() {
    let mut rig = Rig::new().await;
    rig.quota(1, 15);
    let other = rig.discord.add_guild();
    let elsewhere = rig.discord.add_channel(other, ChannelKind::Text);
    rig.start().await;
    let moderator = rig.moderator();
    rig.reply(&rig.member(), "settings account", json!({})).await.has("Only moderators");
    link(&rig, &moderator).await;

    rig.discord.member(other).ask(elsewhere, "The same").await;
    rig.said_in(elsewhere).await.has("You asked");
    rig.open_thread(&rig.member(), "The same").await.0.has("You asked");
    assert_eq!(accounts_used(&rig), [magisterium::OPERATOR, "parish"]);

    rig.advance(2 * MINUTE).await;
    let alerts = rig.new_channel();
    rig.reply(&moderator, "settings alerts", json!({ "channel": alerts })).await;
    rig.magisterium.revoke("parish");
    rig.reply(&rig.member(), "ask", json!({ "question": "Lapsed?" })).await.has("link it again");
    rig.said_in(alerts).await.has("link it again");
    rig.advance(HOUR).await;
    rig.reply(&rig.member(), "ask", json!({ "question": "Still?" })).await.has("link it again");
    link(&rig, &moderator).await;
    rig.reply(&moderator, "settings account", json!({ "action": "unlink" }))
        .await
        .has("tokens are deleted");
    let mut db = rig.service().core.context.store.read().await.unwrap();
    assert!(db.signed_in_accounts().await.unwrap().is_empty());
    drop(db);
    rig.open_thread(&rig.member(), "Whose now?").await;
    assert_eq!(accounts_used(&rig).last().unwrap(), magisterium::OPERATOR);
    rig.finish().await;
}

#[tokio::test]
async fn the_operator_can_require_each_community_to_bring_an_account() {
    let mut rig = Rig::new().await;
    rig.set("magisterium.require_own_account", true);
    rig.start().await;
    let member = rig.member();
    rig.reply(&member, "pope", json!({ "name": "Pius" }))
        .await
        .is_private()
        .has("/settings account");
    rig.reply(&member, "today", json!({})).await.has("Gospel");
    link(&rig, &rig.moderator()).await;
    assert!(rig.day(&member, "today", "").await.1.contains("Isaiah"));
    member.say(member.dm, "And here?");
    rig.said_in(member.dm).await.has("its own Magisterium account");
    assert_eq!(accounts_used(&rig), ["parish", "parish"]);
    rig.finish().await;
}

async fn with_overflow(questions_per_day: u32) -> Rig {
    let mut rig = Rig::new().await;
    rig.quota(2, 15);
    let endpoint = rig.magisterium.chat_endpoint();
    let overflow = json!({
        "api_key": magisterium::CHAT_KEY, "endpoint": endpoint, "after_wait": "30s", "questions_per_day": questions_per_day,
    });
    rig.set("magisterium.overflow", overflow);
    rig.start().await;
    rig
}

#[tokio::test]
async fn with_overflow_two_hundred_questions_in_a_minute_wait_no_longer_than_was_set() {
    let rig = with_overflow(500).await;
    rig.magisterium.configure(|it| it.answer_time = SignedDuration::from_secs(36));
    let mut asked = Vec::new();
    for number in 0..200 {
        let channel = rig.new_channel();
        rig.member().ask(channel, &format!("Question {number}")).await;
        asked.push((channel, (rig.now)()));
        if number % 20 == 19 {
            rig.advance(6 * SECOND).await;
        }
    }
    rig.pass(72 * SECOND, 6).await;
    for (channel, at) in asked {
        let answer = rig.all_said(channel).await.pop().unwrap();
        assert!(
            answer.has("You asked").has("Lumen Gentium").at <= at + (30 + 36) * SECOND,
            "{}",
            answer.at
        );
    }
    assert_eq!((rig.sent_to("catholic_qa").len(), rig.sent_to(CHAT).len()), (4, 196));
    rig.finish().await;
}

#[tokio::test]
async fn a_thread_goes_to_overflow_and_back_and_waits_when_that_fails_or_is_spent() {
    let mut rig = with_overflow(2).await;
    let member = rig.member();
    let (_, thread) = rig.open_thread(&member, "First").await;
    rig.open_thread(&rig.member(), "The rest of the quota").await;
    member.ask(thread, "Second").await;
    rig.said_in(thread).await.has("You asked: Second");
    let messages = rig.magisterium.calls().pop().unwrap().request["messages"].take();
    let roles: Vec<_> =
        messages.as_array().unwrap().iter().map(|it| it["role"].as_str().unwrap()).collect();
    assert_eq!(
        (roles, &messages[0]["content"]),
        (vec!["user", "assistant", "user"], &json!("First"))
    );

    rig.magisterium.fail_skill(CHAT, Fault::HtmlPage, 1);
    member.ask(thread, "Third").await;
    rig.settle().await;
    rig.restart().await;
    rig.reply(&rig.member(), "ask", json!({ "question": "Past the cap" }))
        .await
        .has("in the queue");
    rig.advance(61 * SECOND).await;
    rig.said_in(thread).await.has("You asked: Third");
    rig.said().await.has("You asked: Past the cap");
    let calls = rig.magisterium.calls();
    let third =
        calls.iter().find(|call| call.skill != CHAT && call.text.starts_with("Third")).unwrap();
    assert!(
        third.context_sent == calls[0].context_returned && third.text.contains("Question: Second")
    );
    assert_eq!(rig.sent_to(CHAT).len(), 2);
    rig.finish().await;
}
