//! Every way that a call can fail.
//!
//! Text from the service may quote the question, so no variant prints any, and each is safe to log.

use std::fmt;
use std::time::Duration;

use reqwest::StatusCode;

use super::State;
use crate::text::shorten;
use crate::web::{self, BodyError};

/// The codes from -32002 on have Magisterium's meanings, which differ from the A2A specification's.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    #[error("the service could not parse the request (-32700)")]
    Parse,
    #[error("the service found the request invalid (-32600)")]
    InvalidRequest,
    #[error("the service has no such method (-32601)")]
    MethodNotFound,
    #[error("the service refused the parameters (-32602)")]
    InvalidParams,
    #[error("the service had an internal error (-32603)")]
    Internal,
    #[error("the task does not exist or has expired (-32001)")]
    TaskNotFound,
    #[error("the service has no such skill (-32002)")]
    UnknownSkill,
    #[error("rate limited for {} s (-32003, HTTP 429)", retry_after.as_secs())]
    RateLimited { retry_after: Duration },
    #[error("the token is missing or invalid (-32004, HTTP 401)")]
    Unauthorized,
    #[error("the account needs a paid plan (-32005, HTTP 403)")]
    PlanRequired,
    #[error("the service gave the unknown error code {0}")]
    UnknownCode(i64),
    #[error("the service answered HTTP {0} without a JSON-RPC body")]
    Http(StatusCode),
    #[error("the reply is not {0}")]
    Unreadable(&'static str),
    #[error("the reply was cut off")]
    CutOff,
    #[error("the reply is longer than {0} bytes")]
    TooLarge(usize),
    #[error("the reply holds more than {0} values")]
    TooManyValues(usize),
    #[error("the reply is nested more than {0} levels deep")]
    TooDeep(usize),
    #[error("no reply came in time")]
    Timeout,
    #[error("the service cannot be reached: {0}")]
    Unreachable(String),
    #[error("the task ended as {0}")]
    Unfinished(State),
    #[error("the task ended as failed")]
    Failed(Reason),
}

/// The service's own words on why a task failed.
#[derive(Clone, PartialEq)]
pub struct Reason(String);

impl Reason {
    const LONGEST: usize = 300;

    /// `None` if the text is blank.
    pub fn new(text: &str) -> Option<Self> {
        let line = shorten(text, Self::LONGEST).replace(char::is_control, "");
        (!line.is_empty()).then_some(Self(line))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// With a gap for each word that `sent` has too.
    pub fn without(&self, sent: &str) -> String {
        let words = |text: &str| -> Vec<String> {
            let words = text.split(|mark: char| !mark.is_alphanumeric());
            words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
        };
        let sent = words(sent);
        let is_sent = |piece: &str| words(piece).iter().any(|word| sent.contains(word));
        let pieces = self.0.split(' ').map(|piece| if is_sent(piece) { "…" } else { piece });
        pieces.collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Debug for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Reason(..)")
    }
}

impl Error {
    /// A full window, for a refusal that does not say how long to wait.
    const DEFAULT_WAIT: Duration = Duration::from_secs(60);

    pub(super) fn from_code(code: i64, retry_after: Option<Duration>) -> Self {
        match code {
            -32700 => Self::Parse,
            -32600 => Self::InvalidRequest,
            -32601 => Self::MethodNotFound,
            -32602 => Self::InvalidParams,
            -32603 => Self::Internal,
            -32001 => Self::TaskNotFound,
            -32002 => Self::UnknownSkill,
            -32003 => Self::from_status(StatusCode::TOO_MANY_REQUESTS, retry_after),
            -32004 => Self::Unauthorized,
            -32005 => Self::PlanRequired,
            other => Self::UnknownCode(other),
        }
    }

    pub(super) fn from_status(status: StatusCode, retry_after: Option<Duration>) -> Self {
        match status {
            StatusCode::UNAUTHORIZED => Self::Unauthorized,
            StatusCode::FORBIDDEN => Self::PlanRequired,
            StatusCode::TOO_MANY_REQUESTS => {
                Self::RateLimited { retry_after: retry_after.unwrap_or(Self::DEFAULT_WAIT) }
            }
            other => Self::Http(other),
        }
    }

    /// Whether the same call may well work a little later.
    pub fn is_transient(&self) -> bool {
        match self {
            Self::Http(status) => {
                status.is_server_error() || *status == StatusCode::REQUEST_TIMEOUT
            }
            Self::Internal
            | Self::RateLimited { .. }
            | Self::Unreadable(_)
            | Self::CutOff
            | Self::Timeout
            | Self::Unreachable(_) => true,
            _ => false,
        }
    }
}

impl From<reqwest::Error> for Error {
    fn from(error: reqwest::Error) -> Self {
        if error.is_timeout() && !error.is_connect() {
            Self::Timeout
        } else if error.is_body() || error.is_decode() {
            Self::CutOff
        } else {
            Self::Unreachable(web::describe(error))
        }
    }
}

impl From<BodyError> for Error {
    fn from(error: BodyError) -> Self {
        match error {
            BodyError::TooLarge(limit) => Self::TooLarge(limit),
            BodyError::Broken(error) => error.into(),
        }
    }
}
