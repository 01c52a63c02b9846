//! Small named values, the cache of upstream replies, and the requests already seen.

use std::ops::Range;

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::connection::{Reader, Transaction, Unopened};
use super::error::{Result, Table};
use super::vault::{Pseudonym, Sealed};
use crate::magisterium::Outcome;

impl Reader {
    pub async fn record<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>> {
        let query = sql!("SELECT name, body FROM records WHERE name = $1", name);
        Ok(self.bodies(Table::Records, query).await?.pop())
    }

    /// It does not read the value, so damage to that cannot change the answer.
    pub async fn has_record(&mut self, name: &str) -> Result<bool> {
        self.exists(sql!("SELECT 1 FROM records WHERE name = $1", name)).await
    }

    /// The records whose names start with `prefix`, those that expire last first.
    pub async fn newest_records<T: DeserializeOwned>(
        &mut self,
        prefix: &str,
        most: usize,
    ) -> Result<Vec<T>> {
        let query = sql!(
            "SELECT name, body FROM records WHERE name LIKE $1 ORDER BY expires_at DESC LIMIT $2",
            format!("{prefix}%"),
            most,
        );
        self.bodies(Table::Records, query).await
    }

    /// Whether [`Transaction::first_sight`] has been given this id.
    pub async fn has_seen(&mut self, id: &str) -> Result<bool> {
        self.exists(sql!("SELECT 1 FROM seen WHERE id = $1", id)).await
    }

    /// Whether an outcome of this call was stored for reuse after `since`.
    pub async fn is_cached(&mut self, call_key: &str, since: Timestamp) -> Result<bool> {
        let query =
            sql!("SELECT 1 FROM cache WHERE call_key = $1 AND stored_at > $2", call_key, since);
        self.exists(query).await
    }

    pub async fn has_outcome(&mut self, call_key: &str) -> Result<bool> {
        self.exists(sql!("SELECT 1 FROM cache WHERE call_key = $1", call_key)).await
    }

    pub async fn outcome(&mut self, call_key: &str) -> Result<Option<Unopened<Outcome>>> {
        let query = sql!("SELECT call_key, body FROM cache WHERE call_key = $1", call_key);
        self.unopened(Table::Cache, query).await
    }
}

impl Transaction {
    pub async fn put_record(&mut self, name: &str, value: &impl Serialize) -> Result<()> {
        self.put_expiring_record(name, value, None, None).await
    }

    /// A record that goes with its person's data, or soon after `expires_at`.
    pub async fn put_expiring_record(
        &mut self,
        name: &str,
        value: &impl Serialize,
        person: Option<&Pseudonym>,
        expires_at: Option<Timestamp>,
    ) -> Result<()> {
        let query = sql!(
            "INSERT INTO records (name, person, expires_at, body) VALUES ($1, $2, $3, $4)
             ON CONFLICT (name) DO UPDATE SET person = $2, expires_at = $3, body = $4",
            name,
            person,
            expires_at,
            self.vault.seal(value)?,
        );
        self.run(query).await.map(drop)
    }

    pub async fn delete_record(&mut self, name: &str) -> Result<()> {
        self.run(sql!("DELETE FROM records WHERE name = $1", name)).await.map(drop)
    }

    /// Keeps a call's outcome for the jobs that waited on it, and during `reuse` for others too.
    pub async fn put_outcome(
        &mut self,
        call_key: &str,
        outcome: &Sealed,
        person: Option<&Pseudonym>,
        reuse: Option<Range<Timestamp>>,
    ) -> Result<()> {
        let life = reuse.unwrap_or_default();
        let query = sql!(
            "INSERT INTO cache (call_key, person, stored_at, expires_at, body)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT (call_key) DO UPDATE
             SET person = $2, stored_at = $3, expires_at = $4, body = $5",
            call_key,
            person,
            life.start,
            life.end,
            outcome,
        );
        self.run(query).await.map(drop)
    }

    pub async fn delete_outcome(&mut self, call_key: &str) -> Result<()> {
        self.run(sql!("DELETE FROM cache WHERE call_key = $1", call_key)).await.map(drop)
    }

    /// Deletes an outcome that is not for reuse, once no job needs it.
    pub async fn release_outcome(&mut self, call_key: &str) -> Result<()> {
        let query = sql!(
            "DELETE FROM cache WHERE call_key = $1 AND expires_at = 0
             AND NOT EXISTS (SELECT 1 FROM jobs WHERE call_key = $1 AND state = 'answered')",
            call_key
        );
        self.run(query).await.map(drop)
    }

    /// True the first time that it is given this id.
    pub async fn first_sight(&mut self, id: &str, now: Timestamp) -> Result<bool> {
        let query =
            sql!("INSERT INTO seen (id, at) VALUES ($1, $2) ON CONFLICT (id) DO NOTHING", id, now);
        Ok(self.run(query).await? == 1)
    }
}
