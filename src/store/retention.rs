//! Deleting: what has expired, a community that removed the bot, and a person who asks.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use jiff::Timestamp;
use sqlx::{AssertSqlSafe, Executor};

use super::communities::day;
use super::connection::{Store, Transaction};
use super::error::Result;
use super::location::Location;
use super::sql::RowExt;
use super::vault::Pseudonym;
use crate::clock::{DAY, HOUR};

const MONTH: Duration = DAY.saturating_mul(30);

impl Transaction {
    pub async fn sweep(&mut self, now: Timestamp) -> Result<()> {
        let expired = [
            sql!("DELETE FROM calls WHERE at < $1", now - HOUR),
            sql!("DELETE FROM asks WHERE at < $1", now - HOUR),
            sql!("DELETE FROM seen WHERE at < $1", now - 2 * DAY),
            sql!("DELETE FROM jobs WHERE state = 'failed' AND not_before < $1", now - DAY),
            // Nothing else reaches a job that stays paused, or whose platform is gone.
            sql!("DELETE FROM jobs WHERE created_at < $1", now - 2 * MONTH),
            sql!("DELETE FROM deliveries WHERE class <> 'post' AND expires_at <= $1", now),
            sql!(
                "DELETE FROM cache WHERE expires_at <= $1
                 AND call_key NOT IN (SELECT call_key FROM jobs WHERE state = 'answered')",
                now
            ),
            sql!("DELETE FROM replies WHERE expires_at <= $1", now),
            sql!("DELETE FROM records WHERE expires_at <= $1", now),
            sql!("DELETE FROM conversations WHERE used_at <= $1", now - MONTH),
            sql!(
                "UPDATE answers SET question = NULL, person = NULL
                 WHERE at <= $1 AND (question IS NOT NULL OR person IS NOT NULL)",
                now - 7 * DAY
            ),
            sql!(
                "DELETE FROM answers WHERE origin IS NULL
                 AND NOT EXISTS (SELECT 1 FROM jobs WHERE id = answers.id)"
            ),
            // An answer can be retracted for as long as it is saved.
            sql!(
                "DELETE FROM answers WHERE at <= $1
                 AND NOT EXISTS (SELECT 1 FROM saved_answers WHERE origin = answers.origin)",
                now - MONTH
            ),
            sql!("DELETE FROM tallies WHERE day < $1", day(now - MONTH)),
            // A row may have been private, so its words go as soon as those would have.
            sql!("UPDATE set_aside SET body = NULL WHERE told_at <= $1", now - DAY),
            sql!("DELETE FROM set_aside WHERE told_at <= $1", now - 7 * DAY),
        ];
        for query in expired {
            self.run(query).await?;
        }
        let removed = sql!("SELECT id FROM communities WHERE removed_at <= $1", now - MONTH);
        for community in self.readable(removed, |row| row.read::<String>("id")).await? {
            self.delete_community(&community).await?;
        }
        self.delete_unused_shared_replies().await
    }

    /// After the clock has gone back, nothing waits for a time that now lies far ahead.
    pub async fn end_future_waits(&mut self, now: Timestamp, longest: Duration) -> Result<()> {
        let waits = [
            ("asks", "at", now),
            ("deliveries", "not_before", now),
            ("accounts", "outage_probe_at", now),
            ("accounts", "fault_until", now),
            ("accounts", "questions_paused_until", now + longest),
            ("accounts", "requests_paused_until", now + longest),
        ];
        self.cap_times(&waits).await?;
        let retries = "UPDATE jobs SET not_before = $1 WHERE state = 'waiting' AND not_before > $1";
        self.run(sql!(retries, now)).await?;
        self.run(sql!("DELETE FROM cache WHERE stored_at > $1", now + HOUR)).await.map(drop)
    }

