//! Magisterium accounts: their logins, their troubles, and the calls made on them.

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::any::AnyRow;
use strum::{EnumString, IntoStaticStr};

use super::connection::{Reader, Topic, Transaction};
use super::error::{Result, Table};
use super::jobs::JobClass;
use super::sql::{OrEmpty, RowExt};
use super::vault::Pseudonym;
use crate::chat::{AccountId, Community};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Account {
    pub has_login: bool,
    pub fault: Option<AccountFault>,
    /// No call is tried before this while there is a fault.
    pub fault_until: Timestamp,
    pub questions: Pause,
    pub requests: Pause,
    pub outage: Option<Outage>,
}

/// How one pool of the quota stands after 429s.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pause {
    pub until: Timestamp,
    /// How many have come with no success in this pool between them.
    pub refusals: u32,
}

/// What only the account's owner can put right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum AccountFault {
    SignedOut,
    NoPlan,
}

named_columns!(AccountFault);

/// Calls have failed in a way that can pass, and none has succeeded since.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outage {
    pub since: Timestamp,
    /// Calls that were under way together and failed together are one round.
    pub rounds: u32,
    /// When a job that has failed may be tried again.
    pub probe_at: Timestamp,
    /// The operator knows of it.
    pub told: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct SentCall {
    pub at: Timestamp,
    pub question: bool,
}

/// The latest call of one kind that was made for a person.
#[derive(Clone, Debug)]
pub struct LastServed {
    pub question: bool,
    pub community: Option<Community>,
    pub person: Option<Pseudonym>,
    pub seq: i64,
}

impl Account {
    pub fn pause(&self, class: JobClass) -> Pause {
        if class == JobClass::Question { self.questions } else { self.requests }
    }

    pub fn pause_mut(&mut self, class: JobClass) -> &mut Pause {
        if class == JobClass::Question { &mut self.questions } else { &mut self.requests }
    }

    /// The fault for which no call may be tried now.
    pub fn fault_at(&self, now: Timestamp) -> Option<AccountFault> {
        self.fault.filter(|_| self.fault_until > now)
    }
}

fn account(row: &AnyRow) -> Result<Account> {
    let outage = |since| {
        Result::Ok(Outage {
            since,
            rounds: row.read("outage_rounds")?,
            probe_at: row.read("outage_probe_at")?,
            told: row.read("outage_told")?,
        })
    };
    Ok(Account {
        has_login: row.read::<Option<Vec<u8>>>("login")?.is_some(),
        fault: row.read("fault")?,
        fault_until: row.read("fault_until")?,
        questions: Pause {
            until: row.read("questions_paused_until")?,
            refusals: row.read("questions_refused")?,
        },
        requests: Pause {
            until: row.read("requests_paused_until")?,
            refusals: row.read("requests_refused")?,
        },
        outage: row.read::<Option<Timestamp>>("outage_since")?.map(outage).transpose()?,
    })
}

impl Reader {
    pub async fn account(&mut self, id: &AccountId) -> Result<Account> {
        let query = sql!("SELECT * FROM accounts WHERE id = $1", id);
        Ok(self.first(Table::Accounts, query, account).await?.unwrap_or_default())
    }

    pub async fn login<T: DeserializeOwned>(&mut self, id: &AccountId) -> Result<Option<T>> {
        let query =
            sql!("SELECT id, login AS body FROM accounts WHERE id = $1 AND login IS NOT NULL", id);
        Ok(self.bodies(Table::Accounts, query).await?.pop())
    }

    pub async fn signed_in_accounts(&mut self) -> Result<Vec<AccountId>> {
        let query = sql!("SELECT id FROM accounts WHERE login IS NOT NULL");
        self.readable(query, |row| row.read("id")).await
    }

    /// Oldest first.
    pub async fn calls_since(
        &mut self,
        account: &AccountId,
        since: Timestamp,
    ) -> Result<Vec<SentCall>> {
        let query = sql!(
            "SELECT at, question FROM calls WHERE account = $1 AND at > $2 ORDER BY at",
            account,
            since
        );
        self.readable(query, |row| {
            Ok(SentCall { at: row.read("at")?, question: row.read("question")? })
        })
        .await
    }

