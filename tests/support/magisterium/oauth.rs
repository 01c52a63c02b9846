//! Signing in: open registration, PKCE, and refresh tokens that work once.

use std::collections::HashMap;

use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Form, Json, Router};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use jiff::Timestamp;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use url::Url;

use super::{Magisterium, OPERATOR, Service, TOKEN};
use crate::support::stand_in::{Lenient, Shared};

const AUTHORIZE_PATH: &str = "/oauth/authorize";
const REGISTER_PATH: &str = "/oauth/register";
const TOKEN_PATH: &str = "/oauth/token";

/// An OAuth error code.
type Denial = &'static str;

#[derive(Default)]
pub struct Logins {
    /// Each client's redirect addresses.
    clients: HashMap<String, Vec<Value>>,
    grants: Vec<Grant>,
    // Each secret leads to an index into `grants`.
    codes: HashMap<String, usize>,
    access_tokens: HashMap<String, (usize, Timestamp)>,
    refresh_tokens: HashMap<String, usize>,
    refreshes: usize,
    next_token_reply: Option<(StatusCode, Value)>,
}

struct Grant {
    account: String,
    /// The parameters of the authorization request.
    request: Value,
    /// The one refresh token that has not been spent.
    refresh_token: String,
    revoked: bool,
}

impl Magisterium {
    /// Plays the browser: approves the login at `address` and returns where it is redirected to.
    pub fn approve(&self, address: &str, account: &str) -> String {
        let address = Url::parse(address).expect("not an address");
        assert_eq!(address.path(), AUTHORIZE_PATH);
        let request: Value = address.query_pairs().collect();
        assert_eq!(request["response_type"], "code");
        assert_eq!(request["code_challenge_method"], "S256");
        let state = request["state"].as_str().expect("the login has no state");

        let mut redirect = Url::parse(request["redirect_uri"].text()).expect("no redirect address");
        self.service.change(|Service { logins, .. }| {
            let registered =
                logins.clients.get(request["client_id"].text()).expect("unknown client");
            assert!(registered.contains(&request["redirect_uri"]), "{redirect} is not registered");
            let code = secret("code");
            redirect.query_pairs_mut().append_pair("code", &code).append_pair("state", state);
            logins.codes.insert(code, logins.grants.len());
            logins.grants.push(Grant {
                account: account.into(),
                request: request.clone(),
                refresh_token: String::new(),
                revoked: false,
            });
        });
        redirect.into()
    }

    /// Ends every access token early. Refreshing still works.
    pub fn expire_tokens(&self) {
        self.service.change(|service| service.logins.access_tokens.clear());
    }

    /// Ends an account's logins for good.
    pub fn revoke(&self, account: &str) {
        self.service.change(|service| {
            for grant in &mut service.logins.grants {
                grant.revoked |= grant.account == account;
            }
        });
    }

    /// The next request for tokens gets this reply, and spends nothing.
    pub fn answer_next_token_request(&self, status: StatusCode, body: Value) {
        self.service.change(|service| service.logins.next_token_reply = Some((status, body)));
    }

    /// How many refreshes were attempted, whether or not they succeeded.
    pub fn refreshes(&self) -> usize {
        self.service.read(|service| service.logins.refreshes)
    }
}

impl Logins {
    pub fn account(&self, token: &str, now: Timestamp, resource: Option<&str>) -> Option<&str> {
        if token == TOKEN {
            return Some(OPERATOR);
        }
        let (grant, expires) = self.access_tokens.get(token)?;
        let grant = &self.grants[*grant];
        let is_for_a2a = resource.is_none_or(|resource| grant.request["resource"] == resource);
        (now < *expires && !grant.revoked && is_for_a2a).then_some(&grant.account)
    }

