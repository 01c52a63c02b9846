//! Signing in: discovery, dynamic registration, PKCE and refresh.

use std::time::Duration;

use jiff::Timestamp;
use oauth2::basic::{BasicClient, BasicErrorResponse, BasicErrorResponseType, BasicTokenResponse};
use oauth2::{
    AuthType, AuthUrl, AuthorizationCode, ClientId, ClientSecret, CsrfToken, EndpointNotSet,
    EndpointSet, PkceCodeChallenge, PkceCodeVerifier, RedirectUrl, RefreshToken, RequestTokenError,
    Scope, TokenResponse, TokenUrl,
};
use reqwest::StatusCode;
use secrecy::SecretString;
use serde::{Deserialize, Serialize};
use serde_json::json;
use url::Url;

use super::client::{SHORT_TIMEOUT, well_known};
use super::token_reply::{MAX_TOKEN_REPLY_BYTES, forward, in_standard_form};
use super::{Error, read_json};
use crate::clock::{DAY, MINUTE};
use crate::text::shorten;
use crate::web;

/// Longer than a call may take, so that no token runs out on the way.
const RENEW_AHEAD: Duration = MINUTE.saturating_mul(5);

#[derive(Debug, thiserror::Error)]
pub enum LoginError {
    #[error("the authorization server refused: {0}")]
    Refused(String),
    #[error("that is not the address which this login was sent back to")]
    WrongAddress,
    #[error(transparent)]
    Call(#[from] Error),
}

#[derive(Clone)]
pub struct Authority {
    pub http: reqwest::Client,
    /// Discovery uses this address's origin.
    pub endpoint: Url,
    pub scope: String,
    pub resource: Option<String>,
}

/// A login that waits for its person to come back from the browser.
#[derive(Clone, Serialize, Deserialize)]
pub struct Pending {
    /// What the person must open.
    pub address: Url,
    registration: Registration,
    redirect: Url,
    state: String,
    verifier: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Login {
    registration: Registration,
    access_token: String,
    refresh_token: Option<String>,
    renew_at: Option<Timestamp>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Registration {
    client_id: String,
    client_secret: Option<String>,
    token_endpoint: Url,
    resource: Option<String>,
}

#[derive(Deserialize)]
struct Metadata {
    authorization_endpoint: Url,
    token_endpoint: Url,
    registration_endpoint: Url,
}

#[derive(Deserialize)]
struct Registered {
    client_id: String,
    client_secret: Option<String>,
}

type TokenClient =
    BasicClient<EndpointNotSet, EndpointNotSet, EndpointNotSet, EndpointNotSet, EndpointSet>;

impl LoginError {
    /// The words come from outside, and go to a log or a terminal.
    fn refused(code: &str, description: Option<&str>) -> Self {
        let said = description.map_or(code.to_owned(), |text| format!("{code}: {text}"));
        Self::Refused(shorten(&said, 300).replace(char::is_control, ""))
    }

    fn of_reply(reply: &BasicErrorResponse) -> Self {
        Self::refused(reply.error().as_ref(), reply.error_description().map(String::as_str))
    }
}

impl Authority {
    pub async fn begin(&self, redirect: Url) -> Result<Pending, LoginError> {
        let discovery = self.http.get(well_known(&self.endpoint, "oauth-authorization-server"));
        let metadata: Metadata = read_json(
            discovery.timeout(SHORT_TIMEOUT).send().await.map_err(Error::from)?,
            "OAuth metadata",
        )
        .await?;
        let wanted = json!({
            "client_name": "Ambo",
            "redirect_uris": [redirect],
            "grant_types": ["authorization_code", "refresh_token"],
            "response_types": ["code"],
            "token_endpoint_auth_method": "none",
            "scope": self.scope,
        });
        let registering =
            self.http.post(metadata.registration_endpoint).timeout(SHORT_TIMEOUT).json(&wanted);
        let registered = read_registration(registering.send().await.map_err(Error::from)?).await?;
        let registration = Registration {
            client_id: registered.client_id,
            client_secret: registered.client_secret,
            token_endpoint: metadata.token_endpoint,
            resource: self.resource.clone(),
        };

        let (challenge, verifier) = PkceCodeChallenge::new_random_sha256();
        let client = (registration.client())
            .set_auth_uri(AuthUrl::from_url(metadata.authorization_endpoint))
            .set_redirect_uri(RedirectUrl::from_url(redirect.clone()));
        let mut request = (client.authorize_url(CsrfToken::new_random))
            .add_scopes(self.scope.split_whitespace().map(|scope| Scope::new(scope.into())))
            .set_pkce_challenge(challenge);
        if let Some(resource) = &self.resource {
            request = request.add_extra_param("resource", resource);
        }
        let (address, state) = request.url();
        Ok(Pending {
            address,
            registration,
            redirect,
            state: state.into_secret(),
            verifier: verifier.into_secret(),
        })
    }

    /// `returned` is the address that the browser was sent back to, as a person would paste it.
    pub async fn finish(
        &self,
        pending: &Pending,
        returned: &str,
        now: Timestamp,
    ) -> Result<Login, LoginError> {
        let code = AuthorizationCode::new(pending.code_in(returned)?);
        let redirect = RedirectUrl::from_url(pending.redirect.clone());
        let client = pending.registration.client().set_redirect_uri(redirect);
        let verifier = PkceCodeVerifier::new(pending.verifier.clone());
        let mut request = client.exchange_code(code).set_pkce_verifier(verifier);
        if let Some(resource) = &pending.registration.resource {
            request = request.add_extra_param("resource", resource);
        }
        let http = |request| forward(self.http.clone(), request);
        let tokens = request.request_async(&http).await.map_err(|error| match error {
            RequestTokenError::ServerResponse(reply) => LoginError::of_reply(&reply),
            other => token_error(other).into(),
        })?;
        Ok(Login::granted(&pending.registration, &tokens, now))
    }

    /// Spends the refresh token, so the result must be stored before it is used.
    ///
    /// [`LoginError::Refused`] means that the login has ended. Every other error is temporary.
    pub async fn refresh(&self, login: &Login, now: Timestamp) -> Result<Login, LoginError> {
        let missing = || LoginError::Refused("it gave no refresh token".into());
        let token = RefreshToken::new(login.refresh_token.clone().ok_or_else(missing)?);
        let client = login.registration.client();
        let mut request = client.exchange_refresh_token(&token);
        if let Some(resource) = &login.registration.resource {
            request = request.add_extra_param("resource", resource);
        }
        let http = |request| forward(self.http.clone(), request);
        let tokens = request.request_async(&http).await.map_err(|error| match error {
            RequestTokenError::ServerResponse(reply) if ends_login(reply.error()) => {
                LoginError::of_reply(&reply)
            }
            RequestTokenError::ServerResponse(reply) => {
                Error::Unreachable(LoginError::of_reply(&reply).to_string()).into()
            }
            other => token_error(other).into(),
        })?;
        let mut renewed = Login::granted(&login.registration, &tokens, now);
        // A server that does not rotate sends no new refresh token.
        renewed.refresh_token.get_or_insert(token.into_secret());
        Ok(renewed)
    }
}

impl Pending {
    fn code_in(&self, returned: &str) -> Result<String, LoginError> {
        let returned = returned.trim().trim_matches(['<', '>', '"', '\'', '`']);
        let (_, query) = returned.split_once('?').ok_or(LoginError::WrongAddress)?;
        let query = query.split('#').next().unwrap_or(query);
        let value = |name: &str| {
            let mut pairs = url::form_urlencoded::parse(query.as_bytes());
            pairs.find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
        };
        if value("state").as_ref() != Some(&self.state) {
            return Err(LoginError::WrongAddress);
        }
        match value("error") {
            Some(error) => Err(LoginError::refused(&error, value("error_description").as_deref())),
            None => value("code").ok_or(LoginError::WrongAddress),
        }
    }
}

impl Login {
    pub fn token(&self) -> SecretString {
        self.access_token.as_str().into()
    }

    pub fn needs_renewal(&self, now: Timestamp) -> bool {
        self.refresh_token.is_some() && self.renew_at.is_some_and(|at| at <= now)
    }

    fn granted(registration: &Registration, tokens: &BasicTokenResponse, now: Timestamp) -> Self {
        let life = tokens.expires_in().map(|life| life.min(365 * DAY));
        Self {
            registration: registration.clone(),
            access_token: tokens.access_token().secret().clone(),
            refresh_token: tokens.refresh_token().map(|token| token.secret().clone()),
            renew_at: life.and_then(|life| now.checked_add(life - RENEW_AHEAD.min(life / 2)).ok()),
        }
    }
}

impl Registration {
    fn client(&self) -> TokenClient {
        let client = BasicClient::new(ClientId::new(self.client_id.clone()))
            .set_token_uri(TokenUrl::from_url(self.token_endpoint.clone()))
            .set_auth_type(AuthType::RequestBody);
        match &self.client_secret {
            Some(secret) => client.set_client_secret(ClientSecret::new(secret.clone())),
            None => client,
        }
    }
}

async fn read_registration(response: reqwest::Response) -> Result<Registered, LoginError> {
    let status = response.status();
    if !status.is_client_error() || status == StatusCode::TOO_MANY_REQUESTS {
        return Ok(read_json(response, "a registration").await?);
    }
    let body = web::body(response, MAX_TOKEN_REPLY_BYTES).await.map_err(Error::from)?;
    let refusal =
        serde_json::from_value(in_standard_form(status, &body)).map_err(|_| Error::Http(status))?;
    Err(LoginError::of_reply(&refusal))
}

/// Only these say that the same refresh token can never work again.
fn ends_login(code: &BasicErrorResponseType) -> bool {
    use BasicErrorResponseType::{InvalidClient, InvalidGrant, UnauthorizedClient};
    matches!(code, InvalidGrant | InvalidClient | UnauthorizedClient)
}

/// A failure of the token endpoint that is not a refusal. It is always temporary.
fn token_error(error: RequestTokenError<Error, BasicErrorResponse>) -> Error {
    match error {
        RequestTokenError::Request(error) if error.is_transient() => error,
        _ => Error::Unreadable("a token response"),
    }
}
