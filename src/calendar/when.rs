//! Turns a schedule in words, such as "mon-fri 7am", into cron.
//!
//! Each run of tokens is tried as the time. A reading counts only if every other token then has
//! its place among the days.

use std::collections::BTreeSet;

use jiff::civil::Weekday;

use super::clock_time::ClockTime;
use super::lexicon::Token::{Mark, Number as Figure, Ordinal, Word as Said};
use super::lexicon::{Number, Token};
use super::when_words::{LEXICON, Part, Word};
use crate::language::Language;

/// In tokens, as in "7 : 00 : 00 h".
const LONGEST_TIME: usize = 6;
/// Marks that say nothing where they stand among the days.
const IDLE_MARKS: &str = ".:;/&+@!()";

/// All that a schedule says besides its time.
#[derive(Default)]
struct Days {
    named: Weekdays,
    excepted: Option<Weekdays>,
    /// "First" is 1 and "last" is -1.
    nth: Option<i32>,
    parts: Vec<Part>,
    daily: bool,
    weekly: bool,
    monthly: bool,
    every: bool,
}

/// As cron numbers them, from 0 for Sunday.
type Weekdays = BTreeSet<i8>;

/// Five cron fields for each way to read all of the text in this language.
pub fn to_crons(text: &str, language: Language) -> Vec<String> {
    let mut crons = Vec::new();
    for mut tokens in LEXICON.read(text, language) {
        // "Setiap hari Senin" is every Monday, word for word "every day Monday".
        for at in 1..tokens.len() {
            if let [Said(Word::Daily), Said(Word::Weekday(_))] = tokens[at - 1..=at] {
                tokens[at - 1] = Said(Word::Every);
            }
        }
        for start in 0..tokens.len() {
            for end in start + 1..=tokens.len().min(start + LONGEST_TIME) {
                if let Some(time) = ClockTime::read(&tokens[start..end]) {
                    let found = around(&tokens[..start], time, &tokens[end..], language);
                    crons.extend(found.into_iter().flatten());
                }
            }
        }
    }
    crons
}

/// In Indonesian only a capital tells "every Sunday" from "every week".
pub fn may_be_any_weekday(text: &str, cron: &str) -> bool {
    let words: Vec<_> = text.split(|mark: char| !mark.is_alphabetic()).collect();
    let is_every =
        |word| Language::Id.words("when-every").any(|every| every.eq_ignore_ascii_case(word));
    cron.ends_with("* * 0")
        && words.iter().filter(|word| word.eq_ignore_ascii_case("minggu")).count() == 1
        && words.windows(2).any(|pair| pair[1] == "minggu" && is_every(pair[0]))
}

fn around(
    mut before: &[Token<Word>],
    time: ClockTime,
    after: &[Token<Word>],
    language: Language,
) -> Option<Vec<String>> {
    let is_day = |token: &Token<Word>| matches!(token, Said(Word::Weekday(_) | Word::Days(..)));
    // Vietnamese numbers its weekdays, as in "thứ 2, 4, 6".
    let numbers_days = language == Language::Vi;
    let has_part = matches!(after.first(), Some(Said(Word::Part(_))));
    match before.last() {
        // "Every 2h" is an interval, and must not pass for two in the morning.
        Some(Said(Word::Every)) if time.is_whole_hour && !has_part => return None,
        Some(Mark('-') | Figure(_)) if time.is_bare && !has_part => return None,
        Some(Said(Word::Weekday(Weekday::Sunday))) => {}
        Some(Said(Word::Weekday(_))) if numbers_days && time.is_bare && !has_part => return None,
        _ => {}
    }
    while let [rest @ .., Said(Word::At)] = before {
        before = rest;
    }
    // In "Wed 18:30 sunday" the last word is what to post.
    let mut added = after.iter().take_while(|token| **token != Said(Word::Except));
    let adds_days = added.any(is_day);
    if adds_days && before.iter().any(is_day) {
        return None;
    }
    let mut days = Days::read(&[before, after].concat(), numbers_days)?;
    days.parts.extend(time.part);
    let is_every_day = days.named.is_empty() && days.excepted.is_none() && days.nth.is_none();
    if days.parts.contains(&Part::MorningOf) && days.named.is_empty() {
        return None;
    }
    let mut crons = Vec::new();
    for minutes in time.minutes_of_day(&days.parts) {
        let cron = |fields| format!("{} {} {fields}", minutes % 60, minutes / 60);
        // "Saturday at midnight" may begin Saturday or end it.
        let is_late = days.parts.iter().any(|part| part.is_late()) && minutes < 6 * 60;
        if !time.ends_the_day() {
            crons.push(cron(days.fields(0)?));
        }
        if time.ends_the_day() || is_late && !is_every_day {
            crons.push(cron(days.fields(1)?));
        }
    }
    Some(crons)
}

