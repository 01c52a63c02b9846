//! Keeps text from being read as markup, with as few changes as that takes.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::{Captures, Regex};

/// Invisible, and breaks up syntax where a backslash would show or be ignored.
pub const ZERO_WIDTH_SPACE: char = '\u{200b}';

const SENTENCE_PUNCTUATION: &str = ".,:;!?\"')";

static MENTION: LazyLock<Regex> = LazyLock::new(|| pattern("<?@(?:everyone|here)|<(?:[@#]|t:)"));

static MARKUP_IN_ADDRESS: LazyLock<Regex> = LazyLock::new(|| pattern("@everyone|@here|~~"));

/// A heading, small print, a quotation or an item.
static BLOCK_MARK: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:>|(?:#+|-#?|\+|[0-9]+\.)(?:\s|$))"));

pub fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

/// Text that Discord shows as it was written.
pub fn escape(text: &str) -> String {
    let lines: Vec<_> = text.split('\n').map(line).collect();
    lines.join("\n")
}

/// Escapes text that begins a line.
pub fn line(text: &str) -> String {
    let mut escaped = inline(text);
    let content = escaped.trim_start();
    if BLOCK_MARK.is_match(content) {
        let from_mark = content.trim_start_matches(|c: char| c.is_ascii_digit());
        escaped.insert(escaped.len() - from_mark.len(), '\\');
    }
    escaped
}

/// Escapes text in the middle of a line.
pub fn inline(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((before, address, after)) = find_address(rest) {
        push_prose(&mut escaped, before);
        let address = encode_address(address, &['[', ']', '`', '|', '\\', '*']);
        // Discord would take a backslash that follows a bare address for part of it.
        let mut tail = after.chars().take_while(|c| !c.is_whitespace());
        if tail.all(|c| SENTENCE_PUNCTUATION.contains(c)) {
            escaped.push_str(&address);
        } else {
            escaped.extend(["<", &address, ">"]);
        }
        rest = after;
    }
    push_prose(&mut escaped, rest);
    escaped
}

/// Escapes the text between backticks.
pub fn code(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for next in defuse_mentions(text).chars() {
        if next == '`' && escaped.ends_with('`') {
            escaped.push(ZERO_WIDTH_SPACE);
        }
        escaped.push(if next == '\n' { next } else { printable(next) });
    }
    escaped
}

/// Percent-encodes the `syntax` characters in an address, and anything that reads as a mention.
pub fn encode_address(address: &str, syntax: &[char]) -> String {
    let mut encoded = MARKUP_IN_ADDRESS
        .replace_all(address, |found: &Captures| percent_encode_first(&found[0]))
        .into_owned();
    for &mark in syntax {
        if encoded.contains(mark) {
            encoded = encoded.replace(mark, &percent_encode_first(&mark.to_string()));
        }
    }
    encoded
}

fn percent_encode_first(ascii: &str) -> String {
    format!("%{:02X}{}", ascii.as_bytes()[0], &ascii[1..])
}

/// The first bare http(s) address, with the text before and after it.
fn find_address(text: &str) -> Option<(&str, &str, &str)> {
    let start = text.match_indices("http").map(|(at, _)| at).find(|&at| {
        let rest = &text[at..];
        let host = rest.strip_prefix("https://").or(rest.strip_prefix("http://"));
        host.is_some_and(|host| host.starts_with(char::is_alphanumeric))
    })?;
    let (before, rest) = text.split_at(start);
    let ends = |c: char| c.is_whitespace() || c.is_control() || matches!(c, '<' | '>');
    let word = rest.split(ends).next()?;
    let address = word.trim_end_matches(|c| SENTENCE_PUNCTUATION.contains(c) || "]*`|".contains(c));
    Some((before, address, &rest[address.len()..]))
}

fn push_prose(escaped: &mut String, text: &str) {
    let text = defuse_mentions(text);
    let mut previous = None;
    for (index, current) in text.char_indices() {
        if current.is_ascii_punctuation() && is_markup(previous, current, &text[index + 1..]) {
            escaped.push('\\');
        }
        escaped.push(printable(current));
        previous = Some(current);
    }
}

fn is_markup(previous: Option<char>, current: char, rest: &str) -> bool {
    let next = rest.chars().next();
    match current {
        '\\' | '*' | '`' | '[' | ']' => true,
        '(' => previous == Some(']'),
        // These work in pairs, and at the edge of the text the other half may be next door.
        '~' | '|' => [previous, next].iter().any(|c| c.is_none_or(|c| c == current)),
        '_' => {
            let ends_word = !next.is_some_and(|c| c.is_ascii_alphanumeric());
            ends_word || !previous.is_some_and(char::is_alphanumeric)
        }
        '<' => next != Some(' '),
        // An address that is not http(s).
        ':' => rest.starts_with("//"),
        _ => false,
    }
}

fn defuse_mentions(text: &str) -> Cow<'_, str> {
    MENTION.replace_all(text, |found: &Captures| {
        let opened = found[0].replace('<', "<\u{200b}");
        opened.replace('@', "@\u{200b}")
    })
}

/// Discord takes some control characters for line breaks.
fn printable(c: char) -> char {
    if c.is_control() && c != '\t' { ' ' } else { c }
}
