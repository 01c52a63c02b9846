//! Single values, as people write them.

use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroU32;
use std::time::Duration;

use config::{Value, ValueKind};
use jiff::tz::TimeZone;
use jiff::{Span, SpanRelativeTo};
use secrecy::SecretString;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use url::Url;

use super::{BotToken, DatabaseUrl, DiscordId, LogFormat, MatrixUser, Role, Servers};
use crate::calendar::{Calendar, Recurrence, parse_configured_zone};
use crate::chat::Place;
use crate::clock::DAY;
use crate::language::{Language, Message};
use crate::magisterium::Content;

/// The error says what was expected.
pub trait Setting: Sized {
    fn read(text: &str) -> Result<Self, String>;
}

pub fn one<'de, D: Deserializer<'de>, T: Setting>(source: D) -> Result<T, D::Error> {
    T::read(&text(source)?).map_err(D::Error::custom)
}

/// An empty value is none.
pub fn optional<'de, D: Deserializer<'de>, T: Setting>(source: D) -> Result<Option<T>, D::Error> {
    let text = Some(text(source)?).filter(|text| !text.is_empty());
    text.map(|text| T::read(&text).map_err(D::Error::custom)).transpose()
}

impl<T: Setting> Setting for Vec<T> {
    fn read(text: &str) -> Result<Self, String> {
        text.split([',', ' ']).filter(|item| !item.is_empty()).map(T::read).collect()
    }
}

/// Any value as the text that an environment variable would hold: a list has commas.
fn text<'de, D: Deserializer<'de>>(source: D) -> Result<String, D::Error> {
    let items = match Value::deserialize(source)?.kind {
        ValueKind::Array(items) => items,
        single => vec![Value::new(None, single)],
    };
    let items: Result<Vec<_>, _> = items.into_iter().map(Value::into_string).collect();
    let items = items.map_err(|_| D::Error::custom("expected a value, not a table"))?;
    Ok(items.join(",").trim().to_owned())
}

/// An address without a scheme is taken as https.
pub fn parse_address(text: &str) -> Result<Url, String> {
    let scheme = if text.contains("://") { "" } else { "https://" };
    let url = Url::parse(&format!("{scheme}{text}")).ok();
    let web =
        url.filter(|url| matches!(url.scheme(), "http" | "https") && url.username().is_empty());
    web.ok_or_else(|| "expected an address such as https://example.org".into())
}

fn english(message: Message) -> String {
    Language::En.say(&message)
}

fn secret(text: &str) -> Result<SecretString, String> {
    if text.chars().all(|c| c == ' ' || c.is_ascii_graphic()) {
        Ok(text.into())
    } else {
        Err("expected the secret itself, in plain ASCII and on one line".into())
    }
}

/// Also takes what a chat client copies: a channel's link or id, or a room's address.
fn place(text: &str) -> Result<Place, &'static str> {
    let room = text.strip_prefix("https://matrix.to/#/").unwrap_or(text);
    let room = room.replace("%23", "#").replace("%3A", ":");
    let linked = text.split_once("/channels/").and_then(|(_, ids)| ids.split('/').nth(1));
    match linked.unwrap_or(text) {
        id if DiscordId::read(id).is_ok() => format!("discord:{id}").parse(),
        _ if room.starts_with(['#', '!']) => {
            format!("matrix:{}", room.split('?').next().unwrap_or_default()).parse()
        }
        _ => text.parse(),
    }
}

fn duration(text: &str) -> Option<Duration> {
    let text = text.to_lowercase();
    let length = match (text.as_str(), text.parse()) {
        ("off" | "false", _) => Duration::ZERO,
        (_, Ok(seconds)) => Duration::from_secs(seconds),
        _ => {
            let span: Span = text.parse().ok()?;
            span.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?.try_into().ok()?
        }
    };
    (length <= 30 * DAY).then_some(length)
}

macro_rules! settings {
    ($($type:ty = |$text:ident| $read:expr;)*) => {
        $(impl Setting for $type {
            fn read($text: &str) -> Result<Self, String> {
                $read
            }
        })*
    };
}

settings! {
    String = |text| Ok(text.to_owned());
    SecretString = |text| secret(text);
    Url = |text| parse_address(text);
    TimeZone = |text| match text {
        "" => Err("expected a time zone such as Europe/Rome".into()),
        _ => parse_configured_zone(text).map_err(english),
    };
    Calendar = |text| Calendar::parse(text).map_err(english);
    Recurrence = |text| Recurrence::parse(text).map_err(english);
    Content = |text| Content::parse(text).map_err(english);
    Place = |text| place(text).map_err(String::from);
    u32 = |text| text.parse().map_err(|_| "expected a whole number".into());
    NonZeroU32 = |text| text.parse().map_err(|_| "expected a whole number above 0".into());
    Duration = |text| duration(text)
        .ok_or_else(|| r#"expected a length of time up to 30 days, such as "90s", "15m", "1d" or "off""#.into());
    bool = |text| Value::new(None, text).into_bool().map_err(|_| "expected true or false".into());
    Language = |text| Language::parse(text).ok_or_else(|| {
        let codes: Vec<_> = Language::ALL.iter().map(|language| language.code()).collect();
        format!("expected one of {}", codes.join(", "))
    });
    LogFormat = |text| match text.to_lowercase().as_str() {
        "text" => Ok(Self::Text),
        "json" => Ok(Self::Json),
        _ => Err(r#"expected "text" or "json""#.into()),
    };
    SocketAddr = |text| match text.trim_start_matches("localhost").trim_start_matches(':').parse() {
        Ok(port) => Ok((Ipv4Addr::LOCALHOST, port).into()),
        Err(_) => text.parse().map_err(|_| "expected a port, or an address such as 127.0.0.1:8080".into()),
    };
    DatabaseUrl = |text| match text.split_once("://") {
        Some(("postgres" | "postgresql", _)) => Ok(Self(text.into())),
        _ => Err("expected postgres://…; leave it out for SQLite in data_dir".into()),
    };
    BotToken = |text| match text.split_once(' ') {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bot") => secret(token.trim()).map(Self),
        Some(_) => Err("expected a bot token, which has no spaces in it".into()),
        None => secret(text).map(Self),
    };
    DiscordId = |text| (text.parse().ok().filter(|id| *id > 0).map(Self))
        .ok_or_else(|| "expected a Discord id, which is all digits".into());
    Servers = |text| match Vec::<String>::read(text)? {
        items if items.is_empty() => Ok(Self::Automatic),
        items if items.iter().any(|item| item == "*") => Ok(Self::All),
        _ => Vec::read(text).map(Self::Listed),
    };
    Role = |text| (text == "@room" || DiscordId::read(text).is_ok()).then(|| Self(text.into()))
        .ok_or_else(|| r#"expected a Discord role's id, or "@room""#.into());
    MatrixUser = |text| match text.trim_start_matches('@').split_once(':') {
        Some((name, server)) if !name.is_empty() && !server.is_empty() => {
            Ok(Self(format!("@{name}:{server}").to_lowercase()))
        }
        _ => Err("expected a Matrix id such as @name:example.org".into()),
    };
}
