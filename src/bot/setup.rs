//! `setup`: a few questions, each of whose answers runs an ordinary command.
//!
//! So every answer takes effect at once, and whoever stops half way keeps what they chose.

use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::access::is_moderator;
use super::answer::{Answer, Handled, Stop};
use super::request::{Request, language_for};
use super::schedules::short_id;
use crate::calendar::{Calendar, fold, suggest_zones};
use crate::chat::{Action, Choice, Invocation, Menu, Reply, SetupStep};
use crate::clock::MINUTE;
use crate::daily::Lead;
use crate::document::{Block, Span};
use crate::language::Language;
use crate::magisterium::{Content, Edition};
use crate::msg;
use crate::queue::Queue;
use crate::settings::{Settings, zone_name};
use crate::store::{Store, Transaction};

/// How long a typed answer is taken for an answer to the last question.
const OPEN_FOR: Duration = MINUTE.saturating_mul(30);
const USUAL_TIMES: [&str; 8] =
    ["05:00", "05:30", "06:00", "06:30", "07:00", "07:30", "08:00", "09:00"];

/// The question that this moderator was last asked here, where answers are typed.
async fn open_step(request: &Request<'_>, store: &Store) -> Result<Option<SetupStep>, Stop> {
    let open: Option<(SetupStep, Timestamp)> =
        store.read().await?.record(&record_name(request)).await?;
    Ok(open.filter(|(_, until)| request.now < *until).map(|(step, _)| step))
}

/// The open question, if this message is a reply to it.
pub(super) async fn step_replied_to(
    request: &Request<'_>,
    store: &Store,
) -> Result<Option<SetupStep>, Stop> {
    let Some(replied) = request.origin.replies_to.as_ref().filter(|_| is_moderator(request)) else {
        return Ok(None);
    };
    let step = open_step(request, store).await?;
    let is_its_question = |step: &SetupStep| {
        let question = |language: &Language| language.text(&format!("setup-{}", step.name()));
        let text = replied.text.as_deref().unwrap_or_default();
        replied.by_bot && Language::ALL.iter().any(|language| text.contains(&question(language)))
    };
    Ok(step.filter(is_its_question))
}

/// The step that an answer is for: the one that its menu or form named, or else the open one.
pub(super) async fn answered(
    request: &Request<'_>,
    store: &Store,
    named: Option<&SetupStep>,
) -> Result<Option<SetupStep>, Stop> {
    match named {
        Some(step) => Ok(Some(step.clone())),
        None => open_step(request, store).await,
    }
}

/// The command that an answer stands for, if any, and the step to ask next.
pub(super) async fn read(
    request: &Request<'_>,
    store: &Store,
    step: &SetupStep,
    answer: &str,
) -> Result<(Option<Invocation>, SetupStep), Stop> {
    let skips = |language: Language| {
        language.text("word-skip").split(", ").any(|word| fold(word) == fold(answer))
    };
    if answer.is_empty() || [request.language, Language::En].into_iter().any(skips) {
        return Ok((None, after(request, step)));
    }
    let set =
        |name: &str, option| Invocation::new(&format!("settings {name}")).with(option, answer);
    let command = match step {
        SetupStep::Language => set("language", "language"),
        SetupStep::Calendar => set("calendar", "calendar"),
        SetupStep::Zone => set("timezone", "timezone"),
        SetupStep::Alerts => set("alerts", "channel"),
        SetupStep::PostChannel => {
            return Ok((None, SetupStep::PostTime { channel: answer.into() }));
        }
        SetupStep::PostTime { channel } => {
            // A second `setup` moves the post that the first one made.
            let schedules = store.read().await?.schedules_of(&request.origin.community).await?;
            let earlier = schedules.iter().find(|schedule| {
                schedule.place.channel == *channel
                    && schedule.content == Content::Both
                    && !schedule.from_file
            });
            let command = match earlier {
                Some(earlier) => Invocation::new("daily edit").with("id", short_id(earlier)),
                None => Invocation::new("daily add").with("channel", channel),
            };
            command.with("when", answer)
        }
        SetupStep::Preview => return Ok((None, SetupStep::Preview)),
    };
    Ok((Some(command), after(request, step)))
}

