//! The words that a schedule's days and time are made of.

use jiff::civil::Weekday;

use super::lexicon::{Lexicon, weekdays};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    Weekday(Weekday),
    /// From the first to the second, as "weekdays" are.
    Days(Weekday, Weekday),
    Daily,
    Weekly,
    Monthly,
    Every,
    Last,
    Through,
    And,
    Except,
    At,
    /// The German "am", which is the English one where nothing follows it.
    On,
    Hour,
    Minute,
    /// "Half" and "quarter".
    Minutes(i32),
    /// The minutes that are added to the hour after it, as by "half past".
    HourAndA(i32),
    /// The sign of the minutes after it, as in "siete menos diez".
    Shift(i32),
    /// The sign of the minutes before it, as in "ten to seven".
    ShiftBy(i32),
    Part(Part),
    /// Words that do not mean what their parts do: "malam Minggu" is on a Saturday.
    Unclear,
}

/// A part of the day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Am,
    Pm,
    Morning,
    /// "Morgen" is the morning after the name of a day, and tomorrow without one.
    MorningOf,
    Midday,
    Noon,
    Evening,
    Night,
    Midnight,
}

pub static LEXICON: Lexicon<Word> = Lexicon::new(|| {
    let others = [
        ("weekdays", Word::Days(Weekday::Monday, Weekday::Friday)),
        ("six-days", Word::Days(Weekday::Monday, Weekday::Saturday)),
        ("weekend", Word::Days(Weekday::Saturday, Weekday::Sunday)),
        ("daily", Word::Daily),
        ("weekly", Word::Weekly),
        ("monthly", Word::Monthly),
        ("every", Word::Every),
        ("last", Word::Last),
        ("through", Word::Through),
        ("and", Word::And),
        ("except", Word::Except),
        ("at", Word::At),
        ("on", Word::On),
        ("hour", Word::Hour),
        ("minute", Word::Minute),
        ("half", Word::Minutes(30)),
        ("quarter", Word::Minutes(15)),
        ("half-past", Word::HourAndA(30)),
        ("half-to", Word::HourAndA(-30)),
        ("quarter-to", Word::HourAndA(-15)),
        ("three-quarters", Word::Minutes(45)),
        ("unclear", Word::Unclear),
        ("plus", Word::Shift(1)),
        ("minus", Word::Shift(-1)),
        ("past", Word::ShiftBy(1)),
        ("to", Word::ShiftBy(-1)),
        ("am", Word::Part(Part::Am)),
        ("pm", Word::Part(Part::Pm)),
        ("morning", Word::Part(Part::Morning)),
        ("morning-of", Word::Part(Part::MorningOf)),
        ("midday", Word::Part(Part::Midday)),
        ("noon", Word::Part(Part::Noon)),
        ("evening", Word::Part(Part::Evening)),
        ("night", Word::Part(Part::Night)),
        ("midnight", Word::Part(Part::Midnight)),
    ];
    let mut meanings = weekdays(Word::Weekday);
    meanings.extend(others.map(|(id, meaning)| (format!("when-{id}"), Some(meaning))));
    meanings.push(("when-ignored".into(), None));
    meanings
});

impl Part {
    /// Whether an hour of the 24 can be called so.
    pub fn holds(self, hour: i32) -> bool {
        match self {
            Self::Am => hour < 12,
            Self::Pm => hour >= 12,
            // "12 de la mañana" is noon, and "12 in the morning" is midnight.
            Self::Morning | Self::MorningOf => hour <= 12,
            Self::Midday => (9..=16).contains(&hour),
            Self::Noon => (10..=15).contains(&hour),
            Self::Evening => !(3..15).contains(&hour),
            Self::Night => !(6..18).contains(&hour),
            Self::Midnight => !(3..23).contains(&hour),
        }
    }

    /// Whether it may run on into the next date.
    pub fn is_late(self) -> bool {
        matches!(self, Self::Evening | Self::Night | Self::Midnight)
    }
}
