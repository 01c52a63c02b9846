//! Signing in. The device and its key store belong together, and are replaced together.

use std::io::Write;
use std::time::Duration;

use anyhow::Context as _;
use matrix_sdk::authentication::matrix::MatrixSession;
use matrix_sdk::config::{RequestConfig, StoreConfig};
use matrix_sdk::cross_process_lock::CrossProcessLockConfig;
use matrix_sdk::ruma::UserId;
use matrix_sdk::ruma::api::client::keys::get_keys;
use matrix_sdk::{
    Client, SessionMeta, SessionTokens, SqliteCryptoStore, SqliteStateStore, SqliteStoreConfig,
};
use secrecy::ExposeSecret;

use super::check::Homeserver;
use super::login::{new_device, sign_in};
use super::refusal::{Logout, token_refusal};
use super::retire::sign_out_retired;
use super::saved_session::{STORE_FOLDER, Session, device_folder};
use crate::config;
use crate::context::Context;
use crate::platform::Fault;
use crate::store::create_private_dir;

/// Fails on a replica that should leave Matrix to another. It asks the homeserver nothing.
pub async fn check_key_store_is_here(
    context: &Context,
    config: &config::Matrix,
) -> Result<(), Fault> {
    let given = given_session(config);
    let in_use = (saved_session(context, config).await?)
        .filter(|saved| given.is_none_or(|given| given.device == saved.device));
    let is_elsewhere = |session: Session| !session.has_key_store(&context.config.data_dir);
    if context.store.is_shared() && in_use.is_some_and(is_elsewhere) {
        return Err(Fault::Elsewhere(
            "Matrix runs on the replica that has its key store. If that is lost for good, run `ambo logout --matrix`",
        ));
    }
    Ok(())
}

pub async fn open(context: &Context, config: &config::Matrix) -> Result<Client, Fault> {
    if let Some(given) = given_session(config) {
        let client = restore(context, config, &given).await?;
        check_device_keys(&client, context, config).await?;
        Session::save(&context.store, Some(&given)).await?;
        return Ok(client);
    }
    match saved_session(context, config).await? {
        Some(saved) if saved.has_key_store(&context.config.data_dir) => {
            restore(context, config, &saved).await
        }
        lost => {
            if let Some(lost) = lost {
                tracing::warn!("the Matrix key store is gone; signing in as a new device");
                // So that nobody goes on encrypting for the old one. It does no harm if this fails.
                let _ = Homeserver::new(&context.http, &config.homeserver).sign_out(&lost).await;
            }
            sign_out_retired(context, config).await?;
            log_in(context, config).await
        }
    }
}

async fn saved_session(
    context: &Context,
    config: &config::Matrix,
) -> Result<Option<Session>, Fault> {
    let saved = context.store.retry(|| Session::saved(&context.store)).await?;
    Ok(saved.filter(|session| session.user == config.user.0))
}

fn given_session(config: &config::Matrix) -> Option<Session> {
    Some(Session {
        user: config.user.0.clone(),
        device: config.device_id.clone()?,
        access_token: config.access_token.as_ref()?.expose_secret().into(),
    })
}

/// What to make of a failed request. Only a hard logout costs the device and its keys.
pub async fn fault(context: &Context, config: &config::Matrix, error: matrix_sdk::Error) -> Fault {
    let Some(logout) = token_refusal(&error) else {
        return Fault::Transient(error.into());
    };
    let has_password = config.access_token.is_none();
    match logout {
        Logout::Soft if has_password => match renew_token(context, config).await {
            Ok(()) => {
                anyhow::anyhow!("the Matrix token had expired; the device has a new one").into()
            }
            Err(fault) => fault,
        },
        Logout::Hard if has_password => match Session::save(&context.store, None).await {
            Ok(()) => anyhow::anyhow!("the Matrix device was signed out; signing in again").into(),
            Err(error) => error.into(),
        },
        Logout::Soft => Fault::Fatal(
            "matrix.access_token has expired. Issue a new one for the same device_id".into(),
        ),
        Logout::Hard => Fault::Fatal(
            "the homeserver refused matrix.access_token. Issue a new one, with a new device_id"
                .into(),
        ),
    }
}

