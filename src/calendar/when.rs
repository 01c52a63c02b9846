//! Turns a time in words, such as "mon-fri 7am", into cron.

use std::collections::BTreeSet;

use jiff::civil::Weekday;

use super::lexicon::{Lexicon, Number, Token, weekdays};
use crate::language::Language;

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Weekday(Weekday),
    Through,
    Every,
    Hour,
    Am,
    Pm,
}

static LEXICON: Lexicon<Word> = Lexicon::new(|| {
    let others = [
        ("when-through", Some(Word::Through)),
        ("when-every", Some(Word::Every)),
        ("when-hour", Some(Word::Hour)),
        ("when-am", Some(Word::Am)),
        ("when-pm", Some(Word::Pm)),
        ("when-ignored", None),
    ];
    let mut meanings = weekdays(Word::Weekday);
    meanings.extend(others.map(|(id, meaning)| (id.into(), meaning)));
    meanings
});

/// Five cron fields, if all of the text makes sense in one of the languages.
pub fn to_cron(text: &str) -> Option<String> {
    Language::ALL.iter().find_map(|language| {
        let tokens = LEXICON.read(text, *language)?;
        let start = (tokens.iter()).position(|token| matches!(token, Token::Number(_)))?;
        let (before, from_time) = tokens.split_at(start);
        let (hour, minute, after) = time(from_time)?;
        // "Every 2h" is an interval, and must not pass for two in the morning.
        if before.last() == Some(&Token::Word(Word::Every)) {
            return None;
        }
        let days = days(before.iter().chain(after))?;
        Some(format!("{minute} {hour} * * {days}"))
    })
}

/// The hour, the minute and the tokens that are left.
fn time(tokens: &[Token<Word>]) -> Option<(i16, i16, &[Token<Word>])> {
    use Token::{Mark, Number as Figure, Word as Said};
    let [Figure(Number { value: hour, .. }), rest @ ..] = tokens else {
        return None;
    };
    let (minute, rest) = match rest {
        [Mark(':' | '.') | Said(Word::Hour), Figure(minute), rest @ ..] if minute.digits == 2 => {
            (minute.value, rest)
        }
        [Said(Word::Hour | Word::Am | Word::Pm), ..] => (0, rest),
        // A bare number could be a day as well as an hour.
        _ => return None,
    };
    let rest = rest.strip_prefix(&[Said(Word::Hour)]).unwrap_or(rest);
    let (hour, rest) = match (*hour, rest) {
        (hour @ 0..=12, [Said(Word::Am), rest @ ..]) => (hour % 12, rest),
        (hour @ 1..=23, [Said(Word::Pm), rest @ ..]) => (hour % 12 + 12, rest),
        other => other,
    };
    (hour < 24 && minute < 60).then_some((hour, minute, rest))
}

/// Cron's weekday field.
fn days<'a>(tokens: impl Iterator<Item = &'a Token<Word>>) -> Option<String> {
    let mut days = BTreeSet::new();
    let mut previous = None;
    let mut range_start = None;
    for token in tokens {
        match *token {
            Token::Word(Word::Weekday(last)) => {
                let first: Weekday = range_start.take().unwrap_or(last);
                let range = (0..=first.until(last)).map(|ahead| first + ahead);
                days.extend(range.map(Weekday::to_sunday_zero_offset));
                previous = Some(last);
            }
            Token::Word(Word::Through) | Token::Mark('-') => range_start = previous,
            Token::Word(Word::Every) | Token::Mark('.' | '/' | '&' | '+' | '@') => {}
            _ => return None,
        }
    }
    Some(match days.len() {
        0 | 7 => "*".into(),
        _ => Vec::from_iter(days.iter().map(i8::to_string)).join(","),
    })
}
