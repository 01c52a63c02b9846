//! Sessions, devices and keys, and one platform's trouble leaving the other alone.

use std::path::Path;

use axum::http::StatusCode;
use axum::routing::post;
use axum::{Json, Router};
use serde_json::{Value, json};

use super::{ENCRYPTED, PLAIN, Parish};
use crate::support::discord;
use crate::support::matrix::{Line, PASSWORD};
use crate::support::rig::Rig;
use crate::support::stand_in::{Shared, listen, serve};

impl Parish {
    /// On PostgreSQL, a bot without the key store leaves Matrix to the replica that has it.
    async fn on_sqlite() -> Self {
        let mut parish = Self::new().await;
        parish.rig.set("database_url", Value::Null);
        parish
    }

    async fn signed_devices(&self) -> Vec<String> {
        self.owner.cross_signed_devices(&self.matrix.bot).await
    }

    async fn lose_key_store(&mut self) {
        self.rig.settle().await;
        self.rig.stop().await;
        std::fs::remove_dir_all(self.rig.config().data_dir.join("matrix")).unwrap();
    }

    async fn use_new_token(&mut self) -> (String, String) {
        let (token, device) = self.matrix.bot_session().await;
        self.rig.set("matrix.password", Value::Null);
        self.rig.set("matrix.access_token", token.as_str());
        self.rig.set("matrix.device_id", device.as_str());
        (token, device)
    }

    /// Turns Discord on, with the operator's notices going to its channel.
    fn add_discord(&mut self) {
        self.rig.set("discord.token", discord::TOKEN);
        self.rig.set("notify", format!("discord:{}", self.rig.channel));
    }

