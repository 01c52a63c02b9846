//! Discord: serenity's gateway, models and builders, over a REST client that the outbox can steer.
//!
//! `gateway` keeps each shard connected, and `listener` sorts its events. `messages` and
//! `interactions` turn them into requests for the bot, and `courier` sends what the outbox holds.

mod adapter;
mod admission;
mod application;
mod body;
pub mod check;
mod connection;
mod courier;
mod directory;
mod earlier_copy;
mod explanation;
mod gateway;
mod identifies;
mod ignored;
mod inspect;
mod interactions;
mod limits;
mod listener;
mod mend;
mod message_text;
mod messages;
mod missed;
mod origin;
mod permissions;
mod read_back;
mod register;
pub mod render;
mod respond;
mod rest;
mod tasks;
mod watchdog;
mod wire;

use std::sync::Arc;

use secrecy::SecretString;
use tokio_util::sync::CancellationToken;

pub use self::inspect::PERMISSIONS;
pub use self::missed::skip_history;

use self::adapter::Adapter;
use super::{Core, Fault, Readiness};
use crate::chat::Platform;

pub async fn run(
    core: &Core,
    token: &SecretString,
    ready: &Readiness,
    stop: &CancellationToken,
) -> Result<(), Fault> {
    let stop = stop.child_token();
    let adapter = Arc::new(Adapter::open(core, token, &stop).await?);
    let _no_task_outlives_this = adapter.tasks.abort_on_drop();
    // Posts go out even while the gateway is down.
    let sending = core.deliver(Platform::Discord, adapter.discord.clone(), &stop);
    let chores = stop.run_until_cancelled(async {
        tokio::join!(
            adapter.admission.keep_deciding(core, &adapter.discord),
            read_back::keep_reading(&adapter),
            register::register(&adapter),
        )
    });
    let listening = async {
        let _stop_the_rest_too = stop.drop_guard_ref();
        let ended = gateway::run(&adapter, token, ready, &stop).await;
        adapter.tasks.finish().await;
        ended
    };
    let (ended, ..) = tokio::join!(Box::pin(listening), sending, Box::pin(chores));
    read_back::save_before_stopping(&adapter).await;
    ended
}
