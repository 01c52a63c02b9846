//! The stand-ins, and the rig that runs the bot against them.

pub mod discord;
pub mod ledger;
pub mod magisterium;
pub mod matrix;
pub mod process;
pub mod rig;
mod schedules;
mod shorthand;
pub mod stand_in;
mod store;
pub mod time;
pub mod traffic;
