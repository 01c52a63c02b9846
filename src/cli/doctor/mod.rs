//! `ambo doctor`: everything that the bot depends on, checked beside a running bot or without one.

mod discord;
mod finding;
mod machine;
mod magisterium;
mod matrix;
mod shape;
mod skills;
mod targets;

use std::path::Path;

use anyhow::ensure;

pub use finding::{Finding, Report};
pub use magisterium::{account_call, check_account, judge_account};
pub use targets::judge;

use super::print;
use crate::clock::Clock;
use crate::config::Source;
use crate::service::Service;
use crate::web;

/// With `shapes`, it also calls every skill and saves a report there.
pub async fn run(source: &Source, shapes: Option<&Path>) -> anyhow::Result<()> {
    let config = source.load()?;
    let http = web::client()?;
    let mut report = Report::default();
    report.add("config", machine::check_config(source, &config))?;
    report.add("time zones", machine::check_zones())?;
    report.add("clock", machine::check_clock(&http, &config.magisterium.endpoint).await)?;
    let opened = Service::open(config.clone(), Clock::system()).await;
    report.add("store", machine::check_store(&config, opened.as_ref().err()))?;
    let service = opened.ok();
    let store = service.as_ref().map(|service| &service.core.context.store);

    if let Some(store) = store {
        report.add("set aside", machine::check_set_aside(store).await?)?;
    }

    report.add("agent card", magisterium::check_card(&http, &config.magisterium).await)?;
    if let Some(service) = &service {
        let account = check_account(service).await?;
        let signed_in = matches!(account, Finding::Fine(_));
        report.add("login and plan", account)?;
        match shapes {
            Some(path) if signed_in => skills::survey(service, path, &mut report).await?,
            Some(_) => report.add(
                "skills",
                Finding::failure("none was tried", "Follow the advice on the login first."),
            )?,
            None => {}
        }
    }

    let targets = targets::gather(&config, store, &mut report).await?;
    if let Some(token) = &config.discord.token {
        discord::check(&http, &config.discord, &token.0, &targets, &mut report).await?;
    }
    if let Some(matrix) = &config.matrix {
        matrix::check(&http, matrix, store, &targets, &mut report).await?;
    }
    if let Some(service) = service {
        service.close().await;
    }
    ensure!(report.failures == 0, "{} of the checks failed", report.failures);
    print("\nAll is well.")
}
