//! The queue's table.

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::any::AnyRow;
use strum::{EnumString, IntoStaticStr};

use super::sql::{Query, RowExt};
use super::{Db, Error, Result};
use crate::chat::Platform;

/// In order of priority.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum JobClass {
    Daily,
    Question,
    Lookup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum JobState {
    Waiting,
    Running,
    /// Kept so that its asker can try it again.
    Failed,
}

named_columns!(JobClass, JobState);

/// All of a job but what it asks and where the reply goes.
#[derive(Clone, Debug)]
pub struct Ticket {
    pub id: String,
    pub class: JobClass,
    pub state: JobState,
    pub account: String,
    pub platform: Option<Platform>,
    pub community: String,
    pub person: String,
    pub conversation: Option<String>,
    pub call_key: String,
    pub worker: Option<u32>,
    pub failures: u32,
    pub may_overflow: bool,
    pub not_before: Timestamp,
    pub created_at: Timestamp,
}

/// Selects tickets in order of arrival, without their bodies.
macro_rules! tickets_where {
    ($condition:literal) => {
        concat!(
            "SELECT id, class, state, account, platform, community, person, conversation,
                call_key, worker, failures, may_overflow, not_before, created_at
             FROM jobs WHERE ",
            $condition,
            " ORDER BY seq"
        )
    };
}

fn ticket(row: &AnyRow) -> Result<Ticket> {
    Ok(Ticket {
        id: row.read("id")?,
        class: row.read("class")?,
        state: row.read("state")?,
        account: row.read("account")?,
        platform: row.read("platform")?,
        community: row.read("community")?,
        person: row.read("person")?,
        conversation: row.read("conversation")?,
        call_key: row.read("call_key")?,
        worker: row.read("worker")?,
        failures: row.read("failures")?,
        may_overflow: row.read("may_overflow")?,
        not_before: row.read("not_before")?,
        created_at: row.read("created_at")?,
    })
}

impl Db {
    /// A job that is already stored keeps its place in the order.
    pub async fn put_job(&mut self, it: &Ticket, body: &impl Serialize) -> Result<()> {
        let query = sql!(
            "INSERT INTO jobs (id, seq, class, state, account, platform, community, person,
                conversation, call_key, worker, failures, may_overflow, not_before, created_at,
                body)
             VALUES ($1, (SELECT COALESCE(MAX(seq), 0) + 1 FROM jobs),
                $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)
             ON CONFLICT (id) DO UPDATE
             SET state = $3, account = $4, call_key = $9, worker = $10, failures = $11,
                may_overflow = $12, not_before = $13, created_at = $14, body = $15",
            it.id,
            it.class,
            it.state,
            it.account,
            it.platform,
            it.community,
            it.person,
            it.conversation,
            it.call_key,
            it.worker,
            it.failures,
            it.may_overflow,
            it.not_before,
            it.created_at,
            self.vault.seal(body)?,
        );
        self.run(query).await.map(drop)
    }

    pub async fn update_ticket(&mut self, it: &Ticket) -> Result<()> {
        let query = sql!(
            "UPDATE jobs
             SET state = $2, worker = $3, failures = $4, may_overflow = $5, not_before = $6
             WHERE id = $1",
            it.id,
            it.state,
            it.worker,
            it.failures,
            it.may_overflow,
            it.not_before,
        );
        self.run(query).await.map(drop)
    }

    pub async fn delete_job(&mut self, id: &str) -> Result<()> {
        self.run(sql!("DELETE FROM jobs WHERE id = $1", id)).await.map(drop)
    }

    pub async fn job_body<T: DeserializeOwned>(&mut self, id: &str) -> Result<T> {
        let body = self.bodies(sql!("SELECT body FROM jobs WHERE id = $1", id)).await?.pop();
        body.ok_or(Error::Damaged("job"))
    }

    pub async fn ticket(&mut self, id: &str) -> Result<Option<Ticket>> {
        self.first(sql!(tickets_where!("id = $1"), id), ticket).await
    }

    pub async fn set_receipt(&mut self, id: &str, message: &str) -> Result<()> {
        self.run(sql!("UPDATE jobs SET receipt = $2 WHERE id = $1", id, message)).await.map(drop)
    }

    /// The job that a message asked for, or was the receipt of.
    pub async fn ticket_of_message(&mut self, message: &str) -> Result<Option<Ticket>> {
        self.first(sql!(tickets_where!("id = $1 OR receipt = $1"), message), ticket).await
    }

    /// The waiting and running jobs of one account.
    pub async fn open_tickets(&mut self, account: &str) -> Result<Vec<Ticket>> {
        self.tickets(sql!(
            tickets_where!("state IN ('waiting', 'running') AND account = $1"),
            account
        ))
        .await
    }

    /// The waiting and running jobs that want this call.
    pub async fn tickets_for_call(&mut self, call_key: &str) -> Result<Vec<Ticket>> {
        self.tickets(sql!(tickets_where!("call_key = $1 AND state <> 'failed'"), call_key)).await
    }

    pub async fn tickets_of(&mut self, person: &str) -> Result<Vec<Ticket>> {
        self.tickets(sql!(tickets_where!("person = $1"), person)).await
    }

    pub async fn accounts_with_waiting_jobs(&mut self) -> Result<Vec<String>> {
        self.all(sql!("SELECT DISTINCT account FROM jobs WHERE state = 'waiting'"), |row| {
            row.read("account")
        })
        .await
    }

    /// The bodies of the questions that are being answered for a platform.
    pub async fn running_questions<T: DeserializeOwned>(
        &mut self,
        platform: Platform,
    ) -> Result<Vec<T>> {
        let query = sql!(
            "SELECT body FROM jobs WHERE state = 'running' AND class = 'question'
             AND platform = $1",
            platform,
        );
        self.bodies(query).await
    }

    /// Hands every job that waits for a call to the worker that makes it.
    pub async fn start_call(&mut self, call_key: &str, worker: u32) -> Result<()> {
        let query = sql!(
            "UPDATE jobs SET state = 'running', worker = $2 WHERE call_key = $1
             AND state = 'waiting'",
            call_key,
            worker
        );
        self.run(query).await.map(drop)
    }

    pub async fn busy_workers(&mut self) -> Result<Vec<u32>> {
        self.all(sql!("SELECT DISTINCT worker FROM jobs WHERE state = 'running'"), |row| {
            row.read("worker")
        })
        .await
    }

    /// Puts a dead worker's jobs back in their places.
    pub async fn release_jobs(&mut self, worker: u32) -> Result<u64> {
        let query = sql!(
            "UPDATE jobs SET state = 'waiting', worker = NULL WHERE state = 'running'
             AND worker = $1",
            worker,
        );
        self.run(query).await
    }

    pub async fn count_jobs(&mut self, class: JobClass, state: JobState) -> Result<u32> {
        self.count(sql!(
            "SELECT COUNT(*) AS n FROM jobs WHERE state = $2 AND class = $1",
            class,
            state
        ))
        .await
    }

    /// Whether anything is still to be fetched or sent for a platform.
    pub async fn has_work_for(&mut self, platform: Platform) -> Result<bool> {
        let query = sql!(
            "SELECT 1 FROM jobs WHERE state <> 'failed' AND platform = $1
             UNION ALL SELECT 1 FROM deliveries WHERE platform = $1 AND class <> 'held' LIMIT 1",
            platform,
        );
        Ok(!self.rows(query).await?.is_empty())
    }

    async fn tickets(&mut self, query: Query<'_>) -> Result<Vec<Ticket>> {
        self.all(query, ticket).await
    }
}
