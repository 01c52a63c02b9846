//! Discord: serenity's gateway, models and builders, over a REST client that the outbox can steer.

mod body;
pub mod check;
mod courier;
mod gateway;
mod inspect;
mod interactions;
mod listener;
mod messages;
mod register;
pub mod render;
mod rest;

use std::sync::Arc;

use secrecy::SecretString;
use tokio_util::sync::CancellationToken;

pub use self::inspect::PERMISSIONS;

use self::courier::Discord;
use super::{Core, Fault, Readiness};
use crate::chat::Platform;

pub async fn run(
    core: &Core,
    token: &SecretString,
    ready: &Readiness,
    stop: &CancellationToken,
) -> Result<(), Fault> {
    let discord =
        Arc::new(Discord::new(core.context.http.clone(), &core.context.config.discord, token));
    let stop = stop.child_token();
    // Posts go out even while the gateway is down.
    let sending = core.deliver(Platform::Discord, discord.clone(), &stop);
    let listening = async {
        let _stop_sending_too = stop.drop_guard_ref();
        gateway::run(core, &discord, token, ready, &stop).await
    };
    tokio::join!(sending, listening).1
}
