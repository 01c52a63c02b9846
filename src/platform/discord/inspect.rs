//! What the bot may do in a channel.

use serenity::all::{Channel, ChannelType, GuildChannel, Member, PartialGuild, Permissions};

use super::rest::{Request, Rest};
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

fn is_thread(kind: ChannelType) -> bool {
    matches!(kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
}

pub async fn inspect(rest: &Rest, channel: &str, role: Option<&str>) -> Result<Target, SendError> {
    let channel = guild_channel(rest, channel.parse().map_err(|_| SendError::Gone)?).await?;
    let kind = match channel.kind {
        ChannelType::Forum | ChannelType::Unknown(MEDIA_CHANNEL) => ChannelKind::Forum,
        ChannelType::News => ChannelKind::Announcement,
        ChannelType::Category | ChannelType::Directory => return Err(SendError::Gone),
        _ => ChannelKind::Plain,
    };
    let GuildChannel { id, guild_id, .. } = channel;
    let in_thread = is_thread(channel.kind);
    // A thread has its parent's permissions.
    let channel = match channel.parent_id.filter(|_| in_thread) {
        Some(parent) => guild_channel(rest, parent.get()).await?,
        None => channel,
    };
    let me = rest.own_id().await?;
    let (guild, member) = tokio::try_join!(
        rest.get::<PartialGuild>(Request::get(format!("/guilds/{guild_id}"))),
        rest.get::<Member>(Request::get(format!("/guilds/{guild_id}/members/{me}"))),
    )?;
    let held = guild.user_permissions_in(&channel, &member);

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
        let found = guild
            .roles
            .values()
            .find(|known| known.id.to_string() == role && known.id.get() != guild_id.get());
        if !found.ok_or_else(|| SendError::Rejected("no such role".into()))?.mentionable {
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
    })
}

const MEDIA_CHANNEL: u8 = 16;

async fn guild_channel(rest: &Rest, id: u64) -> Result<GuildChannel, SendError> {
    let channel: Channel = rest.get(Request::get(format!("/channels/{id}"))).await?;
    channel.guild().ok_or(SendError::NoAccess)
}
