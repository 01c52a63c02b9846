//! Whether a device is cross-signed, or can be, as seen from outside its key store.

use matrix_sdk::ruma::events::EventContentFromType;
use matrix_sdk::ruma::events::secret_storage::key::SecretStorageKeyEventContent;
use matrix_sdk_crypto::secret_storage::SecretStorageKey;
use secrecy::ExposeSecret;
use serde_json::value::to_raw_value;

use super::check::{CheckError, Homeserver};
use super::records::recall;
use super::saved_session::Session;
use crate::config;
use crate::store::Store;

/// What to do when the account has an identity that the bot cannot sign with.
pub const HOW_TO_SIGN: &str = "Set matrix.recovery_key to the account's recovery key, and restart the bot. \
    If Ambo made the key in another folder, `ambo recovery-key` shows it there. Otherwise sign in to the \
    account in Element, and get a new key under Settings, Encryption. Reset the identity there if it asks.";

#[derive(Clone, Copy, PartialEq)]
pub enum Signing {
    Signed,
    /// The account has no identity, so the bot makes one as it starts.
    NoIdentity,
    /// The account has an identity, which has not signed this device.
    Unsigned,
}

pub fn recovery_record(user: &str) -> String {
    format!("matrix-recovery-key {user}")
}

/// The one in the config, and then the one that the bot made.
pub async fn recovery_keys(config: &config::Matrix, store: Option<&Store>) -> Vec<String> {
    let given = config.recovery_key.as_ref().map(|key| key.expose_secret().to_owned());
    let made = match store {
        Some(store) => recall(store, &recovery_record(&config.user.0)).await,
        None => None,
    };
    given.into_iter().chain(made).collect()
}

impl Homeserver {
    pub async fn signing(&self, session: &Session) -> Result<Signing, CheckError> {
        let Session { user, device, .. } = session;
        let keys = self.keys(session).await?;
        if keys["master_keys"][user].is_null() {
            return Ok(Signing::NoIdentity);
        }
        let signatures = &keys["device_keys"][user][device]["signatures"][user];
        let mut signers = keys["self_signing_keys"][user]["keys"].as_object().into_iter().flatten();
        let is_signed = signers.any(|(signer, _)| signatures[signer].is_string());
        Ok(if is_signed { Signing::Signed } else { Signing::Unsigned })
    }

    /// Whether this recovery key or passphrase opens the key with which the account signs devices.
    pub async fn can_sign_with(&self, session: &Session, key: &str) -> Result<bool, CheckError> {
        let default = self.account_data(session, "m.secret_storage.default_key").await?;
        let Some(id) = default["key"].as_str() else { return Ok(false) };
        let secret = self.account_data(session, "m.cross_signing.self_signing").await?;
        let kind = format!("m.secret_storage.key.{id}");
        let description = self.account_data(session, &kind).await?;
        let opens = to_raw_value(&description)
            .and_then(|raw| SecretStorageKeyEventContent::from_parts(&kind, &raw))
            .is_ok_and(|content| SecretStorageKey::from_account_data(key, content).is_ok());
        Ok(opens && secret["encrypted"][id].is_object())
    }
}
