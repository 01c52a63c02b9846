//! An empty store against what retention leaves of a busy server's year.

use std::time::Duration;

use ambo::chat::{Community, PersonId, Platform, Reply};
use ambo::clock::DAY;
use ambo::document::parse_markdown;
use ambo::magisterium::{Outcome, Question};
use ambo::outbox::PUBLIC_LIFE;
use ambo::store::{Conversation, DATABASE_FILE, Result, Store, StoredReply, Tally};
use fastrand::Rng;

use crate::answers::markdown;
use crate::bot::{Bot, open_rig};
use crate::discord::{repeat, starts};
use crate::report::{Table, mib};
use crate::support::rig::Rig;

const QUESTIONS_A_DAY: u32 = 1000;
const PEOPLE: u32 = 2000;
/// Nothing older is kept.
const DAYS: u32 = 30;
const SEEN_FOR: Duration = DAY.saturating_mul(2);
const ROUNDS: usize = 50;

pub async fn empty_against_a_year() -> Table {
    let note = "After a year of 1,000 questions a day, retention leaves 30 days of conversations \
                and a week of replies. Commands are timed to their reply, p50.";
    let header =
        ["Store", "File", "Start", "`/ask`", "`/status`", "`/settings show`", "`/forget`", "Peak"];
    let mut table = Table::new("An empty store and a full one", note, &header);
    for (name, days) in [("Empty", 0), ("A busy year", DAYS)] {
        let rig = open_rig().await;
        fill(&rig, days).await.unwrap();
        let file = std::fs::metadata(rig.config().data_dir.join(DATABASE_FILE)).unwrap();
        let mut cells = vec![mib(file.len() as f64 / f64::from(1 << 20)), starts(&rig).await.p50()];
        let bot = Bot::start(&rig).await;
        for command in ["ask", "status", "settings show", "forget"] {
            cells.push(repeat(&rig, &bot, command, ROUNDS).await.shown.p50());
        }
        cells.push(mib(bot.process.memory("VmHWM")));
        table.row(name, cells);
    }
    table
}

async fn fill(rig: &Rig, days: u32) -> Result<()> {
    let (store, now) = (Store::open(&rig.config()).await?, (rig.now)());
    let (community, channel) =
        (Community::new(Platform::Discord, rig.guild), rig.channel.to_string());
    let outcome = Outcome { text: markdown(3000, &mut Rng::with_seed(2)), ..Outcome::default() };
    let blocks = parse_markdown(&outcome.text, &[]).blocks;
    let question =
        Question { text: "What is grace?".into(), topic: None, today: None, most_words: None };
    let turn = question.turn(&blocks.clone().into());

    let mut db = store.write().await?;
    for number in 0..days * QUESTIONS_A_DAY {
        let (id, age) =
            (store.vault().digest(&[&number.to_string()]), DAY / QUESTIONS_A_DAY * number);
        let person = store.vault().pseudonym(Platform::Discord, &PersonId::new(number % PEOPLE));
        let conversation = Conversation {
            id: id.clone(),
            community: community.clone(),
            platform: Some(Platform::Discord),
            channel: channel.clone(),
            thread: Some(number.to_string()),
            owner: None,
        };
        db.use_conversation(&conversation, now - age).await?;
        db.add_anchor(&id, &channel, &number.to_string()).await?;
        db.add_turn(&id, &person, "answer", &turn).await?;
        db.tally(Tally::Questions(&community), now - age).await?;
        if age < SEEN_FOR {
            db.first_sight(&id, now - age).await?;
        }
        // As many look-ups as questions.
        if age < DAY {
            db.put_outcome(
                &id,
                &store.vault().seal(&outcome)?,
                Some(&person),
                Some(now - age..now - age + DAY),
            )
            .await?;
        }
        if age < PUBLIC_LIFE {
            let reply = StoredReply {
                id,
                community: Some(community.clone()),
                person: Some(person),
                private: false,
                expires_at: now - age + PUBLIC_LIFE,
                shared: None,
            };
            db.put_reply(&reply, &store.vault().seal(&Reply::from(blocks.clone()))?).await?;
        }
    }
    db.commit().await?;
    store.close().await;
    Ok(())
}
