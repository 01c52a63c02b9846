//! Direct chats: who may ask in one, and opening one for a private reply.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use hashlink::LruCache;
use jiff::Timestamp;

use super::access::refuse_quietly;
use super::answer::{Stop, refuse};
use super::request::Request;
use crate::chat::{Alert, Audience, Community, Place, Route, Threading};
use crate::clock::MINUTE;
use crate::msg;
use crate::outbox::{Courier, Outbox, SendError};
use crate::standing::Standing;
use crate::store::{Pseudonym, Store};

/// Each costs a request to the platform.
const MOST_CHECKS: usize = 50;
/// How long someone who has left their community can go on writing. A block holds at once.
const MEMBER_FOR: Duration = MINUTE.saturating_mul(5);
const MEMBERS_KEPT: usize = 1000;

/// For each recent writer, the community in which they were found, and when.
pub(super) struct DirectMessages(Mutex<LruCache<Pseudonym, (Community, Timestamp)>>);

impl Default for DirectMessages {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(MEMBERS_KEPT)))
    }
}

impl DirectMessages {
    /// A direct message counts only from someone who is in an admitted community and not blocked
    /// there, or whom the config trusts and nobody has blocked.
    pub async fn check(
        &self,
        request: &Request<'_>,
        store: &Store,
        outbox: &Outbox,
    ) -> Result<(), Stop> {
        let origin = request.origin;
        let platform = origin.place.platform;
        if origin.features().operator_only {
            return Ok(());
        }
        let mut db = store.read().await?;
        if let Some(community) = self.found_lately(request) {
            let settings = db.settings(&community).await?;
            if !settings.lost && !settings.blocked.contains(&origin.person) {
                return Ok(());
            }
        }
        // Lost settings may have held a block.
        let closed = db
            .communities_where(platform, |set| set.lost || set.blocked.contains(&origin.person))
            .await?;
        let admitted = Standing::admitted_on(request.config, &mut db, platform).await?;
        drop(db);

        let courier = request.courier(outbox)?;
        let closed: HashSet<_> = closed.into_iter().collect();
        let (shut, others): (Vec<_>, Vec<_>) =
            courier.communities().await.into_iter().partition(|joined| closed.contains(joined));
        let (open, guests): (Vec<_>, Vec<_>) = others.into_iter().partition(admitted);
        match self.judge(request, &*courier, &open, shut, guests).await {
            Ok(true) => Ok(()),
            Ok(false) => refuse_quietly(request, msg!("access-stranger")),
            Err(error) => {
                tracing::warn!(%error, "cannot tell whether someone may write directly");
                refuse(msg!("access-unchecked"))
            }
        }
    }

    async fn judge(
        &self,
        request: &Request<'_>,
        courier: &dyn Courier,
        open: &[Community],
        mut barred: Vec<Community>,
        guests: Vec<Community>,
    ) -> Result<bool, SendError> {
        // Among too many communities to ask, the few that would bar them are asked instead. The
        // platform lets nobody write who shares none with the bot.
        let too_many = open.len() > MOST_CHECKS;
        if !request.origin.trusted {
            barred.extend(guests);
        }
        if (request.origin.trusted || too_many && barred.len() <= MOST_CHECKS)
            && find_member(request, courier, &barred).await?.is_none()
        {
            return Ok(true);
        }
        let Some(community) = find_member(request, courier, open).await? else {
            return Ok(false);
        };
        self.saw(request, community.clone());
        Ok(true)
    }

    fn saw(&self, request: &Request, community: Community) {
        let mut members = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        members.insert(request.person.clone(), (community, request.now));
    }

    fn found_lately(&self, request: &Request) -> Option<Community> {
        let mut members = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (community, found_at) = members.get(&request.person)?;
        (found_at.duration_until(request.now).unsigned_abs() < MEMBER_FOR)
            .then(|| community.clone())
    }
}

/// One community that cannot be asked does not keep the others from being asked.
async fn find_member<'a>(
    request: &Request<'_>,
    courier: &dyn Courier,
    communities: &'a [Community],
) -> Result<Option<&'a Community>, SendError> {
    let mut found = Ok(None);
    for community in communities.iter().take(4 * MOST_CHECKS) {
        match courier.is_member(community, &request.origin.person).await {
            Ok(true) => return Ok(Some(community)),
            Ok(false) => {}
            Err(error) if found.is_ok() => found = Err(error),
            // A second fault means that the platform is down.
            Err(error) => return Err(error),
        }
    }
    found
}

/// The route to the person's direct chat, for what a platform cannot show privately in place.
pub(super) async fn move_to_direct_chat(
    request: &Request<'_>,
    outbox: &Outbox,
) -> Result<Route, Stop> {
    let origin = request.origin;
    let platform = origin.place.platform;
    let channel = request.courier(outbox)?.open_direct(&origin.person).await.map_err(|error| {
        tracing::warn!(%platform, %error, "cannot open a direct channel");
        msg!("private-failed")
    })?;
    Ok(Route {
        audience: Audience::Direct,
        person: Some(origin.person.clone()),
        alert: Alert::Asker,
        threading: Threading::Here,
        ..Route::to(Place::new(platform, channel), Some(origin.community.clone()), request.language)
    })
}
