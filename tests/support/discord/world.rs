//! Everything that this Discord knows.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};
use std::fmt;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::gateway::Session;
use super::interactions::Interaction;
use super::limits::Bucket;
use super::{BOT, ChannelKind, Fault, Id, Refusal, Said, Settings, permission};
use crate::support::time::Now;

const EPOCH_MILLISECONDS: i64 = 1_420_070_400_000;
/// The bits of a snowflake below its time, which also picks a guild's shard.
pub const SNOWFLAKE_SHIFT: u32 = 22;

pub struct World {
    pub now: Now,
    pub gateway_url: String,
    pub settings: Settings,
    pub guilds: BTreeMap<Id, Guild>,
    pub channels: HashMap<Id, Channel>,
    pub messages: HashMap<Id, Message>,
    pub commands: Vec<Value>,
    pub interactions: HashMap<Id, Interaction>,
    /// The message that each enforced nonce last made, and when.
    pub nonces: HashMap<String, (Id, Timestamp)>,
    pub buckets: HashMap<String, Bucket>,
    pub sessions: BTreeMap<Id, Session>,
    pub identifies: Vec<u64>,
    /// The path of each GET so far.
    pub reads: Vec<String>,
    /// Each fails one GET whose path holds this text.
    pub read_faults: Vec<(String, Fault)>,
    pub unread: BTreeMap<Id, VecDeque<Said>>,
    /// The messages that tell of a late answer.
    pub alerts: Vec<Said>,
    pub refusals: VecDeque<Refusal>,
    last_id: Id,
    last_snowflake: Id,
}

#[derive(Default)]
pub struct Guild {
    pub has_bot: bool,
    pub has_commands_alone: bool,
    pub joined_at: Timestamp,
    pub system_channel: Option<Id>,
    pub owner: Option<Id>,
    /// Each with its permissions.
    pub roles: BTreeMap<Id, u64>,
    pub members: HashMap<Id, Member>,
    /// Threads included.
    pub channels: BTreeSet<Id>,
}

#[derive(Default)]
pub struct Member {
    pub moderator: bool,
    pub roles: Vec<Id>,
}

pub struct Channel {
    pub kind: ChannelKind,
    pub guild: Option<Id>,
    pub name: String,
    pub parent: Option<Id>,
    pub recipient: Option<Id>,
    pub denied: u64,
    pub archived: bool,
    pub locked: bool,
    pub requires_tag: bool,
    pub typed_in: bool,
    /// The messages that are neither ephemeral nor deleted.
    pub history: BTreeSet<Id>,
    pub unread_threads: VecDeque<Id>,
    pub faults: VecDeque<Fault>,
}

pub struct Message {
    pub channel: Id,
    pub author: Id,
    pub created: Timestamp,
    /// The fields of the request that made it, with those of later edits laid over them.
    pub body: Value,
    pub replies_to: Option<Id>,
    /// The interaction that it responds to.
    pub interaction: Option<Id>,
    pub ephemeral: bool,
    /// A deferral that has no content yet.
    pub loading: bool,
    pub crossposted: bool,
}

impl Channel {
    pub fn new(kind: ChannelKind, guild: Option<Id>) -> Self {
        Self {
            kind,
            guild,
            name: "general".into(),
            parent: None,
            recipient: None,
            denied: 0,
            archived: false,
            locked: false,
            requires_tag: false,
            typed_in: false,
            history: BTreeSet::new(),
            unread_threads: VecDeque::new(),
            faults: VecDeque::new(),
        }
    }
}

impl World {
    pub fn new(now: Now, gateway_url: String) -> Self {
        Self {
            now,
            gateway_url,
            settings: Settings::default(),
            guilds: BTreeMap::new(),
            channels: HashMap::new(),
            messages: HashMap::new(),
            commands: Vec::new(),
            interactions: HashMap::new(),
            nonces: HashMap::new(),
            buckets: HashMap::new(),
            sessions: BTreeMap::new(),
            identifies: Vec::new(),
            reads: Vec::new(),
            read_faults: Vec::new(),
            unread: BTreeMap::new(),
            alerts: Vec::new(),
            refusals: VecDeque::new(),
            last_id: 2 * BOT,
            last_snowflake: 0,
        }
    }

    /// An id that is the same in every run, and that spreads guilds evenly over shards.
    pub fn next_id(&mut self) -> Id {
        let scatter = self.last_id.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 56;
        self.last_id += (1 + scatter) << SNOWFLAKE_SHIFT;
        self.last_id
    }

    /// An id that holds the time, since history is searched by it.
    pub fn next_snowflake(&mut self) -> Id {
        let elapsed = (self.now)().as_millisecond() - EPOCH_MILLISECONDS;
        let earliest = u64::try_from(elapsed).unwrap_or(0) << SNOWFLAKE_SHIFT;
        self.last_snowflake = earliest.max(self.last_snowflake) + 1;
        self.last_snowflake
    }

