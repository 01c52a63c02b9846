//! One schedule's next step: fetch ahead, post its lead, add the texts, or give the day up.

use std::collections::HashMap;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;

use super::lead::Lead;
use super::timetable::Timetable;
use crate::chat::{AccountId, Alert, Route, Sequence, Threading};
use crate::clock::{HOUR, MINUTE};
use crate::context::Context;
use crate::language::Language;
use crate::magisterium::{Content, Edition};
use crate::outbox::{NewDelivery, Outbox, PUBLIC_LIFE, PostTrouble, Purpose};
use crate::queue::Queue;
use crate::settings::Settings;
use crate::standing::Standing;
use crate::store::{Result, RunResult, Schedule, StoredReply, Transaction};

/// Texts that come also wake the schedules that are due.
const LOOK_AGAIN: Duration = MINUTE.saturating_mul(5);

/// One transaction's worth of schedules, which mostly want the same replies. It handles
/// Magisterium's texts only by their ids.
pub(super) struct Pass<'a> {
    context: &'a Context,
    queue: &'a Queue,
    outbox: &'a Outbox,
    now: Timestamp,
    texts: HashMap<(AccountId, Edition, Language), Option<String>>,
    saints: HashMap<(AccountId, Date), Vec<String>>,
    leads: HashMap<Lead, String>,
}

/// What a schedule has still to post of its next run.
struct Run {
    edition: Edition,
    language: Language,
    account: Option<AccountId>,
    /// The halves of Magisterium's texts, each with its stored reply's id once it has come.
    texts: Vec<(Content, Option<String>)>,
}

impl<'a> Pass<'a> {
    pub(super) fn new(
        context: &'a Context,
        queue: &'a Queue,
        outbox: &'a Outbox,
        now: Timestamp,
    ) -> Self {
        Self {
            context,
            queue,
            outbox,
            now,
            texts: HashMap::new(),
            saints: HashMap::new(),
            leads: HashMap::new(),
        }
    }

