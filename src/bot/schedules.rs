//! `daily`: a community's schedules, run from chat.

use jiff::tz::TimeZone;

use super::answer::{Answer, Handled, Stop, refuse};
use super::command::{NewSchedule, ScheduleOptions};
use super::help::subcommands;
use super::options::RESET;
use super::request::{Request, RequestTransaction};
use super::schedule_words;
use crate::calendar::{Recurrence, write_recurrence, write_time, write_zone};
use crate::chat::Place;
use crate::daily::{Timetable, unused_id};
use crate::document::{Block, Live, Span};
use crate::language::Message;
use crate::msg;
use crate::outbox::{Outbox, SendError, Target};
use crate::settings::zone_name;
use crate::store::{Reader, Schedule, ScheduleState, Store, Transaction};

/// As many as Discord can suggest.
const MOST_SCHEDULES: usize = 25;
/// Enough of an id to tell one community's schedules apart.
const SHOWN_ID: usize = 6;

pub(super) fn short_id(schedule: &Schedule) -> &str {
    schedule.id.get(..SHOWN_ID).unwrap_or(&schedule.id)
}

pub(super) async fn add_as_typed(
    request: &Request<'_>,
    tx: &mut RequestTransaction<'_>,
    outbox: &Outbox,
    options: &ScheduleOptions,
) -> Handled {
    add(request, tx, outbox, &schedule_words::new_schedule(options, &request.languages())?).await
}

pub(super) async fn add(
    request: &Request<'_>,
    tx: &mut RequestTransaction<'_>,
    outbox: &Outbox,
    new: &NewSchedule,
) -> Handled {
    let origin = request.origin;
    let channel = new.channel.as_ref().unwrap_or(&origin.place.channel);
    let target = inspect(request, outbox, channel, new.role.as_deref()).await?;
    let zone = new.zone.clone().unwrap_or_else(|| request.settings.zone(request.config));
    let timetable = Timetable { recurrence: new.when.clone(), zone };
    let place = Place::new(origin.place.platform, target.channel);
    let mut schedule = Schedule {
        kind: target.kind,
        community: Some(target.community),
        role: new.role.clone(),
        follows_zone: new.zone.is_none(),
        ..timetable.schedule(place, new.content, new.language, request.now)
    };
    let tx = tx.begin().await?;
    let others = tx.schedules_of(&origin.community).await?;
    // One from the file may not know its community yet.
    refuse_twin(&schedule, others.iter().chain(&tx.schedule(&schedule.id).await?))?;
    if others.len() >= MOST_SCHEDULES {
        return refuse(msg!("daily-too-many", most = MOST_SCHEDULES));
    }
    schedule.id = unused_id(tx, &schedule.id).await?;
    tx.put_schedule(&schedule).await?;
    Ok(confirm(request, &schedule, &timetable, msg!("daily-added"), &target.wanted))
}

/// The schedule keeps its id and its last result.
pub(super) async fn edit(
    request: &Request<'_>,
    tx: &mut RequestTransaction<'_>,
    store: &Store,
    outbox: &Outbox,
    id: &str,
    options: &ScheduleOptions,
) -> Handled {
    let (when, change) = schedule_words::read(options, &request.languages())?;
    let community = &request.origin.community;
    let known = find(request, &mut store.read().await?, id).await?;
    if known.from_file {
        return refuse(msg!("daily-from-file", prefix = request.prefix()));
    }
    // Discord's menu of roles has no empty choice, so @everyone stands for no role there.
    let is_no_role = |role: &str| role.eq_ignore_ascii_case(RESET) || community.id() == Some(role);
    let role = change.role.clone().or(known.role).filter(|role| !is_no_role(role));
    let channel = change.channel.as_ref().unwrap_or(&known.place.channel);
    let target = inspect(request, outbox, channel, role.as_deref()).await?;

    let tx = tx.begin().await?;
    let before = find(request, tx, id).await?;
    let timetable = Timetable {
        recurrence: when.map_or_else(|| Recurrence::parse(&before.cron), Ok)?,
        zone: match change.zone.clone() {
            Some(zone) => zone.unwrap_or_else(|| request.settings.zone(request.config)),
            None => TimeZone::get(&before.timezone).or(Err(msg!("zone-unknown")))?,
        },
    };
    let mut schedule = Schedule {
        place: Place::new(before.place.platform, target.channel),
        kind: target.kind,
        cron: timetable.recurrence.cron().into(),
        timezone: zone_name(&timetable.zone).into(),
        follows_zone: change.zone.map_or(before.follows_zone, |zone| zone.is_none()),
        content: change.content.unwrap_or(before.content),
        language: change.language.unwrap_or(before.language),
        role,
        ..before.clone()
    };
    let others = tx.schedules_of(community).await?;
    refuse_twin(&schedule, others.iter().filter(|other| other.id != schedule.id))?;
    if schedule.place != before.place {
        tx.clear_lane(&schedule.id).await?;
    }
    if !schedule.posts_like(&before) {
        // A lead that is out still gets its texts, if only the time has changed.
        let awaits_texts = before.lead_posted
            && schedule.place == before.place
            && schedule.content == before.content
            && schedule.timezone == before.timezone;
        if !awaits_texts {
            timetable.move_on(&mut schedule, request.now);
        }
        if schedule.state == ScheduleState::Ended {
            schedule.state = ScheduleState::Active;
        }
    }
    tx.put_schedule(&schedule).await?;
    if schedule.state != ScheduleState::Active {
        return Ok(Answer::Say(vec![describe(request, &schedule)].into()));
    }
    Ok(confirm(request, &schedule, &timetable, msg!("daily-edited"), &target.wanted))
}

