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
        limit_servers(interview, &application).await?;
    }
    Ok(Some(application))
}

async fn limit_servers(
    interview: &mut Interview<'_>,
    application: &Application,
) -> anyhow::Result<()> {
    print(
        "\nThis application is public: anyone could add it and spend your quota. So it will answer only in your servers.\n\
         Add it to them now and press Enter, or type their ids, or type `any` to answer everywhere.",
    )?;
    loop {
        let typed = interview.read(SERVERS, "Servers", "", |text| {
            (!text.eq_ignore_ascii_case("any")).then(|| Vec::<DiscordId>::read(text)).transpose()
        })?;
        let Some(typed) = typed else {
            interview.keep(SERVERS, vec!["*".to_owned()]);
            return Ok(());
        };
        let mut ids: Vec<_> = typed.iter().map(|id| id.0.to_string()).collect();
        if ids.is_empty() {
            match application.servers().await {
                Ok(joined) if joined.is_empty() => {
                    interview.reject(&[SERVERS], "it is in no server yet")?
                }
                Ok(joined) => {
                    for server in joined {
                        print(&format!("  It will answer in {:?} ({}).", server.name, server.id))?;
                        ids.push(server.id.to_string());
                    }
                }
                Err(fault) => interview.reject(&[SERVERS], fault)?,
            }
        }
        if !ids.is_empty() {
            interview.keep(SERVERS, ids);
            return Ok(());
        }
    }
}
