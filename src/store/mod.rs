//! All SQL, written once for SQLite and PostgreSQL.
//!
//! A write transaction excludes every other, in this process and in any other, on both databases.
//! So the code above can read, decide and write without thinking of races, and must never wait on
//! the network, or begin a second transaction, while it holds one.

#[macro_use]
mod sql;

mod accounts;
mod communities;
mod conversations;
mod copy;
mod deliveries;
mod jobs;
mod lock;
mod open;
mod records;
mod replies;
mod retention;
mod schedules;
mod vault;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Transaction};

pub use accounts::{Account, AccountFault, LastTurn, SentCall};
pub use communities::Tally;
pub use conversations::Conversation;
pub use copy::snapshot_sqlite;
pub use deliveries::{Delivery, DeliveryClass};
pub use jobs::{JobClass, JobState, Ticket};
pub use lock::Lock;
pub use open::{DATABASE_FILE, Location, create_private_dir};
pub use replies::{Bookmark, Kept};
pub use schedules::{RunResult, Schedule, ScheduleState};
pub use vault::{KEY_FILE, Vault};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the database failed: {0}")]
    Database(#[from] sqlx::Error),
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, std::io::Error),
    #[error("the store was written by a newer Ambo, and has been left untouched; upgrade Ambo")]
    Newer,
    #[error("the store could not be migrated: {0}")]
    Migration(sqlx::migrate::MigrateError),
    #[error(
        "the store was encrypted with another key; put back its key file, or set \
         AMBO_ENCRYPTION_KEY to what that file holds"
    )]
    WrongKey,
    #[error(
        "the encryption key must be at least 32 characters; `openssl rand -base64 32` makes one"
    )]
    WeakKey,
    #[error("a stored {0} is damaged")]
    Damaged(&'static str),
    #[error("the store to copy into already holds data")]
    NotEmpty,
}

#[derive(Clone)]
pub struct Store {
    /// One connection, so that writers queue here in order and not in SQLite's busy loop.
    writer: AnyPool,
    readers: AnyPool,
    location: Location,
    vault: Arc<Vault>,
}

/// A connection. Every query is a method of it.
pub struct Db {
    connection: Connection,
    vault: Arc<Vault>,
}

enum Connection {
    Reading(PoolConnection<Any>),
    Writing(Transaction<'static, Any>),
}

impl Store {
    pub fn vault(&self) -> &Vault {
        &self.vault
    }

    /// Whether several bots may run on it at once.
    pub fn is_shared(&self) -> bool {
        matches!(self.location, Location::Postgres(_))
    }

    pub async fn read(&self) -> Result<Db> {
        Ok(self.db(Connection::Reading(self.readers.acquire().await?)))
    }

    /// Nothing that is written lasts without [`Db::commit`].
    pub async fn write(&self) -> Result<Db> {
        let begin = match self.location {
            Location::Sqlite(_) => "BEGIN IMMEDIATE",
            Location::Postgres(_) => "BEGIN; SELECT pg_advisory_xact_lock(1)",
        };
        Ok(self.db(Connection::Writing(self.writer.begin_with(begin).await?)))
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }

    fn db(&self, connection: Connection) -> Db {
        Db { connection, vault: self.vault.clone() }
    }
}

impl Db {
    pub async fn commit(self) -> Result<()> {
        if let Connection::Writing(transaction) = self.connection {
            transaction.commit().await?;
        }
        Ok(())
    }

    fn connection(&mut self) -> &mut AnyConnection {
        match &mut self.connection {
            Connection::Reading(connection) => connection,
            Connection::Writing(transaction) => transaction,
        }
    }
}

/// Tries until the store takes it, for a result that would cost a call or a double post to lose.
pub async fn insist<T, F: Future<Output = Result<T>>>(mut attempt: impl FnMut() -> F) -> T {
    let mut failures = 0;
    loop {
        match attempt().await {
            Ok(done) => return done,
            Err(error) => tracing::error!(%error, "cannot use the store; trying again"),
        }
        failures = (failures + 1).min(6);
        tokio::time::sleep(crate::clock::back_off(Duration::from_millis(250), failures)).await;
    }
}
