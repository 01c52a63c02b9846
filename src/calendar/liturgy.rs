//! What Ambo says about a day: its celebration, colour, duty and readings.

use jiff::civil::Date;

use super::celebration::Celebration;
use super::choices::Calendar;
use super::colour::Colour;
use super::countries::Country;
use super::duty::Duty;
use super::lectionary::{self, ReadingsSource};
use super::mass::{Mass, MassKind};
use super::ordo::OrdoDay;
use super::rank::Rank;
use crate::language::Language;
use crate::msg;

#[derive(Clone, Debug)]
pub struct LiturgicalDay {
    date: Date,
    /// `None` before the Gregorian calendar, when Ambo has nothing to say.
    day: Option<OrdoDay>,
}

impl LiturgicalDay {
    /// With no calendar, the day is that of the General Roman Calendar.
    pub fn of(date: Date, calendar: Option<Calendar>) -> Self {
        Self { date, day: OrdoDay::of(date, calendar.unwrap_or_default()) }
    }

    /// The celebration's name, or else the day's place in its season, with any Year A, B or C.
    pub fn title(&self, language: Language) -> Option<String> {
        let day = self.day.as_ref()?;
        let name = self.name(language)?;
        if !lectionary::follows_sunday_cycle(day) {
            return Some(name);
        }
        Some(language.say(&msg!("liturgy-with-cycle", day = name, cycle = day.sunday_cycle())))
    }

    /// The title without its year.
    pub fn name(&self, language: Language) -> Option<String> {
        let day = self.day.as_ref()?;
        Some(match day.celebration {
            Some(celebration) => celebration.name(language).into(),
            None => day.seasonal.name(language),
        })
    }

    /// `None` on a Sunday or weekday of the season.
    pub fn celebration(&self) -> Option<Celebration> {
        self.day.as_ref()?.celebration
    }

    pub fn rank(&self) -> Option<Rank> {
        self.celebration()?.rank()
    }

    pub fn colour(&self) -> Option<Colour> {
        let day = self.day.as_ref()?;
        Some(day.celebration.map_or(day.seasonal.colour(), |celebration| celebration.colour))
    }

    /// What may also be kept: optional memorials, and Tết when a greater day has its date.
    pub fn optional(&self) -> &[Celebration] {
        self.day.as_ref().map_or(&[], |day| &day.optional)
    }

    /// A Sunday's own obligation is left unsaid.
    pub fn duty(&self) -> Option<Duty> {
        Duty::on(self.day.as_ref()?)
    }

    /// The chief Mass, and then any others. Empty for a national feast whose readings are unknown.
    pub fn masses(&self) -> Vec<Mass> {
        self.day.as_ref().map(lectionary::masses).unwrap_or_default()
    }

    /// Tomorrow's solemnity, if it has a Mass of its own for this evening.
    pub fn vigil_tonight(&self) -> Option<(Celebration, Mass)> {
        let tomorrow = Self::of(self.date.tomorrow().ok()?, Some(self.day.as_ref()?.calendar));
        let vigil = tomorrow.masses().into_iter().find(|mass| mass.kind == MassKind::Vigil)?;
        Some((tomorrow.celebration()?, vigil))
    }

    /// The address at which the country's bishops publish this day's readings.
    pub fn bishops_page(&self, language: Language) -> Option<String> {
        self.day.as_ref()?.calendar.country()?.page(self.date, language)
    }

    /// English words to ask for in place of the date, or `None` if the General Calendar has the
    /// same readings on this date.
    pub fn occasion(&self) -> Option<String> {
        let day = self.day.as_ref().filter(|_| self.differs_in(Calendar::default()))?;
        if let ReadingsSource::Celebration { .. } = ReadingsSource::of(day) {
            return self.title(Language::En);
        }
        day.seasonal.lectionary_heading(day.year).or_else(|| match day.celebration {
            Some(_) => Some(day.seasonal.name(Language::En)),
            None => self.title(Language::En),
        })
    }

    /// Whether some country has other readings on this date, for a feast that is its own or that
    /// it has moved. A national memorial alone does not count, since most days have one somewhere.
    pub fn countries_differ(&self) -> bool {
        Country::all().any(|country| self.differs_in(Calendar::of(country)))
    }

    fn differs_in(&self, calendar: Calendar) -> bool {
        let other = OrdoDay::of(self.date, calendar);
        other.as_ref().map(ReadingsSource::of) != self.day.as_ref().map(ReadingsSource::of)
    }
}
