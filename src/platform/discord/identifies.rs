//! Leave to start a session. Discord resets the token of a bot that starts too many in a day.

use std::time::Duration;

use serenity::all::BotGateway;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};

use super::rest::{Request, Rest};
use crate::clock::{MINUTE, back_off};
use crate::platform::Fault;

/// For any other program that has the token, and for a count that lags.
const SPARE: u64 = 40;
/// Discord allows one every five seconds.
const GAP: Duration = Duration::from_millis(5200);
const FIRST_RETRY: Duration = Duration::from_secs(1);
const LONGEST_RETRY: Duration = Duration::from_secs(30);
const LONGEST_WAIT_FOR_MORE: Duration = MINUTE.saturating_mul(10);
pub const BAD_TOKEN: &str = "Discord refused discord.token. Reset it in the Developer Portal, \
    under Bot, and put the new one in";

pub struct Identifies<'a> {
    rest: &'a Rest,
    /// Shards take turns at this lock, since they may not start together anyway.
    turn: Mutex<Turn>,
}

struct Turn {
    not_before: Instant,
    /// Discord's last answer, if no session has been started since.
    unused: Option<BotGateway>,
}

impl<'a> Identifies<'a> {
    pub fn new(rest: &'a Rest) -> Self {
        Self { rest, turn: Mutex::new(Turn { not_before: Instant::now(), unused: None }) }
    }

    /// How many shards Discord asks for.
    pub async fn shards(&self) -> Result<u32, Fault> {
        let gateway = self.wait_for_spare().await?;
        let shards = gateway.shards.max(1);
        self.turn.lock().await.unused = Some(gateway);
        Ok(shards)
    }

    /// Waits until one session may be started.
    pub async fn take(&self) -> Result<BotGateway, Fault> {
        let mut turn = self.turn.lock().await;
        sleep_until(turn.not_before).await;
        let gateway = match turn.unused.take() {
            Some(gateway) => gateway,
            None => self.wait_for_spare().await?,
        };
        turn.not_before = Instant::now() + GAP;
        Ok(gateway)
    }

    async fn wait_for_spare(&self) -> Result<BotGateway, Fault> {
        let mut failures = 0;
        loop {
            let wait = match self.rest.get(Request::get("/gateway/bot")).await {
                Ok(gateway) if !is_low(&gateway) => return Ok(gateway),
                Ok(BotGateway { session_start_limit: limit, .. }) => {
                    let reset = Duration::from_millis(limit.reset_after);
                    tracing::warn!(
                        limit.remaining,
                        ?reset,
                        "few of today's Discord identifies are left; waiting for more"
                    );
                    reset.clamp(FIRST_RETRY, LONGEST_WAIT_FOR_MORE)
                }
                Err(error) if error.is_bad_token() => return Err(Fault::Fatal(BAD_TOKEN.into())),
                Err(error) => {
                    tracing::warn!(%error, "Discord does not say where its gateway is");
                    failures += 1;
                    back_off(FIRST_RETRY, failures).min(LONGEST_RETRY)
                }
            };
            sleep(wait).await;
        }
    }
}

pub fn is_low(gateway: &BotGateway) -> bool {
    gateway.session_start_limit.remaining < u64::from(gateway.shards) + SPARE
}
