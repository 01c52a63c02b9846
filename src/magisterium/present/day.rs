//! Whether a reply holds the readings or saints that were asked for, and the saints' names in it.

use std::sync::LazyLock;

use jiff::civil::Date;
use regex::Regex;
use serde_json::Value;

use super::content::OutcomeContent;
use super::json::{self, key_words};
use super::text::{pattern, phrase};
use crate::calendar::parse_english_date;
use crate::magisterium::{Call, Outcome, Skill};
use crate::text::{length, shorten};

/// An apology is short, and a reading may hold any of its words.
const LONGEST_APOLOGY: usize = 300;
const APOLOGIES: &str = "error|sorry|apologize|apologise|unfortunately|couldn t|could not|\
    unable to|failed to|invalid date|not found|not available|unavailable|no readings|\
    no mass readings|no liturgical|no saints|no entries|no results|no data";
/// An earlier date is taken for one from a saint's life.
const FIRST_STATED_YEAR: i16 = 2020;
const OPENING_LENGTH: usize = 200;

const MOST_NAMES: usize = 12;
const LONGEST_NAME: usize = 70;

/// A heading, or the bold words with which a line or a list's item opens.
static BOLD_OPENING: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?m)^[ >]*(?:#+ +(.+)|(?:[-*+] +|[0-9]+\. +)?\*\*([^*\n]+)\*\*)"));

/// False for a reply that found nothing, is an error, or states another date than the call's.
pub fn answers_call(call: &Call, outcome: &Outcome) -> bool {
    let content = OutcomeContent::read(outcome);
    let is_other_day = call.text.parse().is_ok_and(|asked: Date| {
        let stated = stated_dates(&content, call.skill, asked);
        !stated.is_empty() && !stated.contains(&asked)
    });
    !(content.reports_no_match() || is_error(&content) || content.is_blank() || is_other_day)
}

/// The names of the data's records, or else the bold words with which lines of the prose open.
pub fn saint_names(outcome: &Outcome) -> Vec<String> {
    let content = OutcomeContent::read(outcome);
    let named = |records: &Vec<Value>| -> Vec<String> {
        records.iter().filter_map(Value::as_object).filter_map(json::name).collect()
    };
    let listed = json::lists(&content.data).map(|(_, records)| named(records));
    let in_data = listed.into_iter().find(|names| !names.is_empty());
    let names = in_data.unwrap_or_else(|| names_in_prose(&content.text));
    let tidy = |name: &String| {
        let words: Vec<_> = name.split_whitespace().collect();
        shorten(words.join(" ").trim_end_matches([':', ',', '.']), LONGEST_NAME)
    };
    let mut names: Vec<_> = names.iter().take(MOST_NAMES).map(tidy).collect();
    names.retain(|name| !name.is_empty() && !name.contains("://"));
    names.dedup();
    names
}

/// Bold words are also used for labels and titles, so only those with a saint's style count.
fn names_in_prose(text: &str) -> Vec<String> {
    let openings = BOLD_OPENING.captures_iter(text);
    let openings =
        openings.filter_map(|line| Some(line.get(1).or(line.get(2))?.as_str().replace('*', "")));
    let is_name = |opening: &String| {
        let words = phrase(opening);
        let (style, rest) = words.split_once(' ').unwrap_or_default();
        let is_title = ["of ", "for "].iter().any(|word| rest.starts_with(word));
        json::is_among(style, "saint|saints|st|sts|ss|blessed|bl") && !is_title
    };
    openings.filter(is_name).collect()
}

fn is_error(content: &OutcomeContent) -> bool {
    let mut fields = content.data.iter().filter_map(Value::as_object).flatten();
    let has_error_field = fields.any(|(key, value)| match key_words(key).as_str() {
        "error" | "errors" | "is error" => *value != false && !json::is_empty(value),
        "success" | "ok" => *value == false,
        "status" => matches!(value.as_str(), Some("error" | "failed")),
        _ => false,
    });
    let is_apology = length(&content.text) <= LONGEST_APOLOGY && {
        let words = format!(" {} ", phrase(&content.text));
        let place = |apology| words.find(&format!(" {apology} "));
        let first = APOLOGIES.split('|').filter_map(place).min();
        first.is_some_and(|at| at == 0 || !has_substance(content))
    };
    has_error_field || is_apology
}

/// A citation, a saint's name or a record, beside which a sorry word is part of the story.
fn has_substance(content: &OutcomeContent) -> bool {
    let is_verse =
        |run: &[u8]| run[0].is_ascii_digit() && run[1] == b':' && run[2].is_ascii_digit();
    content.text.as_bytes().windows(3).any(is_verse)
        || !names_in_prose(&content.text).is_empty()
        || json::lists(&content.data).any(|(_, records)| !records.is_empty())
}

/// The data's own date, and any in the opening of readings or the heading above saints. A saint's
/// line has others.
fn stated_dates(content: &OutcomeContent, skill: Skill, asked: Date) -> Vec<Date> {
    let records = json::lone_records(&content.data);
    let mut texts: Vec<_> = records
        .filter_map(|record| json::text_field(record, &["date", "liturgical date"]))
        .collect();
    let mut lines = content.text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_heading = |line: &&str| line.starts_with(['#', '*']);
    if let Some(first) = lines.next() {
        if skill == Skill::LiturgicalReadings {
            texts.push(first.into());
            texts.extend(lines.next().filter(|_| is_heading(&first)).map(String::from));
        } else if is_heading(&first) && names_in_prose(first).is_empty() {
            texts.push(first.into());
        }
    }
    let dates = texts.iter().flat_map(|text| dates_in(&shorten(text, OPENING_LENGTH), asked));
    dates.filter(|date| date.year() >= FIRST_STATED_YEAR.min(asked.year())).collect()
}

/// Dates such as `2027-03-19`, `19 March 2027` and `March 19, 2027`.
fn dates_in(text: &str, near: Date) -> Vec<Date> {
    let words = text.split(|mark: char| !mark.is_alphanumeric() && mark != '-');
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let in_figures = words.iter().filter_map(|word| word.get(..10)?.parse().ok());
    let has_name_and_year = |run: &&[&str]| {
        run[2].len() == 4
            && run[2].parse::<u16>().is_ok()
            && run[..2].iter().any(|word| word.starts_with(char::is_alphabetic))
    };
    let runs = words.windows(3).filter(has_name_and_year);
    let in_words = runs.filter_map(|run| parse_english_date(&run.join(" "), near));
    in_figures.chain(in_words).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn outcome(text: &str, data: Value) -> Outcome {
        let data = Vec::from_iter((!data.is_null()).then_some(data));
        Outcome { text: text.into(), data, files: Vec::new() }
    }

    #[test]
    fn only_a_reply_about_the_day_counts() {
        let readings = Call::new(Skill::LiturgicalReadings, "2027-03-19");
        let cases = [
            ("Readings for March 19, 2027\n\nMt 1:16", Value::Null, true),
            ("Lk 24:3: They could not find the body.", Value::Null, true),
            ("Mt 1:16\n\nCopyright 1 May 2026", Value::Null, true),
            ("", json!({ "date": "2027-03-19T00:00:00Z", "gospel": "Mt 1:16" }), true),
            ("", json!({ "gospel": "Mt 1:16", "error": null }), true),
            ("## Thursday, 18th March 2027\n\nJn 8:51", Value::Null, false),
            ("", json!({ "date": "2027-01-04", "gospel": "Mt 4:12" }), false),
            ("", json!({ "found": false }), false),
            ("", json!({ "date": "2027-03-19", "readings": [] }), false),
            ("", json!({ "error": { "message": "Timed out" } }), false),
            ("An error occurred while fetching the readings.", Value::Null, false),
            ("There are no readings available for that date.", Value::Null, false),
            ("", json!({ "readings": [], "message": "No readings found" }), false),
            ("# Mass Readings\n\nMonday, January 4, 2027\n\nMt 4:12", Value::Null, false),
            ("", json!({ "liturgical_date": "2027-01-04", "gospel": "Mt 4:12" }), false),
            ("No readings found for 2027-03-19.", Value::Null, false),
            ("**Error:** upstream timed out", Value::Null, false),
        ];
        for (text, data, counts) in cases {
            let outcome = outcome(text, data);
            assert_eq!(answers_call(&readings, &outcome), counts, "{outcome:?}");
        }
    }

    #[test]
    fn a_date_from_a_life_or_beside_an_occasion_is_no_mismatch() {
        let saints = Call::new(Skill::SaintsOfTheDay, "2027-10-12");
        let life = json!({ "saints": [{ "name": "Carlo Acutis", "date": "2006-10-12" }] });
        assert!(answers_call(&saints, &outcome("Canonised on 7 September 2025.", life)));
        assert!(!answers_call(&saints, &outcome("# Saints for January 4, 2027", Value::Null)));
        let by_name = Call::new(Skill::LiturgicalReadings, "The Ascension, Year B");
        assert!(answers_call(&by_name, &outcome("6 May 2027\n\nMk 16:15", Value::Null)));
    }

    #[test]
    fn names_come_from_records_or_from_bold_openings() {
        let data = json!({ "saints": [{ "name": "Joseph" }, { "name": "John\nof Parma" }] });
        assert_eq!(saint_names(&outcome("", data)), ["Joseph", "John of Parma"]);
        let prose = "# Saints of the day\n\n- **St. Joseph**, spouse\n- **Rank:** Solemnity\n\n\
            ### Blessed Marcel Callo";
        assert_eq!(
            saint_names(&outcome(prose, Value::Null)),
            ["St. Joseph", "Blessed Marcel Callo"]
        );
    }
}
