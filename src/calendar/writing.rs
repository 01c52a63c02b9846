//! Dates and times as Ambo writes them.

use jiff::Timestamp;
use jiff::civil::Date;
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

/// "Friday, 19 March 2027 at 07:00"
pub fn write_time(at: Timestamp, zone: &TimeZone, language: Language) -> String {
    let local = zone.to_datetime(at);
    language.say(&msg!(
        "date-with-time",
        date = write_date(local.date(), language),
        time = format!("{:02}:{:02}", local.hour(), local.minute()),
    ))
}
