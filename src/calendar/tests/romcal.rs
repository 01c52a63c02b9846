//! Compares Ambo's days with those of romcal, an independent calendar. See docs/calendar.md.

use std::collections::{BTreeSet, HashMap};

use jiff::civil::Date;
use serde::Deserialize;

use crate::calendar::celebration::Celebration;
use crate::calendar::ordo::{Ordo, OrdoDay};
use crate::calendar::season::Season;
use crate::calendar::tables::cells;
use crate::calendar::{Calendar, Colour, Rank};

/// A line of what `scripts/romcal/days.mjs` prints.
#[derive(Debug, Deserialize)]
struct RomcalDay {
    calendar: String,
    date: Date,
    /// `None` for a Sunday or weekday of the season.
    id: Option<String>,
    rank: String,
    colours: Vec<String>,
    week: i16,
    cycle: String,
    optional: Vec<String>,
}

/// A row of `scripts/romcal/differences.txt`.
#[derive(Debug)]
struct KnownDifference<'a> {
    calendars: &'a str,
    dates: &'a str,
}

impl KnownDifference<'_> {
    fn covers(&self, day: &RomcalDay) -> bool {
        let date = day.date.to_string();
        self.calendars.split(' ').any(|calendar| calendar == "all" || calendar == day.calendar)
            && self.dates.split(' ').any(|listed| date.ends_with(listed))
    }
}

/// The two projects choose their own ids, but a word that they share shows the same celebration.
fn is_same(ours: &Celebration, theirs: &str) -> bool {
    let id = match ours.id {
        "christmas" => "nativity",
        "corpus-christi" => "body",
        "santo-nino" => "cebu",
        id => id,
    };
    let mut words =
        id.split('-').filter(|word| !["of", "the", "and", "our", "lady"].contains(word));
    words.any(|word| theirs.split('_').any(|theirs| theirs == word))
}

fn agrees(ours: &OrdoDay, theirs: &RomcalDay) -> bool {
    let same_day = match (&ours.celebration, &theirs.id) {
        (Some(celebration), Some(id)) => {
            let rank = match celebration.rank() {
                Some(Rank::Solemnity) => "SOLEMNITY",
                Some(Rank::Feast) => "FEAST",
                Some(Rank::Memorial) => "MEMORIAL",
                _ => &theirs.rank,
            };
            is_same(celebration, id) && rank == theirs.rank
        }
        (None, None) => {
            ours.seasonal.season == Season::Christmas || ours.seasonal.week == theirs.week
        }
        _ => false,
    };
    let colour = match ours.celebration.map_or(ours.seasonal.colour(), |kept| kept.colour) {
        Colour::Violet => "purple",
        other => other.into(),
    };
    let same_options = ours.optional.len() == theirs.optional.len()
        && ours.optional.iter().all(|saint| theirs.optional.iter().any(|id| is_same(saint, id)));
    same_day
        && same_options
        && theirs.colours.iter().any(|theirs| theirs.eq_ignore_ascii_case(colour))
        && theirs.cycle.ends_with(ours.sunday_cycle())
}

#[test]
#[ignore = "needs the output of scripts/romcal/days.mjs"]
fn romcal_differs_only_where_a_reason_is_given() {
    let read = |path: &str| std::fs::read_to_string(path).unwrap();
    let days = read(&std::env::var("ROMCAL_DAYS").expect("ROMCAL_DAYS names that output"));
    let reasons = read(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/romcal/differences.txt"));
    let rows = reasons.lines().filter(|row| !row.is_empty() && !row.starts_with('#'));
    let known: Vec<_> = rows
        .map(|row| match cells(row).collect::<Vec<_>>()[..] {
            [calendars, dates, _reason] => KnownDifference { calendars, dates },
            _ => panic!("{row}"),
        })
        .collect();

    let mut ordos = HashMap::new();
    let mut unused: BTreeSet<_> = (0..known.len()).collect();
    let mut unexplained = Vec::new();
    let mut agreeing = 0;
    for line in days.lines() {
        let theirs: RomcalDay = serde_json::from_str(line).unwrap();
        let ordo =
            ordos.entry((theirs.calendar.clone(), theirs.date.year())).or_insert_with(|| {
                Ordo::of(theirs.date, Calendar::parse(&theirs.calendar).unwrap()).unwrap()
            });
        let ours = ordo.day(theirs.date.day_of_year());
        if agrees(&ours, &theirs) {
            agreeing += 1;
        } else if let Some(row) = known.iter().position(|known| known.covers(&theirs)) {
            unused.remove(&row);
        } else {
            let optional: Vec<_> = ours.optional.iter().map(|saint| saint.id).collect();
            let kept = ours.celebration.map(|kept| (kept.id, kept.precedence, kept.colour));
            unexplained.push(format!("{line}\n    Ambo has {kept:?} and {optional:?}"));
        }
    }
    assert!(agreeing > 0, "romcal printed no days");
    println!("{agreeing} of {} days agree", days.lines().count());
    assert!(unexplained.is_empty(), "{}", unexplained.join("\n"));
    let unused: Vec<_> = unused.into_iter().map(|row| &known[row]).collect();
    assert!(unused.is_empty(), "these differences are gone: {unused:?}");
}
