//! The schedules of daily posts.

use jiff::Timestamp;
use sqlx::any::AnyRow;
use strum::{EnumString, IntoStaticStr};

use super::connection::{Reader, Topic, Transaction};
use super::error::{Result, Table};
use super::sql::RowExt;
use crate::chat::{ChannelKind, Community, Place, Platform};
use crate::language::Language;
use crate::magisterium::Content;

#[derive(Clone, Debug)]
pub struct Schedule {
    pub id: String,
    pub from_file: bool,
    pub place: Place,
    pub kind: ChannelKind,
    /// `None` until the platform has said where a target from the file is.
    pub community: Option<Community>,
    pub cron: String,
    pub timezone: String,
    /// It was given no zone, so `timezone` is kept the same as its community's.
    pub follows_zone: bool,
    pub content: Content,
    /// `None` for the community's.
    pub language: Option<Language>,
    pub role: Option<String>,
    pub state: ScheduleState,
    pub next_run: Timestamp,
    pub wake_at: Timestamp,
    /// The lead of the run at `next_run` has gone out, and Magisterium's texts are still owed.
    pub lead_posted: bool,
    /// The half of those texts that has gone out without the other.
    pub posted: Option<Content>,
    pub last: Option<(RunResult, Timestamp)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum ScheduleState {
    Active,
    Paused,
    /// Its channel is gone.
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RunResult {
    Posted,
    /// Magisterium did not give all of its texts.
    Partial,
    /// Magisterium gave nothing to post. Only version 0.1 stored this.
    NoContent,
    /// The bot was not running.
    Missed,
    /// The platform did not take it, and may yet.
    Unreachable,
    Forbidden,
    /// A filter refused the text.
    Rejected,
    Gone,
    /// The operator's list leaves the community out, or its settings were lost.
    Closed,
}

named_columns!(ScheduleState, RunResult, Content, Language);

impl Schedule {
    /// Whether both would put the same posts in the same place.
    pub fn posts_like(&self, other: &Self) -> bool {
        self.place == other.place
            && self.cron == other.cron
            && self.timezone == other.timezone
            && self.content == other.content
            && self.language == other.language
    }
}

fn schedule(row: &AnyRow) -> Result<Schedule> {
    Ok(Schedule {
        id: row.read("id")?,
        from_file: row.read("from_file")?,
        place: Place::new(row.read("platform")?, row.read::<String>("channel")?),
        kind: row.read("channel_kind")?,
        community: row.read("community")?,
        cron: row.read("cron")?,
        timezone: row.read("timezone")?,
        follows_zone: row.read("follows_zone")?,
        content: row.read("content")?,
        language: row.read("language")?,
        role: row.read("role")?,
        state: row.read("state")?,
        next_run: row.read("next_run")?,
        wake_at: row.read("wake_at")?,
        lead_posted: row.read("lead_posted")?,
        posted: row.read("posted")?,
        last: row.read::<Option<RunResult>>("last_result")?.zip(row.read("last_at")?),
    })
}

impl Reader {
    pub async fn schedule(&mut self, id: &str) -> Result<Option<Schedule>> {
        self.first(Table::Schedules, sql!("SELECT * FROM schedules WHERE id = $1", id), schedule)
            .await
    }

    pub async fn schedules_of(&mut self, community: &Community) -> Result<Vec<Schedule>> {
        self.all(
            Table::Schedules,
            sql!("SELECT * FROM schedules WHERE community = $1 ORDER BY next_run, id", community),
            schedule,
        )
        .await
    }

    /// Those with a schedule that follows their zone, and is not in this one.
    pub async fn communities_following_outside(&mut self, zone: &str) -> Result<Vec<Community>> {
        let query = sql!(
            "SELECT MIN(id) AS id, community FROM schedules
             WHERE follows_zone = 1 AND timezone <> $1 AND community IS NOT NULL GROUP BY community",
            zone
        );
        self.all(Table::Schedules, query, |row| row.read("community")).await
    }

    /// Up to `most`, in order of id from the one after `after`.
    pub async fn schedules_after(&mut self, after: &str, most: usize) -> Result<Vec<Schedule>> {
        self.all(
            Table::Schedules,
            sql!("SELECT * FROM schedules WHERE id > $1 ORDER BY id LIMIT $2", after, most),
            schedule,
        )
        .await
    }

    /// The id and role of each schedule that came from the file.
    pub async fn file_schedules(&mut self) -> Result<Vec<(String, Option<String>)>> {
        let query = sql!("SELECT id, role FROM schedules WHERE from_file = 1");
        self.all(Table::Schedules, query, |row| Ok((row.read("id")?, row.read("role")?))).await
    }

    /// The ids of a platform's schedules whose community is not known yet.
    pub async fn unplaced_schedules(&mut self, platform: Platform) -> Result<Vec<String>> {
        let query = sql!(
            "SELECT id FROM schedules WHERE community IS NULL AND platform = $1
             AND state = 'active'",
            platform
        );
        self.all(Table::Schedules, query, |row| row.read("id")).await
    }

    /// Those that the scheduler must look at now.
    pub async fn woken_schedules(&mut self, now: Timestamp, most: usize) -> Result<Vec<Schedule>> {
        let query = sql!(
            "SELECT * FROM schedules WHERE state = 'active' AND wake_at <= $1
             ORDER BY wake_at LIMIT $2",
            now,
            most
        );
        self.all(Table::Schedules, query, schedule).await
    }

    /// The active ones whose next run is later than this.
    pub async fn schedules_beyond(&mut self, time: Timestamp) -> Result<Vec<Schedule>> {
        let query = sql!("SELECT * FROM schedules WHERE state = 'active' AND next_run > $1", time);
        self.all(Table::Schedules, query, schedule).await
    }

    pub async fn next_wake(&mut self) -> Result<Option<Timestamp>> {
        let query = sql!(
            "SELECT id, wake_at FROM schedules WHERE state = 'active' ORDER BY wake_at LIMIT 1"
        );
        self.first(Table::Schedules, query, |row| row.read("wake_at")).await
    }
}

impl Transaction {
    /// A schedule that exists keeps its last result.
    pub async fn put_schedule(&mut self, schedule: &Schedule) -> Result<()> {
        let query = sql!(
            "INSERT INTO schedules (id, from_file, platform, channel, channel_kind, community,
                cron, timezone, content, role, state, next_run, wake_at, posted, language,
                lead_posted, follows_zone)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17)
             ON CONFLICT (id) DO UPDATE
             SET channel = $4, channel_kind = $5, community = $6, cron = $7, timezone = $8,
                content = $9, role = $10, state = $11, next_run = $12, wake_at = $13, posted = $14,
                language = $15, lead_posted = $16, follows_zone = $17",
            schedule.id,
            schedule.from_file,
            schedule.place.platform,
            schedule.place.channel,
            schedule.kind,
            schedule.community,
            schedule.cron,
            schedule.timezone,
            schedule.content,
            schedule.role,
            schedule.state,
            schedule.next_run,
            schedule.wake_at,
            schedule.posted,
            schedule.language,
            schedule.lead_posted,
            schedule.follows_zone,
        );
        self.run_and_wake(Topic::Schedules, query).await.map(drop)
    }

