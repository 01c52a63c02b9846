//! A question that its channel has just been answered, or is waiting for.

use std::time::Duration;

use jiff::Timestamp;

use super::Queue;
use super::job::Job;
use crate::chat::Community;
use crate::clock::HOUR;
use crate::magisterium::Step;
use crate::store::{AnswerPage, Reader, Result};

/// After this, an answer has scrolled out of sight.
const RECENT: Duration = HOUR;

pub enum Earlier {
    Told(AnswerPage),
    Waiting,
}

impl Queue {
    /// A question from before this time is neither suggested nor pointed to. `None` if the operator
    /// wants no answer reused.
    pub fn recent_since(&self) -> Option<Timestamp> {
        let life = self.context.config.cache.answers.min(RECENT);
        (!life.is_zero()).then(|| self.context.clock.now() - life)
    }

    /// What has become of the same question in this job's channel, if the two could share a call.
    pub async fn earlier(
        &self,
        db: &mut Reader,
        job: &Job,
        community: &Community,
    ) -> Result<Option<Earlier>> {
        let (Some(since), Some(route), Step::Need(call)) =
            (self.recent_since(), &job.route, job.step())
        else {
            return Ok(None);
        };
        if job.reuse(&self.context.config.cache).is_none() {
            return Ok(None);
        }
        let Some(account) = self.account_of(db, community).await? else {
            return Ok(None);
        };
        let call_key = self.call_key(&account.to_string(), &call);
        let Some(same) = db.same_question(&route.place.channel, &call_key, since).await? else {
            return Ok(None);
        };
        Ok(Some(db.opening_of(&same).await?.map_or(Earlier::Waiting, Earlier::Told)))
    }
}
