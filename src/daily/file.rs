//! The schedules of `bot.toml`: keeping the store in step with it, and finding out where they post.

use std::collections::{HashMap, HashSet};

use super::Daily;
use super::timetable::Timetable;
use crate::chat::Platform;
use crate::config::Config;
use crate::outbox::SendError;
use crate::store::{DeliveryClass, Result, RunResult};

impl Daily {
    /// An entry whose target, time, zone and content are unchanged keeps its next run and its
    /// state.
    pub async fn follow_file(&self, config: &Config) -> Result<()> {
        let store = &self.context.store;
        let now = self.context.clock.now();
        let mut wanted = HashMap::new();
        for entry in &config.schedule {
            let zone = entry.timezone.clone().unwrap_or_else(|| config.timezone.clone());
            let timetable = Timetable { recurrence: entry.cron.clone(), zone };
            wanted.insert(timetable.schedule_id(&entry.target, entry.post), (entry, timetable));
        }
        let role = |entry: &crate::config::Schedule| entry.role.clone().map(|role| role.0);

        let mut tx = store.write().await?;
        for (id, stored_role) in tx.file_schedules().await? {
            match wanted.remove(&id) {
                None => tx.delete_schedule(&id).await?,
                Some((entry, _)) if role(entry) == stored_role => {}
                Some((entry, _)) => {
                    if let Some(mut schedule) = tx.schedule(&id).await? {
                        schedule.role = role(entry);
                        tx.put_schedule(&schedule).await?;
                    }
                }
            }
        }
        for (id, (entry, timetable)) in wanted {
            // A moderator has added the very same one.
            if tx.schedule(&id).await?.is_some() {
                continue;
            }
            let mut schedule = timetable.schedule(entry.target.clone(), entry.post, now);
            schedule.from_file = true;
            schedule.role = role(entry);
            tx.put_schedule(&schedule).await?;
        }
        tx.commit().await?;
        Ok(())
    }

    /// Asks a platform whose channels the file's targets are, so that their moderators see them and
    /// their settings apply. Returns false if it stopped early, or the platform is not there to
    /// ask.
    pub async fn place_targets(
        &self,
        platform: Platform,
        warned: &mut HashSet<String>,
    ) -> Result<bool> {
        let store = &self.context.store;
        let Some(courier) = self.outbox.courier(platform) else {
            return Ok(false);
        };
        // Posts that are waiting need the platform's rate limit more.
        let posting = || async {
            let mut reader = store.read().await?;
            let now = self.context.clock.now();
            Result::Ok(
                !reader.due_deliveries(platform, DeliveryClass::Post, now, 1).await?.is_empty(),
            )
        };
        if posting().await? {
            return Ok(false);
        }
        let unplaced = store.read().await?.unplaced_schedules(platform).await?;
        for id in unplaced {
            if posting().await? {
                return Ok(false);
            }
            let found = store.read().await?.schedule(&id).await?;
            let Some(schedule) = found else { continue };
            let found = courier.inspect(&schedule.place.channel, None).await;
            let mut tx = store.write().await?;
            match (found, tx.schedule(&id).await?) {
                (Ok(target), Some(mut schedule)) => {
                    schedule.place.channel = target.channel;
                    schedule.kind = target.kind;
                    schedule.community = Some(target.community);
                    tx.put_schedule(&schedule).await?;
                }
                (Err(error), Some(_)) => {
                    if warned.insert(id.clone()) {
                        tracing::warn!(place = %schedule.place, %error, "a schedule's target cannot be reached");
                    }
                    if error == SendError::Gone {
                        tx.set_run_result(&id, RunResult::Gone, self.context.clock.now()).await?;
                    }
                }
                (_, None) => {}
            }
            tx.commit().await?;
        }
        Ok(true)
    }
}
