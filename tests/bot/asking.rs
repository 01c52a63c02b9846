//! Questions, threads and follow-ups on Discord.

use std::collections::HashSet;

use ambo::clock::DAY;
use insta::assert_snapshot;
use serde_json::json;

use crate::support::magisterium::{Fault, Reply};
use crate::support::rig::Rig;

#[tokio::test]
async fn an_answer_opens_a_thread_that_keeps_its_context_across_a_crash() {
    let mut rig = Rig::started().await;
    let (one, other) = (rig.member(), rig.member());
    let (answer, thread) = rig.open_thread(&one, "What is grace?").await;
    assert_snapshot!(answer.snapshot());
    let (_, second_thread) = rig.open_thread(&other, "Why do we fast?").await;

    rig.kill().await;
    rig.start().await;
    one.mention(thread, "Can it be lost?");
    rig.said_in(thread).await.has("You asked: Can it be lost?");
    one.ask(second_thread, "And on Sundays?").await;
    rig.said_in(second_thread).await.has("You asked: And on Sundays?");

    let calls = rig.magisterium.calls();
    let sent: Vec<_> = calls.iter().map(|call| &call.context_sent).collect();
    assert_eq!(sent, [&None, &None, &calls[0].context_returned, &calls[1].context_returned]);
    assert_ne!(sent[2], sent[3]);
    assert_snapshot!(calls[2].text);
    assert!(!calls[3].text.contains("grace"), "a recap holds only its own thread");
    let requests = format!("{calls:?}");
    assert!([one.id, rig.guild, thread].iter().all(|id| !requests.contains(&id.to_string())));
    rig.finish().await;
}

#[tokio::test]
async fn two_quick_follow_ups_in_a_long_thread_are_answered_in_order() {
    let mut rig = Rig::started().await;
    let (_, thread) = rig.open_thread(&rig.member(), "Turn 1").await;
    for turn in 2..=12 {
        rig.member().mention(thread, &format!("Turn {turn}"));
        rig.said_in(thread).await;
    }
    rig.restart().await;
    rig.magisterium.hold();
    let member = rig.member();
    member.ask(thread, "Turn 13").await;
    member.ask(thread, "Turn 14").await;
    rig.said_in(thread).await.has("in the queue");
    rig.discord.typed(thread).await;
    assert_eq!(rig.magisterium.calls().len(), 13);
    rig.magisterium.release();

    rig.said_in(thread).await.has("You asked: Turn 13");
    rig.said_in(thread).await.has("You asked: Turn 14");
    let last = rig.magisterium.calls().pop().unwrap().text;
    assert!(last.contains("Question: Turn 12\n") && last.contains("Question: Turn 13\n"), "{last}");
    rig.finish().await;
}

#[tokio::test]
async fn the_button_and_a_reply_both_follow_up_in_the_thread() {
    let rig = Rig::started().await;
    let member = rig.member();
    let (answer, thread) = rig.open_thread(&member, "What is grace?").await;

    // Discord withholds the text of a reply to a command's response.
    member.reply(answer.id, "Say more");
    let hint = rig.said().await;
    let form = member.press(hint.has("does not let me read"), "Follow up").await;
    member.submit(&form, &["Say more"]).await;
    rig.said().await.is_private().has("will appear where the conversation is");
    let second = rig.said_in(thread).await;
    assert_eq!(second.has("You asked: Say more").pings, [format!("<@{}>", member.id)]);

    member.reply(second.id, "And more");
    rig.said_in(thread).await.has("You asked: And more");
    member.say(thread, "This is said to another member");
    let contexts: HashSet<_> =
        rig.magisterium.calls().into_iter().map(|it| it.context_returned).collect();
    assert_eq!(contexts.len(), 1);
    rig.finish().await;
}

#[tokio::test]
async fn a_direct_message_is_one_conversation_until_it_is_renewed_or_idle_for_a_month() {
    let rig = Rig::started().await;
    let member = rig.member();
    for text in ["What is hope?", "And faith?", "!new", "What is charity?"] {
        member.say(member.dm, text);
        rig.said_in(member.dm).await;
    }
    rig.advance(31 * DAY).await;
    let store = &rig.service().core.context.store;
    let mut db = store.write().await.unwrap();
    db.sweep((rig.now)()).await.unwrap();
    db.commit().await.unwrap();
    member.say(member.dm, "What is prudence?");
    rig.said_in(member.dm).await.has("prudence");

    let continued: Vec<_> =
        rig.magisterium.calls().iter().map(|it| it.context_sent.is_some()).collect();
    assert_eq!(continued, [false, true, false, false]);
    rig.finish().await;
}

