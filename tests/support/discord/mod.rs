//! A stateful Discord: the REST API and the gateway, with the real service's limits.
//!
//! A test builds servers through [`Discord`], acts as a [`Person`], and reads what the bot
//! [`Said`]. Whatever Discord would reject is rejected, and kept as a [`Refusal`].

mod channels;
mod commands;
mod gateway;
mod interactions;
mod limits;
mod people;
mod refusal;
mod rest;
mod routes;
mod said;
mod servers;
mod shapes;
mod trouble;
mod wire;
mod world;

use std::time::Duration;

use axum::Router;
use axum::routing::get;
use jiff::SignedDuration;
use serde_json::{Value, json};

pub use self::people::Person;
pub use self::refusal::Refusal;
pub use self::said::Said;
pub use self::shapes::Shape;
use self::world::{Channel, Guild, World};
use super::stand_in::{Shared, listen, serve};
use super::time::Now;

pub type Id = u64;

pub const TOKEN: &str = "MTAwMDAwMDAwMDAwMDAwMDAx.stand.in";
/// The id of the bot's user, and of its application.
pub const BOT: Id = 100_000_000_000_000_001;
/// Owns the application, and every server that has no other owner.
pub const OPERATOR: Id = BOT + 1;

pub mod permission {
    pub const ADMINISTRATOR: u64 = 1 << 3;
    pub const MANAGE_GUILD: u64 = 1 << 5;
    pub const VIEW: u64 = 1 << 10;
    pub const SEND: u64 = 1 << 11;
    pub const EMBED: u64 = 1 << 14;
    pub const ATTACH: u64 = 1 << 15;
    pub const HISTORY: u64 = 1 << 16;
    pub const CREATE_THREADS: u64 = 1 << 35;
    pub const SEND_IN_THREADS: u64 = 1 << 38;
    /// What everyone has until a channel denies it.
    pub const USUAL: u64 =
        VIEW | SEND | EMBED | ATTACH | HISTORY | CREATE_THREADS | SEND_IN_THREADS;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChannelKind {
    Text = 0,
    Direct = 1,
    Announcement = 5,
    Thread = 11,
    PrivateThread = 12,
    Forum = 15,
    Media = 16,
}

impl ChannelKind {
    fn holds_only_posts(self) -> bool {
        matches!(self, Self::Forum | Self::Media)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    BadGateway,
    /// A 403 from the proxy in front of Discord.
    Blocked,
    RateLimited {
        seconds: f64,
    },
    /// The connection closes before the request has any effect.
    Disconnect,
    /// The request takes effect, and then the connection closes.
    AcceptThenDisconnect,
    /// The request takes effect, and is never answered.
    AcceptThenHang,
}

#[derive(Clone, Copy)]
pub enum Resumes {
    Confirmed,
    Unanswered,
    RateLimited,
}

pub struct Settings {
    /// The least that `/gateway/bot` recommends; more if the number of guilds needs it.
    pub shards: u64,
    pub identifies_remaining: u64,
    pub identifies_reset_after: Duration,
    pub bot_public: bool,
    /// The people of the application's team, each with whether they have accepted.
    pub team: Vec<(Id, bool)>,
    /// Whether the gateway takes connections, which it does not behind some proxies.
    pub gateway_open: bool,
    /// What the gateway does when it is asked to resume.
    pub resumes: Resumes,
    pub shape: Shape,
    /// Whether User Install is on in the Developer Portal.
    pub user_install_offered: bool,
    /// Whether the limit of 50 requests a second applies.
    pub global_limit: bool,
    /// How many requests each route of each channel allows, and in how long.
    pub route_limit: Option<(u32, SignedDuration)>,
    /// Real time added to every REST reply.
    pub latency: Duration,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            shards: 1,
            identifies_remaining: 1000,
            identifies_reset_after: Duration::from_secs(3600),
            bot_public: false,
            team: Vec::new(),
            gateway_open: true,
            resumes: Resumes::Confirmed,
            shape: Shape::Usual,
            user_install_offered: true,
            global_limit: false,
            route_limit: None,
            latency: Duration::ZERO,
        }
    }
}

