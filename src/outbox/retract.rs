//! Taking an answer back: from the chat, and from everything that could bring it up again.

use super::delivery::{NewDelivery, Purpose};
use super::send::Outbox;
use crate::chat::{Community, Place, Reply, Route};
use crate::language::Language;
use crate::store::{AnswerPage, ChannelAnswer, Result, Transaction, Verdict};

pub struct Retracted {
    /// Where its copies began.
    pub places: Vec<Place>,
    pub was_saved: bool,
}

impl Outbox {
    /// Takes back every copy in its community.
    pub async fn retract(&self, tx: &mut Transaction, answer: &ChannelAnswer) -> Result<Retracted> {
        let origin = answer.origin.as_deref().unwrap_or_default();
        let mut places = Vec::new();
        for copy in tx.copies_of(answer).await? {
            // The same question may have been answered anew since.
            if let Some(call_key) = &copy.call_key
                && tx.outcome(call_key).await?.is_some_and(|cached| cached.version() == origin)
            {
                tx.delete_outcome(call_key).await?;
            }
            let place = self.remove_copy(tx, &copy).await?;
            places.extend(place.filter(|place| !places.contains(place)));
        }
        Ok(Retracted { places, was_saved: tx.delete_saved(&answer.community, origin).await? })
    }

    /// Returns where it began, if any of it was out.
    pub async fn remove_copy(
        &self,
        tx: &mut Transaction,
        copy: &ChannelAnswer,
    ) -> Result<Option<Place>> {
        let pages = tx.pages_of(&copy.id).await?;
        let place = pages.first().map(|first| first.place.clone());
        for page in pages {
            self.remove_page(tx, &copy.community, page).await?;
        }
        tx.erase_answer(copy).await?;
        self.layouts.clear();
        Ok(place)
    }

    /// Remembers a message that has just gone out, if its reply is an answer. One that was
    /// retracted meanwhile is deleted again.
    pub(super) async fn note_page(
        &self,
        tx: &mut Transaction,
        reply: &str,
        number: usize,
        page: AnswerPage,
    ) -> Result<()> {
        match tx.answer_in_reply(reply).await? {
            Some(answer) if answer.verdict == Verdict::Retracted => {
                self.remove_page(tx, &answer.community, page).await
            }
            Some(answer) => tx.add_answer_page(&answer.id, number, &page).await,
            None => Ok(()),
        }
    }

    async fn remove_page(
        &self,
        tx: &mut Transaction,
        community: &Community,
        page: AnswerPage,
    ) -> Result<()> {
        let route = Route::to(page.place, Some(community.clone()), Language::default());
        let new = NewDelivery::unasked(route, Purpose::Removal { message: page.message });
        self.send(tx, new, &Reply::default()).await
    }
}
