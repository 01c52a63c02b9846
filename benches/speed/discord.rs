//! What a server's members notice: the start, the acknowledgement, and the wait in a rush.

use std::time::Duration;

use ambo::chat::Platform;
use ambo::clock::{MINUTE, between};
use futures_util::future::join_all;
use serde_json::json;
use tokio::time::sleep;

use crate::bot::{Bot, open_rig};
use crate::report::{Samples, Table, mib, time};
use crate::support::magisterium::Outcome;
use crate::support::rig::Rig;

const STARTS: usize = 9;
const COMMANDS: usize = 300;

/// The same command many times over.
#[derive(Default)]
pub struct Timings {
    pub acknowledged: Samples,
    pub shown: Samples,
}

pub async fn start_and_idle() -> Table {
    let note = "From spawning the process until Discord has its commands. Memory is resident.";
    let mut table = Table::new("Start and idle, on Discord", note, &["", "Ambo"]);
    let rig = open_rig().await;
    let first = Bot::start(&rig).await;
    table.row("First start, which makes the store", [time(first.ready_in)]);
    first.stop().await;
    table.row("Start to ready, p50", [starts(&rig).await.p50()]);
    table.row("Idle memory", [mib(Bot::start(&rig).await.idle_memory().await)]);
    table
}

pub async fn starts(rig: &Rig) -> Samples {
    let mut samples = Samples::default();
    for _ in 0..STARTS {
        let bot = Bot::start(rig).await;
        samples.push(bot.ready_in);
        bot.stop().await;
    }
    samples
}

pub async fn acknowledgements() -> Table {
    let note =
        "The stand-in's own time is included. A question is on disk before it is acknowledged.";
    let header = ["", "Acknowledged, p50", "p99", "Shown, p50", "p99"];
    let mut table = Table::new("Time to acknowledge", note, &header);
    let rig = open_rig().await;
    let bot = Bot::start(&rig).await;
    for command in ["help", "week", "today", "ask"] {
        let Timings { acknowledged, shown } = repeat(&rig, &bot, command, COMMANDS).await;
        let cells = [acknowledged.p50(), acknowledged.p99(), shown.p50(), shown.p99()];
        table.row(format!("`/{command}`"), cells);
    }
    let moderator = rig.moderator();
    let mut shown = Samples::default();
    for number in 0..COMMANDS {
        let sent = (rig.now)();
        moderator.mention(rig.channel, &format!("What does psalm {number} mean?"));
        shown.push(between(sent, rig.discord.next(rig.channel).await.at));
        bot.idle(Platform::Discord).await;
        rig.discord.take_all_unread();
    }
    table.row("A mention", [String::new(), String::new(), shown.p50(), shown.p99()]);
    table
}

/// Runs `ask`, or a command that needs no options.
pub async fn repeat(rig: &Rig, bot: &Bot<'_>, command: &str, times: usize) -> Timings {
    let (moderator, mut timings) = (rig.moderator(), Timings::default());
    for number in 0..times {
        let options = if command == "ask" { question(number) } else { json!({}) };
        let exchange = bot.run(&moderator, rig.channel, command, options).await;
        timings.acknowledged.push(exchange.acknowledged);
        timings.shown.push(exchange.shown);
    }
    timings
}

pub async fn ten_at_once() -> Table {
    const PEOPLE: usize = 10;
    const A_MINUTE: usize = 2;
    const ANSWER_TIME: Duration = Duration::from_secs(36);
    let ideal = MINUTE * ((PEOPLE - 1) / A_MINUTE) as u32 + ANSWER_TIME;

    let mut rig = Rig::on_real_time().await;
    rig.quota(A_MINUTE, 15);
    rig.magisterium.configure(|it| it.answer_time = ANSWER_TIME.try_into().unwrap());
    let _bot = Bot::start(&rig).await;
    let (rig, began) = (&rig, (rig.now)());
    let ask = async |number| rig.member().run(rig.channel, "ask", question(number)).await;
    join_all((0..PEOPLE).map(ask)).await;
    let mut answers = Vec::new();
    while answers.len() < PEOPLE && (rig.now)() < began + ideal + MINUTE {
        sleep(Duration::from_secs(1)).await;
        let said = rig.discord.take_all_unread().into_iter();
        answers.extend(said.filter(|it| it.text.contains("You asked")).map(|it| it.at));
    }

    let took = between(began, *answers.iter().max().expect("nobody was answered"));
    let calls = rig.magisterium.calls();
    let refused = calls.iter().filter(|call| matches!(call.outcome, Outcome::Refused(_))).count();
    let over = format!("{:.1}%", 100.0 * (took.div_duration_f64(ideal) - 1.0));
    let note = "At the real quota of 2 answers a minute, with 36 s for each.";
    let header = ["Answered", "Calls refused", "Last answer", "Ideal", "Over the ideal"];
    let mut table = Table::new("Ten ask at once", note, &header);
    table.row(answers.len(), [refused.to_string(), time(took), time(ideal), over]);
    table
}

fn question(number: usize) -> serde_json::Value {
    json!({ "question": format!("What does canon {number} mean?") })
}
