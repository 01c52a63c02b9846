//! Asking questions, and keeping the answers as the keys of a config file.

use std::fmt::Display;
use std::io::{BufRead, IsTerminal, Write};

use anyhow::{Context as _, ensure};
use toml::{Table, Value};

use crate::cli::print;
use crate::config::{self, Setting, Source, is_secret, variable_for};

/// What to type, and the default, for a part that can be left out.
pub const NONE: &str = "none";
const HEADING: &str = "# Made by `ambo init`. bot.toml.example explains every key.";

pub struct Interview<'a> {
    pub source: &'a Source,
    pub http: reqwest::Client,
    file: Table,
}

impl<'a> Interview<'a> {
    pub fn new(source: &'a Source) -> anyhow::Result<Self> {
        Ok(Self { source, http: crate::web::client()?, file: Table::new() })
    }

    /// The value of a key: from the environment, or else asked for until it is valid.
    /// An empty `default` is no default.
    pub fn setting<T: Setting>(
        &self,
        key: &str,
        question: &str,
        default: &str,
    ) -> anyhow::Result<T> {
        self.read(key, question, default, T::read)
    }

    /// Like [`Self::setting`], but no answer is an answer too.
    pub fn optional<T: Setting>(
        &self,
        key: &str,
        question: &str,
        default: &str,
    ) -> anyhow::Result<Option<T>> {
        self.read(key, question, default, |text| {
            (!text.is_empty() && !text.eq_ignore_ascii_case(NONE))
                .then(|| T::read(text))
                .transpose()
        })
    }

    pub fn read<T>(
        &self,
        key: &str,
        question: &str,
        default: &str,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> anyhow::Result<T> {
        loop {
            match parse(self.answer(key, question, default)?.trim()) {
                Ok(value) => return Ok(value),
                Err(expected) => self.reject(&[key], expected)?,
            }
        }
    }

    /// Exactly what was typed or given.
    pub fn answer(&self, key: &str, question: &str, default: &str) -> anyhow::Result<String> {
        match self.source.variable(key) {
            Some(given) => Ok(given.into()),
            None => prompt(question, default, is_secret(key)),
        }
    }

    /// Says what is wrong with the answers for these keys. That is the end if none can be asked again.
    pub fn reject(&self, keys: &[&str], problem: impl Display) -> anyhow::Result<()> {
        if keys.iter().all(|key| self.source.variable(key).is_some()) {
            let variables: Vec<_> = keys.iter().map(|key| variable_for(key)).collect();
            return Err(
                config::Error::Mistake(format!("{}: {problem}", variables.join(", "))).into()
            );
        }
        print(&format!("  That did not work: {problem}"))
    }

    /// A secret that the environment gives stays out of the file.
    pub fn keep(&mut self, key: &str, value: impl Into<Value>) {
        if is_secret(key) && self.source.variable(key).is_some() {
            return;
        }
        let Some((section, name)) = key.split_once('.') else {
            self.file.insert(key.into(), value.into());
            return;
        };
        if let Value::Table(section) =
            self.file.entry(section).or_insert_with(|| Table::new().into())
        {
            section.insert(name.into(), value.into());
        }
    }

    /// Keeps an address that the environment gives, so that the file does not fall back to the default.
    pub fn given_address(&mut self, key: &str) -> anyhow::Result<Option<url::Url>> {
        if self.source.variable(key).is_none() {
            return Ok(None);
        }
        let address: url::Url = self.setting(key, "", "")?;
        self.keep(key, address.as_str());
        Ok(Some(address))
    }

    pub fn file(&self) -> anyhow::Result<String> {
        Ok(format!("{HEADING}\n\n{}", toml::to_string(&self.file)?))
    }
}

pub fn confirm(question: &str, default: bool) -> anyhow::Result<bool> {
    loop {
        let answer = prompt(&format!("{question} (y/n)"), if default { "y" } else { "n" }, false)?;
        match answer.trim().to_lowercase().as_str() {
            "y" | "yes" => return Ok(true),
            "n" | "no" => return Ok(false),
            _ => print("  Answer y or n.")?,
        }
    }
}

fn prompt(question: &str, default: &str, secret: bool) -> anyhow::Result<String> {
    const ENDED: &str = "the answers ended early, so nothing was changed";
    let on_terminal = std::io::stdin().is_terminal();
    let offer = if default.is_empty() { String::new() } else { format!(" [{default}]") };
    let mut output = std::io::stdout();
    write!(output, "{question}{offer}: ")?;
    output.flush()?;
    let line = if secret && on_terminal {
        rpassword::read_password().context(ENDED)?
    } else {
        let mut line = Vec::new();
        ensure!(std::io::stdin().lock().read_until(b'\n', &mut line)? > 0, ENDED);
        String::from_utf8_lossy(&line).into_owned()
    };
    if !on_terminal {
        writeln!(output)?;
    }
    let line = line.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
    Ok(if line.trim().is_empty() { default } else { line }.into())
}
