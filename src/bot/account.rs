//! `settings account`: linking a community's own Magisterium account, from chat and in private.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use url::Url;

use super::commands::Access;
use super::visit::{Answer, Handled, Visit, refuse};
use crate::a2a::oauth::{LoginError, Pending};
use crate::chat::{Action, Reply};
use crate::clock::MINUTE;
use crate::document::{Block, Link, Span};
use crate::magisterium::explain;
use crate::msg;

/// Nothing listens there: the moderator copies the address from their browser.
const REDIRECT: &str = "http://127.0.0.1:53682/callback";
const LINK_LIFE: Duration = MINUTE.saturating_mul(15);

#[derive(Serialize, Deserialize)]
struct Linking {
    community: String,
    pending: Pending,
    expires: jiff::Timestamp,
}

pub(super) fn is_redirect(text: &str) -> bool {
    text.contains("/callback?") && text.contains("state=")
}

impl Visit<'_> {
    pub(super) async fn account(&mut self, action: Option<&str>) -> Handled {
        match action.map(str::to_lowercase).as_deref() {
            None | Some("link") => self.begin_link().await,
            Some("unlink") => {
                let (bot, community) = (self.bot, &self.origin.community);
                let existed = bot.accounts.replace_login(self.db().await?, community, None).await?;
                self.scrub = true;
                self.say(msg!(if existed { "account-unlinked" } else { "account-not-linked" }))
            }
            Some(_) => refuse(msg!("option-not-one-of", choices = "link, unlink")),
        }
    }

    async fn begin_link(&mut self) -> Handled {
        let redirect = Url::parse(REDIRECT).map_err(|_| msg!("fault-protocol"))?;
        let pending = self.bot.accounts.authority.begin(redirect).await.map_err(|error| {
            tracing::warn!(%error, "cannot begin to link an account");
            explain(&error)
        })?;
        let direct =
            if self.origin.handle.is_some() { None } else { Some(self.direct_route().await?) };
        let link = Link::parse(pending.address.as_str()).ok_or(msg!("fault-protocol"))?;
        let blocks = vec![
            self.paragraph(msg!(
                "account-steps",
                platform = <&str>::from(self.origin.place.platform)
            )),
            Block::Paragraph(vec![
                Span::bold(self.language.text("account-open")).linked(Some(link)),
            ]),
        ];
        let reply = Reply { actions: vec![Action::LinkAccount], ..blocks.into() };

        let (name, person, expires) =
            (self.linking_record(), self.person.clone(), self.now + LINK_LIFE);
        let linking = Linking { community: self.origin.community.clone(), pending, expires };
        self.db().await?.put_passing_record(&name, &linking, Some(&person), Some(expires)).await?;
        let Some(route) = direct else {
            return Ok(Answer::Say(reply));
        };
        self.remark("link", route, reply).await?;
        self.say(msg!("private-opened"))
    }

    /// Only the moderator who began a link has its record, and only for a quarter of an hour.
    pub(super) async fn finish_link(&mut self, address: &str) -> Handled {
        let (bot, name) = (self.bot, self.linking_record());
        if !self.origin.is_direct() {
            self.admit(Access::Moderators)?;
        }
        let linking: Option<Linking> = bot.context.store.read().await?.record(&name).await?;
        let linking = linking
            .filter(|it| it.expires > self.now)
            .ok_or(msg!("account-no-link", prefix = self.prefix()))?;
        let login =
            bot.accounts.authority.finish(&linking.pending, address, self.now).await.map_err(
                |error| {
                    tracing::info!(%error, "an account was not linked");
                    match error {
                        LoginError::WrongAddress => msg!("account-wrong-address"),
                        LoginError::Refused(_) => msg!("account-refused"),
                        LoginError::Call(error) => explain(&error),
                    }
                },
            )?;
        let db = self.db().await?;
        db.delete_record(&name).await?;
        bot.accounts.replace_login(db, &linking.community, Some(&login)).await?;
        self.say(msg!("account-linked"))
    }

    fn linking_record(&self) -> String {
        format!("linking-{}", self.person)
    }
}

#[test]
fn a_released_link_in_progress_is_read_whole() {
    crate::stored_formats::released::<Linking>("linking");
}
