//! A client for A2A 0.2.6, and its OAuth login. It knows nothing of chat or of the Church.

mod client;
mod error;
mod json;
pub mod oauth;
mod token_reply;
mod wire;

pub use client::{Client, Finished, MAX_REPLY_BYTES, read_json};
pub use error::{Error, Reason};
pub use json::count_json_values;
pub use wire::{AgentCard, FileRef, Part, State, Task, UserMessage};
