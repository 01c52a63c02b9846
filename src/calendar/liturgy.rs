//! What Ambo says about a day: its title, its colour, and how to ask for its readings.

use jiff::civil::Date;

use super::lexicon::{first_spelling, weekday_id};
use super::year::{Day, Season, Year};
use super::{Calendar, Colour};
use crate::language::Language;
use crate::msg;

/// Months and days on which a saint may change the colour of a weekday outside Ordinary Time,
/// in the general calendar or in a country that has a preset.
const OTHER_COLOUR: &[(i8, &[i8])] = &[
    (2, &[14, 22, 24]),
    (3, &[1, 2, 4, 17, 18]),
    (4, &[11, 23, 24, 25, 28]),
    (5, &[3, 4, 6, 8, 14, 16, 21]),
    (6, &[1, 3, 5, 11]),
    (11, &[30]),
    (12, &[3, 5, 7, 9, 12, 13, 14, 26, 28, 29]),
];

/// The Lectionary numbers the weekdays before Epiphany from here, starting on 2 January.
const FIRST_BEFORE_EPIPHANY: i16 = 205;

#[derive(Clone, Copy, Debug)]
pub struct LiturgicalDay {
    date: Date,
    calendar: Option<Calendar>,
}

impl LiturgicalDay {
    /// With no calendar, the day tells only what is true under every one.
    pub fn of(date: Date, calendar: Option<Calendar>) -> Self {
        Self { date, calendar }
    }

    /// A weekday is named by its place in the season, which stays true on a saint's feast.
    pub fn title(&self, language: Language) -> Option<String> {
        let year = Year::of(self.date)?;
        let mut days = self.possible_days(year);
        days.dedup();
        agreed(days.into_iter().map(|day| self.name(day, year, language)))
    }

    /// `None` wherever a saint whom Ambo does not know may change the colour.
    pub fn colour(&self) -> Option<Colour> {
        let days = self.possible_days(Year::of(self.date)?);
        agreed(days.into_iter().map(|day| self.colour_of(day)))?
    }

    /// English words to ask for in place of the date, on a day when the date is not enough.
    pub fn occasion(&self) -> Option<String> {
        let year = Year::of(self.date)?;
        let day = year.day(self.date, self.calendar?);
        let differs = Calendar::all().any(|other| year.day(self.date, other) != day);
        differs.then(|| self.readings_of(day, year))
    }

    fn possible_days(&self, year: Year) -> Vec<Day> {
        Calendar::all()
            .filter(|calendar| self.calendar.is_none_or(|chosen| chosen == *calendar))
            .map(|calendar| year.day(self.date, calendar))
            .collect()
    }

    fn name(&self, day: Day, year: Year, language: Language) -> String {
        let weekday = first_spelling(&weekday_id(self.date.weekday()), language);
        let of = |season: Season| language.text(season.into());
        let message = match day {
            Day::Named(celebration) => msg!(<&str>::from(celebration)),
            Day::Sunday { season, week } => {
                msg!("liturgy-sunday", week = week, season = of(season))
            }
            Day::Weekday { season, week } => {
                let season = of(season);
                msg!("liturgy-weekday", weekday = weekday, week = week, season = season)
            }
            Day::ChristmasOctave => msg!("liturgy-christmas-octave", weekday = weekday),
            Day::BeforeEpiphany | Day::AfterEpiphany { .. } => {
                msg!("liturgy-christmas-time", weekday = weekday)
            }
            Day::AfterAshWednesday => msg!("liturgy-after-ash-wednesday", weekday = weekday),
            Day::HolyWeek => msg!("liturgy-holy-week", weekday = weekday),
            Day::EasterOctave => msg!("liturgy-easter-octave", weekday = weekday),
        };
        let name = capitalised(&language.say(&message));
        if !day.follows_cycle() {
            return name;
        }
        let cycle = year.sunday_cycle(self.date);
        language.say(&msg!("liturgy-with-cycle", day = name, cycle = cycle))
    }

    fn colour_of(&self, day: Day) -> Option<Colour> {
        let in_doubt = (OTHER_COLOUR.iter())
            .any(|(month, days)| *month == self.date.month() && days.contains(&self.date.day()));
        match day {
            Day::Named(celebration) => celebration.colour(),
            Day::Sunday { season, week } => Some(match (season, week) {
                (Season::Advent, 3) | (Season::Lent, 4) => Colour::Rose,
                _ => season.colour(),
            }),
            // No saint displaces these.
            Day::HolyWeek => Some(Colour::Violet),
            Day::EasterOctave => Some(Colour::White),
            _ if in_doubt => None,
            Day::Weekday { season, .. } => (season != Season::Ordinary).then(|| season.colour()),
            Day::AfterAshWednesday => Some(Colour::Violet),
            Day::ChristmasOctave | Day::BeforeEpiphany | Day::AfterEpiphany { .. } => {
                Some(Colour::White)
            }
        }
    }

    fn readings_of(&self, day: Day, year: Year) -> String {
        let name = self.name(day, year, Language::En);
        match day {
            Day::BeforeEpiphany => {
                let number = FIRST_BEFORE_EPIPHANY + self.date.day_of_year() - 2;
                format!("Christmas weekday before Epiphany, Lectionary number {number}")
            }
            // The Lectionary names these readings as though Epiphany were always a Sunday.
            Day::AfterEpiphany { days } => {
                let weekday = weekday_id(jiff::civil::Weekday::Sunday + days);
                format!("{} after Epiphany", first_spelling(&weekday, Language::En))
            }
            Day::Weekday { season, .. } => match (self.saint_with_own_readings(), season) {
                (Some(saint), _) => saint.into(),
                (None, Season::Ordinary) => format!("{name}, Year {}", year.weekday_cycle()),
                (None, _) => name,
            },
            _ => name,
        }
    }

    /// Only those who can fall on a Thursday that Ascension or Corpus Christi has left.
    fn saint_with_own_readings(&self) -> Option<&'static str> {
        match (self.date.month(), self.date.day()) {
            (5, 3) => Some("Feast of Saints Philip and James, Apostles"),
            (5, 14) => Some("Feast of Saint Matthias, Apostle"),
            (5, 31) => Some("Feast of the Visitation of the Blessed Virgin Mary"),
            (6, 11) => Some("Memorial of Saint Barnabas, Apostle"),
            _ => None,
        }
    }
}

fn agreed<T: PartialEq>(mut opinions: impl Iterator<Item = T>) -> Option<T> {
    let first = opinions.next()?;
    opinions.all(|other| other == first).then_some(first)
}

/// Most languages write weekdays in lower case, but not at the head of a title.
fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}
