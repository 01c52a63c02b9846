//! Direct chats: who may ask in one, and opening one for a private reply.

use std::collections::HashSet;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use futures_util::{StreamExt, stream};
use hashlink::LruCache;
use jiff::Timestamp;

use super::access::refuse_quietly;
use super::answer::{Stop, refuse};
use super::request::Request;
use crate::chat::{Alert, Audience, Community, Place, Route, Threading};
use crate::clock::MINUTE;
use crate::msg;
use crate::outbox::{Courier, Outbox, SendError};
use crate::settings::Settings;
use crate::standing::Standing;
use crate::store::{self, Pseudonym, Store};

/// Where each costs a request to the platform.
const MOST_CHECKS: usize = 50;
const CHECKS_AT_ONCE: usize = 8;
/// How long someone who has left their community can go on writing. A block holds at once.
const MEMBER_FOR: Duration = MINUTE.saturating_mul(5);
/// A stranger who keeps writing costs no more requests for this long.
const STRANGER_FOR: Duration = MINUTE;
const PEOPLE_KEPT: usize = 10_000;

/// What was last learnt of each recent person.
pub(super) struct DirectMessages(Mutex<LruCache<Pseudonym, Sighting>>);

#[derive(Clone)]
struct Sighting {
    /// `None` if they were looked for, and found in none that lets them ask.
    community: Option<Community>,
    at: Timestamp,
}

impl Default for DirectMessages {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(PEOPLE_KEPT)))
    }
}

impl DirectMessages {
    /// Notes a request from a community, which saves looking for its person among thousands.
    pub fn saw(&self, request: &Request) {
        // It only says where to look first, since they may be banned a moment later.
        let community = Some(request.origin.community.clone());
        self.people().insert(request.person.clone(), Sighting { community, at: Timestamp::MIN });
    }

    /// A direct message counts only from someone who is in an admitted community and not blocked
    /// there, or whom the config trusts and nobody has blocked.
    pub async fn check(
        &self,
        request: &Request<'_>,
        store: &Store,
        outbox: &Outbox,
    ) -> Result<(), Stop> {
        if request.origin.features().operator_only {
            return Ok(());
        }
        let courier = request.courier(outbox)?;
        let last = self.people().get(&request.person).cloned();
        let age = last.as_ref().map(|last| last.at.duration_until(request.now).unsigned_abs());
        let is_within = |period| age.is_some_and(|age| age < period);
        let allowed = match last.map(|last| last.community) {
            Some(None) if is_within(STRANGER_FOR) => Ok(false),
            Some(Some(seen_in)) if lets_ask(request, store, &seen_in).await? => {
                if is_within(MEMBER_FOR) {
                    return Ok(());
                }
                self.search(request, store, &*courier, Some(seen_in)).await?
            }
            _ => self.search(request, store, &*courier, None).await?,
        };
        match allowed {
            Ok(true) => Ok(()),
            Ok(false) => refuse_quietly(request, msg!("access-stranger")),
            Err(error) => {
                tracing::warn!(%error, "cannot tell whether someone may write directly");
                refuse(msg!("access-unchecked"))
            }
        }
    }

    /// The inner error is the platform's. `likely` is asked first.
    async fn search(
        &self,
        request: &Request<'_>,
        store: &Store,
        courier: &dyn Courier,
        likely: Option<Community>,
    ) -> store::Result<Result<bool, SendError>> {
        let origin = request.origin;
        let platform = origin.place.platform;
        let mut db = store.read().await?;
        let closed =
            db.communities_where(platform, |settings| is_closed_to(request, settings)).await?;
        let is_admitted = Standing::admitted_on(request.config, &mut db, platform).await?;
        drop(db);

        let closed: HashSet<_> = closed.into_iter().collect();
        let (mut barred, others): (Vec<_>, Vec<_>) =
            courier.communities().await.into_iter().partition(|joined| closed.contains(joined));
        let (mut open, guests): (Vec<_>, Vec<_>) = others.into_iter().partition(is_admitted);
        open.sort_by_key(|community| Some(community) != likely.as_ref());
        if !origin.trusted {
            barred.extend(guests);
        }
        // Among too many communities to ask, the few that would bar them are asked instead.
        let is_vetted = origin.features().vets_direct_messages;
        let is_presumed =
            origin.trusted || is_vetted && open.len() > MOST_CHECKS && barred.len() <= MOST_CHECKS;
        if is_vetted {
            open.truncate(MOST_CHECKS);
            barred.truncate(MOST_CHECKS);
        }
        let judge = async {
            if is_presumed && find_member(request, courier, &barred).await?.is_none() {
                return Ok(true);
            }
            let found = find_member(request, courier, &open).await?;
            let sighting = Sighting { community: found.cloned(), at: request.now };
            self.people().insert(request.person.clone(), sighting);
            Ok(found.is_some())
        };
        Ok(judge.await)
    }

    /// So that lifting a block holds at once.
    pub fn forget(&self, person: &Pseudonym) {
        self.people().remove(person);
    }

    fn people(&self) -> MutexGuard<'_, LruCache<Pseudonym, Sighting>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

async fn lets_ask(
    request: &Request<'_>,
    store: &Store,
    community: &Community,
) -> store::Result<bool> {
    let mut db = store.read().await?;
    Ok(Standing::of(request.config, &mut db, community).await? == Standing::Admitted
        && !is_closed_to(request, &db.settings(community).await?))
}

/// Lost settings may have held a block.
fn is_closed_to(request: &Request, settings: &Settings) -> bool {
    settings.lost || settings.blocked.contains(&request.origin.person)
}

/// One community that cannot be asked does not keep the others from being asked.
async fn find_member<'a>(
    request: &Request<'_>,
    courier: &dyn Courier,
    communities: &'a [Community],
) -> Result<Option<&'a Community>, SendError> {
    // Where there is a shared rate limit, most people are found by the first request.
    let at_once = if request.origin.features().vets_direct_messages { 1 } else { CHECKS_AT_ONCE };
    let check = |index: usize| async move {
        (index, courier.is_member(&communities[index], &request.origin.person).await)
    };
    let mut answers = stream::iter(0..communities.len()).map(check).buffer_unordered(at_once);
    let mut found = Ok(None);
    let mut faults = 0;
    while let Some((index, answer)) = answers.next().await {
        match answer {
            Ok(true) => return Ok(Some(&communities[index])),
            Ok(false) => {}
            // So many faults mean that the platform is down.
            Err(error) if faults == at_once => return Err(error),
            Err(error) => {
                faults += 1;
                found = Err(error);
            }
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
