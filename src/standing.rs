//! What a community may have of the operator's quota.

use std::collections::HashSet;

use crate::chat::{Community, Platform};
use crate::config::{Config, DiscordId, Servers};
use crate::store::{Admission, Reader, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// It may spend the operator's quota.
    Admitted,
    /// It may link an account of its own, and use what costs the operator nothing.
    Guest,
    /// The operator's list leaves it out, and the bot does nothing there.
    Excluded,
}

impl Standing {
    pub async fn of(config: &Config, db: &mut Reader, community: &Community) -> Result<Self> {
        let is_admitted = match community {
            Community::Group { platform, .. }
                if *config.servers(*platform) == Servers::Automatic =>
            {
                db.admission(community).await? == Some(Admission::Admitted)
                    || !db.has_record(&first_start_record(*platform)).await?
            }
            _ => false,
        };
        Ok(Self::under(config, community, is_admitted))
    }

    /// A test of [`Standing::Admitted`] for all of a platform's communities, from two queries.
    pub async fn admitted_on<'a>(
        config: &'a Config,
        db: &mut Reader,
        platform: Platform,
    ) -> Result<impl Fn(&Community) -> bool + use<'a>> {
        let is_first_start = !db.has_record(&first_start_record(platform)).await?;
        let stored: HashSet<_> = db.admitted_communities(platform).await?.into_iter().collect();
        Ok(move |community: &Community| {
            let is_admitted = is_first_start || stored.contains(community);
            Self::under(config, community, is_admitted) == Self::Admitted
        })
    }

    /// The config alone decides this.
    pub fn is_excluded(config: &Config, community: &Community) -> bool {
        Self::under(config, community, false) == Self::Excluded
    }

    /// `is_admitted` is what the store says, which counts only where the config names no servers.
    fn under(config: &Config, community: &Community, is_admitted: bool) -> Self {
        // Direct messages are judged by who writes them.
        let Community::Group { platform, id } = community else {
            return Self::Admitted;
        };
        match config.servers(*platform) {
            Servers::All => Self::Admitted,
            Servers::Automatic if is_admitted => Self::Admitted,
            Servers::Automatic => Self::Guest,
            Servers::Listed(ids) if id.parse().is_ok_and(|id| ids.contains(&DiscordId(id))) => {
                Self::Admitted
            }
            Servers::Listed(_) => Self::Excluded,
        }
    }
}

/// It exists once the communities that the bot was in at its first start have been admitted. Until
/// then every community is one of those.
pub fn first_start_record(platform: Platform) -> String {
    format!("first-communities {platform}")
}
