//! `ambo init`: from nothing to a config that is known to work.

mod discord;
mod interview;
mod matrix;
mod place;

use std::sync::Arc;

use anyhow::{Context as _, ensure};
use jiff::tz::TimeZone;
use toml::Table;

use self::interview::{Interview, NONE, confirm};
use self::place::{Platforms, ask_place};
use super::doctor::{Report, check_account};
use super::files::{folder_of, write_private};
use super::{login, print};
use crate::calendar::{Calendar, Recurrence};
use crate::chat::AccountId;
use crate::clock::Clock;
use crate::config::{Setting, Source};
use crate::language::Language;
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
    let mut matrix = None;
    let saved =
        async { save(source, &ask(Interview::new(source)?, &mut matrix).await?).await }.await;
    match (&matrix, &saved) {
        (Some(account), Ok(service)) => account.hand_over(&service.core.context.store).await?,
        (Some(account), Err(_)) => account.abandon().await?,
        (None, _) => {}
    }
    let service = saved?;
    let connected = connect_magisterium(&service, browser).await;
    service.close().await;
    connected.with_context(|| format!("{path} is saved, but Magisterium is not ready"))
}

async fn save(source: &Source, text: &str) -> anyhow::Result<Arc<Service>> {
    let config = source.parse(text)?;
    write_private(&source.path, text.as_bytes())?;
    print(&format!("\nWrote {}, which only its owner can read.", source.path.display()))?;
    Service::open(config, Clock::system()).await
}

/// Returns the text of the file. `matrix` is filled in even if a later answer is missing.
async fn ask(
    mut interview: Interview<'_>,
    matrix: &mut Option<matrix::Account>,
) -> anyhow::Result<String> {
    interview.given_address("magisterium.endpoint")?;
    let here = TimeZone::system();
    let here = here.iana_name().filter(|name| TimeZone::read(name).is_ok()).unwrap_or("UTC");
    let zone: TimeZone =
        interview.setting("timezone", "Time zone, or your nearest large city", here)?;
    interview.keep("timezone", zone_name(&zone));
    let language: Language = interview.setting("language", "Language", Language::En.code())?;
    interview.keep("language", language.code());
    let question = "The country whose liturgical calendar you follow, or General";
    let calendar = interview.read("calendar", question, NONE, |text| match text {
        _ if text.eq_ignore_ascii_case(NONE) => Ok(None),
        _ => Calendar::read(text).map(|_| Some(text.to_owned())),
    })?;
    if let Some(calendar) = calendar {
        interview.keep("calendar", calendar);
    }

    let discord = loop {
        let discord = discord::set_up(&mut interview).await?;
        *matrix = matrix::sign_in(&mut interview).await?;
        if let Some(account) = matrix {
            matrix::finish(&mut interview, account).await?;
        }
        if discord.is_some() || matrix.is_some() {
            break discord;
        }
        print(
            "\nThe bot needs Discord or Matrix. To try it with neither, leave with Ctrl-C and run `ambo demo`.",
        )?;
    };
    let platforms = Platforms { discord, has_matrix: matrix.is_some() };
    offer_daily_post(&mut interview, &platforms).await?;
    print(
        "\nThe bot can tell you of trouble, such as a login that has ended, in a channel or room for you alone.",
    )?;
    if let Some(place) = ask_place(&interview, "notify", &platforms).await? {
        interview.keep("notify", place.to_string());
    }
    interview.file()
}

async fn offer_daily_post(
    interview: &mut Interview<'_>,
    platforms: &Platforms,
) -> anyhow::Result<()> {
    print(
        "\nThe bot can post the readings and saints each day. Moderators can also set that up from chat.",
    )?;
    let Some(place) = ask_place(interview, "schedule.target", platforms).await? else {
        return Ok(());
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
        let question =
            "\nQuestions and look-ups need a Magisterium account with a paid plan. Sign in now?";
        if !confirm(question, true)? {
            return print(
                "Without one, a daily post gives the day, its colour and the citations of its readings.\n\
                 `ambo login` adds an account at any time.",
            );
        }
        login::login(service, browser).await.context("`ambo login` tries again")?;
    }
    let mut report = Report::default();
    report.add("login and plan", check_account(service).await?)?;
    ensure!(report.failures == 0, "the check failed");
    Ok(())
}
