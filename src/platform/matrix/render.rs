//! Documents as the two bodies of a Matrix message.

mod html;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

use crate::document::{Block, Document, Link, Notation, PageFormat, split};

/// Both bodies as JSON strings. A footer, a menu and encryption then still fit in an event.
const MAX_BYTES: usize = 30_000;
/// Of the plain body. More would fit in an event, but is too much to read at once.
const MAX_CHARACTERS: usize = 8_000;

static ROOM_PING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("(?i)@(room)").expect("the pattern is valid"));

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MessageBodies {
    pub plain: String,
    pub html: String,
}

/// At least one page, each within [`MAX_BYTES`] and [`MAX_CHARACTERS`].
pub fn pages(document: &Document) -> Vec<MessageBodies> {
    split(document, &EventFormat)
}

/// One page, however large.
pub fn render(blocks: &[Block]) -> MessageBodies {
    MessageBodies {
        plain: defuse_room_ping(&PlainBody.write(blocks)).into_owned(),
        html: defuse_room_ping(&html::write(blocks)).into_owned(),
    }
}

/// Older servers and clients notify everyone on finding `@room` in a body.
fn defuse_room_ping(text: &str) -> Cow<'_, str> {
    ROOM_PING.replace_all(text, "@\u{2060}$1")
}

struct PlainBody;

impl Notation for PlainBody {
    fn address(&self, link: &Link) -> String {
        // Encoded, an `@room` in an address leads to the same place and needs no defusing.
        format!(" ({})", ROOM_PING.replace_all(link.as_str(), "%40$1"))
    }
}

/// Measures in characters, with bytes scaled so that both limits are reached at the same size.
struct EventFormat;

impl PageFormat for EventFormat {
    type Page = MessageBodies;

    fn render(&self, blocks: &[Block]) -> MessageBodies {
        render(blocks)
    }

    fn size(&self, page: &MessageBodies) -> usize {
        let as_json = |body| serde_json::to_string(body).map_or(MAX_BYTES, |json| json.len());
        let bytes = as_json(&page.plain) + as_json(&page.html);
        page.plain.chars().count().max(bytes_as_characters(bytes))
    }

    fn limit(&self) -> usize {
        MAX_CHARACTERS
    }

    fn least_size(&self, link: &Link) -> usize {
        bytes_as_characters(link.as_str().len())
    }
}

fn bytes_as_characters(bytes: usize) -> usize {
    bytes.saturating_mul(MAX_CHARACTERS).div_ceil(MAX_BYTES)
}
