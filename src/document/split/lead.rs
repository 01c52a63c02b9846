//! The opening of a document, which is all that a channel gets of it.

use super::format::PageFormat;
use super::outline::Outline;
use super::tape::{Cut, Rank};
use crate::document::{Block, Document, Link, is_blank};

/// Measures what a reader sees.
struct Visible(usize);

impl PageFormat for Visible {
    type Page = String;

    fn render(&self, blocks: &[Block]) -> String {
        Document::from(blocks.to_vec()).plain_text()
    }

    fn size(&self, page: &String) -> usize {
        page.chars().count()
    }

    fn limit(&self) -> usize {
        self.0
    }

    fn least_size(&self, _: &Link) -> usize {
        0
    }
}

/// The opening in about `room` visible characters, and the rest. `None` if all of it fits.
///
/// It never cuts inside a sentence or after a heading, so a very long sentence makes it longer.
pub fn split_lead(document: &Document, room: usize) -> Option<(Document, Document)> {
    let outline = Outline::new(&document.blocks, &Visible(room));
    let text = &outline.tape.text;
    if outline.tape.weight() <= room {
        return None;
    }
    let before = |cut: &Cut| text[..cut.at.offset].trim_end();
    let answer_begins = preamble_end(&document.blocks, room);
    let may_end = |cut: &&Cut| {
        cut.rank >= Rank::Sentence && cut.rank != Rank::Cell && before(cut).len() > answer_begins
    };
    // A line that ends no sentence may be a heading in bold, or lead into a list.
    let is_clean = |cut: &Cut| {
        let words =
            before(cut).trim_end_matches(|c: char| c.is_ascii_digit() || " )\"”’»".contains(c));
        matches!(cut.rank, Rank::Sentence | Rank::Item)
            || words.ends_with(['.', '!', '?', '…', '。'])
    };
    let fills_screen = |cut: &Cut| cut.at.weight >= room / 2;
    let merit = |cut: &&Cut| {
        (fills_screen(cut), is_clean(cut), fills_screen(cut) && cut.rank >= Rank::Item)
    };
    let mut cuts =
        outline.tape.cuts.iter().filter(may_end).filter(|cut| fills_screen(cut) || is_clean(cut));
    let within = cuts.clone().take_while(|cut| cut.at.weight <= room).max_by_key(merit);
    let offset = within.or_else(|| cuts.next())?.at.offset;
    let slice = |range| Document::from(outline.slice(&range));
    (!is_blank(&text[offset..])).then(|| (slice(0..offset), slice(offset..text.len())))
}

/// Where the quoted question and the note on its subject end, which are no opening by themselves.
fn preamble_end(blocks: &[Block], room: usize) -> usize {
    let quoted = usize::from(matches!(blocks.first(), Some(Block::Quote(_))));
    let notes = blocks[quoted..].iter().take_while(|block| matches!(block, Block::Note(_)));
    let tape = Outline::new(&blocks[..quoted + notes.count()], &Visible(room)).tape;
    // A longer quotation is the text itself.
    if tape.weight() < room { tape.offset() } else { 0 }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::document::parse_markdown;

    fn lead(markdown: &str, room: usize) -> Option<(String, String)> {
        let (lead, rest) = split_lead(&parse_markdown(markdown, &[]).blocks.into(), room)?;
        Some((lead.plain_text().trim_end().into(), rest.plain_text()))
    }

    #[test]
    fn ends_where_a_reader_can_stop() {
        let opening = |markdown| lead(markdown, 50).unwrap().0;
        assert_eq!(lead("Short enough.", 50), None);
        let saint = "Hope is a virtue of the will. So St. Thomas says in his Summa of theology.";
        assert_eq!(opening(saint), "Hope is a virtue of the will.");
        let cardinal = "Hope is a virtue of the will. So Card. Newman says in his Apologia.";
        assert_eq!(opening(cardinal), "Hope is a virtue of the will.");
        for heading in ["## Its object", "**Its object**", "There are two kinds:"] {
            let text = format!(
                "Hope is a virtue of the will.\n\n{heading}\n\nIt looks to God, who alone can fill it."
            );
            assert_eq!(lead(&text, 60).unwrap().0, "Hope is a virtue of the will.");
        }
        let long = "One sentence that runs on well past the room that there is for it. Another.";
        assert_eq!(lead(long, 50).unwrap().1, "Another.");
    }

    #[test]
    fn the_question_alone_is_no_opening() {
        let sentence = "One sentence that runs on well past the room that there is for it.";
        for heading in ["", "## Hope\n\n", "**Hope**\n\n"] {
            let answer = format!("> I wonder. What is hope?\n\n{heading}{sentence} Another.");
            let (opening, rest) = lead(&answer, 70).unwrap();
            assert!(opening.ends_with(sentence) && rest == "Another.", "{opening}");
        }
        assert_eq!(lead(&format!("> What is hope?\n\n{sentence}"), 70), None);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 128,
            rng_seed: RngSeed::Fixed(15),
            failure_persistence: None,
            ..Default::default()
        })]

        #[test]
        fn nothing_is_lost_and_no_sentence_is_cut(
            markdown in "((## Head\n\n|- |> )?(Word( word| \\*more\\*){1,12}\\. ){1,5}\n\n){1,12}",
            room in 100..400usize,
        ) {
            let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
            let whole = Document::from(parse_markdown(&markdown, &[]).blocks).plain_text();
            if let Some((lead, rest)) = lead(&markdown, room) {
                prop_assert!(lead.trim_end().ends_with('.') && lead.chars().count() <= room);
                prop_assert_eq!(words(&format!("{lead} {rest}")), words(&whole));
            }
        }
    }
}
