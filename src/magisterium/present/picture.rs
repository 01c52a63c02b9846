//! Finds the picture for a card.

use pulldown_cmark::{Event, Parser, Tag};
use serde_json::Value;

use super::content::OutcomeContent;
use super::json::{self, key_has};
use super::text::address;
use crate::document::{Link, MarkupBudget};

const PICTURE_WORDS: &[&str] =
    &["image", "images", "img", "photo", "picture", "portrait", "thumbnail"];
const ENDINGS: [&str; 5] = [".jpg", ".jpeg", ".png", ".gif", ".webp"];

/// Takes the picture out of the content, so that it does not show as a link as well.
pub fn take(content: &mut OutcomeContent) -> Option<Link> {
    let found = [from_data(content), from_text(content), from_files(content)];
    found.into_iter().flatten().next()
}

fn from_data(content: &mut OutcomeContent) -> Option<Link> {
    let mut fields = json::walk(&content.data, false).into_iter();
    let link = fields.find_map(|(key, value)| in_field(key, value))?;
    json::take(&mut content.data, &|key, value| in_field(key, value).is_some());
    Some(link)
}

fn in_field(key: &str, value: &Value) -> Option<Link> {
    if !key_has(key, PICTURE_WORDS) || key_has(key, &["source", "page"]) {
        return address(value.as_str()?).filter(has_picture_ending);
    }
    let mut inside = json::walk(std::slice::from_ref(value), true).into_iter();
    inside.find_map(|(_, value)| address(value.as_str()?))
}

fn from_text(content: &mut OutcomeContent) -> Option<Link> {
    let (formatted, _) = MarkupBudget::default().divide(&content.text);
    let mut events = Parser::new(formatted).into_offset_iter();
    let (link, range) = events.find_map(|(event, range)| match event {
        Event::Start(Tag::Image { dest_url, .. }) => Some((Link::parse(&dest_url)?, range)),
        _ => None,
    })?;
    content.text.replace_range(range, "");
    Some(link)
}

fn from_files(content: &mut OutcomeContent) -> Option<Link> {
    let (index, link) = content.files.iter().enumerate().find_map(|(index, file)| {
        let link = Link::parse(&file.uri)?;
        let is_image = file.mime_type.as_ref().is_some_and(|mime| mime.starts_with("image/"));
        (is_image || has_picture_ending(&link)).then_some((index, link))
    })?;
    content.files.remove(index);
    Some(link)
}

fn has_picture_ending(link: &Link) -> bool {
    let path = link.as_str().split(['?', '#']).next().unwrap_or_default();
    ENDINGS.iter().any(|ending| path.to_lowercase().ends_with(ending))
}
