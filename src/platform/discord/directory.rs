//! The few facts about each server that a request needs, as the gateway tells them.
//!
//! A server costs about 100 bytes, and 8 more for each of its channels.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use hashlink::LinkedHashSet;
use serde_json::Value;
use serenity::all::{Permissions, ShardInfo};
use tokio::sync::watch;

use super::wire::{self, Id};
use crate::clock::MINUTE;

/// Discord allows this many active threads in a server. An older one is looked up when needed.
const MOST_THREADS: usize = 1000;
const OWN_CHATS_KEPT: usize = 256;

/// Discord's numbers for the kinds of thread.
const ANNOUNCEMENT_THREAD: u64 = 10;
const PUBLIC_THREAD: u64 = 11;
const PRIVATE_THREAD: u64 = 12;

#[derive(Clone, Copy)]
pub enum Channel {
    Plain,
    Thread(Thread),
}

#[derive(Clone, Copy)]
pub struct Thread {
    pub id: Id,
    pub parent: Id,
    pub private: bool,
}

#[derive(Default)]
struct Guild {
    owner: Option<Id>,
    /// The role that an invitation makes for the bot, under its name.
    own_role: Option<Id>,
    moderator_roles: Vec<Id>,
    channels: Vec<Id>,
    threads: Vec<Thread>,
}

#[derive(Default)]
pub struct Directory {
    own_user: OnceLock<Id>,
    guilds: Mutex<HashMap<Id, Guild>>,
    /// The direct chats with the bot in which a command or a button was last used.
    own_chats: Mutex<LinkedHashSet<Id>>,
    /// For each shard, whether it has listed its servers.
    listed: watch::Sender<Vec<bool>>,
}

impl Channel {
    /// `None` if it does not say its kind.
    pub fn read(channel: &Value) -> Option<Self> {
        let id = wire::id_of(channel)?;
        let private = match channel["type"].as_u64()? {
            ANNOUNCEMENT_THREAD | PUBLIC_THREAD => false,
            PRIVATE_THREAD => true,
            _ if channel["thread_metadata"].is_object() => true,
            _ => return Some(Self::Plain),
        };
        let parent = wire::number(&channel["parent_id"]).unwrap_or(id);
        Some(Self::Thread(Thread { id, parent, private }))
    }

    /// A channel of unknown kind may be a private thread, so nothing may leave it.
    pub fn unknown(id: Id) -> Self {
        Self::Thread(Thread { id, parent: id, private: true })
    }
}

pub fn moderates(held: Permissions) -> bool {
    held.intersects(Permissions::ADMINISTRATOR | Permissions::MANAGE_GUILD)
}

impl Directory {
    pub fn set_own_user(&self, user: Id) {
        let _ = self.own_user.set(user);
    }

    pub fn expect_shards(&self, total: u32) {
        self.listed.send_replace(vec![false; total as usize]);
    }

    /// `present` is every server of a shard's new session.
    pub fn list(&self, shard: ShardInfo, present: &HashSet<Id>) {
        let mut guilds = self.guilds();
        guilds
            .retain(|id, _| wire::shard_of(*id, shard.total) != shard.id.0 || present.contains(id));
        for id in present {
            guilds.entry(*id).or_default();
        }
        drop(guilds);
        self.listed.send_modify(|listed| {
            if let Some(listed) = listed.get_mut(shard.id.0 as usize) {
                *listed = true;
            }
        });
    }

    /// Waits until every shard has listed its servers. False once a minute brings no further list.
    pub async fn is_complete(&self) -> bool {
        let is_whole = |listed: &[bool]| !listed.is_empty() && !listed.contains(&false);
        let mut listed = self.listed.subscribe();
        while !is_whole(&listed.borrow_and_update()) {
            if tokio::time::timeout(MINUTE, listed.changed()).await.is_err() {
                return false;
            }
        }
        true
    }

    /// Oldest first.
    pub fn guild_ids(&self) -> Vec<Id> {
        let mut ids: Vec<_> = self.guilds().keys().copied().collect();
        ids.sort_unstable();
        ids
    }

    pub fn has_guild(&self, guild: Id) -> bool {
        self.guilds().contains_key(&guild)
    }

    /// Takes a whole server, with its channels. True if the bot has just been added to it.
    pub fn put_guild(&self, id: Id, described: &Value) -> bool {
        let mut guild = Guild::default();
        guild.update(described, self.own_user.get());
        let channels = wire::items(&described["channels"]);
        for channel in channels.chain(wire::items(&described["threads"])) {
            guild.put_channel(channel);
        }
        guild.channels.shrink_to_fit();
        self.guilds().insert(id, guild).is_none()
    }

