use super::refusal;
use crate::calendar::{parse_zone, suggest_zones};
use crate::language::Language;

#[test]
fn a_zone_is_a_name_or_a_city() {
    for (text, name) in [
        ("america/new york", "America/New_York"),
        (" EUROPE/ROME ", "Europe/Rome"),
        ("São Paulo", "America/Sao_Paulo"),
        ("Hồ Chí Minh", "Asia/Ho_Chi_Minh"),
        ("buenos aires", "America/Argentina/Buenos_Aires"),
        ("Port-au-Prince", "America/Port-au-Prince"),
        ("utc", "UTC"),
    ] {
        assert_eq!(parse_zone(text).unwrap().iana_name(), Some(name));
    }
}

#[test]
fn a_refusal_says_why_and_what_to_type() {
    for (text, id, suggestion) in [
        ("CST", "zone-abbreviation", "America/Chicago"),
        ("est", "zone-abbreviation", "America/New_York"),
        ("UTC+7", "zone-offset", "Asia/Ho_Chi_Minh"),
        ("+05:30", "zone-offset", "Asia/Kolkata"),
        ("GMT −06:00", "zone-offset", "America/Chicago"),
        ("Chicag", "zone-near", "America/Chicago"),
        ("Narnia", "zone-unknown", "America/Chicago"),
        ("localtime", "zone-unknown", "America/Chicago"),
        ("", "zone-near", "/"),
    ] {
        assert_eq!(refusal(parse_zone(text)), id, "{text}");
        let said = Language::En.say(&parse_zone(text).unwrap_err());
        assert!(said.contains(suggestion), "{said}");
    }
}

#[test]
fn suggestions_put_the_likeliest_first_and_can_all_be_chosen() {
    assert_eq!(suggest_zones("new y"), ["America/New_York"]);
    assert_eq!(suggest_zones("ro")[0], "Europe/Rome");
    assert_eq!(suggest_zones("EST")[0], "America/New_York");
    assert_eq!(suggest_zones("").len(), 25);
    for typed in ["", "a", "europe/", "+1", "utc"] {
        let zones = suggest_zones(typed);
        assert!((1..=25).contains(&zones.len()));
        assert!(zones.iter().all(|zone| parse_zone(zone).is_ok()));
    }
}
