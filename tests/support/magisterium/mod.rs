//! A stateful Magisterium: A2A with its quota, OAuth, and the Chat API.

mod a2a;
mod call;
mod chat;
mod content;
mod fault;
mod library;
mod oauth;

use std::collections::HashMap;
use std::fmt;

use axum::Router;
use axum::routing::{get, post};
use jiff::SignedDuration;

pub use self::call::{Call, Outcome};
pub use self::content::Reply;
pub use self::fault::Fault;
use super::stand_in::{Shared, listen, serve};
use super::time::Now;

/// A bearer token that never expires. Its account is [`OPERATOR`].
pub const TOKEN: &str = "fixed-magisterium-token";
pub const OPERATOR: &str = "operator";
pub const CHAT_KEY: &str = "chat-api-key";
/// The account and the skill under which calls to the Chat API are recorded and scripted.
pub const CHAT: &str = "chat";

const A2A_PATH: &str = "/api/v1/a2a";
const CHAT_PATH: &str = "/api/v1/chat/completions";
const QUESTION: &str = "catholic_qa";

pub struct Settings {
    pub questions_per_minute: usize,
    /// A question uses one of these as well.
    pub requests_per_minute: usize,
    /// How long `catholic_qa` and the Chat API take, by the test's clock.
    pub answer_time: SignedDuration,
    pub token_lifetime: SignedDuration,
    /// The only `resource` whose tokens A2A takes. Which one the real service wants is unknown.
    pub resource: Option<String>,
    /// The id of every new context, in place of a numbered one.
    pub new_context: Option<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            questions_per_minute: 2,
            requests_per_minute: 15,
            answer_time: SignedDuration::ZERO,
            token_lifetime: SignedDuration::from_hours(24),
            resource: None,
            new_context: None,
        }
    }
}

type Author = Box<dyn Fn(&str) -> Reply + Send>;

struct Service {
    now: Now,
    origin: String,
    settings: Settings,
    calls: Vec<Call>,
    held: bool,
    scripts: Vec<fault::Script>,
    authors: HashMap<String, Author>,
    tasks: HashMap<String, a2a::Task>,
    quotas: HashMap<String, a2a::Quota>,
    logins: oauth::Logins,
}

#[derive(Clone)]
pub struct Magisterium {
    pub endpoint: String,
    service: Shared<Service>,
}

impl Magisterium {
    pub async fn start(now: Now) -> Self {
        let (listener, origin) = listen().await;
        let endpoint = format!("{origin}{A2A_PATH}");
        let service = Shared::new(Service {
            now,
            origin,
            settings: Settings::default(),
            calls: Vec::new(),
            held: false,
            scripts: Vec::new(),
            authors: HashMap::new(),
            tasks: HashMap::new(),
            quotas: HashMap::new(),
            logins: oauth::Logins::default(),
        });
        let router = Router::new()
            .route(A2A_PATH, post(a2a::handle))
            .route(CHAT_PATH, post(chat::handle))
            .route("/.well-known/agent.json", get(a2a::card))
            .merge(oauth::routes())
            .with_state(service.clone());
        serve(listener, router);
        Self { endpoint, service }
    }

    pub fn chat_endpoint(&self) -> String {
        self.endpoint.replace(A2A_PATH, CHAT_PATH)
    }

    pub fn configure(&self, change: impl FnOnce(&mut Settings)) {
        self.service.change(|service| change(&mut service.settings));
    }

    /// Replaces a skill's replies. `author` is given the text that was sent.
    pub fn reply_with(&self, skill: &str, author: impl Fn(&str) -> Reply + Send + 'static) {
        self.service.change(|service| service.authors.insert(skill.into(), Box::new(author)));
    }

    /// Spoils the next `times` A2A calls.
    pub fn fail(&self, fault: Fault, times: usize) {
        let script = fault::Script { skill: None, fault, times };
        self.service.change(|service| service.scripts.push(script));
    }

    /// Spoils the next `times` calls to one skill, or to [`CHAT`].
    pub fn fail_skill(&self, skill: &str, fault: Fault, times: usize) {
        let script = fault::Script { skill: Some(skill.into()), fault, times };
        self.service.change(|service| service.scripts.push(script));
    }

    /// Forgets the faults that are still to come.
    pub fn recover(&self) {
        self.service.change(|service| service.scripts.clear());
    }

    /// Keeps back every reply that is not a refusal or a fault, until [`Self::release`].
    pub fn hold(&self) {
        self.service.change(|service| service.held = true);
    }

    pub fn release(&self) {
        self.service.change(|service| service.held = false);
    }

    /// How many callers are waiting on the test: their reply is held, hangs, or is not yet due.
    pub fn parked(&self) -> usize {
        self.service.read(|service| service.parked().count())
    }

    /// Every call so far in order of arrival, refused ones included.
    pub fn calls(&self) -> Vec<Call> {
        self.service.read(|service| service.calls.clone())
    }

    /// Waits until at least `count` calls have arrived, and returns them all.
    pub async fn called(&self, count: usize) -> Vec<Call> {
        let enough = |service: &mut Service| (service.calls.len() >= count).then_some(());
        self.service.wait(&format!("{count} call(s) to Magisterium"), enough).await;
        self.calls()
    }
}

/// What a failing test needs to see.
impl fmt::Display for Service {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 20;
        writeln!(f, "Magisterium has had {} call(s) by {}", self.calls.len(), (self.now)())?;
        let latest = &self.calls[self.calls.len().saturating_sub(SHOWN)..];
        latest.iter().try_for_each(|call| writeln!(f, "--- {call}"))
    }
}
