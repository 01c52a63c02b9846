//! A place in a work, written the way that work is cited.

use std::sync::LazyLock;

use regex::Regex;

use super::text::{pattern, phrase};
use crate::calendar::Book;
use crate::language::Language;
use crate::msg;

static PAGE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:pages?|pp?)[-_. ]*([0-9]+(?:[-–][0-9]+)?)$"));
static PARAGRAPH: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"^(?:para(?:graph)?[-_. ]*|§+ ?)?([0-9]+([-–][0-9]+)?)$"));
static CANON: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^(?:(?:canon|can|c|para)[-_. ]*|§ ?)?([0-9]+(?:[-–][0-9]+)?)(?:[., §]+([0-9]+))?$")
});
static ARTICLE: LazyLock<Regex> = LazyLock::new(|| {
    let numbered = |word| format!(r"[-_., ]+(?:{word}[-_. ]*)?([0-9]+)");
    let question = numbered("(?:question|q)");
    let article = numbered("(?:article|art|a)");
    pattern(&format!("^(i-ii|ii-ii|iii|i){question}(?:{article})?(?:[., ]+([a-z].*))?$"))
});

// These read a title in the form that `phrase` gives.
static CODE_TITLE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(concat!(
        "^(?:the )?(?:[0-9]{4} )?(?:code of canon|codex iuris canonici|codex canonum|cceo",
        "|codigo de d[a-z]+ canonico|code de droit canonique|codice di diritto canonico",
        "|codex des kanonischen|kodeks prawa kanonicznego|kitab hukum kanonik|bo giao luat)",
    ))
});
static BOOK_TITLE: LazyLock<Regex> =
    LazyLock::new(|| pattern("^(?:the )?(?:(?:book|gospel) (?:of|according to) (?:st |saint )?)?"));
static BOOK_NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
    Book::all().flat_map(|book| book.spellings(Language::En)).map(|name| phrase(&name)).collect()
});

/// What follows the title, with its separator. A form that is not known is shown as it came.
pub fn place(title: &str, section: &str, language: Language) -> String {
    let title = phrase(title);
    let lower = section.to_lowercase();
    let known = if let Some(found) = PAGE.captures(&lower) {
        Some(format!(", {}", language.say(&msg!("result-page", page = &found[1]))))
    } else if CODE_TITLE.is_match(&title) {
        canon(&lower)
    } else if title.starts_with("summa ") {
        article(&lower)
    } else if is_book(&title) {
        section.starts_with(|first: char| first.is_ascii_digit()).then(|| format!(" {section}"))
    } else if title.ends_with("bible") {
        None
    } else {
        paragraph(&lower)
    };
    known.unwrap_or_else(|| format!(", {section}"))
}

fn is_book(title: &str) -> bool {
    let name = BOOK_TITLE.replace(title, "");
    BOOK_NAMES.contains(&name.into_owned())
}

fn canon(section: &str) -> Option<String> {
    let found = CANON.captures(section)?;
    let part = found.get(2).map(|part| format!(" §{}", part.as_str()));
    Some(format!(", can. {}{}", &found[1], part.unwrap_or_default()))
}

fn article(section: &str) -> Option<String> {
    let found = ARTICLE.captures(section)?;
    let article = found.get(3).map(|article| format!(", a.{}", article.as_str()));
    let rest = found.get(4).map(|rest| format!(", {}", rest.as_str()));
    let details: String = article.into_iter().chain(rest).collect();
    Some(format!(" {}, q.{}{details}", found[1].to_uppercase(), &found[2]))
}

/// A bare number after a title or a name would read as a year.
fn paragraph(section: &str) -> Option<String> {
    let found = PARAGRAPH.captures(section)?;
    Some(format!(" {}{}", if found.get(2).is_some() { "§§" } else { "§" }, &found[1]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_work_is_cited_in_its_own_way() {
        for (title, section, expected) in [
            ("Code of Canon Law", "915", ", can. 915"),
            ("The 1917 Code of Canon Law", "Canon 855", ", can. 855"),
            ("Code of Canons of the Eastern Churches", "671.3", ", can. 671 §3"),
            ("Código de Derecho Canónico", "844 §4", ", can. 844 §4"),
            ("Code of Canon Law", "Book IV", ", Book IV"),
            ("Summa Theologiae", "I-II, Q. 94, A. 2, ad 1", " I-II, q.94, a.2, ad 1"),
            ("Summa Theologica", "III.75.1", " III, q.75, a.1"),
            ("Summa Contra Gentiles", "12", ", 12"),
            ("John", "6:51", " 6:51"),
            ("The Book of Psalms", "23", " 23"),
            ("The Holy Bible", "1 John 4:8", ", 1 John 4:8"),
            ("Lumen Gentium", "para-11", " §11"),
            ("Catechism of the Catholic Church", "1324-1327", " §§1324-1327"),
            ("On Hope", "page10", ", p. 10"),
            ("On Hope", "II.7", ", II.7"),
        ] {
            assert_eq!(place(title, section, Language::En), expected, "{title}");
        }
        assert_eq!(place("On Hope", "page1024", Language::De), ", S. 1024");
    }
}
