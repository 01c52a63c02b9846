//! Questions, threads and follow-ups on Discord.

use serde_json::json;

use crate::support::rig::Rig;

#[tokio::test]
async fn an_answer_opens_a_thread_that_keeps_its_context_across_a_crash() {
    let mut rig = Rig::started().await;
    let ann = rig.member();
    ann.run(rig.channel, "ask", json!({ "question": "What is grace?" })).await;
    let answer = rig.discord.next(rig.channel).await;
    assert!(answer.text.contains("You asked: What is grace?"));
    let (thread, name) = rig.discord.next_thread(rig.channel).await;
    assert_eq!(name, "What is grace?");

    rig.settle().await;
    rig.kill().await;
    rig.start().await;
    ann.mention(thread, "Can it be lost?");
    assert!(rig.discord.next(thread).await.text.contains("You asked: Can it be lost?"));
    let calls = rig.magisterium.calls();
    assert_eq!(
        (&calls[0].context_sent, &calls[1].context_sent),
        (&None, &calls[0].context_returned)
    );
    assert!(calls[1].text.contains("Question: What is grace?"), "{}", calls[1].text);
    rig.finish().await;
}
