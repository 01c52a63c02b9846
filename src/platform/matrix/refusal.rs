//! What a failed request to the homeserver means.

use std::time::Duration;

use matrix_sdk::Error;
use matrix_sdk::ruma::api::error::{ErrorKind, RetryAfter};

use crate::clock::DAY;
use crate::outbox::SendError;

/// Synapse's default allowance refills this slowly.
const USUAL_WAIT: Duration = Duration::from_secs(5);

/// `None` if the homeserver gave no answer.
fn status(error: &Error) -> Option<u16> {
    error.as_client_api_error().map(|error| error.status_code.as_u16())
}

/// How the homeserver has ended a session.
pub enum Logout {
    /// The device is still there, and needs a new token.
    Soft,
    Hard,
}

/// Any other 401, such as that for a locked account, leaves the session as it is.
pub fn token_refusal(error: &Error) -> Option<Logout> {
    match error.client_api_error_kind()? {
        ErrorKind::UnknownToken(refusal) if refusal.soft_logout => Some(Logout::Soft),
        ErrorKind::UnknownToken(_) => Some(Logout::Hard),
        _ => None,
    }
}

/// A network error's own words give the whole address, and not what went wrong.
pub fn cause(error: Error) -> String {
    anyhow::Error::from(error).root_cause().to_string()
}

/// `None` for a refusal, which asking again would not change.
pub fn unless_refused<T>(result: Result<T, impl Into<Error>>) -> Result<Option<T>, Error> {
    match result.map_err(Into::into) {
        Err(error) if matches!(status(&error), Some(400 | 403 | 404)) => Ok(None),
        result => result.map(Some),
    }
}

pub fn send_error(error: Error) -> SendError {
    if let Error::WrongRoomState(_) = error {
        return SendError::NoAccess;
    }
    if let Some(ErrorKind::LimitExceeded(limit)) = error.client_api_error_kind() {
        return SendError::Later(match limit.retry_after {
            Some(RetryAfter::Delay(wait)) => wait.min(DAY),
            _ => USUAL_WAIT,
        });
    }
    match status(&error) {
        Some(429) => SendError::Later(USUAL_WAIT),
        Some(403) => SendError::NoAccess,
        Some(400 | 413) => SendError::Rejected(error.to_string()),
        _ => SendError::Unknown(cause(error)),
    }
}
