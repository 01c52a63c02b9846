//! The checks of this machine: its config, zone data, clock and store.

use std::path::Path;

use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use jiff::tz::TimeZone;
use reqwest::header::DATE;
use url::Url;

use super::Finding;
use crate::clock::MINUTE;
use crate::config::{Config, Source};
use crate::store::{DATABASE_FILE, Error, KEY_FILE, Store};

pub fn check_config(source: &Source, config: &Config) -> Finding {
    let path = source.path.display();
    if !config.has_platform() {
        Finding::failure(
            "no platform is on",
            "Run `ambo init`, or set discord.token or a [matrix] section with its password.",
        )
    } else if !source.path.exists() {
        Finding::Fine("from the environment".into())
    } else if anyone_can_read(&source.path) {
        Finding::doubt(
            format!("every user of this machine can read {path}"),
            format!("If it holds tokens, run `chmod o-r {path}`."),
        )
    } else {
        Finding::Fine(path.to_string())
    }
}

#[cfg(unix)]
fn anyone_can_read(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|file| file.permissions().mode() & 0o004 != 0)
}

#[cfg(not(unix))]
fn anyone_can_read(_: &Path) -> bool {
    false
}

pub fn check_zones() -> Finding {
    match TimeZone::get("Europe/Rome") {
        Ok(_) => Finding::Fine("the zone data is installed".into()),
        Err(_) => Finding::failure("there is no zone data", "Install the tzdata package."),
    }
}

pub async fn check_clock(http: &reqwest::Client, service: &Url) -> Finding {
    let host = service.host_str().unwrap_or_default();
    let Some(theirs) = time_at(http, service).await else {
        return Finding::doubt(
            format!("{host} gave no time to compare with"),
            "See that `date` shows the right time.",
        );
    };
    let gap = theirs.duration_until(Timestamp::now());
    if gap.unsigned_abs() <= MINUTE {
        return Finding::Fine(format!("it agrees with {host}"));
    }
    let side = if gap.is_negative() { "behind" } else { "ahead of" };
    Finding::failure(
        format!("it is {} s {side} {host}, so posts will be mistimed", gap.as_secs().abs()),
        "Turn on time synchronisation, as with `timedatectl set-ntp true`.",
    )
}

/// Any response tells the time, a refusal too.
async fn time_at(http: &reqwest::Client, service: &Url) -> Option<Timestamp> {
    let response = http.head(service.clone()).send().await.ok()?;
    DateTimeParser::new().parse_timestamp(response.headers().get(DATE)?.as_bytes()).ok()
}

pub async fn check_set_aside(store: &Store) -> anyhow::Result<Finding> {
    store.mend_texts().await?;
    store.attempt(|| async { store.read().await?.check_states().await }).await?;
    let counts = store.read().await?.count_set_aside().await?;
    if counts.is_empty() {
        return Ok(Finding::Fine("no stored row has been damaged in the last week".into()));
    }
    let counts: Vec<_> =
        counts.iter().map(|(table, rows)| format!("{rows} from {table}")).collect();
    Ok(Finding::doubt(
        format!("rows that could not be used in the last week: {}", counts.join(", ")),
        "The log names each one. If more follow, check the disk and keep a backup.",
    ))
}

pub fn check_store(config: &Config, error: Option<&anyhow::Error>) -> Finding {
    let folder = &config.data_dir;
    let postgres = config.database_url.is_some();
    let Some(error) = error else {
        let sqlite = || format!("SQLite, in {}", folder.join(DATABASE_FILE).display());
        return Finding::Fine(if postgres { "PostgreSQL".into() } else { sqlite() });
    };
    let fix = match error.downcast_ref() {
        Some(Error::Newer) => "Install the version that last ran, or a later one.".into(),
        Some(Error::WrongKey | Error::WeakKey) => format!(
            "Put the store's own key in {}. Every backup holds it.",
            folder.join(KEY_FILE).display()
        ),
        Some(Error::Database(_) | Error::Migration(_)) if postgres => {
            "Check database_url, and that PostgreSQL is running and lets that user make tables."
                .into()
        }
        _ => format!(
            "See that this user can write to {} and that the disk has room. If the store is damaged, \
             move it away and use `ambo restore`.",
            folder.display()
        ),
    };
    Finding::failure(error, fix)
}
