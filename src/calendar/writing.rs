//! Dates and times as Ambo writes them.

use jiff::Timestamp;
use jiff::civil::{Date, Weekday};
use jiff::tz::TimeZone;

use super::lexicon::{first_spelling, month_id, weekday_id};
use crate::language::Language;
use crate::msg;

/// "Friday, 19 March 2027"
pub fn write_date(date: Date, language: Language) -> String {
    language.say(&msg!(
        "date-full",
        weekday = first_spelling(&weekday_id(date.weekday()), language),
        day = date.day(),
        month = first_spelling(&month_id(date.month()), language),
        year = date.year(),
    ))
}

/// "19 March 1873"
pub fn write_plain_date(date: Date, language: Language) -> String {
    let month = first_spelling(&month_id(date.month()), language);
    language.say(&msg!("date-plain", day = date.day(), month = month, year = date.year()))
}

/// "Friday 19"
pub fn write_day(date: Date, language: Language) -> String {
    let weekday = first_spelling(&weekday_id(date.weekday()), language);
    language.say(&msg!("date-in-week", weekday = weekday, day = date.day()))
}

/// "Friday, 19 March 2027 at 07:00"
pub fn write_time(at: Timestamp, zone: &TimeZone, language: Language) -> String {
    let local = zone.to_datetime(at);
    language.say(&msg!(
        "date-with-time",
        date = write_date(local.date(), language),
        time = format!("{:02}:{:02}", local.hour(), local.minute()),
    ))
}

/// A zone's name. The database spells UTC+7 as `Etc/GMT-7`, which people read the wrong way round.
pub fn write_zone(name: &str) -> String {
    match name.strip_prefix("Etc/GMT").and_then(|hours| hours.parse::<i8>().ok()) {
        Some(0) => "UTC".into(),
        Some(hours) => format!("UTC{:+}", -i16::from(hours)),
        None => name.into(),
    }
}

/// "07:00" or "Wednesday 18:30" for a cron expression that is no more than that, and else the
/// expression.
pub fn write_recurrence(cron: &str, language: Language) -> String {
    let simple = || {
        let [minute, hour, "*", "*", days] = *cron.split(' ').collect::<Vec<_>>() else {
            return None;
        };
        let time = format!("{:02}:{:02}", hour.parse::<u8>().ok()?, minute.parse::<u8>().ok()?);
        if days == "*" {
            return Some(time);
        }
        let name = |day: &str| {
            let weekday = Weekday::from_sunday_zero_offset(day.parse().ok()?).ok()?;
            Some(first_spelling(&weekday_id(weekday), language))
        };
        let names: Vec<_> = days.split(',').map(name).collect::<Option<_>>()?;
        Some(format!("{} {time}", names.join(", ")))
    };
    simple().unwrap_or_else(|| cron.into())
}
