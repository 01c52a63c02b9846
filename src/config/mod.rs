//! `bot.toml` and the environment. `bot.toml.example` explains each key.

mod load;
mod misplaced;
mod value;

use std::net::SocketAddr;
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

use jiff::tz::TimeZone;
use secrecy::SecretString;
use serde::Deserialize;
use url::Url;

pub use load::{Error, Source, is_secret, variable_for};
pub use value::{Setting, parse_address};
use value::{one, optional};

use crate::calendar::{Calendar, Recurrence};
use crate::chat::{Place, Platform};
use crate::clock::{DAY, HOUR, MINUTE};
use crate::language::Language;
use crate::magisterium::Content;

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub data_dir: PathBuf,
    #[serde(deserialize_with = "one")]
    pub timezone: TimeZone,
    #[serde(deserialize_with = "one")]
    pub language: Language,
    #[serde(deserialize_with = "optional")]
    pub calendar: Option<Calendar>,
    #[serde(deserialize_with = "optional")]
    pub database_url: Option<DatabaseUrl>,
    #[serde(deserialize_with = "optional")]
    pub encryption_key: Option<SecretString>,
    #[serde(deserialize_with = "one")]
    pub log_format: LogFormat,
    /// Where notices for the operator go.
    #[serde(deserialize_with = "optional")]
    pub notify: Option<Place>,
    pub magisterium: Magisterium,
    pub limits: Limits,
    pub cache: Cache,
    pub care: Care,
    pub discord: Discord,
    pub matrix: Option<Matrix>,
    pub schedule: Vec<Schedule>,
    pub http: Option<Http>,
}

#[derive(Clone, Debug)]
pub struct DatabaseUrl(pub SecretString);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum LogFormat {
    #[default]
    Text,
    Json,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Magisterium {
    #[serde(deserialize_with = "one")]
    pub endpoint: Url,
    #[serde(deserialize_with = "optional")]
    pub token: Option<SecretString>,
    #[serde(deserialize_with = "one")]
    pub questions_per_minute: NonZeroU32,
    #[serde(deserialize_with = "one")]
    pub requests_per_minute: NonZeroU32,
    #[serde(deserialize_with = "one")]
    pub timeout: Duration,
    pub scope: String,
    #[serde(deserialize_with = "optional")]
    pub resource: Option<String>,
    #[serde(deserialize_with = "one")]
    pub require_own_account: bool,
    pub overflow: Option<Overflow>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Overflow {
    #[serde(deserialize_with = "optional")]
    pub api_key: Option<SecretString>,
    #[serde(deserialize_with = "one")]
    pub endpoint: Url,
    #[serde(deserialize_with = "one")]
    pub after_wait: Duration,
    #[serde(deserialize_with = "one")]
    pub questions_per_day: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    #[serde(deserialize_with = "one")]
    pub waiting_per_person: NonZeroU32,
    #[serde(deserialize_with = "one")]
    pub hourly_per_person: NonZeroU32,
    #[serde(deserialize_with = "one")]
    pub longest_wait: Duration,
}

/// How long each kind of reply is reused. Zero is off.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Cache {
    #[serde(deserialize_with = "one")]
    pub answers: Duration,
    #[serde(deserialize_with = "one")]
    pub lookups: Duration,
    #[serde(deserialize_with = "one")]
    pub readings: Duration,
    /// Whether moderators may save answers.
    #[serde(deserialize_with = "one")]
    pub saved: bool,
}

/// Whom the pastoral replies point to.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Care {
    #[serde(deserialize_with = "optional")]
    pub self_harm: Option<String>,
    #[serde(deserialize_with = "optional")]
    pub abuse: Option<String>,
    #[serde(deserialize_with = "optional")]
    pub confession: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Discord {
    #[serde(deserialize_with = "optional")]
    pub token: Option<BotToken>,
    #[serde(deserialize_with = "one")]
    pub api_base: Url,
    #[serde(deserialize_with = "one")]
    pub servers: Servers,
    #[serde(deserialize_with = "one")]
    pub user_installs: bool,
    #[serde(deserialize_with = "one")]
    pub requests_per_second: NonZeroU32,
}

/// Which communities may spend the operator's quota.
#[derive(Clone, Debug, PartialEq)]
pub enum Servers {
    /// Those that the bot was in at first, and those that its operator owns or added it to.
    Automatic,
    All,
    /// The bot does nothing in any other.
    Listed(Vec<DiscordId>),
}

/// Without the `Bot ` that people paste with it.
#[derive(Clone, Debug)]
pub struct BotToken(pub SecretString);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DiscordId(pub u64);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Matrix {
    #[serde(deserialize_with = "one")]
    pub homeserver: Url,
    #[serde(deserialize_with = "one")]
    pub user: MatrixUser,
    /// Taken as it is: a password may end in a space.
    pub password: Option<SecretString>,
    #[serde(default, deserialize_with = "optional")]
    pub access_token: Option<SecretString>,
    #[serde(default, deserialize_with = "optional")]
    pub device_id: Option<String>,
    #[serde(default, deserialize_with = "optional")]
    pub recovery_key: Option<SecretString>,
    #[serde(deserialize_with = "one")]
    pub allow: Vec<MatrixUser>,
    /// Matrix shows only pictures that the bot uploads, so it must download them from somewhere trusted.
    #[serde(default = "picture_hosts", deserialize_with = "one")]
    pub picture_hosts: Vec<String>,
    /// Whether a message that alerts nobody is sent as a notice, which bridges drop.
    #[serde(default = "yes", deserialize_with = "one")]
    pub notices: bool,
}

/// `@name:server`, in `allow` with `*` for any run of characters.
#[derive(Clone, Debug)]
pub struct MatrixUser(pub String);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Schedule {
    #[serde(deserialize_with = "one")]
    pub target: Place,
    #[serde(default, deserialize_with = "one")]
    pub post: Content,
    #[serde(deserialize_with = "one")]
    pub cron: Recurrence,
    #[serde(default, deserialize_with = "optional")]
    pub timezone: Option<TimeZone>,
    #[serde(default, deserialize_with = "optional")]
    pub role: Option<Role>,
    #[serde(default, deserialize_with = "optional")]
    pub language: Option<Language>,
}

/// A Discord role's id, or `@room`.
#[derive(Clone, Debug)]
pub struct Role(pub String);

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Http {
    #[serde(deserialize_with = "one")]
    pub listen: SocketAddr,
}

impl Config {
    pub fn is_on(&self, platform: Platform) -> bool {
        match platform {
            Platform::Discord => self.discord.token.is_some(),
            Platform::Matrix => self.matrix.is_some(),
            Platform::Terminal => false,
        }
    }

