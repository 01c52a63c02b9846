//! `ambo init`, with its answers piped in.

use std::os::unix::fs::PermissionsExt;

use ambo::calendar::Calendar;
use ambo::config::{DiscordId, Servers};
use axum::routing::get;
use axum::{Json, Router};
use serde_json::json;
use tokio::process::Command;

use crate::support::discord::{self, permission};
use crate::support::magisterium::{self, OPERATOR};
use crate::support::matrix::{Matrix, PASSWORD};
use crate::support::process::{Process, command};
use crate::support::rig::Rig;
use crate::support::stand_in::{listen, serve};

async fn empty_folder() -> Rig {
    let rig = Rig::on_real_time().await;
    std::fs::remove_file(rig.config_path()).unwrap();
    rig
}

fn init(rig: &Rig) -> Command {
    let mut init = command(rig.folder.path(), &["init", "--no-browser"]);
    init.env("AMBO_DISCORD__API_BASE", &rig.discord.url);
    init.env("AMBO_MAGISTERIUM__ENDPOINT", &rig.magisterium.endpoint);
    init
}

async fn answer(init: &mut Command, lines: &[&str]) -> Process {
    let mut process = Process::spawn(init);
    process.write(&format!("{}\n", lines.join("\n"))).await;
    process
}

#[tokio::test]
async fn init_leads_past_wrong_answers_to_a_bot_that_answers() {
    let mut rig = empty_folder().await;
    let link = format!("https://discord.com/channels/{}/{}", rig.guild, rig.channel);
    let token = format!("Bot {}", discord::TOKEN);
    let answers = [
        &["CST", "chicago"][..],
        &["klingon", ""],
        &["Atlantis", "Ireland"],
        &["wrong.token", &token],
        &["none"],
        &["#parish:example.org", "123", "n", &link],
        &["whenever", "6:30am"],
        &[&link],
        &["maybe", ""],
    ];
    let mut process = answer(&mut init(&rig), &answers.concat()).await;
    let returned = rig.magisterium.approve(&process.line_with("/oauth/authorize").await, OPERATOR);
    process.write(&format!("{returned}\n")).await;
    let ended = process.wait().await;
    let invite = format!(
        "client_id={}&scope=bot+applications.commands&permissions={}\n",
        discord::BOT,
        permission::USUAL
    );
    ended.assert(
        0,
        &[
            "Discord refused the token",
            &invite,
            "matrix is not set up",
            "no such channel",
            "accepts the account",
        ],
    );
    assert!(!ended.output().contains(discord::TOKEN));

    assert_eq!(rig.config_path().metadata().unwrap().permissions().mode() & 0o777, 0o600);
    let config = rig.config();
    assert_eq!(config.timezone.iana_name(), Some("America/Chicago"));
    assert_eq!(config.magisterium.endpoint.as_str(), rig.magisterium.endpoint);
    assert_eq!(config.discord.api_base, rig.discord.url.parse().unwrap());
    assert!(config.discord.servers == Servers::Automatic && config.matrix.is_none());
    assert_eq!(config.calendar, Calendar::parse("Ireland").ok());
    assert_eq!(config.notify.unwrap().channel, rig.channel.to_string());
    assert_eq!(config.schedule[0].cron.cron(), "30 6 * * *");
    assert_eq!(config.schedule[0].target.channel, rig.channel.to_string());

    rig.start().await;
    let channel = rig.discord.add_channel(rig.guild, discord::ChannelKind::Text);
    rig.member().run(channel, "ask", json!({ "question": "Why?" })).await;
    assert!(rig.discord.next(channel).await.text.contains("You asked: Why?"));
}

#[tokio::test]
async fn a_public_application_is_limited_to_the_operators_servers_unless_they_say_otherwise() {
    let listed = Servers::Listed(vec![DiscordId(11), DiscordId(22)]);
    for (typed, expected) in [("", Servers::Automatic), ("11, 22", listed), ("any", Servers::All)] {
        let rig = empty_folder().await;
        rig.discord.configure(|it| it.bot_public = true);
        let answers = ["", "", "", discord::TOKEN, "mine", typed, "", "", "", "n"];
        answer(&mut init(&rig), &answers)
            .await
            .wait()
            .await
            .assert(0, &["is public", "ambo login"]);
        assert_eq!(rig.config().discord.servers, expected);
    }
}

#[tokio::test]
async fn a_config_is_replaced_only_when_asked_and_only_by_a_whole_one() {
    let rig = Rig::on_real_time().await;
    let read = || std::fs::read_to_string(rig.config_path()).unwrap();
    let before = read();
    answer(&mut init(&rig), &[""]).await.wait().await.assert(0, &["left as it is"]);
    let no_platform = ["y", "", "", "", "", ""];
    answer(&mut init(&rig), &no_platform)
        .await
        .wait()
        .await
        .assert(1, &["needs Discord or Matrix", "ended early"]);
    assert_eq!(read(), before);
    let whole = ["y", "", "vi", "", discord::TOKEN, "", "", "", "n"];
    answer(&mut init(&rig), &whole).await.wait().await.assert(0, &["Wrote"]);
    assert_eq!(rig.config().language.code(), "vi");
}

