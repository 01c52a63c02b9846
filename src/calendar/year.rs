//! Lays the liturgical year over a civil one, by the Universal Norms on the Liturgical Year.

use jiff::civil::Date;
use strum::IntoStaticStr;

use super::celebration::Celebration;
use super::{Calendar, Colour};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "liturgy-season-")]
pub enum Season {
    Advent,
    Lent,
    Easter,
    Ordinary,
}

/// A day's place in the year. A weekday may also be the feast of a saint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    Named(Celebration),
    Sunday { season: Season, week: i16 },
    Weekday { season: Season, week: i16 },
    ChristmasOctave,
    BeforeEpiphany,
    AfterEpiphany { days: i16 },
    AfterAshWednesday,
    HolyWeek,
    EasterOctave,
}

/// One civil year. Its days are numbered from 1, so that no sum can leave the range of dates.
#[derive(Clone, Copy, Debug)]
pub struct Year {
    year: i16,
    easter: i16,
}

impl Season {
    pub fn colour(self) -> Colour {
        match self {
            Self::Advent | Self::Lent => Colour::Violet,
            Self::Easter => Colour::White,
            Self::Ordinary => Colour::Green,
        }
    }
}

impl Day {
    /// Whether the readings differ between Years A, B and C.
    pub fn follows_cycle(self) -> bool {
        match self {
            Self::Named(celebration) => celebration.follows_cycle(),
            other => matches!(other, Self::Sunday { .. }),
        }
    }
}

impl Year {
    /// `None` before the Gregorian calendar.
    pub fn of(date: Date) -> Option<Self> {
        let year = date.year();
        let easter = computus::gregorian(year.into()).ok()?;
        let (month, day) = (easter.month.try_into().ok()?, easter.day.try_into().ok()?);
        let easter = Date::new(year, month, day).ok()?.day_of_year();
        Some(Self { year, easter })
    }

    pub fn day(self, date: Date, calendar: Calendar) -> Day {
        let today = date.day_of_year();
        let mut celebrations = self.celebrations(calendar).into_iter();
        match celebrations.find(|(day, _)| *day == today) {
            Some((_, celebration)) => Day::Named(celebration),
            None => self.seasonal(today, calendar),
        }
    }

