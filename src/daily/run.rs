//! One schedule's next step: fetch ahead, post, wait for content, or give the day up.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use jiff::Timestamp;

use super::timetable::Timetable;
use crate::chat::{AccountId, Alert, Route, Threading};
use crate::clock::{HOUR, MINUTE};
use crate::context::Context;
use crate::language::Language;
use crate::magisterium::{Call, Content, Edition, Outcome};
use crate::outbox::{NewDelivery, Outbox, PUBLIC_LIFE, Purpose};
use crate::queue::{Prepared, Queue};
use crate::settings::Settings;
use crate::standing::Standing;
use crate::store::{Result, RunResult, Schedule, StoredReply, Transaction};

/// The end of a call also wakes the schedules that are due.
const LOOK_AGAIN: Duration = MINUTE.saturating_mul(5);

/// One transaction's worth of schedules, which mostly want the same content.
pub(super) struct Pass<'a> {
    context: &'a Context,
    queue: &'a Queue,
    outbox: &'a Outbox,
    now: Timestamp,
    prepared: HashMap<(AccountId, Call), Prepared>,
    composed: HashSet<String>,
}

/// A run, and the halves of it that have not been posted.
struct Run {
    edition: Edition,
    language: Language,
    account: AccountId,
    halves: Vec<(Content, Prepared)>,
}

impl<'a> Pass<'a> {
    pub(super) fn new(
        context: &'a Context,
        queue: &'a Queue,
        outbox: &'a Outbox,
        now: Timestamp,
    ) -> Self {
        Self { context, queue, outbox, now, prepared: HashMap::new(), composed: HashSet::new() }
    }

    pub(super) async fn attend(
        &mut self,
        tx: &mut Transaction,
        mut schedule: Schedule,
    ) -> Result<()> {
        let is_closed = self.is_closed(tx, &schedule).await?;
        match Timetable::of(&schedule) {
            Some(timetable) if is_closed && schedule.next_run <= self.now => {
                tx.set_run_result(&schedule.id, RunResult::Closed, schedule.next_run).await?;
                timetable.move_on(&mut schedule, self.now);
            }
            Some(_) if is_closed => schedule.wake_at = schedule.next_run,
            Some(timetable) if schedule.next_run <= self.now => {
                self.post_due(tx, &mut schedule, &timetable).await?
            }
            Some(timetable) => {
                let run = self.gather(tx, &schedule, &timetable).await?;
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
        tx.put_schedule(&schedule).await
    }

    /// What the operator wrote into the file goes out whatever their list of servers says.
    async fn is_closed(&self, tx: &mut Transaction, schedule: &Schedule) -> Result<bool> {
        let Some(community) = &schedule.community else {
            return Ok(false);
        };
        let is_excluded =
            !schedule.from_file && Standing::is_excluded(&self.context.config, community);
        // With its settings went its language and calendar, so the post could be the wrong day's.
        Ok(is_excluded || tx.settings(community).await?.lost)
    }

    async fn post_due(
        &mut self,
        tx: &mut Transaction,
        schedule: &mut Schedule,
        timetable: &Timetable,
    ) -> Result<()> {
        let now = self.now;
        let due = timetable.recurrence.latest_between(schedule.next_run, now, &timetable.zone);
        if due != schedule.next_run {
            schedule.next_run = due;
            schedule.posted = None;
        }
        let deadline = timetable.deadline(due);
        if now >= deadline {
            if schedule.last.is_none_or(|(_, at)| at < due) {
                tx.set_run_result(&schedule.id, RunResult::Missed, due).await?;
            }
            timetable.move_on(schedule, now);
            return Ok(());
        }

        let run = self.gather(tx, schedule, timetable).await?;
        let ready = run.ready();
        let whole = ready.len() == run.halves.len();
        let failing = run.halves.iter().any(|(_, half)| matches!(half, Prepared::Failing));
        // A half that is only slow is worth waiting for; one that is failing is not.
        if whole || !ready.is_empty() && (failing || schedule.last.is_some_and(|(_, at)| at >= due))
        {
            let reply = self.compose(tx, &run).await?;
            let delivery = self.delivery(schedule, &run, deadline, !whole);
            self.outbox.send_stored(tx, delivery, &reply).await?;
            schedule.posted = ready.first().map(|(half, _)| *half);
        } else if failing && schedule.posted.is_none() {
            tx.set_run_result(&schedule.id, RunResult::NoContent, now).await?;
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
        tx: &mut Transaction,
        schedule: &Schedule,
        timetable: &Timetable,
    ) -> Result<Run> {
        let config = &self.context.config;
        let settings: Settings = match &schedule.community {
            Some(community) => tx.settings(community).await?,
            None => Settings::default(),
        };
        let account = match &schedule.community {
            Some(community) if !schedule.from_file => {
                self.queue.account_for_posts(tx, community).await?
            }
            _ => AccountId::Operator,
        };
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
                let prepared = self.queue.prepare(tx, &account, &key.1).await?;
                self.prepared.insert(key.clone(), prepared);
            }
            halves.push((half, self.prepared[&key].clone()));
        }
        Ok(Run { edition, language: settings.language(config), account, halves })
    }

    /// Stores the post once for all the channels that get the same one, and returns its id.
    async fn compose(&mut self, tx: &mut Transaction, run: &Run) -> Result<String> {
        let Run { edition, language, account, .. } = run;
        let calendar = format!("{:?}", edition.calendar);
        let parts: [&str; 5] = [
            &account.to_string(),
            &edition.date.to_string(),
            &calendar,
            &run.ready_names(),
            language.code(),
        ];
        let id = self.context.store.vault().digest(&parts);
        if self.composed.insert(id.clone()) {
            let reply = edition.compose(&run.ready(), *language);
            let expires_at = self.now + PUBLIC_LIFE;
            let stored = StoredReply {
                id: id.clone(),
                community: None,
                person: None,
                private: false,
                expires_at,
                shared: None,
            };
            tx.put_reply(&stored, &self.context.store.vault().seal(&reply)?).await?;
        }
        Ok(id)
    }

    fn delivery(
        &self,
        schedule: &Schedule,
        run: &Run,
        deadline: Timestamp,
        partial: bool,
    ) -> NewDelivery {
        let role = schedule.role.clone().filter(|_| schedule.posted.is_none());
        let route = Route {
            kind: schedule.kind,
            alert: role.map_or(Alert::Room, Alert::Role),
            threading: Threading::IfLong(run.edition.title(run.language)),
            ..Route::to(schedule.place.clone(), schedule.community.clone(), run.language)
        };
        let due = schedule.next_run;
        let id = self.context.store.vault().digest(&[
            &schedule.id,
            &due.to_string(),
            &run.ready_names(),
        ]);
        let purpose = Purpose::Post { schedule: schedule.id.clone(), due, partial };
        NewDelivery {
            id,
            lane: schedule.id.clone(),
            route,
            purpose,
            page: 0,
            expires_at: Some(deadline),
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
