//! Input that is too large, too deep, or that a fuzzer once found a fault with.

#[path = "../../fuzz/checks.rs"]
mod checks;

use serde_json::json;

use crate::support::magisterium::{Fault, Reply};
use crate::support::rig::Rig;

#[test]
fn every_seed_and_finding_of_the_fuzzers_passes() {
    let targets = [
        ("command", checks::command as fn(&str)),
        ("date", checks::date),
        ("reference", checks::reference),
        ("schedule", checks::schedule),
        ("a2a_reply", checks::a2a_reply),
        ("markdown", checks::markdown),
    ];
    for (name, check) in targets {
        let folder = format!("{}/fuzz/seeds/{name}", env!("CARGO_MANIFEST_DIR"));
        for seed in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            println!("{seed:?}");
            check(&std::fs::read_to_string(seed).unwrap());
        }
    }
}

#[test]
fn deep_nesting_overflows_no_stack() {
    for opening in ["> ", "- ", "[", "**", "1. > "] {
        checks::markdown(&format!("{}x", opening.repeat(10_000)));
    }
    for depth in [100, 100_000] {
        let nested = format!("{}1{}", r#"{"a":"#.repeat(depth), "}".repeat(depth));
        checks::a2a_reply(&format!(r#"{{"kind":"data","data":{nested}}}"#));
    }
}

#[tokio::test]
async fn a_reply_past_the_limits_is_refused_and_not_asked_for_again() {
    let rig = Rig::started().await;
    rig.magisterium.fail(Fault::Oversized, 1);
    rig.reply(&rig.member(), "ask", json!({ "question": "A huge body" })).await.has("too large");
    rig.magisterium.reply_with("catholic_qa", |_| Reply::text("|a".repeat(600_000)));
    rig.reply(&rig.member(), "ask", json!({ "question": "A huge text" })).await.has("too large");
    assert_eq!(rig.magisterium.calls().len(), 2);
    rig.finish().await;
}

#[tokio::test]
async fn data_nested_as_deeply_as_a_reply_may_be_is_shown_and_stored() {
    let rig = Rig::started().await;
    for depth in 118..=126 {
        let nested = (0..depth).fold(json!("core"), |inner, _| json!([inner]));
        let data = json!({ "name": "Nested", "lineage": nested });
        rig.magisterium.reply_with("liturgical_readings", move |_| Reply::data(data.clone()));
        let channel = rig.new_channel();
        rig.member().run(channel, "today", json!({})).await;
        rig.pass(ambo::clock::MINUTE, 20).await;
        assert_eq!(rig.all_said(rig.said_in(channel).await.id).await.len(), 2);
        rig.advance(ambo::clock::DAY).await;
    }
    rig.finish().await;
}
