//! The words that the core and the platforms share: where things happen, and what is said.

mod action;
mod place;
mod reply;
mod route;

pub use action::Action;
pub use place::{ChannelKind, DIRECT, Origin, Place, Platform};
pub use reply::{Choice, Invocation, Menu, Picture, Reply};
pub use route::{Alert, Handle, Route, Threading};
