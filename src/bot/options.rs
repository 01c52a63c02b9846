//! A command's options: how each is declared, and how its text becomes a value.

use std::num::NonZeroU32;

use super::command::Mistake;
use crate::chat::{Invocation, PersonId, Platform};
use crate::language::{Language, Message};
use crate::magisterium::Question;
use crate::msg;

/// The word that resets a setting to the value in `bot.toml`.
pub(super) const RESET: &str = "default";
const LONGEST_OPTION: usize = 500;

#[derive(Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub kind: Kind,
    pub required: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Text,
    /// It may be long, and is watched for words that call for a pastoral reply.
    Question,
    /// It is only for where commands are typed, since elsewhere a menu takes its place.
    TypedOnly,
    Flag,
    Number,
    Channel,
    Role,
    Person,
    OneOf(&'static [&'static str]),
    /// Any text, with suggestions while it is typed.
    Suggested(Suggest),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Suggest {
    Date,
    Zone,
    Calendar,
    Language,
    Schedule,
    Title,
}

/// What was typed for a command whose required options are all there.
pub(super) struct Options<'a> {
    pub invocation: &'a Invocation,
    pub platform: Platform,
}

impl OptionSpec {
    pub fn description(&self, language: Language) -> String {
        language.text(&format!("option-{}", self.name))
    }

    /// Whether a typed word is its name, or a usual short form of that.
    pub(super) fn is_called(&self, word: &str) -> bool {
        let others: &[&str] = match self.name {
            "timezone" => &["tz", "zone", "time_zone", "time-zone"],
            "language" => &["lang"],
            "post" => &["content"],
            "when" => &["time", "cron"],
            _ => &[],
        };
        others.iter().chain([&self.name]).any(|name| name.eq_ignore_ascii_case(word))
    }

    pub(super) fn check_length(&self, value: &str) -> Result<(), Message> {
        let most = if self.kind == Kind::Question { Question::MAX_LENGTH } else { LONGEST_OPTION };
        match value.chars().count() {
            length if length > most => Err(msg!("option-too-long", length = length, most = most)),
            _ => Ok(()),
        }
    }
}

impl Options<'_> {
    pub fn optional(&self, name: &str) -> Option<String> {
        self.invocation.get(name).map(String::from)
    }

    pub fn text(&self, name: &str) -> String {
        self.optional(name).unwrap_or_default()
    }

    pub fn parsed<T>(
        &self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, Message>,
    ) -> Result<Option<T>, Mistake> {
        Ok(self.invocation.get(name).map(parse).transpose()?)
    }

    /// `None` for the word that resets it.
    pub fn setting<T>(
        &self,
        name: &str,
        parse: impl Fn(&str) -> Result<T, Message>,
    ) -> Result<Option<T>, Mistake> {
        if self.text(name).eq_ignore_ascii_case(RESET) {
            Ok(None)
        } else {
            self.parsed(name, parse)
        }
    }

    pub fn number(&self, name: &str) -> Result<Option<NonZeroU32>, Mistake> {
        self.parsed(name, |text| text.parse().or(Err(msg!("option-not-a-number", option = name))))
    }

    /// Anything but a plain no counts as yes, since a mistake must not make a question public.
    pub fn flag(&self, name: &str) -> bool {
        let is_no =
            |text: &str| ["false", "no", "off", "0"].iter().any(|no| no.eq_ignore_ascii_case(text));
        self.invocation.get(name).is_some_and(|text| !is_no(text))
    }

    pub fn person(&self, name: &str) -> Result<PersonId, Mistake> {
        let id = self.text(name);
        let is_person = self.platform.features().is_person;
        if is_person(&id) { Ok(PersonId::new(id)) } else { Err(msg!("option-not-a-person").into()) }
    }
}
