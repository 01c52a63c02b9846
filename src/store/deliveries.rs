//! The outbox's table.

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;
use strum::{EnumString, IntoStaticStr};

use super::sql::{Query, RowExt};
use super::{Db, Result};
use crate::chat::Platform;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum DeliveryClass {
    /// Someone is waiting for it.
    Answer,
    Post,
    /// It could not be shown, and waits for its asker to collect it.
    Held,
}

named_columns!(DeliveryClass);

#[derive(Clone, Debug)]
pub struct Delivery<T> {
    pub id: String,
    pub platform: Platform,
    pub class: DeliveryClass,
    /// The deliveries of one lane go out in order.
    pub lane: String,
    pub reply: String,
    pub community: String,
    pub person: Option<String>,
    pub failures: u32,
    pub not_before: Timestamp,
    /// The current page may have reached the platform at any time since.
    pub begun_at: Option<Timestamp>,
    pub expires_at: Timestamp,
    pub body: T,
}

impl Db {
    pub async fn add_delivery(&mut self, it: &Delivery<impl Serialize>) -> Result<()> {
        let query = sql!(
            "INSERT INTO deliveries (id, seq, platform, class, lane, reply, community, person,
                failures, not_before, begun_at, expires_at, body)
             VALUES ($1, (SELECT COALESCE(MAX(seq), 0) + 1 FROM deliveries),
                $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)
             ON CONFLICT (id) DO NOTHING",
            it.id,
            it.platform,
            it.class,
            it.lane,
            it.reply,
            it.community,
            it.person,
            it.failures,
            it.not_before,
            it.begun_at,
            it.expires_at,
            self.vault.seal(&it.body)?,
        );
        self.run(query).await.map(drop)
    }

    /// False if it has been deleted meanwhile.
    pub async fn update_delivery(&mut self, it: &Delivery<impl Serialize>) -> Result<bool> {
        let query = sql!(
            "UPDATE deliveries
             SET class = $2, lane = $3, failures = $4, not_before = $5, begun_at = $6, body = $7
             WHERE id = $1",
            it.id,
            it.class,
            it.lane,
            it.failures,
            it.not_before,
            it.begun_at,
            self.vault.seal(&it.body)?,
        );
        Ok(self.run(query).await? == 1)
    }

    pub async fn delete_delivery(&mut self, id: &str) -> Result<()> {
        self.run(sql!("DELETE FROM deliveries WHERE id = $1", id)).await.map(drop)
    }

    pub async fn clear_lane(&mut self, lane: &str) -> Result<()> {
        self.run(sql!("DELETE FROM deliveries WHERE lane = $1", lane)).await.map(drop)
    }

    /// The ids of the oldest deliveries that are due and first in their lanes.
    pub async fn due_deliveries(
        &mut self,
        platform: Platform,
        class: DeliveryClass,
        now: Timestamp,
        most: usize,
    ) -> Result<Vec<String>> {
        let query =
            sql!(
            "SELECT id FROM deliveries d WHERE platform = $1 AND class = $2 AND not_before <= $3
             AND NOT EXISTS (SELECT 1 FROM deliveries earlier WHERE earlier.lane = d.lane
             AND earlier.seq < d.seq) ORDER BY seq LIMIT $4",
            platform, class, now, most,
        );
        self.all(query, |row| row.read("id")).await
    }

    pub async fn delivery<T: DeserializeOwned>(&mut self, id: &str) -> Result<Option<Delivery<T>>> {
        Ok(self.deliveries(sql!("SELECT * FROM deliveries WHERE id = $1", id)).await?.pop())
    }

    /// Oldest first.
    pub async fn held_for<T: DeserializeOwned>(
        &mut self,
        person: &str,
        now: Timestamp,
    ) -> Result<Vec<Delivery<T>>> {
        let query = sql!(
            "SELECT * FROM deliveries WHERE person = $1 AND class = 'held' AND expires_at > $2
             ORDER BY seq",
            person,
            now
        );
        self.deliveries(query).await
    }

    pub async fn count_deliveries(&mut self, class: DeliveryClass) -> Result<u32> {
        self.count(sql!("SELECT COUNT(*) AS n FROM deliveries WHERE class = $1", class)).await
    }

    async fn deliveries<T: DeserializeOwned>(
        &mut self,
        query: Query<'_>,
    ) -> Result<Vec<Delivery<T>>> {
        let vault = self.vault.clone();
        self.all(query, |row| {
            Ok(Delivery {
                id: row.read("id")?,
                platform: row.read("platform")?,
                class: row.read("class")?,
                lane: row.read("lane")?,
                reply: row.read("reply")?,
                community: row.read("community")?,
                person: row.read("person")?,
                failures: row.read("failures")?,
                not_before: row.read("not_before")?,
                begun_at: row.read("begun_at")?,
                expires_at: row.read("expires_at")?,
                body: vault.unseal(&row.read::<Vec<u8>>("body")?)?,
            })
        })
        .await
    }
}
