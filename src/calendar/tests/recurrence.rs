use std::iter::successors;

use jiff::civil::{Weekday, time};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use proptest::prelude::*;
use proptest::sample::select;

use super::{refusal, seeded};
use crate::calendar::Recurrence;
use crate::calendar::lexicon::weekday_id;
use crate::language::Language;

const ODD_ZONES: &[&str] = &[
    "America/New_York",
    "America/Santiago",
    "America/Havana",
    "America/Nuuk",
    "Antarctica/Troll",
    "Australia/Lord_Howe",
    "Europe/Berlin",
    "Pacific/Chatham",
];

fn cron(text: &str) -> String {
    let parsed = Recurrence::parse(text).unwrap_or_else(|error| panic!("{text}: {error:?}"));
    parsed.cron().into()
}

fn runs(when: &str, zone: &TimeZone, after: Timestamp, count: usize) -> Vec<Timestamp> {
    let recurrence = Recurrence::parse(when).unwrap();
    let runs = successors(Some(after), |run| recurrence.next_after(*run, zone));
    runs.skip(1).take(count).collect()
}

/// All times are UTC.
fn assert_runs(when: &str, zone: &str, after: &str, expected: &[&str]) {
    let runs = runs(when, &TimeZone::get(zone).unwrap(), utc(after), expected.len());
    assert_eq!(runs, Vec::from_iter(expected.iter().copied().map(utc)));
}

fn utc(time: &str) -> Timestamp {
    format!("{time}Z").parse().unwrap()
}

#[test]
fn times_and_weekdays_become_cron() {
    for (text, expected) in [
        ("07:00", "0 7 * * *"),
        ("7am", "0 7 * * *"),
        ("7:30 PM", "30 19 * * *"),
        ("7h30", "30 7 * * *"),
        ("12am", "0 0 * * *"),
        ("every day at 12 p.m.", "0 12 * * *"),
        ("Wed 18:30", "30 18 * * 3"),
        ("mon-fri 7:00", "0 7 * * 1,2,3,4,5"),
        ("Mon, Wed 7am", "0 7 * * 1,3"),
        ("9am every Friday to Monday", "0 9 * * 0,1,5,6"),
        ("de lunes a miércoles a las 7:00", "0 7 * * 1,2,3"),
        ("segunda-feira e sexta às 7h", "0 7 * * 1,5"),
        ("du lundi au mardi à 18h30", "30 18 * * 1,2"),
        ("ogni domenica alle 9.15", "15 9 * * 0"),
        ("Mo–Mi um 7 Uhr", "0 7 * * 1,2,3"),
        ("w środę o 18:30", "30 18 * * 3"),
        ("setiap Rabu pukul 7 malam", "0 19 * * 3"),
        ("thứ 7 7 giờ tối", "0 19 * * 6"),
        (" 30  18 * * wed ", "30 18 * * 3"),
        ("on the 1st of every month at 9am", "0 9 1 * *"),
        ("0 * * * *", "0 * * * *"),
        ("0 7 29 2 *", "0 7 29 2 *"),
        ("@daily", "0 0 * * *"),
    ] {
        assert_eq!(cron(text), expected, "{text}");
    }
}

#[test]
fn each_spelling_of_a_weekday_means_that_day_in_its_language() {
    for language in Language::ALL {
        for day in Weekday::Sunday.cycle_forward().take(7) {
            for spelling in language.words(&weekday_id(day)) {
                let expected = format!("0 7 * * {}", day.to_sunday_zero_offset());
                let read = Recurrence::read(&format!("{spelling} 07:00"), &[*language]);
                assert_eq!(read.expect(spelling).cron(), expected, "{spelling}");
            }
        }
    }
}

#[test]
fn what_cannot_be_a_schedule_is_refused() {
    for (id, texts) in [
        ("when-unreadable", &["", "25", "Wed", "24:01", "7:60", "13am", "every 2h", "7am 8am"][..]),
        ("when-seconds", &["* * * * * *", "0 0 7 * * * 2027"]),
        ("when-too-often", &["* * * * *", "*/30 * * * *", "0,1 7 * * *"]),
        ("when-never", &["0 0 30 2 *", "0 7 31 4,6 *"]),
        ("when-bad-cron", &["0 25 * * *", "0 7 * * funday", "@reboot"]),
    ] {
        for text in texts {
            assert_eq!(refusal(Recurrence::parse(text)), id, "{text}");
        }
    }
}

#[test]
fn a_daily_run_keeps_its_hour_when_the_clocks_change() {
    let expected = ["2027-03-27T06:00", "2027-03-28T05:00", "2027-03-29T05:00"];
    assert_runs("07:00", "Europe/Berlin", "2027-03-27T00:00", &expected);
}

