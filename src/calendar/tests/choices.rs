use serde_json::json;

use super::{every_calendar, refusal};
use crate::calendar::{Calendar, LiturgicalDay};
use crate::language::Language;

fn describe(text: &str) -> String {
    Calendar::parse(text).unwrap().describe(Language::En)
}

fn stored_flags(epiphany: bool, ascension: bool, corpus_christi: bool) -> serde_json::Value {
    json!({
        "epiphany_on_sunday": epiphany,
        "ascension_on_sunday": ascension,
        "corpus_christi_on_sunday": corpus_christi,
    })
}

#[test]
fn a_calendar_is_a_country_or_a_list_of_feasts() {
    for text in ["Poland", " pl ", "POLSKA", "Ba Lan"] {
        assert_eq!(describe(text), "Poland");
    }
    for text in ["ascension", "Wniebowstąpienie"] {
        assert_eq!(describe(text), "Kept on Sunday: Ascension");
    }
    for text in ["epiphany, corpus christi", "Corpus-Christi and Epiphany"] {
        assert_eq!(describe(text), "Kept on Sunday: Epiphany, Corpus Christi");
    }
    for text in ["", "and", "Narnia", "epiphany, pentecost"] {
        assert_eq!(refusal(Calendar::parse(text)), "calendar-unknown");
    }
}

#[test]
fn every_name_that_was_released_keeps_its_sundays() {
    #[rustfmt::skip]
    let released = [
        ("General,universal,roman,va,vatican,Austria,at,osterreich,Germany,de,deutschland", (false, false, false)),
        ("Australia,au,Canada,ca,Philippines,ph,pilipinas,United States,us,usa,Vietnam,vn", (true, true, true)),
        ("Brazil,br,brasil,Mexico,mx,Portugal,pt", (true, true, false)),
        ("England and Wales,england,wales,gb-eng,gb-wls", (false, false, true)),
        ("France,fr,Indonesia,id,United States (Ascension Thursday),us-thursday", (true, false, true)),
        ("Ireland,ie,eire,Italy,it,italia,Spain,es,espana", (false, true, true)),
        ("Poland,pl,polska", (false, true, false)),
    ];
    for (names, (epiphany, ascension, corpus_christi)) in released {
        for name in names.split(',') {
            let mut stored = serde_json::to_value(Calendar::parse(name).unwrap()).unwrap();
            assert!(stored.as_object_mut().unwrap().remove("country").is_some(), "{name}");
            assert_eq!(stored, stored_flags(epiphany, ascension, corpus_christi), "{name}");
        }
    }
}

#[test]
fn stored_flags_stay_flags_even_when_only_one_country_fits() {
    let stored = stored_flags(false, true, false);
    let calendar: Calendar = serde_json::from_value(stored.clone()).unwrap();
    assert_eq!(serde_json::to_value(calendar).unwrap(), stored);

    let celebration = |date: &str| {
        let day = LiturgicalDay::of(date.parse().unwrap(), Some(calendar));
        day.celebration().unwrap().id
    };
    assert_eq!(celebration("2027-05-09"), "ascension");
    assert_eq!(celebration("2027-05-03"), "philip-and-james");

    for language in Language::ALL {
        let invitation = language.say(&calendar.invitation("!").unwrap());
        assert!(invitation.contains("!settings calendar"), "{invitation}");
        assert!(invitation.ends_with(": Poland."), "{invitation}");
    }
}

#[test]
fn only_a_calendar_without_a_country_has_an_invitation() {
    let invitation = |text| Calendar::parse(text).unwrap().invitation("/").map(|words| words.id);
    assert_eq!(invitation("General"), None);
    assert_eq!(invitation("Poland"), None);
    assert_eq!(invitation("epiphany").unwrap(), "calendar-choose");
    assert_eq!(invitation("epiphany, ascension").unwrap(), "calendar-choose-among");
}

#[test]
fn a_country_from_a_later_version_falls_back_to_its_flags() {
    let mut stored = stored_flags(true, false, false);
    stored["country"] = json!("nz");
    assert_eq!(serde_json::from_value(stored).ok(), Calendar::parse("epiphany").ok());
}

#[test]
fn a_calendar_reads_back_from_its_json_and_from_its_description() {
    for calendar in every_calendar() {
        let stored = serde_json::to_string(&calendar).unwrap();
        assert_eq!(serde_json::from_str::<Calendar>(&stored).unwrap(), calendar);
        for language in Language::ALL {
            let description = calendar.describe(*language);
            let typed = description.rsplit(':').next().unwrap();
            assert_eq!(Calendar::parse(typed), Ok(calendar), "{description}");
        }
    }
}
