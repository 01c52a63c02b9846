//! When a link may hide behind its label.

use std::sync::LazyLock;

use regex::Regex;

use super::escape::{self, pattern};
use crate::document::Link;

/// Encoding may lengthen an address this far and leave it room on a page.
const MAX_TARGET: usize = Link::MAX_LENGTH + 100;

/// Endings that make a title look like a domain, though it is a file's name.
const FILE_ENDINGS: [&str; 6] = [".pdf", ".htm", ".html", ".doc", ".docx", ".txt"];

static INVISIBLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\p{Cf}\p{M}]"));
static DOMAIN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:[\p{L}\p{N}-]+[.․．])+\p{L}{2,}|[0-9]{1,3}(?:\.[0-9]{1,3}){3}/"));
static EMOJI: LazyLock<Regex> = LazyLock::new(|| pattern(r"\p{Extended_Pictographic}"));
/// Brackets in simple pairs, which Discord allows in a label.
static BRACKETED: LazyLock<Regex> = LazyLock::new(|| pattern(r"\[([^\[\]]*)\]($|[^(\[])"));

/// The address as it goes between a masked link's parentheses, if it can.
pub fn target(link: &Link) -> Option<String> {
    Some(escape::encode_address(link.as_str(), &['(', ')', '\\', '`', '|']))
        .filter(|text| text.len() <= MAX_TARGET)
}

/// The address in full view. The angle brackets end it, and turn off its preview.
pub fn unmasked(link: &Link) -> String {
    let address = escape::encode_address(link.as_str(), &['`', '|']);
    let address = Some(address.as_str()).filter(|text| text.len() <= MAX_TARGET);
    format!("<{}>", address.unwrap_or(link.as_str()))
}

/// Discord shows a masked link raw if its label holds an address or an emoji, and escapes in a
/// label cannot be relied on. A label that names another site would mislead.
pub fn can_mask(label: &str, link: &Link) -> bool {
    let unbracketed = BRACKETED.replace_all(label, "($1)$2");
    let visible = INVISIBLE.replace_all(label, "");
    escape::inline(&unbracketed) == unbracketed
        && !visible.trim().is_empty()
        && !visible.contains("://")
        && !EMOJI.is_match(label)
        && DOMAIN.find_iter(&visible).all(|name| is_honest(name.as_str(), link))
}

fn is_honest(name: &str, link: &Link) -> bool {
    let name = name.to_lowercase();
    let stem = FILE_ENDINGS.iter().find_map(|ending| name.strip_suffix(ending));
    stem.is_some_and(|stem| !DOMAIN.is_match(stem))
        || name.trim_start_matches("www.") == link.host().trim_start_matches("www.")
}
