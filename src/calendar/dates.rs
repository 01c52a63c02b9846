//! Dates as people type them.
//!
//! Each rule takes out the parts that it uses, and counts only if it leaves none.

use std::ops::RangeInclusive;

use jiff::civil::{Date, Weekday};
use jiff::{Span, ToSpan, Unit};

use super::date_parts::{Holiday, LEXICON, Parts};
use super::lexicon::{Number, Reach, readings};
use crate::language::{Language, Message};
use crate::msg;

const YEARS: RangeInclusive<i16> = 1970..=2199;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    Date(Date),
    /// For figures, the reading with the day first and then the one with the month first.
    Ambiguous(Date, Date),
    /// Not a date, but perhaps an occasion such as "Easter Vigil".
    Words,
}

#[derive(Clone, Copy, PartialEq)]
enum Order {
    DayFirst,
    MonthFirst,
    Unknown,
}

#[derive(Clone, Copy, PartialEq)]
enum Problem {
    Impossible,
    OutOfRange,
}

type Reading = Result<Date, Problem>;
type Rule = fn(&mut Parts, Date) -> Option<Reading>;

const RULES: [Rule; 7] =
    [counted, near_today, holiday, in_another_week, nth_weekday, with_month_name, day_of_month];

/// Reads a date in the first of `languages` that makes sense of it, else in English, else in any
/// language. `locale` settles what `3/4` means.
pub fn parse_date(
    text: &str,
    today: Date,
    languages: &[Language],
    locale: Option<&str>,
) -> Result<Typed, Message> {
    let order = Order::of(languages.first().copied().unwrap_or_default(), locale);
    conclude(readings(languages, Reach::AnyLanguage, |language| read(text, today, language, order)))
}

/// As [`parse_date`], for a text in which one word is a letter off.
pub(super) fn parse_misspelt_date(
    text: &str,
    today: Date,
    languages: &[Language],
) -> Result<Typed, Message> {
    conclude(readings(languages, Reach::Preferred, |language| {
        let corrections = LEXICON.corrections(text, language);
        corrections.iter().flat_map(|text| read(text, today, language, Order::Unknown)).collect()
    }))
}

/// For a date that a program wrote, with the name of its month.
pub fn parse_english_date(text: &str, near: Date) -> Option<Date> {
    let mut parts = LEXICON.read(text, Language::En).into_iter().filter_map(|all| Parts::of(&all));
    parts.find_map(|mut parts| with_month_name(&mut parts, near)?.ok().filter(|_| parts.is_empty()))
}

/// The first Sunday strictly after a date.
pub fn next_sunday(after: Date) -> Date {
    after.nth_weekday(1, Weekday::Sunday).unwrap_or(Date::MAX)
}

/// The first day of a year that Ambo takes.
pub(super) fn new_year(year: i32) -> Result<Date, Message> {
    Ok(resolve(Some(year), 1, 1, Date::ZERO)?)
}

fn conclude(readings: Vec<Reading>) -> Result<Typed, Message> {
    let mut dates = readings.iter().flatten().copied();
    match (dates.next(), dates.next(), readings.first()) {
        (Some(one), Some(other), _) => Ok(Typed::Ambiguous(one, other)),
        (Some(date), None, _) => Ok(Typed::Date(date)),
        (None, _, Some(Err(problem))) => Err((*problem).into()),
        (None, ..) => Ok(Typed::Words),
    }
}

fn read(text: &str, today: Date, language: Language, order: Order) -> Vec<Reading> {
    let mut found = Vec::new();
    for mut parts in LEXICON.read(text, language).iter().filter_map(|tokens| Parts::of(tokens)) {
        // These put the ordinal last, as in "Jumat pertama".
        parts.weekday_follows |= matches!(language, Language::Id | Language::Vi);
        let by_rule = RULES.iter().find_map(|rule| {
            let mut rest = parts.clone();
            let reading = rule(&mut rest, today)?;
            let weekday = rest.weekday.take();
            // In "next Monday, 22 March" the date says it all.
            rest.next.take_if(|next| *next == 1 && weekday.is_some());
            rest.is_empty().then(|| on_weekday(vec![reading], weekday))
        });
        found.extend(by_rule.or_else(|| in_figures(parts, order, today)).into_iter().flatten());
    }
    let in_range = |date: Date| YEARS.contains(&date.year()).then_some(date);
    found.into_iter().map(|date| in_range(date?).ok_or(Problem::OutOfRange)).collect()
}

