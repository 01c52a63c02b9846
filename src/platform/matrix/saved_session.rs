//! The access token and the device, as the store keeps them.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::records::{recall, remember};
use crate::store::{Result, Store};

/// In `data_dir`, with a folder in it for the device.
pub const STORE_FOLDER: &str = "matrix";
const KEY_STORE: &str = "matrix-sdk-crypto.sqlite3";
const RECORD: &str = "matrix-session";
const SPARE_RECORD: &str = "matrix-spare-session";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Session {
    pub user: String,
    pub device: String,
    pub access_token: String,
}

impl Session {
    pub async fn saved(store: &Store) -> Result<Option<Self>> {
        store.read().await?.record(RECORD).await
    }

    /// With `None`, the next start signs in as a new device.
    pub async fn save(store: &Store, session: Option<&Self>) -> Result<()> {
        let mut tx = store.write().await?;
        match session {
            Some(session) => tx.put_record(RECORD, session).await?,
            None => tx.delete_record(RECORD).await?,
        }
        tx.commit().await
    }

    /// One that `init` or `doctor` made. Its device has no keys yet, so the bot can take it over.
    pub async fn spare(store: &Store, user: &str) -> Option<Self> {
        recall::<Self>(store, SPARE_RECORD).await.filter(|spare| spare.user == user)
    }

    pub async fn keep_as_spare(&self, store: &Store) {
        remember(store, SPARE_RECORD, self).await;
    }

    /// Saves it as the bot's own, in place of the spare one.
    pub async fn take_over(&self, store: &Store) -> Result<()> {
        let mut tx = store.write().await?;
        tx.put_record(RECORD, self).await?;
        tx.delete_record(SPARE_RECORD).await?;
        tx.commit().await
    }

    pub fn has_key_store(&self, data_dir: &Path) -> bool {
        device_folder(data_dir, &self.device).join(KEY_STORE).exists()
    }
}

/// A device id may hold any character.
pub fn device_folder(data_dir: &Path, device: &str) -> PathBuf {
    let name: String = url::form_urlencoded::byte_serialize(device.as_bytes()).collect();
    data_dir.join(STORE_FOLDER).join(name)
}
