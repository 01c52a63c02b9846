//! The bot's application, as the Developer Portal shows it.

use serde::Deserialize;
use serenity::all::{ApplicationId, UserId};

use super::rest::{Error, Request, Rest};
use super::wire::Id;

/// The state of a team's member who is no longer merely invited.
const ACCEPTED: u8 = 2;

#[derive(Deserialize)]
pub struct ApplicationInfo {
    pub id: ApplicationId,
    pub name: String,
    bot_public: Option<bool>,
    pub interactions_endpoint_url: Option<String>,
    owner: Option<User>,
    team: Option<Team>,
}

#[derive(Deserialize)]
struct User {
    id: UserId,
}

#[derive(Deserialize)]
struct Team {
    members: Vec<TeamMember>,
}

#[derive(Deserialize)]
struct TeamMember {
    membership_state: u8,
    user: User,
}

impl ApplicationInfo {
    pub async fn fetch(rest: &Rest) -> Result<Self, Error> {
        rest.get(Request::get("/applications/@me")).await
    }

    /// Whether anyone, and not just its owner, may add it to a server. In doubt, anyone may.
    pub fn is_public(&self) -> bool {
        self.bot_public.unwrap_or(true)
    }

    /// Whether a server with this owner is the operator's own, or only they can have added the bot.
    pub fn is_operators(&self, guild_owner: Id) -> bool {
        let team = self.team.iter().flat_map(|team| &team.members);
        let accepted = team.filter(|member| member.membership_state == ACCEPTED);
        let mut operators = accepted.map(|member| &member.user).chain(&self.owner);
        !self.is_public() || operators.any(|user| user.id == guild_owner)
    }
}
