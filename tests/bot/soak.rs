//! The real binary under mixed traffic on both platforms, while everything around it fails.
//!
//! `AMBO_SOAK_COMMANDS`, `AMBO_SOAK_KILLS` and `AMBO_SOAK_SEED` size and seed it; the full form has
//! 10,000 commands and 100 kills. The seed fixes what is done to the bot, though not the instant at
//! which it strikes.

mod host;
mod rooms;

use std::time::Duration;

use ambo::chat::Platform;
use ambo::clock::DAY;
use ambo::store::Store;
use fastrand::Rng;
use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde_json::json;
use tokio::time::{sleep, timeout};

use self::host::Host;
use self::rooms::Rooms;
use crate::support::discord::{self, Id};
use crate::support::magisterium::Fault;
use crate::support::matrix::Line;
use crate::support::rig::{Rig, SECOND};
use crate::support::time::eventually;
use crate::support::traffic::{Request, Traffic};

/// It lies in the past, since by a later clock all of Synapse's events would be too old to answer.
const FIRST_POST: &str = "2025-03-17T07:00:00Z";
const SCHEDULES: usize = 20;
/// The time between two commands.
const GAP: Duration = Duration::from_millis(25);
const AT_ONCE: usize = 4;
/// Synapse is slow, so there is one question on Matrix for this many commands on Discord.
const COMMANDS_A_MATRIX_QUESTION: usize = 5;
const DAMAGE_EVERY: usize = 4;
/// The allocator and SQLite's page caches take a while to reach their sizes.
const MOST_GROWTH_MIB: f64 = 12.0;

const REQUESTS: [Request; 14] = [
    Request::Question,
    Request::Question,
    Request::PrivateQuestion,
    Request::PrivateQuestion,
    Request::Mention,
    Request::DirectMessage,
    Request::Lookup("saint", "name"),
    Request::Lookup("pope", "name"),
    Request::Lookup("diocese", "name"),
    Request::Lookup("search", "query"),
    Request::Other("readings"),
    Request::Other("help"),
    Request::Other("status"),
    Request::Other("settings show"),
];

const UPSTREAM_FAULTS: [Fault; 7] = [
    Fault::Error(-32603),
    Fault::RateLimited { seconds: 1 },
    Fault::FailedTask,
    Fault::HtmlPage,
    Fault::CutOff,
    Fault::Disconnect,
    Fault::Hang,
];

const DISCORD_FAULTS: [discord::Fault; 4] = [
    discord::Fault::BadGateway,
    discord::Fault::RateLimited { seconds: 0.5 },
    discord::Fault::Disconnect,
    discord::Fault::AcceptThenDisconnect,
];

#[derive(Clone, Copy, Debug)]
enum Mishap {
    GatewayDrop { resumable: bool },
    ClockAhead,
    ClockBack,
    FullDisk,
    HungConnections,
}

const MISHAPS: [Mishap; 6] = [
    Mishap::GatewayDrop { resumable: true },
    Mishap::GatewayDrop { resumable: false },
    Mishap::ClockAhead,
    Mishap::ClockBack,
    Mishap::FullDisk,
    Mishap::HungConnections,
];

struct Soak {
    host: Host,
    traffic: Traffic,
    rooms: Rooms,
    post_channels: Vec<Id>,
    /// Servers outside the ledger, whose rows get damaged.
    victims: Vec<Id>,
    random: Rng,
    /// Dealt like cards, so that even a short run meets each.
    mishaps: Vec<Mishap>,
}

#[tokio::test]
#[ignore = "needs Synapse, libfaketime and prlimit"]
async fn nothing_is_lost_doubled_or_disclosed_whatever_fails() {
    let commands = setting("COMMANDS", 180);
    let kills = setting("KILLS", MISHAPS.len());
    Soak::start(kills).await.run(commands, kills, true).await;
}

/// Only a process that lives on can show a leak.
#[tokio::test]
#[ignore = "needs Synapse, libfaketime and prlimit"]
async fn memory_does_not_grow_in_a_process_that_is_never_killed() {
    let commands = setting("COMMANDS", 240) / 2;
    let rounds = setting("KILLS", 8) / 2;
    let memory = Soak::start(0).await.run(commands, rounds.max(4), false).await;
    let growth = memory[memory.len() - 1] - memory[0];
    assert!(growth < MOST_GROWTH_MIB, "memory grew, day by day: {memory:.1?} MiB");
}

fn setting(name: &str, default: usize) -> usize {
    std::env::var(format!("AMBO_SOAK_{name}")).map_or(default, |value| value.parse().unwrap())
}

