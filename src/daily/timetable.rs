//! When a schedule runs, and which day each run belongs to.

use std::time::Duration;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

use crate::calendar::{Recurrence, next_sunday};
use crate::chat::{ChannelKind, Place};
use crate::clock::{HOUR, MINUTE};
use crate::language::Language;
use crate::magisterium::Content;
use crate::settings::zone_name;
use crate::store::{Reader, Result, Schedule, ScheduleState};

const ID_LENGTH: usize = 12;
const FETCH_AHEAD: Duration = HOUR.saturating_mul(12);
/// So that a run just before midnight is not lost to a short delay.
const GRACE: Duration = MINUTE.saturating_mul(15);
/// Any later, and a weekly post would be on the heels of the next.
const MOST_DAYS_LATE: i32 = 5;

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
    pub fn schedule_id(
        &self,
        place: &Place,
        content: Content,
        language: Option<Language>,
    ) -> String {
        let place = place.to_string();
        let parts = [&place, self.recurrence.cron(), zone_name(&self.zone), content.into()];
        let parts: Vec<_> = parts.into_iter().chain(language.map(Language::code)).collect();
        short_hash(&parts.join("\n"))
    }

    /// A new schedule, which starts at its next run.
    pub fn schedule(
        &self,
        place: Place,
        content: Content,
        language: Option<Language>,
        now: Timestamp,
    ) -> Schedule {
        let mut schedule = Schedule {
            id: self.schedule_id(&place, content, language),
            from_file: false,
            place,
            kind: ChannelKind::Plain,
            community: None,
            cron: self.recurrence.cron().into(),
            timezone: zone_name(&self.zone).into(),
            follows_zone: false,
            content,
            language,
            role: None,
            state: ScheduleState::Active,
            next_run: now,
            wake_at: now,
            lead_posted: false,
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
        schedule.lead_posted = false;
        schedule.posted = None;
    }

    pub fn runs_after(&self, now: Timestamp) -> impl Iterator<Item = Timestamp> {
        let next = |after: &Timestamp| self.recurrence.next_after(*after, &self.zone);
        std::iter::successors(next(&now), next)
    }

    pub fn date_of(&self, run: Timestamp) -> Date {
        self.zone.to_datetime(run).date()
    }

    /// A run may go out late until its own day ends. One that is about days to come may until they
    /// have passed, unless another run comes before that.
    pub fn deadline(&self, run: Timestamp, content: Content) -> Timestamp {
        let date = self.date_of(run);
        let end_of = |day: Date| {
            let midnight = day.tomorrow().and_then(|day| day.to_zoned_datetime(self.zone.clone()));
            midnight.map_or(run, |midnight| midnight.timestamp()).max(run + GRACE)
        };
        let latest = date.saturating_add(MOST_DAYS_LATE.days());
        let of_use_until = match content {
            Content::Sunday => end_of(next_sunday(date).min(latest)),
            Content::Week => end_of(latest),
            Content::Both | Content::Readings | Content::Saints => return end_of(date),
        };
        let is_replaced = self.runs_after(run).next().is_some_and(|next| next < of_use_until);
        if is_replaced { end_of(date) } else { of_use_until }
    }
}

/// An id that no schedule has. An edited schedule keeps its id, which a new one may then want.
pub async fn unused_id(db: &mut Reader, wanted: &str) -> Result<String> {
    let mut id = wanted.to_owned();
    while db.schedule(&id).await?.is_some() {
        id = short_hash(&id);
    }
    Ok(id)
}

fn short_hash(text: &str) -> String {
    blake3::hash(text.as_bytes()).to_hex()[..ID_LENGTH].to_owned()
}
