//! Odd replies from Magisterium that must cost neither a login nor an answer.

use ambo::a2a::oauth::{Login, LoginError};
use axum::http::StatusCode;
use serde_json::{Value, json};

use crate::support::magisterium::OPERATOR;
use crate::support::rig::Rig;

async fn log_in(rig: &Rig) -> Login {
    let authority = &rig.service().accounts.authority;
    let pending = authority.begin("http://127.0.0.1:1/callback".parse().unwrap()).await.unwrap();
    let returned = rig.magisterium.approve(pending.address.as_str(), OPERATOR);
    authority.finish(&pending, &returned, (rig.now)()).await.unwrap()
}

#[tokio::test]
async fn only_a_refused_grant_or_client_ends_a_login() {
    let rig = Rig::started().await;
    let login = log_in(&rig).await;
    let denial = |code: &str| json!({ "error": code });
    let replies = [
        (400, denial("invalid_grant"), true),
        (401, denial("invalid_client"), true),
        (400, denial("unauthorized_client"), true),
        (400, denial("temporarily_unavailable"), false),
        (400, denial("invalid_request"), false),
        (400, denial("invalid_scope"), false),
        (401, json!("Sign in to the proxy"), false),
        (403, denial("access_denied"), false),
        (404, Value::Null, false),
        (429, denial("slow_down"), false),
        (503, denial("invalid_grant"), false),
        (503, json!({ "error": "invalid_grant", "error_description": "Down" }), false),
        (400, json!({ "msg": "Odd" }), false),
        (200, json!({}), false),
        (200, json!({ "access_token": "x".repeat(100_000) }), false),
    ];
    let authority = &rig.service().accounts.authority;
    for (status, body, ends_login) in replies {
        rig.magisterium.answer_next_token_request(StatusCode::from_u16(status).unwrap(), body);
        match authority.refresh(&login, (rig.now)()).await.err().expect("no token was given") {
            LoginError::Call(error) => {
                assert!(!ends_login && error.is_transient(), "{status}: {error}")
            }
            refusal => assert!(ends_login, "{status}: {refusal}"),
        }
    }
    assert!(authority.refresh(&login, (rig.now)()).await.is_ok());
    rig.finish().await;
}

#[tokio::test]
async fn a_context_that_cannot_be_stored_is_ignored() {
    for context in ["a\0b".to_owned(), "a\nb".to_owned(), "x".repeat(100_000)] {
        let rig = Rig::started().await;
        rig.magisterium.configure(|settings| settings.new_context = Some(context));
        let member = rig.member();
        let (_, thread) = rig.open_thread(&member, "What is grace?").await;
        member.mention(thread, "Can it be lost?");
        rig.said_in(thread).await.has("You asked: Can it be lost?");
        let follow_up = &rig.magisterium.calls()[1];
        assert_eq!(follow_up.context_sent, None);
        assert!(follow_up.text.contains("What is grace?"));
        rig.finish().await;
    }
}