impl Soak {
    async fn start(kills: usize) -> Self {
        let mut rig = Rig::on_real_time().await;
        let first_post: Timestamp = FIRST_POST.parse().unwrap();
        rig.set_clock(first_post - DAY / 2);
        rig.quota(100_000, 100_000);
        rig.set("magisterium.timeout", "3s");
        rig.magisterium.configure(|it| it.answer_time = SignedDuration::from_millis(100));
        // This widens the gap between a message being taken and the bot knowing it.
        rig.discord.configure(|it| it.latency = Duration::from_millis(20));
        let soak = Self {
            traffic: Traffic::new(&mut rig),
            rooms: Rooms::new(&mut rig).await,
            post_channels: rig.add_schedules([first_post; SCHEDULES]).await,
            victims: (0..kills.div_ceil(DAMAGE_EVERY)).map(|_| rig.discord.add_guild()).collect(),
            host: Host::boot(rig),
            random: Rng::with_seed(setting("SEED", 1) as u64),
            mishaps: Vec::new(),
        };
        soak.traffic.reach_bot().await;
        soak.rooms.greet_bot().await;
        soak
    }

    /// Returns the bot's memory at the end of each day. With `kill`, every round has one.
    async fn run(mut self, commands: usize, rounds: usize, kill: bool) -> Vec<f64> {
        let rounds_a_day = (rounds / 10).max(2);
        let mut morning = FIRST_POST.parse().unwrap();
        let mut memory = Vec::new();
        for first in (0..rounds).step_by(rounds_a_day) {
            self.begin_day(morning);
            for round in first..rounds.min(first + rounds_a_day) {
                self.round(commands.div_ceil(rounds), kill).await;
                if kill && round % DAMAGE_EVERY == 1 {
                    self.damage_rows().await;
                }
            }
            self.end_day(morning).await;
            memory.push(self.host.memory());
            println!(
                "{morning}: {} shown on Discord, {} on Matrix, {:.1} MiB",
                self.traffic.read(),
                self.rooms.answered(),
                self.host.memory()
            );
            morning += DAY;
        }
        assert!(self.traffic.read() > commands / 3, "too little got through to prove anything");
        assert!(self.rooms.answered() > 0, "nothing got through on Matrix");
        memory
    }

    /// Spoils the settings and the waiting question of the next victim.
    async fn damage_rows(&mut self) {
        let rig = &self.host.rig;
        let guild = self.victims.pop().unwrap();
        let channel = rig.discord.add_channel(guild, discord::ChannelKind::Text);
        let moderator = rig.discord.moderator(guild);
        let community = format!("'discord:{guild}'");
        let settings = format!("communities WHERE id = {community} AND settings IS NOT NULL");
        let jobs = format!("jobs WHERE community = {community}");
        rig.magisterium.recover();
        rig.magisterium.hold();
        eventually("a server's settings and question", async || {
            let (command, options) = if rig.count_rows(&settings).await == 0 {
                ("settings caps", json!({ "hourly": 1000 }))
            } else if rig.count_rows(&jobs).await == 0 {
                ("ask", json!({ "question": format!("Who is in {guild}?") }))
            } else {
                return Ok(());
            };
            let _ = timeout(5 * SECOND, moderator.run(channel, command, options)).await;
            Err(format!("/{command} has stored nothing"))
        })
        .await;

        self.host.kill().await;
        let rig = &self.host.rig;
        rig.magisterium.release();
        rig.damage("communities", "settings", &format!("id = {community}")).await;
        rig.damage("jobs", "body", &format!("community = {community}")).await;
        self.host.launch();
        self.traffic.reach_bot().await;
        let rig = &self.host.rig;
        eventually("the damaged rows to be set aside", async || {
            let _ = timeout(5 * SECOND, moderator.run(channel, "status", json!({}))).await;
            let set_aside = rig.count_rows(&format!("set_aside WHERE id = {community}")).await;
            (set_aside == 1).then_some(()).ok_or_else(String::new)
        })
        .await;
    }

    fn begin_day(&self, morning: Timestamp) {
        for channel in &self.post_channels {
            self.traffic.ledger().expect_post(*channel, TimeZone::UTC.to_datetime(morning).date());
        }
        self.host.set_clock(morning);
    }

