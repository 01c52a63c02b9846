//! A time of day as it is said: "7", "07:30", "7h30", "half past seven" or "midi et quart".

use super::lexicon::Token::{Mark, Number as Figure, Word as Said};
use super::lexicon::{Number, Token};
use super::when_words::{Part, Word};

const DAY: i32 = 24 * 60;

#[derive(Clone, Copy)]
pub struct ClockTime {
    hour: i32,
    /// Below zero for "ten to seven".
    minutes: i32,
    /// What the time itself says, as "noon" does.
    pub part: Option<Part>,
    /// Nothing marks its figures as a time.
    pub is_bare: bool,
    pub is_whole_hour: bool,
}

impl ClockTime {
    /// `None` unless all of the tokens make one time.
    pub fn read(tokens: &[Token<Word>]) -> Option<Self> {
        let said_first = |split: usize| {
            let (amount, [Said(Word::ShiftBy(sign)), hour @ ..]) = tokens.split_at(split) else {
                return None;
            };
            Some(Self::hour(hour)?.shifted(sign * minutes(amount)?))
        };
        let said_last = |split: usize| {
            let (hour, amount) = tokens.split_at(split);
            let shift = match amount {
                [Said(Word::Shift(sign)), amount @ ..] => sign * minutes(amount)?,
                [Said(Word::Minutes(_))] | [Figure(Number { digits: 0, .. })] => minutes(amount)?,
                [_, Said(Word::Minute)] => minutes(amount)?,
                _ => return None,
            };
            Some(Self::hour(hour)?.shifted(shift))
        };
        if let [Said(Word::HourAndA(minutes)), hour @ ..] = tokens {
            return Some(Self::hour(hour)?.shifted(*minutes));
        }
        let in_words = || (1..tokens.len()).find_map(|at| said_first(at).or_else(|| said_last(at)));
        Self::hour(tokens).or_else(|| Self::figures(tokens)).or_else(in_words)
    }

    /// The minutes after midnight that it may mean, in these parts of the day.
    pub fn minutes_of_day(self, parts: &[Part]) -> Vec<i32> {
        let as_said = self.hour * 60 + self.minutes;
        let candidates = match self.hour {
            1..=12 if !parts.is_empty() => vec![as_said, as_said + DAY / 2],
            // Nobody says "a quarter to one" of the night without saying so.
            1 if self.minutes < 0 => vec![as_said + DAY / 2],
            _ => vec![as_said],
        };
        let in_the_day = candidates.into_iter().map(|time| time.rem_euclid(DAY));
        in_the_day.filter(|time| parts.iter().all(|part| part.holds(time / 60))).collect()
    }

    /// Whether it is "24:00", which belongs to the day before.
    pub fn ends_the_day(self) -> bool {
        self.hour == 24
    }

    fn hour(tokens: &[Token<Word>]) -> Option<Self> {
        match *tokens {
            [Said(Word::Part(part @ (Part::Noon | Part::Midnight)))] => {
                Some(Self { part: Some(part), ..Self::at(12, 0)? })
            }
            [Figure(hour)] | [Figure(hour), Said(Word::Hour)] if hour.digits <= 2 => {
                // "24h" is a length of time.
                let time = Self::at(hour.value, 0).filter(|time| !time.ends_the_day())?;
                Some(Self { is_bare: tokens.len() == 1, is_whole_hour: true, ..time })
            }
            _ => None,
        }
    }

    fn figures(tokens: &[Token<Word>]) -> Option<Self> {
        let without_unit = tokens.strip_suffix(&[Said(Word::Hour)]).unwrap_or(tokens);
        let no_seconds = [Mark(':'), Figure(Number { value: 0, digits: 2 })];
        // "8, 20" may be two times.
        let is_no_hour = |value: i32| value % 15 == 0 || value > 24;
        match (tokens, without_unit) {
            (_, [Figure(Number { value, digits: 3 | 4 })]) => Self::at(value / 100, value % 100),
            (_, [Figure(hour), Mark(':' | '.'), Figure(minute), rest @ ..])
                if minute.digits == 2 && (rest.is_empty() || rest == no_seconds) =>
            {
                Self::at(hour.value, minute.value)
            }
            // "7h 19h" is two times.
            ([Figure(hour), Said(Word::Hour), Figure(minute)], _) if minute.digits == 2 => {
                Self::at(hour.value, minute.value)
            }
            ([Figure(hour), Figure(minute)], _)
                if minute.digits == 2 && is_no_hour(minute.value) =>
            {
                Some(Self { is_bare: true, ..Self::at(hour.value, minute.value)? })
            }
            _ => None,
        }
    }

    fn at(hour: i32, minutes: i32) -> Option<Self> {
        let exists = hour < 24 && minutes < 60 || hour == 24 && minutes == 0;
        exists.then_some(Self { hour, minutes, part: None, is_bare: false, is_whole_hour: false })
    }

    fn shifted(self, minutes: i32) -> Self {
        Self { minutes, is_bare: false, is_whole_hour: false, ..self }
    }
}

/// A number without its unit must be a round one, since "7 y 19" is two hours.
fn minutes(tokens: &[Token<Word>]) -> Option<i32> {
    match *tokens {
        [Said(Word::Minutes(minutes))] => Some(minutes),
        [Figure(count), Said(Word::Minute)] if count.value < 60 => Some(count.value),
        [Figure(count)] if count.value < 60 && count.value % 5 == 0 => Some(count.value),
        _ => None,
    }
}
