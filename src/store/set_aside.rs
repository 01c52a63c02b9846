//! Rows that cannot be read or acted on. They are moved out of the way, and kept for a while.

use jiff::Timestamp;
use serde_json::{Value, json};
use sqlx::AssertSqlSafe;

use super::accounts::{Account, AccountFault};
use super::connection::{Reader, Topic, Transaction};
use super::error::{Error, Result, RowKey, Table};
use super::sql::RowExt;
use super::vault::Pseudonym;
use crate::chat::AccountId;

/// A row of which the operator has not been told yet.
#[derive(Clone, Debug)]
pub struct SetAside {
    pub table: String,
    pub key: String,
    /// The conversation that waits for it, if there is one.
    pub conversation: Option<String>,
}

named_columns!(Table);

impl Reader {
    pub async fn untold_set_aside(&mut self) -> Result<Vec<SetAside>> {
        let query = sql!("SELECT source, id, conversation FROM set_aside WHERE told_at IS NULL");
        self.readable(query, |row| {
            Ok(SetAside {
                table: row.read("source")?,
                key: row.read("id")?,
                conversation: row.read("conversation")?,
            })
        })
        .await
    }

    pub async fn count_set_aside(&mut self) -> Result<Vec<(String, u32)>> {
        let query =
            sql!("SELECT source, COUNT(*) AS n FROM set_aside GROUP BY source ORDER BY source");
        self.readable(query, |row| Ok((row.read("source")?, row.read("n")?))).await
    }
}

impl Transaction {
    /// Keeps a copy of a row, and leaves in its place what does least harm.
    pub async fn set_aside(&mut self, row: &RowKey) -> Result<()> {
        let RowKey { table, key } = row;
        let person_conversation_and_body = match table {
            Table::Jobs => "person, conversation, body",
            Table::Deliveries => "person, lane, body",
            Table::Records | Table::Cache | Table::Replies => "person, NULL, body",
            Table::SavedAnswers => "NULL, NULL, body",
            Table::Communities => "NULL, NULL, settings",
            // These belong to several people or to none, so `forget` could not find a copy.
            _ => "NULL, NULL, NULL",
        };
        let column = table.key();
        let copy = format!(
            "INSERT INTO set_aside (source, id, person, conversation, body)
             SELECT $1, {column}, {person_conversation_and_body} FROM {table} WHERE {column} = $2
             LIMIT 1"
        );
        self.run(sql!("DELETE FROM set_aside WHERE source = $1 AND id = $2", table, key)).await?;
        self.run_and_wake(Topic::SetAside, sql!(AssertSqlSafe(copy), table, key)).await?;

        let replacement = match table {
            Table::Communities => sql!(
                "UPDATE communities SET settings = $2 WHERE id = $1",
                key,
                self.vault.seal(&json!({ "paused": true, "lost": true }))?
            ),
            Table::Accounts => return self.reset_account(key).await,
            // An empty reply is shown as an apology, so its readers still hear something.
            Table::Replies if self.reply(key, Timestamp::UNIX_EPOCH).await.is_ok() => sql!(
                "UPDATE replies SET body = $2, shared = NULL WHERE id = $1",
                key,
                self.vault.seal(&json!({}))?
            ),
            _ => sql!(AssertSqlSafe(format!("DELETE FROM {table} WHERE {column} = $1")), key),
        };
        self.run(replacement).await.map(drop)
    }

    /// The login is kept where the damage is in another column.
    async fn reset_account(&mut self, key: &str) -> Result<()> {
        let id: AccountId = key.parse().or(Err(Error::Invalid("account")))?;
        let is_login_damaged = self.account(&id).await.is_ok();
        let login = self.login::<Value>(&id).await.ok().flatten().filter(|_| !is_login_damaged);
        self.run(sql!("DELETE FROM accounts WHERE id = $1", key)).await?;
        match login {
            Some(login) => self.put_login(&id, &login).await,
            // With no row, a community's questions would quietly move to the operator's account.
            None => {
                let signed_out =
                    Account { fault: Some(AccountFault::SignedOut), ..Account::default() };
                self.put_account(&id, &signed_out).await
            }
        }
    }

    pub async fn mark_set_aside_told(&mut self, now: Timestamp) -> Result<()> {
        let query = sql!("UPDATE set_aside SET told_at = $1 WHERE told_at IS NULL", now);
        self.run(query).await.map(drop)
    }

    /// True once for each time that a person's request or its reply has been lost.
    pub async fn take_news_of_loss(&mut self, person: &Pseudonym) -> Result<bool> {
        let query = sql!(
            "UPDATE set_aside SET shown = 1
             WHERE person = $1 AND shown = 0 AND source IN ('jobs', 'deliveries')",
            person
        );
        Ok(self.run(query).await? > 0)
    }
}
