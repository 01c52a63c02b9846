use std::cell::Cell;

use super::*;
use crate::document::samples::document;
use crate::document::{Link, Notation};

struct Plain {
    limit: usize,
    rendered: Cell<usize>,
}

impl Notation for Plain {}

impl PageFormat for Plain {
    type Page = String;

    fn render(&self, blocks: &[Block]) -> String {
        let page = self.write(blocks);
        self.rendered.set(self.rendered.get() + page.len());
        page
    }

    fn size(&self, page: &String) -> usize {
        page.chars().count()
    }

    fn limit(&self) -> usize {
        self.limit
    }

    fn least_size(&self, _: &Link) -> usize {
        0
    }
}

/// The pages, and how many bytes were rendered to find them.
fn pages_and_work(markdown: &str, limit: usize) -> (Vec<String>, usize) {
    let rendered = Cell::new(0);
    let format = Plain { limit, rendered };
    (split(&document(markdown), &format), format.rendered.get())
}

fn pages(markdown: &str, limit: usize) -> Vec<String> {
    pages_and_work(markdown, limit).0
}

#[test]
fn prefers_blocks_then_sentences_then_words() {
    assert_eq!(
        pages("Faith and hope.\n\nLove. And more love.", 30),
        ["Faith and hope.", "Love. And more love."]
    );
    assert_eq!(
        pages("Hope endures.[^2] Ask St. Paul about can. 844 now.", 40),
        ["Hope endures.[2]", "Ask St. Paul about can. 844 now."]
    );
    assert_eq!(pages("faith hope love", 12), ["faith hope", "love"]);
    assert_eq!(pages("天主是爱。我们信他。", 8), ["天主是爱。", "我们信他。"]);
}

#[test]
fn graphemes_stay_whole_unless_one_is_larger_than_a_page() {
    let family = "👨‍👩‍👧";
    assert_eq!(pages(&family.repeat(3), 12), [family.repeat(2), family.to_owned()]);

    let monster = format!("a{}", "\u{301}".repeat(99));
    let pages = pages(&monster, 10);
    assert_eq!((pages.len(), pages.concat()), (10, monster));
}

#[test]
fn numbered_lists_continue() {
    assert_eq!(pages("4. faith\n5. hope\n6. love", 18), ["4. faith\n5. hope", "6. love"]);
    assert_eq!(
        pages("1. faith and hope and love\n2. joy", 20),
        ["1. faith and hope", "and love\n\n2. joy"]
    );
}

#[test]
fn table_heads_repeat() {
    let table = format!("|Pope|\n|-|\n{}", "|Leo the Great|\n".repeat(3));
    let row = "• Pope: Leo the Great";
    assert_eq!(pages(&table, 45), [format!("{row}\n{row}"), row.to_owned()]);
}

#[test]
fn code_splits_between_lines() {
    assert_eq!(pages("```\none two\n  three four\n```", 20), ["    one two", "      three four"]);
}

#[test]
fn a_heading_stays_with_its_text() {
    assert_eq!(
        pages("Faith comes first.\n\n# Hope\n\nExpectation abides.", 30),
        ["Faith comes first.", "Hope\n\nExpectation abides."]
    );
    assert!(pages(&format!("# Hope\n\n{}", "a".repeat(50)), 30)[0].starts_with("Hope\n\naaa"));
}

#[test]
fn blank_stretches_make_no_pages() {
    assert_eq!(pages("", 10), [""]);
    assert_eq!(pages(&format!("a{}b", "<br>".repeat(100)), 10), ["a", "b"]);
}

#[test]
fn a_short_reply_is_rendered_once() {
    assert_eq!(pages_and_work("Amen.", 100).1, "Amen.".len());
}

#[test]
fn work_grows_with_the_text_and_no_faster() {
    for unit in ["Grace abounds. ", "x", "- item\n", "[^2]", "# a\n"] {
        let (pages, work) = pages_and_work(&unit.repeat(20_000), 2_000);
        assert!(work <= 8 * pages.concat().len(), "{unit:?} took {work}");
    }
}
