//! `settings`: what moderators choose for their community.

use std::collections::BTreeSet;
use std::num::{NonZeroU32, NonZeroU64};

use super::answer::{Answer, Handled, Stop, refuse};
use super::command::SettingsChange;
use super::request::Request;
use super::settings_summary;
use crate::accounts::Accounts;
use crate::calendar::fold;
use crate::chat::ChannelKind;
use crate::language::Language;
use crate::msg;
use crate::outbox::Outbox;
use crate::queue::Queue;
use crate::settings::{Caps, Settings, zone_name};
use crate::store::Transaction;

/// Of allowed channels, of allowed roles, and of blocked people.
const LONGEST_LIST: usize = 500;

/// Asks the platform what a change needs to know, which must be done outside a transaction.
pub(super) async fn checked(
    request: &Request<'_>,
    outbox: &Outbox,
    change: &SettingsChange,
) -> Result<SettingsChange, Stop> {
    match change {
        SettingsChange::Alerts(Some(typed)) => {
            Ok(SettingsChange::Alerts(Some(alerts_channel(request, outbox, typed).await?)))
        }
        _ => Ok(change.clone()),
    }
}

/// Where a community is one room, its alerts may go to another, which the moderator must be in.
async fn alerts_channel(
    request: &Request<'_>,
    outbox: &Outbox,
    typed: &str,
) -> Result<String, Stop> {
    let origin = request.origin;
    let features = origin.features();
    let is_here = |language: Language| fold(&language.text("word-here")) == fold(typed);
    let channel = match typed.strip_prefix("<#").and_then(|rest| rest.strip_suffix('>')) {
        Some(mentioned) => mentioned,
        None if [request.language, Language::En].into_iter().any(is_here) => &origin.place.channel,
        None => typed.trim_start_matches(features.links_from.unwrap_or_default()),
    };
    let unusable = msg!("settings-alerts-unusable", platform = origin.place.platform.name());
    let courier = request.courier(outbox)?;
    let target = match courier.inspect(channel, None).await {
        Ok(target) if target.missing.is_empty() && target.kind != ChannelKind::Forum => target,
        Err(error) if error.can_pass() => return refuse(msg!("daily-unchecked")),
        _ => return refuse(unusable),
    };
    let is_theirs = target.community == origin.community
        || !features.several_channels
            && courier.is_member(&target.community, &origin.person).await == Ok(true);
    if is_theirs { Ok(target.channel) } else { refuse(unusable) }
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
            tx.unlist_questions(&blocked, community).await?;
            for ticket in tx.tickets_of(&blocked).await? {
                if ticket.community.as_ref() == Some(community) {
                    queue.cancel(tx, &ticket).await?;
                }
            }
        }
        _ => {}
    }
    Ok(Answer::Say(
        settings_summary::changed(request, tx, accounts, &settings, change).await?.into(),
    ))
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
        SettingsChange::Moderators(role) => settings.moderators = moderators(request, role)?,
        SettingsChange::Alerts(channel) => settings.alerts = channel,
        SettingsChange::Care { kind, contacts } => {
            let name = <&str>::from(kind).to_owned();
            settings.care.remove(&name);
            settings.care.extend(contacts.map(|contacts| (name, contacts)));
        }
    }
    Ok(())
}

/// Only the platform's own moderators appoint others, and they cannot appoint everyone.
fn moderators(request: &Request, role: Option<String>) -> Result<Option<String>, Stop> {
    let origin = request.origin;
    let platform = origin.place.platform.name();
    if !origin.moderator {
        return refuse(msg!("access-moderators", platform = platform));
    }
    let Some(role) = role else {
        return Ok(None);
    };
    match role.trim_start_matches("<@&").trim_end_matches('>').parse::<NonZeroU64>() {
        Ok(role) if origin.community.id() != Some(&role.to_string()) => Ok(Some(role.to_string())),
        _ => refuse(msg!("settings-moderators-unusable", platform = platform)),
    }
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
