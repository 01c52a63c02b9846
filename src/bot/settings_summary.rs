//! A community's settings in words: all of them, or the ones that a change was about.

use super::access::mentions;
use super::answer::{Answer, Handled, Stop};
use super::command::SettingsChange;
use super::help::subcommands;
use super::request::{Request, language_for};
use crate::accounts::Accounts;
use crate::calendar::write_zone;
use crate::chat::AccountId;
use crate::clock::DAY;
use crate::document::{Block, Live, Span};
use crate::msg;
use crate::outbox::pointing_to;
use crate::settings::{Caps, Settings, zone_name};
use crate::store::{Tally, Transaction};

const REPORTS_SHOWN: usize = 5;

pub(super) async fn show(
    request: &Request<'_>,
    tx: &mut Transaction,
    accounts: &Accounts,
) -> Handled {
    let Request { origin, settings, language, .. } = request;
    let mut blocks = Vec::from_iter(lost_notice(request, settings));
    let rows = rows(request, tx, accounts, settings).await?;
    blocks.push(Block::bullets(rows.into_iter().map(|(_, line)| line)));
    // A report stays in sight here even if its alert could not be delivered.
    let since = request.now - 7 * DAY;
    for page in tx.reported_pages(&origin.community, since, REPORTS_SHOWN).await? {
        blocks.push(pointing_to(&origin.community, &page, &msg!("alert-report"), *language));
    }
    blocks.extend(request.calendar_invitation(settings, *language));
    if !origin.features().slash_commands {
        blocks.extend([Block::Rule, subcommands(request, "settings")]);
    }
    Ok(Answer::Say(blocks.into()))
}

/// `settings` are the new ones.
pub(super) async fn changed(
    request: &Request<'_>,
    tx: &mut Transaction,
    accounts: &Accounts,
    settings: &Settings,
    change: &SettingsChange,
) -> Result<Vec<Block>, Stop> {
    let names: &[&str] = match change {
        SettingsChange::Language(_) => &["language"],
        SettingsChange::Timezone(_) => &["timezone"],
        SettingsChange::Calendar(_) => &["calendar"],
        SettingsChange::Allow { role: None, .. } => &["channels"],
        SettingsChange::Allow { channel: None, .. } => &["roles"],
        SettingsChange::Allow { .. } => &["channels", "roles"],
        SettingsChange::Caps { .. } => &["caps"],
        SettingsChange::Length(_) => &["length"],
        SettingsChange::Block { .. } => &["blocked"],
        SettingsChange::Pause(_) => &["state"],
        SettingsChange::Moderators(_) => &["moderators"],
        SettingsChange::Alerts(_) => &["alerts"],
        SettingsChange::Care { .. } => &["care"],
    };
    let mut rows = rows(request, tx, accounts, settings).await?;
    rows.retain(|(name, _)| names.contains(name));
    let mut blocks: Vec<_> = rows.into_iter().map(|(_, line)| Block::Paragraph(line)).collect();
    blocks.extend(lost_notice(request, settings));
    match change {
        SettingsChange::Calendar(_) => {
            blocks.extend(request.calendar_invitation(settings, request.language));
        }
        SettingsChange::Moderators(Some(_)) if request.origin.features().slash_commands => {
            blocks.push(Block::note(request.language.text("settings-moderators-see")));
        }
        _ => {}
    }
    Ok(blocks)
}

fn lost_notice(request: &Request, settings: &Settings) -> Option<Block> {
    settings.lost.then(|| request.paragraph(msg!("settings-lost", prefix = request.prefix())))
}

/// Each setting's name, and its line.
async fn rows(
    request: &Request<'_>,
    tx: &mut Transaction,
    accounts: &Accounts,
    settings: &Settings,
) -> Result<Vec<(&'static str, Vec<Span>)>, Stop> {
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
    let roles = |roles: Vec<&String>, empty| match roles.first() {
        Some(level) if origin.features().power_levels => {
            plain(language.say(&msg!("settings-level", level = *level)))
        }
        _ => list(mentions(roles, Live::Role), empty),
    };
    let care = settings.care.iter().map(|(kind, text)| Span::plain(format!("\n{kind}: {text}")));
    let calendar = match settings.calendar(config) {
        Some(calendar) => plain(calendar.describe(language)),
        None => said("settings-no-calendar"),
    };
    let Caps { waiting, hourly } = settings.caps(config);
    let caps = msg!("settings-caps-value", waiting = waiting, hourly = hourly);
    let rows = [
        ("state", said(if settings.paused { "settings-paused" } else { "settings-answering" })),
        ("language", plain(settings.language(config).name().into())),
        ("timezone", plain(write_zone(zone_name(&settings.zone(config))))),
        ("calendar", calendar),
        ("channels", list(mentions(&settings.channels, Live::Channel), "settings-everywhere")),
        ("roles", roles(settings.roles.iter().collect(), "settings-everyone")),
        ("moderators", roles(settings.moderators.iter().collect(), "settings-nobody")),
        ("alerts", list(mentions(&settings.alerts, Live::Channel), "settings-no-alerts")),
        ("care", list(care.collect(), "settings-no-care")),
        ("caps", plain(language.say(&caps))),
        ("length", said(&format!("settings-length-{}", <&str>::from(settings.length)))),
        ("blocked", list(mentions(&settings.blocked, Live::Person), "settings-nobody")),
        ("account", said(account)),
        ("usage", plain(language.say(&usage))),
    ];
    let line = |(name, value): (&'static str, Vec<Span>)| {
        let label = Span::bold(language.text(&format!("settings-{name}")) + ":");
        (name, [vec![label, Span::plain(" ")], value].concat())
    };
    Ok(rows.map(line).into())
}
