//! Communities: their settings, their usage counts, and their coming and going.

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::AssertSqlSafe;
use strum::{EnumString, IntoStaticStr};

use super::sql::RowExt;
use super::{Db, Result};
use crate::chat::Platform;

/// What is counted for each community and UTC day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Tally {
    Questions,
    Lookups,
    Posts,
    Overflow,
}

named_columns!(Tally);

pub(super) fn day(at: Timestamp) -> i64 {
    at.as_second().div_euclid(24 * 60 * 60)
}

impl Db {
    pub async fn settings<T: DeserializeOwned + Default>(&mut self, community: &str) -> Result<T> {
        let query = sql!(
            "SELECT settings AS body FROM communities WHERE id = $1 AND settings IS NOT NULL",
            community
        );
        Ok(self.bodies(query).await?.pop().unwrap_or_default())
    }

    pub async fn put_settings(&mut self, community: &str, settings: &impl Serialize) -> Result<()> {
        let query = sql!(
            "INSERT INTO communities (id, settings) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE
             SET settings = $2",
            community,
            self.vault.seal(settings)?,
        );
        self.run(query).await.map(drop)
    }

    /// Starts the countdown to deleting a community's data, or with `None` calls it off.
    pub async fn set_removed(&mut self, community: &str, at: Option<Timestamp>) -> Result<()> {
        let query = sql!(
            "INSERT INTO communities (id, removed_at) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE
             SET removed_at = $2",
            community,
            at,
        );
        self.run(query).await.map(drop)
    }

    /// A platform's communities that have lasting data, each with whether the bot was removed from
    /// it.
    pub async fn communities(&mut self, platform: Platform) -> Result<Vec<(String, bool)>> {
        let query = sql!(
            "SELECT known.id, removed_at FROM ( SELECT id FROM communities UNION SELECT id
             FROM accounts UNION SELECT community FROM schedules ) known
             LEFT JOIN communities ON communities.id = known.id WHERE known.id LIKE $1",
            platform.community("%"),
        );
        let read = |row: &sqlx::any::AnyRow| {
            Ok((row.read("id")?, row.read::<Option<i64>>("removed_at")?.is_some()))
        };
        self.all(query, read).await
    }

    /// Hands a community's settings, account and schedules to the room that replaces it.
    pub async fn move_community(&mut self, old: &str, new: &str, channel: &str) -> Result<()> {
        for (table, column) in [("communities", "settings"), ("accounts", "login")] {
            let unused = format!("DELETE FROM {table} WHERE id = $1 AND {column} IS NULL");
            self.run(sql!(AssertSqlSafe(unused), new)).await?;
            let rename = format!(
                "UPDATE {table} SET id = $2 WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM {table}
                 WHERE id = $2)"
            );
            self.run(sql!(AssertSqlSafe(rename), old, new)).await?;
        }
        self.run(sql!("UPDATE jobs SET account = $2 WHERE account = $1", old, new)).await?;
        self.run(sql!("UPDATE calls SET account = $2 WHERE account = $1", old, new)).await?;
        let schedules = sql!(
            "UPDATE schedules SET community = $2, channel = $3 WHERE community = $1",
            old,
            new,
            channel
        );
        self.run(schedules).await.map(drop)
    }

    pub async fn tally(&mut self, community: &str, kind: Tally, now: Timestamp) -> Result<()> {
        let query = sql!(
            "INSERT INTO tallies (community, kind, day, amount) VALUES ($1, $2, $3, 1)
             ON CONFLICT (community, kind, day) DO UPDATE SET amount = tallies.amount + 1",
            community,
            kind,
            day(now),
        );
        self.run(query).await.map(drop)
    }

    /// The total from the start of the day that `since` is in.
    pub async fn tallied(&mut self, community: &str, kind: Tally, since: Timestamp) -> Result<u32> {
        let query = sql!(
            "SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) AS n FROM tallies
             WHERE community = $1 AND kind = $2 AND day >= $3",
            community,
            kind,
            day(since),
        );
        self.count(query).await
    }

    pub async fn add_ask(
        &mut self,
        job: &str,
        community: &str,
        person: &str,
        now: Timestamp,
    ) -> Result<()> {
        let query = sql!(
            "INSERT INTO asks (job, community, person, at) VALUES ($1, $2, $3, $4)",
            job,
            community,
            person,
            now
        );
        self.run(query).await.map(drop)
    }

    /// A question that cost nothing does not count against its asker.
    pub async fn refund_ask(&mut self, job: &str) -> Result<()> {
        self.run(sql!("DELETE FROM asks WHERE job = $1", job)).await.map(drop)
    }

    /// Where and when a person has asked, oldest first.
    pub async fn asks_since(
        &mut self,
        person: &str,
        since: Timestamp,
    ) -> Result<Vec<(String, Timestamp)>> {
        let query = sql!(
            "SELECT community, at FROM asks WHERE person = $1 AND at > $2 ORDER BY at",
            person,
            since
        );
        self.all(query, |row| Ok((row.read("community")?, row.read("at")?))).await
    }
}
