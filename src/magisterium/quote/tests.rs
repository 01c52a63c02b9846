use serde_json::{Value, json};

use super::hunt::MAX_CALLS;
use super::*;
use crate::magisterium::present::testing::*;
use crate::magisterium::{Lookup, Outcome, Skill, Step};

const CATECHISM: &str = "Catechism of the Catholic Church";
const CODE: &str = "Code of Canon Law";

fn address(section: &str) -> String {
    format!("https://library.example/docs/w/ref/{section}")
}

fn hit(title: &str, section: &str) -> Value {
    json!({"id": format!("{}:{section}", title.len()), "title": title, "url": address(section)})
}

fn results(hits: &[Value]) -> Outcome {
    data(json!({"results": hits}))
}

fn passage(title: &str, section: &str, text: &str) -> Value {
    json!({"found": true, "title": title, "url": address(section), "text": text, "metadata": {"ref": section}})
}

/// Runs a quotation to its end, and counts its calls.
fn converse(typed: &str, mut upstream: impl FnMut(&Call) -> Outcome) -> (Reply, usize) {
    let lookup = Lookup::quote(typed, Language::En).unwrap();
    let mut outcomes = Vec::new();
    loop {
        match lookup.step(&outcomes, Language::En) {
            Step::Need(call) => outcomes.push(upstream(&call)),
            Step::Done(reply) => return (reply, outcomes.len()),
        }
        assert!(outcomes.len() <= MAX_CALLS);
    }
}

fn quote(typed: &str, search: &Outcome, fetch: &Outcome) -> (Reply, usize) {
    converse(typed, |call| match call.skill {
        Skill::DocumentSearch => search.clone(),
        Skill::DocumentFetch => fetch.clone(),
        other => panic!("a quotation called {other:?}"),
    })
}

#[test]
fn a_paragraph_is_quoted_from_any_form() {
    let link = address("para-27");
    let searches = every_form(
        &format!("Found this:\n\n1. [{CATECHISM}]({link}) (id: a1)"),
        json!({"results": [{"id": "a1", "title": CATECHISM, "url": link}]}),
    );
    let fetches =
        every_form("Words on longing.", passage(CATECHISM, "para-27", "Words on longing."));
    for (search, fetch) in searches.iter().zip(fetches[1..].iter().cycle()) {
        let (reply, calls) = quote("KKK 27", search, fetch);
        assert_eq!(said(&reply), format!("{CATECHISM}, 27\nWords on longing."));
        assert_eq!(quoted(&reply), "Words on longing.");
        assert_eq!(links(&reply), [link.as_str()]);
        assert_eq!(calls, 2);
    }
}

#[test]
fn other_text_is_never_shown() {
    let search = results(&[hit(CATECHISM, "27")]);
    let mut only_the_link_fits = passage(CATECHISM, "27", "Other words.");
    only_the_link_fits["metadata"]["ref"] = "28".into();
    let fetches = [
        data(passage(CATECHISM, "28", "Other words.")),
        data(passage(CATECHISM, "page27", "Other words.")),
        data(passage(CATECHISM, "27", "28 Other words.")),
        data(passage(&format!("Compendium of the {CATECHISM}"), "27", "Other words.")),
        data(json!({"url": "https://library.example/docs/x/ref/27", "text": "Other words."})),
        data(only_the_link_fits),
        data(json!({"found": false})),
        text("Other words."),
        Outcome::default(),
    ];
    for fetch in fetches {
        let (reply, _) = quote("CCC 27", &search, &fetch);
        assert!(said(&reply).starts_with("I could not confirm"), "{fetch:?}");
        assert!(!said(&reply).contains("Other words"));
        assert_eq!(links(&reply), [address("27")]);
    }
}

#[test]
fn bare_text_is_confirmed_by_its_own_number() {
    let search = results(&[hit(CATECHISM, "27")]);
    let (reply, _) = quote("CCC 27", &search, &text("**27** Words on longing."));
    assert_eq!(quoted(&reply), "27 Words on longing.");
}

#[test]
fn look_alikes_are_neither_shown_nor_linked() {
    let search = results(&[
        hit("1917 Code of Canon Law", "915"),
        hit("Code of Canons of the Eastern Churches", "915"),
        hit(CODE, "916"),
    ]);
    let (reply, calls) = quote("canon 915", &search, &Outcome::default());
    assert!(
        said(&reply).starts_with("I could not find the text of Code of Canon Law (1983), can. 915")
    );
    assert_eq!((links(&reply).len(), calls), (0, 4));
}

