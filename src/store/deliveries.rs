//! The outbox's table.

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;
use strum::{EnumString, IntoStaticStr};

use super::connection::{Reader, Topic, Transaction};
use super::error::{Result, Table};
use super::sql::{OrEmpty, Query, RowExt};
use super::vault::Pseudonym;
use crate::chat::{Community, Platform};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum DeliveryClass {
    /// Someone is waiting for it.
    Answer,
    Post,
    /// Magisterium's texts for a post's thread. They wait until no post is due.
    Sequel,
    /// It could not be shown, and waits for its asker to collect it.
    Held,
}

named_columns!(DeliveryClass);

impl DeliveryClass {
    /// Nobody is waiting for it, and other channels share its reply.
    pub fn is_scheduled(self) -> bool {
        matches!(self, Self::Post | Self::Sequel)
    }
}

#[derive(Clone, Debug)]
pub struct Delivery<T> {
    pub id: String,
    pub platform: Platform,
    pub class: DeliveryClass,
    /// The deliveries of one lane go out in order.
    pub lane: String,
    /// The deliveries to one destination share a rate limit, and go out one at a time.
    pub destination: String,
    pub reply: String,
    pub community: Option<Community>,
    pub person: Option<Pseudonym>,
    pub failures: u32,
    pub not_before: Timestamp,
    /// The current page may have reached the platform at any time since.
    pub begun_at: Option<Timestamp>,
    pub expires_at: Timestamp,
    pub body: T,
}

/// What it takes to decide whose turn it is.
#[derive(Clone, Debug, PartialEq)]
pub struct DueDelivery {
    pub id: String,
    pub destination: String,
    pub community: Option<Community>,
}

impl Reader {
    /// Of the oldest `most` deliveries that are due and first in their lanes, the oldest for each
    /// destination. Oldest first.
    pub async fn due_deliveries(
        &mut self,
        platform: Platform,
        class: DeliveryClass,
        now: Timestamp,
        most: usize,
    ) -> Result<Vec<DueDelivery>> {
        let query = sql!(
            "SELECT id, destination, community FROM deliveries WHERE seq IN (
                SELECT MIN(seq) FROM (
                    SELECT seq, destination FROM deliveries d
                    WHERE platform = $1 AND class = $2 AND not_before <= $3 AND NOT EXISTS (
                        SELECT 1 FROM deliveries earlier
                        WHERE earlier.lane = d.lane AND earlier.seq < d.seq
                    ) ORDER BY seq LIMIT $4
                ) due GROUP BY destination
             ) ORDER BY seq",
            platform,
            class,
            now,
            most,
        );
        self.all(Table::Deliveries, query, |row| {
            Ok(DueDelivery {
                id: row.read("id")?,
                destination: row.read("destination")?,
                community: row.read_or_empty("community")?,
            })
        })
        .await
    }

    pub async fn delivery<T: DeserializeOwned>(&mut self, id: &str) -> Result<Option<Delivery<T>>> {
        self.first_delivery(sql!("SELECT * FROM deliveries WHERE id = $1", id)).await
    }

    /// The oldest that waits for this person to collect it.
    pub async fn held_for<T: DeserializeOwned>(
        &mut self,
        person: &Pseudonym,
        now: Timestamp,
    ) -> Result<Option<Delivery<T>>> {
        let query = sql!(
            "SELECT * FROM deliveries WHERE person = $1 AND class = 'held' AND expires_at > $2
             ORDER BY seq LIMIT 1",
            person,
            now
        );
        self.first_delivery(query).await
    }

    pub async fn count_deliveries(&mut self, class: DeliveryClass) -> Result<u32> {
        self.count(sql!("SELECT COUNT(*) AS n FROM deliveries WHERE class = $1", class)).await
    }

    async fn first_delivery<T: DeserializeOwned>(
        &mut self,
        query: Query<'_>,
    ) -> Result<Option<Delivery<T>>> {
        let vault = self.vault.clone();
        self.first(Table::Deliveries, query, |row| {
            Ok(Delivery {
                id: row.read("id")?,
                platform: row.read("platform")?,
                class: row.read("class")?,
                lane: row.read("lane")?,
                destination: row.read("destination")?,
                reply: row.read("reply")?,
                community: row.read_or_empty("community")?,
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

impl Transaction {
    pub async fn add_delivery(&mut self, delivery: &Delivery<impl Serialize>) -> Result<()> {
        let query = sql!(
            "INSERT INTO deliveries (id, seq, platform, class, lane, destination, reply, community,
                person, failures, not_before, begun_at, expires_at, body)
             VALUES ($1, (SELECT COALESCE(MAX(seq), 0) + 1 FROM deliveries),
                $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
             ON CONFLICT (id) DO NOTHING",
            delivery.id,
            delivery.platform,
            delivery.class,
            delivery.lane,
            delivery.destination,
            delivery.reply,
            OrEmpty(delivery.community.as_ref()),
            delivery.person,
            delivery.failures,
            delivery.not_before,
            delivery.begun_at,
            delivery.expires_at,
            self.vault.seal(&delivery.body)?,
        );
        self.run_and_wake(Topic::Deliveries, query).await.map(drop)
    }

    /// False if it has been deleted meanwhile.
    pub async fn update_delivery(&mut self, delivery: &Delivery<impl Serialize>) -> Result<bool> {
        let query = sql!(
            "UPDATE deliveries SET class = $2, lane = $3, destination = $4, failures = $5,
                not_before = $6, begun_at = $7, body = $8
             WHERE id = $1",
            delivery.id,
            delivery.class,
            delivery.lane,
            delivery.destination,
            delivery.failures,
            delivery.not_before,
            delivery.begun_at,
            self.vault.seal(&delivery.body)?,
        );
        Ok(self.run(query).await? == 1)
    }

    /// Puts a held delivery back among those to send.
    pub async fn release_delivery(&mut self, id: &str) -> Result<()> {
        let query = sql!("UPDATE deliveries SET class = 'answer' WHERE id = $1", id);
        self.run_and_wake(Topic::Deliveries, query).await.map(drop)
    }

    pub async fn delete_delivery(&mut self, id: &str) -> Result<()> {
        self.run(sql!("DELETE FROM deliveries WHERE id = $1", id)).await.map(drop)
    }

    pub async fn clear_sequels(&mut self, lane: &str) -> Result<()> {
        let query = sql!("DELETE FROM deliveries WHERE lane = $1 AND class = 'sequel'", lane);
        self.run(query).await.map(drop)
    }

    /// Deletes what has yet to be sent for a person in one community.
    pub async fn clear_deliveries_of(
        &mut self,
        person: &Pseudonym,
        community: &Community,
    ) -> Result<()> {
        let query =
            sql!("DELETE FROM deliveries WHERE person = $1 AND community = $2", person, community);
        self.run(query).await.map(drop)
    }

    pub async fn clear_lane(&mut self, lane: &str) -> Result<()> {
        self.run(sql!("DELETE FROM deliveries WHERE lane = $1", lane)).await.map(drop)
    }
}
