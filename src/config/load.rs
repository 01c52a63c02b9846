//! Reading the file and the environment, and saying exactly what is wrong with them.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use config::{ConfigError, Environment, File, FileFormat, Value, ValueKind};
use secrecy::ExposeSecret;
use serde_path_to_error::Segment;
use toml::de::{DeTable, DeValue};

use super::Config;
use super::misplaced::where_it_belongs;
use crate::calendar::Recurrence;
use crate::language::Language;

const PREFIX: &str = "AMBO_";
const SHORT_NAMES: [(&str, &str); 2] =
    [("MAGISTERIUM_TOKEN", "AMBO_MAGISTERIUM__TOKEN"), ("DISCORD_TOKEN", "AMBO_DISCORD__TOKEN")];
/// The value of a key that holds one of these words is never shown.
const SECRET_WORDS: [&str; 4] = ["token", "password", "key", "database_url"];
const NOT_A_SECTION: &str = "expected a [section], with keys in it";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(
        "there is no {}. Run `ambo init` in a terminal to make one, copy bot.toml.example, or try `ambo demo`",
        .0.display()
    )]
    Missing(PathBuf),
    #[error("{} cannot be read: {}", .0.display(), .1)]
    Unreadable(PathBuf, std::io::Error),
    #[error("{0}")]
    Mistake(String),
}

/// Where settings come from.
#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    variables: HashMap<String, String>,
    home: Option<PathBuf>,
}

impl Source {
    pub fn new(
        path: impl Into<PathBuf>,
        environment: impl IntoIterator<Item = (String, String)>,
    ) -> Self {
        // A compose file passes an unset variable on as an empty one.
        let mut variables: HashMap<_, _> =
            environment.into_iter().filter(|(_, value)| !value.is_empty()).collect();
        for (short, full) in SHORT_NAMES {
            if let Some(value) = variables.remove(short) {
                variables.entry(full.into()).or_insert(value);
            }
        }
        let home = variables.remove("HOME").map(PathBuf::from).or_else(std::env::home_dir);
        variables.retain(|name, _| name.starts_with(PREFIX));
        Self { path: path.into(), variables, home }
    }

    /// What the environment gives for a key such as `discord.token`.
    pub fn variable(&self, key: &str) -> Option<&str> {
        self.variables.get(&variable_for(key)).map(String::as_str)
    }

