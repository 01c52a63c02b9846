//! The one place that decides where a request came from, for messages and interactions alike.

use std::time::Duration;

use serenity::all::Permissions;

use super::adapter::Adapter;
use super::directory::{Channel, moderates};
use super::wire::{self, Id};
use crate::chat::{
    Audience, Community, InteractionToken, Origin, PersonId, Place, Platform, RepliedMessage,
};
use crate::clock::MINUTE;
use crate::config::{DiscordId, Servers};

/// Discord's tokens last 15 minutes; stop using one a minute early.
const TOKEN_LIFE: Duration = MINUTE.saturating_mul(14);

/// What Discord says of a message or an interaction.
pub struct Source {
    pub id: Id,
    pub guild: Option<Id>,
    pub channel_id: Id,
    /// `None` if its kind is not known.
    pub channel: Option<Channel>,
    pub person: Id,
    pub roles: Vec<Id>,
    pub replies_to: Option<RepliedMessage>,
    pub interaction: Option<InteractionSource>,
}

/// What only an interaction says.
pub struct InteractionSource {
    /// The application's id and the token, as they stand in a webhook's path.
    pub secret: String,
    pub locale: String,
    pub member_permissions: Option<Permissions>,
    pub app_permissions: Option<Permissions>,
    /// Its button is on an ephemeral message.
    pub on_ephemeral: bool,
    /// It is from a direct chat or a group that the bot is no part of.
    pub in_others_chat: bool,
}

pub fn origin(adapter: &Adapter, source: Source) -> Origin {
    let context = &adapter.core.context;
    let directory = &adapter.discord.directory;
    let interaction = source.interaction.as_ref();
    // A person's own install also reaches servers that the bot is not in.
    let joined = source.guild.filter(|guild| interaction.is_none() || directory.has_guild(*guild));

    let channel = source.channel.or_else(|| directory.channel(joined?, source.channel_id));
    let thread = match channel.or(joined.map(|_| Channel::unknown(source.channel_id))) {
        Some(Channel::Thread(thread)) => Some(thread),
        Some(Channel::Plain) | None => None,
    };
    let outer_channel = thread.map_or(source.channel_id, |thread| thread.parent);
    let mut place = Place::new(Platform::Discord, outer_channel.to_string());
    place.thread = thread.map(|thread| thread.id.to_string());

    let seen_by = match joined {
        _ if interaction.is_some_and(|interaction| interaction.on_ephemeral) => Audience::Ephemeral,
        None => Audience::Direct,
        Some(_) if thread.is_some_and(|thread| thread.private) => Audience::PrivateThread,
        Some(_) => Audience::Channel,
    };
    let moderator = joined.is_some_and(|guild| {
        match interaction.and_then(|interaction| interaction.member_permissions) {
            Some(held) => moderates(held),
            None => directory.is_moderator(guild, source.person, &source.roles),
        }
    });
    let roles = source.roles.iter().filter(|_| joined.is_some());
    let app_permissions = interaction.and_then(|interaction| interaction.app_permissions);
    let in_others_chat = interaction.is_some_and(|interaction| interaction.in_others_chat);
    // A server can be given the commands alone. It is then served as a person's own install is.
    let is_listed_without_bot = source.guild.filter(|_| joined.is_none()).is_some_and(|guild| {
        match &context.config.discord.servers {
            Servers::All => true,
            Servers::Listed(ids) => ids.contains(&DiscordId(guild)),
            Servers::Automatic => false,
        }
    });
    Origin {
        id: source.id.to_string(),
        place,
        community: joined.map_or(Community::Direct, wire::community),
        seen_by,
        person: PersonId::new(source.person),
        moderator,
        trusted: context.config.discord.user_installs || is_listed_without_bot,
        roles: roles.map(ToString::to_string).collect(),
        level: None,
        locale: interaction.map(|interaction| interaction.locale.clone()),
        token: interaction.map(|interaction| InteractionToken {
            secret: interaction.secret.clone(),
            expires: context.clock.now() + TOKEN_LIFE,
        }),
        replies_to: source.replies_to,
        plain: joined.is_some() && app_permissions.is_some_and(|held| !held.embed_links()),
        invited: joined == source.guild && !in_others_chat,
    }
}
