use proptest::prelude::*;
use proptest::sample::select;

use super::{refusal, seeded};
use crate::calendar::zone_names::rows;
use crate::calendar::{parse_configured_zone, parse_zone, suggest_zones, write_zone};
use crate::language::Language;

#[test]
fn a_zone_is_a_name_a_city_or_a_country() {
    for (name, texts) in [
        ("America/New_York", &["america/new york", "Eastern Time", "est", "NYC", "US Eastern"][..]),
        ("America/Chicago", &["Dallas", "Dallas, TX", "Birmingham, Alabama", "America/Houston"]),
        (
            "America/Sao_Paulo",
            &["São Paulo", "Brasília", "horário de Brasília", "BRT", "Santos, SP"],
        ),
        ("America/Mexico_City", &["Ciudad de México", "hora de la Ciudad de Mexico", "CDMX"]),
        ("America/Argentina/Buenos_Aires", &["buenos aires", "Argentina"]),
        ("America/Port-au-Prince", &["Port-au-Prince"]),
        ("Europe/London", &["UK", "England", "Londres", "UK time"]),
        ("Europe/Rome", &[" EUROPE/ROME ", "Roma", "Italy", "Włochy", "ora italiana"]),
        ("Europe/Madrid", &["Valencia, España", "Europa/Madrid"]),
        ("Europe/Warsaw", &["Warszawa", "Krakow", "czas polski"]),
        ("Europe/Berlin", &["München", "Deutschland", "MEZ"]),
        ("America/Fortaleza", &["Fortaleza/CE", "Fortaleza - CE"]),
        ("America/Los_Angeles", &["Pacific Time (US & Canada)"]),
        ("Europe/Lisbon", &["Lisboa"]),
        ("Europe/Vienna", &["Wien", "Oesterreich"]),
        ("Europe/Berlin", &["Duesseldorf", "Berlin, DE"]),
        ("America/New_York", &["Cambridge, MA", "Lebanon, PA", "Dublin, Ohio", "Portland Maine"]),
        ("America/Chicago", &["Paris, Texas", "Alexandria, LA"]),
        ("America/Toronto", &["London, Ontario", "London ON", "Cambridge, Canada"]),
        ("America/Los_Angeles", &["San Jose, CA", "Vancouver, WA"]),
        ("America/Bahia", &["Salvador BA", "Salvador, Bahia", "Salvador, Brasil"]),
        ("America/El_Salvador", &["El Salvador"]),
        ("Australia/Perth", &["Perth WA"]),
        ("Europe/London", &["London", "Perth, Scotland"]),
        ("Europe/Madrid", &["Granada, España"]),
        ("Asia/Kolkata", &["India", "+05:30"]),
        ("Asia/Jakarta", &["WIB", "Surabaya"]),
        ("Asia/Ho_Chi_Minh", &["Hanoi", "Ho Chi Minh City", "TP.HCM", "giờ Việt Nam"]),
        ("Etc/GMT-7", &["UTC+7", "gmt +07:00"]),
        ("UTC", &["utc", "UTC+0"]),
    ] {
        for text in texts {
            assert_eq!(parse_zone(text).expect(text).iana_name(), Some(name), "{text}");
        }
    }
}

#[test]
fn a_refusal_says_why_and_what_to_type() {
    for (text, id, suggestion) in [
        ("CST", "zone-several", "America/Chicago"),
        ("Brazil", "zone-several", "America/Sao_Paulo, America/Manaus"),
        ("Córdoba", "zone-several", "Europe/Madrid"),
        ("Etc/GMT+7", "zone-several", "UTC+7, UTC-7"),
        ("GMT −06:00", "zone-offset", "America/Chicago"),
        ("Chicag", "zone-near", "America/Chicago"),
        ("Europe/Warsow", "zone-near", "Europe/Warsaw"),
        ("Tinytown, Oregon", "zone-near", "America/Los_Angeles"),
        ("Guadalajara, Jalisco", "zone-several", "America/Mexico_City"),
        ("Salvador", "zone-several", "America/Bahia"),
        ("Granada", "zone-several", "Europe/Madrid"),
        ("Victoria", "zone-several", "America/Vancouver"),
        ("Jersey", "zone-several", "America/New_York"),
        ("Ontario, CA", "zone-several", "America/Los_Angeles"),
        ("Salem, IN", "zone-several", "America/Indiana"),
        ("Warszawa, IN", "zone-several", "America/Indiana"),
        ("Assisi", "zone-unknown", "Rome"),
        ("Xanadu", "zone-unknown", "America/Chicago"),
        ("localtime", "zone-unknown", "America/Chicago"),
        ("", "zone-unknown", "/"),
    ] {
        assert_eq!(refusal(parse_zone(text)), id, "{text}");
        let said = Language::En.say(&parse_zone(text).unwrap_err());
        assert!(said.contains(suggestion), "{said}");
    }
}

#[test]
fn a_name_in_the_config_keeps_the_meaning_that_the_database_gives_it() {
    for (text, name) in [
        ("Etc/GMT+7", "Etc/GMT+7"),
        ("Cordoba", "America/Argentina/Cordoba"),
        ("Lisboa", "Europe/Lisbon"),
        ("EST", "America/New_York"),
    ] {
        assert_eq!(parse_configured_zone(text).unwrap().iana_name(), Some(name));
    }
}

#[test]
fn suggestions_put_the_likeliest_first_and_can_all_be_chosen() {
    assert_eq!(suggest_zones("new y")[0], "America/New_York");
    assert_eq!(suggest_zones("ro")[0], "Europe/Rome");
    assert_eq!(suggest_zones("EST")[0], "America/New_York");
    assert_eq!(suggest_zones("UK")[0], "Europe/London");
    assert_eq!(suggest_zones("").len(), 25);
    for typed in ["", "a", "europe/", "+1", "+7", "utc"] {
        let zones = suggest_zones(typed);
        assert!((1..=25).contains(&zones.len()));
        assert!(zones.iter().all(|zone| parse_zone(zone).is_ok()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn a_zone_that_is_written_reads_back(
        text in prop_oneof![
            select(Vec::from_iter(rows().take(300).map(|row| row.zone.to_owned()))),
            r"UTC(\+[3789]|-3|\+5:30)",
        ],
    ) {
        let zone = parse_zone(&text).unwrap();
        let written = write_zone(zone.iana_name().unwrap());
        let again = parse_zone(&written).unwrap();
        prop_assert_eq!(again.iana_name(), zone.iana_name());
    }

    #[test]
    fn any_text_gives_a_named_zone_or_none(text in r"(UTC|Etc/|Rome|[-+:/, ]|[0-9]{1,3}|\PC){0,5}") {
        prop_assert!(parse_zone(&text).ok().is_none_or(|zone| zone.iana_name().is_some()));
    }
}
