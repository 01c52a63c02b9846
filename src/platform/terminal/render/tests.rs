use proptest::prelude::*;

use super::*;
use crate::document::samples::{self, document};

#[test]
fn unstyled_text_shows_structure_and_addresses() {
    let markdown =
        "# Hope\n\n**See** [this](https://example.org/a).[^1]\n\n> a\n\n- <https://b.org>";
    assert_eq!(
        render(&document(markdown), false),
        "Hope\n════\n\nSee this (https://example.org/a).[1]\n\n│ a\n\n• https://b.org"
    );
}

#[test]
fn styled_text_resets_after_each_span() {
    assert_eq!(render(&document("***a*** b[^1]"), true), "\x1b[1;3ma\x1b[0m b\x1b[2m[1]\x1b[0m");
}

#[test]
fn tables_align_with_and_without_styles() {
    let table = document("|Name|Year|\n|-|-|\n|**Le\u{302}**|1|\n|天主教|22|");
    let expected = "Name    Year\n──────  ────\nLe\u{302}      1\n天主教  22";
    assert_eq!(render(&table, false), expected);
    assert_eq!(CONTROL.replace_all(&render(&table, true), ""), expected);
}

#[test]
fn a_wide_table_becomes_a_list() {
    let cell = "a".repeat(MAX_TABLE_WIDTH);
    let table = document(&format!("|b|c|\n|-|-|\n|{cell}|d|"));
    assert_eq!(render(&table, false), format!("• b: {cell}\n  c: d"));
}

#[test]
fn the_text_cannot_drive_the_terminal() {
    let text = "a\x1b[2Jb\x1b]0;title\x07c\u{9b}31md\r\x08\u{202e}e\x1b";
    let blocks = vec![Block::paragraph(text), Block::Code(text.into())];
    assert_eq!(render(&blocks.into(), true), "abcde\n\n    abcde");
}

proptest! {
    #![proptest_config(samples::seeded(32))]

    #[test]
    fn all_text_arrives_without_control_characters(markdown in samples::markdown()) {
        let document = document(&markdown);
        let text = render(&document, false);
        prop_assert!(text.chars().all(|c| !c.is_control() || matches!(c, '\n' | '\t')));
        prop_assert!(samples::shows_everything(&document, &text));
    }
}
