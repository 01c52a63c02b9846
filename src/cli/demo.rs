//! `ambo demo`: the real bot in the terminal, against a sample service in this process.

use std::net::Ipv4Addr;

use axum::routing::post;
use axum::{Json, Router};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::clock::Clock;
use crate::config::Source;
use crate::service::Service;

/// Each skill's text and data, where `{asked}` stands for the request's text. Under `for` are
/// those for one exact request.
const SAMPLES: &str = include_str!("samples.toml");
const MARK: &str = "*Sample reply: the demo does not ask Magisterium AI.*";

pub async fn run() -> anyhow::Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let folder = tempfile::tempdir()?;
    let settings = format!(
        "[magisterium]
        endpoint = 'http://{}'
        token = 'sample'
        questions_per_minute = 600
        requests_per_minute = 6000",
        listener.local_addr()?
    );
    let mut config = Source::new(folder.path().join("bot.toml"), []).parse(&settings)?;
    config.timezone = jiff::tz::TimeZone::system();
    eprintln!("{}\n", config.language.text("terminal-sample"));

    let samples: Value = toml::from_str(SAMPLES)?;
    let answer =
        post(move |Json(request): Json<Value>| async move { Json(reply(&samples, &request)) });
    let service = Service::open(config, Clock::system()).await?;
    tokio::select! {
        ended = service.chat() => ended,
        ended = axum::serve(listener, Router::new().route("/", answer)).into_future() => Ok(ended?),
    }
}

fn reply(samples: &Value, request: &Value) -> Value {
    let message = &request["params"]["message"];
    let asked = message["parts"][0]["text"].as_str().unwrap_or_default();
    let skill = message["metadata"]["skillId"].as_str().unwrap_or_default();
    let sample = &samples[if message["contextId"].is_string() { "follow_up" } else { skill }];
    let sample = sample["for"].get(asked).unwrap_or(sample);
    let text =
        sample["text"].as_str().map(|text| format!("{MARK}\n\n{}", text.replace("{asked}", asked)));
    let text = text.map(|text| json!({ "kind": "text", "text": text }));
    let data = sample.get("data").map(|data| json!({ "kind": "data", "data": data }));
    let parts: Vec<_> = text.into_iter().chain(data).collect();
    let task = json!({
        "kind": "task",
        "id": "sample",
        "contextId": "sample",
        "status": { "state": "completed" },
        "artifacts": [{ "artifactId": "sample", "parts": parts }],
    });
    json!({ "jsonrpc": "2.0", "id": request["id"], "result": task })
}
