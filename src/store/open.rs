//! Opening a store: its migrations and its key.

use std::sync::Arc;

use secrecy::ExposeSecret;
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::{AnyPool, Executor};

use super::connection::{Store, Transaction};
use super::error::{Error, Result};
use super::location::{Location, create_private_dir};
use super::lock::wait_for_file;
use super::sql::RowExt;
use super::vault::Vault;
use crate::config::Config;

pub(super) const KEY_CHECK: &str = "key-check";
static MIGRATOR: Migrator = sqlx::migrate!();

impl Store {
    /// Opens the configured store, and makes it and its key on first use.
    pub async fn open(config: &Config) -> Result<Self> {
        Self::open_at(Location::of(config), config).await
    }

    /// Opens the store at `location` with the configured key.
    pub async fn open_at(location: Location, config: &Config) -> Result<Self> {
        create_private_dir(&config.data_dir)?;
        let writers = migrate(&location).await?;

        let known = match &config.encryption_key {
            Some(key) => Some(Vault::new(key.expose_secret())?),
            None => Vault::from_file(&config.data_dir)?,
        };
        let checks = sql!("SELECT 1 FROM records WHERE name = $1", KEY_CHECK);
        let used = checks.fetch_optional(&writers).await?.is_some();
        let vault = match known {
            Some(vault) => vault,
            None if used => Vault::from_file(&config.data_dir)?.ok_or(Error::WrongKey)?,
            None => Vault::create(&config.data_dir)?,
        };
        let store = Self::new(location, writers, Arc::new(vault))?;
        let mut tx = store.write().await?;
        tx.check_key().await?;
        tx.commit().await?;
        Ok(store)
    }

    /// Opens the store at `location` for [`Store::copy_to`], with the key of `source` whatever its own.
    pub async fn open_to_fill(location: Location, source: &Self) -> Result<Self> {
        let writers = migrate(&location).await?;
        Self::new(location, writers, source.vault.clone())
    }
}

impl Transaction {
    /// With a wrong key every row would look damaged, and be set aside.
    async fn check_key(&mut self) -> Result<()> {
        match self.record::<bool>(KEY_CHECK).await {
            Ok(Some(_)) => Ok(()),
            Ok(None) => self.put_record(KEY_CHECK, &true).await,
            Err(Error::Damaged(_)) if self.opens_other_rows().await? => {
                self.put_record(KEY_CHECK, &true).await
            }
            Err(Error::Damaged(_)) => Err(Error::WrongKey),
            Err(error) => Err(error),
        }
    }

    async fn opens_other_rows(&mut self) -> Result<bool> {
        let vault = self.vault.clone();
        let query = sql!(
            "SELECT body FROM records UNION ALL SELECT body FROM turns
             UNION ALL SELECT settings FROM communities WHERE settings IS NOT NULL LIMIT 20"
        );
        let open =
            |row: &_| vault.unseal::<serde::de::IgnoredAny>(&RowExt::read::<Vec<u8>>(row, "body")?);
        Ok(!self.readable(query, open).await?.is_empty())
    }
}

/// Returns the pool of connections that write.
async fn migrate(location: &Location) -> Result<AnyPool> {
    // sqlx locks PostgreSQL while it migrates, but not SQLite.
    let _alone = match location {
        Location::Sqlite(folder) => Some(wait_for_file(folder, "migrate").await?),
        Location::Postgres(_) => None,
    };
    // Connecting here reports the real cause at once, where the pool would retry and time out.
    let mut connection = location.connect().await?;
    MIGRATOR.run_direct(None, &mut connection, false).await.map_err(|error| match error {
        MigrateError::VersionMissing(_) => Error::Newer,
        other => Error::Migration(other),
    })?;
    let writers = location.writers()?;
    if let Location::Sqlite(_) = location {
        writers.execute("PRAGMA journal_mode = WAL").await?;
    }
    Ok(writers)
}
