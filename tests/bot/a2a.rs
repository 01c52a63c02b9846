//! `ambo a2a`, against the stand-in and against an agent on the official SDK.

use serde_json::{Value, json};

use crate::support::magisterium::{Fault, TOKEN};
use crate::support::rig::Rig;

#[tokio::test]
async fn send_puts_exactly_this_on_the_wire() {
    let rig = Rig::on_real_time().await;
    let arguments = [
        "a2a",
        "send",
        "--skill",
        "saint_lookup",
        "--context",
        "c-7",
        "--data",
        r#"{"a":1}"#,
        "Saint",
        "Monica",
    ];
    rig.ambo(&arguments).await.assert(0, &["Saint Monica", "completed", "context c-7"]);

    let mut request = rig.magisterium.calls().remove(0).request;
    for id in ["/id", "/params/message/messageId"] {
        let id = request.pointer_mut(id).unwrap();
        uuid::Uuid::parse_str(id.as_str().unwrap()).unwrap();
        *id = json!("UUID");
    }
    insta::assert_snapshot!(format!("{request:#}"), @r#"
    {
      "jsonrpc": "2.0",
      "id": "UUID",
      "method": "message/send",
      "params": {
        "message": {
          "kind": "message",
          "role": "user",
          "messageId": "UUID",
          "parts": [
            {
              "kind": "text",
              "text": "Saint Monica"
            },
            {
              "kind": "data",
              "data": {
                "a": 1
              }
            }
          ],
          "contextId": "c-7",
          "metadata": {
            "skillId": "saint_lookup"
          }
        }
      }
    }
    "#);
}

#[tokio::test]
async fn a_finished_task_can_be_read_again_but_not_canceled() {
    let rig = Rig::on_real_time().await;
    let shown =
        ["You asked: What is grace?", "Lumen Gentium", "Powered by Magisterium AI", "task task-1"];
    rig.ambo(&["a2a", "send", "What is grace?"]).await.assert(0, &shown);
    assert_eq!(rig.magisterium.calls()[0].context_sent, None);
    rig.ambo(&["a2a", "get", "task-1"]).await.assert(0, &shown);
    let raw: Value =
        serde_json::from_str(&rig.ambo(&["a2a", "get", "task-1", "--json"]).await.stdout).unwrap();
    assert_eq!(raw["status"]["state"], "completed");
    rig.ambo(&["a2a", "cancel", "task-1"]).await.assert(1, &["cannot be canceled"]);
    rig.ambo(&["a2a", "get", "task-9"]).await.assert(1, &["no such task"]);
}

#[tokio::test]
async fn each_failure_costs_one_call_and_is_told_in_words() {
    let rig = Rig::on_real_time().await;
    let failures = [
        (Fault::Error(-32700), "did not understand", "-32700"),
        (Fault::Error(-32600), "did not understand", "-32600"),
        (Fault::Error(-32601), "did not understand", "-32601"),
        (Fault::Error(-32602), "as invalid", "-32602"),
        (Fault::Error(-32603), "having trouble", "-32603"),
        (Fault::Error(-32001), "no such task", "-32001"),
        (Fault::Error(-32002), "does not offer", "-32002"),
        (Fault::RateLimited { seconds: 17 }, "try again in 17 s", "-32003"),
        (Fault::Error(-32004), "ambo login", "-32004"),
        (Fault::Error(-32005), "paid plan", "-32005"),
        (Fault::Error(-31999), "having trouble", "-31999"),
        (Fault::HtmlPage, "having trouble", "502"),
        (Fault::CutOff, "could not read", "cut off"),
        (Fault::Disconnect, "could not reach", "cannot be reached"),
        (Fault::Oversized, "too large", "longer than"),
        (Fault::Redirect, "having trouble", "307"),
        (Fault::FailedTask, "could not answer", "ended as failed"),
    ];
    for (earlier, (fault, sentence, detail)) in failures.into_iter().enumerate() {
        rig.magisterium.fail(fault, 1);
        let ended = rig.ambo(&["a2a", "send", "Why?"]).await;
        ended.assert(1, &[sentence, detail]);
        assert!(!ended.output().contains(TOKEN) && !ended.output().contains("<h1>"));
        assert_eq!(rig.magisterium.calls().len(), earlier + 1, "{fault:?}");
    }
}

#[tokio::test]
async fn a_call_that_is_never_answered_times_out() {
    let mut rig = Rig::on_real_time().await;
    rig.set("magisterium.timeout", "1s");
    rig.magisterium.fail(Fault::Hang, 1);
    rig.ambo(&["a2a", "send", "Why?"]).await.assert(1, &["took too long"]);
}

#[tokio::test]
async fn a_working_task_is_polled_to_its_end() {
    let rig = Rig::on_real_time().await;
    rig.magisterium.fail(Fault::Working { polls: 2 }, 1);
    rig.ambo(&["a2a", "send", "Why?"]).await.assert(0, &["You asked: Why?"]);
    let methods: Vec<_> = rig.magisterium.calls().into_iter().map(|call| call.skill).collect();
    assert_eq!(methods, ["catholic_qa", "tasks/get", "tasks/get", "tasks/get"]);
}

#[tokio::test]
async fn send_makes_no_call_once_a_running_bot_has_spent_the_quota() {
    let mut rig = Rig::on_real_time().await;
    rig.quota(1, 15);
    // A call noted in the future counts as just made, however slowly the test runs.
    rig.set_clock((rig.now)() + ambo::clock::HOUR);
    rig.start().await;
    rig.member().run(rig.channel, "ask", json!({ "question": "Why?" })).await;
    rig.discord.next(rig.channel).await;
    rig.ambo(&["a2a", "send", "How?"]).await.assert(1, &["quota is used up"]);
    assert_eq!(rig.magisterium.calls().len(), 1);
}

#[tokio::test]
#[ignore = "needs the A2A agent"]
async fn it_works_with_an_agent_on_the_official_sdk() {
    let mut rig = Rig::on_real_time().await;
    let endpoint = std::env::var("AMBO_TEST_A2A_AGENT").unwrap();
    rig.set("magisterium.endpoint", endpoint.as_str());
    for (text, code, shown) in [
        ("peace be with you", 0, ["peace be with you", "completed"]),
        ("slow and steady", 0, ["slow and steady", "completed"]),
        ("message only", 0, ["message only", "completed"]),
        ("input please", 0, ["Which one do you mean?", "input-required"]),
        ("fail now", 1, ["It failed, as asked.", "failed"]),
    ] {
        rig.ambo(&["a2a", "send", text]).await.assert(code, &shown);
    }
    let sent =
        rig.ambo(&["a2a", "send", "--json", "--context", "c-7", "--data", r#"{"a":1}"#]).await;
    let task: Value = serde_json::from_str(&sent.stdout).unwrap();
    assert_eq!(task["contextId"], "c-7");
    assert_eq!(task["artifacts"][0]["parts"][0]["data"], json!({ "a": 1 }));

    // `send` would wait for this task, so it is started by hand.
    let message = json!({ "role": "user", "messageId": "m", "parts": [{ "kind": "text", "text": "forever" }] });
    let request = json!({ "jsonrpc": "2.0", "id": 1, "method": "message/send", "params": { "message": message } });
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let started: Value =
        http.post(endpoint).json(&request).send().await.unwrap().json().await.unwrap();
    let id = started["result"]["id"].as_str().unwrap();
    rig.ambo(&["a2a", "get", id]).await.assert(0, &["working"]);
    rig.ambo(&["a2a", "cancel", id]).await.assert(0, &["canceled"]);
    rig.ambo(&["a2a", "get", "no-such-task"]).await.assert(1, &["-32001"]);
}
