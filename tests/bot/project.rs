//! Rules about the source tree and the catalogues.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use ambo::bot::{COMMANDS, describe};
use ambo::language::Language;
use fluent_bundle::FluentResource;
use regex::Regex;

pub fn files(folder: impl AsRef<Path>) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = std::fs::read_dir(root.join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.is_dir() {
        true => files(path),
        false => {
            vec![(path.strip_prefix(root).unwrap().into(), std::fs::read_to_string(&path).unwrap())]
        }
    };
    entries.flat_map(read).collect()
}

pub fn captures(pattern: &str, text: &str) -> BTreeSet<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// Each message's id, with the variables that it uses.
fn catalogue(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let entry = Regex::new(r"(?m)^([a-z][\w-]*) =(.*(?:\n +.*)*)").unwrap();
    let variable = Regex::new(r"\$(\w+)").unwrap();
    let mut messages = BTreeMap::new();
    for (path, text) in files(format!("locales/{}", language.code())) {
        assert!(FluentResource::try_new(text.clone()).is_ok(), "{path:?} does not parse");
        assert!(language == Language::En || text.starts_with("# Model-translated"), "{path:?}");
        for found in entry.captures_iter(&text) {
            let variables = variable.captures_iter(&found[2]).map(|it| it[1].to_owned()).collect();
            assert!(
                messages.insert(found[1].to_owned(), variables).is_none(),
                "{} is there twice",
                &found[1]
            );
        }
    }
    messages
}

#[test]
fn only_an_adapter_names_its_platforms_library() {
    for (path, text) in files("src") {
        for (library, home) in
            [("serenity::", "src/platform/discord"), ("matrix_sdk", "src/platform/matrix")]
        {
            assert!(!text.contains(library) || path.starts_with(home), "{path:?} names {library}");
        }
    }
}

#[test]
fn every_catalogue_has_every_message_with_its_variables() {
    let english = catalogue(Language::En);
    for language in Language::ALL {
        let translated = catalogue(*language);
        let ids = |all: &BTreeMap<String, _>| all.keys().cloned().collect::<BTreeSet<_>>();
        let odd: Vec<_> = ids(&english).symmetric_difference(&ids(&translated)).cloned().collect();
        assert!(odd.is_empty(), "{language:?} differs in {odd:?}");
        // The calendar's messages are given more than they use, since word order and case differ.
        let worded = english
            .iter()
            .filter(|(id, _)| !id.starts_with("date-") && !id.starts_with("liturgy-"));
        for (id, variables) in worded {
            assert_eq!(&translated[id], variables, "{id} in {language:?}");
        }
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let english = catalogue(Language::En);
    let source: String = files("src").into_iter().map(|(_, text)| text).collect();
    let named = captures(r#"(?:msg!\(\s*|language\s*\.text\()"([a-z]+-[a-z-]+)""#, &source);
    assert!(named.len() > 100);
    assert_eq!(named.iter().filter(|id| !english.contains_key(*id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_description_fits_discords_list() {
    for language in Language::ALL {
        for spec in COMMANDS {
            let options = spec.options.iter().map(|option| option.description(*language));
            for text in
                options.chain([spec.description(*language), describe(spec.group(), *language)])
            {
                assert!(
                    text.chars().count() <= 100
                        && !text.starts_with("command-")
                        && !text.starts_with("option-"),
                    "{text}"
                );
            }
        }
        for entry in ambo::bot::MenuEntry::ALL {
            assert!(entry.name(*language).chars().count() <= 32);
        }
    }
}
