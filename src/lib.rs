//! Ambo brings Magisterium AI to Catholic communities on Discord and Matrix.
//!
//! A request goes one way: [`platform`] to [`bot`], to the stored [`queue`], through [`accounts`]
//! to [`a2a`], and as a [`document`] through the stored [`outbox`] back to its platform. The
//! [`daily`] posts join at the queue. `docs/architecture.md` has the picture and the reasons.

// matrix-sdk's futures nest deeper than the default allows.
#![recursion_limit = "256"]
#![forbid(unsafe_code)]

pub mod a2a;
pub mod accounts;
pub mod bot;
pub mod calendar;
pub mod chat;
pub mod cli;
pub mod clock;
pub mod compute;
pub mod config;
pub mod context;
pub mod daily;
pub mod document;
pub mod health;
pub mod json;
pub mod language;
pub mod magisterium;
pub mod metrics;
pub mod outbox;
pub mod platform;
pub mod queue;
pub mod service;
pub mod settings;
pub mod standing;
pub mod store;
pub mod text;
pub mod web;

#[cfg(test)]
mod stored_formats;
