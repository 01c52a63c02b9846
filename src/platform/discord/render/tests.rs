use proptest::prelude::*;

use super::*;
use crate::document::Live;
use crate::document::samples::{self, LONG_LINK, document};

const LIMITS: [usize; 2] = [1_700, 4_000];

fn page(document: &Document) -> String {
    let [page] = pages(document, 4_000).try_into().expect("one page");
    page
}

fn from_markdown(markdown: &str) -> String {
    page(&document(markdown))
}

fn from_spans(spans: impl Into<Vec<Span>>) -> String {
    page(&vec![Block::Paragraph(spans.into())].into())
}

fn labelled(label: &str) -> String {
    from_spans([Span::plain(label).linked(Link::parse("https://example.org/a"))])
}

fn fits(page: &str, limit: usize) -> bool {
    !page.trim().is_empty() && page.encode_utf16().count() <= limit
}

#[test]
fn blocks_use_discords_subset() {
    let markdown =
        "## Hope\n\n#### Deep\n\n---\n\n> a\n>\n> > b\n\n3. c\n   - d\n\n```rust\ne\n```";
    assert_eq!(
        from_markdown(markdown),
        "## Hope\n\n**Deep**\n\n> a\n> \n> b\n\n3. c\n   - d\n\n```\ne\n```"
    );
    assert_eq!(page(&vec![Block::note("a\n\nb")].into()), "-# a\n-# b");
}

#[test]
fn tables_become_labelled_lines() {
    assert_eq!(
        from_markdown("|Pope|From|\n|-|-|\n|Leo|440|\n|Linus||"),
        "- **Pope:** Leo\n  **From:** 440\n- **Pope:** Linus"
    );
    assert_eq!(from_markdown("|Pope|From|\n|-|-|"), "**Pope** · **From**");
}

#[test]
fn markers_are_small_and_apart() {
    assert_eq!(from_markdown("Yes.[^1][^2]"), "Yes.[¹](https://example.org/1) ²");
    assert_eq!(
        from_markdown("https://example.org[^1]"),
        "https://example.org [¹](https://example.org/1)"
    );
}

#[test]
fn delimiters_hug_their_text_and_stay_apart() {
    assert_eq!(
        from_spans([Span::bold("a "), Span::italic("b"), Span::bold("c\nd")]),
        "**a** *b*\u{200b}**c**\n**d**"
    );
}

#[test]
fn ordinary_prose_is_left_alone() {
    for text in [
        "Use /ask or !ask (see Jn 3:16-18), 2 < 3 > 1, #1 a - b | c, ~30 years.",
        "Write to anne_marie@example.org.",
        "See https://example.org/a_(b)_c?d=_e_&f=~g#h, then stop.",
        "-5 degrees\n1.5 litres",
    ] {
        assert_eq!(escape(text), text);
    }
}

#[test]
fn text_cannot_become_markup() {
    for (text, escaped) in [
        ("**a** __b__ ||c|| ~~d~~ `e`", r"\*\*a\*\* \_\_b\_\_ \|\|c\|\| \~\~d\~\~ \`e\`"),
        ("# a\n-# b\n >>> c\n- d\n1. e", "\\# a\n\\-# b\n \\>>> c\n\\- d\n1\\. e"),
        ("[a](https://example.org)", r"\[a\]\(https://example.org)"),
        ("https://a.org/[b](https://c.org)", "https://a.org/%5Bb%5D(https://c.org)"),
        ("[https://a.org]", r"\[<https://a.org>\]"),
        ("<steam://run> </ask:1>", r"\<steam\://run> \</ask:1>"),
        ("a\r# b", "a # b"),
    ] {
        assert_eq!(escape(text), escaped);
    }
}

#[test]
fn code_cannot_close_its_fence() {
    let block = page(&vec![Block::Code("a\n```\n# b".into())].into());
    assert_eq!(block.matches("```").count(), 2);
    assert_eq!(from_spans([Span::code("a``b")]), "`` a`\u{200b}`b ``");
}

