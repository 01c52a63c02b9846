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
    famous: &'static str,
    common: &'static str,
    rare: &'static str,
    /// These count only beside another name, as Paris does in "Paris, Texas".
    paired: &'static str,
}

/// The most populous zone comes first.
pub fn rows() -> impl Iterator<Item = Row> {
    TABLE.lines().filter(|line| !line.starts_with('#')).filter_map(|line| {
        let mut cells = line.split(' ');
        Some(Row {
            zone: cells.next()?,
            winter: cells.next()?.parse().ok()?,
            summer: cells.next()?.parse().ok()?,
            famous: cells.next()?,
            common: cells.next()?,
            rare: cells.next()?,
            paired: cells.next()?,
        })
    })
}

/// The zones that a name may mean, as in "Lisboa", "hora de Madrid" or "Portland, Oregon".
pub fn places(text: &str) -> Vec<Row> {
    let lists = |id| Language::ALL.iter().flat_map(move |language| language.words(id));
    let names = without_fillers(text, lists("zone-ignored").chain(lists("polite")));
    // The "IN" of "Milan, IN" is a state, and no filler.
    let before = text.rfind([' ', ',']).map_or("", |at| text[..at].trim_end());
    let state =
        Some(&text[before.trim_end_matches(',').len()..]).filter(|end| !coded(end).is_empty());
    let names =
        names.iter().filter(|name| state.is_none_or(|state| key(name).ends_with(&key(state))));
    let mut found = names.flat_map(|name| [keyed(&key(name)), within_region(name)]);
    found.find(|rows| !rows.is_empty()).unwrap_or_default()
}

/// The zones that "Smallville, Kansas" may be in: those of the region if that is known, and else
/// those of every town of that name.
pub fn by_halves(text: &str) -> Vec<Row> {
    let Some((city, region)) = text.rsplit_once(',') else { return Vec::new() };
    let guesses = [coded(&text[city.len()..]), places(region), namesakes(&key(city))];
    one_for_each_clock(guesses.into_iter().find(|rows| !rows.is_empty()).unwrap_or_default())
}

/// The zone of the famous name that is nearest to a misspelt one, if any is near.
pub fn near(text: &str) -> Option<Row> {
    let typed = key(text);
    let allowed = SHORTEST_GUESSES.iter().filter(|shortest| typed.len() >= **shortest).count();
    let alike = |name: &&str| name.len().abs_diff(typed.len()) <= allowed;
    let distances = rows().flat_map(|row| {
        let names = row.famous.split('|').filter(alike);
        names.map(|name| strsim::osa_distance(name, &typed)).min().map(|distance| (distance, row))
    });
    let (distance, row) = distances.min_by_key(|(distance, _)| *distance)?;
    (1..=allowed).contains(&distance).then_some(row)
}

impl Row {
    pub fn has_name_beginning(&self, key: &str) -> bool {
        let wanted = format!("|{key}");
        self.famous.contains(&wanted) || self.common.contains(&wanted)
    }

    fn has_clocks_of(&self, other: &Self) -> bool {
        self.winter == other.winter && self.summer == other.summer
    }
}

/// What a name means when it stands alone.
fn keyed(key: &str) -> Vec<Row> {
    listed(key, |row| [row.famous, row.common, row.rare, ""])
}

/// Every place of this name, however small.
fn namesakes(key: &str) -> Vec<Row> {
    listed(key, |row| [row.famous, row.common, row.rare, row.paired])
}

/// The states and countries that the end of a text stands for, as ", ma" and " MA" do.
fn coded(end: &str) -> Vec<Row> {
    // After "Roma", "it" is a language and "IT" is the country.
    let is_clear = end.starts_with(',') || !end.contains(char::is_lowercase) || key(end).len() > 3;
    if is_clear { namesakes(&format!(",{}", key(end))) } else { Vec::new() }
}

fn listed(key: &str, lists: fn(&Row) -> [&'static str; 4]) -> Vec<Row> {
    let wanted = format!("|{key}|");
    let has_it = |row: &Row| lists(row).iter().any(|names| names.contains(&wanted));
    if key.is_empty() { Vec::new() } else { rows().filter(has_it).collect() }
}

/// Zones with the same clocks need no choice.
fn one_for_each_clock(rows: Vec<Row>) -> Vec<Row> {
    let mut kept: Vec<Row> = Vec::new();
    for row in rows {
        if !kept.iter().any(|other| other.has_clocks_of(&row)) {
            kept.push(row);
        }
    }
    kept
}

/// Two names that share a zone, such as a city and its country or state.
fn within_region(text: &str) -> Vec<Row> {
    const MOST_SPLITS: usize = 6;
    for (at, _) in text.match_indices([' ', ',', '/', '-']).take(MOST_SPLITS) {
        let (city, region) = text.split_at(at);
        let mut found = namesakes(&key(city));
        if found.is_empty() {
            continue;
        }
        // A state's name or code is not also tried as that of a town.
        let mut regions = coded(region);
        let by_name = if regions.is_empty() { namesakes } else { keyed };
        regions.extend(by_name(&key(region)));
        found.retain(|row| regions.iter().any(|region| region.zone == row.zone));
        if !found.is_empty() {
            return one_for_each_clock(found);
        }
    }
    Vec::new()
}
