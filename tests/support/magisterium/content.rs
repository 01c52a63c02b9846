//! Invented replies. Each repeats what was asked, so that a test can tell which call it came from.
//!
//! Only the keys of answers, searches and documents are known from the real service.

use serde_json::{Value, json};

use super::{CHAT, QUESTION, Service};

pub const SKILLS: [&str; 10] = [
    QUESTION,
    "document_search",
    "document_fetch",
    "liturgical_readings",
    "saints_of_the_day",
    "saint_lookup",
    "person_lookup",
    "pope_lookup",
    "diocese_lookup",
    "diocese_statistics_lookup",
];

const CATECHISM: &str = "Catechism of the Catholic Church";

pub struct Reply {
    pub text: Option<String>,
    pub data: Option<Value>,
}

impl Reply {
    pub fn text(text: impl Into<String>) -> Self {
        Self { text: Some(text.into()), data: None }
    }

    pub fn data(data: Value) -> Self {
        Self { text: None, data: Some(data) }
    }

    /// An answer with two sources, for `[^1]` and `[^2]`.
    pub fn cited(text: impl Into<String>) -> Self {
        let source = |title: &str, author: &str, reference: &str| {
            json!({
                "document_title": title, "document_author": author,
                "document_reference": reference, "source_url": link(title, reference),
            })
        };
        let citations =
            [source(CATECHISM, "", "1324"), source("Lumen Gentium", "Vatican II", "11")];
        Self { data: Some(json!({ "citations": citations })), ..Self::text(text) }
    }
}

impl Service {
    pub fn reply(&self, skill: &str, asked: &str) -> Reply {
        self.authors.get(skill).map_or_else(|| invent(skill, asked), |author| author(asked))
    }
}

fn invent(skill: &str, asked: &str) -> Reply {
    match skill {
        QUESTION | CHAT => {
            // Repeating a follow-up's recap too would make each answer longer than the last.
            let question = asked.lines().next().unwrap_or_default();
            Reply::cited(format!("You asked: {question}\n\nHere is **an answer**.[^1][^2]"))
        }
        "document_search" => Reply::data(search(asked)),
        "document_fetch" => Reply::data(fetch(asked)),
        "liturgical_readings" => Reply::text(format!(
            "Readings for {asked}\n\n\
             - **First reading:** Isaiah 55:10-11\n\
             - **Psalm:** Psalm 65:10-14\n\
             - **Gospel:** Matthew 13:1-9"
        )),
        "saints_of_the_day" => Reply::data(json!({ "saints": [{
            "name": "Saint Exempla", "rank": "Memorial",
            "biography": format!("An abbess, remembered on {asked}."),
        }] })),
        "saint_lookup" => Reply::data(json!({
            "name": asked, "status": "Saint", "feast_day": "June 5",
            "patronage": ["Teachers", "Travellers"],
            "biography": format!("{asked} founded a school."),
            "image_url": "https://images.example/saint.jpg",
        })),
        "person_lookup" => Reply::data(json!({
            "name": asked, "position": "Bishop of Exemplum",
            "ordained": "1984-06-29", "consecrated": "2009-10-18",
        })),
        "pope_lookup" => Reply::data(json!({
            "name": asked, "birth_name": "Marco Esempio", "origin": "Italy",
            "pontificate": { "start": "1801-03-01", "end": "1812-09-30" },
        })),
        "diocese_lookup" => Reply::data(json!({
            "name": asked, "country": "Ireland", "rite": "Latin", "cathedral": "Saint Exempla's",
            "bishop": "John Sample", "statistics": { "catholics": 412_000, "parishes": 96 },
        })),
        _ => Reply::data(statistics(asked)),
    }
}

/// Three hits, the first at the number that the query names.
fn search(query: &str) -> Value {
    let lower = query.to_lowercase();
    let title = if lower.contains("ccc") || lower.contains("catechism") {
        CATECHISM
    } else if lower.contains("canon") {
        "Code of Canon Law"
    } else {
        query.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ')
    };
    let mut numbers = query.rsplit(|c: char| !c.is_ascii_digit());
    let first = numbers.find_map(|number| number.parse::<u16>().ok()).map_or(1, u32::from);
    let hits = (first..first + 3).map(|number| {
        json!({
            "id": format!("{}:{number}", title.replace(' ', "_")),
            "title": format!("{title} {number}"), "url": link(title, &number.to_string()),
        })
    });
    json!({ "results": hits.collect::<Value>() })
}

/// Finds any id of the form that [`search`] gives, such as `Lumen_Gentium:11`.
fn fetch(id: &str) -> Value {
    let Some((work, reference)) = id.rsplit_once(':') else {
        return json!({ "found": false, "id": id });
    };
    let title = work.replace('_', " ");
    json!({
        "found": true, "id": id, "title": title, "url": link(&title, reference),
        "text": format!("The text of {title}, number {reference}."),
        "metadata": { "author": "The Holy See", "ref": reference },
    })
}

/// A yearly series with one value missing.
fn statistics(diocese: &str) -> Value {
    let rows = (0..20).map(|index| {
        json!({
            "year": 2000 + index, "catholics": 380_000 + 1700 * index,
            "priests": (index != 7).then_some(240 - 3 * index), "parishes": 105 - index / 2,
        })
    });
    json!({ "diocese": diocese, "statistics": rows.collect::<Value>() })
}

fn link(title: &str, reference: &str) -> String {
    let slug: String = title.chars().filter(char::is_ascii_alphanumeric).take(32).collect();
    format!("https://magisterium.example/docs/{}/ref/{reference}", slug.to_lowercase())
}
