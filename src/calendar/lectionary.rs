//! Finds a day's readings in `liturgy/lectionary.txt`.

use std::sync::LazyLock;

use super::citation::Citation;
use super::mass::ReadingPart::{Epistle, First, Gospel, Numbered, Psalm, Second};
use super::mass::{Mass, MassKind, Reading, ReadingPart};
use super::ordo::OrdoDay;
use super::season::Season;
use super::tables::Index;

static LECTIONARY: LazyLock<Index> = LazyLock::new(|| Index::load("lectionary"));

const OTHER_MASSES: [MassKind; 5] =
    [MassKind::Vigil, MassKind::Night, MassKind::Dawn, MassKind::Chrism, MassKind::Evening];

/// The first reading, the psalm, the second reading and the Gospel. An absent one is empty.
type Cells = [&'static str; 4];

const PARTS: [ReadingPart; 4] = [First, Psalm, Second, Gospel];

/// Where a day's readings come from. Two calendars that agree on this read the same.
#[derive(Debug, PartialEq, Eq)]
pub enum ReadingsSource {
    Season(String),
    /// A feast that is raised to a solemnity gains a reading.
    Celebration {
        id: &'static str,
        solemnity: bool,
    },
}

impl ReadingsSource {
    pub fn of(day: &OrdoDay) -> Self {
        let with_own_readings = day.celebration.filter(|celebration| {
            !celebration.precedence.keeps_weekday_readings()
                || look_up(&[celebration.id], day) != Cells::default()
        });
        match with_own_readings {
            Some(kept) => Self::Celebration { id: kept.id, solemnity: day.is_solemnity() },
            None => Self::Season(day.seasonal.key()),
        }
    }
}

/// The chief Mass, and then any others. Empty for a national feast that has no row.
pub fn masses(day: &OrdoDay) -> Vec<Mass> {
    let Some(celebration) = day.celebration else {
        return vec![mass(MassKind::Day, look_up(&[&day.seasonal.key()], day))];
    };
    let id = celebration.id;
    if celebration.precedence.keeps_weekday_readings() {
        return vec![mass(MassKind::Day, look_up(&[&day.seasonal.key(), id], day))];
    }
    let kind = match id {
        "holy-saturday" => return vec![easter_vigil(day)],
        "holy-thursday" => MassKind::LordsSupper,
        "all-souls" => MassKind::ForTheDead,
        _ => MassKind::Day,
    };
    let cells @ [first, _, second, gospel] = look_up(&[id], day);
    // A row that was written for a lower rank is not the one that this country reads.
    if first.is_empty() || gospel.is_empty() || (second.is_empty() && day.is_solemnity()) {
        return Vec::new();
    }
    let others = OTHER_MASSES
        .map(|kind| mass(kind, look_up(&[&format!("{id}/{}", <&str>::from(kind))], day)));
    let others = others.into_iter().filter(|other| !other.readings.is_empty());
    [mass(kind, cells)].into_iter().chain(others).collect()
}

/// Whether the day's readings differ between Years A, B and C.
pub fn follows_sunday_cycle(day: &OrdoDay) -> bool {
    match day.celebration {
        Some(celebration) => LECTIONARY.get(&format!("{} A", celebration.id)).is_some(),
        None => day.seasonal.is_sunday() && day.seasonal.season != Season::Christmas,
    }
}

/// Lays rows over each other: each key's own, then those for the year and for the country.
fn look_up(keys: &[&str], day: &OrdoDay) -> Cells {
    let mut cells = Cells::default();
    for key in keys {
        let cycles = [day.year.weekday_cycle(), day.sunday_cycle()];
        let narrowed = cycles.into_iter().chain(day.calendar.tables());
        let narrowed = narrowed.filter_map(|suffix| LECTIONARY.get(&format!("{key} {suffix}")));
        for row in LECTIONARY.get(key).into_iter().chain(narrowed) {
            for (cell, citation) in cells.iter_mut().zip(row) {
                if !citation.is_empty() {
                    *cell = citation;
                }
            }
        }
    }
    cells
}

fn easter_vigil(day: &OrdoDay) -> Mass {
    let old_testament = (1..=7).flat_map(|number| {
        let cells = look_up(&[&format!("easter-vigil-{number}")], day);
        readings([Numbered(number), Psalm, Second, Gospel], cells)
    });
    let new_testament = readings([Epistle, Psalm, Second, Gospel], look_up(&["easter-vigil"], day));
    Mass { kind: MassKind::EasterVigil, readings: old_testament.chain(new_testament).collect() }
}

fn mass(kind: MassKind, cells: Cells) -> Mass {
    Mass { kind, readings: readings(PARTS, cells).collect() }
}

fn readings(parts: [ReadingPart; 4], cells: Cells) -> impl Iterator<Item = Reading> {
    let filled = parts.into_iter().zip(cells).filter(|(_, cell)| !cell.is_empty());
    filled.map(|(part, cell)| Reading { part, citation: Citation(cell) })
}
