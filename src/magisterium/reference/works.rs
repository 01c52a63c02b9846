//! The works that can be quoted. The other names that they go by are in the catalogues.

use super::article::article;
use super::location::{Location, Misfit};
use super::numbered::Grammar;
use super::verses::verses;
use super::words::{Token, key, key_of, tokens};
use crate::calendar::Book;
use crate::language::Language;

/// For a work whose length Ambo does not know.
const LAST_OF_ANY_WORK: u32 = 9999;

#[derive(Clone, Debug, PartialEq)]
pub enum CitedWork {
    Known(&'static KnownWork),
    /// Any other title, as it was typed. It has only letters, spaces and a few harmless marks.
    Named(String),
    Book(Book),
}

#[derive(Debug, PartialEq)]
pub struct KnownWork {
    /// Empty for the Latin Code, which a bare `can.` stands for.
    pub short: &'static str,
    /// As upstream is likely to have it.
    pub title: &'static str,
    numbering: Numbering,
    /// The catalogue entry for a title that is translated. Latin incipits are not.
    message: Option<&'static str>,
    /// For a work with look-alikes, all that may stand beside its title, as `phrase` gives it.
    pub editions: &'static [&'static str],
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Numbering {
    Paragraphs { last: u32 },
    Canons { last: u32 },
    Articles,
}

const CATECHISM: KnownWork = KnownWork {
    message: Some("quote-work-catechism"),
    editions: &["second edition", "2nd edition", "2nd ed", "1992", "1997"],
    ..document("CCC", "Catechism of the Catholic Church", 2865)
};

pub const LATIN_CODE: KnownWork = KnownWork {
    message: Some("quote-work-latin-code"),
    editions: &["codex iuris canonici", "cic", "1983"],
    ..code("", "Code of Canon Law", 1752)
};

pub const OLD_CODE: KnownWork = KnownWork {
    editions: &["codex iuris canonici", "pio benedictine"],
    ..code("CIC/1917", "1917 Code of Canon Law", 2414)
};

const EASTERN_CODE: KnownWork = KnownWork {
    message: Some("quote-work-eastern-code"),
    editions: &["1990"],
    ..code("CCEO", "Code of Canons of the Eastern Churches", 1546)
};

const SUMMA: KnownWork =
    KnownWork { numbering: Numbering::Articles, ..document("ST", "Summa Theologiae", 0) };

const fn document(short: &'static str, title: &'static str, last: u32) -> KnownWork {
    KnownWork {
        short,
        title,
        numbering: Numbering::Paragraphs { last },
        message: None,
        editions: &[],
    }
}

const fn code(short: &'static str, title: &'static str, last: u32) -> KnownWork {
    KnownWork { numbering: Numbering::Canons { last }, ..document(short, title, last) }
}

pub static WORKS: &[KnownWork] = &[
    CATECHISM,
    LATIN_CODE,
    OLD_CODE,
    EASTERN_CODE,
    SUMMA,
    document("LG", "Lumen Gentium", 69),
    document("GS", "Gaudium et Spes", 93),
    document("DV", "Dei Verbum", 26),
    document("SC", "Sacrosanctum Concilium", 130),
    document("AA", "Apostolicam Actuositatem", 33),
    document("AG", "Ad Gentes", 42),
    document("CD", "Christus Dominus", 44),
    document("DH", "Dignitatis Humanae", 15),
    document("GE", "Gravissimum Educationis", 12),
    document("IM", "Inter Mirifica", 24),
    document("NA", "Nostra Aetate", 5),
    document("OE", "Orientalium Ecclesiarum", 30),
    document("OT", "Optatam Totius", 22),
    document("PC", "Perfectae Caritatis", 25),
    document("PO", "Presbyterorum Ordinis", 22),
    document("UR", "Unitatis Redintegratio", 24),
    document("HV", "Humanae Vitae", 31),
    document("EN", "Evangelii Nuntiandi", 82),
    document("FC", "Familiaris Consortio", 86),
    document("CA", "Centesimus Annus", 62),
    document("VS", "Veritatis Splendor", 120),
    document("EV", "Evangelium Vitae", 105),
    document("FR", "Fides et Ratio", 108),
    document("DCE", "Deus Caritas Est", 42),
    document("CiV", "Caritas in Veritate", 79),
    document("EG", "Evangelii Gaudium", 288),
    document("LS", "Laudato Si'", 246),
    document("AL", "Amoris Laetitia", 325),
    document("FT", "Fratelli Tutti", 287),
    document("ChV", "Christus Vivit", 299),
    document("SS", "Spe Salvi", 50),
    document("LF", "Lumen Fidei", 60),
    document("RN", "Rerum Novarum", 64),
    document("PP", "Populorum Progressio", 87),
    document("RH", "Redemptor Hominis", 22),
    document("SRS", "Sollicitudo Rei Socialis", 49),
    document("VD", "Verbum Domini", 124),
    document("DN", "Dilexit Nos", 220),
    document("GIRM", "General Instruction of the Roman Missal", 399),
    document("CCCC", "Compendium of the Catechism of the Catholic Church", 598),
    document("CSDC", "Compendium of the Social Doctrine of the Church", 583),
];

impl KnownWork {
    /// What the catalogues' lists of names call it.
    pub fn id(&self) -> &'static str {
        if self.short.is_empty() { "CIC" } else { self.short }
    }