    /// With the posts that it has not sent yet.
    pub async fn delete_schedule(&mut self, id: &str) -> Result<()> {
        self.clear_lane(id).await?;
        self.run(sql!("DELETE FROM schedules WHERE id = $1", id)).await.map(drop)
    }

    pub async fn postpone_schedule(&mut self, id: &str, until: Timestamp) -> Result<()> {
        let query = sql!("UPDATE schedules SET wake_at = $2 WHERE id = $1", id, until);
        self.run_and_wake(Topic::Schedules, query).await.map(drop)
    }

    /// Wakes the schedules that are waiting for Magisterium's texts.
    pub async fn wake_overdue_schedules(&mut self, now: Timestamp) -> Result<()> {
        let query = sql!(
            "UPDATE schedules SET wake_at = $1 WHERE state = 'active' AND wake_at > $1
             AND next_run <= $1",
            now
        );
        self.run_and_wake(Topic::Schedules, query).await.map(drop)
    }

    pub async fn set_run_result(
        &mut self,
        id: &str,
        result: RunResult,
        now: Timestamp,
    ) -> Result<()> {
        self.run(sql!(
            "UPDATE schedules SET last_result = $2, last_at = $3 WHERE id = $1",
            id,
            result,
            now
        ))
        .await?;
        if result == RunResult::Gone {
            self.run(sql!("UPDATE schedules SET state = 'ended' WHERE id = $1", id)).await?;
        }
        Ok(())
    }
}
