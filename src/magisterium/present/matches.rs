//! The several people or dioceses that a name may fit.

use serde_json::Value;

use super::compose::numbered;
use super::content::OutcomeContent;
use super::json::{self, Record, is_bookkeeping, key_has};
use super::source::{DocumentSource, short_texts};
use crate::chat::{Choice, Invocation, Menu, Reply};
use crate::document::{Block, Span, text_of};
use crate::language::Language;
use crate::magisterium::Profile;
use crate::msg;
use crate::text::shorten;

const LIST_WORDS: &[&str] =
    &["matches", "candidates", "suggestions", "alternatives", "options", "results"];

pub struct Match {
    name: String,
    /// What tells it from its namesakes.
    details: Vec<String>,
    id: Option<String>,
    source_code: Option<String>,
}

/// The record that the result is about, if it is about one.
pub fn subject(content: &OutcomeContent) -> Option<&Record> {
    let is_described = |record: &Record| {
        let about = |key: &&String| !is_bookkeeping(key) && !key_has(key, LIST_WORDS);
        record.keys().filter(about).count() > 1
    };
    json::lone_records(&content.data)
        .find(|record| json::name(record).is_some() && is_described(record))
}

/// Empty unless upstream offers a choice.
pub fn find(content: &OutcomeContent) -> Vec<Match> {
    // A profile has lists of its own, such as a bishop's lineage, so the key matters unless the
    // list is all that there is.
    let has_subject = subject(content).is_some();
    let is_choice = |(key, entries): &(&str, &Vec<Value>)| {
        let of_records = entries.iter().all(Value::is_object);
        let is_single_result = entries.len() == 1 && of_records && !content.reports_no_match();
        !is_single_result
            && !entries.is_empty()
            && (key_has(key, LIST_WORDS) || of_records && !has_subject && content.text.is_empty())
    };
    let entries = json::lists(&content.data).find(is_choice).into_iter().flat_map(|(_, list)| list);
    entries.filter_map(Match::from_value).take(Menu::MAX_CHOICES).collect()
}

/// Where there is prose, it stands in place of the list.
pub fn offer(
    content: &OutcomeContent,
    matches: &[Match],
    asked: &str,
    runs: impl Fn(&Match) -> Invocation,
    language: Language,
) -> Reply {
    let title = language.say(&msg!("card-several", name = shorten(asked, 100)));
    let list =
        || vec![Block::heading(3, title), numbered(matches.iter().map(Match::describe))].into();
    let prose = content.show_prose(language);
    let menu = Menu {
        prompt: language.text("card-pick"),
        choices: choices(matches, runs),
        listed: prose.is_none(),
    };
    Reply { menu: Some(menu), ..prose.unwrap_or_else(list) }
}

pub fn choices(matches: &[Match], runs: impl Fn(&Match) -> Invocation) -> Vec<Choice> {
    let choice = |candidate: &Match| Choice {
        label: shorten(&text_of(&candidate.describe()), 100),
        runs: runs(candidate),
    };
    matches.iter().map(choice).collect()
}

impl Match {
    /// What to ask for to get just this one. Its name may be as ambiguous as the first.
    pub fn key(&self, kind: Profile) -> &str {
        let key = match kind {
            Profile::Diocese => &self.source_code,
            _ => &self.id,
        };
        key.as_ref().unwrap_or(&self.name)
    }

    fn from_value(value: &Value) -> Option<Self> {
        let Value::Object(record) = value else {
            let name = shorten(&json::scalar(value)?, 100);
            return Some(Self { name, details: Vec::new(), id: None, source_code: None });
        };
        let name = json::name(record).or_else(|| short_texts(record).next())?;
        let name = shorten(&name, 100);
        let source_code = json::text_field(record, &["source code", "code"]);
        let details =
            short_texts(record).filter(|text| *text != name && Some(text) != source_code.as_ref());
        Some(Self {
            details: details.take(2).collect(),
            id: DocumentSource::from_entry(value).id,
            name,
            source_code,
        })
    }

    fn describe(&self) -> Vec<Span> {
        let details = self.details.iter().map(|detail| Span::plain(format!(" · {detail}")));
        [Span::bold(&self.name)].into_iter().chain(details).collect()
    }
}
