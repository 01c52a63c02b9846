//! The three feasts that a country may keep on a Sunday, and who does.

use serde::{Deserialize, Serialize};

use super::fold;
use super::lexicon::{Lexicon, Token, first_spelling};
use crate::language::{Language, Message};
use crate::msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Calendar {
    pub epiphany_on_sunday: bool,
    pub ascension_on_sunday: bool,
    pub corpus_christi_on_sunday: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Feast {
    Epiphany,
    Ascension,
    CorpusChristi,
}

use Feast::{Ascension, CorpusChristi, Epiphany};

const FEASTS: &[Feast] = &[Epiphany, Ascension, CorpusChristi];

/// A name, other names for it, and the feasts that it keeps on Sunday.
#[rustfmt::skip]
const PRESETS: &[(&str, &[&str], &[Feast])] = &[
    ("General", &["universal", "roman", "va", "vatican"], &[]),
    ("Australia", &["au"], FEASTS),
    ("Austria", &["at", "osterreich"], &[]),
    ("Brazil", &["br", "brasil"], &[Epiphany, Ascension]),
    ("Canada", &["ca"], FEASTS),
    ("England and Wales", &["england", "wales", "gb-eng", "gb-wls"], &[CorpusChristi]),
    ("France", &["fr"], &[Epiphany, CorpusChristi]),
    ("Germany", &["de", "deutschland"], &[]),
    ("Indonesia", &["id"], &[Epiphany, CorpusChristi]),
    ("Ireland", &["ie", "eire"], &[Ascension, CorpusChristi]),
    ("Italy", &["it", "italia"], &[Ascension, CorpusChristi]),
    ("Mexico", &["mx"], &[Epiphany, Ascension]),
    ("Philippines", &["ph", "pilipinas"], FEASTS),
    ("Poland", &["pl", "polska"], &[Ascension]),
    ("Portugal", &["pt"], &[Epiphany, Ascension]),
    ("Spain", &["es", "espana"], &[Ascension, CorpusChristi]),
    ("United States", &["us", "usa"], FEASTS),
    ("United States (Ascension Thursday)", &["us-thursday"], &[Epiphany, CorpusChristi]),
    ("Vietnam", &["vn"], FEASTS),
];

static LEXICON: Lexicon<Feast> = Lexicon::new(|| {
    let feasts = FEASTS.iter().map(|feast| (feast.id().into(), Some(*feast)));
    feasts.chain([("calendar-ignored".into(), None)]).collect()
});

impl Calendar {
    /// Reads a country's name or code, or a list of the feasts that are kept on Sunday.
    pub fn parse(text: &str) -> Result<Self, Message> {
        let listed = || Language::ALL.iter().find_map(|it| Self::listed(text, *it));
        Self::preset(text).or_else(listed).ok_or_else(|| {
            let presets = Self::presets().collect::<Vec<_>>().join(", ");
            msg!("calendar-unknown", presets = presets)
        })
    }

    pub fn presets() -> impl Iterator<Item = &'static str> {
        PRESETS.iter().map(|(name, ..)| *name)
    }

    pub fn describe(self, language: Language) -> String {
        let names: Vec<_> = (FEASTS.iter())
            .filter(|feast| self.moves(**feast))
            .map(|feast| first_spelling(feast.id(), language))
            .collect();
        if names.is_empty() {
            return language.text("calendar-general");
        }
        language.say(&msg!("calendar-on-sunday", feasts = names.join(", ")))
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|choices| Self {
            epiphany_on_sunday: choices & 1 != 0,
            ascension_on_sunday: choices & 2 != 0,
            corpus_christi_on_sunday: choices & 4 != 0,
        })
    }

    fn preset(text: &str) -> Option<Self> {
        let letters = |name: &str| fold(name).replace(|it: char| !it.is_alphanumeric(), "");
        let typed = letters(text);
        let (.., feasts) = PRESETS.iter().find(|(name, others, _)| {
            letters(name) == typed || others.iter().any(|other| letters(other) == typed)
        })?;
        Some(Self::moving(|feast| feasts.contains(&feast)))
    }

    fn listed(text: &str, language: Language) -> Option<Self> {
        let tokens = LEXICON.read(text, language)?;
        let named = |feast| tokens.contains(&Token::Word(feast));
        (FEASTS.iter().copied().any(named)).then(|| Self::moving(named))
    }

    fn moving(on_sunday: impl Fn(Feast) -> bool) -> Self {
        Self {
            epiphany_on_sunday: on_sunday(Epiphany),
            ascension_on_sunday: on_sunday(Ascension),
            corpus_christi_on_sunday: on_sunday(CorpusChristi),
        }
    }

    fn moves(self, feast: Feast) -> bool {
        match feast {
            Epiphany => self.epiphany_on_sunday,
            Ascension => self.ascension_on_sunday,
            CorpusChristi => self.corpus_christi_on_sunday,
        }
    }
}

impl Feast {
    fn id(self) -> &'static str {
        match self {
            Epiphany => "calendar-epiphany",
            Ascension => "calendar-ascension",
            CorpusChristi => "calendar-corpus-christi",
        }
    }
}
