//! The questions about Discord.

use secrecy::ExposeSecret;

use super::interview::Interview;
use crate::cli::print;
use crate::config::{self, BotToken, DiscordId, Setting};
use crate::platform::discord::check::Application;

const TOKEN: &str = "discord.token";
const SERVERS: &str = "discord.servers";

/// `None` if the operator does not want Discord.
pub async fn set_up(interview: &mut Interview<'_>) -> anyhow::Result<Option<Application>> {
    let mut config = config::Discord::default();
    if let Some(address) = interview.given_address("discord.api_base")? {
        config.api_base = address;
    }
    print(
        "\nDiscord. Make an application at https://discord.com/developers/applications, and find its token under Bot.",
    )?;
    let application = loop {
        let question = "Bot token (not shown; Enter for no Discord)";
        let Some(BotToken(token)) = interview.optional(TOKEN, question, "")? else {
            return Ok(None);
        };
        match Application::fetch(&interview.http, &config, &token).await {
            Ok(application) => {
                interview.keep(TOKEN, token.expose_secret());
                break application;
            }
            Err(fault) => interview.reject(&[TOKEN], fault)?,
        }
    };
    print(&format!(
        "  That is {}. Add it to your server with this link:\n\n  {}",
        application.name(),
        application.invite_link()
    ))?;
    if application.is_public() {
        choose_servers(interview)?;
    }
    Ok(Some(application))
}

fn choose_servers(interview: &mut Interview<'_>) -> anyhow::Result<()> {
    print(
        "\nThis application is public, so anyone can add it. Your quota goes only to the servers that you own,\n\
         and to those that it is in when it first starts. Any other server needs an account of its own.\n\
         Press Enter to keep that. Or type the ids of the only servers to answer in, or `any` to pay for all.",
    )?;
    let typed = interview.read(SERVERS, "Servers", "", |text| {
        let is_any = text == "*" || text.eq_ignore_ascii_case("any");
        (!is_any).then(|| Vec::<DiscordId>::read(text)).transpose()
    })?;
    let servers = match typed {
        Some(ids) => ids.iter().map(|id| id.0.to_string()).collect(),
        None => vec!["*".to_owned()],
    };
    if !servers.is_empty() {
        interview.keep(SERVERS, servers);
    }
    Ok(())
}