    /// A third of the commands meet a mishap, and perhaps a kill; the rest meet its aftermath.
    async fn round(&mut self, commands: usize, kill: bool) {
        let requests: Vec<_> =
            (0..commands).map(|_| self.random.choice(REQUESTS).unwrap()).collect();
        let (unlucky, rest) = requests.split_at(commands / 3);
        self.script_faults();
        self.send_through_trouble(unlucky, kill).await;
        self.traffic.reach_bot().await;
        // Each waits for an acknowledgement, so that a slow machine is not simply swamped.
        let send = async |request: &Request| {
            self.traffic.send(*request).await;
            sleep(GAP).await;
        };
        let on_discord = stream::iter(rest).for_each_concurrent(AT_ONCE, &send);
        tokio::join!(on_discord, ask_on_matrix(&self.rooms, rest.len()));
        self.rooms.proxy.set(Line::Open);
        self.traffic.read();
    }

    async fn send_through_trouble(&mut self, requests: &[Request], kill: bool) {
        let Self { host, traffic, rooms, random, mishaps, .. } = self;
        if mishaps.is_empty() {
            *mishaps = MISHAPS.into();
            random.shuffle(mishaps);
        }
        let traffic = &*traffic;
        let rooms = &*rooms;
        let sending = join_all((0..).zip(requests).map(|(index, request)| async move {
            sleep(GAP * index).await;
            traffic.send(*request).await;
        }));
        let length = GAP * requests.len() as u32;
        let trouble = async {
            sleep(length.mul_f64(random.f64() / 2.0)).await;
            let mishap = mishaps.pop().unwrap();
            strike(host, rooms, traffic, mishap, random).await;
            sleep(length.mul_f64(random.f64())).await;
            if kill {
                if let Mishap::HungConnections = mishap {
                    // The homeserver takes this answer, and the bot dies before it hears so.
                    rooms.proxy.set(Line::Unacknowledged);
                    rooms.ask().await;
                    rooms.proxy.hindered("/send/").await;
                }
                host.kill().await;
                rooms.proxy.set(Line::Open);
                // Often for longer than a nonce or an interaction lasts.
                host.shift_clock(SignedDuration::from_mins(random.i64(0..20)));
                host.launch();
            }
        };
        tokio::join!(sending, trouble, ask_on_matrix(rooms, requests.len()));
        host.limit_files("unlimited").await;
    }

    fn script_faults(&mut self) {
        let rig = &self.host.rig;
        let random = &mut self.random;
        rig.magisterium.fail(random.choice(UPSTREAM_FAULTS).unwrap(), random.usize(1..5));
        let channels = self.traffic.channels().chain(self.post_channels.iter().copied());
        for channel in random.choose_multiple(channels, 8) {
            rig.discord.fail(channel, random.choice(DISCORD_FAULTS).unwrap());
        }
    }

    /// Waits until nothing is owed or stored, hurrying the clock through the bot's back-offs.
    async fn end_day(&self, morning: Timestamp) {
        let Self { host, traffic, rooms, .. } = self;
        host.rig.magisterium.recover();
        host.set_clock(morning.max((host.rig.now)()));
        traffic.reach_bot().await;
        let store = Store::open(&host.rig.config()).await.unwrap();
        eventually("every reply and post", async || {
            let mut busy = false;
            for platform in [Platform::Discord, Platform::Matrix] {
                busy |= store.read().await.unwrap().has_work_for(platform).await.unwrap();
            }
            let on_matrix = rooms.settled().await;
            let on_discord = traffic.settled();
            if on_matrix.is_ok() && on_discord.is_ok() && !busy {
                return Ok(());
            }
            traffic.chase().await;
            sleep(Duration::from_millis(200)).await;
            host.shift_clock(SignedDuration::from_secs(10));
            Err(format!(
                "Matrix: {on_matrix:?}\nDiscord: {on_discord:?}\nthe store has work: {busy}"
            ))
        })
        .await;
        store.close().await;
    }
}

async fn ask_on_matrix(rooms: &Rooms, commands: usize) {
    for _ in 0..commands.div_ceil(COMMANDS_A_MATRIX_QUESTION) {
        rooms.ask().await;
    }
}

async fn strike(host: &Host, rooms: &Rooms, traffic: &Traffic, mishap: Mishap, random: &mut Rng) {
    match mishap {
        Mishap::GatewayDrop { resumable } => host.rig.discord.drop_connections(resumable),
        // Discord's clock moves too, and a request on its way must not outlive its nonce.
        Mishap::ClockAhead => host.shift_clock(SignedDuration::from_secs(random.i64(5..45))),
        Mishap::ClockBack => host.shift_clock(-SignedDuration::from_secs(random.i64(5..300))),
        Mishap::FullDisk => host.limit_files("0").await,
        Mishap::HungConnections => {
            rooms.proxy.set(Line::Holding("/send/"));
            let channel = random.choose_multiple(traffic.channels(), 1)[0];
            host.rig.discord.fail(channel, discord::Fault::AcceptThenHang);
        }
    }
}
