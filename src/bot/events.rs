//! What happens on a platform without anyone asking the bot for anything.
//!
//! Each of these waits out a store that is down, so an error from one cannot pass.

use super::dispatch::Bot;
use crate::chat::{Community, Platform};
use crate::config::Servers;
use crate::msg;
use crate::standing::{Standing, first_start_record};
use crate::store::{Admission, AnswerPage, ChannelAnswer, Result, Transaction};

impl Bot {
    /// Notes which message told an asker of their wait, so that deleting it withdraws the question.
    pub async fn note_receipt(
        &self,
        platform: Platform,
        request: &str,
        message: &str,
    ) -> Result<()> {
        let store = &self.context.store;
        let request = store.vault().message_id(platform, request);
        let message = store.vault().message_id(platform, message);
        let note = || async {
            let mut tx = store.write().await?;
            tx.set_receipt(&request, &message).await?;
            tx.commit().await
        };
        store.retry(note).await
    }

    /// A deleted question is withdrawn, and a deleted page of an answer retracts all of it.
    pub async fn message_deleted(&self, platform: Platform, message: &str) -> Result<()> {
        let store = &self.context.store;
        let id = store.vault().message_id(platform, message);
        let withdraw = || async {
            // Almost no deletion concerns the bot, and a read keeps no writer waiting.
            let mut db = store.read().await?;
            if db.ticket_of_message(&id).await?.is_none()
                && db.answer(&id).await?.is_none()
                && db.answer_in_message(message).await?.is_none()
            {
                return Ok(());
            }
            drop(db);
            let mut tx = store.write().await?;
            if let Some(ticket) = tx.ticket_of_message(&id).await? {
                self.queue.withdraw(&mut tx, &ticket).await?;
            }
            tx.forget_question(&id).await?;
            if let Some(answer) = tx.answer_in_message(message).await? {
                tx.delete_answer_page(message).await?;
                self.page_deleted(&mut tx, &answer).await?;
            }
            tx.commit().await
        };
        store.retry(withdraw).await
    }

    /// Where the answers begin that the next asker could still be pointed to, or given again.
    pub async fn recent_answers(&self, platform: Platform) -> Result<Vec<(Community, AnswerPage)>> {
        let store = &self.context.store;
        let Some(since) = self.queue.recent_since() else {
            return Ok(Vec::new());
        };
        store.retry(|| async { store.read().await?.openings_since(platform, since).await }).await
    }

    /// The answer on which it was opened has lost its rest, so nobody is pointed to that any more.
    pub async fn thread_deleted(&self, opened_on: &str) -> Result<()> {
        let store = &self.context.store;
        let unlist = || async {
            let Some(answer) = store.read().await?.answer_in_message(opened_on).await? else {
                return Ok(());
            };
            let mut tx = store.write().await?;
            tx.forget_question(&answer.id).await?;
            tx.commit().await
        };
        store.retry(unlist).await
    }

    async fn page_deleted(&self, tx: &mut Transaction, answer: &ChannelAnswer) -> Result<()> {
        // Whoever tidies away one showing of a saved answer has not judged it wrong.
        if answer.call_key.is_none() {
            return self.outbox.remove_copy(tx, answer).await.map(drop);
        }
        if self.outbox.retract(tx, answer).await?.was_saved {
            self.outbox.alert_moderators(tx, &answer.community, &msg!("alert-unsaved")).await?;
        }
        Ok(())
    }

    /// The bot has been added to a community, or removed, which starts the countdown to deleting
    /// its data.
    pub async fn membership_changed(&self, community: &Community, is_member: bool) -> Result<()> {
        let store = &self.context.store;
        let note = || async {
            let mut tx = store.write().await?;
            tx.set_removed(community, (!is_member).then(|| self.context.clock.now())).await?;
            tx.commit().await
        };
        store.retry(note).await
    }

    /// Catches up with what changed while the bot was away. `is_member` is given the platform's own
    /// id, and gives `None` where it cannot tell.
    pub async fn reconcile(
        &self,
        platform: Platform,
        is_member: impl Fn(&str) -> Option<bool>,
    ) -> Result<()> {
        let store = &self.context.store;
        let known =
            store.retry(|| async { store.read().await?.communities(platform).await }).await?;
        for (community, was_removed) in known {
            if community.id().and_then(&is_member) == Some(was_removed) {
                self.membership_changed(&community, was_removed).await?;
            }
        }
        Ok(())
    }

    /// `present` is every community that the bot is in. The first time, they are all admitted.
    pub async fn admit_first(&self, platform: Platform, present: &[Community]) -> Result<()> {
        let store = &self.context.store;
        let record = first_start_record(platform);
        let admit = || async {
            let mut tx = store.write().await?;
            if tx.has_record(&record).await? {
                return Ok(());
            }
            // What a list leaves out must not be admitted once the list is taken away.
            let is_served = |joined: &&_| !Standing::is_excluded(&self.context.config, joined);
            for community in present.iter().filter(is_served) {
                tx.set_admission(community, Admission::Admitted).await?;
            }
            tx.put_record(&record, &true).await?;
            tx.commit().await
        };
        store.retry(admit).await
    }

    /// Decides on a community that the bot is in, after [`Bot::admit_first`]. `is_operators` says
    /// that the operator owns it, or alone can have added the bot to it.
    pub async fn consider(&self, community: &Community, is_operators: bool) -> Result<()> {
        let store = &self.context.store;
        let Community::Group { platform, id } = community else {
            return Ok(());
        };
        if *self.context.config.servers(*platform) != Servers::Automatic {
            return Ok(());
        }
        let wanted = if is_operators { Admission::Admitted } else { Admission::Guest };
        let is_settled = |known| known == Some(Admission::Admitted) || known == Some(wanted);
        let decide = || async {
            if is_settled(store.read().await?.admission(community).await?) {
                return Ok(());
            }
            let mut tx = store.write().await?;
            if !is_settled(tx.admission(community).await?) {
                tx.set_admission(community, wanted).await?;
                if wanted == Admission::Guest {
                    self.outbox.notify_operator(&mut tx, &msg!("notice-guest", id = id)).await?;
                }
            }
            tx.commit().await
        };
        store.retry(decide).await
    }

    /// A community that is one channel has been replaced by another.
    pub async fn community_moved(&self, old: &Community, new: &Community) -> Result<()> {
        let store = &self.context.store;
        let hand_over = || async {
            let mut tx = store.write().await?;
            tx.move_community(old, new).await?;
            tx.commit().await
        };
        store.retry(hand_over).await
    }
}
