//! The pay-per-use Chat API, for questions that would wait too long.

use std::time::Duration;

use secrecy::{ExposeSecret, SecretString};
use serde_json::{Value, json};
use url::Url;

use super::recap::recall;
use super::{Outcome, Question, Turn};
use crate::a2a::{Error, Part, read_json};

const MODEL: &str = "magisterium-1";

pub struct ChatApi<'a> {
    pub http: &'a reqwest::Client,
    pub endpoint: &'a Url,
    pub key: &'a SecretString,
    pub timeout: Duration,
}

impl ChatApi<'_> {
    /// The outcome has the shape of an A2A answer, so the same code shows it.
    pub async fn ask(&self, question: &Question, turns: &[Turn]) -> Result<Outcome, Error> {
        let said = |role, content: &str| json!({ "role": role, "content": content });
        let turns = recall(turns);
        let earlier = turns
            .iter()
            .flat_map(|turn| [said("user", &turn.question), said("assistant", &turn.answer)]);
        let messages: Vec<_> = earlier.chain([said("user", &question.with_recap(&[]))]).collect();
        let request = (self.http.post(self.endpoint.clone()).timeout(self.timeout))
            .bearer_auth(self.key.expose_secret())
            .json(&json!({ "model": MODEL, "messages": messages }));
        let completion: Value = read_json(request.send().await?, "a chat completion").await?;
        let text = completion["choices"][0]["message"]["content"]
            .as_str()
            .filter(|text| !text.trim().is_empty());
        let text = text.ok_or(Error::Unreadable("a chat completion"))?.to_owned();
        let mut parts = vec![Part::Text { text }];
        if let Some(citations) = completion.get("citations") {
            parts.push(Part::Data { data: json!({ "citations": citations }) });
        }
        Outcome::within_limits(parts)
    }
}
