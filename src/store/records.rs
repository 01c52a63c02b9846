//! Small named values, the cache of upstream replies, and the requests already seen.

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Db, Result};

impl Db {
    pub async fn record<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>> {
        Ok(self.bodies(sql!("SELECT body FROM records WHERE name = $1", name)).await?.pop())
    }

    pub async fn put_record(&mut self, name: &str, value: &impl Serialize) -> Result<()> {
        self.put_passing_record(name, value, None, None).await
    }

    /// A record that goes with its person's data, or soon after `expires_at`.
    pub async fn put_passing_record(
        &mut self,
        name: &str,
        value: &impl Serialize,
        person: Option<&str>,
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

    /// What was stored for a call after `since`.
    pub async fn cached<T: DeserializeOwned>(
        &mut self,
        call_key: &str,
        since: Timestamp,
    ) -> Result<Option<T>> {
        let query =
            sql!("SELECT body FROM cache WHERE call_key = $1 AND stored_at > $2", call_key, since);
        Ok(self.bodies(query).await?.pop())
    }

    pub async fn put_cached(
        &mut self,
        call_key: &str,
        value: &impl Serialize,
        person: Option<&str>,
        life: std::ops::Range<Timestamp>,
    ) -> Result<()> {
        let query = sql!(
            "INSERT INTO cache (call_key, person, stored_at, expires_at, body)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT (call_key) DO UPDATE
             SET person = $2, stored_at = $3, expires_at = $4, body = $5",
            call_key,
            person,
            life.start,
            life.end,
            self.vault.seal(value)?,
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
