//! Discord's global and per-route limits, and how long a request waits for them.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::OwnedMutexGuard;
use tokio::time::{Instant, sleep_until, timeout};

use crate::clock::MINUTE;
use crate::outbox::Pacer;

/// Of the global limit. The rest is room for requests that bunch up on the way.
const PACE: f64 = 0.94;
/// A longer wait for a limit goes back to the caller.
pub const SHORT_WAIT: Duration = Duration::from_secs(6);
/// Some routes serve many channels, so a request that hangs holds up its route only this long.
const LONGEST_TURN: Duration = Duration::from_millis(1500);
const LONGEST_PACING: Duration = Duration::from_secs(30);
const IDLE_ROUTES_KEPT: usize = 256;
/// Discord bans an address after 10,000 refusals in ten minutes. Posts wait well before that.
const MOST_REFUSALS: u32 = 4000;
const REFUSAL_WINDOW: Duration = MINUTE.saturating_mul(10);

pub struct Limits {
    pacer: Pacer,
    paused_until: Mutex<Instant>,
    routes: Mutex<HashMap<String, Arc<RouteLimit>>>,
    refusals: Mutex<Refusals>,
}

struct RouteLimit {
    /// Its requests go one at a time, so that each knows what the last one was told.
    turn: Arc<tokio::sync::Mutex<()>>,
    free_at: Mutex<Instant>,
}

struct Refusals {
    since: Instant,
    count: u32,
}

/// Leave for one request.
pub struct Permit {
    route: Arc<RouteLimit>,
    _turn: Option<OwnedMutexGuard<()>>,
}

impl Limits {
    pub fn new(requests_per_second: u32) -> Self {
        let gap = Duration::from_secs(1).div_f64(f64::from(requests_per_second) * PACE);
        Self {
            pacer: Pacer::new(gap),
            paused_until: Mutex::new(Instant::now()),
            routes: Mutex::default(),
            refusals: Mutex::new(Refusals { since: Instant::now(), count: 0 }),
        }
    }

    /// An error says after how long to ask again.
    pub async fn permit(&self, route: String, background: bool) -> Result<Permit, Duration> {
        if let Some(wait) = self.count_refusals(0).filter(|_| background) {
            return Err(wait);
        }
        let route = self.route(route);
        let deadline = Instant::now() + SHORT_WAIT;
        let turn = loop {
            let turn = timeout(LONGEST_TURN, route.turn.clone().lock_owned()).await.ok();
            let free_at = Instant::max(*lock(&route.free_at), *lock(&self.paused_until));
            match free_at.saturating_duration_since(Instant::now()) {
                Duration::ZERO => break turn,
                wait if free_at > deadline => return Err(wait),
                _ => drop(turn),
            }
            sleep_until(free_at).await;
        };
        timeout(LONGEST_PACING, self.pacer.turn(background)).await.map_err(|_| SHORT_WAIT)?;
        Ok(Permit { route, _turn: turn })
    }

    /// Lets nothing through on any route for this long.
    pub fn pause(&self, wait: Duration) {
        postpone(&self.paused_until, wait);
        self.pacer.pause(wait);
    }

    /// Returns how long posts must wait, if there have been too many.
    pub fn count_refusals(&self, more: u32) -> Option<Duration> {
        let mut refusals = lock(&self.refusals);
        if refusals.since.elapsed() > REFUSAL_WINDOW {
            *refusals = Refusals { since: Instant::now(), count: 0 };
        }
        refusals.count += more;
        let left = REFUSAL_WINDOW.saturating_sub(refusals.since.elapsed());
        (refusals.count > MOST_REFUSALS).then_some(left)
    }

    fn route(&self, name: String) -> Arc<RouteLimit> {
        let mut routes = lock(&self.routes);
        let now = Instant::now();
        if routes.len() > IDLE_ROUTES_KEPT {
            routes.retain(|_, route| Arc::strong_count(route) > 1 || *lock(&route.free_at) > now);
        }
        let unused = || Arc::new(RouteLimit { turn: Arc::default(), free_at: Mutex::new(now) });
        routes.entry(name).or_insert_with(unused).clone()
    }
}

impl Permit {
    pub fn close_route_for(&self, wait: Duration) {
        postpone(&self.route.free_at, wait);
    }
}

fn postpone(time: &Mutex<Instant>, wait: Duration) {
    let mut time = lock(time);
    *time = (*time).max(Instant::now() + wait);
}

fn lock<T>(value: &Mutex<T>) -> MutexGuard<'_, T> {
    value.lock().unwrap_or_else(PoisonError::into_inner)
}
