//! Replies are stored before they are sent, and stay stored until the platform has taken them.

mod alerts;
mod attempt;
mod courier;
mod delivery;
mod errand;
mod layout;
mod lead;
mod message;
mod pacer;
mod retract;
mod run_result;
mod send;
mod serve;
mod turns;

pub use alerts::{PostTrouble, pointing_to};
pub use courier::{Capacity, Courier, SendError, SendRequest, Target};
pub use delivery::{NewDelivery, Purpose, readings_record};
pub use layout::Viewer;
pub use message::{Button, Layout, OutgoingMessage, Page, PagePosition};
pub use pacer::Pacer;
pub use send::{Outbox, PUBLIC_LIFE};
