//! Documents for the tests of the renderers.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Document, Link, parse_markdown};

pub const LONG_LINK: &str = "https://example.org/well-known-and-much-loved-encyclical";

/// The same cases on every run, and no files left behind.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1324), failure_persistence: None, ..Config::default() }
}

/// Has three sources: one with a short address, one with none, and one with the longest allowed.
pub fn document(markdown: &str) -> Document {
    let longest = format!("https://example.org/{}", "x".repeat(Link::MAX_LENGTH - 20));
    let citations = [Link::parse("https://example.org/1"), None, Link::parse(&longest)];
    parse_markdown(markdown, &citations).blocks.into()
}

/// Markdown, sound and broken, whose words are Greek so that no markup can be mistaken for them.
pub fn markdown() -> impl Strategy<Value = String> {
    let syntax = prop::sample::select(vec![
        " ",
        ". ",
        "\n",
        "\n\n",
        "\r\n",
        "\n# ",
        "\n#### ",
        "\n> ",
        "\n> > ",
        "\n- ",
        "\n  - ",
        "\n7. ",
        "\n```\n",
        "\n---\n",
        "**",
        "*",
        "_",
        "~~",
        "`",
        "||",
        "\\",
        "[",
        "]",
        "<",
        ">",
        "&",
        "\"",
        "[^1]",
        "[^2]",
        "[^3]",
        "[^9]",
        "](https://example.org/a_(b))",
        "<br>",
        "<b>",
        "@everyone",
        "@room",
        "<@1>",
        "https://example.org/",
        "\n\n| a | b |\n|-|-|\n| ",
        " | ",
        "👨‍👩‍👧",
        "\u{301}",
        "天。",
        "\u{1b}[31m",
        "\u{7}",
    ]);
    let piece = prop_oneof![
        12 => syntax.clone().prop_map(str::to_owned),
        8 => "[α-ω]{1,9}",
        1 => ("[α-ω]{1,9}", syntax, 1..400_usize)
            .prop_map(|(word, syntax, times)| format!("{word}{syntax}").repeat(times)),
        1 => ("[α-ω]{1,9} ?", 1..1200_usize).prop_map(|(word, times)| word.repeat(times)),
    ];
    prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
}

pub fn greek(text: &str) -> String {
    text.chars().filter(|c| ('α'..='ω').contains(c)).collect()
}

/// Whether `shown` has all the Greek of the document in order, and more only if a head may repeat.
pub fn shows_everything(document: &Document, shown: &str) -> bool {
    let expected = greek(&document.plain_text());
    let shown = greek(shown);
    let tree = serde_json::to_string(document).unwrap();
    if !tree.contains("{\"table\":") {
        return expected == shown;
    }
    let mut shown = shown.chars();
    expected.chars().all(|letter| shown.any(|c| c == letter))
}

/// About 9,000 characters, in which `shift` moves a link, a bold phrase and a quotation along.
pub fn long_answer(shift: usize) -> Document {
    let filler = |words: usize| "grace ".repeat(words);
    document(&format!(
        "{}[the well-known encyclical]({LONG_LINK}) {}**{}amen**[^1]\n\n> {}amen[^1][^2]",
        filler(shift),
        filler(700 - shift),
        filler(400),
        filler(400),
    ))
}
