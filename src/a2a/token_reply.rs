//! Fetches a token reply, and reads it as leniently as servers write it.

use oauth2::{HttpRequest, HttpResponse};
use reqwest::StatusCode;
use serde_json::{Map, Value};

use super::Error;
use super::client::SHORT_TIMEOUT;
use crate::web;

pub const MAX_TOKEN_REPLY_BYTES: usize = 64 << 10;

/// The `oauth2` crate's own transport is an older reqwest.
pub async fn forward(http: reqwest::Client, request: HttpRequest) -> Result<HttpResponse, Error> {
    let mut request = reqwest::Request::try_from(request)?;
    *request.timeout_mut() = Some(SHORT_TIMEOUT);
    let response = http.execute(request).await?;
    let status = response.status();
    let by_status = Error::from_status(status, web::retry_after(&response));
    if status == StatusCode::TOO_MANY_REQUESTS {
        return Err(by_status);
    }
    let reply = in_standard_form(status, &web::body(response, MAX_TOKEN_REPLY_BYTES).await?);
    if status.is_server_error() && reply.get("error").is_none() {
        return Err(by_status);
    }
    let mut forwarded = HttpResponse::new(reply.to_string().into_bytes());
    let is_granted = status.is_success() && reply.get("access_token").is_some();
    *forwarded.status_mut() = if is_granted { StatusCode::OK } else { StatusCode::BAD_REQUEST };
    Ok(forwarded)
}

/// A token reply as the `oauth2` crate wants it. Servers send numbers as strings, scopes as lists,
/// blank or null fields, no `token_type`, errors of their own shape, or a form in place of JSON.
pub fn in_standard_form(status: StatusCode, body: &[u8]) -> Value {
    let form = || url::form_urlencoded::parse(body).collect();
    let sent: Value = serde_json::from_slice(body).unwrap_or_else(|_| form());
    let mut reply = Map::from_iter([("token_type".into(), "bearer".into())]);
    let text = |path: &str| sent.pointer(path)?.as_str().filter(|text| !text.is_empty());
    let description =
        ["/error_description", "/error/message", "/msg", "/message"].into_iter().find_map(text);
    // An outage must not read as a refusal, which ends the login for good.
    let code = text("/error").filter(|_| !status.is_server_error());
    let by_status = format!("HTTP {}", status.as_u16());
    for (key, text) in [
        ("access_token", text("/access_token")),
        ("refresh_token", text("/refresh_token")),
        ("error", code.or(description.and(Some(by_status.as_str())))),
        ("error_description", description),
    ] {
        if let Some(text) = text {
            reply.insert(key.into(), text.into());
        }
    }
    let life = &sent["expires_in"];
    let seconds = life.as_f64().or_else(|| life.as_str()?.trim().parse().ok());
    if let Some(seconds) = seconds.filter(|seconds| *seconds >= 1.0) {
        reply.insert("expires_in".into(), (seconds as u64).into());
    }
    reply.into()
}

#[test]
fn odd_replies_take_the_standard_form() {
    let standard =
        serde_json::json!({"token_type": "bearer", "access_token": "a", "expires_in": 60});
    for sent in [
        r#"{"access_token":"a","expires_in":"60","scope":["x"],"refresh_token":""}"#,
        r#"{"access_token":"a","expires_in":60.5,"token_type":null,"refresh_token":null}"#,
        "access_token=a&expires_in=60",
    ] {
        assert_eq!(in_standard_form(StatusCode::OK, sent.as_bytes()), standard, "{sent}");
    }
}