pub(super) async fn list(request: &Request<'_>, tx: &mut Transaction) -> Handled {
    let schedules = tx.schedules_of(&request.origin.community).await?;
    let mut blocks: Vec<_> = schedules.iter().map(|schedule| describe(request, schedule)).collect();
    if blocks.is_empty() {
        blocks.push(request.paragraph(msg!("daily-none", prefix = request.prefix())));
    }
    blocks.extend(request.calendar_invitation(&request.settings, request.language));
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

async fn find(request: &Request<'_>, db: &mut Reader, id: &str) -> Result<Schedule, Stop> {
    // Discord's apps may send a suggestion's label, which begins with the id, in place of its value.
    let first_word = id.split_whitespace().next().unwrap_or_default();
    let wanted = first_word.trim_matches('`').to_lowercase();
    let schedules = db.schedules_of(&request.origin.community).await?;
    let found = schedules.into_iter().find(|schedule| short_id(schedule) == wanted);
    Ok(found.ok_or(msg!("daily-unknown", id = id, prefix = request.prefix()))?)
}

fn refuse_twin<'a>(
    schedule: &Schedule,
    mut others: impl Iterator<Item = &'a Schedule>,
) -> Result<(), Stop> {
    match others.find(|other| other.posts_like(schedule)) {
        Some(twin) => refuse(msg!("daily-exists", id = short_id(twin))),
        None => Ok(()),
    }
}

/// `wanted` are the permissions without which its posts are poorer.
fn confirm(
    request: &Request,
    schedule: &Schedule,
    timetable: &Timetable,
    done: Message,
    wanted: &[Message],
) -> Answer {
    let line = |run| vec![Span::plain(write_time(run, &timetable.zone, request.language))];
    let mut blocks = vec![
        Block::Paragraph(headline(request, schedule)),
        request.paragraph(done),
        Block::bullets(timetable.runs_after(request.now).take(3).map(line)),
    ];
    if !wanted.is_empty() {
        blocks.push(request.paragraph(msg!("daily-wanted", permissions = listed(request, wanted))));
    }
    blocks.extend(request.calendar_invitation(&request.settings, request.language));
    Answer::Say(blocks.into())
}

/// Refuses a channel that is not this community's, or in which nothing could be posted.
async fn inspect(
    request: &Request<'_>,
    outbox: &Outbox,
    channel: &str,
    role: Option<&str>,
) -> Result<Target, Stop> {
    let origin = request.origin;
    match request.courier(outbox)?.inspect(channel, role).await {
        Ok(target) if target.community == origin.community => {
            if target.missing.is_empty() {
                return Ok(target);
            }
            let needed = [target.missing, target.wanted].concat();
            refuse(msg!("daily-missing", permissions = listed(request, &needed)))
        }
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
    let timetable = Timetable::of(schedule);
    let zone = timetable.as_ref().map_or(TimeZone::UTC, |timetable| timetable.zone.clone());
    let time = |at| write_time(at, &zone, language);
    let next = match schedule.state {
        ScheduleState::Active if schedule.lead_posted => {
            let next = timetable.and_then(|timetable| timetable.runs_after(request.now).next());
            msg!("daily-awaiting-texts", time = time(next.unwrap_or(schedule.next_run)))
        }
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
        Span::plain(write_zone(&schedule.timezone)),
    ];
    parts.extend(schedule.language.map(|language| Span::plain(language.name())));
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
