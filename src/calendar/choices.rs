//! The calendar that a community follows: a country, or only the feasts that it keeps on Sunday.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::countries::Country;
use super::lexicon::{Lexicon, Token, first_spelling};
use crate::language::{Language, Message};
use crate::msg;

/// The ids of the solemnities that may be kept on a Sunday.
const FEASTS: [&str; 3] = ["epiphany", "ascension", "corpus-christi"];

/// The default is the General Roman Calendar, with no country.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "StoredCalendar", into = "StoredCalendar")]
pub struct Calendar {
    country: Option<&'static Country>,
    /// In the order of [`FEASTS`].
    on_sunday: [bool; 3],
}

/// Version 0.1 stored only the flags. They are always written, so that a version which does not
/// know the country can still follow them.
#[derive(Serialize, Deserialize)]
struct StoredCalendar {
    epiphany_on_sunday: bool,
    ascension_on_sunday: bool,
    corpus_christi_on_sunday: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    country: Option<String>,
}

static LEXICON: Lexicon<&str> = Lexicon::new(|| {
    let feasts = FEASTS.map(|feast| (format!("calendar-{feast}"), Some(feast)));
    feasts.into_iter().chain([("calendar-ignored".into(), None)]).collect()
});

impl Calendar {
    /// Reads a country's name or code, or a list of the feasts that are kept on Sunday.
    pub fn parse(text: &str) -> Result<Self, Message> {
        let listed = || Language::ALL.iter().find_map(|language| Self::listed(text, *language));
        Country::named(text).map(Self::of).or_else(listed).ok_or_else(|| {
            let presets = Self::presets().collect::<Vec<_>>().join(", ");
            msg!("calendar-unknown", presets = presets)
        })
    }

    pub fn presets() -> impl Iterator<Item = &'static str> {
        Country::all().map(|country| country.name.as_str())
    }

    pub fn describe(self, language: Language) -> String {
        if let Some(country) = self.country {
            return country.name_in(language).into();
        }
        let name = |feast| first_spelling(&format!("calendar-{feast}"), language);
        let names: Vec<_> = self.feasts_on_sunday().map(name).collect();
        if names.is_empty() {
            return language.text("calendar-general");
        }
        language.say(&msg!("calendar-on-sunday", feasts = names.join(", ")))
    }

    /// Words that invite a moderator to choose a country, if this calendar has none. `prefix` is
    /// what a command begins with.
    ///
    /// Flags never become a country by themselves, even when only one fits. They may have been
    /// typed as a list of feasts, by a community in a country that has no preset.
    pub fn invitation(self, prefix: &str) -> Option<Message> {
        if self.country.is_some() {
            return None;
        }
        let fitting =
            Country::all().filter(|country| Self::of(country).on_sunday == self.on_sunday);
        let names: Vec<_> = fitting.map(|country| country.name.as_str()).collect();
        Some(if names.is_empty() {
            msg!("calendar-choose", prefix = prefix)
        } else {
            msg!("calendar-choose-among", prefix = prefix, presets = names.join(", "))
        })
    }

    pub(super) fn of(country: &'static Country) -> Self {
        let on_sunday = FEASTS.map(|feast| country.on_sunday.iter().any(|moved| moved == feast));
        Self { country: Some(country), on_sunday }
    }

    pub(super) fn country(self) -> Option<&'static Country> {
        self.country
    }

    /// The names of the national tables, from the widest region to the narrowest.
    pub(super) fn tables(self) -> impl Iterator<Item = &'static str> {
        self.country.into_iter().flat_map(|country| &country.tables).map(String::as_str)
    }

    pub(super) fn feasts_on_sunday(self) -> impl Iterator<Item = &'static str> {
        FEASTS.into_iter().zip(self.on_sunday).filter_map(|(feast, moved)| moved.then_some(feast))
    }

    fn listed(text: &str, language: Language) -> Option<Self> {
        let tokens = LEXICON.read(text, language).pop()?;
        let on_sunday = FEASTS.map(|feast| tokens.contains(&Token::Word(feast)));
        on_sunday.contains(&true).then_some(Self { country: None, on_sunday })
    }
}

impl fmt::Debug for Calendar {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.country {
            Some(country) => formatter.write_str(&country.id),
            None => formatter.debug_list().entries(self.feasts_on_sunday()).finish(),
        }
    }
}

impl From<StoredCalendar> for Calendar {
    fn from(stored: StoredCalendar) -> Self {
        let on_sunday = [
            stored.epiphany_on_sunday,
            stored.ascension_on_sunday,
            stored.corpus_christi_on_sunday,
        ];
        let country = stored.country.and_then(|id| Country::all().find(|known| known.id == id));
        country.map_or(Self { country: None, on_sunday }, Self::of)
    }
}

impl From<Calendar> for StoredCalendar {
    fn from(calendar: Calendar) -> Self {
        let [epiphany_on_sunday, ascension_on_sunday, corpus_christi_on_sunday] =
            calendar.on_sunday;
        let country = calendar.country.map(|country| country.id.clone());
        Self { epiphany_on_sunday, ascension_on_sunday, corpus_christi_on_sunday, country }
    }
}
