//! Search and fetch, with the habits that recordings of the real service show.

use serde_json::{Value, json};

pub const CATECHISM: &str = "Catechism of the Catholic Church";
const BIBLE: &str = "The Holy Bible";
/// What a query calls a work, and the library's title for it.
const WORKS: [(&str, &str); 5] = [
    (CATECHISM, CATECHISM),
    ("Code of Canon Law", "Code of Canon Law"),
    ("Lumen Gentium", "Lumen Gentium"),
    ("Nova Exempla", "Declaration \"Nova Exempla\" on Examples"),
    (IN_PARTS, IN_PARTS),
];
/// The id of a hit in this work names a part of ten paragraphs, and fetch gives the first.
const IN_PARTS: &str = "Magna Exempla";

/// Three hits from the number that the query names. A query that is no more than a work and a
/// number gives one hit, whose id fetch cannot find.
pub fn search(query: &str) -> Value {
    if query.contains("Matthew 10") {
        return json!({ "results": [hit(BIBLE, "Matthew 10:24-10:26")] });
    }
    let work = WORKS.iter().find(|(name, _)| query.contains(name));
    let title = work.map_or(query, |(_, title)| title);
    let mut numbers = query.rsplit(|c: char| !c.is_ascii_digit());
    let number = numbers.find_map(|number| number.parse::<u16>().ok()).map(u32::from);
    let first = number.unwrap_or(1);
    let mut hits: Vec<_> =
        (first..first + 3).map(|number| hit(title, &number.to_string())).collect();
    if number.is_some() && work.is_some_and(|(name, _)| query.starts_with(name)) {
        hits.truncate(1);
        hits[0]["id"] = "1".into();
    }
    json!({ "results": hits })
}

/// Finds any id of the form that [`search`] gives, such as `Lumen_Gentium:11`.
pub fn fetch(id: &str) -> Value {
    let Some((work, reference)) = id.split_once(':').filter(|_| !id.contains('/')) else {
        return json!({ "found": false, "id": id });
    };
    let title = work.replace('_', " ");
    let reference = match reference.parse::<u32>() {
        Ok(number) if title == IN_PARTS => (number - number % 10).to_string(),
        _ => reference.to_owned(),
    };
    let text = match title.as_str() {
        BIBLE => "24 The first verse. 25 The second verse. 26 The third verse.".to_owned(),
        _ => format!(
            "The text of {title}, number {reference}.[^a]\r\n\r\n---\r\n\r\n[^a]: A footnote."
        ),
    };
    json!({
        "found": true, "id": id, "title": title, "url": link(&title, &reference), "text": text,
        "metadata": { "author": "The Holy See", "ref": reference },
    })
}

pub fn link(title: &str, reference: &str) -> String {
    let slug: String = title.chars().filter(char::is_ascii_alphanumeric).take(32).collect();
    format!("https://magisterium.example/docs/{}/ref/{reference}", slug.to_lowercase())
}

fn hit(title: &str, reference: &str) -> Value {
    let id = format!("{}:{reference}", title.replace(' ', "_"));
    json!({ "id": id, "title": title, "url": link(title, reference) })
}
