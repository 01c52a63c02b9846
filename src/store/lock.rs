//! Named locks between processes, which end with their holder however it dies.
//!
//! Beside SQLite they are the operating system's file locks; on PostgreSQL, its advisory locks.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::pin::pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::task::Poll;
use std::time::{Duration, Instant, SystemTime};

use sqlx::{AnyConnection, Connection, Executor};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use super::connection::Store;
use super::error::{Error, Result};
use super::location::{DEADLINE, Location, create_private_dir, within};
use super::sql::RowExt;
use crate::clock::MINUTE;

const PING_EVERY: Duration = Duration::from_secs(2);
const PING_DEADLINE: Duration = Duration::from_secs(8);
/// A holder gives up before the server does, which drops a silent session after 15 s.
const TRUSTED_FOR: Duration = Duration::from_secs(12);
const SESSION: &str = "SET idle_session_timeout = '15s'";
const POLL_EVERY: Duration = Duration::from_millis(50);
/// Longer than a migration or a refresh of a login takes.
const LONGEST_WAIT: Duration = MINUTE;

/// Held until it is dropped.
pub struct Lock {
    _holder: Holder,
    pub lease: Lease,
}

enum Holder {
    File { _file: File },
    Session { _pinging: AbortOnDropHandle<()> },
}

/// The right to act as a lock's holder. The default is never lost, as a file lock is not.
#[derive(Clone, Default)]
pub struct Lease {
    lost: CancellationToken,
    /// When the last answered ping was sent, by both clocks: the first stands still while the
    /// machine is suspended, and the second can be set.
    confirmed: Arc<Mutex<Option<(Instant, SystemTime)>>>,
}

impl Lease {
    /// Runs `work` for as long as the lock is surely held, and gives `None` if that ends first.
    ///
    /// The check comes before each poll, so a process that wakes from a freeze does nothing more.
    pub async fn run<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let mut work = pin!(self.lost.run_until_cancelled(work));
        std::future::poll_fn(|task| {
            if self.is_overdue() {
                self.lost.cancel();
            }
            if self.lost.is_cancelled() { Poll::Ready(None) } else { work.as_mut().poll(task) }
        })
        .await
    }

    fn is_overdue(&self) -> bool {
        let confirmed = *self.confirmed.lock().unwrap_or_else(PoisonError::into_inner);
        confirmed.is_some_and(|(instant, time)| {
            instant.elapsed().max(time.elapsed().unwrap_or_default()) > TRUSTED_FOR
        })
    }

    fn confirm(&self, at: (Instant, SystemTime)) {
        *self.confirmed.lock().unwrap_or_else(PoisonError::into_inner) = Some(at);
    }

    async fn keep(self, mut connection: AnyConnection) {
        let _lost_when_this_ends = self.lost.drop_guard_ref();
        loop {
            tokio::time::sleep(PING_EVERY).await;
            let sent_at = both_clocks();
            if within(Some(PING_DEADLINE), connection.execute("SELECT 1")).await.is_err() {
                return;
            }
            self.confirm(sent_at);
        }
    }
}

impl Store {
    /// `None` if someone else holds it, in this process or another.
    pub async fn try_lock(&self, name: &str) -> Result<Option<Lock>> {
        if let Location::Sqlite(folder) = &self.location {
            return try_file(folder, name);
        }
        let mut connection = self.location.connect().await?;
        within(Some(DEADLINE), connection.execute(SESSION)).await?;
        let query =
            sql!("SELECT pg_try_advisory_lock(2, hashtext($1))::int::bigint AS taken", name);
        let sent_at = both_clocks();
        if !within(Some(DEADLINE), query.fetch_one(&mut connection)).await?.read::<bool>("taken")? {
            return within(Some(DEADLINE), connection.close()).await.map(|()| None);
        }
        let lease = Lease::default();
        lease.confirm(sent_at);
        let pinging = AbortOnDropHandle::new(tokio::spawn(lease.clone().keep(connection)));
        Ok(Some(Lock { _holder: Holder::Session { _pinging: pinging }, lease }))
    }

    /// Waits for a lock that is only ever held for a moment.
    pub async fn lock(&self, name: &str) -> Result<Lock> {
        wait_for(|| self.try_lock(name)).await
    }
}

pub(super) async fn wait_for_file(folder: &Path, name: &str) -> Result<Lock> {
    wait_for(|| async { try_file(folder, name) }).await
}

async fn wait_for<F: Future<Output = Result<Option<Lock>>>>(take: impl Fn() -> F) -> Result<Lock> {
    let began = Instant::now();
    while began.elapsed() < LONGEST_WAIT {
        if let Some(lock) = take().await? {
            return Ok(lock);
        }
        tokio::time::sleep(POLL_EVERY).await;
    }
    Err(Error::Timeout)
}

fn try_file(folder: &Path, name: &str) -> Result<Option<Lock>> {
    let folder = folder.join("locks");
    create_private_dir(&folder)?;
    let path = folder.join(name);
    let file = File::options().create(true).append(true).open(&path);
    let file = file.map_err(|error| Error::File(path.clone(), error))?;
    match file.try_lock() {
        Ok(()) => Ok(Some(Lock { _holder: Holder::File { _file: file }, lease: Lease::default() })),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(Error::File(path, error)),
    }
}

fn both_clocks() -> (Instant, SystemTime) {
    (Instant::now(), SystemTime::now())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn work_is_not_polled_after_a_freeze() {
        let lease = Lease::default();
        assert_eq!(lease.run(async { "sent" }).await, Some("sent"));
        lease.confirm((Instant::now(), SystemTime::now() - MINUTE));
        assert_eq!(lease.run(async { "sent" }).await, None);
    }
}
