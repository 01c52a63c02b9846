//! Time zones as people type them.

use jiff::tz::{self, TimeZone};

use super::writing::write_zone;
use super::zone_names::{Row, by_halves, near, places, rows};
use crate::language::Message;
use crate::msg;
use crate::text::{fold, key};

/// Discord shows no more choices than this.
const MOST_SUGGESTIONS: usize = 25;
/// How many of the most populous zones an offset is thought to stand for.
const WELL_KNOWN: usize = 150;
/// The database has these as fixed offsets, but people mean a place that changes its clocks.
const ABBREVIATIONS: [&str; 8] = ["cet", "eet", "est", "gmt", "hst", "met", "mst", "wet"];

/// Reads an IANA name, a city, a country, the name of a zone or an offset. Where that may mean
/// several zones, the error names them.
pub fn parse_zone(text: &str) -> Result<TimeZone, Message> {
    let in_database = || in_database(text.trim()).map(Ok);
    find_zone(text).or_else(in_database).unwrap_or_else(|| {
        let mut guesses = by_halves(text);
        if guesses.is_empty() {
            guesses.extend(text.rsplit('/').next().and_then(near));
        }
        Err(match Vec::from_iter(guesses.iter().map(|row| row.zone))[..] {
            [] => msg!("zone-unknown"),
            [zone] => msg!("zone-near", suggestion = zone),
            ref zones => msg!("zone-several", zones = zones.join(", ")),
        })
    })
}

/// As [`parse_zone`], with `None` and no guess for words that name no zone.
pub fn find_zone(text: &str) -> Option<Result<TimeZone, Message>> {
    let text = text.trim_matches(|mark: char| mark.is_whitespace() || "`'\"“”().,".contains(mark));
    if let Some(minutes) = offset(text) {
        return Some(at_offset(minutes));
    }
    match key(text).as_str() {
        "utc" => return Some(Ok(TimeZone::UTC)),
        "gmt" => return one_of(["Europe/London", "UTC"]),
        _ => {}
    }
    let name = match text.split_once('/').filter(|(area, _)| !area.trim().contains(' ')) {
        Some((area, city)) => match (offset(city), in_database(text)) {
            // The database's sign is the opposite of everyone else's.
            (Some(minutes), Some(_)) if minutes != 0 => {
                let [one, other] = [minutes, -minutes].map(|sign| format!("UTC{:+}", sign / 60));
                return Some(Err(msg!("zone-several", zones = format!("{one}, {other}"))));
            }
            (_, Some(zone)) => return Some(Ok(zone)),
            (_, None) if !places(text).is_empty() => text,
            // "Asia/Hanoi" and "Europa/Madrid" are no names, but mean their cities.
            (_, None) if area.contains(char::is_alphabetic) => city.rsplit('/').next()?,
            (_, None) => return None,
        },
        None => text,
    };
    one_of(places(name).iter().map(|row| row.zone))
}

/// For `bot.toml`, where a name of the database, or the city that ends one, means just that.
pub fn parse_configured_zone(text: &str) -> Result<TimeZone, Message> {
    let by_city = || {
        let typed = key(text);
        let names = tz::db().available().map(|name| name.to_string());
        let ends_in_it =
            |name: &String| name.rsplit_once('/').is_some_and(|(_, city)| key(city) == typed);
        let mut zones: Vec<_> =
            names.filter(ends_in_it).filter_map(|name| in_database(&name)).collect();
        // One zone can go by several names: keep its main one.
        zones.sort_by_key(|zone| (zone.primary_iana_name().map(String::from), !zone.is_primary()));
        zones.dedup_by(|one, other| one.primary_iana_name() == other.primary_iana_name());
        zones.pop().filter(|_| zones.is_empty() && offset(text).is_none() && typed != "gmt")
    };
    let exact = || in_database(text).filter(|_| text.contains('/') || offset(text).is_none());
    exact().or_else(by_city).map_or_else(|| parse_zone(text), Ok)
}

