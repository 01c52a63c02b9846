//! The cities, countries and zone names of `assets/zones.txt`.
//!
//! The text is searched where it lies, so an idle bot holds none of it in memory.

use crate::language::Language;
use crate::text::{key, without_fillers};

const TABLE: &str = include_str!("../../assets/zones.txt");
/// In letters, for one mistake and for two.
const SHORTEST_GUESSES: [usize; 2] = [5, 10];

#[derive(Clone, Copy)]
pub struct Row {
    pub zone: &'static str,
    /// In minutes.
    pub winter: i32,
    pub summer: i32,
    /// Keys, each between two bars.
    common: &'static str,
    rare: &'static str,
}

/// The most populous zone comes first.
pub fn rows() -> impl Iterator<Item = Row> {
    TABLE.lines().filter(|line| !line.starts_with('#')).filter_map(|line| {
        let mut cells = line.split(' ');
        Some(Row {
            zone: cells.next()?,
            winter: cells.next()?.parse().ok()?,
            summer: cells.next()?.parse().ok()?,
            common: cells.next()?,
            rare: cells.next()?,
        })
    })
}

/// The zones that a name may mean, as in "Lisboa", "hora de Madrid" or "Portland, Oregon".
pub fn places(text: &str) -> Vec<Row> {
    let lists = |id| Language::ALL.iter().flat_map(move |language| language.words(id));
    let names = without_fillers(text, lists("zone-ignored").chain(lists("polite")));
    let whole = names.iter().map(|name| keyed(&key(name)));
    let mut found = whole.chain(names.iter().map(|name| within_region(name)));
    found.find(|rows| !rows.is_empty()).unwrap_or_default()
}

/// The zone of the name that is nearest to a misspelt one, if any is near.
pub fn near(text: &str) -> Option<Row> {
    let typed = key(text);
    let allowed = SHORTEST_GUESSES.iter().filter(|shortest| typed.len() >= **shortest).count();
    let alike = |name: &&str| name.len().abs_diff(typed.len()) <= allowed;
    let distances = rows().flat_map(|row| {
        let names = row.common.split('|').filter(alike);
        names.map(|name| strsim::osa_distance(name, &typed)).min().map(|distance| (distance, row))
    });
    let (distance, row) = distances.min_by_key(|(distance, _)| *distance)?;
    (1..=allowed).contains(&distance).then_some(row)
}

impl Row {
    pub fn has_name_beginning(&self, key: &str) -> bool {
        self.common.contains(&format!("|{key}"))
    }

    fn has_clocks_of(&self, other: &Self) -> bool {
        self.winter == other.winter && self.summer == other.summer
    }
}

fn keyed(key: &str) -> Vec<Row> {
    let wanted = format!("|{key}|");
    let has_it = |row: &Row| row.common.contains(&wanted) || row.rare.contains(&wanted);
    if key.is_empty() { Vec::new() } else { rows().filter(has_it).collect() }
}

/// Two names that agree, such as a city and its country or state.
fn within_region(text: &str) -> Vec<Row> {
    const MOST_SPLITS: usize = 6;
    for (at, _) in text.match_indices([' ', ',', '/', '-']).take(MOST_SPLITS) {
        let (city, region) = text.split_at(at);
        let mut found = keyed(&key(city));
        if found.is_empty() {
            continue;
        }
        let mut regions = keyed(&key(region));
        // After "Roma", "it" is a language and "IT" is the country.
        if region.starts_with(',') || !region.contains(char::is_lowercase) {
            regions.extend(keyed(&format!(",{}", key(region))));
        }
        found.retain(|row| regions.iter().any(|region| region.has_clocks_of(row)));
        if !found.is_empty() {
            return found;
        }
    }
    Vec::new()
}
