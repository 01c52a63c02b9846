//! Ordinary messages: mentions, replies and direct messages.

use std::time::Duration;

use serenity::all::{ChannelType, GuildChannel, Message, MessageType};

use super::inspect::{guild_channel, is_thread};
use super::listener::Listener;
use crate::bot::{IncomingMessage, Input, Intent};
use crate::chat::{Audience, Community, Origin, PersonId, Place, Platform};
use crate::clock::back_off;
use crate::outbox::SendError;
use crate::store;

/// Enough to outlast twenty minutes of an outage.
const CHANNEL_TRIES: u32 = 40;
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

impl Listener {
    pub(super) async fn hear(&self, message: &Message) -> store::Result<()> {
        let Some(&me) = self.discord.rest.me.get() else {
            return Ok(());
        };
        let by_a_person = !message.author.bot
            && matches!(message.kind, MessageType::Regular | MessageType::InlineReply);
        if !by_a_person || message.guild_id.is_some() && !message.mentions_user_id(me) {
            return Ok(());
        }
        let _in_order =
            self.stripes[message.channel_id.get() as usize % self.stripes.len()].lock().await;

        let text =
            message.content.replace(&format!("<@{me}>"), "").replace(&format!("<@!{me}>"), "");
        let replied = message.referenced_message.as_ref().filter(|replied| replied.author.id == me);
        let input = if message.content.is_empty() {
            // Discord withholds the text of a reply to a command's response.
            replied
                .filter(|it| it.webhook_id.is_some() && message.guild_id.is_some())
                .map(|_| Input::Trouble("trouble-withheld"))
        } else {
            IncomingMessage {
                text: text.trim_start_matches([' ', ',', ':']),
                addressed: true,
                mentions: None,
            }
            .input()
        };
        let Some(input) = input else {
            return Ok(());
        };

        let place = Place::new(Platform::Discord, message.channel_id.to_string());
        let community = message
            .guild_id
            .map_or(Community::Direct, |guild| Community::new(Platform::Discord, guild));
        let mut origin =
            Origin::new(message.id.to_string(), place, community, PersonId::new(message.author.id));
        origin.trusted = self.core.context.config.discord.user_installs;
        origin.replies_to = replied.map(|replied| replied.id.to_string());
        origin.roles = message
            .member
            .iter()
            .flat_map(|member| &member.roles)
            .map(ToString::to_string)
            .collect();
        if message.guild_id.is_some() {
            let Some(channel) = self.channel(message).await else {
                return Ok(());
            };
            if let Some(parent) = channel.parent_id.filter(|_| is_thread(channel.kind)) {
                origin.place.thread =
                    Some(std::mem::replace(&mut origin.place.channel, parent.to_string()));
                if channel.kind == ChannelType::PrivateThread {
                    origin.seen_by = Audience::PrivateThread;
                }
            }
        }
        self.core.bot.handle_message(&origin, &Intent::new(&origin, input)).await;
        Ok(())
    }

    /// A message does not say whether its channel is a thread.
    async fn channel(&self, message: &Message) -> Option<GuildChannel> {
        for failures in 1..=CHANNEL_TRIES {
            let wait = match guild_channel(&self.discord.rest, message.channel_id.get()).await {
                Ok(channel) => return Some(channel),
                Err(SendError::Later(wait)) => wait,
                Err(SendError::Unknown(_)) => back_off(Duration::from_millis(500), failures),
                Err(_) => break,
            };
            tokio::time::sleep(wait.min(LONGEST_PAUSE)).await;
        }
        tracing::warn!(channel = %message.channel_id, "cannot read a message's channel");
        None
    }
}
