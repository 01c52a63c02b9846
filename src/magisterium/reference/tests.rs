use proptest::prelude::*;

use super::works::WORKS;
use super::*;
use crate::magisterium::present::testing::seeded;

fn work(short: &str) -> &'static CitableWork {
    WORKS.iter().find(|work| work.short == short).unwrap()
}

#[test]
fn references_are_read_as_people_type_them() {
    let table = [
        ("CCC 1324", "CCC 1324"),
        ("ccc1324", "CCC 1324"),
        ("ccc1324-1327", "CCC 1324, 1325, 1326, 1327"),
        ("CCC §§1324–1327", "CCC 1324, 1325, 1326, 1327"),
        ("(CCC 1324–1327).", "CCC 1324, 1325, 1326, 1327"),
        ("CCC 1324-25", "CCC 1324, 1325"),
        ("[ccc 3,2105-2107]", "CCC 3, 2105, 2106, 2107"),
        ("CCC 7, 7", "CCC 7"),
        ("CCC #2865", "CCC 2865"),
        ("Catechism of the Catholic Church, no. 27", "CCC 27"),
        ("CEC 1324", "CCC 1324"),
        ("KKK 1324", "CCC 1324"),
        ("KGK 1324", "CCC 1324"),
        ("GLHTCG số 1324", "CCC 1324"),
        ("canon 915", "can. 915"),
        ("c. 915", "can. 915"),
        ("cc. 915-916", "can. 915, can. 916"),
        ("can. 844 §4", "can. 844 §4"),
        ("Can. 844, § 4", "can. 844 §4"),
        ("Code of Canon Law 1752", "can. 1752"),
        ("CCEO 712", "CCEO can. 712"),
        ("can. 712 CCEO", "CCEO can. 712"),
        ("CIC can. 915", "can. 915"),
        ("c. 915 CIC", "can. 915"),
        ("CIC 844 §4", "can. 844 §4"),
        ("CIC 2000", "CCC 2000"),
        ("Lumen Gentium 11", "LG 11"),
        ("LG 11", "LG 11"),
        ("GS 22", "GS 22"),
        ("gs 22", "GS 22"),
        ("GS 22,24", "GS 22, 24"),
        ("Laudato Si’ 49", "LS 49"),
        ("ST I, q.2, a.3", "ST I, q.2, a.3"),
        ("Summa Theologica II-II q64 a7", "ST II-II, q.64, a.7"),
    ];
    for (typed, meant) in table {
        let read = Reference::parse(typed).map(String::from);
        assert_eq!(read.as_deref(), Ok(meant), "{typed}");
    }
}

#[test]
fn scripture_is_never_taken_for_a_document() {
    let table = [
        "Jn 6:51",
        "Jn 6,51",
        "Yoh 6:51",
        "Ga 6,51",
        "Ps 23(22)",
        "Psalm 23",
        "Sir 3:2-6, 12-14",
        "Jn 6:51a",
        "1 John 1:9",
        "Eph 3:2-3,5-6",
        "Gs 1,9",
        "Ag 2,9",
        "Na 1,3a",
        "St 1,1",
    ];
    for typed in table {
        assert_eq!(Reference::parse(typed), Err(ReferenceProblem::Scripture), "{typed}");
    }
}

#[test]
fn look_alikes_are_not_references() {
    let table = [
        "LG 55 inch",
        "Canon 90D",
        "Mark 3:30 pm",
        "https://example.org/ccc/1324",
        "ccc.example.org/1324",
        "`CCC 1324`",
        "Compendium 271",
        "Baltimore Catechism 12",
        "CIC/1917 can. 855",
        "can. 855 CIC 1917",
        "CCC 1327-1324",
        "CCC",
        "1324",
        "",
    ];
    for typed in table {
        assert_eq!(Reference::parse(typed), Err(ReferenceProblem::NotUnderstood), "{typed}");
    }
}

#[test]
fn numbers_are_kept_in_range() {
    let table = [
        ("CCC 2866", "CCC", 2865),
        ("CCC 0", "CCC", 2865),
        ("CCC 2864-2866", "CCC", 2865),
        ("CCC 99999999999999999999", "CCC", 2865),
        ("canon 1753", "", 1752),
        ("CCEO 1547", "CCEO", 1546),
        ("LG 70", "LG", 69),
        ("ST III, q.91, a.1", "ST", 90),
    ];
    for (typed, short, last) in table {
        let work = work(short);
        assert_eq!(
            Reference::parse(typed),
            Err(ReferenceProblem::OutOfRange { work, last }),
            "{typed}"
        );
    }
    assert_eq!(Reference::parse("CCC 1-5").unwrap().places().len(), MAX_PLACES);
    assert_eq!(Reference::parse("CCC 1-6"), Err(ReferenceProblem::TooMany));
    assert_eq!(Reference::parse("CCC 1-3, 7-9"), Err(ReferenceProblem::TooMany));
}

#[test]
fn a_title_must_be_the_work_itself() {
    let table = [
        ("CCC", "Catechism of the Catholic Church", true),
        ("CCC", "The Catechism of the Catholic Church (Second Edition) 11", true),
        ("CCC", "Catechism of the Catholic Church 12", false),
        ("CCC", "Compendium of the Catechism of the Catholic Church", false),
        ("CCC", "Baltimore Catechism", false),
        ("CCC", "Catechism of the Council of Trent", false),
        ("", "Code of Canon Law (1983)", true),
        ("", "1917 Code of Canon Law", false),
        ("", "New Commentary on the Code of Canon Law", false),
        ("", "Code of Canons of the Eastern Churches", false),
        ("CCEO", "Code of Canon Law", false),
        ("LG", "Dogmatic Constitution on the Church: Lumen Gentium", true),
        ("LG", "On Lumen Gentium", false),
        ("ST", "Summa Theologica", true),
        ("ST", "Summa contra Gentiles", false),
    ];
    for (short, title, is_it) in table {
        assert_eq!(work(short).is_titled(title, Some(11)), is_it, "{title}");
    }
}

#[test]
fn every_work_is_known_by_its_title() {
    for work in WORKS {
        let locator = if work.short == "ST" { "I q1 a1" } else { "1" };
        let reference = Reference::parse(&format!("{} {locator}", work.title)).unwrap();
        assert_eq!(reference.work(), work);
        assert_eq!(Reference::try_from(reference.to_string()), Ok(reference));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn whatever_is_read_is_bounded_and_survives_storage(
        typed in "(?i:ccc|cic|can\\.|cceo|gs|lg|st i) ?[0-9]{1,3}([-,–§ ]{1,2}[0-9]{1,3}){0,2}|\\PC{0,30}",
    ) {
        let readings = match Reference::parse(&typed) {
            Ok(reference) => vec![reference],
            Err(ReferenceProblem::Ambiguous(readings)) => readings,
            Err(_) => Vec::new(),
        };
        for reference in readings {
            prop_assert!((1..=MAX_PLACES).contains(&reference.places().len()));
            let stored = serde_json::to_string(&reference)?;
            prop_assert_eq!(serde_json::from_str::<Reference>(&stored)?, reference);
        }
    }
}
