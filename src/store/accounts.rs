//! Magisterium accounts: their logins, their troubles, and the calls made on them.

use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;
use strum::{EnumString, IntoStaticStr};

use super::sql::RowExt;
use super::{Db, Result};

#[derive(Clone, Debug, Default)]
pub struct Account {
    pub has_login: bool,
    pub fault: Option<AccountFault>,
    /// No call is tried before this while there is a fault.
    pub fault_until: Timestamp,
    pub questions_paused_until: Timestamp,
    pub requests_paused_until: Timestamp,
}

/// What only the account's owner can put right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum AccountFault {
    SignedOut,
    NoPlan,
}

named_columns!(AccountFault);

#[derive(Clone, Copy, Debug)]
pub struct SentCall {
    pub at: Timestamp,
    pub question: bool,
}

/// The latest call of one kind that was made for a person.
#[derive(Clone, Debug)]
pub struct LastTurn {
    pub question: bool,
    pub community: String,
    pub person: String,
    pub seq: i64,
}

impl Db {
    pub async fn account(&mut self, id: &str) -> Result<Account> {
        let read = |row: &sqlx::any::AnyRow| {
            Ok(Account {
                has_login: row.read::<Option<Vec<u8>>>("login")?.is_some(),
                fault: row.read("fault")?,
                fault_until: row.read("fault_until")?,
                questions_paused_until: row.read("questions_paused_until")?,
                requests_paused_until: row.read("requests_paused_until")?,
            })
        };
        Ok(self
            .first(sql!("SELECT * FROM accounts WHERE id = $1", id), read)
            .await?
            .unwrap_or_default())
    }

    /// Saves all but the login.
    pub async fn put_account(&mut self, id: &str, account: &Account) -> Result<()> {
        let query = sql!(
            "INSERT INTO accounts (id, fault, fault_until, questions_paused_until,
                requests_paused_until)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT (id) DO UPDATE
             SET fault = $2, fault_until = $3, questions_paused_until = $4, requests_paused_until
                = $5",
            id,
            account.fault,
            account.fault_until,
            account.questions_paused_until,
            account.requests_paused_until,
        );
        self.run(query).await.map(drop)
    }

    pub async fn clear_fault(&mut self, id: &str) -> Result<()> {
        let query =
            sql!("UPDATE accounts SET fault = NULL WHERE id = $1 AND fault IS NOT NULL", id);
        self.run(query).await.map(drop)
    }

    /// Lets every faulty account be tried again at once.
    pub async fn end_fault_waits(&mut self) -> Result<()> {
        self.run(sql!("UPDATE accounts SET fault_until = 0 WHERE fault IS NOT NULL"))
            .await
            .map(drop)
    }

    pub async fn login<T: DeserializeOwned>(&mut self, id: &str) -> Result<Option<T>> {
        let query =
            sql!("SELECT login AS body FROM accounts WHERE id = $1 AND login IS NOT NULL", id);
        Ok(self.bodies(query).await?.pop())
    }

    pub async fn put_login(&mut self, id: &str, login: &impl Serialize) -> Result<()> {
        let query = sql!(
            "INSERT INTO accounts (id, login) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE
             SET login = $2",
            id,
            self.vault.seal(login)?,
        );
        self.run(query).await.map(drop)
    }

    /// True if there was one.
    pub async fn delete_login(&mut self, id: &str) -> Result<bool> {
        let query =
            sql!("UPDATE accounts SET login = NULL WHERE id = $1 AND login IS NOT NULL", id);
        Ok(self.run(query).await? > 0)
    }

    pub async fn signed_in_accounts(&mut self) -> Result<Vec<String>> {
        self.all(sql!("SELECT id FROM accounts WHERE login IS NOT NULL"), |row| row.read("id"))
            .await
    }

    /// Takes a slot in the account's window, and returns its number.
    pub async fn add_call(
        &mut self,
        account: &str,
        call: SentCall,
        community: &str,
        person: &str,
    ) -> Result<i64> {
        let query = sql!(
            "INSERT INTO calls (seq, account, question, community, person, at)
             VALUES ((SELECT COALESCE(MAX(seq), 0) + 1 FROM calls),
                $1, $2, $3, $4, $5) RETURNING seq",
            account,
            call.question,
            community,
            person,
            call.at,
        );
        Ok(self.first(query, |row| row.read("seq")).await?.unwrap_or_default())
    }

    pub async fn move_call(&mut self, slot: i64, at: Timestamp) -> Result<()> {
        self.run(sql!("UPDATE calls SET at = $2 WHERE seq = $1", slot, at)).await.map(drop)
    }

    /// Gives back the slot of a call that the service turned away.
    pub async fn refund_call(&mut self, slot: i64) -> Result<()> {
        self.run(sql!("DELETE FROM calls WHERE seq = $1", slot)).await.map(drop)
    }

    /// After the clock has gone back, calls that now seem to lie ahead count as just made.
    pub async fn pull_back_calls(&mut self, account: &str, now: Timestamp) -> Result<()> {
        self.run(sql!("UPDATE calls SET at = $2 WHERE account = $1 AND at > $2", account, now))
            .await
            .map(drop)
    }

    /// Oldest first.
    pub async fn calls_since(&mut self, account: &str, since: Timestamp) -> Result<Vec<SentCall>> {
        let query = sql!(
            "SELECT at, question FROM calls WHERE account = $1 AND at > $2 ORDER BY at",
            account,
            since
        );
        self.all(query, |row| Ok(SentCall { at: row.read("at")?, question: row.read("question")? }))
            .await
    }

    /// For the communities that have work waiting.
    pub async fn last_turns(&mut self, account: &str) -> Result<Vec<LastTurn>> {
        let query = sql!(
            "SELECT question, community, person, MAX(seq) AS seq FROM calls WHERE account = $1
             AND community IN (SELECT community FROM jobs WHERE state = 'waiting' AND account = $1)
             GROUP BY question, community, person",
            account,
        );
        self.all(query, |row| {
            Ok(LastTurn {
                question: row.read("question")?,
                community: row.read("community")?,
                person: row.read("person")?,
                seq: row.read("seq")?,
            })
        })
        .await
    }
}
