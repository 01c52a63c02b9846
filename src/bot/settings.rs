//! `settings`: what moderators choose for their community, and how much it is used.

use std::collections::BTreeSet;
use std::num::NonZeroU32;

use super::access::mentions;
use super::answer::{Answer, Handled, Stop, refuse};
use super::command::SettingsChange;
use super::help::subcommands;
use super::request::{Request, language_for};
use crate::accounts::Accounts;
use crate::chat::AccountId;
use crate::clock::DAY;
use crate::document::{Block, Live, Span};
use crate::msg;
use crate::queue::Queue;
use crate::settings::{Caps, Settings, zone_name};
use crate::store::{Tally, Transaction};

/// Of allowed channels, of allowed roles, and of blocked people.
const LONGEST_LIST: usize = 500;

pub(super) async fn show(
    request: &Request<'_>,
    tx: &mut Transaction,
    accounts: &Accounts,
) -> Handled {
    let mut blocks = describe(request, tx, accounts, &request.settings).await?;
    if !request.origin.features().slash_commands {
        blocks.extend([Block::Rule, subcommands(request, "settings")]);
    }
    Ok(Answer::Say(blocks.into()))
}

pub(super) async fn change(
    request: &Request<'_>,
    tx: &mut Transaction,
    accounts: &Accounts,
    queue: &Queue,
    change: &SettingsChange,
) -> Handled {
    let community = &request.origin.community;
    // Read again in the transaction, or one of two changes at once would be lost.
    let mut settings = tx.settings(community).await?;
    apply(request, &mut settings, change.clone())?;
    tx.put_settings(community, &settings).await?;
    match change {
        SettingsChange::Timezone(_) => {
            let zone = settings.zone(request.config);
            crate::daily::follow_zone(tx, community, &zone, request.now).await?;
        }
        SettingsChange::Pause(pause) => tx.pause_jobs(community, *pause).await?,
        SettingsChange::Block { block: true, person } if *person != request.origin.person => {
            let blocked = request.vault.pseudonym(request.origin.place.platform, person);
            tx.clear_deliveries_of(&blocked, community).await?;
            for ticket in tx.tickets_of(&blocked).await? {
                if ticket.community.as_ref() == Some(community) {
                    queue.cancel(tx, &ticket).await?;
                }
            }
        }
        _ => {}
    }
    Ok(Answer::Say(describe(request, tx, accounts, &settings).await?.into()))
}

fn apply(request: &Request, settings: &mut Settings, change: SettingsChange) -> Result<(), Stop> {
    match change {
        SettingsChange::Language(language) => settings.language = language,
        SettingsChange::Timezone(zone) => {
            settings.timezone = zone.map(|zone| zone_name(&zone).into())
        }
        SettingsChange::Calendar(calendar) => settings.calendar = calendar,
        SettingsChange::Allow { allow, role, channel } => {
            // One lowest level replaces another.
            if allow && request.origin.features().power_levels {
                settings.roles.clear();
            }
            change_list(&mut settings.roles, role, allow)?;
            change_list(&mut settings.channels, channel, allow)?;
        }
        SettingsChange::Caps { hourly, waiting } => {
            let most = Caps::of(request.config);
            settings.hourly = within("hourly", hourly, most.hourly)?.or(settings.hourly);
            settings.waiting = within("waiting", waiting, most.waiting)?.or(settings.waiting);
        }
        SettingsChange::Length(length) => settings.length = length,
        SettingsChange::Block { block, person } => {
            change_list(&mut settings.blocked, Some(person), block)?;
        }
        SettingsChange::Pause(pause) => {
            settings.paused = pause;
            settings.lost &= pause;
        }
    }
    Ok(())
}

fn within(name: &str, cap: Option<NonZeroU32>, most: u32) -> Result<Option<u32>, Stop> {
    match cap.map(NonZeroU32::get) {
        Some(cap) if cap > most => refuse(msg!("settings-above-cap", option = name, most = most)),
        cap => Ok(cap),
    }
}

fn change_list<T: Ord>(list: &mut BTreeSet<T>, entry: Option<T>, add: bool) -> Result<(), Stop> {
    match entry {
        Some(_) if add && list.len() >= LONGEST_LIST => {
            return refuse(msg!("settings-list-full", most = LONGEST_LIST));
        }
        Some(entry) if add => drop(list.insert(entry)),
        Some(entry) if !list.remove(&entry) => return refuse(msg!("settings-not-listed")),
        _ => {}
    }
    Ok(())
}

async fn describe(
    request: &Request<'_>,
    tx: &mut Transaction,
    accounts: &Accounts,
    settings: &Settings,
) -> Result<Vec<Block>, Stop> {
    let Request { origin, config, .. } = request;
    let community = &origin.community;
    let since = request.now - 29 * DAY;
    let usage = msg!(
        "settings-usage-counts",
        questions = tx.tallied(Tally::Questions(community), since).await?,
        lookups = tx.tallied(Tally::Lookups(community), since).await?,
        posts = tx.tallied(Tally::Posts(community), since).await?,
    );
    let account = match accounts.of_community(tx, community).await? {
        None => "settings-account-none",
        Some(AccountId::Operator) => "settings-account-operator",
        Some(own) if tx.account(&own).await?.fault.is_some() => "settings-account-lapsed",
        Some(_) => "settings-account-own",
    };

    // The community's language may just have changed.
    let language = language_for(origin, settings, config);
    let plain = |text: String| vec![Span::plain(text)];
    let said = |id: &str| plain(language.text(id));
    let list = |spans: Vec<Span>, empty| if spans.is_empty() { said(empty) } else { spans };
    let roles = match settings.roles.first().filter(|_| origin.features().power_levels) {
        Some(level) => plain(language.say(&msg!("settings-level", level = level))),
        None => list(mentions(&settings.roles, Live::Role), "settings-everyone"),
    };
    let calendar = match settings.calendar(config) {
        Some(calendar) => plain(calendar.describe(language)),
        None => said("settings-no-calendar"),
    };
    let Caps { waiting, hourly } = settings.caps(config);
    let caps = msg!("settings-caps-value", waiting = waiting, hourly = hourly);
    let rows = [
        ("state", said(if settings.paused { "settings-paused" } else { "settings-answering" })),
        ("language", plain(settings.language(config).name().into())),
        ("timezone", plain(crate::calendar::write_zone(zone_name(&settings.zone(config))))),
        ("calendar", calendar),
        ("channels", list(mentions(&settings.channels, Live::Channel), "settings-everywhere")),
        ("roles", roles),
        ("caps", plain(language.say(&caps))),
        ("length", said(&format!("settings-length-{}", <&str>::from(settings.length)))),
        ("blocked", list(mentions(&settings.blocked, Live::Person), "settings-nobody")),
        ("account", said(account)),
        ("usage", plain(language.say(&usage))),
    ];
    let line = |(name, value): (&str, Vec<Span>)| {
        let label = Span::bold(language.text(&format!("settings-{name}")) + ":");
        [vec![label, Span::plain(" ")], value].concat()
    };
    let lost = || Block::paragraph(language.say(&msg!("settings-lost", prefix = request.prefix())));
    let blocks = settings.lost.then(lost).into_iter().chain([Block::bullets(rows.map(line))]);
    Ok(blocks.chain(request.calendar_invitation(settings, language)).collect())
}
