//! Calls on a Magisterium account: its token, one refresh at a time, and what to do when it lapses.

use std::sync::Arc;
use std::time::Duration;

use secrecy::{ExposeSecret, SecretString};
use tokio_util::task::TaskTracker;

use crate::a2a::oauth::{Authority, Login, LoginError};
use crate::a2a::{Client, Error, Finished};
use crate::chat::DIRECT;
use crate::clock::MINUTE;
use crate::context::Context;
use crate::msg;
use crate::outbox::Outbox;
use crate::store::{self, AccountFault, Db, insist};

/// The id of the account in `bot.toml` or from `ambo login`. A community's own has the community's
/// id.
pub const OPERATOR: &str = "operator";
/// How long a faulty account is left alone before one more call may try it.
const FAULT_REST: Duration = MINUTE.saturating_mul(5);
const LOCK_POLL: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub struct Accounts {
    context: Arc<Context>,
    outbox: Arc<Outbox>,
    pub client: Client,
    pub authority: Authority,
    refreshes: TaskTracker,
}

impl Accounts {
    pub fn new(context: Arc<Context>, outbox: Arc<Outbox>) -> Self {
        let config = &context.config.magisterium;
        Self {
            client: Client::new(context.http.clone(), config.endpoint.clone(), config.timeout),
            authority: Authority {
                http: context.http.clone(),
                endpoint: config.endpoint.clone(),
                scope: config.scope.clone(),
                resource: config.resource.clone(),
            },
            refreshes: TaskTracker::new(),
            context,
            outbox,
        }
    }

    /// Whose quota a community spends. `None` if it must link an account first.
    pub async fn of_community(
        &self,
        db: &mut Db,
        community: &str,
    ) -> store::Result<Option<String>> {
        if community != DIRECT {
            let own = db.account(community).await?;
            // A lapsed account stays the community's, or its questions would quietly move to the
            // operator's.
            if own.has_login || own.fault.is_some() {
                return Ok(Some(community.into()));
            }
        }
        Ok((!self.context.config.magisterium.require_own_account).then(|| OPERATOR.into()))
    }

    /// Runs one A2A method, and once more after a refresh if the token is turned down.
    /// `slot` is the place that it holds in the quota's window.
    pub async fn call<F>(
        &self,
        account: &str,
        slot: Option<i64>,
        method: impl Fn(Client, SecretString) -> F,
    ) -> Result<Finished, Error>
    where
        F: Future<Output = Result<Finished, Error>>,
    {
        if let (OPERATOR, Some(fixed)) = (account, &self.context.config.magisterium.token) {
            return method(self.client.clone(), fixed.clone()).await;
        }
        let mut login = self.login(account).await.ok_or(Error::Unauthorized)?;
        if login.needs_renewal(self.context.clock.now()) {
            match self.renew(account, &login, slot).await {
                Ok(renewed) => login = renewed,
                Err(Error::Unauthorized) => return Err(Error::Unauthorized),
                Err(error) => {
                    tracing::warn!(%error, "cannot refresh the login; trying the old token")
                }
            }
        }
        match method(self.client.clone(), login.token()).await {
            Err(Error::Unauthorized) => {
                let renewed = self.renew(account, &login, slot).await?;
                method(self.client.clone(), renewed.token()).await
            }
            result => result,
        }
    }

    /// Keeps idle logins alive, since a refresh token may itself expire unused.
    pub async fn renew_expiring(&self) -> store::Result<()> {
        let accounts = self.context.store.read().await?.signed_in_accounts().await?;
        for account in accounts {
            if let Some(login) = self.login(&account).await
                && login.needs_renewal(self.context.clock.now())
                && let Err(error) = self.renew(&account, &login, None).await
            {
                tracing::warn!(%error, account, "cannot refresh a login");
            }
        }
        Ok(())
    }

