//! The checks of Discord: the token, the application's settings, its servers and the targets.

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
    if application.has_interactions_endpoint() {
        let problem = "the application sends its commands to a web address, so none reach the bot";
        let fix =
            "In the Developer Portal, under General Information, clear Interactions Endpoint URL.";
        report.add(SUBJECT, Finding::failure(problem, fix))?;
    }
    if application.is_public() && config.servers == Servers::All {
        let problem = "anyone can add this bot to a server, and spend your quota";
        let fix =
            "Take \"*\" out of discord.servers, or turn off Public Bot in the Developer Portal.";
        report.add(SUBJECT, Finding::doubt(problem, fix))?;
    }
    for Destination { place, role } in
        targets.iter().filter(|it| it.place.platform == Platform::Discord)
    {
        let found = application.inspect(&place.channel, role.as_deref()).await;
        report.add(place, judge(place.platform, found))?;
    }
    Ok(())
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