/// Asks a step's question, under what was `said` of the last answer.
pub(super) async fn ask(
    request: &Request<'_>,
    tx: &mut Transaction,
    queue: &Queue,
    step: &SetupStep,
    said: Vec<Block>,
) -> Handled {
    let origin = request.origin;
    // The last answer may have changed them.
    let settings = tx.settings(&origin.community).await?;
    let language = language_for(origin, &settings, request.config);
    let mut reply = Reply::from(said);
    if *step == SetupStep::Preview {
        tx.delete_record(&record_name(request)).await?;
        let done = language.say(&msg!("setup-preview", prefix = request.prefix()));
        reply.document.blocks.extend([Block::Paragraph(vec![Span::bold(done)]), Block::Rule]);
        let has_account = queue.has_account(tx, &origin.community).await?;
        return Ok(Answer::Step(preview(request, &settings, has_account).with_own_part(reply)));
    }

    let name = step.name();
    let question = Span::bold(language.text(&format!("setup-{name}")));
    reply.document.blocks.push(Block::Paragraph(vec![question]));
    if origin.token.is_none() {
        let until = request.now + OPEN_FOR;
        let person = Some(&request.person);
        tx.put_expiring_record(&record_name(request), &(step, until), person, Some(until)).await?;
        let example = language.text(&format!("setup-{name}-example"));
        reply
            .document
            .blocks
            .push(Block::note(language.say(&msg!("setup-how", example = example))));
        return Ok(Answer::Step(reply));
    }

    let choice = |(label, value): (String, String)| Choice {
        label,
        runs: Invocation::new("setup").with("answer", value).with("step", step.to_string()),
    };
    let choices = options(request, &settings, language, step).into_iter().map(choice).collect();
    reply.menu = Some(Menu { prompt: language.text("setup-choose"), choices, listed: false });
    reply.actions.extend(match step {
        SetupStep::PostChannel | SetupStep::Alerts => Some(Action::SetupChannel(step.clone())),
        SetupStep::Language => None,
        _ => Some(Action::SetupForm(step.clone())),
    });
    reply.actions.push(Action::Setup(after(request, step)));
    Ok(Answer::Step(reply))
}

/// The step that follows one which was skipped, or whose command has run.
fn after(request: &Request, step: &SetupStep) -> SetupStep {
    let origin = request.origin;
    match step {
        SetupStep::Language => SetupStep::Calendar,
        SetupStep::Calendar => SetupStep::Zone,
        SetupStep::Zone if origin.token.is_some() => SetupStep::PostChannel,
        SetupStep::Zone => SetupStep::PostTime { channel: origin.place.channel.clone() },
        SetupStep::PostChannel | SetupStep::PostTime { .. } => SetupStep::Alerts,
        SetupStep::Alerts | SetupStep::Preview => SetupStep::Preview,
    }
}

/// The labels and values of a step's menu.
fn options(
    request: &Request,
    settings: &Settings,
    language: Language,
    step: &SetupStep,
) -> Vec<(String, String)> {
    match step {
        SetupStep::Language => {
            Language::ALL.iter().map(|each| (each.name().into(), each.code().into())).collect()
        }
        SetupStep::Calendar => {
            let named =
                |name: &str| Some((Calendar::parse(name).ok()?.describe(language), name.into()));
            let mut countries: Vec<_> = Calendar::presets().filter_map(named).collect();
            countries.sort_by_key(|(label, _)| fold(label));
            countries
        }
        SetupStep::Zone => {
            let country = settings.calendar(request.config).map(|own| own.describe(Language::En));
            let mut zones = country.map(|name| suggest_zones(&name)).unwrap_or_default();
            if zones.is_empty() {
                zones = suggest_zones("");
            }
            // The time of day tells a zone better than its name does.
            let with_time = |name: String| {
                let zone = TimeZone::get(&name).ok()?;
                let time = zone.to_datetime(request.now).strftime("%H:%M");
                Some((format!("{} ({time})", zone_name(&zone)), name))
            };
            zones.into_iter().filter_map(with_time).collect()
        }
        SetupStep::PostTime { .. } => USUAL_TIMES.map(|time| (time.into(), time.into())).into(),
        SetupStep::PostChannel | SetupStep::Alerts | SetupStep::Preview => Vec::new(),
    }
}

fn preview(request: &Request, settings: &Settings, has_account: bool) -> Reply {
    let config = request.config;
    let today = settings.zone(config).to_datetime(request.now).date();
    let edition = Edition::new(Content::Both, today, settings.calendar(config));
    Lead { edition, language: settings.language(config), saints: Vec::new(), has_account }.reply()
}

fn record_name(request: &Request) -> String {
    request.vault.digest(&["setup", &request.origin.place.channel, request.person.as_str()])
}