    pub fn has_platform(&self) -> bool {
        self.platforms().next().is_some()
    }

    /// Those that are on.
    pub fn platforms(&self) -> impl Iterator<Item = Platform> {
        Platform::ALL.iter().copied().filter(|platform| self.is_on(*platform))
    }

    pub fn servers(&self, platform: Platform) -> &Servers {
        match platform {
            Platform::Discord => &self.discord.servers,
            // Only those in `matrix.allow` can bring the bot into a room.
            Platform::Matrix | Platform::Terminal => &Servers::All,
        }
    }
}

impl Default for Config {
    fn default() -> Self {
        Self {
            data_dir: "data".into(),
            timezone: TimeZone::UTC,
            language: Language::En,
            calendar: None,
            database_url: None,
            encryption_key: None,
            log_format: LogFormat::Text,
            notify: None,
            magisterium: Magisterium::default(),
            limits: Limits::default(),
            cache: Cache::default(),
            care: Care::default(),
            discord: Discord::default(),
            matrix: None,
            schedule: Vec::new(),
            http: None,
        }
    }
}

impl Default for Magisterium {
    fn default() -> Self {
        Self {
            endpoint: constant("https://www.magisterium.com/api/v1/a2a"),
            token: None,
            questions_per_minute: constant("2"),
            requests_per_minute: constant("15"),
            timeout: 3 * MINUTE,
            scope: "openid email mcp:access".into(),
            resource: Some("https://mcp.magisterium.com".into()),
            require_own_account: false,
            overflow: None,
        }
    }
}

impl Default for Overflow {
    fn default() -> Self {
        Self {
            api_key: None,
            endpoint: constant("https://www.magisterium.com/api/v1/chat/completions"),
            after_wait: MINUTE,
            questions_per_day: 500,
        }
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            waiting_per_person: constant("2"),
            hourly_per_person: constant("10"),
            longest_wait: HOUR,
        }
    }
}

impl Default for Cache {
    fn default() -> Self {
        Self { answers: HOUR, lookups: DAY, readings: 2 * DAY, saved: true }
    }
}

impl Default for Discord {
    fn default() -> Self {
        Self {
            token: None,
            api_base: constant("https://discord.com"),
            servers: Servers::Automatic,
            user_installs: false,
            requests_per_second: constant("50"),
        }
    }
}

impl Default for Http {
    fn default() -> Self {
        Self { listen: constant("127.0.0.1:8080") }
    }
}

fn yes() -> bool {
    true
}

fn picture_hosts() -> Vec<String> {
    ["upload.wikimedia.org", "*.magisterium.com"].map(String::from).into()
}

fn constant<T: Setting>(text: &'static str) -> T {
    T::read(text).expect("a default is a valid setting")
}
