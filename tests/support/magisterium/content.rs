//! Invented replies. Each repeats what was asked, so that a test can tell which call it came from.
//!
//! Only the keys of answers, searches and documents are known from the real service.

use serde_json::{Value, json};

use super::library::{CATECHISM, fetch, link, search};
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
