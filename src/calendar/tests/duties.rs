use super::day;
use crate::calendar::Duty;
use crate::calendar::DutyKind::*;
use crate::calendar::Law::*;
use crate::language::Language;

#[test]
fn a_country_has_its_own_rule_or_else_the_universal_one() {
    #[rustfmt::skip]
    let days = [
        ("US", "2027-02-10", Some((FastAndAbstinence, National))),
        ("US", "2027-02-19", Some((Abstinence, National))),
        ("US", "2027-06-18", Some((Penance, National))),
        ("US", "2027-06-15", None),
        ("US", "2027-12-08", Some((HolyDay, National))),
        ("US", "2025-12-08", Some((HolyDay, National))),
        ("US", "2028-11-01", Some((HolyDay, National))),
        ("US", "2027-06-29", None),
        ("US-Thursday", "2027-05-06", Some((HolyDay, National))),
        ("Australia", "2027-02-19", Some((Penance, National))),
        ("England", "2027-06-18", Some((Abstinence, National))),
        ("Ireland", "2027-03-17", Some((HolyDay, National))),
        ("Ireland", "2027-06-18", Some((Abstinence, Universal))),
        ("Poland", "2027-03-26", Some((FastAndAbstinence, Universal))),
        ("", "2027-03-19", Some((HolyDay, Universal))),
    ];
    for (calendar, date, expected) in days {
        let duty = day(date, calendar).duty().map(|duty| (duty.kind, duty.law));
        assert_eq!(duty, expected, "{calendar} {date}");
    }
}

#[test]
fn a_duty_that_is_lifted_or_in_doubt_is_left_unsaid() {
    for (calendar, date, reason) in [
        ("US", "2027-11-01", "All Saints on a Monday"),
        ("US", "2026-08-15", "the Assumption on a Saturday"),
        ("US", "2027-03-19", "a solemnity on a Friday of Lent"),
        ("US", "2024-12-09", "a transferred solemnity"),
        ("England", "2027-04-23", "a national solemnity on a Friday"),
        ("England", "2027-10-31", "a holy day on a Sunday"),
        ("", "2027-04-02", "Friday in the Easter octave"),
    ] {
        assert_eq!(day(date, calendar).duty(), None, "{reason}");
    }
}

#[test]
fn every_language_names_the_universal_law() {
    for language in Language::ALL.iter().copied() {
        for kind in [HolyDay, FastAndAbstinence, Abstinence, Penance] {
            let national = Duty { kind, law: National }.describe(language);
            assert!(!national.contains("liturgy-"), "{national}");
            let universal = Duty { kind, law: Universal };
            for text in [universal.name(language), universal.describe(language)] {
                assert!(text.starts_with(&format!("{national} (")), "{text}");
            }
        }
    }
}