    /// Stores a new login, or with `None` deletes the old. True if there was one.
    pub async fn replace_login(
        &self,
        db: &mut Db,
        account: &str,
        login: Option<&Login>,
    ) -> store::Result<bool> {
        let existed = db.delete_login(account).await?;
        if let Some(login) = login {
            db.put_login(account, login).await?;
        }
        db.clear_fault(account).await?;
        Ok(existed)
    }

    /// Rests the account, and tells the operator unless they have been told.
    pub async fn report(&self, db: &mut Db, id: &str, fault: AccountFault) -> store::Result<()> {
        let mut account = db.account(id).await?;
        let unlinked = id != OPERATOR && !account.has_login && account.fault.is_none();
        if unlinked {
            return Ok(());
        }
        if account.fault.replace(fault) != Some(fault) {
            if id == OPERATOR {
                self.outbox
                    .notify_operator(db, &msg!(format!("notice-{}", <&str>::from(fault))))
                    .await?;
            } else {
                tracing::warn!(
                    community = id,
                    ?fault,
                    "a community's account needs its moderators"
                );
            }
        }
        account.fault_until = self.context.clock.now() + FAULT_REST;
        db.put_account(id, &account).await
    }

    /// Ends a fault, unless the login itself has ended while the call was in flight.
    pub async fn note_success(&self, db: &mut Db, id: &str) -> store::Result<()> {
        let fixed = id == OPERATOR && self.context.config.magisterium.token.is_some();
        let account = db.account(id).await?;
        if account.fault.is_some() && (fixed || account.has_login) {
            db.clear_fault(id).await?;
        }
        Ok(())
    }

    /// Waits for refreshes under way: stopping in the middle of one would lose the login.
    pub async fn close(&self) {
        self.refreshes.close();
        self.refreshes.wait().await;
    }

    async fn login(&self, account: &str) -> Option<Login> {
        insist(|| async { self.context.store.read().await?.login(account).await }).await
    }

    async fn renew(&self, account: &str, stale: &Login, slot: Option<i64>) -> Result<Login, Error> {
        let (this, account, stale) = (self.clone(), account.to_owned(), stale.token());
        // A task of its own, so that it runs to its end even if its caller is cancelled.
        let renewing = self.refreshes.spawn(async move { this.refresh(&account, &stale).await });
        let login = renewing.await.map_err(|error| Error::Unreachable(error.to_string()))??;
        if let Some(slot) = slot {
            // The service's window starts when the call arrives, which is now later than was noted.
            insist(|| async {
                let mut db = self.context.store.write().await?;
                db.move_call(slot, self.context.clock.now()).await?;
                db.commit().await
            })
            .await;
        }
        Ok(login)
    }

    async fn refresh(&self, account: &str, stale: &SecretString) -> Result<Login, Error> {
        let store = &self.context.store;
        let lock = format!("refresh-{}", store.vault().digest(&[account]));
        let _alone = insist(|| store.lock(&lock, LOCK_POLL)).await;
        let is_stale = |login: &Login| login.token().expose_secret() == stale.expose_secret();
        let current = self.login(account).await.ok_or(Error::Unauthorized)?;
        if !is_stale(&current) {
            return Ok(current);
        }
        let renewed = match self.authority.refresh(&current, self.context.clock.now()).await {
            Ok(renewed) => Some(renewed),
            Err(LoginError::Call(error)) => return Err(error),
            Err(refusal) => {
                tracing::warn!(%refusal, account, "a login has ended");
                None
            }
        };
        insist(|| async {
            let mut db = store.write().await?;
            // A login or logout that came meanwhile stands.
            if db.login(account).await?.as_ref().is_some_and(is_stale) {
                if let Some(renewed) = &renewed {
                    db.put_login(account, renewed).await?;
                } else {
                    self.report(&mut db, account, AccountFault::SignedOut).await?;
                    db.delete_login(account).await?;
                }
            }
            db.commit().await
        })
        .await;
        self.outbox.ring();
        renewed.ok_or(Error::Unauthorized)
    }
}
