//! The bot itself: one way for every command, button and message, whatever platform it came from.
//!
//! An adapter gives an [`Input`]. It is parsed once into an [`Intent`], which holds the typed
//! command and its audience. `dispatch` checks access, runs the command through `handlers`, and turns
//! its answer into a [`Response`].

mod access;
mod account;
mod answer;
mod ask;
mod bare;
mod choose;
mod chosen;
mod command;
mod conversation;
mod correct;
mod day;
mod direct;
mod dispatch;
mod events;
mod flood;
mod greeting;
mod handlers;
mod help;
mod hint;
mod input;
mod intent;
mod library;
mod loose_options;
mod message_menu;
mod options;
mod paging;
mod parse;
mod pastoral;
mod quiet;
mod ranking;
mod request;
mod response;
mod saved;
mod schedule_words;
mod schedules;
mod settings;
mod settings_summary;
mod setup;
mod similar;
mod small_talk;
mod subject;
mod suggest;
mod table;
mod table_readers;
mod titles;
mod waiting;

pub use command::{Access, Hint};
pub use dispatch::Bot;
pub use greeting::Arrival;
pub use input::{IncomingMessage, Input};
pub use intent::Intent;
pub use message_menu::MenuEntry;
pub use options::{Kind, OptionSpec};
pub use parse::{Parsed, parse};
pub use response::{InitialResponse, Response};
pub use table::{COMMANDS, Spec, describe};
