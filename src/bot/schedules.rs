//! `daily`: a community's schedules, run from chat.

use jiff::tz::TimeZone;

use super::answer::{Answer, Handled, Stop, refuse};
use super::command::NewSchedule;
use super::help::subcommands;
use super::request::{Request, RequestTransaction};
use crate::calendar::{write_recurrence, write_time};
use crate::chat::Place;
use crate::daily::Timetable;
use crate::document::{Block, Live, Span};
use crate::language::Message;
use crate::msg;
use crate::outbox::{Outbox, SendError, Target};
use crate::store::{Schedule, ScheduleState, Transaction};

/// As many as Discord can suggest.
const MOST_SCHEDULES: usize = 25;
/// Enough of an id to tell one community's schedules apart.
const SHOWN_ID: usize = 6;

pub(super) fn short_id(schedule: &Schedule) -> &str {
    schedule.id.get(..SHOWN_ID).unwrap_or(&schedule.id)
}

pub(super) async fn add(
    request: &Request<'_>,
    tx: &mut RequestTransaction<'_>,
    outbox: &Outbox,
    new: &NewSchedule,
) -> Handled {
    let origin = request.origin;
    let target = inspect(request, outbox, new).await?;
    if !target.missing.is_empty() {
        let needed = [target.missing, target.wanted].concat();
        return refuse(msg!("daily-missing", permissions = listed(request, &needed)));
    }
    let zone = new.zone.clone().unwrap_or_else(|| request.settings.zone(request.config));
    let timetable = Timetable { recurrence: new.when.clone(), zone };
    let place = Place::new(origin.place.platform, target.channel);
    let schedule = Schedule {
        kind: target.kind,
        community: Some(target.community),
        role: new.role.clone(),
        ..timetable.schedule(place, new.content, request.now)
    };
    let tx = tx.begin().await?;
    if tx.schedule(&schedule.id).await?.is_some() {
        return refuse(msg!("daily-exists", id = short_id(&schedule)));
    }
    if tx.schedules_of(&origin.community).await?.len() >= MOST_SCHEDULES {
        return refuse(msg!("daily-too-many", most = MOST_SCHEDULES));
    }
    tx.put_schedule(&schedule).await?;

    let line = |run| vec![Span::plain(write_time(run, &timetable.zone, request.language))];
    let mut blocks = vec![
        Block::Paragraph(headline(request, &schedule)),
        request.paragraph(msg!("daily-added")),
        Block::bullets(timetable.runs_after(request.now).take(3).map(line)),
    ];
    if !target.wanted.is_empty() {
        let permissions = listed(request, &target.wanted);
        blocks.push(request.paragraph(msg!("daily-wanted", permissions = permissions)));
    }
    Ok(Answer::Say(blocks.into()))
}

pub(super) async fn list(request: &Request<'_>, tx: &mut Transaction) -> Handled {
    let schedules = tx.schedules_of(&request.origin.community).await?;
    let mut blocks: Vec<_> = schedules.iter().map(|schedule| describe(request, schedule)).collect();
    if blocks.is_empty() {
        blocks.push(request.paragraph(msg!("daily-none", prefix = request.prefix())));
    }
    if !request.origin.features().slash_commands {
        blocks.push(subcommands(request, "daily"));
    }
    Ok(Answer::Say(blocks.into()))
}

pub(super) async fn pause(request: &Request<'_>, tx: &mut Transaction, id: &str) -> Handled {
    let schedule = Schedule { state: ScheduleState::Paused, ..find(request, tx, id).await? };
    tx.clear_lane(&schedule.id).await?;
    tx.put_schedule(&schedule).await?;
    Ok(Answer::Say(vec![describe(request, &schedule)].into()))
}

pub(super) async fn resume(request: &Request<'_>, tx: &mut Transaction, id: &str) -> Handled {
    let mut schedule = find(request, tx, id).await?;
    if schedule.state != ScheduleState::Active
        && let Some(timetable) = Timetable::of(&schedule)
    {
        schedule.state = ScheduleState::Active;
        timetable.move_on(&mut schedule, request.now);
        tx.put_schedule(&schedule).await?;
    }
    Ok(Answer::Say(vec![describe(request, &schedule)].into()))
}

