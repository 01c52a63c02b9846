//! Discord's own rules: permissions, threads, limits and the gateway.

use ambo::clock::MINUTE;
use jiff::SignedDuration;
use serde_json::json;

use crate::support::discord::{ChannelKind, Fault, permission};
use crate::support::magisterium::Reply;
use crate::support::rig::{Rig, SECOND};
use crate::support::time::eventually;

#[tokio::test]
async fn it_asks_for_no_privileged_intent_and_hides_moderators_commands() {
    let rig = Rig::started().await;
    assert_eq!(rig.discord.identifies(), [1 | 1 << 9 | 1 << 12]);
    for command in rig.discord.commands().await {
        let for_moderators =
            ["setup", "daily", "settings", "unsave", "Save answer", "Retract answer"]
                .contains(&command["name"].as_str().unwrap());
        assert_eq!(command["default_member_permissions"] == "32", for_moderators, "{command}");
        assert_eq!(command["integration_types"], json!([0]));
    }
    rig.finish().await;
}

#[tokio::test]
async fn without_embeds_threads_or_history_the_answer_is_plain_text_in_the_channel() {
    let rig = Rig::started().await;
    rig.discord
        .deny(rig.channel, permission::EMBED | permission::CREATE_THREADS | permission::HISTORY);
    let member = rig.member();
    member.mention(rig.channel, "What is grace?");
    let answer = rig.said().await;
    answer
        .has("You asked")
        .has("https://magisterium.example/docs/lumengentium/ref/11")
        .has("Powered by");
    assert_eq!(
        (&answer.body["embeds"], &answer.pings),
        (&json!([]), &vec![format!("<@{}>", member.id)])
    );

    rig.magisterium
        .reply_with("catholic_qa", |_| Reply::cited("A sentence of some length. ".repeat(300)));
    member.reply(answer.id, "Say much more");
    let lead = rig.said().await;
    rig.discord.deny(rig.channel, 0);
    member.press(lead.has("behind More"), "More").await;
    rig.said().await.has("Page 2 of");
    let calls = rig.magisterium.calls();
    assert_eq!(calls[1].context_sent, calls[0].context_returned);
    assert_eq!(rig.refusal_codes().len(), 4, "each permission is tried once for an answer");
    rig.finish().await;
}

#[tokio::test]
async fn an_archived_locked_or_deleted_thread_loses_no_answer() {
    let rig = Rig::started().await;
    let member = rig.member();
    let (_, thread) = rig.open_thread(&member, "What is grace?").await;
    let ask_while = async |question: &str, calls: usize, change: &dyn Fn()| {
        rig.magisterium.hold();
        member.mention(thread, question);
        rig.magisterium.called(calls).await;
        change();
        rig.magisterium.release();
        rig.settle().await;
    };
    ask_while("Archived", 2, &|| rig.discord.archive(thread)).await;
    rig.said_in(thread).await.has("You asked: Archived");
    ask_while("Locked", 3, &|| rig.discord.lock(thread)).await;
    assert_eq!(rig.said().await.has("You asked: Locked").pings, [format!("<@{}>", member.id)]);
    ask_while("Deleted", 4, &|| rig.discord.delete_channel(thread)).await;
    let answer = rig.said().await;
    let form = member.press(answer.has("You asked: Deleted"), "Follow up").await;
    member.submit(&form, &["In a new thread"]).await;
    rig.said().await.is_public().has("You asked: In a new thread");
    assert_eq!(rig.discord.next_thread(rig.channel).await.1, "In a new thread");
    assert!(rig.refusal_codes().contains(&160_005));
    rig.finish().await;
}

#[tokio::test]
async fn a_reconnect_loses_nothing_and_doubles_nothing() {
    let rig = Rig::started().await;
    let member = rig.member();
    rig.reply(&rig.moderator(), "daily add", json!({ "when": "12:01" })).await;
    rig.discord.drop_connections(true);
    member.say(member.dm, "Sent while it was away");
    rig.discord.connected().await;
    rig.said_in(member.dm).await.has("You asked: Sent while it was away");
    assert_eq!(rig.discord.identifies().len(), 1);

    rig.discord.drop_connections(false);
    rig.discord.connected().await;
    rig.advance(MINUTE).await;
    rig.post_in(rig.channel).await.0.has("15 March");
    rig.finish().await;
}

#[tokio::test]
async fn an_answer_outlasts_discords_faults_and_arrives_once() {
    let rig = Rig::started().await;
    for fault in [Fault::BadGateway, Fault::Disconnect, Fault::AcceptThenDisconnect] {
        rig.discord.fail(rig.channel, fault);
    }
    rig.member().mention(rig.channel, "What is grace?");
    rig.magisterium.called(1).await;
    rig.pass(20 * SECOND, 2).await;
    rig.said().await.has("You asked");
    rig.discord.next_thread(rig.channel).await;
    rig.finish().await;
}

