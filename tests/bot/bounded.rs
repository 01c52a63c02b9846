//! Markdown and data that would grow a hundredfold if nothing held them back.

use ambo::chat::Reply;
use ambo::document::{Document, Link, parse_markdown};
use ambo::language::Language;
use ambo::magisterium::{Outcome, present};
use ambo::platform::{discord, matrix, terminal};
use serde_json::{Value, json};

use crate::support::magisterium;
use crate::support::rig::Rig;

const MIB: usize = 1 << 20;
const CUT_NOTE: &str = "Part of this result is not shown";

fn long_address() -> String {
    format!("https://example.org/{}", "x".repeat(Link::MAX_LENGTH - 20))
}

fn document(markdown: &str) -> Document {
    parse_markdown(markdown, &[Link::parse(&long_address())]).blocks.into()
}

fn answer(text: &str, data: Value) -> Reply {
    let outcome = Outcome { text: text.into(), data: vec![data], files: Vec::new() };
    present::answer(&outcome, None, Language::En)
}

/// Each platform shows every `ω` of the markdown, in at most `most` bytes.
#[track_caller]
fn assert_shown_within(markdown: &str, most: usize) {
    let document = document(markdown);
    let on_matrix = matrix::render::pages(&document).into_iter().map(|page| page.plain);
    for shown in [
        discord::render::pages(&document, 1700).concat(),
        on_matrix.collect(),
        terminal::render::render(&document, true),
    ] {
        assert_eq!(shown.matches('ω').count(), markdown.matches('ω').count());
        assert!(shown.len() <= most, "{} bytes", shown.len());
    }
}

#[test]
fn a_head_is_not_repeated_for_thousands_of_rows() {
    let head = format!("{}|\n|-|-|\n", format!("|{}", "h".repeat(110)).repeat(2));
    assert_shown_within(&format!("{head}{}", "|ω|ω|\n".repeat(6_000)), MIB / 4);
    let small_table = format!("{head}{}\n", "|ω|ω|\n".repeat(40));
    assert_shown_within(&small_table.repeat(150), MIB / 2);
}

#[test]
fn a_long_address_is_not_repeated_without_end() {
    assert_shown_within(&"ω[^1] ".repeat(10_000), MIB);
    assert_shown_within(&format!("[{}]({})", "*ω*a".repeat(10_000), long_address()), MIB);
}

#[test]
fn an_address_that_is_new_is_kept_however_many_were_repeated() {
    let document = document(&format!("{} [new](https://new.example/)", "a[^1]".repeat(2_000)));
    assert!(terminal::render::render(&document, false).ends_with("new (https://new.example/)"));
}

#[test]
fn markup_past_the_budget_stays_as_it_was_typed() {
    for unit in ["*ω*a*ω*a\n", "- ω\n", "ω\n\n", ">>>>>>ω\n\n", "# ω\n", "ω[^1]\n"] {
        let markdown = unit.repeat(MIB / unit.len());
        let document = document(&markdown);
        let text = document.plain_text();
        assert_eq!(text.matches('ω').count(), markdown.matches('ω').count());
        assert!(text.ends_with(unit.repeat(2).trim()), "{unit:?}");
        assert!(serde_json::to_vec(&document).unwrap().len() < 4 * MIB, "{unit:?}");
    }
}

#[test]
fn the_strings_of_data_share_one_budget() {
    let strings = |line: &str| -> Value {
        (0..100).map(|number| format!("{number}{}", line.repeat(9_000 / line.len()))).collect()
    };
    for data in [json!({ "notes": strings("*a*b") }), json!({ "copyright": strings("a\n") })] {
        let stored = serde_json::to_string(&answer("Amen.", data)).unwrap();
        assert!(stored.len() < 4 * MIB, "{} bytes", stored.len());
        assert!(stored.contains("99") && !stored.contains(CUT_NOTE));
    }
}

#[test]
fn the_reader_is_told_of_data_that_is_cut() {
    let huge = answer("", json!({ "text": "x".repeat(3 * MIB), "author": "Bede" }));
    let text = huge.document.plain_text();
    assert!(text.len() < MIB + 1000 && text.contains("Author: Bede") && text.contains(CUT_NOTE));

    let in_text = answer(&format!("Found:\n[{}0]", "[0],".repeat(100_000)), Value::Null);
    assert!(serde_json::to_vec(&in_text).unwrap().len() < MIB);
}

#[tokio::test]
async fn a_reply_of_too_many_values_is_refused_and_not_asked_for_again() {
    let rig = Rig::started().await;
    let zeros = |_: &str| magisterium::Reply::data(json!(vec![0; 100_000]));
    rig.magisterium.reply_with("saint_lookup", zeros);
    rig.reply(&rig.member(), "saint", json!({ "name": "Bede" })).await.has("too large");
    assert_eq!(rig.magisterium.calls().len(), 1);
    rig.finish().await;
}
