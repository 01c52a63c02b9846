//! `ambo doctor`.

use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};

use crate::support::discord::{self, ChannelKind, permission};
use crate::support::magisterium::{self, Fault};
use crate::support::matrix::{Matrix, NewRoom, PASSWORD};
use crate::support::process::{Ended, Process, command};
use crate::support::rig::Rig;
use crate::support::stand_in::{listen, serve};

/// Half a year away, so that no test sees it post.
fn schedule(target: String) -> Value {
    let month =
        (jiff::Timestamp::now().to_zoned_datetime(jiff::tz::TimeZone::UTC).month() + 5) % 12 + 1;
    json!({ "target": target, "cron": format!("0 7 1 {month} *") })
}

#[track_caller]
fn assert_failures(ended: &Ended, expected: &[&str]) {
    ended.assert(1, &[]);
    let lines: Vec<_> = ended.stdout.lines().collect();
    let failures: Vec<_> = lines.windows(2).filter(|pair| pair[0].starts_with("FAIL")).collect();
    assert_eq!(failures.len(), expected.len(), "{}", ended.stdout);
    for (failure, text) in failures.iter().zip(expected) {
        assert!(
            failure[1].contains("Fix: ") && failure.concat().contains(text),
            "{text}: {failure:?}"
        );
    }
}

#[tokio::test]
async fn all_is_well_beside_a_running_bot_at_the_cost_of_one_lookup() {
    let mut rig = Rig::on_real_time().await;
    rig.set("schedule", json!([schedule(format!("discord:{}", rig.channel))]));
    rig.start().await;
    let ended = rig.ambo(&["doctor"]).await;
    let subjects = [
        "ok    time zones",
        "ok    clock",
        "ok    store",
        "ok    agent card",
        "ok    login and plan",
        "ok    Discord",
        "ok    discord:",
    ];
    ended.assert(0, &subjects);
    assert!(
        !ended.output().contains(discord::TOKEN) && !ended.output().contains(magisterium::TOKEN)
    );
    let skills: Vec<_> = rig.magisterium.calls().into_iter().map(|call| call.skill).collect();
    assert_eq!((skills, rig.discord.identifies().len()), (vec!["saint_lookup".to_owned()], 1));
    rig.finish().await;
}

#[tokio::test]
async fn a_refused_account_or_token_comes_with_its_fix() {
    let mut rig = Rig::on_real_time().await;
    rig.magisterium.fail(Fault::Error(-32005), 1);
    assert_failures(&rig.ambo(&["doctor"]).await, &["paid plan"]);
    rig.set("magisterium.token", "stale");
    rig.set("discord.token", "stale");
    assert_failures(
        &rig.ambo(&["doctor"]).await,
        &["refused magisterium.token", "Developer Portal"],
    );
    rig.set("magisterium.token", Value::Null);
    rig.set("discord.token", discord::TOKEN);
    rig.ambo(&["doctor"]).await.assert(0, &["note  login and plan", "`ambo login`"]);
    rig.set("discord.token", Value::Null);
    assert_failures(
        &rig.ambo(&["doctor", "--skills"]).await,
        &["no platform is on", "none was tried"],
    );
    rig.set("timezone", "Atlantis");
    rig.ambo(&["doctor"]).await.assert(2, &["Atlantis"]);
}

#[tokio::test]
async fn a_wrong_clock_and_a_changed_service_are_found() {
    let (mut rig, (listener, url)) = (Rig::on_real_time().await, listen().await);
    let service = Router::new()
        .route("/.well-known/agent.json", get(Json(json!({ "skills": [{ "id": "catholic_qa" }] }))))
        .route("/a2a", get([("date", "Mon, 01 Jan 2001 00:00:00 GMT")]));
    serve(listener, service);
    rig.set("magisterium.endpoint", format!("{url}/a2a"));
    assert_failures(
        &rig.ambo(&["doctor"]).await,
        &["ahead of", "does not offer document_search", "405"],
    );
}

#[tokio::test]
async fn each_target_is_checked_whether_from_the_file_or_from_chat() {
    let mut rig = Rig::on_real_time().await;
    let [muted, plain] = [(); 2].map(|()| rig.discord.add_channel(rig.guild, ChannelKind::Text));
    rig.start().await;
    rig.moderator()
        .run(muted, "daily add", json!({ "when": schedule(String::new())["cron"] }))
        .await;
    rig.discord.next(muted).await;
    rig.stop().await;

    rig.discord.deny(muted, permission::SEND);
    rig.discord.deny(plain, permission::EMBED);
    rig.discord.configure(|it| it.bot_public = true);
    rig.set(
        "schedule",
        json!([schedule("discord:123".into()), schedule(format!("discord:{plain}"))]),
    );
    rig.set("notify", "matrix:#office:example.org");
    rig.set("discord.servers", json!(["*"]));
    let ended = rig.ambo(&["doctor"]).await;
    assert_failures(&ended, &["matrix is off", "no such channel", "lacks: Send Messages"]);
    ended.assert(
        1,
        &[
            "note  Discord: anyone can add",
            &format!("note  discord:{plain}: the bot lacks: Embed Links"),
        ],
    );
}

