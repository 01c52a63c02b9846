//! The words of a typed date, sorted by what each of them says.

use jiff::Unit;
use jiff::civil::Weekday;

use super::lexicon::{Lexicon, Number, Token, month_id, weekdays};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    Month(i8),
    Weekday(Weekday),
    DaysAhead(i32),
    /// "Next" is 1 and "last" is -1.
    Next(i32),
    /// "In" is 1 and "ago" is -1.
    Direction(i32),
    Unit(Unit),
    ThisWeek,
    Holiday(Holiday),
}

/// A day that people name, and that the liturgical calendar has no name for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holiday {
    On { month: i8, day: i8 },
    DaysAfterEaster(i32),
}

pub static LEXICON: Lexicon<Word> = Lexicon::new(|| {
    let months = (1..=12).map(|month| (month_id(month), Some(Word::Month(month))));
    let others = [
        ("before-yesterday", Word::DaysAhead(-2)),
        ("yesterday", Word::DaysAhead(-1)),
        ("today", Word::DaysAhead(0)),
        ("tomorrow", Word::DaysAhead(1)),
        ("after-tomorrow", Word::DaysAhead(2)),
        ("next", Word::Next(1)),
        ("after-next", Word::Next(2)),
        ("this-week", Word::ThisWeek),
        ("last", Word::Next(-1)),
        ("ahead", Word::Direction(1)),
        ("ago", Word::Direction(-1)),
        ("days", Word::Unit(Unit::Day)),
        ("weeks", Word::Unit(Unit::Week)),
        ("months", Word::Unit(Unit::Month)),
        ("years", Word::Unit(Unit::Year)),
        ("christmas-eve", Word::Holiday(Holiday::On { month: 12, day: 24 })),
        ("new-years-eve", Word::Holiday(Holiday::On { month: 12, day: 31 })),
        ("new-year", Word::Holiday(Holiday::On { month: 1, day: 1 })),
        ("easter-monday", Word::Holiday(Holiday::DaysAfterEaster(1))),
        ("whit-monday", Word::Holiday(Holiday::DaysAfterEaster(50))),
        ("shrove-tuesday", Word::Holiday(Holiday::DaysAfterEaster(-47))),
    ];
    // Indonesian names an evening after the next day: "malam Minggu" is on a Saturday.
    let evenings = Weekday::Monday.cycle_forward().take(7).map(|day| {
        (format!("date-evening-{}", day.to_monday_one_offset()), Some(Word::Weekday(day)))
    });
    (months.chain(weekdays(Word::Weekday)).chain(evenings))
        .chain(others.map(|(id, meaning)| (format!("date-{id}"), Some(meaning))))
        .chain(
            [Weekday::Saturday, Weekday::Sunday]
                .map(|day| ("when-weekend".into(), Some(Word::Weekday(day)))),
        )
        .chain([("date-ignored".into(), None)])
        .collect()
});

/// Each kind of word comes at most once, and in any order, since languages differ in that.
#[derive(Clone, Default, PartialEq)]
pub struct Parts {
    pub month: Option<i8>,
    pub weekday: Option<Weekday>,
    pub days_ahead: Option<i32>,
    pub next: Option<i32>,
    pub direction: Option<i32>,
    pub unit: Option<Unit>,
    pub holiday: Option<Holiday>,
    pub ordinal: Option<i32>,
    pub numbers: Vec<Number>,
    /// "First Sunday" is not "Sunday the first".
    pub weekday_follows: bool,
    /// The first mark between two figures.
    pub separator: Option<char>,
}

impl Parts {
    pub fn of(tokens: &[Token<Word>]) -> Option<Self> {
        let mut parts = Self::default();
        for (index, token) in tokens.iter().enumerate() {
            let is_second = match *token {
                Token::Word(Word::Month(month)) => parts.month.replace(month).is_some(),
                // The "mar" of "19 mar" is no Tuesday.
                Token::Word(Word::Weekday(_)) if parts.is_only_a_figure() => true,
                Token::Word(Word::Weekday(day)) => {
                    parts.weekday_follows =
                        parts.month.is_none() && parts.ordinal.or(parts.next).is_some();
                    parts.weekday.replace(day).is_some()
                }
                Token::Word(Word::DaysAhead(days)) => parts.days_ahead.replace(days).is_some(),
                Token::Word(Word::Next(sign)) => parts.next.replace(sign).is_some(),
                Token::Word(Word::Direction(sign)) => parts.direction.replace(sign) == Some(-sign),
                Token::Word(Word::ThisWeek) => {
                    parts.unit.replace(Unit::Week).is_some() || parts.next.replace(0).is_some()
                }
                Token::Word(Word::Unit(unit)) => parts.unit.replace(unit).is_some(),
                Token::Word(Word::Holiday(day)) => parts.holiday.replace(day).is_some(),
                Token::Ordinal(nth) => parts.ordinal.replace(nth).is_some(),
                Token::Number(number) => {
                    parts.numbers.push(number);
                    false
                }
                Token::Mark(mark @ ('.' | '/' | '-' | '_' | '\\')) if index > 0 => {
                    let is_between = parts.numbers.len() == 1
                        && matches!(tokens.get(index + 1), Some(Token::Number(_)));
                    parts.separator = parts.separator.or(is_between.then_some(mark));
                    false
                }
                Token::Mark(mark) => !"?!¿¡()\"“”„«»".contains(mark),
            };
            if is_second {
                return None;
            }
        }
        Some(parts)
    }

    /// Whether nothing is left, once a rule has taken out what it uses.
    pub fn is_empty(&self) -> bool {
        let Self { weekday_follows, separator, .. } = *self;
        *self == Self { weekday_follows, separator, ..Self::default() }
    }

    /// Whether the ordinal counts weekdays, as in "first Friday".
    pub fn counts_weekdays(&self) -> bool {
        self.weekday_follows && self.weekday.is_some() && self.ordinal.is_some()
    }

    fn is_only_a_figure(&self) -> bool {
        self.numbers.len() == 1 && Self { numbers: Vec::new(), ..self.clone() }.is_empty()
    }

    /// A last number of two or four digits, or a first one of four.
    pub fn take_year(&mut self) -> Option<i32> {
        let long = self.numbers.iter().position(|number| number.digits >= 3);
        let short =
            || self.numbers.len().checked_sub(1).filter(|last| self.numbers[*last].digits == 2);
        let has_day = self.ordinal.is_some() || self.numbers.len() > 1;
        let year = self.numbers.remove(long.or_else(|| short().filter(|_| has_day))?);
        Some(if year.digits == 2 { 2000 + year.value } else { year.value })
    }

    pub fn take_day(&mut self) -> Option<i32> {
        self.ordinal.take().or_else(|| self.take_count())
    }

    pub fn take_count(&mut self) -> Option<i32> {
        let last = self.numbers.pop_if(|number| number.digits <= 2 || number.value < 1000)?;
        Some(last.value)
    }
}