#[test]
fn nothing_in_the_text_mentions_anyone() {
    let text = "@everyone <@everyone @here <@1> <@&2> <#3> <t:4:R> https://example.org/@everyone";
    for page in [
        escape(text),
        labelled(text),
        from_markdown("@every[one.net](https://example.org)"),
        from_spans([Span::code(text)]),
        from_spans(text.chars().map(Span::plain).collect::<Vec<_>>()),
        page(&vec![Block::Code(text.into())].into()),
    ] {
        for mention in ["@everyone", "@here", "<@", "<#", "<t:"] {
            assert!(!page.contains(mention), "{mention} in {page}");
        }
    }
}

#[test]
fn live_spans_are_native_only_with_a_numeric_id() {
    let live = |live| from_spans([Span::plain("text").live(live)]);
    assert_eq!(live(Live::Countdown(60)), "<t:60:R>");
    assert_eq!(live(Live::Channel("1".into())), "<#1>");
    assert_eq!(live(Live::Role("2".into())), "<@&2>");
    assert_eq!(live(Live::Person("3".into())), "<@3>");
    assert_eq!(live(Live::Person("3> @everyone".into())), "text");
    assert_eq!(live(Live::Role(String::new())), "text");
}

#[test]
fn honest_labels_are_masked() {
    for label in ["Summa [I-II], II.7", "Lumen_Gentium.pdf", "Example.org", "St. Paul"] {
        assert_eq!(labelled(label), format!("[{label}](https://example.org/a)"));
    }
    assert_eq!(
        from_markdown("[a *b*](https://example.org/c_(d))"),
        "[a *b*](https://example.org/c_%28d%29)"
    );
}

#[test]
fn other_labels_show_the_address() {
    assert_eq!(labelled("https://example.org/a"), "<https://example.org/a>");
    for label in ["https://vatican.va", "vatican.va", "vatican.\u{200b}va", "a](b", "🙏", "a*"] {
        let expected = format!("{} (<https://example.org/a>)", escape(label));
        assert_eq!(labelled(label), expected);
    }
}

#[test]
fn the_longest_address_fits_whatever_it_holds() {
    for filling in ["a", "(", "|"] {
        let address = format!("https://example.org/?{}", filling.repeat(979));
        let link = Span::plain("a fine title").linked(Link::parse(&address));
        let pages = pages(&vec![Block::bullets(vec![vec![link]; 3])].into(), 1_700);
        assert_eq!(pages.len(), 3);
        for page in pages {
            assert!(fits(&page, 1_700) && page.contains(&address) && page.contains("a fine title"));
        }
    }
}

#[test]
fn a_long_answer_keeps_links_whole_and_formatting_closed() {
    let link = format!("[the well-known encyclical]({LONG_LINK})");
    for limit in LIMITS {
        for shift in limit / 6 - 20..limit / 6 + 5 {
            let pages = pages(&samples::long_answer(shift), limit);
            for page in &pages {
                assert!(fits(page, limit));
                assert_eq!(page.matches("**").count() % 2, 0);
            }
            let all = pages.join("\n");
            assert_eq!(all.matches(&link).count(), 1);
            assert_eq!(all.matches("grace").count(), 1_500);
            assert_eq!(all.matches("[¹](https://example.org/1)").count(), 2);
            let quoted = all.lines().filter(|line| line.starts_with("> "));
            assert_eq!(quoted.collect::<String>().matches("grace").count(), 400);
        }
    }
}

proptest! {
    #![proptest_config(samples::seeded(64))]

    #[test]
    fn every_page_fits_and_all_text_arrives(markdown in samples::markdown()) {
        let document = document(&format!("α\n\n{markdown}"));
        for limit in LIMITS {
            let pages = pages(&document, limit);
            for page in &pages {
                prop_assert!(fits(page, limit));
                prop_assert!(!page.contains("@everyone") && !page.contains("<@"));
            }
            prop_assert!(samples::shows_everything(&document, &pages.concat()));
        }
    }
}
