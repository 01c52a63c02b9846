//! Which works and books a typed name may mean.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use super::words::{Token, TokenKind, Word, key, key_of, phrase_at, tokens};
use super::works::{KnownWork, LATIN_CODE, OLD_CODE, WORKS};
use crate::calendar::Book;
use crate::language::Language;

/// In letters. A shorter name that is one letter off is as likely to be another work's.
const SHORTEST_MISSPELLED: usize = 9;

/// Each name's key, with the works of that name and the language that calls them so.
static WORK_NAMES: LazyLock<HashMap<String, Vec<(&'static KnownWork, Language)>>> =
    LazyLock::new(|| {
        let mut names: HashMap<_, Vec<_>> = HashMap::new();
        for &language in Language::ALL {
            let list = language.text("reference-names");
            let aliases = list.split(';').filter_map(|entry| entry.split_once(':'));
            let aliases: HashMap<_, _> =
                aliases.map(|(short, names)| (short.trim(), names)).collect();
            for work in WORKS {
                let title = work.name(language);
                let aliases = aliases.get(work.id()).into_iter().flat_map(|names| names.split(','));
                for name in
                    aliases.chain([work.short, title.trim_end_matches(" (1983)")]).map(key_of)
                {
                    if *work == LATIN_CODE {
                        for (year, code) in [("1983", work), ("1917", &OLD_CODE)] {
                            for dated in [format!("{name}{year}"), format!("{year}{name}")] {
                                names.entry(dated).or_default().push((code, language));
                            }
                        }
                    }
                    // People write both: `Catechism of the Catholic Church (CCC)`.
                    names
                        .entry([key_of(&title), name.clone()].concat())
                        .or_default()
                        .push((work, language));
                    names.entry(name).or_default().push((work, language));
                }
            }
        }
        names.retain(|name, _| name.contains(char::is_alphabetic));
        names
    });

/// Each name's key, with the books of that name.
static BOOK_NAMES: LazyLock<HashMap<String, Vec<BookName>>> = LazyLock::new(|| {
    let mut names: HashMap<_, Vec<_>> = HashMap::new();
    for book in Book::all() {
        for &language in Language::ALL {
            for spelling in book.spellings(language) {
                let tokens = tokens(&spelling);
                names.entry(key(&tokens)).or_default().push(BookName {
                    book,
                    language,
                    accented: accented(&tokens),
                });
            }
        }
    }
    names
});

struct BookName {
    book: Book,
    language: Language,
    /// In Portuguese, `Jo` is John and `Jó` is Job.
    accented: String,
}

/// Each work of that name, and whether it has the name in one of `languages`.
pub fn works_called(name: &[Token], languages: &[Language]) -> Vec<(&'static KnownWork, bool)> {
    let mut endings = endings(name).filter(|(ordinal, _)| ordinal.is_none());
    let named =
        endings.find_map(|(_, ending)| WORK_NAMES.get(&key(ending))).map_or(&[][..], Vec::as_slice);
    let works = WORKS.iter().filter(|work| named.iter().any(|(own, _)| own == work));
    let is_own =
        |work| named.iter().any(|&(own, language)| own == work && languages.contains(&language));
    works.map(|work| (work, is_own(work))).collect()
}

/// The work whose long name this is, but for one letter.
pub fn work_misspelled(name: &[Token]) -> Option<&'static KnownWork> {
    let typed = Some(key(name)).filter(|typed| typed.len() >= SHORTEST_MISSPELLED)?;
    let near =
        WORK_NAMES.iter().filter(|(known, _)| strsim::damerau_levenshtein(known, &typed) == 1);
    let mut works = near.flat_map(|(_, works)| works).map(|(work, _)| *work);
    let first = works.next()?;
    works.all(|work| work == first).then_some(first)
}

/// As in `Pope Francis, Laudato Si`. Before a catechism or a code, a name may mean another one.
pub fn work_after_author(name: &[Token]) -> Option<&'static KnownWork> {
    match works_called(name.rsplit(|token| token.typed == ",").next()?, &[])[..] {
        [(work, _)] if work.editions.is_empty() => Some(work),
        _ => None,
    }
}

/// The books of that name in each of `languages`, and last those in any language.
pub fn books_called(name: &[Token], languages: &[Language]) -> Vec<Vec<Book>> {
    let found = endings(name).find_map(|(ordinal, ending)| {
        let ordinal = ordinal.unwrap_or_default();
        let names = BOOK_NAMES.get(&format!("{ordinal}{}", key(ending)))?;
        Some((names, format!("{ordinal}{}", accented(ending))))
    });
    let Some((names, typed)) = found else {
        return Vec::new();
    };
    let books = |wanted: &dyn Fn(&BookName) -> bool| {
        let mut books: Vec<_> =
            names.iter().filter(|name| wanted(name)).map(|name| name.book).collect();
        books.dedup();
        books
    };
    let in_language = |&language: &Language| {
        let exact = books(&|name| name.language == language && name.accented == typed);
        if exact.is_empty() { books(&|name| name.language == language) } else { exact }
    };
    languages.iter().map(in_language).chain([books(&|_| true)]).collect()
}

/// The name, and each end of it before which there are only fillers and at most one ordinal.
fn endings<'a, 'text>(
    name: &'a [Token<'text>],
) -> impl Iterator<Item = (Option<&'a str>, &'a [Token<'text>])> {
    const WORDS: &[(Word, Option<&str>)] = &[
        (Word::First, Some("1")),
        (Word::Second, Some("2")),
        (Word::Third, Some("3")),
        (Word::See, None),
        (Word::Filler, None),
    ];
    std::iter::successors(
        Some((None, name)),
        |&(ordinal, rest): &(Option<&'a str>, &'a [Token<'text>])| {
            let first = rest.first()?;
            let (number, length) = match first.kind {
                TokenKind::Mark => (None, 1),
                TokenKind::Digits => (Some(first.typed), 1),
                TokenKind::Letters => phrase_at(rest, WORDS)?,
            };
            (ordinal.is_none() || number.is_none()).then(|| (ordinal.or(number), &rest[length..]))
        },
    )
}

fn accented(tokens: &[Token]) -> String {
    let words = tokens.iter().filter(|token| token.kind != TokenKind::Mark);
    words.flat_map(|token| token.typed.nfc()).flat_map(char::to_lowercase).collect()
}
