//! An answer's headings, made fit for a chat.

use super::text::phrase;
use crate::document::{Block, text_of};

/// Every platform draws this level at the size of ordinary text.
const SMALL: u8 = 4;

/// Drops an opening heading that only repeats the question, unless there is nothing else.
pub fn drop_repeated_question(blocks: &mut Vec<Block>, question: &str) {
    let question = phrase(question);
    let repeats = match &blocks[..] {
        [] | [_] => false,
        [Block::Heading { level, spans }, rest @ ..] => {
            let heading = phrase(&text_of(spans));
            // Under "Faith or works?", "Faith" is no title if "Works" follows it.
            let is_peer = |block: &Block| match block {
                Block::Heading { level: other, .. } => other <= level,
                _ => false,
            };
            let is_asked = |word| question.split(' ').any(|asked| asked == word);
            heading == question || !rest.iter().any(is_peer) && heading.split(' ').all(is_asked)
        }
        [Block::Paragraph(spans), ..] => {
            spans.iter().all(|span| span.style.bold) && phrase(&text_of(spans)) == question
        }
        _ => false,
    };
    if repeats {
        blocks.remove(0);
    }
}

pub fn make_small(blocks: &mut [Block]) {
    for block in blocks {
        match block {
            Block::Heading { level, .. } => *level = SMALL,
            Block::Quote(blocks) => make_small(blocks),
            Block::List { items, .. } => items.iter_mut().for_each(|item| make_small(item)),
            _ => {}
        }
    }
}