    /// What was written while the clock was ahead counts as written now, so that it expires.
    pub async fn pull_back_ages(&mut self, now: Timestamp) -> Result<()> {
        let ages = [
            ("seen", "at", now),
            ("answers", "at", now),
            ("conversations", "used_at", now),
            ("communities", "removed_at", now),
            ("schedules", "last_at", now),
            ("set_aside", "told_at", now),
            ("jobs", "created_at", now),
            ("jobs", "not_before", now + HOUR),
            ("deliveries", "begun_at", now),
            ("deliveries", "expires_at", now + 7 * DAY),
            ("replies", "expires_at", now + 7 * DAY),
            ("records", "expires_at", now + 7 * DAY),
            ("accounts", "outage_since", now),
        ];
        self.cap_times(&ages).await?;
        let posts_of_days_to_come = sql!(
            "DELETE FROM deliveries WHERE class IN ('post', 'sequel') AND expires_at >= $1",
            now + 7 * DAY
        );
        self.run(posts_of_days_to_come).await?;
        self.run(sql!("DELETE FROM tallies WHERE day > $1", day(now) + 1)).await.map(drop)
    }

    async fn cap_times(&mut self, latest: &[(&str, &str, Timestamp)]) -> Result<()> {
        for (table, column, time) in latest {
            let update = format!("UPDATE {table} SET {column} = $1 WHERE {column} > $1");
            self.run(sql!(AssertSqlSafe(update), time)).await?;
        }
        Ok(())
    }

    /// Keeps only the times of the last hour's questions, or asking to be forgotten would lift the
    /// cap.
    pub async fn forget(&mut self, person: &Pseudonym) -> Result<()> {
        let tables = [
            "jobs",
            "deliveries",
            "bookmarks",
            "replies",
            "turns",
            "cache",
            "records",
            "set_aside",
        ];
        for table in tables {
            let delete = format!("DELETE FROM {table} WHERE person = $1");
            self.run(sql!(AssertSqlSafe(delete), person)).await?;
        }
        self.delete_unused_shared_replies().await?;
        // Without its words or its asker, an answer's row only lets a moderator retract it.
        self.run(sql!(
            "UPDATE answers SET person = NULL, question = NULL WHERE person = $1",
            person
        ))
        .await?;
        self.run(sql!("DELETE FROM conversations WHERE owner = $1", person)).await?;
        self.run(sql!("UPDATE calls SET person = '' WHERE person = $1", person)).await.map(drop)
    }

    async fn delete_community(&mut self, community: &str) -> Result<()> {
        let tables = [
            "jobs",
            "deliveries",
            "replies",
            "conversations",
            "schedules",
            "tallies",
            "answers",
            "saved_answers",
        ];
        for table in tables {
            let delete = format!("DELETE FROM {table} WHERE community = $1");
            self.run(sql!(AssertSqlSafe(delete), community)).await?;
        }
        self.run(sql!("DELETE FROM accounts WHERE id = $1", community)).await?;
        self.run(sql!("DELETE FROM communities WHERE id = $1", community)).await.map(drop)
    }
}

impl Store {
    /// Empties SQLite's write-ahead log, where deleted rows would otherwise linger. Another reader
    /// prevents that, and then it is left to [`Store::scrub_if_due`].
    pub async fn scrub(&self) -> Result<()> {
        self.scrub_due.store(true, Relaxed);
        // Writers wait meanwhile, and this is long enough for the bot's own readers to finish.
        self.checkpoint("PRAGMA busy_timeout = 100").await
    }

    /// A start makes it due as well, since the last process may not have got to it.
    pub async fn scrub_if_due(&self) -> Result<()> {
        self.checkpoint("PRAGMA busy_timeout = 0").await
    }

    async fn checkpoint(&self, patience: &'static str) -> Result<()> {
        if !matches!(self.location, Location::Sqlite(_)) || !self.scrub_due.load(Relaxed) {
            return Ok(());
        }
        // While this is held, the bot writes nothing that the checkpoint could miss.
        let _writer = self.writers.acquire().await?;
        let mut connection = self.location.connect().await?;
        connection.execute(patience).await?;
        let result = connection.fetch_one("PRAGMA wal_checkpoint(TRUNCATE)").await?;
        self.scrub_due.store(result.read("busy")?, Relaxed);
        Ok(sqlx::Connection::close(connection).await?)
    }
}
