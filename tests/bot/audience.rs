//! Who sees a reply, and what leaves the chat.

use serde_json::json;

use crate::support::magisterium::Reply;
use crate::support::rig::Rig;

#[tokio::test]
async fn a_command_that_gets_a_pastoral_reply_stays_out_of_the_threads_recap() {
    let rig = Rig::started().await;
    let (member, other) = (rig.member(), rig.member());
    let (answer, thread) = rig.open_thread(&other, "What is grace?").await;
    member.ask(thread, "I was abused by a priest, was it my sin?").await;
    let form = member.press(&answer, "Follow up").await;
    member.submit(&form, &["I want to kill myself"]).await;
    rig.magisterium.called(3).await;
    for channel in [thread, rig.channel] {
        for _ in 0..3 {
            rig.said_in(channel).await.is_private();
        }
    }

    other.ask(thread, "What did they ask?").await;
    rig.said_in(thread).await.is_public().lacks("abused").lacks("myself");
    let calls = rig.magisterium.calls();
    assert!(calls[1..3].iter().all(|call| call.context_sent.is_none()));
    assert!(calls[3].text.contains("What is grace?") && calls[3].context_sent.is_some());
    rig.finish().await;
}

#[tokio::test]
async fn so_does_a_mention_although_it_is_answered_in_place() {
    let rig = Rig::started().await;
    let (member, other) = (rig.member(), rig.member());
    let (_, thread) = rig.open_thread(&other, "What is grace?").await;
    member.mention(thread, "I was abused by a priest, was it my sin?");
    rig.said_in(thread).await.has("tell the police");
    rig.said_in(thread).await.has("Here is");
    other.ask(thread, "What did they ask?").await;
    rig.said_in(thread).await.lacks("abused");
    assert_eq!(rig.magisterium.calls()[1].context_sent, None);
    rig.finish().await;
}

#[tokio::test]
async fn everything_about_a_private_message_goes_to_the_direct_chat() {
    let mut rig = Rig::new().await;
    rig.set("limits.hourly_per_person", 1);
    rig.start().await;
    let member = rig.member();
    member.mention(rig.channel, "!private Is my marriage valid?");
    rig.said_in(member.dm).await.has("You asked: Is my marriage valid?");
    member.mention(rig.channel, "!private I want to kill myself");
    rig.said_in(member.dm).await.has("talk to a person now");
    rig.said_in(member.dm).await.has("hourly limit");
    rig.finish().await;
}

#[tokio::test]
async fn no_id_goes_upstream_or_into_a_threads_name() {
    let rig = Rig::started().await;
    let (member, friend, channel) = (rig.member(), rig.member().id, rig.channel);
    member.mention(channel, &format!("is <@{friend}> right in <#{channel}> about limbo?"));
    rig.said().await;
    let name = rig.discord.next_thread(channel).await.1;
    assert_eq!(name, "is someone right in a channel about limbo?");
    let link = format!("what https://discord.com/channels/{}/{channel}/1 says", rig.guild);
    rig.reply(&member, "search", json!({ "query": link })).await;
    let said = member.say(channel, &format!("<@{friend}> denies limbo"));
    let form = member.run_on(said, "Ask about this").await;
    member.submit(&form, &["Is that so?"]).await;
    rig.said().await;
    rig.discord.next_thread(channel).await;

    let sent: Vec<_> = rig.magisterium.calls().into_iter().map(|call| call.text).collect();
    assert_eq!(sent[..2], [name.as_str(), "what a channel says"]);
    assert!(sent[2].contains("“someone denies limbo”"), "{}", sent[2]);
    rig.finish().await;
}

#[tokio::test]
async fn a_sign_in_address_is_never_asked_as_a_question() {
    let rig = Rig::started().await;
    let address = json!({ "question": "http://127.0.0.1:53682/callback?code=c&state=s" });
    rig.reply(&rig.moderator(), "ask", address).await.is_private().has("sign-in address");
    assert!(rig.magisterium.calls().is_empty());
    rig.finish().await;
}

#[tokio::test]
async fn deleting_a_waiting_question_gives_its_cap_back() {
    let mut rig = Rig::new().await;
    rig.quota(1, 15);
    rig.set("limits.hourly_per_person", 1);
    rig.start().await;
    let member = rig.member();
    rig.open_thread(&rig.member(), "What is faith?").await;
    let question = member.mention(rig.channel, "What is hope?");
    rig.said().await.has("in the queue");
    member.delete(question);
    let is_withdrawn = async || match rig.count_rows("jobs").await {
        0 => Ok(()),
        jobs => Err(format!("{jobs} jobs")),
    };
    crate::support::time::eventually("it to be withdrawn", is_withdrawn).await;
    member.mention(rig.channel, "What is charity?");
    rig.said().await.has("in the queue");
    rig.finish().await;
}

#[tokio::test]
async fn a_long_document_is_stored_once_and_goes_with_its_last_reader() {
    let rig = Rig::started().await;
    let text = "The one bread and the one body.\n\n".repeat(2000);
    rig.magisterium.reply_with("document_fetch", move |_| Reply::text(text.clone()));
    let readers = [rig.member(), rig.member()];
    let mut pages = Vec::new();
    for reader in &readers {
        pages.push(rig.reply(reader, "document", json!({ "id": "long" })).await);
    }
    assert_eq!(rig.count_rows("shared_replies").await, 1);
    assert_eq!(rig.count_rows("replies WHERE length(body) < 1000").await, 2);

    rig.reply(&readers[0], "forget", json!({})).await;
    readers[1].press(&pages[0], "More").await;
    rig.said().await.has("no longer have that");
    readers[1].press(&pages[1], "More").await;
    rig.said().await.is_private().has("one bread").has("Page 2 of");
    rig.reply(&readers[1], "forget", json!({})).await;
    assert_eq!(rig.count_rows("shared_replies").await, 0);
    rig.finish().await;
}
