//! Replies that wait to be sent, paged through or picked from.

use jiff::Timestamp;

use super::sql::RowExt;
use super::{Db, Result};
use crate::chat::Reply;

/// A stored reply.
#[derive(Clone, Debug)]
pub struct Kept {
    pub id: String,
    /// `None` for a daily post, which many communities share.
    pub community: Option<String>,
    pub person: Option<String>,
    pub private: bool,
    pub expires_at: Timestamp,
    pub reply: Reply,
}

/// Where a reader has got to in a reply.
#[derive(Clone, Debug)]
pub struct Bookmark {
    pub reply: String,
    pub channel: String,
    pub thread: Option<String>,
    pub person: Option<String>,
    pub next_page: Option<usize>,
    pub has_menu: bool,
}

impl Db {
    pub async fn put_reply(&mut self, it: &Kept) -> Result<()> {
        let query = sql!(
            "INSERT INTO replies (id, community, person, private, expires_at, body)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (id) DO UPDATE SET expires_at = $5",
            it.id,
            it.community,
            it.person,
            it.private,
            it.expires_at,
            self.vault.seal(&it.reply)?,
        );
        self.run(query).await.map(drop)
    }

    pub async fn reply(&mut self, id: &str, now: Timestamp) -> Result<Option<Kept>> {
        let vault = self.vault.clone();
        self.first(
            sql!("SELECT * FROM replies WHERE id = $1 AND expires_at > $2", id, now),
            |row| {
                Ok(Kept {
                    id: row.read("id")?,
                    community: row.read("community")?,
                    person: row.read("person")?,
                    private: row.read("private")?,
                    expires_at: row.read("expires_at")?,
                    reply: vault.unseal(&row.read::<Vec<u8>>("body")?)?,
                })
            },
        )
        .await
    }

    pub async fn delete_reply(&mut self, id: &str) -> Result<()> {
        self.run(sql!("DELETE FROM replies WHERE id = $1", id)).await.map(drop)
    }

    /// Does nothing if the reply has been deleted meanwhile.
    pub async fn put_bookmark(&mut self, it: &Bookmark) -> Result<()> {
        let query = sql!(
            "INSERT INTO bookmarks (reply, channel, thread, person, next_page, has_menu, seq)
             SELECT id, $2, $3, $4, $5, $6, (SELECT COALESCE(MAX(seq), 0) + 1 FROM bookmarks
             WHERE channel = $2) FROM replies WHERE id = $1 ON CONFLICT (reply, channel) DO UPDATE
             SET thread = $3, next_page = $5, has_menu = $6, seq = excluded.seq",
            it.reply,
            it.channel,
            it.thread.as_deref().unwrap_or_default(),
            it.person,
            it.next_page,
            it.has_menu,
        );
        self.run(query).await.map(drop)
    }

    /// A channel's latest, newest first.
    pub async fn bookmarks(&mut self, channel: &str) -> Result<Vec<Bookmark>> {
        self.all(
            sql!("SELECT * FROM bookmarks WHERE channel = $1 ORDER BY seq DESC LIMIT 100", channel),
            |row| {
                Ok(Bookmark {
                    reply: row.read("reply")?,
                    channel: row.read("channel")?,
                    thread: Some(row.read::<String>("thread")?).filter(|thread| !thread.is_empty()),
                    person: row.read("person")?,
                    next_page: row.read("next_page")?,
                    has_menu: row.read("has_menu")?,
                })
            },
        )
        .await
    }
}