    pub(super) async fn attend(
        &mut self,
        tx: &mut Transaction,
        mut schedule: Schedule,
    ) -> Result<()> {
        let settings = match &schedule.community {
            Some(community) => tx.settings(community).await?,
            None => Settings::default(),
        };
        // With lost settings went the language and calendar, so the post could be the wrong day's.
        let is_closed = settings.lost || self.is_excluded(&schedule);
        match Timetable::of(&schedule) {
            Some(timetable) if is_closed && schedule.next_run <= self.now => {
                if !schedule.lead_posted {
                    tx.set_run_result(&schedule.id, RunResult::Closed, schedule.next_run).await?;
                }
                timetable.move_on(&mut schedule, self.now);
            }
            Some(_) if is_closed => schedule.wake_at = schedule.next_run,
            Some(timetable) if schedule.next_run <= self.now => {
                self.post_due(tx, &mut schedule, &timetable, &settings).await?
            }
            Some(timetable) => {
                let run = self.gather(tx, &schedule, &timetable, &settings).await?;
                schedule.wake_at = match run.is_complete() {
                    true => schedule.next_run,
                    false => schedule.next_run.min(self.now + LOOK_AGAIN),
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
    fn is_excluded(&self, schedule: &Schedule) -> bool {
        let community = schedule.community.as_ref().filter(|_| !schedule.from_file);
        community.is_some_and(|community| Standing::is_excluded(&self.context.config, community))
    }

    async fn post_due(
        &mut self,
        tx: &mut Transaction,
        schedule: &mut Schedule,
        timetable: &Timetable,
        settings: &Settings,
    ) -> Result<()> {
        let now = self.now;
        let due = timetable.recurrence.latest_between(schedule.next_run, now, &timetable.zone);
        if due != schedule.next_run {
            schedule.next_run = due;
            schedule.lead_posted = false;
            schedule.posted = None;
        }
        let deadline = timetable.deadline(due, schedule.content);
        if now >= deadline {
            note_given_up(tx, self.outbox, schedule).await?;
            timetable.move_on(schedule, now);
            return Ok(());
        }

        let run = self.gather(tx, schedule, timetable, settings).await?;
        let lead = self.lead_delivery(schedule, &run, deadline);
        let thread = lead.route.following(&lead.id);
        let lead_id = lead.id.clone();
        if !schedule.lead_posted {
            // The texts of an earlier run must not keep this lead waiting in their lane.
            tx.clear_sequels(&schedule.id).await?;
            let reply = self.store_lead(tx, &run).await?;
            self.outbox.send_stored(tx, lead, &reply).await?;
            schedule.lead_posted = true;
        }
        for (half, reply) in &run.texts {
            let Some(reply) = reply else { continue };
            let sequel = NewDelivery {
                id: self.context.store.vault().digest(&[&lead_id, half.into()]),
                lane: schedule.id.clone(),
                route: thread.clone(),
                purpose: Purpose::Sequel,
                page: 0,
                expires_at: Some(deadline),
            };
            self.outbox.send_stored(tx, sequel, reply).await?;
            schedule.posted = Some(*half);
        }
        if run.is_complete() {
            timetable.move_on(schedule, now);
        } else {
            let following = timetable.runs_after(now).next().unwrap_or(deadline);
            schedule.wake_at = (now + LOOK_AGAIN).min(deadline).min(following);
        }
        Ok(())
    }

    /// Also sees that the texts which have not come are being fetched.
    async fn gather(
        &mut self,
        tx: &mut Transaction,
        schedule: &Schedule,
        timetable: &Timetable,
        settings: &Settings,
    ) -> Result<Run> {
        let config = &self.context.config;
        let payer = schedule.community.as_ref().filter(|_| !schedule.from_file);
        let account = self.queue.account_for_posts(tx, payer).await?;
        let language = schedule.language.unwrap_or_else(|| settings.language(config));
        let content = match schedule.posted {
            Some(Content::Saints) => Content::Readings,
            Some(_) => Content::Saints,
            None => schedule.content,
        };
        let date = timetable.date_of(schedule.next_run);
        let edition = Edition::new(content, date, settings.calendar(config));
        let mut texts = Vec::new();
        if let Some(account) = &account {
            for half in edition.each_half() {
                let key = (account.clone(), half, language);
                if !self.texts.contains_key(&key) {
                    let reply = self.queue.prepare(tx, account, half, language).await?;
                    self.texts.insert(key.clone(), reply);
                }
                texts.push((half.content, self.texts[&key].clone()));
            }
        }
        Ok(Run { edition, language, account, texts })
    }

    /// Stores the lead once for all the channels that get the same one, and returns its id.
    async fn store_lead(&mut self, tx: &mut Transaction, run: &Run) -> Result<String> {
        let Run { edition, language, .. } = *run;
        let mut saints = Vec::new();
        if let Some(account) = &run.account {
            let key = (account.clone(), edition.date);
            if !self.saints.contains_key(&key) {
                let names = self.queue.saint_names(tx, account, edition.date).await?;
                self.saints.insert(key.clone(), names);
            }
            saints.clone_from(&self.saints[&key]);
        }
        let lead = Lead { edition, language, saints, has_account: run.account.is_some() };
        if let Some(id) = self.leads.get(&lead) {
            return Ok(id.clone());
        }
        let vault = self.context.store.vault();
        let id = vault.digest(&[&format!("{lead:?}")]);
        let stored = StoredReply::for_posts(&id, self.now + PUBLIC_LIFE);
        tx.put_reply(&stored, &vault.seal(&lead.reply())?).await?;
        self.leads.insert(lead, id.clone());
        Ok(id)
    }

    fn lead_delivery(&self, schedule: &Schedule, run: &Run, deadline: Timestamp) -> NewDelivery {
        // A half that version 0.1 posted has alerted the role already.
        let role = schedule.role.clone().filter(|_| schedule.posted.is_none());
        let route = Route {
            kind: schedule.kind,
            alert: role.map_or(Alert::Room, Alert::Role),
            threading: Threading::IfLong(run.edition.title(run.language)),
            sequence: if run.texts.is_empty() { Sequence::Alone } else { Sequence::Lead },
            ..Route::to(schedule.place.clone(), schedule.community.clone(), run.language)
        };
        let due = schedule.next_run;
        NewDelivery {
            id: self.context.store.vault().digest(&[&schedule.id, &due.to_string(), "lead"]),
            lane: schedule.id.clone(),
            route,
            purpose: Purpose::Post { schedule: schedule.id.clone(), due, partial: false },
            page: 0,
            expires_at: Some(deadline),
        }
    }
}

impl Run {
    fn is_complete(&self) -> bool {
        self.texts.iter().all(|(_, reply)| reply.is_some())
    }
}

/// Tells `daily list` what became of a run whose time is over.
async fn note_given_up(tx: &mut Transaction, outbox: &Outbox, schedule: &Schedule) -> Result<()> {
    let due = schedule.next_run;
    match schedule.last.filter(|(_, at)| *at >= due) {
        Some((RunResult::Posted, at)) if schedule.lead_posted => {
            tx.set_run_result(&schedule.id, RunResult::Partial, at).await
        }
        Some(_) => Ok(()),
        None => {
            let post = Route::to(schedule.place.clone(), schedule.community.clone(), Language::En);
            let trouble = PostTrouble::NotPosted { result: RunResult::Missed.into() };
            outbox.alert_about_post(tx, &post, trouble).await?;
            tx.set_run_result(&schedule.id, RunResult::Missed, due).await
        }
    }
}
