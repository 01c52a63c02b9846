//! The real bot, in conversation with stand-ins. One binary, since each links matrix-sdk anew.

#![recursion_limit = "256"]

#[path = "../support/mod.rs"]
mod support;

mod a2a;
mod accounts;
mod asking;
mod audience;
mod bounded;
mod cli;
mod config;
mod correcting;
mod daily_commands;
mod daily_posts;
mod daily_texts;
mod damage;
mod day;
mod discord;
mod discord_access;
mod discord_contact;
mod discord_gateway;
mod discord_replies;
mod finding;
mod first_contact;
mod hostile;
mod imports;
mod login;
mod matrix;
mod megaphone;
mod moderation;
mod outages;
mod privacy;
mod project;
mod queueing;
mod replicas;
mod setup_backup;
mod setup_doctor;
mod setup_init;
mod setup_installed;
mod sharing;
mod skills;
mod soak;
mod stored;
mod talk;
mod typed;
mod upstream;
mod welcome;
mod wording;
