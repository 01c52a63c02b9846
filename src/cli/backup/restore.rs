//! Bringing a backup back. All that could refuse it is checked before anything is put in place.

use std::fs::File;
use std::path::Path;

use anyhow::ensure;
use jiff::Timestamp;
use secrecy::ExposeSecret;

use super::archive::{CONFIG_FILE, Contents, matrix_files};
use super::{keep_bots_out, write_key};
use crate::cli::files::{fill_private, folder_of, write_private};
use crate::cli::print;
use crate::config::{Config, Source};
use crate::daily::Timetable;
use crate::platform::discord;
use crate::platform::matrix::{STORE_FOLDER, Session};
use crate::store::{self, KEY_FILE, Location, Store, Vault, create_private_dir};

const SCHEDULE_BATCH: usize = 500;

/// With `resume`, the operator vouches that the bot has not run since the backup was made.
pub async fn restore(source: &Source, archive: &Path, resume: bool) -> anyhow::Result<()> {
    let near =
        source.load().map_or_else(|_| folder_of(&source.path).into(), |config| config.data_dir);
    let contents = Contents::unpack(archive, &near)?;
    let (config, new_file) = choose_config(source, &contents)?;
    let backup =
        Store::open(&Config { data_dir: contents.folder.clone(), ..Config::default() }).await?;
    let is_its_key = |key: &str| key == backup.vault().key().expose_secret();
    ensure!(
        config.encryption_key.as_ref().is_none_or(|key| is_its_key(key.expose_secret())),
        "encryption_key is not the key of this backup. Remove it, and the backup's own is used"
    );

    let target = Store::open_to_fill(Location::of(&config), &backup).await?;
    let _no_bots = keep_bots_out(&target).await?;
    ensure!(
        !target.holds_data().await?,
        "the store already holds data. Restore into a new data_dir or database, or move the old one away"
    );
    let notes =
        if resume { Vec::new() } else { leave_the_past(&backup, &contents, &config).await? };

    // The rows go last, since a restore that stops before them can simply be run again.
    create_private_dir(&config.data_dir)?;
    let has_key = Vault::from_file(&config.data_dir)
        .is_ok_and(|vault| vault.is_some_and(|vault| is_its_key(vault.key().expose_secret())));
    if config.encryption_key.is_none() && !has_key {
        set_aside(&config.data_dir, KEY_FILE)?;
        write_key(&config.data_dir, &backup)?;
    }
    place_matrix_files(&contents, &config.data_dir)?;
    if let Some(text) = &new_file {
        write_private(&source.path, text.as_bytes())?;
    }
    backup.copy_to(&target).await?;
    target.close().await;

    print("Restored the backup.")?;
    if new_file.is_some() {
        print(&format!("{} is the one from the backup.", source.path.display()))?;
    }
    notes.iter().try_for_each(|note| print(note))?;
    print("Run `ambo doctor` next: an old Magisterium login may need `ambo login` again.")
}

/// The config that is here, or else the backup's, with the text to write for it.
fn choose_config(source: &Source, contents: &Contents) -> anyhow::Result<(Config, Option<String>)> {
    if source.path.exists() {
        return Ok((source.load()?, None));
    }
    let saved = std::fs::read_to_string(contents.folder.join(CONFIG_FILE)).ok();
    Ok((source.parse(saved.as_deref().unwrap_or_default())?, saved))
}

/// Drops from the backup whatever the bot may have done since. Returns what to tell the operator.
async fn leave_the_past(
    backup: &Store,
    contents: &Contents,
    config: &Config,
) -> anyhow::Result<Vec<&'static str>> {
    skip_due_work(backup, Timestamp::now()).await?;
    discord::skip_history(backup).await?;
    let mut notes = vec![
        "Questions that were waiting, and posts due before now, are skipped: they may have gone out since.",
    ];
    let Some(session) = Session::saved(backup).await? else {
        return Ok(notes);
    };
    session.skip_history(backup).await?;
    if config.matrix.as_ref().is_some_and(|matrix| matrix.access_token.is_none()) {
        session.retire(backup).await?;
        for name in matrix_files(&contents.folder)? {
            std::fs::remove_file(contents.folder.join(name))?;
        }
        notes.push("On Matrix, the next start signs in as a new device with the same identity.");
    } else {
        notes.push(
            "The Matrix device's keys are those of the backup. If the bot has run since, give it a new \
             access_token and device_id, or encrypted rooms may stop working.",
        );
    }
    Ok(notes)
}

async fn skip_due_work(store: &Store, now: Timestamp) -> store::Result<()> {
    let mut db = store.write().await?;
    db.drop_unfinished_work().await?;
    let mut after = String::new();
    loop {
        let schedules = db.schedules_after(&after, SCHEDULE_BATCH).await?;
        let Some(last) = schedules.last() else {
            return db.commit().await;
        };
        after.clone_from(&last.id);
        for mut schedule in schedules.into_iter().filter(|schedule| schedule.next_run <= now) {
            if let Some(timetable) = Timetable::of(&schedule) {
                timetable.move_on(&mut schedule, now);
                db.put_schedule(&schedule).await?;
            }
        }
    }
}

fn place_matrix_files(contents: &Contents, data_dir: &Path) -> anyhow::Result<()> {
    let names = matrix_files(&contents.folder)?;
    if !names.is_empty() {
        set_aside(data_dir, STORE_FOLDER)?;
    }
    for name in names {
        let mut from = File::open(contents.folder.join(&name))?;
        let to = data_dir.join(name);
        create_private_dir(folder_of(&to))?;
        fill_private(&to, |file| Ok(std::io::copy(&mut from, file).map(drop)?))?;
    }
    Ok(())
}

/// Keys are never deleted, since they may be all that opens some other store.
fn set_aside(folder: &Path, name: &str) -> std::io::Result<()> {
    let path = folder.join(name);
    let now = Timestamp::now().as_millisecond();
    if path.exists() {
        std::fs::rename(path, folder.join(format!("{name}.replaced-{now}")))
    } else {
        Ok(())
    }
}
