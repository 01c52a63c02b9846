//! Turning the pages of a stored reply, and picking from its menu.

use super::visit::{Answer, Handled, Stop, Visit, refuse};
use crate::chat::{Invocation, Threading};
use crate::msg;
use crate::outbox::{Envelope, Purpose};
use crate::store::{Bookmark, Kept};

impl Visit<'_> {
    pub(super) async fn page(&mut self, reply: &str, number: usize, plain: bool) -> Handled {
        Ok(Answer::Page { kept: self.kept(reply).await?, number, plain })
    }

    /// `index` counts from 0.
    pub(super) async fn pick(&mut self, reply: &str, index: usize) -> Handled {
        let choices =
            self.kept(reply).await?.reply.menu.map(|menu| menu.choices).unwrap_or_default();
        let choice = choices.get(index).ok_or(msg!("pick-range", most = choices.len()))?;
        Box::pin(self.run(&choice.runs)).await
    }

    pub(super) async fn pick_latest(&mut self, invocation: &Invocation) -> Handled {
        let number: usize =
            invocation.get("number").and_then(|number| number.parse().ok()).unwrap_or(1);
        let bookmark = self.bookmark(|it| it.has_menu).await?.ok_or(msg!("pick-nothing"))?;
        self.pick(&bookmark.reply, number.saturating_sub(1)).await
    }

    pub(super) async fn more(&mut self) -> Handled {
        let mut bookmark =
            self.bookmark(|it| it.next_page.is_some()).await?.ok_or(msg!("more-nothing"))?;
        let (bot, mut route) = (self.bot, self.route());
        route.threading = Threading::Paged;
        route.place.thread = bookmark.thread.clone().or(route.place.thread);
        let page = bookmark.next_page.unwrap_or_default();
        let envelope = Envelope {
            page,
            lane: bookmark.reply.clone(),
            ..Envelope::new(self.id.clone(), route, Purpose::Remark)
        };
        // Moved on now, so that a second `!more` does not repeat a page that is still on its way.
        let kept = self.kept(&bookmark.reply).await?;
        let courier = bot.outbox.courier(self.origin.place.platform).ok_or(Stop::Ignored)?;
        bookmark.next_page =
            Some(page + 1).filter(|next| *next < courier.pages(&kept.reply, false).len());
        let db = self.db().await?;
        db.put_bookmark(&bookmark).await?;
        bot.outbox.send_kept(db, envelope, &kept.id).await?;
        Ok(Answer::Nothing)
    }

    async fn kept(&mut self, id: &str) -> Result<Kept, Stop> {
        let now = self.now;
        let kept = self.db().await?.reply(id, now).await?.ok_or(msg!("reply-expired"))?;
        let here =
            kept.community.as_ref().is_none_or(|community| *community == self.origin.community);
        if kept.person.as_ref() == Some(&self.person) || here && !kept.private {
            Ok(kept)
        } else {
            refuse(msg!("not-yours"))
        }
    }

    /// The latest in this channel, preferring this thread's, and then the person's own.
    async fn bookmark(&mut self, wanted: fn(&Bookmark) -> bool) -> Result<Option<Bookmark>, Stop> {
        let place = &self.origin.place;
        let bookmarks = self.db().await?.bookmarks(&place.channel).await?;
        let distance = |it: &Bookmark| {
            (
                place.thread.is_some() && it.thread != place.thread,
                it.person.as_ref() != Some(&self.person),
            )
        };
        Ok(bookmarks.into_iter().filter(wanted).min_by_key(distance))
    }
}
