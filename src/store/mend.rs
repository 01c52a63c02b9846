//! Finding damage that no query would run into, or that fails a whole query and names no row.

use sqlx::AssertSqlSafe;

use super::connection::{Reader, Store, Topic, Transaction};
use super::copy::TABLES;
use super::deliveries::DeliveryClass;
use super::error::{Result, Table};
use super::jobs::{JobClass, JobState};
use super::schedules::ScheduleState;
use super::sql::RowExt;
use crate::chat::{AccountId, Platform};

impl Store {
    /// Mends each text that is not UTF-8, which SQLite can hold and no query can return.
    ///
    /// Ids and names are ASCII, so only a flipped top bit makes one invalid. Clearing that gives the
    /// text back, and a community keeps its settings.
    pub async fn mend_texts(&self) -> Result<()> {
        if self.is_shared() {
            return Ok(());
        }
        let mut tx = self.write().await?;
        for table in TABLES {
            let texts = sql!("SELECT name FROM pragma_table_info($1) WHERE type = 'TEXT'", table);
            for column in tx.readable(texts, |row| row.read::<String>("name")).await? {
                tx.mend_column(table, &column).await?;
            }
        }
        tx.commit().await
    }
}

impl Reader {
    /// Fails on a row that every worker would pass over, because what they look for is damaged.
    pub async fn check_states(&mut self) -> Result<()> {
        let jobs = sql!(
            "SELECT MIN(id) AS id, state, class, account, platform FROM jobs
             GROUP BY state, class, account, platform"
        );
        let read = self.all(Table::Jobs, jobs, |row| {
            row.read::<JobState>("state")?;
            row.read::<JobClass>("class")?;
            row.read::<Option<Platform>>("platform")?;
            row.read::<AccountId>("account")
        });
        read.await?;
        let deliveries =
            sql!("SELECT MIN(id) AS id, class, platform FROM deliveries GROUP BY class, platform");
        let read = self.all(Table::Deliveries, deliveries, |row| {
            row.read::<DeliveryClass>("class")?;
            row.read::<Platform>("platform")
        });
        read.await?;
        let schedules = sql!("SELECT MIN(id) AS id, state FROM schedules GROUP BY state");
        self.all(Table::Schedules, schedules, |row| row.read::<ScheduleState>("state"))
            .await
            .map(drop)
    }
}

impl Transaction {
    async fn mend_column(&mut self, table: &str, column: &str) -> Result<()> {
        let odd = format!(
            "SELECT rowid AS number, CAST({column} AS BLOB) AS bytes FROM {table}
             WHERE {column} GLOB '*[^ -~]*'"
        );
        let read = |row: &sqlx::any::AnyRow| Ok((row.read("number")?, row.read("bytes")?));
        let found: Vec<(i64, Vec<u8>)> = self.readable(sql!(AssertSqlSafe(odd)), read).await?;
        for (number, bytes) in found.iter().filter(|(_, bytes)| str::from_utf8(bytes).is_err()) {
            let mut mended = String::new();
            for chunk in bytes.utf8_chunks() {
                mended.push_str(chunk.valid());
                mended.extend(chunk.invalid().iter().map(|byte| char::from(byte & 0x7f)));
            }
            // More than one bit may have changed, and then the text fits no other row's key.
            let update = format!("UPDATE {table} SET {column} = $2 WHERE rowid = $1");
            if self.run(sql!(AssertSqlSafe(update), number, mended)).await.is_err() {
                let delete = format!("DELETE FROM {table} WHERE rowid = $1");
                self.run(sql!(AssertSqlSafe(delete), number)).await?;
            }
            let note = sql!(
                "INSERT INTO set_aside (source, id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
                table,
                format!("{column} of row {number}")
            );
            self.run_and_wake(Topic::SetAside, note).await?;
        }
        Ok(())
    }
}
