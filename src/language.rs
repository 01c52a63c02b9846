//! The languages that Ambo speaks, and the Fluent catalogues behind them.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

use crate::text::{key, without_fillers};

static CATALOGUES: Dir = include_dir!("$CARGO_MANIFEST_DIR/locales");

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    EnumCount,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Es,
    Pt,
    Fr,
    It,
    De,
    Pl,
    Id,
    Vi,
}

/// Something to tell a person, before it is put into their language. Build one with [`msg!`].
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: String,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Text(String),
    Number(i64),
}

/// `msg!("queue-place", place = 3)` names a catalogue entry and fills its variables.
#[macro_export]
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::language::Message {
            id: ($id).into(),
            arguments: vec![$((stringify!($name), ($value).into())),*],
        }
    };
}

impl Language {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn code(self) -> &'static str {
        self.into()
    }

    /// The language's name for itself.
    pub fn name(self) -> &'static str {
        match self {
            Self::En => "English",
            Self::Es => "Español",
            Self::Pt => "Português",
            Self::Fr => "Français",
            Self::It => "Italiano",
            Self::De => "Deutsch",
            Self::Pl => "Polski",
            Self::Id => "Bahasa Indonesia",
            Self::Vi => "Tiếng Việt",
        }
    }

    /// Reads a code (`pt`), a locale (`pt-BR`, `pt_BR.UTF-8`), or a name in any of the languages.
    pub fn parse(text: &str) -> Option<Self> {
        let code = text.trim().split(['-', '_', '.']).next()?.to_lowercase();
        // Every request has a locale, and that of another language is not worth a search.
        let is_code = code.len() == 2 && !text.trim().contains(' ') && code != "vn";
        if is_code { code.parse().ok() } else { Self::named(text) }
    }

    fn named(text: &str) -> Option<Self> {
        let lists = |id| Self::ALL.iter().flat_map(move |language| language.words(id));
        let names = || {
            let own = Self::ALL.iter().map(|language| (*language, language.name()));
            let listed = Self::ALL.iter().flat_map(|speaker| speaker.series("language-names"));
            own.chain(listed.filter_map(|(index, name)| Some((*Self::ALL.get(index)?, name))))
        };
        // As in "English (UK)".
        let text = text
            .split_once('(')
            .filter(|(_, rest)| rest.ends_with(')'))
            .map_or(text, |(name, _)| name);
        let typed = without_fillers(text, lists("language-ignored").chain(lists("polite")));
        let mut keys = typed.iter().map(|words| key(words));
        keys.find_map(|typed| Some(names().find(|(_, name)| key(name) == typed)?.0))
    }

    /// The spellings in one of the lists of `locales/words`. Ambo writes the first.
    ///
    /// The lists are searched where they lie, since a catalogue is held in memory whole.
    pub fn words(self, id: &str) -> impl Iterator<Item = &'static str> + use<> {
        self.series(id).map(|(_, spelling)| spelling)
    }

    /// The spellings in a list of several meanings, each with the place of its meaning from 0.
    pub fn series(self, id: &str) -> impl Iterator<Item = (usize, &'static str)> + use<> {
        let file = CATALOGUES.get_file(format!("words/{}.txt", self.code()));
        let mut lines = file.and_then(|file| file.contents_utf8()).unwrap_or_default().lines();
        let list = lines.find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "));
        let meanings = list.into_iter().flat_map(|list| list.split('|')).enumerate();
        meanings.flat_map(|(index, words)| words.split(',').map(move |word| (index, word.trim())))
    }

    /// The text of a message that has no variables.
    pub fn text(self, id: &str) -> String {
        self.say(&msg!(id))
    }

    /// Plain text: what a variable holds is never read as markup.
    pub fn say(self, message: &Message) -> String {
        self.find(message).or_else(|| Self::En.find(message)).unwrap_or_else(|| {
            tracing::error!(id = message.id, "no catalogue has this message");
            message.id.clone()
        })
    }

    /// `None` if this language's catalogue lacks the message.
    pub fn find(self, message: &Message) -> Option<String> {
        // Discord is sent every language's descriptions at the start, and mostly needs no more of it.
        let descriptions = self.bundle(Part::Descriptions);
        let bundle = if descriptions.has_message(&message.id) {
            descriptions
        } else {
            self.bundle(Part::All)
        };
        let pattern = bundle.get_message(&message.id)?.value()?;
        let arguments: FluentArgs = (message.arguments.iter())
            .map(|(name, argument)| match argument {
                Argument::Text(text) => (*name, FluentValue::from(text.as_str())),
                Argument::Number(number) => (*name, FluentValue::from(*number)),
            })
            .collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        if !errors.is_empty() {
            tracing::error!(id = message.id, ?errors, "a message is incomplete");
        }
        Some(text.into_owned())
    }

    fn bundle(self, part: Part) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [[OnceLock<FluentBundle<FluentResource>>; 2]; Language::COUNT] =
            [const { [const { OnceLock::new() }; 2] }; Language::COUNT];
        BUNDLES[self as usize][part as usize].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            // Isolation marks would end up inside commands that people copy.
            bundle.set_use_isolating(false);
            let files = CATALOGUES.get_dir(self.code()).into_iter().flat_map(Dir::files);
            let files =
                files.filter(|file| part == Part::All || file.path().ends_with("commands.ftl"));
            for source in files.filter_map(|file| file.contents_utf8()) {
                let resource = FluentResource::try_new(source.to_owned());
                bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
            }
            bundle
        })
    }
}

/// How much of a catalogue is read into memory.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Descriptions,
    All,
}

macro_rules! arguments {
    ($variant:ident($convert:expr): $($source:ty),*) => {
        $(impl From<$source> for Argument {
            fn from(value: $source) -> Self {
                Self::$variant($convert(value))
            }
        })*
    };
}

arguments!(Text(String::from): String, &str, &String);
arguments!(Number(i64::from): i8, i16, i32, i64, u8, u16, u32);
arguments!(Number(|count| i64::try_from(count).unwrap_or(i64::MAX)): usize, u64);