#[test]
fn a_second_hit_is_tried_when_the_first_fails() {
    let hits = [hit(CATECHISM, "27"), hit(CATECHISM, "para-27")];
    let (reply, calls) = converse("CCC 27", |call| match call.skill {
        Skill::DocumentSearch => results(&hits),
        _ if call.text.ends_with("para-27") => data(passage(CATECHISM, "27", "Right.")),
        _ => data(json!({"found": false})),
    });
    assert_eq!((quoted(&reply).as_str(), calls), ("Right.", 3));
}

#[test]
fn a_range_reuses_a_search() {
    let hits = ["1327", "1326", "1325", "1324"].map(|number| hit(CATECHISM, number));
    let (reply, calls) = converse("(CCC 1324–1327).", |call| match call.text.split_once(':') {
        Some((_, number)) => data(passage(CATECHISM, number, &format!("Text {number}"))),
        None => results(&hits),
    });
    assert_eq!(quoted(&reply), "Text 1324\nText 1325\nText 1326\nText 1327");
    assert_eq!(calls, 5);
}

#[test]
fn endless_useless_hits_end_within_the_budget() {
    let mut ids = 0..;
    let (reply, calls) = converse("CCC 1-5", |_| {
        let hits =
            ids.by_ref().take(10).map(|id| json!({"id": format!("hit-{id}"), "title": CATECHISM}));
        results(&hits.collect::<Vec<_>>())
    });
    assert_eq!(said(&reply).matches("I could not find").count(), 5);
    assert_eq!(calls, MAX_CALLS);
}

#[test]
fn a_section_is_picked_out_of_its_canon() {
    let canon = "Can. 844 §1. First, saving §2 and §3.\n\n§2. Second.\n\n§3. Third.";
    let search = results(&[hit(CODE, "844")]);
    let fetch = data(passage(CODE, "844", canon));
    let (reply, _) = quote("can. 844 §2", &search, &fetch);
    assert_eq!(said(&reply), "Code of Canon Law (1983), can. 844 §2\n§2. Second.");

    let (reply, _) = quote("can. 844 §9", &search, &fetch);
    assert!(said(&reply).starts_with("Code of Canon Law (1983), can. 844\n"));
    assert_once(&said(&reply), &["could not pick out exactly", "Third."]);
}

#[test]
fn a_penal_canon_carries_a_warning() {
    let fetch = data(passage(CODE, "1398", "A penalty."));
    let (reply, _) = quote("c. 1398", &results(&[hit(CODE, "1398")]), &fetch);
    assert_once(&said(&reply), &["A penalty.", "revised in 2021"]);
}

#[test]
fn an_article_of_the_summa_is_checked_by_all_three_numbers() {
    let search = results(&[hit("Summa Theologiae", "I.q2.a3")]);
    for (section, expected) in [("I, Q. 2, A. 3", "Five ways."), ("I-II, Q. 2, A. 3", "")] {
        let fetch = data(passage("Summa Theologiae", section, "Five ways."));
        assert_eq!(quoted(&quote("ST I, q.2, a.3", &search, &fetch).0), expected);
    }
}

#[test]
fn refusals_say_why_and_need_no_call() {
    for (typed, reason) in
        [("KKK 2866", "from 1 to 2865"), ("KKK 1-100", "up to 5"), ("KKK", "CCC 1324")]
    {
        let refusal = said(&Lookup::quote(typed, Language::En).unwrap_err());
        assert!(refusal.contains(reason) && !refusal.contains("KKK"), "{refusal}");
    }
}

#[test]
fn cic_asks_which_work() {
    let reply = Lookup::quote("CIC 1324", Language::Es).unwrap_err();
    assert_eq!(offered(&reply), ["quote reference=CCC 1324", "quote reference=can. 1324"]);
}

#[test]
fn huge_results_end_the_search_and_the_reader_is_told() {
    let numbers = ["1", "2", "3", "4", "5"];
    let (reply, calls) = converse("CCC 1-5", |call| match call.text.split_once(':') {
        Some((_, number)) => data(passage(CATECHISM, number, &"grace ".repeat(150_000))),
        None => results(&numbers.map(|number| hit(CATECHISM, number))),
    });
    assert_eq!(calls, 4);
    assert!(said(&reply).len() < LONGEST_TEXT);
    assert!(said(&reply).ends_with("because it is too large."));
}

#[test]
fn a_later_paragraph_is_picked_out_only_if_the_numbers_count_up() {
    let search = results(&[hit("Lumen Gentium", "11")]);
    for (sent, expected) in [
        ("10 Ten.\n\n11 Eleven.\n\n12 Twelve.", "11 Eleven."),
        ("10 Ten, with a list:\n\n1. One.\n\n11 Apostles.", ""),
    ] {
        let fetch = data(passage("Lumen Gentium", "10", sent));
        assert_eq!(quoted(&quote("LG 11", &search, &fetch).0), expected);
    }
}

