//! Named locks between processes, which end with their holder however it dies.
//!
//! Beside SQLite they are the operating system's file locks; on PostgreSQL, its advisory locks.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::time::Duration;

use sqlx::{AnyConnection, ConnectOptions, Connection, Executor};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use super::sql::RowExt;
use super::{Error, Location, Result, Store, create_private_dir};

const PING_EVERY: Duration = Duration::from_secs(2);
/// A holder gives up well before the server, which drops a silent session after 15 s.
const PING_DEADLINE: Duration = Duration::from_secs(8);
const SESSION: &str = "SET idle_session_timeout = '15s'";

/// Held until it is dropped.
pub struct Lock {
    _holder: Holder,
    lost: CancellationToken,
}

enum Holder {
    File { _file: File },
    Session { _pinging: AbortOnDropHandle<()> },
}

impl Lock {
    /// Ends if the connection that holds the lock breaks, after which another process may take it.
    pub async fn lost(&self) {
        self.lost.cancelled().await;
    }

    fn file(file: File) -> Self {
        Self { _holder: Holder::File { _file: file }, lost: CancellationToken::new() }
    }

    fn session(mut connection: AnyConnection) -> Self {
        let lost = CancellationToken::new();
        let guard = lost.clone().drop_guard();
        let pinging = tokio::spawn(async move {
            let _lost_when_this_ends = guard;
            while let Ok(Ok(_)) =
                tokio::time::timeout(PING_DEADLINE, connection.execute("SELECT 1")).await
            {
                tokio::time::sleep(PING_EVERY).await;
            }
        });
        Self { _holder: Holder::Session { _pinging: AbortOnDropHandle::new(pinging) }, lost }
    }
}

impl Store {
    /// `None` if someone else holds it, in this process or another.
    pub async fn try_lock(&self, name: &str) -> Result<Option<Lock>> {
        if let Location::Sqlite(folder) = &self.location {
            return try_file(folder, name);
        }
        let mut connection = self.location.options()?.connect().await?;
        connection.execute(SESSION).await?;
        let query =
            sql!("SELECT pg_try_advisory_lock(2, hashtext($1))::int::bigint AS taken", name);
        if query.fetch_one(&mut connection).await?.read("taken")? {
            return Ok(Some(Lock::session(connection)));
        }
        connection.close().await?;
        Ok(None)
    }

    /// Waits for the lock, trying this often.
    pub async fn lock(&self, name: &str, every: Duration) -> Result<Lock> {
        loop {
            if let Some(lock) = self.try_lock(name).await? {
                return Ok(lock);
            }
            tokio::time::sleep(every).await;
        }
    }
}

pub(super) async fn wait_for_file(folder: &Path, name: &str) -> Result<Lock> {
    loop {
        if let Some(lock) = try_file(folder, name)? {
            return Ok(lock);
        }
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}

fn try_file(folder: &Path, name: &str) -> Result<Option<Lock>> {
    let folder = folder.join("locks");
    create_private_dir(&folder)?;
    let path = folder.join(name);
    let file = File::options().create(true).append(true).open(&path);
    let file = file.map_err(|error| Error::File(path.clone(), error))?;
    match file.try_lock() {
        Ok(()) => Ok(Some(Lock::file(file))),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(Error::File(path, error)),
    }
}