#[derive(Clone)]
pub struct Discord {
    /// The bot's `api_base`.
    pub url: String,
    world: Shared<World>,
}

impl Discord {
    pub async fn start(now: Now) -> Self {
        let (listener, url) = listen().await;
        let gateway_url = format!("{}/socket", url.replacen("http", "ws", 1));
        let world = Shared::new(World::new(now, gateway_url));
        let router = Router::new()
            .route("/socket", get(gateway::connect))
            .fallback(rest::handle)
            .with_state(world.clone());
        serve(listener, router);
        Self { url, world }
    }

    pub fn configure(&self, change: impl FnOnce(&mut Settings)) {
        self.world.change(|world| change(&mut world.settings));
    }

    pub fn add_guild(&self) -> Id {
        let guild = self.add_guild_without_bot();
        self.add_bot(guild);
        guild
    }

    /// A server whose members can reach the bot only through their own installs.
    pub fn add_guild_without_bot(&self) -> Id {
        self.world.change(|world| {
            let id = world.next_id();
            world.guilds.insert(id, Guild::default());
            id
        })
    }

    /// As if it had been there for long, so that it greets nobody.
    pub fn add_bot(&self, guild: Id) {
        self.join(guild, 30 * ambo::clock::DAY);
    }

    pub fn invite_bot(&self, guild: Id, system_channel: Option<Id>) {
        self.world.change(|world| world.guild_mut(guild).system_channel = system_channel);
        self.join(guild, std::time::Duration::ZERO);
    }

    fn join(&self, guild: Id, ago: std::time::Duration) {
        self.world.change(|world| {
            world.guild_mut(guild).has_bot = true;
            world.guild_mut(guild).joined_at = (world.now)() - ago;
            world.dispatch(Some(guild), "GUILD_CREATE", |world| world.guild_create_json(guild));
        });
    }

    pub fn remove_bot(&self, guild: Id) {
        self.world.change(|world| {
            world.dispatch(Some(guild), "GUILD_DELETE", |_| json!({ "id": guild.to_string() }));
            world.guild_mut(guild).has_bot = false;
        });
    }

    pub fn add_channel(&self, guild: Id, kind: ChannelKind) -> Id {
        self.world.change(|world| {
            let id = world.next_id();
            world.add_channel(id, Channel::new(kind, Some(guild)));
            id
        })
    }

    pub fn add_role(&self, guild: Id) -> Id {
        self.world.change(|world| {
            let id = world.next_id();
            world.guild_mut(guild).roles.insert(id, 0);
            id
        })
    }

    /// Sets which [`permission`]s the bot lacks in a channel and its threads. Zero restores all.
    pub fn deny(&self, channel: Id, permissions: u64) {
        self.update_channel(channel, |channel| channel.denied = permissions);
    }

    pub fn require_tag(&self, forum: Id) {
        self.update_channel(forum, |forum| forum.requires_tag = true);
    }

    pub fn archive(&self, thread: Id) {
        self.update_channel(thread, |thread| thread.archived = true);
    }

    pub fn lock(&self, thread: Id) {
        self.update_channel(thread, |thread| {
            thread.archived = true;
            thread.locked = true;
        });
    }

    pub fn delete_channel(&self, channel: Id) {
        self.world.change(|world| world.delete_channel(channel));
    }

    /// Queues a fault for the bot's next post or edit in a channel, interaction callbacks aside.
    pub fn fail(&self, channel: Id, fault: Fault) {
        self.world.change(|world| world.channel_mut(channel).faults.push_back(fault));
    }

