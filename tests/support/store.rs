//! Reaching into the bot's store, as a failing disk or another program would.

use secrecy::ExposeSecret;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};

use super::rig::Rig;

impl Rig {
    pub async fn connect_to_store(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        let url = match self.config().database_url {
            Some(url) => url.0.expose_secret().to_owned(),
            None => format!("sqlite://{}/data/ambo.db", self.folder.path().display()),
        };
        AnyConnection::connect(&url).await.unwrap()
    }

    /// Returns how many rows changed.
    pub async fn change_store(&self, statement: &str) -> u64 {
        let query = sqlx::query(AssertSqlSafe(statement));
        query.execute(&mut self.connect_to_store().await).await.unwrap().rows_affected()
    }

    /// Spoils the encrypted value in each row that meets the condition.
    pub async fn damage(&self, table: &str, column: &str, condition: &str) {
        let statement =
            format!("UPDATE {table} SET {column} = $1 WHERE {column} IS NOT NULL AND {condition}");
        let query = sqlx::query(AssertSqlSafe(statement)).bind(vec![7_u8; 64]);
        let changed = query.execute(&mut self.connect_to_store().await).await.unwrap();
        assert!(changed.rows_affected() > 0, "{table} has no such row");
    }

    /// `from` is what follows that word in a query.
    pub async fn count_rows(&self, from: &str) -> i64 {
        let query = sqlx::query(AssertSqlSafe(format!("SELECT COUNT(*) FROM {from}")));
        query.fetch_one(&mut self.connect_to_store().await).await.unwrap().get(0)
    }

    /// Makes a channel the one for the operator's notices.
    pub fn notices(&mut self) -> super::discord::Id {
        let channel = self.new_channel();
        self.set("notify", format!("discord:{channel}"));
        channel
    }
}
