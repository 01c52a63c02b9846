//! `settings account`: linking a community's own Magisterium account, from chat and in private.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use url::Url;

use super::answer::{Answer, Handled};
use super::ask::point_to_direct_chat;
use super::request::{Request, RequestTransaction};
use crate::a2a::oauth::{LoginError, Pending};
use crate::accounts::Accounts;
use crate::chat::{AccountId, Action, Community, Reply};
use crate::clock::MINUTE;
use crate::document::{Block, Link, Span};
use crate::magisterium::explain;
use crate::msg;
use crate::outbox::Outbox;
use crate::store::{Store, Transaction};

/// Nothing listens there: the moderator copies the address from their browser.
const REDIRECT: &str = "http://127.0.0.1:53682/callback";
const LINK_LIFE: Duration = MINUTE.saturating_mul(15);

#[derive(Serialize, Deserialize)]
struct Linking {
    community: Community,
    pending: Pending,
    expires: Timestamp,
}

pub(super) async fn begin_link(
    request: &Request<'_>,
    tx: &mut RequestTransaction<'_>,
    accounts: &Accounts,
    outbox: &Outbox,
) -> Handled {
    let redirect = Url::parse(REDIRECT).map_err(|_| msg!("fault-protocol"))?;
    let pending = accounts.authority.begin(redirect).await.map_err(|error| {
        tracing::warn!(%error, "cannot begin to link an account");
        match error {
            LoginError::Call(error) => explain(&error),
            _ => msg!("fault-protocol"),
        }
    })?;
    let link = Link::parse(pending.address.as_str()).ok_or(msg!("fault-protocol"))?;
    let steps = msg!("account-steps", platform = request.origin.place.platform.name());
    let open = Span::bold(request.language.text("account-open")).linked(Some(link));
    let blocks = vec![request.paragraph(steps), Block::Paragraph(vec![open])];

    let expires = request.now + LINK_LIFE;
    let linking = Linking { community: request.origin.community.clone(), pending, expires };
    let tx = tx.begin().await?;
    tx.put_expiring_record(&record(request), &linking, Some(&request.person), Some(expires))
        .await?;
    point_to_direct_chat(request, tx, outbox).await?;
    Ok(Answer::Say(Reply { actions: vec![Action::LinkAccount], ..blocks.into() }))
}

/// Only the moderator who began a link has its record, and only for a quarter of an hour.
pub(super) async fn finish_link(
    request: &Request<'_>,
    tx: &mut RequestTransaction<'_>,
    store: &Store,
    accounts: &Accounts,
    address: &str,
) -> Handled {
    let linking: Option<Linking> = store.read().await?.record(&record(request)).await?;
    let linking = linking.filter(|linking| linking.expires > request.now);
    let linking = linking.ok_or(msg!("account-no-link", prefix = request.prefix()))?;
    let finished = accounts.authority.finish(&linking.pending, address, request.now).await;
    let login = finished.map_err(|error| {
        tracing::info!(%error, "an account was not linked");
        match error {
            LoginError::WrongAddress => msg!("account-wrong-address"),
            LoginError::Refused(_) => msg!("account-refused"),
            LoginError::Call(error) => explain(&error),
        }
    })?;
    let tx = tx.begin().await?;
    tx.delete_record(&record(request)).await?;
    accounts.replace_login(tx, &AccountId::LinkedBy(linking.community), Some(&login)).await?;
    request.say(msg!("account-linked"))
}

pub(super) async fn unlink(
    request: &Request<'_>,
    tx: &mut Transaction,
    accounts: &Accounts,
) -> Handled {
    let account = AccountId::LinkedBy(request.origin.community.clone());
    let existed = accounts.replace_login(tx, &account, None).await?;
    request.say(msg!(if existed { "account-unlinked" } else { "account-not-linked" }))
}

fn record(request: &Request) -> String {
    format!("linking-{}", request.person.as_str())
}

#[test]
fn a_released_link_in_progress_is_read_whole() {
    crate::stored_formats::released::<Linking>("linking");
}
