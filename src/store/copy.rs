//! Whole copies, for backups and for moving between SQLite and PostgreSQL.

use std::path::Path;

use futures_util::TryStreamExt;
use sqlx::any::{AnyRow, AnyTypeInfoKind};
use sqlx::{AssertSqlSafe, Column, ConnectOptions, Connection as _, Row, ValueRef};

use super::connection::{Store, Transaction};
use super::error::{Error, Result};
use super::location::sqlite_options;
use super::open::KEY_CHECK;

/// Every table, each after those that it refers to.
pub(super) const TABLES: [&str; 21] = [
    "records",
    "communities",
    "accounts",
    "calls",
    "asks",
    "tallies",
    "seen",
    "conversations",
    "anchors",
    "turns",
    "jobs",
    "cache",
    "shared_replies",
    "replies",
    "deliveries",
    "bookmarks",
    "schedules",
    "answers",
    "answer_pages",
    "saved_answers",
    "set_aside",
];

impl Store {
    /// Copies one consistent moment of this store into an empty one with the same key, or nothing.
    /// Returns the number of rows.
    pub async fn copy_to(&self, target: &Store) -> Result<u64> {
        let mut from = self.read_snapshot().await?;
        let mut to = target.write().await?;
        if !to.vacate().await? {
            return Err(Error::NotEmpty);
        }
        let mut copied = 0;
        for table in TABLES {
            let mut rows =
                sql!(AssertSqlSafe(format!("SELECT * FROM {table}"))).fetch(from.connection());
            while let Some(row) = rows.try_next().await? {
                copied += to.insert_copy(table, &row).await?;
            }
        }
        to.commit().await?;
        Ok(copied)
    }

    /// Whether [`Store::copy_to`] would refuse it as a target.
    pub async fn holds_data(&self) -> Result<bool> {
        Ok(!self.write().await?.vacate().await?)
    }
}

impl Transaction {
    /// Drops the requests and sends that were under way. What waits for its person to act stays.
    pub async fn drop_unfinished_work(&mut self) -> Result<()> {
        self.run(sql!("DELETE FROM jobs WHERE state <> 'failed'")).await?;
        self.run(sql!("DELETE FROM deliveries WHERE class <> 'held'")).await.map(drop)
    }

    /// Deletes what merely opening and checking a store leaves in it. True if that was all it held.
    async fn vacate(&mut self) -> Result<bool> {
        self.run(sql!("DELETE FROM records WHERE name = $1", KEY_CHECK)).await?;
        self.run(sql!("DELETE FROM calls")).await?;
        for table in TABLES {
            let any_row = sql!(AssertSqlSafe(format!("SELECT * FROM {table} LIMIT 1")));
            if self.exists(any_row).await? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    async fn insert_copy(&mut self, table: &str, row: &AnyRow) -> Result<u64> {
        // A null from SQLite has no type to give PostgreSQL, so its column is left out.
        let mut filled = Vec::new();
        for column in row.columns() {
            let value = row.try_get_raw(column.ordinal())?;
            if !value.is_null() {
                filled.push((column.name(), value.type_info().kind()));
            }
        }
        let names: Vec<_> = filled.iter().map(|(name, _)| *name).collect();
        let places: Vec<_> = (1..=names.len()).map(|number| format!("${number}")).collect();
        let text =
            format!("INSERT INTO {table} ({}) VALUES ({})", names.join(", "), places.join(", "));
        let mut query = sql!(AssertSqlSafe(text));
        for (name, kind) in filled {
            query = match kind {
                AnyTypeInfoKind::Text => query.bind(row.try_get::<String, _>(name)?),
                AnyTypeInfoKind::Blob => query.bind(row.try_get::<Vec<u8>, _>(name)?),
                _ => query.bind(row.try_get::<i64, _>(name)?),
            };
        }
        self.run(query).await
    }
}

/// A consistent copy of any SQLite file, which another process may be writing to.
pub async fn snapshot_sqlite(from: &Path, to: &Path) -> Result<()> {
    let mut connection = sqlite_options(from, "rw")?.connect().await?;
    sql!("VACUUM INTO $1", to.to_string_lossy().into_owned()).execute(&mut connection).await?;
    Ok(connection.close().await?)
}
