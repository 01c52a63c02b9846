//! The queue's table.

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use sqlx::any::AnyRow;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::connection::{Reader, Topic, Transaction, Unopened};
use super::error::{Error, Result, Table};
use super::sql::{OrEmpty, Query, RowExt};
use super::vault::{Pseudonym, Sealed};
use crate::chat::{AccountId, Community, Platform};

/// In order of priority.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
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
    /// Its call's outcome is stored, and is yet to be made into a reply or a next call.
    Answered,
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
    pub account: AccountId,
    /// The daily content has no platform, community or person.
    pub platform: Option<Platform>,
    pub community: Option<Community>,
    pub person: Option<Pseudonym>,
    pub conversation: Option<String>,
    /// Jobs that wait for the same call share it.
    pub call_key: String,
    /// Another job was waiting for the same call first, so this one adds nothing to the wait.
    pub follows: bool,
    /// Its community is paused, so it makes no call and gets no reply for now.
    pub paused: bool,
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
                call_key, follows, paused, worker, failures, may_overflow, not_before, created_at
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
        community: row.read_or_empty("community")?,
        person: row.read_or_empty("person")?,
        conversation: row.read("conversation")?,
        call_key: row.read("call_key")?,
        follows: row.read("follows")?,
        paused: row.read("paused")?,
        worker: row.read("worker")?,
        failures: row.read("failures")?,
        may_overflow: row.read("may_overflow")?,
        not_before: row.read("not_before")?,
        created_at: row.read("created_at")?,
    })
}

impl JobState {
    /// Who must look at a job that has come into this state.
    fn topic(self) -> Topic {
        match self {
            // A failure lets the next turn of its conversation go.
            Self::Waiting | Self::Failed => Topic::WaitingJobs,
            Self::Running => Topic::RunningJobs,
            Self::Answered => Topic::AnsweredJobs,
        }
    }
}

impl Reader {
    pub async fn job_body<T: DeserializeOwned>(&mut self, id: &str) -> Result<T> {
        self.unopened_job(id).await?.ok_or(Error::Invalid("job"))?.open()
    }

    pub async fn unopened_job<T>(&mut self, id: &str) -> Result<Option<Unopened<T>>> {
        self.unopened(Table::Jobs, sql!("SELECT id, body FROM jobs WHERE id = $1", id)).await
    }

    pub async fn ticket(&mut self, id: &str) -> Result<Option<Ticket>> {
        Ok(self.tickets(sql!(tickets_where!("id = $1"), id)).await?.pop())
    }

    /// The job that a message asked for, or was the receipt of.
    pub async fn ticket_of_message(&mut self, message: &str) -> Result<Option<Ticket>> {
        Ok(self.tickets(sql!(tickets_where!("id = $1 OR receipt = $1"), message)).await?.pop())
    }

    /// The jobs of one account that have not failed.
    pub async fn open_tickets(&mut self, account: &AccountId) -> Result<Vec<Ticket>> {
        let query = tickets_where!("state IN ('waiting', 'running', 'answered') AND account = $1");
        self.tickets(sql!(query, account)).await
    }

    /// The waiting and running jobs that want this call.
    pub async fn tickets_for_call(&mut self, call_key: &str) -> Result<Vec<Ticket>> {
        let query = tickets_where!("call_key = $1 AND state <> 'failed' AND state <> 'answered'");
        self.tickets(sql!(query, call_key)).await
    }

    /// The first of [`Self::tickets_for_call`].
    pub async fn first_ticket_for_call(&mut self, call_key: &str) -> Result<Option<Ticket>> {
        let query = concat!(
            tickets_where!("call_key = $1 AND state <> 'failed' AND state <> 'answered'"),
            " LIMIT 1"
        );
        Ok(self.tickets(sql!(query, call_key)).await?.pop())
    }

    pub async fn tickets_of(&mut self, person: &Pseudonym) -> Result<Vec<Ticket>> {
        self.tickets(sql!(tickets_where!("person = $1"), person)).await
    }

    pub async fn running_tickets(&mut self, worker: u32) -> Result<Vec<Ticket>> {
        let query = tickets_where!("state = 'running' AND COALESCE(worker, $1) = $1");
        self.tickets(sql!(query, worker)).await
    }

    pub async fn answered_tickets(&mut self) -> Result<Vec<Ticket>> {
        self.tickets(sql!(tickets_where!("state = 'answered' AND paused = 0"))).await
    }

    /// The waiting jobs that were made before this time.
    pub async fn tickets_waiting_since(&mut self, time: Timestamp) -> Result<Vec<Ticket>> {
        self.tickets(sql!(tickets_where!("state = 'waiting' AND created_at < $1"), time)).await
    }

