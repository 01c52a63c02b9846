//! `bot.toml` and the environment, as people write them.

use ambo::config::{Config, Source};
use secrecy::ExposeSecret;

use crate::support::process::{Ended, Process, command};
use crate::support::rig::Rig;
use crate::support::{discord, magisterium};

const EXAMPLE: &str = include_str!("../../bot.toml.example");

fn parse(text: &str) -> Config {
    Source::new("bot.toml", []).parse(text).unwrap_or_else(|error| panic!("{error}"))
}

/// `logout` reads the whole config and calls no service.
async fn load(file: impl AsRef<[u8]>, variables: &[(&str, &str)]) -> Ended {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("bot.toml"), file).unwrap();
    Process::spawn(command(folder.path(), &["logout"]).envs(variables.iter().copied())).wait().await
}

fn example_switched_on() -> String {
    let setting = regex::Regex::new(r"(?m)^# (\[\S+\]$|[a-z_]+ = )").unwrap();
    setting.replace_all(EXAMPLE, "$1").into()
}

#[test]
fn the_example_as_it_stands_is_the_defaults() {
    let (example, defaults) = (parse(EXAMPLE), parse(""));
    assert_eq!(format!("{example:?}"), format!("{defaults:?}"));
}

#[test]
fn the_example_shows_the_true_defaults() {
    let shown = |it: Config| {
        let magisterium = ambo::config::Magisterium { token: None, ..it.magisterium };
        let discord = ambo::config::Discord {
            token: None,
            servers: ambo::config::Servers::Automatic,
            ..it.discord
        };
        format!("{:?}", (it.data_dir, magisterium, it.limits, it.cache, discord, it.http))
    };
    let defaults = parse("[magisterium.overflow]\napi_key = 'k'\n[http]");
    assert_eq!(shown(parse(&example_switched_on())), shown(defaults));
}

#[test]
fn the_example_has_every_key() {
    let example = example_switched_on();
    let headings = example.lines().filter(|line| line.starts_with('['));
    for heading in headings.chain([""]) {
        // The complaint about an unknown key lists the known ones.
        let error = Source::new("bot.toml", [])
            .parse(&format!("{heading}\nunknown = 1"))
            .unwrap_err()
            .to_string();
        let (_, known) = error.split_once("expected").unwrap();
        let body =
            example.split_once(&format!("\n{heading}")).unwrap().1.split("\n[").next().unwrap();
        for key in known.split('`').skip(1).step_by(2) {
            let present =
                body.contains(&format!("\n{key} = ")) || example.contains(&format!("{key}]"));
            assert!(present, "{heading} {key} is not in the example");
        }
    }
}

#[tokio::test]
async fn a_file_as_people_save_it_works() {
    let rig = Rig::on_real_time().await;
    let file = format!(
        "\u{feff}timezone = 'america/chicago'\r\n\
         [magisterium]\r\nendpoint = '{}'\r\ntoken = ' {} '\r\n\
         [discord]\r\napi_base = '{}/'\r\ntoken = ' Bot {} '\r\nservers = [{}]\r\n\
         [[schedule]]\r\ntarget = {}\r\ncron = '7am'\r\n",
        rig.magisterium.endpoint,
        magisterium::TOKEN,
        rig.discord.url,
        discord::TOKEN,
        rig.guild,
        rig.channel,
    );
    std::fs::write(rig.config_path(), file).unwrap();
    rig.ambo(&["doctor"]).await.assert(0, &["Ambo is in 1 server", "the bot can post there"]);
    assert_eq!(rig.config().timezone.iana_name(), Some("America/Chicago"));
}

#[test]
fn matrix_values_are_read_as_people_copy_them() {
    let config = parse(
        "[matrix]\nhomeserver = 'matrix.example.org'\nuser = 'Ambo:example.org'\npassword = 'amen '\nallow = '@a:b, @c:d'",
    );
    let matrix = config.matrix.unwrap();
    assert_eq!(matrix.homeserver.as_str(), "https://matrix.example.org/");
    assert_eq!((matrix.user.0.as_str(), matrix.allow.len()), ("@ambo:example.org", 2));
    assert_eq!(matrix.password.unwrap().expose_secret(), "amen ");
}

#[test]
fn a_tilde_is_the_home_folder_unless_data_lies_in_a_folder_of_that_name() {
    let folder = tempfile::tempdir().unwrap();
    let source =
        Source::new(folder.path().join("bot.toml"), [("HOME".into(), "/home/mary".into())]);
    let read = || source.parse("data_dir = '~/ambo'");
    assert_eq!(read().unwrap().data_dir.to_str(), Some("/home/mary/ambo"));
    std::fs::create_dir_all(folder.path().join("~/ambo")).unwrap();
    assert!(read().unwrap_err().to_string().contains("move that folder to /home/mary/ambo"));
}

#[test]
fn a_schedules_time_is_read_in_the_files_language() {
    for (language, cron) in [("de", "0 8 * * 0"), ("pl", "0 8 * * 6")] {
        let file = format!("language = '{language}'\n[[schedule]]\ntarget = 1\ncron = 'So 8:00'");
        assert_eq!(parse(&file).schedule[0].cron.cron(), cron);
    }
}