/// Zones for autocomplete, the likeliest first.
pub fn suggest_zones(text: &str) -> Vec<String> {
    if let Some(minutes) = offset(text) {
        let fixed = at_offset(minutes).ok().and_then(|zone| zone.iana_name().map(write_zone));
        let places = well_known_at(minutes).map(|row| row.zone.into());
        let others = places.filter(|zone| Some(zone) != fixed.as_ref());
        return fixed.iter().cloned().chain(others).take(MOST_SUGGESTIONS).collect();
    }
    let typed = key(text);
    let meant = places(text);
    let rank = |row: &Row| {
        let name = key(row.zone);
        let city = key(row.zone.rsplit('/').next().unwrap_or_default());
        let fits = [
            meant.iter().any(|meant| meant.zone == row.zone),
            city.starts_with(&typed) || name.starts_with(&typed),
            row.has_name_beginning(&typed),
        ];
        fits.iter().position(|fits| *fits)
    };
    let mut ranked: Vec<_> = rows().filter_map(|row| Some((rank(&row)?, row.zone))).collect();
    ranked.extend("utc".starts_with(&typed).then_some((1, "UTC")));
    ranked.sort_by_key(|(rank, _)| *rank);
    let names = ranked.into_iter().map(|(_, name)| name).filter(|name| is_on_this_machine(name));
    names.take(MOST_SUGGESTIONS).map(String::from).collect()
}

fn in_database(text: &str) -> Option<TimeZone> {
    let name = fold(text).replace(" /", "/").replace("/ ", "/").replace(' ', "_");
    // The system's folder also holds files that are no place, such as `localtime`.
    let is_place = |name: &str| name.starts_with(char::is_uppercase) && name != "Factory";
    let zone = TimeZone::get(&name).ok().filter(|_| !ABBREVIATIONS.contains(&name.as_str()))?;
    zone.iana_name().is_some_and(is_place).then_some(zone)
}

/// The table may be newer than the machine's database.
fn is_on_this_machine(name: &str) -> bool {
    TimeZone::get(name).is_ok()
}

fn one_of<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<Result<TimeZone, Message>> {
    let names: Vec<_> = names.into_iter().filter(|name| is_on_this_machine(name)).collect();
    match names[..] {
        [] => None,
        [name] => TimeZone::get(name).ok().map(Ok),
        _ => Some(Err(msg!("zone-several", zones = names.join(", ")))),
    }
}

/// The minutes of "UTC+7", "GMT -03:00" or "+0530".
fn offset(text: &str) -> Option<i32> {
    let text = fold(text);
    let signed = match text.strip_prefix("utc").or_else(|| text.strip_prefix("gmt")) {
        Some(rest) => rest.replace(' ', ""),
        None => text,
    };
    let (sign, figures) = signed.split_at_checked(1).filter(|(sign, _)| "+-".contains(sign))?;
    let packed = || figures.split_at_checked(figures.len().checked_sub(2).filter(|at| *at > 0)?);
    let (hours, minutes) = figures.split_once(':').or_else(packed).unwrap_or((figures, "0"));
    let hours = hours.parse::<u8>().ok().filter(|hours| *hours <= 14)?;
    let minutes = minutes.parse::<u8>().ok().filter(|minutes| *minutes < 60)?;
    Some((i32::from(hours) * 60 + i32::from(minutes)) * if sign == "-" { -1 } else { 1 })
}

/// An offset is taken only where nobody who might mean it changes their clocks.
fn at_offset(minutes: i32) -> Result<TimeZone, Message> {
    let changing = well_known_at(minutes).find(|row| row.winter != row.summer);
    let name = match changing {
        _ if minutes == 0 => return Ok(TimeZone::UTC),
        Some(row) => return Err(msg!("zone-offset", suggestion = row.zone)),
        None if minutes % 60 == 0 => format!("Etc/GMT{:+}", -minutes / 60),
        None => well_known_at(minutes).next().map(|row| row.zone.into()).unwrap_or_default(),
    };
    in_database(&name).ok_or_else(|| msg!("zone-unknown"))
}

fn well_known_at(minutes: i32) -> impl Iterator<Item = Row> {
    rows().take(WELL_KNOWN).filter(move |row| row.winter == minutes)
}
