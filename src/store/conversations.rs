//! Conversations, what leads to them, and their latest turns.

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::any::AnyRow;

use super::sql::RowExt;
use super::{Db, Result};

/// More than a recap has room for.
const TURNS_KEPT: i64 = 8;

#[derive(Clone, Debug)]
pub struct Conversation {
    pub id: String,
    pub community: String,
    pub channel: String,
    pub thread: Option<String>,
    /// The only person who may take part, if it is private or direct.
    pub owner: Option<String>,
}

fn conversation(row: &AnyRow) -> Result<Conversation> {
    Ok(Conversation {
        id: row.read("id")?,
        community: row.read("community")?,
        channel: row.read("channel")?,
        thread: row.read("thread")?,
        owner: row.read("owner")?,
    })
}

impl Db {
    pub async fn conversation(&mut self, id: &str) -> Result<Option<Conversation>> {
        self.first(sql!("SELECT * FROM conversations WHERE id = $1", id), conversation).await
    }

    /// The conversation that a thread or message in this channel leads to.
    pub async fn conversation_at(
        &mut self,
        channel: &str,
        anchor: &str,
    ) -> Result<Option<Conversation>> {
        let query = sql!(
            "SELECT c.* FROM anchors a JOIN conversations c ON c.id = a.conversation
             WHERE a.id = $1",
            self.vault.digest(&[channel, anchor]),
        );
        self.first(query, conversation).await
    }

    /// Saves a new conversation, or marks an old one as used.
    pub async fn use_conversation(&mut self, it: &Conversation, now: Timestamp) -> Result<()> {
        let query = sql!(
            "INSERT INTO conversations (id, community, channel, thread, owner, used_at)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (id) DO UPDATE SET used_at = $6",
            it.id,
            it.community,
            it.channel,
            it.thread,
            it.owner,
            now,
        );
        self.run(query).await.map(drop)
    }

    pub async fn delete_conversation(&mut self, id: &str) -> Result<()> {
        self.run(sql!("DELETE FROM conversations WHERE id = $1", id)).await.map(drop)
    }

    pub async fn set_thread(&mut self, conversation: &str, thread: Option<&str>) -> Result<()> {
        let query =
            sql!("UPDATE conversations SET thread = $2 WHERE id = $1", conversation, thread);
        self.run(query).await.map(drop)
    }

    /// Does nothing if the conversation has been deleted meanwhile.
    pub async fn add_anchor(
        &mut self,
        conversation: &str,
        channel: &str,
        anchor: &str,
    ) -> Result<()> {
        let query = sql!(
            "INSERT INTO anchors (id, conversation) SELECT $1, id FROM conversations WHERE id = $2
             ON CONFLICT (id) DO NOTHING",
            self.vault.digest(&[channel, anchor]),
            conversation,
        );
        self.run(query).await.map(drop)
    }

    pub async fn context(&mut self, conversation: &str, account: &str) -> Result<Option<String>> {
        let query = sql!(
            "SELECT context_id FROM conversations WHERE id = $1 AND context_account = $2",
            conversation,
            account
        );
        self.first(query, |row| row.read("context_id")).await
    }

    /// Keeps the first context that this account gave.
    pub async fn set_context(
        &mut self,
        conversation: &str,
        account: &str,
        context: &str,
    ) -> Result<()> {
        let query = sql!(
            "UPDATE conversations SET context_account = $2, context_id = $3
             WHERE id = $1 AND (context_account IS NULL OR context_account <> $2)",
            conversation,
            account,
            context,
        );
        self.run(query).await.map(drop)
    }

    /// Oldest first.
    pub async fn turns<T: DeserializeOwned>(&mut self, conversation: &str) -> Result<Vec<T>> {
        self.bodies(sql!(
            "SELECT body FROM turns WHERE conversation = $1 ORDER BY seq",
            conversation
        ))
        .await
    }

    pub async fn add_turn(
        &mut self,
        conversation: &str,
        person: &str,
        turn: &impl Serialize,
    ) -> Result<()> {
        let add = sql!(
            "INSERT INTO turns (conversation, seq, person, body)
             SELECT id, (SELECT COALESCE(MAX(seq), 0) + 1 FROM turns
             WHERE conversation = $1), $2, $3 FROM conversations WHERE id = $1",
            conversation,
            person,
            self.vault.seal(turn)?,
        );
        self.run(add).await?;
        let trim = sql!(
            "DELETE FROM turns WHERE conversation = $1 AND seq <= (SELECT MAX(seq) FROM turns
             WHERE conversation = $1) - $2",
            conversation,
            TURNS_KEPT,
        );
        self.run(trim).await.map(drop)
    }

    /// Each copy stays its first asker's, to be forgotten with them.
    pub async fn copy_turns(&mut self, from: &str, to: &str) -> Result<()> {
        let query = sql!(
            "INSERT INTO turns (conversation, seq, person, body) SELECT $2, seq, person, body
             FROM turns WHERE conversation = $1",
            from,
            to,
        );
        self.run(query).await.map(drop)
    }
}
