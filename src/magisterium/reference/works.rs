//! The works that can be quoted, and the names that they go by.

use crate::language::Language;
use crate::magisterium::present::text::phrase;

#[derive(Debug, PartialEq)]
pub struct CitableWork {
    /// Empty for the Latin Code, which a bare `can.` stands for.
    pub short: &'static str,
    /// As upstream is likely to have it.
    pub title: &'static str,
    pub numbering: Numbering,
    /// The catalogue entry for a title that is translated. Latin incipits are not.
    message: Option<&'static str>,
    /// Other things that people type. Like `subtitles`, in the form that `phrase` gives.
    aliases: &'static [&'static str],
    /// What may stand beside the title without making it another work.
    subtitles: &'static [&'static str],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Numbering {
    Paragraphs { last: u32 },
    Canons { last: u32 },
    Articles,
}

/// The parts of the Summa, and how many questions each has.
pub const SUMMA_PARTS: [(&str, u32); 5] =
    [("I", 119), ("I-II", 114), ("II-II", 189), ("III", 90), ("Suppl.", 99)];

/// What may stand beside any title.
const DESCRIPTIONS: &[&str] = &[
    "second vatican council",
    "vatican ii",
    "dogmatic constitution",
    "pastoral constitution",
    "post synodal",
    "apostolic exhortation",
    "encyclical letter",
    "encyclical",
    "constitution",
    "declaration",
    "decree",
    "paragraph",
    "canon",
    "can",
    "english",
    "pdf",
    "the",
];

const CATECHISM: CitableWork = CitableWork {
    short: "CCC",
    title: "Catechism of the Catholic Church",
    numbering: Numbering::Paragraphs { last: 2865 },
    message: Some("quote-work-catechism"),
    aliases: &[
        "cic",
        "cec",
        "kkk",
        "kgk",
        "glhtcg",
        "glcg",
        "catechism",
        "catecismo",
        "catechisme",
        "catechismo",
        "katechismus",
        "katechizm",
        "katekismus",
    ],
    subtitles: &["second edition", "2nd edition", "2nd ed", "1992", "1997"],
};

pub const LATIN_CODE: CitableWork = CitableWork {
    short: "",
    title: "Code of Canon Law",
    numbering: Numbering::Canons { last: 1752 },
    message: Some("quote-work-latin-code"),
    aliases: &["cic", "cdc", "kpk", "khk", "canon law"],
    subtitles: &["codex iuris canonici", "cic", "1983"],
};

const EASTERN_CODE: CitableWork = CitableWork {
    short: "CCEO",
    title: "Code of Canons of the Eastern Churches",
    numbering: Numbering::Canons { last: 1546 },
    message: Some("quote-work-eastern-code"),
    aliases: &[],
    subtitles: &["1990"],
};

const SUMMA: CitableWork = CitableWork {
    short: "ST",
    title: "Summa Theologiae",
    numbering: Numbering::Articles,
    message: None,
    aliases: &["sth", "s th", "summa", "summa theologica"],
    subtitles: &[],
};

const fn document(short: &'static str, title: &'static str, last: u32) -> CitableWork {
    CitableWork {
        short,
        title,
        numbering: Numbering::Paragraphs { last },
        message: None,
        aliases: &[],
        subtitles: &[],
    }
}

pub static WORKS: &[CitableWork] = &[
    CATECHISM,
    LATIN_CODE,
    EASTERN_CODE,
    SUMMA,
    document("LG", "Lumen Gentium", 69).subtitled(&["on the church"]),
    document("GS", "Gaudium et Spes", 93).subtitled(&["on the church in the modern world"]),
    document("DV", "Dei Verbum", 26).subtitled(&["on divine revelation"]),
    document("SC", "Sacrosanctum Concilium", 130).subtitled(&["on the sacred liturgy"]),
    document("AA", "Apostolicam Actuositatem", 33),
    document("AG", "Ad Gentes", 42),
    document("CD", "Christus Dominus", 44),
    document("DH", "Dignitatis Humanae", 15).subtitled(&["on religious freedom"]),
    document("GE", "Gravissimum Educationis", 12),
    document("IM", "Inter Mirifica", 24),
    document("NA", "Nostra Aetate", 5),
    document("OE", "Orientalium Ecclesiarum", 30),
    document("OT", "Optatam Totius", 22),
    document("PC", "Perfectae Caritatis", 25),
    document("PO", "Presbyterorum Ordinis", 22),
    document("UR", "Unitatis Redintegratio", 24).subtitled(&["on ecumenism"]),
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
    document("LS", "Laudato Si'", 246).subtitled(&["on care for our common home"]),
    document("AL", "Amoris Laetitia", 325),
    document("FT", "Fratelli Tutti", 287),
];

impl CitableWork {
    const fn subtitled(self, subtitles: &'static [&'static str]) -> Self {
        Self { subtitles, ..self }
    }

    pub fn name(&self, language: Language) -> String {
        self.message.map_or_else(|| self.title.to_owned(), |id| language.text(id))
    }

    pub(super) fn is_called(&self, name: &str) -> bool {
        self.aliases.contains(&name) || name == phrase(self.short) || name == phrase(self.title)
    }

    /// Whether a title from upstream, which may include `number`, is this very work.
    ///
    /// Every word must be accounted for. No list of look-alikes could be complete: compendiums,
    /// older codes and commentaries all hold the real title within theirs.
    pub fn is_titled(&self, title: &str, number: Option<u32>) -> bool {
        let without = |text: &str, part: &str| text.replacen(&format!(" {part} "), " ", 1);
        let title = format!(" {} ", phrase(title)).replace(" theologica ", " theologiae ");
        let rest = without(&title, &phrase(self.title));
        if rest == title {
            return false;
        }
        let own =
            [phrase(self.short), number.map_or_else(String::new, |number| number.to_string())];
        let harmless = (self.subtitles.iter().chain(DESCRIPTIONS).copied())
            .chain(own.iter().map(String::as_str));
        let rest = harmless.fold(rest, |rest, part| without(&rest, part));
        rest.trim().is_empty()
    }

    /// Book VI of the Latin Code got a new text in 2021, and upstream may hold either.
    pub fn was_revised_at(&self, number: u32) -> bool {
        *self == LATIN_CODE && (1311..=1399).contains(&number)
    }
}