    /// The file may be missing if the environment sets anything.
    pub fn load(&self) -> Result<Config, Error> {
        match std::fs::read_to_string(&self.path) {
            Ok(text) => self.parse(&text),
            Err(error) if error.kind() == ErrorKind::InvalidData => Err(Error::Mistake(format!(
                "{} is not UTF-8 text; save it again with that encoding",
                self.path.display()
            ))),
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(Error::Unreadable(self.path.clone(), error))
            }
            Err(_) if self.variables.is_empty() => Err(Error::Missing(self.path.clone())),
            Err(_) => self.parse(""),
        }
    }

    /// Reads `text` as if the file held it.
    pub fn parse(&self, text: &str) -> Result<Config, Error> {
        let text = text.trim_start_matches('\u{feff}');
        // The parser's own report quotes the line, which may hold a token.
        let spans = DeTable::parse(text).map_err(|error| {
            let offset = error.span().map(|span| span.start);
            let problem =
                offset.and_then(|at| pasted_in(text, at)).unwrap_or(error.message().trim());
            Error::Mistake(format!("{}: {problem}", self.place(text, offset)))
        })?;
        let environment = (Environment::with_prefix("AMBO").prefix_separator("_").separator("__"))
            .source(Some(self.variables.clone().into_iter().collect()));
        let merged = (config::Config::builder())
            .add_source(File::from_str(text, FileFormat::Toml))
            .add_source(environment)
            .build()
            .and_then(with_times_as_cron)
            .map_err(|error| Error::Mistake(format!("{}: {error}", self.path.display())))?;

        let spans = DeValue::Table(spans.into_inner());
        let mistake = |key: &str, problem: &str| self.mistake(text, &spans, &merged, key, problem);
        let mut config: Config =
            serde_path_to_error::deserialize(merged.clone()).map_err(|error| {
                let key = error.path().iter().fold(String::new(), |key, segment| match segment {
                    Segment::Seq { .. } => format!("{key}{segment}"),
                    _ if key.is_empty() => segment.to_string(),
                    _ => format!("{key}.{segment}"),
                });
                let problem = problem(error.inner());
                match where_it_belongs(&key).filter(|_| problem.starts_with("unknown key")) {
                    Some(place) => mistake(&key, &format!("unknown key here; it belongs {place}")),
                    None => mistake(&key, &problem),
                }
            })?;
        if let Some((key, problem)) = contradiction(&config) {
            return Err(mistake(key, problem));
        }
        let beside = self.path.parent().unwrap_or(Path::new(""));
        config.data_dir = folder(&config.data_dir, beside, self.home.as_deref())
            .map_err(|problem| mistake("data_dir", &problem))?;
        config.matrix.take_if(|matrix| {
            let password =
                matrix.password.as_ref().filter(|given| !given.expose_secret().is_empty());
            password.is_none() && matrix.access_token.is_none()
        });
        Ok(config)
    }

    fn mistake(
        &self,
        text: &str,
        spans: &DeValue,
        merged: &config::Config,
        key: &str,
        problem: &str,
    ) -> Error {
        let variable = variable_for(key);
        let offset = offset(spans, key);
        // A section that is not in the file came with one of its keys.
        let within =
            |name: &&String| offset.is_none() && name.starts_with(&format!("{variable}__"));
        let place = match self.variable(key) {
            Some(_) => variable,
            None => (self.variables.keys().filter(within).min().cloned())
                .unwrap_or_else(|| self.place(text, offset)),
        };
        // A misspelt or shortened key may be a secret one.
        let secret =
            problem.starts_with("unknown key") || problem == NOT_A_SECTION || is_secret(key);
        let given = merged.get::<Value>(key).ok().filter(|_| !secret).and_then(shown);
        let given = given.map(|value| format!(" = {value}")).unwrap_or_default();
        Error::Mistake(format!("{place}: {key}{given}: {problem}"))
    }

    fn place(&self, text: &str, offset: Option<usize>) -> String {
        match offset.and_then(|offset| text.get(..offset)) {
            Some(before) => {
                format!("{}, line {}", self.path.display(), before.matches('\n').count() + 1)
            }
            None => self.path.display().to_string(),
        }
    }
}

pub fn variable_for(key: &str) -> String {
    format!("{PREFIX}{}", key.replace('.', "__").to_uppercase())
}

pub fn is_secret(key: &str) -> bool {
    SECRET_WORDS.iter().any(|word| key.contains(word))
}

/// Reads each schedule's time in the file's language first, which a value alone cannot know.
fn with_times_as_cron(merged: config::Config) -> Result<config::Config, ConfigError> {
    let language = merged.get_string("language").ok().as_deref().and_then(Language::parse);
    let mut builder = config::Config::builder().add_source(merged.clone());
    for (index, entry) in merged.get_array("schedule").unwrap_or_default().into_iter().enumerate() {
        let entry = entry.into_table().unwrap_or_default();
        let text = |key: &str| entry.get(key)?.clone().into_string().ok();
        let own = text("language").as_deref().and_then(Language::parse);
        let languages: Vec<_> = language.into_iter().chain(own).collect();
        if let Some(Ok(when)) = text("cron").map(|words| Recurrence::read(&words, &languages)) {
            builder = builder.set_override(format!("schedule[{index}].cron"), when.cron())?;
        }
    }
    builder.build()
}

