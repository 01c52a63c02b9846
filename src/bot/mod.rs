//! The bot itself: one way for every command, button and message, whatever platform it came from.
//!
//! An adapter gives an [`Input`]. It is parsed once into an [`Intent`], which holds the typed
//! command and its audience. `dispatch` checks access, calls the command's handler, and turns the
//! handler's answer into a [`Response`].

mod access;
mod account;
mod answer;
mod ask;
mod bare;
mod command;
mod conversation;
mod day;
mod direct;
mod dispatch;
mod events;
mod flood;
mod help;
mod hint;
mod input;
mod intent;
mod library;
mod loose_options;
mod options;
mod paging;
mod parse;
mod pastoral;
mod quiet;
mod request;
mod response;
mod schedule_words;
mod schedules;
mod settings;
mod small_talk;
mod subject;
mod suggest;
mod table;
mod waiting;

pub use command::{Access, Hint};
pub use dispatch::Bot;
pub use input::{IncomingMessage, Input};
pub use intent::Intent;
pub use options::{Kind, OptionSpec};
pub use parse::{Parsed, parse};
pub use response::{InitialResponse, Response};
pub use table::{COMMANDS, Spec, describe};