    pub fn guild_mut(&mut self, id: Id) -> &mut Guild {
        self.guilds.get_mut(&id).expect("no such guild")
    }

    pub fn channel_mut(&mut self, id: Id) -> &mut Channel {
        self.channels.get_mut(&id).expect("no such channel")
    }

    pub fn joined_guilds(&self, after: Id) -> impl Iterator<Item = Id> {
        let guilds = self.guilds.range(after.saturating_add(1)..);
        guilds.filter(|(_, guild)| guild.has_bot).map(|(id, _)| *id)
    }

    /// Whether the bot is in a guild. No guild means a DM, where it always is.
    pub fn has_bot(&self, guild: Option<Id>) -> bool {
        guild.is_none_or(|id| self.guilds[&id].has_bot)
    }

    pub fn bot_permissions(&self, channel: Id) -> u64 {
        let channel = &self.channels[&channel];
        let denied = channel.parent.map_or(channel.denied, |id| self.channels[&id].denied);
        if denied & permission::VIEW != 0 || !self.has_bot(channel.guild) {
            return 0;
        }
        permission::USUAL & !denied
    }

    pub fn add_channel(&mut self, id: Id, channel: Channel) {
        if let Some(guild) = channel.guild {
            self.guild_mut(guild).channels.insert(id);
        }
        if let Some(parent) = channel.parent {
            self.channel_mut(parent).unread_threads.push_back(id);
        }
        self.channels.insert(id, channel);
        self.announce_channel(id, "CREATE");
    }

    pub fn delete_channel(&mut self, id: Id) {
        self.announce_channel(id, "DELETE");
        let guild = self.channels[&id].guild.expect("a DM cannot be deleted");
        let all = self.guilds[&guild].channels.iter().copied();
        let threads: Vec<_> = all.filter(|other| self.channels[other].parent == Some(id)).collect();
        for gone in threads.into_iter().chain([id]) {
            self.guild_mut(guild).channels.remove(&gone);
            self.channels.remove(&gone);
        }
    }

    pub fn announce_channel(&mut self, id: Id, change: &str) {
        let channel = &self.channels[&id];
        let noun = match channel.kind {
            ChannelKind::Direct => return,
            ChannelKind::Thread | ChannelKind::PrivateThread => "THREAD",
            _ => "CHANNEL",
        };
        self.dispatch(channel.guild, &format!("{noun}_{change}"), |world| world.channel_json(id));
    }

    pub fn draft(&self, channel: Id, author: Id, body: Value) -> Message {
        Message {
            channel,
            author,
            created: (self.now)(),
            replies_to: super::wire::id(&body["message_reference"]["message_id"]),
            body,
            interaction: None,
            ephemeral: false,
            loading: false,
            crossposted: false,
        }
    }

    /// Stores a new message, and tells the gateway and the test about it.
    pub fn add_message(&mut self, id: Id, message: Message) {
        let channel = message.channel;
        let public = !message.ephemeral;
        let said = message.author == BOT && !message.loading;
        self.messages.insert(id, message);
        if said {
            self.note_said(id, false);
        }
        if public {
            self.channel_mut(channel).history.insert(id);
            self.channel_mut(channel).archived = false;
            self.announce_in(channel, "MESSAGE_CREATE", |world| world.message_event_json(id));
        }
    }

    pub fn delete_message(&mut self, id: Id) {
        let channel = self.messages.remove(&id).expect("no such message").channel;
        self.channel_mut(channel).history.remove(&id);
        let guild = self.channels[&channel].guild.map(|guild| guild.to_string());
        let event =
            json!({ "id": id.to_string(), "channel_id": channel.to_string(), "guild_id": guild });
        self.announce_in(channel, "MESSAGE_DELETE", |_| event);
    }

    pub fn note_said(&mut self, id: Id, edit: bool) {
        let said = Said::new(self, id, edit);
        // It follows its answer at no fixed point among other people's answers.
        if said.text.contains("Your answer has come") {
            return self.alerts.push(said);
        }
        self.unread.entry(said.channel).or_default().push_back(said);
    }

    fn announce_in(&mut self, channel: Id, event: &str, data: impl FnOnce(&Self) -> Value) {
        if self.bot_permissions(channel) & permission::VIEW != 0 {
            self.dispatch(self.channels[&channel].guild, event, data);
        }
    }
}

/// What a failing test needs to see.
impl fmt::Display for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 20;
        let connected = self.sessions.values().filter(|session| session.is_connected());
        writeln!(f, "Discord has {} gateway connection(s)", connected.count())?;
        for refusal in self.refusals.iter().take(SHOWN) {
            writeln!(f, "--- refused: {refusal}")?;
        }
        for said in self.unread.values().flatten().take(SHOWN) {
            writeln!(f, "--- unread in {} at {}:\n{said}", said.channel, said.at)?;
        }
        Ok(())
    }
}