    async fn discord_answers(&self) {
        let rig = &self.rig;
        let member = rig.member();
        member.ask(rig.channel, &format!("What is psalm {}?", rig.magisterium.calls().len())).await;
        rig.discord.next(rig.channel).await.has("You asked");
        rig.discord.next_thread(rig.channel).await;
    }
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_password_keeps_one_signed_device_and_replaces_it_when_it_is_lost() {
    let mut parish = Parish::on_sqlite().await;
    parish.rig.start().await;
    let room = parish.room(ENCRYPTED).await;
    let first = parish.signed_devices().await;
    assert_eq!(first.len(), 1);

    parish.rig.restart().await;
    assert!(parish.command(&room, "!ask One?", "You asked: One?").await.encrypted);
    assert_eq!(parish.signed_devices().await, first);

    parish.lose_key_store().await;
    parish.rig.start().await;
    parish.command(&room, "!ask Two?", "You asked: Two?").await;
    let second = parish.signed_devices().await;
    assert!(second.len() == 1 && second != first, "{second:?} after {first:?}");

    parish.rig.settle().await;
    parish.rig.stop().await;
    parish.matrix.sign_bot_out().await;
    parish.rig.start().await;
    parish.command(&room, "!ask Three?", "You asked: Three?").await;
    let third = parish.signed_devices().await;
    assert!(third.len() == 1 && third != second, "{third:?} after {second:?}");
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_token_works_with_its_key_store_and_says_what_to_do_without_it() {
    let mut parish = Parish::on_sqlite().await;
    let (token, device) = parish.use_new_token().await;
    parish.rig.start().await;
    let room = parish.room(ENCRYPTED).await;
    parish.rig.restart().await;
    parish.command(&room, "!ask Is gossip a sin?", "You asked: Is gossip a sin?").await;
    assert_eq!(parish.signed_devices().await, [device]);
    parish.rig.settle().await;
    assert_unreadable(&parish.rig.config().data_dir, &["gossip", &token]);

    parish.lose_key_store().await;
    parish.add_discord();
    parish.rig.launch().await;
    let notice = parish.rig.discord.next(parish.rig.channel).await.text;
    assert!(notice.contains("keys that are not in this key store"), "{notice}");

    parish.rig.settle().await;
    parish.rig.stop().await;
    parish.rig.set("discord.token", Value::Null);
    parish.rig.set("notify", Value::Null);
    let (_, device) = parish.use_new_token().await;
    parish.rig.start().await;
    parish.command(&room, "!ask Is envy?", "You asked: Is envy?").await;
    assert!(parish.signed_devices().await.contains(&device));
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn an_account_that_has_an_identity_keeps_it_and_needs_its_recovery_key() {
    let mut parish = Parish::new().await;
    let account = parish.matrix.person("used").await;
    let key = account.make_recovery_key().await;
    parish.add_discord();
    parish.rig.set("matrix.user", account.id.as_str());
    parish.rig.start().await;
    let notice = parish.rig.discord.next(parish.rig.channel).await.text;
    assert!(notice.contains("not cross-signed"), "{notice}");
    assert_eq!(parish.owner.cross_signed_devices(&account.id).await.len(), 1);
    parish
        .rig
        .ambo(&["doctor"])
        .await
        .assert(1, &["FAIL  Matrix encryption", "matrix.recovery_key"]);
    parish.rig.ambo(&["recovery-key"]).await.assert(1, &["no recovery key"]);

    parish.rig.set("matrix.recovery_key", key);
    parish.rig.restart().await;
    assert_eq!(parish.owner.cross_signed_devices(&account.id).await.len(), 2);
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn discord_works_without_a_homeserver_and_with_a_wrong_password() {
    let mut parish = Parish::new().await;
    parish.add_discord();
    parish.rig.set("matrix.password", format!("not the {PASSWORD}"));
    parish.proxy.set(Line::Cut);
    parish.rig.launch().await;
    parish.rig.discord.connected().await;
    parish.proxy.hindered("/_matrix/").await;
    parish.discord_answers().await;

    parish.proxy.set(Line::Open);
    let notice = parish.rig.discord.next(parish.rig.channel).await.text;
    assert!(notice.contains("refused the login"), "{notice}");
    parish.discord_answers().await;
    assert!(!parish.rig.service().is_ready());
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn matrix_works_with_a_bad_discord_token_and_tells_the_operator() {
    let mut parish = Parish::started().await;
    let room = parish.room(PLAIN).await;
    parish.rig.stop().await;
    parish.rig.set("discord.token", discord::TOKEN.replace(char::is_alphabetic, "x"));
    parish.rig.set("notify", format!("matrix:{room}"));
    parish.rig.launch().await;
    parish.rig.discord.next_refusal().await;
    parish.hears(&room, "Ambo cannot work on").await;
    parish.command(&room, "!ask Who is Mary?", "You asked: Who is Mary?").await;
    parish.finish().await;
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn a_lock_and_a_soft_logout_keep_the_device_and_its_keys() {
    let mut parish = Parish::started().await;
    let room = parish.room(ENCRYPTED).await;
    parish.quiet(&room).await;
    let devices = parish.matrix.bot_devices().await;

    parish.rig.settle().await;
    parish.proxy.set(Line::Locked);
    parish.owner.say(&room, "This ends the sync that is under way.").await;
    parish.until_unready().await;
    parish.rig.stop().await;
    parish.proxy.set(Line::Locked);
    parish.rig.launch().await;
    parish.proxy.hindered("/sync").await;
    parish.owner.say(&room, "!ask While locked?").await;
    parish.proxy.set(Line::Open);
    parish.hears(&room, "You asked: While locked?").await;

    parish.rig.settle().await;
    parish.proxy.expire_token();
    parish.command(&room, "!ask With a new token?", "You asked: With a new token?").await;
    assert_eq!(parish.matrix.bot_devices().await, devices);
    parish.finish().await;
}

#[tokio::test]
async fn a_refused_password_is_not_tried_again_by_a_restart() {
    let (mut rig, (listener, url)) = (Rig::on_real_time().await, listen().await);
    let logins = Shared::new(0);
    let counted = logins.clone();
    let refuse = async move || {
        counted.change(|logins| *logins += 1);
        (StatusCode::FORBIDDEN, Json(json!({ "errcode": "M_FORBIDDEN" })))
    };
    serve(listener, Router::new().route("/_matrix/client/v3/login", post(refuse)));
    rig.set("discord.token", Value::Null);
    rig.set(
        "matrix",
        json!({ "homeserver": url, "user": "@ambo:localhost", "allow": ["@*:localhost"] }),
    );
    for (password, logins_so_far) in [("old", 1), ("old", 1), ("new", 2)] {
        rig.set("matrix.password", password);
        rig.ambo(&["run"]).await.assert(2, &["refused the login (M_FORBIDDEN)"]);
        assert_eq!(logins.read(|logins| *logins), logins_so_far);
    }
}

fn assert_unreadable(path: &Path, secrets: &[&str]) {
    if let Ok(entries) = std::fs::read_dir(path) {
        return entries.for_each(|entry| assert_unreadable(&entry.unwrap().path(), secrets));
    }
    let bytes = std::fs::read(path).unwrap();
    let text = String::from_utf8_lossy(&bytes);
    for secret in secrets {
        assert!(!text.contains(secret), "{} holds {secret}", path.display());
    }
}
