//! Notices for a community's moderators, in the channel that they have chosen.

use super::delivery::{NewDelivery, Purpose};
use super::send::Outbox;
use crate::chat::{Alert, Audience, Community, Place, Reply, Route};
use crate::document::{Block, Live, Span};
use crate::language::{Language, Message};
use crate::msg;
use crate::store::{AnswerPage, Reader, Result, Transaction};

impl Outbox {
    /// `None` if the community has chosen no channel for its alerts.
    pub async fn alerts_route(
        &self,
        db: &mut Reader,
        community: &Community,
    ) -> Result<Option<Route>> {
        let Community::Group { platform, .. } = community else {
            return Ok(None);
        };
        let settings = db.settings(community).await?;
        let language = settings.language(&self.context.config);
        Ok(settings.alerts.map(|channel| Route {
            alert: Alert::Room,
            ..Route::to(Place::new(*platform, channel), Some(community.clone()), language)
        }))
    }

    /// A direct chat with the community's owner. `None` if the platform cannot open one.
    pub async fn route_to_owner(&self, community: &Community, language: Language) -> Option<Route> {
        let Community::Group { platform, .. } = community else { return None };
        let courier = self.courier(*platform)?;
        let owner = courier.owner(community).await?;
        let place = Place::new(*platform, courier.open_direct(&owner).await.ok()?);
        Some(Route {
            audience: Audience::Direct,
            person: Some(owner),
            alert: Alert::Room,
            ..Route::to(place, Some(community.clone()), language)
        })
    }

    /// Does nothing if the community has chosen no channel.
    pub async fn alert_moderators(
        &self,
        tx: &mut Transaction,
        community: &Community,
        what: &Message,
    ) -> Result<()> {
        match self.alerts_route(tx, community).await? {
            Some(route) => self.announce(tx, route, what).await,
            None => Ok(()),
        }
    }

    /// Tells the moderators of trouble with a post that took this route.
    pub async fn alert_about_post(
        &self,
        tx: &mut Transaction,
        post: &Route,
        trouble: PostTrouble,
    ) -> Result<()> {
        let Some(community) = &post.community else {
            return Ok(());
        };
        let Some(route) = self.alerts_route(tx, community).await? else {
            return Ok(());
        };
        let channel = post.place.channel.clone();
        let features = post.place.platform.features();
        let (words, purpose) = match trouble {
            PostTrouble::NotPosted { result } => {
                let result = route.language.text(&format!("result-{result}"));
                (msg!("alert-post", result = result, prefix = features.prefix), Purpose::Remark)
            }
            PostTrouble::MayLackPing { role } => {
                let words = msg!("alert-ping", platform = post.place.platform.name());
                (words, Purpose::LostPing { channel: channel.clone(), role })
            }
        };
        let mut spans = vec![Span::plain(route.language.say(&words))];
        if channel != route.place.channel {
            spans.extend([Span::plain(" "), Span::plain(&channel).live(Live::Channel(channel))]);
        }
        let new = NewDelivery::unasked(route, purpose);
        self.send(tx, new, &Reply::from(vec![Block::Paragraph(spans)])).await
    }
}

pub enum PostTrouble {
    /// With the name of its run's result.
    NotPosted { result: &'static str },
    /// It is out. The platform is asked later whether it notified this role.
    MayLackPing { role: String },
}

/// A sentence, and a link to a message after it.
pub fn pointing_to(
    community: &Community,
    page: &AnswerPage,
    words: &Message,
    language: Language,
) -> Block {
    let link = page.place.link_to(community, &page.message);
    let label = Span::plain(language.text("go-to-message")).linked(link);
    Block::Paragraph(vec![Span::plain(language.say(words) + " "), label])
}
