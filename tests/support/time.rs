//! The clock that the stand-ins read, and how tests wait.

use std::sync::Arc;
use std::time::{Duration, Instant};

/// The time as the bot sees it, whether real or simulated.
pub type Now = Arc<dyn Fn() -> jiff::Timestamp + Send + Sync>;

/// Real time after which a wait fails. Only a failing test ever spends it.
pub const PATIENCE: Duration = Duration::from_secs(60);

const LONGEST_PAUSE: Duration = Duration::from_millis(50);

/// Polls until `probe` succeeds. Its last error, what it saw instead, goes into the panic.
pub async fn eventually<T>(what: &str, mut probe: impl AsyncFnMut() -> Result<T, String>) -> T {
    let started = Instant::now();
    loop {
        match probe().await {
            Ok(found) => return found,
            Err(seen) if started.elapsed() > PATIENCE => {
                panic!("gave up waiting for {what}\n{seen}")
            }
            Err(_) => tokio::time::sleep(LONGEST_PAUSE.min(started.elapsed() / 4)).await,
        }
    }
}