    /// It leaps from one account to the next in the index, and so reads no queue to its end.
    pub async fn accounts_with_waiting_jobs(&mut self) -> Result<Vec<AccountId>> {
        let query = sql!(
            "WITH RECURSIVE found (account) AS (
                SELECT MIN(account) FROM jobs WHERE state = 'waiting'
                UNION ALL SELECT (
                    SELECT MIN(account) FROM jobs WHERE state = 'waiting' AND account > found.account
                ) FROM found WHERE account IS NOT NULL
             ) SELECT account FROM found WHERE account IS NOT NULL"
        );
        self.readable(query, |row| row.read("account")).await
    }

    pub async fn has_waiting_jobs(&mut self, account: &AccountId, class: JobClass) -> Result<bool> {
        let query = sql!(
            "SELECT 1 FROM jobs WHERE state = 'waiting' AND account = $1 AND class = $2
             AND paused = 0 LIMIT 1",
            account,
            class
        );
        self.exists(query).await
    }

    /// How many jobs of one account are waiting. It counts no further than `most`.
    pub async fn count_waiting(&mut self, account: &AccountId, most: usize) -> Result<u32> {
        let query = sql!(
            "SELECT COUNT(*) AS n FROM (
                SELECT 1 FROM jobs WHERE state = 'waiting' AND account = $1 LIMIT $2
             ) counted",
            account,
            most
        );
        self.count(query).await
    }

    /// How many calls of a ticket's class each community waits for on its account.
    pub async fn calls_by_community(&mut self, like: &Ticket) -> Result<Vec<u32>> {
        let query = sql!(
            "SELECT COUNT(*) AS n FROM jobs WHERE state = 'waiting' AND account = $1 AND class = $2
             AND follows = 0 GROUP BY community",
            like.account,
            like.class
        );
        self.readable(query, |row| row.read("n")).await
    }

    /// How many calls a ticket's community makes while each person there has `turns` turns.
    pub async fn calls_in_turns(&mut self, like: &Ticket, turns: usize) -> Result<u32> {
        let query = sql!(
            "SELECT CAST(COALESCE(SUM(CASE WHEN calls < $4 THEN calls ELSE $4 END), 0) AS BIGINT) AS n
             FROM (
                SELECT COUNT(*) AS calls FROM jobs WHERE state = 'waiting' AND account = $1
                AND class = $2 AND community = $3 AND follows = 0 GROUP BY person
             ) people",
            like.account,
            like.class,
            OrEmpty(like.community.as_ref()),
            turns,
        );
        self.count(query).await
    }

    /// How many calls of a ticket's class were waiting when it came, with its own.
    pub async fn calls_up_to(&mut self, ticket: &Ticket) -> Result<u32> {
        let query = sql!(
            "SELECT COUNT(*) AS n FROM jobs WHERE state = 'waiting' AND account = $1 AND class = $2
             AND follows = 0 AND seq <= (SELECT seq FROM jobs WHERE id = $3)",
            ticket.account,
            ticket.class,
            ticket.id,
        );
        self.count(query).await
    }

    /// The jobs of one account that have failed at least once, and are still being tried.
    pub async fn retried_tickets(&mut self, account: &AccountId) -> Result<Vec<Ticket>> {
        let query =
            tickets_where!("state IN ('waiting', 'running') AND account = $1 AND failures > 0");
        self.tickets(sql!(query, account)).await
    }

    /// The bodies of the questions that are being answered for a platform.
    pub async fn running_questions<T: DeserializeOwned>(
        &mut self,
        platform: Platform,
    ) -> Result<Vec<T>> {
        let query = sql!(
            "SELECT id, body FROM jobs WHERE state = 'running' AND class = 'question' AND paused = 0
             AND platform = $1",
            platform,
        );
        self.bodies(Table::Jobs, query).await
    }

    pub async fn busy_workers(&mut self) -> Result<Vec<u32>> {
        let query = sql!("SELECT DISTINCT worker FROM jobs WHERE state = 'running'");
        self.readable(query, |row| row.read("worker")).await
    }

    pub async fn count_jobs(&mut self, class: JobClass, state: JobState) -> Result<u32> {
        let query =
            sql!("SELECT COUNT(*) AS n FROM jobs WHERE state = $2 AND class = $1", class, state);
        self.count(query).await
    }

    /// Whether anything is still to be fetched or sent for a platform.
    pub async fn has_work_for(&mut self, platform: Platform) -> Result<bool> {
        let query = sql!(
            "SELECT 1 FROM jobs WHERE state <> 'failed' AND platform = $1
             UNION ALL SELECT 1 FROM deliveries WHERE platform = $1 AND class <> 'held' LIMIT 1",
            platform,
        );
        self.exists(query).await
    }

    async fn tickets(&mut self, query: Query<'_>) -> Result<Vec<Ticket>> {
        self.all(Table::Jobs, query, ticket).await
    }
}

