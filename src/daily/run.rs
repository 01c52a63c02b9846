//! One schedule's next step: fetch ahead, post, wait for content, or give the day up.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use jiff::Timestamp;

use super::{Daily, Timetable};
use crate::accounts::OPERATOR;
use crate::chat::{Alert, Route, Threading};
use crate::clock::{HOUR, MINUTE};
use crate::language::Language;
use crate::magisterium::{Call, Content, Edition, Outcome};
use crate::outbox::{Envelope, PUBLIC_LIFE, Purpose};
use crate::queue::Prepared;
use crate::settings::Settings;
use crate::store::{Db, Kept, Result, RunResult, Schedule};

/// The end of a call also wakes the schedules that are due.
const LOOK_AGAIN: Duration = MINUTE.saturating_mul(5);

/// One transaction's worth of schedules, which mostly want the same content.
pub(super) struct Pass<'a> {
    daily: &'a Daily,
    now: Timestamp,
    prepared: HashMap<(String, Call), Prepared>,
    composed: HashSet<String>,
}

/// A run, and the halves of it that have not been posted.
struct Run {
    edition: Edition,
    language: Language,
    account: String,
    halves: Vec<(Content, Prepared)>,
}

impl<'a> Pass<'a> {
    pub(super) fn new(daily: &'a Daily, now: Timestamp) -> Self {
        Self { daily, now, prepared: HashMap::new(), composed: HashSet::new() }
    }

    pub(super) async fn attend(&mut self, db: &mut Db, mut schedule: Schedule) -> Result<()> {
        match Timetable::of(&schedule) {
            Some(timetable) if schedule.next_run <= self.now => {
                self.post_due(db, &mut schedule, &timetable).await?
            }
            Some(timetable) => {
                let run = self.gather(db, &schedule, &timetable).await?;
                let ready = run.ready().len() == run.halves.len();
                schedule.wake_at = if ready {
                    schedule.next_run
                } else {
                    schedule.next_run.min(self.now + LOOK_AGAIN)
                };
            }
            None => {
                tracing::error!(
                    schedule.id,
                    schedule.timezone,
                    "a schedule's time zone is unknown; is tzdata installed?"
                );
                schedule.wake_at = self.now + HOUR;
            }
        }
        db.put_schedule(&schedule).await
    }

    async fn post_due(
        &mut self,
        db: &mut Db,
        schedule: &mut Schedule,
        timetable: &Timetable,
    ) -> Result<()> {
        let now = self.now;
        let due = timetable.recurrence.latest_between(schedule.next_run, now, &timetable.zone);
        if due != schedule.next_run {
            (schedule.next_run, schedule.posted) = (due, None);
        }
        let deadline = timetable.deadline(due);
        if now >= deadline {
            if schedule.last.is_none_or(|(_, at)| at < due) {
                db.set_run_result(&schedule.id, RunResult::Missed, due).await?;
            }
            timetable.move_on(schedule, now);
            return Ok(());
        }

        let run = self.gather(db, schedule, timetable).await?;
        let ready = run.ready();
        let whole = ready.len() == run.halves.len();
        let failing = run.halves.iter().any(|(_, half)| matches!(half, Prepared::Failing));
        // A half that is only slow is worth waiting for; one that is failing is not.
        if whole || !ready.is_empty() && (failing || schedule.last.is_some_and(|(_, at)| at >= due))
        {
            let reply = self.compose(db, &run).await?;
            let envelope = self.envelope(schedule, &run, deadline, !whole);
            self.daily.outbox.send_kept(db, envelope, &reply).await?;
            schedule.posted = ready.first().map(|(half, _)| *half);
        } else if failing && schedule.posted.is_none() {
            db.set_run_result(&schedule.id, RunResult::NoContent, now).await?;
        }
        if whole {
            timetable.move_on(schedule, now);
        } else {
            let following = timetable.runs_after(now).next().unwrap_or(deadline);
            schedule.wake_at = (now + LOOK_AGAIN).min(deadline).min(following);
        }
        Ok(())
    }

    async fn gather(
        &mut self,
        db: &mut Db,
        schedule: &Schedule,
        timetable: &Timetable,
    ) -> Result<Run> {
        let config = &self.daily.context.config;
        let settings: Settings = match &schedule.community {
            Some(community) => db.settings(community).await?,
            None => Settings::default(),
        };
        // One fetch on the operator's account serves everyone, unless that account is not for them.
        let own = schedule
            .community
            .clone()
            .filter(|_| config.magisterium.require_own_account && !schedule.from_file);
        let account = own.unwrap_or_else(|| OPERATOR.into());
        let edition = Edition::new(
            schedule.content,
            timetable.date_of(schedule.next_run),
            settings.calendar(config),
        );
        let mut halves = Vec::new();
        for (half, call) in
            edition.halves().into_iter().filter(|(half, _)| schedule.posted != Some(*half))
        {
            let key = (account.clone(), call);
            if !self.prepared.contains_key(&key) {
                let prepared = self.daily.queue.prepare(db, &account, &key.1).await?;
                self.prepared.insert(key.clone(), prepared);
            }
            halves.push((half, self.prepared[&key].clone()));
        }
        Ok(Run { edition, language: settings.language(config), account, halves })
    }

    /// Stores the post once for all the channels that get the same one, and returns its id.
    async fn compose(&mut self, db: &mut Db, run: &Run) -> Result<String> {
        let Run { edition, language, account, .. } = run;
        let calendar = format!("{:?}", edition.calendar);
        let parts =
            [account, &edition.date.to_string(), &calendar, &run.ready_names(), language.code()];
        let id = self.daily.context.store.vault().digest(&parts);
        if self.composed.insert(id.clone()) {
            let reply = edition.compose(&run.ready(), *language);
            let expires_at = self.now + PUBLIC_LIFE;
            db.put_reply(&Kept {
                id: id.clone(),
                community: None,
                person: None,
                private: false,
                expires_at,
                reply,
            })
            .await?;
        }
        Ok(id)
    }

    fn envelope(
        &self,
        schedule: &Schedule,
        run: &Run,
        deadline: Timestamp,
        partial: bool,
    ) -> Envelope {
        let community = schedule.community.clone().unwrap_or_default();
        let role = schedule.role.clone().filter(|_| schedule.posted.is_none());
        let route = Route {
            kind: schedule.kind,
            alert: role.map_or(Alert::Room, Alert::Role),
            threading: Threading::IfLong(run.edition.title(run.language)),
            ..Route::to(schedule.place.clone(), community, run.language)
        };
        let due = schedule.next_run;
        let id = self.daily.context.store.vault().digest(&[
            &schedule.id,
            &due.to_string(),
            &run.ready_names(),
        ]);
        let purpose = Purpose::Post { schedule: schedule.id.clone(), due, partial };
        Envelope {
            lane: schedule.id.clone(),
            expires_at: Some(deadline),
            ..Envelope::new(id, route, purpose)
        }
    }
}

impl Run {
    fn ready(&self) -> Vec<(Content, &Outcome)> {
        let ready = self.halves.iter().filter_map(|(half, prepared)| match prepared {
            Prepared::Ready(outcome) => Some((*half, outcome)),
            Prepared::Coming | Prepared::Failing => None,
        });
        ready.collect()
    }

    fn ready_names(&self) -> String {
        self.ready().iter().map(|(half, _)| <&str>::from(half)).collect()
    }
}
