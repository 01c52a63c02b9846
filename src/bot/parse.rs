//! Commands as they are typed: `!name`, then the first option, then any others as `name=value`.

use super::command::Access;
use super::loose_options::invoke;
use super::table::COMMANDS;
use crate::chat::Invocation;
use crate::magisterium::Reference;

/// What people put after a command's name, and is no part of what follows.
const STRAY_MARKS: [char; 9] = [':', ',', '.', ';', '?', '!', '=', '：', '…'];
/// Markdown for code, bold and italics.
const STYLE_MARKS: [char; 3] = ['`', '*', '_'];
/// In letters. One letter off a shorter name is too often another bot's command, such as `kick`.
const SHORTEST_GUESS: usize = 5;

#[derive(Debug, PartialEq)]
pub enum Parsed {
    Command(Invocation),
    /// A group with a subcommand that it does not have, or each that a name may be a slip for.
    Misused(Vec<&'static str>),
    /// It has the prefix, and may be another bot's.
    Unknown,
    Prose,
}

pub fn parse(text: &str) -> Parsed {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    let text = without_style(text);
    let doubled = text.strip_prefix("!!").filter(|line| line.starts_with(char::is_alphabetic));
    let Some(line) = doubled.or_else(|| text.strip_prefix(['!', '/', '！'])) else {
        return Parsed::Prose;
    };
    let line = if text.starts_with('/') { line } else { line.trim_start_matches(' ') };
    let number = line.trim_end().trim_end_matches(STRAY_MARKS);
    if number.parse::<u8>().is_ok() {
        return Parsed::Command(Invocation::new("pick").with("number", number));
    }
    let (name, rest) = first_word(line);
    let name = match named(&name.to_lowercase()) {
        Ok(name) => name,
        Err(_) if line.contains(|sign: char| sign.is_ascii_digit()) && is_reference(line) => {
            return Parsed::Command(Invocation::new("quote").with("reference", line.trim_end()));
        }
        Err(near) if near.is_empty() => return Parsed::Unknown,
        Err(near) => return Parsed::Misused(near),
    };
    let (subcommand, after) = first_word(rest);
    let mut group = COMMANDS.iter().filter(|spec| spec.group() == name);
    let found = group.find_map(|spec| match spec.subcommand() {
        Some(own) if !rest.is_empty() => {
            own.eq_ignore_ascii_case(subcommand).then(|| invoke(spec, after))
        }
        _ => Some(invoke(spec, rest)),
    });
    found.map_or_else(|| Parsed::Misused(vec![name]), Parsed::Command)
}

/// Only marks around the whole message go, since "`!help` lists them" is talk about a command.
fn without_style(text: &str) -> &str {
    let inner = text.trim_start_matches(STYLE_MARKS);
    let closing: String = text[..text.len() - inner.len()].chars().rev().collect();
    let inner = inner.trim_end().strip_suffix(&closing).filter(|inner| !inner.contains(&closing));
    inner.map_or(text, str::trim)
}

fn is_reference(line: &str) -> bool {
    line.starts_with(char::is_alphabetic) && Reference::parse(line).is_ok()
}

/// The group of this name. The error holds those that it is a letter off.
fn named(typed: &str) -> Result<&'static str, Vec<&'static str>> {
    if let Some(spec) = COMMANDS.iter().find(|spec| spec.group() == typed) {
        return Ok(spec.group());
    }
    let near = COMMANDS.iter().filter(|spec| {
        let name = spec.group();
        let is_likely = name.len() >= SHORTEST_GUESS
            || has_letters_of(typed, name)
            || typed.len() == 3 && name.len() == 4;
        is_likely && name.get(..1) == typed.get(..1) && strsim::osa_distance(name, typed) == 1
    });
    let mut near: Vec<_> = near.collect();
    near.dedup_by_key(|spec| spec.group());
    let [first] = near[..] else {
        return Err(near.iter().map(|spec| spec.group()).collect());
    };
    let name = first.group();
    // A guess is run only if it is no other word, and does nothing that one might regret.
    let is_slip =
        has_letters_of(typed, name) || typed.trim_end_matches('s') == name.trim_end_matches('s');
    let is_harmless = first.access == Access::Askers || name == "help";
    if is_slip && is_harmless { Ok(name) } else { Err(vec![name]) }
}

/// Whether the two differ only in the order of their letters, or in doubled ones.
fn has_letters_of(typed: &str, name: &str) -> bool {
    typed.chars().all(|letter| name.contains(letter))
        && name.chars().all(|letter| typed.contains(letter))
}

/// A word ends at a space or a stray mark, so that `!ask:Why?` has two.
fn first_word(text: &str) -> (&str, &str) {
    let ends_word = |sign: char| {
        sign.is_whitespace() || STRAY_MARKS.contains(&sign) || "¿¡\"“„«".contains(sign)
    };
    let (word, rest) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
    // The dot of `/help.txt` is no stray one.
    if rest.strip_prefix('.').is_some_and(|ending| ending.starts_with(char::is_lowercase)) {
        return (text, "");
    }
    let rest = rest.trim_start_matches(STRAY_MARKS).trim();
    (word, if rest.chars().all(|sign| STRAY_MARKS.contains(&sign)) { "" } else { rest })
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
            ("! ask What is hope?", ask("What is hope?")),
            ("!ask:What is faith?", ask("What is faith?")),
            ("!ask¿Qué es?", ask("¿Qué es?")),
            ("!aks why", ask("why")),
            ("!ask private Is it a sin?", ask("Is it a sin?").with("private", "private")),
            ("!ask private: is it?", ask("is it?").with("private", "private")),
            ("!ask Is it a sin? private", ask("Is it a sin?").with("private", "private")),
            ("!ask Is it? private:true", ask("Is it?").with("private", "true")),
            ("!ask private vows bind?", ask("private vows bind?").with("private", "private")),
            ("!ask Is confession private", ask("Is confession private")),
            ("!ask My question: why?", ask("My question: why?")),
            ("!!help", Invocation::new("help")),
            ("!help…", Invocation::new("help")),
            ("`!help`", Invocation::new("help")),
            ("**!ask Why?** ", ask("Why?")),
            ("!help?", Invocation::new("help")),
            ("!reading tomorrow", Invocation::new("readings").with("date", "tomorrow")),
            ("!ccc 1324", Invocation::new("quote").with("reference", "ccc 1324")),
            (
                "/daily add when:7am tz = Rome post: week",
                (Invocation::new("daily add").with("when", "7am"))
                    .with("timezone", "Rome")
                    .with("post", "week"),
            ),
            (
                "!settings caps 5 1",
                Invocation::new("settings caps").with("hourly", "5").with("waiting", "1"),
            ),
            ("!2", Invocation::new("pick").with("number", "2")),
        ];
        for (text, expected) in cases {
            assert_eq!(parse(text), Parsed::Command(expected), "{text:?}");
        }
        assert_eq!(parse("!daily sometimes"), Parsed::Misused(vec!["daily"]));
        assert_eq!(parse("!forgot"), Parsed::Misused(vec!["forget"]));
        assert_eq!(parse("!serch hope"), Parsed::Misused(vec!["search"]));
        assert_eq!(parse("!staus"), Parsed::Misused(vec!["stats", "status"]));
        assert_eq!(parse("`!help` or `!ask`"), Parsed::Prose);
        for others in [
            "!weather Rome",
            "!kick Ben",
            "!task",
            "!news",
            "!paint",
            "!ping",
            "!roll 2d6",
            "!!!",
            "!!play",
            "!!! Today is a feast",
            "/help.txt",
        ] {
            assert_eq!(parse(others), Parsed::Unknown, "{others}");
        }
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
