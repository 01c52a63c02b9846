//! What the adapter keeps in the store about its rooms.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use matrix_sdk::ruma::{OwnedRoomId, RoomId};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::store::{Error, Result, Store};

pub const LONGEST_UPGRADE_CHAIN: usize = 16;

/// Whether the bot entered each room as a direct chat.
pub struct DirectFlags {
    store: Store,
    known: Mutex<HashMap<OwnedRoomId, Option<bool>>>,
}

impl DirectFlags {
    pub fn new(store: Store) -> Self {
        Self { store, known: Mutex::default() }
    }

    /// A flag that cannot be read counts as set. Otherwise damage would turn a direct chat into a
    /// community, whose answers are shared and whose members may write to the bot.
    pub async fn get(&self, room: &RoomId) -> Option<bool> {
        if let Some(known) = self.known().get(room) {
            return *known;
        }
        let name = direct_record(room);
        let stored = log(self.store.retry(|| self.read_or_close(&name)).await);
        *self.known().entry(room.to_owned()).or_insert(stored.unwrap_or(Some(true)))
    }

    pub async fn set(&self, room: &RoomId, direct: bool) {
        self.known().insert(room.to_owned(), Some(direct));
        remember(&self.store, &direct_record(room), &direct).await;
    }

    async fn read_or_close(&self, name: &str) -> Result<Option<bool>> {
        let read = self.store.read().await?.record(name).await;
        let Err(Error::Damaged(row)) = read else { return read };
        let mut tx = self.store.write().await?;
        tx.set_aside(&row).await?;
        tx.put_record(name, &true).await?;
        tx.commit().await.map(|()| Some(true))
    }

    fn known(&self) -> MutexGuard<'_, HashMap<OwnedRoomId, Option<bool>>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn direct_record(room: &RoomId) -> String {
    format!("matrix-direct {room}")
}

/// It holds the id of the room to which the bot followed an upgrade.
pub fn successor_record(room: &str) -> String {
    format!("matrix-successor {room}")
}

/// A record that is damaged is set aside, and is then absent.
pub async fn recall<T: DeserializeOwned>(store: &Store, name: &str) -> Option<T> {
    log(store.retry(|| async { store.read().await?.record(name).await }).await).flatten()
}

pub async fn remember(store: &Store, name: &str, value: &(impl Serialize + Sync)) {
    let save = || async {
        let mut tx = store.write().await?;
        tx.put_record(name, value).await?;
        tx.commit().await
    };
    log(store.retry(save).await);
}

/// For an error that cannot pass, which must not stop the other rooms.
pub fn log<T>(result: Result<T>) -> Option<T> {
    result.inspect_err(|error| tracing::error!(%error, "a Matrix event cannot be stored")).ok()
}
