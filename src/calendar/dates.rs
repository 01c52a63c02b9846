//! Dates as people type them.

use std::ops::RangeInclusive;

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};

use super::lexicon::{Lexicon, Number, Token, month_id, weekdays};
use crate::language::{Language, Message};
use crate::msg;

const YEARS: RangeInclusive<i16> = 1970..=2199;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    Date(Date),
    /// The reading with the day first, then the one with the month first.
    Ambiguous(Date, Date),
    /// Not a date, but perhaps an occasion such as "Easter Vigil".
    Words,
}

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Month(i8),
    Weekday(Weekday),
    DaysAhead(i8),
    /// "Next" is 1 and "last" is -1.
    Nth(i32),
}

#[derive(Clone, Copy)]
enum Order {
    DayFirst,
    MonthFirst,
    Unknown,
}

static LEXICON: Lexicon<Word> = Lexicon::new(|| {
    let months = (1..=12).map(|month| (month_id(month), Some(Word::Month(month))));
    let others = [
        ("date-yesterday", Some(Word::DaysAhead(-1))),
        ("date-today", Some(Word::DaysAhead(0))),
        ("date-tomorrow", Some(Word::DaysAhead(1))),
        ("date-after-tomorrow", Some(Word::DaysAhead(2))),
        ("date-next", Some(Word::Nth(1))),
        ("date-last", Some(Word::Nth(-1))),
        ("date-ignored", None),
    ];
    (months.chain(weekdays(Word::Weekday)))
        .chain(others.map(|(id, meaning)| (id.into(), meaning)))
        .collect()
});

/// Reads a date in `language`, in English or in figures. `locale` settles what `3/4` means.
pub fn parse_date(
    text: &str,
    today: Date,
    language: Language,
    locale: Option<&str>,
) -> Result<Typed, Message> {
    let read = |tongue| {
        let tokens = LEXICON.read(text, tongue)?;
        let (marks, parts): (Vec<_>, Vec<_>) =
            (tokens.into_iter()).partition(|token| matches!(token, Token::Mark(_)));
        if let Some(date) = relative(&parts, today) {
            return Some(date.map(Typed::Date));
        }
        // A weekday before a full date adds nothing.
        let parts = match parts.as_slice() {
            [Token::Word(Word::Weekday(_)), rest @ ..] => rest,
            all => all,
        };
        let order = match marks.first() {
            Some(Token::Mark('.')) => Some(Order::DayFirst),
            Some(Token::Mark('/' | '-')) => Some(Order::of(language, locale)),
            _ => None,
        };
        (with_month_name(parts, today).map(|date| date.map(Typed::Date)))
            .or_else(|| in_figures(parts, order?, today))
    };
    (read(language).or_else(|| read(Language::En))).unwrap_or(Ok(Typed::Words))
}

/// The first Sunday strictly after a date.
pub fn next_sunday(after: Date) -> Date {
    after.nth_weekday(1, Weekday::Sunday).unwrap_or(Date::MAX)
}

fn relative(parts: &[Token<Word>], today: Date) -> Option<Result<Date, Message>> {
    use {Token::Word as Said, Word::*};
    let date = match *parts {
        [Said(DaysAhead(days))] => today.checked_add(days.days()),
        [Said(Weekday(day))] => today.checked_add(today.weekday().until(day).days()),
        [Said(Nth(nth)), Said(Weekday(day))] | [Said(Weekday(day)), Said(Nth(nth))] => {
            today.nth_weekday(nth, day)
        }
        _ => return None,
    };
    Some(date.map_err(|_| out_of_range()).and_then(in_range))
}

fn with_month_name(parts: &[Token<Word>], today: Date) -> Option<Result<Date, Message>> {
    use {Token::Number as Figure, Token::Word as Said, Word::Month};
    let ([Figure(day), Said(Month(month)), rest @ ..]
    | [Said(Month(month)), Figure(day), rest @ ..]) = parts
    else {
        return None;
    };
    let year = year_in(rest)?;
    (day.digits <= 2).then(|| resolve(year, (*month).into(), day.value, today))
}

fn in_figures(parts: &[Token<Word>], order: Order, today: Date) -> Option<Result<Typed, Message>> {
    let [Token::Number(first), Token::Number(second), rest @ ..] = parts else {
        return None;
    };
    if let (3.., [Token::Number(day)]) = (first.digits, rest) {
        let date = resolve(Some(first.value), second.value, day.value, today);
        return Some(date.map(Typed::Date));
    }
    if first.digits > 2 || second.digits > 2 {
        return None;
    }
    let year = year_in(rest)?;
    let day_first = resolve(year, second.value, first.value, today);
    let month_first = resolve(year, first.value, second.value, today);
    Some(match (order, day_first, month_first) {
        (Order::Unknown, Ok(one), Ok(other)) if one != other => Ok(Typed::Ambiguous(one, other)),
        (Order::MonthFirst, other, usual) | (_, usual, other) => usual.or(other).map(Typed::Date),
    })
}

/// What follows the day and the month: nothing or a year. `None` for anything else.
fn year_in(rest: &[Token<Word>]) -> Option<Option<i16>> {
    match *rest {
        [] => Some(None),
        [Token::Number(Number { value, digits: 2 })] => Some(Some(2000 + value)),
        [Token::Number(Number { value, .. })] => Some(Some(value)),
        _ => None,
    }
}

fn resolve(year: Option<i16>, month: i16, day: i16, today: Date) -> Result<Date, Message> {
    let in_year = |year| Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok();
    let date = match year {
        Some(year) if !YEARS.contains(&year) => return Err(out_of_range()),
        Some(year) => in_year(year),
        None => {
            // "6 January", typed in December, is the one to come.
            let soon = |date: &Date| *date <= today.saturating_add(3.months());
            // 29 February can be eight years off.
            let from_this_year = || (today.year()..=today.year() + 8).find_map(in_year);
            (in_year(today.year() + 1).filter(soon)).or_else(from_this_year)
        }
    };
    in_range(date.ok_or_else(|| msg!("date-impossible"))?)
}

fn in_range(date: Date) -> Result<Date, Message> {
    (YEARS.contains(&date.year()).then_some(date)).ok_or_else(out_of_range)
}

fn out_of_range() -> Message {
    let (first, last) = YEARS.into_inner();
    msg!("date-out-of-range", first = first, last = last)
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