pub(super) async fn remove(request: &Request<'_>, tx: &mut Transaction, id: &str) -> Handled {
    let schedule = find(request, tx, id).await?;
    if schedule.from_file {
        return refuse(msg!("daily-from-file", prefix = request.prefix()));
    }
    tx.delete_schedule(&schedule.id).await?;
    request.say(msg!("daily-removed", id = short_id(&schedule)))
}

async fn find(request: &Request<'_>, tx: &mut Transaction, id: &str) -> Result<Schedule, Stop> {
    let wanted = id.trim_matches('`').to_lowercase();
    let schedules = tx.schedules_of(&request.origin.community).await?;
    let found = schedules.into_iter().find(|schedule| short_id(schedule) == wanted);
    Ok(found.ok_or(msg!("daily-unknown", id = id, prefix = request.prefix()))?)
}

/// Refuses a channel that is not this community's.
async fn inspect(
    request: &Request<'_>,
    outbox: &Outbox,
    new: &NewSchedule,
) -> Result<Target, Stop> {
    let origin = request.origin;
    let channel = new.channel.as_ref().unwrap_or(&origin.place.channel);
    match request.courier(outbox)?.inspect(channel, new.role.as_deref()).await {
        Ok(target) if target.community == origin.community => Ok(target),
        Ok(_) | Err(SendError::Gone) => refuse(msg!("daily-not-here")),
        Err(SendError::NoAccess | SendError::NotPermitted) => {
            refuse(msg!("daily-missing", permissions = request.language.text("permission-view")))
        }
        Err(SendError::Rejected(_)) => {
            refuse(msg!("daily-bad-role", platform = origin.place.platform.name()))
        }
        Err(_) => refuse(msg!("daily-unchecked")),
    }
}

fn describe(request: &Request, schedule: &Schedule) -> Block {
    let language = request.language;
    let zone = Timetable::of(schedule).map_or(TimeZone::UTC, |timetable| timetable.zone);
    let time = |at| write_time(at, &zone, language);
    let next = match schedule.state {
        ScheduleState::Active if schedule.next_run <= request.now => {
            msg!("daily-overdue", time = time(schedule.next_run))
        }
        ScheduleState::Active => msg!("daily-next", time = time(schedule.next_run)),
        ScheduleState::Paused => msg!("daily-paused"),
        ScheduleState::Ended => msg!("daily-ended"),
    };
    let last = schedule.last.map_or(msg!("daily-never"), |(result, at)| {
        let result = language.text(&format!("result-{}", <&str>::from(result)));
        msg!("daily-last", time = time(at), result = result)
    });
    let mut spans = headline(request, schedule);
    spans.push(Span::plain(format!("\n{}\n{}", language.say(&next), language.say(&last))));
    Block::Paragraph(spans)
}

fn headline(request: &Request, schedule: &Schedule) -> Vec<Span> {
    let mut parts = vec![
        Span::code(short_id(schedule)),
        Span::bold(schedule.content.name(request.language)),
        Span::plain(write_recurrence(&schedule.cron, request.language)),
        Span::plain(&schedule.timezone),
    ];
    if schedule.place.platform.features().several_channels {
        let channel = &schedule.place.channel;
        parts.push(Span::plain(channel).live(Live::Channel(channel.clone())));
    }
    parts.extend(schedule.role.iter().map(|role| Span::plain(role).live(Live::Role(role.clone()))));
    parts.extend(schedule.from_file.then(|| Span::italic("bot.toml")));
    parts.into_iter().flat_map(|part| [Span::plain(" · "), part]).skip(1).collect()
}

fn listed(request: &Request, messages: &[Message]) -> String {
    messages.iter().map(|message| request.language.say(message)).collect::<Vec<_>>().join(", ")
}
