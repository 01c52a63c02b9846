//! A place in a document: a citation, a search hit, or where a passage is from.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::cite;
use super::json::{self, Record, is_plumbing, is_short, key_has, key_words};
use super::text::{address, pattern, phrase, plain};
use crate::document::{Link, Span};
use crate::language::Language;
use crate::text::shorten;

pub const LINK_KEYS: &[&str] = &["url", "source url", "link", "uri", "href", "source"];
const ID_KEYS: &[&str] = &["id", "document id", "doc id", "uuid"];
const TITLE_KEYS: &[&str] = &["document title", "title", "name", "work", "document"];
const AUTHOR_KEYS: &[&str] = &["document author", "author"];
const SECTION_KEYS: &[&str] = &["document reference", "ref", "reference", "paragraph", "section"];

static ID_IN_TEXT: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)[(\[]?\b(?:document[ _])?id\b ?[:=] *([^\s)\],;]+)[)\]]?"));
static ADDRESS_IN_TEXT: LazyLock<Regex> = LazyLock::new(|| pattern(r"\(?(https?://[^\s)]+)\)?"));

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
    /// Reads a record with the records inside it, or a line of text.
    pub(super) fn from_value(value: &Value) -> Self {
        if let Value::String(text) = value {
            return Self::from_line(&[Span::plain(text)]);
        }
        let records: Vec<_> = json::lone_records(std::slice::from_ref(value)).collect();
        let find = |names| records.iter().find_map(|record| json::text_field(record, names));
        let fields = || records.iter().copied().flatten();
        let any_id = || fields().find(|(key, _)| key_has(key, &["id"]));
        let any_link = || fields().find_map(|(_, value)| address(value.as_str()?));
        let link = find(LINK_KEYS).as_deref().and_then(address);
        let source = Self {
            id: find(ID_KEYS).or_else(|| json::scalar(any_id()?.1)),
            title: find(TITLE_KEYS).map(|title| clean(&title)),
            author: find(AUTHOR_KEYS).map(|author| clean(&author)),
            section: find(SECTION_KEYS).map(|section| clean(&section)),
            ..Self::default()
        };
        source.with_link(link.or_else(any_link))
    }

    /// For an entry of a list, which needs some title even if no key is a familiar one.
    pub(super) fn from_entry(value: &Value) -> Self {
        let mut source = Self::from_value(value);
        if let (None, Some(record)) = (&source.title, value.as_object()) {
            let is_known = |text: &String| {
                [&source.id, &source.author, &source.section].contains(&&Some(text.clone()))
            };
            source.title = short_texts(record).find(|text| !is_known(text));
        }
        source
    }

    /// Reads a line such as `[Title](address) (id: 7)`.
    pub(super) fn from_line(line: &[Span]) -> Self {
        let text = plain(line);
        let written_out = || Link::parse(&ADDRESS_IN_TEXT.captures(&text)?[1]);
        let link = line.iter().find_map(|span| span.link.clone());
        let rest = ADDRESS_IN_TEXT.replace_all(&text, "");
        let id = ID_IN_TEXT.captures(&rest).map(|found| found[1].to_owned());
        let title = ID_IN_TEXT.replace_all(&rest, "");
        let title = title.trim_matches(|c: char| c.is_whitespace() || "-–—:,|".contains(c));
        let source =
            Self { id, title: (!title.is_empty()).then(|| clean(title)), ..Self::default() };
        source.with_link(link.or_else(written_out))
    }

    /// Reads a line such as `Author: Paul VI`, if it is one.
    pub(super) fn from_labelled_line(line: &[Span]) -> Option<Self> {
        let text = plain(line);
        let whole = Self::from_line(line);
        if whole.title.is_none() {
            return Some(whole);
        }
        let (key, value) = text.split_once(':')?;
        let key = key_words(key);
        let value = Some(clean(value)).filter(|text| is_short(text) && !text.is_empty());
        let under = |names: &[&str]| value.clone().filter(|_| names.contains(&key.as_str()));
        let source = Self {
            title: under(TITLE_KEYS),
            author: under(AUTHOR_KEYS),
            section: under(SECTION_KEYS),
            ..Self::default()
        };
        let source = source.with_link(whole.link.filter(|_| LINK_KEYS.contains(&key.as_str())));
        (source != Self::default()).then_some(source)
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

    /// Fills what this lacks from `other`.
    pub(super) fn or(self, other: Self) -> Self {
        let source = Self {
            id: self.id.or(other.id),
            title: self.title.or(other.title),
            author: self.author.or(other.author),
            section: self.section.or(other.section),
            ..Self::default()
        };
        source.with_link(self.link.or(other.link))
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
    let fields = record.iter().filter(|(key, _)| !is_plumbing(key));
    (fields.filter_map(|(_, value)| value.as_str()))
        .filter(|text| is_short(text) && address(text).is_none())
        .map(clean)
}

fn clean(text: &str) -> String {
    let text = html_escape::decode_html_entities(text);
    shorten(text.trim().trim_end_matches(".pdf"), 200)
}
