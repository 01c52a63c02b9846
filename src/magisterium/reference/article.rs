//! The grammar of the Summa: a part, a question, an article, and perhaps a piece of that.

use std::sync::LazyLock;

use regex::Regex;

use super::location::{ArticlePiece, Location, Misfit};
use super::words::{Token, TokenKind, Word, phrase_at};
use crate::magisterium::present::text::pattern;

/// Each part with its last question, and its spellings.
const PARTS: [(&str, u32, &str); 5] = [
    ("I", 119, "i|ia|1|1a|prima"),
    ("I-II", 114, "i ii|ia iiae|i iiae|1 2|1a 2ae|prima secundae"),
    ("II-II", 189, "ii ii|iia iiae|ii iiae|2 2|2a 2ae|secunda secundae"),
    ("III", 90, "iii|iiia|3|3a|tertia"),
    ("Suppl.", 99, "sup|supp|suppl|supplement|supplementum"),
];
const WORDS: &[(Word, &str)] = &[
    (Word::Part, ""),
    (Word::Question, "q"),
    (Word::Article, "a"),
    (Word::Reply, "ad"),
    (Word::Objection, "arg"),
    (Word::Contrary, "sc"),
    (Word::Body, "co"),
];

static PLACE: LazyLock<Regex> = LazyLock::new(|| {
    // `Ia` may be typed `I a` or `1ª`, and the words are cut between digits and letters.
    let spaced = |spellings: &str| {
        spellings.replace("ae", " ?ae").replace("a ", " ?a ").replace("a|", " ?a|")
    };
    let parts: Vec<_> =
        PARTS.iter().map(|(.., spellings)| format!("({})", spaced(spellings))).collect();
    pattern(&format!(
        "^(?:{}) (?:q )?(?<question>[0-9]+) (?:a )?(?<article>[0-9]{{1,2}})\
         (?: (?<piece>sc|co)| (?<counted>ad|arg) (?:arg )?(?<count>[1-9])(?: u?m)?)?$",
        parts.join("|")
    ))
});

pub fn article(tokens: &[Token]) -> Result<Location, Misfit> {
    let mut words = Vec::new();
    let mut rest = tokens;
    while let Some(token) = rest.first() {
        let known = phrase_at(rest, WORDS).filter(|_| token.kind == TokenKind::Letters);
        let (word, length) = known.unwrap_or((&token.folded, 1));
        words.extend(Some(word).filter(|word| token.kind != TokenKind::Mark && !word.is_empty()));
        rest = &rest[length..];
    }
    let words = words.join(" ");
    let found = PLACE.captures(&words).ok_or(Misfit::Unreadable)?;
    let part = (1..=PARTS.len()).find(|group| found.get(*group).is_some());
    let (part, last, _) = PARTS[part.ok_or(Misfit::Unreadable)? - 1];
    let number =
        |name| found.name(name).and_then(|digits| digits.as_str().parse().ok()).unwrap_or(0);
    let piece = found.name("piece").or(found.name("counted")).map(|word| match word.as_str() {
        "sc" => ArticlePiece::Contrary,
        "co" => ArticlePiece::Body,
        "ad" => ArticlePiece::Reply(number("count")),
        _ => ArticlePiece::Objection(number("count")),
    });
    let question = number("question");
    let article = number("article");
    if !(1..=last).contains(&question) || article == 0 {
        return Err(Misfit::OutOfRange { last });
    }
    Ok(Location::Article { part, question, article, piece })
}
