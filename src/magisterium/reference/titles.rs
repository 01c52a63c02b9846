//! Whether a title from upstream is that of the work itself, and not of one about it.

use std::sync::LazyLock;

use regex::Regex;

use super::works::{CitedWork, KnownWork};
use crate::calendar::fold;
use crate::magisterium::present::text::{pattern, phrase};

/// What may stand beside the title of the Catechism or of a Code.
const PLAIN_TRIMMINGS: [&str; 6] = ["paragraph", "canon", "can", "english", "pdf", "the"];

// These read a title in the form that `outline` gives.

/// The kind of document, and perhaps its subject: `Dogmatic Constitution on the Church`.
static BEFORE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"^(?:(?:\||the|second|vatican|council|ii|dogmatic|pastoral|apostolic|post|synodal|doctrinal",
        r"|encyclical|letter|exhortation|constitution|declaration|decree|instruction|note|bull|motu",
        r"|proprio) )*(?:(?:constitution|declaration|decree|encyclical|letter|exhortation) on (.+) )?$",
    ))
});
/// A subject that ends so has the title as its object: `Decree on the Encyclical …`.
static UNFINISHED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"\b(?:of|on|to|in|for|the|and|from|encyclical|letter|exhortation|constitution|declaration|decree)(?: \|)?$",
    )
});
static AFTER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:$|\| |(?:on|concerning|pdf|of (?:pope|his holiness|the holy father))\b)")
});
static ABOUT_ANOTHER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        r"\b(?:comment\w*|compendium|guide|summary|overview|introduction|index|presentation|review",
        r"|anniversary|years|implement\w*|application|reflections?|essays?|analysis|study|draft",
        r"|schema|catechesis|audience|address|homily|conference|encyclopedia|excerpts?)\b",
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
    let title = format!(" {} ", outline(title));
    let name = format!(" {} ", outline(name));
    title.split_once(&name).is_some_and(|(before, after)| {
        let before = format!("{before} ");
        let opening = BEFORE.captures(before.trim_start());
        let is_own = |opening: regex::Captures| {
            opening.get(1).is_none_or(|subject| !UNFINISHED.is_match(subject.as_str()))
        };
        opening.is_some_and(is_own)
            && AFTER.is_match(after)
            && !ABOUT_ANOTHER.is_match(&format!("{before}{after}"))
    })
}

/// Folded words, with a `|` for each mark that parts a title from its trimmings.
fn outline(title: &str) -> String {
    let title = fold(title).replace(" - ", ":");
    let pieces =
        title.split([':', '(', ')', '[', ']', '"', '“', '”', '«', '»', ',', '|']).map(phrase);
    pieces.filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join(" | ")
}
