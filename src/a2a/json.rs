//! Reads JSON from outside, if its tree would be of a bearable size.

use serde::de::DeserializeOwned;

use super::Error;
use crate::json::{DEEPEST, depth, structure};

/// A value of two bytes can take a hundred once it is parsed.
const MAX_VALUES: usize = 32_000;
/// A list or a record takes about as much memory as this many plain values.
const VALUES_PER_CONTAINER: usize = 5;

/// The body should be `what`.
pub fn parse<T: DeserializeOwned>(body: &[u8], what: &'static str) -> Result<T, Error> {
    if count_json_values(body) > MAX_VALUES {
        return Err(Error::TooManyValues(MAX_VALUES));
    }
    if body.starts_with(b"{") && depth(body) > DEEPEST {
        return Err(Error::TooDeep(DEEPEST));
    }
    serde_json::from_slice(body)
        .map_err(|error| if error.is_eof() { Error::CutOff } else { Error::Unreadable(what) })
}

/// Counts without parsing. A list or a record counts as five values, beside those in it.
pub fn count_json_values(json: &[u8]) -> usize {
    let values = |byte| match byte {
        b',' => 1,
        b'[' | b'{' => VALUES_PER_CONTAINER,
        _ => 0,
    };
    1 + structure(json).map(values).sum::<usize>()
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    #[test]
    fn punctuation_in_a_string_is_not_counted() {
        assert_eq!(count_json_values(br#"{"a,\"[":[1,"{\\",2]}"#), 3 + 2 * VALUES_PER_CONTAINER);
    }

    #[test]
    fn a_body_of_too_many_values_is_refused() {
        let zeros = |count: usize| format!("[{}0]", "0,".repeat(count - 1));
        assert!(
            parse::<Value>(zeros(MAX_VALUES - VALUES_PER_CONTAINER).as_bytes(), "JSON").is_ok()
        );
        let refused = parse::<Value>(zeros(MAX_VALUES).as_bytes(), "JSON");
        assert_eq!(refused, Err(Error::TooManyValues(MAX_VALUES)));
    }
}
