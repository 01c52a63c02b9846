//! What `ambo init` and `ambo doctor` ask Discord. None of it starts a session.

use anyhow::anyhow;
use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use serenity::all::{BotGateway, GuildId, ShardId, ShardInfo};

use super::application::ApplicationInfo;
use super::connection::connect;
use super::identifies::is_low;
use super::inspect::{PERMISSIONS, inspect};
use super::register::registration;
use super::rest::{Error, Request, Rest};
use crate::config;
use crate::outbox::{SendError, Target};
use crate::platform::Fault;

/// The most that Discord lists at once.
const SERVER_PAGE: usize = 200;

pub struct Application {
    rest: Rest,
    info: ApplicationInfo,
}

pub struct Server {
    pub id: u64,
    pub name: String,
}

#[derive(Deserialize)]
struct ListedGuild {
    id: GuildId,
    name: String,
}

/// The sessions that the bot may still start today.
pub struct Sessions {
    pub left: u64,
    /// The bot starts none until there are more.
    pub too_few: bool,
}

impl Application {
    /// The application that the token belongs to. A fatal fault means that Discord refused the
    /// token.
    pub async fn fetch(
        http: &reqwest::Client,
        config: &config::Discord,
        token: &SecretString,
    ) -> Result<Self, Fault> {
        let rest = Rest::new(http.clone(), config, token);
        let info = ApplicationInfo::fetch(&rest).await.map_err(fault)?;
        Ok(Self { rest, info })
    }

    pub fn name(&self) -> &str {
        &self.info.name
    }

    /// Whether anyone, and not just its owner, may add it to a server.
    pub fn is_public(&self) -> bool {
        self.info.is_public()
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
            let page: Vec<ListedGuild> = self.rest.get(request).await.map_err(fault)?;
            let more = page.len() == SERVER_PAGE && page.iter().all(|guild| guild.id.get() > after);
            servers.extend(
                page.into_iter().map(|guild| Server { id: guild.id.get(), name: guild.name }),
            );
            if !more {
                return Ok(servers);
            }
        }
    }

    /// Opens the gateway as the bot does, and leaves before it identifies.
    pub async fn open_gateway(&self, token: &SecretString) -> anyhow::Result<Sessions> {
        let gateway: BotGateway = self.rest.get(Request::get("/gateway/bot")).await?;
        let shard = ShardInfo { id: ShardId(0), total: 1 };
        connect(gateway.url.clone(), shard, token.expose_secret()).await?;
        Ok(Sessions { left: gateway.session_start_limit.remaining, too_few: is_low(&gateway) })
    }

    /// Registers the commands as the bot does, since nothing else shows whether Discord takes them.
    /// A fatal fault is a refusal, in Discord's words.
    pub async fn register_commands(&self, config: &config::Discord) -> Result<(), Fault> {
        match self.rest.send_with_retries(registration(self.info.id, config)).await {
            Ok(_) => Ok(()),
            Err(error) if error.can_pass() => Err(anyhow!(error).into()),
            Err(error) => Err(Fault::Fatal(error.to_string())),
        }
    }

    pub async fn inspect(&self, channel: &str, role: Option<&str>) -> Result<Target, SendError> {
        inspect(&self.rest, channel, role).await
    }
}

fn fault(error: Error) -> Fault {
    if error.is_bad_token() {
        Fault::Fatal("Discord refused the token".into())
    } else {
        anyhow!("no answer from Discord: {error}").into()
    }
}
