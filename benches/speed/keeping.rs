//! Suggestions, saved answers and corrections, with few saved answers and with the most.

use std::time::Duration;

use ambo::chat::{Community, Platform, Reply};
use ambo::clock::between;
use ambo::document::parse_markdown;
use ambo::store::{SavedAnswer, Store};
use fastrand::Rng;
use serde_json::json;

use crate::answers::markdown;
use crate::bot::{Bot, open_rig};
use crate::matrix::{Chat, add_account};
use crate::report::{SKIPPED, Samples, Table};

use crate::support::rig::Rig;

const SAVED: [usize; 2] = [10, 990];
const ROUNDS: usize = 9;
const JOBS: [&str; 6] = ["Suggestions", "`faq`", "Report", "Save", "Retract", "`setup`"];
const SYLLABLES: [&str; 16] = [
    "gra", "ce", "pu", "to", "ry", "bap", "tis", "ma", "sa", "cra", "men", "in", "dul", "gen",
    "po", "li",
];

pub async fn by_saved_answers() -> Table {
    let note = "To the first reply, p50. Suggestions are for the last keystroke of eight words.";
    let mut table = Table::new("Saved answers", note, &[&["", "Saved"], &JOBS[..]].concat());
    for saved in SAVED {
        let mut rig = open_rig().await;
        let account = add_account(&mut rig).await;
        let bot = Bot::start(&rig).await;
        let row = |samples: [Samples; 6]| {
            [saved.to_string()].into_iter().chain(samples.map(|each| each.p50()))
        };
        let titles = fill(&rig, Community::new(Platform::Discord, rig.guild), saved).await;
        table.row("Discord", row(on_discord(&rig, &bot, &titles).await));
        let Some(account) = account else {
            table.row("Matrix", [SKIPPED.into()]);
            continue;
        };
        let chat = Chat::with(&bot, account).await;
        let titles = fill(&rig, chat.community(), saved).await;
        table.row("Matrix", row(on_matrix(&chat, &bot, &titles).await));
    }
    table
}

async fn on_discord(rig: &Rig, bot: &Bot<'_>, titles: &[String]) -> [Samples; 6] {
    let mut samples: [Samples; 6] = Default::default();
    let mut random = Rng::with_seed(4);
    let moderator = rig.moderator();
    let channel = rig.channel;
    let alerts = json!({ "channel": rig.new_channel() });
    bot.run(&moderator, channel, "settings alerts", alerts).await;
    let submit = async |form| {
        let took = moderator.submit(&form, &["Words"]).await.delay;
        bot.idle(Platform::Discord).await;
        rig.discord.take_all_unread();
        took
    };
    for title in &titles[..ROUNDS] {
        let question = words(8, &mut random);
        // The first keystroke after a change reads the titles again.
        moderator.autocomplete(channel, "ask", "question", &question[..1]).await;
        let sent = (rig.now)();
        moderator.autocomplete(channel, "ask", "question", &question).await;
        let suggested = between(sent, (rig.now)());
        let answer = bot.run(&moderator, channel, "ask", json!({ "question": title })).await.reply;
        let times = [
            suggested,
            bot.run(&moderator, channel, "faq", json!({ "title": title })).await.shown,
            submit(moderator.press(&answer, "Report").await).await,
            submit(moderator.run_on(answer.id, "Save answer").await).await,
            submit(moderator.run_on(answer.id, "Retract answer").await).await,
            bot.run(&moderator, channel, "setup", json!({})).await.shown,
        ];
        record(&mut samples, times.map(Some));
    }
    samples
}

async fn on_matrix(chat: &Chat, bot: &Bot<'_>, titles: &[String]) -> [Samples; 6] {
    let mut samples: [Samples; 6] = Default::default();
    chat.command(bot, "!settings alerts here").await;
    for title in &titles[..ROUNDS] {
        let (_, answer) = chat.command(bot, &format!("!ask {title}")).await;
        let times = [
            None,
            Some(chat.command(bot, &format!("!faq {title}")).await.0),
            Some(chat.reply(bot, &answer, "!report").await),
            Some(chat.reply(bot, &answer, "!save Words").await),
            Some(chat.reply(bot, &answer, "!retract").await),
            Some(chat.command(bot, "!setup").await.0),
        ];
        record(&mut samples, times);
    }
    samples
}

fn record(samples: &mut [Samples; 6], times: [Option<Duration>; 6]) {
    for (samples, took) in samples.iter_mut().zip(times) {
        took.into_iter().for_each(|took| samples.push(took));
    }
}

/// Returns their titles.
async fn fill(rig: &Rig, community: Community, count: usize) -> Vec<String> {
    let mut random = Rng::with_seed(3);
    let body = Reply::from(parse_markdown(&markdown(3000, &mut random), &[]).blocks);
    let titles: Vec<_> = (0..count).map(|_| words(7, &mut random)).collect();
    let store = Store::open(&rig.config()).await.unwrap();
    let mut tx = store.write().await.unwrap();
    for (number, title) in titles.iter().enumerate() {
        let id = format!("{community} {number}");
        let answered_at = (rig.now)();
        let saved = SavedAnswer { origin: id.clone(), id, title: title.clone(), answered_at };
        tx.add_saved(&community, &saved, &body).await.unwrap();
    }
    tx.commit().await.unwrap();
    store.close().await;
    titles
}

/// Made of few syllables, so that many words are nearly alike.
fn words(count: usize, random: &mut Rng) -> String {
    let mut word = || -> String {
        (0..random.usize(1..5)).map(|_| SYLLABLES[random.usize(..SYLLABLES.len())]).collect()
    };
    (0..count).map(|_| word()).collect::<Vec<_>>().join(" ")
}