    /// For the communities that have work waiting.
    pub async fn last_served(&mut self, account: &AccountId) -> Result<Vec<LastServed>> {
        let query = sql!(
            "SELECT question, community, person, MAX(seq) AS seq FROM calls WHERE account = $1
             AND community IN (SELECT community FROM jobs WHERE state = 'waiting' AND account = $1)
             GROUP BY question, community, person",
            account,
        );
        self.readable(query, |row| {
            Ok(LastServed {
                question: row.read("question")?,
                community: row.read_or_empty("community")?,
                person: row.read_or_empty("person")?,
                seq: row.read("seq")?,
            })
        })
        .await
    }
}

impl Transaction {
    /// Saves all but the login.
    pub async fn put_account(&mut self, id: &AccountId, account: &Account) -> Result<()> {
        let outage = account.outage;
        let query = sql!(
            "INSERT INTO accounts (id, fault, fault_until, questions_paused_until,
                requests_paused_until, questions_refused, outage_since, outage_rounds,
                outage_probe_at, outage_told, requests_refused)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) ON CONFLICT (id) DO UPDATE
             SET fault = $2, fault_until = $3, questions_paused_until = $4,
                requests_paused_until = $5, questions_refused = $6, outage_since = $7,
                outage_rounds = $8, outage_probe_at = $9, outage_told = $10,
                requests_refused = $11",
            id,
            account.fault,
            account.fault_until,
            account.questions.until,
            account.requests.until,
            account.questions.refusals,
            outage.map(|outage| outage.since),
            outage.map_or(0, |outage| outage.rounds),
            outage.map_or(Timestamp::UNIX_EPOCH, |outage| outage.probe_at),
            outage.is_some_and(|outage| outage.told),
            account.requests.refusals,
        );
        self.run_and_wake(Topic::WaitingJobs, query).await.map(drop)
    }

    pub async fn clear_fault(&mut self, id: &AccountId) -> Result<()> {
        self.run(sql!("UPDATE accounts SET fault = NULL WHERE id = $1", id)).await.map(drop)
    }

    /// Lets every faulty account be tried again at once.
    pub async fn end_fault_waits(&mut self) -> Result<()> {
        let query = sql!("UPDATE accounts SET fault_until = 0 WHERE fault IS NOT NULL");
        self.run(query).await.map(drop)
    }

    pub async fn put_login(&mut self, id: &AccountId, login: &impl Serialize) -> Result<()> {
        let query = sql!(
            "INSERT INTO accounts (id, login) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE
             SET login = $2",
            id,
            self.vault.seal(login)?,
        );
        self.run(query).await.map(drop)
    }

    /// True if there was one.
    pub async fn delete_login(&mut self, id: &AccountId) -> Result<bool> {
        let query =
            sql!("UPDATE accounts SET login = NULL WHERE id = $1 AND login IS NOT NULL", id);
        Ok(self.run(query).await? > 0)
    }

    /// Takes a slot in the account's window, and returns its number.
    pub async fn add_call(
        &mut self,
        account: &AccountId,
        call: SentCall,
        community: Option<&Community>,
        person: Option<&Pseudonym>,
    ) -> Result<i64> {
        let query = sql!(
            "INSERT INTO calls (seq, account, question, community, person, at)
             VALUES ((SELECT COALESCE(MAX(seq), 0) + 1 FROM calls),
                $1, $2, $3, $4, $5) RETURNING seq",
            account,
            call.question,
            OrEmpty(community),
            OrEmpty(person),
            call.at,
        );
        self.rows(query).await?.first().map_or(Ok(0), |row| row.read("seq"))
    }

    pub async fn move_call(&mut self, slot: i64, at: Timestamp) -> Result<()> {
        self.run(sql!("UPDATE calls SET at = $2 WHERE seq = $1", slot, at)).await.map(drop)
    }

    /// Gives back the slot of a call that the service turned away.
    pub async fn refund_call(&mut self, slot: i64) -> Result<()> {
        let query = sql!("DELETE FROM calls WHERE seq = $1", slot);
        self.run_and_wake(Topic::WaitingJobs, query).await.map(drop)
    }

    /// After the clock has gone back, calls that now seem to lie ahead count as just made.
    pub async fn pull_back_calls(&mut self, account: &AccountId, now: Timestamp) -> Result<()> {
        let query = sql!("UPDATE calls SET at = $2 WHERE account = $1 AND at > $2", account, now);
        self.run(query).await.map(drop)
    }
}
