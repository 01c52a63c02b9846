//! When a schedule runs.
//!
//! croner sees only wall-clock times. Each of them is then given exactly one instant, so that the
//! runs are the same whichever moment the search starts from.

use croner::Cron;
use jiff::civil::{DateTime, date};
use jiff::tz::{AmbiguousOffset, TimeZone};
use jiff::{SignedDuration, Timestamp};

use super::lexicon::{Reach, readings};
use super::when::{may_be_any_weekday, to_crons};
use super::writing::write_recurrence;
use crate::language::{Language, Message};
use crate::msg;

const QUOTES: &str = "`\"'“”„«»";

#[derive(Clone, Debug)]
pub struct Recurrence {
    cron: Cron,
}

impl Recurrence {
    /// As [`Self::read`], from someone whose language is not known.
    pub fn parse(text: &str) -> Result<Self, Message> {
        Self::read(text, &[])
    }

    /// Reads five-field cron, or a time with any days: in the first of `languages` that makes
    /// sense of it, else in English, else in any language.
    pub fn read(text: &str, languages: &[Language]) -> Result<Self, Message> {
        Self::read_by(text, languages, Reach::AnyLanguage)
    }

    /// As [`Self::read`], but with no language beyond `languages` and English.
    pub fn read_only_in(text: &str, languages: &[Language]) -> Result<Self, Message> {
        Self::read_by(text, languages, Reach::Preferred)
    }

    fn read_by(text: &str, languages: &[Language], reach: Reach) -> Result<Self, Message> {
        let text = text.trim_matches(|mark: char| mark.is_whitespace() || QUOTES.contains(mark));
        let fields: Vec<_> = text.split_whitespace().collect();
        let numeric = |field: &str| field.chars().all(|sign| "0123456789*,-/".contains(sign));
        let as_cron = match fields[..] {
            [nickname] if nickname.starts_with('@') => Self::of_cron(nickname),
            [minute, hour, _, _, _] if numeric(minute) && numeric(hour) => {
                Self::of_cron(&fields.join(" "))
            }
            [second, minute, hour, _, _, _, ..]
                if [second, minute, hour].map(numeric) == [true; 3] =>
            {
                Err(msg!("when-seconds"))
            }
            _ => Err(msg!("when-unreadable")),
        };
        let language = languages.first().copied().unwrap_or_default();
        as_cron.or_else(|why| match &readings(languages, reach, |of| to_crons(text, of))[..] {
            [] => Err(why),
            [cron] if may_be_any_weekday(text, cron) => {
                Err(msg!("when-which-day", one = write_recurrence(cron, language)))
            }
            [cron] => Self::of_cron(cron),
            [one, other, ..] => {
                let [one, other] = [one, other].map(|cron| write_recurrence(cron, language));
                Err(msg!("when-ambiguous", one = one, other = other))
            }
        })
    }

    fn of_cron(pattern: &str) -> Result<Self, Message> {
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
