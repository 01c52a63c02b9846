use serde_json::json;

use super::compose::CREDIT;
use super::testing::*;
use super::*;
use crate::language::Language;
use crate::magisterium::Outcome;

fn laid_out(outcome: &Outcome) -> String {
    shown(&blocks(outcome, Language::En))
}

#[test]
fn cited_sources_come_first_under_their_own_numbers() {
    let prose = "Hope is a virtue.[^3]";
    let citations = json!([
        {"document_title": "On Faith &amp; Works.pdf", "document_author": ""},
        null,
        {
            "document_title": "On Hope", "document_author": "Leo", "document_reference": "II.7",
            "source_url": "https://library.example/hope", "cited_text": "Long.", "document_year": null,
        },
    ]);
    for outcome in [
        both(prose, json!({"citations": citations})),
        both(prose, json!({"answer": prose, "citations": citations})),
        data(json!({"answer": prose, "citations": citations})),
        text(&json!({"answer": prose, "citations": citations}).to_string()),
    ] {
        let reply = answer(&outcome, None, Language::En);
        assert_eq!(
            said(&reply),
            "Hope is a virtue.3\nSources\n[3] On Hope, II.7, Leo\nAlso consulted\n[1] On Faith & Works"
        );
        assert_eq!(links(&reply), ["https://library.example/hope"; 2]);
    }
}

#[test]
fn an_answer_says_when_it_has_no_sources_or_no_text() {
    for outcome in [text("Yes.[^1]"), both("Yes.", json!({"citations": []}))] {
        let reply = answer(&outcome, None, Language::En);
        assert_eq!(said(&reply), "Yes.\nNo list of sources came with this answer.");
    }
    assert_once(&said(&answer(&Outcome::default(), None, Language::En)), &["empty answer"]);
}

#[test]
fn every_language_gives_the_credit() {
    for &language in Language::ALL {
        assert_once(&powered_by(language), &[CREDIT]);
        assert_once(&answer(&text("Yes."), None, language).footer.unwrap(), &[CREDIT]);
    }
    assert_once(&answer(&text("Yes."), None, Language::En).footer.unwrap(), &["AI-generated"]);
}

#[test]
fn readings_are_said_once_with_their_copyright() {
    let prose = "# Saint Joseph\nMarch 19, 2027\n\n**Gospel:** Mt 1:16\n\nText © 1998 A Publisher";
    let value = json!({
        "title": "Saint Joseph", "date": "2027-03-19", "readings": {"gospel": "Mt 1:16"},
        "meta": {"copyright": "Text © 1998 A Publisher"},
    });
    for outcome in every_form(prose, value) {
        assert_once(&laid_out(&outcome), &["Saint Joseph", "2027", "Gospel: Mt 1:16", "© 1998"]);
    }
}

#[test]
fn data_adds_what_the_text_lacks() {
    let outcome = both(
        "Bede was a monk who taught some 12,000 pupils.",
        json!({"name": "Bede", "pupils": 12_000, "is_doctor": true, "license": "CC BY"}),
    );
    assert_eq!(
        laid_out(&outcome),
        "Bede was a monk who taught some 12,000 pupils.\nIs doctor: Yes\nCC BY"
    );
}

#[test]
fn text_that_abridges_the_data_gives_way_to_it() {
    let outcome = both(
        "**Bede**, a monk of Jarrow.\n\n**Aldhelm**, a bishop.\n\n© A Publisher",
        json!({"saints": [
            {"name": "Bede", "rank": "Memorial", "biography": "A monk of Jarrow."},
            {"name": "Aldhelm", "rank": "Memorial", "biography": "A bishop."},
        ]}),
    );
    assert_eq!(
        laid_out(&outcome),
        "Bede\nRank: Memorial\nA monk of Jarrow.\nAldhelm\nRank: Memorial\nA bishop.\n© A Publisher"
    );
}

#[test]
fn unknown_keys_are_laid_out_by_shape() {
    let outcome = data(json!({
        "patronOf": ["bees", "candles"],
        "seat": {"town": "Milan", "souls": 45_000},
        "census": [{"at": 1, "n": 5}, {"at": 2}, {"at": 3, "n": 7}],
    }));
    assert_eq!(
        laid_out(&outcome),
        "Patron of: bees, candles\nSeat\nTown: Milan\nSouls: 45,000\nCensus\nAt N\n1 5\n2 \n3 7"
    );
}

#[test]
fn json_is_told_from_text_that_starts_like_it() {
    for (sent, expected) in [
        ("[1] See below.", "[1] See below."),
        ("[\"Hope\"](https://a.example)", "\"Hope\""),
        ("Found: {\"rank\": \"Feast\"}", "Found:\nRank: Feast"),
        ("Found.\n\n{\"rank\": \"Fea", "Found."),
        ("{}", "Magisterium AI had nothing to show for that."),
    ] {
        assert_eq!(laid_out(&text(sent)), expected);
    }
}

#[test]
fn huge_or_deep_input_gives_a_bounded_reply() {
    let deep = (0..100).fold(json!("core"), |inner, _| json!({"shell": inner, "n": 1}));
    assert!(laid_out(&data(deep)).lines().count() < 30);

    let long = data((0..50_000).map(|n| format!("item {n}")).collect());
    assert_eq!(laid_out(&long).lines().count(), 202);
    assert!(laid_out(&long).contains("more not shown.\nPart of this result is not shown"));
}

#[test]
fn a_shape_holds_no_content() {
    let outcome = both("Secret", json!({"rows": [{"name": "Bede", "died": 735}], "ok": true}));
    assert_eq!(
        shape(&outcome),
        json!({
            "text": "string(6)",
            "json_in_text": [],
            "data": [{"rows": {"array(1)": [{"name": "string(4)", "died": "number"}]}, "ok": "boolean"}],
            "files": [],
        })
    );
}

#[test]
fn only_a_heading_that_adds_nothing_to_the_question_is_dropped() {
    let opening = |question, prose| {
        let reply = answer(&text(prose), Some(question), Language::En);
        said(&reply).lines().next().unwrap().to_owned()
    };
    assert_eq!(opening("que es la fe", "## ¿Qué es la fe?\nUn don.\n## Más\nSí."), "Un don.");
    assert_eq!(opening("What is grace?", "# Grace\nA gift.\n## Kinds\nTwo."), "A gift.");
    assert_eq!(opening("What is grace?", "**What is grace?**\n\nA gift."), "A gift.");
    assert_eq!(opening("What is grace?", "# Grace is a gift\nIt is free."), "Grace is a gift");
    assert_eq!(opening("Faith or works?", "## Faith\nOne.\n## Works\nTwo."), "Faith");
    assert_eq!(opening("What is grace?", "# Grace"), "Grace");
}