#[test]
fn a_skipped_time_runs_once_after_the_gap() {
    let expected = ["2027-03-14T07:00", "2027-03-15T06:30"];
    assert_runs("02:30", "America/New_York", "2027-03-14T06:59:59", &expected);
    assert_runs("02:30", "America/New_York", "2027-03-14T07:10", &expected[1..]);
}

#[test]
fn a_repeated_time_runs_once() {
    let expected = ["2027-11-07T05:30", "2027-11-08T06:30"];
    assert_runs("01:30", "America/New_York", "2027-11-07T00:00", &expected);
    assert_runs("01:30", "America/New_York", "2027-11-07T06:10", &expected[1..]);
}

#[test]
fn a_date_that_never_was_has_no_run() {
    let expected = ["1994-12-30T17:00", "1994-12-31T17:00", "1995-01-01T17:00"];
    assert_runs("07:00", "Pacific/Kiritimati", "1994-12-30T00:00", &expected);
}

#[test]
fn the_latest_run_is_found_after_years() {
    let (hourly, first) = (Recurrence::parse("0 * * * *").unwrap(), utc("2027-01-01T00:00"));
    let latest = hourly.latest_between(first, utc("2127-06-01T12:34"), &TimeZone::UTC);
    assert_eq!(latest, utc("2127-06-01T12:00"));
    assert_eq!(hourly.latest_between(first, first, &TimeZone::UTC), first);
}

#[test]
fn time_runs_out_without_a_panic() {
    let daily = Recurrence::parse("07:00").unwrap();
    assert_eq!(daily.next_after(Timestamp::MAX, &TimeZone::UTC), None);
}

/// A zone and the instant of one of its clock changes.
fn clock_change() -> impl Strategy<Value = (TimeZone, Timestamp)> {
    (select(ODD_ZONES), 0..6_usize).prop_map(|(name, nth)| {
        let zone = TimeZone::get(name).unwrap();
        let change = zone.following(utc("2027-01-01T00:00")).nth(nth).unwrap().timestamp();
        (zone, change)
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_accepted_reads_back_and_runs(
        text in prop_oneof![
            r"(mon|fri|t2|-|, | ){0,4}[0-2]?[0-9](:[0-6][0-9]|h|am|pm|\PC){0,2}",
            r"[0-9]{1,2}( (\*|\*/[0-9]|[0-9]|[0-9][-,#][0-9]|L|[0-9][LW]|\PC)){4}",
        ],
    ) {
        if let Ok(recurrence) = Recurrence::parse(&text) {
            prop_assert_eq!(recurrence.cron().split(' ').count(), 5);
            prop_assert_eq!(cron(recurrence.cron()), recurrence.cron());
            let runs = runs(&text, &TimeZone::UTC, utc("2027-01-01T00:00"), 2);
            prop_assert!(runs[0].duration_until(runs[1]) >= SignedDuration::from_hours(1));
        }
    }

    #[test]
    fn both_clocks_give_the_same_time(hour in 0..24_i8, minute in 0..60_i8) {
        for format in ["%H:%M", "%-I:%M %p", "%-Hh%M"] {
            let text = time(hour, minute, 0, 0).strftime(format).to_string();
            prop_assert_eq!(cron(&text), format!("{minute} {hour} * * *"));
        }
    }

    #[test]
    fn every_date_has_one_daily_run(
        (zone, change) in clock_change(),
        hour in select(vec![0, 1, 2, 3, 22, 23]),
        minute in select(vec![0, 15, 30, 59]),
    ) {
        let start = change - SignedDuration::from_hours(60);
        let runs = runs(&format!("{minute} {hour} * * *"), &zone, start, 5);
        for pair in runs.windows(2) {
            let date = |run| zone.to_datetime(run).date();
            prop_assert_eq!(date(pair[0]).tomorrow().unwrap(), date(pair[1]));
        }
    }

    #[test]
    fn the_runs_are_the_same_from_any_starting_instant(
        (zone, change) in clock_change(),
        when in "(0|15|30|59) (0|1|2|23|1,2,3|\\*) \\* \\* \\*",
        milliseconds in prop_oneof![-1..=1_i64, -7_200_000..7_200_000_i64],
    ) {
        let all = runs(&when, &zone, change - SignedDuration::from_hours(30), 40);
        let now = change + SignedDuration::from_millis(milliseconds);
        let past = all.partition_point(|run| *run <= now);
        let recurrence = Recurrence::parse(&when).unwrap();
        prop_assert_eq!(recurrence.next_after(now, &zone), Some(all[past]));
        prop_assert_eq!(recurrence.latest_between(all[0], now, &zone), all[past - 1]);
    }
}
