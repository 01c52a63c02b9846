//! Answers from a sentence to a short book.

use fastrand::Rng;

use crate::bot::{Bot, open_rig, spawn, time_run};
use crate::discord::repeat;
use crate::matrix::{Chat, add_account};
use crate::report::{SKIPPED, Samples, Table, mib};
use crate::support::magisterium::Reply;
use crate::support::rig::Rig;

const LENGTHS: [usize; 4] = [200, 2_000, 20_000, 200_000];
const ROUNDS: usize = 5;
const LAST_LINE: &str = "Amen";
const WORDS: &str = "the of and grace Church faith sacrament is in charity conscience teaches \
                     which Eucharist tradition *virtue* **baptism** ân-sủng miłość";

pub async fn by_length() -> Table {
    let note = "To the first page, p50, and the peak memory of a fresh process. The command line \
                is a whole run of `ambo chat`, which prints all of the answer.";
    let header = ["Characters", "Discord", "Peak", "Matrix", "Peak", "Command line", "Peak"];
    let mut table = Table::new("Long answers", note, &header);
    for length in LENGTHS {
        let mut rig = open_rig().await;
        let answer = format!("{}\n\n{LAST_LINE}", markdown(length, &mut Rng::with_seed(1)));
        rig.magisterium.reply_with("catholic_qa", move |_| Reply::cited(&answer));
        let (discord, terminal) = (on_discord(&rig).await, in_the_terminal(&rig).await);
        table.row(length, [discord, on_matrix(&mut rig).await, terminal].concat());
    }
    table
}

async fn on_discord(rig: &Rig) -> [String; 2] {
    let bot = Bot::start(rig).await;
    let shown = repeat(rig, &bot, "ask", ROUNDS).await.shown;
    let peak = bot.process.memory("VmHWM");
    bot.stop().await;
    [shown.p50(), mib(peak)]
}

async fn on_matrix(rig: &mut Rig) -> [String; 2] {
    let Some(account) = add_account(rig).await else {
        return [SKIPPED.into(), SKIPPED.into()];
    };
    let bot = Bot::start(rig).await;
    let (chat, mut shown) = (Chat::with(&bot, account).await, Samples::default());
    for _ in 0..ROUNDS {
        shown.push(chat.command(&bot, "!ask Why?").await.0);
    }
    [shown.p50(), mib(bot.process.memory("VmHWM"))]
}

async fn in_the_terminal(rig: &Rig) -> [String; 2] {
    let mut runs = Samples::default();
    for _ in 0..ROUNDS {
        runs.push(time_run(rig, &["chat"], "Why?\n").await);
    }
    let mut chat = spawn(rig, &["chat"]);
    chat.write("Why?\n").await;
    chat.line_with(LAST_LINE).await;
    [runs.p50(), mib(chat.memory("VmHWM"))]
}

/// Prose with citations, headings, lists, quotations and tables.
pub fn markdown(length: usize, random: &mut Rng) -> String {
    let vocabulary: Vec<_> = WORDS.split(' ').collect();
    let mut text = String::new();
    while text.len() < 2 * length {
        let kind = random.u8(..10);
        let mut words = |most| {
            let picks = (0..random.usize(most / 2..most)).map(|_| random.usize(..vocabulary.len()));
            picks.map(|index| vocabulary[index]).collect::<Vec<_>>().join(" ")
        };
        text.push_str(&match kind {
            0 => format!("## {}", words(6)),
            1 => format!("- {}\n- {}\n  - {}", words(20), words(20), words(10)),
            2 => format!("> {}[^2]", words(50)),
            3 => format!("| a | b |\n|---|---|\n| {} | {} |", words(8), words(8)),
            _ => format!("{}.[^1] {}.", words(40), words(60)),
        });
        text.push_str("\n\n");
    }
    text.chars().take(length).collect()
}
