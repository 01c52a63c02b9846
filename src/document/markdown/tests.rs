use proptest::prelude::*;

use super::*;
use crate::document::samples::{self, document};
use crate::document::{Document, Span, text_of};

fn spans(markdown: &str) -> Vec<Span> {
    match document(markdown).blocks.as_slice() {
        [Block::Paragraph(spans)] => spans.clone(),
        other => panic!("not one paragraph: {other:?}"),
    }
}

fn marker(number: usize, address: &str) -> Span {
    let mut span = Span::plain(number.to_string()).linked(Link::parse(address));
    span.style.marker = true;
    span
}

#[test]
fn markers_point_at_their_sources() {
    let address = |number| format!("https://example.org/{number}");
    let citations: Vec<_> = (1..=12).map(|number| Link::parse(&address(number))).collect();
    let parsed = parse_markdown("Yes.[^12][^2] Truly [^2].", &citations);
    let expected = vec![
        Span::plain("Yes."),
        marker(12, &address(12)),
        marker(2, &address(2)),
        Span::plain(" Truly"),
        marker(2, &address(2)),
        Span::plain("."),
    ];
    assert_eq!(parsed.blocks, [Block::Paragraph(expected)]);
    assert_eq!(parsed.cited, [2, 12].into());
}

#[test]
fn a_marker_with_no_entry_is_left_out() {
    let parsed = parse_markdown("So [^0][^2][^99999999999999999999999].", &[None]);
    assert_eq!(parsed.blocks, [Block::paragraph("So.")]);
    assert!(parsed.cited.is_empty());
}

#[test]
fn a_marker_is_never_a_link_or_a_definition() {
    assert_eq!(spans("[^2]: Trent"), [marker(2, ""), Span::plain(": Trent")]);
    assert_eq!(text_of(&spans("Amen![^2](Trent)")), "Amen!2(Trent)");
}

#[test]
fn code_keeps_what_looks_like_a_marker() {
    assert_eq!(spans("`[^1]: a`"), [Span::code("[^1]: a")]);
    assert_eq!(document("```\n[^1](a)\n```").blocks, [Block::Code("[^1](a)".into())]);
}

#[test]
fn html_stays_text() {
    assert_eq!(spans("a <b>b</b><BR/>c"), [Span::plain("a <b>b</b>\nc")]);
    assert_eq!(spans("<script>\nx\n</script>"), [Span::plain("<script>\nx\n</script>")]);
}

#[test]
fn only_web_links_survive() {
    let link = Link::parse("https://example.org/a.png");
    assert_eq!(spans("[a](javascript:alert(1)) [b](/b)"), [Span::plain("a b")]);
    assert_eq!(
        spans("![icon](https://example.org/a.png)"),
        [Span::plain("icon").linked(link.clone())]
    );
    assert_eq!(
        spans("![](https://example.org/a.png)"),
        [Span::plain("https://example.org/a.png").linked(link)]
    );
}

#[test]
fn windows_text_reads_the_same() {
    let unix = "# Title\n\n- a\n  b\n\n```\nc\nd\n```\n";
    assert_eq!(document(&format!("\u{feff}{}", unix.replace('\n', "\r\n"))), document(unix));
}

#[test]
fn deep_nesting_is_flattened_and_can_be_stored() {
    for level in ["> ", "- ", "1. > "] {
        let deep = document(&format!("{}deep\n\nafter", level.repeat(5_000)));
        assert_eq!(deep.plain_text(), "deep\nafter");
        let stored = serde_json::to_string(&deep).unwrap();
        assert_eq!(serde_json::from_str::<Document>(&stored).unwrap(), deep);
    }
}

#[test]
fn a_table_that_is_nearly_all_padding_stays_text() {
    let markdown = format!("{}\n{}\n{}", "|a".repeat(500), "|-".repeat(500), "b\n".repeat(500));
    assert!(matches!(document(&markdown).blocks[..], [Block::Paragraph(_)]));
}

#[test]
fn plain_text_has_no_markers_or_addresses() {
    let markdown =
        "# Hope\n\nSee [this](https://example.org)[^1].\n\n- **a**\n\n|b|c|\n|-|-|\n|d|e|";
    assert_eq!(document(markdown).plain_text(), "Hope\nSee this.\na\nb | c\nd | e");
}

proptest! {
    #![proptest_config(samples::seeded(200))]

    #[test]
    fn prose_loses_no_words(markdown in "([α-ω]{1,5}|[ \n>#*_`~-]|\\[\\^[0-9]\\][:(]?|<b>){0,80}") {
        // The words after a fence name a language, and are not text.
        prop_assume!(!markdown.contains("```") && !markdown.contains("~~~"));
        let text = document(&markdown).plain_text();
        prop_assert_eq!(samples::greek(&text), samples::greek(&markdown));
    }
}
