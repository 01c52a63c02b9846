//! Calls on a Magisterium account: its token, one refresh at a time, and what to do when it lapses.

use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use secrecy::{ExposeSecret, SecretString};
use tokio_util::task::TaskTracker;

use crate::a2a::oauth::{Authority, Login, LoginError};
use crate::a2a::{Client, Error, Finished};
use crate::chat::{AccountId, Community};
use crate::clock::MINUTE;
use crate::context::Context;
use crate::msg;
use crate::outbox::Outbox;
use crate::standing::Standing;
use crate::store::{self, AccountFault, Reader, Transaction};

/// How long a faulty account is left alone before one more call may try it.
const FAULT_REST: Duration = MINUTE.saturating_mul(5);
/// This record says that the operator's fault is that there has been no login yet.
const NEVER_SET_UP: &str = "operator-never-set-up";
/// So that one account whose refresh hangs lets the others go on.
const RENEWALS_AT_ONCE: usize = 8;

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
        db: &mut Reader,
        community: &Community,
    ) -> store::Result<Option<AccountId>> {
        let own = AccountId::LinkedBy(community.clone());
        let account = db.account(&own).await?;
        // A lapsed account stays the community's, or its questions would quietly move to the
        // operator's.
        if account.has_login || account.fault.is_some() {
            return Ok(Some(own));
        }
        Ok(self.may_use_operators(db, community).await?.then_some(AccountId::Operator))
    }

    /// Whether a community may spend the operator's quota.
    pub async fn may_use_operators(
        &self,
        db: &mut Reader,
        community: &Community,
    ) -> store::Result<bool> {
        let config = &self.context.config;
        Ok(!config.magisterium.require_own_account
            && Standing::of(config, db, community).await? == Standing::Admitted)
    }

    /// Whether anyone has given this account a token or signed in to it, even if that has lapsed.
    pub async fn is_set_up(&self, db: &mut Reader, id: &AccountId) -> store::Result<bool> {
        if self.fixed_token(id).is_some() {
            return Ok(true);
        }
        let account = db.account(id).await?;
        let is_unknown = *id == AccountId::Operator && db.has_record(NEVER_SET_UP).await?;
        Ok(account.has_login || account.fault.is_some() && !is_unknown)
    }

    /// Runs one A2A method, and once more after a refresh if the token is turned down.
    /// `slot` is the place that it holds in the quota's window.
    pub async fn call<F>(
        &self,
        account: &AccountId,
        slot: Option<i64>,
        method: impl Fn(Client, SecretString) -> F,
    ) -> Result<Finished, Error>
    where
        F: Future<Output = Result<Finished, Error>>,
    {
        if let Some(fixed) = self.fixed_token(account) {
            return method(self.client.clone(), fixed.clone()).await;
        }
        let mut login = self.login(account).await?;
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
        let renew = |account: AccountId| async move {
            if let Ok(login) = self.login(&account).await
                && login.needs_renewal(self.context.clock.now())
                && let Err(error) = self.renew(&account, &login, None).await
            {
                tracing::warn!(%error, %account, "cannot refresh a login");
            }
        };
        futures_util::stream::iter(accounts).for_each_concurrent(RENEWALS_AT_ONCE, renew).await;
        Ok(())
    }

    /// Stores a new login, or with `None` deletes the old. True if there was one.
    pub async fn replace_login(
        &self,
        tx: &mut Transaction,
        account: &AccountId,
        login: Option<&Login>,
    ) -> store::Result<bool> {
        let existed = tx.delete_login(account).await?;
        if let Some(login) = login {
            tx.put_login(account, login).await?;
            if *account == AccountId::Operator {
                tx.delete_record(NEVER_SET_UP).await?;
            }
        }
        tx.clear_fault(account).await?;
        Ok(existed)
    }

    /// Rests the account, and tells the operator unless they have been told.
    pub async fn report(
        &self,
        tx: &mut Transaction,
        id: &AccountId,
        fault: AccountFault,
    ) -> store::Result<()> {
        let mut account = tx.account(id).await?;
        let was_linked = account.has_login || account.fault.is_some();
        if *id == AccountId::Operator && !was_linked {
            tx.put_record(NEVER_SET_UP, &true).await?;
        }
        let is_news = account.fault.replace(fault) != Some(fault);
        match id {
            AccountId::LinkedBy(_) if !was_linked => return Ok(()),
            AccountId::LinkedBy(community) if is_news => {
                tracing::warn!(%community, ?fault, "a community's account needs its moderators");
                self.outbox.alert_moderators(tx, community, &msg!("fault-own-account")).await?;
            }
            AccountId::Operator if is_news => {
                let notice = msg!(format!("notice-{}", <&str>::from(fault)));
                self.outbox.notify_operator(tx, &notice).await?;
            }
            _ => {}
        }
        account.fault_until = self.context.clock.now() + FAULT_REST;
        tx.put_account(id, &account).await
    }

    /// Ends a fault, unless the login itself has ended while the call was in flight.
    pub async fn note_success(&self, tx: &mut Transaction, id: &AccountId) -> store::Result<()> {
        let account = tx.account(id).await?;
        if account.fault.is_some() && (account.has_login || self.fixed_token(id).is_some()) {
            tx.clear_fault(id).await?;
        }
        Ok(())
    }

    /// Waits for refreshes under way: stopping in the middle of one would lose the login.
    pub async fn close(&self) {
        self.refreshes.close();
        self.refreshes.wait().await;
    }

    fn fixed_token(&self, account: &AccountId) -> Option<&SecretString> {
        self.context.config.magisterium.token.as_ref().filter(|_| *account == AccountId::Operator)
    }

    async fn login(&self, account: &AccountId) -> Result<Login, Error> {
        let store = &self.context.store;
        let login = store.retry(|| async { store.read().await?.login(account).await }).await;
        login.map_err(local_fault)?.ok_or(Error::Unauthorized)
    }

    async fn renew(
        &self,
        account: &AccountId,
        stale: &Login,
        slot: Option<i64>,
    ) -> Result<Login, Error> {
        let accounts = self.clone();
        let account = account.clone();
        let stale = stale.token();
        // A task of its own, so that it runs to its end even if its caller is cancelled.
        let renewing =
            self.refreshes.spawn(async move { accounts.refresh(&account, &stale).await });
        let login = renewing.await.map_err(local_fault)??;
        if let Some(slot) = slot {
            // The service's window starts when the call arrives, which is now later than was noted.
            let move_call = || async {
                let mut tx = self.context.store.write().await?;
                tx.move_call(slot, self.context.clock.now()).await?;
                tx.commit().await
            };
            self.context.store.retry(move_call).await.map_err(local_fault)?;
        }
        Ok(login)
    }

    async fn refresh(&self, account: &AccountId, stale: &SecretString) -> Result<Login, Error> {
        let store = &self.context.store;
        let lock = format!("refresh-{}", store.vault().digest(&[&account.to_string()]));
        let _alone = store.lock(&lock).await.map_err(local_fault)?;
        let is_stale = |login: &Login| login.token().expose_secret() == stale.expose_secret();
        let current = self.login(account).await?;
        if !is_stale(&current) {
            return Ok(current);
        }
        let renewed = match self.authority.refresh(&current, self.context.clock.now()).await {
            Ok(renewed) => Some(renewed),
            Err(LoginError::Call(error)) => return Err(error),
            Err(refusal) => {
                tracing::warn!(%refusal, %account, "a login has ended");
                None
            }
        };
        let save = || async {
            let mut tx = store.write().await?;
            // A login or logout that came meanwhile stands.
            if tx.login(account).await?.as_ref().is_some_and(is_stale) {
                if let Some(renewed) = &renewed {
                    tx.put_login(account, renewed).await?;
                } else {
                    self.report(&mut tx, account, AccountFault::SignedOut).await?;
                    tx.delete_login(account).await?;
                }
            }
            tx.commit().await
        };
        store.retry(save).await.map_err(local_fault)?;
        renewed.ok_or(Error::Unauthorized)
    }
}

/// Trouble on this side says nothing about the login, so the call is tried again later.
fn local_fault(error: impl std::fmt::Display) -> Error {
    Error::Unreachable(error.to_string())
}
