//! Time zones as people type them.

use std::sync::LazyLock;

use jiff::tz::{self, TimeZone};

use super::fold;
use crate::language::Message;
use crate::msg;

/// Discord shows no more choices than this.
const MOST_SUGGESTIONS: usize = 25;

/// Well-known zones, each with its standard offset and the abbreviations that people use for it.
const COMMON: &[(&str, &str, &[&str])] = &[
    ("America/New_York", "-5", &["et", "est", "edt"]),
    ("America/Chicago", "-6", &["ct", "cst", "cdt"]),
    ("America/Denver", "-7", &["mt", "mst", "mdt"]),
    ("America/Los_Angeles", "-8", &["pt", "pst", "pdt"]),
    ("America/Anchorage", "-9", &["akst", "akdt"]),
    ("America/Halifax", "-4", &["ast", "adt"]),
    ("America/Mexico_City", "-6", &[]),
    ("America/Bogota", "-5", &["cot"]),
    ("America/Sao_Paulo", "-3", &["brt"]),
    ("Europe/London", "+0", &["gmt", "bst"]),
    ("Europe/Lisbon", "+0", &["wet", "west"]),
    ("Europe/Rome", "+1", &["cet", "cest", "met"]),
    ("Europe/Berlin", "+1", &["mez", "mesz"]),
    ("Europe/Warsaw", "+1", &[]),
    ("Europe/Athens", "+2", &["eet", "eest"]),
    ("Africa/Lagos", "+1", &["wat"]),
    ("Africa/Nairobi", "+3", &["eat"]),
    ("Asia/Kolkata", "+530", &["ist"]),
    ("Asia/Ho_Chi_Minh", "+7", &["ict"]),
    ("Asia/Jakarta", "+7", &["wib"]),
    ("Asia/Manila", "+8", &["pht"]),
    ("Asia/Makassar", "+8", &["wita"]),
    ("Asia/Jayapura", "+9", &["wit"]),
    ("Australia/Sydney", "+10", &["aest", "aedt"]),
    ("Pacific/Honolulu", "-10", &["hst"]),
];

/// The database has older names under other headings too. They are read but not suggested.
const AREAS: &[&str] = &[
    "Africa/",
    "America/",
    "Antarctica/",
    "Arctic/",
    "Asia/",
    "Atlantic/",
    "Australia/",
    "Europe/",
    "Indian/",
    "Pacific/",
];

struct Name {
    iana: String,
    key: String,
}

static NAMES: LazyLock<Vec<Name>> = LazyLock::new(|| {
    let mut names: Vec<_> = tz::db().available().map(|name| name.to_string()).collect();
    // The system's folder also holds files that are no place, such as `localtime`.
    names.retain(|name| name.starts_with(char::is_uppercase) && name != "Factory");
    names.sort();
    let with_key = |iana: String| Name { key: key(&iana), iana };
    names.into_iter().map(with_key).collect()
});

/// Reads an IANA name, or the city that ends one.
pub fn parse_zone(text: &str) -> Result<TimeZone, Message> {
    let typed = key(text);
    if typed == "utc" {
        return Ok(TimeZone::UTC);
    }
    if let Some(zone) = abbreviated(&typed) {
        return Err(msg!("zone-abbreviation", suggestion = zone));
    }
    if let Some(offset) = offset(text) {
        let zone = at_offset(&offset).next().unwrap_or("Europe/Rome");
        return Err(msg!("zone-offset", suggestion = zone));
    }
    let load = |name: &Name| TimeZone::get(&name.iana).ok();
    if let Some(zone) = NAMES.iter().find(|name| name.key == typed).and_then(load) {
        return Ok(zone);
    }
    let in_city = NAMES.iter().filter(|name| name.city() == typed);
    let mut zones: Vec<_> = in_city.filter_map(load).collect();
    // One zone can go by several names: keep its main one.
    zones.sort_by_key(|zone| (zone.primary_iana_name().map(String::from), !zone.is_primary()));
    zones.dedup_by(|one, other| one.primary_iana_name() == other.primary_iana_name());
    match (zones.as_slice(), suggest_zones(text).first()) {
        ([zone], _) => Ok(zone.clone()),
        ([], None) => Err(msg!("zone-unknown")),
        ([], Some(zone)) => Err(msg!("zone-near", suggestion = zone)),
        (several, _) => {
            let names = several.iter().filter_map(TimeZone::primary_iana_name);
            Err(msg!("zone-several", zones = Vec::from_iter(names).join(", ")))
        }
    }
}

/// Zones for autocomplete, the likeliest first.
pub fn suggest_zones(typed: &str) -> Vec<String> {
    if let Some(offset) = offset(typed) {
        return at_offset(&offset).map(String::from).collect();
    }
    let typed = key(typed);
    let meant = abbreviated(&typed);
    let suggested = |name: &&Name| {
        let current = name.iana == "UTC" || AREAS.iter().any(|area| name.iana.starts_with(area));
        current && (name.key.contains(&typed) || meant == Some(&name.iana))
    };
    let mut names: Vec<_> = NAMES.iter().filter(suggested).collect();
    names.sort_by_cached_key(|name| {
        (
            meant != Some(&name.iana),
            !name.city().starts_with(&typed) && !name.key.starts_with(&typed),
            !COMMON.iter().any(|(zone, ..)| *zone == name.iana),
        )
    });
    names.truncate(MOST_SUGGESTIONS);
    names.into_iter().map(|name| name.iana.clone()).collect()
}

impl Name {
    fn city(&self) -> &str {
        self.key.rsplit('/').next().unwrap_or_default()
    }
}

/// "São Paulo" and "Sao_Paulo" have the same key.
fn key(text: &str) -> String {
    fold(text).replace(|sign: char| sign.is_whitespace() || "_.".contains(sign), "")
}

fn abbreviated(key: &str) -> Option<&'static str> {
    let (zone, ..) = COMMON.iter().find(|(.., short)| short.contains(&key))?;
    Some(zone)
}

/// "UTC+07:00" and its like, spelt as in [`COMMON`].
fn offset(text: &str) -> Option<String> {
    let text = key(text).replace(':', "");
    let text = text.trim_start_matches("utc").trim_start_matches("gmt");
    let (sign, digits) = text.split_at_checked(1)?;
    let number: u16 = digits.parse().ok().filter(|_| "+-".contains(sign))?;
    let on_the_hour = number.is_multiple_of(100);
    Some(format!("{sign}{}", if on_the_hour { number / 100 } else { number }))
}

fn at_offset(offset: &str) -> impl Iterator<Item = &'static str> {
    let zones = COMMON.iter().filter(move |(_, standard, _)| *standard == offset);
    zones.map(|(zone, ..)| *zone)
}
