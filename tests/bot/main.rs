//! The real bot, in conversation with stand-ins. One binary, since each links matrix-sdk anew.

#![recursion_limit = "256"]

#[path = "../support/mod.rs"]
mod support;

mod asking;
