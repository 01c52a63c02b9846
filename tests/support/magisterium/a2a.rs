//! The A2A endpoint: three methods, ten errors and two quota pools.

use std::collections::VecDeque;

use axum::Json;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::call::answer;
use super::content::SKILLS;
use super::{A2A_PATH, Call, Fault, Outcome, QUESTION, Service};
use crate::support::stand_in::{Lenient, Shared, credentials};

const WINDOW: SignedDuration = SignedDuration::from_mins(1);
const TASK_LIFETIME: SignedDuration = SignedDuration::from_hours(24);

const PARSE_ERROR: i64 = -32700;
const INVALID_REQUEST: i64 = -32600;
const UNKNOWN_METHOD: i64 = -32601;
pub const INVALID_PARAMS: i64 = -32602;
const UNKNOWN_TASK: i64 = -32001;
const UNKNOWN_SKILL: i64 = -32002;
const RATE_LIMITED: i64 = -32003;
pub const UNAUTHORIZED: i64 = -32004;
const PLAN_REQUIRED: i64 = -32005;

pub struct Error {
    code: i64,
    message: &'static str,
    retry_after: Option<u64>,
}

impl Error {
    pub fn new(code: i64) -> Self {
        let message = match code {
            PARSE_ERROR => "Parse error",
            INVALID_REQUEST => "Invalid request",
            UNKNOWN_METHOD => "Method not found",
            INVALID_PARAMS => "Invalid params",
            UNKNOWN_TASK => "Task not found",
            UNKNOWN_SKILL => "Unknown skill",
            RATE_LIMITED => "Rate limit exceeded",
            UNAUTHORIZED => "Authentication required",
            PLAN_REQUIRED => "Paid plan required",
            _ => "Internal error",
        };
        Self { code, message, retry_after: (code == RATE_LIMITED).then_some(60) }
    }

    fn rate_limited(seconds: u64) -> Self {
        Self { retry_after: Some(seconds), ..Self::new(RATE_LIMITED) }
    }

    /// `None` where the error travels in a 200.
    pub fn status(&self) -> Option<StatusCode> {
        match self.code {
            RATE_LIMITED => Some(StatusCode::TOO_MANY_REQUESTS),
            UNAUTHORIZED => Some(StatusCode::UNAUTHORIZED),
            PLAN_REQUIRED => Some(StatusCode::FORBIDDEN),
            _ => None,
        }
    }

    fn response(&self, id: &Value) -> Response {
        let mut error = json!({ "code": self.code, "message": self.message });
        if let Some(seconds) = self.retry_after {
            error["data"] = json!({ "retryAfter": seconds });
        }
        let body = json!({ "jsonrpc": "2.0", "id": id, "error": error });
        (self.status().unwrap_or(StatusCode::OK), Json(body)).into_response()
    }
}

fn require(condition: bool, otherwise: i64) -> Result<(), Error> {
    if condition { Ok(()) } else { Err(Error::new(otherwise)) }
}

/// One account's calls in the last minute, and whether each was a question.
#[derive(Default)]
pub struct Quota(VecDeque<(Timestamp, bool)>);

pub struct Task {
    account: String,
    created: Timestamp,
    /// The task as it will be when it has ended.
    json: Value,
    /// How many more replies show it as `working`.
    working_for: usize,
}

impl Task {
    fn show(&mut self) -> Value {
        let mut json = self.json.clone();
        if self.working_for > 0 {
            self.working_for -= 1;
            withhold_result(&mut json, json!({ "state": "working" }));
        }
        json
    }
}

fn withhold_result(task: &mut Value, status: Value) {
    task["status"] = status;
    if let Some(fields) = task.as_object_mut() {
        fields.remove("artifacts");
    }
}

/// An artifact that was streamed is stored in chunks, which may cut a word in two.
fn chunks(text: &str) -> Vec<&str> {
    let is_in_word = |at: &usize| text.as_bytes()[at - 1..=*at].iter().all(u8::is_ascii_lowercase);
    match (1..text.len()).find(is_in_word) {
        Some(at) => vec![&text[..at], &text[at..]],
        None => vec![text],
    }
}