#[test]
fn a_paragraph_is_not_mixed_up_with_notes_or_with_the_next() {
    let search = results(&[hit("Dei Verbum", "2")]);
    for (label, sent, expected) in [
        (Some("1"), "1. One.\n\nNOTES\n\n2. John 3:17.", ""),
        (Some("1"), "1. One.\n\n2. Cf. John 3:17.", ""),
        (Some("1"), "1. One.\n\n2 million people.", ""),
        (None, "1. Augustine.\n\n2. Matthew 11:27.\n\n3. Irenaeus.", ""),
        (None, "2. Augustine.\n\n3. Ibid.", ""),
        (Some("2"), "Two.\n\n3 Three.", "Two."),
        (Some("2"), "2 Two.\n\n**Notes**\n\n1. Augustine.", "2 Two."),
    ] {
        let fetch = data(json!({"title": "Dei Verbum", "ref": label, "text": sent}));
        assert_eq!(quoted(&quote("DV 2", &search, &fetch).0), expected, "{sent}");
    }
}

#[test]
fn a_long_or_ragged_passage_may_be_an_excerpt() {
    let search = results(&[hit(CATECHISM, "27")]);
    let long = "Words on longing. ".repeat(60);
    for (sent, is_noted) in [("Short.", false), ("It breaks off", true), (&long, true)] {
        let (reply, _) = quote("CCC 27", &search, &data(passage(CATECHISM, "27", sent)));
        assert_eq!(said(&reply).contains("only an excerpt"), is_noted, "{sent}");
    }
}

#[test]
fn footnotes_leave_nothing_behind() {
    let sent = "One.[^136] Two [^a] three.[7] Four.<sup>8</sup>\r\n\r\n---\r\n\r\n[^136]: Note,\r\n    continued.\r\n[^a]: Cf. 5:7.";
    let (reply, _) =
        quote("CCC 27", &results(&[hit(CATECHISM, "27")]), &data(passage(CATECHISM, "27", sent)));
    assert_eq!(quoted(&reply), "One. Two three. Four.");
}

#[test]
fn verses_are_shown_only_under_the_place_that_they_prove_to_be() {
    let numbered = "24 Four. 25 Five. 26 Six.";
    for (typed, label, sent, heading, expected) in [
        ("Mt 10:25", "Matthew 10:24-10:26", numbered, "Matthew 10:25\n", "25 Five."),
        ("Mt 10:25", "Matthew 10", numbered, "Matthew 10:25\n", "25 Five."),
        ("Mt 10:25", "Matthew 10:24-10:26", "Bare.", "Matthew 10:24-26\n", "Bare."),
        ("Ps 23", "Psalms 23", "Bare.", "Psalm 23\n", "Bare."),
        ("Mt 10:25", "Matthew 10", "Bare.", "I could not confirm", ""),
        ("Mt 10:30", "Matthew 10:24-10:26", numbered, "I could not find", ""),
        ("Mt 10:28", "Matthew 10:24-10:33", numbered, "I could not confirm", ""),
        ("1 Jn 2:1", "1 John 2", "1 John 2\n\nBare.", "I could not confirm", ""),
        ("1 Jn 2:2", "1 John 2", "1 John 2\n\n1 One. 2 Two. 3 Three.", "1 John 2:2\n", "2 Two."),
        ("Gen 2:2", "Genesis 2", "Chapter 2\n\n3 Three. 4 Four.", "I could not confirm", ""),
        ("Mt 5:5", "Matthew 5", "Matthew 5\n\nBare.\n\nMatthew 6", "I could not confirm", ""),
        ("Mt 5:2", "Matthew 5", "48 Last.\n\n1 One. 2 Two. 3 Three.", "I could not confirm", ""),
        ("Song 2:25", "Song of Solomon 2", numbered, "Song of Songs 2:25\n", "25 Five."),
        ("Wisdom 3:26", "Wisdom of Solomon 3", numbered, "Wisdom 3:26\n", "26 Six."),
        ("Jn 1:25", "1 John 1:24-1:26", numbered, "I could not find", ""),
    ] {
        let search = results(&[hit("The Holy Bible", label)]);
        let (reply, _) = quote(typed, &search, &data(passage("The Holy Bible", label, sent)));
        assert!(said(&reply).starts_with(heading), "{typed} under {label}: {}", said(&reply));
        assert_eq!(quoted(&reply), expected);
    }
}

#[test]
fn a_reply_to_an_objection_is_picked_out_of_its_article() {
    let article = "Objection 1. No.\n\nI answer that, yes.\n\nReply to Objection 1. Still yes.";
    let fetch = data(passage("Summa Theologiae", "I.q2.a3", article));
    let (reply, _) =
        quote("ST I, q.2, a.3, ad 1", &results(&[hit("Summa Theologiae", "I.q2.a3")]), &fetch);
    assert_eq!(quoted(&reply), "Reply to Objection 1. Still yes.");
}
