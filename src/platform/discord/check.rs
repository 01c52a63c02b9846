//! What `ambo init` and `ambo doctor` ask Discord. None of it touches the gateway.

use anyhow::anyhow;
use secrecy::SecretString;
use serenity::all::{CurrentApplicationInfo, GuildInfo};

use super::courier::Discord;
use super::inspect::{PERMISSIONS, inspect};
use super::rest::{Error, Request};
use crate::config;
use crate::outbox::{SendError, Target};
use crate::platform::Fault;

/// The most that Discord lists at once.
const SERVER_PAGE: usize = 200;

pub struct Application {
    discord: Discord,
    info: CurrentApplicationInfo,
}

pub struct Server {
    pub id: u64,
    pub name: String,
}

impl Application {
    /// The application that the token belongs to. A lasting fault means that Discord refused the
    /// token.
    pub async fn fetch(
        http: &reqwest::Client,
        config: &config::Discord,
        token: &SecretString,
    ) -> Result<Self, Fault> {
        let discord = Discord::new(http.clone(), config, token);
        let info = discord.rest.get(Request::get("/applications/@me")).await.map_err(fault)?;
        Ok(Self { discord, info })
    }

    pub fn name(&self) -> &str {
        &self.info.name
    }

    /// Whether anyone, and not just its owner, may add it to a server.
    pub fn is_public(&self) -> bool {
        self.info.bot_public
    }

    /// If so, Discord sends commands there and not over the gateway.
    pub fn has_interactions_endpoint(&self) -> bool {
        self.info.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty())
    }

    pub fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            self.info.id,
            PERMISSIONS.bits()
        )
    }

    /// The servers that it has been added to.
    pub async fn servers(&self) -> Result<Vec<Server>, Fault> {
        let mut servers: Vec<Server> = Vec::new();
        loop {
            let after = servers.last().map_or(0, |server| server.id);
            let request =
                Request::get(format!("/users/@me/guilds?limit={SERVER_PAGE}&after={after}"));
            let page: Vec<GuildInfo> = self.discord.rest.get(request).await.map_err(fault)?;
            let more = page.len() == SERVER_PAGE && page.iter().all(|it| it.id.get() > after);
            servers.extend(page.into_iter().map(|it| Server { id: it.id.get(), name: it.name }));
            if !more {
                return Ok(servers);
            }
        }
    }

    pub async fn inspect(&self, channel: &str, role: Option<&str>) -> Result<Target, SendError> {
        inspect(&self.discord.rest, channel, role).await
    }
}

fn fault(error: Error) -> Fault {
    if error.is_bad_token() {
        Fault::Fatal("Discord refused the token".into())
    } else {
        anyhow!("no answer from Discord: {error}").into()
    }
}
