//! Blocks and spans.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use url::Url;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Document {
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Block {
    Heading {
        level: u8,
        spans: Vec<Span>,
    },
    Paragraph(Vec<Span>),
    /// Small print.
    Note(Vec<Span>),
    Quote(Vec<Block>),
    List {
        /// The first item's number, in a numbered list.
        start: Option<u64>,
        items: Vec<Vec<Block>>,
    },
    Code(String),
    Table {
        head: Vec<Vec<Span>>,
        rows: Vec<Vec<Vec<Span>>>,
    },
    Rule,
}

/// A run of text in one style. A `\n` in it is a line break.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Span {
    pub text: String,
    #[serde(skip_serializing_if = "Style::is_plain")]
    pub style: Style,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<Link>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub live: Option<Live>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Style {
    pub bold: bool,
    pub italic: bool,
    pub strike: bool,
    pub code: bool,
    /// A citation's number, shown small.
    pub marker: bool,
}

/// Something that a platform may show better than the span's text does. None of them notifies
/// anyone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Live {
    /// A Unix time in seconds, as a countdown.
    Countdown(i64),
    Channel(String),
    Role(String),
    Person(String),
    /// A command that a tap begins to type. `id` is the platform's for it.
    Command {
        name: String,
        id: String,
    },
}

/// An http(s) address that is short enough to fit on any page. Its copies share their text.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Link(#[serde(with = "shared_url")] Arc<Url>);

impl Link {
    pub const MAX_LENGTH: usize = 1000;

    pub fn parse(address: &str) -> Option<Self> {
        let url = Url::parse(address.trim()).ok()?;
        let web = matches!(url.scheme(), "http" | "https");
        (web && url.as_str().len() <= Self::MAX_LENGTH).then(|| Self(Arc::new(url)))
    }

    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    pub fn host(&self) -> &str {
        self.0.host_str().unwrap_or_default()
    }
}

impl Style {
    pub fn is_plain(&self) -> bool {
        *self == Self::default()
    }
}

impl Span {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn bold(text: impl Into<String>) -> Self {
        let mut span = Self::plain(text);
        span.style.bold = true;
        span
    }

    pub fn italic(text: impl Into<String>) -> Self {
        let mut span = Self::plain(text);
        span.style.italic = true;
        span
    }

    pub fn code(text: impl Into<String>) -> Self {
        let mut span = Self::plain(text);
        span.style.code = true;
        span
    }

    pub fn linked(self, link: Option<Link>) -> Self {
        Self { link, ..self }
    }

    pub fn live(self, live: Live) -> Self {
        Self { live: Some(live), ..self }
    }
}

impl Block {
    pub fn heading(level: u8, text: impl Into<String>) -> Self {
        Self::Heading { level, spans: vec![Span::plain(text)] }
    }

    pub fn paragraph(text: impl Into<String>) -> Self {
        Self::Paragraph(vec![Span::plain(text)])
    }

    pub fn note(text: impl Into<String>) -> Self {
        Self::Note(vec![Span::plain(text)])
    }

    /// A bulleted list with one line to an item.
    pub fn bullets(lines: impl IntoIterator<Item = Vec<Span>>) -> Self {
        let items = lines.into_iter().map(|line| vec![Self::Paragraph(line)]);
        Self::List { start: None, items: items.collect() }
    }
}

impl From<Vec<Block>> for Document {
    fn from(blocks: Vec<Block>) -> Self {
        Self { blocks }
    }
}

/// Stores a shared address as the address itself.
mod shared_url {
    use std::sync::Arc;

    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use url::Url;

    pub fn serialize<S: Serializer>(url: &Url, serializer: S) -> Result<S::Ok, S::Error> {
        url.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<Url>, D::Error> {
        Url::deserialize(deserializer).map(Arc::new)
    }
}
