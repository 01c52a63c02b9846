//! Finds yearly series in data, or in a markdown table.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::json::{self, Record, is_among, is_bookkeeping, key_words, label};
use super::text::pattern;
use crate::chat::Menu;
use crate::document::{Block, Span, text_of};
use crate::text::shorten;

const YEAR_KEYS: &[&str] = &["year", "report year", "data year", "date"];
/// Keys that hold figures without naming them.
const UNNAMED: &str = "value|values|data|points|series|rows|years|metrics|statistics|stats";

/// As many as the values of data. Tables that have more are shown as they are, with no chart.
const MAX_CELLS: usize = 30_000;
/// A name is copied for each figure under it.
const MAX_NAME_LENGTH: usize = 100;

static GROUPED_BY_DOTS: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"^-?[0-9]{1,3}(?:(?:\.[0-9]{3}){2,}(?:,[0-9]+)?|(?:\.[0-9]{3})*,[0-9]{1,2})$")
});

#[derive(Debug, PartialEq)]
pub struct Series {
    /// Empty if the data gives it none.
    pub name: String,
    /// At least one, all finite.
    pub points: BTreeMap<i32, f64>,
}

pub fn in_data(data: &[Value]) -> Vec<Series> {
    let mut found = Vec::new();
    data.iter().for_each(|part| collect(part, None, "", &mut found));
    found
}

pub fn in_tables(blocks: &[Block]) -> Vec<Series> {
    let mut cells = 0;
    let mut records = Vec::new();
    for block in blocks {
        let Block::Table { head, rows } = block else { continue };
        cells += head.len() * rows.len();
        if cells > MAX_CELLS {
            return Vec::new();
        }
        let keys: Vec<_> =
            head.iter().map(|cell| shorten(&text_of(cell), MAX_NAME_LENGTH)).collect();
        let record = |row: &Vec<Vec<Span>>| -> Value {
            keys.iter().zip(row.iter().map(|cell| text_of(cell))).collect()
        };
        records.push(rows.iter().map(record).collect());
    }
    in_data(&records)
}

/// A figure belongs to the nearest year above it, which is a row's field or a key.
fn collect(value: &Value, year: Option<i32>, name: &str, found: &mut Vec<Series>) {
    match value {
        Value::Array(rows) => {
            for row in rows.iter().filter_map(Value::as_object) {
                let dated = json::fields(row, YEAR_KEYS).into_iter().chain(row.iter().take(1));
                let dated = dated
                    .filter_map(|(key, value)| Some((key, year_in(&json::scalar(value)?)?)))
                    .next();
                let name = json::text_field(row, &["metric", "name"])
                    .map_or(name.into(), |own| label(&own));
                let year = dated.map(|(_, year)| year).or(year);
                collect_fields(row, dated.map(|(key, _)| key), year, &name, found);
            }
        }
        Value::Object(record) => collect_fields(record, None, year, name, found),
        _ => {
            let Some((year, figure)) = year.zip(number(value)) else { return };
            if let Some(series) = found.iter_mut().find(|series| series.name == name) {
                series.points.entry(year).or_insert(figure);
            } else if found.len() < Menu::MAX_CHOICES {
                found.push(Series { name: name.to_owned(), points: [(year, figure)].into() });
            }
        }
    }
}

fn collect_fields(
    record: &Record,
    year_key: Option<&String>,
    year: Option<i32>,
    name: &str,
    found: &mut Vec<Series>,
) {
    for (key, value) in
        record.iter().filter(|(key, _)| Some(*key) != year_key && !is_bookkeeping(key))
    {
        let own_year = year_in(key);
        if own_year.is_some() || is_among(&key_words(key), UNNAMED) {
            collect(value, own_year.or(year), name, found);
        } else if let Some(parts) = value.as_object().filter(|_| year.is_some()) {
            // Such as `priests: {diocesan, religious}`.
            for (part, value) in parts {
                let name = format!("{} {}", shorten(key, MAX_NAME_LENGTH), key_words(part));
                collect(value, year, &label(&key_words(&name)), found);
            }
        } else {
            collect(value, year, &label(key), found);
        }
    }
}

/// From `2019` or `2019-12-31`.
fn year_in(text: &str) -> Option<i32> {
    let digits = text.trim().split(['-', '/', '.', '–', '*']).next()?;
    digits.parse().ok().filter(|year| (1500..=2200).contains(year))
}

/// From `90000`, `"90,000"`, `"1.234.567"` or `"45.2 %"`. A dash or `n/a` is a gap.
fn number(value: &Value) -> Option<f64> {
    let mut text = json::scalar(value)?;
    text.retain(|c| !c.is_whitespace() && !"%$€£".contains(c));
    let text = match GROUPED_BY_DOTS.is_match(&text) {
        true => text.replace('.', "").replace(',', "."),
        false => text.replace(',', ""),
    };
    text.parse().ok().filter(|number: &f64| number.abs() < 1e15)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::super::text::markdown;
    use super::*;

    fn priests() -> Vec<Series> {
        vec![Series { name: "Priests".into(), points: [(1990, 1800.0), (1992, 1750.0)].into() }]
    }

    #[test]
    fn a_series_is_found_in_each_likely_shape() {
        let shapes = [
            json!([{"year": 1992, "priests": 1750}, {"year": 1991}, {"year": 1990, "priests": 1800}]),
            json!({"annals": [{"anno": "1990", "priests": "1,800"}, {"anno": "1992", "priests": 1750}]}),
            json!([{"year": 1990, "metrics": {"priests": 1800}}, {"year": 1992, "metrics": {"priests": 1750}}]),
            json!({"years": [{"year": 1990, "priests": 1800}, {"year": 1992, "priests": 1750}]}),
            json!({"1990": {"priests": 1800}, "1992": {"priests": 1750}}),
            json!({"name": "Lodi", "priests": {"1990": 1800, "1992": 1750}}),
            json!([{"name": "Priests", "points": [{"year": 1990, "value": 1800}, {"year": 1992, "value": 1750}]}]),
            json!([{"year": 1990, "metric": "priests", "value": 1800}, {"year": 1992, "metric": "priests", "value": 1750}]),
        ];
        for shape in shapes {
            assert_eq!(in_data(std::slice::from_ref(&shape)), priests(), "{shape}");
        }
    }

    #[test]
    fn a_table_may_run_either_way() {
        for table in [
            "| Year | Priests |\n|-|-|\n| 1990 | 1,800 |\n| 1991 | — |\n| 1992 | **1 750** |",
            "| Metric | 1990 | 1991 | 1992 |\n|-|-|-|-|\n| Priests | 1800 | n/a | 1750 |",
        ] {
            assert_eq!(in_tables(&markdown(table)), priests(), "{table}");
        }
    }
}
