//! Where a store is, and how to connect to it.

use std::fs::DirBuilder;
use std::path::{Path, PathBuf};
use std::time::Duration;

use secrecy::{ExposeSecret, SecretString};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::{AnyConnection, AnyPool, ConnectOptions, Connection, Executor};

use super::error::{Error, Result};
use crate::config::Config;

pub const DATABASE_FILE: &str = "ambo.db";
/// For a statement on PostgreSQL. It is longer than a frozen replica can hold the write lock.
pub(super) const DEADLINE: Duration = Duration::from_secs(20);
const PING_DEADLINE: Duration = Duration::from_secs(2);

/// A commit survives a power cut, and what is deleted is overwritten.
const SQLITE_SESSION: &str = "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; \
    PRAGMA busy_timeout = 20000; PRAGMA journal_size_limit = 4194304";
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

    /// A connection outside the pools.
    pub(super) async fn connect(&self) -> Result<AnyConnection> {
        within(Some(DEADLINE), self.options()?.connect()).await
    }

    /// A file answers or fails, but a connection can go silent.
    pub(super) fn deadline(&self) -> Option<Duration> {
        matches!(self, Self::Postgres(_)).then_some(DEADLINE)
    }

    /// On PostgreSQL it has spare room, so that a silent connection keeps no writer waiting.
    pub(super) fn writers(&self) -> Result<AnyPool> {
        match self {
            Self::Sqlite(_) => self.pool(1, ""),
            Self::Postgres(_) => self.pool(3, ""),
        }
    }

    pub(super) fn readers(&self) -> Result<AnyPool> {
        match self {
            Self::Sqlite(_) => self.pool(2, "PRAGMA query_only = ON"),
            Self::Postgres(_) => self.pool(4, "SET default_transaction_read_only = on"),
        }
    }

    fn pool(&self, size: u32, restriction: &'static str) -> Result<AnyPool> {
        let mut pool = AnyPoolOptions::new()
            .max_connections(size)
            .acquire_timeout(DEADLINE)
            .test_before_acquire(false);
        let session = match self {
            Self::Sqlite(_) => SQLITE_SESSION,
            Self::Postgres(_) => {
                // The pool's own pings have no deadline.
                pool = pool
                    .before_acquire(|connection, _| Box::pin(ping(connection)))
                    .after_release(|connection, _| Box::pin(ping(connection)));
                POSTGRES_SESSION
            }
        };
        let pool = pool.after_connect(move |connection, _| {
            Box::pin(async move {
                let statements = sqlx::AssertSqlSafe(format!("{session}; {restriction}"));
                connection.execute(statements).await.map(drop)
            })
        });
        Ok(pool.connect_lazy_with(self.options()?))
    }

    fn options(&self) -> Result<AnyConnectOptions> {
        match self {
            Self::Sqlite(folder) => sqlite_options(&folder.join(DATABASE_FILE), "rwc"),
            Self::Postgres(url) => options(url.expose_secret()),
        }
    }
}

pub(super) async fn within<T>(
    deadline: Option<Duration>,
    step: impl Future<Output = sqlx::Result<T>>,
) -> Result<T> {
    Ok(match deadline {
        Some(deadline) => tokio::time::timeout(deadline, step).await.or(Err(Error::Timeout))??,
        None => step.await?,
    })
}

/// An error makes the pool drop the connection without waiting to say goodbye.
async fn ping(connection: &mut AnyConnection) -> sqlx::Result<bool> {
    let answered = tokio::time::timeout(PING_DEADLINE, connection.ping()).await;
    answered.or(Err(sqlx::Error::PoolTimedOut))?.map(|()| true)
}

pub(super) fn sqlite_options(file: &Path, mode: &str) -> Result<AnyConnectOptions> {
    let absolute = std::path::absolute(file).map_err(|error| Error::File(file.into(), error))?;
    let address = url::Url::from_file_path(absolute).map_err(|()| Error::Invalid("path"))?;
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
