//! The one place that words a failed call for people.

use super::present::says_not_found;
use crate::a2a::{Error, State};
use crate::language::Message;
use crate::msg;
use crate::text::defuse_links;

pub fn explain(error: &Error) -> Message {
    match error {
        Error::RateLimited { retry_after } => {
            msg!("fault-rate-limited", seconds = retry_after.as_secs().max(1))
        }
        Error::Parse | Error::InvalidRequest | Error::MethodNotFound => msg!("fault-protocol"),
        Error::InvalidParams => msg!("fault-invalid"),
        Error::TaskNotFound => msg!("fault-no-task"),
        Error::UnknownSkill => msg!("fault-no-skill"),
        Error::Unauthorized | Error::Unfinished(State::AuthRequired) => msg!("fault-signed-out"),
        Error::PlanRequired => msg!("fault-no-plan"),
        Error::Internal | Error::UnknownCode(_) | Error::Http(_) => msg!("fault-service"),
        Error::Unreadable(_) | Error::CutOff => msg!("fault-unreadable"),
        Error::TooLarge(_) | Error::TooManyValues(_) | Error::TooDeep(_) => msg!("fault-too-large"),
        Error::Timeout => msg!("fault-timeout"),
        Error::Unreachable(_) => msg!("fault-unreachable"),
        Error::Unfinished(State::Canceled) => msg!("fault-canceled"),
        Error::Unfinished(_) => msg!("fault-failed"),
        // A reason may repeat what the asker typed.
        Error::Failed(reason) if is_not_found(error) => {
            msg!("fault-not-found", reason = defuse_links(reason.as_str()))
        }
        Error::Failed(reason) => msg!("fault-reason", reason = defuse_links(reason.as_str())),
    }
}

/// Whether the service works, and only has no such thing.
pub fn is_not_found(error: &Error) -> bool {
    matches!(error, Error::Failed(reason) if says_not_found(reason.as_str()))
}
