//! The answers that a community's moderators have chosen to keep.

use jiff::Timestamp;
use uuid::Uuid;

use super::connection::{Reader, Transaction, Unopened};
use super::error::{Result, Table};
use super::sql::RowExt;
use crate::chat::{Community, Reply};

/// All of a saved answer but its words.
#[derive(Clone, Debug)]
pub struct SavedAnswer {
    pub id: String,
    /// That of the answer which it was saved from.
    pub origin: String,
    pub title: String,
    pub answered_at: Timestamp,
}

impl Reader {
    /// It changes whenever one of the community's answers is saved or removed.
    pub async fn saved_version(&mut self, community: &Community) -> Result<i64> {
        let query = sql!(
            "SELECT CAST(COALESCE(SUM(stamp), 0) AS BIGINT) AS n FROM saved_answers
             WHERE community = $1",
            community
        );
        self.rows(query).await?.first().map_or(Ok(0), |row| row.read("n"))
    }

    pub async fn saved_answers(&mut self, community: &Community) -> Result<Vec<SavedAnswer>> {
        let vault = self.vault.clone();
        let query = sql!(
            "SELECT id, origin, title, answered_at FROM saved_answers WHERE community = $1",
            community
        );
        self.all(Table::SavedAnswers, query, |row| {
            Ok(SavedAnswer {
                id: row.read("id")?,
                origin: row.read("origin")?,
                title: vault.unseal(&row.read::<Vec<u8>>("title")?)?,
                answered_at: row.read("answered_at")?,
            })
        })
        .await
    }

    pub async fn saved_body(&mut self, id: &str) -> Result<Option<Unopened<Reply>>> {
        let query = sql!("SELECT id, body FROM saved_answers WHERE id = $1", id);
        self.unopened(Table::SavedAnswers, query).await
    }
}

impl Transaction {
    pub async fn add_saved(
        &mut self,
        community: &Community,
        saved: &SavedAnswer,
        body: &Reply,
    ) -> Result<()> {
        let query = sql!(
            "INSERT INTO saved_answers (id, community, origin, stamp, answered_at, title, body)
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
            saved.id,
            community,
            saved.origin,
            Uuid::new_v4().as_fields().0,
            saved.answered_at,
            self.vault.seal(&saved.title)?,
            self.vault.seal(body)?,
        );
        self.run(query).await.map(drop)
    }

    /// False if that answer was not saved.
    pub async fn delete_saved(&mut self, community: &Community, origin: &str) -> Result<bool> {
        let query = sql!(
            "DELETE FROM saved_answers WHERE origin = $1 AND community = $2",
            origin,
            community
        );
        Ok(self.run(query).await? > 0)
    }
}
