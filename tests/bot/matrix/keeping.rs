//! Setting a room up, and correcting, keeping and finding its answers.

use matrix_sdk::ruma::RoomId;

use super::{ENCRYPTED, PLAIN, Parish};
use crate::support::matrix::{Draft, Person, Said};

async fn reply(parish: &Parish, who: &Person, room: &RoomId, to: &Said, text: &str) {
    parish.rig.settle().await;
    who.send(room, Draft::text(text).replying_to(&to.id, &parish.matrix.bot)).await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_room_is_greeted_once_and_set_up_by_a_few_answers() {
    let mut parish = Parish::started().await;
    let room = parish.room(PLAIN).await;
    parish.command(&room, "!setup", "In which language").await;
    parish.command(&room, "!setup skip", "calendar").await;
    parish.rig.settle().await;
    parish.rig.restart().await;
    let question = parish.command(&room, "!setup Poland", "time zone").await;
    reply(&parish, &parish.owner, &room, &question, "Atlantis").await;
    let refusal = parish.hears(&room, "What is your time zone?").await;
    reply(&parish, &parish.owner, &room, &refusal, "Warsaw").await;
    parish.hears(&room, "At what time").await;
    parish.command(&room, "!setup 6:30", "Europe/Warsaw").await;
    parish.command(&room, "!setup here", "today’s post").await;
    assert_eq!(parish.matrix.greetings(&room).await, 1);
    assert!(parish.questions().is_empty());
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn an_answer_is_reported_saved_found_and_retracted_by_replies() {
    let mut parish = Parish::new().await;
    parish.rig.quota(1, 15);
    parish.rig.start().await;
    let room = parish.room(ENCRYPTED).await;
    let member = parish.member(&room).await;
    let staff = parish.room(PLAIN).await;
    parish.command(&room, &format!("!settings alerts {staff}"), "Alerts").await;
    let answer = parish.exchange(&member, &room, "!ask What is limbo?", "!report").await;

    parish.rig.settle().await;
    parish.command(&room, "!ask what is limbo", answer.id.as_str()).await;
    let notice = parish.command(&room, "!ask Does limbo exist?", "1. 💬 What is limbo?").await;
    reply(&parish, &parish.owner, &room, &notice, "1").await;
    parish.hears(&room, answer.id.as_str()).await;
    parish.quiet(&room).await;

    reply(&parish, &member, &room, &answer, "!report It is no dogma").await;
    parish.hears(&room, "telling the moderators").await;
    assert!(parish.hears(&staff, "It is no dogma").await.body.contains(answer.id.as_str()));
    reply(&parish, &member, &room, &answer, "!save Limbo").await;
    parish.hears(&room, "Only moderators").await;
    reply(&parish, &parish.owner, &room, &answer, "!save Limbo of infants").await;
    parish.hears(&room, "Saved as").await;
    let shown = parish.exchange(&member, &room, "!faq infnats", "Saved by the moderators").await;

    reply(&parish, &parish.owner, &room, &answer, "!retract See CCC 1261").await;
    parish.hears(&room, "See CCC 1261").await;
    parish.hears(&room, "See CCC 1261").await;
    for page in [answer, shown] {
        parish.owner.sees_redacted(&room, &page.id).await;
    }
    parish.command(&room, "!faq limbo", "No answer has been saved").await;
    assert_eq!(parish.questions().len(), 1);
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_redacted_answer_is_asked_afresh_and_a_report_finds_the_owner() {
    let parish = Parish::started().await;
    let room = parish.room(PLAIN).await;
    let member = parish.member(&room).await;
    let answer = parish.exchange(&member, &room, "!ask What is limbo?", "You asked").await;
    parish.rig.settle().await;
    member.send(&room, Draft::text("!report").in_thread(answer.thread.as_ref().unwrap())).await;
    parish.hears(&room, "telling the moderators").await;
    parish.hears(&parish.owner.accept_invite().await, "reported").await;
    parish.owner.redact(&room, &answer.id).await;
    parish.exchange(&member, &room, "!ask What is limbo?", "You asked").await;
    assert_eq!(parish.questions().len(), 2);
    parish.finish().await;
}
