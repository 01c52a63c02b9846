//! Matrix, encrypted rooms included.

mod backlog;
pub mod check;
mod connection;
mod courier;
mod deaths;
mod direct;
mod event;
mod history;
mod identity;
mod inbound;
mod limit;
mod login;
mod marker;
mod members;
mod picture;
mod pills;
mod posting;
mod records;
mod refusal;
pub mod render;
mod retire;
mod room_tasks;
mod saved_session;
mod session;
pub mod signing;
mod sync;
mod undecrypted;
mod worker;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context as _;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

pub use saved_session::{STORE_FOLDER, Session};

use self::check::Homeserver;
use self::connection::Matrix;
use self::courier::MatrixCourier;
use self::sync::Syncer;
use super::{Core, Fault, Readiness};
use crate::chat::Platform;
use crate::clock::MINUTE;
use crate::config;

/// The SDK repeats some requests by itself, and sleeps out whatever wait a refusal asks for.
const START_DEADLINE: Duration = MINUTE.saturating_mul(10);

pub async fn run(
    core: &Core,
    config: &config::Matrix,
    ready: &Readiness,
    stop: &CancellationToken,
) -> Result<(), Fault> {
    let starting = async {
        session::check_key_store_is_here(&core.context, config).await?;
        let homeserver = Homeserver::locate(&core.context.http, &config.homeserver).await.address;
        let config = config::Matrix { homeserver, ..config.clone() };
        let client = session::open(&core.context, &config).await?;
        // It may have been standing by, which counts as ready.
        ready.set(false);
        let me = client.user_id().context("there is no session")?.to_owned();
        let matrix = Arc::new(Matrix::new(core.clone(), config, client, me));
        let syncer = Syncer::start(matrix.clone()).await?;
        identity::secure(&matrix).await?;
        Ok::<_, Fault>((matrix, syncer))
    };
    let starting = timeout(START_DEADLINE, Box::pin(starting));
    let Some(started) = stop.run_until_cancelled(starting).await else {
        return Ok(());
    };
    let (matrix, syncer) = started.context("signing in to Matrix is stuck")??;
    tracing::info!(user = config.user.0, "Matrix is ready");

    let stop = stop.child_token();
    let sending = core.deliver(Platform::Matrix, Arc::new(MatrixCourier::new(matrix)), &stop);
    let listening = async {
        let _stop_sending_too = stop.drop_guard_ref();
        let fault = stop.run_until_cancelled(Box::pin(syncer.run(ready))).await;
        ready.set(false);
        fault.map_or(Ok(()), Err)
    };
    tokio::join!(sending, listening).1
}
