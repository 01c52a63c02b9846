//! What happens on a platform without anyone asking the bot for anything.

use super::Bot;
use crate::chat::{Platform, Route, Threading};
use crate::document::Block;
use crate::outbox::{Envelope, Purpose};
use crate::queue::Job;
use crate::store::{Db, JobState, Result, Ticket};

impl Bot {
    /// Notes which message told an asker of their wait, so that deleting it withdraws the question.
    pub async fn note_receipt(
        &self,
        platform: Platform,
        request: &str,
        message: &str,
    ) -> Result<()> {
        let mut db = self.context.store.write().await?;
        db.set_receipt(&self.message_id(platform, request), &self.message_id(platform, message))
            .await?;
        db.commit().await
    }

    pub async fn message_deleted(&self, platform: Platform, message: &str) -> Result<()> {
        let (store, id) = (&self.context.store, self.message_id(platform, message));
        // Almost no deletion concerns the bot, and a read keeps no writer waiting.
        if store.read().await?.ticket_of_message(&id).await?.is_none() {
            return Ok(());
        }
        let mut db = store.write().await?;
        if let Some(ticket) = db.ticket_of_message(&id).await? {
            db.delete_job(&ticket.id).await?;
        }
        db.commit().await
    }

    /// The bot has been added to a community, or removed, which starts the countdown to deleting
    /// its data.
    pub async fn membership_changed(&self, community: &str, member: bool) -> Result<()> {
        let mut db = self.context.store.write().await?;
        db.set_removed(community, (!member).then(|| self.context.clock.now())).await?;
        db.commit().await
    }

    /// Catches up with what changed while the bot was away. `is_member` gives `None` where it
    /// cannot tell.
    pub async fn reconcile(
        &self,
        platform: Platform,
        is_member: impl Fn(&str) -> Option<bool>,
    ) -> Result<()> {
        let communities = self.context.store.read().await?.communities(platform).await?;
        for (community, removed) in communities {
            let id = community.split_once(':').map_or("", |(_, id)| id);
            if is_member(id) == Some(removed) {
                self.membership_changed(&community, removed).await?;
            }
        }
        Ok(())
    }

    /// A community that is one channel has been replaced by another.
    pub async fn community_moved(&self, platform: Platform, old: &str, new: &str) -> Result<()> {
        let mut db = self.context.store.write().await?;
        db.move_community(&platform.community(old), &platform.community(new), new).await?;
        db.commit().await
    }

    /// Deletes a job, and corrects the response that still says it is waiting.
    pub(super) async fn withdraw(&self, db: &mut Db, ticket: &Ticket) -> Result<()> {
        let job: Job = db.job_body(&ticket.id).await?;
        db.delete_job(&ticket.id).await?;
        if ticket.state == JobState::Waiting {
            db.refund_ask(&ticket.id).await?;
        }
        let Some(route) =
            job.route.filter(|route| route.handle.is_some() && ticket.state != JobState::Failed)
        else {
            return Ok(());
        };
        let reply = vec![Block::paragraph(route.language.text("cancel-withdrawn"))].into();
        // As a private one, it goes through the handle or not at all.
        let route = Route {
            private: true,
            person: None,
            conversation: None,
            threading: Threading::Paged,
            ..route
        };
        let id = self.context.store.vault().digest(&[&ticket.id, "withdrawn"]);
        self.outbox.send(db, Envelope::new(id, route, Purpose::Remark), reply).await
    }

    pub(super) fn message_id(&self, platform: Platform, id: &str) -> String {
        self.context.store.vault().digest(&[platform.into(), id])
    }
}
