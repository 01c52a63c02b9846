//! The store's key: it encrypts what is stored, and hides ids behind keyed hashes.

use std::io::{ErrorKind, Write};
use std::path::Path;

use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};
use chacha20poly1305::aead::{Aead, AeadCore, KeyInit, OsRng};
use chacha20poly1305::{XChaCha20Poly1305, XNonce};
use secrecy::{ExposeSecret, SecretString};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::{Error, Result};
use crate::chat::{PersonId, Platform, Route};
use crate::json::{DEEPEST, depth};

pub const KEY_FILE: &str = "ambo.key";
const SHORTEST_KEY: usize = 32;
const NONCE_BYTES: usize = 24;
/// 24 characters in base64, which fits Discord's nonce.
const DIGEST_BYTES: usize = 18;

/// What a person is called in the store: a keyed hash of their id.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pseudonym(pub(super) String);

/// A value as encrypted JSON. A large one is sealed before its transaction begins.
#[derive(Clone)]
pub struct Sealed(pub(super) Vec<u8>);

pub struct Vault {
    key: SecretString,
    cipher: XChaCha20Poly1305,
    digest_key: [u8; 32],
}

impl Vault {
    pub fn new(key: &str) -> Result<Self> {
        let key = key.trim();
        if key.len() < SHORTEST_KEY {
            return Err(Error::WeakKey);
        }
        Ok(Self {
            key: key.into(),
            cipher: XChaCha20Poly1305::new(&derive("ambo store encryption", key).into()),
            digest_key: derive("ambo digests", key),
        })
    }

    /// `None` if the folder has no key file.
    pub fn from_file(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(KEY_FILE);
        match std::fs::read_to_string(&path) {
            Ok(key) => Self::new(&key).map(Some),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Error::File(path, error)),
        }
    }

    /// Makes a key file that only its owner can read, unless another process just has.
    pub(super) fn create(folder: &Path) -> Result<Self> {
        let path = folder.join(KEY_FILE);
        let write = || {
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            writeln!(file, "{}", BASE64_STANDARD.encode(XChaCha20Poly1305::generate_key(OsRng)))?;
            file.as_file().sync_all()?;
            match file.persist_noclobber(&path) {
                Err(taken) if taken.error.kind() != ErrorKind::AlreadyExists => Err(taken.error),
                _ => Ok(()),
            }
        };
        write().map_err(|error| Error::File(path.clone(), error))?;
        Self::from_file(folder)?.ok_or(Error::WrongKey)
    }

    /// What the key file holds, for a backup.
    pub fn key(&self) -> &SecretString {
        &self.key
    }

    pub fn matrix_store_key(&self) -> [u8; 32] {
        derive("ambo matrix store", self.key.expose_secret())
    }

    /// A short, stable name for these parts that does not give them away.
    pub fn digest(&self, parts: &[&str]) -> String {
        let mut hasher = blake3::Hasher::new_keyed(&self.digest_key);
        for part in parts {
            hasher.update(&(part.len() as u64).to_le_bytes()).update(part.as_bytes());
        }
        BASE64_URL_SAFE_NO_PAD.encode(&hasher.finalize().as_bytes()[..DIGEST_BYTES])
    }

    pub fn pseudonym(&self, platform: Platform, person: &PersonId) -> Pseudonym {
        Pseudonym(self.digest(&["person", platform.name(), person.as_str()]))
    }

    /// The pseudonym of whoever a route's reply is for.
    pub fn asker(&self, route: &Route) -> Option<Pseudonym> {
        Some(self.pseudonym(route.place.platform, route.person.as_ref()?))
    }

    /// What a request, or any other message, is called in the store and in the log.
    pub fn message_id(&self, platform: Platform, id: &str) -> String {
        self.digest(&[platform.name(), id])
    }

    /// It refuses a value that could not be read back.
    pub fn seal(&self, value: &impl Serialize) -> Result<Sealed> {
        let nonce = XChaCha20Poly1305::generate_nonce(OsRng);
        let json = serde_json::to_vec(value).ok().filter(|json| depth(json) <= DEEPEST);
        let sealed = json.and_then(|json| self.cipher.encrypt(&nonce, json.as_slice()).ok());
        Ok(Sealed([nonce.as_slice(), &sealed.ok_or(Error::Invalid("value"))?].concat()))
    }

    pub(super) fn unseal<T: DeserializeOwned>(&self, sealed: &[u8]) -> Result<T> {
        let invalid = || Error::Invalid("value");
        let (nonce, sealed) = sealed.split_at_checked(NONCE_BYTES).ok_or_else(invalid)?;
        let json = self.cipher.decrypt(XNonce::from_slice(nonce), sealed).map_err(|_| invalid())?;
        serde_json::from_slice(&json).map_err(|_| invalid())
    }
}

impl Pseudonym {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn derive(purpose: &str, key: &str) -> [u8; 32] {
    blake3::derive_key(purpose, key.as_bytes())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn whatever_is_sealed_reads_back() {
        let vault = Vault::new(&"k".repeat(SHORTEST_KEY)).unwrap();
        let mut value = json!("\0 \\\" [[[ ]");
        for _ in 0..DEEPEST {
            value = json!([value]);
        }
        assert_eq!(vault.unseal::<Value>(&vault.seal(&value).unwrap().0).unwrap(), value);
        assert!(vault.seal(&[value]).is_err());
    }
}
