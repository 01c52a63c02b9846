//! Parts a typed reference into a name and places, and weighs the readings that result.

use super::location::{Location, Misfit};
use super::names::{books_called, work_after_author, work_misspelled, works_called};
use super::numbered::{is_vocabulary, opens_with_canon};
use super::words::{Token, TokenKind, Word, phrase_at, tokens};
use super::works::{CitedWork, LATIN_CODE};
use crate::language::Language;

const MAX_LENGTH: usize = 200;
/// Of a title that Ambo does not know, in tokens and in letters.
const LONGEST_TITLE: usize = 12;
const SHORTEST_TITLE: usize = 2;

pub type Reading = (CitedWork, Vec<Location>);

/// Why there is no reading. It names a work if the places do not fit in one.
pub type Failure = Option<(CitedWork, Misfit)>;

struct Parser<'a> {
    tokens: &'a [Token<'a>],
    /// English is the last of them.
    languages: Vec<Language>,
    failure: Failure,
}

/// The readings of one kind, and whether their name is from one of the asker's languages.
#[derive(Default)]
struct Candidates {
    readings: Vec<Reading>,
    is_own: bool,
}

/// At least one.
pub fn readings(typed: &str, languages: &[Language]) -> Result<Vec<Reading>, Failure> {
    if typed.chars().count() > MAX_LENGTH || typed.contains('`') {
        return Err(None);
    }
    let tokens = tokens(typed);
    let languages = [languages, &[Language::En]].concat();
    let mut parser = Parser { tokens: &tokens, languages, failure: None };
    let documents = parser.documents();
    let mut readings = match parser.scripture() {
        Some((length, books)) if !documents.readings.is_empty() => {
            weigh(&tokens, length, documents, books)
        }
        Some((_, books)) => books.readings,
        None => documents.readings,
    };
    if readings.is_empty() && parser.failure.is_none() {
        readings = parser.other_work().unwrap_or_default();
    }
    if readings.is_empty() { Err(parser.failure) } else { Ok(readings) }
}

impl Parser<'_> {
    /// The longest name wins, so `CIC 1917 can. 855` is not in today's Code.
    fn documents(&mut self) -> Candidates {
        let tokens = self.tokens;
        for length in (1..tokens.len()).rev() {
            // Canonists put the name last: `can. 712 CCEO`.
            let (places_before, name_after) = tokens.split_at(tokens.len() - length);
            // A bracket after a name belongs to what it holds.
            let name_first = Some(tokens.split_at(length))
                .filter(|_| tokens[length - 1].kind != TokenKind::Mark);
            for (name, places) in name_first.into_iter().chain([(name_after, places_before)]) {
                let mut found = Candidates::default();
                for (work, is_own) in works_called(name, &self.languages) {
                    found.readings.extend(self.read(CitedWork::Known(work), places));
                    found.is_own |= is_own;
                }
                if !found.readings.is_empty() {
                    return found;
                }
            }
        }
        let canons =
            opens_with_canon(tokens).then(|| self.read(CitedWork::Known(&LATIN_CODE), tokens));
        Candidates { readings: canons.unwrap_or_default(), is_own: true }
    }

    /// Also gives the length of the name. The first language in which the chapter exists decides.
    fn scripture(&mut self) -> Option<(usize, Candidates)> {
        let tokens = self.tokens;
        for length in
            (1..tokens.len()).rev().filter(|length| tokens[length - 1].kind == TokenKind::Letters)
        {
            let (name, places) = tokens.split_at(length);
            for (rank, books) in books_called(name, &self.languages).into_iter().enumerate() {
                let readings: Vec<_> = books
                    .into_iter()
                    .flat_map(|book| self.read(CitedWork::Book(book), places))
                    .collect();
                if !readings.is_empty() {
                    return Some((
                        length,
                        Candidates { readings, is_own: rank < self.languages.len() },
                    ));
                }
            }
        }
        None
    }

    /// Any title before a number is tried as that of a work with numbered paragraphs.
    fn other_work(&mut self) -> Option<Vec<Reading>> {
        let mut tokens = self.tokens;
        while let Some(first) = tokens.first() {
            let skipped = match first.kind {
                TokenKind::Mark => 1,
                _ => phrase_at(tokens, &[(Word::See, ())]).map_or(0, |((), length)| length),
            };
            if skipped == 0 {
                break;
            }
            tokens = &tokens[skipped..];
        }
        let is_of_title = |token: &&Token| {
            token.kind == TokenKind::Letters || ["'", "’", "-", ","].contains(&token.typed)
        };
        let longest = tokens.iter().take(LONGEST_TITLE).take_while(is_of_title).count();
        let length = (1..=longest).find(|&length| is_vocabulary(&tokens[length..]))?;
        let (name, places) = tokens.split_at(length);
        let is_known = !works_called(name, &[]).is_empty() || !books_called(name, &[]).is_empty();
        let spaced =
            name.iter().map(|token| [if token.follows_space { " " } else { "" }, token.typed]);
        let title = spaced.flatten().collect::<String>().trim().to_owned();
        let last = &name[length - 1].folded;
        let is_division = [Word::Chapter, Word::Part].iter().any(|word| word.is_spelled(last));
        if is_known || is_division || is_vocabulary(name) || title.chars().count() < SHORTEST_TITLE
        {
            return None;
        }
        let known = work_misspelled(name).or_else(|| work_after_author(name));
        Some(self.read(known.map_or(CitedWork::Named(title), CitedWork::Known), places))
    }

    fn read(&mut self, work: CitedWork, places: &[Token]) -> Vec<Reading> {
        match work.readings(places) {
            Ok(readings) => {
                return readings.into_iter().map(|places| (work.clone(), places)).collect();
            }
            Err(Misfit::Unreadable) => {}
            Err(misfit) => self.failure = self.failure.take().or(Some((work, misfit))),
        }
        Vec::new()
    }
}

/// For a name such as `GS`, which is Gaudium et Spes in capitals and Joshua in an Italian Bible.
fn weigh(
    tokens: &[Token],
    length: usize,
    documents: Candidates,
    books: Candidates,
) -> Vec<Reading> {
    let name = &tokens[length - 1];
    let places = &tokens[length..];
    let is_capitals = !name.typed.contains(char::is_lowercase);
    let is_lower_case = !name.typed.contains(char::is_uppercase);
    let has_verses =
        books.readings.iter().flat_map(|(_, places)| places).any(|place| !place.is_chapter());
    let is_tight = places.iter().skip(1).all(|token| !token.follows_space);
    let looks_like_verses = has_verses && books.is_own;

    let (as_document, as_book) = if Word::Canon.is_spelled(&name.folded) {
        let is_dotted = places.first().is_some_and(|next| next.typed == ".");
        (true, !(is_dotted && (is_lower_case || !has_verses)))
    } else if !documents.is_own {
        (is_capitals, true)
    } else if is_capitals {
        (true, looks_like_verses && is_tight)
    } else {
        (!looks_like_verses, books.is_own || !is_lower_case)
    };
    let documents = documents.readings.into_iter().filter(|_| as_document);
    documents.chain(books.readings.into_iter().filter(|_| as_book)).collect()
}
