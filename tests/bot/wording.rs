//! The words of an answer, of a recap and of a pastoral reply.

use serde_json::json;

use crate::support::magisterium::Reply;
use crate::support::rig::Rig;

#[tokio::test]
async fn a_pastoral_reply_and_its_contacts_are_in_the_language_of_the_words() {
    let mut rig = Rig::new().await;
    rig.set("care.self_harm", "Call the parish on 555 0100.");
    rig.start().await;
    let member = rig.member();
    member.say(member.dm, "ya no quiero vivir, quiero matarme");
    let note = rig.said_in(member.dm).await;
    note.has("programa").has("findahelpline").has("555 0100").lacks("talk to a person");
    rig.said_in(member.dm).await.has("Here is");
    rig.finish().await;
}

#[tokio::test]
async fn a_follow_up_comes_first_and_recalls_both_ends_of_the_answer() {
    let rig = Rig::started().await;
    // It fits one page, and yet is too long to be read whole for a recap.
    let body = format!("{}{}", "It is taught. ".repeat(70), "\n".repeat(80_000));
    rig.magisterium.reply_with("catholic_qa", move |asked| match asked {
        "May they?" => Reply::cited(format!("It depends. {body}\n\nIn short, they may not.")),
        _ => Reply::cited("For that reason."),
    });
    let member = rig.member();
    member.say(member.dm, "May they?");
    rig.said_in(member.dm).await.has("In short");
    member.say(member.dm, "Why not?");
    rig.said_in(member.dm).await.has("For that reason.");
    let sent = rig.magisterium.calls().pop().unwrap().text;
    assert!(sent.starts_with("Why not?\n") && sent.contains("Answer: It depends."), "{sent}");
    assert!(sent.ends_with("In short, they may not."), "{sent}");
    rig.finish().await;
}

#[tokio::test]
async fn an_answer_does_not_repeat_the_question_and_cites_a_canon_as_one() {
    let rig = Rig::started().await;
    rig.magisterium.reply_with("catholic_qa", |_| {
        let code = json!({ "document_title": "Code of Canon Law", "document_reference": "915" });
        let text = "# Who May Receive?\n\nThe baptised.\n\n## Limits\n\nThere are some.[^1]";
        Reply { data: Some(json!({ "citations": [code] })), ..Reply::text(text) }
    });
    let member = rig.member();
    member.say(member.dm, "who may receive");
    let answer = rig.said_in(member.dm).await;
    answer.lacks("Who May").lacks("## ").has("**Limits**").has("Code of Canon Law, can. 915");
    rig.finish().await;
}
