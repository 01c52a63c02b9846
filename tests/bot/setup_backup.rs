//! `ambo backup`, `ambo restore` and `ambo copy-to-postgres`.

use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use ambo::clock::DAY;
use ambo::store::Store;
use jiff::Timestamp;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::cli::make_newer;
use crate::support::discord::Id;
use crate::support::matrix::{Draft, Matrix, NewRoom};
use crate::support::process::{Ended, ambo};
use crate::support::rig::{Rig, new_database};

const FILE: &str = "backup.tar";

async fn back_up(rig: &Rig) {
    rig.ambo(&["backup", FILE]).await.assert(0, &["Backed up"]);
}

/// Moves the rig to an empty folder, and an empty database if it uses one. Returns the old folder.
async fn move_house(rig: &mut Rig) -> TempDir {
    let on_postgres = rig.config().database_url.is_some();
    let old = std::mem::replace(&mut rig.folder, tempfile::tempdir().unwrap());
    if on_postgres {
        rig.set("database_url", new_database().await);
    }
    old
}

async fn restore(rig: &Rig, from: &Path, options: &[&str]) -> Ended {
    rig.ambo(&[&["restore", from.join(FILE).to_str().unwrap()], options].concat()).await
}

async fn open_thread(rig: &Rig) -> Id {
    rig.member().run(rig.channel, "ask", json!({ "question": "What is grace?" })).await;
    rig.discord.next(rig.channel).await;
    let (thread, _) = rig.discord.next_thread(rig.channel).await;
    rig.settle().await;
    thread
}

async fn assert_goes_on(rig: &Rig, thread: Id) {
    rig.member().mention(thread, "Can it be lost?");
    assert!(rig.discord.next(thread).await.text.contains("You asked: Can it be lost?"));
    assert_last_call_has_the_first_context(rig);
}

fn assert_last_call_has_the_first_context(rig: &Rig) {
    let calls = rig.magisterium.calls();
    assert_eq!(calls.last().unwrap().context_sent, calls[0].context_returned);
}

fn mode(path: &Path) -> u32 {
    path.metadata().unwrap().permissions().mode() & 0o777
}

#[tokio::test]
async fn a_backup_of_a_running_bot_goes_on_elsewhere_and_answers_nothing_twice() {
    let mut rig = Rig::on_real_time().await;
    rig.start().await;
    let thread = open_thread(&rig).await;
    let moderator = rig.moderator();
    moderator.submit(&moderator.run_on(thread, "Save answer").await, &[]).await;
    rig.said().await.has("Saved as");
    rig.magisterium.hold();
    rig.member().run(rig.channel, "ask", json!({ "question": "What is hope?" })).await;
    rig.magisterium.called(2).await;
    back_up(&rig).await;
    rig.magisterium.release();
    rig.discord.next(rig.channel).await;
    rig.settle().await;
    rig.stop().await;

    let old = move_house(&mut rig).await;
    restore(&rig, old.path(), &[]).await.assert(0, &["Restored", "skipped"]);
    for secret in [old.path().join(FILE), rig.config_path().with_file_name("data/ambo.key")] {
        assert_eq!(mode(&secret), 0o600);
    }
    rig.start().await;
    assert_goes_on(&rig, thread).await;
    rig.reply(&moderator, "faq", json!({ "title": "grace" })).await.has("You asked");
    assert_eq!(rig.magisterium.calls().len(), 3);
    rig.finish().await;
}

#[tokio::test]
async fn a_mention_that_was_answered_after_the_backup_is_not_read_back() {
    let mut rig = Rig::started().await;
    rig.stop().await;
    back_up(&rig).await;
    rig.start().await;
    rig.member().mention(rig.channel, "!saint Monica");
    rig.said().await;
    rig.stop().await;

    let old = move_house(&mut rig).await;
    restore(&rig, old.path(), &[]).await.assert(0, &["Restored"]);
    rig.advance(DAY / 24).await;
    rig.start().await;
    rig.stop().await;
    rig.member().mention(rig.channel, "!saint Helena");
    rig.start().await;
    rig.said().await.has("Helena");
    rig.finish().await;
}

