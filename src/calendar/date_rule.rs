//! When a celebration falls: the first column of a table of days.

use std::sync::LazyLock;

use super::tables::Index;
use super::year::{MonthDay, Year};

const SUNDAY: i16 = 0;
const MONDAY: i16 = 1;
const SATURDAY: i16 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateRule {
    Fixed(MonthDay),
    SundayFrom(MonthDay),
    SundayUnlessSaturday(MonthDay),
    /// On Sunday if the date is a Saturday or a Monday.
    NearSunday(MonthDay),
    /// On Monday if the date is a Sunday.
    NotSunday(MonthDay),
    Easter(i8),
    Tet(i8),
    AfterEpiphany,
    AfterChristmas,
}

impl DateRule {
    pub fn parse(text: &str) -> Option<Self> {
        if let Some(days) = text.strip_prefix("easter") {
            return days.parse().ok().map(Self::Easter);
        }
        if let Some(days) = text.strip_prefix("tet") {
            return days.parse().ok().map(Self::Tet);
        }
        match text.split_once(' ').unwrap_or((text, "")) {
            ("after-epiphany", "") => Some(Self::AfterEpiphany),
            ("after-christmas", "") => Some(Self::AfterChristmas),
            ("sunday-from", date) => MonthDay::parse(date).map(Self::SundayFrom),
            ("sunday-unless-saturday", date) => {
                MonthDay::parse(date).map(Self::SundayUnlessSaturday)
            }
            ("near-sunday", date) => MonthDay::parse(date).map(Self::NearSunday),
            ("not-sunday", date) => MonthDay::parse(date).map(Self::NotSunday),
            _ => MonthDay::parse(text).map(Self::Fixed),
        }
    }

    /// The day of the year, before any transfer. `None` in a year whose Tết is not listed.
    pub fn day_in(self, year: Year, epiphany: i16) -> Option<i16> {
        let weekday = |date| year.weekday(year.on(date));
        Some(match self {
            Self::SundayUnlessSaturday(date) if weekday(date) == SATURDAY => year.on(date),
            Self::SundayFrom(date) | Self::SundayUnlessSaturday(date) => {
                year.sunday_from(year.on(date))
            }
            Self::NearSunday(date) if weekday(date) == SATURDAY => year.on(date) + 1,
            Self::NearSunday(date) if weekday(date) == MONDAY => year.on(date) - 1,
            Self::NotSunday(date) if weekday(date) == SUNDAY => year.on(date) + 1,
            Self::Fixed(date) | Self::NearSunday(date) | Self::NotSunday(date) => year.on(date),
            Self::Easter(days) => year.easter + i16::from(days),
            Self::Tet(days) => year.on(tet(year)?) + i16::from(days),
            Self::AfterEpiphany => year.baptism(epiphany),
            // The octave then has no other Sunday, and the Holy Family is on 30 December.
            Self::AfterChristmas if year.weekday(year.christmas()) == SUNDAY => {
                year.christmas() + 5
            }
            Self::AfterChristmas => year.sunday_from(year.christmas()),
        })
    }
}

fn tet(year: Year) -> Option<MonthDay> {
    static DATES: LazyLock<Index> = LazyLock::new(|| Index::load("tet"));
    MonthDay::parse(DATES.get(&year.number.to_string())?.next()?)
}
