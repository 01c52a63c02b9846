//! The store, a connection that can only read it, and a transaction that can also write.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::de::DeserializeOwned;
use sqlx::any::AnyRow;
use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool};
use strum::EnumCount;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};

use super::error::{Error, Result, RowKey, Table};
use super::location::{DEADLINE, Location, within};
use super::sql::{Query, RowExt};
use super::vault::Vault;

#[derive(Clone)]
pub struct Store {
    pub(super) location: Location,
    pub(super) vault: Arc<Vault>,
    pub(super) readers: AnyPool,
    pub(super) writers: AnyPool,
    /// Deleted rows may still be in SQLite's write-ahead log.
    pub(super) scrub_due: Arc<AtomicBool>,
    /// Writers queue here in order, and not in the database's busy loop.
    write_turn: Arc<Semaphore>,
    topics: Arc<[watch::Sender<()>; Topic::COUNT]>,
}

/// What a worker waits for. A commit that stored some of it wakes the worker.
#[derive(Clone, Copy, Debug, EnumCount)]
pub enum Topic {
    WaitingJobs,
    RunningJobs,
    AnsweredJobs,
    Deliveries,
    Schedules,
    SetAside,
}

/// Every query that reads is a method of it.
pub struct Reader {
    connection: Connection,
    deadline: Option<Duration>,
    pub(super) vault: Arc<Vault>,
}

/// Every query that writes is a method of it. Nothing lasts without [`Transaction::commit`].
pub struct Transaction {
    reader: Reader,
    to_wake: [bool; Topic::COUNT],
    topics: Arc<[watch::Sender<()>; Topic::COUNT]>,
    _turn: OwnedSemaphorePermit,
}

enum Connection {
    Single(PoolConnection<Any>),
    Begun(sqlx::Transaction<'static, Any>),
}

/// An encrypted value that may be large, and so is left for another thread to open.
pub struct Unopened<T> {
    bytes: Vec<u8>,
    row: RowKey,
    vault: Arc<Vault>,
    value: PhantomData<fn() -> T>,
}

impl Store {
    pub(super) fn new(location: Location, writers: AnyPool, vault: Arc<Vault>) -> Result<Self> {
        Ok(Self {
            readers: location.readers()?,
            write_turn: Arc::new(Semaphore::new(1)),
            scrub_due: Arc::new(true.into()),
            topics: Arc::default(),
            location,
            writers,
            vault,
        })
    }

    pub fn vault(&self) -> &Vault {
        &self.vault
    }

    /// Whether several bots may run on it at once.
    pub fn is_shared(&self) -> bool {
        matches!(self.location, Location::Postgres(_))
    }

    pub fn watch(&self, topic: Topic) -> watch::Receiver<()> {
        self.topics[topic as usize].subscribe()
    }

    pub async fn read(&self) -> Result<Reader> {
        Ok(self.reader(Connection::Single(self.readers.acquire().await?)))
    }

    /// A reader that sees one moment of the store, however long it takes.
    pub(super) async fn read_snapshot(&self) -> Result<Reader> {
        let begin = match self.location {
            Location::Sqlite(_) => "BEGIN",
            Location::Postgres(_) => {
                "BEGIN ISOLATION LEVEL REPEATABLE READ; SET LOCAL idle_in_transaction_session_timeout = 0"
            }
        };
        let begun = within(self.location.deadline(), self.readers.begin_with(begin)).await?;
        Ok(self.reader(Connection::Begun(begun)))
    }

    pub async fn write(&self) -> Result<Transaction> {
        let begin = match self.location {
            Location::Sqlite(_) => "BEGIN IMMEDIATE",
            Location::Postgres(_) => "BEGIN; SELECT pg_advisory_xact_lock(1)",
        };
        let turn = tokio::time::timeout(DEADLINE, self.write_turn.clone().acquire_owned()).await;
        let turn = turn.or(Err(Error::Timeout))?.or(Err(sqlx::Error::PoolClosed))?;
        let begun = within(self.location.deadline(), self.writers.begin_with(begin)).await?;
        Ok(Transaction {
            reader: self.reader(Connection::Begun(begun)),
            to_wake: Default::default(),
            topics: self.topics.clone(),
            _turn: turn,
        })
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }

    fn reader(&self, connection: Connection) -> Reader {
        Reader { connection, deadline: self.location.deadline(), vault: self.vault.clone() }
    }
}

impl Reader {
    pub(super) fn connection(&mut self) -> &mut AnyConnection {
        match &mut self.connection {
            Connection::Single(connection) => connection,
            Connection::Begun(transaction) => transaction,
        }
    }

    pub(super) async fn rows(&mut self, query: Query<'_>) -> Result<Vec<AnyRow>> {
        within(self.deadline, query.fetch_all(self.connection())).await
    }

    pub(super) async fn exists(&mut self, query: Query<'_>) -> Result<bool> {
        Ok(!self.rows(query).await?.is_empty())
    }

    /// The column `n` of a query that gives one row.
    pub(super) async fn count(&mut self, query: Query<'_>) -> Result<u32> {
        self.rows(query).await?.first().map_or(Ok(0), |row| row.read("n"))
    }

    /// The rows of a query that selects the table's key, by which a damaged one is named.
    pub(super) async fn all<T>(
        &mut self,
        table: Table,
        query: Query<'_>,
        read: impl Fn(&AnyRow) -> Result<T>,
    ) -> Result<Vec<T>> {
        let read_or_name = |row: &AnyRow| {
            read(row).or_else(|_| Err(Error::Damaged(table.row(row.read::<String>(table.key())?))))
        };
        self.rows(query).await?.iter().map(read_or_name).collect()
    }

    pub(super) async fn first<T>(
        &mut self,
        table: Table,
        query: Query<'_>,
        read: impl Fn(&AnyRow) -> Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.all(table, query, read).await?.into_iter().next())
    }

    /// For hints and counts, where a row that cannot be read is better left out than repaired.
    pub(super) async fn readable<T>(
        &mut self,
        query: Query<'_>,
        read: impl Fn(&AnyRow) -> Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self.rows(query).await?.iter().flat_map(read).collect())
    }

    /// The decrypted column `body` of each row.
    pub(super) async fn bodies<T: DeserializeOwned>(
        &mut self,
        table: Table,
        query: Query<'_>,
    ) -> Result<Vec<T>> {
        let vault = self.vault.clone();
        self.all(table, query, |row| vault.unseal(&row.read::<Vec<u8>>("body")?)).await
    }

    /// The column `body` of a query that gives at most one row.
    pub(super) async fn unopened<T>(
        &mut self,
        table: Table,
        query: Query<'_>,
    ) -> Result<Option<Unopened<T>>> {
        let vault = self.vault.clone();
        let read = |row: &AnyRow| {
            Ok(Unopened {
                bytes: row.read("body")?,
                row: table.row(row.read::<String>(table.key())?),
                vault: vault.clone(),
                value: PhantomData,
            })
        };
        self.first(table, query, read).await
    }
}

impl Transaction {
    /// Makes what was written last, and wakes the workers that wait for it.
    pub async fn commit(self) -> Result<()> {
        if let Connection::Begun(transaction) = self.reader.connection {
            within(self.reader.deadline, transaction.commit()).await?;
        }
        for (topic, _) in self.topics.iter().zip(self.to_wake).filter(|(_, wake)| *wake) {
            topic.send_replace(());
        }
        Ok(())
    }

    /// Returns how many rows changed.
    pub(super) async fn run(&mut self, query: Query<'_>) -> Result<u64> {
        Ok(within(self.deadline, query.execute(self.connection())).await?.rows_affected())
    }

    /// As [`Self::run`], and if any row changed, the commit wakes this topic's workers.
    pub(super) async fn run_and_wake(&mut self, topic: Topic, query: Query<'_>) -> Result<u64> {
        let changed = self.run(query).await?;
        self.to_wake[topic as usize] |= changed > 0;
        Ok(changed)
    }
}

impl Deref for Transaction {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.reader
    }
}

impl DerefMut for Transaction {
    fn deref_mut(&mut self) -> &mut Reader {
        &mut self.reader
    }
}

impl<T: DeserializeOwned> Unopened<T> {
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    pub fn row(&self) -> RowKey {
        self.row.clone()
    }

    /// Differs each time that a value is stored, since it is made of the random start.
    pub fn version(&self) -> String {
        blake3::hash(self.bytes.get(..32).unwrap_or_default()).to_string()
    }

    pub fn open(self) -> Result<T> {
        self.vault.unseal(&self.bytes).or(Err(Error::Damaged(self.row)))
    }
}
