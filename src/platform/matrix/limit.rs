//! The homeserver's rate limit, which is learnt from its refusals and holds for the whole account.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};

use crate::clock::MINUTE;
use crate::outbox::SendError;

/// The outbox waits out the rest of a longer pause.
const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// Whatever the homeserver asked for, it is tried again after this long.
const LONGEST_PAUSE: Duration = MINUTE.saturating_mul(15);
/// An answer that hangs keeps posts back for no longer.
const HEAD_START: Duration = Duration::from_secs(2);

pub struct RateLimit {
    paused_until: Mutex<Instant>,
    /// Has a receiver for each answer that is being sent.
    answers: watch::Sender<()>,
}

/// Held while an event is being sent.
pub struct Turn {
    _answering: Option<watch::Receiver<()>>,
}

impl RateLimit {
    pub fn new() -> Self {
        Self { paused_until: Mutex::new(Instant::now()), answers: watch::Sender::new(()) }
    }

    /// A pause may end with room for one event only, which a post must not race an answer for.
    pub async fn turn(&self, background: bool) -> Result<Turn, SendError> {
        let turn = Turn { _answering: (!background).then(|| self.answers.subscribe()) };
        let left = self.pause_left();
        if left > LONGEST_WAIT {
            return Err(SendError::Later(left - LONGEST_WAIT / 2));
        }
        if left.is_zero() {
            return Ok(turn);
        }
        let until = *self.paused_until();
        sleep_until(until).await;
        if background {
            let _ = timeout(HEAD_START, self.answers.closed()).await;
        }
        if self.pause_left().is_zero() { Ok(turn) } else { Err(SendError::Later(Duration::ZERO)) }
    }

    pub fn pause(&self, wait: Duration) {
        let mut until = self.paused_until();
        *until = (*until).max(Instant::now() + wait.min(LONGEST_PAUSE));
    }

    fn pause_left(&self) -> Duration {
        self.paused_until().saturating_duration_since(Instant::now())
    }

    fn paused_until(&self) -> MutexGuard<'_, Instant> {
        self.paused_until.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;
    use crate::clock::DAY;

    #[tokio::test]
    async fn no_send_waits_for_another_rooms_answer_or_through_a_long_pause() {
        let limit = RateLimit::new();
        let _hanging_answer = limit.turn(false).await.unwrap();
        assert!(matches!(limit.turn(true).now_or_never(), Some(Ok(_))));

        limit.pause(DAY);
        let refused = limit.turn(false).now_or_never().and_then(Result::err);
        assert!(matches!(refused, Some(SendError::Later(wait)) if wait <= LONGEST_PAUSE));
    }
}
