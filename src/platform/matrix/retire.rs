//! Going on from a backup that the bot has outlived.
//!
//! An old copy of a key store cannot rejoin its device: it would offer one-time keys under ids that
//! are taken, repeat message indexes, and lack room keys that nobody will send twice. A new device
//! has none of these troubles, and the recovery key in the store signs it with the same identity.

use super::check::Homeserver;
use super::marker::marker_record;
use super::records::recall;
use super::saved_session::Session;
use crate::config;
use crate::context::Context;
use crate::store::{Result, Store};

const RECORD: &str = "matrix-retired-session";

impl Session {
    /// Makes the next start skip what has been said meanwhile, which was answered at the time.
    pub async fn skip_history(&self, store: &Store) -> Result<()> {
        let mut tx = store.write().await?;
        tx.delete_record(&marker_record(&self.user)).await?;
        tx.commit().await
    }

    /// Makes the next start replace this device. Until then it works, so a trial restore harms nothing.
    pub async fn retire(&self, store: &Store) -> Result<()> {
        let mut tx = store.write().await?;
        tx.put_record(RECORD, self).await?;
        tx.commit().await?;
        Self::save(store, None).await
    }
}

/// So that nobody goes on encrypting for the retired device.
pub async fn sign_out_retired(context: &Context, config: &config::Matrix) -> Result<()> {
    let Some(retired) = recall::<Session>(&context.store, RECORD).await else {
        return Ok(());
    };
    if retired.user == config.user.0 {
        // It may have been signed out long ago.
        let _ = Homeserver::new(&context.http, &config.homeserver).sign_out(&retired).await;
    }
    let mut tx = context.store.write().await?;
    tx.delete_record(RECORD).await?;
    tx.commit().await
}