impl Transaction {
    /// A job that is already stored keeps its place in the order.
    pub async fn put_job(&mut self, ticket: &Ticket, body: &Sealed) -> Result<()> {
        let query = sql!(
            "INSERT INTO jobs (id, seq, class, state, account, platform, community, person,
                conversation, call_key, worker, failures, may_overflow, not_before, created_at,
                follows, body)
             VALUES ($1, (SELECT COALESCE(MAX(seq), 0) + 1 FROM jobs),
                $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)
             ON CONFLICT (id) DO UPDATE
             SET state = $3, account = $4, call_key = $9, worker = $10, failures = $11,
                may_overflow = $12, not_before = $13, created_at = $14, follows = $15, body = $16",
            ticket.id,
            ticket.class,
            ticket.state,
            ticket.account,
            ticket.platform,
            OrEmpty(ticket.community.as_ref()),
            OrEmpty(ticket.person.as_ref()),
            ticket.conversation,
            ticket.call_key,
            ticket.worker,
            ticket.failures,
            ticket.may_overflow,
            ticket.not_before,
            ticket.created_at,
            ticket.follows,
            body,
        );
        self.run_and_wake(ticket.state.topic(), query).await.map(drop)
    }

    pub async fn update_ticket(&mut self, ticket: &Ticket) -> Result<()> {
        let query = sql!(
            "UPDATE jobs
             SET state = $2, worker = $3, failures = $4, may_overflow = $5, not_before = $6
             WHERE id = $1",
            ticket.id,
            ticket.state,
            ticket.worker,
            ticket.failures,
            ticket.may_overflow,
            ticket.not_before,
        );
        self.run_and_wake(ticket.state.topic(), query).await.map(drop)
    }

    /// The next turn of its conversation may then go.
    pub async fn delete_job(&mut self, id: &str) -> Result<()> {
        let query = sql!("DELETE FROM jobs WHERE id = $1", id);
        self.run_and_wake(Topic::WaitingJobs, query).await.map(drop)
    }

    pub async fn set_receipt(&mut self, id: &str, message: &str) -> Result<()> {
        self.run(sql!("UPDATE jobs SET receipt = $2 WHERE id = $1", id, message)).await.map(drop)
    }

    /// Hands every job that waits for a call to the worker that makes it.
    pub async fn start_call(&mut self, call_key: &str, worker: u32) -> Result<()> {
        let query = sql!(
            "UPDATE jobs SET state = 'running', worker = $2 WHERE call_key = $1
             AND state = 'waiting'",
            call_key,
            worker
        );
        self.run_and_wake(Topic::RunningJobs, query).await.map(drop)
    }

    /// Tells every job that waits for a call that its outcome is stored.
    pub async fn answer_call(&mut self, call_key: &str) -> Result<()> {
        let query = sql!(
            "UPDATE jobs SET state = 'answered', worker = NULL WHERE call_key = $1
             AND state <> 'failed'",
            call_key
        );
        self.run_and_wake(Topic::AnsweredJobs, query).await.map(drop)
    }

    /// Moves the next attempt of every waiting job that has failed before.
    pub async fn retry_jobs_at(&mut self, account: &AccountId, at: Timestamp) -> Result<()> {
        let query = sql!(
            "UPDATE jobs SET not_before = $2 WHERE state = 'waiting' AND account = $1
             AND failures > 0",
            account,
            at
        );
        self.run_and_wake(Topic::WaitingJobs, query).await.map(drop)
    }

    /// Holds back a community's jobs, or lets them go on.
    pub async fn pause_jobs(&mut self, community: &Community, paused: bool) -> Result<()> {
        let states = [JobState::Waiting, JobState::Running, JobState::Answered];
        for state in states {
            let query = sql!(
                "UPDATE jobs SET paused = $3 WHERE state = $1 AND community = $2",
                state,
                community,
                paused
            );
            self.run_and_wake(state.topic(), query).await?;
        }
        Ok(())
    }

    /// Puts a dead worker's jobs back in their places.
    pub async fn release_jobs(&mut self, worker: u32) -> Result<u64> {
        let query = sql!(
            "UPDATE jobs SET state = 'waiting', worker = NULL WHERE state = 'running'
             AND worker = $1",
            worker,
        );
        self.run_and_wake(Topic::WaitingJobs, query).await
    }
}
