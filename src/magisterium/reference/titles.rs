//! Whether a title from upstream is that of the work itself, and not of one about it.

use std::sync::LazyLock;

use regex::Regex;

use super::works::{CitedWork, KnownWork};
use crate::calendar::fold;
use crate::magisterium::present::text::{pattern, phrase};

/// What may stand beside the title of the Catechism or of a Code.
const PLAIN_TRIMMINGS: [&str; 6] = ["paragraph", "canon", "can", "english", "pdf", "the"];

// These read a title in the form that `outline` gives.

/// A bare `letter` or `note` is not among these: after a title, it is one that came with the work.
const GENRE: &str = concat!(
    r"\||the|second|vatican|council|ii|dogmatic|pastoral|apostolic(?: letter)?|post|synodal|doctrinal",
    r"|encyclical(?: letter)?|exhortation|constitution|declaration|decree|instruction|bull|motu|proprio",
);
/// The kind of document, and perhaps its subject: `Dogmatic Constitution on the Church`.
static BEFORE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r"^(?:(?:{GENRE}|letter|note) )*(?:(?:constitution|declaration|decree|encyclical|letter|exhortation) on (.+) )?$",
    ))
});
/// A subject that ends so has the title as its object: `Decree on the Encyclical …`.
static UNFINISHED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"\b(?:of|on|to|in|for|the|and|from|encyclical|letter|exhortation|constitution|declaration|decree)(?: \|)?$",
    )
});
/// Only known trimmings, since anything else may be the subtitle of another work.
static AFTER: LazyLock<Regex> = LazyLock::new(|| {
    let author = concat!(
        r"(?:(?:pope|saint|st|his holiness|the holy father|the supreme pontiff) )*",
        r"(?:francis|(?:john paul|john|paul|pius|leo|benedict|gregory|clement) [ivx]+)",
    );
    let month = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
    let edition = concat!(
        r"first|second|third|1st|2nd|3rd|typical|new|revised|standard|catholic|english|edition|ed",
        r"|version|n?rsv ?ce|n?rsv|pdf",
    );
    let trimming = format!(
        r"{GENRE}|(?:of |by )?{author}|[0-9]{{4}}|[0-9]+ {month}|{month} [0-9]+|{edition}|(?:note )?(?:on|concerning) [^|]+"
    );
    pattern(&format!(r"^(?:of {author} to [^|]+ )?(?:(?:{trimming}) )*$"))
});
/// The title's translation, between it and the subject.
static TRANSLATION: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)\([^()]*\)(: (?:\w+ ){0,3}on )"));
/// A subject is free text, and may show that the work is about the one that was named.
static ABOUT_ANOTHER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"\b(?:comment\w*|compendium|guide|summary|overview|introduction|index|presentation|review",
        r"|anniversary|years|implement\w*|application|reflections?|essays?|analysis|study|draft",
        r"|schema|catechesis|audience|address|homily|conference|encyclopedia|excerpts?|dubia",
        r"|accompanying|(?:book|part|chapter|volume) [ivx0-9]+)\b",
    ))
});

impl CitedWork {
    /// The title may end in `number`, which is that of the place.
    pub fn is_titled(&self, title: &str, number: Option<u32>) -> bool {
        let number = number.map(|number| format!(" {number}")).unwrap_or_default();
        let title =
            title.strip_suffix(&number).unwrap_or(title).replace("Theologica", "Theologiae");
        match self {
            Self::Known(work) if !work.editions.is_empty() => is_edition(work, &title),
            Self::Known(work) => is_trimmed(work.title, &title),
            Self::Named(name) => is_trimmed(name, &title),
            Self::Book(_) => is_trimmed("Holy Bible", &title),
        }
    }
}

/// Every word must be accounted for, since older codes and other catechisms share most of theirs.
fn is_edition(work: &KnownWork, title: &str) -> bool {
    let without = |text: String, part: &str| text.replacen(&format!(" {part} "), " ", 1);
    let title = format!(" {} ", phrase(title));
    let own = phrase(work.title);
    let has_all = own.split(' ').all(|word| title.contains(&format!(" {word} ")));
    let rest = work
        .editions
        .iter()
        .copied()
        .chain(own.split(' '))
        .chain(PLAIN_TRIMMINGS)
        .fold(title, without);
    has_all && without(rest, &phrase(work.short)).trim().is_empty()
}

fn is_trimmed(name: &str, title: &str) -> bool {
    let name = format!(" {} ", outline(name));
    if ABOUT_ANOTHER.is_match(&format!(" {} ", outline(title)).replacen(&name, " ", 1)) {
        return false;
    }
    let title = format!(" {} ", outline(&TRANSLATION.replace(title, "$1")));
    title.split_once(&name).is_some_and(|(before, after)| {
        let before = format!("{before} ");
        let opening = BEFORE.captures(before.trim_start());
        let is_own = |opening: regex::Captures| {
            opening.get(1).is_none_or(|subject| !UNFINISHED.is_match(subject.as_str()))
        };
        opening.is_some_and(is_own) && AFTER.is_match(after)
    })
}

/// Folded words, with a `|` for each mark that parts a title from its trimmings.
fn outline(title: &str) -> String {
    let title = fold(title).replace(" - ", ":");
    let pieces = title.split([':', '(', ')', '[', ']', '"', '“', '”', '«', '»', '|']).map(phrase);
    pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(" | ")
}