#[tokio::test]
async fn resume_finishes_what_was_waiting() {
    let mut rig = Rig::on_real_time().await;
    rig.start().await;
    rig.magisterium.hold();
    rig.member().run(rig.channel, "ask", json!({ "question": "What is hope?" })).await;
    rig.magisterium.called(1).await;
    rig.kill().await;
    rig.magisterium.release();
    back_up(&rig).await;

    let old = move_house(&mut rig).await;
    restore(&rig, old.path(), &["--resume"]).await.assert(0, &["Restored"]);
    rig.start().await;
    assert!(rig.discord.next(rig.channel).await.text.contains("You asked: What is hope?"));
    rig.finish().await;
}

#[tokio::test]
async fn a_post_that_fell_due_after_the_backup_is_skipped_unless_resuming() {
    let mut rig = Rig::on_real_time().await;
    rig.set_clock(Timestamp::now() - 30 * DAY);
    rig.start().await;
    rig.moderator().run(rig.channel, "daily add", json!({ "when": "Wed 18:30" })).await;
    rig.discord.next(rig.channel).await;
    rig.stop().await;
    back_up(&rig).await;

    let (began, old) = (Timestamp::now(), move_house(&mut rig).await);
    for (options, overdue) in [(&[][..], false), (&["--resume"], true)] {
        restore(&rig, old.path(), options).await.assert(0, &[]);
        let store = Store::open(&rig.config()).await.unwrap();
        let schedules = store.read().await.unwrap().schedules_after("", 10).await.unwrap();
        assert_eq!(Vec::from_iter(schedules.iter().map(|it| it.next_run < began)), [overdue]);
        move_house(&mut rig).await;
    }
}

#[tokio::test]
async fn restore_overwrites_no_data_no_config_and_no_key() {
    let mut rig = Rig::on_real_time().await;
    rig.start().await;
    let thread = open_thread(&rig).await;
    back_up(&rig).await;
    rig.ambo(&["restore", FILE]).await.assert(1, &["stop it first"]);
    rig.stop().await;
    rig.ambo(&["restore", FILE]).await.assert(1, &["already holds data"]);

    let old = move_house(&mut rig).await;
    rig.set("data_dir", "elsewhere");
    rig.set("encryption_key", "k".repeat(32));
    restore(&rig, old.path(), &[]).await.assert(1, &["not the key of this backup"]);
    rig.set("encryption_key", Value::Null);
    // This leaves a store with a key of its own, and nothing in it worth keeping.
    rig.ambo(&["doctor"]).await.assert(0, &[]);
    restore(&rig, old.path(), &[]).await.assert(0, &[]);
    assert!(rig.config().data_dir.ends_with("elsewhere"));
    let mut files = rig.config().data_dir.read_dir().unwrap().map(|file| file.unwrap().file_name());
    assert!(files.any(|name| name.to_string_lossy().starts_with("ambo.key.replaced-")));
    rig.start().await;
    assert_goes_on(&rig, thread).await;
}

#[tokio::test]
async fn backup_needs_a_store_and_replaces_only_a_backup() {
    let mut rig = Rig::on_real_time().await;
    rig.set("database_url", Value::Null);
    rig.ambo(&["backup", FILE]).await.assert(1, &["there is no store"]);
    rig.ambo(&["logout"]).await.assert(0, &[]);
    back_up(&rig).await;
    back_up(&rig).await;
    for path in ["bot.toml", "data", "data/ambo.db"] {
        rig.ambo(&["backup", path]).await.assert(1, &["is not an Ambo backup"]);
    }
    rig.ambo(&["backup", "missing/backup.tar"]).await.assert(1, &["cannot write"]);
    rig.ambo(&["copy-to-postgres"]).await.assert(2, &["database_url"]);
}