#[tokio::test]
async fn every_page_and_error_of_a_private_question_is_private() {
    let rig = Rig::started().await;
    let (asker, other) = (rig.member(), rig.member());
    rig.magisterium
        .reply_with("catholic_qa", |_| Reply::cited("A sentence of some length. ".repeat(350)));
    asker.ask_privately(rig.channel, "Is this a sin?").await;
    let mut page = rig.said().await;
    other.press(&page, "More").await;
    rig.said().await.is_private().has("belongs to someone else");
    for number in 2..=3 {
        asker.press(page.is_private(), "More").await;
        page = rig.said().await;
        assert!(page.has(&format!("Page {number} of 3")).edit);
    }
    assert_eq!(page.is_private().has("Sources").buttons, ["Back", "Follow up"]);

    rig.magisterium.fail(Fault::FailedTask, 1);
    let form = asker.press(&page, "Follow up").await;
    asker.submit(&form, &["And this?"]).await;
    let error = rig.said().await;
    asker.press(error.is_private().has("could not answer"), "Try again").await;
    rig.said().await.is_private().has("And this?");
    assert!(rig.sent_to("catholic_qa")[2].contains("Question: Is this a sin?"));
    rig.finish().await;
}

#[tokio::test]
async fn a_private_follow_up_knows_the_thread_and_adds_nothing_to_it() {
    let rig = Rig::started().await;
    let member = rig.member();
    let (_, thread) = rig.open_thread(&member, "What is grace?").await;
    member.ask_privately(thread, "My secret doubt").await;
    rig.said_in(thread).await.is_private();
    member.ask(thread, "A public follow-up").await;
    rig.said_in(thread).await.is_public();

    let calls = rig.magisterium.calls();
    assert!(calls[1].text.contains("What is grace?") && calls[1].context_sent.is_none());
    assert!(
        !calls[2].text.contains("secret") && calls[2].context_sent == calls[0].context_returned
    );
    rig.finish().await;
}

#[tokio::test]
async fn a_message_can_be_asked_about_from_its_menu() {
    let rig = Rig::started().await;
    let member = rig.member();
    let message = rig.member().say(rig.channel, "Limbo was abolished.");
    let form = member.run_on(message, "Ask about this").await;
    member.submit(&form, &["Is that so?"]).await;
    rig.said().await.is_public().has("Is that so?");
    assert!(rig.sent_to("catholic_qa")[0].contains("“Limbo was abolished.”"));
    rig.finish().await;
}

#[tokio::test]
async fn nothing_in_a_question_or_an_answer_pings_or_becomes_markup() {
    let rig = Rig::started().await;
    let role = rig.discord.add_role(rig.guild);
    let bait = format!("@everyone @here <@&{role}> [click](javascript:alert(1)) <t:1:R>");
    let echoed = bait.clone();
    rig.magisterium.reply_with("catholic_qa", move |_| Reply::cited(&echoed));
    let unescaped = regex::Regex::new(r"(^|[^\\])(<@&|<t:|\[click\]\()").unwrap();
    for denied in [0, crate::support::discord::permission::EMBED] {
        rig.discord.deny(rig.channel, denied);
        let (answer, _) = rig.open_thread(&rig.member(), &format!("{bait} {denied}")).await;
        assert_eq!(answer.body["allowed_mentions"]["parse"], json!([]));
        assert!(answer.pings.is_empty());
        assert!(!unescaped.is_match(&answer.text), "{answer}");
    }
    rig.finish().await;
}

#[tokio::test]
async fn a_long_answer_goes_on_in_its_thread_and_then_in_pages_that_outlive_a_restart() {
    let mut rig = Rig::started().await;
    let sentences = || (0..600).map(|number| format!("Sentence {number} speaks of **patience**."));
    rig.magisterium.reply_with("catholic_qa", move |_| {
        Reply::cited(sentences().collect::<Vec<_>>().join(" "))
    });
    let member = rig.member();
    let (first, thread) = rig.open_thread(&member, "Tell me everything").await;
    let mut pages = [vec![first], rig.all_said(thread).await].concat();
    assert_eq!(pages.len(), 4);

    rig.restart().await;
    while let Some(last) = pages.last().filter(|page| page.buttons.iter().any(|it| it == "More")) {
        member.press(last, "More").await;
        pages.push(rig.said_in(thread).await.is_private().clone());
    }
    let mut text = pages
        .iter()
        .map(|page| page.has("Powered by Magisterium AI").text.as_str())
        .collect::<String>();
    for sentence in sentences() {
        text =
            text.split_once(&sentence).unwrap_or_else(|| panic!("{sentence} is lost")).1.to_owned();
    }
    assert!(text.contains("Lumen Gentium"));
    rig.finish().await;
}

#[tokio::test]
async fn a_question_past_the_limit_is_refused_with_no_call() {
    let rig = Rig::started().await;
    let member = rig.member();
    member.say(member.dm, &"x".repeat(6001));
    rig.said_in(member.dm).await.has("6001 characters long, and I take at most 6000");
    assert!(rig.magisterium.calls().is_empty());
    rig.finish().await;
}
