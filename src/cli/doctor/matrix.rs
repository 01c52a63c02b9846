//! The checks of Matrix: the homeserver, the session and the targets.

use secrecy::ExposeSecret;

use super::targets::{Destination, judge};
use super::{Finding, Report};
use crate::chat::Platform;
use crate::config;
use crate::platform::matrix::Session;
use crate::platform::matrix::check::{CheckError, Homeserver};
use crate::platform::matrix::signing::{HOW_TO_SIGN, Signing, recovery_keys};
use crate::store::{self, Store};

const SUBJECT: &str = "Matrix";
const CHECK_ADDRESS: &str = "Check matrix.homeserver. It is the address that clients use, or a name \
    whose .well-known file points there.";

pub async fn check(
    http: &reqwest::Client,
    config: &config::Matrix,
    store: Option<&Store>,
    targets: &[Destination],
    report: &mut Report,
) -> anyhow::Result<()> {
    let homeserver = Homeserver::locate(http, &config.homeserver).await;
    let saved = saved_session(config, store).await?;
    let session = match gain_access(&homeserver, config, store, saved).await {
        Ok(session) => session,
        Err(failure) => return report.add(SUBJECT, failure),
    };
    let Session { user, device, .. } = &session;
    let fact = format!("{user} is signed in at {}, as device {device}", homeserver.address);
    let mut findings = vec![(SUBJECT.to_owned(), Finding::Fine(fact))];
    let signing = check_signing(&homeserver, &session, &recovery_keys(config, store).await).await;
    let signing = signing.unwrap_or_else(|error| failure("the keys", &error, CHECK_ADDRESS));
    findings.push(("Matrix encryption".into(), signing));
    for Destination { place, role } in
        targets.iter().filter(|target| target.place.platform == Platform::Matrix)
    {
        let found = homeserver.inspect(&session, store, &place.channel, role.as_deref()).await;
        findings.push((place.to_string(), judge(place.platform, found)));
    }
    // With no store to keep it in, a session that was made for this check would be left behind.
    if store.is_none()
        && config.access_token.is_none()
        && let Err(error) = homeserver.sign_out(&session).await
    {
        let problem = format!("the device made for this check is still there: {error}");
        let fix = format!("Remove {device} in a Matrix client.");
        findings.push((SUBJECT.into(), Finding::doubt(problem, fix)));
    }
    findings.into_iter().try_for_each(|(subject, finding)| report.add(subject, finding))
}

async fn saved_session(
    config: &config::Matrix,
    store: Option<&Store>,
) -> store::Result<Option<Session>> {
    let Some(store) = store else { return Ok(None) };
    match Session::saved(store).await {
        // The bot would set a damaged session aside, and sign in again.
        Err(store::Error::Damaged(_)) => Ok(None),
        saved => Ok(saved?.filter(|saved| saved.user == config.user.0)),
    }
}

async fn check_signing(
    homeserver: &Homeserver,
    session: &Session,
    recovery_keys: &[String],
) -> Result<Finding, CheckError> {
    match homeserver.signing(session).await? {
        Signing::Signed => return Ok(Finding::Fine("the device is cross-signed".into())),
        Signing::NoIdentity => return Ok(Finding::Fine("the next start signs the device".into())),
        Signing::Unsigned => {}
    }
    for key in recovery_keys {
        if homeserver.can_sign_with(session, key).await? {
            return Ok(Finding::Fine(
                "the next start signs the device with the recovery key".into(),
            ));
        }
    }
    let cause = match recovery_keys {
        [] => "The account's encryption was set up elsewhere",
        _ => "The recovery key does not open the account's identity",
    };
    let problem =
        format!("the device is not cross-signed, so clients may hide its messages. {cause}");
    Ok(Finding::failure(problem, HOW_TO_SIGN))
}

/// It signs in only if no stored session works, and leaves that session for the bot.
async fn gain_access(
    homeserver: &Homeserver,
    config: &config::Matrix,
    store: Option<&Store>,
    saved: Option<Session>,
) -> Result<Session, Finding> {
    homeserver.ping().await.map_err(|error| {
        Finding::failure(format!("{}: {error}", homeserver.address), CHECK_ADDRESS)
    })?;
    if let Some(token) = &config.access_token {
        let session = homeserver.identify(token.expose_secret()).await.map_err(|error| {
            failure("matrix.access_token", &error, "Issue a new one, with a new device_id.")
        })?;
        if session.user != config.user.0 || Some(&session.device) != config.device_id.as_ref() {
            return Err(Finding::failure(
                format!("matrix.access_token is for {}, device {}", session.user, session.device),
                "Make matrix.user and matrix.device_id say the same.",
            ));
        }
        return Ok(session);
    }
    let spare = match store {
        Some(store) => Session::spare(store, &config.user.0).await,
        None => None,
    };
    for stored in saved.into_iter().chain(spare) {
        match homeserver.identify(&stored.access_token).await {
            Ok(_) => return Ok(stored),
            // The bot would sign in again, so it is the password that matters.
            Err(error) if error.rejects_credentials() => {}
            Err(error) => return Err(failure("the saved session", &error, CHECK_ADDRESS)),
        }
    }
    let password = config.password.as_ref().map_or("", ExposeSecret::expose_secret);
    let session = homeserver.sign_in(&config.user.0, password, None).await.map_err(|error| {
        let fix = "Check matrix.user and matrix.password, or use access_token and device_id.";
        failure("the login", &error, fix)
    })?;
    if let Some(store) = store {
        session.keep_as_spare(store).await;
    }
    Ok(session)
}

fn failure(tried: &str, error: &CheckError, if_refused: &str) -> Finding {
    let fix = match error {
        _ if error.is_account_locked() => "Ask the homeserver's admin to unlock the account.",
        CheckError::Refused { .. } => if_refused,
        CheckError::Limited(_) => "Wait that long, and try again.",
        CheckError::Unanswered(_) => CHECK_ADDRESS,
    };
    Finding::failure(format!("{tried}: {error}"), fix)
}
