//! Keeps the schedules that were given no zone in their community's.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::timetable::Timetable;
use crate::chat::Community;
use crate::config::Config;
use crate::settings::zone_name;
use crate::store::{Result, Schedule, ScheduleState, Transaction};

/// To be called in the transaction that changes a community's zone.
pub async fn follow_zone(
    tx: &mut Transaction,
    community: &Community,
    zone: &TimeZone,
    now: Timestamp,
) -> Result<()> {
    let all = tx.schedules_of(community).await?;
    for before in all.iter().filter(|schedule| schedule.follows_zone) {
        let mut schedule = Schedule { timezone: zone_name(zone).into(), ..before.clone() };
        let Some(timetable) = Timetable::of(&schedule).filter(|_| !schedule.posts_like(before))
        else {
            continue;
        };
        timetable.move_on(&mut schedule, now);
        if let Some(run) = repeats_a_day(before, &timetable, schedule.next_run) {
            timetable.move_on(&mut schedule, run);
        }
        // It would now say everything twice.
        let is_twin =
            |other: &Schedule| other.state == ScheduleState::Active && other.posts_like(&schedule);
        if schedule.state == ScheduleState::Active && all.iter().any(is_twin) {
            schedule.state = ScheduleState::Paused;
        }
        tx.put_schedule(&schedule).await?;
    }
    Ok(())
}

/// For the communities that have the operator's zone, which may have changed since the last start.
pub async fn follow_default_zone(
    tx: &mut Transaction,
    config: &Config,
    now: Timestamp,
) -> Result<()> {
    for community in tx.communities_following_outside(zone_name(&config.timezone)).await? {
        let zone = tx.settings(&community).await?.zone(config);
        follow_zone(tx, &community, &zone, now).await?;
    }
    Ok(())
}

/// The next run, if it is on a date that the schedule has finished with in its old zone.
fn repeats_a_day(before: &Schedule, new: &Timetable, next: Timestamp) -> Option<Timestamp> {
    let old = Timetable::of(before)?;
    let last = if before.lead_posted { before.next_run } else { before.last?.1 };
    let is_finished = old.date_of(old.runs_after(last).next()?) > old.date_of(last);
    (is_finished && new.date_of(next) == old.date_of(last)).then_some(next)
}
