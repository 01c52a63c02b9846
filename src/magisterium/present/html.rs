//! HTML from upstream, as markdown.

use std::borrow::Cow;
use std::sync::LazyLock;

use htmd::HtmlToMarkdown;
use htmd::options::{NestingDepthLimit, Options};
use regex::{Captures, Regex};

use super::json::is_among;
use super::text::pattern;

/// In one text. A long Gospel with a tag for each verse has a few hundred.
const MAX_TAGS: usize = 10_000;
const MAX_DEPTH: usize = 32;

const INLINE: &str = "a|b|i|u|s|q|em|br|img|sup|sub|del|abbr|cite|code|font|mark|span|small|strong";
const BLOCK: &str = "p|hr|ul|ol|li|td|th|pre|h[1-6]|blockquote";
/// Each of these becomes a plain `<div>`.
const BOXES: &str = concat!(
    "div|dl|dt|dd|tr|nav|body|html|main|aside|table|tbody|thead|tfoot|center|figure|footer|header",
    "|article|caption|section|figcaption",
);

/// Anything else in angle brackets is text, such as `<Name>` or `a<b and c>d`.
static TAG: LazyLock<Regex> = LazyLock::new(|| {
    let attribute = r#"[a-z:_-]+\s*=\s*(?:"[^"<]*"|'[^'<]*'|[^\s<>]+)|nowrap|noshade|hidden"#;
    pattern(&format!(r"(?i)<(/?)({INLINE}|{BLOCK}|{BOXES})(?:\s+(?:{attribute}))*\s*/?>|<"))
});
static ALL_HTML: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(r"(?is)\A\s*<(?:{BLOCK}|{BOXES})\b.*<(?:br|/?(?:{BLOCK}|{BOXES}))\s*/?>\s*\z"))
});
/// What a browser would not show.
static HIDDEN: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?is)<(?:!--|style\b|script\b).*?(?:(?:-->\s*)?</(?:style|script)>|-->)|<!doctype html>",
    )
});
static ESCAPE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\\([[:punct:]])"));

/// Takes a text that is HTML, or markdown with some tags in it. Any other comes back as it is.
pub fn to_markdown(text: &str) -> Cow<'_, str> {
    if text.matches('<').count() > MAX_TAGS {
        return text.into();
    }
    let text = HIDDEN.replace_all(text, "");
    if !has_tags(&text) {
        return text;
    }
    if ALL_HTML.is_match(&text) {
        return convert(&text).map_or(text, Cow::from);
    }
    // Line by line, and without the converter's escapes, so that the markdown stays as it was.
    let line = |line: &str| match has_tags(line).then(|| convert(line)).flatten() {
        Some(converted) => {
            let indent = &line[..line.len() - line.trim_start().len()];
            format!("{indent}{}", ESCAPE.replace_all(&converted, "$1"))
        }
        None => line.to_owned(),
    };
    text.lines().map(line).collect::<Vec<_>>().join("\n").into()
}

/// For a title or a name, which is not markdown.
pub fn to_plain(text: &str) -> String {
    let bare = TAG.replace_all(text, |tag: &Captures| if tag.get(2).is_some() { "" } else { "<" });
    html_escape::decode_html_entities(&bare).into_owned()
}

/// A `<br>` does not count: markdown reads it, and needs it in a table's cell.
fn has_tags(text: &str) -> bool {
    let mut names = TAG.captures_iter(text).filter_map(|tag| tag.get(2));
    names.any(|name| !name.as_str().eq_ignore_ascii_case("br"))
}

fn convert(html: &str) -> Option<String> {
    // With attributes and tables, a little HTML could make a tree of any size.
    let simple = TAG.replace_all(html, |tag: &Captures| {
        let name = tag.get(2).map(|name| name.as_str().to_lowercase());
        match name.as_deref() {
            None => "&lt;".to_owned(),
            Some("a" | "img") => tag[0].to_owned(),
            Some("td" | "th" | "sup") => " ".to_owned(),
            Some(name) if is_among(name, BOXES) => format!("<{}div>", &tag[1]),
            Some(name) => format!("<{}{name}>", &tag[1]),
        }
    });
    let options =
        Options { nesting_depth_limit: NestingDepthLimit::Error(MAX_DEPTH), ..Options::default() };
    let markdown = HtmlToMarkdown::builder().options(options).build().convert(&*simple).ok()?;
    (markdown.len() <= 2 * html.len()).then_some(markdown)
}