#[tokio::test]
async fn the_skills_report_holds_shapes_and_errors_but_no_content() {
    let mut rig = Rig::on_real_time().await;
    rig.quota(2, 100);
    rig.magisterium.fail_skill("pope_lookup", Fault::HtmlPage, 1);
    rig.magisterium
        .reply_with("person_lookup", |_| magisterium::Reply::data(json!({ "found": false })));
    rig.magisterium.reply_with("catholic_qa", |asked| match asked.contains("Answer: Monica") {
        true => magisterium::Reply::cited("Ella murió en Ostia."),
        false => magisterium::Reply::cited("Monica."),
    });
    let ended = rig.ambo(&["doctor", "--skills"]).await;
    assert_failures(&ended, &["person_lookup: it found nothing", "pope_lookup"]);
    ended.assert(1, &["ok    follow-up", "ok    language", "ok    quotation", "note  occasion"]);

    let text = std::fs::read_to_string(rig.folder.path().join("ambo-skills.json")).unwrap();
    let skills = serde_json::from_str::<Value>(&text).unwrap()["skills"].take();
    assert_eq!((skills.as_object().unwrap().len(), rig.magisterium.calls().len()), (15, 16));
    assert_eq!(skills["saint_lookup"]["data"][0]["feast_day"], "string(6)");
    assert!(skills["document_fetch"]["data"][0]["text"].is_string(), "a search hit is fetched");
    assert!(skills["pope_lookup"]["error"].as_str().unwrap().contains("502"));
    for content in ["Monica", "holiness", "Ostia", magisterium::TOKEN] {
        assert!(!text.contains(content), "{text}");
    }
}

#[tokio::test]
async fn a_skill_that_says_nothing_to_the_point_fails() {
    let mut rig = Rig::on_real_time().await;
    rig.quota(2, 100);
    for (skill, data) in [
        ("saints_of_the_day", json!({ "results": [], "total": 0 })),
        ("saint_lookup", json!({ "query": "Saint Monica", "results": [], "total": 0 })),
        ("person_lookup", json!({ "error": "Database timeout for Parolin" })),
        ("pope_lookup", json!({ "name": "Pius X" })),
    ] {
        rig.magisterium.reply_with(skill, move |_| magisterium::Reply::data(data.clone()));
    }
    rig.magisterium
        .reply_with("diocese_lookup", |_| magisterium::Reply::text("Sorry, nothing matched."));
    let failed =
        ["saints_of_the_day", "saint_lookup", "person_lookup", "pope_lookup", "diocese_lookup"];
    let ended = rig.ambo(&["doctor", "--skills"]).await;
    assert_failures(&ended, &failed);
    ended.assert(1, &["note  catholic_qa"]);
}

#[tokio::test]
async fn it_waits_for_the_quota_and_does_not_fail() {
    let mut rig = Rig::on_real_time().await;
    rig.quota(1, 1);
    let doctor = &mut command(rig.folder.path(), &["doctor", "--skills"]);
    let doctor = Process::spawn(doctor);
    doctor.line_with("for the quota").await;
    assert!(!doctor.output().contains("FAIL"), "{}", doctor.output());
}

#[tokio::test]
#[ignore = "needs Synapse"]
async fn matrix_is_checked_with_the_bots_own_session() {
    let (mut rig, matrix) = (Rig::on_real_time().await, Matrix::start().await);
    rig.set("matrix", matrix.section());
    rig.set("matrix.password", "wrong");
    assert_failures(&rig.ambo(&["doctor"]).await, &["M_FORBIDDEN"]);
    rig.set("matrix.password", PASSWORD);
    let (listener, site) = listen().await;
    let known = json!({ "m.homeserver": { "base_url": matrix.url } });
    serve(listener, Router::new().route("/.well-known/matrix/client", get(Json(known))));
    rig.set("matrix.homeserver", site);
    rig.set("matrix.notices", false);
    rig.ambo(&["doctor"]).await.assert(0, &[&matrix.url, "the next start signs the device"]);
    assert!(!rig.folder.path().join("data/matrix").exists());

    rig.start().await;
    let (ann, alias) = (matrix.person("ann").await, matrix.bot.localpart());
    let good = ann
        .create_room(NewRoom {
            encrypted: true,
            alias: Some(alias),
            version: Some("12"),
            ..NewRoom::default()
        })
        .await;
    let muted = ann.create_room(NewRoom { version: Some("12"), ..NewRoom::default() }).await;
    let strange = ann.create_room(NewRoom::default()).await;
    ann.add_bot(&good).await;
    ann.add_bot(&muted).await;
    ann.set_power(&muted, &matrix.bot, -1).await;
    let targets =
        [format!("#{alias}:localhost"), muted.into(), strange.into(), "#nowhere:localhost".into()];
    rig.set("schedule", targets.map(|room| schedule(format!("matrix:{room}"))).to_vec());
    let ended = rig.ambo(&["doctor"]).await;
    assert_failures(&ended, &["may send messages", "not in that room", "no such channel or room"]);
    ended.assert(
        1,
        &[
            &format!("as device {}", matrix.bot_devices().await.concat()),
            "ok    matrix:#",
            "is cross-signed",
        ],
    );
    ann.say(&good, "!ask Why?").await;
    let answer = matrix.next(&good).await;
    assert!(answer.body.contains("You asked: Why?"));
    assert_eq!(answer.content["msgtype"], "m.text");

    rig.stop().await;
    rig.set("matrix.access_token", matrix.bot_session().await.0);
    rig.set("matrix.device_id", "OTHER");
    assert_failures(&rig.ambo(&["doctor"]).await, &["matrix.device_id"]);
    rig.set("matrix.homeserver", rig.discord.url.clone());
    assert_failures(&rig.ambo(&["doctor"]).await, &["Check matrix.homeserver"]);
}