pub async fn card(State(service): State<Shared<Service>>) -> Json<Value> {
    let skills = SKILLS.map(|id| json!({ "id": id, "name": id, "description": id, "tags": [] }));
    Json(json!({
        "name": "Magisterium AI", "description": "A stand-in for tests", "version": "1.0.0",
        "protocolVersion": "0.2.6",
        "url": service.read(|service| format!("{}{A2A_PATH}", service.origin)),
        "capabilities": { "streaming": false, "pushNotifications": false },
        "defaultInputModes": ["text/plain", "application/json"],
        "defaultOutputModes": ["text/plain", "application/json"],
        "skills": skills,
    }))
}

pub async fn handle(
    State(service): State<Shared<Service>>,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    answer(&service, |service, call| {
        call.request = serde_json::from_slice(&body).unwrap_or_default();
        describe(call);
        service.perform(call, &headers).unwrap_or_else(|error| {
            if call.outcome == Outcome::Pending {
                call.outcome = Outcome::Refused(error.code);
            }
            error.response(&call.request["id"])
        })
    })
    .await
}

/// Fills in what was asked, so that even a refused call can be recognised.
fn describe(call: &mut Call) {
    let (method, params) = (call.request["method"].text(), &call.request["params"]);
    if method != "message/send" {
        (call.skill, call.text) = (method.into(), params["id"].text().into());
        return;
    }
    let message = &params["message"];
    let parts = message["parts"].items().iter();
    let parts =
        parts.map(|it| it["text"].as_str().map_or_else(|| it["data"].to_string(), Into::into));
    call.text = parts.collect::<Vec<_>>().join("\n");
    call.skill = message["metadata"]["skillId"].as_str().unwrap_or(QUESTION).into();
    call.context_sent = message["contextId"].as_str().map(Into::into);
}

fn is_valid(message: &Value) -> bool {
    let parts = message["parts"].items();
    let valid_part = |part: &Value| match part["kind"].text() {
        "text" => !part["text"].text().is_empty(),
        "data" => part["data"].is_object(),
        _ => false,
    };
    message["role"] == "user"
        && message["kind"] == "message"
        && !message["messageId"].text().is_empty()
        && message.get("contextId").is_none_or(Value::is_string)
        && !parts.is_empty()
        && parts.iter().all(valid_part)
}

impl Service {
    fn perform(&mut self, call: &mut Call, headers: &HeaderMap) -> Result<Response, Error> {
        let account = credentials(headers, "Bearer")
            .and_then(|it| self.logins.account(it, call.at, self.settings.resource.as_deref()));
        call.account = account.ok_or(Error::new(UNAUTHORIZED))?.into();

        let request = call.request.clone();
        require(!request.is_null(), PARSE_ERROR)?;
        let content_type = headers.get(header::CONTENT_TYPE);
        let well_formed = content_type
            .is_some_and(|it| it.as_bytes().starts_with(b"application/json"))
            && request["jsonrpc"] == "2.0"
            && request["method"].is_string()
            && !request["id"].is_null();
        require(well_formed, INVALID_REQUEST)?;

        let (method, message) = (request["method"].text(), &request["params"]["message"]);
        if method == "message/send" {
            require(is_valid(message), INVALID_PARAMS)?;
            require(SKILLS.contains(&call.skill.as_str()), UNKNOWN_SKILL)?;
            self.spend_quota(call)?;
        }
        let fault = self.take_fault(call);
        if let Some(response) = fault.and_then(|fault| fault.below_the_api(A2A_PATH)) {
            return Ok(response);
        }
        let result = match (fault, method) {
            (Some(Fault::Error(code)), _) => return Err(Error::new(code)),
            (Some(Fault::RateLimited { seconds }), _) => return Err(Error::rate_limited(seconds)),
            (_, "message/send") => self.start_task(call, message, fault),
            (_, "tasks/get") => self.task(call)?.show(),
            (_, "tasks/cancel") => self.cancel(call)?,
            _ => return Err(Error::new(UNKNOWN_METHOD)),
        };
        Ok(Json(json!({ "jsonrpc": "2.0", "id": request["id"], "result": result })).into_response())
    }

