//! Decides what each day of a year is: precedence, transfers and optional memorials.

use jiff::civil::Date;

use super::celebration::{Celebration, Transfer};
use super::choices::Calendar;
use super::rank::Precedence;
use super::season::SeasonalDay;
use super::year::Year;

/// Holy Week and the Easter octave are 15 days, and a few feasts may follow them.
const LONGEST_TRANSFER: i16 = 30;
const JANUARY_6: i16 = 6;

/// One calendar's celebrations, laid over one civil year.
pub struct Ordo {
    calendar: Calendar,
    year: Year,
    epiphany: i16,
    placed: Vec<Placed>,
}

struct Placed {
    day: i16,
    celebration: Celebration,
    transferred: bool,
}

/// One day in one calendar.
#[derive(Clone, Debug)]
pub struct OrdoDay {
    pub calendar: Calendar,
    pub year: Year,
    pub day_of_year: i16,
    pub seasonal: SeasonalDay,
    /// `None` where the day is the season's own Sunday or weekday.
    pub celebration: Option<Celebration>,
    /// Whether the celebration is here because a greater day has its date.
    pub transferred: bool,
    pub optional: Vec<Celebration>,
}

impl Ordo {
    /// The year that a date is in. `None` before the Gregorian calendar.
    pub fn of(date: Date, calendar: Calendar) -> Option<Self> {
        let year = Year::of(date)?;
        let celebrations = Celebration::all_in(calendar);
        let epiphany = celebrations.iter().find(|celebration| celebration.id == "epiphany")?;
        let epiphany = epiphany.when.day_in(year, JANUARY_6)?;
        let place = |celebration: &Celebration| {
            let day = celebration.when.day_in(year, epiphany)?;
            Some(Placed { day, celebration: *celebration, transferred: false })
        };
        let placed = celebrations.iter().filter_map(place).collect();
        let mut ordo = Self { calendar, year, epiphany, placed };
        ordo.transfer_solemnities();
        Some(ordo)
    }

    pub fn day(&self, day_of_year: i16) -> OrdoDay {
        let seasonal = self.seasonal(day_of_year);
        let memorials = (self.placed_on(day_of_year))
            .filter(|placed| placed.celebration.precedence == Precedence::Memorial)
            .count();
        let kept = self.greatest_on(day_of_year).filter(|placed| {
            match placed.celebration.precedence {
                Precedence::Optional => false,
                // Two obligatory memorials on one day both become optional.
                Precedence::Memorial if memorials > 1 => false,
                precedence => precedence >= seasonal.precedence(),
            }
        });
        let celebration = kept.map(|placed| placed.celebration);
        let saints_are_allowed = seasonal.precedence() <= Precedence::PrivilegedWeekday
            && celebration.is_none_or(|kept| kept.precedence == Precedence::DayOfPrayer);
        let optional = (self.placed_on(day_of_year).map(|placed| placed.celebration))
            .filter(|other| Some(*other) != celebration)
            .filter_map(|other| match other.precedence {
                // Tết comes whatever the day is, and the bishops say how it is then kept.
                Precedence::OwnMass => Some(other),
                _ if saints_are_allowed => {
                    Some(Celebration { precedence: Precedence::Optional, ..other })
                }
                _ => None,
            })
            .collect();
        OrdoDay {
            calendar: self.calendar,
            year: self.year,
            day_of_year,
            seasonal,
            celebration,
            transferred: kept.is_some_and(|placed| placed.transferred),
            optional,
        }
    }

    /// The Sundays that no celebration takes.
    pub fn sundays(&self) -> impl Iterator<Item = SeasonalDay> {
        let days = (self.year.sunday_from(1)..self.year.christmas()).step_by(7);
        days.map(|day| self.day(day))
            .filter(|day| day.celebration.is_none())
            .map(|day| day.seasonal)
    }

    /// An impeded solemnity goes to a day that is neither a Sunday nor a feast (Universal Norms, 60).
    fn transfer_solemnities(&mut self) {
        for position in 0..self.placed.len() {
            let Placed { day, celebration, .. } = self.placed[position];
            if !matches!(celebration.precedence, Precedence::Solemnity | Precedence::AllSouls) {
                continue;
            }
            let outranked = self.seasonal(day).precedence() > celebration.precedence
                || self.greatest_on(day).is_some_and(|other| other.celebration != celebration);
            if !outranked {
                continue;
            }
            let in_holy_week = (-7..0).contains(&(day - self.year.easter));
            let step = match celebration.transfer {
                Transfer::Earlier => -1,
                Transfer::BeforeHolyWeek if in_holy_week => -1,
                Transfer::BeforeHolyWeek | Transfer::Later => 1,
            };
            let mut days = (1..=LONGEST_TRANSFER).map(|distance| day + step * distance);
            if let Some(day) = days.find(|day| self.is_free(*day)) {
                self.placed[position] = Placed { day, celebration, transferred: true };
            }
        }
    }

    fn is_free(&self, day: i16) -> bool {
        self.seasonal(day).precedence() < Precedence::Feast
            && self.placed_on(day).all(|placed| placed.celebration.precedence < Precedence::Feast)
    }

    /// Of two equal celebrations, the one that is listed first.
    fn greatest_on(&self, day: i16) -> Option<&Placed> {
        self.placed_on(day).rev().max_by_key(|placed| placed.celebration.precedence)
    }

    fn placed_on(&self, day: i16) -> impl DoubleEndedIterator<Item = &Placed> {
        self.placed.iter().filter(move |placed| placed.day == day)
    }

    fn seasonal(&self, day: i16) -> SeasonalDay {
        SeasonalDay::of(day, self.year, self.epiphany)
    }
}

impl OrdoDay {
    pub fn of(date: Date, calendar: Calendar) -> Option<Self> {
        Some(Ordo::of(date, calendar)?.day(date.day_of_year()))
    }

    pub fn is_solemnity(&self) -> bool {
        self.celebration.is_some_and(|celebration| {
            matches!(celebration.precedence, Precedence::Solemnity | Precedence::PrincipalSolemnity)
        })
    }

    pub fn sunday_cycle(&self) -> &'static str {
        self.year.sunday_cycle(self.day_of_year)
    }
}