/// A weekday chooses among dates. If it fits none, the nearest day that it fits is a reading too.
fn on_weekday(mut dates: Vec<Reading>, weekday: Option<Weekday>) -> Vec<Reading> {
    let (Some(weekday), Some(&first)) = (weekday, dates.iter().flatten().next()) else {
        return dates;
    };
    let fits = |date: &Reading| date.is_ok_and(|date| date.weekday() == weekday);
    if dates.iter().any(fits) {
        dates.retain(fits);
    } else {
        let ahead = (first.weekday().until(weekday) + 3) % 7 - 3;
        dates.push(add(first, ahead.into(), Unit::Day));
    }
    dates
}

/// "In 3 days", "a week ago", "next week" and "a week from tomorrow".
fn counted(parts: &mut Parts, today: Date) -> Option<Reading> {
    let unit = parts.unit.take().filter(|_| parts.weekday.is_none())?;
    let count = match parts.direction.take() {
        Some(sign) => sign * parts.take_count().unwrap_or(1),
        None => parts.next.take()?,
    };
    let from = add(today, parts.days_ahead.take().unwrap_or(0), Unit::Day);
    Some(from.and_then(|from| add(from, count, unit)))
}

/// "Tomorrow", "Friday" and "next Friday". A weekday may be today, but the next one is not.
fn near_today(parts: &mut Parts, today: Date) -> Option<Reading> {
    if let Some(days) = parts.days_ahead.take() {
        return Some(add(today, days, Unit::Day));
    }
    let weekday = parts.weekday.take()?;
    Some(match parts.next.take() {
        Some(nth) => today.nth_weekday(nth, weekday).or(Err(Problem::OutOfRange)),
        None => add(today, today.weekday().until(weekday).into(), Unit::Day),
    })
}

/// "Christmas Eve" is the one to come, as a celebration is.
fn holiday(parts: &mut Parts, today: Date) -> Option<Reading> {
    let holiday = parts.holiday.take()?;
    let in_year = |year: i32| match holiday {
        Holiday::On { month, day } => resolve(Some(year), month.into(), day.into(), today),
        Holiday::DaysAfterEaster(days) => {
            let easter = computus::gregorian(year).or(Err(Problem::OutOfRange))?;
            let easter = resolve(Some(year), easter.month as i32, easter.day as i32, today)?;
            add(easter, days, Unit::Day)
        }
    };
    if let Some(year) = parts.take_year() {
        return Some(in_year(year));
    }
    let year = i32::from(today.year());
    let is_over = in_year(year).is_ok_and(|date| date < today);
    let back = parts.next.take() == Some(-1);
    Some(in_year(year + i32::from(is_over) - i32::from(back)))
}

/// "Friday next week", where a week begins on Monday.
fn in_another_week(parts: &mut Parts, today: Date) -> Option<Reading> {
    parts.unit.take().filter(|unit| *unit == Unit::Week)?;
    let days =
        parts.weekday.take()?.to_monday_zero_offset() - today.weekday().to_monday_zero_offset();
    Some(add(today, i32::from(days) + 7 * parts.next.take()?, Unit::Day))
}

/// "The first Sunday of March", or "first Friday", which is the one to come.
fn nth_weekday(parts: &mut Parts, today: Date) -> Option<Reading> {
    let nth = parts.ordinal.take().or_else(|| parts.next.take().filter(|sign| *sign < 0))?;
    let nth = i8::try_from(nth).ok().filter(|nth| *nth <= 5 && parts.weekday_follows)?;
    let weekday = parts.weekday.take()?;
    let in_month = |day: Date| day.nth_weekday_of_month(nth, weekday).or(Err(Problem::Impossible));
    if let Some(month) = parts.month.take() {
        return Some(resolve(parts.take_year(), month.into(), 1, today).and_then(in_month));
    }
    let says_month = parts.unit.take_if(|unit| *unit == Unit::Month).is_some();
    if let Some(months) = parts.next.take_if(|_| says_month) {
        return Some(add(today, months, Unit::Month).and_then(in_month));
    }
    // "Second Sunday" may be that of a season.
    if weekday == Weekday::Sunday && !says_month {
        return None;
    }
    let months = today.first_of_month().series(1.month()).take(12);
    months.flat_map(in_month).find(|date| *date >= today).map(Ok)
}

fn with_month_name(parts: &mut Parts, today: Date) -> Option<Reading> {
    let month = parts.month.take()?;
    let year = match parts.unit.take_if(|unit| *unit == Unit::Year) {
        Some(_) => Some(i32::from(today.year()) + parts.next.take()?),
        None => parts.take_year(),
    };
    let day = parts.take_day()?;
    let date = resolve(year, month.into(), day, today);
    // "Next 8 December" is never a past one.
    let is_next = parts.next.take_if(|next| *next == 1 && year.is_none()).is_some();
    if is_next && date.is_ok_and(|date| date < today) {
        return Some(resolve(Some(i32::from(today.year()) + 1), month.into(), day, today));
    }
    Some(date)
}

