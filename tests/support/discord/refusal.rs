//! The ways in which Discord says no.

use std::fmt;

use serde_json::{Value, json};

/// A request that Discord turned down. A scripted fault is not one.
#[derive(Clone, Debug)]
pub struct Refusal {
    pub status: u16,
    /// Discord's own error code, or 0 where it has none.
    pub code: u32,
    pub reason: String,
    pub request: String,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {} {} (code {})", self.request, self.status, self.reason, self.code)
    }
}

pub type Outcome<T = Value> = Result<T, Error>;

pub enum Error {
    Unauthorized,
    BadUserAgent,
    TooManyBytes,
    UserInstallOff,
    NoRoute,
    RateLimited,
    UnknownChannel,
    UnknownGuild,
    UnknownMember,
    UnknownMessage,
    UnknownWebhook,
    UnknownInteraction,
    AlreadyCrossposted,
    AlreadyAcknowledged,
    TagRequired,
    MissingAccess,
    NotTheAuthor,
    EmptyMessage,
    NotATextChannel,
    MissingPermissions,
    WrongChannelKind,
    ExpiredToken,
    InvalidBody(String),
    ThreadArchived,
    ReplyNeedsHistory,
    ThreadExists,
    ThreadLocked,
}

impl Error {
    /// The fields of the request that were at fault, where Discord names them.
    pub fn fields(&self) -> Option<Value> {
        let problem = json!({ "_errors": [{ "message": "Not supported by the application." }] });
        matches!(self, Self::UserInstallOff)
            .then(|| json!({ "0": { "integration_types": problem } }))
    }

    pub fn refusing(&self, request: String) -> Refusal {
        let (status, code, reason) = match self {
            Self::Unauthorized => (401, 0, "Unauthorized"),
            Self::BadUserAgent => (403, 0, "The User-Agent has the wrong form"),
            Self::TooManyBytes => (500, 0, "500: Internal Server Error"),
            Self::UserInstallOff => (400, 50035, "Invalid Form Body"),
            Self::NoRoute => (404, 0, "The stand-in has no such route"),
            Self::RateLimited => (429, 0, "Rate limited"),
            Self::UnknownChannel => (404, 10003, "Unknown channel"),
            Self::UnknownGuild => (404, 10004, "Unknown guild"),
            Self::UnknownMember => (404, 10007, "Unknown member"),
            Self::UnknownMessage => (404, 10008, "Unknown message"),
            Self::UnknownWebhook => (404, 10015, "Unknown webhook"),
            Self::UnknownInteraction => (404, 10062, "Unknown interaction"),
            Self::AlreadyCrossposted => (400, 40033, "Already crossposted"),
            Self::AlreadyAcknowledged => (400, 40060, "Already acknowledged"),
            Self::TagRequired => (400, 40067, "A tag is required"),
            Self::MissingAccess => (403, 50001, "Missing access"),
            Self::NotTheAuthor => (403, 50005, "Written by someone else"),
            Self::EmptyMessage => (400, 50006, "Empty message"),
            Self::NotATextChannel => (400, 50008, "Not a text channel"),
            Self::MissingPermissions => (403, 50013, "Missing permissions"),
            Self::WrongChannelKind => (400, 50024, "Wrong kind of channel"),
            Self::ExpiredToken => (401, 50027, "Invalid webhook token"),
            Self::InvalidBody(reason) => (400, 50035, reason.as_str()),
            Self::ThreadArchived => (400, 50083, "Thread is archived"),
            Self::ReplyNeedsHistory => (403, 160002, "Replying needs Read Message History"),
            Self::ThreadExists => (400, 160004, "The message already has a thread"),
            Self::ThreadLocked => (403, 160005, "Thread is locked"),
        };
        Refusal { status, code, reason: reason.into(), request }
    }
}

pub fn require(condition: bool, otherwise: Error) -> Outcome<()> {
    if condition { Ok(()) } else { Err(otherwise) }
}
