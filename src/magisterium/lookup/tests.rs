use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::chat::Picture;
use crate::magisterium::File;
use crate::magisterium::present::testing::*;

const PORTRAIT: &str = "https://pictures.example/bede";

fn reply(lookup: &Lookup, outcome: &Outcome) -> Reply {
    let outcomes = [(); 8].map(|()| outcome.clone());
    match lookup.step(&outcomes, Language::En) {
        Step::Done(reply) => reply,
        Step::Need(call) => panic!("still needs {call:?}"),
    }
}

fn profile(kind: Profile) -> Lookup {
    let name = "Bede".into();
    Lookup::Profile { kind, name }
}

fn stats(metric: Option<&str>) -> Lookup {
    Lookup::Stats { diocese: "lodi".into(), metric: metric.map(String::from) }
}

fn one_of_each() -> [Lookup; 5] {
    [
        Lookup::Search("bread".into()),
        Lookup::Document("a1".into()),
        Lookup::quote("LG 11", Language::En).unwrap(),
        profile(Profile::Saint),
        stats(None),
    ]
}

#[test]
fn each_lookup_calls_its_skill_and_survives_storage() {
    let [search, document, quote, saint, stats] = one_of_each();
    for (lookup, skill, text) in [
        (search, Skill::DocumentSearch, "bread"),
        (document, Skill::DocumentFetch, "a1"),
        (quote, Skill::DocumentSearch, "Lumen Gentium 11"),
        (saint, Skill::SaintLookup, "Bede"),
        (profile(Profile::Pope), Skill::PopeLookup, "Bede"),
        (profile(Profile::Clergy), Skill::PersonLookup, "Bede"),
        (profile(Profile::Diocese), Skill::DioceseLookup, "Bede"),
        (stats, Skill::DioceseStatisticsLookup, "lodi"),
    ] {
        let restored: Lookup = serde_json::from_value(json!(lookup)).unwrap();
        assert_eq!(restored.step(&[], Language::En), Step::Need(Call::new(skill, text)));
    }
}

#[test]
fn finding_nothing_is_said() {
    let sayings =
        ["Nothing was found", "could not be found", "could not find", "No match", "No statistics"];
    for (lookup, saying) in one_of_each().iter().zip(sayings) {
        for outcome in [
            Outcome::default(),
            text("[]"),
            data(json!({"found": false, "id": "a1"})),
            data(json!({"query": "x", "count": 0, "results": []})),
        ] {
            assert_once(&said(&reply(lookup, &outcome)), &[saying]);
        }
    }
}

#[test]
fn a_search_lists_its_hits_and_offers_to_open_them() {
    let first = "https://library.example/ref/7";
    let second = "https://library.example/b";
    let prose =
        format!("Two hits:\n\n1. [On Bread]({first}) (id: a1)\n2. [On Wine]({second}) (id: b2)");
    let value = json!({"results": [
        {"id": "a1", "title": "On Bread", "url": first},
        {"id": "b2", "title": "On Wine.pdf", "url": second},
    ]});
    for outcome in &every_form(&prose, value) {
        let reply = reply(&Lookup::Search("meal".into()), outcome);
        assert_eq!(
            said(&reply).replace("Two hits:\n", ""),
            "Results for “meal”\nOn Bread §7 · a1\nOn Wine · b2",
            "{outcome:?}"
        );
        assert_eq!(links(&reply), [first, second]);
        assert_eq!(offered(&reply), ["document id=a1", "document id=b2"]);
    }
}

#[test]
fn a_document_is_set_as_a_quotation_under_its_source() {
    let link = "https://library.example/a";
    let value = json!({
        "found": true, "title": "On Bread", "url": link, "text": "Many grains.\n\nOne loaf.",
        "metadata": {"author": "Leo", "ref": "II.7"},
    });
    for outcome in &every_form("Many grains.", value)[1..] {
        let reply = reply(&Lookup::Document("a1".into()), outcome);
        assert_eq!(said(&reply), "On Bread, II.7, Leo\nMany grains.\nOne loaf.");
        assert_eq!(quoted(&reply), "Many grains.\nOne loaf.");
        assert_eq!(links(&reply), [link]);
    }
}

