//! `ambo login` and `ambo logout`.

use serde_json::{Value, json};

use crate::support::magisterium::OPERATOR;
use crate::support::process::{Process, command};
use crate::support::rig::Rig;

async fn signed_out() -> Rig {
    let mut rig = Rig::on_real_time().await;
    rig.set("magisterium.token", Value::Null);
    rig
}

/// A login that waits, and the address that the browser is sent back to.
async fn begin(rig: &Rig) -> (Process, String) {
    let login = Process::spawn(&mut command(rig.folder.path(), &["login", "--no-browser"]));
    let returned = rig.magisterium.approve(&login.line_with("/oauth/authorize").await, OPERATOR);
    (login, returned)
}

#[tokio::test]
async fn a_login_by_loopback_lasts_until_logout() {
    let rig = signed_out().await;
    rig.ambo(&["a2a", "send", "Why?"]).await.assert(1, &["ambo login"]);
    let (login, returned) = begin(&rig).await;
    let browser = reqwest::Client::builder().no_proxy().build().unwrap();
    assert!(browser.get(returned).send().await.unwrap().status().is_success());
    let ended = login.wait().await;
    ended.assert(0, &["Signed in"]);
    assert!(!ended.output().contains("secret-"));

    rig.magisterium.expire_tokens();
    rig.ambo(&["a2a", "send", "Why?"]).await.assert(0, &["You asked: Why?"]);
    assert_eq!(rig.magisterium.refreshes(), 1);

    rig.ambo(&["logout"]).await.assert(0, &["deleted"]);
    rig.ambo(&["a2a", "send", "Why?"]).await.assert(1, &["ambo login"]);
    rig.ambo(&["logout"]).await.assert(0, &["no Magisterium login"]);
}

#[tokio::test]
async fn a_running_bot_takes_up_a_login_that_is_pasted_at_the_second_try() {
    let mut rig = signed_out().await;
    rig.start().await;
    let (mut login, returned) = begin(&rig).await;
    login.write(&format!("{}\n <{returned}> \r\n", returned.replace("state=", "state=x"))).await;
    login.wait().await.assert(0, &["try again", "Signed in"]);

    rig.member().run(rig.channel, "ask", json!({ "question": "Why?" })).await;
    assert!(rig.discord.next(rig.channel).await.text.contains("You asked: Why?"));
    rig.finish().await;
}

#[tokio::test]
async fn a_login_that_is_denied_fails() {
    let rig = signed_out().await;
    let (mut login, returned) = begin(&rig).await;
    login.write(&format!("{returned}&error=access_denied&error_description=Not+you\n")).await;
    login.wait().await.assert(1, &["access_denied: Not you"]);
}

#[tokio::test]
async fn the_token_endpoints_words_are_shown_whatever_their_shape() {
    let rig = signed_out().await;
    for (status, body) in [
        (400, json!({ "code": 400, "msg": "Not today" })),
        (401, json!({ "error": { "message": "Not today" } })),
        (400, json!({ "error_description": "Not today" })),
        (500, json!({ "error": "server_error", "error_description": "Not today" })),
    ] {
        rig.magisterium.answer_next_token_request(status.try_into().unwrap(), body);
        let (mut login, returned) = begin(&rig).await;
        login.write(&format!("{returned}\n")).await;
        login.wait().await.assert(1, &[&format!("HTTP {status}: Not today")]);
    }
}

#[tokio::test]
async fn a_fresh_token_that_is_refused_points_at_the_settings() {
    let rig = signed_out().await;
    rig.magisterium.configure(|settings| settings.resource = Some("https://a2a.example".into()));
    let (mut login, returned) = begin(&rig).await;
    login.write(&format!("{returned}\n")).await;
    for ended in [login.wait().await, rig.ambo(&["doctor"]).await] {
        ended.assert(1, &["magisterium.resource", "magisterium.scope"]);
        assert!(!ended.output().contains("Signed in") && !ended.output().contains("ambo login"));
    }
}

#[tokio::test]
async fn a_login_with_no_config_signs_no_bot_in() {
    let rig = signed_out().await;
    let empty = tempfile::tempdir().unwrap();
    let mut login = command(empty.path(), &["login", "--no-browser"]);
    let mut login =
        Process::spawn(login.env("AMBO_MAGISTERIUM__ENDPOINT", &rig.magisterium.endpoint));
    let returned = rig.magisterium.approve(&login.line_with("/oauth/authorize").await, OPERATOR);
    login.write(&format!("{returned}\n")).await;
    login.wait().await.assert(0, &["no bot was signed in"]);
}
