//! The day that someone asks for, by its date or by the name of its celebration.

use jiff::ToSpan;
use jiff::civil::Date;

use super::choices::Calendar;
use super::date_parts::{LEXICON, Word};
use super::dates::{Typed, new_year, parse_date, parse_misspelt_date};
use super::lexicon::Token;
use super::search::{Found, NamedDate, find_celebration};
use crate::language::{Language, Message};
use crate::msg;
use crate::text::{key, without_fillers};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Day {
    Date(Date),
    Either(Date, Date),
    /// The words fit all of these celebrations.
    OneOf(Vec<NamedDate>),
    /// Words that are no date, such as "a wedding".
    Occasion,
}

/// `languages` are the asker's and then the community's. What looks like a date and cannot be
/// read is an error, and no occasion.
pub fn read_day(
    text: &str,
    today: Date,
    languages: &[Language],
    locale: Option<&str>,
    calendar: Option<Calendar>,
) -> Result<Day, Message> {
    if let Some(day) = as_day(parse_date(text, today, languages, locale)?) {
        return Ok(day);
    }
    match celebration(text, today, languages, calendar)? {
        Found::One(found) => return Ok(Day::Date(found.date)),
        Found::Several(found) => return Ok(Day::OneOf(found)),
        Found::Nothing => {}
    }
    // This comes after the celebrations, since Domenico is a letter off a Sunday.
    match as_day(parse_misspelt_date(text, today, languages)?) {
        Some(day) => Ok(day),
        None if looks_like_a_date(text, languages) => Err(msg!("day-not-a-date")),
        None => Ok(Day::Occasion),
    }
}

/// Whether words that stand for a name are a day. A weekday is not, since Domingo is a name too.
pub fn names_a_day(text: &str) -> bool {
    let is_clear = |tokens: &Vec<Token<Word>>| match tokens[..] {
        // Mai is a name, and tomorrow in Vietnamese.
        [Token::Word(Word::DaysAhead(days))] => days == 0 || key(text).len() > 3,
        _ => tokens.iter().any(|token| matches!(token, Token::Number(number) if number.digits > 0)),
    };
    let any_day = jiff::civil::date(2000, 1, 1);
    Language::ALL.iter().any(|language| LEXICON.read(text, *language).iter().any(is_clear))
        && text.parse::<u32>().is_err()
        && parse_date(text, any_day, &[], None).is_ok_and(|typed| typed != Typed::Words)
}

fn as_day(typed: Typed) -> Option<Day> {
    match typed {
        Typed::Date(date) => Some(Day::Date(date)),
        Typed::Ambiguous(one, other) => Some(Day::Either(one, other)),
        Typed::Words => None,
    }
}

/// "Easter", "next Easter", "last Easter" or "Easter 2028".
fn celebration(
    text: &str,
    today: Date,
    languages: &[Language],
    calendar: Option<Calendar>,
) -> Result<Found, Message> {
    let is_year = |word: &&str| key(word).len() == 4 && key(word).parse::<u16>().is_ok();
    let (years, words): (Vec<_>, Vec<_>) = text.split_whitespace().partition(is_year);
    let year = match years[..] {
        [] => None,
        [year] => key(year).parse().ok(),
        _ => return Ok(Found::Nothing),
    };
    let language = languages.first().copied().unwrap_or_default();
    let lists = |id: &'static str| {
        languages.iter().chain([&Language::En]).flat_map(move |language| language.words(id))
    };
    let fillers = || lists("polite").chain(lists("date-ignored")).chain(lists("date-days"));
    let name = words.join(" ");
    let find = |names: Vec<String>, from| {
        let mut found = names.iter().map(|name| find_celebration(name, from, calendar, language));
        found.find(|found| *found != Found::Nothing).unwrap_or(Found::Nothing)
    };
    let coming = without_fillers(&name, fillers().chain(lists("date-next")));
    let Some(year) = year else {
        let mut in_next_year = without_fillers(&name, fillers().chain(lists("date-next-year")));
        in_next_year.retain(|name| !coming.contains(name));
        let next_new_year = today.last_of_year().saturating_add(1.day());
        let mut past = without_fillers(&name, fillers().chain(lists("date-last")));
        past.retain(|name| !coming.contains(name));
        return Ok(match find(coming, today) {
            Found::Nothing if !in_next_year.is_empty() => find(in_next_year, next_new_year),
            Found::Nothing => only(find(past, today.saturating_sub(1.year())), |date| date < today),
            found => found,
        });
    };
    let first = new_year(year)?;
    // A celebration that gives way to another in that year is not to be found in a later one.
    Ok(only(find(coming, first), |date| date.year() == first.year()))
}

fn only(found: Found, is_wanted: impl Fn(Date) -> bool) -> Found {
    let mut all = match found {
        Found::One(one) => vec![one],
        Found::Several(several) => several,
        Found::Nothing => Vec::new(),
    };
    all.retain(|day| is_wanted(day.date));
    all.into()
}

fn looks_like_a_date(text: &str, languages: &[Language]) -> bool {
    languages.iter().chain([&Language::En]).any(|language| {
        let (known, unknown) = LEXICON.survey(text, *language);
        let has = |wanted: fn(&Token<Word>) -> bool| known.iter().any(wanted);
        let has_figure = has(|token| matches!(token, Token::Number(number) if number.digits > 0));
        let has_day = has_figure || has(|token| matches!(token, Token::Ordinal(_)));
        unknown == 0
            || has_day && has(|token| matches!(token, Token::Word(Word::Month(_))))
            || has(|token| matches!(token, Token::Word(Word::DaysAhead(_))))
            || unknown == 1 && (has_figure || has(|token| *token == Token::Word(Word::Next(1))))
    })
}