#[test]
fn a_remark_that_nothing_was_found_is_not_quoted() {
    let reply = reply(&Lookup::Document("a1".into()), &text("Document not found."));
    assert_eq!(quoted(&reply), "");
}

#[test]
fn a_card_says_everything_once_and_has_its_picture() {
    let prose =
        format!("**Bede**\n\n![portrait]({PORTRAIT})\n\n- Feast day: 25 May\n\nA monk of Jarrow.");
    let value = json!({"saint": {
        "id": "s9", "name": "Bede", "feastDay": "25 May", "died": null,
        "image": {"url": PORTRAIT}, "text": "A monk of Jarrow.",
    }});
    for kind in [Profile::Saint, Profile::Pope, Profile::Clergy, Profile::Diocese] {
        for outcome in every_form(&prose, value.clone()) {
            let reply = reply(&profile(kind), &outcome);
            assert_eq!(said(&reply), "Bede\nFeast day: 25 May\nA monk of Jarrow.");
            assert!(
                matches!(&reply.picture, Some(Picture::Remote { link, .. }) if link.as_str() == PORTRAIT)
            );
            assert_eq!(reply.menu, None);
        }
    }
}

#[test]
fn a_picture_may_come_as_a_file_but_only_from_the_web() {
    for (uri, is_shown) in [(PORTRAIT, true), ("file:///bede.png", false)] {
        let mut outcome = text("A monk.");
        outcome.files.push(File {
            uri: uri.into(),
            name: None,
            mime_type: Some("image/jpeg".into()),
        });
        let reply = reply(&profile(Profile::Saint), &outcome);
        assert_eq!((reply.picture.is_some(), said(&reply).as_str()), (is_shown, "A monk."));
    }
}

#[test]
fn several_matches_offer_a_choice() {
    let prose = "Several popes match:\n\n- **Leo I** (Rome) (id: p45)\n- Leo II — Sicily";
    let value = json!({"query": "Leo", "matches": [
        {"id": "p45", "name": "Leo I", "origin": "Rome"},
        {"name": "Leo II", "origin": "Sicily"},
    ]});
    for outcome in &every_form(prose, value)[1..] {
        let reply = reply(&profile(Profile::Pope), outcome);
        assert_once(&said(&reply), &["Rome", "Sicily"]);
        assert_eq!(offered(&reply), ["pope name=p45", "pope name=Leo II"]);
    }
}

#[test]
fn no_data_pushes_the_prose_out_or_is_out_of_reach() {
    for (value, fact) in [
        (json!({"results": [{"name": "Odo", "id": 1}, {"name": "Hugh", "id": 2}]}), "Hugh"),
        (json!({"found": false, "message": "Try Latin"}), "Try Latin"),
        (json!({"name": "Odo", "status": "Relics not found", "feast": "June"}), "June"),
        (json!({"status": "suppressed", "year": 1850}), "1850"),
    ] {
        for lookup in [Lookup::Search("Odo".into()), profile(Profile::Saint), stats(None)] {
            let reply = reply(&lookup, &both("Some words.", value.clone()));
            assert_once(&said(&reply), &["Some words."]);
            assert_once(&shown(&reply.details.blocks), &[fact]);
        }
        let reply = reply(&profile(Profile::Saint), &data(value));
        assert_once(&[said(&reply), shown(&reply.details.blocks)].concat(), &[fact]);
        assert!(fact != "June" || said(&reply).starts_with("Odo"));
    }
}

