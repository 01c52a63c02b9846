//! Ordinary messages: mentions, replies and direct messages.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{Message, MessageId, MessageType, UserId};

use super::adapter::Adapter;
use super::directory::{Channel, Directory};
use super::message_text::text_of;
use super::missed::remember_direct_chat;
use super::origin::{Source, origin};
use super::rest::Request;
use super::wire::Id;
use crate::bot::{Hint, IncomingMessage, Input, Intent};
use crate::chat::RepliedMessage;
use crate::store;

const LOOK_UP_WITHIN: Duration = Duration::from_secs(10);

/// A message that is meant for the bot.
pub struct Addressed {
    pub source: Source,
    input: Input,
}

impl Addressed {
    /// `None` for a message that is not for the bot, whose user is `me`.
    pub fn read(message: &Message, me: UserId, directory: &Directory) -> Option<Self> {
        let by_a_person = !message.author.bot
            && matches!(message.kind, MessageType::Regular | MessageType::InlineReply);
        let own_role = message.guild_id.and_then(|guild| directory.own_role(guild.get()));
        let own_role = own_role.filter(|role| message.mention_roles.iter().any(|id| id == role));
        let is_named = message.guild_id.is_none() || message.mentions_user_id(me);
        if !by_a_person || !is_named && own_role.is_none() {
            return None;
        }
        let replied = message.referenced_message.as_deref();
        let has_attachment =
            !message.attachments.is_empty() || !message.message_snapshots.is_empty();
        let input = if !message.content.is_empty() || has_attachment {
            let mut text = message.content.clone();
            let role = own_role.map(|role| format!("<@&{role}>"));
            for mention in [format!("<@{me}>"), format!("<@!{me}>")].iter().chain(&role) {
                text = text.replace(mention, "");
            }
            let text = text.trim_start_matches([' ', ',', ':']);
            IncomingMessage { text, addressed: true, has_attachment, mentions: None }.input()?
        } else if !message.sticker_items.is_empty() {
            return None;
        } else if !is_named {
            Input::Hint(Hint::RoleMention)
        } else if message.guild_id.is_some() {
            // Discord withholds the text of a reply to a command's response.
            Input::Hint(Hint::Withheld)
        } else {
            Input::Hint(Hint::NotText)
        };
        let roles = message.member.iter().flat_map(|member| &member.roles);
        let source = Source {
            id: message.id.get(),
            guild: message.guild_id.map(Id::from),
            channel_id: message.channel_id.get(),
            channel: None,
            person: message.author.id.get(),
            roles: roles.map(|role| role.get()).collect(),
            replies_to: replied_id(message).map(|id| RepliedMessage {
                id: id.to_string(),
                by_bot: replied.is_some_and(|replied| replied.author.id == me),
                text: replied.map(text_of),
            }),
            interaction: None,
        };
        Some(Self { source, input })
    }

    /// Gives it to the bot, after the earlier messages of its channel.
    pub fn enqueue(self, adapter: &Arc<Adapter>) {
        let shared = adapter.clone();
        // The large future is made only when its turn has come.
        adapter
            .tasks
            .in_order(self.source.channel_id, async move { Box::pin(self.handle(&shared)).await });
    }

    async fn handle(self, adapter: &Adapter) -> store::Result<()> {
        let Self { mut source, input } = self;
        let core = &adapter.core;
        match source.guild {
            Some(guild) => source.channel = find_channel(adapter, guild, source.channel_id).await,
            // This comes first, so that `forget` deletes it too.
            None => remember_direct_chat(&core.context, source.person, source.channel_id).await,
        }
        let id = source.id;
        let origin = origin(adapter, source);
        adapter.admission.wait_for_verdict(core, &origin.community).await;
        core.bot.handle_message(&origin, &Intent::new(&origin, input)).await;
        adapter.ignored.note(id).await
    }
}

/// The message itself is missing if it has been deleted.
fn replied_id(message: &Message) -> Option<MessageId> {
    let reference = message.message_reference.as_ref();
    reference.filter(|_| message.kind == MessageType::InlineReply)?.message_id
}

/// A message does not say whether its channel is a thread.
async fn find_channel(adapter: &Adapter, guild: Id, id: Id) -> Option<Channel> {
    let discord = &adapter.discord;
    if let Some(known) = discord.directory.channel(guild, id) {
        return Some(known);
    }
    let look_up = discord.rest.send_with_retries(Request::get(format!("/channels/{id}")));
    let Ok(Ok(described)) = tokio::time::timeout(LOOK_UP_WITHIN, look_up).await else {
        tracing::warn!(channel = id, "cannot read a channel, so it counts as a private thread");
        return None;
    };
    discord.directory.put_channel(guild, &described);
    Channel::read(&described)
}
