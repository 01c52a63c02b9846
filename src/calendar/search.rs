//! Finds the next date of a celebration from its name.

use std::collections::BTreeSet;

use jiff::ToSpan;
use jiff::civil::Date;

use super::celebration::Celebration;
use super::choices::Calendar;
use super::ordo::{Ordo, OrdoDay};
use super::season::SeasonalDay;
use super::typed_sunday::numbered_sundays;
use super::{fold, names};
use crate::language::Language;

/// A Sunday of Ordinary Time or a memorial can be displaced for several years in a row.
const YEARS_AHEAD: usize = 12;
/// Longer than any name, so that a pasted text costs nothing.
const LONGEST_NAME: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Found {
    One(NamedDate),
    /// The words fit all of these, which are in the order of their dates.
    Several(Vec<NamedDate>),
    Nothing,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NamedDate {
    pub date: Date,
    /// In the language of the search.
    pub name: String,
}

#[derive(Clone, Copy)]
enum Target {
    Celebration(Celebration),
    Sunday(SeasonalDay),
}

/// The words of a name that tell it from others.
type Words = BTreeSet<String>;

/// The first date from `today` on which the calendar keeps what `text` names, in any language.
///
/// A whole name is taken at its word. A part of a name counts only if no other name has it.
pub fn find_celebration(
    text: &str,
    today: Date,
    calendar: Option<Calendar>,
    language: Language,
) -> Found {
    if text.len() > LONGEST_NAME {
        return Found::Nothing;
    }
    let calendar = calendar.unwrap_or_default();
    let mut whole = Vec::new();
    let mut partial = Vec::new();
    let celebrations = Celebration::all_in(calendar);
    let sundays = sundays(today, calendar);
    for tried in Language::ALL.iter().copied() {
        let ignored: Words = names::spellings("ignored-words", tried).map(fold).collect();
        let typed = words(text, &ignored);
        if typed.is_empty() {
            continue;
        }
        for celebration in celebrations.iter() {
            for name in names::spellings(celebration.id, tried) {
                let name = words(name, &ignored);
                if name == typed {
                    whole.push(Target::Celebration(*celebration));
                } else if name.is_superset(&typed) {
                    partial.push(Target::Celebration(*celebration));
                }
            }
        }
        for sunday in &sundays {
            if sunday_names(*sunday, tried, language).any(|name| words(&name, &ignored) == typed) {
                whole.push(Target::Sunday(*sunday));
            }
        }
    }
    let numbered = numbered_sundays(text, language);
    let is_meant = |day: &&SeasonalDay| numbered.contains(&(day.season, day.week.into()));
    whole.extend(sundays.iter().filter(is_meant).copied().map(Target::Sunday));
    let targets = if whole.is_empty() { partial } else { whole };
    next_dates(targets, today, calendar, language).into()
}

impl From<Vec<NamedDate>> for Found {
    fn from(mut found: Vec<NamedDate>) -> Self {
        match found.len() {
            0 => Self::Nothing,
            1 => Self::One(found.remove(0)),
            _ => Self::Several(found),
        }
    }
}

impl Target {
    fn is_kept_on(self, day: &OrdoDay) -> bool {
        match self {
            Self::Celebration(wanted) => {
                day.celebration.iter().chain(&day.optional).any(|kept| kept.id == wanted.id)
            }
            Self::Sunday(wanted) => day.celebration.is_none() && day.seasonal == wanted,
        }
    }

    fn name(self, language: Language) -> String {
        match self {
            Self::Celebration(celebration) => celebration.name(language).into(),
            Self::Sunday(sunday) => sunday.name(language),
        }
    }
}

/// Runs of letters and runs of digits, so that "3rd" is "3" and a word to ignore.
fn words(text: &str, ignored: &Words) -> Words {
    // French and Italian join an article or "Sant" to the next word.
    let folded = fold(&text.replace(['\'', '’'], " "));
    let letters = folded.split(|mark: char| !mark.is_alphabetic());
    let numbers = folded.split(|mark: char| !mark.is_ascii_digit());
    let words = letters.chain(numbers).filter(|word| !word.is_empty() && !ignored.contains(*word));
    words.map(String::from).collect()
}

/// Every Sunday of the seasons that the coming years have.
fn sundays(today: Date, calendar: Calendar) -> Vec<SeasonalDay> {
    let mut sundays = Vec::new();
    for (_, ordo) in years(today, calendar) {
        for sunday in ordo.sundays() {
            if !sundays.contains(&sunday) {
                sundays.push(sunday);
            }
        }
    }
    sundays
}

/// Its own names, such as Gaudete, and the one that Ambo writes for the asker.
fn sunday_names(
    sunday: SeasonalDay,
    language: Language,
    askers: Language,
) -> impl Iterator<Item = String> {
    let written = [askers, Language::En].contains(&language).then(|| sunday.name(language));
    names::spellings(&sunday.key(), language).map(String::from).chain(written)
}

fn next_dates(
    mut targets: Vec<Target>,
    today: Date,
    calendar: Calendar,
    language: Language,
) -> Vec<NamedDate> {
    let mut found = BTreeSet::new();
    for (new_year, ordo) in years(today, calendar) {
        let dates = new_year.series(1.day()).take_while(|date| date.year() == new_year.year());
        for date in dates.filter(|date| *date >= today) {
            if targets.is_empty() {
                return found.into_iter().collect();
            }
            let day = ordo.day(date.day_of_year());
            let kept = targets.extract_if(.., |target| target.is_kept_on(&day));
            found.extend(kept.map(|target| NamedDate { date, name: target.name(language) }));
        }
    }
    found.into_iter().collect()
}

fn years(today: Date, calendar: Calendar) -> impl Iterator<Item = (Date, Ordo)> {
    let new_years = today.first_of_year().series(1.year()).take(YEARS_AHEAD);
    new_years.filter_map(move |new_year| Some((new_year, Ordo::of(new_year, calendar)?)))
}