impl Days {
    fn read(tokens: &[Token<Word>], numbers_days: bool) -> Option<Self> {
        let mut days = Self::default();
        let tokens = with_days_named(tokens, numbers_days);
        let mut rest = tokens.as_slice();
        while let [token, after @ ..] = rest {
            rest = after;
            match *token {
                Said(Word::Weekday(first)) => {
                    let last = range_end(&mut rest).unwrap_or(first);
                    days.add(first, last);
                }
                Said(Word::Days(first, last)) => days.add(first, last),
                Said(Word::Part(part)) => {
                    // Between two days it would hold for only one of them.
                    let is_between = !days.named.is_empty()
                        && days.excepted.is_none()
                        && matches!(rest, [Said(Word::Weekday(_)), ..]);
                    if is_between {
                        return None;
                    }
                    days.parts.push(part);
                }
                Said(Word::Except) if days.excepted.is_none() => {
                    days.excepted = Some(Weekdays::new());
                }
                Ordinal(nth) if days.nth.is_none() => days.nth = Some(nth),
                Said(Word::Last) if days.nth.is_none() => days.nth = Some(-1),
                Figure(day) if days.nth.is_none() && tokens.contains(&Said(Word::Monthly)) => {
                    days.nth = Some(day.value);
                }
                Said(Word::On) => days.parts.extend(rest.is_empty().then_some(Part::Am)),
                Said(Word::Daily) => days.daily = true,
                Said(Word::Weekly) => days.weekly = true,
                Said(Word::Monthly) => days.monthly = true,
                Said(Word::Every) => days.every = true,
                Said(Word::And) if days.nth.is_none() && !rest.is_empty() => {}
                Mark(mark) if mark == '-' || IDLE_MARKS.contains(mark) => {}
                _ => return None,
            }
        }
        Some(days)
    }

    fn add(&mut self, first: Weekday, last: Weekday) {
        let range = (0..=first.until(last)).map(|ahead| first + ahead);
        let set = self.excepted.as_mut().unwrap_or(&mut self.named);
        set.extend(range.map(Weekday::to_sunday_zero_offset));
    }

    /// Cron's last three fields, for the days that come `later` than these.
    fn fields(&self, later: i8) -> Option<String> {
        let named = Vec::from_iter(self.named.iter().copied());
        if let Some(nth) = self.nth {
            if later > 0 || self.daily || self.weekly || self.excepted.is_some() {
                return None;
            }
            return match (nth, &named[..]) {
                (1..=31, []) if self.monthly => Some(format!("{nth} * *")),
                // "Every second Sunday" may be every other one.
                (2.., _) if self.every && !self.monthly => None,
                (1..=5, [day]) => Some(format!("* * {day}#{nth}")),
                (-1, [day]) => Some(format!("* * {day}L")),
                _ => None,
            };
        }
        let contradicts = self.weekly && named.is_empty() || self.daily && named.len() == 1;
        if contradicts || self.monthly || self.excepted.as_ref().is_some_and(Weekdays::is_empty) {
            return None;
        }
        let chosen = if named.is_empty() { (0..7).collect() } else { named };
        let is_kept = |day: &i8| self.excepted.iter().all(|excepted| !excepted.contains(day));
        let days: Weekdays =
            chosen.into_iter().filter(is_kept).map(|day| (day + later) % 7).collect();
        match days.len() {
            0 => None,
            7 => Some("* * *".into()),
            _ => Some(format!("* * {}", Vec::from_iter(days.iter().map(i8::to_string)).join(","))),
        }
    }
}

/// Takes "to Friday" off the start of the tokens.
fn range_end(rest: &mut &[Token<Word>]) -> Option<Weekday> {
    let tokens = rest.strip_prefix(&[Mark('.')]).unwrap_or(rest);
    let [Said(Word::Through) | Mark('-' | '~'), Said(Word::Weekday(last)), after @ ..] = tokens
    else {
        return None;
    };
    *rest = after;
    Some(*last)
}

/// Makes weekdays of the numbers that stand for them, and a list of "mon-wed-fri".
fn with_days_named(tokens: &[Token<Word>], numbers_days: bool) -> Vec<Token<Word>> {
    let mut tokens = tokens.to_vec();
    let first_day = tokens.iter().position(|token| matches!(token, Said(Word::Weekday(_))));
    for token in tokens.iter_mut().skip(first_day.filter(|_| numbers_days).unwrap_or(usize::MAX)) {
        if let Figure(Number { value: number @ 2..=7, digits: 1 }) = *token {
            *token = Said(Word::Weekday(Weekday::Sunday + (number - 1)));
        }
    }
    let is_chain = |run: &[Token<Word>]| {
        matches!(run, [Mark('-'), Said(Word::Weekday(_)), Mark('-'), Said(Word::Weekday(_))])
    };
    if tokens.windows(4).any(is_chain) {
        tokens.retain(|token| *token != Mark('-'));
    }
    tokens
}
