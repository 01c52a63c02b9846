//! When a schedule runs, and which day each run belongs to.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::calendar::Recurrence;
use crate::chat::{ChannelKind, Place};
use crate::clock::{HOUR, MINUTE};
use crate::magisterium::Content;
use crate::settings::zone_name;
use crate::store::{Schedule, ScheduleState};

const ID_LENGTH: usize = 12;
const FETCH_AHEAD: Duration = HOUR.saturating_mul(12);
/// So that a run just before midnight is not lost to a short delay.
const GRACE: Duration = MINUTE.saturating_mul(15);

pub struct Timetable {
    pub recurrence: Recurrence,
    pub zone: TimeZone,
}

impl Timetable {
    /// `None` if this machine does not know the schedule's zone.
    pub fn of(schedule: &Schedule) -> Option<Self> {
        Some(Self {
            recurrence: Recurrence::parse(&schedule.cron).ok()?,
            zone: TimeZone::get(&schedule.timezone).ok()?,
        })
    }

    /// The same for two schedules that would make the same posts, and short enough to type.
    pub fn schedule_id(&self, place: &Place, content: Content) -> String {
        let parts =
            [&place.to_string(), self.recurrence.cron(), zone_name(&self.zone), content.into()];
        blake3::hash(parts.join("\n").as_bytes()).to_hex()[..ID_LENGTH].to_owned()
    }

    /// A new schedule, which starts at its next run.
    pub fn schedule(&self, place: Place, content: Content, now: Timestamp) -> Schedule {
        let mut schedule = Schedule {
            id: self.schedule_id(&place, content),
            from_file: false,
            place,
            kind: ChannelKind::Plain,
            community: None,
            cron: self.recurrence.cron().into(),
            timezone: zone_name(&self.zone).into(),
            content,
            role: None,
            state: ScheduleState::Active,
            next_run: now,
            wake_at: now,
            posted: None,
            last: None,
        };
        self.move_on(&mut schedule, now);
        schedule
    }

    pub fn move_on(&self, schedule: &mut Schedule, now: Timestamp) {
        // A recurrence that parses always has a next run, within the years that a date can have.
        schedule.next_run = self.runs_after(now).next().unwrap_or(now + HOUR);
        schedule.wake_at = schedule.next_run - FETCH_AHEAD;
        schedule.posted = None;
    }

    pub fn runs_after(&self, now: Timestamp) -> impl Iterator<Item = Timestamp> {
        let next = |after: &Timestamp| self.recurrence.next_after(*after, &self.zone);
        std::iter::successors(next(&now), next)
    }

    pub fn date_of(&self, run: Timestamp) -> Date {
        self.zone.to_datetime(run).date()
    }

    /// A run may go out late until its own day ends.
    pub fn deadline(&self, run: Timestamp) -> Timestamp {
        let midnight =
            self.date_of(run).tomorrow().and_then(|day| day.to_zoned_datetime(self.zone.clone()));
        midnight.map_or(run, |midnight| midnight.timestamp()).max(run + GRACE)
    }
}