    fn redeem_code(&mut self, form: &Value) -> Option<usize> {
        let grant = self.codes.remove(form["code"].text())?;
        let request = &self.grants[grant].request;
        let challenge = BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(form["code_verifier"].text()));
        let proven = request["code_challenge"] == challenge
            && request["redirect_uri"] == form["redirect_uri"];
        proven.then_some(grant)
    }

    /// A spent token looks stolen, and so ends its whole grant.
    fn redeem_refresh_token(&mut self, form: &Value) -> Option<usize> {
        self.refreshes += 1;
        let token = form["refresh_token"].text();
        let index = *self.refresh_tokens.get(token)?;
        let grant = &mut self.grants[index];
        grant.revoked |= grant.refresh_token != token;
        Some(index)
    }
}

impl Service {
    fn issue_tokens(&mut self, form: &Value) -> Result<Value, Denial> {
        let logins = &mut self.logins;
        let index = match form["grant_type"].text() {
            "authorization_code" => logins.redeem_code(form),
            "refresh_token" => logins.redeem_refresh_token(form),
            _ => return Err("unsupported_grant_type"),
        };
        let index = index.filter(|index| !logins.grants[*index].revoked).ok_or("invalid_grant")?;
        let grant = &mut logins.grants[index];
        for (parameter, denial) in [("client_id", "invalid_client"), ("resource", "invalid_target")]
        {
            if form[parameter] != grant.request[parameter] {
                return Err(denial);
            }
        }

        let (access_token, lifetime) = (secret("access"), self.settings.token_lifetime);
        grant.refresh_token = secret("refresh");
        logins.access_tokens.insert(access_token.clone(), (index, (self.now)() + lifetime));
        logins.refresh_tokens.insert(grant.refresh_token.clone(), index);
        Ok(json!({
            "token_type": "Bearer", "access_token": access_token,
            "refresh_token": grant.refresh_token, "expires_in": lifetime.as_secs().to_string(),
        }))
    }
}

/// The prefix lets a test search logs and stores for leaks.
fn secret(kind: &str) -> String {
    format!("secret-{kind}-{}", uuid::Uuid::new_v4().simple())
}

pub fn routes() -> Router<Shared<Service>> {
    Router::new()
        .route("/.well-known/oauth-authorization-server", get(discover))
        .route(REGISTER_PATH, post(register))
        .route(TOKEN_PATH, post(token))
}

async fn discover(State(service): State<Shared<Service>>) -> Json<Value> {
    let origin = service.read(|service| service.origin.clone());
    Json(json!({
        "issuer": origin,
        "authorization_endpoint": format!("{origin}{AUTHORIZE_PATH}"),
        "registration_endpoint": format!("{origin}{REGISTER_PATH}"),
        "token_endpoint": format!("{origin}{TOKEN_PATH}"),
        "response_types_supported": ["code"],
        "grant_types_supported": ["authorization_code", "refresh_token"],
        "code_challenge_methods_supported": ["S256"],
        "token_endpoint_auth_methods_supported": ["none"],
    }))
}

async fn register(
    State(service): State<Shared<Service>>,
    Json(mut client): Json<Value>,
) -> (StatusCode, Json<Value>) {
    let redirects = client["redirect_uris"].items().to_vec();
    if redirects.is_empty() {
        return deny("invalid_redirect_uri");
    }
    service.change(|Service { logins, .. }| {
        let id = format!("client-{}", logins.clients.len() + 1);
        client["client_id"] = json!(id);
        logins.clients.insert(id, redirects);
    });
    (StatusCode::CREATED, Json(client))
}

async fn token(
    State(service): State<Shared<Service>>,
    Form(form): Form<Value>,
) -> (StatusCode, Json<Value>) {
    if let Some((status, body)) = service.change(|service| service.logins.next_token_reply.take()) {
        return (status, Json(body));
    }
    let tokens = service.change(|service| service.issue_tokens(&form));
    tokens.map_or_else(deny, |tokens| (StatusCode::OK, Json(tokens)))
}

fn deny(denial: Denial) -> (StatusCode, Json<Value>) {
    (StatusCode::BAD_REQUEST, Json(json!({ "error": denial })))
}
