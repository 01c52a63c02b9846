use proptest::prelude::*;

use super::works::WORKS;
use super::*;
use crate::calendar::Book;
use crate::magisterium::present::testing::seeded;

/// The stored form, each reading's after a `?`, or the problem's name.
fn outcome(typed: &str, language: Language) -> String {
    match Reference::read(typed, &[language]) {
        Ok(reference) => reference.to_string(),
        Err(ReferenceProblem::Ambiguous(readings)) => {
            readings.iter().map(Reference::to_string).collect::<Vec<_>>().join(" ? ")
        }
        Err(ReferenceProblem::OutOfRange { last, .. }) => format!("up to {last}"),
        Err(ReferenceProblem::TooMany) => "too many".into(),
        Err(ReferenceProblem::Unreadable) => "unreadable".into(),
    }
}

#[test]
fn references_are_read_as_people_type_them() {
    let rows =
        include_str!("typed.txt").lines().filter(|row| !row.is_empty() && !row.starts_with('#'));
    let wrong = rows.filter_map(|row| {
        let [language, typed, meant] = row.split(" | ").collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let read = outcome(typed, language.parse().unwrap());
        (read != meant).then(|| format!("{row}, not {read}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn the_askers_language_comes_before_the_communitys() {
    let read = |languages| Reference::read("Gn 2,1", languages).unwrap().to_string();
    assert_eq!(read(&[Language::Vi, Language::Es]), "Jonah 2:1");
    assert_eq!(read(&[Language::Es, Language::Vi]), "Genesis 2:1");
    assert_eq!(read(&[Language::De, Language::Vi]), "Jonah 2:1");
}

#[test]
fn a_list_that_an_earlier_version_stored_stays_a_list() {
    assert_eq!(Reference::try_from("LG 11, 2".to_owned()).unwrap().to_string(), "LG 11; 2");
}

#[test]
fn a_title_must_be_the_work_itself() {
    let table = [
        ("CCC 11", "The Catechism of the Catholic Church (Second Edition) 11", true),
        ("CCC 11", "Catechism of the Catholic Church 12", false),
        ("CCC 11", "Compendium of the Catechism of the Catholic Church", false),
        ("CCC 11", "Catechism of the Council of Trent", false),
        ("can. 11", "Code of Canon Law (1983)", true),
        ("can. 11", "Code of Canon Law (1917)", false),
        ("can. 11", "New Commentary on the Code of Canon Law", false),
        ("can. 11", "Code of Canons of the Eastern Churches", false),
        ("CIC/1917 11", "Code of Canon Law (1917)", true),
        ("CIC/1917 11", "Code of Canon Law", false),
        ("LG 11", "Dogmatic Constitution on the Church: Lumen Gentium", true),
        ("LG 11", "Lumen Gentium (Light of the Nations): On the Church", true),
        ("LG 11", "Lumen Gentium, Dogmatic Constitution (November 21, 1964)", true),
        ("LG 11", "Lumen Gentium - Preliminary Note of Explanation", false),
        ("LG 11", "Lumen Gentium: On the Church: A Companion", false),
        ("HV 11", "Humanae Vitae (Pope Paul VI, 25 July 1968)", true),
        ("HV 11", "Humanae Vitae: A Generation Later", false),
        ("AL 11", "Amoris Laetitia: Responses to the Dubia", false),
        ("LS 11", "Laudato Si' (Wikipedia)", false),
        (
            "SS 11",
            "Encyclical Letter Spe Salvi of the Supreme Pontiff Benedict XVI to the Bishops, Priests and Deacons on Christian Hope",
            true,
        ),
        ("Nova Exempla 11", "Nova Exempla (New Examples): Note on Examples", true),
        ("Nova Exempla 11", "Nova Exempla (Book X): On Memory", false),
        (
            "Nova Exempla 11",
            "Nova Exempla: Letter to the Bishops accompanying the Motu Proprio",
            false,
        ),
        (
            "Nova Exempla 11",
            "Nova Exempla: Letter of the Holy Father Francis to the Bishops",
            false,
        ),
        ("GIRM 11", "General Instruction of the Roman Missal (Third Typical Edition)", true),
        ("John 1", "The Holy Bible (NRSV-CE)", true),
        ("John 1", "The Holy Bible (Douay-Rheims) with Haydock's Notes", false),
        ("LG 11", "On Lumen Gentium", false),
        ("LG 11", "Lumen Gentium: A Study Guide", false),
        ("LG 11", "Lumen Gentium and the Laity", false),
        ("LG 11", "Letter on the Constitution “Lumen Gentium”", false),
        ("LS 11", "Encyclical Letter Laudato Si’ of the Holy Father Francis", true),
        ("Nova Exempla 11", "Declaration \"Nova Exempla\" on Examples", true),
        ("Nova Exempla 11", "Presentation of the Encyclical Letter “Nova exempla” (1 May)", false),
        ("GIRM 11", "The General Instruction of the Roman Missal (2011)", true),
        ("ST I q1 a1", "Summa Theologica", true),
        ("ST I q1 a1", "Summa contra Gentiles", false),
        ("John 1", "The Holy Bible", true),
        ("John 1", "Commentary on the Holy Bible", false),
    ];
    for (typed, title, is_it) in table {
        let reference = Reference::read(typed, &[]).unwrap();
        assert_eq!(reference.work().is_titled(title, Some(11)), is_it, "{title}");
    }
}

#[track_caller]
fn assert_reads_back(reference: &Reference) {
    for &language in Language::ALL {
        for printed in [reference.describe(language), reference.to_string()] {
            assert_eq!(
                Reference::read(&printed, &[language]).as_ref(),
                Ok(reference),
                "{printed} in {language:?}"
            );
        }
    }
}

#[test]
fn every_work_and_book_is_known_by_each_name_that_ambo_prints() {
    for work in WORKS {
        let place = if work.short == "ST" { "I q1 a1" } else { "1" };
        let reference = Reference::parse(&format!("{} {place}", work.title)).unwrap();
        assert_eq!(reference.work, CitedWork::Known(work));
        assert_reads_back(&reference);
    }
    for book in Book::all() {
        let verse = Verse { chapter: book.chapters(), verse: 12 };
        let places = vec![Location::Verses { first: verse, last: verse }];
        let reference = Reference { work: CitedWork::Book(book), places };
        assert_reads_back(&reference);
        for &language in Language::ALL {
            for name in book.spellings(language).filter(|name| name != "Can") {
                assert_eq!(
                    outcome(&format!("{name} {}:12", verse.chapter), language),
                    reference.to_string(),
                    "{name} in {language:?}"
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn whatever_is_printed_reads_back_as_itself_in_each_language(
        typed in concat!(
            "(CCC|CIC|can\\.|CCEO|GS|Gs|LG|Nova Exempla|Jn|Ps|Gn|Jude|1 Cor) [1-9][0-9]{0,2}",
            "((,|, |-|:|\\.|; | and | §|, n\\. )[1-9][0-9]?){0,3}",
            "|ST (I|I-II|III) q[1-9][0-9]? a[1-9]( ad [1-3]| co| obj 2| sc)?|\\PC{0,30}",
        ),
    ) {
        let readings = match Reference::read(&typed, &[]) {
            Ok(reference) => vec![reference],
            Err(ReferenceProblem::Ambiguous(readings)) => readings,
            Err(_) => Vec::new(),
        };
        for reference in readings {
            prop_assert!((1..=2 * MAX_PLACES).contains(&reference.places().len()));
            assert_reads_back(&reference);
        }
    }
}