    /// Waits until every shard has identified or resumed since the last call.
    pub async fn connected(&self) {
        let mut connected = 0;
        loop {
            let shards = self.world.wait("a gateway connection", World::take_new_connection).await;
            connected += 1;
            if connected >= shards {
                return;
            }
        }
    }

    /// How many gateway connections are open.
    pub fn connections(&self) -> usize {
        self.world
            .read(|world| world.sessions.values().filter(|session| session.is_connected()).count())
    }

    /// Closes every gateway connection. Only resumable sessions keep the events that they miss.
    pub fn drop_connections(&self, resumable: bool) {
        self.close_connections(if resumable { gateway::RESUMABLE } else { 4009 });
    }

    /// The intents of each attempt to identify.
    pub fn identifies(&self) -> Vec<u64> {
        self.world.read(|world| world.identifies.clone())
    }

    /// The application's commands, once the bot has registered some.
    pub async fn commands(&self) -> Vec<Value> {
        let registered = |world: &mut World| Some(world.commands.clone()).filter(|c| !c.is_empty());
        self.world.wait("the bot's commands", registered).await
    }

    /// The next thing that the bot says or edits in a channel. A deferral is not one.
    pub async fn next(&self, channel: Id) -> Said {
        let unread = |world: &mut World| world.unread.get_mut(&channel)?.pop_front();
        self.world.wait(&format!("a message in {channel}"), unread).await
    }

    /// The next message in a channel that tells of a late answer.
    pub async fn next_alert(&self, channel: Id) -> Said {
        let unread = |world: &mut World| {
            let index = world.alerts.iter().position(|alert| alert.channel == channel)?;
            Some(world.alerts.remove(index))
        };
        self.world.wait(&format!("an alert in {channel}"), unread).await
    }

    /// Everything unread in a channel so far.
    pub fn take_unread(&self, channel: Id) -> Vec<Said> {
        self.world.change(|world| world.unread.remove(&channel).unwrap_or_default().into())
    }

    /// Everything unread so far, wherever it is.
    pub fn take_all_unread(&self) -> Vec<Said> {
        self.world
            .change(|world| std::mem::take(&mut world.unread).into_values().flatten().collect())
    }

    /// The id and name of the oldest thread or forum post in a channel that was not yet returned.
    pub async fn next_thread(&self, channel: Id) -> (Id, String) {
        let unread = |world: &mut World| {
            let thread = world.channel_mut(channel).unread_threads.pop_front()?;
            Some((thread, world.channels[&thread].name.clone()))
        };
        self.world.wait(&format!("a thread in {channel}"), unread).await
    }

    /// Waits until the bot has published a message to an announcement channel's followers.
    pub async fn crossposted(&self, message: Id) {
        let published = |world: &mut World| world.messages[&message].crossposted.then_some(());
        self.world.wait("a crosspost", published).await;
    }

    /// Waits until the bot has shown itself typing in a channel.
    pub async fn typed(&self, channel: Id) {
        let typed = |world: &mut World| world.channels[&channel].typed_in.then_some(());
        self.world.wait("a typing indicator", typed).await;
    }

    pub async fn next_refusal(&self) -> Refusal {
        self.world.wait("a refusal", |world| world.refusals.pop_front()).await
    }

    pub fn take_refusals(&self) -> Vec<Refusal> {
        self.world.change(|world| world.refusals.drain(..).collect())
    }

    /// Fails on any message or refusal that the test has not looked at.
    #[track_caller]
    pub fn assert_all_read(&self) {
        let left = self.world.read(|world| {
            let unread = world.unread.values().any(|queue| !queue.is_empty());
            (unread || !world.refusals.is_empty()).then(|| world.to_string())
        });
        if let Some(left) = left {
            panic!("the test did not read everything\n{left}");
        }
    }

    fn update_channel(&self, id: Id, update: impl FnOnce(&mut Channel)) {
        self.world.change(|world| {
            update(world.channel_mut(id));
            world.announce_channel(id, "UPDATE");
        });
    }
}
