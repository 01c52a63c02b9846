//! The questions about Matrix.

use secrecy::{ExposeSecret, SecretString};
use url::Url;

use super::interview::{Interview, NONE};
use crate::cli::print;
use crate::config::{MatrixUser, Setting};
use crate::platform::matrix::check::Homeserver;

const USER: &str = "matrix.user";
const HOMESERVER: &str = "matrix.homeserver";
const PASSWORD: &str = "matrix.password";
const TOKEN: &str = "matrix.access_token";
const ALLOW: &str = "matrix.allow";

/// False if the operator does not want Matrix.
pub async fn set_up(interview: &mut Interview<'_>) -> anyhow::Result<bool> {
    print("\nMatrix. The bot needs an account of its own.")?;
    let mut last_user = NONE.to_owned();
    let mut last_address = None;
    // Any of the three may be the wrong one, so a failure goes back to the first.
    let (user, address) = loop {
        let question = "Its id, such as @ambo:example.org, or `none`";
        let Some(MatrixUser(user)) = interview.optional(USER, question, &last_user)? else {
            return Ok(false);
        };
        let known = match last_address.filter(|_| user == last_user) {
            None if interview.source.variable(HOMESERVER).is_none() => {
                Homeserver::discover(&user).await
            }
            known => known,
        };
        let address: Url = interview.setting(
            HOMESERVER,
            "Its homeserver",
            known.as_ref().map_or("", Url::as_str),
        )?;
        let homeserver = Homeserver::new(&interview.http, &address);
        if let Err(error) = homeserver.ping().await {
            interview.reject(&[HOMESERVER], error)?;
        } else if prove_account(interview, &homeserver, &user).await? {
            break (user, address);
        }
        last_user = user;
        last_address = Some(address);
    };

    let question = "Who may invite it? Your own id, or @*:example.org for all on a server";
    let allowed = interview.read(ALLOW, question, "", |text| {
        let users = Vec::<MatrixUser>::read(text)?;
        if users.is_empty() { Err("expected at least one Matrix id".into()) } else { Ok(users) }
    })?;
    interview.keep(HOMESERVER, address.as_str());
    interview.keep(USER, user);
    interview.keep(ALLOW, Vec::from_iter(allowed.into_iter().map(|user| user.0)));
    Ok(true)
}

async fn prove_account(
    interview: &mut Interview<'_>,
    homeserver: &Homeserver,
    user: &str,
) -> anyhow::Result<bool> {
    let password = match interview.source.variable(TOKEN) {
        Some(_) => String::new(),
        None => interview.answer(
            PASSWORD,
            "Its password (not shown; Enter to use an access token)",
            "",
        )?,
    };
    if password.is_empty() {
        return prove_token(interview, homeserver, user).await;
    }
    let session = match homeserver.sign_in(user, &password).await {
        Ok(session) => session,
        Err(error) => return interview.reject(&[USER, PASSWORD], error).map(|()| false),
    };
    // The bot makes a device of its own, together with its keys.
    if let Err(error) = homeserver.sign_out(&session).await {
        print(&format!("  Remove the device {} in a Matrix client: {error}", session.device))?;
    }
    interview.keep(PASSWORD, password);
    print("  The password works.").map(|()| true)
}

async fn prove_token(
    interview: &mut Interview<'_>,
    homeserver: &Homeserver,
    user: &str,
) -> anyhow::Result<bool> {
    let question = "An access token that no other client has used (not shown; Enter to go back)";
    let Some(token) = interview.optional::<SecretString>(TOKEN, question, "")? else {
        return Ok(false);
    };
    let problem = match homeserver.identify(token.expose_secret()).await {
        Ok(session) if session.user != user => format!("that token is for {}", session.user),
        Ok(session) if session.device.is_empty() => "that token has no device".into(),
        Ok(session) => {
            interview.keep(TOKEN, session.access_token);
            interview.keep("matrix.device_id", session.device);
            return print("  The token works.").map(|()| true);
        }
        Err(error) => error.to_string(),
    };
    interview.reject(&[USER, TOKEN], problem).map(|()| false)
}
