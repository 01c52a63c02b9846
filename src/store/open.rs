//! Opening a store: connections, migrations and the key.

use std::fs::DirBuilder;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use secrecy::{ExposeSecret, SecretString};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyPool, ConnectOptions, Executor};

use super::{Error, Result, Store, Vault};
use crate::config::Config;

pub const DATABASE_FILE: &str = "ambo.db";
pub(super) const KEY_CHECK: &str = "key-check";
static MIGRATOR: Migrator = sqlx::migrate!();

/// A commit survives a power cut, and what is deleted is overwritten.
const SQLITE_SESSION: &str = "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; \
    PRAGMA busy_timeout = 30000; PRAGMA journal_size_limit = 4194304";
/// A replica that freezes in a transaction must not hold the others up for good. And no plan is
/// kept, since one that was made for an empty outbox is quadratic in a morning's posts.
const POSTGRES_SESSION: &str = "SET idle_in_transaction_session_timeout = '15s'; \
    SET plan_cache_mode = force_custom_plan; SET client_min_messages = warning";

#[derive(Clone)]
pub enum Location {
    /// The folder that holds the database.
    Sqlite(PathBuf),
    Postgres(SecretString),
}

impl Location {
    pub fn of(config: &Config) -> Self {
        match &config.database_url {
            Some(url) => Self::Postgres(url.0.clone()),
            None => Self::Sqlite(config.data_dir.clone()),
        }
    }

    pub(super) fn options(&self) -> Result<AnyConnectOptions> {
        match self {
            Self::Sqlite(folder) => sqlite_options(&folder.join(DATABASE_FILE), "rwc"),
            Self::Postgres(url) => options(url.expose_secret()),
        }
    }

    fn pool(&self, size: u32) -> Result<AnyPool> {
        let (session, remote) = match self {
            Self::Sqlite(_) => (SQLITE_SESSION, false),
            Self::Postgres(_) => (POSTGRES_SESSION, true),
        };
        let pool = (AnyPoolOptions::new().max_connections(size).test_before_acquire(remote))
            .acquire_timeout(Duration::from_secs(20))
            .after_connect(move |connection, _| {
                Box::pin(async move { connection.execute(session).await.map(drop) })
            });
        Ok(pool.connect_lazy_with(self.options()?))
    }
}

impl Store {
    /// Opens the configured store, and makes it and its key on first use.
    pub async fn open(config: &Config) -> Result<Self> {
        Self::open_at(Location::of(config), config).await
    }

    /// Opens the store at `location` with the configured key.
    pub async fn open_at(location: Location, config: &Config) -> Result<Self> {
        create_private_dir(&config.data_dir)?;
        let writer = location.pool(1)?;
        migrate(&location, &writer).await?;

        let known = match &config.encryption_key {
            Some(key) => Some(Vault::new(key.expose_secret())?),
            None => Vault::from_file(&config.data_dir)?,
        };
        let checks = sql!("SELECT 1 FROM records WHERE name = $1", KEY_CHECK);
        let used = checks.fetch_optional(&writer).await?.is_some();
        let vault = match known {
            Some(vault) => vault,
            None if used => Vault::from_file(&config.data_dir)?.ok_or(Error::WrongKey)?,
            None => Vault::create(&config.data_dir)?,
        };
        let store = Self { writer, readers: location.pool(2)?, location, vault: Arc::new(vault) };
        let mut db = store.write().await?;
        if db.record::<bool>(KEY_CHECK).await?.is_none() {
            db.put_record(KEY_CHECK, &true).await?;
        }
        db.commit().await?;
        Ok(store)
    }

    /// Opens the store at `location` for [`Store::copy_to`], with the key of `source` whatever its own.
    pub async fn open_to_fill(location: Location, source: &Self) -> Result<Self> {
        let writer = location.pool(1)?;
        migrate(&location, &writer).await?;
        Ok(Self { writer, readers: location.pool(2)?, location, vault: source.vault.clone() })
    }
}

async fn migrate(location: &Location, writer: &AnyPool) -> Result<()> {
    // sqlx locks PostgreSQL while it migrates, but not SQLite.
    let _alone = match location {
        Location::Sqlite(folder) => Some(super::lock::wait_for_file(folder, "migrate").await?),
        Location::Postgres(_) => None,
    };
    // Connecting here reports the real cause at once, where the pool would retry and time out.
    let mut connection = location.options()?.connect().await?;
    MIGRATOR.run_direct(None, &mut connection, false).await.map_err(|error| match error {
        MigrateError::VersionMissing(_) => Error::Newer,
        other => Error::Migration(other),
    })?;
    if let Location::Sqlite(_) = location {
        writer.execute("PRAGMA journal_mode = WAL").await?;
    }
    Ok(())
}

pub(super) fn sqlite_options(file: &Path, mode: &str) -> Result<AnyConnectOptions> {
    let absolute = std::path::absolute(file).map_err(|error| Error::File(file.into(), error))?;
    let address = url::Url::from_file_path(absolute).map_err(|()| Error::Damaged("path"))?;
    options(&format!("sqlite://{}?mode={mode}", address.path()))
}

fn options(url: &str) -> Result<AnyConnectOptions> {
    sqlx::any::install_default_drivers();
    Ok(url.parse::<AnyConnectOptions>()?.disable_statement_logging())
}

/// Makes a folder that only its owner can enter, unless it exists.
pub fn create_private_dir(folder: &Path) -> Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder).map_err(|error| Error::File(folder.into(), error))
}