fn tar_of(name: &str, kind: tar::EntryType) -> Vec<u8> {
    let (mut tar, mut header) = (tar::Builder::new(Vec::new()), tar::Header::new_gnu());
    header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
    header.set_entry_type(kind);
    header.set_size(0);
    header.set_cksum();
    tar.append(&header, std::io::empty()).unwrap();
    tar.into_inner().unwrap()
}

/// The backup that a later version would have made.
async fn newer(backup: &[u8]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    tar::Archive::new(backup).unpack(&folder).unwrap();
    let read = |name| std::fs::read(folder.path().join(name)).unwrap();
    make_newer(&folder.path().join("ambo.db")).await;
    let mut manifest: Value = serde_json::from_slice(&read("manifest.json")).unwrap();
    manifest["ambo.db"] = json!(blake3::hash(&read("ambo.db")).to_string());
    std::fs::write(folder.path().join("manifest.json"), manifest.to_string()).unwrap();
    let mut tar = tar::Builder::new(Vec::new());
    for name in ["ambo.db", "ambo.key", "bot.toml", "manifest.json"] {
        tar.append_path_with_name(folder.path().join(name), name).unwrap();
    }
    tar.into_inner().unwrap()
}

#[tokio::test]
async fn a_bad_file_is_refused_and_leaves_nothing_behind() {
    let rig = Rig::on_real_time().await;
    rig.ambo(&["logout"]).await.assert(0, &[]);
    back_up(&rig).await;
    let path = rig.folder.path().join(FILE);
    let good = std::fs::read(&path).unwrap();
    let mut flipped = good.clone();
    flipped[5000] ^= 1;
    for (bytes, cause) in [
        (Vec::new(), "ends without ambo.db"),
        (vec![b'x'; 2000], "no tar at all"),
        (good[..good.len() / 2].to_vec(), "not a whole Ambo backup"),
        (flipped, "do not match"),
        (tar_of("../../stray", tar::EntryType::Regular), "it holds"),
        (tar_of("matrix/../stray.sqlite3", tar::EntryType::Regular), "it holds"),
        (tar_of("ambo.db", tar::EntryType::Symlink), "it holds"),
        (newer(&good).await, "newer Ambo"),
    ] {
        std::fs::write(&path, bytes).unwrap();
        let empty = tempfile::tempdir().unwrap();
        ambo(empty.path(), &["restore", path.to_str().unwrap()], "").await.assert(1, &[cause]);
        assert_eq!(empty.path().read_dir().unwrap().count(), 0, "{cause}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_store_moves_to_postgres_and_back_by_a_backup() {
    let mut rig = Rig::on_real_time().await;
    rig.set("database_url", Value::Null);
    rig.start().await;
    let thread = open_thread(&rig).await;
    rig.set("database_url", new_database().await);
    rig.ambo(&["copy-to-postgres"]).await.assert(1, &["stop it first"]);
    rig.stop().await;
    rig.ambo(&["copy-to-postgres"]).await.assert(0, &["Copied"]);
    rig.ambo(&["copy-to-postgres"]).await.assert(1, &["already holds data"]);
    rig.start().await;
    assert_goes_on(&rig, thread).await;
    rig.settle().await;
    back_up(&rig).await;
    rig.stop().await;

    let old = move_house(&mut rig).await;
    rig.set("database_url", Value::Null);
    restore(&rig, old.path(), &[]).await.assert(0, &[]);
    rig.start().await;
    assert_goes_on(&rig, thread).await;
    rig.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn an_encrypted_thread_goes_on_after_an_old_backup_and_after_a_move() {
    let (mut rig, matrix) = (Rig::on_real_time().await, Matrix::start().await);
    rig.set("matrix", matrix.section());
    rig.start().await;
    let ann = matrix.person("ann").await;
    let room = ann.create_room(NewRoom { encrypted: true, ..NewRoom::default() }).await;
    ann.add_bot(&room).await;
    let root = ann.say(&room, "!ask What is grace?").await;
    matrix.next(&room).await;
    let ask = async |question: &str| {
        ann.send(&room, Draft::mention(&matrix.bot, question).in_thread(&root)).await
    };
    let answered = async |question: &str| {
        let said = matrix.next(&room).await;
        assert!(
            said.encrypted && said.body.contains(&format!("You asked: {question}")),
            "{said:?}"
        );
        assert_eq!(said.thread.as_ref(), Some(&root));
    };
    rig.settle().await;
    back_up(&rig).await;
    let first_device = matrix.bot_devices().await;

    // The backup has neither this room key nor any note that this was answered.
    ann.rotate_key(&room).await;
    ask("Can it be lost?").await;
    answered("Can it be lost?").await;
    rig.settle().await;
    rig.stop().await;

    let old = move_house(&mut rig).await;
    restore(&rig, old.path(), &[]).await.assert(0, &["new device"]);
    assert_eq!(matrix.bot_devices().await, first_device);
    rig.start().await;
    ask("Can it be found again?").await;
    answered("Can it be found again?").await;
    assert_last_call_has_the_first_context(&rig);
    let second_device = matrix.bot_devices().await;
    assert!(second_device.len() == 1 && second_device != first_device);
    assert_eq!(ann.cross_signed_devices(&matrix.bot).await, second_device);

    rig.settle().await;
    rig.stop().await;
    back_up(&rig).await;
    ask("Were you away?").await;
    let old = move_house(&mut rig).await;
    restore(&rig, old.path(), &["--resume"]).await.assert(0, &[]);
    rig.start().await;
    answered("Were you away?").await;
    assert_eq!(matrix.bot_devices().await, second_device);
    rig.finish().await;
    matrix.assert_all_read().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_bot_on_an_access_token_goes_on_with_a_new_one_as_restore_advises() {
    let (mut rig, matrix) = (Rig::on_real_time().await, Matrix::start().await);
    let issue_token = async |rig: &mut Rig| {
        let (token, device) = matrix.bot_session().await;
        rig.set("matrix.access_token", token);
        rig.set("matrix.device_id", device.as_str());
        device
    };
    rig.set("matrix", matrix.section());
    rig.set("matrix.password", Value::Null);
    issue_token(&mut rig).await;
    rig.start().await;
    let ann = matrix.person("ann").await;
    let room = ann.create_room(NewRoom { encrypted: true, ..NewRoom::default() }).await;
    ann.add_bot(&room).await;
    back_up(&rig).await;
    ann.say(&room, "!ask What is grace?").await;
    matrix.next(&room).await;
    rig.settle().await;
    rig.stop().await;

    let old = move_house(&mut rig).await;
    restore(&rig, old.path(), &[]).await.assert(0, &["new access_token and device_id"]);
    let device = issue_token(&mut rig).await;
    rig.start().await;
    ann.say(&room, "!ask What is hope?").await;
    assert!(matrix.next(&room).await.body.contains("You asked: What is hope?"));
    assert!(ann.cross_signed_devices(&matrix.bot).await.contains(&device));
    rig.finish().await;
    matrix.assert_all_read().await;
}

#[tokio::test]
async fn a_backup_for_a_move_does_not_migrate_the_store_under_an_older_bot() {
    let mut rig = Rig::on_real_time().await;
    rig.set("database_url", serde_json::Value::Null);
    let data = rig.config().data_dir;
    std::fs::create_dir_all(&data).unwrap();
    let old = include_bytes!("../fixtures/format-1.db");
    std::fs::write(data.join("ambo.db"), old).unwrap();
    let _running = ambo::store::try_file_lock(&data, ambo::service::RUN_LOCK).unwrap();
    rig.ambo(&["backup", "--stopped", "moved.tar"]).await.assert(1, &["stop it first"]);
    assert!(std::fs::read(data.join("ambo.db")).unwrap() == old);
}