async fn renew_token(context: &Context, config: &config::Matrix) -> Result<(), Fault> {
    let expired = Session::saved(&context.store).await?.context("there is no session")?;
    let session = sign_in(context, config, Some(&expired.device)).await?;
    Ok(context.store.retry(|| Session::save(&context.store, Some(&session))).await?)
}

async fn log_in(context: &Context, config: &config::Matrix) -> Result<Client, Fault> {
    let session = new_device(context, config).await?;
    // Whatever is there belongs to devices whose tokens are gone.
    let _ = std::fs::remove_dir_all(context.config.data_dir.join(STORE_FOLDER));
    // The key store comes first, since a saved session without one counts as lost.
    let client = build(context, config, &session.device).await?;
    context.store.retry(|| session.take_over(&context.store)).await?;
    activate(context, client, &session).await
}

async fn restore(
    context: &Context,
    config: &config::Matrix,
    session: &Session,
) -> Result<Client, Fault> {
    activate(context, build(context, config, &session.device).await?, session).await
}

async fn activate(context: &Context, client: Client, session: &Session) -> Result<Client, Fault> {
    let user_id = UserId::parse(&session.user)
        .map_err(|error| Fault::Fatal(format!("matrix.user is not valid: {error}")))?;
    let meta = SessionMeta { user_id, device_id: session.device.as_str().into() };
    let tokens = SessionTokens { access_token: session.access_token.clone(), refresh_token: None };
    client
        .restore_session(MatrixSession { meta, tokens })
        .await
        .map_err(|error| unusable_store(context, error))?;
    Ok(client)
}

/// A device's keys can never change, so a token is useless without the key store that first used it.
async fn check_device_keys(
    client: &Client,
    context: &Context,
    config: &config::Matrix,
) -> Result<(), Fault> {
    let (user, device) = client.user_id().zip(client.device_id()).context("there is no session")?;
    let mut query = get_keys::v3::Request::new();
    query.device_keys.insert(user.to_owned(), vec![device.to_owned()]);
    let known = match client.send(query).await {
        Ok(known) => known.device_keys,
        Err(error) => return Err(fault(context, config, error.into()).await),
    };
    let ours = client.encryption().ed25519_key().await.unwrap_or_default();
    match known.get(user).and_then(|devices| devices.get(device)) {
        Some(published) if !published.json().get().contains(&ours) => Err(Fault::Fatal(format!(
            "the Matrix device {device} has keys that are not in this key store. Restore a backup, or issue a new \
             access_token with a new device_id that no other client has used"
        ))),
        _ => Ok(()),
    }
}

async fn build(context: &Context, config: &config::Matrix, device: &str) -> Result<Client, Fault> {
    let folder = device_folder(&context.config.data_dir, device);
    create_private_dir(&folder)?;
    let sqlite = SqliteStoreConfig::with_low_memory_config(folder)
        .key(Some(&context.store.vault().matrix_store_key()));
    let opened = tokio::try_join!(
        SqliteStateStore::open_with_config(&sqlite),
        SqliteCryptoStore::open_with_config(&sqlite)
    );
    let (state, crypto) = opened.map_err(|error| unusable_store(context, error))?;
    // With no store for events or media, no message is ever written to disk by the SDK.
    let stores = StoreConfig::new(CrossProcessLockConfig::SingleProcess)
        .state_store(state)
        .crypto_store(crypto);
    let client =
        (Client::builder().homeserver_url(&config.homeserver).respect_login_well_known(false))
            .http_client(context.http.clone())
            // The SDK would retry inside one call for a quarter of an hour; the outbox does it in the open.
            .request_config(RequestConfig::new().disable_retry().timeout(Duration::from_secs(30)))
            .cross_process_store_config(CrossProcessLockConfig::SingleProcess)
            .store_config(stores);
    Ok(client.build().await.context("cannot set up the Matrix client")?)
}

fn unusable_store(context: &Context, error: impl std::fmt::Display) -> Fault {
    let folder = context.config.data_dir.join(STORE_FOLDER);
    // A full disk is no reason to give up a key store.
    let probe = tempfile::tempfile_in(&folder).and_then(|mut file| file.write_all(&[0; 4096]));
    if let Err(error) = probe {
        return anyhow::anyhow!("cannot write in {}: {error}", folder.display()).into();
    }
    Fault::Fatal(format!(
        "the Matrix key store cannot be opened ({error}). Restore a backup, or delete {} to sign in as a new device",
        folder.display()
    ))
}
