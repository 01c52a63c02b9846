//! The checks of Matrix: the homeserver, the session and the targets.

use secrecy::ExposeSecret;

use super::targets::{Destination, judge};
use super::{Finding, Report};
use crate::chat::Platform;
use crate::config;
use crate::platform::matrix::Session;
use crate::platform::matrix::check::{CheckError, Homeserver};
use crate::store::{self, Store};

const SUBJECT: &str = "Matrix";
const CHECK_ADDRESS: &str = "Check matrix.homeserver. It is the address that clients use, which often \
    differs from the name in the user id.";

enum Access {
    /// The bot's own session.
    Own(Session),
    /// Made for this check, because the bot has none that works.
    Borrowed(Session),
}

pub async fn check(
    http: &reqwest::Client,
    config: &config::Matrix,
    store: Option<&Store>,
    targets: &[Destination],
    report: &mut Report,
) -> anyhow::Result<()> {
    let homeserver = Homeserver::new(http, &config.homeserver);
    let saved = match store {
        // The bot would set a damaged session aside, and sign in again.
        Some(store) => match Session::saved(store).await {
            Err(store::Error::Damaged(_)) => None,
            saved => saved?.filter(|saved| saved.user == config.user.0),
        },
        None => None,
    };
    let access = match gain_access(&homeserver, config, saved).await {
        Ok(access) => access,
        Err(failure) => return report.add(SUBJECT, failure),
    };
    let (Access::Own(session) | Access::Borrowed(session)) = &access;
    let Session { user, device, .. } = session;
    let fact = match &access {
        Access::Own(_) => format!("{user} is signed in, as device {device}"),
        Access::Borrowed(_) => format!("the password works; the next start signs {user} in"),
    };
    let mut findings = vec![(SUBJECT.to_owned(), Finding::Fine(fact))];
    for Destination { place, role } in
        targets.iter().filter(|target| target.place.platform == Platform::Matrix)
    {
        let found = homeserver.inspect(session, store, &place.channel, role.as_deref()).await;
        findings.push((place.to_string(), judge(place.platform, found)));
    }
    if let Access::Borrowed(session) = &access
        && let Err(error) = homeserver.sign_out(session).await
    {
        let problem = format!("the device made for this check is still there: {error}");
        let fix = format!("Remove {} in a Matrix client.", session.device);
        findings.push((SUBJECT.into(), Finding::doubt(problem, fix)));
    }
    findings.into_iter().try_for_each(|(subject, finding)| report.add(subject, finding))
}

async fn gain_access(
    homeserver: &Homeserver,
    config: &config::Matrix,
    saved: Option<Session>,
) -> Result<Access, Finding> {
    homeserver.ping().await.map_err(|error| Finding::failure(error, CHECK_ADDRESS))?;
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
        return Ok(Access::Own(session));
    }
    if let Some(saved) = saved {
        match homeserver.identify(&saved.access_token).await {
            Ok(_) => return Ok(Access::Own(saved)),
            // The bot would sign in again, so it is the password that matters.
            Err(error @ CheckError::Refused { .. }) if !error.is_account_locked() => {}
            Err(error) => return Err(failure("the saved session", &error, CHECK_ADDRESS)),
        }
    }
    let password = config.password.as_ref().map_or("", ExposeSecret::expose_secret);
    homeserver.sign_in(&config.user.0, password).await.map(Access::Borrowed).map_err(|error| {
        let fix = "Check matrix.user and matrix.password, or use access_token and device_id.";
        failure("the login", &error, fix)
    })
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
