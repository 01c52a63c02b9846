//! The ten skills: what to ask for a request, and how to show what comes back.

mod chart;
mod edition;
mod explain;
mod lookup;
pub mod overflow;
pub mod present;
mod profile;
mod question;
mod quote;
mod recap;
mod reference;
mod replay;
mod skill;
mod task;

pub use edition::{Content, Edition, occasion_reply};
pub use explain::{explain, is_not_found};
pub use lookup::{Lookup, Step};
pub use profile::Profile;
pub use question::Question;
pub use quote::refuse_reference;
pub use recap::Turn;
pub use reference::{Reference, ReferenceProblem};
pub use replay::outcome_bytes;
pub use skill::{Call, File, Outcome, Skill};
