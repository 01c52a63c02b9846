//! A command that is written to the bot without its prefix, as in "@Ambo help".

mod wordings;

use jiff::civil::Date;

use crate::calendar::{Typed, parse_date};
use crate::chat::Invocation;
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
    let date = |text| parse_date(text, SOME_DAY, &[], None);
    if rest.is_empty() && ALONE.contains(&first.as_str()) {
        return Some(Invocation::new(&first));
    }
    if WITH_DATE.contains(&first.as_str())
        && matches!(date(rest), Ok(Typed::Date(_) | Typed::Ambiguous(..)))
    {
        return Some(Invocation::new(&first).with("date", rest));
    }
    if text.contains(|c: char| c.is_ascii_digit()) {
        let reference = if first == "quote" { rest } else { text };
        let is_reference = Reference::parse(reference).is_ok();
        return is_reference.then(|| Invocation::new("quote").with("reference", reference));
    }
    wordings::command_in(text)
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
        ("Hi, what can you do?", "help"),
        ("¿Qué puedes hacer?", "help"),
        ("was kannst du", "help"),
        ("Bạn có thể làm gì?", "help"),
        ("today’s readings", "readings"),
        ("What are the readings for today?", "readings"),
        ("readings of the day", "readings"),
        ("lecturas", "readings"),
        ("Qual é o evangelho de hoje?", "readings"),
        ("les lectures du jour, s'il te plaît", "readings"),
        ("czytania na dziś", "readings"),
        ("bacaan hari ini", "readings"),
        ("Chi è il santo di oggi?", "saints"),
        ("aujourd’hui", "today"),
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
        "gospel",
        "What can you do in Lent?",
        "What do today's readings mean?",
        "¿Qué son las lecturas?",
        "explica el evangelio de hoy",
        "Who is a saint?",
        "please",
    ] {
        assert_eq!(name(text), None, "{text}");
    }
}

#[test]
fn a_day_in_the_words_becomes_the_date() {
    let days = [
        ("tomorrow's readings", Some("tomorrow")),
        ("Lesungen vom Sonntag", Some("Sunday")),
        ("letture di oggi", None),
    ];
    for (text, date) in days {
        assert_eq!(bare_command(text).unwrap().get("date"), date, "{text}");
    }
}
