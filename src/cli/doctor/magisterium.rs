//! The checks of Magisterium: its agent card, and the account.

use super::Finding;
use crate::a2a::{Client, Error, UserMessage};
use crate::chat::AccountId;
use crate::cli::a2a::send_in_turn;
use crate::config;
use crate::magisterium::{Call, Skill};
use crate::service::Service;

const CHECK_ENDPOINT: &str =
    "Check magisterium.endpoint and this machine's connection. If both are right, try again later.";

pub async fn check_card(http: &reqwest::Client, config: &config::Magisterium) -> Finding {
    let card = match Client::new(http.clone(), config.endpoint.clone(), config.timeout).card().await
    {
        Ok(card) => card,
        Err(error) => return Finding::failure(error, CHECK_ENDPOINT),
    };
    let used = Skill::ALL.iter().map(|skill| skill.id());
    let missing: Vec<_> =
        used.filter(|id| card.skills.iter().all(|skill| skill.id != *id)).collect();
    if missing.is_empty() {
        return Finding::Fine(format!("it offers all {} skills", Skill::ALL.len()));
    }
    Finding::failure(
        format!("it does not offer {}", missing.join(", ")),
        "Check magisterium.endpoint. If it is right, the service has changed: upgrade Ambo.",
    )
}

/// Only a call shows whether the plan is paid for. This one is a look-up, and spends no question.
pub fn account_call() -> UserMessage {
    Call::new(Skill::SaintLookup, "Saint Ambrose").message(None)
}

pub async fn check_account(service: &Service) -> anyhow::Result<Finding> {
    let context = &service.core.context;
    let mut db = context.store.read().await?;
    if !service.accounts.is_set_up(&mut db, &AccountId::Operator).await? {
        return Ok(Finding::doubt(
            "there is no Magisterium account, so questions and look-ups are off",
            "If you want them, run `ambo login`.",
        ));
    }
    drop(db);
    let sent = send_in_turn(service, &account_call()).await?.map(drop);
    // A refused token is renewed, and a login that cannot be renewed is deleted.
    let has_login = context.store.read().await?.account(&AccountId::Operator).await?.has_login;
    Ok(match sent {
        Err(Error::Unauthorized) if context.config.magisterium.token.is_some() => Finding::failure(
            "Magisterium refused magisterium.token",
            "Replace it, or remove it and run `ambo login`.",
        ),
        Err(Error::Unauthorized) if !has_login => {
            Finding::failure("the login has ended", "Run `ambo login`.")
        }
        sent => judge_account(sent, &context.config.magisterium),
    })
}

/// What a call with a fresh token says of the account.
pub fn judge_account(sent: Result<(), Error>, config: &config::Magisterium) -> Finding {
    match sent {
        Ok(()) => Finding::Fine("Magisterium accepts the account".into()),
        Err(Error::Unauthorized) => Finding::failure(
            "Magisterium gave a fresh token, and its A2A endpoint refuses it",
            format!(
                "Signing in again with the same settings will not help. Ask Magisterium which resource \
                 and scope A2A needs, and set magisterium.resource (now \"{}\") and magisterium.scope \
                 (now \"{}\") before the next login.",
                config.resource.as_deref().unwrap_or_default(),
                config.scope,
            ),
        ),
        Err(error @ Error::PlanRequired) => Finding::failure(
            error,
            "Move the account to Pro, Organization or Enterprise, or `ambo login` with one that is.",
        ),
        Err(error @ Error::RateLimited { .. }) => Finding::doubt(
            error,
            "Something else is spending this account's quota. Stop it, or lower magisterium.requests_per_minute.",
        ),
        Err(error) => Finding::failure(error, CHECK_ENDPOINT),
    }
}
