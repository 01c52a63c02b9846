//! The countries that have a preset, and their rules.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::sync::LazyLock;

use jiff::civil::Date;
use serde::Deserialize;

use super::{fold, names, tables};
use crate::language::Language;

/// One entry of `liturgy/countries.toml`.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Country {
    pub id: String,
    pub name: String,
    aliases: Vec<String>,
    pub on_sunday: Vec<String>,
    /// The tables of days that are laid over the General Calendar, in order.
    pub tables: Vec<String>,
    pub holy_days: Option<Vec<String>>,
    /// The holy days that do not oblige on a Saturday or a Monday.
    pub lifted_beside_sunday: Vec<String>,
    pub fridays: Option<Fridays>,
    /// A `strftime` pattern for each language's code, and one for `any` other.
    page: BTreeMap<String, String>,
}

/// What a country's bishops ask on Fridays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fridays {
    Abstinence,
    /// Outside Lent, another penance may take its place.
    AbstinenceInLent,
    Penance,
}

#[derive(Default, Deserialize)]
struct CountriesFile {
    country: Vec<Country>,
}

static COUNTRIES: LazyLock<CountriesFile> = LazyLock::new(|| {
    toml::from_str(tables::file("countries.toml")).unwrap_or_else(|error| {
        tracing::error!(%error, "the list of countries is unreadable");
        CountriesFile::default()
    })
});

impl Country {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        COUNTRIES.country.iter()
    }

    /// Finds a country by its code, or by its name in any language.
    pub fn named(text: &str) -> Option<&'static Self> {
        let typed = letters(text);
        let listed = Self::all().find(|country| {
            let mut names = [&country.id, &country.name].into_iter().chain(&country.aliases);
            names.any(|name| letters(name) == typed)
        });
        let translated = |language: &Language| {
            Self::all().find(|country| letters(country.name_in(*language)) == typed)
        };
        listed.or_else(|| Language::ALL.iter().find_map(translated))
    }

    pub fn name_in(&'static self, language: Language) -> &'static str {
        names::spellings(&format!("country-{}", self.id), language).next().unwrap_or(&self.name)
    }

    pub fn page(&self, date: Date, language: Language) -> Option<String> {
        let pattern = self.page.get(language.code()).or_else(|| self.page.get("any"))?;
        jiff::fmt::strtime::format(pattern, date).ok()
    }
}

impl PartialEq for Country {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Country {}

impl Hash for Country {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

fn letters(name: &str) -> String {
    fold(name).replace(|letter: char| !letter.is_alphanumeric(), "")
}
