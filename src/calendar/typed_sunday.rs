//! A Sunday by its season and its number, as in "II domenica di Avvento".

use jiff::civil::Weekday;

use super::fold;
use super::lexicon::{Lexicon, Reach, Token, readings, weekday_id};
use super::season::Season;
use crate::language::Language;

const ROMAN_UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Sunday,
    Season(Season),
    /// A number that a language uses only for counting these.
    Week(i32),
}

static LEXICON: Lexicon<Word> = Lexicon::new(|| {
    let seasons = [Season::Advent, Season::Lent, Season::Easter, Season::Ordinary]
        .map(|season| (format!("sunday-{}", <&str>::from(season)), Some(Word::Season(season))));
    let weeks = (1..=7).map(|week| (format!("sunday-week-{week}"), Some(Word::Week(week))));
    let others =
        [(weekday_id(Weekday::Sunday), Some(Word::Sunday)), ("sunday-ignored".into(), None)];
    seasons.into_iter().chain(weeks).chain(others).collect()
});

/// Each season and week that the text may name.
pub fn numbered_sundays(text: &str, language: Language) -> Vec<(Season, i32)> {
    readings(&[language], Reach::AnyLanguage, |language| {
        let words = text.split_whitespace().map(|word| in_figures(word, language));
        let text = Vec::from_iter(words).join(" ");
        LEXICON.read(&text, language).iter().filter_map(|tokens| read(tokens)).collect()
    })
}

fn read(tokens: &[Token<Word>]) -> Option<(Season, i32)> {
    let mut seasons = Vec::new();
    let mut weeks = Vec::new();
    for token in tokens {
        match *token {
            Token::Word(Word::Season(season)) => seasons.push(season),
            Token::Word(Word::Week(week)) | Token::Ordinal(week) => weeks.push(week),
            Token::Number(number) => weeks.push(number.value),
            Token::Word(Word::Sunday) | Token::Mark(_) => {}
        }
    }
    let ([season], [week]) = (&seasons[..], &weeks[..]) else { return None };
    // "Paskah kedua" is the second day of Easter.
    let is_sunday = *season != Season::Easter || tokens.contains(&Token::Word(Word::Sunday));
    is_sunday.then_some((*season, *week))
}

/// A Roman numeral in figures, as "IIe" is "2". Any other word stays as it is.
fn in_figures(word: &str, language: Language) -> String {
    let folded = fold(word);
    let ending = folded.trim_start_matches(['i', 'v', 'x']);
    let numeral = &folded[..folded.len() - ending.len()];
    let units = numeral.trim_start_matches('x');
    let ends_well = !ending.contains(char::is_alphanumeric)
        || language.words("ordinal-endings").any(|listed| fold(listed) == ending);
    match ROMAN_UNITS.iter().position(|listed| *listed == units) {
        Some(value) if ends_well && !numeral.is_empty() => {
            (10 * (numeral.len() - units.len()) + value).to_string()
        }
        _ => word.into(),
    }
}
