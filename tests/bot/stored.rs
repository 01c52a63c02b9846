//! A store that an earlier release wrote still opens, whole.

use ambo::a2a::oauth::Login;
use ambo::chat::AccountId;
use ambo::clock::{DAY, MINUTE};
use ambo::store::DATABASE_FILE;
use serde_json::{Value, json};

use crate::support::rig::Rig;

const KEY: &str = "the key of the stores among the fixtures";

/// It was stopped 17 minutes after the rig's start, with a login, settings, a schedule, a direct
/// conversation, a private answer to collect, and one job of each kind under way.
#[tokio::test]
async fn the_bot_goes_on_from_format_1() {
    let mut rig = Rig::new().await;
    rig.set("database_url", Value::Null);
    rig.set("encryption_key", KEY);
    let (member, moderator) = (rig.member(), rig.moderator());
    let data = rig.folder.path().join("data");
    std::fs::create_dir(&data).unwrap();
    std::fs::write(data.join(DATABASE_FILE), include_bytes!("../fixtures/format-1.db")).unwrap();
    rig.set_clock((rig.now)() + 40 * MINUTE);
    rig.start().await;

    let resumed: String = rig.all_said(rig.channel).await.iter().map(ToString::to_string).collect();
    for text in ["You asked: Under way", "number 1324", "Monica", "Readings for Easter", "Exempla"]
    {
        assert!(resumed.contains(text), "{text} is not in:\n{resumed}");
    }
    rig.reply(&member, "status", json!({})).await.is_private().has("You asked: To collect");
    member.say(member.dm, "And now?");
    rig.said_in(member.dm).await.has("You asked: And now?");
    let follow_up = rig.magisterium.calls().pop().unwrap();
    assert!(follow_up.context_sent.is_some() && follow_up.text.contains("Question: Before"));
    rig.reply(&moderator, "settings show", json!({})).await.has("Ascension").has("questions 2");
    rig.advance(DAY).await;
    rig.post_in(rig.channel).await.0.has("16 March 2027");

    let login = rig
        .service()
        .core
        .context
        .store
        .read()
        .await
        .unwrap()
        .login::<Login>(&AccountId::Operator)
        .await;
    assert!(login.unwrap().is_some());
    rig.finish().await;
}
