//! The dates from which one civil year's days are counted.

use jiff::civil::Date;

/// Its days are numbered from 1, so that no sum can leave the range of dates.
#[derive(Clone, Copy, Debug)]
pub struct Year {
    pub number: i16,
    pub easter: i16,
    leap: bool,
}

/// A month and a day that every year has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MonthDay {
    /// Its number in a year of 365 days.
    day_of_year: i16,
}

impl MonthDay {
    /// Reads `03-19`.
    pub fn parse(text: &str) -> Option<Self> {
        let (month, day) = text.split_once('-')?;
        let date = Date::new(2001, month.parse().ok()?, day.parse().ok()?).ok()?;
        Some(Self { day_of_year: date.day_of_year() })
    }
}

impl Year {
    /// `None` before the Gregorian calendar.
    pub fn of(date: Date) -> Option<Self> {
        let number = date.year();
        let easter = computus::gregorian(number.into()).ok()?;
        let month = easter.month.try_into().ok()?;
        let day = easter.day.try_into().ok()?;
        let easter = Date::new(number, month, day).ok()?.day_of_year();
        Some(Self { number, easter, leap: date.in_leap_year() })
    }

    pub fn on(self, date: MonthDay) -> i16 {
        const END_OF_FEBRUARY: i16 = 59;
        date.day_of_year + i16::from(self.leap && date.day_of_year > END_OF_FEBRUARY)
    }

    pub fn christmas(self) -> i16 {
        359 + i16::from(self.leap)
    }

    /// The fourth Sunday before Christmas.
    pub fn advent(self) -> i16 {
        self.sunday_by(self.christmas() - 22)
    }

    /// The Sunday after 6 January, or the Monday if Epiphany has taken that Sunday.
    pub fn baptism(self, epiphany: i16) -> i16 {
        let sunday = self.sunday_from(7);
        sunday + i16::from(sunday == epiphany)
    }

    /// Sunday is 0 and Saturday is 6.
    pub fn weekday(self, day: i16) -> i16 {
        (day - self.easter).rem_euclid(7)
    }

    /// The Sunday on or before a day.
    pub fn sunday_by(self, day: i16) -> i16 {
        day - self.weekday(day)
    }

    /// The Sunday on or after a day.
    pub fn sunday_from(self, day: i16) -> i16 {
        self.sunday_by(day + 6)
    }

    pub fn sunday_cycle(self, day: i16) -> &'static str {
        match (self.number + i16::from(day >= self.advent())) % 3 {
            1 => "A",
            2 => "B",
            _ => "C",
        }
    }

    /// Only Ordinary Time has one, and that never crosses the new year.
    pub fn weekday_cycle(self) -> &'static str {
        if self.number % 2 == 1 { "I" } else { "II" }
    }
}
