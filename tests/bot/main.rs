//! The real bot, in conversation with stand-ins. One binary, since each links matrix-sdk anew.

#![recursion_limit = "256"]

#[path = "../support/mod.rs"]
mod support;

mod accounts;
mod asking;
mod daily_commands;
mod daily_posts;
mod discord;
mod hostile;
mod matrix;
mod moderation;
mod privacy;
mod project;
mod queueing;
mod replicas;
mod sharing;
mod skills;
mod soak;
mod stored;
