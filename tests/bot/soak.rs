//! The real binary under mixed traffic, while everything around it fails.
//!
//! `AMBO_SOAK_COMMANDS`, `AMBO_SOAK_KILLS` and `AMBO_SOAK_SEED` size and seed it; the full form has
//! 10,000 commands and 100 kills. The seed fixes what is done to the bot, though not the instant at
//! which it strikes.

mod host;

use std::time::Duration;

use ambo::chat::Platform;
use ambo::clock::DAY;
use ambo::store::Store;
use fastrand::Rng;
use futures_util::future::join_all;
use futures_util::{StreamExt, stream};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use tokio::time::sleep;

use self::host::Host;
use crate::support::discord::{self, Id};
use crate::support::magisterium::Fault;
use crate::support::rig::Rig;
use crate::support::time::eventually;
use crate::support::traffic::{Request, Traffic};

const FIRST_POST: &str = "2027-03-15T07:00:00Z";
const SCHEDULES: usize = 20;
/// The time between two commands.
const GAP: Duration = Duration::from_millis(25);
const AT_ONCE: usize = 4;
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
}

const MISHAPS: [Mishap; 5] = [
    Mishap::GatewayDrop { resumable: true },
    Mishap::GatewayDrop { resumable: false },
    Mishap::ClockAhead,
    Mishap::ClockBack,
    Mishap::FullDisk,
];

struct Soak {
    host: Host,
    traffic: Traffic,
    post_channels: Vec<Id>,
    random: Rng,
    /// Dealt like cards, so that even a short run meets each.
    mishaps: Vec<Mishap>,
}

#[tokio::test]
#[ignore = "needs libfaketime and prlimit"]
async fn nothing_is_lost_doubled_or_disclosed_whatever_fails() {
    let (commands, kills) = (setting("COMMANDS", 300), setting("KILLS", 4).max(2));
    let mut soak = Soak::start(setting("SEED", 1)).await;
    // The second half has no kills, since only a process that lives on can show a leak.
    let (rounds, rounds_a_day) = (2 * kills, (kills / 10).max(2));
    let (mut morning, mut memory) = (FIRST_POST.parse().unwrap(), Vec::new());
    for first in (0..rounds).step_by(rounds_a_day) {
        soak.begin_day(morning);
        for round in first..rounds.min(first + rounds_a_day) {
            soak.round(commands.div_ceil(rounds), round < kills).await;
        }
        soak.end_day(morning).await;
        if first >= kills {
            memory.push(soak.host.memory());
        }
        println!("{morning}: {} shown, {:.1} MiB", soak.traffic.read(), soak.host.memory());
        morning += DAY;
    }
    assert!(soak.traffic.read() > commands / 3, "too little got through to prove anything");
    let growth = memory[memory.len() - 1] - memory[0];
    assert!(growth < MOST_GROWTH_MIB, "memory grew, day by day: {memory:.1?} MiB");
}

fn setting(name: &str, default: usize) -> usize {
    std::env::var(format!("AMBO_SOAK_{name}")).map_or(default, |value| value.parse().unwrap())
}

impl Soak {
    async fn start(seed: usize) -> Self {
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
            post_channels: rig.add_schedules([first_post; SCHEDULES]).await,
            host: Host::boot(rig),
            random: Rng::with_seed(seed as u64),
            mishaps: Vec::new(),
        };
        soak.traffic.reach_bot().await;
        soak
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
        stream::iter(rest).for_each_concurrent(AT_ONCE, &send).await;
        self.traffic.read();
    }

    async fn send_through_trouble(&mut self, requests: &[Request], kill: bool) {
        let Self { host, traffic, random, mishaps, .. } = self;
        if mishaps.is_empty() {
            *mishaps = MISHAPS.into();
            random.shuffle(mishaps);
        }
        let traffic = &*traffic;
        let sending = join_all((0..).zip(requests).map(|(index, request)| async move {
            sleep(GAP * index).await;
            traffic.send(*request).await;
        }));
        let length = GAP * requests.len() as u32;
        let trouble = async {
            sleep(length.mul_f64(random.f64() / 2.0)).await;
            strike(host, mishaps.pop().unwrap(), random).await;
            sleep(length.mul_f64(random.f64())).await;
            if kill {
                // Often for longer than a nonce or an interaction lasts.
                host.crash_for(SignedDuration::from_mins(random.i64(0..20))).await;
            }
        };
        tokio::join!(sending, trouble);
        host.limit_files("unlimited").await;
    }

    fn script_faults(&mut self) {
        let (rig, random) = (&self.host.rig, &mut self.random);
        rig.magisterium.fail(random.choice(UPSTREAM_FAULTS).unwrap(), random.usize(1..5));
        let channels = self.traffic.channels().chain(self.post_channels.iter().copied());
        for channel in random.choose_multiple(channels, 8) {
            rig.discord.fail(channel, random.choice(DISCORD_FAULTS).unwrap());
        }
    }

    /// Waits until nothing is owed or stored, hurrying the clock through the bot's back-offs.
    async fn end_day(&self, morning: Timestamp) {
        let (host, traffic) = (&self.host, &self.traffic);
        host.rig.magisterium.recover();
        host.set_clock(morning.max((host.rig.now)()));
        traffic.reach_bot().await;
        let store = Store::open(&host.rig.config()).await.unwrap();
        eventually("every reply and post", async || {
            let busy = store.read().await.unwrap().has_work_for(Platform::Discord).await.unwrap();
            let settled = traffic.settled();
            if settled.is_ok() && !busy {
                return Ok(());
            }
            traffic.chase().await;
            sleep(Duration::from_millis(200)).await;
            host.shift_clock(SignedDuration::from_secs(10));
            settled.and(Err("the store still has work".into()))
        })
        .await;
        store.close().await;
    }
}

async fn strike(host: &Host, mishap: Mishap, random: &mut Rng) {
    match mishap {
        Mishap::GatewayDrop { resumable } => host.rig.discord.drop_connections(resumable),
        // Discord's clock moves too, and a request on its way must not outlive its nonce.
        Mishap::ClockAhead => host.shift_clock(SignedDuration::from_secs(random.i64(5..45))),
        Mishap::ClockBack => host.shift_clock(-SignedDuration::from_secs(random.i64(5..300))),
        Mishap::FullDisk => host.limit_files("0").await,
    }
}