#[tokio::test]
async fn a_routes_limit_is_kept_from_its_headers() {
    let mut rig = Rig::on_real_time().await;
    rig.discord
        .configure(|settings| settings.route_limit = Some((2, SignedDuration::from_millis(300))));
    rig.start().await;
    for number in 0..8 {
        rig.member().mention(rig.channel, &format!("!saint Saint {number}"));
    }
    for _ in 0..8 {
        rig.discord.next(rig.channel).await.has("founded a school");
    }
    rig.finish().await;
}

#[tokio::test]
async fn few_identifies_left_keep_it_off_the_gateway_but_not_from_posting() {
    let mut rig = Rig::new().await;
    rig.discord.configure(|settings| {
        settings.identifies_remaining = 5;
        settings.identifies_reset_after = SECOND;
    });
    rig.set("schedule", json!([{ "target": format!("discord:{}", rig.channel), "cron": "12:01" }]));
    rig.launch().await;
    let fetched = async || {
        Some(rig.magisterium.calls()).filter(|calls| calls.len() == 2).ok_or("it is not".into())
    };
    eventually("the post to be fetched", fetched).await;
    rig.set_clock((rig.now)() + MINUTE);
    rig.post_in(rig.channel).await.0.has("15 March");
    assert!(rig.discord.identifies().is_empty() && !rig.service().is_ready());
    rig.discord.configure(|settings| settings.identifies_remaining = 1000);
    rig.discord.connected().await;
    rig.finish().await;
}

#[tokio::test]
async fn a_bad_token_spends_no_identify() {
    let mut rig = Rig::new().await;
    rig.set("discord.token", "not.the.token");
    rig.launch().await;
    assert_eq!(rig.ended().await.unwrap_err().to_string(), "no platform is working");
    assert!(rig.discord.identifies().is_empty());
    assert_eq!(rig.discord.next_refusal().await.status, 401);
    rig.finish().await;
}

#[tokio::test]
async fn the_operator_can_narrow_the_servers_and_allow_user_installs() {
    let mut rig = Rig::new().await;
    let [unlisted, foreign] = [rig.discord.add_guild(), rig.discord.add_guild_without_bot()];
    let [in_unlisted, in_foreign] =
        [unlisted, foreign].map(|guild| rig.discord.add_channel(guild, ChannelKind::Text));
    rig.set("discord.servers", json!([rig.guild]));
    rig.start().await;
    let (member, stranger) = (rig.member(), rig.discord.member(unlisted));
    stranger.mention(in_unlisted, "By mention");
    for channel in [in_unlisted, stranger.dm] {
        stranger.ask(channel, "May I?").await;
        rig.said_in(channel).await.is_private().has("not open to you here");
    }
    member.say(member.dm, "And I?");
    rig.said_in(member.dm).await.has("You asked: And I?");
    assert_eq!((rig.magisterium.calls().len(), rig.refusal_codes()), (1, vec![10007]));

    rig.set("discord.user_installs", true);
    rig.restart().await;
    let registered = async || {
        let commands = rig.discord.commands().await;
        Some(())
            .filter(|()| commands[0]["integration_types"] == json!([0, 1]))
            .ok_or("they are not".into())
    };
    eventually("the commands to be registered anew", registered).await;
    let installer = rig.discord.member(foreign);
    installer.ask(in_foreign, "From my own install").await;
    rig.said_in(in_foreign).await.has("You asked: From my own install");
    installer.ask_privately(in_foreign, "A secret").await;
    rig.said_in(in_foreign).await.is_private();
    installer.ask(in_foreign, "In the open").await;
    rig.said_in(in_foreign).await.is_public();
    let last = rig.sent_to("catholic_qa").pop().unwrap();
    assert!(last.contains("From my own install") && !last.contains("secret"), "{last}");
    rig.finish().await;
}

#[tokio::test]
async fn a_late_answer_is_not_mistaken_for_its_twin() {
    let rig = Rig::started().await;
    rig.member().mention(rig.channel, "The same");
    rig.said().await;
    let (second, store) = (rig.member(), &rig.service().core.context.store);
    rig.discord.fail(rig.channel, Fault::BadGateway);
    second.mention(rig.channel, "The same");
    eventually("the answer to be stored", async || {
        let stored = store.read().await.unwrap().has_work_for(ambo::chat::Platform::Discord).await;
        stored.unwrap().then_some(()).ok_or("it is not".into())
    })
    .await;
    rig.advance(2 * MINUTE).await;
    assert_eq!(rig.said().await.pings, [format!("<@{}>", second.id)]);
    rig.finish().await;
}

#[tokio::test]
async fn an_unconfirmed_late_answer_is_not_posted_again_once_its_interaction_has_expired() {
    let mut rig = Rig::started().await;
    rig.magisterium.hold();
    rig.member().run(rig.channel, "pope", json!({ "name": "Leo" })).await;
    rig.advance(10 * MINUTE).await;
    rig.discord.fail(rig.channel, Fault::AcceptThenHang);
    rig.magisterium.release();
    rig.discord.next(rig.channel).await.has("Marco Esempio");
    rig.kill().await;
    rig.advance(10 * MINUTE).await;
    rig.start().await;
    rig.finish().await;
}