    pub fn name(&self, language: Language) -> String {
        self.message.map_or_else(|| self.title.to_owned(), |id| language.text(id))
    }
}

impl CitedWork {
    pub fn name(&self, language: Language) -> String {
        match self {
            Self::Known(work) => work.name(language),
            Self::Named(title) => title.clone(),
            Self::Book(book) => book.name(language),
        }
    }

    /// As upstream is likely to have it.
    pub fn title(&self) -> String {
        match self {
            Self::Known(work) => work.title.to_owned(),
            _ => self.name(Language::En),
        }
    }

    pub(super) fn short(&self) -> String {
        match self {
            Self::Known(work) => work.short.to_owned(),
            _ => self.title(),
        }
    }

    pub fn cite(&self, places: &[Location], language: Language) -> String {
        match self {
            Self::Book(book) => book.cite(&Location::list(places), language),
            _ => format!("{}, {}", self.name(language), Location::list(places)),
        }
    }

    /// The one place that a label from upstream names, such as `220`, `para-220` or `Hebrews 13`,
    /// but not `page10`.
    pub fn place(&self, label: &str) -> Option<Location> {
        let tokens = tokens(label);
        let names = match self {
            Self::Book(book) => book.spellings(Language::En).collect(),
            _ => vec![self.short()],
        };
        // The library has `Psalms 23` for `Psalm 23`.
        let length_of = |name: String| {
            (0..tokens.len()).find(|&length| {
                matches!(key(&tokens[..length]).strip_prefix(&name), Some("" | "s"))
            })
        };
        let length = names.iter().map(|name| key_of(name)).filter_map(length_of).max();
        let length = if matches!(self, Self::Book(_)) { length? } else { length.unwrap_or(0) };
        match &self.readings(&tokens[length..]).ok()?[..] {
            [places] if places.len() == 1 => Some(places[0]),
            _ => None,
        }
    }

    pub(super) fn readings(&self, places: &[Token]) -> Result<Vec<Vec<Location>>, Misfit> {
        let numbering = match self {
            Self::Known(work) => work.numbering,
            Self::Named(_) => Numbering::Paragraphs { last: LAST_OF_ANY_WORK },
            Self::Book(book) => return Ok(vec![verses(*book, places)?]),
        };
        match numbering {
            // Its paragraphs have no sections, so `CIC 844 §4` is in the Code.
            Numbering::Paragraphs { last } if *self == Self::Known(&CATECHISM) => {
                let mut readings = Grammar { has_canons: false, last }.readings(places)?;
                readings.retain(|places| places.iter().all(|place| *place == place.whole()));
                if readings.is_empty() { Err(Misfit::Unreadable) } else { Ok(readings) }
            }
            Numbering::Paragraphs { last } => Grammar { has_canons: false, last }.readings(places),
            Numbering::Canons { last } => Grammar { has_canons: true, last }.readings(places),
            Numbering::Articles => Ok(vec![vec![article(places)?]]),
        }
    }

    /// Book VI of the Latin Code got a new text in 2021, and upstream may hold either.
    pub fn was_revised_at(&self, place: Location) -> bool {
        let is_penal = place.number().is_some_and(|number| (1311..=1399).contains(&number));
        *self == Self::Known(&LATIN_CODE) && is_penal
    }
}
