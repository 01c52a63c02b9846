//! Putting ids in place of the names in a message's mentions, which clients call pills.
//!
//! The plain body holds only a display name, which the core could not tell from any other word.

use std::sync::LazyLock;

use html_escape::decode_html_entities;
use matrix_sdk::ruma::matrix_uri::MatrixId;
use matrix_sdk::ruma::{MatrixToUri, MatrixUri, UserId};
use regex::Regex;

/// Each costs a pass over the message.
const MOST_PILLS: usize = 200;

static ANCHOR: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?i-u:<a\s)[^>]*?(?i-u:href\s*=\s*)["']?([^"'> ]+)[^>]*>((?s).*?)(?i-u:</a>)"#;
    Regex::new(pattern).expect("the pattern is valid")
});

/// `body` with an id for each label that `html` links to a person or a room, other than the bot.
pub fn with_ids(body: &str, html: &str, bot: &UserId) -> String {
    let mut written = String::new();
    let mut copied = 0;
    let pills = ANCHOR.captures_iter(html).filter_map(|anchor| {
        let target = target(&decode_html_entities(&anchor[1])).filter(|id| id != bot)?;
        Some((anchor.get(0)?.start(), visible_text(&anchor[2]), target))
    });
    for (offset, label, target) in pills.take(MOST_PILLS) {
        let label = label.trim();
        // In "Is Mary right about Mary?", only one of the two may be a pill.
        let earlier = visible_text(&html[..offset]).matches(label).count();
        let Some((start, _)) = body.match_indices(label).nth(earlier) else { continue };
        if label.is_empty() || start < copied || word_at(body, start).contains(&target) {
            continue;
        }
        let before = &body[copied..start];
        written.push_str(before.strip_suffix('@').unwrap_or(before));
        written.push_str(&target);
        copied = start + label.len();
    }
    written + &body[copied..]
}

pub fn has_pill(html: &str, user: &UserId) -> bool {
    let mut anchors = ANCHOR.captures_iter(html);
    anchors.any(|anchor| is_link_to(&decode_html_entities(&anchor[1]), user))
}

pub fn is_link_to(address: &str, user: &UserId) -> bool {
    target(address).is_some_and(|id| id == user.as_str())
}

/// A person's id, a room's alias, or a link to a room or a message.
fn target(address: &str) -> Option<String> {
    let id = match MatrixToUri::parse(address) {
        Ok(link) => link.id().clone(),
        Err(_) => MatrixUri::parse(address).ok()?.id().clone(),
    };
    match id {
        MatrixId::User(user) => Some(user.into()),
        MatrixId::RoomAlias(alias) => Some(alias.into()),
        MatrixId::Room(room) => Some(format!("https://matrix.to/#/{room}")),
        MatrixId::Event(room, event) => Some(format!("https://matrix.to/#/{room}/{event}")),
        _ => None,
    }
}

fn visible_text(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    text.extend(pieces.map(|piece| piece.split_once('>').map_or(piece, |(_tag, after)| after)));
    decode_html_entities(&text).into_owned()
}

fn word_at(text: &str, offset: usize) -> &str {
    let before = text[..offset].trim_end_matches(|letter: char| !letter.is_whitespace());
    text[before.len()..].split(char::is_whitespace).next().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use matrix_sdk::ruma::user_id;

    use super::*;

    #[test]
    fn only_the_label_of_a_pill_becomes_an_id() {
        let pill =
            |id: &str, label: &str| format!(r#"<a href="https://matrix.to/#/{id}">{label}</a>"#);
        let mary = pill("@m:a.org", "Mary");
        let cases = [
            (
                "Was Mary sinless, as Mary says?",
                format!("Was <b>Mary</b> sinless, as {mary} says?"),
                "Was Mary sinless, as @m:a.org says?",
            ),
            ("@Mary, or Mary?", format!("{mary}, or {mary}?"), "@m:a.org, or @m:a.org?"),
            ("Zoë & Co?", pill("%40z%3Aa.org", "Zoë &amp; Co") + "?", "@z:a.org?"),
            ("Is @ann:a.org?", format!("Is {}?", pill("@ann:a.org", "ann")), "Is @ann:a.org?"),
            ("in Choir", format!("in {}", pill("#c:a.org?via=a.org", "Choir")), "in #c:a.org"),
            ("Ann?", "<A HREF='matrix:u/ann:a.org'>Ann</A>?".into(), "@ann:a.org?"),
            ("Ambo: why?", pill("@ambo:a.org", "Ambo") + ": why?", "Ambo: why?"),
            ("see this", r#"see <a href="https://vatican.va">this</a>"#.into(), "see this"),
            ("Why?", pill("@m:a.org", ""), "Why?"),
        ];
        for (body, html, expected) in cases {
            assert_eq!(with_ids(body, &html, user_id!("@ambo:a.org")), expected, "{html}");
        }
    }
}
