//! How much the bot says in a channel, and who can make it speak there.

use ambo::clock::MINUTE;
use jiff::SignedDuration;
use serde_json::json;

use crate::support::discord::permission;
use crate::support::magisterium::Reply;
use crate::support::rig::{Rig, SECOND};
use crate::talk::assert_silence;

fn answer_at_length(rig: &Rig) {
    let paragraph =
        |number| format!("Part {number} begins. {}[^1]", "Grace heals nature. ".repeat(15));
    let text = (1..=9).map(paragraph).collect::<Vec<_>>().join("\n\n## Next\n\n");
    rig.magisterium.reply_with("catholic_qa", move |_| Reply::cited(text.clone()));
}

#[tokio::test]
async fn the_channel_gets_one_screen_and_the_thread_the_rest() {
    let rig = Rig::started().await;
    answer_at_length(&rig);
    let (lead, thread) = rig.open_thread(&rig.member(), "What is grace?").await;
    lead.has("What is grace?").has("Part 2").lacks("Part 3").has("in the thread").lacks("Sources");
    let rest = rig.said_in(thread).await;
    rest.lacks("Part 2").has("Part 3").has("Part 9").has("Sources");

    rig.member().ask(thread, "And merit?").await;
    rig.said_in(thread).await.has("Part 1").has("Part 9").lacks("in the thread");
    rig.finish().await;
}

#[tokio::test]
async fn with_no_thread_the_rest_stays_behind_a_button() {
    let rig = Rig::started().await;
    answer_at_length(&rig);
    rig.discord.deny(rig.channel, permission::CREATE_THREADS);
    let lead = rig.reply(&rig.member(), "ask", json!({ "question": "What is grace?" })).await;
    assert!(rig.all_said(rig.channel).await.is_empty());
    rig.member().press(&lead, "More").await;
    rig.said().await.is_private().has("Part 3").has("Sources");
    rig.discord.take_refusals();
    rig.finish().await;
}

#[tokio::test]
async fn a_late_answer_alerts_its_asker_with_a_new_message() {
    let rig = Rig::started().await;
    rig.magisterium.configure(|service| service.answer_time = SignedDuration::from_secs(70));
    let member = rig.member();
    let elsewhere = rig.new_channel();
    member.ask(rig.channel, "What is a conclave?").await;
    member.ask_privately(elsewhere, "What is a synod?").await;
    rig.advance(70 * SECOND).await;
    rig.said().await.has("You asked: What is a conclave?");
    let thread = rig.discord.next_thread(rig.channel).await.0;
    let alert = rig.discord.next_alert(thread).await;
    assert_eq!(alert.has("Your answer has come").pings, [format!("<@{}>", member.id)]);
    rig.said_in(elsewhere).await.is_private().has("synod");
    assert!(!rig.discord.next_alert(elsewhere).await.is_private().edit);
    rig.finish().await;
}

#[tokio::test]
async fn a_flood_of_cached_requests_is_stopped_and_stores_nothing() {
    let rig = Rig::started().await;
    let troll = rig.member();
    let monica = json!({ "name": "Monica" });
    for _ in 0..20 {
        rig.reply(&troll, "status", json!({})).await.has("Questions waiting");
    }
    for _ in 0..8 {
        rig.reply(&troll, "saint", monica.clone()).await.is_public();
    }
    let stored = rig.count_rows("seen").await;
    for _ in 0..10 {
        rig.reply(&troll, "saint", monica.clone()).await.is_private().has("many replies");
        troll.mention(rig.channel, "help");
    }
    assert_silence(&rig, rig.channel).await;
    assert_eq!(rig.count_rows("seen").await, stored + 1);
    rig.reply(&rig.member(), "saint", monica.clone()).await.is_public();
    rig.advance(MINUTE).await;
    rig.reply(&troll, "saint", monica).await.is_public();
    rig.finish().await;
}

