//! When a schedule runs.
//!
//! croner sees only wall-clock times. Each of them is then given exactly one instant, so that the
//! runs are the same whichever moment the search starts from.

use croner::Cron;
use jiff::civil::{DateTime, date};
use jiff::tz::{AmbiguousOffset, TimeZone};
use jiff::{SignedDuration, Timestamp};

use super::when;
use crate::language::Message;
use crate::msg;

#[derive(Clone, Debug)]
pub struct Recurrence {
    cron: Cron,
}

impl Recurrence {
    /// Reads a time, weekdays with a time, or five-field cron.
    pub fn parse(text: &str) -> Result<Self, Message> {
        let fields: Vec<_> = text.split_whitespace().collect();
        let numeric = |field: &str| field.chars().all(|sign| "0123456789*,-/".contains(sign));
        let pattern = match fields[..] {
            [nickname] if nickname.starts_with('@') => nickname.to_owned(),
            [minute, hour, _, _, _] if numeric(minute) && numeric(hour) => fields.join(" "),
            [second, minute, hour, _, _, _, ..]
                if [second, minute, hour].map(numeric) == [true; 3] =>
            {
                return Err(msg!("when-seconds"));
            }
            _ => when::to_cron(text).ok_or_else(|| msg!("when-unreadable"))?,
        };
        let cron: Cron = pattern.parse().map_err(|_| msg!("when-bad-cron"))?;
        if cron.pattern.minutes.values().len() > 1 {
            return Err(msg!("when-too-often"));
        }
        // With no year field, what fires after one date fires after any.
        let any_time = date(2000, 1, 1).at(0, 0, 0, 0);
        match cron.find_next_occurrence(&any_time, true) {
            Ok(_) => Ok(Self { cron }),
            Err(_) => Err(msg!("when-never")),
        }
    }

    /// Five fields that [`Self::parse`] reads back as the same recurrence.
    pub fn cron(&self) -> &str {
        self.cron.as_str()
    }

    /// The first run strictly after an instant.
    pub fn next_after(&self, after: Timestamp, zone: &TimeZone) -> Option<Timestamp> {
        (self.cron.iter_after(zone.to_datetime(after)))
            .filter_map(|wall| instant(wall, zone))
            .find(|run| *run > after)
    }

    /// The last run in `first..=now`, where `first` is itself a run.
    pub fn latest_between(&self, first: Timestamp, now: Timestamp, zone: &TimeZone) -> Timestamp {
        let mut earlier = self.cron.iter_before(zone.to_datetime(now));
        let nearby = earlier.find_map(|wall| instant(wall, zone));
        let mut latest = nearby.map_or(first, |run| run.max(first));
        // Once the clocks have gone back, a later wall-clock time may have had its run already.
        while let Some(run) = self.next_after(latest, zone).filter(|run| *run <= now) {
            latest = run;
        }
        latest
    }
}

/// A repeated time runs on its first pass, and a skipped one as soon as the clocks have changed.
///
/// A run never leaves its date, or that day would go without a post: where the gap ends at
/// midnight it comes a minute before the gap, and a date that is skipped whole has no run.
fn instant(wall: DateTime, zone: &TimeZone) -> Option<Timestamp> {
    let ambiguous = zone.to_ambiguous_timestamp(wall);
    let earlier = ambiguous.earlier().ok()?;
    if !matches!(ambiguous.offset(), AmbiguousOffset::Gap { .. }) {
        return Some(earlier);
    }
    let change = zone.following(earlier).next()?.timestamp();
    let just_before = change.checked_sub(SignedDuration::from_mins(1)).ok()?;
    let on_its_date = |run: &Timestamp| zone.to_datetime(*run).date() == wall.date();
    [change, just_before].into_iter().find(on_its_date)
}
