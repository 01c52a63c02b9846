//! A damaged row, or a clock that is far off, costs only its owner.

use ambo::clock::{DAY, HOUR, MINUTE};
use ambo::compute::deaths_record;
use serde_json::{Value, json};
use sqlx::{Executor, Row};

use crate::support::discord::{self, ChannelKind, Id};
use crate::support::rig::{Rig, SECOND};
use crate::support::time::eventually;

async fn with_notices() -> (Rig, Id) {
    let mut rig = Rig::new().await;
    let notices = rig.notices();
    rig.start().await;
    (rig, notices)
}

/// Leaves the bot dead with whatever `ask` asked under way.
async fn die_during(rig: &mut Rig, ask: impl AsyncFnOnce(&Rig)) {
    rig.magisterium.hold();
    ask(rig).await;
    rig.magisterium.called(1).await;
    rig.settle().await;
    rig.kill().await;
    rig.magisterium.release();
}

#[tokio::test]
async fn a_damaged_question_is_set_aside_and_its_channel_and_the_operator_hear_once() {
    let (mut rig, notices) = with_notices().await;
    let member = rig.member();
    die_during(&mut rig, async |rig| member.ask(rig.channel, "What is faith?").await).await;
    rig.damage("jobs", "body", "1 = 1").await;
    rig.start().await;
    rig.said().await.has("A question that was asked here was lost");
    rig.said_in(notices).await.has("set aside").has("jobs");
    rig.open_thread(&rig.member(), "What is hope?").await.0.has("You asked: What is hope?");
    rig.reply(&member, "status", json!({})).await.has("One of your requests was lost");
    rig.reply(&member, "status", json!({})).await.lacks("was lost");
    rig.restart().await;
    rig.ambo(&["doctor"]).await.assert(0, &["note  set aside", "1 from jobs"]);

    rig.reply(&member, "forget", json!({})).await.has("I have deleted");
    assert_eq!(rig.count_rows("set_aside").await, 0);
    rig.finish().await;
}

#[tokio::test]
async fn the_loss_of_a_private_question_is_not_announced_to_its_channel() {
    let (mut rig, notices) = with_notices().await;
    let member = rig.member();
    die_during(&mut rig, async |rig| member.ask_privately(rig.channel, "Is it a sin?").await).await;
    rig.change_store("UPDATE jobs SET class = 'qUestion'").await;
    rig.start().await;
    rig.said_in(notices).await.has("jobs");
    rig.reply(&member, "status", json!({})).await.is_private().has("was lost");
    rig.advance(DAY + MINUTE).await;
    let words_are_gone = async || match rig.count_rows("set_aside WHERE body IS NULL").await {
        1 => Ok(()),
        other => Err(format!("{other} rows have none")),
    };
    eventually("its words to expire", words_are_gone).await;
    rig.finish().await;
}

#[tokio::test]
async fn damaged_settings_close_their_community_until_a_moderator_opens_it() {
    let (rig, notices) = with_notices().await;
    let (member, moderator) = (rig.member(), rig.moderator());
    let other = rig.discord.add_guild();
    let elsewhere = rig.discord.add_channel(other, ChannelKind::Text);
    rig.reply(&moderator, "settings block", json!({ "person": member.id })).await;
    rig.damage("communities", "settings", "1 = 1").await;

    rig.reply(&member, "ask", json!({ "question": "Am I let in?" })).await.has("were damaged");
    rig.said_in(notices).await.has("communities");
    member.run(member.dm, "ask", json!({ "question": "And here?" })).await;
    rig.said_in(member.dm).await.has("not open to you");
    assert!(rig.refusal_codes().iter().all(|code| *code == 10007), "no member of the other server");
    rig.discord.member(other).run(elsewhere, "saint", json!({ "name": "Monica" })).await;
    rig.said_in(elsewhere).await.has("Monica");

    rig.reply(&moderator, "settings length", json!({ "length": "short" })).await.has("damaged");
    rig.reply(&member, "saint", json!({ "name": "Monica" })).await.has("were damaged");
    rig.reply(&moderator, "settings resume", json!({})).await.lacks("damaged");
    rig.reply(&member, "saint", json!({ "name": "Monica" })).await.has("Feast day");
    rig.finish().await;
}

