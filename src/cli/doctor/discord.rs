//! The checks of Discord: the token, the application's settings, its gateway, servers and the targets.

use secrecy::SecretString;

use super::targets::{Destination, judge};
use super::{Finding, Report};
use crate::chat::Platform;
use crate::config::{self, Servers};
use crate::platform::Fault;
use crate::platform::discord::check::Application;

const SUBJECT: &str = "Discord";

pub async fn check(
    http: &reqwest::Client,
    config: &config::Discord,
    token: &SecretString,
    targets: &[Destination],
    report: &mut Report,
) -> anyhow::Result<()> {
    let application = match Application::fetch(http, config, token).await {
        Ok(application) => application,
        Err(fault) => return report.add(SUBJECT, failure(&fault)),
    };
    report.add(SUBJECT, check_servers(&application, config).await)?;
    report.add(SUBJECT, check_gateway(&application, token).await)?;
    report.add(SUBJECT, check_commands(&application, config).await)?;
    if application.has_interactions_endpoint() {
        let problem = "the application sends its commands to a web address, so none reach the bot";
        let fix =
            "In the Developer Portal, under General Information, clear Interactions Endpoint URL.";
        report.add(SUBJECT, Finding::failure(problem, fix))?;
    }
    report.add(SUBJECT, check_admission(&application, config))?;
    for Destination { place, role } in
        targets.iter().filter(|target| target.place.platform == Platform::Discord)
    {
        let found = application.inspect(&place.channel, role.as_deref()).await;
        report.add(place, judge(place.platform, found))?;
    }
    Ok(())
}

async fn check_gateway(application: &Application, token: &SecretString) -> Finding {
    match application.open_gateway(token).await {
        Ok(sessions) if sessions.too_few => Finding::failure(
            format!("only {} of today's sessions are left, so the bot starts none", sessions.left),
            "Wait for up to a day, and find out what keeps restarting with this token.",
        ),
        Ok(sessions) => {
            Finding::Fine(format!("the gateway opens, with {} sessions left today", sessions.left))
        }
        Err(error) => Finding::failure(
            format!("the gateway does not open, so no command reaches the bot: {error:#}"),
            "Allow WebSockets to Discord. The gateway uses neither a proxy nor your own certificates.",
        ),
    }
}

async fn check_commands(application: &Application, config: &config::Discord) -> Finding {
    match application.register_commands(config).await {
        Ok(()) => Finding::Fine("the slash commands are registered".into()),
        Err(Fault::Fatal(why)) => {
            let fix = if config.user_installs {
                "In the Developer Portal, under Installation, turn on Guild Install and User Install. \
                 Or turn off discord.user_installs."
            } else {
                "In the Developer Portal, under Installation, turn on Guild Install."
            };
            Finding::failure(format!("the slash commands are refused: {why}"), fix)
        }
        Err(fault) => Finding::doubt(
            format!("the slash commands could not be tried: {fault}"),
            "Try again in a minute.",
        ),
    }
}

fn check_admission(application: &Application, config: &config::Discord) -> Finding {
    let who = match config.servers {
        Servers::Listed(_) => "it works only in the servers of discord.servers",
        _ if !application.is_public() => "only you can add this bot to a server",
        Servers::Automatic => {
            "anyone can add this bot, but only your own servers and those of its first start spend your quota"
        }
        Servers::All => {
            return Finding::doubt(
                "anyone can add this bot to a server, and spend your quota",
                "Take \"*\" out of discord.servers, or turn off Public Bot in the Developer Portal.",
            );
        }
    };
    Finding::Fine(who.into())
}

async fn check_servers(application: &Application, config: &config::Discord) -> Finding {
    let joined = match application.servers().await {
        Ok(joined) => joined,
        Err(fault) => return failure(&fault),
    };
    let (name, fix) = (application.name(), format!("Add it with {}", application.invite_link()));
    let listed = match &config.servers {
        Servers::Listed(ids) => ids.as_slice(),
        _ => &[],
    };
    match listed.iter().find(|id| joined.iter().all(|server| server.id != id.0)) {
        Some(id) => Finding::doubt(format!("{name} is not in {}, of discord.servers", id.0), fix),
        None if joined.is_empty() => Finding::doubt(format!("{name} is in no server yet"), fix),
        None => Finding::Fine(format!("{name} is in {} server(s)", joined.len())),
    }
}

fn failure(fault: &Fault) -> Finding {
    let fix = match fault {
        Fault::Fatal(_) => {
            "Reset it in the Developer Portal, under Bot, and put the new one in discord.token."
        }
        _ => "Check this machine's connection, and discord.api_base if you have set it.",
    };
    Finding::failure(fault, fix)
}
