//! Finds yearly series in data of any likely shape, or in a markdown table.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::json::{self, Record, is_plumbing, key_words, label};
use super::text::{pattern, plain};
use crate::chat::Menu;
use crate::document::{Block, Span};
use crate::text::shorten;

const YEAR_KEYS: &[&str] = &["year", "years", "report year", "data year", "date"];
const METRIC_KEYS: &[&str] = &["metric", "indicator", "label", "name", "key"];
/// Keys that hold figures without naming them.
const UNNAMED: &str =
    "value|values|y|data|points|series|rows|metrics|statistics|stats|figures|history";

/// As many as the values of data. Tables that have more are shown as they are, with no chart.
const MAX_CELLS: usize = 30_000;
/// A name is copied for each figure under it.
const MAX_NAME_LENGTH: usize = 100;
/// A list of years is read again for each column of figures.
const MAX_DATE_BYTES: usize = 100;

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

/// What the values above a value have said about it.
#[derive(Clone, Default)]
struct SeriesScope<'a> {
    year: Option<i32>,
    /// The years of a column of figures.
    years: &'a [Value],
    /// The last name given before the year was.
    outer_name: String,
    /// The keys passed since the year was given.
    inner_name: String,
}

pub fn in_data(data: &[Value]) -> Vec<Series> {
    let mut found = Found::default();
    for part in data {
        found.value(part, &SeriesScope::default());
    }
    found.0
}

pub fn in_tables(blocks: &[Block]) -> Vec<Series> {
    let cell_count = |block: &Block| match block {
        Block::Table { head, rows } => head.len() * rows.len(),
        _ => 0,
    };
    if blocks.iter().map(cell_count).sum::<usize>() > MAX_CELLS {
        return Vec::new();
    }
    let cells = |row: &Vec<Vec<Span>>| row.iter().map(|cell| plain(cell)).collect::<Value>();
    let tables = blocks.iter().filter_map(|block| match block {
        Block::Table { head, rows } => {
            let rows: Vec<_> = rows.iter().map(cells).collect();
            Some(records(cells(head).as_array()?, &rows))
        }
        _ => None,
    });
    in_data(&tables.collect::<Vec<_>>())
}

/// Rows of cells as records.
fn records(columns: &[Value], rows: &[Value]) -> Value {
    let key = |column| json::scalar(column).map(|name| shorten(&name, MAX_NAME_LENGTH));
    let keys: Vec<_> = columns.iter().map(key).collect();
    let record = |row: &Value| -> Record {
        let cells = keys.iter().zip(row.as_array().into_iter().flatten());
        (cells.filter_map(|(key, cell)| Some((key.clone()?, cell.clone())))).collect()
    };
    rows.iter().map(record).collect()
}

#[derive(Default)]
struct Found(Vec<Series>);

impl Found {
    fn value<'a>(&mut self, value: &'a Value, scope: &SeriesScope<'a>) {
        match value {
            Value::Object(record) => self.record(record, None, scope),
            Value::Array(items) => self.list(items, scope),
            _ => self.point(scope.year, value, scope),
        }
    }

    fn list<'a>(&mut self, items: &'a [Value], scope: &SeriesScope<'a>) {
        let year_key = year_key(items);
        for (index, item) in items.iter().enumerate() {
            match item {
                Value::Object(record) => self.record(record, year_key, scope),
                Value::Array(pair) => match &pair[..] {
                    [when, value] => self.point(year(when), value, scope),
                    _ => self.list(pair, scope),
                },
                _ if items.len() == scope.years.len() => {
                    self.point(year(&scope.years[index]), item, scope);
                }
                _ => {}
            }
        }
    }

    fn record<'a>(&mut self, record: &'a Record, year_key: Option<&str>, outer: &SeriesScope<'a>) {
        let list =
            |names| json::fields(record, names).into_iter().find_map(|(_, field)| field.as_array());
        if let (Some(columns), Some(rows)) =
            (list(&["columns", "headers"]), list(&["rows", "data"]))
            && rows.iter().all(Value::is_array)
        {
            return self.value(&records(columns, rows), &SeriesScope::default());
        }

        let mut scope = outer.clone();
        scope.year = year_key.and_then(|key| year(record.get(key)?)).or(outer.year);
        scope.years = list(YEAR_KEYS).map_or(outer.years, Vec::as_slice);
        if let Some(name) = json::text_field(record, METRIC_KEYS) {
            scope.outer_name = label(&name);
        }
        for (key, value) in record {
            let words = key_words(key);
            let holds_years = YEAR_KEYS.contains(&words.as_str())
                && !value.is_object()
                && !value.get(0).is_some_and(Value::is_object);
            if holds_years || Some(key.as_str()) == year_key || is_plumbing(key) {
                continue;
            }
            let mut inner = scope.clone();
            match year(&key.as_str().into()) {
                Some(year) => inner.year = Some(year),
                None if UNNAMED.split('|').any(|unnamed| unnamed == words) => {}
                None if scope.year.is_none() => inner.outer_name = label(key),
                None if scope.inner_name.is_empty() => inner.inner_name = label(key),
                None => {
                    inner.inner_name =
                        shorten(&format!("{} {words}", scope.inner_name), MAX_NAME_LENGTH);
                }
            }
            self.value(value, &inner);
        }
    }

    fn point(&mut self, year: Option<i32>, value: &Value, scope: &SeriesScope) {
        let (Some(year), Some(value)) = (year, number(value)) else {
            return;
        };
        let name = match scope.inner_name.as_str() {
            "" => &scope.outer_name,
            name => name,
        };
        if let Some(series) = self.0.iter_mut().find(|series| series.name == name) {
            series.points.entry(year).or_insert(value);
        } else if self.0.len() < Menu::MAX_CHOICES {
            self.0.push(Series { name: name.to_owned(), points: [(year, value)].into() });
        }
    }
}

/// The key that dates the rows: one named so, or else a first column of years.
fn year_key(rows: &[Value]) -> Option<&str> {
    let first = rows.iter().find_map(Value::as_object)?;
    let named = json::fields(first, YEAR_KEYS).first().map(|(key, _)| *key);
    let all_years = |key: &&String| rows.iter().all(|row| row.get(key).and_then(year).is_some());
    let unnamed = || first.keys().next().filter(|_| rows.len() > 1).filter(all_years);
    named.or_else(unnamed).map(String::as_str)
}

/// From `2019`, `"2019"` or `"2019-12-31"`.
fn year(value: &Value) -> Option<i32> {
    if value.as_str().is_some_and(|text| text.len() > MAX_DATE_BYTES) {
        return None;
    }
    let text = json::scalar(value)?;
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
            json!({"priests": [[1990, 1800], [1992, 1750]]}),
            json!({"years": [1990, 1991, 1992], "series": {"priests": [1800, null, 1750]}}),
            json!({"columns": ["year", "priests"], "rows": [[1990, 1800], [1992, 1750]]}),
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
