//! The questions that were asked where others read, and the messages that show their answers.

use jiff::Timestamp;
use sqlx::any::AnyRow;
use strum::{EnumString, IntoStaticStr};

use super::connection::{Reader, Transaction};
use super::conversations::Conversation;
use super::error::{Result, Table};
use super::sql::{Query, RowExt};
use super::vault::Pseudonym;
use crate::chat::{Community, Place, Platform};

/// More than one account can answer in an hour.
const MOST_LISTED: usize = 200;

#[derive(Clone, Debug)]
pub struct ChannelAnswer {
    /// Its job's.
    pub id: String,
    pub community: Community,
    pub channel: String,
    pub person: Option<Pseudonym>,
    pub conversation: Option<String>,
    /// `None` for a saved answer that was shown again.
    pub call_key: Option<String>,
    /// The same for every copy of one answer. `None` while the question waits.
    pub origin: Option<String>,
    pub reply: Option<String>,
    /// How many blocks at the top of the reply are about its asker.
    pub own_blocks: usize,
    pub exposure: Exposure,
    pub verdict: Verdict,
    pub at: Timestamp,
    /// `None` once it is old or forgotten, and for words that must not be repeated.
    pub question: Option<String>,
}

/// How far beyond its own messages an answer may go.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Exposure {
    /// It is in a private thread, or its question got a pastoral reply.
    Guarded,
    /// It can be saved.
    Public,
    /// Its question stands on its own, and so can be suggested too.
    Listed,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Standing,
    Reported,
    Retracted,
}

named_columns!(Exposure, Verdict);

pub struct ListedQuestion {
    pub text: String,
    pub is_waiting: bool,
}

#[derive(Clone, Debug)]
pub struct AnswerPage {
    pub place: Place,
    pub message: String,
}

/// The condition that the row `a` has been answered, or still will be.
macro_rules! is_alive {
    () => {
        "(a.origin IS NOT NULL OR EXISTS (SELECT 1 FROM jobs WHERE id = a.id AND state <> 'failed'))"
    };
}

fn page(row: &AnyRow) -> Result<AnswerPage> {
    let place = Place {
        platform: row.read("platform")?,
        channel: row.read("channel")?,
        thread: row.read("thread")?,
    };
    Ok(AnswerPage { place, message: row.read("message")? })
}

impl Reader {
    pub async fn answer(&mut self, id: &str) -> Result<Option<ChannelAnswer>> {
        Ok(self.answers(sql!("SELECT * FROM answers WHERE id = $1", id)).await?.pop())
    }

    pub async fn answer_in_reply(&mut self, reply: &str) -> Result<Option<ChannelAnswer>> {
        Ok(self.answers(sql!("SELECT * FROM answers WHERE reply = $1", reply)).await?.pop())
    }

    /// The answer of which this message is a page.
    pub async fn answer_in_message(&mut self, message: &str) -> Result<Option<ChannelAnswer>> {
        let query = sql!(
            "SELECT a.* FROM answer_pages p JOIN answers a ON a.id = p.answer WHERE p.message = $1",
            message
        );
        Ok(self.answers(query).await?.pop())
    }

    /// The answers that stand in a conversation.
    pub async fn answers_in(&mut self, of: &Conversation) -> Result<Vec<ChannelAnswer>> {
        let query = sql!(
            "SELECT * FROM answers WHERE channel = $1 AND conversation = $2
             AND origin IS NOT NULL AND verdict <> 'retracted'",
            of.channel,
            of.id,
        );
        self.answers(query).await
    }

    /// The openings of the answers on a platform that have come from Magisterium since this time.
    pub async fn openings_since(
        &mut self,
        platform: Platform,
        since: Timestamp,
    ) -> Result<Vec<(Community, AnswerPage)>> {
        let query = sql!(
            "SELECT p.*, a.community FROM answers a JOIN answer_pages p ON p.answer = a.id
             WHERE a.at > $2 AND a.call_key IS NOT NULL AND p.platform = $1 AND p.page = 0
             ORDER BY a.at DESC LIMIT $3",
            platform,
            since,
            MOST_LISTED,
        );
        self.readable(query, |row| Ok((row.read("community")?, page(row)?))).await
    }

