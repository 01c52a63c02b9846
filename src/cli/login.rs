//! `ambo login` and `ambo logout`.

use std::net::Ipv4Addr;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context as _, anyhow, bail};
use axum::Router;
use axum::http::Uri;
use axum::routing::get;
use tokio::net::TcpListener;
use tokio::sync::mpsc;

use super::a2a::wait_for_slot;
use super::doctor::{Finding, account_call, judge_account};
use super::print;
use crate::a2a::Error;
use crate::a2a::oauth::{Login, LoginError};
use crate::chat::AccountId;
use crate::clock::MINUTE;
use crate::platform::matrix::Session;
use crate::service::Service;

const PATIENCE: Duration = MINUTE.saturating_mul(15);

/// Signs in, and tries the new token with one call. `has_config` says whether a bot is set up here.
pub async fn run(service: &Service, browser: bool, has_config: bool) -> anyhow::Result<()> {
    let context = &service.core.context;
    let login = authorize(service, browser).await?;
    let had_login = context.store.read().await?.account(&AccountId::Operator).await?.has_login;
    // A first login is kept at once. One that may still work gives way only to a token that does.
    if !had_login {
        replace(service, Some(&login)).await?;
    }
    let message = account_call();
    wait_for_slot(service, &message).await?;
    let sent = service.accounts.client.send(&login.token(), &message).await.map(drop);
    let is_refused = matches!(sent, Err(Error::Unauthorized | Error::PlanRequired));
    if had_login && !is_refused {
        replace(service, Some(&login)).await?;
    }
    match judge_account(sent, &context.config.magisterium) {
        Finding::Fine(_) => {}
        Finding::Failure { problem, fix } if is_refused => {
            let kept = if had_login { " The earlier login is kept." } else { "" };
            bail!("{problem}. {fix}{kept}");
        }
        Finding::Failure { problem, .. } | Finding::Doubt { problem, .. } => {
            eprintln!(
                "The login is saved, but a test call failed: {problem}. `ambo doctor` tries again."
            );
        }
    }
    if context.config.magisterium.token.is_some() {
        eprintln!(
            "magisterium.token is set, and is used in place of this login until you remove it."
        );
    }
    let folder = std::path::absolute(&context.config.data_dir)?;
    print(&match has_config {
        true => "Signed in to Magisterium. A bot that is running uses this login at once.".into(),
        false => format!(
            "There is no bot.toml here, so no bot was signed in. The login is saved in {}, for \
             `ambo chat` and `ambo a2a` in this folder. For a bot, run `ambo --config PATH login`.",
            folder.display(),
        ),
    })
}

/// For a caller that checks the account itself.
pub async fn login(service: &Service, browser: bool) -> anyhow::Result<()> {
    replace(service, Some(&authorize(service, browser).await?)).await?;
    print("Signed in to Magisterium.")
}

async fn authorize(service: &Service, browser: bool) -> anyhow::Result<Login> {
    let context = &service.core.context;
    let authority = &service.accounts.authority;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let redirect = format!("http://{}/callback", listener.local_addr()?).parse()?;
    let pending = authority
        .begin(redirect)
        .await
        .map_err(with_advice)
        .context("cannot begin to sign in to Magisterium")?;
    print(&format!(
        "Open this address and sign in:\n\n{}\n\n\
         If the browser is on another machine, it ends on a page that does not load.\n\
         Paste that page's address here and press Enter.",
        pending.address
    ))?;
    if browser {
        let opener = if cfg!(target_os = "macos") { "open" } else { "xdg-open" };
        // The address is printed, so a machine with no browser loses nothing.
        let _ = tokio::process::Command::new(opener)
            .arg(pending.address.as_str())
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
    }

    let (returned, mut addresses) = mpsc::unbounded_channel();
    let pasted = returned.clone();
    // A thread of its own, since a read of standard input cannot be cancelled.
    std::thread::spawn(move || {
        let mut lines =
            std::io::stdin().lines().map_while(Result::ok).filter(|line| !line.trim().is_empty());
        lines.try_for_each(|line| pasted.send(line))
    });
    let callback = get(move |uri: Uri| async move {
        let _ = returned.send(uri.to_string());
        "You can close this tab and go back to the terminal."
    });
    let serving = tokio::spawn(
        axum::serve(listener, Router::new().route("/callback", callback)).into_future(),
    );
    let login = loop {
        let Ok(Some(address)) = tokio::time::timeout(PATIENCE, addresses.recv()).await else {
            bail!("nobody signed in within 15 minutes");
        };
        match authority.finish(&pending, &address, context.clock.now()).await {
            Err(error @ LoginError::WrongAddress) => eprintln!("{error}; try again"),
            finished => break finished.map_err(with_advice)?,
        }
    };
    serving.abort();
    Ok(login)
}

fn with_advice(error: LoginError) -> anyhow::Error {
    match &error {
        LoginError::Refused(said)
            if ["invalid_scope", "invalid_target"].iter().any(|code| said.starts_with(code)) =>
        {
            anyhow!("{error}. Check magisterium.scope and magisterium.resource.")
        }
        _ => error.into(),
    }
}

pub async fn logout(service: &Service, matrix: bool) -> anyhow::Result<()> {
    if matrix {
        Session::save(&service.core.context.store, None).await?;
        return print("The Matrix session is forgotten. The next start signs in as a new device.");
    }
    print(if replace(service, None).await? {
        "The Magisterium login is deleted."
    } else {
        "There was no Magisterium login."
    })
}

async fn replace(service: &Service, login: Option<&Login>) -> anyhow::Result<bool> {
    let store = &service.core.context.store;
    let mut db = store.write().await?;
    let existed = service.accounts.replace_login(&mut db, &AccountId::Operator, login).await?;
    db.commit().await?;
    store.scrub().await?;
    Ok(existed)
}
