//! The binary as a process: starting, refusing to start, logging, probes and stopping.

use serde_json::{Value, json};
use sqlx::{Connection, Executor};

use crate::support::process::{Process, ambo, command};
use crate::support::rig::Rig;
use crate::support::time::eventually;
use crate::support::{discord, magisterium};

const QUESTION: &str = "Is my cousin Bartholomew forgiven?";

async fn run(rig: &Rig, variables: &[(&str, &str)]) -> Process {
    let bot = Process::spawn(command(rig.folder.path(), &["run"]).envs(variables.iter().copied()));
    rig.discord.connected().await;
    rig.discord.commands().await;
    bot
}

async fn ask(rig: &Rig) {
    rig.member().run(rig.channel, "ask", json!({ "question": QUESTION })).await;
    assert!(rig.discord.next(rig.channel).await.text.contains(QUESTION));
}

async fn on_sqlite() -> Rig {
    let mut rig = Rig::on_real_time().await;
    rig.set("database_url", Value::Null);
    rig
}

#[tokio::test]
async fn it_describes_itself() {
    let folder = tempfile::tempdir().unwrap();
    let here = folder.path();
    ambo(here, &["--version"], "").await.assert(0, &[concat!("ambo ", env!("CARGO_PKG_VERSION"))]);
    let commands = ["init", "doctor", "backup", "restore", "copy-to-postgres", "a2a"];
    ambo(here, &["--help"], "").await.assert(0, &commands);
    for shell in ["bash", "zsh", "fish"] {
        ambo(here, &["completions", shell], "").await.assert(0, &commands);
    }
    ambo(here, &["man-pages", "."], "").await.assert(0, &[]);
    assert!(std::fs::read_to_string(here.join("ambo-restore.1")).unwrap().contains("resume"));
    ambo(here, &["docter"], "").await.assert(2, &["doctor"]);
}

#[tokio::test]
async fn with_no_config_and_no_terminal_it_says_what_to_do_and_makes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    for arguments in [&[][..], &["run"], &["logout", "--config", "other.toml"]] {
        ambo(folder.path(), arguments, "").await.assert(2, &["ambo init", "ambo demo"]);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    std::fs::write(folder.path().join("bot.toml"), "").unwrap();
    ambo(folder.path(), &["run"], "").await.assert(2, &["no platform is on"]);
}

#[tokio::test]
async fn the_demo_ignores_the_config_and_marks_every_reply_as_a_sample() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bot.toml"), "not a config").unwrap();
    let ended =
        ambo(folder.path(), &["demo"], "What is grace?\r\n\nAnd then?\n!readings 2027-03-26").await;
    ended.assert(0, &["A Sample Catechism", "This is a follow-up", "Good Friday", "Jn 18:1"]);
    assert_eq!(ended.stdout.matches("Sample reply").count(), 3, "{}", ended.stdout);
    let quoted = ambo(folder.path(), &["demo"], "!quote CCC 1324").await;
    quoted.assert(0, &["Catholic Church, 1324", "This is a sample, and not"]);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[tokio::test]
async fn chat_answers_piped_lines_in_one_conversation_beside_a_running_bot() {
    let mut rig = Rig::on_real_time().await;
    rig.start().await;
    let ended =
        ambo(rig.folder.path(), &["chat"], "What is grace?\nCan it be lost?\n!saint Monica\n")
            .await;
    ended.assert(
        0,
        &["You asked: What is grace?", "You asked: Can it be lost?", "founded a school"],
    );
    let calls = rig.magisterium.calls();
    assert_eq!((calls.len(), &calls[1].context_sent), (3, &calls[0].context_returned));
    rig.finish().await;
}

#[tokio::test]
async fn a_healthy_run_logs_json_with_no_warning_and_ends_well_on_sigterm() {
    let rig = Rig::on_real_time().await;
    let bot = run(&rig, &[("AMBO_LOG_FORMAT", "json")]).await;
    ask(&rig).await;
    let ended = bot.end_with("TERM").await;
    ended.assert(0, &["stopped"]);
    for line in ended.output().lines() {
        let line: Value = serde_json::from_str(line).unwrap();
        assert!(line["level"] == "INFO" && line["message"].is_string(), "{line}");
    }
}

