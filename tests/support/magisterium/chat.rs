//! The pay-per-use Chat API, in OpenAI's format.

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::a2a::{self, INVALID_PARAMS, UNAUTHORIZED};
use super::call::answer;
use super::{CHAT, CHAT_KEY, CHAT_PATH, Call, Fault, Outcome, Service};
use crate::support::stand_in::{Lenient, Shared, credentials};

const MODEL: &str = "magisterium-1";

pub async fn handle(
    State(service): State<Shared<Service>>,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    answer(&service, |service, call| {
        call.request = serde_json::from_slice(&body).unwrap_or_default();
        call.skill = CHAT.into();
        let turns = call.request["messages"].items();
        let question = turns.last().filter(|turn| turn["role"] == "user");
        call.text = question.map_or("", |turn| turn["content"].text()).into();

        if credentials(&headers, "Bearer") != Some(CHAT_KEY) {
            call.outcome = Outcome::Refused(UNAUTHORIZED);
            return error(StatusCode::UNAUTHORIZED);
        }
        call.account = CHAT.into();
        if call.request["model"] != MODEL || call.text.is_empty() {
            call.outcome = Outcome::Refused(INVALID_PARAMS);
            return error(StatusCode::BAD_REQUEST);
        }
        service.take_fault(call).map_or_else(|| complete(service, call), fail)
    })
    .await
}

fn complete(service: &Service, call: &Call) -> Response {
    let reply = service.reply(CHAT, &call.text);
    let message = json!({ "role": "assistant", "content": reply.text });
    let completion = json!({
        "id": format!("chat-{}", service.calls.len() + 1), "object": "chat.completion",
        "model": MODEL, "created": call.at.as_second(),
        "choices": [{ "index": 0, "message": message, "finish_reason": "stop" }],
        "citations": reply.data.unwrap_or_default()["citations"].items(),
    });
    Json(completion).into_response()
}

fn fail(fault: Fault) -> Response {
    let status = match fault {
        Fault::RateLimited { seconds } => {
            let refusal = error(StatusCode::TOO_MANY_REQUESTS);
            return ([(header::RETRY_AFTER, seconds)], refusal).into_response();
        }
        Fault::Error(code) => a2a::Error::new(code).status(),
        _ => None,
    };
    let status = status.unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
    fault.below_the_api(CHAT_PATH).unwrap_or_else(|| error(status))
}

fn error(status: StatusCode) -> Response {
    (status, Json(json!({ "error": { "message": status.canonical_reason() } }))).into_response()
}
