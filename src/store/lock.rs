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
use tokio::sync::Notify;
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
    ping_now: Arc<Notify>,
    ping_answered: Arc<Notify>,
}

impl Lease {
    /// Runs `work` for as long as the lock is surely held, and gives `None` if that ends first.
    ///
    /// The check comes before each poll, so a process that wakes from a freeze does nothing more.
    pub async fn run<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let mut work = pin!(work);
        loop {
            let answered = self.ping_answered.notified();
            let while_trusted = std::future::poll_fn(|task| {
                if self.is_trusted() {
                    work.as_mut().poll(task).map(Some)
                } else {
                    Poll::Ready(None)
                }
            });
            if let Some(done) = self.lost.run_until_cancelled(while_trusted).await? {
                return Some(done);
            }
            // A clock that was set ahead looks like a machine that slept. The server knows which.
            self.ping_now.notify_one();
            self.lost.run_until_cancelled(answered).await?;
        }
    }

    fn is_trusted(&self) -> bool {
        let confirmed = *self.confirmed.lock().unwrap_or_else(PoisonError::into_inner);
        let Some((instant, time)) = confirmed else { return true };
        if instant.elapsed() > TRUSTED_FOR {
            self.lost.cancel();
        }
        !self.lost.is_cancelled() && time.elapsed().unwrap_or_default() <= TRUSTED_FOR
    }

    fn confirm(&self, at: (Instant, SystemTime)) {
        *self.confirmed.lock().unwrap_or_else(PoisonError::into_inner) = Some(at);
        self.ping_answered.notify_waiters();
    }

    async fn keep(self, mut connection: AnyConnection) {
        let _lost_when_this_ends = self.lost.drop_guard_ref();
        loop {
            let _ = tokio::time::timeout(PING_EVERY, self.ping_now.notified()).await;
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
            return try_file_lock(folder, name);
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
    wait_for(|| async { try_file_lock(folder, name) }).await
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

/// The lock of a SQLite store that need not be open.
pub fn try_file_lock(folder: &Path, name: &str) -> Result<Option<Lock>> {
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
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn work_is_not_polled_after_a_freeze() {
        let lease = Lease::default();
        assert_eq!(lease.run(async { "sent" }).await, Some("sent"));
        lease.confirm((Instant::now() - 2 * TRUSTED_FOR, SystemTime::now()));
        assert_eq!(lease.run(async { "sent" }).await, None);
    }

    #[tokio::test]
    async fn after_a_jump_of_the_clock_work_waits_for_the_servers_word() {
        for is_still_held in [true, false] {
            let lease = Lease::default();
            lease.confirm((Instant::now(), SystemTime::now() - MINUTE));
            let mut work = pin!(lease.run(async { "sent" }));
            assert_eq!(work.as_mut().now_or_never(), None);
            if is_still_held {
                lease.confirm(both_clocks());
            } else {
                lease.lost.cancel();
            }
            assert_eq!(work.await, is_still_held.then_some("sent"));
        }
    }
}