    /// Takes a server's owner and roles. True if the owner has changed.
    pub fn update_guild(&self, id: Id, described: &Value) -> bool {
        let changed = self.with(id, |guild| {
            let before = guild.owner;
            guild.update(described, self.own_user.get());
            guild.owner != before
        });
        changed == Some(true)
    }

    pub fn remove_guild(&self, id: Id) {
        self.guilds().remove(&id);
    }

    pub fn put_role(&self, guild: Id, role: &Value) {
        self.with(guild, |guild| guild.put_role(role, self.own_user.get()));
    }

    pub fn remove_role(&self, guild: Id, role: Id) {
        self.with(guild, |guild| guild.moderator_roles.retain(|known| *known != role));
    }

    pub fn put_channel(&self, guild: Id, channel: &Value) {
        self.with(guild, |guild| guild.put_channel(channel));
    }

    pub fn remove_channel(&self, guild: Id, channel: Id) {
        self.with(guild, |guild| {
            guild.channels.retain(|known| *known != channel);
            guild.threads.retain(|thread| thread.id != channel && thread.parent != channel);
        });
    }

    pub fn channel(&self, guild: Id, id: Id) -> Option<Channel> {
        self.with(guild, |guild| {
            let thread = guild.threads.iter().find(|thread| thread.id == id);
            let plain = || guild.channels.contains(&id).then_some(Channel::Plain);
            thread.copied().map(Channel::Thread).or_else(plain)
        })?
    }

    pub fn owner(&self, guild: Id) -> Option<Id> {
        self.with(guild, |guild| guild.owner)?
    }

    pub fn own_role(&self, guild: Id) -> Option<Id> {
        self.with(guild, |guild| guild.own_role)?
    }

    pub fn is_moderator(&self, guild: Id, person: Id, roles: &[Id]) -> bool {
        // Everyone holds the role that has the server's own id.
        let is_held = |role: &Id| *role == guild || roles.contains(role);
        let moderates = self.with(guild, |guild| {
            guild.owner == Some(person) || guild.moderator_roles.iter().any(is_held)
        });
        moderates == Some(true)
    }

    pub fn put_own_chat(&self, channel: Id) {
        let mut chats = self.own_chats.lock().unwrap_or_else(PoisonError::into_inner);
        chats.insert(channel);
        if chats.len() > OWN_CHATS_KEPT {
            chats.pop_front();
        }
    }

    pub fn is_own_chat(&self, channel: Id) -> bool {
        self.own_chats.lock().unwrap_or_else(PoisonError::into_inner).contains(&channel)
    }

    fn with<T>(&self, guild: Id, act: impl FnOnce(&mut Guild) -> T) -> Option<T> {
        self.guilds().get_mut(&guild).map(act)
    }

    fn guilds(&self) -> MutexGuard<'_, HashMap<Id, Guild>> {
        self.guilds.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Guild {
    fn update(&mut self, described: &Value, own_user: Option<&Id>) {
        self.owner = wire::number(&described["owner_id"]);
        self.moderator_roles.clear();
        for role in wire::items(&described["roles"]) {
            self.put_role(role, own_user);
        }
        self.moderator_roles.shrink_to_fit();
    }

    fn put_role(&mut self, role: &Value, own_user: Option<&Id>) {
        let Some(id) = wire::id_of(role) else { return };
        if wire::number(&role["tags"]["bot_id"]).is_some_and(|bot| Some(&bot) == own_user) {
            self.own_role = Some(id);
        }
        self.moderator_roles.retain(|known| *known != id);
        if moderates(wire::permissions(&role["permissions"])) {
            self.moderator_roles.push(id);
        }
    }

    fn put_channel(&mut self, described: &Value) {
        let Some(id) = wire::id_of(described) else { return };
        self.threads.retain(|thread| thread.id != id);
        match Channel::read(described) {
            Some(Channel::Plain) if !self.channels.contains(&id) => self.channels.push(id),
            // Discord tells of a thread again when it is reopened.
            Some(Channel::Thread(thread)) if described["thread_metadata"]["archived"] != true => {
                if self.threads.len() >= MOST_THREADS {
                    self.threads.remove(0);
                }
                self.threads.push(thread);
            }
            _ => {}
        }
    }
}
