use serde_json::json;

use super::compose::CREDIT;
use super::testing::*;
use super::*;
use crate::language::Language;
use crate::magisterium::Outcome;

fn laid_out(outcome: &Outcome) -> String {
    said(&result(outcome, Language::En))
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
        both(prose, json!({"references": citations})),
        text(&json!({"answer": prose, "references": citations}).to_string()),
    ] {
        let reply = answer(&outcome, None, Language::En);
        assert_eq!(
            said(&reply),
            "Hope is a virtue.3\nSources\n[3] On Hope, II.7, Leo\nAlso consulted\n[1] On Faith & Works"
        );
        assert_eq!(links(&reply), ["https://library.example/hope"; 2]);
        assert_eq!(reply.details.blocks, []);
        assert_eq!(answer_text(&outcome, Language::En), prose);
    }
}

#[test]
fn markers_lead_to_the_list_that_has_links() {
    let link = "https://library.example/hope";
    let lists =
        json!({"references": ["CCC 1817"], "citations": [{"title": "On Hope", "url": link}]});
    let reply = answer(&both("Yes.[^1]", lists), None, Language::En);
    assert_eq!(links(&reply), [link; 2]);
    assert_once(&shown(&reply.details.blocks), &["CCC 1817"]);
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
fn prose_is_shown_and_every_fact_is_in_the_details() {
    let data = json!({"id": "s9", "pupils": 12, "houses": {"count": 87}, "license": "CC BY"});
    let reply = result(&both("Bede had 12 books.", data), Language::En);
    assert_eq!(said(&reply), "Bede had 12 books.\nCC BY");
    assert_eq!(
        shown(&reply.details.blocks),
        "Details\nId: s9\nPupils: 12\nLicense: CC BY\nHouses\nCount: 87"
    );
}

#[test]
fn data_alone_is_written_for_people() {
    let outcome = data(json!({
        "type": "first_reading", "born": "1873-01-02T00:00:00.000Z", "elected": "2013-03-13T19:06:00+01:00",
        "souls": 1_200_000, "year": 1873, "zip": 60_611, "updated_at": "2026-08-14T03:12:09.551Z",
    }));
    assert_eq!(
        said(&result(&outcome, Language::De)),
        "First reading\nBorn: 2. Januar 1873\nElected: 13. März 2013, 18:06 UTC\nSouls: 1.200.000\nYear: 1873\nZip: 60611"
    );
}

#[test]
fn html_becomes_text_and_leaves_markdown_as_it_was() {
    for (sent, expected) in [
        (
            "<div style=\"a: b\">He went&#160;&#8211; away</div><div>to <i>Galilee</i>.</div>",
            "He went\u{a0}– away\nto Galilee.",
        ),
        ("# Title\n\n- **One** <em>two</em> <Name>\n- 1 &lt; 2", "Title\nOne two <Name>\n1 < 2"),
        ("<b>Grace</b>\n\n## Kinds\n\n- **One** <i>two</i>", "Grace\nKinds\nOne two"),
        ("<!-- c --><style>p {}</style><article><dl><dt>a</dt><dd>b</dd></dl></article>", "a\nb"),
        ("One <img src='x.png'>two", "One two"),
        ("If a<b and c>d", "If a<b and c>d"),
        ("<i>If</i> a<b and c>d", "If a<b and c>d"),
        ("<table><tr><td>a</td><td>b</td></tr><tr><td>c</td></tr></table>", "a b\nc"),
    ] {
        assert_eq!(laid_out(&text(sent)), expected);
        assert_eq!(laid_out(&data(json!({ "text": sent }))), expected);
    }
    let deep = format!("{}x</div>", "<div>".repeat(5000));
    assert!(laid_out(&text(&deep)).contains('x'));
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
        ("Found.\n\n{\"rank\": \"Feast\"}", "Found."),
        ("```json\n{\"rank\": \"Feast\"}\n```", "Rank: Feast"),
        ("{}", "Magisterium AI had nothing to show for that."),
    ] {
        assert_eq!(laid_out(&text(sent)), expected);
    }
}

#[test]
fn huge_or_deep_input_gives_a_bounded_reply() {
    let deep = (0..100).fold(json!("core"), |inner, _| json!({"shell": inner, "n": 1}));
    assert!(laid_out(&data(deep)).lines().count() < 30);

    let long = data((0..500).map(|n| format!("item {n}")).collect());
    assert_eq!(laid_out(&long).lines().count(), 500);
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
