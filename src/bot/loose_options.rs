//! Sorts the text after a typed command into its options.

use super::options::{Kind, OptionSpec};
use super::table::Spec;
use crate::chat::Invocation;
use crate::language::Language;
use crate::text::key;

const QUOTES: [(char, char); 4] = [('"', '"'), ('“', '”'), ('„', '“'), ('«', '»')];
const FLAG_VALUES: [&str; 8] = ["true", "false", "yes", "no", "on", "off", "1", "0"];

/// Only the command's own option names end a value, so a question may hold any other `=`.
pub(super) fn invoke(spec: &Spec, text: &str) -> Invocation {
    let Some(first) = spec.options.first() else {
        return Invocation::new(spec.name);
    };
    let mut values = Vec::new();
    let mut current = first;
    let mut value_start = 0;
    let word_starts = text.match_indices(char::is_whitespace).map(|(at, space)| at + space.len());
    for at in [0].into_iter().chain(word_starts) {
        if at >= value_start
            && let Some((option, value)) = labelled(spec, &text[at..], at == 0)
        {
            values.push((current, text[value_start..at].trim()));
            current = option;
            value_start = text.len() - value.len();
        }
    }
    values.push((current, text[value_start..].trim()));
    place_unnamed(spec, &mut values);
    let given = values.into_iter().map(|(option, value)| (option.name, unquoted(value.trim())));
    let given = given.filter(|(_, value)| !value.is_empty());
    given.fold(Invocation::new(spec.name), |invocation, (name, value)| invocation.with(name, value))
}

/// The option that the text begins with as `name=`, or as `name:` the way Discord shows it, and
/// all that follows.
fn labelled<'a>(
    spec: &Spec,
    text: &'a str,
    is_start: bool,
) -> Option<(&'static OptionSpec, &'a str)> {
    let end = text.find(|sign: char| !sign.is_ascii_alphabetic() && !"-_".contains(sign))?;
    let option = spec.options.iter().find(|option| option.is_called(&text[..end]))?;
    let after = text[end..].trim_start_matches(' ');
    if let Some(value) = after.strip_prefix('=') {
        return Some((option, value));
    }
    // A colon is also ordinary prose, as in "my question: why?".
    let value = after.strip_prefix(':')?;
    let is_label = match option.kind {
        Kind::Flag => FLAG_VALUES.contains(&key(first_word(value).0).as_str()),
        _ => is_start || spec.options.first().is_some_and(|first| first.name != option.name),
    };
    is_label.then_some((option, value))
}

/// Moves what the first option has taken to the options that it was meant for.
fn place_unnamed(spec: &Spec, values: &mut Vec<(&'static OptionSpec, &str)>) {
    let flag = spec.options.iter().find(|option| option.kind == Kind::Flag);
    match (values.as_mut_slice(), flag) {
        // `!ask private=true What is …` puts the first option after a flag.
        ([(_, first), .., (option, last)], _) if first.is_empty() && option.kind == Kind::Flag => {
            let (value, rest) = first_word(last);
            *first = rest;
            *last = value;
        }
        ([(_, first)], Some(flag)) => {
            if let Some((word, question)) = asks_for_privacy(first) {
                *first = question;
                values.push((flag, word));
            }
        }
        ([(_, first)], None) if spec.options.iter().all(|option| option.kind == Kind::Number) => {
            let words: Vec<_> = first.split_whitespace().collect();
            if words.len() == spec.options.len() {
                *values = spec.options.iter().zip(words).collect();
            }
        }
        _ => {}
    }
}

/// The word "private" before a question or after its end, and the question.
///
/// Before a word such as "revelations" it stays in the question. That is private all the same,
/// since a mistake must not make a question public.
fn asks_for_privacy(text: &str) -> Option<(&str, &str)> {
    let is_in = |id, word: &str| {
        let typed = key(word);
        Language::ALL.iter().flat_map(|language| language.words(id)).any(|ours| key(ours) == typed)
    };
    let (word, rest) = first_word(text);
    if is_in("private", word) {
        let describes =
            word.ends_with(char::is_alphabetic) && is_in("private-things", first_word(rest).0);
        let word = word.trim_matches(|sign: char| !sign.is_alphabetic());
        return Some((word, if describes { text } else { rest }));
    }
    let (question, word) = text.rsplit_once(char::is_whitespace)?;
    let is_apart =
        question.trim_end().ends_with(['?', '.', '!']) || word.starts_with(['-', '(', '[']);
    (is_apart && is_in("private", word)).then_some((word, question))
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}

fn unquoted(value: &str) -> &str {
    let inside = |&(open, close): &(char, char)| {
        value.strip_prefix(open)?.strip_suffix(close).filter(|inner| !inner.contains([open, close]))
    };
    QUOTES.iter().find_map(inside).unwrap_or(value)
}
