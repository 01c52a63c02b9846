//! A day's place in the seasons, by the Universal Norms on the Liturgical Year.

use jiff::civil::Weekday;
use strum::IntoStaticStr;

use super::colour::Colour;
use super::lexicon::{first_spelling, weekday_id};
use super::names;
use super::rank::Precedence;
use super::year::Year;
use crate::language::Language;
use crate::msg;

const WEEKDAY_KEYS: [&str; 7] = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"];
const SECOND_SUNDAY_AFTER_CHRISTMAS: &str = "second-sunday-after-christmas";

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Season {
    Advent,
    Christmas,
    Lent,
    Easter,
    Ordinary,
}

/// What a day is when no celebration takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeasonalDay {
    pub season: Season,
    /// Lent begins with week 0. The Christmas octave is week 1, and January is week 2.
    pub week: i16,
    pub weekday: Weekday,
    readings: ReadingsBy,
}

/// From 17 December to the Baptism of the Lord, a weekday's readings do not go by the week.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ReadingsBy {
    Week,
    December(i16),
    January(i16),
    DaysAfterEpiphany(i16),
}

impl SeasonalDay {
    pub fn of(day: i16, year: Year, epiphany: i16) -> Self {
        let week_from = |first_sunday: i16| (day - first_sunday).div_euclid(7) + 1;
        let (season, week) = match day - year.easter {
            _ if day < year.baptism(epiphany) => (Season::Christmas, 2),
            ..-46 => (Season::Ordinary, week_from(year.sunday_from(7))),
            -46..0 => (Season::Lent, week_from(year.easter - 42)),
            0..50 => (Season::Easter, week_from(year.easter)),
            // After Pentecost the weeks are numbered so that the last is the 34th.
            _ if day < year.advent() => (Season::Ordinary, week_from(year.advent() - 34 * 7)),
            _ if day < year.christmas() => (Season::Advent, week_from(year.advent())),
            _ => (Season::Christmas, 1),
        };
        let weekday = Weekday::Sunday + year.weekday(day);
        let day_of_december = day - year.christmas() + 25;
        let readings = match season {
            _ if weekday == Weekday::Sunday => ReadingsBy::Week,
            _ if day_of_december >= 17 => ReadingsBy::December(day_of_december),
            Season::Christmas if day < epiphany => ReadingsBy::January(day),
            Season::Christmas => ReadingsBy::DaysAfterEpiphany(day - epiphany),
            _ => ReadingsBy::Week,
        };
        Self { season, week, weekday, readings }
    }

    pub fn is_sunday(self) -> bool {
        self.weekday == Weekday::Sunday
    }

    pub fn precedence(self) -> Precedence {
        match (self.season, self.week) {
            (Season::Christmas | Season::Ordinary, _) if self.is_sunday() => Precedence::Sunday,
            _ if self.is_sunday() => Precedence::PrincipalSunday,
            (Season::Lent, 6) | (Season::Easter, 1) => Precedence::PrincipalWeekday,
            (Season::Lent, _) => Precedence::PrivilegedWeekday,
            _ if matches!(self.readings, ReadingsBy::December(_)) => Precedence::PrivilegedWeekday,
            _ => Precedence::Weekday,
        }
    }

    pub fn colour(self) -> Colour {
        match (self.season, self.week) {
            (Season::Advent, 3) | (Season::Lent, 4) if self.is_sunday() => Colour::Rose,
            (Season::Advent | Season::Lent, _) => Colour::Violet,
            (Season::Christmas | Season::Easter, _) => Colour::White,
            (Season::Ordinary, _) => Colour::Green,
        }
    }

    /// The day's key in the lectionary.
    pub fn key(self) -> String {
        match self.readings {
            ReadingsBy::December(day) => format!("december-{day}"),
            ReadingsBy::January(day) => format!("january-{day}"),
            ReadingsBy::DaysAfterEpiphany(days) => format!("after-epiphany-{days}"),
            ReadingsBy::Week if self.season == Season::Christmas => {
                SECOND_SUNDAY_AFTER_CHRISTMAS.into()
            }
            ReadingsBy::Week => {
                let weekday = WEEKDAY_KEYS[self.weekday.to_sunday_zero_offset() as usize];
                format!("{}-{}-{weekday}", <&str>::from(self.season), self.week)
            }
        }
    }

    pub fn name(self, language: Language) -> String {
        let weekday = first_spelling(&weekday_id(self.weekday), language);
        let season = || language.text(&format!("liturgy-season-{}", <&str>::from(self.season)));
        let message = match (self.season, self.week) {
            (Season::Christmas, _) if self.is_sunday() => {
                return names::name(SECOND_SUNDAY_AFTER_CHRISTMAS, language).into();
            }
            (_, week) if self.is_sunday() => msg!("liturgy-sunday", week = week, season = season()),
            (Season::Christmas, 1) => msg!("liturgy-christmas-octave", weekday = weekday),
            (Season::Christmas, _) => msg!("liturgy-christmas-time", weekday = weekday),
            (Season::Lent, 0) => msg!("liturgy-after-ash-wednesday", weekday = weekday),
            (Season::Lent, 6) => msg!("liturgy-holy-week", weekday = weekday),
            (Season::Easter, 1) => msg!("liturgy-easter-octave", weekday = weekday),
            (_, week) => msg!("liturgy-weekday", weekday = weekday, week = week, season = season()),
        };
        capitalised(&language.say(&message))
    }

    /// The Lectionary's English heading, where the day's name does not tell which readings it has.
    pub fn lectionary_heading(self, year: Year) -> Option<String> {
        match self.readings {
            ReadingsBy::December(day) => Some(format!("Weekday, December {day}")),
            ReadingsBy::January(day) => {
                Some(format!("Christmas weekday before Epiphany, January {day}"))
            }
            // The Lectionary names these readings as though Epiphany were always a Sunday.
            ReadingsBy::DaysAfterEpiphany(days) => {
                let weekday = first_spelling(&weekday_id(Weekday::Sunday + days), Language::En);
                Some(format!("{weekday} after Epiphany"))
            }
            ReadingsBy::Week if self.season == Season::Ordinary && !self.is_sunday() => {
                Some(format!("{}, Year {}", self.name(Language::En), year.weekday_cycle()))
            }
            ReadingsBy::Week => None,
        }
    }
}

/// Most languages write weekdays in lower case, but not at the head of a title.
fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}
