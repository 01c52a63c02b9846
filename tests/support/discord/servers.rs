//! What a server's owner changes: who owns it, its roles' permissions, and its threads.

use serde_json::json;

use super::world::{Channel, World};
use super::{BOT, ChannelKind, Discord, Id, wire};

impl Discord {
    /// A server that was given the application's commands, and not its bot.
    pub fn add_guild_with_commands_alone(&self) -> Id {
        let guild = self.add_guild_without_bot();
        self.world.change(|world| world.guild_mut(guild).has_commands_alone = true);
        guild
    }

    pub fn set_owner(&self, guild: Id, owner: Id) {
        self.world.change(|world| {
            world.guild_mut(guild).owner = Some(owner);
            world.dispatch(Some(guild), "GUILD_UPDATE", |world| world.guild_json(guild));
        });
    }

    /// An interaction's `member.permissions` does not follow this.
    pub fn set_role_permissions(&self, guild: Id, role: Id, permissions: u64) {
        self.world.change(|world| {
            world.guild_mut(guild).roles.insert(role, permissions);
            let event =
                json!({ "guild_id": guild.to_string(), "role": wire::role(role, permissions) });
            world.dispatch(Some(guild), "GUILD_ROLE_UPDATE", |_| event);
        });
    }

    pub fn delete_role(&self, guild: Id, role: Id) {
        self.world.change(|world| {
            world.guild_mut(guild).roles.remove(&role);
            let event = json!({ "guild_id": guild.to_string(), "role_id": role.to_string() });
            world.dispatch(Some(guild), "GUILD_ROLE_DELETE", |_| event);
        });
    }

    /// The role that an invitation with permissions makes for the bot.
    pub fn add_own_role(&self, guild: Id) -> Id {
        self.world.change(|world| {
            let id = world.next_id();
            let tags = json!({ "managed": true, "tags": { "bot_id": BOT.to_string() } });
            let role = wire::merged(wire::role(id, 0), tags);
            let event = json!({ "guild_id": guild.to_string(), "role": role });
            world.dispatch(Some(guild), "GUILD_ROLE_CREATE", |_| event);
            id
        })
    }

    pub fn add_private_thread(&self, parent: Id) -> Id {
        self.world.change(|world| {
            let id = world.next_id();
            let thread = Channel::new(ChannelKind::PrivateThread, world.channels[&parent].guild);
            world.add_channel(id, Channel { parent: Some(parent), ..thread });
            id
        })
    }

    pub async fn until_empty(&self, channel: Id) {
        let is_empty =
            |world: &mut World| world.channels[&channel].history.is_empty().then_some(());
        self.world.wait("a channel's messages to be deleted", is_empty).await;
    }

    /// How many messages everyone sees in a channel, deferrals included.
    pub fn public_messages(&self, channel: Id) -> usize {
        self.world.read(|world| world.channels[&channel].history.len())
    }
}
