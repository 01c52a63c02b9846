//! Discord's own words for why it refused a request.

use serde_json::Value;

use super::wire;
use crate::text::shorten;

const LONGEST: usize = 500;

/// Its message, and each field that it names. What it quotes may be someone's text, and is left out.
pub fn explain(refusal: &Value) -> String {
    let mut parts = Vec::from_iter(refusal["message"].as_str().map(unquoted));
    list_fields(&refusal["errors"], "", &mut parts);
    shorten(&parts.join("; "), LONGEST)
}

fn list_fields(errors: &Value, path: &str, parts: &mut Vec<String>) {
    for (name, inner) in errors.as_object().into_iter().flatten() {
        if name == "_errors" {
            let messages = wire::items(inner).filter_map(|error| error["message"].as_str());
            parts.extend(messages.map(|message| format!("{path}: {}", unquoted(message))));
        } else {
            let dot = if path.is_empty() { "" } else { "." };
            list_fields(inner, &format!("{path}{dot}{name}"), parts);
        }
    }
}

/// A quoted text may hold quotation marks itself, so all from the first to the last goes.
fn unquoted(message: &str) -> String {
    let words = match message.split_once('"') {
        Some((before, rest)) => {
            format!("{before}…{}", rest.rsplit_once('"').map_or("", |(_, after)| after))
        }
        None => message.to_owned(),
    };
    words.replace(char::is_control, " ")
}

#[test]
fn it_names_the_field_and_quotes_nothing() {
    let problem =
        serde_json::json!({ "_errors": [{ "message": "Scheme \"my \"sin\"\" is bad." }] });
    let refusal = serde_json::json!({
        "message": "Invalid Form Body", "errors": { "embeds": { "0": { "url": problem } } },
    });
    assert_eq!(explain(&refusal), "Invalid Form Body; embeds.0.url: Scheme … is bad.");
}
