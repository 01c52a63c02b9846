//! What the real Magisterium is recorded or likely to send, where it is not what one would hope.

use serde_json::json;

use crate::support::magisterium::{Fault, Reply};
use crate::support::rig::Rig;

#[tokio::test]
async fn a_quotation_outlasts_a_dead_id_and_a_failed_fetch() {
    let mut rig = Rig::new().await;
    rig.quota(2, 100);
    rig.start().await;
    let quote = async |reference: &str| {
        rig.reply(&rig.member(), "quote", json!({ "reference": reference })).await
    };
    quote("CCC 27").await.has("number 27.").lacks("footnote").lacks("^a").lacks("excerpt");
    assert_eq!(rig.magisterium.calls().len(), 3);

    quote("Nova Exempla, n. 7").await.has("number 7.");
    quote("Mt 10:25").await.has("The second verse.").lacks("first verse").lacks("third verse");
    quote("Magna Exempla 95").await.has("Read it online").has("/ref/95").lacks("The text of");

    rig.magisterium.fail_skill("document_fetch", Fault::FailedTask, 1);
    quote("LG 11").await.has("Read it online").lacks("could not answer");
    assert!(rig.sent_to("catholic_qa").is_empty());
    rig.finish().await;
}

#[tokio::test]
async fn a_reference_is_read_in_the_askers_language_or_asked_about() {
    let rig = Rig::started().await;
    let member = rig.member().with_locale("es-ES");
    let reference = |typed: &str| json!({ "reference": typed });
    let printed = "Catecismo de la Iglesia Católica, 1324";
    rig.reply(&member, "quote", reference(printed)).await.has(printed).has("number 1324.");
    let which = rig.reply(&member, "quote", reference("Gs 24")).await;
    which.has("Gaudium et Spes, 24").has("Josué 24");
    assert_eq!(which.options.len(), 2);
    rig.finish().await;
}

#[tokio::test]
async fn prose_is_shown_and_its_data_waits_behind_details() {
    let rig = Rig::started().await;
    rig.magisterium.reply_with("diocese_lookup", |_| Reply {
        text: Some("<p>It has 12 <i>deaneries</i>&#160;now.</p>".into()),
        data: Some(json!({ "seminarians": 12, "erected": "1873-01-02T00:00:00.000Z" })),
    });
    let member = rig.member();
    let card = rig.reply(&member, "diocese", json!({ "name": "Eastmere" })).await;
    card.has("12 *deaneries*").lacks("Seminarians").lacks("<p>").lacks("Page");
    member.press(&card, "Details").await;
    rig.said().await.is_private().has("**Seminarians:** 12").has("2 January 1873");
    rig.finish().await;
}

#[tokio::test]
async fn an_answer_that_comes_as_data_has_its_sources_and_is_recalled() {
    let rig = Rig::started().await;
    rig.magisterium.reply_with("catholic_qa", |_| {
        let source =
            json!({ "document_title": "On Grace", "source_url": "https://library.example/g" });
        Reply::data(json!({ "answer": "It is a gift. [^1]", "references": [source] }))
    });
    let member = rig.member();
    for question in ["What is grace?", "Whose gift?"] {
        member.say(member.dm, question);
        let answer = rig.said_in(member.dm).await;
        answer.has("It is a gift.").has("[On Grace](https://library.example/g)");
    }
    assert!(rig.sent_to("catholic_qa")[1].ends_with("Answer: It is a gift."));
    rig.finish().await;
}

#[tokio::test]
async fn a_failed_tasks_reason_reaches_its_asker() {
    let rig = Rig::started().await;
    for (reason, framing) in
        [("No saint was found.", "Nothing was found"), ("The index is down.", "could not answer")]
    {
        rig.magisterium.fail(Fault::FailedBecause(reason), 1);
        rig.reply(&rig.member(), "saint", json!({ "name": "Nemo" })).await.has(reason).has(framing);
    }
    rig.finish().await;
}
