//! Cross-signing the bot's own device, since clients hide messages from unsigned ones.

use anyhow::Context as _;
use matrix_sdk::encryption::recovery::RecoveryState;
use matrix_sdk::ruma::api::client::uiaa::{
    AuthData, MatrixUserIdentifier, Password, UserIdentifier,
};
use secrecy::ExposeSecret;

use super::connection::Matrix;
use super::records::remember;
use super::signing::{HOW_TO_SIGN, recovery_keys, recovery_record};
use crate::msg;
use crate::platform::Fault;

const UNSIGNED: &str = "its device is not cross-signed, so clients may hide its messages.";

/// It never resets an identity, which would warn everyone who has seen the old one.
pub async fn secure(matrix: &Matrix) -> Result<(), Fault> {
    let encryption = matrix.client.encryption();
    let store = matrix.store();
    let recovery_keys = recovery_keys(&matrix.config, Some(store)).await;
    encryption.wait_for_e2ee_initialization_tasks().await;

    let published = encryption
        .request_user_identity(&matrix.me)
        .await
        .context("cannot look up the bot's identity")?;
    let holds_keys =
        async || encryption.cross_signing_status().await.is_some_and(|status| status.is_complete());
    if published.is_none() {
        bootstrap(matrix).await.context("cannot set up cross-signing")?;
    }
    for key in &recovery_keys {
        if !holds_keys().await
            && let Err(error) = encryption.recovery().recover(key).await
        {
            tracing::warn!(%error, "a Matrix recovery key did not work");
        }
    }
    if !holds_keys().await {
        let cause = format!("{UNSIGNED} {}", HOW_TO_SIGN.trim_end_matches('.'));
        let notice = msg!("notice-platform", platform = "Matrix", cause = cause);
        let mut tx = store.write().await?;
        matrix.core.outbox.notify_operator(&mut tx, &notice).await?;
        return Ok(tx.commit().await?);
    }
    let device = encryption.get_own_device().await.context("cannot read the bot's device")?;
    if let Some(device) =
        device.filter(|device| published.is_some() && !device.is_cross_signed_by_owner())
    {
        device.verify().await.context("cannot sign the bot's device")?;
    }

    if recovery_keys.is_empty() {
        let recovery = encryption.recovery();
        // Without a saved key, an earlier start was stopped between making one and saving it.
        let made = match recovery.state() {
            RecoveryState::Disabled => recovery.enable().await,
            _ => recovery.reset_key().await,
        };
        match made {
            Ok(key) => remember(store, &recovery_record(matrix.me.as_str()), &key).await,
            Err(error) => {
                tracing::warn!(%error, "cannot set up Matrix recovery; the next start will try again")
            }
        }
    }
    Ok(())
}

/// Older homeservers want the password even for an account's first keys.
async fn bootstrap(matrix: &Matrix) -> matrix_sdk::Result<()> {
    let encryption = matrix.client.encryption();
    let Err(error) = encryption.bootstrap_cross_signing(None).await else {
        return Ok(());
    };
    let Some((challenge, password)) = error.as_uiaa_response().zip(matrix.config.password.as_ref())
    else {
        return Err(error);
    };
    let user = UserIdentifier::Matrix(MatrixUserIdentifier::new(matrix.me.to_string()));
    let mut answer = Password::new(user, password.expose_secret().into());
    answer.session.clone_from(&challenge.session);
    encryption.bootstrap_cross_signing(Some(AuthData::Password(answer))).await
}
