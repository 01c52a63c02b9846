//! Getting a token with the password, while spending as few of the homeserver's logins as possible.

use std::time::Duration;

use jiff::Timestamp;
use secrecy::ExposeSecret;
use serde::{Deserialize, Serialize};

use super::check::{CheckError, Homeserver};
use super::records::{recall, remember};
use super::saved_session::Session;
use crate::clock::MINUTE;
use crate::config;
use crate::context::Context;
use crate::platform::Fault;

/// Synapse allows one login in this long, once its first five are spent.
const LONGEST_LOGIN_PAUSE: Duration = MINUTE.saturating_mul(5);
/// Docker restarts the bot whatever its exit status, and each try costs the whole address a login.
const REFUSAL_STANDS_FOR: Duration = MINUTE.saturating_mul(15);
const REFUSAL_RECORD: &str = "matrix-refused-login";

#[derive(Serialize, Deserialize)]
struct Refusal {
    /// A digest of the homeserver, the user and the password.
    login: String,
    code: String,
    at: Timestamp,
}

/// A session on a device that has no keys: the spare one if it still is, or else a new one.
pub async fn new_device(context: &Context, config: &config::Matrix) -> Result<Session, Fault> {
    if let Some(spare) = Session::spare(&context.store, &config.user.0).await {
        let homeserver = Homeserver::new(&context.http, &config.homeserver);
        match homeserver.keys(&spare).await {
            Ok(keys) if keys["device_keys"][&spare.user][&spare.device].is_null() => {
                return Ok(spare);
            }
            // It comes from a backup, and the bot has used it since. It does no harm if this fails.
            Ok(_) => drop(homeserver.sign_out(&spare).await),
            Err(error) if error.rejects_credentials() => {}
            Err(error) => return Err(cannot_sign_in(error)),
        }
    }
    let session = sign_in(context, config, None).await?;
    // If its key store cannot be made now, the next try needs no login.
    session.keep_as_spare(&context.store).await;
    Ok(session)
}

/// The SDK's own login would sleep out a rate limit in silence.
pub async fn sign_in(
    context: &Context,
    config: &config::Matrix,
    device: Option<&str>,
) -> Result<Session, Fault> {
    let store = &context.store;
    let password = config.password.as_ref().map_or("", ExposeSecret::expose_secret);
    let login = store.vault().digest(&[config.homeserver.as_str(), &config.user.0, password]);
    let now = context.clock.now();
    if let Some(last) = recall::<Refusal>(store, REFUSAL_RECORD).await
        && last.login == login
        && last.at.duration_until(now).unsigned_abs() < REFUSAL_STANDS_FOR
    {
        return Err(refused(&last.code));
    }
    let homeserver = Homeserver::new(&context.http, &config.homeserver);
    let error = match homeserver.sign_in(&config.user.0, password, device).await {
        Ok(session) => return Ok(session),
        Err(error) => error,
    };
    match &error {
        CheckError::Refused { code, .. } if error.rejects_credentials() => {
            remember(store, REFUSAL_RECORD, &Refusal { login, code: code.clone(), at: now }).await;
            return Err(refused(code));
        }
        CheckError::Limited(wait) => {
            tracing::warn!(%error, "waiting to sign in to Matrix");
            tokio::time::sleep(LONGEST_LOGIN_PAUSE.min(*wait)).await;
        }
        _ => {}
    }
    Err(cannot_sign_in(error))
}

fn refused(code: &str) -> Fault {
    Fault::Fatal(format!(
        "the homeserver refused the login ({code}). Check matrix.user and matrix.password, or use \
         access_token and device_id. The same password is not tried again for 15 minutes, except by `ambo doctor`"
    ))
}

fn cannot_sign_in(error: CheckError) -> Fault {
    anyhow::Error::from(error).context("cannot sign in to Matrix").into()
}