#[test]
fn a_target_may_be_what_a_client_copies() {
    for (typed, meant) in [
        ("https://discord.com/channels/11/22", "discord:22"),
        ("https://discord.com/channels/11/22/33", "discord:22"),
        ("#parish:example.org", "matrix:#parish:example.org"),
        ("https://matrix.to/#/!abc:example.org?via=example.org", "matrix:!abc:example.org"),
        ("https://matrix.to/#/%23parish%3Aexample.org", "matrix:#parish:example.org"),
    ] {
        assert_eq!(parse(&format!("notify = '{typed}'")).notify.unwrap().to_string(), meant);
    }
}

#[tokio::test]
async fn a_mistake_names_its_line_its_key_its_value_and_what_was_expected() {
    let second_schedule = "[[schedule]]\ntarget = 'discord:1'\ncron = '7am'\n[[schedule]]\ntarget = 'general'\ncron = '7am'";
    let cases: [(&str, &[&str]); _] = [
        ("\nlanguage =\u{a0}'en'", &["line 2", "no-break space"]),
        ("language = “en”", &["line 1", "curly quotes"]),
        ("```toml\nlanguage = 'en'\n```", &["line 1", "code fence"]),
        ("timezone = ''", &["line 1", "expected a time zone"]),
        (
            "\n[magisterium]\nquestions_per_minute = 0",
            &["line 3", "magisterium.questions_per_minute = 0", "above 0"],
        ),
        ("timezone = 'CST'", &["line 1", r#"timezone = "CST""#, "America/Chicago"]),
        ("language = 'klingon'", &["line 1", "klingon", "expected one of"]),
        ("[cache]\r\nanswers = 'soon'", &["line 2", r#"cache.answers = "soon""#, "length of time"]),
        ("[limits]\nhourly = 3", &["line 2", "limits.hourly", "unknown key", "hourly_per_person"]),
        (second_schedule, &["line 5", r#"schedule[1].target = "general""#, "discord:CHANNEL_ID"]),
        ("[cache]\nnotify = 'discord:1'", &["line 2", "belongs above the first [section]"]),
        ("[cache]\n[limits]\nanswers = '1h'", &["line 3", "belongs under [cache]"]),
        ("[[schedule]]\ntarget = 1", &["line 1", "schedule[0]: cron is missing"]),
        ("data_dir = '~mary/ambo'", &["line 1", "expected a full path"]),
        ("[schedule]\ncron = '7am'", &["line 1", "[[double brackets]]"]),
        ("[matrix]\nhomeserver = 'a.example'\nuser = '@a:b'", &["line 1", "allow is missing"]),
        ("language = 'en'\nlanguage = 'es'", &["line 2", "duplicate"]),
    ];
    for (file, said) in cases {
        load(file, &[]).await.assert(2, said);
    }
    let utf16: Vec<_> =
        "\u{feff}language = 'en'".encode_utf16().flat_map(u16::to_le_bytes).collect();
    load(utf16, &[]).await.assert(2, &["UTF-8"]);
}

#[tokio::test]
async fn a_mistake_never_shows_a_secret() {
    for file in [
        "[discord]\ntoken = 'hush hush'",
        "[discord]\ntokn = 'hush'",
        "\ndiscord = 'hush'",
        "\nmatrix = 'hush'",
        "[discord]\ntoken = hush",
        "[discord]\ntoken = \u{201c}hush\u{201d}",
        "\ndatabase_url = 'mysql://me:hush@localhost'",
    ] {
        let ended = load(file, &[]).await;
        ended.assert(2, &["bot.toml, line 2"]);
        assert!(!ended.output().contains("hush"), "{ended:?}");
    }
}

#[tokio::test]
async fn a_mistake_in_the_environment_names_its_variable() {
    for (name, said) in [
        ("AMBO_LIMITS__LONGEST_WAIT", r#""ages": expected a length of time"#),
        ("AMBO_DISCORD__TOKN", "unknown key"),
        ("AMBO_DISCROD__TOKEN", "unknown key"),
    ] {
        load("", &[(name, "ages")]).await.assert(2, &[name, said]);
    }
}

#[tokio::test]
async fn the_environment_wins_over_the_file_and_can_stand_in_for_it() {
    let mut rig = Rig::on_real_time().await;
    rig.set("magisterium.token", "stale");
    let mut send = command(rig.folder.path(), &["a2a", "send", "Why?"]);
    send.env("MAGISTERIUM_TOKEN", magisterium::TOKEN)
        .env("AMBO_MAGISTERIUM__ENDPOINT", &rig.magisterium.endpoint);
    Process::spawn(&mut send).wait().await.assert(0, &["You asked: Why?"]);
    std::fs::remove_file(rig.config_path()).unwrap();
    Process::spawn(&mut send).wait().await.assert(0, &["You asked: Why?"]);
}
