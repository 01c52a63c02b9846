//! Communities: their settings, their usage counts, and their coming and going.

use jiff::Timestamp;
use sqlx::AssertSqlSafe;
use strum::{EnumString, IntoStaticStr};

use super::connection::{Reader, Transaction};
use super::error::{Result, Table};
use super::sql::RowExt;
use super::vault::Pseudonym;
use crate::chat::{AccountId, Community, Platform};
use crate::settings::Settings;

/// What is counted for each UTC day.
#[derive(Clone, Copy, Debug)]
pub enum Tally<'a> {
    Questions(&'a Community),
    Lookups(&'a Community),
    Posts(&'a Community),
    /// The operator's calls to the Chat API.
    Overflow,
}

/// What the bot has decided of a community, where the config names none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Admission {
    Admitted,
    Guest,
}

named_columns!(Admission);

impl Tally<'_> {
    /// The columns `community` and `kind`.
    fn key(self) -> (String, &'static str) {
        match self {
            Self::Questions(community) => (community.to_string(), "questions"),
            Self::Lookups(community) => (community.to_string(), "lookups"),
            Self::Posts(community) => (community.to_string(), "posts"),
            Self::Overflow => (AccountId::Operator.to_string(), "overflow"),
        }
    }
}

pub(super) fn day(at: Timestamp) -> i64 {
    at.as_second().div_euclid(24 * 60 * 60)
}

/// The pattern that the ids of a platform's communities match.
fn all_on(platform: Platform) -> Community {
    Community::new(platform, "%")
}

impl Reader {
    pub async fn settings(&mut self, community: &Community) -> Result<Settings> {
        let query = sql!(
            "SELECT id, settings AS body FROM communities WHERE id = $1 AND settings IS NOT NULL",
            community
        );
        Ok(self.bodies(Table::Communities, query).await?.pop().unwrap_or_default())
    }

    /// A platform's communities whose settings pass a test.
    pub async fn communities_where(
        &mut self,
        platform: Platform,
        test: impl Fn(&Settings) -> bool,
    ) -> Result<Vec<Community>> {
        let vault = self.vault.clone();
        let query = sql!(
            "SELECT id, settings FROM communities WHERE id LIKE $1 AND settings IS NOT NULL",
            all_on(platform)
        );
        let found = self.all(Table::Communities, query, |row| {
            let settings = vault.unseal(&row.read::<Vec<u8>>("settings")?)?;
            Ok(row.read("id").ok().filter(|_| test(&settings)))
        });
        Ok(found.await?.into_iter().flatten().collect())
    }

    pub async fn admission(&mut self, community: &Community) -> Result<Option<Admission>> {
        let query = sql!("SELECT admission FROM communities WHERE id = $1", community);
        Ok(self.readable(query, |row| row.read("admission")).await?.pop())
    }

    pub async fn admitted_communities(&mut self, platform: Platform) -> Result<Vec<Community>> {
        let query = sql!(
            "SELECT id FROM communities WHERE id LIKE $1 AND admission = 'admitted'",
            all_on(platform)
        );
        self.readable(query, |row| row.read("id")).await
    }

    /// A platform's communities that have lasting data, each with whether the bot was removed from
    /// it.
    pub async fn communities(&mut self, platform: Platform) -> Result<Vec<(Community, bool)>> {
        let query = sql!(
            "SELECT known.id, removed_at FROM ( SELECT id FROM communities UNION SELECT id
             FROM accounts UNION SELECT community FROM schedules ) known
             LEFT JOIN communities ON communities.id = known.id WHERE known.id LIKE $1",
            all_on(platform),
        );
        self.readable(query, |row| {
            Ok((row.read("id")?, row.read::<Option<i64>>("removed_at")?.is_some()))
        })
        .await
    }

    /// The total from the start of the day that `since` is in.
    pub async fn tallied(&mut self, tally: Tally<'_>, since: Timestamp) -> Result<u32> {
        let (community, kind) = tally.key();
        let query = sql!(
            "SELECT CAST(COALESCE(SUM(amount), 0) AS BIGINT) AS n FROM tallies
             WHERE community = $1 AND kind = $2 AND day >= $3",
            community,
            kind,
            day(since),
        );
        self.count(query).await
    }

    /// Where and when a person has asked, oldest first.
    pub async fn asks_since(
        &mut self,
        person: &Pseudonym,
        since: Timestamp,
    ) -> Result<Vec<(Community, Timestamp)>> {
        let query = sql!(
            "SELECT community, at FROM asks WHERE person = $1 AND at > $2 ORDER BY at",
            person,
            since
        );
        self.readable(query, |row| Ok((row.read("community")?, row.read("at")?))).await
    }
}

impl Transaction {
    pub async fn put_settings(&mut self, community: &Community, settings: &Settings) -> Result<()> {
        let query = sql!(
            "INSERT INTO communities (id, settings) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE
             SET settings = $2",
            community,
            self.vault.seal(settings)?,
        );
        self.run(query).await.map(drop)
    }

    pub async fn set_admission(&mut self, community: &Community, to: Admission) -> Result<()> {
        let query = sql!(
            "INSERT INTO communities (id, admission) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE
             SET admission = $2",
            community,
            to,
        );
        self.run(query).await.map(drop)
    }

    /// Starts the countdown to deleting a community's data, or with `None` calls it off.
    pub async fn set_removed(
        &mut self,
        community: &Community,
        at: Option<Timestamp>,
    ) -> Result<()> {
        let query = sql!(
            "INSERT INTO communities (id, removed_at) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE
             SET removed_at = $2",
            community,
            at,
        );
        self.run(query).await.map(drop)
    }

    /// Hands a community's settings, account, schedules and saved answers to
    /// the room that replaces it.
    pub async fn move_community(&mut self, old: &Community, new: &Community) -> Result<()> {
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
        self.run(sql!("UPDATE answers SET community = $2 WHERE community = $1", old, new)).await?;
        self.run(sql!("UPDATE saved_answers SET community = $2 WHERE community = $1", old, new))
            .await?;
        let schedules = sql!(
            "UPDATE schedules SET community = $2, channel = $3 WHERE community = $1",
            old,
            new,
            new.id()
        );
        self.run(schedules).await.map(drop)
    }

    pub async fn tally(&mut self, tally: Tally<'_>, now: Timestamp) -> Result<()> {
        let (community, kind) = tally.key();
        let query = sql!(
            "INSERT INTO tallies (community, kind, day, amount) VALUES ($1, $2, $3, 1)
             ON CONFLICT (community, kind, day) DO UPDATE SET amount = tallies.amount + 1",
            community,
            kind,
            day(now),
        );
        self.run(query).await.map(drop)
    }

    pub async fn add_ask(
        &mut self,
        job: &str,
        community: &Community,
        person: &Pseudonym,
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
}