    /// Every copy in its community, itself included. Oldest first.
    pub async fn copies_of(&mut self, answer: &ChannelAnswer) -> Result<Vec<ChannelAnswer>> {
        let query = sql!(
            "SELECT * FROM answers WHERE origin = $1 AND community = $2 AND verdict <> 'retracted'
             ORDER BY seq",
            answer.origin,
            answer.community,
        );
        self.answers(query).await
    }

    /// The latest question in a channel that needed this call, unless it has been taken back.
    pub async fn same_question(
        &mut self,
        channel: &str,
        call_key: &str,
        since: Timestamp,
    ) -> Result<Option<ChannelAnswer>> {
        let query = concat!(
            "SELECT * FROM answers a WHERE call_key = $1 AND channel = $2
             AND (at > $3 OR origin IS NULL) AND question IS NOT NULL AND ",
            is_alive!(),
            " ORDER BY seq DESC LIMIT 1"
        );
        Ok(self.answers(sql!(query, call_key, channel, since)).await?.pop())
    }

    /// The questions that may be suggested in a channel, newest first.
    pub async fn listed_questions(
        &mut self,
        channel: &str,
        since: Timestamp,
        except: &str,
    ) -> Result<Vec<ListedQuestion>> {
        let query = concat!(
            "SELECT question, origin FROM answers a WHERE channel = $1 AND at > $2 AND exposure = 'listed'
             AND id <> $4 AND verdict = 'standing' AND question IS NOT NULL AND ",
            is_alive!(),
            " ORDER BY at DESC LIMIT $3"
        );
        let vault = self.vault.clone();
        let read = |row: &AnyRow| {
            Ok(ListedQuestion {
                text: vault.unseal(&row.read::<Vec<u8>>("question")?)?,
                is_waiting: row.read::<Option<String>>("origin")?.is_none(),
            })
        };
        self.readable(sql!(query, channel, since, MOST_LISTED, except), read).await
    }

    /// In order.
    pub async fn pages_of(&mut self, answer: &str) -> Result<Vec<AnswerPage>> {
        let query = sql!("SELECT * FROM answer_pages WHERE answer = $1 ORDER BY page", answer);
        self.readable(query, page).await
    }

    /// Where this answer begins, or else the latest public copy of it in its channel.
    pub async fn opening_of(&mut self, answer: &ChannelAnswer) -> Result<Option<AnswerPage>> {
        let query = sql!(
            "SELECT p.* FROM answers a JOIN answer_pages p ON p.answer = a.id
             WHERE a.origin = $1 AND a.community = $2 AND a.channel = $3 AND p.page = 0
             AND (a.id = $4 OR a.exposure <> 'guarded') ORDER BY a.id = $4 DESC, a.seq DESC LIMIT 1",
            answer.origin,
            answer.community,
            answer.channel,
            answer.id,
        );
        Ok(self.readable(query, page).await?.pop())
    }

    /// The openings of the answers that have been reported and still stand, newest first.
    pub async fn reported_pages(
        &mut self,
        community: &Community,
        since: Timestamp,
        most: usize,
    ) -> Result<Vec<AnswerPage>> {
        let query = sql!(
            "SELECT p.* FROM answers a JOIN answer_pages p ON p.answer = a.id
             WHERE a.community = $1 AND a.verdict = 'reported' AND a.at > $2 AND p.page = 0
             AND (a.exposure <> 'guarded' OR a.call_key IS NOT NULL)
             ORDER BY a.at DESC LIMIT $3",
            community,
            since,
            most,
        );
        self.readable(query, page).await
    }

    async fn answers(&mut self, query: Query<'_>) -> Result<Vec<ChannelAnswer>> {
        let vault = self.vault.clone();
        self.all(Table::Answers, query, |row| {
            let question: Option<Vec<u8>> = row.read("question")?;
            Ok(ChannelAnswer {
                id: row.read("id")?,
                community: row.read("community")?,
                channel: row.read("channel")?,
                person: row.read("person")?,
                conversation: row.read("conversation")?,
                call_key: row.read("call_key")?,
                origin: row.read("origin")?,
                reply: row.read("reply")?,
                own_blocks: row.read("own_blocks")?,
                exposure: row.read("exposure")?,
                verdict: row.read("verdict")?,
                at: row.read("at")?,
                // It can be retracted without its question.
                question: question.and_then(|sealed| vault.unseal(&sealed).ok()),
            })
        })
        .await
    }
}