/// "The 19th", "the 19th of next month", or "Friday 19" as a week is written.
fn day_of_month(parts: &mut Parts, today: Date) -> Option<Reading> {
    if parts.counts_weekdays() {
        return None;
    }
    let is_in_words = parts.numbers.iter().any(|number| number.digits == 0);
    let day = parts.take_day().filter(|day| (1..=31).contains(day) && !is_in_words)?;
    if parts.unit.take_if(|unit| *unit == Unit::Month).is_some() {
        let other = add(today.first_of_month(), parts.next.take()?, Unit::Month);
        let in_it =
            |month: Date| resolve(Some(month.year().into()), month.month().into(), day, today);
        return Some(other.and_then(in_it));
    }
    let is_the_day = |date: &Date| i32::from(date.day()) == day;
    let fits = |date: &Date| is_the_day(date) && Some(date.weekday()) == parts.weekday;
    let lately = today.saturating_sub(1.week()).series(1.day()).take(7 + 62).find(fits);
    Some(lately.or_else(|| today.series(1.day()).find(is_the_day)).ok_or(Problem::OutOfRange))
}

fn in_figures(mut parts: Parts, order: Order, today: Date) -> Option<Vec<Reading>> {
    let weekday = parts.weekday.take();
    let numbers = std::mem::take(&mut parts.numbers);
    if !parts.is_empty() || numbers.iter().any(|number| number.digits == 0) {
        return None;
    }
    let year_of = |year: Number| if year.digits == 2 { 2000 + year.value } else { year.value };
    let (first, second, year) = match numbers[..] {
        [Number { value, digits: 8 }] if value / 100 % 100 <= 12 && value / 10_000 >= 1970 => {
            return Some(vec![resolve(
                Some(value / 10_000),
                value / 100 % 100,
                value % 100,
                today,
            )]);
        }
        [Number { value, digits: 8 }] => {
            (value / 1_000_000, value / 10_000 % 100, Some(value % 10_000))
        }
        [year @ Number { digits: 3.., .. }, month, day] => {
            let date = resolve(Some(year.value), month.value, day.value, today);
            return Some(on_weekday(vec![date], weekday));
        }
        [first, second, ..] if first.digits > 2 || second.digits > 2 => return None,
        [first, second] => (first.value, second.value, None),
        [first, second, year] => (first.value, second.value, Some(year_of(year))),
        _ => return None,
    };
    let day_first = resolve(year, second, first, today);
    let month_first = resolve(year, first, second, today);
    let dates = match if parts.separator == Some('.') { Order::DayFirst } else { order } {
        Order::DayFirst => vec![day_first.or(month_first)],
        Order::MonthFirst => vec![month_first.or(day_first)],
        Order::Unknown => vec![day_first, month_first],
    };
    Some(on_weekday(dates, weekday))
}

fn add(date: Date, count: i32, unit: Unit) -> Reading {
    let span = match unit {
        Unit::Year => Span::new().try_years(count),
        Unit::Month => Span::new().try_months(count),
        Unit::Week => Span::new().try_weeks(count),
        _ => Span::new().try_days(count),
    };
    span.and_then(|span| date.checked_add(span)).or(Err(Problem::OutOfRange))
}

fn resolve(year: Option<i32>, month: i32, day: i32, today: Date) -> Reading {
    let in_year = |year| Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok();
    let date = match year.map(i16::try_from) {
        Some(Ok(year)) if YEARS.contains(&year) => in_year(year),
        Some(_) => return Err(Problem::OutOfRange),
        None => {
            // "6 January", typed in December, is the one to come.
            let soon = |date: &Date| *date <= today.saturating_add(3.months());
            // 29 February can be eight years off.
            let from_this_year = || (today.year()..=today.year() + 8).find_map(in_year);
            (in_year(today.year() + 1).filter(soon)).or_else(from_this_year)
        }
    };
    date.ok_or(Problem::Impossible)
}

impl From<Problem> for Message {
    fn from(problem: Problem) -> Self {
        match problem {
            Problem::Impossible => msg!("date-impossible"),
            Problem::OutOfRange => {
                msg!("date-out-of-range", first = *YEARS.start(), last = *YEARS.end())
            }
        }
    }
}

impl Order {
    fn of(language: Language, locale: Option<&str>) -> Self {
        let language = locale.map_or(Some(language), Language::parse);
        let region = locale.and_then(|locale| locale.split(['-', '_', '.']).nth(1));
        match (language, region.map(str::to_uppercase).as_deref()) {
            (Some(Language::En), Some("US" | "PH")) => Self::MonthFirst,
            // Both orders are in use in Canada, and among Americans who speak another language.
            (None, _) | (Some(Language::En), None | Some("CA")) | (_, Some("US")) => Self::Unknown,
            _ => Self::DayFirst,
        }
    }
}
