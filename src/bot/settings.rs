//! `settings`: what moderators choose for their community, and how much it is used.

use std::collections::BTreeSet;

use super::access::mentions;
use super::commands::SettingsCommand;
use super::visit::{Answer, Handled, Stop, Visit, refuse};
use crate::accounts::OPERATOR;
use crate::calendar::{Calendar, parse_zone};
use crate::chat::Invocation;
use crate::clock::DAY;
use crate::document::{Block, Live, Span};
use crate::language::Language;
use crate::msg;
use crate::settings::{Caps, Settings, zone_name};
use crate::store::Tally;

/// Of allowed channels, of allowed roles, and of blocked people.
const LONGEST_LIST: usize = 500;
/// The word that gives a setting back to the operator.
pub(super) const RESET: &str = "default";

impl Visit<'_> {
    pub(super) async fn change_settings(
        &mut self,
        command: SettingsCommand,
        invocation: &Invocation,
    ) -> Handled {
        let (origin, config) = (self.origin, &self.bot.context.config);
        // Read again in the transaction, or one of two changes at once would be lost.
        let mut settings: Settings = self.db().await?.settings(&origin.community).await?;
        let chosen = |name| invocation.get(name).filter(|value| !value.eq_ignore_ascii_case(RESET));
        match command {
            SettingsCommand::Show => {}
            SettingsCommand::Language => {
                let names: Vec<_> = Language::ALL
                    .iter()
                    .map(|it| format!("{} ({})", it.code(), it.name()))
                    .collect();
                let unknown = msg!("option-not-one-of", choices = names.join(", "));
                settings.language = chosen("language")
                    .map(|name| Language::parse(name).ok_or(unknown))
                    .transpose()?;
            }
            SettingsCommand::Timezone => {
                settings.timezone = chosen("timezone")
                    .map(parse_zone)
                    .transpose()?
                    .map(|zone| zone_name(&zone).into());
            }
            SettingsCommand::Calendar => {
                settings.calendar = chosen("calendar").map(Calendar::parse).transpose()?
            }
            SettingsCommand::Allow(allow) => {
                self.change_audience(&mut settings, invocation, allow)?
            }
            SettingsCommand::Caps => {
                let most = Caps::of(config);
                for (name, cap, most) in [
                    ("hourly", &mut settings.hourly, most.hourly),
                    ("waiting", &mut settings.waiting, most.waiting),
                ] {
                    match invocation.get(name).and_then(|number| number.parse().ok()) {
                        Some(wanted) if wanted > most => {
                            return refuse(msg!("settings-above-cap", option = name, most = most));
                        }
                        wanted => *cap = wanted.or(*cap),
                    }
                }
            }
            SettingsCommand::Length => {
                let unknown = |_| msg!("option-not-one-of", choices = "short, medium, full");
                settings.length =
                    invocation.get("length").unwrap_or_default().parse().map_err(unknown)?;
            }
            SettingsCommand::Block(block) => {
                change(&mut settings.blocked, invocation.get("person"), block)?
            }
            SettingsCommand::Pause(pause) => settings.paused = pause,
        }
        if command != SettingsCommand::Show {
            self.db().await?.put_settings(&origin.community, &settings).await?;
        }
        self.language =
            origin.locale.as_deref().and_then(Language::parse).unwrap_or(settings.language(config));
        self.settings = settings;
        self.show_settings(command == SettingsCommand::Show).await
    }

    fn change_audience(
        &self,
        settings: &mut Settings,
        invocation: &Invocation,
        allow: bool,
    ) -> Result<(), Stop> {
        let (role, channel) = (invocation.get("role"), invocation.get("channel"));
        let by_level = self.origin.level.is_some();
        let platform = <&str>::from(self.origin.place.platform);
        if role.or(channel).is_none()
            || role.is_some_and(|role| role.parse::<i64>().is_err())
            || by_level && channel.is_some()
        {
            return refuse(msg!("settings-audience", platform = platform));
        }
        // One lowest level replaces another.
        if by_level && allow {
            settings.roles.clear();
        }
        change(&mut settings.roles, role, allow)?;
        change(&mut settings.channels, channel, allow)
    }

    async fn show_settings(&mut self, with_commands: bool) -> Handled {
        let (bot, community, since) = (self.bot, &self.origin.community, self.now - 29 * DAY);
        let db = self.db().await?;
        let usage = msg!(
            "settings-usage-counts",
            questions = db.tallied(community, Tally::Questions, since).await?,
            lookups = db.tallied(community, Tally::Lookups, since).await?,
            posts = db.tallied(community, Tally::Posts, since).await?,
        );
        let account = match bot.accounts.of_community(db, community).await? {
            None => "settings-account-none",
            Some(id) if id == OPERATOR => "settings-account-operator",
            Some(id) if db.account(&id).await?.fault.is_some() => "settings-account-lapsed",
            Some(_) => "settings-account-own",
        };

        let (settings, config, language) = (&self.settings, &bot.context.config, self.language);
        let plain = |text: String| vec![Span::plain(text)];
        let said = |id: &str| plain(language.text(id));
        let list = |ids: &BTreeSet<String>, live, empty| {
            if ids.is_empty() { said(empty) } else { mentions(ids, live) }
        };
        let roles = match settings.roles.first().filter(|_| self.origin.level.is_some()) {
            Some(level) => plain(language.say(&msg!("settings-level", level = level))),
            None => list(&settings.roles, Live::Role, "settings-everyone"),
        };
        let Caps { waiting, hourly } = settings.caps(config);
        let rows = [
            ("state", said(if settings.paused { "settings-paused" } else { "settings-answering" })),
            ("language", plain(settings.language(config).name().into())),
            ("timezone", plain(zone_name(&settings.zone(config)).into())),
            (
                "calendar",
                settings.calendar(config).map_or_else(
                    || said("settings-no-calendar"),
                    |it| plain(it.describe(language)),
                ),
            ),
            ("channels", list(&settings.channels, Live::Channel, "settings-everywhere")),
            ("roles", roles),
            (
                "caps",
                plain(language.say(&msg!(
                    "settings-caps-value",
                    waiting = waiting,
                    hourly = hourly
                ))),
            ),
            ("length", said(&format!("settings-length-{}", <&str>::from(settings.length)))),
            ("blocked", list(&settings.blocked, Live::Person, "settings-nobody")),
            ("account", said(account)),
            ("usage", plain(language.say(&usage))),
        ];
        let line = |(name, value): (&str, Vec<Span>)| {
            [
                vec![
                    Span::bold(language.text(&format!("settings-{name}")) + ":"),
                    Span::plain(" "),
                ],
                value,
            ]
            .concat()
        };
        let mut blocks = vec![Block::bullets(rows.map(line))];
        if with_commands && !self.origin.place.platform.has_buttons() {
            blocks.extend([Block::Rule, self.subcommands("settings")]);
        }
        Ok(Answer::Say(blocks.into()))
    }
}

fn change(list: &mut BTreeSet<String>, entry: Option<&str>, add: bool) -> Result<(), Stop> {
    match entry {
        Some(_) if add && list.len() >= LONGEST_LIST => {
            return refuse(msg!("settings-list-full", most = LONGEST_LIST));
        }
        Some(entry) if add => drop(list.insert(entry.into())),
        Some(entry) if !list.remove(entry) => return refuse(msg!("settings-not-listed")),
        _ => {}
    }
    Ok(())
}
