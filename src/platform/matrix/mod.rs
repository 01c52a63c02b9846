//! Matrix, encrypted rooms included.

pub mod check;
mod courier;
mod event;
mod history;
mod identity;
mod inbound;
mod refusal;
pub mod render;
mod retire;
mod room_tasks;
mod rooms;
mod session;
mod sync;

use std::sync::Arc;

use anyhow::Context as _;
use tokio_util::sync::CancellationToken;

pub use session::{STORE_FOLDER, Session};

use self::courier::Matrix;
use self::sync::Syncer;
use super::{Core, Fault, Readiness};
use crate::chat::Platform;
use crate::config;

pub async fn run(
    core: &Core,
    config: &config::Matrix,
    ready: &Readiness,
    stop: &CancellationToken,
) -> Result<(), Fault> {
    let starting = async {
        let client = session::open(&core.context, config).await?;
        let me = client.user_id().context("there is no session")?.to_owned();
        let matrix = Arc::new(Matrix::new(core.clone(), config.clone(), client, me));
        let syncer = Syncer::start(matrix.clone()).await?;
        identity::secure(&matrix).await?;
        Ok::<_, Fault>((matrix, syncer))
    };
    let Some((matrix, syncer)) = stop.run_until_cancelled(Box::pin(starting)).await.transpose()?
    else {
        return Ok(());
    };
    tracing::info!(user = config.user.0, "Matrix is ready");

    let stop = stop.child_token();
    let sending = core.deliver(Platform::Matrix, matrix, &stop);
    let listening = async {
        let _stop_sending_too = stop.drop_guard_ref();
        stop.run_until_cancelled(Box::pin(syncer.run(ready))).await.map_or(Ok(()), Err)
    };
    tokio::join!(sending, listening).1
}