    fn spend_quota(&mut self, call: &Call) -> Result<(), Error> {
        let Quota(recent) = self.quotas.entry(call.account.clone()).or_default();
        while recent.pop_front_if(|(at, _)| *at + WINDOW <= call.at).is_some() {}

        let is_question = call.skill == QUESTION;
        // A pool is full until the oldest of its last `limit` calls has left the window.
        let full_until = |limit: usize, only_questions: bool| {
            if recent.len() < limit {
                return None;
            }
            let mut pool = recent.iter().filter(|(_, question)| *question || !only_questions);
            pool.nth_back(limit - 1).map(|(at, _)| *at + WINDOW)
        };
        let questions =
            full_until(self.settings.questions_per_minute, true).filter(|_| is_question);
        if let Some(free) = questions.max(full_until(self.settings.requests_per_minute, false)) {
            let seconds = free.duration_since(call.at).as_secs_f64().ceil();
            return Err(Error::rate_limited(seconds as u64));
        }
        recent.push_back((call.at, is_question));
        Ok(())
    }

    fn start_task(&mut self, call: &mut Call, message: &Value, fault: Option<Fault>) -> Value {
        let number = self.tasks.len() + 1;
        let id = format!("task-{number}");
        let context = call.context_sent.clone().or_else(|| self.settings.new_context.clone());
        let context = context.unwrap_or_else(|| format!("context-{number}"));
        let from_agent = |parts: &Value| {
            json!({
                "kind": "message", "role": "agent", "messageId": format!("reply-{number}"),
                "parts": parts,
            })
        };
        let reply = self.reply(&call.skill, &call.text);
        let text = reply.text.iter().flat_map(|text| chunks(text));
        let text = text.map(|text| json!({ "kind": "text", "text": text }));
        let data = reply.data.map(|data| json!({ "kind": "data", "data": data }));
        let parts: Value = text.chain(data).collect();
        let mut task = Task {
            account: call.account.clone(),
            created: call.at,
            json: json!({
                "kind": "task", "id": id, "contextId": context,
                "status": { "state": "completed", "timestamp": call.at.to_string() },
                "artifacts": [{ "artifactId": id, "name": "result", "parts": parts }],
                "history": [message],
            }),
            working_for: 0,
        };
        match fault {
            Some(fault @ (Fault::FailedTask | Fault::FailedBecause(_))) => {
                let text =
                    if let Fault::FailedBecause(text) = fault { text } else { "The skill failed." };
                let reason = from_agent(&json!([{ "kind": "text", "text": text }]));
                withhold_result(&mut task.json, json!({ "state": "failed", "message": reason }));
            }
            Some(Fault::Working { polls }) => task.working_for = polls.saturating_add(1),
            _ => task.json["history"] = json!([message, from_agent(&parts)]),
        }
        call.context_returned = Some(context);
        self.tasks.entry(id).or_insert(task).show()
    }

    fn cancel(&mut self, call: &Call) -> Result<Value, Error> {
        let task = self.task(call)?;
        if std::mem::take(&mut task.working_for) == 0 {
            return Err(Error {
                message: "Invalid state transition",
                ..Error::new(INVALID_PARAMS)
            });
        }
        withhold_result(&mut task.json, json!({ "state": "canceled" }));
        Ok(task.show())
    }

    fn task(&mut self, call: &Call) -> Result<&mut Task, Error> {
        require(!call.text.is_empty(), INVALID_PARAMS)?;
        self.tasks
            .get_mut(&call.text)
            .filter(|task| task.account == call.account && call.at < task.created + TASK_LIFETIME)
            .ok_or(Error::new(UNKNOWN_TASK))
    }
}
