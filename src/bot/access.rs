//! Who may do what in a community. A platform's own checks are never relied on.

use super::answer::{Stop, refuse, refuse_with};
use super::command::Access;
use super::request::Request;
use crate::chat::Origin;
use crate::document::{Block, Live, Span};
use crate::language::Message;
use crate::msg;
use crate::standing::Standing;

pub(super) fn check(request: &Request, access: Access) -> Result<(), Stop> {
    let Request { origin, settings, .. } = request;
    let is_stranger = Standing::is_excluded(request.config, &origin.community)
        || !origin.invited && !origin.trusted;
    match access {
        // In a stranger's channel, even help would be a way to make the bot speak.
        Access::Anyone if !is_stranger || origin.token.is_some() => Ok(()),
        _ if is_stranger => refuse_quietly(request, msg!("access-stranger")),
        Access::Moderators if origin.is_direct() => refuse(msg!("access-not-here")),
        Access::Moderators if is_moderator(request) => Ok(()),
        Access::Moderators => {
            refuse(msg!("access-moderators", platform = origin.place.platform.name()))
        }
        _ if is_blocked(request) => refuse_quietly(request, msg!("access-blocked")),
        _ if settings.lost => {
            Err(Stop::RefusedToAll(msg!("settings-lost", prefix = request.prefix())))
        }
        _ if settings.paused => Err(Stop::RefusedToAll(msg!("access-paused"))),
        _ => Ok(()),
    }
}

/// `settings allow` limits questions alone. `anywhere` is for a question that a post invited.
pub(super) fn check_question(request: &Request, anywhere: bool) -> Result<(), Stop> {
    let Request { origin, settings, .. } = request;
    let channels = &settings.channels;
    if !anywhere && !channels.is_empty() && !channels.contains(&origin.place.channel) {
        let mut spans = vec![Span::plain(request.language.text("access-channels") + " ")];
        spans.extend(mentions(channels, Live::Channel));
        return refuse_with(vec![Block::Paragraph(spans)]);
    }
    if is_moderator(request) || has_role(request) { Ok(()) } else { refuse(msg!("access-roles")) }
}

pub(super) fn is_blocked(request: &Request) -> bool {
    request.settings.blocked.contains(&request.origin.person) && !is_moderator(request)
}

pub(super) fn is_moderator(Request { origin, settings, .. }: &Request) -> bool {
    origin.moderator || settings.moderators.iter().any(|role| holds(origin, role))
}

/// A reply to each of their ordinary messages would be one more way to make noise.
pub(super) fn refuse_quietly(request: &Request, why: Message) -> Result<(), Stop> {
    if request.origin.token.is_some() { refuse(why) } else { Err(Stop::Ignored) }
}

fn has_role(Request { origin, settings, .. }: &Request) -> bool {
    settings.roles.is_empty() || settings.roles.iter().any(|role| holds(origin, role))
}

fn holds(origin: &Origin, role: &String) -> bool {
    match origin.level {
        Some(level) => role.parse().is_ok_and(|lowest: i64| level >= lowest),
        None => origin.roles.contains(role),
    }
}

/// Channels, roles or people, with commas between.
pub(super) fn mentions(
    ids: impl IntoIterator<Item = impl ToString>,
    live: fn(String) -> Live,
) -> Vec<Span> {
    let ids = ids.into_iter().map(|id| id.to_string());
    ids.flat_map(|id| [Span::plain(", "), Span::plain(&id).live(live(id))]).skip(1).collect()
}
