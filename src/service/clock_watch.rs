//! Noticing a clock that is far off, so that it neither deletes live data nor ends the schedules.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::clock::{DAY, HOUR, between};
use crate::context::Context;
use crate::daily::Daily;
use crate::queue::LONGEST_PAUSE;
use crate::store::Result;

const RECORD: &str = "clock";
/// A shorter gap looks just like a bot that was switched off, whose data must expire on time.
const FAR_AHEAD: Duration = DAY.saturating_mul(45);
/// A clock that has kept to its new time for this long is believed.
const BELIEVED_AFTER: Duration = DAY;

/// What the clock said at the last look.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct ClockReading {
    at: Timestamp,
    doubt: Option<Doubt>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Doubt {
    since: Timestamp,
    /// The time that is believed, as of `since`.
    believed: Timestamp,
}

/// Compares the clock with its last reading, and returns the time by which things may expire.
pub(super) async fn watch_clock(context: &Context, daily: &Daily) -> Result<Timestamp> {
    let mut tx = context.store.write().await?;
    let now = context.clock.now();
    let last = tx.record(RECORD).await?.unwrap_or(ClockReading { at: now, doubt: None });
    let went_back = between(now, last.at) > HOUR;
    let mut doubt = last.doubt.filter(|doubt| !went_back && now < doubt.since + BELIEVED_AFTER);
    let gap = between(last.at, now);
    if gap > FAR_AHEAD {
        let days = gap.as_secs() / DAY.as_secs();
        tracing::warn!(days, "the clock has jumped far ahead; nothing expires by that for a day");
        doubt = Some(Doubt { since: now, believed: last.at - ahead(last.doubt) });
    }
    if went_back {
        tracing::warn!("the clock has gone back; so do the times that were stored meanwhile");
        tx.pull_back_times(now, LONGEST_PAUSE).await?;
        daily.pull_back(&mut tx).await?;
    }
    tx.put_record(RECORD, &ClockReading { at: now, doubt }).await?;
    tx.commit().await?;
    context.doubt_clock(ahead(doubt));
    Ok(now - ahead(doubt))
}

fn ahead(doubt: Option<Doubt>) -> Duration {
    doubt.map_or(Duration::ZERO, |doubt| between(doubt.believed, doubt.since))
}
