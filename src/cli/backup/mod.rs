//! `ambo backup`, `ambo restore` and `ambo copy-to-postgres`.

mod archive;
mod restore;

use std::fs::File;
use std::io::{IsTerminal, stdout};
use std::path::Path;

use anyhow::{Context as _, ensure};
use secrecy::ExposeSecret;

pub use archive::CONFIG_FILE;
pub use restore::restore;

use self::archive::Contents;
use super::files::{fill_private, folder_of, is_standard_stream, write_private};
use super::print;
use crate::chat::Platform;
use crate::config::{self, Config, Source};
use crate::service::RUN_LOCK;
use crate::store::{
    DATABASE_FILE, KEY_FILE, Location, Lock, Store, create_private_dir, snapshot_sqlite,
    try_file_lock,
};

const STILL_RUNNING: &str = "a bot is running on this store; stop it first";

/// With `stopped`, it refuses to copy a store that a bot is still changing.
pub async fn backup(
    source: &Source,
    config: &Config,
    path: &Path,
    stopped: bool,
) -> anyhow::Result<()> {
    if is_standard_stream(path) {
        ensure!(!stdout().is_terminal(), "a backup is not text; send it to a file or a pipe");
        return gather(source, config, stopped).await?.pack(stdout().lock());
    }
    check_replaceable(path)?;
    let contents = gather(source, config, stopped).await?;
    save_backup(path, |file| contents.pack(file))
}

pub fn check_replaceable(path: &Path) -> anyhow::Result<()> {
    ensure!(
        archive::may_replace(path),
        "{} is there already, and is not an Ambo backup. Name a file such as ambo-backup.tar",
        path.display()
    );
    Ok(())
}

pub fn save_backup(
    path: &Path,
    fill: impl FnOnce(&mut File) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    fill_private(path, fill)?;
    print(&format!(
        "Backed up to {}. It holds the encryption key and the bot's tokens, so keep it private.",
        path.display()
    ))
}

async fn gather(source: &Source, config: &Config, stopped: bool) -> anyhow::Result<Contents> {
    // Opening would migrate the store under a bot of an older version.
    if stopped && config.database_url.is_none() && config.data_dir.exists() {
        try_file_lock(&config.data_dir, RUN_LOCK)?.context(STILL_RUNNING)?;
    }
    let store = open_existing(Location::of(config), config).await?;
    let _no_bots = if stopped { keep_bots_out(&store).await? } else { Vec::new() };
    let contents = Contents::empty(&config.data_dir)?;
    let copy = Store::open_to_fill(Location::Sqlite(contents.folder.clone()), &store).await?;
    store.copy_to(&copy).await?;
    // Until then, some of the rows are in its write-ahead log.
    copy.scrub().await?;
    copy.close().await;
    store.close().await;

    write_key(&contents.folder, &store)?;
    if source.path.exists() {
        std::fs::copy(&source.path, contents.folder.join(CONFIG_FILE))?;
    }
    for name in archive::matrix_files(&config.data_dir)? {
        let copy = contents.folder.join(&name);
        create_private_dir(folder_of(&copy))?;
        snapshot_sqlite(&config.data_dir.join(name), &copy).await?;
    }
    Ok(contents)
}

pub async fn copy_to_postgres(config: &Config) -> anyhow::Result<()> {
    if config.database_url.is_none() {
        let advice = "set database_url to the PostgreSQL database to copy into";
        return Err(config::Error::Mistake(advice.into()).into());
    }
    let sqlite = open_existing(Location::Sqlite(config.data_dir.clone()), config).await?;
    let postgres = Store::open_to_fill(Location::of(config), &sqlite).await?;
    let _no_bots = (keep_bots_out(&sqlite).await?, keep_bots_out(&postgres).await?);
    let rows = sqlite.copy_to(&postgres).await?;
    print(&format!(
        "Copied {rows} rows to PostgreSQL. Keep {}: the key and the Matrix device are still there. \
         Only {DATABASE_FILE} is no longer used.",
        config.data_dir.display()
    ))
}

/// Opening would otherwise make an empty store, and hide that this is the wrong folder.
async fn open_existing(location: Location, config: &Config) -> anyhow::Result<Store> {
    if let Location::Sqlite(folder) = &location {
        ensure!(folder.join(DATABASE_FILE).exists(), "there is no store in {}", folder.display());
    }
    Ok(Store::open_at(location, config).await?)
}

/// Replicas take no run lock, but one of them holds each platform's.
async fn keep_bots_out(store: &Store) -> anyhow::Result<Vec<Lock>> {
    let platforms = [Platform::Discord, Platform::Matrix, Platform::Terminal].map(<&str>::from);
    let mut locks = Vec::new();
    for name in [RUN_LOCK].into_iter().chain(platforms) {
        locks.push(store.try_lock(name).await?.context(STILL_RUNNING)?);
    }
    Ok(locks)
}

fn write_key(folder: &Path, store: &Store) -> anyhow::Result<()> {
    write_private(
        &folder.join(KEY_FILE),
        format!("{}\n", store.vault().key().expose_secret()).as_bytes(),
    )
}