impl Transaction {
    /// A copy of an answer that has been reported counts as reported too.
    pub async fn put_answer(&mut self, answer: &ChannelAnswer) -> Result<()> {
        let question = answer.question.as_ref().map(|text| self.vault.seal(text)).transpose()?;
        let query = sql!(
            "INSERT INTO answers (id, community, channel, person, conversation, call_key, origin,
                reply, own_blocks, exposure, verdict, at, question, seq)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, COALESCE((
                SELECT MIN(verdict) FROM answers
                WHERE origin = $7 AND community = $2 AND verdict = 'reported'
             ), $11), $12, $13, (SELECT COALESCE(MAX(seq), 0) + 1 FROM answers))
             ON CONFLICT (id) DO UPDATE
             SET call_key = $6, origin = $7, reply = $8, verdict = excluded.verdict, at = $12",
            answer.id,
            answer.community,
            answer.channel,
            answer.person,
            answer.conversation,
            answer.call_key,
            answer.origin,
            answer.reply,
            answer.own_blocks,
            answer.exposure,
            answer.verdict,
            answer.at,
            question,
        );
        self.run(query).await.map(drop)
    }

    pub async fn add_answer_page(
        &mut self,
        answer: &str,
        number: usize,
        page: &AnswerPage,
    ) -> Result<()> {
        let query = sql!(
            "INSERT INTO answer_pages (message, answer, page, platform, channel, thread)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (message) DO NOTHING",
            page.message,
            answer,
            number,
            page.place.platform,
            page.place.channel,
            page.place.thread,
        );
        self.run(query).await.map(drop)
    }

    pub async fn delete_answer_page(&mut self, message: &str) -> Result<()> {
        self.run(sql!("DELETE FROM answer_pages WHERE message = $1", message)).await.map(drop)
    }

    /// Marks all its copies in its community.
    pub async fn mark_reported(&mut self, answer: &ChannelAnswer) -> Result<()> {
        let query = sql!(
            "UPDATE answers SET verdict = 'reported'
             WHERE origin = $1 AND community = $2 AND verdict = 'standing'",
            answer.origin,
            answer.community,
        );
        self.run(query).await.map(drop)
    }

    /// Deletes all of one copy but its row, by which a page that is still on its way is caught.
    pub async fn erase_answer(&mut self, answer: &ChannelAnswer) -> Result<()> {
        let steps = [
            sql!(
                "UPDATE conversations SET context_id = NULL, context_account = NULL
                 WHERE id = $2 OR id IN (SELECT conversation FROM turns WHERE answer = $1)",
                answer.id,
                answer.conversation,
            ),
            sql!("DELETE FROM turns WHERE answer = $1", answer.id),
            sql!("DELETE FROM answer_pages WHERE answer = $1", answer.id),
            sql!("DELETE FROM replies WHERE id = $1", answer.reply),
            sql!(
                "UPDATE answers SET verdict = 'retracted', question = NULL, person = NULL
                 WHERE id = $1",
                answer.id
            ),
        ];
        for query in steps {
            self.run(query).await?;
        }
        self.delete_unused_shared_replies().await
    }

    /// Nobody is offered this person's questions any more.
    pub async fn unlist_questions(&mut self, of: &Pseudonym, community: &Community) -> Result<()> {
        let query = sql!(
            "UPDATE answers SET question = NULL WHERE person = $1 AND community = $2",
            of,
            community
        );
        self.run(query).await.map(drop)
    }

    /// For a question that its asker has taken back. An answer that is out can still be retracted.
    pub async fn forget_question(&mut self, id: &str) -> Result<()> {
        self.run(sql!("DELETE FROM answers WHERE id = $1 AND origin IS NULL", id)).await?;
        self.run(sql!("UPDATE answers SET question = NULL WHERE id = $1", id)).await.map(drop)
    }
}
