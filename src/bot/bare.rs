//! A command that is written to the bot without its prefix, as in "@Ambo help".

use jiff::civil::Date;

use crate::calendar::{Typed, parse_date};
use crate::chat::Invocation;
use crate::language::Language;
use crate::magisterium::Reference;

/// These mean one thing when they stand alone. "More" and "new" may be part of a conversation.
const ALONE: [&str; 8] =
    ["help", "today", "week", "readings", "saints", "status", "cancel", "forget"];
const WITH_DATE: [&str; 4] = ["today", "week", "readings", "saints"];
/// In characters. Anything longer is a sentence.
const LONGEST: usize = 60;
/// Any day will do, since only the form of a date is looked at here.
const SOME_DAY: Date = jiff::civil::date(2000, 1, 1);

/// `None` for words that may be a question. A word too many makes them one.
pub(super) fn bare_command(text: &str) -> Option<Invocation> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || "¿¡?!.".contains(c));
    let text = text.strip_suffix(" please").map_or(text, |rest| rest.trim_end_matches(','));
    if text.chars().count() > LONGEST {
        return None;
    }
    let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let first = first.to_lowercase();
    let date = |text| parse_date(text, SOME_DAY, Language::En, None);
    if rest.is_empty() && ALONE.contains(&first.as_str()) {
        return Some(Invocation::new(&first));
    }
    if WITH_DATE.contains(&first.as_str()) {
        let is_date = matches!(date(rest), Ok(Typed::Date(_) | Typed::Ambiguous(..)));
        return is_date.then(|| Invocation::new(&first).with("date", rest));
    }
    if text.contains(|c: char| c.is_ascii_digit()) {
        let reference = if first == "quote" { rest } else { text };
        let is_reference = Reference::parse(reference).is_ok();
        return is_reference.then(|| Invocation::new("quote").with("reference", reference));
    }
    // Looking a word up loads every catalogue, which an ordinary question should not cost.
    if rest.contains(char::is_whitespace) {
        return None;
    }
    let is_word = |id| {
        let lower = text.to_lowercase();
        Language::ALL.iter().any(|language| language.text(id).split(", ").any(|word| word == lower))
    };
    let named =
        [("word-help", "help"), ("word-today", "today")].into_iter().find(|(id, _)| is_word(id));
    named.map(|(_, name)| Invocation::new(name))
}

#[test]
fn only_what_cannot_be_a_question_is_a_command() {
    let name = |text| bare_command(text).map(|command| command.name);
    let commands = [
        ("Help!", "help"),
        ("today, please", "today"),
        ("¿ayuda?", "help"),
        ("hôm nay", "today"),
        ("readings next Sunday", "readings"),
        ("CCC 1385", "quote"),
        ("quote can. 915", "quote"),
    ];
    for (text, command) in commands {
        assert_eq!(name(text).as_deref(), Some(command), "{text}");
    }
    for text in [
        "help me pray",
        "today is hard",
        "more",
        "explain CCC 1385",
        "John 3:16",
        "1054",
        "saints in art",
    ] {
        assert_eq!(name(text), None, "{text}");
    }
}
