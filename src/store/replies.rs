//! Replies that wait to be sent, paged through or picked from.

use jiff::Timestamp;

use super::connection::{Reader, Transaction, Unopened};
use super::error::{Result, Table};
use super::sql::{OrEmpty, RowExt};
use super::vault::{Pseudonym, Sealed};
use crate::chat::{Community, Reply};

/// All of a stored reply but its words.
#[derive(Clone, Debug)]
pub struct StoredReply {
    pub id: String,
    /// `None` for a daily post, which many communities share.
    pub community: Option<Community>,
    pub person: Option<Pseudonym>,
    /// Only its person may see it.
    pub private: bool,
    pub expires_at: Timestamp,
    /// The shared reply that holds all but this reader's own part.
    pub shared: Option<String>,
}

impl StoredReply {
    /// It belongs to no community or person.
    pub fn for_posts(id: &str, expires_at: Timestamp) -> Self {
        Self {
            id: id.into(),
            community: None,
            person: None,
            private: false,
            expires_at,
            shared: None,
        }
    }
}

/// Where a reader has got to in a reply.
#[derive(Clone, Debug)]
pub struct Bookmark {
    pub reply: String,
    pub channel: String,
    pub thread: Option<String>,
    pub person: Option<Pseudonym>,
    pub next_page: Option<usize>,
    pub has_menu: bool,
}

impl Reader {
    pub async fn reply(&mut self, id: &str, now: Timestamp) -> Result<Option<StoredReply>> {
        let query = sql!(
            "SELECT id, community, person, private, expires_at, shared FROM replies
             WHERE id = $1 AND expires_at > $2",
            id,
            now
        );
        self.first(Table::Replies, query, |row| {
            Ok(StoredReply {
                id: row.read("id")?,
                community: row.read::<Option<OrEmpty<_>>>("community")?.and_then(|named| named.0),
                person: row.read("person")?,
                private: row.read("private")?,
                expires_at: row.read("expires_at")?,
                shared: row.read("shared")?,
            })
        })
        .await
    }

    pub async fn reply_body(&mut self, id: &str) -> Result<Option<Unopened<Reply>>> {
        self.unopened(Table::Replies, sql!("SELECT id, body FROM replies WHERE id = $1", id)).await
    }

    pub async fn shared_reply(&mut self, id: &str) -> Result<Option<Unopened<Reply>>> {
        let query = sql!("SELECT id, body FROM shared_replies WHERE id = $1", id);
        self.unopened(Table::SharedReplies, query).await
    }

    pub async fn has_shared_reply(&mut self, id: &str) -> Result<bool> {
        self.exists(sql!("SELECT 1 FROM shared_replies WHERE id = $1", id)).await
    }

    /// A channel's latest, newest first.
    pub async fn bookmarks(&mut self, channel: &str) -> Result<Vec<Bookmark>> {
        let query =
            sql!("SELECT * FROM bookmarks WHERE channel = $1 ORDER BY seq DESC LIMIT 100", channel);
        self.all(Table::Bookmarks, query, |row| {
            Ok(Bookmark {
                reply: row.read("reply")?,
                channel: row.read("channel")?,
                thread: row.read_or_empty("thread")?,
                person: row.read("person")?,
                next_page: row.read("next_page")?,
                has_menu: row.read("has_menu")?,
            })
        })
        .await
    }
}

impl Transaction {
    /// A reply that exists keeps its words, which its id stands for.
    pub async fn put_reply(&mut self, reply: &StoredReply, body: &Sealed) -> Result<()> {
        let query = sql!(
            "INSERT INTO replies (id, community, person, private, expires_at, shared, body)
             VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (id) DO UPDATE SET expires_at = $5",
            reply.id,
            reply.community,
            reply.person,
            reply.private,
            reply.expires_at,
            reply.shared,
            body,
        );
        self.run(query).await.map(drop)
    }

    pub async fn keep_reply_until(&mut self, id: &str, time: Timestamp) -> Result<()> {
        self.run(sql!("UPDATE replies SET expires_at = $2 WHERE id = $1", id, time)).await.map(drop)
    }

    /// It lasts for as long as any reader's reply names it.
    pub async fn put_shared_reply(&mut self, id: &str, body: &Sealed) -> Result<()> {
        let query = sql!(
            "INSERT INTO shared_replies (id, body) VALUES ($1, $2) ON CONFLICT (id) DO NOTHING",
            id,
            body
        );
        self.run(query).await.map(drop)
    }

    pub async fn delete_reply(&mut self, id: &str) -> Result<()> {
        self.run(sql!("DELETE FROM replies WHERE id = $1", id)).await.map(drop)
    }

    /// Deletes a reply that has been sent, unless a moderator may still want to save it.
    pub async fn release_reply(&mut self, id: &str) -> Result<()> {
        let query = sql!(
            "DELETE FROM replies WHERE id = $1
             AND NOT EXISTS (SELECT 1 FROM answers WHERE reply = $1 AND exposure <> 'guarded')",
            id
        );
        self.run(query).await.map(drop)
    }

    pub(super) async fn delete_unused_shared_replies(&mut self) -> Result<()> {
        let query = sql!(
            "DELETE FROM shared_replies
             WHERE NOT EXISTS (SELECT 1 FROM replies WHERE shared = shared_replies.id)"
        );
        self.run(query).await.map(drop)
    }

    /// Does nothing if the reply has been deleted meanwhile.
    pub async fn put_bookmark(&mut self, bookmark: &Bookmark) -> Result<()> {
        let query = sql!(
            "INSERT INTO bookmarks (reply, channel, thread, person, next_page, has_menu, seq)
             SELECT id, $2, $3, $4, $5, $6, (SELECT COALESCE(MAX(seq), 0) + 1 FROM bookmarks
             WHERE channel = $2) FROM replies WHERE id = $1 ON CONFLICT (reply, channel) DO UPDATE
             SET thread = $3, next_page = $5, has_menu = $6, seq = excluded.seq",
            bookmark.reply,
            bookmark.channel,
            OrEmpty(bookmark.thread.as_ref()),
            bookmark.person,
            bookmark.next_page,
            bookmark.has_menu,
        );
        self.run(query).await.map(drop)
    }
}
