//! Conversations, what leads to them, and their latest turns.

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::any::AnyRow;

use super::connection::{Reader, Transaction};
use super::error::{Result, Table};
use super::sql::RowExt;
use super::vault::Pseudonym;
use crate::chat::{AccountId, Community, Platform};

/// More than a recap has room for.
const TURNS_KEPT: i64 = 8;

#[derive(Clone, Debug)]
pub struct Conversation {
    pub id: String,
    pub community: Community,
    /// `None` for one that has not been used since the first release.
    pub platform: Option<Platform>,
    pub channel: String,
    pub thread: Option<String>,
    /// The only person who may take part, if it is private or direct.
    pub owner: Option<Pseudonym>,
}

fn conversation(row: &AnyRow) -> Result<Conversation> {
    Ok(Conversation {
        id: row.read("id")?,
        community: row.read("community")?,
        platform: row.read("platform")?,
        channel: row.read("channel")?,
        thread: row.read("thread")?,
        owner: row.read("owner")?,
    })
}

impl Reader {
    pub async fn conversation(&mut self, id: &str) -> Result<Option<Conversation>> {
        self.first(
            Table::Conversations,
            sql!("SELECT * FROM conversations WHERE id = $1", id),
            conversation,
        )
        .await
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
        self.first(Table::Conversations, query, conversation).await
    }

    pub async fn context(
        &mut self,
        conversation: &str,
        account: &AccountId,
    ) -> Result<Option<String>> {
        let query = sql!(
            "SELECT context_id FROM conversations WHERE id = $1 AND context_account = $2",
            conversation,
            account
        );
        Ok(self.readable(query, |row| row.read("context_id")).await?.pop())
    }

    /// Oldest first.
    pub async fn turns<T: DeserializeOwned>(&mut self, conversation: &str) -> Result<Vec<T>> {
        self.bodies(
            Table::Turns,
            sql!(
                "SELECT conversation, body FROM turns WHERE conversation = $1 ORDER BY seq",
                conversation
            ),
        )
        .await
    }
}

impl Transaction {
    /// Saves a new conversation, or marks an old one as used.
    pub async fn use_conversation(
        &mut self,
        conversation: &Conversation,
        now: Timestamp,
    ) -> Result<()> {
        let query = sql!(
            "INSERT INTO conversations (id, community, channel, thread, owner, used_at, platform)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (id) DO UPDATE
             SET used_at = $6, platform = $7",
            conversation.id,
            conversation.community,
            conversation.channel,
            conversation.thread,
            conversation.owner,
            now,
            conversation.platform,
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

    /// Keeps the first context that this account gave.
    pub async fn set_context(
        &mut self,
        conversation: &str,
        account: &AccountId,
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

    pub async fn add_turn(
        &mut self,
        conversation: &str,
        person: &Pseudonym,
        answer: &str,
        turn: &impl Serialize,
    ) -> Result<()> {
        let add = sql!(
            "INSERT INTO turns (conversation, seq, person, body, answer)
             SELECT id, (SELECT COALESCE(MAX(seq), 0) + 1 FROM turns
             WHERE conversation = $1), $2, $3, $4 FROM conversations WHERE id = $1",
            conversation,
            person,
            self.vault.seal(turn)?,
            answer,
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
            "INSERT INTO turns (conversation, seq, person, body, answer)
             SELECT $2, seq, person, body, answer FROM turns WHERE conversation = $1",
            from,
            to,
        );
        self.run(query).await.map(drop)
    }
}