#[test]
fn a_profile_with_lists_of_its_own_is_one_match() {
    let bishop = json!({"name": "Ulric", "lineage": [{"name": "Odo"}, {"name": "Hugh"}]});
    for value in [json!({"results": [bishop]}), bishop] {
        let reply = reply(&profile(Profile::Clergy), &data(value));
        assert_eq!(said(&reply), "Ulric\nLineage\nOdo\nHugh");
        assert_eq!(reply.menu, None);
    }
}

fn lodi() -> [Outcome; 6] {
    let prose = "# Diocese of Lodi\n\n| Year | Priests | Catholics |\n|-|-|-|\n\
        | 1990 | 250 | 210,000 |\n| 1991 | | 230,500 |\n| 1992 | 240 | 220,000 |";
    let value = json!({"diocese": {"name": "Diocese of Lodi"}, "rows": [
        {"year": 1990, "priests": 250, "catholics": 210_000},
        {"year": 1991, "priests": null, "catholics": 230_500},
        {"year": 1992, "priests": 240, "catholics": 220_000},
    ]});
    every_form(prose, value)
}

#[test]
fn statistics_come_as_a_chart_with_key_figures() {
    for outcome in lodi() {
        let reply = reply(&stats(None), &outcome);
        assert_eq!(
            said(&reply),
            "Diocese of Lodi · Catholics\nLatest: 220,000 in 1992\n\
             Earliest: 210,000 in 1990\nHighest: 230,500 in 1991"
        );
        assert_eq!(
            offered(&reply),
            ["stats diocese=lodi metric=Priests", "stats diocese=lodi metric=Catholics"]
        );
        let Some(Picture::Png { bytes, alt }) = reply.picture else {
            panic!("no chart");
        };
        assert!(bytes.starts_with(b"\x89PNG"));
        assert_once(&alt, &["Catholics", "Lodi", "220,000"]);
    }
}

#[test]
fn a_metric_is_chosen_by_name_or_the_names_are_given() {
    let [outcome, ..] = lodi();
    assert_once(&said(&reply(&stats(Some("PRIEST")), &outcome)), &["240 in 1992", "gaps"]);

    let unknown = reply(&stats(Some("organs")), &outcome);
    assert_once(&said(&unknown), &["organs", "Priests, Catholics"]);
    assert_eq!((offered(&unknown).len(), unknown.picture), (2, None));
}

#[test]
fn an_ambiguous_diocese_keeps_the_metric() {
    let value = json!({"candidates": [{"name": "Lodi", "source_code": "dlod"}, {"name": "Łódź"}]});
    assert_eq!(
        offered(&reply(&stats(Some("priests")), &data(value))),
        ["stats diocese=dlod metric=priests", "stats diocese=Łódź metric=priests"]
    );
}

fn any_json() -> impl Strategy<Value = Value> {
    let key = "name|title|id|url|text|year|results|matches|citations|image|copyright|found|1990|[a-zé_]{0,6}";
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<f64>().prop_map(Value::from),
        (1985..1995).prop_map(Value::from),
        "[a-zạ0-9 \n*#>|§:.-]{0,20}|https://a\\.example/ref/[0-9]".prop_map(Value::from),
    ];
    leaf.prop_recursive(5, 40, 5, move |inner| {
        prop_oneof![
            4 => prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
            6 => prop::collection::vec((key, inner), 0..5).prop_map(Value::from_iter),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_json_gives_a_reply_that_is_neither_empty_nor_raw(value in any_json()) {
        for outcome in [text(&format!("{:#}", json!({ "data": value }))), data(value)] {
            let mut replies = one_of_each().map(|lookup| reply(&lookup, &outcome)).to_vec();
            replies.push(present::answer(&outcome, None, Language::En));
            replies.push(present::result(&outcome, Language::En));
            for said in replies.iter().map(said) {
                prop_assert!(!said.trim().is_empty());
                prop_assert!(!said.contains(['{', '}', '"']), "{said}");
            }
        }
    }
}
