//! Logs go to standard error, and hold no token and no question at any level.

use std::io::IsTerminal;

use tracing::Level;
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::prelude::*;

use crate::config::LogFormat;

/// `RUST_LOG` sets the level of Ambo's own lines, and `default` is used without it.
pub fn start(format: LogFormat, default: &str) {
    let wanted = std::env::var("RUST_LOG")
        .ok()
        .filter(|levels| !levels.is_empty())
        .and_then(|levels| levels.parse::<Targets>().ok());
    let wanted = wanted.or_else(|| default.parse().ok()).unwrap_or_default();
    // The libraries log whole payloads, serenity even as warnings, and Ambo reports their errors itself.
    let safe = filter_fn(|line| {
        line.target().starts_with("ambo")
            || line.target().starts_with("sqlx") && *line.level() == Level::ERROR
    });
    let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_target(false);
    let lines = match format {
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
        LogFormat::Text => lines.with_ansi(std::io::stderr().is_terminal()).boxed(),
    };
    let _ = tracing_subscriber::registry().with(lines).with(wanted).with(safe).try_init();
}
