//! The comparison with romcal. `docs/calendar.md` says how to run it and explains each difference.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::Deserialize;

use crate::calendar::celebration::Celebration;
use crate::calendar::year::{Day, Season, Year};
use crate::calendar::{Calendar, Colour, LiturgicalDay};

/// Each date on which we differ, and under how many of the eight calendars.
const EXPLAINED: &[(&str, usize)] = &[
    // John the Baptist gives way to the Sacred Heart, and romcal drops him.
    ("2022-06-23", 8),
    ("2033-06-23", 8),
    ("2044-06-23", 8),
    // The same with Corpus Christi.
    ("2038-06-25", 4),
    ("2057-06-25", 4),
    // Peter and Paul give way to the Sacred Heart, and romcal drops them.
    ("2057-06-30", 8),
    // romcal ranks the memorial of the Immaculate Heart above a solemnity.
    ("2028-06-24", 8),
    ("2030-06-29", 8),
    ("2041-06-29", 8),
    ("2052-06-29", 8),
    // Joseph gives way to Holy Week, and romcal drops him.
    ("2035-03-17", 8),
    ("2046-03-17", 8),
    // The Annunciation gives way to a Sunday of Lent, and romcal drops it.
    ("2057-03-26", 8),
];

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Theirs {
    calendar: Calendar,
    date: Date,
    id: String,
    rank: String,
    colors: Vec<String>,
    seasons: Vec<String>,
    week: i16,
    sunday_cycle: String,
    weekday_cycle: String,
}

#[test]
#[ignore = "needs the output of scripts/romcal, named by ROMCAL_DAYS"]
fn differs_from_romcal_only_where_explained() {
    let path = std::env::var("ROMCAL_DAYS").expect("ROMCAL_DAYS should name romcal's output");
    let lines = std::fs::read_to_string(path).unwrap();
    let days = lines.lines().map(|line| serde_json::from_str(line).unwrap());
    let days: Vec<Theirs> = days.collect();
    assert_eq!(days.len(), 8 * 14_976, "2020 to 2060 under eight calendars");

    let mut differences: BTreeMap<String, usize> = BTreeMap::new();
    for theirs in days.iter().filter(|theirs| !theirs.agrees()) {
        println!("{theirs:?}");
        *differences.entry(theirs.date.to_string()).or_default() += 1;
    }
    let explained = EXPLAINED.iter().map(|(date, count)| (date.to_string(), *count));
    assert_eq!(differences, explained.collect());

    let mut names: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for theirs in &days {
        names.entry(theirs.date).or_default().insert(&theirs.id);
    }
    for theirs in days.iter().filter(|theirs| names[&theirs.date].len() > 1) {
        let occasion = LiturgicalDay::of(theirs.date, Some(theirs.calendar)).occasion();
        let occasion = occasion.unwrap_or_else(|| panic!("no occasion for {theirs:?}"));
        assert_eq!(occasion.starts_with("Feast"), theirs.rank == "FEAST", "{theirs:?}");
    }
}

impl Theirs {
    fn agrees(&self) -> bool {
        let year = Year::of(self.date).unwrap();
        let colour = LiturgicalDay::of(self.date, Some(self.calendar)).colour();
        self.is(year.day(self.date, self.calendar))
            && colour.is_none_or(|colour| self.allows(colour))
            && self.has_cycles_of(year)
    }

    fn is(&self, day: Day) -> bool {
        let is_weekday_of = |season: &str| {
            self.seasons == [season] && ["WEEKDAY", "MEMORIAL", "FEAST"].contains(&&*self.rank)
        };
        match day {
            Day::Named(celebration) => self.id == id(celebration),
            Day::Sunday { season, week } => {
                self.rank == "SUNDAY" && self.seasons == [name(season)] && self.week == week
            }
            Day::Weekday { season, week } => is_weekday_of(name(season)) && self.week == week,
            Day::ChristmasOctave | Day::BeforeEpiphany | Day::AfterEpiphany { .. } => {
                is_weekday_of("CHRISTMAS_TIME")
            }
            Day::AfterAshWednesday => is_weekday_of("LENT") && self.week == 0,
            Day::HolyWeek => self.id.starts_with("holy_") && self.week == 6,
            Day::EasterOctave => self.id.starts_with("easter_") && self.week == 1,
        }
    }

    fn allows(&self, colour: Colour) -> bool {
        let name = format!("{colour:?}").to_uppercase().replace("VIOLET", "PURPLE");
        self.colors.contains(&name)
    }

    fn has_cycles_of(&self, year: Year) -> bool {
        let weekdays = format!("YEAR_{}", year.weekday_cycle().len());
        self.sunday_cycle == format!("YEAR_{}", year.sunday_cycle(self.date))
            && (self.seasons != ["ORDINARY_TIME"] || self.weekday_cycle == weekdays)
    }
}

fn name(season: Season) -> &'static str {
    match season {
        Season::Advent => "ADVENT",
        Season::Lent => "LENT",
        Season::Easter => "EASTER_TIME",
        Season::Ordinary => "ORDINARY_TIME",
    }
}

fn id(celebration: Celebration) -> &'static str {
    use Celebration::*;
    match celebration {
        MotherOfGod => "mary_mother_of_god",
        SecondSundayAfterChristmas => "second_sunday_after_christmas",
        Epiphany => "epiphany_of_the_lord",
        Baptism => "baptism_of_the_lord",
        Presentation => "presentation_of_the_lord",
        AshWednesday => "ash_wednesday",
        Joseph => "joseph_spouse_of_mary",
        Annunciation => "annunciation_of_the_lord",
        PalmSunday => "palm_sunday_of_the_passion_of_the_lord",
        HolyThursday => "thursday_of_the_lords_supper",
        GoodFriday => "friday_of_the_passion_of_the_lord",
        HolySaturday => "holy_saturday",
        Easter => "easter_sunday",
        Ascension => "ascension_of_the_lord",
        Pentecost => "pentecost_sunday",
        Trinity => "most_holy_trinity",
        CorpusChristi => "most_holy_body_and_blood_of_christ",
        SacredHeart => "most_sacred_heart_of_jesus",
        JohnTheBaptist => "nativity_of_john_the_baptist",
        PeterAndPaul => "peter_and_paul_apostles",
        Transfiguration => "transfiguration_of_the_lord",
        Assumption => "assumption_of_the_blessed_virgin_mary",
        HolyCross => "exaltation_of_the_holy_cross",
        AllSaints => "all_saints",
        AllSouls => "commemoration_of_all_the_faithful_departed",
        Lateran => "dedication_of_the_lateran_basilica",
        ChristTheKing => "our_lord_jesus_christ_king_of_the_universe",
        ImmaculateConception => "immaculate_conception_of_the_blessed_virgin_mary",
        Christmas => "nativity_of_the_lord",
        HolyFamily => "holy_family_of_jesus_mary_and_joseph",
    }
}
