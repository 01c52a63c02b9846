//! `ambo login` and `ambo logout`.

use std::net::Ipv4Addr;
use std::process::Stdio;
use std::time::Duration;

use anyhow::{Context as _, bail};
use axum::Router;
use axum::http::Uri;
use axum::routing::get;
use tokio::net::TcpListener;
use tokio::sync::mpsc;

use super::print;
use crate::a2a::oauth::{Login, LoginError};
use crate::chat::AccountId;
use crate::clock::MINUTE;
use crate::platform::matrix::Session;
use crate::service::Service;

const PATIENCE: Duration = MINUTE.saturating_mul(15);

pub async fn login(service: &Service, browser: bool) -> anyhow::Result<()> {
    let context = &service.core.context;
    let authority = &service.accounts.authority;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let redirect = format!("http://{}/callback", listener.local_addr()?).parse()?;
    let pending =
        authority.begin(redirect).await.context("cannot begin to sign in to Magisterium")?;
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
            finished => break finished?,
        }
    };
    serving.abort();
    replace(service, Some(&login)).await?;
    if context.config.magisterium.token.is_some() {
        eprintln!(
            "magisterium.token is set, and is used in place of this login until you remove it."
        );
    }
    print("Signed in to Magisterium. A bot that is running uses this login at once.")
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