/// A path as a shell would read it: from the home folder, or else from `beside`.
fn folder(path: &Path, beside: &Path, home: Option<&Path>) -> Result<PathBuf, String> {
    let literal = beside.join(path);
    let in_home = ["~", "$HOME", "${HOME}"].iter().find_map(|name| path.strip_prefix(name).ok());
    match (in_home, home) {
        // Starting afresh in the home folder would look as if all had been lost.
        (Some(rest), Some(home)) if literal.is_dir() => Err(format!(
            "an earlier version kept its data in {}; move that folder to {}",
            std::path::absolute(&literal).unwrap_or(literal).display(),
            home.join(rest).display()
        )),
        (Some(rest), Some(home)) => Ok(home.join(rest)),
        _ if path.to_string_lossy().starts_with(['~', '$']) && !literal.is_dir() => {
            Err("expected a full path, since this name of a folder is not known here".into())
        }
        _ => Ok(literal),
    }
}

/// What is wrong between keys that are each valid.
fn contradiction(config: &Config) -> Option<(&'static str, &'static str)> {
    let magisterium = &config.magisterium;
    let matrix = config.matrix.as_ref();
    if magisterium.timeout == Duration::ZERO {
        Some(("magisterium.timeout", "expected a length of time above zero"))
    } else if magisterium.overflow.as_ref().is_some_and(|section| section.api_key.is_none()) {
        Some(("magisterium.overflow", "api_key is missing"))
    } else if matrix.is_some_and(|section| section.allow.is_empty()) {
        Some(("matrix.allow", r#"expected who may invite the bot, such as ["@*:example.org"]"#))
    } else if matrix
        .is_some_and(|section| section.access_token.is_some() && section.device_id.is_none())
    {
        Some(("matrix.access_token", "device_id is missing, and a token needs it"))
    } else {
        None
    }
}

fn problem(error: &ConfigError) -> String {
    match error {
        ConfigError::At { error, .. } => problem(error),
        ConfigError::NotFound(key) => {
            format!("{} is missing", key.rsplit(['.', ']']).next().unwrap_or(key))
        }
        ConfigError::Type { expected, .. } => format!("expected {expected}"),
        other => match other.to_string() {
            text if text.contains("expected struct") => NOT_A_SECTION.into(),
            text if text.contains("expected a sequence") => "expected [[double brackets]]".into(),
            text => text.replacen("unknown field", "unknown key", 1),
        },
    }
}

/// What a web page or a word processor has put on the line at `offset`, and is hard to see there.
fn pasted_in(text: &str, offset: usize) -> Option<&'static str> {
    let line = text.lines().nth(text.get(..offset)?.matches('\n').count())?;
    if line.contains('\u{a0}') {
        Some("there is a no-break space on this line; type its spaces again")
    } else if line.contains(['“', '”', '„', '‘', '’']) {
        Some(r#"there are curly quotes on this line; use straight ones, as in "text""#)
    } else if line.starts_with("```") {
        Some("this line is a code fence, and no part of the config; delete it")
    } else {
        None
    }
}

fn shown(value: Value) -> Option<String> {
    match value.kind {
        ValueKind::Table(_) => None,
        ValueKind::String(text) => Some(format!("{text:?}")),
        ValueKind::Array(items) => {
            let items: Option<Vec<_>> = items.into_iter().map(shown).collect();
            Some(format!("[{}]", items?.join(", ")))
        }
        scalar => Some(scalar.to_string()),
    }
}

/// Where a key such as `schedule[1].cron` stands in the file.
fn offset(root: &DeValue, key: &str) -> Option<usize> {
    let mut node = root;
    let mut offset = None;
    for step in key.split(['.', '[', ']']).filter(|step| !step.is_empty()) {
        let child = match step.parse::<usize>() {
            Ok(index) => node.get(index),
            Err(_) => node.get(step),
        }?;
        node = child.get_ref();
        offset = Some(child.span().start);
    }
    offset
}
