//! Daily posts.

use ambo::clock::MINUTE;
use jiff::Timestamp;
use matrix_sdk::ruma::RoomId;
use serde_json::json;

use super::{ENCRYPTED, PLAIN, Parish};
use crate::support::matrix::{Draft, Line, NewRoom, Said};

impl Parish {
    /// The next lead, once its readings and saints have followed in its thread.
    pub(super) async fn hears_post(&self, room: &RoomId) -> Said {
        let lead = self.hears(room, "Gospel: ").await;
        let texts = [self.matrix.next(room).await, self.matrix.next(room).await];
        assert!(
            lead.thread.is_none() && texts.iter().all(|said| said.thread == Some(lead.id.clone()))
        );
        for words in ["Isaiah 55:10-11\n", "An abbess"] {
            assert!(texts.iter().any(|said| said.body.contains(words)), "{words}: {texts:?}");
        }
        assert!(texts.iter().all(|said| said.msgtype == "m.notice"));
        lead
    }

    /// The homeserver has the post, and the bot does not know it.
    async fn kill_while_posting(&mut self, due: Timestamp) {
        self.rig.settle().await;
        self.proxy.set(Line::Unacknowledged);
        self.rig.set_clock(due);
        self.proxy.hindered("/send/").await;
        self.rig.kill().await;
        self.proxy.set(Line::Open);
    }
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_post_goes_out_once_across_a_kill_and_can_be_asked_about() {
    let mut parish = Parish::started().await;
    let (owner, bot) = (parish.owner.clone(), parish.matrix.bot.clone());
    let room = parish.room(ENCRYPTED).await;
    let (due, time) = parish.later();
    let add = format!("!daily add {time} role=@room");
    parish.command(&room, &format!("!daily add {time} role=@all"), "only role").await;
    parish.command(&room, &add, "may notify the room").await;
    owner.set_power(&room, &bot, 50).await;

    parish.kill_while_posting(due).await;
    parish.rig.start().await;
    parish.rig.settle().await;
    let post = parish.hears_post(&room).await;
    assert_eq!((post.msgtype.as_str(), &post.mentions), ("m.text", &json!({ "room": true })));
    parish.command(&room, "!daily list", ", posted").await;

    owner.send(&room, Draft::text("Who is the sower?").replying_to(&post.id, &bot)).await;
    parish.hears(&room, "You asked").await;
    let asked = parish.rig.magisterium.calls().pop().unwrap().text;
    assert!(asked.contains("readings") && asked.contains("Who is the sower?"), "{asked}");
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_room_where_the_bot_may_not_speak_takes_no_schedule_and_explains_a_missing_post() {
    let parish = Parish::started().await;
    let (owner, bot) = (&parish.owner, &parish.matrix.bot);
    let (room, other) = (parish.room(PLAIN).await, parish.room(PLAIN).await);
    let (due, time) = parish.later();
    parish.command(&room, &format!("!daily add {time} post=readings"), "Added").await;

    owner.set_power(&room, bot, -1).await;
    owner.say(&room, &format!("!daily add {time} post=saints")).await;
    parish.quiet(&other).await;
    parish.quiet(&other).await;
    parish.rig.go_to(due).await;

    owner.set_power(&room, bot, 0).await;
    let list = parish.command(&room, "!daily list", "I lack the permission to post there").await;
    assert!(!list.body.contains("Saints"), "{}", list.body);
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn under_a_rate_limit_an_answer_overtakes_a_post_to_an_alias() {
    let mut parish = Parish::started().await;
    let alias = parish.matrix.bot.localpart().to_owned();
    let posts = parish.room(NewRoom { alias: Some(&alias), ..PLAIN }).await;
    // Encrypting takes long enough for a post to get ahead, if it were let.
    let room = parish.room(ENCRYPTED).await;
    let (due, _) = parish.later();
    let cron = due.strftime("0 %-H * * *").to_string();
    let schedule = json!({ "target": format!("matrix:#{alias}:localhost"), "cron": cron });
    parish.rig.set("schedule", json!([schedule]));
    parish.rig.restart().await;

    parish.proxy.set(Line::Limited);
    parish.rig.set_clock(due);
    parish.proxy.hindered("/send/m.room.message").await;
    parish.owner.say(&room, "!ask Am I first?").await;
    parish.proxy.hindered("/send/m.room.encrypted").await;
    parish.proxy.set(Line::Open);
    let answer = parish.hears(&room, "You asked: Am I first?").await;
    let post = parish.hears_post(&posts).await;
    assert!(answer.at <= post.at, "the answer came at {}, the post at {}", answer.at, post.at);
    assert_eq!((post.msgtype.as_str(), &post.mentions), ("m.text", &json!({})));
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_new_device_finds_the_post_that_the_old_one_never_heard_back_about() {
    let mut parish = Parish::started().await;
    let room = parish.room(PLAIN).await;
    let (due, time) = parish.later();
    parish.command(&room, &format!("!daily add {time}"), "Added").await;
    parish.kill_while_posting(due).await;
    parish.matrix.sign_bot_out().await;
    parish.rig.set_clock(due + 10 * MINUTE);
    parish.rig.start().await;
    parish.rig.settle().await;
    parish.hears_post(&room).await;
    parish.command(&room, "!daily list", ", posted").await;
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn today_gives_the_lead_in_the_room_and_the_texts_in_its_thread() {
    let parish = Parish::started().await;
    let room = parish.room(ENCRYPTED).await;
    parish.owner.say(&room, "!today 2027-03-26").await;
    assert!(parish.hears_post(&room).await.body.contains("Fast and abstinence"));
    parish.command(&room, "!week 2027-03-21", "Good Friday").await;
    parish.finish().await;
}
