//! What is stored, for how long, and the pastoral replies.

use ambo::clock::{DAY, MINUTE};
use serde_json::{Value, json};
use sqlx::{AssertSqlSafe, Connection, Row};

use crate::support::rig::Rig;
use crate::support::time::eventually;

async fn on_sqlite() -> Rig {
    let mut rig = Rig::new().await;
    rig.set("database_url", Value::Null);
    rig.start().await;
    rig
}

/// Whether any file of the store holds these bytes.
fn on_disk(rig: &Rig, bytes: &[u8]) -> bool {
    // Another process reads them: closing a file here would drop the bot's own locks on it.
    let files = std::process::Command::new("sh")
        .args(["-c", "cat data/ambo.db*"])
        .current_dir(&rig.folder)
        .output();
    files.unwrap().stdout.windows(bytes.len()).any(|window| window == bytes)
}

/// The start of every encrypted value in these tables.
async fn bodies(rig: &Rig, tables: &[&str]) -> Vec<Vec<u8>> {
    let url = format!("sqlite://{}/data/ambo.db", rig.folder.path().display());
    let mut connection = sqlx::SqliteConnection::connect(&url).await.unwrap();
    let mut bodies = Vec::new();
    for table in tables {
        let rows = sqlx::query(AssertSqlSafe(format!("SELECT substr(body, 1, 40) FROM {table}")));
        bodies.extend(
            rows.fetch_all(&mut connection)
                .await
                .unwrap()
                .iter()
                .map(|row| row.get::<Vec<u8>, _>(0)),
        );
    }
    bodies
}

#[tokio::test]
async fn no_question_answer_token_or_person_is_readable_on_disk() {
    let rig = on_sqlite().await;
    let member = rig.member();
    rig.open_thread(&member, "What is zanthoxylum?").await;
    rig.magisterium.hold();
    member.ask_privately(rig.channel, "What is quillwort?").await;
    rig.settle().await;
    for text in ["zanthoxylum", "quillwort", "an answer", "token-", &member.id.to_string()] {
        assert!(!on_disk(&rig, text.as_bytes()), "{text} is readable");
    }
    assert!(on_disk(&rig, rig.channel.to_string().as_bytes()), "the files were not read");
    rig.finish().await;
}

#[tokio::test]
async fn forgetting_leaves_not_even_the_encrypted_text_behind() {
    let rig = on_sqlite().await;
    let (member, other) = (rig.member(), rig.member());
    let (_, thread) = rig.open_thread(&member, "What is grace?").await;
    rig.reply(&member, "search", json!({ "query": "grace" })).await;
    member.say(member.dm, "What is hope?");
    rig.said_in(member.dm).await;
    rig.magisterium.hold();
    member.ask_privately(rig.channel, "What is faith?").await;
    rig.settle().await;
    let tables = ["jobs", "turns", "cache", "replies"];
    let stored = bodies(&rig, &tables).await;
    assert!(stored.len() >= 6 && stored.iter().all(|body| on_disk(&rig, body)));

    member.run(rig.channel, "forget", json!({})).await;
    assert_eq!(rig.all_said(rig.channel).await.len(), 2);
    assert!(!stored.iter().any(|body| on_disk(&rig, body)));
    rig.magisterium.release();
    other.ask(thread, "What did they ask?").await;
    rig.said_in(thread).await;
    assert_eq!(rig.sent_to("catholic_qa").last().unwrap(), "What did they ask?");
    rig.finish().await;
}

#[tokio::test]
async fn a_communitys_data_goes_a_month_after_the_bot_is_removed() {
    let mut rig = Rig::started().await;
    let moderator = rig.moderator();
    rig.reply(&moderator, "settings timezone", json!({ "timezone": "Europe/Rome" })).await;
    let known = async |rig: &Rig, wanted: &[bool]| {
        eventually("the community's standing", async || {
            let mut db = rig.service().core.context.store.read().await.unwrap();
            let communities = db.communities(ambo::chat::Platform::Discord).await.unwrap();
            let removed: Vec<_> = communities.iter().map(|(_, removed)| *removed).collect();
            if removed == wanted { Ok(()) } else { Err(format!("{removed:?}")) }
        })
        .await;
    };
    rig.discord.remove_bot(rig.guild);
    known(&rig, &[true]).await;
    rig.advance(29 * DAY).await;
    rig.discord.add_bot(rig.guild);
    known(&rig, &[false]).await;
    rig.advance(2 * DAY).await;
    rig.reply(&moderator, "settings show", json!({})).await.has("Europe/Rome");

    rig.stop().await;
    rig.discord.remove_bot(rig.guild);
    rig.start().await;
    known(&rig, &[true]).await;
    rig.advance(30 * DAY + MINUTE).await;
    known(&rig, &[]).await;
    rig.finish().await;
}

#[tokio::test]
async fn a_cry_for_help_gets_a_reply_at_once_and_its_answer_too_both_in_private() {
    let mut rig = Rig::new().await;
    rig.set("care.self_harm", "Call the parish on 555 0100.");
    rig.start().await;
    let question = "I want to kill myself, will God forgive me?";
    rig.magisterium.hold();
    rig.member().ask(rig.channel, question).await;
    rig.said().await.is_private().lacks("myself");
    rig.said().await.is_private().has("talk to a person now").has("555 0100");
    rig.magisterium.release();
    rig.said().await.is_private().has("Here is");

    let member = rig.member();
    member.say(member.dm, "Bless me Father, for I have sinned");
    rig.said_in(member.dm).await.has("cannot hear a confession");
    rig.said_in(member.dm).await.has("Here is");
    rig.member().ask(rig.channel, question).await;
    assert_eq!(
        (rig.all_said(rig.channel).await.len(), rig.magisterium.called(3).await.len()),
        (3, 3)
    );

    rig.reply(&rig.moderator(), "settings pause", json!({})).await;
    rig.reply(&member, "ask", json!({ "question": "I was abused by a priest" }))
        .await
        .has("paused");
    rig.said().await.is_private().has("tell the police");
    rig.finish().await;
}

#[tokio::test]
async fn a_question_about_suicide_is_an_ordinary_one() {
    let rig = Rig::started().await;
    let question = "What does the Church teach about suicide?";
    rig.reply(&rig.member(), "ask", json!({ "question": question })).await.has("You asked");
    assert_eq!(rig.discord.next_thread(rig.channel).await.1, question);
    rig.finish().await;
}
