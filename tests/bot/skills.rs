//! The look-ups, from a slash command to what is shown.

use insta::assert_snapshot;
use serde_json::json;

use crate::support::magisterium::Reply;
use crate::support::rig::Rig;

#[tokio::test]
async fn each_skill_has_a_reply_worth_reading() {
    let rig = Rig::started().await;
    let commands = [
        ("search", json!({ "query": "Laudato Si" })),
        ("document", json!({ "id": "Lumen_Gentium:11" })),
        ("quote", json!({ "reference": "(CCC 1324–1327)." })),
        ("saint", json!({ "name": "Monica" })),
        ("pope", json!({ "name": "Pius" })),
        ("clergy", json!({ "name": "John Sample" })),
        ("diocese", json!({ "name": "Exemplum" })),
        ("stats", json!({ "diocese": "Exemplum" })),
        ("help", json!({})),
    ];
    for (command, options) in commands {
        let reply = rig.reply(&rig.member(), command, options).await;
        assert_snapshot!(command, reply.has("Powered by Magisterium AI").snapshot());
    }
    assert!(rig.sent_to("catholic_qa").is_empty());
    rig.finish().await;
}

#[tokio::test]
async fn a_pick_opens_a_hit_a_match_or_another_chart() {
    let mut rig = Rig::started().await;
    let member = rig.member();
    let hits = rig.reply(&member, "search", json!({ "query": "Laudato Si" })).await;
    let chart = rig.reply(&member, "stats", json!({ "diocese": "Exemplum" })).await;
    rig.restart().await;
    rig.member().pick(&hits, &hits.options[1]).await;
    rig.said().await.is_public().has("The text of Laudato Si, number 2.");
    member.pick(&chart, "Priests").await;
    let priests = rig.said().await;
    assert_eq!(priests.has("Priests").files, ["chart.png"]);
    assert_eq!(rig.sent_to("diocese_statistics_lookup").len(), 1);

    rig.magisterium.reply_with("saint_lookup", |asked| match asked {
        "Teresa" => Reply::data(
            json!({ "matches": [{ "name": "Teresa of Ávila" }, { "name": "Teresa of Calcutta" }] }),
        ),
        "Nobody" => Reply::data(json!({ "matches": [] })),
        name => Reply::text(format!("**{name}** was a Carmelite.")),
    });
    let matches = rig.reply(&member, "saint", json!({ "name": "Teresa" })).await;
    member.pick(&matches, "1. Teresa of Ávila").await;
    rig.said().await.has("was a Carmelite");
    rig.reply(&member, "saint", json!({ "name": "Nobody" })).await.has("No match");
    rig.finish().await;
}

#[tokio::test]
async fn a_quotation_is_the_right_text_or_none() {
    let rig = Rig::started().await;
    let member = rig.member().with_locale("en-GB");
    let quote = async |reference: &str| {
        rig.reply(&member, "quote", json!({ "reference": reference })).await
    };
    quote("CCC 2866").await.has("from 1 to 2865");
    let which = quote("CIC 1324").await;
    assert!(rig.magisterium.calls().is_empty() && which.options.len() == 2);
    let code = which.options.iter().find(|option| option.contains("Canon Law")).unwrap();
    member.pick(&which, code).await;
    rig.said().await.has("The text of Code of Canon Law, number 1324.");

    rig.magisterium.reply_with("document_fetch", |id| {
        let title = "Catechism of the Catholic Church";
        Reply::data(json!({ "found": true, "id": id, "title": title, "text": "Other words.", "metadata": { "ref": "17" } }))
    });
    quote("ccc915").await.has("will not show another passage").lacks("Other words");
    rig.finish().await;
}

#[tokio::test]
async fn dates_are_read_as_people_type_them_and_named_in_the_reply() {
    let rig = Rig::started().await;
    let cases = [
        ("en-US", "tomorrow", "16 March 2027"),
        ("en-US", "next Sunday", "21 March 2027"),
        ("en-US", "march 19", "19 March 2027"),
        ("en-GB", "19.3.", "19 March 2027"),
        ("en-US", "3/4", "4 March 2027"),
        ("en-GB", "3/4", "3 April 2027"),
        ("es-419", "19 de marzo", "19 de marzo de 2027"),
        ("en-US", "Easter Vigil", "27 March 2027"),
    ];
    for (locale, typed, named) in cases {
        rig.day(&rig.member().with_locale(locale), "readings", typed).await.0.has(named);
    }
    let (member, spent) = (rig.member(), rig.magisterium.calls().len());
    rig.reply(&member, "saints", json!({ "date": "31 February" })).await.is_private();
    rig.reply(&member, "saints", json!({ "date": "whenever" }))
        .await
        .has("can't read that as a date");
    member.mention(rig.channel, "!saints 3/4");
    assert_eq!(rig.said().await.options, ["Saturday, 3 April 2027", "Thursday, 4 March 2027"]);

    let suggested = member.autocomplete(rig.channel, "readings", "date", "").await;
    assert_eq!((suggested.len(), suggested[6].1.as_str()), (7, "2027-03-21"));
    assert_eq!(
        member.autocomplete(rig.channel, "saints", "date", "Oct 4").await[0].1,
        "2027-10-04"
    );
    assert_eq!(rig.magisterium.calls().len(), spent);
    rig.finish().await;
}
