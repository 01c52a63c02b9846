//! The question of where the bot should post.

use super::interview::{Interview, NONE, confirm};
use crate::chat::{Place, Platform};
use crate::cli::doctor::{Finding, Report, judge};
use crate::cli::print;
use crate::platform::discord::check::Application;

/// Those that have been set up.
pub struct Platforms {
    pub discord: Option<Application>,
    pub has_matrix: bool,
}

/// `None` if the operator wants none.
pub async fn ask_place(
    interview: &Interview<'_>,
    key: &str,
    platforms: &Platforms,
) -> anyhow::Result<Option<Place>> {
    let question = "Where? A Discord channel's link or id, or a Matrix room's address";
    while let Some(place) = interview.optional::<Place>(key, question, NONE)? {
        match (place.platform, &platforms.discord) {
            (Platform::Discord, Some(application)) => {
                let finding =
                    judge(place.platform, application.inspect(&place.channel, None).await);
                let is_usable = !matches!(finding, Finding::Failure { .. });
                Report::default().add(&place, finding)?;
                // The environment would give the same answer again.
                let is_given = interview.source.variable(key).is_some();
                if is_usable || is_given || confirm("Keep it, and see to that later?", false)? {
                    return Ok(Some(place));
                }
            }
            (Platform::Matrix, _) if platforms.has_matrix => {
                print("  Invite the bot to that room once it runs.")?;
                return Ok(Some(place));
            }
            (off, _) => interview.reject(&[key], format!("{off} is not set up"))?,
        }
    }
    Ok(None)
}
