//! Deleting: what has expired, a community that removed the bot, and a person who asks.

use std::time::Duration;

use jiff::Timestamp;
use sqlx::{AssertSqlSafe, Executor};

use super::communities::day;
use super::sql::RowExt;
use super::{Db, Location, Result, Store};
use crate::clock::{DAY, HOUR};

const MONTH: Duration = DAY.saturating_mul(30);

impl Db {
    pub async fn sweep(&mut self, now: Timestamp) -> Result<()> {
        let expired = [
            sql!("DELETE FROM calls WHERE at < $1", now - HOUR),
            sql!("DELETE FROM asks WHERE at < $1", now - HOUR),
            sql!("DELETE FROM seen WHERE at < $1", now - 2 * DAY),
            sql!("DELETE FROM jobs WHERE state = 'failed' AND not_before < $1", now - DAY),
            sql!("DELETE FROM deliveries WHERE class <> 'post' AND expires_at <= $1", now),
            sql!("DELETE FROM cache WHERE expires_at <= $1", now),
            sql!("DELETE FROM replies WHERE expires_at <= $1", now),
            sql!("DELETE FROM records WHERE expires_at <= $1", now),
            sql!("DELETE FROM conversations WHERE used_at <= $1", now - MONTH),
            sql!("DELETE FROM tallies WHERE day < $1", day(now - MONTH)),
        ];
        for query in expired {
            self.run(query).await?;
        }
        let removed = sql!("SELECT id FROM communities WHERE removed_at <= $1", now - MONTH);
        for community in self.all(removed, |row| row.read::<String>("id")).await? {
            self.delete_community(&community).await?;
        }
        Ok(())
    }

    /// Keeps only the times of the last hour's questions, or asking to be forgotten would lift the
    /// cap.
    pub async fn forget(&mut self, person: &str) -> Result<()> {
        for table in ["jobs", "deliveries", "bookmarks", "replies", "turns", "cache", "records"] {
            self.run(sql!(AssertSqlSafe(format!("DELETE FROM {table} WHERE person = $1")), person))
                .await?;
        }
        self.run(sql!("DELETE FROM conversations WHERE owner = $1", person)).await?;
        self.run(sql!("UPDATE calls SET person = '' WHERE person = $1", person)).await.map(drop)
    }

    async fn delete_community(&mut self, community: &str) -> Result<()> {
        for table in ["jobs", "deliveries", "replies", "conversations", "schedules", "tallies"] {
            self.run(sql!(
                AssertSqlSafe(format!("DELETE FROM {table} WHERE community = $1")),
                community
            ))
            .await?;
        }
        self.run(sql!("DELETE FROM accounts WHERE id = $1", community)).await?;
        self.run(sql!("DELETE FROM communities WHERE id = $1", community)).await.map(drop)
    }
}

impl Store {
    /// Empties SQLite's write-ahead log, where deleted rows would otherwise linger.
    pub async fn scrub(&self) -> Result<()> {
        if let Location::Sqlite(_) = self.location {
            self.writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").await?;
        }
        Ok(())
    }
}
