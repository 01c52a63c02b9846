//! `ambo recovery-key`.

use anyhow::Context as _;

use super::print;
use crate::config::Config;
use crate::platform::matrix::signing::recovery_keys;
use crate::store::Store;

/// Standard output gets the key alone, so that it can be piped.
pub async fn show(config: &Config) -> anyhow::Result<()> {
    let matrix = config.matrix.as_ref().context("Matrix is not set up")?;
    let store = Store::open(config).await?;
    let keys = recovery_keys(matrix, Some(&store)).await;
    store.close().await;
    let key = keys.first().context(
        "there is no recovery key here. The bot makes one at its first start, unless the account's \
         encryption was set up elsewhere; `ambo doctor` says which",
    )?;
    eprintln!("The recovery key of {}. Keep a private copy somewhere else:", matrix.user.0);
    print(key)
}
