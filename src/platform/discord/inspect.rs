//! What the bot may do in a channel.

use serenity::all::Permissions;

use super::directory::Channel;
use super::permissions::held_in;
use super::rest::{Request, Rest};
use super::wire::{self, Id};
use crate::chat::{ChannelKind, Community, Platform};
use crate::msg;
use crate::outbox::{SendError, Target};

/// All that the bot uses.
pub const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);

/// Discord's numbers for an announcement channel, and for a category and a directory.
const ANNOUNCEMENTS: u64 = 5;
const WITHOUT_POSTS: [u64; 2] = [4, 14];

pub async fn inspect(rest: &Rest, channel: &str, role: Option<&str>) -> Result<Target, SendError> {
    let get = |path: String| rest.send(Request::get(path));
    let id: Id = channel.parse().map_err(|_| SendError::Gone)?;
    let mut channel = get(format!("/channels/{id}")).await?;
    let guild_id = wire::number(&channel["guild_id"]).ok_or(SendError::NoAccess)?;
    let kind = match channel["type"].as_u64() {
        Some(kind) if wire::FORUMS.contains(&kind) => ChannelKind::Forum,
        Some(kind) if WITHOUT_POSTS.contains(&kind) => return Err(SendError::Gone),
        Some(ANNOUNCEMENTS) => ChannelKind::Announcement,
        _ => ChannelKind::Plain,
    };
    let mut in_thread = false;
    if let Some(Channel::Thread(thread)) = Channel::read(&channel) {
        in_thread = true;
        channel = get(format!("/channels/{}", thread.parent)).await?;
    }
    let me = rest.own_id().await?;
    let (guild, member) = tokio::try_join!(
        get(format!("/guilds/{guild_id}")),
        get(format!("/guilds/{guild_id}/members/{me}")),
    )?;
    let held = held_in(&guild, &channel, &member);

    let in_threads = (Permissions::SEND_MESSAGES_IN_THREADS, "permission-send-in-threads");
    let send = if in_thread { in_threads } else { (Permissions::SEND_MESSAGES, "permission-send") };
    let needed = [(Permissions::VIEW_CHANNEL, "permission-view"), send];
    let mut useful = vec![
        (Permissions::EMBED_LINKS, "permission-embed"),
        (Permissions::READ_MESSAGE_HISTORY, "permission-history"),
    ];
    if !in_thread {
        useful.extend([(Permissions::CREATE_PUBLIC_THREADS, "permission-threads"), in_threads]);
    }
    if let Some(role) = role {
        // The role that has the server's own id is @everyone.
        let found = wire::items(&guild["roles"])
            .find(|known| known["id"] == role && wire::id_of(known) != Some(guild_id));
        if found.ok_or_else(|| SendError::Rejected("no such role".into()))?["mentionable"] != true {
            useful.push((Permissions::MENTION_EVERYONE, "permission-mention"));
        }
    }
    let lacking = |all: &[(Permissions, &str)]| {
        all.iter()
            .filter(|(needed, _)| !held.contains(*needed))
            .map(|(_, name)| msg!(*name))
            .collect()
    };
    Ok(Target {
        channel: id.to_string(),
        community: Community::new(Platform::Discord, guild_id),
        kind,
        missing: lacking(&needed),
        wanted: lacking(&useful),
        can_notify: held.mention_everyone()
            || useful.iter().all(|(needed, _)| *needed != Permissions::MENTION_EVERYONE),
    })
}
