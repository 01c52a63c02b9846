//! How the store can fail, and which failures can pass.

use std::path::PathBuf;

use strum::{Display, EnumString, IntoStaticStr};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the database failed: {0}")]
    Database(#[from] sqlx::Error),
    #[error("the database did not answer in time")]
    Timeout,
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
    /// Setting the row aside lets the rest go on.
    #[error("a row of {} is damaged", .0.table)]
    Damaged(RowKey),
    #[error("a stored {0} is not valid")]
    Invalid(&'static str),
    #[error("the store to copy into already holds data")]
    NotEmpty,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RowKey {
    pub table: Table,
    pub key: String,
}

/// The tables whose rows can be set aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Table {
    Records,
    Communities,
    Accounts,
    Conversations,
    Turns,
    Jobs,
    Cache,
    Replies,
    SharedReplies,
    Deliveries,
    Bookmarks,
    Schedules,
    Answers,
    SavedAnswers,
}

impl Table {
    /// The column by which a row is named. Turns and bookmarks go in groups.
    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Records => "name",
            Self::Turns => "conversation",
            Self::Cache => "call_key",
            Self::Bookmarks => "reply",
            _ => "id",
        }
    }

    pub fn row(self, key: impl Into<String>) -> RowKey {
        RowKey { table: self, key: key.into() }
    }
}

impl Error {
    /// Whether the same step may work later, once the database or the disk is back.
    pub fn is_transient(&self) -> bool {
        match self {
            Self::Timeout | Self::File(..) => true,
            Self::Database(sqlx::Error::Database(refusal)) => {
                let code = refusal.code().unwrap_or_default();
                match refusal.try_downcast_ref::<sqlx::sqlite::SqliteError>() {
                    Some(_) => code.parse().is_ok_and(is_transient_on_sqlite),
                    None => is_transient_on_postgres(&code),
                }
            }
            Self::Database(error) => matches!(
                error,
                sqlx::Error::Io(_)
                    | sqlx::Error::Tls(_)
                    | sqlx::Error::Protocol(_)
                    | sqlx::Error::PoolTimedOut
                    | sqlx::Error::WorkerCrashed
            ),
            _ => false,
        }
    }
}

/// Busy, locked, out of memory, read-only, an I/O error, full, cannot open, or a locking race.
fn is_transient_on_sqlite(extended_code: u32) -> bool {
    matches!(extended_code & 0xff, 5 | 6 | 7 | 8 | 10 | 13 | 14 | 15)
}

/// The classes for the connection, the transaction's state, a refused sign-in, a rollback, a lack
/// of resources, a lock, an operator's action and the system.
fn is_transient_on_postgres(code: &str) -> bool {
    ["08", "25", "28", "40", "53", "55", "57", "58"].iter().any(|class| code.starts_with(class))
}
