//! `ambo init`: from nothing to a config that is known to work.

mod discord;
mod interview;
mod matrix;

use anyhow::{Context as _, ensure};
use jiff::tz::TimeZone;
use toml::Table;

use self::interview::{Interview, NONE, confirm};
use super::doctor::{Finding, Report, check_account, judge};
use super::files::{folder_of, write_private};
use super::{login, print};
use crate::calendar::Recurrence;
use crate::chat::AccountId;
use crate::chat::{Place, Platform};
use crate::clock::Clock;
use crate::config::{Setting, Source};
use crate::language::Language;
use crate::platform::discord::check::Application;
use crate::service::Service;
use crate::settings::zone_name;
use crate::store::create_private_dir;

pub async fn run(source: &Source, browser: bool) -> anyhow::Result<()> {
    let path = source.path.display();
    if source.path.exists() && !confirm(&format!("{path} exists. Replace it?"), false)? {
        return print("It is left as it is. `ambo doctor` checks it.");
    }
    // Better to learn now than after the last answer that the file cannot be written.
    let folder = folder_of(&source.path);
    create_private_dir(folder)?;
    tempfile::tempfile_in(folder).with_context(|| format!("cannot write {path}"))?;

    print("This sets Ambo up. Enter takes the answer in [brackets].")?;
    let text = ask(Interview::new(source)?).await?;
    let config = source.parse(&text)?;
    write_private(&source.path, text.as_bytes())?;
    print(&format!("\nWrote {path}, which only you can read."))?;

    let service = Service::open(config, Clock::system()).await?;
    let connected = connect_magisterium(&service, browser).await;
    service.close().await;
    connected.with_context(|| {
        format!("{path} is saved, but Magisterium is not ready; `ambo login` tries again")
    })
}

/// Returns the text of the file.
async fn ask(mut interview: Interview<'_>) -> anyhow::Result<String> {
    interview.given_address("magisterium.endpoint")?;
    let here = TimeZone::system();
    let here = here.iana_name().filter(|name| TimeZone::read(name).is_ok()).unwrap_or("UTC");
    let zone: TimeZone =
        interview.setting("timezone", "Time zone, or your nearest large city", here)?;
    interview.keep("timezone", zone_name(&zone));
    let language: Language = interview.setting("language", "Language", Language::En.code())?;
    interview.keep("language", language.code());

    let (discord, matrix) = loop {
        let discord = discord::set_up(&mut interview).await?;
        let matrix = matrix::set_up(&mut interview).await?;
        if discord.is_some() || matrix {
            break (discord, matrix);
        }
        print(
            "\nThe bot needs Discord or Matrix. To try it with neither, leave with Ctrl-C and run `ambo demo`.",
        )?;
    };
    offer_daily_post(&mut interview, discord.as_ref(), matrix).await?;
    interview.file()
}

async fn offer_daily_post(
    interview: &mut Interview<'_>,
    discord: Option<&Application>,
    matrix: bool,
) -> anyhow::Result<()> {
    const TARGET: &str = "schedule.target";
    print(
        "\nThe bot can post the readings and saints each day. Moderators can also set that up from chat.",
    )?;
    let place = loop {
        let question = "Where? A Discord channel's link or id, or a Matrix room's address";
        let Some(place) = interview.optional::<Place>(TARGET, question, NONE)? else {
            return Ok(());
        };
        match (place.platform, discord) {
            (Platform::Discord, Some(application)) => {
                let finding =
                    judge(place.platform, application.inspect(&place.channel, None).await);
                let usable = !matches!(finding, Finding::Failure { .. });
                Report::default().add(&place, finding)?;
                if usable || confirm("Keep it, and see to that later?", false)? {
                    break place;
                }
            }
            (Platform::Matrix, _) if matrix => {
                print("  Invite the bot to that room once it runs.")?;
                break place;
            }
            (off, _) => interview.reject(&[TARGET], format!("{off} is not set up"))?,
        }
    };
    let when: Recurrence = interview.setting("schedule.cron", "At what time?", "07:00")?;
    let mut schedule = Table::new();
    schedule.insert("target".into(), place.to_string().into());
    schedule.insert("cron".into(), when.cron().into());
    interview.keep("schedule", vec![schedule]);
    Ok(())
}

/// This comes last, since a login keeps standard input to itself.
async fn connect_magisterium(service: &Service, browser: bool) -> anyhow::Result<()> {
    let context = &service.core.context;
    let signed_in = context.store.read().await?.account(&AccountId::Operator).await?.has_login;
    if !signed_in && context.config.magisterium.token.is_none() {
        if !confirm("\nSign in to Magisterium now? It needs a paid plan.", true)? {
            return print("Run `ambo login` before the first question.");
        }
        login::login(service, browser).await?;
    }
    let mut report = Report::default();
    report.add("login and plan", check_account(service).await?)?;
    ensure!(report.failures == 0, "the check failed");
    Ok(())
}