#[tokio::test]
async fn a_damaged_reply_or_delivery_still_gives_its_asker_a_word() {
    for (table, word) in [("replies", "This reply was damaged"), ("deliveries", "was lost")] {
        let (mut rig, notices) = with_notices().await;
        rig.magisterium.hold();
        rig.member().mention(rig.channel, "What is faith?");
        rig.magisterium.called(1).await;
        rig.discord.typed(rig.channel).await;
        rig.discord.fail(rig.channel, discord::Fault::BadGateway);
        rig.magisterium.release();
        rig.settle().await;
        rig.stop().await;
        rig.damage(table, "body", "1 = 1").await;
        rig.set_clock((rig.now)() + 5 * SECOND);
        rig.start().await;
        rig.said().await.has(word);
        rig.said_in(notices).await.has(table);
        if table == "replies" {
            rig.discord.next_thread(rig.channel).await;
        }
        rig.discord.take_refusals();
        rig.finish().await;
    }
}

#[tokio::test]
async fn a_damaged_cache_turn_or_key_check_costs_no_answer() {
    let (mut rig, notices) = with_notices().await;
    let member = rig.member();
    let (_, thread) = rig.open_thread(&member, "What is grace?").await;
    rig.stop().await;
    rig.damage("cache", "body", "1 = 1").await;
    rig.damage("records", "body", "name = 'key-check'").await;
    rig.start().await;
    rig.ask_elsewhere("What is grace?").await.0.has("You asked");
    rig.said_in(notices).await.has("cache");

    rig.damage("turns", "body", "1 = 1").await;
    member.ask(thread, "And then?").await;
    rig.said_in(thread).await.has("You asked: And then?");
    rig.said_in(notices).await.has("turns");
    rig.finish().await;
}

#[tokio::test]
async fn work_that_keeps_killing_the_process_is_given_up() {
    let (mut rig, notices) = with_notices().await;
    die_during(&mut rig, async |rig| rig.member().ask(rig.channel, "Deadly?").await).await;
    let job = rig.connect_to_store().await.fetch_one("SELECT id FROM jobs").await.unwrap();
    let store = ambo::store::Store::open(&rig.config()).await.unwrap();
    let mut tx = store.write().await.unwrap();
    // This is what two deaths in the middle of composing its reply leave behind.
    tx.put_record(&deaths_record(job.get(0)), &[(rig.now)(); 2]).await.unwrap();
    tx.commit().await.unwrap();
    store.close().await;

    rig.set_clock((rig.now)() + SECOND);
    rig.start().await;
    rig.said().await.has("could not read");
    rig.said_in(notices).await.has("set aside");
    rig.open_thread(&rig.member(), "What is hope?").await;
    rig.finish().await;
}

#[tokio::test]
async fn a_start_a_year_ahead_keeps_the_schedules_and_the_conversations() {
    let mut rig = Rig::started().await;
    let (member, posts, began) = (rig.member(), rig.new_channel(), (rig.now)());
    let schedule = json!({ "when": "14:00", "channel": posts });
    rig.reply(&rig.moderator(), "daily add", schedule).await.has("Added");
    let (_, thread) = rig.open_thread(&member, "What is grace?").await;
    rig.stop().await;
    rig.set_clock(began + 365 * DAY);
    rig.start().await;
    rig.open_thread(&member, "What year is it?").await;
    rig.advance(5 * MINUTE).await;
    rig.stop().await;

    rig.set_clock(began + HOUR);
    rig.start().await;
    member.ask(thread, "Can it be lost?").await;
    rig.said_in(thread).await;
    assert!(rig.sent_to("catholic_qa").last().unwrap().contains("Question: What is grace?"));
    rig.advance(HOUR).await;
    rig.said_in(posts).await.has("15 March 2027");
    let far_ahead = (began + 30 * DAY).as_millisecond();
    assert_eq!(rig.count_rows(&format!("cache WHERE expires_at > {far_ahead}")).await, 0);
    rig.discord.take_all_unread();
    rig.stop().await;
}

#[tokio::test]
async fn forget_beside_another_reader_stalls_nobody_and_overwrites_later() {
    let mut rig = Rig::new().await;
    rig.set("database_url", Value::Null);
    rig.start().await;
    let member = rig.member();
    let mut reader = rig.connect_to_store().await;
    reader.execute("BEGIN; SELECT COUNT(*) FROM turns").await.unwrap();
    rig.open_thread(&member, "What is grace?").await;
    rig.reply(&member, "forget", json!({})).await.has("I have deleted");
    rig.open_thread(&rig.member(), "What is hope?").await;

    let log = rig.folder.path().join("data/ambo.db-wal");
    let log_size = || log.metadata().unwrap().len();
    assert!(log_size() > 0);
    reader.execute("ROLLBACK").await.unwrap();
    let is_empty = async || (log_size() == 0).then_some(()).ok_or("it is not".into());
    eventually("the log to be emptied", is_empty).await;
    rig.finish().await;
}

