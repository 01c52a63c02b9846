//! `daily`: a community's schedules, run from chat.

use super::commands::DailyCommand;
use super::visit::{Answer, Handled, Stop, Visit, refuse};
use crate::calendar::{Recurrence, parse_zone, write_recurrence, write_time};
use crate::chat::{Invocation, Place};
use crate::daily::Timetable;
use crate::document::{Block, Live, Span};
use crate::language::Message;
use crate::magisterium::Content;
use crate::msg;
use crate::outbox::{SendError, Target};
use crate::store::{Schedule, ScheduleState};

/// As many as Discord can suggest.
const MOST_SCHEDULES: usize = 25;
/// Enough of an id to tell one community's schedules apart.
const SHOWN_ID: usize = 6;

pub(super) fn short_id(schedule: &Schedule) -> &str {
    schedule.id.get(..SHOWN_ID).unwrap_or(&schedule.id)
}

impl Visit<'_> {
    pub(super) async fn daily(
        &mut self,
        command: DailyCommand,
        invocation: &Invocation,
    ) -> Handled {
        let content = invocation.get("post").map(Content::parse).transpose()?.unwrap_or_default();
        match command {
            DailyCommand::Add => self.add_schedule(invocation, content).await,
            DailyCommand::List => self.list_schedules().await,
            DailyCommand::Preview => {
                self.private = true;
                self.language = self.settings.language(&self.bot.context.config);
                self.edition(content, self.today()).await
            }
            _ => self.change_schedule(command, invocation.get("id").unwrap_or_default()).await,
        }
    }

    async fn add_schedule(&mut self, invocation: &Invocation, content: Content) -> Handled {
        let (origin, config) = (self.origin, &self.bot.context.config);
        let timetable = Timetable {
            recurrence: Recurrence::parse(invocation.get("when").unwrap_or_default())?,
            zone: invocation
                .get("timezone")
                .map(parse_zone)
                .transpose()?
                .unwrap_or_else(|| self.settings.zone(config)),
        };
        let role = invocation.get("role");
        let target =
            self.inspect(invocation.get("channel").unwrap_or(&origin.place.channel), role).await?;
        if !target.missing.is_empty() {
            let needed = [target.missing, target.wanted].concat();
            return refuse(msg!("daily-missing", permissions = self.listed(&needed)));
        }

        let mut schedule = timetable.schedule(
            Place::new(origin.place.platform, target.channel),
            content,
            self.now,
        );
        (schedule.kind, schedule.community, schedule.role) =
            (target.kind, Some(target.community), role.map(String::from));
        let db = self.db().await?;
        if db.schedule(&schedule.id).await?.is_some() {
            return refuse(msg!("daily-exists", id = short_id(&schedule)));
        }
        if db.schedules_of(&origin.community).await?.len() >= MOST_SCHEDULES {
            return refuse(msg!("daily-too-many", most = MOST_SCHEDULES));
        }
        db.put_schedule(&schedule).await?;

        let runs = timetable.runs_after(self.now).take(3);
        let mut blocks = vec![
            Block::Paragraph(self.headline(&schedule)),
            self.paragraph(msg!("daily-added")),
            Block::bullets(
                runs.map(|run| vec![Span::plain(write_time(run, &timetable.zone, self.language))]),
            ),
        ];
        if !target.wanted.is_empty() {
            blocks.push(
                self.paragraph(msg!("daily-wanted", permissions = self.listed(&target.wanted))),
            );
        }
        Ok(Answer::Say(blocks.into()))
    }

    /// Refuses a channel that is not this community's.
    async fn inspect(&mut self, channel: &str, role: Option<&str>) -> Result<Target, Stop> {
        let courier = self.bot.outbox.courier(self.origin.place.platform).ok_or(Stop::Ignored)?;
        match courier.inspect(channel, role).await {
            Ok(target) if target.community == self.origin.community => Ok(target),
            Ok(_) | Err(SendError::Gone) => refuse(msg!("daily-not-here")),
            Err(SendError::NoAccess | SendError::NotPermitted) => {
                refuse(msg!("daily-missing", permissions = self.language.text("permission-view")))
            }
            Err(SendError::Rejected(_)) => {
                refuse(msg!("daily-bad-role", platform = <&str>::from(self.origin.place.platform)))
            }
            Err(_) => refuse(msg!("daily-unchecked")),
        }
    }

    async fn list_schedules(&mut self) -> Handled {
        let origin = self.origin;
        let schedules = self.db().await?.schedules_of(&origin.community).await?;
        let mut blocks: Vec<_> =
            schedules.iter().map(|schedule| self.describe_schedule(schedule)).collect();
        if blocks.is_empty() {
            blocks.push(self.paragraph(msg!("daily-none", prefix = self.prefix())));
        }
        if !origin.place.platform.has_buttons() {
            blocks.push(self.subcommands("daily"));
        }
        Ok(Answer::Say(blocks.into()))
    }

    async fn change_schedule(&mut self, command: DailyCommand, id: &str) -> Handled {
        let (origin, now, wanted) = (self.origin, self.now, id.trim_matches('`').to_lowercase());
        let unknown = msg!("daily-unknown", id = id, prefix = self.prefix());
        let db = self.db().await?;
        let schedules = db.schedules_of(&origin.community).await?;
        let mut schedule =
            schedules.into_iter().find(|it| short_id(it) == wanted).ok_or(unknown)?;
        match (command, Timetable::of(&schedule)) {
            (DailyCommand::Remove, _) if schedule.from_file => {
                return refuse(msg!("daily-from-file", prefix = self.prefix()));
            }
            (DailyCommand::Remove, _) => {
                db.delete_schedule(&schedule.id).await?;
                return self.say(msg!("daily-removed", id = wanted));
            }
            (DailyCommand::Pause, _) => {
                schedule.state = ScheduleState::Paused;
                db.clear_lane(&schedule.id).await?;
            }
            (_, Some(timetable)) if schedule.state != ScheduleState::Active => {
                schedule.state = ScheduleState::Active;
                timetable.move_on(&mut schedule, now);
            }
            _ => {}
        }
        db.put_schedule(&schedule).await?;
        Ok(Answer::Say(vec![self.describe_schedule(&schedule)].into()))
    }

    fn describe_schedule(&self, schedule: &Schedule) -> Block {
        let zone =
            Timetable::of(schedule).map_or(jiff::tz::TimeZone::UTC, |timetable| timetable.zone);
        let time = |at| write_time(at, &zone, self.language);
        let next = match schedule.state {
            ScheduleState::Active if schedule.next_run <= self.now => {
                msg!("daily-overdue", time = time(schedule.next_run))
            }
            ScheduleState::Active => msg!("daily-next", time = time(schedule.next_run)),
            ScheduleState::Paused => msg!("daily-paused"),
            ScheduleState::Ended => msg!("daily-ended"),
        };
        let last = schedule.last.map_or(msg!("daily-never"), |(result, at)| {
            msg!(
                "daily-last",
                time = time(at),
                result = self.language.text(&format!("result-{}", <&str>::from(result)))
            )
        });
        let mut spans = self.headline(schedule);
        spans.push(Span::plain(format!(
            "\n{}\n{}",
            self.language.say(&next),
            self.language.say(&last)
        )));
        Block::Paragraph(spans)
    }

    fn headline(&self, schedule: &Schedule) -> Vec<Span> {
        let mut parts = vec![
            Span::code(short_id(schedule)),
            Span::bold(schedule.content.name(self.language)),
            Span::plain(write_recurrence(&schedule.cron, self.language)),
            Span::plain(&schedule.timezone),
        ];
        // Elsewhere a community is one room.
        if schedule.place.platform.has_buttons() {
            parts.push(
                Span::plain(&schedule.place.channel)
                    .live(Live::Channel(schedule.place.channel.clone())),
            );
        }
        parts.extend(
            schedule.role.iter().map(|role| Span::plain(role).live(Live::Role(role.clone()))),
        );
        parts.extend(schedule.from_file.then(|| Span::italic("bot.toml")));
        parts.into_iter().flat_map(|part| [Span::plain(" · "), part]).skip(1).collect()
    }

    fn listed(&self, messages: &[Message]) -> String {
        messages.iter().map(|message| self.language.say(message)).collect::<Vec<_>>().join(", ")
    }
}
