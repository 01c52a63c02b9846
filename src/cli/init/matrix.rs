//! The questions about Matrix.

use secrecy::{ExposeSecret, SecretString};
use url::Url;

use super::interview::{Interview, NONE};
use crate::cli::print;
use crate::config::{MatrixUser, Setting};
use crate::platform::matrix::Session;
use crate::platform::matrix::check::Homeserver;
use crate::platform::matrix::signing::{HOW_TO_SIGN, Signing};
use crate::store::Store;

const USER: &str = "matrix.user";
const HOMESERVER: &str = "matrix.homeserver";
const PASSWORD: &str = "matrix.password";
const TOKEN: &str = "matrix.access_token";
const ALLOW: &str = "matrix.allow";
const RECOVERY_KEY: &str = "matrix.recovery_key";

/// An account that is known to work.
pub struct Account {
    homeserver: Homeserver,
    session: Session,
    /// The session was made to check the password, and is not the operator's own token.
    is_new: bool,
}

impl Account {
    /// Leaves a new session for the bot, so that its first start needs no login.
    pub async fn hand_over(&self, store: &Store) -> anyhow::Result<()> {
        if !self.is_new {
            return Ok(());
        }
        let user = &self.session.user;
        let own = Session::saved(store).await.ok().flatten().filter(|own| own.user == *user);
        for stored in own.into_iter().chain(Session::spare(store, user).await) {
            if self.homeserver.identify(&stored.access_token).await.is_ok() {
                return self.abandon().await;
            }
        }
        self.session.keep_as_spare(store).await;
        Ok(())
    }

    pub async fn abandon(&self) -> anyhow::Result<()> {
        if self.is_new
            && let Err(error) = self.homeserver.sign_out(&self.session).await
        {
            let device = &self.session.device;
            print(&format!("  Remove the device {device} in a Matrix client: {error}"))?;
        }
        Ok(())
    }
}

/// `None` if the operator does not want Matrix.
pub async fn sign_in(interview: &mut Interview<'_>) -> anyhow::Result<Option<Account>> {
    print("\nMatrix. The bot needs an account of its own.")?;
    let mut last_user = NONE.to_owned();
    let mut last_address = None;
    // Any of the three may be the wrong one, so a failure goes back to the first.
    loop {
        let question = "Its id, such as @ambo:example.org, or `none`";
        let Some(MatrixUser(user)) = interview.optional(USER, question, &last_user)? else {
            return Ok(None);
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
        let homeserver = Homeserver::locate(&interview.http, &address).await;
        if let Err(error) = homeserver.ping().await {
            interview.reject(&[HOMESERVER], error)?;
        } else if let Some(account) = prove_account(interview, homeserver, &user).await? {
            interview.keep(HOMESERVER, address.as_str());
            interview.keep(USER, user);
            return Ok(Some(account));
        }
        last_user = user;
        last_address = Some(address);
    }
}

/// The questions that follow once the account works.
pub async fn finish(interview: &mut Interview<'_>, account: &Account) -> anyhow::Result<()> {
    let Account { homeserver, session, .. } = account;
    match homeserver.signing(session).await {
        Ok(Signing::Unsigned) => ask_recovery_key(interview, account).await?,
        Ok(Signing::Signed | Signing::NoIdentity) => {}
        Err(error) => print(&format!("  Its encryption cannot be checked now: {error}"))?,
    }
    let question = "Who may invite it? Your own id, or @*:example.org for all on a server";
    let allowed = interview.read(ALLOW, question, "", |text| {
        let users = Vec::<MatrixUser>::read(text)?;
        if users.is_empty() { Err("expected at least one Matrix id".into()) } else { Ok(users) }
    })?;
    interview.keep(ALLOW, Vec::from_iter(allowed.into_iter().map(|user| user.0)));
    Ok(())
}

async fn ask_recovery_key(interview: &mut Interview<'_>, account: &Account) -> anyhow::Result<()> {
    print(
        "  This account's encryption is already set up, by a client such as Element or by an earlier Ambo.\n  \
         The bot needs its recovery key to sign its own device. Clients may hide an unsigned device's messages.",
    )?;
    let question = "Its recovery key (not shown; Enter to go on without it)";
    while let Some(key) = interview.optional::<SecretString>(RECOVERY_KEY, question, "")? {
        match account.homeserver.can_sign_with(&account.session, key.expose_secret()).await {
            Ok(true) => {
                interview.keep(RECOVERY_KEY, key.expose_secret());
                return print("  The recovery key works.");
            }
            Ok(false) => {
                interview.reject(&[RECOVERY_KEY], "it does not open the account's identity")?
            }
            Err(error) => interview.reject(&[RECOVERY_KEY], error)?,
        }
    }
    print(&format!("  If `ambo doctor` says that the device is not cross-signed: {HOW_TO_SIGN}"))
}

async fn prove_account(
    interview: &mut Interview<'_>,
    homeserver: Homeserver,
    user: &str,
) -> anyhow::Result<Option<Account>> {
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
    let session = match homeserver.sign_in(user, &password, None).await {
        Ok(session) => session,
        Err(error) => return interview.reject(&[USER, PASSWORD], error).map(|()| None),
    };
    interview.keep(PASSWORD, password);
    print("  The password works.")?;
    Ok(Some(Account { homeserver, session, is_new: true }))
}

async fn prove_token(
    interview: &mut Interview<'_>,
    homeserver: Homeserver,
    user: &str,
) -> anyhow::Result<Option<Account>> {
    let question = "An access token that no other client has used (not shown; Enter to go back)";
    let Some(token) = interview.optional::<SecretString>(TOKEN, question, "")? else {
        return Ok(None);
    };
    let problem = match homeserver.identify(token.expose_secret()).await {
        Ok(session) if session.user != user => format!("that token is for {}", session.user),
        Ok(session) if session.device.is_empty() => "that token has no device".into(),
        Ok(session) => {
            interview.keep(TOKEN, session.access_token.as_str());
            interview.keep("matrix.device_id", session.device.as_str());
            print("  The token works.")?;
            return Ok(Some(Account { homeserver, session, is_new: false }));
        }
        Err(error) => error.to_string(),
    };
    interview.reject(&[USER, TOKEN], problem).map(|()| None)
}