#[tokio::test]
async fn the_most_talkative_log_holds_no_token_and_no_question() {
    let rig = Rig::on_real_time().await;
    let bot = run(&rig, &[("RUST_LOG", "trace")]).await;
    rig.magisterium.fail(magisterium::Fault::HtmlPage, 1);
    rig.member().run(rig.channel, "ask", json!({ "question": QUESTION })).await;
    while !rig.discord.next(rig.channel).await.text.contains("You asked") {}
    let ended = bot.end_with("INT").await;
    ended.assert(0, &["502"]);
    for secret in [discord::TOKEN, magisterium::TOKEN, "Bartholomew"] {
        assert!(!ended.output().contains(secret), "{}", ended.output());
    }
}

#[tokio::test]
async fn the_probes_tell_alive_from_ready_and_the_metrics_count_an_answer() {
    let mut rig = Rig::on_real_time().await;
    rig.set("http.listen", "127.0.0.1:0");
    rig.set("log_format", "json");
    rig.discord.configure(|it| {
        (it.identifies_remaining, it.identifies_reset_after) = (0, std::time::Duration::ZERO)
    });
    let bot = Process::spawn(&mut command(rig.folder.path(), &[]));
    let serving: Value = serde_json::from_str(&bot.line_with("/healthz").await).unwrap();
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let get = async |path: &str| {
        let address = format!("http://{}{path}", serving["address"].as_str().unwrap());
        let response = http.get(address).send().await.unwrap();
        (response.status().as_u16(), response.text().await.unwrap())
    };
    assert_eq!((get("/healthz").await.0, get("/readyz").await.0), (200, 503));

    rig.discord.configure(|it| it.identifies_remaining = 1000);
    let ready = async || match get("/readyz").await {
        (200, _) => Ok(()),
        (_, body) => Err(body),
    };
    eventually("readiness", ready).await;
    rig.discord.commands().await;
    ask(&rig).await;
    let (_, metrics) = get("/metrics").await;
    for line in [
        "ambo_queue_depth{",
        r#"ambo_quota_limit{pool="questions"} 600"#,
        "ambo_upstream_calls_total{",
    ] {
        assert!(metrics.contains(line), "{line} is not in:\n{metrics}");
    }
    assert!(!metrics.contains("Bartholomew"));
}

#[tokio::test]
async fn a_second_bot_on_the_same_sqlite_store_is_refused() {
    let rig = on_sqlite().await;
    let _first = run(&rig, &[]).await;
    rig.ambo(&["run"]).await.assert(1, &["another `ambo run`"]);
    assert_eq!(rig.discord.identifies().len(), 1);
    ask(&rig).await;
}

/// Makes a SQLite store look as if a later version had migrated it.
pub async fn make_newer(database: &std::path::Path) {
    let options = sqlx::sqlite::SqliteConnectOptions::new().filename(database);
    let mut connection = sqlx::SqliteConnection::connect_with(&options).await.unwrap();
    let migration =
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
        VALUES (9999, 'later', 1, x'00', 0)";
    connection.execute(migration).await.unwrap();
    connection.close().await.unwrap();
}

#[tokio::test]
async fn a_store_from_a_newer_version_is_refused_untouched() {
    let rig = on_sqlite().await;
    rig.ambo(&["logout"]).await.assert(0, &[]);
    let database = rig.folder.path().join("data/ambo.db");
    make_newer(&database).await;
    let before = std::fs::read(&database).unwrap();
    rig.ambo(&["run"]).await.assert(1, &["newer Ambo"]);
    rig.ambo(&["doctor"]).await.assert(1, &["FAIL  store", "Install the version"]);
    assert!(before == std::fs::read(&database).unwrap());
}

#[tokio::test]
async fn a_wrong_or_lost_key_is_refused() {
    let mut rig = Rig::on_real_time().await;
    rig.ambo(&["logout"]).await.assert(0, &[]);
    rig.set("encryption_key", "k".repeat(32));
    rig.ambo(&["run"]).await.assert(1, &["another key"]);
    rig.set("encryption_key", Value::Null);
    let key = rig.folder.path().join("data/ambo.key");
    std::fs::remove_file(&key).unwrap();
    rig.ambo(&["run"]).await.assert(1, &["another key"]);
    assert!(!key.exists());
}
