use jiff::civil::{Date, date};
use proptest::prelude::*;

use super::{calendar, every_calendar, seeded};
use crate::calendar::celebration::Celebration;
use crate::calendar::{Found, LiturgicalDay, find_celebration};
use crate::language::Language;

const TODAY: Date = date(2027, 1, 4);

fn find(text: &str, calendar_name: &str) -> Found {
    find_celebration(text, TODAY, calendar(calendar_name), Language::Pl)
}

#[test]
fn a_name_in_any_language_gives_its_next_date() {
    for (text, calendar, expected) in [
        ("Corpus Christi", "", "2027-05-27"),
        ("corpus christi", "US", "2027-05-30"),
        ("boze cialo", "", "2027-05-27"),
        ("Fronleichnam", "US", "2027-05-30"),
        ("Lễ Hiển Linh", "", "2027-01-06"),
        ("Epiphany", "US", "2028-01-02"),
        ("the feast of the Assumption", "Brazil", "2027-08-15"),
        ("l’Assomption", "", "2027-08-15"),
        ("All Saints' Day", "England", "2027-10-31"),
        ("Easter", "", "2027-03-28"),
        ("Easter Vigil", "", "2027-03-27"),
        ("Sts. Peter & Paul", "", "2027-06-29"),
        ("Aquinas", "", "2027-01-28"),
        ("St Mark", "", "2028-04-25"),
        ("St Patrick", "", "2027-03-17"),
        ("Tết", "Vietnam", "2027-02-06"),
        ("Laetare Sunday", "", "2027-03-07"),
        ("Second Sunday of Advent", "", "2027-12-05"),
        ("2nd Sunday of Advent", "", "2027-12-05"),
        ("2 niedziela adwentu", "", "2027-12-05"),
    ] {
        let Found::One(found) = find(text, calendar) else {
            panic!("{text}: {:?}", find(text, calendar));
        };
        assert_eq!(found.date.to_string(), expected, "{text}");
    }
}

#[test]
fn words_that_fit_two_celebrations_choose_neither() {
    for text in ["St Thomas", "Saint Joseph", "John the Baptist", "Teresa", "Augustine"] {
        let Found::Several(found) = find(text, "") else {
            panic!("{text}: {:?}", find(text, ""));
        };
        assert!(found.len() > 1 && found.is_sorted(), "{found:?}");
    }
}

#[test]
fn other_words_find_nothing() {
    for text in ["", "the", "a wedding", "Aparecida", "35th Sunday in Ordinary Time"] {
        assert_eq!(find(text, ""), Found::Nothing, "{text}");
    }
    assert_eq!(find(&"Easter ".repeat(1000), ""), Found::Nothing);
    for today in [Date::MIN, Date::MAX] {
        assert_eq!(find_celebration("Easter", today, None, Language::En), Found::Nothing);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..seeded() })]

    #[test]
    fn a_name_that_ambo_writes_leads_to_its_day(
        calendar in prop::sample::select(every_calendar()),
        language in prop::sample::select(Language::ALL),
        position in any::<prop::sample::Index>(),
    ) {
        let wanted = *position.get(&Celebration::all_in(calendar));
        let name = wanted.name(language);
        let found = match find_celebration(name, TODAY, Some(calendar), language) {
            Found::One(found) => vec![found],
            Found::Several(found) => found,
            Found::Nothing => Vec::new(),
        };
        let date = found.iter().find(|found| found.name == name).expect(name).date;
        let day = LiturgicalDay::of(date, Some(calendar));
        let mut kept = day.celebration().into_iter().chain(day.optional().iter().copied());
        prop_assert!(date >= TODAY && kept.any(|kept| kept.id == wanted.id), "{name}");
    }
}
