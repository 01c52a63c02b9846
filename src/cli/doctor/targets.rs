//! The places that the bot posts to unasked: those of schedules, and of the operator's notices.

use super::{Finding, Report};
use crate::chat::{Place, Platform};
use crate::config::Config;
use crate::language::{Language, Message};
use crate::outbox::{SendError, Target};
use crate::store::{ScheduleState, Store};

/// Each costs requests that a running bot needs more.
const MOST_STORED: usize = 200;

#[derive(PartialEq)]
pub struct Destination {
    pub place: Place,
    pub role: Option<String>,
}

/// Those whose platform is on. The others are reported here.
pub async fn gather(
    config: &Config,
    store: Option<&Store>,
    report: &mut Report,
) -> anyhow::Result<Vec<Destination>> {
    let mut stored = match store {
        Some(store) => store.read().await?.schedules_after("", MOST_STORED).await?,
        None => Vec::new(),
    };
    if stored.len() == MOST_STORED {
        let problem = format!("only the first {MOST_STORED} stored ones are checked");
        report.add(
            "schedules",
            Finding::doubt(problem, "`daily list` shows each community its own."),
        )?;
    }
    stored.retain(|schedule| !schedule.from_file && schedule.state == ScheduleState::Active);
    let in_file = config
        .schedule
        .iter()
        .map(|entry| (entry.target.clone(), entry.role.clone().map(|role| role.0)));
    let all = (in_file.chain(config.notify.clone().map(|place| (place, None))))
        .chain(stored.into_iter().map(|schedule| (schedule.place, schedule.role)));

    let mut destinations = Vec::new();
    for destination in all.map(|(place, role)| Destination { place, role }) {
        let platform = destination.place.platform;
        if !config.is_on(platform) {
            let fix = format!("Fill in the [{platform}] section, or remove this target.");
            report.add(&destination.place, Finding::failure(format!("{platform} is off"), fix))?;
        } else if !destinations.contains(&destination) {
            destinations.push(destination);
        }
    }
    Ok(destinations)
}

pub fn judge(platform: Platform, found: Result<Target, SendError>) -> Finding {
    const GRANT: &str = "Give it that in the settings of the channel or room.";
    let lacks = |permissions: &[Message]| {
        let names: Vec<_> = permissions.iter().map(|name| Language::En.say(name)).collect();
        format!("the bot lacks: {}", names.join(", "))
    };
    match found {
        Ok(target) if !target.missing.is_empty() => Finding::failure(lacks(&target.missing), GRANT),
        Ok(target) if !target.wanted.is_empty() => Finding::doubt(lacks(&target.wanted), GRANT),
        Ok(_) => Finding::Fine("the bot can post there".into()),
        Err(SendError::Gone) => Finding::failure(
            "there is no such channel or room",
            "Correct the target, or remove it.",
        ),
        Err(SendError::Rejected(why)) => {
            Finding::failure(why, "Check the schedule's target and role.")
        }
        Err(error @ (SendError::Later(_) | SendError::Unknown(_))) => {
            Finding::failure(error, "Try again in a minute.")
        }
        Err(_) if platform == Platform::Matrix => Finding::failure(
            "the bot is not in that room",
            "While it runs, invite it from an account in matrix.allow.",
        ),
        Err(_) => Finding::failure(
            "the bot cannot see that channel",
            "Add it to the server with the invite link, and let it view the channel.",
        ),
    }
}
