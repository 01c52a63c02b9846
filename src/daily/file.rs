//! The schedules of `bot.toml`: keeping the store in step with it, and finding out where they post.

use std::collections::{HashMap, HashSet};

use super::Daily;
use super::timetable::{Timetable, unused_id};
use crate::chat::Platform;
use crate::config::Config;
use crate::outbox::SendError;
use crate::store::{DeliveryClass, Result, RunResult, Schedule};

impl Daily {
    /// An entry whose target, time, zone, content and language are unchanged keeps its next run
    /// and its state.
    pub async fn follow_file(&self, config: &Config) -> Result<()> {
        let store = &self.context.store;
        let now = self.context.clock.now();
        let mut wanted = HashMap::new();
        for entry in &config.schedule {
            let zone = entry.timezone.clone().unwrap_or_else(|| config.timezone.clone());
            let timetable = Timetable { recurrence: entry.cron.clone(), zone };
            let id = timetable.schedule_id(&entry.target, entry.post, entry.language);
            wanted.insert(id, (entry, timetable));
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
            let mut schedule =
                timetable.schedule(entry.target.clone(), entry.post, entry.language, now);
            match tx.schedule(&id).await? {
                // A moderator has added the very same one.
                Some(added) if added.posts_like(&schedule) => continue,
                // They have edited it since, so it makes way under another id.
                Some(edited) => {
                    let moved = Schedule { id: unused_id(&mut tx, &id).await?, ..edited };
                    tx.delete_schedule(&id).await?;
                    tx.put_schedule(&moved).await?;
                }
                None => {}
            }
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
            for class in [DeliveryClass::Post, DeliveryClass::Sequel] {
                if !reader.due_deliveries(platform, class, now, 1).await?.is_empty() {
                    return Ok(true);
                }
            }
            Result::Ok(false)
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
