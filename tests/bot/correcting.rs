//! Reporting an answer, and taking it back.

use ambo::clock::DAY;
use serde_json::json;

use crate::support::discord::{ChannelKind, Said};
use crate::support::magisterium::Reply;
use crate::support::rig::Rig;
use crate::support::time::eventually;

const QUESTION: &str = "Can a layperson hear confessions?";

fn answer_at_length(rig: &Rig) {
    let text = "Wrongly, yes. It is a long story.\n\n".repeat(200);
    rig.magisterium.reply_with("catholic_qa", move |_| Reply::cited(text.clone()));
}

async fn retract(rig: &Rig, page: &Said, note: &str) -> Vec<Said> {
    let moderator = rig.moderator();
    let form = moderator.run_on(page.id, "Retract answer").await;
    moderator.submit(&form, &[note]).await;
    rig.all_said(page.channel).await
}

#[tokio::test]
async fn the_moderators_hear_of_a_report_once_with_a_link_and_no_name() {
    let rig = Rig::started().await;
    let alerts = rig.new_channel();
    rig.reply(&rig.moderator(), "settings alerts", json!({ "channel": alerts })).await;
    let (answer, _) = rig.open_thread(&rig.member(), QUESTION).await;
    let reader = rig.member();
    let form = reader.press(&answer, "Report").await;
    reader.submit(&form, &["@everyone see https://spam.example"]).await;
    rig.said().await.is_private().has("telling the moderators");
    let alert = rig.said_in(alerts).await;
    let link = format!("https://discord.com/channels/{}/{}/{}", rig.guild, rig.channel, answer.id);
    alert.has(&link).has("everyone see").lacks("https://spam").lacks(&reader.id.to_string());
    assert!(alert.pings.is_empty());

    rig.member().press(&answer, "Report").await;
    rig.said().await.is_private().has("reported already");
    rig.reply(&rig.moderator(), "settings show", json!({})).await.has(&link);
    assert_eq!(reader.autocomplete(rig.channel, "ask", "question", "confessions").await.len(), 1);
    rig.finish().await;
}

#[tokio::test]
async fn with_no_alerts_channel_a_report_goes_to_the_owner() {
    let rig = Rig::started().await;
    let owner = rig.moderator();
    rig.discord.set_owner(rig.guild, owner.id);
    let (answer, _) = rig.open_thread(&rig.member(), QUESTION).await;
    let reader = rig.member();
    reader.submit(&reader.press(&answer, "Report").await, &[]).await;
    rig.said().await.is_private();
    rig.said_in(owner.dm).await.has("reported").has("/settings alerts");

    reader.ask_privately(rig.channel, "Is it so?").await;
    assert_eq!(rig.said().await.buttons, ["Follow up"]);
    rig.finish().await;
}

#[tokio::test]
async fn a_retraction_takes_every_page_and_copy_and_ends_the_context() {
    let mut rig = Rig::started().await;
    answer_at_length(&rig);
    let other = rig.new_channel();
    let (lead, thread) = rig.open_thread(&rig.member(), QUESTION).await;
    let pages = rig.all_said(thread).await;
    rig.member().ask(other, QUESTION).await;
    let copy = rig.all_leads(other).await.remove(0);
    rig.discord.next_thread(other).await;
    rig.restart().await;

    rig.member().run_on(lead.id, "Retract answer").await;
    rig.said().await.is_private().has("Only moderators");
    retract(&rig, &pages[1], "Only a priest can.").await[0].is_private().has("retracted");
    for channel in [rig.channel, other] {
        rig.said_in(channel).await.has(QUESTION).has("Only a priest can.");
        assert_eq!(rig.discord.public_messages(channel), 1);
    }
    assert_eq!((rig.discord.public_messages(thread), rig.discord.public_messages(copy.id)), (0, 0));

    rig.magisterium.reply_with("catholic_qa", |_| Reply::cited("Only a priest."));
    rig.member().ask(thread, "Are you sure?").await;
    rig.said_in(thread).await;
    let follow_up = rig.magisterium.calls().pop().unwrap();
    assert_eq!((follow_up.text.as_str(), follow_up.context_sent), ("Are you sure?", None));
    rig.open_thread(&rig.member(), QUESTION).await.0.has("Only a priest.");
    rig.finish().await;
}

#[tokio::test]
async fn deleting_a_page_retracts_its_answer_in_that_community_alone() {
    let mut rig = Rig::new().await;
    let guild = rig.discord.add_guild();
    let elsewhere = rig.discord.add_channel(guild, ChannelKind::Text);
    rig.start().await;
    answer_at_length(&rig);
    let (lead, thread) = rig.open_thread(&rig.member(), QUESTION).await;
    rig.all_said(thread).await;
    rig.discord.member(guild).ask(elsewhere, QUESTION).await;
    rig.all_leads(elsewhere).await;
    rig.discord.next_thread(elsewhere).await;

    rig.moderator().delete(lead.id);
    rig.discord.until_empty(thread).await;
    assert_eq!(rig.discord.public_messages(rig.channel), 0);
    assert_eq!(rig.discord.public_messages(elsewhere), 1);
    rig.magisterium.reply_with("catholic_qa", |_| Reply::cited("Only a priest."));
    rig.open_thread(&rig.member(), QUESTION).await.0.has("Only a priest.");
    rig.finish().await;
}

#[tokio::test]
async fn nobody_is_pointed_to_what_was_deleted_while_the_bot_was_away_or_with_its_thread() {
    let mut rig = Rig::started().await;
    let (answer, _) = rig.open_thread(&rig.member(), QUESTION).await;
    rig.stop().await;
    rig.moderator().delete(answer.id);
    rig.start().await;
    let has_no_answer = async |rig: &Rig| {
        let offered = rig.member().autocomplete(rig.channel, "ask", "question", "layperson").await;
        (offered.len() == 1).then_some(()).ok_or_else(String::new)
    };
    eventually("the deletion to be noticed", async || has_no_answer(&rig).await).await;
    assert_eq!(rig.refusal_codes(), [10008]);
    let (_, thread) = rig.open_thread(&rig.member(), QUESTION).await;
    rig.discord.delete_channel(thread);
    eventually("the thread to be missed", async || has_no_answer(&rig).await).await;
    rig.open_thread(&rig.member(), QUESTION).await;
    assert_eq!(rig.magisterium.calls().len(), 2);
    rig.finish().await;
}

#[tokio::test]
async fn an_old_or_forgotten_answer_can_be_retracted_but_not_saved() {
    let rig = Rig::started().await;
    let asker = rig.member();
    let (answer, _) = rig.open_thread(&asker, QUESTION).await;
    rig.reply(&asker, "forget", json!({})).await;
    rig.moderator().run_on(answer.id, "Save answer").await;
    rig.said().await.has("no longer have");
    rig.advance(20 * DAY).await;
    let said = retract(&rig, &answer, "").await;
    said.iter().find(|said| !said.ephemeral).unwrap().has("an answer of mine").lacks("layperson");
    assert_eq!(rig.discord.public_messages(rig.channel), 1);
    rig.finish().await;
}
