//! A place in a document: a citation, a search hit, or where a passage is from.

use serde_json::Value;

use super::json::{self, Record, is_bookkeeping, is_short};
use super::text::{address, phrase};
use super::{cite, html};
use crate::document::{Link, Span};
use crate::language::Language;
use crate::text::shorten;

/// A longer one could not be typed after `document`.
const MAX_ID_BYTES: usize = 500;

const LINK_KEYS: &[&str] = &["url", "source url", "link", "uri", "href", "source"];
const ID_KEYS: &[&str] = &["id", "document id", "doc id", "uuid"];
const TITLE_KEYS: &[&str] = &["document title", "title", "name", "work", "document"];
const AUTHOR_KEYS: &[&str] = &["document author", "author"];
const SECTION_KEYS: &[&str] = &["document reference", "ref", "reference", "paragraph", "section"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DocumentSource {
    pub id: Option<String>,
    pub title: Option<String>,
    pub author: Option<String>,
    pub section: Option<String>,
    pub link: Option<Link>,
    /// What follows `/ref/` in the link.
    pub link_section: Option<String>,
}

impl DocumentSource {
    /// Reads the records that are not one of several, with the records inside them.
    pub(super) fn from_parts(parts: &[Value]) -> Self {
        let records: Vec<_> = json::lone_records(parts).collect();
        let find = |names| records.iter().find_map(|record| json::text_field(record, names));
        let source = Self {
            id: find(ID_KEYS).filter(|id| id.len() <= MAX_ID_BYTES),
            title: find(TITLE_KEYS).map(|title| clean(&title)),
            author: find(AUTHOR_KEYS).map(|author| clean(&author)),
            section: find(SECTION_KEYS).map(|section| clean(&section)),
            ..Self::default()
        };
        source.with_link(find(LINK_KEYS).as_deref().and_then(Link::parse))
    }

    /// An entry of a list: a record, an address or a title.
    pub(super) fn from_entry(value: &Value) -> Self {
        match value.as_str().map(|text| (text, address(text))) {
            Some((_, Some(link))) => Self::default().with_link(Some(link)),
            Some((title, None)) => Self { title: Some(clean(title)), ..Self::default() },
            None => Self::from_parts(std::slice::from_ref(value)),
        }
    }

    fn with_link(self, link: Option<Link>) -> Self {
        let link_section = link.as_ref().and_then(|link| {
            let (_, tail) = link.as_str().split_once("/ref/")?;
            let tail = tail.split(['?', '#', '/']).next()?;
            let (decoded, _) = url::form_urlencoded::parse(tail.as_bytes()).next()?;
            Some(clean(&decoded))
        });
        Self { link, link_section, ..self }
    }

    /// What it gives as its place in the work, the more trustworthy first.
    pub fn labels(&self) -> impl Iterator<Item = &String> {
        self.section.iter().chain(&self.link_section)
    }

    /// Whether the links show that the two are from different documents.
    pub fn is_apart_from(&self, other: &Self) -> bool {
        let document =
            |source: &Self| Some(source.link.as_ref()?.as_str().split("/ref/").next()?.to_owned());
        (document(self).zip(document(other))).is_some_and(|(one, other)| one != other)
    }

    /// The linked title, then the section and the author.
    pub(super) fn describe(&self, language: Language) -> Vec<Span> {
        let title = self.title.clone();
        let title = title.unwrap_or_else(|| language.text("result-untitled"));
        let in_title = format!(" {} ", phrase(&title));
        let is_new = |detail: &&String| !in_title.ends_with(&format!(" {} ", phrase(detail)));
        let section = self.labels().next().filter(is_new);
        let section = section.map(|section| cite::place(&title, section, language));
        let author = self.author.as_ref().filter(is_new).map(|author| format!(", {author}"));
        let details = section.into_iter().chain(author).map(Span::plain);
        let title = Span::plain(title).linked(self.link.clone());
        [title].into_iter().chain(details).collect()
    }
}

/// The record's brief strings that are meant for people.
pub fn short_texts(record: &Record) -> impl Iterator<Item = String> {
    let fields = record.iter().filter(|(key, _)| !is_bookkeeping(key));
    (fields.filter_map(|(_, value)| value.as_str()))
        .filter(|text| is_short(text) && !text.trim().is_empty() && address(text).is_none())
        .map(clean)
}

fn clean(text: &str) -> String {
    let text = html::to_plain(text);
    shorten(text.trim().trim_end_matches(".pdf"), 200)
}
