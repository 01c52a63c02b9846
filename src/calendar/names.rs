//! The names of celebrations and countries.
//!
//! They are tables and not Fluent messages, because a catalogue is held whole from the start.

use std::sync::OnceLock;

use super::tables::Index;
use crate::language::Language;

/// The name that Ambo writes.
pub fn name(id: &'static str, language: Language) -> &'static str {
    let first = |language| spellings(id, language).next();
    first(language).or_else(|| first(Language::En)).unwrap_or(id)
}

/// The name that Ambo writes, and then the others that people may type.
pub fn spellings(id: &str, language: Language) -> impl Iterator<Item = &'static str> + use<> {
    static TABLES: [OnceLock<Index>; Language::ALL.len()] =
        [const { OnceLock::new() }; Language::ALL.len()];
    let load = || Index::load(&format!("names/{}", language.code()));
    TABLES[language as usize].get_or_init(load).get(id).into_iter().flatten()
}
