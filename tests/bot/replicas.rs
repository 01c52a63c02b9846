//! Three real processes on one PostgreSQL database.

mod fleet;

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use jiff::SignedDuration;
use sqlx::Connection;
use tokio::time::sleep;

use self::fleet::{Fleet, REPLICAS};
use crate::support::discord::Fault;
use crate::support::magisterium::{self, CHAT, CHAT_KEY, Outcome};
use crate::support::matrix::{self, Matrix, NewRoom};
use crate::support::process::Process;
use crate::support::time::eventually;
use crate::support::traffic::Request;

const MIX: [Request; 4] = [
    Request::Question,
    Request::Lookup("saint", "name"),
    Request::PrivateQuestion,
    Request::DirectMessage,
];

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn replicas_killed_in_turn_lose_nothing_double_nothing_and_keep_to_the_quota() {
    const QUESTIONS_A_MINUTE: usize = 30;
    let mut fleet = Fleet::new().await;
    fleet.rig.quota(QUESTIONS_A_MINUTE, 90);
    fleet.rig.magisterium.configure(|it| it.answer_time = SignedDuration::from_millis(500));
    fleet.rig.discord.configure(|it| it.latency = Duration::from_millis(50));
    fleet.start().await;

    let (began, mut holders) = ((fleet.rig.now)(), 1);
    for victim in 0..REPLICAS {
        fleet.post_now(20).await;
        for _ in 0..4 {
            fleet.send(&MIX).await;
            sleep(Duration::from_millis(300)).await;
        }
        let (held, killed) = (fleet.holder() == victim, Instant::now());
        fleet.kill(victim).await;
        if held {
            fleet.rig.discord.connected().await;
            println!("the gateway was taken over in {:.1?}", killed.elapsed());
            holders += 1;
        }
        fleet.traffic.reach_bot().await;
        assert_eq!(fleet.rig.discord.connections(), 1);
        fleet.launch(victim).line_with("standing by").await;
    }
    // The questions past the quota wait for the window to move.
    sleep(ambo::clock::between((fleet.rig.now)(), began + ambo::clock::MINUTE)).await;
    fleet.drain().await;

    let calls = fleet.rig.magisterium.calls();
    let questions = calls.iter().filter(|call| call.skill == "catholic_qa").count();
    assert!(questions > QUESTIONS_A_MINUTE, "the quota did not bind");
    let refused = calls.iter().find(|call| matches!(call.outcome, Outcome::Refused(_)));
    assert!(refused.is_none(), "{refused:?}");
    assert_eq!(fleet.rig.discord.identifies().len(), holders);
    fleet.finish().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_frozen_holder_is_replaced_and_doubles_nothing_when_it_wakes() {
    let mut fleet = Fleet::new().await;
    fleet.start().await;
    // It freezes with calls upstream, and with a reply that it does not know was taken.
    let unconfirmed = fleet.traffic.channels().next().unwrap();
    fleet.rig.discord.fail(unconfirmed, Fault::AcceptThenHang);
    fleet.send(&[Request::Mention]).await;
    fleet.shown(1).await;
    fleet.rig.magisterium.hold();
    fleet.send(&MIX).await;
    fleet.rig.magisterium.called(1 + MIX.len()).await;
    fleet.post_now(10).await;

    let (frozen, since) = (fleet.holder(), Instant::now());
    fleet.replica(frozen).signal("STOP").await;
    fleet.rig.magisterium.release();
    fleet.rig.discord.connected().await;
    println!("a frozen holder was replaced in {:.1?}", since.elapsed());
    // Its connection is still open, so it will hear these too.
    fleet.send(&MIX).await;
    fleet.drain().await;

    fleet.post_now(10).await;
    fleet.replica(frozen).signal("CONT").await;
    fleet.send(&MIX).await;
    fleet.replica(frozen).line_with("standing by").await;
    fleet.one_holder().await;
    fleet.finish().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn replicas_recover_when_their_database_connections_are_cut() {
    let mut fleet = Fleet::new().await;
    fleet.start().await;
    let mut admin = sqlx::PgConnection::connect(&fleet.database).await.unwrap();
    for _ in 0..2 {
        fleet.rig.magisterium.hold();
        fleet.post_now(10).await;
        fleet.send(&MIX.repeat(2)).await;
        let cut = sqlx::query(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
             WHERE datname = current_database() AND pid <> pg_backend_pid()",
        );
        assert!(cut.fetch_all(&mut admin).await.unwrap().len() >= REPLICAS);
        // These come while the holder has yet to notice.
        fleet.send(&MIX).await;
        fleet.rig.discord.connected().await;
        fleet.rig.magisterium.release();
        fleet.one_holder().await;
        fleet.drain().await;
    }
    fleet.finish().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn one_replica_refreshes_the_login_for_all() {
    let mut fleet = Fleet::new().await;
    let upstream = fleet.rig.magisterium.clone();
    fleet.rig.set("magisterium.token", serde_json::Value::Null);
    upstream.configure(|it| it.token_lifetime = SignedDuration::from_secs(1));
    let mut login = Process::spawn(&mut fleet.command(0, &["login", "--no-browser"]));
    let address = login.line_with("/oauth/authorize").await;
    login.write(&format!("{}\n", upstream.approve(&address, magisterium::OPERATOR))).await;
    assert_eq!(login.wait().await.code, Some(0));
    upstream.configure(|it| it.token_lifetime = SignedDuration::from_hours(24));
    sleep(Duration::from_secs(1)).await;

    // Each finds the login expired as it starts.
    fleet.start().await;
    fleet.send(&MIX).await;
    fleet.drain().await;
    assert_eq!(upstream.refreshes(), 1);

    upstream.expire_tokens();
    let ask = |index| Process::spawn(&mut fleet.command(index, &["a2a", "send", "Why?"])).wait();
    let (asked, ()) = tokio::join!(join_all((0..REPLICAS).map(ask)), fleet.send(&MIX));
    assert!(asked.iter().all(|ended| ended.stdout.contains("You asked: Why?")), "{asked:?}");
    fleet.drain().await;
    assert_eq!(upstream.refreshes(), 2);
    fleet.finish().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_overflow_cap_is_shared_and_outlives_the_replica_that_spent_it() {
    const CAP: usize = 5;
    let mut fleet = Fleet::new().await;
    fleet.rig.quota(1, 15);
    let overflow = serde_json::json!({
        "api_key": CHAT_KEY, "endpoint": fleet.rig.magisterium.chat_endpoint(),
        "after_wait": "1s", "questions_per_day": CAP,
    });
    fleet.rig.set("magisterium.overflow", overflow);
    fleet.start().await;
    fleet.send(&[Request::Question; 4]).await;
    fleet.shown(4).await;

    fleet.kill(fleet.holder()).await;
    fleet.one_holder().await;
    fleet.send(&[Request::Question; 8]).await;
    fleet.shown(1 + CAP).await;
    // A look-up's reply shows that the queue has been gone through once more.
    fleet.send(&[Request::Lookup("saint", "name")]).await;
    fleet.shown(2 + CAP).await;
    let calls = fleet.rig.magisterium.calls();
    assert_eq!(calls.iter().filter(|call| call.skill == CHAT).count(), CAP);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_replica_with_another_key_is_refused() {
    let mut fleet = Fleet::new().await;
    fleet.launch(0).line_with("Discord is ready").await;
    let mut stranger = fleet.command(1, &["run"]);
    stranger.env("AMBO_ENCRYPTION_KEY", "not the key that the first replica was given");
    let ended = Process::spawn(&mut stranger).wait().await;
    assert_eq!(ended.code, Some(1));
    assert!(ended.stderr.contains("encrypted with another key"), "{}", ended.stderr);
    assert_eq!(fleet.rig.discord.identifies().len(), 1);
}

#[tokio::test]
#[ignore = "needs PostgreSQL and Synapse"]
async fn matrix_waits_for_the_replica_with_its_key_store_and_catches_up() {
    let (mut fleet, matrix) = (Fleet::new().await, Matrix::start().await);
    let account = serde_json::json!({
        "homeserver": matrix.url, "user": matrix.bot, "password": matrix::PASSWORD,
        "allow": ["@*:localhost"],
    });
    fleet.rig.set("matrix", account);
    fleet.launch(0).line_with("Matrix is ready").await;
    fleet.launch(1).line_with("standing by").await;
    let ann = matrix.person("ann").await;
    let room = ann.create_room(NewRoom { encrypted: true, ..NewRoom::default() }).await;
    ann.add_bot(&room).await;
    let answer_to = async |question: &str| {
        eventually("the answer", async || {
            let said = matrix.next(&room).await;
            said.body.contains(question).then_some(said.at).ok_or(said.body)
        })
        .await
    };
    ann.say(&room, "!ask What is hope?").await;
    answer_to("You asked: What is hope?").await;

    fleet.kill(0).await;
    fleet.replica(1).line_with("the replica that has its key store").await;
    let asked = ann.say(&room, "!ask What is charity?").await;
    fleet.one_holder().await;
    fleet.send(&MIX).await;
    fleet.drain().await;

    let returned = (fleet.rig.now)();
    fleet.launch(0);
    let answered = answer_to("You asked: What is charity?").await;
    assert!((ann.time_of(&room, &asked).await..answered).contains(&returned));
    assert!(!fleet.replica(1).output().contains("Matrix is ready"));
    assert_eq!(ann.cross_signed_devices(&matrix.bot).await.len(), 1);
    fleet.finish().await;
    matrix.assert_all_read().await;
}