    pub fn sunday_cycle(self, date: Date) -> &'static str {
        let from_advent = date.day_of_year() >= self.advent();
        match (self.year + i16::from(from_advent)) % 3 {
            1 => "A",
            2 => "B",
            _ => "C",
        }
    }

    /// Only Ordinary Time has one, and that never crosses the new year.
    pub fn weekday_cycle(self) -> &'static str {
        if self.year % 2 == 1 { "I" } else { "II" }
    }

    fn celebrations(self, calendar: Calendar) -> [(i16, Celebration); 30] {
        use Celebration::*;
        let easter = self.easter;
        let ascension = easter + if calendar.ascension_on_sunday { 42 } else { 39 };
        [
            (1, MotherOfGod),
            (self.epiphany(calendar), Epiphany),
            (self.baptism(calendar), Baptism),
            // Listed after those three, since it is kept only on a Sunday that they leave free.
            (self.sunday_by(8), SecondSundayAfterChristmas),
            (self.on(2, 2), Presentation),
            (easter - 46, AshWednesday),
            (self.joseph(), Joseph),
            (self.annunciation(), Annunciation),
            (easter - 7, PalmSunday),
            (easter - 3, HolyThursday),
            (easter - 2, GoodFriday),
            (easter - 1, HolySaturday),
            (easter, Easter),
            (ascension, Ascension),
            (easter + 49, Pentecost),
            (easter + 56, Trinity),
            (self.corpus_christi(calendar), CorpusChristi),
            (self.sacred_heart(), SacredHeart),
            (self.john_the_baptist(calendar), JohnTheBaptist),
            (self.peter_and_paul(), PeterAndPaul),
            (self.on(8, 6), Transfiguration),
            (self.on(8, 15), Assumption),
            (self.on(9, 14), HolyCross),
            (self.on(11, 1), AllSaints),
            (self.on(11, 2), AllSouls),
            (self.on(11, 9), Lateran),
            (self.advent() - 7, ChristTheKing),
            (self.off_sunday(self.on(12, 8)), ImmaculateConception),
            (self.on(12, 25), Christmas),
            (self.holy_family(), HolyFamily),
        ]
    }

    fn seasonal(self, today: i16, calendar: Calendar) -> Day {
        let in_week = |season, first_sunday: i16| {
            let week = (today - first_sunday) / 7 + 1;
            if self.is_sunday(today) {
                Day::Sunday { season, week }
            } else {
                Day::Weekday { season, week }
            }
        };
        let epiphany = self.epiphany(calendar);
        match today - self.easter {
            _ if today < epiphany => Day::BeforeEpiphany,
            _ if today < self.baptism(calendar) => Day::AfterEpiphany { days: today - epiphany },
            ..-46 => in_week(Season::Ordinary, self.sunday_by(13)),
            -46..-42 => Day::AfterAshWednesday,
            -42..-7 => in_week(Season::Lent, self.easter - 42),
            -7..0 => Day::HolyWeek,
            0..7 => Day::EasterOctave,
            7..50 => in_week(Season::Easter, self.easter),
            // After Pentecost the weeks are numbered so that the last is the 34th.
            _ if today < self.advent() => in_week(Season::Ordinary, self.advent() - 34 * 7),
            _ if today < self.on(12, 25) => in_week(Season::Advent, self.advent()),
            _ => Day::ChristmasOctave,
        }
    }

    fn epiphany(self, calendar: Calendar) -> i16 {
        if calendar.epiphany_on_sunday { self.sunday_by(8) } else { 6 }
    }

    /// The Sunday after 6 January, or the Monday if Epiphany has taken that Sunday.
    fn baptism(self, calendar: Calendar) -> i16 {
        let sunday = self.sunday_by(13);
        sunday + i16::from(sunday == self.epiphany(calendar))
    }

    /// Gives way to Holy Week by going back to the Saturday before it.
    fn joseph(self) -> i16 {
        self.off_sunday(self.on(3, 19)).min(self.easter - 8)
    }

    /// Gives way to Holy Week by waiting for the end of the Easter octave.
    fn annunciation(self) -> i16 {
        match self.on(3, 25) {
            day if day >= self.easter - 7 => self.easter + 8,
            day => self.off_sunday(day),
        }
    }

    fn corpus_christi(self, calendar: Calendar) -> i16 {
        let thursday = self.easter + 60;
        thursday + 3 * i16::from(calendar.corpus_christi_on_sunday)
    }

    fn sacred_heart(self) -> i16 {
        self.easter + 68
    }

    fn john_the_baptist(self, calendar: Calendar) -> i16 {
        match self.on(6, 24) {
            // Back a day, as Rome ruled for 2022.
            day if day == self.sacred_heart() => day - 1,
            day => day + i16::from(day == self.corpus_christi(calendar)),
        }
    }

    fn peter_and_paul(self) -> i16 {
        let day = self.on(6, 29);
        day + i16::from(day == self.sacred_heart())
    }

    fn advent(self) -> i16 {
        self.sunday_by(self.on(12, 3))
    }

    fn holy_family(self) -> i16 {
        if self.is_sunday(self.on(12, 25)) {
            self.on(12, 30)
        } else {
            self.sunday_by(self.on(12, 31))
        }
    }

    fn on(self, month: i8, day: i8) -> i16 {
        jiff::civil::date(self.year, month, day).day_of_year()
    }

    /// The Sunday on or before a day.
    fn sunday_by(self, day: i16) -> i16 {
        day - (day - self.easter).rem_euclid(7)
    }

    fn is_sunday(self, day: i16) -> bool {
        self.sunday_by(day) == day
    }

    /// A Sunday of Advent or Lent pushes a solemnity on to Monday.
    fn off_sunday(self, day: i16) -> i16 {
        day + i16::from(self.is_sunday(day))
    }
}
