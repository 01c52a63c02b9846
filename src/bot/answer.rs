//! What a handler gives back.

use crate::chat::{Action, Reply, Route};
use crate::language::Message;
use crate::outbox::OutgoingMessage;
use crate::store;

pub(super) type Handled = Result<Answer, Stop>;

pub(super) enum Answer {
    /// Only to the person, where the platform can.
    Say(Reply),
    /// For the request's whole audience.
    Show(Reply),
    /// As `Say`, and in place of the private message on which the person has just chosen something.
    Step(Reply),
    /// A page of a stored reply, for the person who turned to it.
    Page(Box<OutgoingMessage>),
    /// The outbox will fill in the response, once the queue is done with it if `queued`.
    Later {
        queued: bool,
        notice: Option<Notice>,
    },
    /// With the id of the label of its one field.
    Form(Action, &'static str),
    Nothing,
}

/// What the asker is told while they wait.
pub(super) struct Notice {
    /// The answer's own route. One with no token means that the answer goes to another place.
    pub route: Box<Route>,
    pub reply: Reply,
}

/// Whatever was written before a stop is rolled back.
pub(super) enum Stop {
    Refused(Message),
    RefusedWith(Box<Reply>),
    /// It holds for everyone there, so ordinary messages get it only once between them.
    RefusedToAll(Message),
    /// The request deserves no reply.
    Ignored,
    /// The platform has delivered the request before.
    Seen,
    Store(store::Error),
}

pub(super) fn refuse<T>(why: Message) -> Result<T, Stop> {
    Err(Stop::Refused(why))
}

pub(super) fn refuse_with<T>(reply: impl Into<Reply>) -> Result<T, Stop> {
    Err(Stop::RefusedWith(Box::new(reply.into())))
}

impl From<store::Error> for Stop {
    fn from(error: store::Error) -> Self {
        Self::Store(error)
    }
}

impl From<Message> for Stop {
    fn from(why: Message) -> Self {
        Self::Refused(why)
    }
}
