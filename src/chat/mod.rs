//! The words that the core and the platforms share: where things happen, and what is said.

mod action;
mod anonymous;
mod audience;
mod id;
mod origin;
mod place;
mod platform;
mod reply;
mod route;
mod setup_step;

pub use action::Action;
pub use anonymous::without_ids;
pub use audience::Audience;
pub use id::{AccountId, Community, PersonId};
pub use origin::{Origin, RepliedMessage};
pub use place::{ChannelKind, Place};
pub use platform::{Features, Platform};
pub use reply::{Choice, Invocation, Menu, Picture, Reply};
pub use route::{Alert, InteractionToken, Route, Sequence, Threading};
pub use setup_step::SetupStep;
