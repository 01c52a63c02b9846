//! The three methods, over JSON-RPC.

use std::time::Duration;

use reqwest::{Response, StatusCode};
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use url::Url;
use uuid::Uuid;

use super::json::parse;
use super::{AgentCard, Error, Task, UserMessage};
use crate::clock::asked_wait;
use crate::web;

pub const MAX_REPLY_BYTES: usize = 4 << 20;
/// For a request that runs no skill, from its start to the end of its body.
pub(super) const SHORT_TIMEOUT: Duration = Duration::from_secs(30);
const FIRST_POLL: Duration = Duration::from_millis(100);
const SLOWEST_POLL: Duration = Duration::from_secs(3);

#[derive(Clone)]
pub struct Client {
    http: reqwest::Client,
    endpoint: Url,
    timeout: Duration,
}

/// A method's result, as it came and as it was understood.
#[derive(Debug)]
pub struct Finished {
    pub raw: Value,
    pub task: Task,
}

impl Client {
    /// `timeout` bounds each method, with all of its polling.
    pub fn new(http: reqwest::Client, endpoint: Url, timeout: Duration) -> Self {
        Self { http, endpoint, timeout }
    }

    /// `message/send`. A task that comes back still running is polled to its end.
    pub async fn send(
        &self,
        token: &SecretString,
        message: &UserMessage,
    ) -> Result<Finished, Error> {
        let to_the_end = async {
            let mut latest = self.call(token, "message/send", message.params()).await?;
            let mut pause = FIRST_POLL;
            while latest.task.state.is_running()
                && let Some(id) = &latest.task.id
            {
                tokio::time::sleep(pause).await;
                pause = (pause * 2).min(SLOWEST_POLL);
                match self.get(token, id).await {
                    Ok(polled) => latest = polled,
                    // The task goes on, so a poll that failed is no reason to spend another call.
                    Err(Error::RateLimited { retry_after }) => pause = pause.max(retry_after),
                    Err(error) if error.is_transient() => {}
                    Err(error) => return Err(error),
                }
            }
            Ok(latest)
        };
        let finished = tokio::time::timeout(self.timeout, to_the_end).await;
        finished.unwrap_or(Err(Error::Timeout))
    }

    /// `tasks/get`.
    pub async fn get(&self, token: &SecretString, id: &str) -> Result<Finished, Error> {
        self.call(token, "tasks/get", json!({ "id": id })).await
    }

    /// `tasks/cancel`.
    pub async fn cancel(&self, token: &SecretString, id: &str) -> Result<Finished, Error> {
        self.call(token, "tasks/cancel", json!({ "id": id })).await
    }

    pub async fn card(&self) -> Result<AgentCard, Error> {
        let address = well_known(&self.endpoint, "agent.json");
        read_json(self.http.get(address).timeout(SHORT_TIMEOUT).send().await?, "an agent card")
            .await
    }

    async fn call(
        &self,
        token: &SecretString,
        method: &str,
        params: Value,
    ) -> Result<Finished, Error> {
        let id = Uuid::new_v4().to_string();
        let body = json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params });
        let request = self.http.post(self.endpoint.clone()).timeout(self.timeout);
        let response = request.bearer_auth(token.expose_secret()).json(&body).send().await?;
        let status = response.status();
        let retry_after = web::retry_after(&response);
        Finished::read(status, retry_after, &web::body(response, MAX_REPLY_BYTES).await?)
    }
}

impl Finished {
    /// Reads one HTTP response to a JSON-RPC call.
    pub fn read(
        status: StatusCode,
        retry_after: Option<Duration>,
        body: &[u8],
    ) -> Result<Self, Error> {
        let envelope = parse::<Value>(body, "JSON");
        if let Ok(envelope) = &envelope
            && let Some(code) = envelope["error"]["code"].as_i64()
        {
            let seconds = &envelope["error"]["data"]["retryAfter"];
            let seconds = seconds.as_f64().or_else(|| seconds.as_str()?.parse().ok());
            return Err(Error::from_code(code, seconds.and_then(asked_wait).or(retry_after)));
        }
        // A firewall's page says nothing about the account's plan.
        if status == StatusCode::FORBIDDEN && envelope.is_err() {
            return Err(Error::Http(status));
        }
        if !status.is_success() {
            return Err(Error::from_status(status, retry_after));
        }
        let raw = envelope?.get_mut("result").map(Value::take).unwrap_or_default();
        let task = Task::deserialize(&raw).map_err(|_| Error::Unreadable("a task or a message"))?;
        Ok(Self { raw, task })
    }
}

/// Reads a plain JSON response, which should be `what`.
pub async fn read_json<T: DeserializeOwned>(
    response: Response,
    what: &'static str,
) -> Result<T, Error> {
    if !response.status().is_success() {
        return Err(Error::from_status(response.status(), web::retry_after(&response)));
    }
    parse(&web::body(response, MAX_REPLY_BYTES).await?, what)
}

pub(super) fn well_known(endpoint: &Url, name: &str) -> Url {
    let mut address = endpoint.clone();
    address.set_path(&format!("/.well-known/{name}"));
    address.set_query(None);
    address
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_service_itself_can_say_that_the_plan_has_lapsed() {
        let read = |body: &str| Finished::read(StatusCode::FORBIDDEN, None, body.as_bytes()).err();
        assert_eq!(read(r#"{"error":"upgrade"}"#), Some(Error::PlanRequired));
        assert_eq!(read("<h1>Blocked</h1>"), Some(Error::Http(StatusCode::FORBIDDEN)));
    }
}
