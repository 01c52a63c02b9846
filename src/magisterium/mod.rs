//! The ten skills: what to ask for a request, and how to show what comes back.

mod chart;
mod edition;
mod explain;
mod lookup;
pub mod overflow;
pub mod present;
mod question;
mod quote;
mod reference;
mod skill;
mod task;

pub use edition::{Content, Edition, occasion_reply};
pub use explain::explain;
pub use lookup::{Lookup, Profile, Step};
pub use question::{Question, Turn};
pub use reference::Reference;
pub use skill::{Call, File, Outcome, Skill};