#[tokio::test]
async fn blocking_withdraws_what_waits_and_silences_what_follows() {
    let rig = Rig::started().await;
    let troll = rig.member();
    rig.magisterium.hold();
    troll.ask(rig.channel, "Why is he an Insultword?").await;
    rig.magisterium.called(1).await;
    rig.moderator().run(rig.channel, "settings block", json!({ "person": troll.id })).await;
    rig.magisterium.release();
    let said = rig.all_said(rig.channel).await;
    assert!(said.iter().any(|said| said.text.contains("withdrawn")));
    assert!(said.iter().all(|said| !said.text.contains("Insultword")));
    for words in ["", "!help", "!xyz", "!status", "!forget", "I want to die"] {
        troll.mention(rig.channel, words);
    }
    rig.said_in(troll.dm).await.has("findahelpline");
    assert_silence(&rig, rig.channel).await;
    rig.finish().await;
}

#[tokio::test]
async fn a_pause_holds_back_what_is_waiting_until_the_bot_resumes() {
    let mut rig = Rig::new().await;
    rig.quota(1, 15);
    rig.start().await;
    let office = rig.new_channel();
    let set = async |command| {
        rig.moderator().run(office, command, json!({})).await;
        rig.said_in(office).await;
    };
    rig.magisterium.hold();
    rig.member().ask(rig.channel, "Under way").await;
    rig.magisterium.called(1).await;
    rig.reply(&rig.member(), "ask", json!({ "question": "Waiting" })).await.has("in the queue");
    set("settings pause").await;
    rig.magisterium.release();
    rig.pass(5 * MINUTE, 60).await;
    assert!(rig.all_said(rig.channel).await.is_empty() && rig.magisterium.calls().len() == 1);

    set("settings resume").await;
    let said = rig.all_said(rig.channel).await;
    assert_eq!(said.iter().filter(|said| said.text.contains("You asked")).count(), 2);
    assert_eq!(rig.magisterium.calls().len(), 2);
    for _ in 0..2 {
        let thread = rig.discord.next_thread(rig.channel).await.0;
        rig.discord.next_alert(thread).await;
    }
    rig.finish().await;
}

#[tokio::test]
async fn a_members_link_is_never_published_live() {
    let rig = Rig::started().await;
    let words = "Free https://discord.gg/raid";
    rig.magisterium.reply_with("catholic_qa", |_| Reply::text("No."));
    let answer = rig.reply(&rig.member(), "ask", json!({ "question": words })).await;
    answer.has("raid").lacks("discord.gg");
    assert_eq!(rig.discord.next_thread(rig.channel).await.1, "Free https[:]//discord[.]gg/raid");
    for (command, option) in [("search", "query"), ("readings", "date"), ("saint", "name")] {
        rig.reply(&rig.member(), command, json!({ option: words })).await.lacks("discord.gg");
    }
    rig.finish().await;
}

#[tokio::test]
async fn keeping_questions_to_one_channel_leaves_the_posts_button_and_look_ups_alone() {
    let rig = Rig::started().await;
    let member = rig.member();
    let only = json!({ "channel": rig.new_channel() });
    rig.reply(&rig.moderator(), "settings allow", only).await;
    rig.reply(&member, "ask", json!({ "question": "Here?" })).await.is_private().has("only in");
    rig.reply(&member, "saint", json!({ "name": "Monica" })).await.has("Feast day");
    member.run(rig.channel, "readings", json!({})).await;
    let post = rig.said().await;
    rig.discord.take_all_unread();
    let form = member.press(&post, "Ask about these readings").await;
    member.submit(&form, &["Who is the bridegroom?"]).await;
    let answer = rig.said().await;
    let form = member.press(answer.has("You asked").has("About the readings"), "Follow up").await;
    member.submit(&form, &["And the bride?"]).await;
    rig.settle().await;
    assert_eq!(rig.sent_to("catholic_qa").len(), 2);
    rig.discord.take_all_unread();
}

#[tokio::test]
async fn whoever_is_muted_still_gets_one_pastoral_reply() {
    let rig = Rig::started().await;
    let [flooder, blocked] = [rig.member(), rig.member()];
    rig.reply(&rig.moderator(), "settings block", json!({ "person": blocked.id })).await;
    for _ in 0..9 {
        flooder.mention(rig.channel, "help");
        rig.said().await;
    }
    for (person, channel) in [(&flooder, rig.channel), (&blocked, blocked.dm)] {
        for _ in 0..2 {
            person.mention(rig.channel, "I took a whole bottle of tylenol");
        }
        rig.said_in(channel).await.has("findahelpline");
    }
    assert_silence(&rig, rig.channel).await;
    assert!(rig.magisterium.calls().is_empty());
    rig.finish().await;
}