#[tokio::test]
async fn a_failed_login_keeps_the_answers() {
    let rig = empty_folder().await;
    let mut process = answer(&mut init(&rig), &["", "", "", discord::TOKEN, "", "", "", "y"]).await;
    let returned = rig.magisterium.approve(&process.line_with("/oauth/authorize").await, OPERATOR);
    process.write(&format!("{returned}&error=access_denied\n")).await;
    process.wait().await.assert(1, &["bot.toml is saved", "ambo login"]);
    assert!(rig.config().discord.token.is_some());
}

#[tokio::test]
async fn a_refused_fresh_token_does_not_send_the_operator_round_again() {
    let rig = empty_folder().await;
    rig.magisterium.configure(|settings| settings.resource = Some("https://a2a.example".into()));
    let mut process = answer(&mut init(&rig), &["", "", "", discord::TOKEN, "", "", "", "y"]).await;
    let returned = rig.magisterium.approve(&process.line_with("/oauth/authorize").await, OPERATOR);
    process.write(&format!("{returned}\n")).await;
    let ended = process.wait().await;
    ended.assert(1, &["bot.toml is saved", "will not help"]);
    assert!(!ended.output().contains("tries again"));
}

#[tokio::test]
async fn secrets_from_the_environment_are_checked_and_stay_out_of_the_file() {
    let rig = empty_folder().await;
    let mut init = init(&rig);
    init.env("MAGISTERIUM_TOKEN", magisterium::TOKEN)
        .env("AMBO_TIMEZONE", "Rome")
        .env("DISCORD_TOKEN", "wrong");
    answer(&mut init, &["", ""])
        .await
        .wait()
        .await
        .assert(2, &["AMBO_DISCORD__TOKEN: Discord refused"]);
    init.env("DISCORD_TOKEN", discord::TOKEN);
    answer(&mut init, &[""; 5]).await.wait().await.assert(0, &["accepts the account"]);
    let file = std::fs::read_to_string(rig.config_path()).unwrap();
    assert!(file.contains("Europe/Rome") && !file.contains("token"), "{file}");
}

#[tokio::test]
async fn the_homeserver_is_found_from_the_user_id() {
    let (rig, (listener, url)) = (empty_folder().await, listen().await);
    let user = format!("@ambo:{}", listener.local_addr().unwrap());
    let known = json!({ "m.homeserver": { "base_url": format!("{url}/inner") } });
    let whoami = json!({ "user_id": user, "device_id": "DEVICE" });
    let homeserver = Router::new()
        .route("/.well-known/matrix/client", get(async || axum::response::Redirect::to("/moved")))
        .route("/moved", get(Json(known)))
        .route("/inner/_matrix/client/versions", get(Json(json!({ "versions": ["v1.11"] }))))
        .route("/inner/_matrix/client/v3/account/whoami", get(Json(whoami)));
    serve(listener, homeserver);

    let answers = [
        "",
        "",
        "",
        "",
        &user,
        "",
        "",
        "a-token",
        "",
        "@me:example.org",
        "#parish:example.org",
        "",
        "",
        "n",
    ];
    answer(&mut init(&rig), &answers).await.wait().await.assert(0, &["The token works"]);
    let matrix = rig.config().matrix.unwrap();
    assert_eq!(matrix.homeserver.as_str(), format!("{url}/inner"));
    assert_eq!(matrix.device_id.as_deref(), Some("DEVICE"));
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn init_doctor_and_the_bot_share_one_matrix_login() {
    let (mut rig, matrix) = (empty_folder().await, Matrix::start().await);
    let mut init = init(&rig);
    init.env("AMBO_MATRIX__HOMESERVER", &matrix.url);
    let sign_in = ["", "", "", "", matrix.bot.as_str(), "wrong", "", PASSWORD];
    answer(&mut init, &sign_in).await.wait().await.assert(1, &["ended early"]);
    assert_eq!(matrix.bot_devices().await, [""; 0]);

    let answers = [&sign_in[..], &["@*:localhost", "", "", "n"]].concat();
    answer(&mut init, &answers)
        .await
        .wait()
        .await
        .assert(0, &["M_FORBIDDEN", "The password works"]);
    let devices = matrix.bot_devices().await;
    assert_eq!(devices.len(), 1);
    rig.ambo(&["doctor"]).await.assert(0, &[&format!("as device {}", devices[0])]);

    rig.launch().await;
    let ann = matrix.person("ann").await;
    ann.add_bot(&ann.create_room(Default::default()).await).await;
    assert_eq!(matrix.bot_devices().await, devices);
    assert_eq!(ann.cross_signed_devices(&matrix.bot).await, devices);
    rig.stop().await;

    // A second set-up of the account needs the first one's key.
    let key = rig.ambo(&["recovery-key"]).await.stdout;
    let answers =
        [&sign_in[..], &["not the key", key.trim(), "@*:localhost", "", "", "n"]].concat();
    let ended = answer(init.args(["--config", "second/bot.toml"]), &answers).await.wait().await;
    ended.assert(0, &["already set up", "does not open", "The recovery key works"]);
    let doctor = rig.ambo(&["doctor", "--config", "second/bot.toml"]).await;
    doctor.assert(0, &["signs the device with the recovery key"]);
}