#[tokio::test]
async fn the_bot_is_not_ready_while_nothing_can_be_stored() {
    let mut rig = Rig::new().await;
    let port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    rig.set("database_url", Value::Null);
    rig.set("http.listen", port.to_string());
    rig.start().await;
    let says = async |wanted: &str| {
        let probe = async || {
            let page = reqwest::get(format!("http://{port}/readyz")).await.unwrap();
            let text = format!("{} {}", page.status().as_u16(), page.text().await.unwrap());
            if text.replace('\n', " ").trim() == wanted { Ok(()) } else { Err(text) }
        };
        eventually(wanted, probe).await;
    };
    says("200 discord: ready store: ready").await;
    let refuse =
        "CREATE TRIGGER no_room BEFORE INSERT ON records BEGIN SELECT RAISE(FAIL, 'no'); END";
    rig.change_store(refuse).await;
    says("503 discord: ready store: not ready").await;
    rig.change_store("DROP TRIGGER no_room").await;
    says("200 discord: ready store: ready").await;
    rig.finish().await;
}

#[tokio::test]
async fn a_flipped_bit_that_spoils_a_text_is_put_back() {
    let mut rig = Rig::new().await;
    rig.set("database_url", Value::Null);
    let notices = rig.notices();
    rig.start().await;
    die_during(&mut rig, async |rig| rig.member().ask(rig.channel, "What is faith?").await).await;
    // The first letter of "discord" with its top bit set.
    rig.change_store("UPDATE jobs SET community = CAST(x'e4' AS TEXT) || substr(community, 2)")
        .await;
    rig.start().await;
    rig.said().await.has("You asked: What is faith?");
    rig.said_in(notices).await.has("jobs");
    rig.discord.next_thread(rig.channel).await;
    rig.finish().await;
}

#[tokio::test]
async fn a_job_in_no_known_state_is_set_aside_and_one_with_no_call_is_made() {
    let (mut rig, notices) = with_notices().await;
    die_during(&mut rig, async |rig| rig.member().ask(rig.channel, "What is faith?").await).await;
    rig.change_store("UPDATE jobs SET state = 'sunning'").await;
    rig.start().await;
    rig.said().await.has("was lost");
    rig.said_in(notices).await.has("jobs");

    rig.magisterium.fail(crate::support::magisterium::Fault::RateLimited { seconds: 30 }, 1);
    rig.member().run(rig.channel, "saint", json!({ "name": "Monica" })).await;
    rig.magisterium.hold();
    rig.settle().await;
    rig.member().ask(rig.new_channel(), "Which worker is this?").await;
    rig.advance(30 * SECOND).await;
    // As if the commit that began it had taken effect, and its answer had been lost.
    rig.change_store("UPDATE jobs SET call_key = 'stranded' WHERE class = 'lookup'").await;
    rig.magisterium.release();
    rig.set_clock((rig.now)() + 5 * SECOND);
    rig.said().await.has("Monica");
    rig.discord.take_all_unread();
}

#[tokio::test]
async fn a_damaged_account_keeps_working() {
    let (rig, notices) = with_notices().await;
    rig.change_store("INSERT INTO accounts (id, fault) VALUES ('operator', 'signed-ouu')").await;
    rig.reply(&rig.member(), "saint", json!({ "name": "Monica" })).await.has("Feast day");
    rig.said_in(notices).await.has("accounts");
    rig.finish().await;
}

#[tokio::test]
async fn a_start_with_the_clock_behind_costs_no_conversation() {
    for behind in [35 * DAY, 3650 * DAY] {
        let mut rig = Rig::started().await;
        let (member, began) = (rig.member(), (rig.now)());
        let (_, thread) = rig.open_thread(&member, "What is grace?").await;
        for time in [began - behind, began + HOUR, began + 2 * DAY] {
            rig.stop().await;
            rig.set_clock(time);
            rig.start().await;
        }
        member.ask(thread, "Can it be lost?").await;
        rig.said_in(thread).await;
        assert!(rig.sent_to("catholic_qa")[1].contains("What is grace?"));
        rig.finish().await;
    }
}
