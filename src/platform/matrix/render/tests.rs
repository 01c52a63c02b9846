use proptest::prelude::*;

use super::*;
use crate::document::samples::{self, LONG_LINK, document};
use crate::document::{Live, Span};

fn page(markdown: &str) -> MessageBodies {
    render(&document(markdown).blocks)
}

fn fits(page: &MessageBodies) -> bool {
    let bytes = |body| serde_json::to_string(body).unwrap().len();
    bytes(&page.plain) + bytes(&page.html) <= 30_000
        && (1..=8_000).contains(&page.plain.chars().count())
}

/// Whether every tag is one of Matrix's, and is closed in order.
fn is_well_formed(html: &str) -> bool {
    let allowed = "h3 h4 p span sup a strong em del code pre blockquote ul ol li \
                   table thead tbody tr th td";
    let mut open = Vec::new();
    let mut tags = html.split('<').skip(1).filter_map(|rest| rest.split([' ', '>']).next());
    let nested = tags.all(|tag| match tag.strip_prefix('/') {
        Some(tag) => open.pop() == Some(tag),
        None if matches!(tag, "br" | "hr") => true,
        None => {
            open.push(tag);
            allowed.split(' ').any(|name| name == tag)
        }
    });
    nested && open.is_empty()
}

#[test]
fn an_answer_has_both_bodies() {
    let page = page("# Hope\n\n**See** [this](https://example.org/?a&b).[^1][^2]\n\n3. a\n   b");
    assert_eq!(page.plain, "Hope\n\nSee this (https://example.org/?a&b).[1][2]\n\n3. a\n   b");
    assert_eq!(
        page.html,
        "<h3>Hope</h3><p><strong>See</strong> <a href=\"https://example.org/?a&amp;b\">this</a>.\
         <sup><a href=\"https://example.org/1\">1</a></sup><sup>,2</sup></p>\
         <ol start=\"3\"><li>a<br>b</li></ol>"
    );
}

#[test]
fn notes_are_small_and_live_spans_are_text() {
    let soon = Span::plain("in a minute").live(Live::Countdown(60));
    assert_eq!(
        render(&[Block::Note(vec![soon])]).html,
        "<p><span data-mx-color=\"#7d7d7d\">in a minute</span></p>"
    );
}

#[test]
fn text_cannot_become_markup() {
    assert_eq!(
        page("a <img src=x> `</code>`\n\n```\n</pre>&\n```").html,
        "<p>a &lt;img src=x&gt; <code>&lt;/code&gt;</code></p>\
         <pre><code>&lt;/pre&gt;&amp;</code></pre>"
    );
}

#[test]
fn nothing_pings_the_room() {
    let page = page("@room @ROOM @**room** `@room` [a](https://example.org/@room)");
    assert!(!format!("{}{}", page.plain, page.html).to_lowercase().contains("@room"));
    assert!(page.plain.contains("https://example.org/%40room"));
    assert!(page.html.contains("https://example.org/&#64;room"));
}

#[test]
fn a_long_answer_keeps_links_whole_and_formatting_closed() {
    let pages = pages(&samples::long_answer(300));
    assert_eq!(pages.len(), 2);
    assert!(pages.iter().all(|page| fits(page) && is_well_formed(&page.html)));
    assert!(pages[0].html.contains(&format!("\"{LONG_LINK}\">the well-known encyclical</a>")));
}

#[test]
fn a_large_vietnamese_document_is_paged_by_its_bytes() {
    for sentence in ["Thánh Thể là nguồn mạch của đời sống. ", "**Ở** *đấy* \"ạ\" & ệ. "]
    {
        let times = 120_000 / sentence.len();
        let pages = pages(&document(&sentence.repeat(times)));
        assert!(pages.iter().all(|page| fits(page) && page.plain.ends_with('.')));
        let sentences = pages.iter().map(|page| page.html.matches('.').count());
        assert_eq!(sentences.sum::<usize>(), times);
    }
}

proptest! {
    #![proptest_config(samples::seeded(64))]

    #[test]
    fn every_page_fits_and_all_text_arrives(markdown in samples::markdown()) {
        let document = document(&format!("α\n\n{markdown}"));
        let mut plain = String::new();
let mut html = String::new();
        for page in pages(&document) {
            prop_assert!(fits(&page) && is_well_formed(&page.html));
            prop_assert!(!page.plain.contains("@room"));
            plain.push_str(&page.plain);
            html.push_str(&page.html);
        }
        prop_assert!(samples::shows_everything(&document, &plain));
        prop_assert!(samples::shows_everything(&document, &html));
    }
}
