//! What an outcome looks like, without what it says, for a bug report.

use serde_json::{Value, json};

use crate::magisterium::{Outcome, present};
use crate::text::shorten;

const MAX_DEPTH: usize = 8;
const MAX_KEYS: usize = 50;
/// How many entries of a list are described.
const SAMPLES: usize = 2;

/// Which parts came, with key names, types and lengths.
pub fn shape(outcome: &Outcome) -> Value {
    let parts = |values: &[Value]| -> Value {
        let parts = values.iter().take(MAX_KEYS);
        parts.map(|part| describe(part, 0)).collect()
    };
    let files = outcome.files.iter().take(MAX_KEYS).map(|file| {
        json!({
            "uri": string(&file.uri),
            "name": file.name.as_deref().map(string),
            "mime_type": file.mime_type,
        })
    });
    json!({
        "text": string(&outcome.text),
        "json_in_text": parts(present::split_json(&outcome.text).1.as_slice()),
        "data": parts(&outcome.data),
        "files": files.collect::<Value>(),
    })
}

fn describe(value: &Value, depth: usize) -> Value {
    match value {
        Value::Null => "null".into(),
        Value::Bool(_) => "boolean".into(),
        Value::Number(_) => "number".into(),
        Value::String(text) => string(text),
        _ if depth == MAX_DEPTH => "…".into(),
        Value::Array(items) => {
            let samples = items.iter().take(SAMPLES).map(|item| describe(item, depth + 1));
            json!({ format!("array({})", items.len()): samples.collect::<Value>() })
        }
        Value::Object(record) => (record.iter().take(MAX_KEYS))
            .map(|(key, value)| (shorten(key, 60), describe(value, depth + 1)))
            .collect(),
    }
}

fn string(text: &str) -> Value {
    format!("string({})", text.chars().count()).into()
}

#[test]
fn a_shape_holds_no_content() {
    let data = vec![json!({"rows": [{"name": "Bede", "died": 735}], "ok": true})];
    assert_eq!(
        shape(&Outcome { text: "Secret".into(), data, files: Vec::new() }),
        json!({
            "text": "string(6)",
            "json_in_text": [],
            "data": [{"rows": {"array(1)": [{"name": "string(4)", "died": "number"}]}, "ok": "boolean"}],
            "files": [],
        })
    );
}
