//! `settings`, and the languages that replies come in.

use ambo::language::Language;
use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::support::discord::{ChannelKind, Person, Said};
use crate::support::rig::Rig;

async fn set(rig: &Rig, setting: &str, options: Value) -> Said {
    rig.reply(&rig.moderator(), &format!("settings {setting}"), options).await.is_private().clone()
}

async fn look_up(rig: &Rig, who: &Person) -> Said {
    rig.reply(who, "saint", json!({ "name": "Monica" })).await
}

#[tokio::test]
async fn settings_outlast_a_restart_and_show_counts_but_no_content() {
    let mut rig = Rig::new().await;
    let other = rig.discord.add_guild();
    let elsewhere = rig.discord.add_channel(other, ChannelKind::Text);
    rig.start().await;
    rig.reply(&rig.member(), "settings pause", json!({})).await.has("Manage Server");
    set(&rig, "timezone", json!({ "timezone": "kiritimati" })).await;
    set(&rig, "calendar", json!({ "calendar": "poland" })).await;
    set(&rig, "length", json!({ "length": "short" })).await;
    set(&rig, "caps", json!({ "hourly": 1 })).await;
    set(&rig, "caps", json!({ "hourly": 11 })).await.has("at most 10");
    set(&rig, "language", json!({ "language": "klingon" })).await.has("vi (Tiếng Việt)");
    rig.restart().await;

    let member = rig.member();
    rig.day(&member, "saints", "").await.0.has("16 March 2027");
    rig.discord.next_thread(rig.channel).await;
    rig.open_thread(&member, "What is grace?").await;
    assert!(rig.sent_to("catholic_qa")[0].contains("at most 120 words"));
    rig.reply(&member, "ask", json!({ "question": "And hope?" }))
        .await
        .has("hourly limit of questions (1)");
    assert_snapshot!(set(&rig, "show", json!({})).await.snapshot());

    rig.discord.moderator(other).run(elsewhere, "settings show", json!({})).await;
    rig.said_in(elsewhere).await.has("UTC").has("questions 0");
    member.say(member.dm, "!settings pause");
    rig.said_in(member.dm).await.has("only in a server or a room");
    rig.finish().await;
}

#[tokio::test]
async fn asking_can_be_limited_to_channels_and_roles() {
    let rig = Rig::started().await;
    let (role, elsewhere) = (rig.discord.add_role(rig.guild), rig.new_channel());
    set(&rig, "allow", json!({ "role": role, "channel": rig.channel })).await;
    let (member, catechist) = (rig.member(), rig.member().with_role(role));
    rig.reply(&member, "ask", json!({ "question": "Why?" }))
        .await
        .is_private()
        .has("certain roles");
    look_up(&rig, &member).await.has("Monica");
    catechist.mention(elsewhere, "Here too?");
    rig.said_in(elsewhere).await.has(&format!("only in: <#{}>", rig.channel));

    let (answer, thread) = rig.open_thread(&catechist, "What is grace?").await;
    catechist.mention(thread, "A thread counts as its channel");
    rig.said_in(thread).await.has("You asked");
    member.press(&answer, "Follow up").await;
    rig.said().await.has("certain roles");

    set(&rig, "disallow", json!({ "role": role })).await.has("everyone");
    rig.open_thread(&member, "Why?").await.0.has("You asked");
    rig.finish().await;
}

#[tokio::test]
async fn a_person_can_be_blocked_and_the_bot_paused() {
    let rig = Rig::started().await;
    let member = rig.member();
    set(&rig, "block", json!({ "person": member.id })).await.has(&format!("<@{}>", member.id));
    look_up(&rig, &member).await.is_private().has("stopped you");
    member.mention(rig.channel, "Is anyone there?");
    // Messages in one channel are handled in order, so this reply shows that the one before got none.
    rig.member().mention(rig.channel, "!status");
    rig.said().await.has("Questions waiting: 0");
    rig.reply(&member, "forget", json!({})).await.has("I have deleted");
    look_up(&rig, &member).await.has("stopped you");
    set(&rig, "unblock", json!({ "person": member.id })).await;

    set(&rig, "pause", json!({})).await;
    look_up(&rig, &member).await.has("paused");
    assert!(rig.magisterium.calls().is_empty());
    set(&rig, "resume", json!({})).await;
    look_up(&rig, &member).await.has("Monica");
    rig.finish().await;
}

#[tokio::test]
async fn replies_are_in_the_askers_language_or_else_the_communitys() {
    let rig = Rig::started().await;
    set(&rig, "language", json!({ "language": "Polski" })).await;
    let regional = [("en-GB", Language::En), ("es-419", Language::Es), ("pt-BR", Language::Pt)];
    let plain = Language::ALL.iter().map(|language| (language.code(), *language));
    for (locale, language) in plain.chain(regional).chain([("ja", Language::Pl)]) {
        let member = rig.member().with_locale(locale);
        let (answer, _) = rig.open_thread(&member, &format!("What is grace in {locale}?")).await;
        answer.has(&language.text("answer-sources")).has("Powered by Magisterium AI");
        assert_eq!(
            answer.buttons,
            ["button-follow-up", "button-report"].map(|id| language.text(id))
        );
        rig.reply(&member, "help", json!({})).await.has(&language.text("help-moderators"));
    }
    let descriptions = &rig.discord.commands().await[0]["description_localizations"];
    assert_eq!(descriptions["pt-BR"], Language::Pt.text("command-ask"));
    assert_eq!(descriptions.as_object().unwrap().len(), Language::ALL.len() - 1);
    rig.finish().await;
}
