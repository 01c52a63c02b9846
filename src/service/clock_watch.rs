//! Noticing a clock that is far off, so that it neither deletes live data nor ends the schedules.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::clock::{DAY, HOUR, between};
use crate::context::{Context, FAR_AHEAD};
use crate::daily::Daily;
use crate::queue::LONGEST_PAUSE;
use crate::store::Result;

const RECORD: &str = "clock";
const FAR_BEHIND: Duration = HOUR;
/// A clock that has kept to its new time for this long is believed.
const BELIEVED_AFTER: Duration = DAY;

#[derive(Clone, Copy, Serialize, Deserialize)]
struct ClockReading {
    /// What the clock said at the last look.
    at: Timestamp,
    /// The latest time that was believed.
    trusted: Timestamp,
    /// Since when the clock has been far from that, by its own account.
    doubted_since: Option<Timestamp>,
}

/// Compares the clock with its last reading, and returns the time by which things may expire.
pub(super) async fn watch_clock(context: &Context, daily: &Daily) -> Result<Timestamp> {
    let mut tx = context.store.write().await?;
    let now = context.clock.now();
    let first = ClockReading { at: now, trusted: now, doubted_since: None };
    let last = tx.record(RECORD).await?.unwrap_or(first);
    let went_back = between(now, last.at) > FAR_BEHIND;
    let has_jumped = went_back || between(last.at, now) > FAR_AHEAD;
    let is_off = between(last.trusted, now) > FAR_AHEAD || between(now, last.trusted) > FAR_BEHIND;
    let since = last.doubted_since.filter(|_| !has_jumped).unwrap_or(now);
    let doubted_since = (is_off && between(since, now) < BELIEVED_AFTER).then_some(since);

    if doubted_since == Some(now) {
        tracing::warn!("the clock has jumped far; for a day, nothing expires by that jump");
    }
    if went_back {
        tx.end_future_waits(now, LONGEST_PAUSE).await?;
        daily.pull_back(&mut tx).await?;
    }
    // Ages are rewritten only by a clock that is believed, or its correction would expire them all.
    if last.doubted_since.is_some() && doubted_since.is_none() {
        tx.pull_back_ages(now).await?;
    }
    let trusted = if doubted_since.is_some() { last.trusted } else { now };
    tx.put_record(RECORD, &ClockReading { at: now, trusted, doubted_since }).await?;
    tx.commit().await?;
    context.note_clock(now, doubted_since.map_or(Duration::ZERO, |since| between(trusted, since)));
    Ok(context.expiry_time().min(now))
}
