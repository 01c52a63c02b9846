//! Commands as they are typed: `!name`, then the first option, then any others as `name=value`.

use super::options::Kind;
use super::table::{COMMANDS, Spec};
use crate::chat::Invocation;

const QUOTES: [(char, char); 4] = [('"', '"'), ('“', '”'), ('„', '“'), ('«', '»')];

#[derive(Debug, PartialEq)]
pub enum Parsed {
    Command(Invocation),
    /// A group, with a subcommand that it does not have.
    Misused(&'static str),
    /// It has the prefix, and may be another bot's.
    Unknown,
    Prose,
}

pub fn parse(text: &str) -> Parsed {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let Some(line) = text.strip_prefix(['!', '/', '！']) else {
        return Parsed::Prose;
    };
    let (name, rest) = first_word(line);
    if name.parse::<u8>().is_ok() && rest.is_empty() {
        return Parsed::Command(Invocation::new("pick").with("number", name));
    }
    let name = name.trim_end_matches([':', ',', '.']);
    let mut group =
        COMMANDS.iter().filter(|spec| spec.group().eq_ignore_ascii_case(name)).peekable();
    let Some(&first) = group.peek() else {
        return Parsed::Unknown;
    };
    if first.subcommand().is_none() || rest.is_empty() {
        return Parsed::Command(invoke(first, rest));
    }
    let (subcommand, rest) = first_word(rest);
    match group
        .find(|spec| spec.subcommand().is_some_and(|name| name.eq_ignore_ascii_case(subcommand)))
    {
        Some(spec) => Parsed::Command(invoke(spec, rest)),
        None => Parsed::Misused(first.group()),
    }
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim())
}

/// Only the command's own option names end a value, so a question may hold any other `=`.
fn invoke(spec: &Spec, text: &str) -> Invocation {
    let mut values: Vec<(&str, String)> =
        spec.options.iter().take(1).map(|first| (first.name, String::new())).collect();
    for word in text.split_inclusive(char::is_whitespace) {
        let named = word.split_once('=').and_then(|(name, value)| {
            let option =
                spec.options.iter().find(|option| option.name.eq_ignore_ascii_case(name))?;
            Some((option.name, value.to_owned()))
        });
        match (named, values.last_mut()) {
            (Some(named), _) => values.push(named),
            (None, Some((_, value))) => value.push_str(word),
            (None, None) => {}
        }
    }
    // `!ask private=true What is …` puts the first option after a flag.
    if let [(_, first), .., (name, last)] = values.as_mut_slice()
        && first.trim().is_empty()
        && spec.options.iter().any(|option| option.name == *name && option.kind == Kind::Flag)
    {
        let (flag, rest) = first_word(last);
        *first = rest.to_owned();
        *last = flag.to_owned();
    }
    let given = values
        .iter()
        .map(|(name, value)| (name, unquoted(value.trim())))
        .filter(|(_, value)| !value.is_empty());
    given.fold(Invocation::new(spec.name), |invocation, (name, value)| invocation.with(name, value))
}

fn unquoted(value: &str) -> &str {
    let inside = |&(open, close): &(char, char)| {
        value.strip_prefix(open)?.strip_suffix(close).filter(|inner| !inner.contains([open, close]))
    };
    QUOTES.iter().find_map(inside).unwrap_or(value)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn reads_commands_as_people_type_them() {
        let ask = |question: &str| Invocation::new("ask").with("question", question);
        let cases = [
            ("!ask What is grace?", ask("What is grace?")),
            ("\u{feff} /ASK:  Is e=mc2\r\ntrue? \r\n", ask("Is e=mc2\r\ntrue?")),
            ("!ask \"faith\" or \"works\"", ask("\"faith\" or \"works\"")),
            ("!ask Why? Private=yes", ask("Why?").with("private", "yes")),
            ("!ask private=yes Why not?", ask("Why not?").with("private", "yes")),
            ("!daily", Invocation::new("daily list")),
            (
                "!Daily ADD “Wed 18:30” timezone=America/New York",
                Invocation::new("daily add")
                    .with("when", "Wed 18:30")
                    .with("timezone", "America/New York"),
            ),
            ("!settings caps waiting=1", Invocation::new("settings caps").with("waiting", "1")),
            ("!2", Invocation::new("pick").with("number", "2")),
        ];
        for (text, expected) in cases {
            assert_eq!(parse(text), Parsed::Command(expected), "{text:?}");
        }
        assert_eq!(parse("!daily sometimes"), Parsed::Misused("daily"));
        assert_eq!(parse("!weather Rome"), Parsed::Unknown);
        assert_eq!(parse("ask me anything!"), Parsed::Prose);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 256,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Default::default()
        })]

        #[test]
        fn any_text_after_a_command_gives_only_its_own_options(
            index in 0..COMMANDS.len(),
            rest in "(\\PC|[ =\n\"]|private=|role=){0,40}",
        ) {
            let spec = &COMMANDS[index];
            let Parsed::Command(invocation) = parse(&format!("!{} {rest}", spec.name)) else {
                return Err(TestCaseError::fail("not a command"));
            };
            prop_assert_eq!(invocation.name, spec.name);
            for (name, value) in invocation.options {
                prop_assert!(spec.options.iter().any(|option| option.name == name));
                prop_assert!(rest.contains(&value));
            }
        }
    }
}
